//! The text of the worker's kinds and values.

use std::collections::HashMap;

use serde::Serialize;
use strum::IntoEnumIterator;

use super::results::{BlockedOperation, PythonException, WorkerError};
use crate::messages::message;

const MAX_SOURCE_LENGTH: usize = 60;

/// The messages of the exceptions that the worker raises inside the solution, as `str.format` templates.
#[derive(Serialize)]
pub(super) struct ExceptionMessages {
    blocked: HashMap<BlockedOperation, String>,
    other_submission: String,
    add_returns_none: String,
    add_returns_other_type: String,
}

impl ExceptionMessages {
    pub(super) fn new() -> Self {
        Self {
            blocked: HashMap::from_iter(
                BlockedOperation::iter().map(|operation| (operation, operation.format_restriction())),
            ),
            other_submission: message!("finding-other-submission", module = "{module}"),
            add_returns_none: message!("finding-add-returns-none", container = "{container_type}"),
            add_returns_other_type: message!(
                "finding-add-returns-other-type",
                container = "{container_type}",
                result = "{result_type}"
            ),
        }
    }
}

impl BlockedOperation {
    /// Returns the sentence that forbids this operation.
    pub(crate) fn format_restriction(self) -> String {
        match self {
            Self::WriteFile => message!("finding-blocked-write-file"),
            Self::ReadFile => message!("finding-blocked-read-file"),
            Self::StartProcess => message!("finding-blocked-start-process"),
            Self::KillProcess => message!("finding-blocked-kill-process"),
            Self::UseNetwork => message!("finding-blocked-network"),
            Self::SetResourceLimit => message!("finding-blocked-resource-limit"),
            Self::OpenWindow => message!("finding-blocked-window"),
        }
    }
}

impl PythonException {
    /// Formats the exception like the last line of a traceback.
    pub(crate) fn format_message(&self) -> String {
        let Self { type_name, hint, .. } = self;
        match &self.message {
            Some(message) => format!("{type_name}: {message}{hint}"),
            None if type_name == "RecursionError" => message!("finding-recursion"),
            None => format!("{type_name}{hint}"),
        }
    }
}

impl WorkerError {
    /// Returns a single line.
    pub(super) fn format_message(&self) -> String {
        let message = match self {
            Self::Compile { source, reason } => {
                let first_line = source.lines().next().unwrap_or_default();
                message!(
                    "report-worker-compile",
                    source = format!("{first_line:.MAX_SOURCE_LENGTH$}"),
                    reason = reason
                )
            }
            Self::Internal { exception } => message!("report-worker-exception", exception = exception),
        };
        Vec::from_iter(message.split_whitespace()).join(" ")
    }
}
