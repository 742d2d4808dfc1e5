//! Why a submission cannot be checked.

use std::path::Path;
use std::sync::Arc;

use crate::io::error::CliError;

#[derive(Clone, Debug)]
pub(crate) enum UnusableReason {
    NotRegularFile,
    ZipArchive,
    Notebook,
    NonUnicodeName,
    /// Listing the submissions failed at this path. `cause` is the message of the operating system.
    UnreadableEntry {
        cause: String,
    },
    /// The grader's own Python code failed.
    WorkerFailure {
        cause: String,
    },
    /// An error that is not specific to the grader, such as a file that cannot be read.
    Other(Arc<CliError>),
}

impl UnusableReason {
    /// Returns whether the submission itself is not the cause.
    pub(super) fn is_grader_fault(&self) -> bool {
        match self {
            Self::WorkerFailure { .. } => true,
            Self::Other(error) => !matches!(**error, CliError::Input(_)),
            _ => false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CheckError {
    pub(super) file: String,
    pub(super) reason: UnusableReason,
}

impl CheckError {
    pub(super) fn new(path: &Path, reason: UnusableReason) -> Self {
        Self { file: path.display().to_string(), reason }
    }

    pub(super) fn from_error(path: &Path, error: impl Into<CliError>) -> Self {
        Self::new(path, UnusableReason::Other(Arc::new(error.into())))
    }
}
