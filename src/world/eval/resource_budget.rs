//! Counters that limit the iterations, nesting depth and string memory of one statement.

use crate::model::Interrupt;
use crate::syntax::{MAX_DEPTH, Span};
use crate::world::builtins::RuntimeWarning;
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::values::{MAX_STRING_BYTES, ValueLimit};

/// The maximum total iteration count of all loops and comprehensions in one statement.
pub(crate) const MAX_ITERATIONS: usize = 10_000_000;

/// Exceeds `MAX_DEPTH` because indexing and comprehensions add levels that the resolver does not count.
pub(super) const MAX_EVAL_DEPTH: usize = 3 * MAX_DEPTH;

#[derive(Default)]
pub(crate) struct ResourceBudget {
    pub(super) iteration_count: usize,
    /// The string bytes that the statement allocated, excluding those freed by finished iterations.
    pub(super) string_bytes: usize,
    pub(super) depth: usize,
    /// Reused by every f-string, so that only its result is allocated.
    pub(super) format_buffer: String,
    pub(crate) warning: Option<RuntimeWarning>,
    pub(crate) interrupt_flag: Interrupt,
}

impl ResourceBudget {
    pub(crate) fn with_interrupt(interrupt_flag: &Interrupt) -> Self {
        Self {
            iteration_count: 0,
            string_bytes: 0,
            depth: 0,
            format_buffer: String::new(),
            warning: None,
            interrupt_flag: interrupt_flag.clone(),
        }
    }

    /// Returns a budget of 10,000 iterations, because completion favors latency over completeness.
    pub(crate) fn for_completion(interrupt_flag: &Interrupt) -> Self {
        Self { iteration_count: MAX_ITERATIONS - 10_000, ..Self::with_interrupt(interrupt_flag) }
    }

    #[inline(always)]
    pub(super) fn reset_counters(&mut self) {
        (self.iteration_count, self.string_bytes, self.warning) = (0, 0, None);
    }

    /// Counts new strings. Returns an error at `span` above `MAX_STRING_BYTES`.
    #[inline(always)]
    pub(super) fn consume_string_bytes(&mut self, byte_count: usize, span: Span) -> EvalResult<()> {
        self.string_bytes += byte_count;
        if self.string_bytes > MAX_STRING_BYTES {
            return Err(ErrorKind::LimitExceeded(ValueLimit::StringBytes).with_span(span));
        }
        Ok(())
    }

    /// Counts one iteration. Returns an error at `span` on an interrupt or above `MAX_ITERATIONS`.
    #[inline(always)]
    pub(super) fn consume_iteration(&mut self, span: Span) -> EvalResult<()> {
        self.iteration_count += 1;
        match self.iteration_count {
            _ if self.interrupt_flag.is_raised() => Err(ErrorKind::Interrupted.with_span(span)),
            ..=MAX_ITERATIONS => Ok(()),
            _ => Err(ErrorKind::TooManyIterations.with_span(span)),
        }
    }
}
