//! The solution file: change detection, and its classes loaded in a worker.

use std::path::{Path, PathBuf};

use crate::grader::SolutionSource;
use crate::grader::codegen::output_limit::OutputLimit;
use crate::grader::codegen::statement::PythonStatement;
use crate::grader::codegen::translate::{TranslatedItem, Translator};
use crate::grader::worker::{PythonExecutable, Worker, WorkerMode};
use crate::io::error::CliError;

/// The contents of a file and of the sibling modules that it imports; `None` for an unreadable file.
///
/// On some file systems, a modification time would miss a second save within the same second.
#[derive(PartialEq, Eq)]
pub(super) struct SolutionVersion(Vec<(PathBuf, Option<String>)>);

impl SolutionVersion {
    pub(super) fn read_files(path: &Path) -> Self {
        let (mut files, mut pending_paths) = (Vec::new(), vec![path.to_owned()]);
        while let Some(file) = pending_paths.pop() {
            if files.iter().any(|(visited_path, _)| *visited_path == file) {
                continue;
            }
            let source = SolutionSource::read_file(&file).ok();
            let module_names = source.iter().flat_map(SolutionSource::iter_imported_names);
            let modules = module_names.map(|name| path.with_file_name(format!("{name}.py")));
            pending_paths.extend(modules.filter(|module| module.is_file()));
            files.push((file, source.map(|source| source.text)));
        }
        Self(files)
    }
}

/// One version of the solution file, loaded in a worker.
pub(super) struct LoadedSolution {
    pub(super) source: SolutionSource,
    /// Holds the Python namespace.
    pub(super) worker: Worker,
    /// How often the Python process has exited.
    pub(super) exit_count: usize,
    /// Whether Ctrl-C terminated the worker, which must not count against the solution.
    pub(super) was_interrupted: bool,
    /// Runs the preconditions of state queries, apart from the user's objects. Started on first use.
    precondition_worker: Option<Worker>,
    path: PathBuf,
    python: PythonExecutable,
}

impl LoadedSolution {
    pub(super) fn load_file(path: &Path, python: &PythonExecutable) -> Result<Self, CliError> {
        let (source, worker) =
            (SolutionSource::read_file(path)?, Worker::start_process(python, path, WorkerMode::Prompt)?);
        Ok(Self {
            source,
            worker,
            exit_count: 0,
            was_interrupted: false,
            precondition_worker: None,
            path: path.to_owned(),
            python: python.clone(),
        })
    }

    /// Starts another worker with the same classes, for test cases that need their own namespace.
    pub(super) fn start_extra_worker(&self) -> Option<Worker> {
        Worker::start_process(&self.python, &self.path, WorkerMode::Prompt).ok()
    }

    /// Returns whether the solution gives the reference's result for all `queries`, which use no variables.
    pub(super) fn is_correct_on_new_objects(&mut self, queries: &[String]) -> bool {
        let (mut translator, limit) = (Translator::new(), OutputLimit::default());
        if queries.iter().any(|query| translator.translate_statement(query, &limit).is_err()) {
            return false;
        }
        self.precondition_worker = self.precondition_worker.take().or_else(|| self.start_extra_worker());
        let Some(worker) = &mut self.precondition_worker else { return false };
        worker.reset_namespace();
        let test_results = worker.run_statements(&filter_python_statements(translator.translation.items));
        test_results.iter().all(|test_result| test_result.failure.is_none())
    }

    /// Clears the Python namespace, replacing the worker if it was interrupted.
    pub(super) fn reset_namespace(&mut self) {
        self.precondition_worker.take_if(|_| self.was_interrupted);
        match std::mem::take(&mut self.was_interrupted).then(|| self.start_extra_worker()).flatten() {
            Some(worker) => self.worker = worker,
            None => self.worker.reset_namespace(),
        }
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.python.is_interrupted()
    }
}

pub(super) fn filter_python_statements(items: Vec<TranslatedItem>) -> Vec<PythonStatement> {
    let python_statements = items.into_iter().filter_map(|item| match item {
        TranslatedItem::Statement(python_statement) => Some(python_statement),
        TranslatedItem::Comment(_) => None,
    });
    python_statements.collect()
}
