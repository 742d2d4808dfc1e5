//! The examples of a sheet, the same for every format.

use std::borrow::Cow;
use std::ops::Range;

use super::comment::Comment;
use super::python::{has_print, is_compound_statement, is_definition};
use crate::syntax::is_whitespace;

/// Stands for an empty output line in a session, as in doctest.
pub(crate) const BLANK_LINE_MARKER: &str = "<BLANKLINE>";

/// Each block stores its heading, so a longer one is truncated.
pub(super) const MAX_HEADING_LENGTH: usize = 200;

#[derive(Debug, Default)]
pub(crate) struct Sheet<'a> {
    /// The Python blocks, in file order. A block may use the variables of earlier blocks.
    pub(crate) blocks: Vec<Block<'a>>,
    /// The blocks marked `transcript`, which are not Python.
    pub(crate) transcripts: Vec<TranscriptBlock<'a>>,
    /// Text that looks like an expected output, but belongs to no statement.
    pub(crate) parse_errors: Vec<SheetParseError>,
}

/// A code block or, in plain text, the statements up to the next prose or output paragraph.
#[derive(Debug)]
pub(crate) struct Block<'a> {
    /// The nearest heading above the block, without markup. Empty if there is none.
    pub(crate) heading: String,
    /// The line number of the first statement.
    pub(crate) line: usize,
    pub(crate) kind: BlockKind,
    /// One example per top-level statement. Never empty.
    pub(crate) examples: Vec<Example<'a>>,
    /// What all statements print together, if an output block follows. `None` in a session.
    pub(crate) output: Option<OutputBlock<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlockKind {
    /// `>>>` prompts. An expression shows its `repr`.
    Session,
    /// Code with its printed output in comments or in `Block::output`. The comment of an expression
    /// statement may give the `str` or the `repr` of its value.
    Code,
}

/// One top-level statement and its expected output.
#[derive(Debug)]
pub(crate) struct Example<'a> {
    /// The line number at which `source` starts.
    pub(crate) line: usize,
    /// The Python source with its comments, without prompts, margin or final newline.
    pub(crate) source: String,
    /// The lines of the file that hold `source`, one for each of its lines.
    pub(crate) source_lines: Vec<SheetLine<'a>>,
    /// The lines under a prompt, a traceback included, or the comments in and directly below code.
    pub(crate) expected_lines: Vec<ExpectedLine<'a>>,
}

#[derive(Debug)]
pub(crate) struct OutputBlock<'a> {
    /// The line number of the label, or of the start of the block.
    pub(crate) line: usize,
    pub(crate) expected_lines: Vec<ExpectedLine<'a>>,
    /// The opening fence or tag, after which an output line can be inserted. `None` in plain text.
    pub(crate) opening_line: Option<SheetLine<'a>>,
}

#[derive(Debug)]
pub(crate) struct ExpectedLine<'a> {
    /// One line of output, without margin, `#` or `->`. Empty for `<BLANKLINE>`.
    pub(crate) text: String,
    pub(crate) certainty: CommentClassification,
    pub(crate) source_line: SheetLine<'a>,
    /// The byte index in `source_line.text` after the margin or the `#`.
    pub(crate) start_index: usize,
}

/// Whether a comment is an expected output or prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommentClassification {
    Output,
    /// Prose if the statement has no output, as in `a.move()  # step`; an output in `a.get_name()  # An`.
    OutputIfAny,
    /// Prose, unless it equals the next output line, as in `print(hall)  # Pixel Palace`.
    OutputIfEqual,
}

#[derive(Debug)]
pub(crate) struct TranscriptBlock<'a> {
    /// All lines, statements included. Never empty.
    pub(crate) lines: Vec<ExpectedLine<'a>>,
}

/// A line of code or output, and its position in the file.
#[derive(Clone, Debug)]
pub(crate) struct SheetLine<'a> {
    pub(crate) number: usize,
    /// The line without line ending, block quote markers or HTML markup.
    pub(crate) text: Cow<'a, str>,
    /// The bytes of the file from which `text` was read.
    pub(crate) range: Range<usize>,
    /// Whether `range` holds HTML.
    pub(crate) is_html: bool,
}

