//! Reads statements from files and pipes, and runs them.

mod batch_reader;
pub(crate) mod statements;

use std::io;
use std::path::PathBuf;

use crate::io::console::Console;
use crate::messages::message;

/// Options for running statements, in a script or in the REPL.
pub(crate) struct RunOptions {
    pub(crate) keep_going: bool,
    /// The path given to `--with`.
    pub(crate) solution: Option<PathBuf>,
    pub(crate) python: Option<PathBuf>,
}

/// After a script fails, suggests another command if its extension indicates a solution or a sheet.
/// `solution_command` is the command to suggest for a solution.
pub(crate) fn suggest_other_command(
    script_name: &str,
    solution_command: &str,
    console: &mut Console,
) -> io::Result<()> {
    let suggestion = match script_name.to_lowercase().rsplit_once('.') {
        Some((_, "py")) => message!("cli-solution-as-script", path = script_name, command = solution_command),
        Some((_, "txt" | "md")) => {
            message!("cli-sheet-as-script", path = script_name)
        }
        _ => return Ok(()),
    };
    console.print_note(&suggestion)
}
