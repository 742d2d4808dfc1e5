//! Scripts in the REPL: `-i`, `:load` and `:save`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Repl;
use super::editor::EditorInput;
use super::undo_stack::MAX_UNDO_BYTES;
use crate::grader::differential::ReportMode;
use crate::io::atomic_write::{check_replaceable, write_atomically};
use crate::io::error::CliError;
use crate::io::input::LineReader;
use crate::io::output::is_affirmative;
use crate::io::paths::{expand_tilde, has_extension};
use crate::messages::{ErrorCode, message};
use crate::script::statements::{ScriptStatus, run_statements_with_hook};
use crate::script::suggest_other_command;
use crate::session::Failure;
use crate::syntax::{sanitize_valid_statements, unquote};
use crate::text::escape_control_characters;

/// The maximum output that is buffered until a script succeeds. Larger output is streamed.
const MAX_BUFFERED_BYTES: usize = 1 << 20;

/// Converts the argument of `:load` or `:save`, which may be quoted or escaped, to a path.
pub(super) fn parse_path_argument(argument: &str) -> PathBuf {
    let escape = if cfg!(windows) { None } else { Some('\\') };
    let path =
        unquote(argument).map_or_else(|| rustyline::completion::unescape(argument, escape), Into::into);
    // `-` is an ordinary file name here, since the REPL itself reads standard input.
    if path == "-" { Path::new(".").join("-") } else { expand_tilde(Path::new(&*path)) }
}

/// Returns whether `path` is an existing Python file or notebook, and not a script that `:save` wrote.
fn is_python_solution(path: &Path) -> bool {
    (has_extension(path, "py") || has_extension(path, "ipynb"))
        && path.is_file()
        && !std::fs::read_to_string(path).is_ok_and(|text| text.lines().nth(1) == Some(":reset"))
}

impl Repl<'_> {
    /// Runs the scripts of `-i`. Changes made before a failed statement are kept for inspection.
    pub(super) fn run_startup_scripts(
        &mut self,
        scripts: Vec<LineReader>,
        keep_going: bool,
    ) -> Result<(), CliError> {
        for script in scripts {
            let name = script.get_name().to_owned();
            let script_status = self.run_script(script, keep_going, &mut None);
            self.undo_stack.commit_step(&name, &mut self.session.borrow_mut().world);
            self.undo_stack.limit_memory(MAX_UNDO_BYTES);
            self.comparison.compare_pending(ReportMode::LoadedScript, self.console)?;
            match script_status {
                Ok(ScriptStatus { has_stopped: false, .. }) => {}
                Ok(_) => break,
                Err(error) => return self.report_recoverable_error(error),
            }
        }
        Ok(())
    }

    pub(super) fn load_script(&mut self, path: &Path, line: &str) -> Result<(), CliError> {
        // Buffer the output, because a failed script is rolled back.
        let mut buffer = Some(Vec::new());
        let script_status = self.run_script(LineReader::open(path)?, false, &mut buffer);
        if let Ok(ScriptStatus { has_failed: false, .. }) = script_status {
            let (change_count, has_reset) = self.undo_stack.get_open_step_summary();
            self.undo_stack.commit_step(line, &mut self.session.borrow_mut().world);

            self.console.out.write_all(&buffer.unwrap_or_default())?;
            self.print_note(&match has_reset {
                true => message!("prompt-loaded-new-world", path = path.display(), count = change_count),
                false => message!("prompt-loaded", path = path.display(), count = change_count),
            })?;
            return self.comparison.compare_pending(ReportMode::LoadedScript, self.console);
        }
        self.undo_stack.roll_back_step(&mut self.session.borrow_mut().world);
        self.comparison.roll_back(&self.undo_stack);
        if let Err(error) = script_status {
            self.report_recoverable_error(error)?;
        }
        suggest_other_command(&path.display().to_string(), ":with", self.console)?;
        self.print_note(&message!("prompt-nothing-loaded"))
    }

    /// Runs `input` in a new undo step, which the caller must commit or roll back.
    fn run_script(
        &mut self,
        input: LineReader,
        keep_going: bool,
        buffer: &mut Option<Vec<u8>>,
    ) -> Result<ScriptStatus, CliError> {
        let (session, undo_stack) = (&mut *self.session.borrow_mut(), &mut self.undo_stack);
        self.comparison.begin_step(undo_stack);
        undo_stack.begin_step(&mut session.world);
        run_statements_with_hook(
            input,
            keep_going,
            self.console,
            |statement, out| {
                if session.world.get_interrupt_flag().is_raised() {
                    return Err(Failure::Interrupted);
                }
                statement
                    .execute(session, &mut DeferredWriter { buffer, out })
                    .inspect(|reply| undo_stack.record_statement(statement, reply))
            },
            |statement, reply, location, _| {
                reply.inspect(|reply| self.comparison.record_statement(statement, reply, Some(location)));
                Ok(())
            },
        )
    }

    pub(super) fn save_script(&mut self, path: &Path) -> Result<(), CliError> {
        check_replaceable(path)?;
        if is_python_solution(path) {
            let message = message!("prompt-save-over-solution", path = path.display());
            return Err(CliError::new(ErrorCode::UnwritableFile, message));
        }
        if path.is_file() && !self.confirm_overwrite(path)? {
            return self.print_note(&message!("prompt-nothing-saved"));
        }
        let (script, change_count) = self.undo_stack.get_script();
        // `:reset` makes the script reproduce this world even when loaded into a non-empty one.
        write_atomically(
            path,
            format!("# {}\n:reset\n{}", message!("prompt-saved-header"), sanitize_valid_statements(script))
                .as_bytes(),
        )?;
        self.print_note(&message!("prompt-saved", path = path.display(), count = change_count))
    }

    fn confirm_overwrite(&mut self, path: &Path) -> Result<bool, CliError> {
        let path = escape_control_characters(&path.display().to_string());
        let question = message!("prompt-confirm-overwrite", path = path) + " ";
        let EditorInput::Lines(answer) = self.line_source.read_answer(&question, self.console)? else {
            return Ok(false);
        };
        Ok(is_affirmative(&answer))
    }
}

/// Buffers output up to `MAX_BUFFERED_BYTES`, then writes through to `out`.
struct DeferredWriter<'a, W> {
    buffer: &'a mut Option<Vec<u8>>,
    out: &'a mut W,
}

impl<W: Write> Write for DeferredWriter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(buffer) = self.buffer.take_if(|buffer| buffer.len() + bytes.len() > MAX_BUFFERED_BYTES) {
            self.out.write_all(&buffer)?;
        }
        match self.buffer {
            Some(buffer) => buffer.write(bytes),
            None => self.out.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
