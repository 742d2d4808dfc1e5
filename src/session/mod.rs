//! Executes one statement or colon command and prints its result, for every front end.

pub(crate) mod commands;
mod help;
#[cfg(test)]
mod interrupt_tests;
mod interruptible_writer;
mod reply;

use std::fmt::Write as _;
use std::io::Write;
use std::ops::ControlFlow;

use bumpalo::Bump;
use commands::ColonCommand;
use interruptible_writer::InterruptibleWriter;
pub use reply::{Failure, Reply};

use crate::messages::{ErrorCode, Language, message};
use crate::printer::{self, Diagnostic, truncate_for_message};
use crate::syntax::{ParsedStatement, Span};
use crate::text::Style;
use crate::world::{
    Error, ErrorKind, ExecutionObserver, Interrupt, Outcome, ResolvedStatement, Value, VariableScope, World,
    builtins, suggest,
};

/// A world and the output style of its results.
pub struct Session {
    pub world: World,
    pub style: Style,
    /// A clone of the world's interrupt flag, usable while `world` is mutably borrowed.
    interrupt: Interrupt,
    /// Holds the AST of the statement passed to `execute`.
    arena: Bump,
}

impl Session {
    pub fn new(style: Style) -> Self {
        Self::with_interrupt(style, &Interrupt::default())
    }

    /// A session whose statements and output stop when `interrupt` is raised.
    pub(crate) fn with_interrupt(style: Style, interrupt: &Interrupt) -> Self {
        Self {
            world: World::with_interrupt(interrupt),
            interrupt: interrupt.clone(),
            style,
            arena: Bump::new(),
        }
    }

    /// Runs a line, or a loop with its body, and writes what it prints.
    ///
    /// ```
    /// use speeltuin::{printer::Style, session::Session};
    ///
    /// let mut printed = Vec::new();
    /// Session::new(Style::PLAIN).execute("speler An 5 10", &mut printed).unwrap();
    /// assert_eq!(printed, b"[An:<5,10>]\n");
    /// ```
    pub fn execute(&mut self, statement: &str, out: &mut impl Write) -> Result<Reply, Failure> {
        let mut arena = std::mem::take(&mut self.arena);
        arena.reset();
        let reply = self.execute_parsed(&ParsedStatement::new(statement, &arena), out);
        self.arena = arena;
        reply
    }

    #[inline(always)]
    pub(crate) fn execute_parsed(
        &mut self,
        statement: &ParsedStatement,
        out: &mut impl Write,
    ) -> Result<Reply, Failure> {
        self.execute_observed(statement, out, &mut |_: &Outcome| ControlFlow::Continue(()))
    }

    #[inline(always)]
    pub(crate) fn execute_observed(
        &mut self,
        statement: &ParsedStatement,
        out: &mut impl Write,
        observer: &mut impl ExecutionObserver,
    ) -> Result<Reply, Failure> {
        if let Some(command) = commands::parse_colon_command(statement) {
            return self.execute_command(command?, statement, out);
        }
        let mut printing_observer = PrintingObserver {
            writer: InterruptibleWriter::new(out, &self.interrupt),
            style: self.style,
            observer,
        };
        let result = self.world.run_with_observer(statement, &mut printing_observer);
        match printing_observer.writer.failure {
            None => {}
            // Only the printing was interrupted: the change is committed, so report success.
            Some(Failure::Interrupted) if result.as_ref().is_ok_and(Outcome::is_change) => {}
            Some(write_failure) => return Err(write_failure),
        }
        match result {
            Ok(outcome) => Ok(Reply::Ran(outcome)),
            // A shadowable alias applies only to a line that is not a valid statement.
            Err(error) => match commands::parse_shadowable_alias(statement, &self.world) {
                Some(command) => self.execute_command(command, statement, out),
                None => Err(self.convert_error(error, statement)),
            },
        }
    }

    #[cold]
    fn convert_error(&self, mut error: Box<Error>, statement: &str) -> Failure {
        match &mut error.kind {
            ErrorKind::Interrupted => return Failure::Interrupted,
            ErrorKind::UnknownVariable { suggestion, .. } if !statement.contains('(') => {
                let command = commands::find_command_by_bare_name(&statement[error.span.range()]);
                *suggestion = command.map(|command| command.name.to_owned()).or(suggestion.take());
            }
            // `list` on its own is more likely `:list` than the function without its argument.
            ErrorKind::ArgumentCount { .. }
                if let Some(command) = commands::find_command_by_bare_name(statement.trim()) =>
            {
                error.kind =
                    ErrorKind::UnknownVariable { suggestion: Some(command.name.to_owned()), position: None };
            }
            _ => {}
        }
        printer::create_diagnostic(&error, statement, &self.world).into()
    }

