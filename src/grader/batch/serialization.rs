//! Serializes batch results per student, as CSV or JSON with the same rows.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use super::grade::{ExerciseRow, FileGrade, StudentGrade};
use super::names::get_extension;
use crate::grader::finding::{Finding, ObservedFailure};
use crate::grader::messages::{self, FindingText};
use crate::grader::report::ReportNote;
use crate::text::{escape_control_characters, is_terminal_control};

pub(super) const JSON_ARRAY_END: &str = "\n]\n";

/// Without a byte order mark, Excel decodes the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Serialize)]
struct RowColumns {
    file: String,
    exercise: &'static str,
    verdict: &'static str,
    passed: usize,
    total: usize,
    first_mistake: String,
}

/// These come last, so that the other columns and keys keep their documented positions.
#[derive(Serialize)]
struct ScoreColumns {
    student: String,
    score: u8,
    needs_review: bool,
}

#[derive(Serialize)]
struct DetailedRecord {
    #[serde(flatten)]
    row_columns: RowColumns,
    findings: Vec<Value>,
    failed_rules: Vec<String>,
    remarks: Vec<Value>,
    #[serde(flatten)]
    score_columns: ScoreColumns,
}

fn build_columns(
    grade: &StudentGrade,
    file: &FileGrade,
    row: &ExerciseRow,
    format_text: fn(&str) -> String,
) -> (RowColumns, ScoreColumns) {
    let row_columns = RowColumns {
        file: format_text(&file.path.to_string_lossy()),
        exercise: row.exercise.map_or("", |exercise| exercise.get_name()),
        verdict: row.verdict.into(),
        passed: row.passed_count,
        total: row.total_count,
        first_mistake: format_text(&file.format_first_mistake(row)),
    };
    let needs_review = file.format_review_reason(row).is_some();
    (row_columns, ScoreColumns { student: format_text(&grade.student.name), score: row.score, needs_review })
}

/// Returns whether the file `name` is a workbook, or starts as the output of this module does.
pub(super) fn is_grade_sheet(name: &str, bytes: &[u8]) -> bool {
    let bytes = bytes.trim_prefix(BYTE_ORDER_MARK.as_bytes());
    get_extension(name) == "xlsx"
        || bytes.starts_with(b"file,exercise,")
        || bytes.starts_with(b"[\n{\"file\":")
}

pub(super) fn serialize_csv(grade: &StudentGrade, is_first: bool) -> io::Result<Vec<u8>> {
    let prefix = Vec::from(if is_first { BYTE_ORDER_MARK } else { "" });
    let mut writer = csv::WriterBuilder::new().has_headers(is_first).from_writer(prefix);
    for (file, row) in grade.get_rows() {
        writer.serialize(build_columns(grade, file, row, escape_csv_cell))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Prefixes `'` to anything that would start a formula. A Dutch spreadsheet also splits cells at `;`.
fn escape_csv_cell(text: &str) -> String {
    let escape_formula = |part: &str| {
        let trimmed_part = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        format!("{}{part}", if trimmed_part.starts_with(['=', '+', '-', '@']) { "'" } else { "" })
    };
    Vec::from_iter(escape_control_characters(text).split(';').map(escape_formula)).join(";")
}

/// Returns a fragment of a JSON array with one row per line. [`JSON_ARRAY_END`] closes the array.
pub(super) fn serialize_json(grade: &StudentGrade, is_first: bool) -> io::Result<Vec<u8>> {
    let mut output = String::new();
    for (file, row) in grade.get_rows() {
        let (row_columns, score_columns) = build_columns(grade, file, row, str::to_owned);
        let remarks = file.get_report().into_iter().flat_map(|report| &report.remarks);
        let object = serde_json::to_string(&DetailedRecord {
            row_columns,
            score_columns,
            findings: file.get_row_findings(row).into_iter().map(serialize_finding).collect(),
            failed_rules: row.failed_rules.iter().map(messages::get_rule_title).collect(),
            remarks: remarks.map(serialize_remark).collect(),
        })?;
        output += if is_first && output.is_empty() { "[\n" } else { ",\n" };
        // Escape the terminal control characters that JSON allows. They occur only inside strings.
        for c in object.chars() {
            if is_terminal_control(c) {
                output += &format!("\\u{:04x}", u32::from(c))
            } else {
                output.push(c)
            }
        }
    }
    Ok(output.into_bytes())
}

fn serialize_remark(remark: &ReportNote) -> Value {
    json!({ "text": messages::format_remark(&remark.kind), "place": remark.location })
}

fn serialize_finding(finding: &Finding) -> Value {
    let FindingText { title, advice } = messages::describe_finding(finding);
    let (expected, actual) = match &finding.symptom {
        Some(ObservedFailure::WrongOutput(difference)) => {
            (difference.expected.as_ref(), difference.actual.as_ref())
        }
        _ => (None, None),
    };
    json!({
        "kind": finding.kind.get_code(),
        "title": title,
        "member": messages::format_member(finding),
        "place": finding.location,
        "lines": finding.reproduction_lines,
        "expected": expected,
        "actual": actual,
        "error": finding.symptom.as_ref().and_then(messages::format_symptom),
        "advice": advice,
        "other_place": finding.other_location,
    })
}
