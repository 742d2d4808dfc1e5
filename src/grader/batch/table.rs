//! Formats a class for a terminal: a line for each student, who needs review, and the most common mistakes.

use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::grade::GradeVerdict;
use super::summary::{ClassSummary, MistakeCount};
use crate::messages::message;
use crate::text::{Style, TextRole, escape_control_characters, pad_to_width, truncate_to_width};

const MAX_SUMMARY_MISTAKES: usize = 10;

/// A longer name misaligns only its own row instead of widening the column.
const MAX_NAME_WIDTH: usize = 48;

const MIN_MISTAKE_WIDTH: usize = 12;
const MAX_MISTAKE_WIDTH: usize = 500;

/// `overview` has the lines that describe the download.
pub(super) fn format_table(
    summary: &ClassSummary,
    overview: &[String],
    style: Style,
    must_fit_terminal: bool,
) -> String {
    let mistakes = summary.get_common_mistakes();
    let digit_count = mistakes.first().map_or(0, |mistake| mistake.student_count.to_string().len());
    let mistake_lines = mistakes
        .iter()
        .take(MAX_SUMMARY_MISTAKES)
        .map(|MistakeCount { title, student_count }| format!("{student_count:digit_count$}  {title}"));
    let parts = [
        format_students(summary, style, must_fit_terminal),
        format_review_list(summary, style),
        format_list(&message!("batch-common-mistakes"), mistake_lines, style),
        format_lines(overview) + &format_totals(summary, style),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}

/// The part of the table that accompanies the other formats.
pub(super) fn format_overview(summary: &ClassSummary, overview: &[String], style: Style) -> String {
    format_review_list(summary, style) + &format_lines(overview) + &format_totals(summary, style)
}

fn format_review_list(summary: &ClassSummary, style: Style) -> String {
    let lines = summary.students.iter().flat_map(|student| {
        student.review_reasons.iter().map(|reason| format!("{}: {reason}", student.name))
    });
    format_list(&message!("batch-needs-review"), lines, style)
}

pub(super) fn format_lines(lines: &[String]) -> String {
    lines.iter().map(|line| escape_control_characters(line) + "\n").collect()
}

fn format_students(summary: &ClassSummary, style: Style, must_fit_terminal: bool) -> String {
    let (columns, name_heading) = (summary.get_columns(), message!("batch-column-student"));
    let names =
        Vec::from_iter(summary.students.iter().map(|student| escape_control_characters(&student.name)));
    let name_width = names
        .iter()
        .chain([&name_heading])
        .map(|name| name.width())
        .max()
        .unwrap_or_default()
        .min(MAX_NAME_WIDTH);
    let verdict_width = summary
        .students
        .iter()
        .map(|student| student.verdict.format_label().width())
        .max()
        .unwrap_or_default();
    let headings = Vec::from_iter(
        columns.iter().map(|(_, heading)| heading.clone()).chain([summary.scale.format_heading()]),
    );
    let format_cells = |name: &str, numbers: &[String]| {
        let cells =
            numbers.iter().zip(&headings).map(|(number, heading)| format!("  {number:>0$}", heading.width()));
        pad_to_width(name, name_width) + &cells.collect::<String>()
    };
    let heading_line = format_cells(&name_heading, &headings);
    let mistake_width = match must_fit_terminal {
        true => style.width().saturating_sub(heading_line.width() + verdict_width + 4).max(MIN_MISTAKE_WIDTH),
        false => MAX_MISTAKE_WIDTH,
    };
    let mut text = style.paint(TextRole::Heading, &heading_line) + "\n";
    for (student, name) in summary.students.iter().zip(&names) {
        let scores = columns.iter().map(|(exercise, _)| {
            student.get_score(*exercise).map_or("-".to_owned(), |score| score.to_string())
        });
        let label = student.verdict.format_label();
        let line = format!(
            "{}  {}{}  {}",
            format_cells(name, &Vec::from_iter(scores.chain([summary.scale.format_mark(student.mark)]))),
            style.paint(get_verdict_role(student.verdict), &label),
            " ".repeat(verdict_width - label.width()),
            truncate_to_width(&student.first_mistake, mistake_width)
        );
        text = text + line.trim_end() + "\n";
    }
    text
}

/// Returns an empty string if there are no `lines`.
fn format_list(heading: &str, lines: impl Iterator<Item = String>, style: Style) -> String {
    let lines = format_lines(&Vec::from_iter(lines.map(|line| format!("  {line}"))));
    if lines.is_empty() { lines } else { format!("{}\n{lines}", style.paint(TextRole::Heading, heading)) }
}

fn format_totals(summary: &ClassSummary, style: Style) -> String {
    let totals = GradeVerdict::VARIANTS.iter().filter_map(|&verdict| {
        let count = summary.students.iter().filter(|student| student.verdict == verdict).count();
        (count > 0)
            .then(|| style.paint(get_verdict_role(verdict), &format!("{count} {}", verdict.format_label())))
    });
    message!("batch-totals", count = summary.students.len(), verdicts = Vec::from_iter(totals).join(", "))
        + "\n"
}

fn get_verdict_role(verdict: GradeVerdict) -> TextRole {
    match verdict {
        GradeVerdict::Right => TextRole::Success,
        GradeVerdict::Wrong => TextRole::Error,
        GradeVerdict::Empty | GradeVerdict::Unusable => TextRole::Warning,
    }
}
