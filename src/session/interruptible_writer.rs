//! An output writer that stops on Ctrl-C.

use std::{fmt, io};

use super::reply::Failure;
use crate::world::Interrupt;

/// Checks `interrupt` before each write, since a single result can be arbitrarily large.
pub(super) struct InterruptibleWriter<'a, W> {
    out: &'a mut W,
    interrupt: &'a Interrupt,
    /// The cause of the first failed write.
    pub(super) failure: Option<Failure>,
}

impl<'a, W: io::Write> InterruptibleWriter<'a, W> {
    #[inline(always)]
    pub(super) fn new(out: &'a mut W, interrupt: &'a Interrupt) -> Self {
        Self { out, interrupt, failure: None }
    }

    #[cold]
    fn record_failure(&mut self, failure: Failure) -> fmt::Result {
        self.failure.get_or_insert(failure);
        Err(fmt::Error)
    }
}

impl<W: io::Write> fmt::Write for InterruptibleWriter<'_, W> {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.interrupt.is_raised() {
            return self.record_failure(Failure::Interrupted);
        }
        self.out.write_all(text.as_bytes()).or_else(|error| self.record_failure(Failure::Output(error)))
    }
}
