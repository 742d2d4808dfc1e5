//! Plain-text sheets, in which heuristics distinguish the examples from the prose.

mod names;
mod outside_examples;
mod prose;

pub(crate) use names::KnownNames;
use names::Names;
pub(crate) use outside_examples::has_leading_prose;
use outside_examples::{
    find_inline_code, has_expected_output, is_declaration, is_description, starts_statement,
};
pub(super) use prose::is_code;
use prose::{
    LineContext, is_example_title, is_output_header, is_prose, is_sentence_continuation, is_separator_line,
    is_separator_or_comment, parse_inline_output, strip_title_markers,
};

use super::code::{CodeSplitter, find_detached_output};
use super::model::{
    BlockKind, ExpectedLine, OutputBlock, Sheet, SheetLine, SheetParseError, SheetParseErrorKind,
};
use super::python::LineScanner;
use super::session::{has_prompt, split_session};
use crate::io::input::split_lines;
use crate::syntax::{is_whitespace, split_code_tokens};

/// The maximum line count of a statement outside the examples. It bounds the search for a closing bracket.
const MAX_WRAPPED_LINES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum SheetParserState {
    OutsideExample,
    /// After a title such as `Voorbeeld`, where prose may precede the first statement.
    BeforeFirstStatement,
    InsideExample,
}

struct SheetParser<'a, 'n> {
    text: &'a str,
    lines: Vec<&'a str>,
    /// For each line, the next one that is neither blank nor a comment.
    next_content_lines: Vec<&'a str>,
    splitter: CodeSplitter<'a>,
    names: Names<'n>,
    /// The last title, such as `Voorbeeld 2`.
    heading: &'a str,
    /// The index of the last line of prose that did not end an example.
    last_prose_index: Option<usize>,
    /// The indices of the statements outside the examples that run only if an expected output follows.
    deferred_indices: Vec<usize>,
    sheet: Sheet<'a>,
}

pub(super) fn parse_plain_text<'a>(text: &'a str, known_names: &KnownNames) -> Sheet<'a> {
    let lines: Vec<&str> = split_lines(text).collect();
    let mut next_content_lines = vec![""; lines.len()];
    for (index, &line) in lines.iter().enumerate().skip(1).rev() {
        next_content_lines[index - 1] =
            if is_separator_or_comment(line) { next_content_lines[index] } else { line };
    }
    SheetParser {
        text,
        lines,
        next_content_lines,
        splitter: CodeSplitter::default(),
        names: Names::new(known_names),
        heading: "",
        last_prose_index: None,
        deferred_indices: Vec::new(),
        sheet: Sheet::default(),
    }
    .parse()
}

