//! `speeltuin replay` on a sheet.

use std::path::Path;

use super::checker::{SheetCheck, check_sheet};
use super::collect_known_names;
use super::difference::{Placement, SheetDifference};
use crate::messages::message;
use crate::printer::{self, SourceLocation};
use crate::sheet::{Sheet, SheetParseError, SheetParseErrorKind, parse_sheet_with_names};
use crate::text::Style;
use crate::transcript::malformed::{Malformed, Mistake};
use crate::transcript::report::format_difference_report;

/// Further differences are omitted, since they usually follow from one earlier mistake.
const MAX_REPORTED_DIFFERENCES: usize = 20;

pub(in crate::transcript) struct SheetResult {
    /// The formatted differences and errors. Empty if the sheet passes.
    pub(in crate::transcript) report: String,
    pub(in crate::transcript) compared_count: usize,
}

/// Checks `text`, the content of the sheet named `file`.
pub(in crate::transcript) fn replay_sheet(
    text: &str,
    file: &str,
    style: Style,
) -> Result<SheetResult, Malformed> {
    let sheet = parse_sheet_with_names(Path::new(file), text, &collect_known_names());
    let check = check_sheet(&sheet, text)?;
    let report = format_report(&sheet.parse_errors, &check, file, style);
    if check.compared_count == 0 && check.failure.is_none() && sheet.parse_errors.is_empty() {
        return Err(classify_empty_sheet(&sheet, file).at_line(1));
    }
    Ok(SheetResult { report, compared_count: check.compared_count })
}

/// Returns why `sheet`, which has no expected output, compares nothing.
pub(super) fn classify_empty_sheet(sheet: &Sheet, file: &str) -> Mistake {
    match (sheet.blocks.is_empty() && sheet.transcripts.is_empty(), super::is_markup_path(Path::new(file))) {
        (true, true) => Mistake::NoCodeBlock,
        (true, false) => Mistake::NoStatement,
        (false, true) => Mistake::NoOutputInCodeBlocks,
        (false, false) => Mistake::NothingExpected,
    }
}

/// Formats `parse_errors` and the differences in `check` in file order, and then the error that stopped the run.
pub(super) fn format_report(
    parse_errors: &[SheetParseError],
    check: &SheetCheck,
    file: &str,
    style: Style,
) -> String {
    let format_entry = |line, message: String, statement, pair| {
        (
            line,
            format_difference_report(
                SourceLocation { file, line },
                &message,
                statement,
                [pair].into_iter(),
                style,
            ),
        )
    };
    let error_entries = parse_errors.iter().take(MAX_REPORTED_DIFFERENCES).map(|parse_error| {
        format_entry(
            parse_error.line,
            describe_parse_error(parse_error.kind),
            "",
            (Some(parse_error.text.as_str()), None),
        )
    });
    let difference_entries = check.differences.iter().take(MAX_REPORTED_DIFFERENCES).map(|difference| {
        let pair = (difference.expected.map(|expected| expected.text.as_str()), difference.actual.as_deref());
        format_entry(difference.line, describe_difference(difference), difference.statement, pair)
    });
    let mut entries = Vec::from_iter(error_entries.chain(difference_entries));
    entries.sort_by_key(|&(line, _)| line);
    let mut report =
        String::from_iter(entries.into_iter().take(MAX_REPORTED_DIFFERENCES).map(|(_, entry)| entry));
    if parse_errors.len() + check.differences.len() > MAX_REPORTED_DIFFERENCES {
        report += &(message!("sheet-more-differences") + "\n\n");
    }
    if let Some((example, diagnostic)) = &check.failure {
        // In HTML, a tag can span lines, so the lines of a statement need not be consecutive.
        let line_index = example.source[..diagnostic.span.range().start].matches('\n').count();
        let location =
            SourceLocation { file, line: example.source_lines[line_index].number.saturating_sub(line_index) };
        report += &printer::format_diagnostic(diagnostic, &example.source, Some(location), style);
        report += &(message!("sheet-stopped") + "\n\n");
    }
    report
}

fn describe_parse_error(kind: SheetParseErrorKind) -> String {
    match kind {
        SheetParseErrorKind::OutputWithoutStatement => message!("sheet-output-not-compared"),
        SheetParseErrorKind::DetachedOutput => message!("sheet-detached-output"),
        SheetParseErrorKind::MissingPrompt => message!("sheet-missing-prompt"),
        SheetParseErrorKind::UnlabeledOutput => message!("sheet-unlabeled-output"),
    }
}

fn describe_difference(difference: &SheetDifference) -> String {
    match (difference.expected, difference.placement) {
        (None, Placement::Comment { .. }) => message!("sheet-unexpected-output"),
        (Some(comment), Placement::Comment { .. }) if comment.is_words() && difference.actual.is_some() => {
            message!("sheet-comment-differs")
        }
        (Some(_), Placement::Lines { is_session: false, .. }) if difference.statement.is_empty() => {
            message!("sheet-output-not-printed")
        }
        _ => message!("transcript-output-differs"),
    }
}
