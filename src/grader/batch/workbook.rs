//! Writes a class as an Excel workbook. It has no formula, so every locale and program shows the same values.

use rust_xlsxwriter::{Color, DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::grade::{ExerciseRow, FileGrade, StudentGrade};
use super::summary::ClassSummary;
use crate::grader::messages::{describe_finding, format_remark};
use crate::grader::worker::results::SubmissionLocation;
use crate::messages::message;
use crate::text::truncate_to_width;

const HEADING_COLOR: Color = Color::RGB(0xD9E1F2);
const REVIEW_COLOR: Color = Color::RGB(0xFFE699);

/// Excel rejects a cell of more than 32,767 characters.
const MAX_CELL_LENGTH: usize = 2000;

/// In points.
const LINE_HEIGHT: u16 = 15;
const MAX_LINE_COUNT: usize = 20;
/// In characters. The button covers the end of a heading.
const FILTER_BUTTON_WIDTH: u16 = 6;

enum WorksheetCell {
    Text(String),
    Integer(usize),
    Mark(f64),
    Blank,
}

struct Row {
    cells: Vec<WorksheetCell>,
    needs_review: bool,
}

struct Worksheet {
    name: String,
    /// The heading and the width of each column.
    columns: Vec<(String, u16)>,
    rows: Vec<Row>,
}

#[derive(Default)]
pub(super) struct WorkbookBuilder {
    finding_rows: Vec<Row>,
}

impl Row {
    fn new(cells: impl IntoIterator<Item = WorksheetCell>) -> Self {
        Self { cells: cells.into_iter().collect(), needs_review: false }
    }
}

impl WorkbookBuilder {
    pub(super) fn add_student(&mut self, grade: &StudentGrade) {
        for file in &grade.files {
            let mut add_row = |exercise: &str,
                               kind: String,
                               text: String,
                               location: Option<&SubmissionLocation>,
                               advice: String| {
                let source = location.map_or_default(|location| location.source.clone());
                let cells = [
                    grade.student.name.clone(),
                    exercise.to_owned(),
                    kind,
                    text,
                    format_location(file, location),
                    source,
                    advice,
                ];
                self.finding_rows.push(Row::new(cells.map(WorksheetCell::Text)));
            };
            // A problem of the whole file gets one row, whatever the number of exercises.
            let list_exercises = |is_affected: &dyn Fn(&ExerciseRow) -> bool| {
                let exercises =
                    file.rows.iter().filter(|row| is_affected(row)).filter_map(|row| row.exercise);
                Vec::from_iter(exercises.map(|exercise| exercise.get_name())).join(", ")
            };
            if let Some(row) = file.rows.first().filter(|_| file.get_report().is_none()) {
                add_row(
                    &list_exercises(&|_| true),
                    row.verdict.format_label(),
                    file.format_first_mistake(row),
                    None,
                    String::new(),
                );
            }
            for finding in file.get_report().into_iter().flat_map(|report| &report.findings) {
                let exercises = list_exercises(&|row| {
                    file.get_row_findings(row).iter().any(|other| std::ptr::eq(*other, finding))
                });
                let kind = if finding.is_unwritten_code() {
                    message!("batch-kind-to-do")
                } else {
                    message!("batch-kind-mistake")
                };
                let text = describe_finding(finding);
                add_row(&exercises, kind, text.title, finding.location.as_ref(), text.advice);
            }
            for remark in file.get_report().into_iter().flat_map(|report| &report.remarks) {
                add_row(
                    "",
                    message!("batch-kind-remark"),
                    format_remark(&remark.kind),
                    remark.location.as_ref(),
                    String::new(),
                );
            }
        }
    }

    /// `overview` has the lines that describe the download.
    pub(super) fn into_bytes(
        self,
        summary: &ClassSummary,
        overview: &[String],
    ) -> Result<Vec<u8>, XlsxError> {
        let mistake_rows = summary.get_common_mistakes().into_iter().map(|mistake| {
            Row::new([
                WorksheetCell::Integer(mistake.student_count),
                WorksheetCell::Text(mistake.title.clone()),
            ])
        });
        let sheets = [
            build_marks_sheet(summary),
            Worksheet {
                name: message!("batch-sheet-findings"),
                columns: vec![
                    (message!("batch-column-student"), 24),
                    (message!("batch-column-exercise"), 12),
                    (message!("batch-column-kind"), 13),
                    (message!("batch-column-finding"), 44),
                    (message!("batch-column-location"), 26),
                    (message!("batch-column-source"), 34),
                    (message!("batch-column-advice"), 60),
                ],
                rows: self.finding_rows,
            },
            Worksheet {
                name: message!("batch-sheet-mistakes"),
                columns: vec![
                    (message!("batch-column-student-count"), 14),
                    (message!("batch-column-finding"), 90),
                ],
                rows: mistake_rows.collect(),
            },
            Worksheet {
                name: message!("batch-sheet-download"),
                columns: vec![(message!("batch-sheet-download"), 110)],
                rows: overview.iter().map(|line| Row::new([WorksheetCell::Text(line.clone())])).collect(),
            },
        ];
        let mut workbook = Workbook::new();
        // With a fixed date, equal results give equal bytes, and `-o` need not ask before replacing them.
        workbook.set_properties(
            &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
        );
        for sheet in sheets {
            write_sheet(workbook.add_worksheet(), sheet, summary.scale.get_decimal_count())?;
        }
        workbook.save_to_buffer()
    }
}

fn build_marks_sheet(summary: &ClassSummary) -> Worksheet {
    let exercises = summary.get_columns();
    let rows = summary.students.iter().map(|student| {
        let scores = exercises.iter().map(|(exercise, _)| {
            student
                .get_score(*exercise)
                .map_or(WorksheetCell::Blank, |score| WorksheetCell::Integer(score.into()))
        });
        let texts = [
            student.verdict.format_label(),
            student.review_reasons.join("; "),
            student.first_mistake.clone(),
        ];
        let cells = [WorksheetCell::Text(student.name.clone())]
            .into_iter()
            .chain(scores)
            .chain([WorksheetCell::Mark(student.mark)])
            .chain(texts.map(WorksheetCell::Text));
        Row { needs_review: !student.review_reasons.is_empty(), ..Row::new(cells) }
    });
    let mut columns = vec![(message!("batch-column-student"), 28)];
    columns.extend(exercises.iter().map(|(_, heading)| (heading.clone(), 13)));
    columns.extend([
        (summary.scale.format_heading(), 13),
        (message!("batch-column-verdict"), 13),
        (message!("batch-column-review"), 46),
        (message!("batch-column-first-mistake"), 56),
    ]);
    Worksheet { name: message!("batch-sheet-marks"), columns, rows: rows.collect() }
}

fn format_location(file: &FileGrade, location: Option<&SubmissionLocation>) -> String {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    match location {
        Some(SubmissionLocation { cell: Some(cell), line, .. }) => {
            message!("batch-cell-location", file = name, cell = cell, line = line)
        }
        Some(SubmissionLocation { module, line, .. }) => {
            format!("{}:{line}", module.as_deref().unwrap_or(&name))
        }
        None => name.into_owned(),
    }
}

fn write_sheet(
    worksheet: &mut rust_xlsxwriter::Worksheet,
    sheet: Worksheet,
    decimal_count: usize,
) -> Result<(), XlsxError> {
    worksheet
        .set_name(sheet.name)?
        .set_landscape()
        .set_print_fit_to_pages(1, 0)
        .set_repeat_rows(0, 0)?
        .set_freeze_panes(1, 1)?;
    worksheet.autofilter(0, 0, sheet.rows.len() as u32, sheet.columns.len() as u16 - 1)?;
    let plain_format = Format::new().set_align(FormatAlign::Top).set_text_wrap();
    let heading_format = plain_format.clone().set_bold().set_background_color(HEADING_COLOR);
    let first_cells = sheet.rows.first().map_or(&[][..], |row| &row.cells);
    for (column, (heading, width)) in (0..).zip(&sheet.columns) {
        let is_text = matches!(first_cells.get(usize::from(column)), Some(WorksheetCell::Text(_)) | None);
        let format =
            heading_format.clone().set_align(if is_text { FormatAlign::Left } else { FormatAlign::Center });
        worksheet.set_column_width(column, (*width).max(heading.width() as u16 + FILTER_BUTTON_WIDTH))?;
        worksheet.write_string_with_format(0, column, heading, &format)?;
    }
    for (row, Row { cells, needs_review }) in (1..).zip(sheet.rows) {
        let format = if needs_review {
            plain_format.clone().set_background_color(REVIEW_COLOR)
        } else {
            plain_format.clone()
        };
        // LibreOffice does not fit a row to its wrapped text when it opens the file.
        let line_counts = cells.iter().zip(&sheet.columns).map(|(cell, (_, width))| match cell {
            WorksheetCell::Text(text) => textwrap::wrap(text, usize::from(*width) - 2).len(),
            _ => 1,
        });
        worksheet
            .set_row_height(row, LINE_HEIGHT * line_counts.max().unwrap_or(1).min(MAX_LINE_COUNT) as u16)?;
        let number_format = format.clone().set_align(FormatAlign::Center);
        let mark_format = number_format.clone().set_bold().set_num_format(format!("{:.decimal_count$}", 0.0));
        // `@` keeps a name such as `=1+1` text, also when the teacher edits the cell.
        let text_format = format.clone().set_num_format("@");
        for (column, cell) in (0..).zip(cells) {
            match cell {
                WorksheetCell::Text(text) => {
                    let text = truncate_to_width(
                        text.chars().take(MAX_CELL_LENGTH + 1).collect::<String>(),
                        MAX_CELL_LENGTH,
                    );
                    // Excel shows `####` for a longer text under `@`.
                    let format = if text.len() > 255 { &format } else { &text_format };
                    worksheet.write_string_with_format(row, column, text, format)
                }
                WorksheetCell::Integer(number) => {
                    worksheet.write_number_with_format(row, column, number as f64, &number_format)
                }
                WorksheetCell::Mark(mark) => {
                    worksheet.write_number_with_format(row, column, mark, &mark_format)
                }
                WorksheetCell::Blank => worksheet.write_blank(row, column, &format),
            }?;
        }
    }
    Ok(())
}
