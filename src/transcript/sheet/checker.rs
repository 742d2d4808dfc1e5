//! Runs the blocks of a sheet and compares each output with the expected output.

use super::difference::{Placement, SheetDifference};
use super::matching::{Padding, is_matching_line};
use super::python::{DisplayMode, OutputLine, PythonRunner, RunError};
use crate::io::input::split_lines;
use crate::printer::Diagnostic;
use crate::sheet::{
    Block, BlockKind, CommentClassification, Example, ExpectedLine, OutputBlock, Sheet, TranscriptBlock,
};
use crate::syntax::{LINE_SEPARATORS, is_whitespace};
use crate::transcript::compare::compare;
use crate::transcript::format::{is_prompt_like, is_same_output, parse_entries};
use crate::transcript::malformed::{Malformed, Mistake};

#[derive(Default)]
pub(super) struct SheetCheck<'s> {
    pub(super) differences: Vec<SheetDifference<'s>>,
    pub(super) compared_count: usize,
    /// The statement at which the run stopped, and its error.
    pub(super) failure: Option<(&'s Example<'s>, Box<Diagnostic>)>,
}

/// A line that a block of code printed or displayed.
struct BlockLine<'s> {
    example: &'s Example<'s>,
    output_line: OutputLine,
    /// The number of output lines of `example`.
    line_count: usize,
    is_compared: bool,
    /// A comment classified as prose. It counts as a wrong output if nothing else expects this line.
    skipped_comment: Option<&'s ExpectedLine<'s>>,
}

/// Runs the Python blocks in one namespace up to the first error, and each transcript in a new world.
pub(super) fn check_sheet<'s>(sheet: &'s Sheet<'s>, text: &str) -> Result<SheetCheck<'s>, Malformed> {
    let has_line_separator = |line: &str| line.trim_matches(is_whitespace).contains(LINE_SEPARATORS);
    if let Some(index) = split_lines(text).position(has_line_separator) {
        return Err(Mistake::LineSeparator.at_line(index + 1));
    }
    let (mut check, mut runner) = (SheetCheck::default(), PythonRunner::new());
    for block in &sheet.blocks {
        check.check_block(block, &mut runner)?;
        if check.failure.is_some() {
            return Ok(check);
        }
    }
    sheet.transcripts.iter().try_for_each(|block| check.check_transcript(block))?;
    check.differences.sort_by_key(|difference| difference.line);
    Ok(check)
}

impl<'s> SheetCheck<'s> {
    fn check_block(&mut self, block: &'s Block<'s>, runner: &mut PythonRunner) -> Result<(), Malformed> {
        let mode = if block.kind == BlockKind::Session { DisplayMode::Repr } else { DisplayMode::ReprOrStr };
        let mut block_lines = Vec::new();
        for example in &block.examples {
            if is_prompt_like(&example.source) {
                return Err(Mistake::MistypedPrompt.at_line(example.line));
            }
            match runner.run_statement(&example.source, mode) {
                Ok(output) if block.kind == BlockKind::Session => {
                    self.compare_session_output(example, output)
                }
                Ok(output) => self.compare_comments(example, output, &mut block_lines),
                Err(RunError::OutputLimitExceeded) => {
                    return Err(Mistake::TooMuchOutput.at_line(example.line));
                }
                Err(RunError::Statement(diagnostic)) => {
                    self.failure = Some((example, diagnostic));
                    return Ok(());
                }
            }
        }
        match &block.output {
            Some(output_block) => self.compare_output_block(output_block, block_lines),
            None => self.reject_unexpected_lines(block_lines),
        }
        Ok(())
    }

    fn compare_session_output(&mut self, example: &'s Example<'s>, output: Vec<OutputLine>) {
        let (margin_line, mut output) = (&example.source_lines[0], output.into_iter().peekable());
        let mut last_line = example.source_lines.last().unwrap_or(margin_line);
        let create_difference =
            |last_line, expected: Option<&'s ExpectedLine<'s>>, actual: Option<OutputLine>| SheetDifference {
                line: expected.map_or(example.line, |expected| expected.source_line.number),
                statement: &example.source,
                expected,
                actual: actual.map(|actual| actual.text),
                placement: Placement::Lines { last_line, margin_line, is_session: true },
            };
        for expected in &example.expected_lines {
            if output.next_if(|actual| is_matching_output(expected, actual, Padding::Trailing)).is_none() {
                if expected.certainty != CommentClassification::Output {
                    continue;
                }
                self.differences.push(create_difference(last_line, Some(expected), output.next()));
            }
            self.compared_count += 1;
            last_line = &expected.source_line;
        }
        self.differences.extend(output.map(|actual| create_difference(last_line, None, Some(actual))));
    }

    /// Compares `output` with the comments of `example`, and appends it to `block_lines`.
    fn compare_comments(
        &mut self,
        example: &'s Example<'s>,
        output: Vec<OutputLine>,
        block_lines: &mut Vec<BlockLine<'s>>,
    ) {
        let (line_count, mut output, mut skipped_comment) =
            (output.len(), output.into_iter().peekable(), None);
        let create_line = |output_line, is_compared, skipped_comment| BlockLine {
            example,
            output_line,
            line_count,
            is_compared,
            skipped_comment,
        };
        for comment in &example.expected_lines {
            let is_match =
                output.peek().is_some_and(|actual| is_matching_output(comment, actual, Padding::Surrounding));
            let can_be_prose = comment.is_prose()
                || (comment.certainty == CommentClassification::OutputIfAny && line_count == 0);
            if !is_match && can_be_prose {
                skipped_comment = Some(comment).filter(|comment| comment.is_words());
                continue;
            }
            let actual = output.next();
            self.compared_count += 1;
            if !is_match {
                self.add_comment_difference(example, line_count, Some(comment), actual.as_ref());
            }
            block_lines.extend(actual.map(|output_line| create_line(output_line, true, None)));
            skipped_comment = None;
        }
        block_lines.extend(output.map(|output_line| create_line(output_line, false, skipped_comment.take())));
    }

