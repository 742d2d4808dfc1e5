//! Distinguishes expected outputs from prose in the comments of code.

use super::model::{CommentClassification, ExpectedLine, SheetLine};
use super::python::LineScanner;
use crate::syntax::is_whitespace;

/// Optional prefixes of an expected output in a comment.
const OUTPUT_PREFIXES: [&str; 5] = ["->", "=>", "→", "uitvoer:", "output:"];

/// The text after a `#`.
#[derive(Clone, Copy)]
pub(super) struct Comment<'a>(&'a str);

/// The minimum word count of prose. Higher where an expected output is more likely.
#[derive(Clone, Copy)]
pub(super) struct ProseThreshold {
    pub(super) without_output: usize,
    pub(super) with_output: usize,
}

impl<'a> Comment<'a> {
    /// Returns the comment of `line`, which must not start inside a string.
    pub(super) fn from_line(line: &'a str) -> Option<Self> {
        LineScanner::default().scan_line(line).map(|hash_index| Self(&line[hash_index + 1..]))
    }

    pub(super) fn from_expected_line(line: &'a ExpectedLine) -> Self {
        Self(line.get_raw_text())
    }

    pub(super) fn is_words(self) -> bool {
        self.get_text().contains(char::is_alphabetic) && self.can_be_prose(1)
    }

    pub(super) fn strip_output_prefix(self) -> Option<&'a str> {
        OUTPUT_PREFIXES.iter().find_map(|prefix| {
            let (head, rest) = self.0.trim_start_matches(is_whitespace).split_at_checked(prefix.len())?;
            head.eq_ignore_ascii_case(prefix).then_some(rest)
        })
    }

    pub(super) fn get_text(self) -> &'a str {
        self.strip_output_prefix().unwrap_or(self.0).trim_matches(is_whitespace)
    }

    /// Returns whether the comment is empty, a separator, or at least `min_word_count` words and not a value.
    pub(super) fn can_be_prose(self, min_word_count: usize) -> bool {
        let text = self.get_text();
        let word_count = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).count();
        let is_value = self.strip_output_prefix().is_some()
            || text.starts_with(['(', '[', '{', '\'', '"'])
            || text.contains(" | ")
            || ["true", "false"].iter().any(|boolean| text.eq_ignore_ascii_case(boolean));
        let is_separator = text.chars().all(|c| matches!(c, '-' | '=' | '*' | '#' | ' '));
        is_separator || (!is_value && word_count >= min_word_count)
    }
}

/// Returns whether `text` may be read as prose if it is written in a comment without `->`.
pub(crate) fn is_prose_like(text: &str) -> bool {
    Comment(text).is_words()
}

/// Returns the comment at `hash_index` of `source_line` as an expected output.
pub(super) fn parse_expected_comment(
    source_line: SheetLine<'_>,
    hash_index: usize,
    threshold: ProseThreshold,
) -> ExpectedLine<'_> {
    let start_index = hash_index + 1;
    let comment = Comment(&source_line.text[start_index..]);
    let certainty = if comment.can_be_prose(threshold.with_output) {
        CommentClassification::OutputIfEqual
    } else if comment.can_be_prose(threshold.without_output) {
        CommentClassification::OutputIfAny
    } else {
        CommentClassification::Output
    };
    ExpectedLine { text: comment.get_text().to_owned(), certainty, source_line, start_index }
}
