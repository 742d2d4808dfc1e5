//! A replica of the user's world: a reference session for the expected output, and the solution's worker.

use std::collections::BTreeSet;
use std::io;
use std::ops::ControlFlow;

use bumpalo::Bump;

use super::diverged_state::DivergedState;
use super::solution::{LoadedSolution, filter_python_statements};
use super::state_comparison::{StateChecks, StateComparator, StateComparison, StateSummary};
use super::state_queries::{MutationObserver, MutationTarget};
use super::statement_log::{AbandonCause, LogEntry, StatementLog};
use super::trace::AccessTrace;
use super::verdict::{ComparisonMismatch, ComparisonVerdict};
use crate::grader::codegen::output_limit::OutputLimit;
use crate::grader::codegen::statement::{PythonStatement, StatementKind};
use crate::grader::codegen::translate::IncrementalTranslator;
use crate::grader::codegen::verbatim::VerbatimQuery;
use crate::grader::worker::results::TestResult;
use crate::session::Session;
use crate::syntax::{ParsedStatement, is_word};
use crate::text::Style;
use crate::world::{Interrupt, Outcome, Value};

const MAX_STATEMENTS_PER_REQUEST: usize = 500;

/// A request takes no further statement once its expected output has this many bytes.
const MAX_BATCH_OUTPUT_SIZE: usize = 16 << 20;

/// A statement is expensive if its step count, or the length of a list that it uses, exceeds this value.
const EXPENSIVE_THRESHOLD: usize = 200;

pub(super) struct Replica {
    /// The index of the next log entry to run.
    pub(super) next_entry_index: usize,
    /// Whether the Python process has exited, which discards its namespace.
    pub(super) has_worker_exited: bool,
    pub(super) last_entry: EntrySummary,
    session: Session,
    translator: IncrementalTranslator,
    diverged_state: DivergedState,
    state_comparator: StateComparator,
    interrupt: Interrupt,
}

/// What the status line of a log entry needs besides its verdict.
#[derive(Default)]
pub(super) struct EntrySummary {
    pub(super) state: StateSummary,
    /// The statement only prints a value, so it can run again.
    pub(super) is_query: bool,
    /// The solution's output was compared with the reference's, and not only tested for a property.
    pub(super) is_compared_exactly: bool,
}

/// A log entry that has been executed on the reference and translated to Python.
struct PreparedEntry {
    python_statements: Vec<PythonStatement>,
    classes: BTreeSet<&'static str>,
    trace: AccessTrace,
    state_checks: StateChecks,
    is_query: bool,
}

impl PreparedEntry {
    fn iter_all_statements(&self) -> impl Iterator<Item = &PythonStatement> {
        self.python_statements.iter().chain(self.state_checks.checks.iter().map(|(_, check)| check))
    }
}

impl Replica {
    /// Creates a replica with an empty world that starts at `next_entry_index`.
    pub(super) fn new(next_entry_index: usize, solution: &mut LoadedSolution, interrupt: &Interrupt) -> Self {
        solution.reset_namespace();
        let (session, translator, diverged_state) = (
            Session::with_interrupt(Style::PLAIN, interrupt),
            IncrementalTranslator::default(),
            DivergedState::default(),
        );
        Self {
            next_entry_index,
            has_worker_exited: false,
            last_entry: EntrySummary::default(),
            session,
            translator,
            diverged_state,
            state_comparator: StateComparator::default(),
            interrupt: interrupt.clone(),
        }
    }

