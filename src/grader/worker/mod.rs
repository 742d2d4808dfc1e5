//! The worker: keeps a sandboxed Python process with a loaded solution available for `requests.rs`.
//!
//! If a line of the solution terminates Python or exhausts its memory, a new process starts in which that
//! line aborts immediately. So each such line costs its time only once, however many statements reach it.

mod access;
pub(crate) mod explanation;
mod fault_report;
mod messages;
mod precompile;
mod process;
mod protocol;
mod python_executable;
pub(crate) mod repair;
mod requests;
pub(crate) mod results;
mod sandbox;
mod solution_copy;
mod sources;
mod time_budget;

use std::path::{Path, PathBuf};
use std::time::Instant;

pub(crate) use access::SubmissionScope;
pub(crate) use precompile::validate_statements;
pub(crate) use protocol::TrialCase;
pub(crate) use python_executable::PythonExecutable;
pub(crate) use solution_copy::{SolutionCopy, WorkerCheckpoint};
pub(crate) use time_budget::STEP_TIMEOUT;

use crate::grader::unusable::{CheckError, UnusableReason};
use crate::io::error::format_io_error;
use crate::io::paths::get_parent_directory;
use crate::messages::message;
use crate::text::escape_control_characters;
use crate::world::builtins;
use process::{WorkerExit, WorkerProcess};
use protocol::{ExitKind, FatalLine, Request, Response};
use results::{ErrorCause, ExecutionError, LoadResult, SubmissionLocation};
use time_budget::TimeBudget;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WorkerMode {
    Check,
    /// Each loop iteration gets the timeout of a statement, and a `+=` that loses its container fails
    /// immediately.
    Prompt,
}

pub(crate) struct Worker {
    python: PythonExecutable,
    mode: WorkerMode,
    path: PathBuf,
    file_name: String,
    /// Our own code has failed. No request runs until this is taken, and the responses are invalid.
    worker_error: Option<String>,
    process: Option<WorkerProcess>,
    copy: SolutionCopy,
    load_result: LoadResult,
    fatal_lines: Vec<FatalLine>,
    /// Python exited without reporting a line, so the next process reports each line that it executes.
    is_tracing_lines: bool,
    time_budget: TimeBudget,
}

impl Worker {
    /// Starts Python and loads the solution's classes. Its main program does not run.
    pub(crate) fn start_process(
        python: &PythonExecutable,
        solution_path: &Path,
        mode: WorkerMode,
    ) -> Result<Self, CheckError> {
        let file_name = solution_path.file_name().and_then(|name| name.to_str());
        let mut worker = Self {
            python: python.clone(),
            mode,
            path: solution_path.to_owned(),
            worker_error: None,
            file_name: file_name
                .ok_or_else(|| CheckError::new(solution_path, UnusableReason::NonUnicodeName))?
                .to_owned(),
            process: None,
            copy: SolutionCopy::default(),
            load_result: LoadResult::default(),
            fatal_lines: Vec::new(),
            is_tracing_lines: false,
            time_budget: TimeBudget::new(),
        };
        worker.load_solution(None);
        worker.take_worker_error().map_or(Ok(worker), Err)
    }

    /// Call this before reporting any result: after a failure of the worker, they say nothing about the solution.
    pub(crate) fn take_worker_error(&mut self) -> Option<CheckError> {
        let cause = escape_control_characters(&self.worker_error.take()?);
        Some(CheckError::new(&self.path, UnusableReason::WorkerFailure { cause }))
    }

    pub(crate) fn get_load_result(&self) -> &LoadResult {
        &self.load_result
    }

