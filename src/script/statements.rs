//! Runs a script statement by statement and reports errors with their source location.

use std::io::Write;
use std::ops::{ControlFlow, Deref};

use crate::io::console::{BufferedStdout, Console};
use crate::io::error::CliError;
use crate::io::input::LineReader;
use crate::messages::{ErrorCode, message};
use crate::model::PREFETCH_WINDOW_SIZE;
use crate::printer::{self, SourceLocation};
use crate::script::batch_reader::{BatchStream, ParsedStatements};
use crate::session::{Failure, Reply, Session};
use crate::syntax::ParsedStatement;

/// A statement and the rest of its batch. Dereferences to the statement.
pub(crate) struct QueuedStatement<'a> {
    remaining: &'a [ParsedStatement<'a>],
    index: usize,
}

impl QueuedStatement<'_> {
    /// Returns whether reading the next statement may block.
    pub(crate) fn is_last_in_batch(&self) -> bool {
        self.remaining.len() == 1
    }

    /// Like [`Session::execute`], but reuses the parsed statement and prefetches variables.
    #[inline(always)]
    pub(crate) fn execute(&self, session: &mut Session, out: &mut impl Write) -> Result<Reply, Failure> {
        if self.index.is_multiple_of(PREFETCH_WINDOW_SIZE) {
            session
                .world
                .prefetch_operands(&self.remaining[..self.remaining.len().min(PREFETCH_WINDOW_SIZE)]);
        }
        session.execute_parsed(self, out)
    }
}

impl<'a> Deref for QueuedStatement<'a> {
    type Target = ParsedStatement<'a>;

    fn deref(&self) -> &ParsedStatement<'a> {
        &self.remaining[0]
    }
}

/// Calls `visit` for each statement of `input` until it returns `Break`. A loop is one statement.
///
/// Flushes stdout before each blocking read, so that a process driving the pipe receives the output.
pub(crate) fn for_each_statement(
    input: LineReader,
    console: &mut Console,
    mut visit: impl FnMut(&QueuedStatement, SourceLocation, &mut Console) -> Result<ControlFlow<()>, CliError>,
) -> Result<(), CliError> {
    let (file, mut batches) = (input.get_name().to_owned(), BatchStream::new(input));
    while let Some(batch) = batches.next_batch()? {
        let ParsedStatements { parsed, line_numbers } = batch.borrow_dependent();
        for (index, &line) in line_numbers.iter().enumerate() {
            let statement = QueuedStatement { remaining: &parsed[index..], index };
            if visit(&statement, SourceLocation { file: &file, line }, console)?.is_break() {
                return Ok(());
            }
        }
        batches.recycle_batch(batch);
        console.out.flush()?;
    }
    Ok(())
}

/// How a script ended.
#[derive(Clone, Copy, Default)]
pub(crate) struct ScriptStatus {
    pub has_failed: bool,
    /// The script ended before its last line, so later scripts do not run.
    pub has_stopped: bool,
}

/// Runs a script through `execute`, up to `:quit` or, unless `keep_going`, the first failed line.
pub(crate) fn run_statements(
    input: LineReader,
    keep_going: bool,
    console: &mut Console,
    execute: impl FnMut(&QueuedStatement, &mut BufferedStdout) -> Result<Reply, Failure>,
) -> Result<ScriptStatus, CliError> {
    run_statements_with_hook(input, keep_going, console, execute, |_, _, _, _| Ok(()))
}

/// Like [`run_statements`], but calls `after_statement` after each statement, before printing any error.
pub(crate) fn run_statements_with_hook(
    input: LineReader,
    keep_going: bool,
    console: &mut Console,
    mut execute: impl FnMut(&QueuedStatement, &mut BufferedStdout) -> Result<Reply, Failure>,
    mut after_statement: impl FnMut(
        &QueuedStatement,
        Option<&Reply>,
        SourceLocation,
        &mut Console,
    ) -> Result<(), CliError>,
) -> Result<ScriptStatus, CliError> {
    let (style, mut script_status) = (console.get_stderr_style(), ScriptStatus::default());
    let result = for_each_statement(input, console, |statement, location, console| {
        let reply = execute(statement, &mut console.out);
        after_statement(statement, reply.as_ref().ok(), location, console)?;
        script_status.has_stopped = match reply {
            Ok(reply) => matches!(reply, Reply::Quit),
            Err(Failure::Interrupted) => {
                return Err(CliError::new(ErrorCode::Interrupted, message!("interrupted")));
            }
            Err(Failure::Output(error)) => return Err(error.into()),
            Err(Failure::Line(error)) => {
                script_status.has_failed = true;
                console.write_stderr(&printer::format_diagnostic(
                    &error,
                    statement,
                    Some(location),
                    style,
                ))?;
                !keep_going
            }
        };
        Ok(if script_status.has_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    });
    match result {
        Err(error) if error.is_broken_pipe() => Ok(ScriptStatus { has_stopped: true, ..script_status }),
        result => result.map(|()| script_status),
    }
}
