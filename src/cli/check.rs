//! The arguments of `speeltuin check`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::grader::batch::{BatchOptions, Download, ReportFormat, grade_download, has_submission_extension};
use crate::grader::worker::PythonExecutable;
use crate::grader::{Checker, SolutionSource, rules};
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus};
use crate::io::output::OutputFileOptions;
use crate::io::paths;
use crate::messages::{ErrorCode, message};
use crate::world::Exercise;

/// Spreadsheet formats that `check` cannot write.
const UNSUPPORTED_EXTENSIONS: [&str; 6] = ["xls", "xlsm", "xlsb", "ods", "fods", "numbers"];

#[derive(clap::Args)]
pub(super) struct CheckArguments {
    #[arg(long, value_parser = create_exercise_parser())]
    exercise: Vec<Exercise>,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    python: Option<PathBuf>,
    #[arg(long, value_enum)]
    format: Option<ReportFormat>,
    #[arg(long, default_value = "10", value_parser = parse_max_score)]
    max_score: f64,
    #[command(flatten)]
    output: OutputFileOptions,
    #[arg(long)]
    feedback: Option<PathBuf>,
    #[arg(required = true)]
    paths: Vec<PathBuf>,
}

/// Returns a clap value parser for exercise names.
pub(super) fn create_exercise_parser() -> impl TypedValueParser<Value = Exercise> {
    PossibleValuesParser::new(Exercise::ALL.iter().map(|exercise| exercise.get_name())).try_map(|name| {
        Exercise::ALL
            .iter()
            .copied()
            .find(|exercise| exercise.get_name() == name)
            .ok_or_else(|| message!("cli-unknown-exercise", name = name))
    })
}

impl CheckArguments {
    pub(super) fn run_check(self, console: &mut Console) -> Result<ExitStatus, CliError> {
        console.ignore_broken_pipe();
        let (solution_paths, scripts) = partition_solutions_and_scripts(paths::expand_paths(&self.paths))?;
        let output_path = self.output.resolve_path();
        let format = self.format.map_or_else(|| infer_format(output_path.as_deref()), Ok)?;
        if format == ReportFormat::Xlsx && output_path.is_none() && console.is_terminal_output() {
            return Err(CliError::new(ErrorCode::Usage, message!("batch-workbook-needs-file")));
        }
        let feedback_directory = self.feedback.as_deref().map(paths::expand_tilde);
        let reserved_paths =
            Vec::from_iter(scripts.iter().chain(&output_path).chain(&feedback_directory).cloned());
        // Runs before any slow step, so that a mistyped path is the first error reported.
        let download = Download::from_paths(&solution_paths, &reserved_paths)?;
        let source = match (!download.needs_staging()).then(|| SolutionSource::read_file(&solution_paths[0]))
        {
            Some(Err(error)) if format == ReportFormat::Text => return Err(error.into()),
            source => source.and_then(Result::ok),
        };
        let importable_output = output_path.filter(|path| is_importable(path, download.get_directory()));
        let inputs = Vec::from_iter(download.input_paths.iter().chain(&scripts).chain(&importable_output));
        self.output.redirect_output(&inputs, console, |console| {
            let find_python =
                || PythonExecutable::find_executable(self.python.as_deref(), download.get_directory());
            let Some(custom_rules) = rules::load_rules(&scripts, || find_python().ok(), console)? else {
                return Ok(ExitStatus::Failure);
            };
            let checker = Checker { required_exercises: self.exercise, custom_rules };
            source.iter().for_each(|source| checker.prefetch_rules(source));
            let options = BatchOptions {
                format,
                max_score: self.max_score,
                show_all: self.all,
                feedback_directory: feedback_directory.as_deref(),
                reserved_paths: &reserved_paths,
            };
            grade_download(&download, checker, &find_python()?, &options, console)
        })
    }
}

fn parse_max_score(text: &str) -> Result<f64, String> {
    let max_score = text.replace(',', ".").parse().ok().filter(|score| (0.1..=1e6).contains(score));
    max_score.ok_or_else(|| message!("batch-invalid-max-score"))
}

fn infer_format(output_path: Option<&Path>) -> Result<ReportFormat, CliError> {
    let Some(path) = output_path else { return Ok(ReportFormat::default()) };
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if UNSUPPORTED_EXTENSIONS.contains(&extension.as_str()) {
        let suggestion = path.with_extension("xlsx");
        let message =
            message!("batch-unsupported-spreadsheet", extension = extension, path = suggestion.display());
        return Err(CliError::new(ErrorCode::Usage, message));
    }
    Ok(ReportFormat::from_str(&extension, true).unwrap_or_default())
}

/// Whether `path` is a Python module beneath the canonical `directory`, so that a solution may import it.
fn is_importable(path: &Path, directory: &Path) -> bool {
    paths::has_extension(path, "py") && path.canonicalize().is_ok_and(|module| module.starts_with(directory))
}

/// Splits `paths` into solutions and scripts. The first path is a solution whatever its extension,
/// unless it is a script or a rules file.
fn partition_solutions_and_scripts(paths: Vec<PathBuf>) -> Result<(Vec<PathBuf>, Vec<PathBuf>), CliError> {
    let is_script = rules::is_test_file;
    let mut is_first = true;
    let (solutions, scripts): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| {
        (std::mem::take(&mut is_first) && !is_script(path)) || path.is_dir() || has_submission_extension(path)
    });
    match solutions.is_empty() {
        true => Err(CliError::new(ErrorCode::Usage, message!("cli-missing-solution"))),
        false => Ok((solutions, scripts)),
    }
}
