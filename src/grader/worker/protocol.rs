//! The requests and responses of the worker protocol. `python/protocol.py` defines the other side.
//!
//! A request is one line of JSON. A response is a record of a JSON text sequence (RFC 7464). Both have a `type` tag.

use serde::{Deserialize, Serialize};

use super::explanation::{Member, TracedRun};
use super::messages::ExceptionMessages;
use super::repair::{RepairResult, RepairedSource};
use super::results::{LoadResult, MainProgramResult, TestResult, WorkerError};
use crate::grader::codegen::statement::{ExampleMode, PythonStatement};

/// Timeouts are in seconds.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Request<'a> {
    /// Imports `modules` and activates the sandbox. The response is [`Response::Done`].
    Start {
        /// Empty if the precompiled code has them.
        modules: &'a [[&'a str; 2]],
        readable_paths: Vec<String>,
        listable_paths: Vec<String>,
        exception_messages: ExceptionMessages,
    },
    /// Runs the solution's definitions. The response is [`Response::Load`].
    Load {
        file_name: &'a str,
        required_classes: Vec<&'a str>,
        test_names: &'a [String],
        fatal_lines: &'a [FatalLine],
        step_timeout: f32,
        is_tracing_lines: bool,
        is_at_prompt: bool,
        patched_source: Option<&'a str>,
        suppressed_members: &'a [Member],
    },
    /// Runs each case in a new namespace, with one [`Response::Test`] per case that starts.
    RunCases {
        cases: Vec<Vec<TestStatement<'a>>>,
        total_timeout: f32,
        should_stop_on_failure: bool,
        /// A case that passes a trial needs no full run. Trials end at the first case that does not.
        should_use_trials: bool,
    },
    /// Runs in the current namespace, with one [`Response::Test`] per statement.
    RunStatements { statements: Vec<TestStatement<'a>> },
    /// The response is [`Response::Trace`].
    TraceCase { classes: &'a [String], statements: Vec<TestStatement<'a>> },
    /// Searches a patch with which `statements` pass, and no more of `cases` fail. The response is [`Response::Repair`].
    FindRepair {
        classes: &'a [String],
        statements: Vec<TestStatement<'a>>,
        cases: Vec<TrialCase<'a>>,
        candidate_member: Option<Member>,
        /// Otherwise only the patterns of known mistakes are tried.
        is_exhaustive: bool,
    },
    /// Repairs the encoding and the syntax. The response is [`Response::RepairedSource`].
    RepairSource,
    /// Renames `actual_name`, or repairs the definition at `error_line`. The response is [`Response::RepairedSource`].
    RepairClass { name: &'a str, actual_name: Option<&'a str>, error_line: Option<usize> },
    /// The response is [`Response::MainProgram`].
    RunMainProgram { required_variables: &'a [&'a str], step_timeout: f32 },
    /// The response is [`Response::Done`].
    ResetNamespace,
}

#[derive(Deserialize, strum::EnumTryAs)]
#[serde(tag = "type", content = "data", rename_all = "snake_case")]
pub(super) enum Response {
    Done(()),
    Load(LoadResult),
    Test(TestResult),
    Trace(Box<TracedRun>),
    Repair(Box<RepairResult>),
    RepairedSource(Option<RepairedSource>),
    MainProgram(MainProgramResult),
    /// The request is making progress. Restarts the response timeout.
    Heartbeat,
    /// The line of the solution that runs next, if `is_tracing_lines` is set.
    Line(usize),
    /// The process exits after this response.
    WorkerError(WorkerError),
}

#[derive(Serialize)]
pub(super) struct TestStatement<'a> {
    source: &'a str,
    expected_output: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<ExampleMode>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    prose_lines: &'a [String],
}

impl<'a> TestStatement<'a> {
    pub(super) fn from_statements(statements: &'a [PythonStatement]) -> Vec<Self> {
        Vec::from_iter(statements.iter().map(|statement| Self {
            source: &statement.source,
            expected_output: statement.get_expected_output(),
            mode: statement.example_mode,
            prose_lines: &statement.prose_lines,
        }))
    }
}

/// A test case that decides between patches.
#[derive(Serialize)]
pub(crate) struct TrialCase<'a> {
    statements: Vec<TestStatement<'a>>,
    /// The member under test.
    target: Option<Member>,
}

impl<'a> TrialCase<'a> {
    pub(crate) fn new(statements: &'a [PythonStatement], target: Option<Member>) -> Self {
        Self { statements: TestStatement::from_statements(statements), target }
    }
}

/// A line of the solution that terminated an earlier process. It now aborts with `kind` instead of running.
#[derive(Serialize)]
pub(super) struct FatalLine {
    pub(super) line: usize,
    pub(super) kind: ExitKind,
}

/// The error causes after which the process is replaced.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ExitKind {
    Timeout,
    Memory,
    Crash,
}
