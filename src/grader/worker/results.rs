//! What a worker reports about a solution, as plain data.

use serde::{Deserialize, Serialize};

/// A failure of the grader's own Python code.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum WorkerError {
    /// CPython rejects a test statement. `reason` is its message.
    Compile { source: String, reason: String },
    /// `exception` is the `repr` of an unexpected exception.
    Internal { exception: String },
}

/// A source line of the submission.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct SubmissionLocation {
    /// The file name, if the line is in a helper module instead of the solution file.
    pub(crate) module: Option<String>,
    /// In a notebook, the number of the cell in which `line` counts. The first cell is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cell: Option<usize>,
    pub(crate) line: usize,
    pub(crate) source: String,
}

/// Why execution did not complete, and where.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct ExecutionError {
    #[serde(flatten)]
    pub(crate) cause: ErrorCause,
    pub(crate) location: Option<SubmissionLocation>,
}

impl ExecutionError {
    pub(crate) fn get_kind(&self) -> ExecutionErrorKind {
        (&self.cause).into()
    }

    pub(crate) fn get_exception(&self) -> Option<&PythonException> {
        match &self.cause {
            ErrorCause::Syntax(exception) | ErrorCause::Exception(exception) => Some(exception),
            _ => None,
        }
    }

    /// Returns whether both errors have the same exception message or block the same operation, at any location.
    pub(crate) fn has_same_message(&self, other: &Self) -> bool {
        match (self.get_exception(), other.get_exception()) {
            (Some(a), Some(b)) => a.type_name == b.type_name && a.message == b.message,
            _ => matches!(self.cause, ErrorCause::Blocked { .. }) && self.cause == other.cause,
        }
    }

    /// Returns the undefined name, if this is a `NameError`.
    pub(crate) fn get_missing_name(&self) -> Option<&str> {
        self.get_exception()?.missing_name.as_deref()
    }
}

/// An [`ExecutionErrorKind`] converts to the `kind` of the JSON report.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, strum::EnumDiscriminants)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum_discriminants(name(ExecutionErrorKind), vis(pub(crate)), derive(strum::IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub(crate) enum ErrorCause {
    Encoding,
    Syntax(PythonException),
    Exception(PythonException),
    Input,
    Exit,
    #[strum_discriminants(strum(serialize = "refused"))]
    Blocked {
        operation: BlockedOperation,
    },
    #[strum_discriminants(strum(serialize = "endless"))]
    EndlessLoop,
    /// A timeout outside any loop of the solution.
    #[strum_discriminants(strum(serialize = "hang"))]
    Timeout,
    Memory,
    Crash,
    /// The main program assigns to the class or built-in `name`, which a method uses.
    #[strum_discriminants(strum(serialize = "hiding"))]
    Shadowing {
        name: String,
    },
    /// The main program assigns to the required class `name`.
    Rebinding {
        name: String,
    },
    /// The main program deletes `name`, a required class or its `Class.member`.
    Deletion {
        name: String,
    },
    /// The main program replaces the `Class.method` in `name`.
    Patching {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct PythonException {
    pub(crate) type_name: String,
    /// The `str` of the exception. `None` if that raises, and for a `RecursionError`, whose text varies.
    pub(crate) message: Option<String>,
    /// The undefined name of a `NameError`.
    pub(crate) missing_name: Option<String>,
    /// The attribute that an `AttributeError` did not find.
    pub(crate) missing_attribute: Option<String>,
    /// CPython's own `. Did you mean ...` suffix, or empty. Only a traced run and the main program have one.
    #[serde(default)]
    pub(crate) hint: String,
    pub(crate) category: Option<ExceptionCategory>,
}

/// The common exceptions, for which there is specific advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ExceptionCategory {
    StringConcatenation,
    MissingArgument,
    ExcessArgument,
    SelfPassedToSuper,
    SuperWithoutParentheses,
    PrivateAttribute,
    UnorderedOperands,
    NotIndexable,
    EndlessRecursion,
}