    /// Loads the solution, unless it is loaded. A new process starts if there is no `idle_process`.
    fn load_solution(&mut self, mut idle_process: Option<WorkerProcess>) {
        while self.process.is_none() && self.worker_error.is_none() {
            let spawn_process = || {
                WorkerProcess::spawn_process(&self.python, get_parent_directory(&self.path), &self.file_name)
            };
            let mut process = match idle_process.take().map_or_else(spawn_process, Ok) {
                Ok(process) => process,
                Err(error) => return self.fail_worker(format_io_error(&error)),
            };
            process.send_request(&Request::Load {
                file_name: &self.file_name,
                required_classes: builtins::iter_all_classes().collect(),
                test_names: &self.python.test_names,
                fatal_lines: &self.fatal_lines,
                step_timeout: self.time_budget.get_step_timeout().as_secs_f32(),
                is_tracing_lines: self.is_tracing_lines,
                is_at_prompt: self.mode == WorkerMode::Prompt,
                patched_source: self.copy.patched_source.as_deref(),
                suppressed_members: &self.copy.suppressed_members,
            });
            let (start_time, response) = (Instant::now(), process.receive_response(Response::try_as_load));
            self.time_budget.record_wait(start_time.elapsed());
            match response {
                Ok(load_result) => (self.process, self.load_result) = (Some(process), load_result),
                // The first line of the solution would have been traced.
                Err(WorkerExit { line: None, worker_error: None, .. }) if self.is_tracing_lines => {
                    self.fail_worker(message!("python-early-exit"));
                }
                Err(worker_exit) if self.record_worker_exit(&worker_exit) => {}
                Err(worker_exit) => {
                    self.load_result = LoadResult {
                        fatal_error: Some(self.build_exit_error(&worker_exit)),
                        ..LoadResult::default()
                    };
                    break;
                }
            }
        }
    }

    fn fail_worker(&mut self, cause: String) {
        self.is_tracing_lines = false;
        self.worker_error.get_or_insert(cause);
    }

    /// Records `worker_exit`. Returns whether a new process would get further.
    fn record_worker_exit(&mut self, worker_exit: &WorkerExit) -> bool {
        self.process = None;
        worker_exit.worker_error.iter().for_each(|cause| self.fail_worker(cause.clone()));
        if self.worker_error.is_some() {
            return false;
        }
        self.time_budget.record_worker_exit();
        self.time_budget.has_timed_out |= worker_exit.kind == ExitKind::Timeout;
        let new_fatal_line = worker_exit.line.filter(|&line| !self.is_fatal_line(line));
        self.fatal_lines.extend(new_fatal_line.map(|line| FatalLine { line, kind: worker_exit.kind }));
        self.is_tracing_lines = worker_exit.line.is_none() && !self.is_tracing_lines;
        (new_fatal_line.is_some() || self.is_tracing_lines) && !self.time_budget.is_exhausted()
    }

    /// Returns `false` if each trial would run into a line that hangs or terminates Python.
    fn can_run_trials(&self) -> bool {
        !self.time_budget.has_timed_out && self.fatal_lines.is_empty()
    }

    fn is_fatal_line(&self, line: usize) -> bool {
        self.fatal_lines.iter().any(|fatal_line| fatal_line.line == line)
    }

    fn build_exit_error(&self, worker_exit: &WorkerExit) -> ExecutionError {
        let location = worker_exit.line.map(|line| {
            let file_bytes = std::fs::read(&self.path).unwrap_or_default();
            let source = String::from_utf8_lossy(&file_bytes)
                .lines()
                .nth(line.saturating_sub(1))
                .map(|text| text.trim().to_owned());
            SubmissionLocation { module: None, cell: None, line, source: source.unwrap_or_default() }
        });
        let cause = match worker_exit.kind {
            ExitKind::Timeout => ErrorCause::Timeout,
            ExitKind::Memory => ErrorCause::Memory,
            ExitKind::Crash => ErrorCause::Crash,
        };
        ExecutionError { cause, location }
    }

    fn send_request(&mut self, request: &Request) {
        self.load_solution(None);
        self.process.iter_mut().for_each(|process| process.send_request(request));
    }

    fn receive_response<T>(&mut self, extract: fn(Response) -> Option<T>) -> Result<T, WorkerExit> {
        let process = self.process.as_mut().ok_or(WorkerExit::new(ExitKind::Crash, None))?;
        let (start_time, response) = (Instant::now(), process.receive_response(extract));
        self.time_budget.record_wait(start_time.elapsed());
        response
    }

    fn receive_or_record_exit<T>(
        &mut self,
        extract: fn(Response) -> Option<T>,
    ) -> Result<T, Box<ExecutionError>> {
        self.receive_response(extract).map_err(|worker_exit| {
            self.record_worker_exit(&worker_exit);
            Box::new(self.build_exit_error(&worker_exit))
        })
    }
}
