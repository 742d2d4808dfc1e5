//! The time budget of one check, which bounds its tests to 10 seconds regardless of how many steps time out.

use std::time::Duration;

/// The timeout of one statement or of the main program, before and after the first timeout.
pub(crate) const STEP_TIMEOUT: Duration = Duration::from_secs(3);
const REDUCED_STEP_TIMEOUT: Duration = Duration::from_millis(500);

/// The timeout of all test cases together, plus [`TIMEOUT_PER_STATEMENT`] for each statement.
const CASES_TIMEOUT: Duration = Duration::from_secs(6);
const TIMEOUT_PER_STATEMENT: Duration = Duration::from_micros(50);

/// Shorter waits for a response are attributed to machine load instead of the solution.
const MIN_COUNTED_WAIT: Duration = Duration::from_millis(250);

/// Tracks the time spent by earlier Python processes. The running process enforces its own timeouts.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct TimeBudget {
    total_wait: Duration,
    /// The value of `total_wait` when the last Python process exited.
    spent_time: Duration,
    /// After a timeout the solution is known to be wrong, so a shorter timeout cannot fail a correct one.
    pub(super) has_timed_out: bool,
}

impl TimeBudget {
    pub(super) fn new() -> Self {
        Self { total_wait: Duration::ZERO, spent_time: Duration::ZERO, has_timed_out: false }
    }

    /// At the prompt, each statement gets the full budget.
    pub(super) fn reset_budget(&mut self) {
        *self = Self { has_timed_out: self.has_timed_out, ..Self::new() };
    }

    pub(super) fn record_wait(&mut self, wait: Duration) {
        if wait >= MIN_COUNTED_WAIT {
            self.total_wait += wait;
        }
    }

    pub(super) fn record_worker_exit(&mut self) {
        self.spent_time = self.total_wait;
    }

    /// Python counts its own time, discounting machine load, so the waits for a discarded process are dropped.
    pub(super) fn record_restart(&mut self, was_exhausted: bool) {
        self.spent_time = if was_exhausted { CASES_TIMEOUT } else { self.spent_time };
        self.total_wait = self.spent_time;
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.spent_time >= CASES_TIMEOUT
    }

    pub(super) fn get_cases_timeout(&self, statement_count: usize) -> Duration {
        (CASES_TIMEOUT + TIMEOUT_PER_STATEMENT * statement_count as u32).saturating_sub(self.spent_time)
    }

    pub(super) fn get_step_timeout(&self) -> Duration {
        if self.has_timed_out { REDUCED_STEP_TIMEOUT } else { STEP_TIMEOUT }
    }
}