impl ExceptionCategory {
    /// Returns `false` if an earlier line may have let a wrong value reach the line that raises.
    pub(crate) fn is_caused_by_own_line(self) -> bool {
        !matches!(self, Self::UnorderedOperands | Self::NotIndexable | Self::EndlessRecursion)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BlockedOperation {
    WriteFile,
    ReadFile,
    StartProcess,
    KillProcess,
    UseNetwork,
    SetResourceLimit,
    OpenWindow,
}

/// The result of running a solution's definitions.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct LoadResult {
    /// Set if Python cannot decode or parse the file, or exits while it loads. No class is available then.
    pub(crate) fatal_error: Option<ExecutionError>,
    pub(crate) classes: Vec<DefinedClass>,
    /// The error of the first definition that failed. The other definitions still ran.
    pub(crate) error: Option<ExecutionError>,
    /// The location of `if __name__ == "__main__"`.
    pub(crate) main_guard: Option<SubmissionLocation>,
    /// The first annotation that only Python 3.14 and later accept.
    pub(crate) forward_annotation: Option<SubmissionLocation>,
}

impl LoadResult {
    pub(crate) fn has_class(&self, class: &str) -> bool {
        self.classes.iter().any(|defined_class| defined_class.name == class)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct DefinedClass {
    pub(crate) name: String,
    pub(crate) members: Vec<String>,
    /// The methods whose body is `pass` or returns a constant or a parameter.
    pub(crate) stubs: Vec<String>,
    pub(crate) is_base: bool,
    pub(crate) location: Option<SubmissionLocation>,
}

/// The result of running a sequence of Python statements.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct TestResult {
    pub(crate) failure: Option<TestFailure>,
    pub(crate) unexpected_output: Option<UnexpectedOutput>,
    /// The statements did not run, because the time budget of the check was exhausted.
    pub(crate) is_skipped: bool,
    /// A check failed in a suppressed member, and was ignored.
    pub(crate) has_suppressed_failure: bool,
}

impl TestResult {
    pub(super) fn get_error(&self) -> Option<&ExecutionError> {
        self.failure.as_ref()?.error.as_ref()
    }

    pub(super) fn has_timed_out(&self) -> bool {
        let cause = self.get_error().map(|error| &error.cause);
        self.is_skipped || matches!(cause, Some(ErrorCause::EndlessLoop | ErrorCause::Timeout))
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct TestFailure {
    pub(crate) statement_index: usize,
    /// Includes newlines.
    pub(crate) actual_output: String,
    pub(crate) first_difference: LineDifference,
    pub(crate) error: Option<ExecutionError>,
}

impl TestFailure {
    /// Returns whether this is a wrong output or an exception, which is cheap to reproduce.
    pub(crate) fn is_ordinary(&self) -> bool {
        self.error.as_ref().is_none_or(|error| error.get_kind() == ExecutionErrorKind::Exception)
    }
}

/// The first line in which two outputs differ. `None` means that the output has no such line.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct LineDifference {
    pub(crate) expected: Option<String>,
    pub(crate) actual: Option<String>,
}

/// The first output that the solution's own code printed.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct UnexpectedOutput {
    pub(crate) statement_index: usize,
    pub(crate) text: String,
    pub(crate) location: Option<SubmissionLocation>,
}

/// The result of running the whole file.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct MainProgramResult {
    pub(crate) error: Option<ExecutionError>,
    /// The first operation that the sandbox blocked. The program continued after it.
    pub(crate) blocked_attempt: Option<BlockedAttempt>,
    pub(crate) has_output: bool,
    pub(crate) output_location: Option<SubmissionLocation>,
    /// The required variables that the main program never assigns.
    pub(crate) unassigned_variables: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct BlockedAttempt {
    pub(crate) operation: BlockedOperation,
    pub(crate) location: Option<SubmissionLocation>,
}
