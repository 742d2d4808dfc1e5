//! The requests that repair a copy of the solution in memory, and switch between that copy and the file.

use super::Worker;
use super::explanation::Member;
use super::protocol::{Request, Response, TestStatement, TrialCase};
use super::repair::{RepairResult, RepairedSource};
use super::time_budget::TimeBudget;
use crate::grader::codegen::statement::PythonStatement;

/// The version of the solution that a worker runs. The default is the file as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SolutionCopy {
    /// Has the line numbers of the file.
    pub(crate) patched_source: Option<String>,
    /// A check that fails after calling one of these is ignored, so that the rest of its test case runs.
    pub(crate) suppressed_members: Vec<Member>,
}

/// The limits of a worker after test cases on the file itself. Diagnosis changes them, but must not affect the verdict.
#[derive(PartialEq, Eq)]
pub(crate) struct WorkerCheckpoint {
    fatal_line_count: usize,
    is_tracing_lines: bool,
    time_budget: TimeBudget,
}

impl Worker {
    pub(crate) fn get_copy(&self) -> &SolutionCopy {
        &self.copy
    }

    /// Makes all later requests run on `copy`.
    pub(crate) fn load_copy(&mut self, copy: SolutionCopy) {
        if copy != self.copy {
            self.copy = copy;
            let process = self.process.take();
            self.load_solution(process);
        }
    }

    pub(crate) fn create_checkpoint(&self) -> WorkerCheckpoint {
        WorkerCheckpoint {
            fatal_line_count: self.fatal_lines.len(),
            is_tracing_lines: self.is_tracing_lines,
            time_budget: self.time_budget.clone(),
        }
    }

    /// Returns whether the worker runs the file itself, with the limits of `checkpoint`.
    pub(crate) fn is_at_checkpoint(&self, checkpoint: &WorkerCheckpoint) -> bool {
        self.copy == SolutionCopy::default() && self.create_checkpoint() == *checkpoint
    }

    /// Loads the file itself with the limits of `checkpoint`. `was_exhausted` means that it had skipped a test case.
    pub(crate) fn restore_checkpoint(&mut self, checkpoint: WorkerCheckpoint, was_exhausted: bool) {
        if self.is_at_checkpoint(&checkpoint) {
            return;
        }
        if self.create_checkpoint() == checkpoint && !self.time_budget.has_timed_out {
            return self.load_copy(SolutionCopy::default());
        }
        // The process has its own clock and known infinite loops, so it is replaced.
        (self.process, self.copy) = (None, SolutionCopy::default());
        self.fatal_lines.truncate(checkpoint.fatal_line_count);
        (self.is_tracing_lines, self.time_budget) = (checkpoint.is_tracing_lines, checkpoint.time_budget);
        self.time_budget.record_restart(was_exhausted);
        self.load_solution(None);
    }

    /// Searches a patch with which `failing_case` passes. `cases` decide between patches.
    pub(crate) fn find_repair(
        &mut self,
        class_descriptions: &[String],
        failing_case: &[PythonStatement],
        cases: Vec<TrialCase>,
        candidate_member: Option<Member>,
        is_exhaustive: bool,
    ) -> RepairResult {
        if !self.can_run_trials() {
            return RepairResult::default();
        }
        let request = Request::FindRepair {
            classes: class_descriptions,
            statements: TestStatement::from_statements(failing_case),
            cases,
            candidate_member,
            is_exhaustive,
        };
        self.request_repair(&request, Response::try_as_repair).map_or_default(|result| *result)
    }

    /// Returns `None` if the file does not compile after local repairs either.
    pub(crate) fn repair_source(&mut self) -> Option<RepairedSource> {
        self.request_repair(&Request::RepairSource, Response::try_as_repaired_source)?
    }

    /// Returns a source in which the class `name` may be defined.
    pub(crate) fn repair_class(
        &mut self,
        name: &str,
        actual_name: Option<&str>,
        error_line: Option<usize>,
    ) -> Option<String> {
        let request = Request::RepairClass { name, actual_name, error_line };
        Some(self.request_repair(&request, Response::try_as_repaired_source)??.source)
    }

    fn request_repair<T>(&mut self, request: &Request, extract: fn(Response) -> Option<T>) -> Option<T> {
        self.send_request(request);
        match self.receive_response(extract) {
            Ok(response) => Some(response),
            // A patch may have caused the exit, so it says nothing about a line of the solution.
            Err(worker_exit) => {
                self.process = None;
                self.time_budget.record_worker_exit();
                self.time_budget.has_timed_out = true;
                worker_exit.worker_error.into_iter().for_each(|cause| self.fail_worker(cause));
                None
            }
        }
    }
}
