//! Splits code without prompts into examples, with the expected outputs in its comments.

use super::comment::{Comment, ProseThreshold, parse_expected_comment};
use super::model::{Example, SheetLine, SheetParseError, SheetParseErrorKind};
use super::python::{LineScanner, has_print, is_clause, is_compound_statement, is_definition};
use crate::syntax::is_blank_or_comment;

/// Groups lines into top-level statements.
#[derive(Default)]
pub(super) struct CodeSplitter<'a> {
    /// The indentation that is not part of the source. `None` until the first statement of a paragraph.
    margin: Option<String>,
    /// Whether a blank line keeps `margin`.
    has_fixed_margin: bool,
    scanner: LineScanner,
    /// The lines of the open statement, each with the byte index of its comment.
    statement_lines: Vec<(SheetLine<'a>, Option<usize>)>,
    is_compound: bool,
    is_after_decorator: bool,
    /// The indentation of the open statement, in columns.
    column_count: usize,
    /// The blank lines and comments after the last line of code.
    trailing_lines: Vec<SheetLine<'a>>,
    pub(super) examples: Vec<Example<'a>>,
    pub(super) parse_errors: Vec<SheetParseError>,
}

impl<'a> CodeSplitter<'a> {
    /// Splits `lines`, whose common indentation is the margin.
    pub(super) fn split_block(lines: Vec<SheetLine<'a>>) -> (Vec<Example<'a>>, Vec<SheetParseError>) {
        let code_lines = lines.iter().filter(|line| !is_blank_or_comment(&line.text));
        let margin = code_lines.map(SheetLine::get_indentation).min_by_key(|margin| margin.len());
        let mut splitter =
            Self { margin: margin.map(str::to_owned), has_fixed_margin: true, ..Self::default() };
        lines.into_iter().for_each(|line| splitter.push_line(line));
        splitter.end_statement();
        (splitter.examples, splitter.parse_errors)
    }

    /// Returns whether `line` is code that belongs to the open statement.
    pub(super) fn is_continued_by(&self, line: &str) -> bool {
        if self.scanner.is_continued() {
            return true;
        }
        let column_count = count_indentation_columns(line);
        self.is_compound
            && !is_blank_or_comment(line)
            && (column_count > self.column_count
                || (column_count == self.column_count && (self.is_after_decorator || is_clause(line))))
    }

    pub(super) fn push_line(&mut self, line: SheetLine<'a>) {
        if self.is_continued_by(&line.text) {
            let inner_lines = std::mem::take(&mut self.trailing_lines);
            inner_lines.into_iter().for_each(|inner_line| self.append_line(inner_line));
        } else if is_blank_or_comment(&line.text) {
            return self.trailing_lines.push(line);
        } else {
            self.end_statement();
            self.margin.get_or_insert_with(|| line.get_indentation().to_owned());
            self.is_compound = is_compound_statement(&line.text);
            self.column_count = count_indentation_columns(&line.text);
        }
        if !self.scanner.is_continued() {
            self.is_after_decorator = line.get_trimmed_text().starts_with('@');
        }
        self.append_line(line);
    }

    fn append_line(&mut self, line: SheetLine<'a>) {
        let hash_index = self.scanner.scan_line(&line.text);
        self.statement_lines.push((line, hash_index));
    }

    /// Ends the open statement. The next one sets a new margin.
    pub(super) fn end_paragraph(&mut self) {
        self.end_statement();
        self.margin = None;
    }

    /// Adds the open statement to `examples`, with the comments directly below it.
    fn end_statement(&mut self) {
        let mut comment_lines = std::mem::take(&mut self.trailing_lines);
        let attached_count = match self.statement_lines.is_empty() {
            true => 0,
            false => comment_lines.iter().take_while(|line| !line.is_blank()).count(),
        };
        let detached_lines = comment_lines.split_off(attached_count);
        if !self.statement_lines.is_empty() {
            let example = self.build_example(comment_lines);
            self.examples.push(example);
        }
        if !self.has_fixed_margin && !detached_lines.is_empty() {
            self.margin = None;
        }
        self.parse_errors
            .extend(detached_lines.iter().filter_map(|line| find_detached_output(line.number, &line.text)));
        (self.scanner, self.is_compound) = Default::default();
    }

    fn build_example(&mut self, comment_lines: Vec<SheetLine<'a>>) -> Example<'a> {
        let (source_lines, hash_indices): (Vec<_>, Vec<_>) = self.statement_lines.drain(..).unzip();
        let margin = self.margin.as_deref().unwrap_or_default();
        let source = Vec::from_iter(
            source_lines.iter().map(|line| &line.text[line.get_margin_prefix_length(margin)..]),
        )
        .join("\n");
        let mut expected_lines = Vec::new();
        // A definition prints nothing, so its comments are prose.
        if !is_definition(&source) {
            let is_printing = has_print(&source);
            for (line, hash_index) in source_lines.iter().zip(hash_indices) {
                let is_print_line = if self.is_compound { has_print(&line.text) } else { is_printing };
                let threshold = ProseThreshold {
                    without_output: if is_print_line { 2 } else { 1 },
                    with_output: if is_print_line || !self.is_compound { 2 } else { 1 },
                };
                expected_lines
                    .extend(hash_index.map(|index| parse_expected_comment(line.clone(), index, threshold)));
            }
            // After a loop, a surplus expected name must not be classified as prose.
            let with_output = if self.is_compound { 3 } else { 2 };
            let threshold =
                ProseThreshold { without_output: if is_printing { with_output } else { 1 }, with_output };
            for line in comment_lines {
                let hash_index = line.get_indentation().len();
                expected_lines.push(parse_expected_comment(line, hash_index, threshold));
            }
        }
        let mut example = Example { line: source_lines[0].number, source, source_lines, expected_lines };
        example.reclassify_comments();
        example
    }
}

/// Returns an error if `line`, which is not below a statement, has a comment with a value.
pub(super) fn find_detached_output(line_number: usize, line: &str) -> Option<SheetParseError> {
    let comment = Comment::from_line(line).filter(|comment| !comment.can_be_prose(1))?;
    Some(SheetParseError::new(SheetParseErrorKind::DetachedOutput, line_number, comment.get_text()))
}

fn count_indentation_columns(line: &str) -> usize {
    let indentation = line.chars().take_while(|c| c.is_whitespace());
    indentation
        .fold(0, |column_count, c| if c == '\t' { (column_count / 8 + 1) * 8 } else { column_count + 1 })
}
