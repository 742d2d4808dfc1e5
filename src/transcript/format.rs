//! The transcript format: line classification shared by the reader and the writer.

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::path::Path;

use super::malformed::{Malformed, Mistake};
use crate::io::input::{split_lines, split_lines_inclusive, strip_line_ending};
use crate::io::paths::has_extension;
use crate::syntax::{
    CONTINUATION_PROMPT, PROMPT, StatementSplitter, is_blank_or_comment, is_block_header, is_loop_start,
    is_whitespace, strip_prompt,
};

pub(super) const ERROR_PREFIX: &str = "error: ";
pub(super) const ESCAPE_PREFIX: char = '\\';
const CONTINUATION_MARKER: &str = CONTINUATION_PROMPT.trim_ascii_end();

/// Whether any line has a prompt. A file without one is an exercise sheet.
pub(super) fn has_prompt(text: &str) -> bool {
    split_lines(text).any(|line| strip_prompt(line).is_some())
}

pub(super) fn has_transcript_extension(path: &Path) -> bool {
    has_extension(path, "transcript")
}

pub(super) fn is_prompt_like(line: &str) -> bool {
    line.trim_start_matches(is_whitespace).starts_with('>')
}

/// Returns whether `output_line` of `statement` needs a leading `\` to be parsed as output.
pub(super) fn needs_escape(output_line: &str, statement: &str) -> bool {
    let trimmed = output_line.trim_start_matches(is_whitespace);
    is_blank_or_comment(trimmed)
        || trimmed.starts_with(PROMPT.trim_ascii_end())
        || output_line.starts_with(ERROR_PREFIX)
        || output_line.starts_with(ESCAPE_PREFIX)
        || (trimmed.starts_with(CONTINUATION_MARKER)
            && (is_loop_start(statement) || statement.contains('\n')))
}

/// Returns whether `expected` equals `actual` plus optional trailing whitespace. Redundant escapes are ignored.
///
/// Errors are compared by code. An expected error without a code matches any error.
pub(super) fn is_same_output(expected: &str, actual: &str) -> bool {
    if actual.starts_with(ERROR_PREFIX) {
        let is_error = expected.starts_with(ERROR_PREFIX) || expected == ERROR_PREFIX.trim_ascii_end();
        return is_error
            && parse_error_code(expected).is_none_or(|code| parse_error_code(actual) == Some(code));
    }
    let suffix = expected.trim_prefix(ESCAPE_PREFIX).strip_prefix(actual.trim_prefix(ESCAPE_PREFIX));
    !expected.starts_with(ERROR_PREFIX) && suffix.is_some_and(|suffix| suffix.chars().all(is_whitespace))
}

/// Like [`is_same_output`], but an expected error must have a code. `--update` preserves such a line.
pub(super) fn is_up_to_date(expected: &str, actual: &str) -> bool {
    is_same_output(expected, actual)
        && (!actual.starts_with(ERROR_PREFIX) || parse_error_code(expected).is_some())
}

/// Returns the kebab-case word in square brackets that ends `error_line`, but not that of `v[i]` or `[1]`.
///
/// An unknown code is returned too, so that a mistyped code fails instead of matching any error.
fn parse_error_code(error_line: &str) -> Option<&str> {
    let last_word = error_line.trim_end_matches(is_whitespace).rsplit(is_whitespace).next()?;
    let code = last_word.strip_prefix('[')?.strip_suffix(']')?;
    let is_kebab_case = code.starts_with(|c: char| c.is_ascii_lowercase())
        && code.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'));
    is_kebab_case.then_some(code)
}

/// Yields the lines of `text` that are neither blank nor comments, numbered from `first_line_number`.
pub(super) fn iter_output_lines(text: &str, first_line_number: usize) -> impl Iterator<Item = (usize, &str)> {
    (first_line_number..).zip(split_lines(text)).filter(|(_, line)| !is_blank_or_comment(line))
}

/// Appends each line of `statement` to `text`, with its prompt and a newline.
pub(super) fn write_with_prompts(statement: &str, text: &mut String) {
    let mut prompt = PROMPT;
    for line in split_lines_inclusive(statement).map(strip_line_ending) {
        text.extend([if line.is_empty() { prompt.trim_ascii_end() } else { prompt }, line, "\n"]);
        prompt = CONTINUATION_PROMPT;
    }
}

/// A statement and the lines up to the next one.
pub(super) struct TranscriptEntry<'a> {
    /// The number of the statement's first line.
    pub(super) line_number: usize,
    /// The statement without prompts.
    pub(super) statement: Cow<'a, str>,
    /// The statement's lines verbatim; `output_section` holds the lines that follow them.
    pub(super) source: &'a str,
    pub(super) output_section: &'a str,
}

