//! Grades a class, from a platform's download to marks.
//!
//! `listing` turns directories and archives into entries, `students` assigns each entry to a student, and
//! `selection` picks the files for each exercise. Those steps run no Python. `student_grader` then checks each
//! attempt in a directory of its own (`staging`), and the remaining modules write the results.

mod content;
mod declarations;
mod download;
mod entry;
mod feedback;
mod grade;
mod listing;
mod marker;
mod names;
mod neighbors;
mod notebook;
mod ownership;
mod parallel;
mod platforms;
mod required_names;
mod selection;
mod serialization;
mod staging;
mod student_grader;
mod students;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) use download::Download;
pub(crate) use entry::has_submission_extension;

use super::exercises::get_built_in_rules;
use super::rules::Rule;
use super::unusable::UnusableReason;
use super::worker::PythonExecutable;
use super::{Checker, print};
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus, format_io_error};
use crate::io::signals::catch_termination;
use crate::messages::{ErrorCode, message};
use crate::world::{Exercise, Interrupt};
use content::SubmissionError;
use feedback::FeedbackWriter;
use grade::{GradeOutcome, GradeVerdict, StudentGrade};
use selection::{Selector, infer_required_exercises};
use staging::StagingArea;
use student_grader::StudentGrader;
use summary::{ClassSummary, MarkScale};
use workbook::WorkbookBuilder;

/// With fewer students, precompiling the rules costs more time than it saves.
const MIN_STUDENTS_TO_PRECOMPILE: usize = 5;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ReportFormat {
    #[default]
    Text,
    Csv,
    Json,
    Xlsx,
}

pub(crate) struct BatchOptions<'a> {
    pub(crate) format: ReportFormat,
    pub(crate) max_score: f64,
    pub(crate) show_all: bool,
    pub(crate) feedback_directory: Option<&'a Path>,
    /// The outputs and test files of this run.
    pub(crate) reserved_paths: &'a [PathBuf],
}

/// Grades every student of `download`. The text for a single file is its report, and not a table.
pub(crate) fn grade_download(
    download: &Download,
    mut checker: Checker,
    python: &PythonExecutable,
    options: &BatchOptions,
    console: &mut Console,
) -> Result<ExitStatus, CliError> {
    let selectors = Vec::from_iter(download.assignment.students.iter().map(Selector::new));
    if checker.required_exercises.is_empty() && checker.custom_rules.is_empty() && !download.is_single_file {
        checker.required_exercises = infer_required_exercises(&selectors);
    }
    let is_required = |exercise: &Exercise| {
        checker.required_exercises.contains(exercise)
            || checker.custom_rules.iter().any(|rule| rule.uses_exercise(*exercise))
    };
    let required_exercises = &Vec::from_iter(Exercise::ALL.iter().copied().filter(is_required));
    let feedback_writer = options
        .feedback_directory
        .map(|directory| FeedbackWriter::new(directory, options.show_all))
        .transpose()?;
    let scale = MarkScale { required_exercises, max_score: options.max_score };
    let python = prepare_python(python, &checker, &selectors)?;
    catch_termination(|is_terminating| {
        let python = &python.with_interrupt(&Interrupt(is_terminating.clone()));
        let private_paths = [options.reserved_paths, std::slice::from_ref(&download.root)].concat();
        let staging_area =
            download.needs_staging().then(|| StagingArea::new(&private_paths)).transpose().map_err(
                |error| {
                    CliError::new(
                        ErrorCode::UnwritableFile,
                        message!("batch-cannot-stage", reason = format_io_error(&error)),
                    )
                },
            )?;
        let grader = StudentGrader {
            checker: &checker,
            python,
            required_exercises,
            staging_area: staging_area.as_ref(),
            checker_cache: Default::default(),
        };
        let run = BatchRun { download, options, grader, scale, feedback_writer };
        match download.is_single_file && options.format == ReportFormat::Text {
            true => run.print_single_report(&selectors[0], console),
            false => run.grade_all_students(&selectors, console),
        }
    })
}

struct BatchRun<'a> {
    download: &'a Download,
    options: &'a BatchOptions<'a>,
    grader: StudentGrader<'a>,
    scale: MarkScale<'a>,
    feedback_writer: Option<FeedbackWriter<'a>>,
}

