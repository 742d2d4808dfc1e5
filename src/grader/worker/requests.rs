//! The operations that a [`Worker`] performs on a solution.

use super::Worker;
use super::explanation::TracedRun;
use super::process::WorkerExit;
use super::protocol::{ExitKind, Request, Response, TestStatement};
use super::results::{
    ErrorCause, ExecutionError, MainProgramResult, SubmissionLocation, TestFailure, TestResult,
};
use crate::grader::codegen::statement::PythonStatement;

#[derive(Clone, Copy, PartialEq, Eq)]
enum RunMode {
    All,
    UntilFailure,
    Scenarios,
}

impl Worker {
    /// Runs each case on freshly loaded classes in a new namespace, up to its first failure.
    pub(crate) fn run_all_cases(&mut self, cases: &[&[PythonStatement]]) -> Vec<TestResult> {
        self.run_cases(cases, RunMode::All)
    }

    /// Like [`Self::run_all_cases`], but stops after the first case that fails.
    pub(crate) fn run_until_failure(&mut self, cases: &[&[PythonStatement]]) -> Vec<TestResult> {
        self.run_cases(cases, RunMode::UntilFailure)
    }

    /// Like [`Self::run_until_failure`], but faster if most `cases` pass. They must have no examples.
    pub(crate) fn run_scenarios(&mut self, cases: &[&[PythonStatement]]) -> Vec<TestResult> {
        self.run_cases(cases, RunMode::Scenarios)
    }

    fn run_cases(&mut self, cases: &[&[PythonStatement]], mode: RunMode) -> Vec<TestResult> {
        let should_stop_on_failure = mode != RunMode::All;
        let mut test_results: Vec<TestResult> = Vec::new();
        let is_done = |test_results: &[TestResult]| {
            test_results.len() == cases.len()
                || (should_stop_on_failure && test_results.last().is_some_and(|last| last.failure.is_some()))
        };
        'request: while !is_done(&test_results) {
            let remaining_cases = &cases[test_results.len()..];
            if self.time_budget.is_exhausted() || self.worker_error.is_some() {
                test_results.resize(cases.len(), TestResult { is_skipped: true, ..TestResult::default() });
                break;
            }
            let statement_count = remaining_cases.iter().map(|case| case.len()).sum();
            self.send_request(&Request::RunCases {
                cases: remaining_cases.iter().map(|case| TestStatement::from_statements(case)).collect(),
                total_timeout: self.time_budget.get_cases_timeout(statement_count).as_secs_f32(),
                should_stop_on_failure,
                should_use_trials: mode == RunMode::Scenarios && self.can_run_trials(),
            });
            while !is_done(&test_results) {
                let response = self.receive_response(Response::try_as_test);
                match response.and_then(|test_result| self.reject_memory_error(test_result)) {
                    Ok(test_result) => {
                        self.time_budget.has_timed_out |= test_result.has_timed_out();
                        test_results.push(test_result);
                    }
                    Err(worker_exit) => {
                        if !self.record_worker_exit(&worker_exit) {
                            test_results.push(create_error_result(self.build_exit_error(&worker_exit)));
                        }
                        continue 'request;
                    }
                }
            }
        }
        test_results
    }

    /// Treats a memory error on a new line as an exit: exhausting memory in every case would be too slow.
    fn reject_memory_error(&self, test_result: TestResult) -> Result<TestResult, WorkerExit> {
        match test_result.get_error() {
            Some(&ExecutionError {
                cause: ErrorCause::Memory,
                location: Some(SubmissionLocation { module: None, line, .. }),
            }) if !self.is_fatal_line(line) => Err(WorkerExit::new(ExitKind::Memory, Some(line))),
            _ => Ok(test_result),
        }
    }

    /// Reruns `case` with call tracing. `class_descriptions` lists what the exercises require.
    pub(crate) fn trace_case(
        &mut self,
        class_descriptions: &[String],
        case: &[PythonStatement],
    ) -> Option<TracedRun> {
        if self.time_budget.is_exhausted() {
            return None;
        }
        let statements = TestStatement::from_statements(case);
        self.send_request(&Request::TraceCase { classes: class_descriptions, statements });
        self.receive_or_record_exit(Response::try_as_trace).ok().map(|traced_run| *traced_run)
    }

    /// Runs the whole file once. The result lists which of `variables` the file does not assign.
    pub(crate) fn run_main_program(&mut self, variables: &[&str]) -> MainProgramResult {
        let step_timeout = self.time_budget.get_step_timeout().as_secs_f32();
        self.send_request(&Request::RunMainProgram { required_variables: variables, step_timeout });
        self.receive_or_record_exit(Response::try_as_main_program)
            .unwrap_or_else(|error| MainProgramResult { error: Some(*error), ..MainProgramResult::default() })
    }
}