    /// Runs the next entries before `end_index` and returns their verdicts. Ctrl-C invalidates the replica.
    pub(super) fn run_next_entries(
        &mut self,
        log: &mut StatementLog,
        end_index: usize,
        solution: &mut LoadedSolution,
    ) -> Vec<(usize, ComparisonVerdict)> {
        if log.entries[self.next_entry_index].statement.is_none() {
            *self = Self::new(self.next_entry_index + 1, solution, &self.interrupt);
            return Vec::new();
        }
        let batch = log.entries[self.next_entry_index..end_index].iter_mut().take(MAX_STATEMENTS_PER_REQUEST);
        let (mut prepared, mut output_size) = (Vec::new(), 0);
        for entry in batch {
            let limit = OutputLimit::default();
            let Some(statement) = self.prepare_entry(entry, &limit) else { break };
            prepared.push(statement);
            output_size += limit.get_byte_count();
            if output_size >= MAX_BATCH_OUTPUT_SIZE {
                break;
            }
        }
        let python_statements =
            Vec::from_iter(prepared.iter().flat_map(PreparedEntry::iter_all_statements).cloned());
        let mut test_results = if python_statements.is_empty() {
            Vec::new()
        } else {
            solution.worker.run_statements(&python_statements)
        };
        let has_exited = !python_statements.is_empty() && !solution.worker.has_namespace();
        if has_exited && self.interrupt.is_raised() {
            test_results.pop();
        }
        let (mut test_results, mut verdicts) = (test_results.into_iter(), Vec::new());
        for prepared in prepared {
            let statement_count = prepared.iter_all_statements().count();
            let entry_results = Vec::from_iter(test_results.by_ref().take(statement_count));
            if self.interrupt.is_raised() && entry_results.len() < statement_count {
                break;
            }
            let entry = &mut log.entries[self.next_entry_index];
            self.has_worker_exited = has_exited && test_results.len() == 0 && !self.interrupt.is_raised();
            verdicts
                .push((self.next_entry_index, self.compare_entry(entry, prepared, &entry_results, solution)));
            self.next_entry_index += 1;
            if self.has_worker_exited {
                entry.result.abandon_cause = Some(AbandonCause::Interrupted);
                break;
            }
        }
        verdicts
    }

    /// Returns `None` at a reset entry and after Ctrl-C.
    fn prepare_entry(&mut self, entry: &mut LogEntry, limit: &OutputLimit) -> Option<PreparedEntry> {
        let statement = entry.statement.as_deref().filter(|_| !self.interrupt.is_raised())?;
        let (mut observer, out) = (MutationObserver::new(statement, &self.interrupt), &mut io::sink());
        let items = match entry.result.is_abandoned() {
            true => {
                let arena = Bump::new();
                self.session
                    .execute_observed(&ParsedStatement::new(statement, &arena), out, &mut observer)
                    .map(|_| Vec::new())
            }
            false => self
                .translator
                .execute_and_translate(&mut self.session, statement, &mut observer, limit)
                .map(|(_, items)| items),
        };
        if limit.is_exceeded() {
            // The statement was rolled back, so run it again without translating it.
            entry.result.abandon_cause = Some(AbandonCause::OutputLimit);
            return self.prepare_entry(entry, &OutputLimit::default());
        }
        // The statement has already succeeded in an identical world, so only Ctrl-C can make it fail.
        let items =
            items.or_else(|failure| if self.interrupt.is_raised() { Err(failure) } else { Ok(Vec::new()) });
        let python_statements = filter_python_statements(items.ok()?);
        let MutationObserver { tracer, targets, is_query, .. } = observer;
        let (trace, globals) = (tracer.trace, &self.session.world.get_state().globals);
        let mut values = trace
            .assigned_variables
            .iter()
            .filter_map(|name| globals.get_value(name))
            .chain(trace.read_variables.values());
        let is_long = |value: &Value| value.as_items().is_some_and(|items| items.len() > EXPENSIVE_THRESHOLD);
        entry.result.is_expensive = trace.step_count > EXPENSIVE_THRESHOLD || values.any(is_long);
        let classes = self.translator.take_required_classes();
        let state_checks = match entry.result.is_abandoned() {
            true => StateChecks::default(),
            false => self.prepare_state_checks(&targets, &trace, limit),
        };
        Some(PreparedEntry { python_statements, classes, trace, state_checks, is_query })
    }

    fn prepare_state_checks(
        &mut self,
        targets: &[MutationTarget],
        trace: &AccessTrace,
        limit: &OutputLimit,
    ) -> StateChecks {
        let mut state_checks = StateChecks::default();
        for target in targets {
            let Some(expression) = target.find_expression(trace, &self.session.world) else { continue };
            for query in target.list_queries(&expression) {
                let observer = &mut |_: &Outcome| ControlFlow::Continue(());
                let translation = self.translator.execute_and_translate(
                    &mut self.session,
                    &query.statement,
                    observer,
                    limit,
                );
                let check = translation.ok().and_then(|(_, items)| filter_python_statements(items).pop());
                state_checks.checks.extend(check.map(|check| (query, check)));
            }
            state_checks.variable = state_checks.variable.or(is_word(&expression).then_some(expression));
        }
        state_checks
    }

    /// Translates `query`, a statement that only prints a value, for the current state of the world.
    pub(super) fn translate_verbatim(&mut self, query: &str) -> Option<VerbatimQuery> {
        self.translator.translate_verbatim(&mut self.session, query)
    }

