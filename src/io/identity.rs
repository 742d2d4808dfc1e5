//! Detecting that an input and an output are the same file, under any name.

use std::path::Path;

use same_file::Handle;

use crate::io::error::{InputError, OutputStream};

/// The identity of a regular file; `-` is standard input. Other files are not opened, since a pipe would block.
pub(crate) fn identify_file(path: &Path) -> Option<Handle> {
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
    match path.as_os_str() == "-" {
        true => Handle::stdin().ok().filter(is_regular),
        false => path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
    }
}

/// Rejects an input that standard output or error is redirected to: the run would read its own output.
pub(crate) fn reject_redirected_input(path: &Path) -> Result<(), InputError> {
    let Some(input) = identify_file(path) else { return Ok(()) };
    for (stream, handle) in
        [(OutputStream::Stdout, Handle::stdout()), (OutputStream::Stderr, Handle::stderr())]
    {
        if handle.is_ok_and(|handle| handle == input) {
            let name =
                if path.as_os_str() == "-" { "<stdin>".to_owned() } else { path.display().to_string() };
            return Err(InputError::Redirected { name, stream });
        }
    }
    Ok(())
}
