//! Compares the visible state of the objects that a statement has mutated.

use foldhash::HashMap;

use super::solution::LoadedSolution;
use super::state_queries::StateQuery;
use super::verdict::ComparisonMismatch;
use crate::grader::codegen::statement::PythonStatement;
use crate::grader::worker::results::TestResult;
use crate::messages::message;
use crate::text::truncate_to_width;
use crate::world::Value;

/// How many queries a status line lists.
const MAX_LISTED_QUERIES: usize = 3;

/// The queries that run after one statement, each with its translation.
#[derive(Default)]
pub(super) struct StateChecks {
    pub(super) checks: Vec<(StateQuery, PythonStatement)>,
    /// A variable that holds a mutated object.
    pub(super) variable: Option<String>,
}

/// A query whose result shows that the statement before it left an object in the wrong state.
pub(super) struct StateMismatch {
    pub(super) query: Box<str>,
    pub(super) mismatch: ComparisonMismatch,
}

/// What was compared after a statement, if no state differs.
#[derive(Default)]
pub(super) struct StateSummary {
    matching_queries: Vec<String>,
    variable: Option<String>,
}

pub(super) enum StateComparison {
    NoDifference(StateSummary),
    Differs(Box<StateMismatch>),
    /// An object has been in the wrong state since the log entry at this index.
    DifferedEarlier(usize),
}

/// Remembers which objects are in the wrong state, so that a later mutation is not blamed for that.
#[derive(Default)]
pub(super) struct StateComparator {
    /// The log index of the cause, by object identity. The stored `Value` prevents reuse of that identity.
    differing_objects: HashMap<usize, (usize, Value)>,
}

impl StateComparator {
    /// `test_results` has a result for each check that ran. If `has_worker_exited`, Python exited in the last.
    pub(super) fn compare_results(
        &mut self,
        entry_index: usize,
        StateChecks { checks, variable }: StateChecks,
        test_results: &[TestResult],
        has_worker_exited: bool,
        solution: &mut LoadedSolution,
    ) -> StateComparison {
        let (mut matching_queries, mut first_mismatch, mut earlier_cause) = (Vec::new(), None, None);
        for (index, ((query, python_statement), test_result)) in
            checks.into_iter().zip(test_results).enumerate()
        {
            if test_result.failure.is_none() {
                matching_queries.push(query.statement);
                continue;
            }
            // An exit discards the solution's objects, so its cause is always reported.
            let is_fatal = has_worker_exited && index + 1 == test_results.len();
            let causes =
                query.list_object_ids().into_iter().filter_map(|id| Some(self.differing_objects.get(&id)?.0));
            if let Some(cause) = causes.min().filter(|&cause| cause < entry_index && !is_fatal) {
                earlier_cause.get_or_insert(cause);
            } else if is_fatal || solution.is_correct_on_new_objects(&query.preconditions) {
                self.differing_objects
                    .extend(query.object.get_object_id().map(|id| (id, (entry_index, query.object))));
                let mismatch =
                    ComparisonMismatch::WrongResult(python_statement.into(), test_result.clone().into());
                first_mismatch.get_or_insert(StateMismatch { query: query.statement.into(), mismatch });
            }
        }
        match (first_mismatch, earlier_cause) {
            (Some(mismatch), _) => StateComparison::Differs(mismatch.into()),
            (None, Some(cause)) => StateComparison::DifferedEarlier(cause),
            (None, None) => StateComparison::NoDifference(StateSummary { matching_queries, variable }),
        }
    }
}

impl StateSummary {
    /// Returns the status line of a statement without output, or `None` if it mutated no object.
    pub(super) fn format_status(&self, file: &str) -> Option<String> {
        if self.matching_queries.is_empty() {
            return Some(message!("with-state-unknown", file = file, name = self.variable.as_ref()?));
        }
        let queries = self.matching_queries.iter().take(MAX_LISTED_QUERIES).map(|query| format_query(query));
        let ellipsis = (self.matching_queries.len() > MAX_LISTED_QUERIES).then(|| "…".to_owned());
        Some(message!(
            "with-state-matches",
            file = file,
            queries = Vec::from_iter(queries.chain(ellipsis)).join(", ")
        ))
    }
}

/// Formats a [`StateQuery::statement`] as Python code in a message.
pub(super) fn format_query(query: &str) -> String {
    let code = truncate_to_width(query, 48);
    if query.ends_with(')') { format!("`{code}`") } else { format!("`print({code})`") }
}
