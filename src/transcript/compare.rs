//! Compares the expected output in a transcript with the actual output.

use std::collections::HashMap;

use super::format::{
    TranscriptEntry, is_prompt_like, is_same_output, is_up_to_date, iter_output_lines, parse_entries,
};
use super::malformed::{Malformed, Mistake};
use super::missing_prompt::{self, RemovedLine};
use super::recorder::{OutputLimitExceeded, OutputRecorder};
use crate::io::input::{split_lines, split_lines_inclusive, strip_line_ending};
use crate::syntax::{LINE_SEPARATORS, is_blank_or_comment, is_whitespace};
use crate::text::MAX_OUTPUT_SIZE;
use crate::world::World;

/// The result of replaying a transcript.
pub struct Replayed<'a> {
    pub(super) text: &'a str,
    pub differences: Vec<Difference<'a>>,
    /// Statements that pass, but whose expected error has no code. An update adds it.
    pub(super) errors_without_code: Vec<Difference<'a>>,
}

/// A statement whose actual output differs from the expected output.
pub struct Difference<'a> {
    pub(super) entry: TranscriptEntry<'a>,
    /// The output, as lines of a transcript.
    pub(super) actual: String,
}

/// Runs a transcript in a new world.
pub fn compare(text: &str) -> Result<Replayed<'_>, Malformed> {
    if let Some(line) = find_comment_with_line_separator(text) {
        return Err(Mistake::LineSeparator.at_line(line));
    }
    let (preamble, entries) = parse_entries(text);
    if let Some((line, first_output)) = iter_output_lines(preamble, 1).next() {
        return Err(if is_prompt_like(first_output) { Mistake::MistypedPrompt } else { Mistake::NoPrompt }
            .at_line(line));
    }
    let mut recorder = OutputRecorder::new();
    let (mut differences, mut errors_without_code, mut changed_output_size) = (Vec::new(), Vec::new(), 0);
    for entry in entries {
        let entry = entry?;
        if recorder.has_quit && !is_blank_or_comment(&entry.statement) {
            return Err(Mistake::AfterQuit.at_line(entry.line_number));
        }
        let size_error = Mistake::TooMuchOutput.at_line(entry.line_number);
        let actual = match recorder.record_output(&entry.statement) {
            Ok(actual) => actual,
            Err(OutputLimitExceeded) => return Err(size_error),
        };
        if actual == entry.output_section || zip_output_lines(&entry, actual).all(|pair| pair.is_up_to_date())
        {
            continue;
        }
        if zip_output_lines(&entry, actual).all(|pair| pair.is_match()) {
            errors_without_code.push(Difference { actual: actual.to_owned(), entry });
            continue;
        }
        changed_output_size += actual.len();
        if changed_output_size > MAX_OUTPUT_SIZE {
            return Err(size_error);
        }
        let difference = Difference { actual: actual.to_owned(), entry };
        if let Some(malformed) = difference.find_unprompted_statement(recorder.get_world()) {
            return Err(malformed);
        }
        differences.push(difference);
    }
    if recorder.statement_count == 0 {
        return Err(Mistake::NoStatement.at_line(1));
    }
    Ok(Replayed { text, differences, errors_without_code })
}

/// Returns the line number of the first comment that contains a Unicode line separator. An editor shows
/// the rest of that comment as a separate line, which would never be checked.
fn find_comment_with_line_separator(text: &str) -> Option<usize> {
    if text.is_ascii() {
        return None;
    }
    let has_separator =
        |line: &str| is_blank_or_comment(line) && line.trim_matches(is_whitespace).contains(LINE_SEPARATORS);
    split_lines(text).position(has_separator).map(|index| index + 1)
}

/// The expected line, with its number, and the actual line in the same position.
struct LinePair<'a> {
    expected: Option<(usize, &'a str)>,
    actual: Option<&'a str>,
}

impl LinePair<'_> {
    fn is_match(&self) -> bool {
        self.expected.zip(self.actual).is_some_and(|((_, expected), actual)| is_same_output(expected, actual))
    }

    fn is_up_to_date(&self) -> bool {
        self.expected.zip(self.actual).is_some_and(|((_, expected), actual)| is_up_to_date(expected, actual))
    }
}

fn zip_output_lines<'a>(
    entry: &TranscriptEntry<'a>,
    actual: &'a str,
) -> impl Iterator<Item = LinePair<'a>> + use<'a> {
    let (mut expected, mut actual) = (entry.iter_expected_lines(), split_lines(actual));
    std::iter::repeat_with(move || LinePair { expected: expected.next(), actual: actual.next() })
        .take_while(|pair| pair.expected.is_some() || pair.actual.is_some())
}

