//! Output of `replay`: the differences and the final summary.

use super::format::write_with_prompts;
use crate::io::error::ExitStatus;
use crate::messages::message;
use crate::printer::{self, SourceLocation};
use crate::syntax::is_whitespace;
use crate::text::{Style, TextRole, escape_control_characters, truncate_to_width};

/// Maximum number of statement lines, and of differing lines, shown per difference.
const MAX_DISPLAYED_LINES: usize = 3;

/// Formats `location`, `message`, `statement` and the expected and actual lines in `line_pairs`.
pub(super) fn format_difference_report<'a>(
    location: SourceLocation,
    message: &str,
    statement: &str,
    mut line_pairs: impl Iterator<Item = (Option<&'a str>, Option<&'a str>)>,
    style: Style,
) -> String {
    let location_label = style.paint(
        TextRole::Heading,
        &format!("{}:{}:", escape_control_characters(location.file), location.line),
    );
    let (mut text, mut prompted_statement) = (format!("{location_label} {message}\n"), String::new());
    if !statement.is_empty() {
        write_with_prompts(statement, &mut prompted_statement);
    }
    for line in prompted_statement.lines().take(MAX_DISPLAYED_LINES) {
        text += &format!("  {}\n", truncate_to_width(line, style.width() - 2));
    }
    for (expected, actual) in line_pairs.by_ref().take(MAX_DISPLAYED_LINES) {
        text += &printer::format_difference(expected, actual, "  ", style);
        if expected.zip(actual).is_some_and(|(expected, actual)| {
            expected.trim_end_matches(is_whitespace) == actual.trim_end_matches(is_whitespace)
        }) {
            text += &format!("  {}\n", message!("transcript-trailing-whitespace"));
        }
    }
    match line_pairs.count() {
        0 => text + "\n",
        omitted_count => format!("{text}  {}\n\n", message!("transcript-more-lines", count = omitted_count)),
    }
}

pub(super) enum ReplayStatus {
    Passed,
    Differs,
    Updated,
    Malformed,
    /// The file cannot be read or written.
    Unusable,
    Sheet {
        has_passed: bool,
        compared_count: usize,
    },
}

#[derive(Default)]
pub(super) struct ReplaySummary {
    passed_count: usize,
    updated_count: usize,
    failed_count: usize,
    passed_sheet_count: usize,
    failed_sheet_count: usize,
    compared_count: usize,
    can_update: bool,
    has_unusable_file: bool,
}

impl ReplaySummary {
    pub(super) fn add_result(&mut self, status: &ReplayStatus) {
        match status {
            ReplayStatus::Passed => self.passed_count += 1,
            ReplayStatus::Updated => self.updated_count += 1,
            ReplayStatus::Differs | ReplayStatus::Malformed | ReplayStatus::Unusable => {
                self.failed_count += 1
            }
            ReplayStatus::Sheet { has_passed, compared_count } => {
                *if *has_passed { &mut self.passed_sheet_count } else { &mut self.failed_sheet_count } += 1;
                self.compared_count += compared_count;
            }
        }
        self.can_update |= matches!(status, ReplayStatus::Differs);
        self.has_unusable_file |= matches!(status, ReplayStatus::Unusable);
    }

    pub(super) fn format_summary(&self, should_update: bool, style: Style) -> String {
        let Self {
            passed_count,
            updated_count,
            failed_count,
            passed_sheet_count,
            failed_sheet_count,
            compared_count,
            ..
        } = *self;
        let format_line = |failed_count, text: String| {
            style.paint(if failed_count == 0 { TextRole::Success } else { TextRole::Error }, &text) + "\n"
        };
        let mut summary = String::new();
        if self.can_update {
            summary += &(message!("transcript-update-hint") + "\n");
        }
        if should_update && failed_sheet_count > 0 {
            summary += &(message!("sheet-not-updated") + "\n");
        }
        if passed_count + updated_count + failed_count > 0 {
            let text = match should_update {
                true => message!(
                    "transcript-update-summary",
                    passed = passed_count,
                    updated = updated_count,
                    failed = failed_count
                ),
                false => message!("transcript-summary", passed = passed_count, failed = failed_count),
            };
            summary += &format_line(failed_count, text);
        }
        if passed_sheet_count + failed_sheet_count > 0 {
            let text = message!(
                "sheet-summary",
                passed = passed_sheet_count,
                failed = failed_sheet_count,
                compared = compared_count
            );
            summary += &format_line(failed_sheet_count, text);
        }
        summary
    }

    pub(super) fn get_exit_status(&self) -> ExitStatus {
        match self.failed_count + self.failed_sheet_count {
            0 => ExitStatus::Success,
            _ if self.has_unusable_file => ExitStatus::Unusable,
            _ => ExitStatus::Failure,
        }
    }
}
