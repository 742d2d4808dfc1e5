//! Bounds the output of a script, which is held in memory as expected output.

use std::cell::Cell;
use std::io::{self, Write};

use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::printer::SourceLocation;
use crate::text::MAX_OUTPUT_SIZE;

/// Counts output bytes against [`MAX_OUTPUT_SIZE`].
#[derive(Default)]
pub(crate) struct OutputLimit {
    byte_count: Cell<usize>,
}

impl OutputLimit {
    pub(crate) fn get_byte_count(&self) -> usize {
        self.byte_count.get()
    }

    pub(crate) fn add_bytes(&self, byte_count: usize) {
        self.byte_count.update(|total| total.saturating_add(byte_count));
    }

    pub(crate) fn is_exceeded(&self) -> bool {
        self.byte_count.get() > MAX_OUTPUT_SIZE
    }

    /// Returns the error for the statement at `location` if the limit is exceeded.
    pub(crate) fn check_size(&self, location: SourceLocation) -> Result<(), CliError> {
        match self.is_exceeded() {
            true => Err(CliError::new(
                ErrorCode::SizeLimit,
                format!("{}:{}: {}", location.file, location.line, format_limit_error()),
            )),
            false => Ok(()),
        }
    }

    /// Returns a writer that counts what it passes to `writer`, and fails once the limit is exceeded.
    pub(crate) fn wrap_writer<W: Write>(&self, writer: W) -> impl Write {
        LimitedWriter { limit: self, writer }
    }
}

pub(crate) fn format_limit_error() -> String {
    message!("rules-output-limit", size = MAX_OUTPUT_SIZE >> 20)
}

struct LimitedWriter<'a, W> {
    limit: &'a OutputLimit,
    writer: W,
}

impl<W: Write> Write for LimitedWriter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.limit.add_bytes(bytes.len());
        if self.limit.is_exceeded() {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, format_limit_error()));
        }
        self.writer.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
