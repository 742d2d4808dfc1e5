//! The statements executed on the reference, including queries, which can mutate a wrong solution.

use std::ops::{ControlFlow, RangeFrom};
use std::rc::Rc;

use super::state_comparison::StateMismatch;
use super::verdict::{ComparisonMismatch, ComparisonMode};
use crate::printer::SourceLocation;
use crate::session::Reply;
use crate::syntax::StatementSplitter;
use crate::world::Outcome;

#[derive(Default)]
pub(super) struct StatementLog {
    pub(super) entries: Vec<LogEntry>,
    /// The entries before this index have been reported to the user.
    pub(super) reported_count: usize,
}

#[derive(Default)]
pub(super) struct LogEntry {
    /// `None` marks a reset, which starts a new world.
    pub(super) statement: Option<Box<str>>,
    /// The script path and line number; `None` for interactive input.
    pub(super) location: Option<(Rc<str>, usize)>,
    pub(super) result: EntryResult,
}

/// The result of an entry on the current version of the solution file.
#[derive(Default)]
pub(super) struct EntryResult {
    pub(super) mismatch: Option<Box<ComparisonMismatch>>,
    /// Set if the statement itself passed, but left an object in the wrong state.
    pub(super) state_mismatch: Option<Box<StateMismatch>>,
    /// If set, the statement is not run in Python again.
    pub(super) abandon_cause: Option<AbandonCause>,
    /// The statement is too slow to rerun during fault localization.
    pub(super) is_expensive: bool,
    pub(super) is_diverged: bool,
    pub(super) comparison_mode: ComparisonMode,
    /// For a statement that assigns and prints a new object: the assignment without the printing.
    pub(super) silent_form: Option<Box<str>>,
    pub(super) is_explained: bool,
}

#[derive(Clone, Copy)]
pub(super) enum AbandonCause {
    /// By Ctrl-C, or because the solution terminated Python.
    Interrupted,
    OutputLimit,
    /// Python could not compile this or an earlier statement, or our own code failed.
    WorkerError,
}

impl EntryResult {
    /// Returns the mismatch of the statement itself, or else that of the query after it.
    pub(super) fn get_any_mismatch(&self) -> Option<&ComparisonMismatch> {
        self.mismatch
            .as_deref()
            .or(self.state_mismatch.as_ref().map(|state_mismatch| &state_mismatch.mismatch))
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.abandon_cause.is_some()
    }
}

impl LogEntry {
    pub(super) fn get_text(&self) -> &str {
        self.statement.as_deref().unwrap_or_default()
    }
}

impl StatementLog {
    /// Creates a log of the statements in `script`, all marked as reported.
    pub(super) fn from_script(script: &str) -> Self {
        let mut entries = Vec::new();
        let _ = StatementSplitter::split_text(script, |statement, _| {
            entries.push(LogEntry { statement: Some(statement.into()), ..LogEntry::default() });
            ControlFlow::<()>::Continue(())
        });
        Self { reported_count: entries.len(), entries }
    }

    pub(super) fn push(&mut self, statement: &str, reply: &Reply, location: Option<SourceLocation>) {
        let statement = match reply {
            Reply::Ran(Outcome::Nothing) | Reply::Answered | Reply::Quit => return,
            Reply::Ran(_) => Some(statement.into()),
            Reply::Reset => None,
        };
        let last_file = self.entries.last().and_then(|last| Some(Rc::clone(&last.location.as_ref()?.0)));
        let location = location.map(|SourceLocation { file, line }| {
            (last_file.filter(|last| **last == *file).unwrap_or_else(|| file.into()), line)
        });
        self.entries.push(LogEntry { statement, location, result: EntryResult::default() });
    }

    pub(super) fn has_unreported_statements(&self) -> bool {
        self.entries[self.reported_count..].iter().any(|entry| entry.statement.is_some())
    }

    /// Returns the index of the first entry of the world in which the first unreported statement ran.
    pub(super) fn find_unreported_world_start(&self) -> usize {
        let reset_count =
            self.entries[self.reported_count..].iter().take_while(|entry| entry.statement.is_none()).count();
        self.find_world_start(self.reported_count + reset_count)
    }

    pub(super) fn find_world_start(&self, end_index: usize) -> usize {
        self.entries[..end_index]
            .iter()
            .rposition(|entry| entry.statement.is_none())
            .map_or(0, |reset_index| reset_index + 1)
    }

    /// Calls `visit` with the index of a temporary entry after `entry_index`, as if the user had typed the query of
    /// that entry's state mismatch. Returns `None` if it has none.
    pub(super) fn with_state_query<T>(
        &mut self,
        entry_index: usize,
        visit: impl FnOnce(usize, &Self) -> T,
    ) -> Option<T> {
        let EntryResult { state_mismatch, is_expensive, .. } = &self.entries[entry_index].result;
        let StateMismatch { query, mismatch } = state_mismatch.as_deref()?;
        let result = EntryResult {
            mismatch: Some(mismatch.clone().into()),
            is_expensive: *is_expensive,
            ..EntryResult::default()
        };
        self.entries
            .insert(entry_index + 1, LogEntry { statement: Some(query.clone()), location: None, result });
        let value = visit(entry_index + 1, self);
        self.entries.remove(entry_index + 1);
        Some(value)
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.entries.truncate(length);
        self.reported_count = self.reported_count.min(length);
    }

    pub(super) fn abandon_entries(&mut self, range: RangeFrom<usize>, cause: AbandonCause) {
        self.entries[range].iter_mut().for_each(|entry| entry.result.abandon_cause = Some(cause));
    }

    pub(super) fn clear_results(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.result = EntryResult::default());
    }
}
