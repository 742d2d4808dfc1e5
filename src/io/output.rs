//! `-o FILE`: writes the output to a file as UTF-8, regardless of the shell's encoding.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::io::atomic_write::{check_replaceable, write_atomically};
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus};
use crate::io::identity::{identify_file, reject_redirected_input};
use crate::io::paths::expand_tilde;
use crate::io::signals::defer_signals;
use crate::messages::{ErrorCode, message};
use crate::text::escape_control_characters;

/// The prefix of every Python file that `export` writes.
pub(crate) const EXPORT_HEADER: &str = "# Tests from speeltuin";

#[derive(clap::Args)]
pub(crate) struct OutputFileOptions {
    #[arg(short, long)]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
}

impl OutputFileOptions {
    /// The output file, or `None` for standard output.
    pub(crate) fn resolve_path(&self) -> Option<PathBuf> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-").map(expand_tilde)
    }

    /// Runs `command` with its stdout redirected to the output file. `-` in `inputs` is standard input.
    ///
    /// The file is unchanged if `command` returns an error or prints nothing.
    pub(crate) fn redirect_output(
        &self,
        inputs: &[impl AsRef<Path>],
        console: &mut Console,
        command: impl FnOnce(&mut Console) -> Result<ExitStatus, CliError>,
    ) -> Result<ExitStatus, CliError> {
        inputs.iter().try_for_each(|input| reject_redirected_input(input.as_ref()))?;
        let Some(path) = self.resolve_path() else { return command(console) };
        check_replaceable(&path)?;
        reject_input_as_output(&path, inputs)?;
        let (status, captured_output) = console.capture_output(command)?;
        if !captured_output.is_empty() {
            if !self.force && has_other_content(&path, &captured_output) {
                confirm_overwrite(&path, console)?;
            }
            defer_signals(|| write_atomically(&path, &captured_output))?;
        }
        Ok(status)
    }
}

fn reject_input_as_output(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<(), CliError> {
    let Some(output) = identify_file(path) else { return Ok(()) };
    if inputs.iter().filter_map(|input| identify_file(input.as_ref())).any(|input| input == output) {
        return Err(CliError::new(
            ErrorCode::UnwritableFile,
            message!("file-output-is-input", path = path.display()),
        ));
    }
    Ok(())
}

/// Whether the file at `path` is non-empty and either differs from `content` or is unreadable.
fn has_other_content(path: &Path, content: &[u8]) -> bool {
    path.metadata().is_ok_and(|metadata| {
        let is_equal = || {
            metadata.len() == content.len() as u64
                && fs::read(path).is_ok_and(|old_content| old_content == content)
        };
        metadata.len() > 0 && !is_equal()
    })
}

/// Prompts for confirmation if stdin and stderr are terminals. Returns an error unless the answer is yes.
fn confirm_overwrite(path: &Path, console: &mut Console) -> Result<(), CliError> {
    let name = path.display().to_string();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        console.write_stderr(
            &(escape_control_characters(&message!("file-confirm-overwrite", path = name)) + " "),
        )?;
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer).is_ok() && is_affirmative(&answer) {
            return Ok(());
        }
        if !answer.ends_with('\n') {
            console.write_stderr("\n")?;
        }
    }
    Err(CliError::new(ErrorCode::UnwritableFile, message!("file-output-exists", path = name)))
}

/// Whether `answer` is yes, in English or Dutch.
pub(crate) fn is_affirmative(answer: &str) -> bool {
    ["y", "yes", "j", "ja"].contains(&answer.trim().to_lowercase().as_str())
}