impl<'a: 'n, 'n> SheetParser<'a, 'n> {
    fn parse(mut self) -> Sheet<'a> {
        let has_titles =
            (0..self.lines.len()).any(|index| self.is_title(index) || has_prompt(self.lines[index]));
        let mut state =
            if has_titles { SheetParserState::OutsideExample } else { SheetParserState::InsideExample };
        let mut index = 0;
        while let Some(&line) = self.lines.get(index) {
            if self.splitter.is_continued_by(line) {
                self.push_line(index);
            } else if has_prompt(line) {
                self.push_deferred_statements(index);
                index = self.parse_session(index);
                state = SheetParserState::OutsideExample;
            } else if self.is_title(index) {
                self.end_example();
                self.heading = strip_title_markers(line);
                self.deferred_indices.clear();
                state = if self.has_example_after_title(index) {
                    SheetParserState::BeforeFirstStatement
                } else {
                    SheetParserState::InsideExample
                };
                if let Some(code) = find_inline_code(line, &self.names) {
                    self.lines[index] = code;
                    self.push_line(index);
                    state = SheetParserState::InsideExample;
                }
            } else if state == SheetParserState::OutsideExample {
                if self.resumes_example(index) {
                    self.push_deferred_statements(index);
                    state = SheetParserState::InsideExample;
                    continue;
                }
                index = self.parse_line_outside_example(index);
            } else if is_separator_or_comment(line) {
                self.push_line(index);
            } else if is_output_header(line)
                && (state == SheetParserState::InsideExample || !is_code(self.next_content_lines[index]))
            {
                index = self.parse_output_paragraph(index);
            } else if let Some(output) = parse_inline_output(line)
                .filter(|output| state == SheetParserState::InsideExample || !is_description(output))
            {
                self.add_output(index, vec![self.create_line(index, output)]);
            } else if self.is_statement(index) {
                self.push_line(index);
                state = SheetParserState::InsideExample;
            } else {
                self.splitter.end_paragraph();
                self.reject_inline_code(index);
                if has_titles && state == SheetParserState::InsideExample {
                    self.end_example();
                    state = SheetParserState::OutsideExample;
                } else {
                    self.last_prose_index = Some(index);
                }
            }
            index += 1;
        }
        self.end_example();
        self.sheet.parse_errors.append(&mut self.splitter.parse_errors);
        self.sheet
    }

    /// Whether the line at `index` has an expected output, or is an output header for deferred statements.
    fn resumes_example(&self, index: usize) -> bool {
        let line = self.lines[index];
        if is_separator_or_comment(line) {
            return false;
        }
        if is_output_header(line) || parse_inline_output(line).is_some() {
            return self.deferred_indices.last().is_some_and(|&last_index| {
                self.find_output_after_header(index).is_some()
                    || self.lines[last_index + 1..index].iter().all(|line| is_separator_or_comment(line))
            });
        }
        let last_index = self.find_statement_end(index);
        let joined_lines = self.lines[index..=last_index].join(" ");
        has_expected_output(&joined_lines, self.get_line_below(last_index), &self.names)
            && self.is_statement(index)
    }

    /// Returns the index of the line that closes the brackets of the code at `index`, within its paragraph.
    fn find_statement_end(&self, index: usize) -> usize {
        let mut scanner = LineScanner::default();
        let is_last = |line: &&str| {
            scanner.scan_line(line);
            !scanner.is_continued()
        };
        let lines = &self.lines[index..];
        let line_count = if is_code(lines[0]) { MAX_WRAPPED_LINES } else { 0 };
        let paragraph = lines.iter().take(line_count).take_while(|line| !is_separator_line(line));
        index + { paragraph }.position(is_last).unwrap_or(0)
    }

    /// If the line at `index` is an output header, returns the first output line, unless it is code or prose.
    fn find_output_after_header(&self, index: usize) -> Option<&'a str> {
        let (line, next_content_line) = (self.lines[index], self.next_content_lines[index]);
        let next_output_line =
            (is_output_header(line) && !next_content_line.is_empty() && !is_code(next_content_line))
                .then_some(next_content_line);
        next_output_line.or_else(|| parse_inline_output(line)).filter(|output| !is_description(output))
    }

    /// Parses the line or wrapped statement at `index`, and returns the index of its last line.
    fn parse_line_outside_example(&mut self, index: usize) -> usize {
        let line = self.lines[index];
        if is_separator_or_comment(line) {
            self.sheet.parse_errors.extend(find_detached_output(index + 1, line));
        } else if let Some(output) = self.find_output_after_header(index) {
            self.reject_output(index, output);
        } else if self.is_deferrable(index) {
            let last_index = self.find_statement_end(index);
            self.names.seen_tokens.extend(split_code_tokens(line));
            self.deferred_indices.extend(index..=last_index);
            return last_index;
        } else {
            self.reject_inline_code(index);
        }
        index
    }

    /// Whether the line at `index` is code, or is not prose and is adjacent to code or precedes an output.
    /// The latter makes a mistyped statement fail.
    fn is_deferrable(&self, index: usize) -> bool {
        let (line, line_below, next_content_line) =
            (self.lines[index], self.get_line_below(index), self.next_content_lines[index]);
        let is_next_to_code = self.deferred_indices.last().is_some_and(|&last_index| last_index + 1 == index)
            || (starts_statement(line_below, &self.names) && !line.trim_end().ends_with(':'));
        let is_above_output =
            is_output_header(next_content_line) || parse_inline_output(next_content_line).is_some();
        let is_code = starts_statement(line, &self.names)
            || is_above_output
            || (is_next_to_code && !is_declaration(line, &self.names));
        is_code && !is_output_header(line) && self.is_statement(index)
    }

    /// Pushes the deferred statements, and the blank lines and comments between them, up to index `end`.
    fn push_deferred_statements(&mut self, end: usize) {
        let deferred_indices = std::mem::take(&mut self.deferred_indices);
        for index in deferred_indices.first().copied().unwrap_or(end)..end {
            let line = self.lines[index];
            if is_separator_or_comment(line) || deferred_indices.binary_search(&index).is_ok() {
                self.push_line(index);
            } else {
                self.splitter.end_paragraph();
            }
        }
    }

    fn reject_inline_code(&mut self, index: usize) {
        if let Some(code) = find_inline_code(self.lines[index], &self.names) {
            self.reject_output(index, code);
        }
    }

    fn reject_output(&mut self, index: usize, text: &str) {
        self.sheet.parse_errors.push(SheetParseError::new(
            SheetParseErrorKind::OutputWithoutStatement,
            index + 1,
            text,
        ));
    }

    fn is_title(&self, index: usize) -> bool {
        is_example_title(self.lines[index], self.next_content_lines[index])
    }

    fn is_statement(&self, index: usize) -> bool {
        let line = self.lines[index];
        let line_above = index.checked_sub(1).map_or_default(|previous_index| self.lines[previous_index]);
        if self.last_prose_index.is_some_and(|last_index| last_index + 1 == index)
            && is_sentence_continuation(line, line_above, &self.names)
        {
            return false;
        }
        let is_below_blank = is_separator_line(line_above);
        let context = LineContext {
            is_below_blank,
            line_below: self.get_line_below(index),
            next_content_line: self.next_content_lines[index],
        };
        !is_prose(line, context, &self.names)
    }

    fn get_line_below(&self, index: usize) -> &'a str {
        self.lines.get(index + 1).copied().unwrap_or_default()
    }

    /// Returns whether the first code after `title_index` is an example, not a method signature.
    fn has_example_after_title(&self, title_index: usize) -> bool {
        let section = (title_index + 1..self.lines.len()).take_while(|&index| !self.is_title(index));
        let code = section.map(|index| self.lines[index]).find(|line| is_code(line) || line.contains('#'));
        code.is_some_and(|code| {
            split_code_tokens(code).any(|token| matches!(token, "=" | "." | "print" | "for"))
                || code.contains('#')
        })
    }

    /// Parses the paragraph after the header at `index`, and returns the index of its last line.
    fn parse_output_paragraph(&mut self, index: usize) -> usize {
        let paragraph: Vec<SheetLine> = (index + 1..self.lines.len())
            .skip_while(|&line_index| is_separator_line(self.lines[line_index]))
            .take_while(|&line_index| {
                !is_separator_line(self.lines[line_index]) && !self.is_title(line_index)
            })
            .map(|line_index| self.create_line(line_index, self.lines[line_index]))
            .collect();
        let last_index = paragraph.last().map_or(index, |line| line.number - 1);
        self.add_output(index, paragraph);
        last_index
    }

    /// Ends the current block with the output in `paragraph`, whose header is at `index`.
    fn add_output(&mut self, index: usize, paragraph: Vec<SheetLine<'a>>) {
        let block_count = self.sheet.blocks.len();
        self.end_example();
        let margins = paragraph.iter().map(SheetLine::get_indentation);
        let margin = margins.min_by_key(|margin| margin.len()).unwrap_or_default().to_owned();
        let mut expected_lines = paragraph.into_iter().map(|line| {
            let start_index = line.get_margin_prefix_length(&margin);
            ExpectedLine::from_line(line, start_index)
        });
        if let Some(block) = self.sheet.blocks.get_mut(block_count) {
            block.set_output(OutputBlock {
                line: index + 1,
                expected_lines: expected_lines.collect(),
                opening_line: None,
            });
        } else if let Some(first_line) = expected_lines.next() {
            self.reject_output(index, &first_line.text);
        }
    }

    /// Parses the session at `index`, which ends at a blank line without a prompt after it, and returns the
    /// index of its last line.
    fn parse_session(&mut self, index: usize) -> usize {
        self.end_example();
        let is_in_session = |&line_index: &usize| match self.lines[line_index].trim_matches(is_whitespace) {
            "" => has_prompt(self.next_content_lines[line_index]),
            line => !line.starts_with("```"),
        };
        let indices = (index..self.lines.len()).take_while(is_in_session);
        let lines =
            Vec::from_iter(indices.map(|line_index| self.create_line(line_index, self.lines[line_index])));
        let last_index = index + lines.len() - 1;
        self.names.seen_tokens.extend(
            self.lines[index..=last_index]
                .iter()
                .filter(|line| has_prompt(line))
                .flat_map(|line| split_code_tokens(line)),
        );
        let examples = split_session(lines, &mut self.sheet.parse_errors);
        self.sheet.add_block(self.heading, BlockKind::Session, examples);
        last_index
    }

    /// Returns `text`, a part of the line at `index`, with its position.
    fn create_line(&self, index: usize, text: &'a str) -> SheetLine<'a> {
        let range = self.text.substr_range(text).map_or_default(Into::into);
        SheetLine { number: index + 1, text: text.into(), range, is_html: false }
    }

    fn push_line(&mut self, index: usize) {
        let line = self.lines[index];
        let line =
            if is_separator_line(line) && !self.splitter.is_continued_by(line) { &line[..0] } else { line };
        self.names.seen_tokens.extend(split_code_tokens(line));
        self.splitter.push_line(self.create_line(index, line));
    }

    fn end_example(&mut self) {
        self.splitter.end_paragraph();
        self.sheet.add_block(self.heading, BlockKind::Code, std::mem::take(&mut self.splitter.examples));
    }
}