    fn compare_entry(
        &mut self,
        entry: &mut LogEntry,
        prepared_entry: PreparedEntry,
        test_results: &[TestResult],
        solution: &mut LoadedSolution,
    ) -> ComparisonVerdict {
        let PreparedEntry { python_statements, classes, trace, state_checks, is_query } = prepared_entry;
        let (test_results, state_results) =
            test_results.split_at(python_statements.len().min(test_results.len()));
        let load_result = solution.worker.get_load_result();
        let diverged_reads = self.diverged_state.find_diverged_reads(&trace);
        let cause = diverged_reads.iter().map(|(_, cause)| *cause).min();
        let is_completed = !entry.result.is_abandoned() && !test_results.iter().any(has_execution_error);
        let assigned_variables = find_assigned_variables(&python_statements, test_results, |word| {
            diverged_reads.iter().any(|(name, _)| *name == word)
        });

        let result = &mut entry.result;
        result.state_mismatch = None;
        if !result.is_abandoned() {
            let missing_class = classes.iter().find(|class| !is_completed && !load_result.has_class(class));
            let mismatch = missing_class
                .map(|class| ComparisonMismatch::MissingClass(class))
                .or_else(|| ComparisonMismatch::from_results(&python_statements, test_results));
            result.mismatch = mismatch.filter(|_| cause.is_none()).map(Box::new);
            result.is_diverged = cause.is_some();
            result.comparison_mode = trace.comparison_mode;
            if let ([assignment, _], [_], true) =
                (&python_statements[..], &assigned_variables[..], trace.has_result)
            {
                result.silent_form = Some(assignment.source.as_str().into());
            }
        }
        let is_related = !classes.is_empty() || trace.read_variables.values().any(contains_object);
        let is_compared =
            python_statements.iter().any(|python_statement| python_statement.expected.is_some());
        let state = match is_completed && cause.is_none() && result.mismatch.is_none() {
            true => self.state_comparator.compare_results(
                self.next_entry_index,
                state_checks,
                state_results,
                self.has_worker_exited,
                solution,
            ),
            false => StateComparison::NoDifference(StateSummary::default()),
        };
        let is_exact = |statement: &PythonStatement| matches!(statement.kind, StatementKind::OutputCheck);
        let is_compared_exactly = python_statements.iter().any(is_exact);
        let state_verdict = match state {
            StateComparison::NoDifference(state) => {
                self.last_entry = EntrySummary { state, is_query, is_compared_exactly };
                None
            }
            StateComparison::Differs(state_mismatch) => {
                result.state_mismatch = Some(state_mismatch);
                Some(ComparisonVerdict::Differs)
            }
            StateComparison::DifferedEarlier(cause) => Some(ComparisonVerdict::Diverged(cause)),
        };
        let verdict = match (cause, result.mismatch.as_deref()) {
            (Some(cause), _) => ComparisonVerdict::Diverged(cause),
            (_, Some(ComparisonMismatch::MissingClass(_))) => ComparisonVerdict::MissingClass,
            (_, Some(ComparisonMismatch::WrongResult(..))) => ComparisonVerdict::Differs,
            _ if !is_completed => ComparisonVerdict::Diverged(self.next_entry_index),
            _ if let Some(verdict) = state_verdict => verdict,
            _ if trace.has_result && !is_compared => ComparisonVerdict::Unspecified,
            _ if !is_related => ComparisonVerdict::Unrelated,
            _ if is_compared => ComparisonVerdict::Matches(trace.comparison_mode),
            _ => ComparisonVerdict::NoOutput,
        };
        self.diverged_state.record_trace(
            trace,
            cause.or((!is_completed).then_some(self.next_entry_index)),
            |name| assigned_variables.contains(&name),
        );
        verdict
    }
}

fn has_execution_error(test_result: &TestResult) -> bool {
    test_result.failure.as_ref().is_some_and(|failure| failure.error.is_some())
}

/// Returns the variables whose assignment succeeded, even if printing or adding the object then failed.
fn find_assigned_variables<'a>(
    python_statements: &'a [PythonStatement],
    test_results: &[TestResult],
    is_diverged: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let completed = python_statements
        .iter()
        .zip(test_results)
        .filter(|(_, test_result)| !has_execution_error(test_result));
    let assignments = completed.map(|(python_statement, _)| python_statement).filter(|python_statement| {
        matches!(python_statement.kind, StatementKind::Assignment { .. })
            && !python_statement.reads.iter().any(|name| is_diverged(name))
    });
    assignments.flat_map(|assignment| &assignment.writes).map(|name| name.as_str()).collect()
}

fn contains_object(value: &Value) -> bool {
    value.as_items().map_or(value.get_type().is_object(), |items| items.iter().any(contains_object))
}
