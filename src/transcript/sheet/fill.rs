//! `speeltuin record` on a sheet: fills in its missing and wrong outputs.

use std::io::Write;
use std::path::Path;

use super::checker::{SheetCheck, check_sheet};
use super::difference::{Placement, SheetDifference};
use super::replay::{classify_empty_sheet, format_report};
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus};
use crate::io::input::LineReader;
use crate::messages::message;
use crate::sheet::{
    BLANK_LINE_MARKER, BlockKind, Example, ExpectedLine, Sheet, SheetEditor, SheetParseError,
    SheetParseErrorKind, is_prose_like, parse_sheet,
};
use crate::syntax::{is_word, split_code_tokens};
use crate::text::{MAX_OUTPUT_SIZE, Style};
use crate::transcript::format::is_prompt_like;
use crate::transcript::malformed::{Malformed, Mistake};

enum FillError {
    Malformed(Malformed),
    /// The formatted errors of the sheet.
    Report(String),
}

impl From<Malformed> for FillError {
    fn from(malformed: Malformed) -> Self {
        Self::Malformed(malformed)
    }
}

/// Prints the Markdown or HTML sheet in `input` with the actual outputs. The result always passes `replay`.
pub(in crate::transcript) fn record_sheet(
    mut input: LineReader,
    console: &mut Console,
) -> Result<ExitStatus, CliError> {
    let text = input.read_to_string(MAX_OUTPUT_SIZE)?;
    match fill_sheet(&text, input.get_name(), console.get_stderr_style()) {
        Ok(filled_text) => {
            console.out.write_all(&input.encode_in_source_encoding(&filled_text))?;
            return Ok(ExitStatus::Success);
        }
        Err(FillError::Malformed(malformed)) => {
            console.print_error(malformed.into_cli_error(input.get_name()))?
        }
        Err(FillError::Report(report)) => {
            console.write_stderr(&(report + &message!("sheet-not-recorded") + "\n"))?
        }
    }
    Ok(ExitStatus::Failure)
}

fn fill_sheet(text: &str, file: &str, style: Style) -> Result<String, FillError> {
    let sheet = parse_sheet(Path::new(file), text);
    // In this copy, a comment that may be prose is never a wrong output, so no edit replaces or removes it.
    let mut prose_sheet = parse_sheet(Path::new(file), text);
    let code_blocks = prose_sheet.blocks.iter_mut().filter(|block| block.kind == BlockKind::Code);
    code_blocks.flat_map(|block| &mut block.examples).for_each(Example::classify_words_as_prose);
    let mut check = check_sheet(&prose_sheet, text)?;
    let differences = std::mem::take(&mut check.differences);
    let missing_prompts = Vec::from_iter(differences.iter().filter_map(find_missing_prompt));
    let parse_errors = if sheet.parse_errors.is_empty() { &missing_prompts } else { &sheet.parse_errors };
    if !parse_errors.is_empty() || check.failure.is_some() {
        return Err(FillError::Report(format_report(parse_errors, &check, file, style)));
    }
    let mut editor = SheetEditor::new(text);
    differences.iter().for_each(|difference| apply_difference(difference, &mut editor));
    let filled_text = editor.finish();
    if filled_text.len() > MAX_OUTPUT_SIZE {
        return Err(Mistake::TooMuchOutput.at_line(1).into());
    }
    let compared_count = match verify_filled_sheet(&sheet, &filled_text, file) {
        Ok(compared_count) => compared_count,
        Err(malformed) => {
            // A surplus comment in words is left for the teacher to remove.
            let mut check = check_sheet(&sheet, text)?;
            check.differences.retain(|difference| {
                matches!(difference.placement, Placement::Comment { .. })
                    && difference.actual.is_none()
                    && difference.expected.is_some_and(ExpectedLine::is_words)
            });
            return Err(match check.differences.is_empty() {
                true => malformed.into(),
                false => FillError::Report(format_report(&[], &check, file, style)),
            });
        }
    };
    match compared_count {
        0 if sheet.blocks.is_empty() => Err(classify_empty_sheet(&sheet, file).at_line(1).into()),
        0 => Err(Mistake::NothingPrinted.at_line(1).into()),
        _ => Ok(filled_text),
    }
}

