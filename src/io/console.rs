//! The standard streams, with the colour setting and terminal width of each.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use terminal_size::{Height, Width, terminal_size, terminal_size_of};

use crate::io::error::CliError;
use crate::messages::message;
use crate::text::{Style, TextRole, escape_control_characters, format_error_line, wrap_text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

pub(crate) type BufferedStdout = BufWriter<StdoutWriter>;

/// Buffered stdout and unbuffered stderr. Stdout is flushed before each stderr write, to preserve order.
pub(crate) struct Console {
    pub out: BufferedStdout,
    color: ColorChoice,
}

impl Console {
    pub(crate) fn new(color: ColorChoice) -> Self {
        let stdout_writer =
            StdoutWriter { stdout: io::stdout().lock(), ignores_broken_pipe: false, captured_output: None };
        // A large buffer is faster, but at a terminal its contents would keep scrolling after Ctrl-C.
        let buffer_capacity = if io::stdout().is_terminal() { 16 << 10 } else { 256 << 10 };
        Self { out: BufWriter::with_capacity(buffer_capacity, stdout_writer), color }
    }

    /// Discards further output on `EPIPE`, for commands whose exit status reports a test result.
    pub(crate) fn ignore_broken_pipe(&mut self) {
        self.out.get_mut().ignores_broken_pipe = true;
    }

    /// Runs `command` and returns its stdout bytes, in plain style, instead of printing them.
    pub(crate) fn capture_output<T, E: From<io::Error>>(
        &mut self,
        command: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<(T, Vec<u8>), E> {
        self.out.flush()?;
        self.out.get_mut().captured_output = Some(Vec::new());
        let result = command(self);
        self.out.flush()?;
        let captured_output = self.out.get_mut().captured_output.take();
        Ok((result?, captured_output.unwrap_or_default()))
    }

    pub(crate) fn get_stdout_style(&self) -> Style {
        if self.out.get_ref().captured_output.is_some() {
            return Style::PLAIN;
        }
        self.detect_style(io::stdout().is_terminal(), || terminal_size_of(io::stdout()))
    }

    /// Returns whether output goes to a terminal, where lines should fit the width.
    pub(crate) fn is_terminal_output(&self) -> bool {
        self.out.get_ref().captured_output.is_none() && io::stdout().is_terminal()
    }

    pub(crate) fn get_stderr_style(&self) -> Style {
        self.detect_style(io::stderr().is_terminal(), || terminal_size_of(io::stderr()))
    }

    /// Returns the line editor's style. The editor uses the terminal even if the streams are redirected.
    pub(crate) fn get_editor_style(&self) -> Style {
        self.detect_style(true, terminal_size)
    }

    fn detect_style(
        &self,
        is_terminal: bool,
        get_terminal_size: impl FnOnce() -> Option<(Width, Height)>,
    ) -> Style {
        let environment_allows_color = || {
            std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
                && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        };
        let use_color = self.color == ColorChoice::Always
            || (self.color == ColorChoice::Auto && is_terminal && environment_allows_color());
        let width = is_terminal.then(get_terminal_size).flatten().map(|(Width(columns), _)| columns.into());
        Style::new(use_color, width.unwrap_or(Style::PLAIN.width()))
    }

    /// Flushes stdout, then writes `text` to stderr.
    pub(crate) fn write_stderr(&mut self, text: &str) -> io::Result<()> {
        let flush_result = self.out.flush();
        // A failure to write to stderr cannot be reported.
        let _ = io::stderr().write_all(text.as_bytes());
        flush_result
    }

    /// Prints a dimmed informational message to stderr.
    pub(crate) fn print_note(&mut self, note: &str) -> io::Result<()> {
        let style = self.get_stderr_style();
        let lines = wrap_text(&escape_control_characters(note), "# ", style.width());
        self.write_stderr(&(style.paint(TextRole::Secondary, lines.trim_end()) + "\n"))
    }

    pub(crate) fn print_warning(&mut self, warning: &str) -> io::Result<()> {
        self.write_stderr(&format!(
            "{} {}\n",
            self.get_stderr_style().paint(TextRole::Warning, &message!("label-warning")),
            escape_control_characters(warning)
        ))
    }

    pub(crate) fn print_error(&mut self, error: CliError) -> io::Result<()> {
        self.write_stderr(&format_error_line(error.get_code(), &error, self.get_stderr_style()))
    }
}

/// Standard output, with optional capturing and `EPIPE` suppression.
pub(crate) struct StdoutWriter {
    stdout: StdoutLock<'static>,
    ignores_broken_pipe: bool,
    captured_output: Option<Vec<u8>>,
}

impl StdoutWriter {
    fn suppress_broken_pipe<T>(&self, result: io::Result<T>, fallback: T) -> io::Result<T> {
        match result {
            Err(error) if self.ignores_broken_pipe && error.kind() == io::ErrorKind::BrokenPipe => {
                Ok(fallback)
            }
            result => result,
        }
    }
}

impl Write for StdoutWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(captured_output) = &mut self.captured_output {
            return captured_output.write(bytes);
        }
        let result = self.stdout.write(bytes);
        self.suppress_broken_pipe(result, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stdout.flush();
        self.suppress_broken_pipe(result, ())
    }
}
