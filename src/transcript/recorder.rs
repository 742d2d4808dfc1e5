//! Captures a statement's output in transcript format, for `record` to write and `replay` to compare.

use std::io::{self, Write};

use super::format::{ERROR_PREFIX, ESCAPE_PREFIX, needs_escape};
use crate::io::input::split_lines_inclusive;
use crate::messages::Language;
use crate::printer::Diagnostic;
use crate::session::{Failure, Reply, Session};
use crate::text::{MAX_OUTPUT_SIZE, Style, escape_control_characters};
use crate::world::{Outcome, World};

pub(super) struct OutputRecorder {
    session: Session,
    output_buffer: OutputBuffer,
    transcript_lines: String,
    /// Number of executed statements, excluding comments and blank lines.
    pub(super) statement_count: usize,
    pub(super) has_quit: bool,
}

/// The output of a statement exceeded `MAX_OUTPUT_SIZE`.
pub(super) struct OutputLimitExceeded;

impl OutputRecorder {
    pub(super) fn new() -> Self {
        let session = Session::new(Style::PLAIN);
        Self {
            session,
            output_buffer: OutputBuffer::default(),
            transcript_lines: String::new(),
            statement_count: 0,
            has_quit: false,
        }
    }

    pub(super) fn get_world(&self) -> &World {
        &self.session.world
    }

    /// Runs `statement` and returns its output, followed by any error, as transcript lines in English.
    pub(super) fn record_output(&mut self, statement: &str) -> Result<&str, OutputLimitExceeded> {
        self.record_output_with(statement, |session, out| session.execute(statement, out))
    }

    /// Like [`Self::record_output`], but runs the statement through `execute`.
    pub(super) fn record_output_with(
        &mut self,
        statement: &str,
        execute: impl FnOnce(&mut Session, &mut OutputBuffer) -> Result<Reply, Failure>,
    ) -> Result<&str, OutputLimitExceeded> {
        let error = self.execute_and_capture(execute)?;
        self.transcript_lines.clear();
        for line in split_lines_inclusive(self.output_buffer.as_str()) {
            if needs_escape(line, statement) {
                self.transcript_lines.push(ESCAPE_PREFIX);
            }
            self.transcript_lines.push_str(line);
        }
        if let Some(error) = error {
            // A newline in a quoted value would otherwise start a line of the transcript.
            let message = escape_control_characters(&error.message);
            self.transcript_lines.extend([ERROR_PREFIX, &message, " [", error.code.as_str(), "]\n"]);
        }
        Ok(&self.transcript_lines)
    }

    #[inline(always)]
    fn execute_and_capture(
        &mut self,
        execute: impl FnOnce(&mut Session, &mut OutputBuffer) -> Result<Reply, Failure>,
    ) -> Result<Option<Box<Diagnostic>>, OutputLimitExceeded> {
        self.output_buffer.0.clear();
        let error =
            match Language::English.apply_during(|| execute(&mut self.session, &mut self.output_buffer)) {
                Ok(Reply::Ran(Outcome::Nothing)) => return Ok(None),
                Ok(reply) => {
                    self.has_quit = matches!(reply, Reply::Quit);
                    None
                }
                Err(Failure::Line(error)) => Some(error),
                Err(Failure::Output(_) | Failure::Interrupted) => return Err(OutputLimitExceeded),
            };
        self.statement_count += 1;
        Ok(error)
    }
}

/// Collects output, up to `MAX_OUTPUT_SIZE` bytes.
#[derive(Default)]
pub(super) struct OutputBuffer(Vec<u8>);

impl OutputBuffer {
    fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).expect("a session writes valid UTF-8")
    }
}

impl Write for OutputBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_OUTPUT_SIZE {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
