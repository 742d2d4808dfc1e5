//! The history file. After an I/O error, the REPL warns once and continues without the file.
//!
//! rustyline only reads the file, because it would truncate a full file before rewriting it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::History as _;

use super::editor::{LineEditor, MAX_HISTORY_ENTRIES};
use crate::io::atomic_write::write_via_temporary_file;
use crate::io::console::Console;
use crate::io::error::format_io_error;
use crate::messages::message;

const HISTORY_ENV_VAR: &str = "SPEELTUIN_HISTORY";

/// After this header, rustyline reads `\n` and `\\` as escapes.
const FILE_HEADER: &str = "#V2\n";

pub(super) struct HistoryFile {
    /// `None` if history is disabled or a file operation has failed.
    path: Option<PathBuf>,
}

impl HistoryFile {
    pub(super) fn open(editor: &mut LineEditor, console: &mut Console) -> io::Result<Self> {
        let mut history = Self { path: get_history_path() };
        history.run_or_disable(console, |path| {
            if path.is_file() {
                editor.get_history_mut().load(path)?;
            }
            Ok(compact_history(path)?)
        })?;
        Ok(history)
    }

    pub(super) fn add_entries<'a>(
        &mut self,
        entries: impl Iterator<Item = &'a str>,
        editor: &mut LineEditor,
        console: &mut Console,
    ) -> io::Result<()> {
        // rustyline ignores an empty entry and a duplicate of the previous entry.
        let encoded_entries: String = entries
            .filter(|entry| matches!(editor.get_history_mut().add(entry), Ok(true)))
            .map(encode_entry)
            .collect();
        if encoded_entries.is_empty() {
            return Ok(());
        }
        self.run_or_disable(console, |path| Ok(append_entries(path, &encoded_entries)?))
    }

    fn run_or_disable(
        &mut self,
        console: &mut Console,
        operation: impl FnOnce(&Path) -> rustyline::Result<()>,
    ) -> io::Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let cause = match operation(path) {
            Ok(()) => return Ok(()),
            Err(ReadlineError::Io(error)) => format_io_error(&error),
            Err(error) => error.to_string(),
        };
        let warning = message!(
            "prompt-history-disabled",
            path = path.display(),
            cause = cause,
            variable = HISTORY_ENV_VAR
        );
        self.path = None;
        console.print_warning(&warning)
    }
}

fn get_history_path() -> Option<PathBuf> {
    match std::env::var_os(HISTORY_ENV_VAR) {
        Some(path) if path.is_empty() || path == "off" || path == "/dev/null" => None,
        Some(path) => Some(path.into()),
        None => {
            let directories = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(
                directories
                    .state_dir()
                    .unwrap_or_else(|| directories.data_dir())
                    .join("speeltuin")
                    .join("history"),
            )
        }
    }
}

/// Opens `path` and blocks until the exclusive lock is acquired.
fn open_locked(path: &Path) -> io::Result<File> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other(message!("prompt-history-not-a-file")));
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    Ok(file)
}

/// Encodes `entry` as one line of the file.
fn encode_entry(entry: &str) -> String {
    entry.replace('\\', r"\\").replace('\n', r"\n") + "\n"
}

/// Appends `entries`. If the write fails, the file is truncated to its original length.
fn append_entries(path: &Path, entries: &str) -> io::Result<()> {
    let mut file = open_locked(path)?;
    let length = file.metadata()?.len();
    let mut prefix = FILE_HEADER;
    if length > 0 {
        let mut last_byte = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last_byte)?;
        prefix = if last_byte == *b"\n" { "" } else { "\n" };
    }
    file.write_all([prefix, entries].concat().as_bytes())
        .or_else(|error| file.set_len(length).and(Err(error)))
}

/// Converts a file without `FILE_HEADER`, and drops old entries once they make up half of the file.
fn compact_history(path: &Path) -> io::Result<()> {
    let mut file = open_locked(path)?;
    let text = io::read_to_string(&file)?;
    if text.lines().next().is_some_and(|first_line| first_line != FILE_HEADER.trim_end()) {
        drop(file);
        let encoded = String::from_iter(text.lines().map(encode_entry));
        return write_via_temporary_file(
            path,
            [FILE_HEADER, &encoded].concat().as_bytes(),
            Some(text.as_bytes()),
        );
    }
    let Some((end, _)) = text.rmatch_indices('\n').nth(MAX_HISTORY_ENTRIES) else { return Ok(()) };
    let retained = [FILE_HEADER, &text[end + 1..]].concat();
    // Rewrite in place, so that other processes wait for the same lock. Only dropped entries are
    // overwritten, so a partial write loses no retained entry.
    if retained.len() <= end {
        file.rewind()?;
        file.write_all(retained.as_bytes())?;
        file.sync_all()?;
        file.set_len(retained.len() as u64)?;
    }
    Ok(())
}
