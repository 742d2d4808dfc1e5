//! Writes one report for each student, over all exercises.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::grade::{GradeOutcome, GradeVerdict, StudentGrade};
use super::marker::{append_marker, has_valid_checksum};
use super::names::sanitize_file_name;
use super::summary::MarkScale;
use crate::grader::print;
use crate::io::atomic_write::write_atomically;
use crate::io::error::{CliError, format_io_error};
use crate::io::signals::defer_signals;
use crate::messages::{ErrorCode, message};
use crate::text::{Style, escape_control_characters};

/// Upper bound on the size of a generated report.
const MAX_REPORT_BYTES: u64 = 64 << 20;

/// In bytes. File systems allow 255.
const MAX_NAME_LENGTH: usize = 240;

pub(super) struct FeedbackWriter<'a> {
    output_directory: &'a Path,
    /// Whether a report lists every rule, and every finding in full.
    show_all: bool,
}

impl<'a> FeedbackWriter<'a> {
    /// Creates `output_directory`, so that an invalid path fails before grading starts.
    pub(super) fn new(output_directory: &'a Path, show_all: bool) -> Result<Self, CliError> {
        fs::create_dir_all(output_directory).map_err(|error| {
            CliError::new(
                ErrorCode::UnwritableFile,
                message!(
                    "batch-cannot-create-directory",
                    path = output_directory.display(),
                    reason = format_io_error(&error)
                ),
            )
        })?;
        Ok(Self { output_directory, show_all })
    }

    /// Writes the report to `name` with `.txt` appended.
    pub(super) fn write_report(
        &self,
        name: &str,
        grade: StudentGrade,
        scale: MarkScale,
    ) -> Result<(), CliError> {
        let name = sanitize_file_name(name);
        let path = self.output_directory.join(format!(
            "{}.txt",
            &name[name.ceil_char_boundary(name.len().saturating_sub(MAX_NAME_LENGTH))..]
        ));
        if path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file() || !is_unmodified_report(&path)) {
            return Err(CliError::new(
                ErrorCode::UnwritableFile,
                message!("batch-feedback-edited", path = path.display()),
            ));
        }
        let report = self.format_report(grade, scale);
        defer_signals(|| write_atomically(&path, append_marker(&report).as_bytes()))
    }

    fn format_report(&self, grade: StudentGrade, scale: MarkScale) -> String {
        let (mark, maximum) = (scale.format_mark(scale.compute_mark(&grade)), scale.format_max_score());
        let student = grade.student.name.rsplit('/').next().unwrap_or_default();
        let mut lines =
            vec![message!("batch-feedback-result", student = student, mark = mark, maximum = maximum)];
        let rows = grade.get_rows();
        for (file, row) in &rows {
            let score = usize::from(row.score);
            let line =
                match (row.exercise.map(|exercise| exercise.get_name()), file.format_review_reason(row)) {
                    (None, None) => continue,
                    (None, Some(reason)) => message!("batch-feedback-provisional-mark", reason = reason),
                    (Some(exercise), _) if row.verdict == GradeVerdict::Empty => {
                        message!("batch-empty-exercise", exercise = exercise)
                    }
                    (Some(exercise), Some(reason)) => {
                        message!(
                            "batch-feedback-provisional",
                            exercise = exercise,
                            score = score,
                            reason = reason
                        )
                    }
                    (Some(exercise), None) => {
                        message!("batch-feedback-score", exercise = exercise, score = score)
                    }
                };
            lines.push(format!("  {line}"));
        }
        if rows.iter().any(|(file, row)| file.is_score_from_repaired_copy(row)) {
            lines.extend([String::new(), message!("batch-feedback-repaired-copy")]);
        }
        let mut text = super::table::format_lines(&lines);
        for file in grade.files {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            let line = match file.outcome {
                GradeOutcome::Checked(mut report) => {
                    report.file = name.into_owned();
                    text = text + "\n" + &print::format_report(&report, self.show_all, Style::PLAIN);
                    continue;
                }
                GradeOutcome::Empty if file.rows.iter().all(|row| row.exercise.is_some()) => continue,
                GradeOutcome::Empty => message!("batch-empty"),
                GradeOutcome::Unusable(error) => error.format_with_name(&file.path),
            };
            text = text + "\n" + &escape_control_characters(&line) + "\n";
        }
        text
    }
}

fn is_unmodified_report(path: &Path) -> bool {
    let mut text = String::new();
    fs::File::open(path).and_then(|file| file.take(MAX_REPORT_BYTES).read_to_string(&mut text)).is_ok()
        && has_valid_checksum(&text)
}
