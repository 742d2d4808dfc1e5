//! The arguments of `speeltuin export`.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use super::check::create_exercise_parser;
use crate::grader::export::{self, ExportFormat, ExportSuite};
use crate::grader::rules;
use crate::grader::worker::{PythonExecutable, validate_statements};
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus};
use crate::io::output::OutputFileOptions;
use crate::io::paths;
use crate::world::Exercise;

#[derive(clap::Args)]
pub(super) struct ExportArguments {
    #[arg(long, value_enum)]
    format: Option<ExportFormat>,
    #[arg(long, value_parser = create_exercise_parser())]
    exercise: Vec<Exercise>,
    #[arg(long, default_value = "oplossing", value_parser = export::parse_module_name)]
    module: String,
    scripts: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputFileOptions,
}

impl ExportArguments {
    pub(super) fn run_export(self, console: &mut Console) -> Result<ExitStatus, CliError> {
        let mut scripts = paths::expand_paths(&self.scripts);
        if scripts.is_empty() && self.exercise.is_empty() {
            scripts.push("-".into());
        }
        let format = self.format.or_else(|| ExportFormat::from_path(&self.output.resolve_path()?));
        let solution_path = PathBuf::from(self.module.replace('.', "/") + ".py");
        // The exported tests load the solution from their own directory.
        let adjacent_solution = self.output.resolve_path().map(|path| path.with_file_name(&solution_path));
        let inputs = Vec::from_iter(scripts.iter().chain([&solution_path]).chain(&adjacent_solution));
        self.output.redirect_output(&inputs, console, |console| {
            let find_python = || PythonExecutable::find_executable(None, Path::new(".")).ok();
            let Some(rules) = rules::load_rules(&scripts, find_python, console)? else {
                return Ok(ExitStatus::Failure);
            };
            let python = LazyCell::new(find_python);
            for rule in &rules {
                let examples = rule.cases.iter().flat_map(|case| &case.python_statements);
                validate_statements(&rule.get_title(), examples, || (*python).clone())?;
            }
            format
                .unwrap_or_default()
                .write_suite(&ExportSuite::new(&self.module, &self.exercise, &rules)?, &mut console.out)?;
            Ok(ExitStatus::Success)
        })
    }
}
