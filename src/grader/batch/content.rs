//! The bytes of an entry, which are read on demand from a file or from a zip archive.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use crate::grader::messages::format_unusable_reason;
use crate::grader::unusable::UnusableReason;
use crate::io::error::format_io_error;
use crate::messages::message;

pub(super) trait ArchiveReader: Read + Seek + Send {}
impl<T: Read + Seek + Send> ArchiveReader for T {}

pub(super) type SharedArchive = Arc<Mutex<ZipArchive<Box<dyn ArchiveReader>>>>;

#[derive(Clone, Default)]
pub(super) enum Content {
    #[default]
    None,
    File(PathBuf),
    Archived {
        archive: SharedArchive,
        index: usize,
    },
}

/// Why an entry cannot be checked.
#[derive(Clone, Debug)]
pub(super) enum SubmissionError {
    Unusable(UnusableReason),
    TooLarge {
        limit: usize,
    },
    /// The student handed in this file, and no Python code.
    NoCode {
        file_name: String,
    },
    InvalidArchive,
    ArchiveLimit {
        file_count: usize,
        byte_count: usize,
    },
    ArchiveTooDeep {
        depth: usize,
    },
    UnsupportedArchive,
    InvalidNotebook,
    ExternalLink,
    UnsafePath,
}

impl Content {
    /// Fails if there are more than `limit` bytes, whatever size an archive declares.
    pub(super) fn read_bytes(&self, limit: usize) -> Result<Vec<u8>, SubmissionError> {
        let mut bytes = Vec::new();
        let mut read_from = |reader: &mut dyn Read| reader.take(limit as u64 + 1).read_to_end(&mut bytes);
        let is_too_large = |declared_size: u64| declared_size > limit as u64;
        match self {
            Self::None => {}
            Self::File(path) if is_too_large(path.metadata()?.len()) => {
                return Err(SubmissionError::TooLarge { limit });
            }
            Self::File(path) => drop(read_from(&mut File::open(path)?)?),
            Self::Archived { archive, index } => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let mut file = archive.by_index(*index).or(Err(SubmissionError::InvalidArchive))?;
                if is_too_large(file.size()) {
                    return Err(SubmissionError::TooLarge { limit });
                }
                read_from(&mut file).or(Err(SubmissionError::InvalidArchive))?;
            }
        }
        if bytes.len() > limit { Err(SubmissionError::TooLarge { limit }) } else { Ok(bytes) }
    }
}

impl From<io::Error> for SubmissionError {
    fn from(error: io::Error) -> Self {
        Self::Unusable(UnusableReason::UnreadableEntry { cause: format_io_error(&error) })
    }
}

impl SubmissionError {
    /// Returns the reason together with the name of the file or directory at `path` that it is about.
    pub(super) fn format_with_name(&self, path: &Path) -> String {
        match self {
            Self::NoCode { .. } => self.format_reason(),
            _ => message!(
                "batch-cannot-check",
                file = path.file_name().unwrap_or_default().to_string_lossy(),
                reason = self.format_reason()
            ),
        }
    }

    /// The text names no directory, since feedback files show it.
    pub(super) fn format_reason(&self) -> String {
        match *self {
            Self::Unusable(ref reason) => format_unusable_reason(reason),
            Self::TooLarge { limit } => message!("batch-too-large", limit = limit >> 20),
            Self::NoCode { ref file_name } => message!("batch-no-code", file = file_name),
            Self::InvalidArchive => message!("batch-invalid-archive"),
            Self::ArchiveLimit { file_count, byte_count } => {
                message!("batch-archive-limit", count = file_count, limit = byte_count >> 20)
            }
            Self::ArchiveTooDeep { depth } => message!("batch-archive-too-deep", depth = depth),
            Self::UnsupportedArchive => message!("batch-unsupported-archive"),
            Self::InvalidNotebook => message!("batch-invalid-notebook"),
            Self::ExternalLink => message!("batch-external-link"),
            Self::UnsafePath => message!("batch-unsafe-path"),
        }
    }
}
