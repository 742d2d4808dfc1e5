//! Atomic file writes: the file has either its old or its new content.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use crate::io::error::{CliError, format_io_error};
use crate::messages::{ErrorCode, message};

/// Writes `content` to `path`. An existing file keeps its mode, and a symlink is preserved.
pub(crate) fn write_atomically(path: &Path, content: &[u8]) -> Result<(), CliError> {
    write_via_temporary_file(path, content, None).map_err(|error| create_write_error(path, &error))
}

/// Like [`write_atomically`], but fails unless the file still contains `expected_content`.
pub(crate) fn write_if_unchanged(
    path: &Path,
    expected_content: &[u8],
    content: &[u8],
) -> Result<(), CliError> {
    write_via_temporary_file(path, content, Some(expected_content))
        .map_err(|error| create_write_error(path, &error))
}

/// Returns the error of [`write_atomically`] for `path`, if it can be detected without writing.
pub(crate) fn check_replaceable(path: &Path) -> Result<(), CliError> {
    get_replaceable_metadata(path).map(drop).map_err(|error| create_write_error(path, &error))
}

fn create_write_error(path: &Path, error: &io::Error) -> CliError {
    CliError::new(
        ErrorCode::UnwritableFile,
        message!("file-cannot-write", path = path.display(), reason = format_io_error(error)),
    )
}

/// Returns the metadata of `path`, `None` if it does not exist, or an error if it cannot be replaced.
fn get_replaceable_metadata(path: &Path) -> io::Result<Option<Metadata>> {
    if path.symlink_metadata().is_err() {
        let directory = std::path::absolute(path)?.with_file_name("");
        return if directory.is_dir() {
            Ok(None)
        } else {
            Err(io::Error::other(message!("file-missing-directory")))
        };
    }
    match path.metadata()? {
        metadata if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        metadata if !metadata.is_file() => Err(io::Error::other(message!("file-not-regular"))),
        metadata if metadata.permissions().readonly() => Err(io::Error::other(message!("file-read-only"))),
        // A rename needs only write permission on the directory, so check the file's permission too.
        metadata => File::options().write(true).open(path).map(|_| Some(metadata)),
    }
}

/// Like [`write_atomically`], but returns an `io::Error` and checks `expected_content` if given.
pub(crate) fn write_via_temporary_file(
    path: &Path,
    content: &[u8],
    expected_content: Option<&[u8]>,
) -> io::Result<()> {
    let old_metadata = get_replaceable_metadata(path)?;
    let target = if old_metadata.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    // `File::create_new` gives the default mode; `tempfile` would restrict access to the owner.
    let (mut file, temporary_path) = tempfile::Builder::new()
        .prefix(".speeltuin-")
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?
        .into_parts();
    if let Some(metadata) = &old_metadata {
        file.set_permissions(metadata.permissions())?;
    }
    file.write_all(content)?;
    file.sync_all()?;
    drop(file);
    // Compare after the slow `sync_all`, to minimise the race window before the rename.
    if let Some(expected_content) = expected_content
        && fs::read(&target)? != expected_content
    {
        return Err(io::Error::other(message!("file-changed")));
    }
    let persist_result = if old_metadata.is_some() {
        temporary_path.persist(&target)
    } else {
        temporary_path.persist_noclobber(&target)
    };
    persist_result.map_err(|persist_error| persist_error.error)
}