impl Difference<'_> {
    /// The number of the statement's first line.
    pub fn line(&self) -> usize {
        self.entry.line_number
    }

    /// The statement without its prompts. A loop has several lines.
    pub fn statement(&self) -> &str {
        &self.entry.statement
    }

    /// The expected and the actual line, wherever they differ.
    pub fn lines(&self) -> impl Iterator<Item = (Option<&str>, Option<&str>)> {
        self.iter_mismatches().map(|pair| (pair.expected.map(|(_, line)| line), pair.actual))
    }

    fn iter_mismatches(&self) -> impl Iterator<Item = LinePair<'_>> {
        zip_output_lines(&self.entry, &self.actual).filter(|pair| !pair.is_match())
    }

    /// Finds an expected line that is probably (part of) a statement, which `--update` would delete.
    fn find_unprompted_statement(&self, world: &World) -> Option<Malformed> {
        // An expected line that occurs elsewhere in the actual output has only moved.
        let mut actual_line_counts: HashMap<&str, usize> = HashMap::new();
        self.iter_mismatches()
            .filter_map(|pair| pair.actual)
            .for_each(|actual| *actual_line_counts.entry(actual).or_default() += 1);
        let has_extra_lines =
            self.entry.iter_expected_lines().count() > split_lines(&self.actual).count().max(1);
        let last_line_number = self.entry.iter_expected_lines().last().map(|(line_number, _)| line_number);
        self.iter_mismatches().find_map(|LinePair { expected, actual }| {
            let (line_number, line) = expected?;
            if let Some(count @ 1..) = actual_line_counts.get_mut(line) {
                *count -= 1;
                return None;
            }
            let removed =
                RemovedLine { line, actual, has_extra_lines, is_last: last_line_number == Some(line_number) };
            Some(
                missing_prompt::detect_missing_prompt(&removed, self.statement(), world)?
                    .at_line(line_number),
            )
        })
    }
}

impl Difference<'_> {
    /// Appends the entry with its actual output. Comments, blank lines and matching lines are preserved.
    fn write_updated(&self, updated_text: &mut String, newline: &str) {
        let mut write_line = |line: &str, template_line: &str| {
            let line_ending = &template_line[strip_line_ending(template_line).len()..];
            updated_text.extend([
                strip_line_ending(line),
                if line_ending.is_empty() { newline } else { line_ending },
            ]);
        };
        let mut last_statement_line = "";
        for line in split_lines_inclusive(self.entry.source) {
            write_line(line, line);
            last_statement_line = line;
        }
        let mut actual_lines = split_lines(&self.actual);
        let mut remaining_expected_count = self.entry.iter_expected_lines().count();
        for line in split_lines_inclusive(self.entry.output_section) {
            if remaining_expected_count == 0 {
                actual_lines.by_ref().for_each(|actual_line| write_line(actual_line, last_statement_line));
            }
            if is_blank_or_comment(line) {
                write_line(line, line);
                continue;
            }
            remaining_expected_count -= 1;
            if let Some(actual_line) = actual_lines.next() {
                write_line(
                    if is_up_to_date(strip_line_ending(line), actual_line) { line } else { actual_line },
                    line,
                );
            }
        }
        actual_lines.for_each(|actual_line| write_line(actual_line, last_statement_line));
    }
}

impl Replayed<'_> {
    /// The transcript with each differing output replaced, and each error that has no code.
    pub fn updated(&self) -> String {
        let is_crlf =
            split_lines_inclusive(self.text).next().is_some_and(|first_line| first_line.ends_with("\r\n"));
        let mut updated_text = String::with_capacity(self.text.len());
        let mut copied_length = 0;
        let mut outdated_entries = Vec::from_iter(self.differences.iter().chain(&self.errors_without_code));
        outdated_entries.sort_by_key(|difference| difference.line());
        for difference in outdated_entries {
            let TranscriptEntry { source, output_section, .. } = difference.entry;
            let start = self.text.substr_range(source).expect("an entry is a slice of the transcript").start;
            updated_text.push_str(&self.text[copied_length..start]);
            difference.write_updated(&mut updated_text, if is_crlf { "\r\n" } else { "\n" });
            copied_length = start + source.len() + output_section.len();
        }
        updated_text.push_str(&self.text[copied_length..]);
        if !self.text.ends_with('\n') {
            updated_text.truncate(strip_line_ending(&updated_text).len());
        }
        updated_text
    }
}
