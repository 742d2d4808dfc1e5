//! Executes a complete statement or command in the REPL, and prints its note.

use std::ops::ControlFlow;
use std::path::PathBuf;

use super::undo_stack::MAX_UNDO_BYTES;
use super::{Repl, StatementStatus, files};
use crate::grader::differential::ReportMode;
use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::printer;
use crate::session::commands::{self, ColonCommand, ReplCommand};
use crate::session::{Failure, Reply};
use crate::syntax::is_loop_start;
use crate::text::truncate_to_width;
use crate::world::Outcome;

/// The argument of `:with` that stops the comparison.
const WITH_OFF_ARGUMENT: &str = "off";

impl Repl<'_> {
    pub(super) fn execute_statement(&mut self, statement: &str) -> Result<ControlFlow<()>, CliError> {
        // The window may have been resized.
        self.session.borrow_mut().style = self.console.get_stdout_style();
        let command = commands::parse_colon_command(statement).and_then(Result::ok);
        if let Some(ColonCommand::ReplOnly(command, _)) = command {
            return self.execute_repl_command(command, statement).map(ControlFlow::Continue);
        }
        if let Some(ColonCommand::Inspect(name)) = command
            && let Some(runner) = self.comparison.get_runner_mut()
        {
            match self.session.borrow().get_variable(statement, name) {
                Ok(value) => runner
                    .inspect_variable(&statement[name.range()], &value, ReportMode::Interactive, self.console)
                    .map(drop)?,
                Err(error) => {
                    self.console.write_stderr(&error.report(statement, self.console.get_stderr_style()))?
                }
            }
            return Ok(ControlFlow::Continue(()));
        }
        let note = match self.execute_as_undo_step(statement) {
            Ok(Reply::Quit) => return Ok(ControlFlow::Break(())),
            Ok(Reply::Ran(outcome)) => {
                printer::format_note(&outcome, statement, &self.session.borrow().world)
            }
            Ok(Reply::Reset) => Some(message!("prompt-reset")),
            Ok(Reply::Answered) => {
                matches!(command, Some(ColonCommand::Language(code)) if !code.range().is_empty())
                    .then(|| message!("prompt-language-set"))
            }
            Err(Failure::Output(error)) => return Err(error.into()),
            Err(Failure::Interrupted) => {
                self.console.write_stderr("\n")?;
                self.console.print_error(CliError::new(ErrorCode::Interrupted, message!("interrupted")))?;
                is_loop_start(statement).then(|| message!("prompt-loop-rolled-back"))
            }
            Err(Failure::Line(mut error)) => {
                if error.code == ErrorCode::UnknownVariable
                    && let Some(runner) = self.comparison.get_runner_mut()
                    && let Some(help) = runner.explain_undefined_variable(&statement[error.span.range()])
                {
                    error.help = help;
                }
                self.console.write_stderr(&error.report(statement, self.console.get_stderr_style()))?;
                (is_loop_start(statement) && !error.rounds.is_empty())
                    .then(|| message!("prompt-loop-rolled-back"))
            }
        };
        note.map(|note| self.print_note(&note)).transpose()?;
        self.comparison.compare_pending(ReportMode::Interactive, self.console).map(ControlFlow::Continue)
    }

    fn execute_as_undo_step(&mut self, statement: &str) -> Result<Reply, Failure> {
        let (session, previous_step_count) =
            (&mut *self.session.borrow_mut(), self.undo_stack.get_step_count());
        self.comparison.begin_step(&self.undo_stack);
        self.undo_stack.begin_step(&mut session.world);
        let reply = session.execute(statement, &mut self.console.out).inspect(|reply| {
            self.undo_stack.record_statement(statement, reply);
            self.comparison.record_statement(statement, reply, None);
        });
        self.undo_stack.commit_step(statement.lines().next().unwrap_or_default(), &mut session.world);
        self.last_status = match reply {
            Ok(Reply::Ran(Outcome::Nothing)) => self.last_status,
            Ok(_) if self.undo_stack.get_step_count() > previous_step_count => StatementStatus::Changed,
            Ok(_) => StatementStatus::Unchanged,
            Err(_) => StatementStatus::Failed,
        };
        reply
    }

    fn execute_repl_command(&mut self, command: ReplCommand, line: &str) -> Result<(), CliError> {
        match command {
            ReplCommand::Save(file) => self.save_script(&files::parse_path_argument(&line[file.range()])),
            ReplCommand::Load(file) => {
                self.load_script(&files::parse_path_argument(&line[file.range()]), line)
            }
            ReplCommand::With(file) if line[file.range()] == *WITH_OFF_ARGUMENT => {
                let was_active = self.comparison.stop_comparison();
                self.print_note(&if was_active {
                    message!("prompt-comparison-stopped")
                } else {
                    message!("prompt-comparison-inactive")
                })
            }
            ReplCommand::With(file) => self.start_comparison(files::parse_path_argument(&line[file.range()])),
            ReplCommand::Check => self.comparison.check_solution(self.console),
            ReplCommand::Undo => {
                let Some(undone_label) = self.undo_last_step() else {
                    return self.print_note(&self.describe_empty_undo_stack());
                };
                let (statement, count) =
                    (truncate_to_width(undone_label, 40), self.undo_stack.get_undoable_step_count());
                self.print_note(&message!("prompt-undone", statement = statement, count = count))
            }
        }
    }

    fn describe_empty_undo_stack(&self) -> String {
        match self.undo_stack.get_step_count() {
            0 => message!("prompt-nothing-to-undo"),
            dropped_count => {
                message!("prompt-undo-limit", limit = MAX_UNDO_BYTES >> 20, count = dropped_count)
            }
        }
    }

    pub(super) fn start_comparison(&mut self, solution: PathBuf) -> Result<(), CliError> {
        self.comparison.start_comparison(
            solution,
            &self.undo_stack,
            self.session.borrow().world.get_interrupt_flag(),
            self.console,
        )
    }

    /// Undoes the last step in the world and in the comparison, and returns its label.
    pub(super) fn undo_last_step(&mut self) -> Option<String> {
        let undone_label = self.undo_stack.undo_last_step(&mut self.session.borrow_mut().world)?;
        self.comparison.roll_back(&self.undo_stack);
        Some(undone_label)
    }
}