impl<'a> TranscriptEntry<'a> {
    /// Yields the expected output lines with their line numbers.
    pub(super) fn iter_expected_lines(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        iter_output_lines(self.output_section, self.line_number + split_lines(self.source).count())
    }
}

/// Returns the text before the first statement, and an iterator over the entries.
pub(super) fn parse_entries(
    text: &str,
) -> (&str, impl Iterator<Item = Result<TranscriptEntry<'_>, Malformed>>) {
    let (preamble, mut rest, skipped_line_count) = split_before_statement(text);
    let mut next_line_number = skipped_line_count + 1;
    let entries = std::iter::from_fn(move || {
        let line = split_lines_inclusive(rest).next()?;
        let (output_section, remainder, skipped_line_count) = split_before_statement(&rest[line.len()..]);
        let (line_number, first_line) = (next_line_number, strip_prompt(line)?.trim_matches(is_whitespace));
        let entry = match is_block_header(first_line) || has_bracket_continuation(first_line, output_section)
        {
            false => Ok(TranscriptEntry {
                line_number,
                statement: first_line.into(),
                source: line,
                output_section,
            }),
            true => {
                let (body, output_section) = output_section.split_at(measure_body_length(output_section));
                let source = &rest[..line.len() + body.len()];
                join_statement_body(first_line, body, line_number).map(|full_statement| TranscriptEntry {
                    line_number,
                    statement: full_statement.into(),
                    source,
                    output_section,
                })
            }
        };
        (rest, next_line_number) = (remainder, next_line_number + 1 + skipped_line_count);
        Some(entry)
    });
    (preamble, entries)
}

/// Returns whether `first_line` leaves a bracket open, and `output_section` starts with a `... ` line.
#[inline]
fn has_bracket_continuation(first_line: &str, output_section: &str) -> bool {
    // Most statements have no such line, and need not be tokenized.
    let may_continue = output_section.starts_with(|c| matches!(c, '.' | '#') || is_whitespace(c));
    may_continue && measure_body_length(output_section) > 0 && has_open_bracket(first_line)
}

pub(super) fn has_open_bracket(line: &str) -> bool {
    let mut splitter = StatementSplitter::default();
    let _ = splitter.push(line, 1, &mut |_, _| ControlFlow::<()>::Continue(()));
    splitter.has_open_bracket()
}

/// Splits `text` before its first statement, and returns both parts and the first part's line count.
fn split_before_statement(text: &str) -> (&str, &str, usize) {
    let (mut rest, mut line_count) = (text, 0);
    while strip_prompt(rest).is_none()
        && let Some(line) = split_lines_inclusive(rest).next()
    {
        (rest, line_count) = (&rest[line.len()..], line_count + 1);
    }
    (&text[..text.len() - rest.len()], rest, line_count)
}

/// Strips `... ` from `line`, keeping the indentation. A tab directly after the dots is indentation.
fn strip_continuation_prompt(line: &str) -> Option<&str> {
    let rest = strip_line_ending(line).strip_prefix(CONTINUATION_MARKER)?;
    if rest.is_empty() || rest.starts_with('\t') { Some(rest) } else { rest.strip_prefix(is_whitespace) }
}

/// Returns the byte length of the leading `... ` lines of `output_section`, with interleaved comments.
fn measure_body_length(output_section: &str) -> usize {
    let mut length = 0;
    split_lines_inclusive(output_section)
        .take_while(|line| is_blank_or_comment(line) || strip_continuation_prompt(line).is_some())
        .fold(0, |end, line| {
            length += line.len();
            if is_blank_or_comment(line) { end } else { length }
        })
}

/// Joins `first_line`, at `line_number`, with the `... ` lines of `body` into one statement.
fn join_statement_body(first_line: &str, body: &str, line_number: usize) -> Result<String, Malformed> {
    let (mut splitter, mut full_statement) = (StatementSplitter::default(), String::new());
    let mut visit = |statement: &str, line| {
        if line == line_number {
            statement.clone_into(&mut full_statement);
        } else if !is_blank_or_comment(statement) {
            return ControlFlow::Break(Mistake::OutsideBody.at_line(line));
        }
        ControlFlow::Continue(())
    };
    // Transcript comments become empty lines, which preserves the line numbers.
    let body = split_lines(body).map(|line| strip_continuation_prompt(line).unwrap_or_default());
    let mut numbered_lines = [first_line].into_iter().chain(body).zip(line_number..);
    let push_result =
        numbered_lines.try_for_each(|(line, line_number)| splitter.push(line, line_number, &mut visit));
    push_result
        .break_value()
        .or_else(|| splitter.finish(&mut visit).break_value())
        .map_or(Ok(full_statement), Err)
}