/// Execution in a persistent namespace, which [`Worker::run_all_cases`] and [`Worker::trace_case`] clear.
impl Worker {
    /// Returns one result per statement. If Python exits, that result is the last and the namespace is lost.
    pub(crate) fn run_statements(&mut self, statements: &[PythonStatement]) -> Vec<TestResult> {
        self.time_budget.reset_budget();
        self.send_request(&Request::RunStatements { statements: TestStatement::from_statements(statements) });
        let mut test_results = Vec::new();
        while test_results.len() < statements.len() && (test_results.is_empty() || self.has_namespace()) {
            let response = self.receive_or_record_exit(Response::try_as_test);
            test_results.push(response.unwrap_or_else(|error| create_error_result(*error)));
        }
        self.time_budget.reset_budget();
        test_results
    }

    /// Returns whether the namespace of earlier statements still exists.
    pub(crate) fn has_namespace(&self) -> bool {
        self.process.is_some()
    }

    /// Clears the namespace and restores the classes to their state after loading.
    pub(crate) fn reset_namespace(&mut self) {
        self.send_request(&Request::ResetNamespace);
        // If Python exits here, the namespace is cleared too.
        let _ = self.receive_or_record_exit(Response::try_as_done);
    }
}

fn create_error_result(error: ExecutionError) -> TestResult {
    TestResult {
        failure: Some(TestFailure { error: Some(error), ..TestFailure::default() }),
        ..TestResult::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grader::worker::{PythonExecutable, WorkerMode};

    const SOLUTION: &str =
        "import os\nclass Vorm:\n    n = []\n    def f(self): os.abort()\n    def g(self): print('x')\n";

    fn create_statement(source: &str, expected: Option<&str>) -> PythonStatement {
        PythonStatement::from_raw_source(source.to_owned(), expected.map(str::to_owned))
    }

    #[test]
    #[cfg_attr(not(has_python), ignore = "needs Python")]
    fn persistent_namespace_and_restart_after_crash() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a.py");
        std::fs::write(&path, SOLUTION).unwrap();
        let python = PythonExecutable::find_executable(None, directory.path()).unwrap();
        let mut worker = Worker::start_process(&python, &path, WorkerMode::Prompt).unwrap();
        let mut run_statement = |source| {
            worker
                .run_statements(&[create_statement(source, None)])
                .remove(0)
                .failure
                .map(|failure| failure.actual_output)
        };
        assert_eq!(run_statement("v = Vorm(); v.n.append(1)"), None);
        assert_eq!(run_statement("for _ in 'ab':\n    print(v.n)").as_deref(), Some("[1]\n[1]\n"));

        worker.reset_namespace();
        let statements = [
            create_statement("Vorm.n", Some("[]")),
            create_statement("Vorm().g()", None),
            create_statement("Vorm().f()", None),
        ];
        let [passed_result, printing_result, exited_result] =
            worker.run_statements(&[&statements[..], &statements[..1]].concat()).try_into().unwrap();
        assert!(passed_result.failure.is_none() && !worker.has_namespace());
        assert_eq!(printing_result.unexpected_output.unwrap().location.unwrap().line, 5);
        assert_eq!(exited_result.failure.unwrap().error.unwrap().location.unwrap().line, 4);
        assert!(worker.run_statements(&statements[..1])[0].failure.is_none());
    }
}
