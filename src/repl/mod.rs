//! The REPL. See `docs/prompt.md`.

mod comparison;
mod completion;
mod editor;
mod execution;
mod files;
mod hint;
mod history;
mod input_buffer;
mod line_source;
mod lookahead;
mod undo_stack;

use std::cell::RefCell;
use std::io::Write;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus};
use crate::io::input::LineReader;
use crate::messages::message;
use crate::script::RunOptions;
use crate::session::Session;
use crate::syntax::PROMPT;
use crate::text::{TextRole, wrap_text};
use comparison::ComparisonState;
use editor::{EditorInput, LineEditor, supports_editing};
use input_buffer::InputBuffer;
use line_source::LineSource;
use undo_stack::{MAX_UNDO_BYTES, UndoStack};

/// A line that arrives within this time after its prompt is treated as pasted.
static PASTE_DETECTION_THRESHOLD: LazyLock<Duration> = LazyLock::new(|| {
    let milliseconds = std::env::var("SPEELTUIN_PASTE_MS").ok().and_then(|value| value.parse().ok());
    Duration::from_millis(milliseconds.unwrap_or(100))
});

struct Repl<'a> {
    /// `session` and `input_buffer` are shared with the editor, for completion and hints.
    session: Rc<RefCell<Session>>,
    input_buffer: Rc<RefCell<InputBuffer>>,
    undo_stack: UndoStack,
    comparison: ComparisonState,
    line_source: LineSource,
    console: &'a mut Console,
    last_status: StatementStatus,
    /// The error of the statement being read was already reported, so the statement is skipped.
    is_error_reported: bool,
}

/// The result of the last statement.
#[derive(Clone, Copy)]
enum StatementStatus {
    Changed,
    Failed,
    Unchanged,
}

/// Runs `scripts`, then the interactive loop.
pub(crate) fn run_repl(
    scripts: Vec<LineReader>,
    options: RunOptions,
    console: &mut Console,
) -> Result<ExitStatus, CliError> {
    let (session, input_buffer) =
        (Rc::new(RefCell::new(Session::new(console.get_stdout_style()))), Rc::default());
    let line_source = LineSource::open(&session, &input_buffer, console)?;
    let (undo_stack, comparison) = (UndoStack::default(), ComparisonState::new(options.python));
    let mut repl = Repl {
        session,
        input_buffer,
        undo_stack,
        comparison,
        line_source,
        console,
        last_status: StatementStatus::Unchanged,
        is_error_reported: false,
    };
    // Print the greeting after the output of the scripts, so that it stays visible.
    let has_scripts = !scripts.is_empty();
    if !has_scripts {
        repl.print_greeting()?;
    }
    if let Some(solution) = options.solution {
        repl.start_comparison(solution).or_else(|error| repl.report_recoverable_error(error))?;
    }
    if has_scripts {
        repl.run_startup_scripts(scripts, options.keep_going)?;
        repl.print_greeting()?;
    }
    while repl.read_and_execute()?.is_continue() {}
    Ok(ExitStatus::Success)
}

impl Repl<'_> {
    fn print_greeting(&mut self) -> Result<(), CliError> {
        let style = self.console.get_stderr_style();
        let title = style.paint(TextRole::Heading, concat!("speeltuin ", env!("CARGO_PKG_VERSION")));
        let instructions = message!("prompt-banner");
        Ok(self.console.write_stderr(&format!("{title}\n{}", wrap_text(&instructions, "", style.width())))?)
    }

    fn read_and_execute(&mut self) -> Result<ControlFlow<()>, CliError> {
        let (prompt, start_time) = (self.input_buffer.borrow().get_prompt(), Instant::now());
        let is_lookahead = self.line_source.get_editor().is_some_and(LineEditor::is_lookahead);
        match self.line_source.read_input(prompt, self.console)? {
            EditorInput::Lines(lines) => {
                let editor = self.line_source.get_editor();
                let is_pasted = editor.is_some() && start_time.elapsed() < *PASTE_DETECTION_THRESHOLD;
                // A pasted blank line ends the body only if no further input follows it.
                let may_end_body = is_lookahead || !lines.contains('#');
                if is_pasted
                    && may_end_body
                    && supports_editing()
                    && self.input_buffer.borrow_mut().append_blank_line(&lines)
                {
                    editor.inspect(|editor| editor.start_lookahead());
                    return Ok(ControlFlow::Continue(()));
                }
                if is_pasted && self.input_buffer.borrow_mut().reopen_block(&lines) {
                    self.resume_last_statement()?;
                }
                self.execute_input(&lines)
            }
            // As in Python, Ctrl-D in a body ends the body.
            EditorInput::EndOfFile if prompt != PROMPT => self.execute_input(""),
            EditorInput::EndOfFile => Ok(ControlFlow::Break(())),
            EditorInput::Cancelled => {
                self.input_buffer.take();
                self.is_error_reported = false;
                Ok(ControlFlow::Continue(()))
            }
        }
    }

    /// Handles a continuation line of a statement that was already executed, by undoing its changes.
    fn resume_last_statement(&mut self) -> Result<(), CliError> {
        self.is_error_reported = matches!(self.last_status, StatementStatus::Failed);
        if matches!(self.last_status, StatementStatus::Changed) {
            self.undo_last_step();
            self.print_note(&message!("prompt-loop-resumed"))?;
        }
        Ok(())
    }

    /// Executes the input of one Enter key press: one line, or several pasted lines.
    fn execute_input(&mut self, lines: &str) -> Result<ControlFlow<()>, CliError> {
        let statements = self.input_buffer.borrow_mut().submit_input(lines);
        self.line_source.add_to_history(&statements, self.console)?;
        for (index, statement) in statements.iter().enumerate() {
            if std::mem::take(&mut self.is_error_reported) {
                continue;
            }
            match self.execute_statement(statement) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(control_flow) => return Ok(control_flow),
                Err(error) => self.report_recoverable_error(error)?,
            }
            self.console.out.flush()?;
            self.undo_stack.limit_memory(MAX_UNDO_BYTES);
            if self.session.borrow().world.get_interrupt_flag().is_raised() {
                self.input_buffer.take();
                if index + 1 < statements.len() {
                    self.print_note(&message!("prompt-paste-interrupted"))?;
                }
                break;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn print_note(&mut self, note: &str) -> Result<(), CliError> {
        Ok(self.console.print_note(note)?)
    }

    /// Prints `error` and keeps the REPL running. Only an output error is propagated.
    fn report_recoverable_error(&mut self, error: CliError) -> Result<(), CliError> {
        match error {
            CliError::Output(_) => Err(error),
            _ => Ok(self.console.print_error(error)?),
        }
    }
}