impl BatchRun<'_> {
    fn print_single_report(
        &self,
        selector: &Selector,
        console: &mut Console,
    ) -> Result<ExitStatus, CliError> {
        let grade = self.grader.grade_single_file(selector);
        self.check_interrupt()?;
        let file = &grade.files[0];
        if let GradeOutcome::Unusable(error) = &file.outcome {
            return Err(error.to_cli_error(&file.path));
        }
        let text = file.get_report().map_or_default(|report| {
            print::format_report(report, self.options.show_all, console.get_stdout_style())
        });
        console.out.write_all(text.as_bytes())?;
        let status = if file.get_report().is_some_and(|report| report.is_passing()) {
            ExitStatus::Success
        } else {
            ExitStatus::Failure
        };
        self.write_feedback(grade).map(|()| status)
    }

    /// CSV and JSON rows are written in order, each as soon as all earlier students are graded.
    fn grade_all_students(
        &self,
        selectors: &[Selector],
        console: &mut Console,
    ) -> Result<ExitStatus, CliError> {
        let (mut summary, mut workbook) = (ClassSummary::new(self.scale), WorkbookBuilder::default());
        let (progress, mut status) = (create_progress_bar(selectors.len()), ExitStatus::Success);
        let consume_grade = |grade: StudentGrade| -> io::Result<()> {
            self.check_interrupt()?;
            let output = match self.options.format {
                ReportFormat::Text => Vec::new(),
                ReportFormat::Csv => serialization::serialize_csv(&grade, summary.students.is_empty())?,
                ReportFormat::Json => serialization::serialize_json(&grade, summary.students.is_empty())?,
                ReportFormat::Xlsx => {
                    workbook.add_student(&grade);
                    Vec::new()
                }
            };
            summary.add_student(&grade);
            status = status.max(match grade.get_verdict() {
                GradeVerdict::Right => ExitStatus::Success,
                GradeVerdict::Unusable if self.download.is_single_file => ExitStatus::Unusable,
                _ => ExitStatus::Failure,
            });
            let mut errors = collect_grader_faults(&grade);
            errors.extend(self.write_feedback(grade).err());
            if output.is_empty() && errors.is_empty() {
                return Ok(());
            }
            progress.suspend(|| {
                console.out.write_all(&output)?;
                for error in errors {
                    status = ExitStatus::Unusable;
                    console.print_error(error)?;
                }
                console.out.flush()
            })
        };
        parallel::map_parallel_ordered(
            selectors,
            |selector| self.grader.grade_student(selector),
            || progress.inc(1),
            consume_grade,
        )?;
        drop(progress);
        let overview = summary::describe_download(
            &self.download.assignment,
            self.scale.required_exercises,
            !self.grader.checker.custom_rules.is_empty(),
        );
        let footer = match self.options.format {
            ReportFormat::Text => table::format_table(
                &summary,
                &overview,
                console.get_stdout_style(),
                console.is_terminal_output(),
            )
            .into_bytes(),
            ReportFormat::Csv => Vec::new(),
            ReportFormat::Json => serialization::JSON_ARRAY_END.into(),
            ReportFormat::Xlsx => workbook.into_bytes(&summary, &overview).map_err(io::Error::other)?,
        };
        console.out.write_all(&footer)?;
        if self.options.format != ReportFormat::Text && !self.download.is_single_file {
            console.write_stderr(&table::format_overview(&summary, &overview, console.get_stderr_style()))?;
        }
        Ok(status)
    }

    /// After Ctrl-C every check fails, so no result may be written.
    fn check_interrupt(&self) -> io::Result<()> {
        if self.grader.python.is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    fn write_feedback(&self, grade: StudentGrade) -> Result<(), CliError> {
        let Some(feedback_writer) = &self.feedback_writer else { return Ok(()) };
        let student = grade.student;
        let file_name = student
            .path
            .file_name()
            .filter(|_| self.download.is_single_file)
            .map(|name| name.to_string_lossy());
        feedback_writer.write_report(file_name.as_deref().unwrap_or(&student.name), grade, self.scale)
    }
}

/// Returns an error for each file that is unusable through no fault of its own.
fn collect_grader_faults(grade: &StudentGrade) -> Vec<CliError> {
    let is_fault = |error: &SubmissionError| matches!(error, SubmissionError::Unusable(reason) if UnusableReason::is_grader_fault(reason));
    let errors = grade.files.iter().filter_map(|file| match &file.outcome {
        GradeOutcome::Unusable(error) if is_fault(error) => Some(error.to_cli_error(&file.path)),
        _ => None,
    });
    errors.collect()
}

fn prepare_python(
    python: &PythonExecutable,
    checker: &Checker,
    selectors: &[Selector],
) -> Result<PythonExecutable, CliError> {
    if selectors.len() < MIN_STUDENTS_TO_PRECOMPILE {
        return Ok(python.clone());
    }
    let Checker { required_exercises, custom_rules } = checker;
    let exercises = if required_exercises.is_empty() && custom_rules.is_empty() {
        Exercise::ALL
    } else {
        required_exercises
    };
    let built_in_rules: Vec<&[Rule]> =
        exercises.iter().map(|&exercise| get_built_in_rules(exercise)).collect::<Result<_, _>>()?;
    let cases = built_in_rules.into_iter().flatten().chain(custom_rules).flat_map(|rule| &rule.cases);
    python.with_precompiled_code(cases.flat_map(|case| &case.python_statements)).map_err(|error| {
        CliError::new(
            ErrorCode::WorkerFailure,
            message!("batch-cannot-precompile", reason = format_io_error(&error)),
        )
    })
}

/// The bar is drawn only if standard error is a terminal.
fn create_progress_bar(student_count: usize) -> ProgressBar {
    let template =
        message!("batch-progress", position = "{pos}", length = "{len}", bar = "{wide_bar}", time = "{eta}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let progress = ProgressBar::new(student_count as u64)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    progress.tick();
    progress
}