    #[cold]
    fn execute_command(
        &mut self,
        command: ColonCommand,
        line: &str,
        out: &mut impl Write,
    ) -> Result<Reply, Failure> {
        let mut writer = InterruptibleWriter::new(out, &self.interrupt);
        // `writer.failure` records the cause of a failed write.
        let _ = match command {
            ColonCommand::Help(topic) => {
                writer.write_str(&help::format_help(line, topic, &self.world, self.style)?)
            }
            ColonCommand::List => printer::write_variable_list(&mut writer, &self.world, self.style),
            // An interrupted drawing is incomplete, and `writer` rejects it.
            ColonCommand::Draw(name) => writer.write_str(&self.draw_variable(line, name)?),
            ColonCommand::Inspect(name) => {
                let (message, help) =
                    (message!("with-inspect-without-solution"), message!("with-inspect-help"));
                return Err(Diagnostic::new(name, ErrorCode::Usage, message, help).into());
            }
            ColonCommand::Language(code) => match Language::from_locale(&line[code.range()]) {
                Some(language) => {
                    language.set_current();
                    Ok(())
                }
                None => writeln!(writer, "{}", message!("command-current-language")),
            },
            ColonCommand::Reset => {
                self.world.reset();
                return Ok(Reply::Reset);
            }
            ColonCommand::Quit => return Ok(Reply::Quit),
            ColonCommand::ReplOnly(command, name) => {
                let message =
                    message!("command-prompt-only", command = truncate_for_message(&line[name.range()]));
                return Err(
                    Diagnostic::new(name, ErrorCode::Usage, message, command.format_help_text()).into()
                );
            }
        };
        writer.failure.map_or(Ok(Reply::Answered), Err)
    }

    /// Returns the value of the variable or class variable whose name is at `span` in `line`.
    pub(crate) fn get_variable(&self, line: &str, span: Span) -> Result<Value, Box<Diagnostic>> {
        let (name, state) = (&line[span.range()], self.world.get_state());
        let class_variable = builtins::find_class_variable(name)
            .map(|class_variable| state.get_class_variable(class_variable));
        class_variable.or_else(|| state.globals.get_value(name).cloned()).ok_or_else(|| {
            let suggestion = suggest::find_closest_identifier(name, VariableScope::from_state(state));
            let error = ErrorKind::UnknownVariable { suggestion, position: None }.with_span(span);
            printer::create_diagnostic(&error, line, &self.world)
        })
    }

    fn draw_variable(&self, line: &str, span: Span) -> Result<String, Box<Diagnostic>> {
        let value = self.get_variable(line, span)?;
        printer::draw_value(&line[span.range()], &value, &self.world, self.style).ok_or_else(|| {
            let message = message!("command-not-drawable", actual = printer::describe_type(value.get_type()));
            Diagnostic::new(
                span,
                ErrorCode::Usage,
                message,
                message!("command-drawable-help", expected = printer::format_drawable_types()),
            )
        })
    }
}

/// Prints each result immediately, and forwards every event to `observer`.
struct PrintingObserver<'a, W, O> {
    writer: InterruptibleWriter<'a, W>,
    style: Style,
    observer: &'a mut O,
}

impl<W: Write, O: ExecutionObserver> ExecutionObserver for PrintingObserver<'_, W, O> {
    #[inline(always)]
    fn on_resolved(&mut self, statement: &ResolvedStatement, scope: VariableScope) {
        self.observer.on_resolved(statement, scope);
    }

    #[inline(always)]
    fn on_iteration(&mut self) {
        self.observer.on_iteration();
    }

    #[inline(always)]
    fn on_executed(&mut self, outcome: &Outcome) -> ControlFlow<()> {
        self.observer.on_executed(outcome)?;
        match outcome.result() {
            Some(value) if printer::write_result(&mut self.writer, value, self.style).is_err() => {
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        }
    }
}
