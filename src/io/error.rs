//! Exit statuses, and the errors that end a command.

use std::fmt;
use std::io;
use std::path::PathBuf;

use crate::messages::{ErrorCode, join_alternatives, message};

/// The exit status, ordered by increasing severity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Success = 0,
    /// A line failed, a transcript differs or a solution is wrong.
    Failure = 1,
    /// A usage error, or a file that cannot be read or written.
    Unusable = 2,
}

/// An error that terminates the process with [`ExitStatus::Unusable`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum CliError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("{}", message!("file-cannot-write-output", reason = format_io_error(_0)))]
    Output(#[from] io::Error),
    #[error("{1}")]
    Other(ErrorCode, String),
}

impl CliError {
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self::Other(code, message.into())
    }

    pub(crate) fn get_code(&self) -> ErrorCode {
        match self {
            Self::Input(
                InputError::TooLarge { .. }
                | InputError::InvalidText { text_error: TextError::LineTooLong(_), .. },
            ) => ErrorCode::SizeLimit,
            Self::Input(InputError::InvalidText { .. }) => ErrorCode::Encoding,
            Self::Input(_) => ErrorCode::UnreadableFile,
            Self::Output(_) => ErrorCode::UnwritableFile,
            Self::Other(code, _) => *code,
        }
    }

    /// Returns whether the reader closed the pipe, as `head` does. The process then exits without a message.
    pub(crate) fn is_broken_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// An error in reading or decoding a text file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum InputError {
    Unreadable { name: String, error: io::Error },
    NotFound { name: String, similar_paths: Vec<PathBuf> },
    InvalidText { name: String, line: usize, column: usize, text_error: TextError },
    TooLarge { name: String, limit: usize },
    Redirected { name: String, stream: OutputStream },
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Unreadable { name, error } => {
                message!("file-cannot-read", path = name, reason = format_io_error(error))
            }
            Self::NotFound { name, similar_paths } if similar_paths.is_empty() => {
                message!("file-cannot-read", path = name, reason = message!("file-not-found"))
            }
            Self::NotFound { name, similar_paths } => {
                let paths = Vec::from_iter(similar_paths.iter().map(|path| format!("`{}`", path.display())));
                message!(
                    "file-not-found-with-suggestions",
                    path = name,
                    suggestions = join_alternatives(&paths)
                )
            }
            Self::InvalidText { name, line, column, text_error } => {
                format!("{name}:{line}:{column}: {text_error}")
            }
            Self::TooLarge { name, limit } => message!("file-too-large", path = name, limit = limit >> 20),
            Self::Redirected { name, stream: OutputStream::Stdout } => {
                message!("file-input-is-stdout", path = name)
            }
            Self::Redirected { name, stream: OutputStream::Stderr } => {
                message!("file-input-is-stderr", path = name)
            }
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OutputStream {
    Stdout,
    Stderr,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TextError {
    NotUtf8,
    DamagedUtf16,
    Binary,
    BareCarriageReturn,
    LineTooLong(usize),
}

impl fmt::Display for TextError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NotUtf8 => message!("file-not-utf8"),
            Self::DamagedUtf16 => message!("file-invalid-utf16"),
            Self::Binary => message!("file-binary"),
            Self::BareCarriageReturn => message!("file-bare-carriage-return"),
            Self::LineTooLong(limit) => message!("file-line-too-long", limit = limit >> 20),
        })
    }
}

/// Describes `error` in the current language. For an uncommon kind, returns the OS's text without its code.
pub(crate) fn format_io_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => message!("file-not-found"),
        io::ErrorKind::IsADirectory => message!("file-is-directory"),
        io::ErrorKind::NotADirectory => message!("file-not-directory"),
        io::ErrorKind::PermissionDenied => message!("file-permission-denied"),
        io::ErrorKind::AlreadyExists => message!("file-already-exists"),
        io::ErrorKind::InvalidFilename => message!("file-invalid-name"),
        io::ErrorKind::ReadOnlyFilesystem => message!("file-read-only-file-system"),
        io::ErrorKind::StorageFull => message!("file-storage-full"),
        io::ErrorKind::QuotaExceeded => message!("file-quota-exceeded"),
        io::ErrorKind::FileTooLarge => message!("file-system-size-limit"),
        io::ErrorKind::ResourceBusy | io::ErrorKind::ExecutableFileBusy => message!("file-busy"),
        io::ErrorKind::BrokenPipe => message!("file-broken-pipe"),
        io::ErrorKind::TimedOut => message!("file-timeout"),
        io::ErrorKind::OutOfMemory => message!("file-out-of-memory"),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}