#[derive(Debug)]
pub(crate) struct SheetParseError {
    pub(crate) line: usize,
    pub(crate) kind: SheetParseErrorKind,
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetParseErrorKind {
    /// An expected output for which no statement can be run.
    OutputWithoutStatement,
    /// A comment with a value that is not directly below a statement.
    DetachedOutput,
    /// A line of a session that is neither a statement nor the output of one.
    MissingPrompt,
    /// A block that may be the output of the code above it, and needs a label to be read as that.
    UnlabeledOutput,
}

impl<'a> Sheet<'a> {
    /// Adds a block, unless `examples` is empty.
    pub(super) fn add_block(&mut self, heading: &str, kind: BlockKind, examples: Vec<Example<'a>>) {
        if let Some(&Example { line, .. }) = examples.first() {
            self.blocks.push(Block { heading: heading.to_owned(), line, kind, examples, output: None });
        }
    }
}

impl<'a> Block<'a> {
    pub(super) fn set_output(&mut self, output: OutputBlock<'a>) {
        self.output = Some(output);
        self.examples.iter_mut().for_each(Example::classify_words_as_prose);
    }
}

impl Example<'_> {
    /// Returns whether running the statement calls `print`.
    pub(crate) fn has_print(&self) -> bool {
        !is_definition(&self.source) && has_print(&self.source)
    }

    /// Returns whether the statement calls `print`, and none of its comments is certain to be the output.
    pub(crate) fn has_unstated_print(&self) -> bool {
        self.has_print() && self.expected_lines.iter().all(ExpectedLine::is_prose)
    }

    /// Yields the comments in words that are beside a `print` or below the statement.
    pub(crate) fn iter_print_comments(&self) -> impl Iterator<Item = &ExpectedLine<'_>> {
        self.expected_lines.iter().filter(|comment| {
            let is_below = self.is_above(comment);
            comment.is_words() && (is_below || has_print(&comment.source_line.text))
        })
    }

    /// Returns whether `comment` is on a line below the statement.
    pub(crate) fn is_above(&self, comment: &ExpectedLine) -> bool {
        self.source_lines.last().is_some_and(|line| line.number < comment.source_line.number)
    }

    /// Makes each comment in words prose, unless it equals the next output line.
    pub(crate) fn classify_words_as_prose(&mut self) {
        for comment in self.expected_lines.iter_mut().filter(|comment| comment.is_words()) {
            comment.certainty = CommentClassification::OutputIfEqual;
        }
    }

    /// Classifies the comments in words as prose if other comments state the output.
    pub(super) fn reclassify_comments(&mut self) {
        if self.expected_lines.iter().any(ExpectedLine::has_output_prefix) {
            return self.classify_words_as_prose();
        }
        let has_value = self.expected_lines.iter().any(|comment| !comment.is_words() && !comment.is_prose());
        // Below a loop or a method that prints, a word and a value can both be output lines.
        let is_single_print = self.has_print() && !is_compound_statement(&self.source);
        for index in 0..self.expected_lines.len() {
            let comment = &self.expected_lines[index];
            if has_value && comment.is_words() && (is_single_print || !self.is_above(comment)) {
                self.expected_lines[index].certainty = CommentClassification::OutputIfEqual;
            }
        }
    }
}

impl<'a> ExpectedLine<'a> {
    /// Returns whether this comment consists of words, as opposed to a value or a separator.
    pub(crate) fn is_words(&self) -> bool {
        Comment::from_expected_line(self).is_words()
    }

    /// Returns whether this comment has an output after a prefix such as `->`.
    pub(crate) fn has_output_prefix(&self) -> bool {
        !self.text.is_empty() && Comment::from_expected_line(self).strip_output_prefix().is_some()
    }

    /// Returns whether this line is ignored unless it equals the next output line.
    pub(crate) fn is_prose(&self) -> bool {
        self.certainty == CommentClassification::OutputIfEqual
    }

    /// Returns `source_line` from `start_index` as an expected output.
    pub(super) fn from_line(source_line: SheetLine<'a>, start_index: usize) -> Self {
        let text = source_line.text[start_index..].to_owned();
        Self { text, certainty: CommentClassification::Output, source_line, start_index }
    }

    /// Returns the line after the margin or the `#`, with its whitespace and any `->`.
    pub(crate) fn get_raw_text(&self) -> &str {
        &self.source_line.text[self.start_index..]
    }
}

impl SheetLine<'_> {
    pub(crate) fn get_indentation(&self) -> &str {
        &self.text[..self.text.len() - self.text.trim_start_matches(is_whitespace).len()]
    }

    pub(crate) fn get_trimmed_text(&self) -> &str {
        self.text.trim_matches(is_whitespace)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.get_trimmed_text().is_empty()
    }

    /// Returns the byte length of the part of `margin` with which the line starts.
    pub(super) fn get_margin_prefix_length(&self, margin: &str) -> usize {
        self.text.chars().zip(margin.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
    }
}

impl SheetParseError {
    pub(super) fn new(kind: SheetParseErrorKind, line: usize, text: &str) -> Self {
        Self { line, kind, text: text.trim_matches(is_whitespace).to_owned() }
    }
}
