//! Resolves and executes a parsed statement. A loop executes as one transaction.

use bumpalo::Bump;

use super::executor::{Executor, find_list_extension};
use super::outcome::{ExecutionObserver, Outcome};
use super::resolution_cache::{ResolutionCache, ResolutionInput};
use crate::syntax::{Span, Statement};
use crate::world::error::{Error, ErrorKind, EvalResult};
use crate::world::ir::{ResolvedExpr, ResolvedStatement, ResolvedTarget};
use crate::world::resolver::Resolver;
use crate::world::state::VariableScope;

/// A statement of a loop body, with its cached resolutions.
struct BodyStatement<'a> {
    resolution_cache: ResolutionCache<'a>,
    body: Vec<BodyStatement<'a>>,
}

fn prepare_loop_body<'a>(statement: &Statement<'a>, arena: &'a Bump) -> Vec<BodyStatement<'a>> {
    let Statement::Loop(_, body) = *statement else { return Vec::new() };
    let prepare_statement = |statement| BodyStatement {
        resolution_cache: ResolutionCache::new(ResolutionInput::Statement(statement), arena),
        body: prepare_loop_body(statement, arena),
    };
    body.iter().map(prepare_statement).collect()
}

impl Executor {
    #[inline(always)]
    pub(crate) fn run_statement<'a>(
        &mut self,
        statement: &Statement<'a>,
        arena: &'a Bump,
        observer: &mut impl ExecutionObserver,
    ) -> EvalResult<Outcome> {
        self.budget.reset_counters();
        let resolved =
            Resolver::new(VariableScope::from_state(&self.state), arena).resolve_statement(statement)?;
        observer.on_resolved(&resolved, VariableScope::from_state(&self.state));
        match resolved {
            ResolvedStatement::Loop(target, iterable) => report_final_outcome(
                self.execute_loop_atomically(
                    target,
                    iterable,
                    &mut prepare_loop_body(statement, arena),
                    observer,
                )?,
                observer,
            ),
            _ => self.execute_statement(
                &resolved,
                #[inline(always)]
                |outcome| report_final_outcome(outcome, observer),
            ),
        }
    }

    #[inline(never)]
    fn execute_loop_atomically(
        &mut self,
        target: &ResolvedTarget,
        iterable: &ResolvedExpr,
        body: &mut [BodyStatement],
        observer: &mut impl ExecutionObserver,
    ) -> EvalResult<Outcome> {
        self.transaction.begin(&self.state);
        let outcome = self.execute_iterations(target, iterable, body, observer);
        match outcome {
            Ok(_) => self.transaction.commit(),
            Err(_) => self.transaction.end().roll_back(&mut self.state),
        }
        outcome
    }

    fn execute_iterations(
        &mut self,
        target: &ResolvedTarget,
        iterable: &ResolvedExpr,
        body: &mut [BodyStatement],
        observer: &mut impl ExecutionObserver,
    ) -> EvalResult<Outcome> {
        let (items, mut change_count) = (self.create_evaluator().evaluate_loop_items(iterable)?, 0);
        for index in 0..items.get_item_count() {
            self.budget.consume_iteration(iterable.span)?;
            observer.on_iteration();
            let add_context =
                |error: Box<Error>| error.with_iteration(target.get_span(), index, &items.get_item(index));
            self.assign_target(target, items.get_item(index)).map_err(add_context)?;
            for body_statement in &mut *body {
                change_count += self.execute_body_statement(body_statement, observer).map_err(add_context)?;
            }
        }
        Ok(Outcome::Looped { rounds: items.get_item_count(), changes: change_count })
    }

    /// Executes one statement of a loop body and returns its change count.
    #[inline(always)]
    fn execute_body_statement(
        &mut self,
        body_statement: &mut BodyStatement,
        observer: &mut impl ExecutionObserver,
    ) -> EvalResult<usize> {
        let string_bytes = self.budget.string_bytes;
        let temporary_arena = &mut None;
        let resolved = body_statement
            .resolution_cache
            .get_or_resolve(VariableScope::from_state(&self.state), temporary_arena)?;
        observer.on_resolved(resolved, VariableScope::from_state(&self.state));
        let change_count = match resolved {
            ResolvedStatement::Loop(target, iterable) => report_body_outcome(
                self.execute_iterations(target, iterable, &mut body_statement.body, observer)?,
                observer,
            ),
            _ => self.execute_statement(
                resolved,
                #[inline(always)]
                |outcome| report_body_outcome(outcome, observer),
            ),
        };
        if self.budget.string_bytes != string_bytes && !retains_strings(resolved) {
            self.budget.string_bytes = string_bytes;
        }
        change_count
    }
}

/// Only the strings that a container, a growing list or a new variable retains accumulate across iterations.
fn retains_strings(statement: &ResolvedStatement) -> bool {
    match *statement {
        ResolvedStatement::Assign(target, node) => find_list_extension(target, node).is_some(),
        ResolvedStatement::AddAssign { .. }
        | ResolvedStatement::Construct(..)
        | ResolvedStatement::Loop(..) => true,
        _ => false,
    }
}

/// Reports the `outcome` of a body statement to `observer` and returns its change count.
#[inline(always)]
fn report_body_outcome(outcome: Outcome, observer: &mut impl ExecutionObserver) -> EvalResult<usize> {
    if observer.on_executed(&outcome).is_break() {
        return Err(ErrorKind::Interrupted.with_span(Span::default()));
    }
    Ok(if let Outcome::Looped { changes: change_count, .. } = outcome {
        change_count
    } else {
        outcome.is_change().into()
    })
}

/// Reports the `outcome` of a top-level statement. `Break` is ignored: the statement has completed.
#[inline(always)]
fn report_final_outcome(outcome: Outcome, observer: &mut impl ExecutionObserver) -> EvalResult<Outcome> {
    let _ = observer.on_executed(&outcome);
    Ok(outcome)
}