    fn reject_unexpected_lines(&mut self, block_lines: Vec<BlockLine<'s>>) {
        for line in block_lines.iter().filter(|line| !line.is_compared) {
            self.compared_count += usize::from(line.skipped_comment.is_some());
            self.add_comment_difference(
                line.example,
                line.line_count,
                line.skipped_comment,
                Some(&line.output_line),
            );
        }
    }

    fn add_comment_difference(
        &mut self,
        example: &'s Example<'s>,
        line_count: usize,
        expected: Option<&'s ExpectedLine<'s>>,
        actual: Option<&OutputLine>,
    ) {
        self.differences.push(SheetDifference {
            line: expected.map_or(example.line, |expected| expected.source_line.number),
            statement: &example.source,
            expected,
            actual: actual.map(|actual| actual.text.clone()),
            placement: Placement::Comment { example, line_count },
        });
    }

    /// Compares `output_block` with all `block_lines` or, if that fits, with those that no comment expects.
    fn compare_output_block(
        &mut self,
        output_block: &'s OutputBlock<'s>,
        mut block_lines: Vec<BlockLine<'s>>,
    ) {
        let (placement, padding) = match &output_block.opening_line {
            Some(opening_line) => {
                // A program does not display the value of an expression statement.
                block_lines.retain(|line| !line.output_line.is_displayed_value);
                let last_line =
                    output_block.expected_lines.last().map_or(opening_line, |line| &line.source_line);
                (
                    Placement::Lines { last_line, margin_line: opening_line, is_session: false },
                    Padding::Trailing,
                )
            }
            None => (Placement::Paragraph, Padding::Surrounding),
        };
        let expected_lines = &output_block.expected_lines;
        let uncompared_count = block_lines.iter().filter(|line| !line.is_compared).count();
        if uncompared_count > 0 && uncompared_count == expected_lines.len() {
            block_lines.retain(|line| !line.is_compared);
        }
        for index in 0..block_lines.len().max(expected_lines.len()) {
            let (expected, actual) = (expected_lines.get(index), block_lines.get(index));
            let is_match = match (expected, actual) {
                (Some(expected), Some(actual)) => is_matching_output(expected, &actual.output_line, padding),
                (Some(expected), None) if expected.text.trim_matches(is_whitespace).is_empty() => continue,
                _ => false,
            };
            self.compared_count += usize::from(expected.is_some());
            if !is_match {
                self.differences.push(SheetDifference {
                    line: expected
                        .or(expected_lines.last())
                        .map_or(output_block.line, |line| line.source_line.number),
                    statement: actual.map_or_default(|actual| actual.example.source.as_str()),
                    expected,
                    actual: actual.map(|actual| actual.output_line.text.clone()),
                    placement,
                });
            }
        }
    }

    fn check_transcript(&mut self, block: &'s TranscriptBlock<'s>) -> Result<(), Malformed> {
        let text = String::from_iter(block.lines.iter().flat_map(|line| [line.text.as_str(), "\n"]));
        let get_line = |line_number: usize| &block.lines[line_number - 1];
        let replayed = compare(&text)
            .map_err(|Malformed { line, mistake }| mistake.at_line(get_line(line).source_line.number))?;
        let entries = parse_entries(&text).1.flatten();
        self.compared_count += entries.map(|entry| entry.iter_expected_lines().count()).sum::<usize>();
        for difference in &replayed.differences {
            let (entry, mut actual_lines) = (&difference.entry, split_lines(&difference.actual));
            let first_line = get_line(entry.line_number);
            let mut last_line =
                &get_line(entry.line_number + split_lines(entry.source).count() - 1).source_line;
            let mut add_difference =
                |last_line, expected: Option<&'s ExpectedLine<'s>>, actual: Option<&str>| {
                    self.differences.push(SheetDifference {
                        line: expected.unwrap_or(first_line).source_line.number,
                        statement: first_line.text.trim_start_matches(|c| c == '>' || is_whitespace(c)),
                        expected,
                        actual: actual.map(str::to_owned),
                        placement: Placement::Lines {
                            last_line,
                            margin_line: &first_line.source_line,
                            is_session: false,
                        },
                    });
                };
            for (line_number, expected) in entry.iter_expected_lines() {
                let actual = actual_lines.next();
                if !actual.is_some_and(|actual| is_same_output(expected, actual)) {
                    add_difference(last_line, Some(get_line(line_number)), actual);
                }
                last_line = &get_line(line_number).source_line;
            }
            actual_lines.for_each(|actual| add_difference(last_line, None, Some(actual)));
        }
        Ok(())
    }
}

fn is_matching_output(expected: &ExpectedLine, actual: &OutputLine, padding: Padding) -> bool {
    [&actual.text]
        .into_iter()
        .chain(&actual.alternative)
        .any(|text| is_matching_line(expected, text, padding, actual.has_set_value))
}