/// Checks that `filled_text` passes and has the statements of `sheet`, and returns its output count.
///
/// It does not if an output line reads as markup or code, such as a closing fence or a prompt.
fn verify_filled_sheet(sheet: &Sheet, filled_text: &str, file: &str) -> Result<usize, Malformed> {
    let filled_sheet = parse_sheet(Path::new(file), filled_text);
    let check = check_sheet(&filled_sheet, filled_text);
    let (mut examples, mut filled_examples) = (iter_examples(sheet), iter_examples(&filled_sheet));
    let first_differing_line =
        check.as_ref().ok().and_then(|check| check.differences.first()).map(|first| first.line);
    let mut line = 1;
    loop {
        match (examples.next(), filled_examples.next()) {
            (None, None) => break,
            (Some(old), Some(new))
                if first_differing_line.is_none_or(|number| new.line <= number)
                    && has_same_code(old, new) =>
            {
                line = old.line;
            }
            _ => return Err(Mistake::UnwritableOutput.at_line(line)),
        }
    }
    let has_passed = |check: &SheetCheck| check.differences.is_empty() && check.failure.is_none();
    let check = check.ok().filter(|check| has_passed(check) && filled_sheet.parse_errors.is_empty());
    check.map(|check| check.compared_count).ok_or(Mistake::UnwritableOutput.at_line(line))
}

fn iter_examples<'s>(sheet: &'s Sheet<'s>) -> impl Iterator<Item = &'s Example<'s>> {
    sheet.blocks.iter().flat_map(|block| &block.examples)
}

fn has_same_code(left: &Example, right: &Example) -> bool {
    split_code_tokens(&left.source).eq(split_code_tokens(&right.source))
}

/// Returns an error if filling in would delete a statement that lacks its prompt.
fn find_missing_prompt(difference: &SheetDifference) -> Option<SheetParseError> {
    let expected = difference
        .expected
        .filter(|_| matches!(difference.placement, Placement::Lines { is_session: true, .. }))?;
    let is_statement = match Vec::from_iter(split_code_tokens(&expected.text).take(4))[..] {
        ["print", "(", ..] | [_, "+" | "-", "=", ..] | [_, ".", _, "("] => true,
        [name, "=", ..] => {
            is_word(name) && difference.actual.as_ref().is_none_or(|actual| !actual.contains('='))
        }
        _ => is_prompt_like(&expected.text),
    };
    is_statement.then(|| SheetParseError {
        line: difference.line,
        kind: SheetParseErrorKind::MissingPrompt,
        text: expected.text.clone(),
    })
}

fn apply_difference(difference: &SheetDifference, editor: &mut SheetEditor) {
    match (difference.placement, difference.expected, difference.actual.as_deref()) {
        (Placement::Paragraph, ..) | (_, None, None) => {}
        (Placement::Comment { .. }, Some(comment), None) => editor.remove_comment(comment),
        (Placement::Comment { example, .. }, Some(comment), Some(actual)) if !comment.is_prose() => {
            let prefix = if comment.has_output_prefix() { "" } else { select_output_prefix(example, actual) };
            editor.replace_comment_text(comment, &format!("{prefix}{actual}"));
        }
        (Placement::Comment { example, line_count }, _, Some(actual)) => {
            let prefix = select_output_prefix(example, actual);
            let comment = if actual.is_empty() { "#".to_owned() } else { format!("# {prefix}{actual}") };
            match (&example.source_lines[..], example.expected_lines.last()) {
                ([line], None) if line_count == 1 => editor.append_to_line(line, &format!("  {comment}")),
                ([.., last_line], last_comment) => {
                    let comment_line = last_comment.map(|comment| &comment.source_line);
                    let last_line =
                        comment_line.filter(|line| line.range.end > last_line.range.end).unwrap_or(last_line);
                    editor.insert_line(last_line, &example.source_lines[0], &comment);
                }
                ([], _) => {}
            }
        }
        (Placement::Lines { .. }, Some(expected), None) => editor.remove_line(&expected.source_line),
        (Placement::Lines { last_line, margin_line, is_session }, expected, Some(actual)) => {
            let actual = if is_session && actual.trim().is_empty() { BLANK_LINE_MARKER } else { actual };
            match expected {
                Some(expected) => editor.replace_line(expected, margin_line, actual),
                None => editor.insert_line(last_line, margin_line, actual),
            }
        }
    }
}

/// Returns `-> ` if a comment with only `actual` would not be told apart from the prose of `example`.
fn select_output_prefix(example: &Example, actual: &str) -> &'static str {
    let mut word_comments = example.expected_lines.iter().filter(|comment| comment.is_words());
    // A value turns the words beside a statement into prose, but not always those below it.
    let is_ambiguous = word_comments.any(|comment| is_prose_like(actual) || example.is_above(comment));
    if is_ambiguous && !actual.is_empty() { "-> " } else { "" }
}
