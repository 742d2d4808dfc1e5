//! Records what a statement reads, assigns and mutates while it runs on the reference.

use std::ops::ControlFlow;

use foldhash::{HashMap, HashSet};
use smol_str::SmolStr;

use super::verdict::ComparisonMode;
use crate::syntax::{Span, split_code_tokens};
use crate::world::builtins::get_automatic_name;
use crate::world::{
    Change, Evaluator, ExecutionObserver, Interrupt, Outcome, ResolvedExpr, ResolvedExprKind,
    ResolvedStatement, ResolvedTarget, ResourceBudget, Value, VariableScope,
};

#[derive(Default)]
pub(super) struct AccessTrace {
    /// The variables whose previous value the statement reads, with that value.
    pub(super) read_variables: HashMap<SmolStr, Value>,
    pub(super) assigned_variables: HashSet<SmolStr>,
    /// Keyed by object identity. The stored `Value` prevents reuse of that identity.
    pub(super) mutated_objects: HashMap<usize, Value>,
    /// Pairs of an added item and its container.
    pub(super) added_items: Vec<(Value, Value)>,
    /// The number of resolved statements executed.
    pub(super) step_count: usize,
    pub(super) has_result: bool,
    pub(super) comparison_mode: ComparisonMode,
}

pub(super) struct AccessTracer<'a> {
    pub(super) trace: AccessTrace,
    statement: &'a str,
    interrupt: &'a Interrupt,
    /// The object that the current resolved statement may mutate.
    mutation_target: Option<Value>,
}

impl<'a> AccessTracer<'a> {
    pub(super) fn new(statement: &'a str, interrupt: &'a Interrupt) -> Self {
        Self { trace: AccessTrace::default(), statement, interrupt, mutation_target: None }
    }

    fn record_read(&mut self, name: &str, scope: VariableScope) {
        if let Some((_, value)) =
            scope.find_variable(name).filter(|_| !self.trace.assigned_variables.contains(name))
        {
            self.trace.read_variables.entry(name.into()).or_insert_with(|| value.clone());
        }
    }

    fn visit_expr(&mut self, expr: &ResolvedExpr, scope: VariableScope) {
        match expr.kind {
            ResolvedExprKind::Integer(_)
            | ResolvedExprKind::String(_)
            | ResolvedExprKind::Class(_)
            | ResolvedExprKind::DeferredOperand(..)
            | ResolvedExprKind::ClassVariable(_, None) => {}
            ResolvedExprKind::Variable(name, _) => self.record_read(name, scope),
            ResolvedExprKind::ClassVariable(_, Some(object)) | ResolvedExprKind::UnknownMember(object, _) => {
                self.visit_expr(object, scope)
            }
            ResolvedExprKind::Call(_, exprs, _)
            | ResolvedExprKind::Operation(_, exprs)
            | ResolvedExprKind::FormatString(exprs)
            | ResolvedExprKind::SequenceLiteral(exprs) => {
                exprs.iter().for_each(|expr| self.visit_expr(expr, scope))
            }
            // The item and the condition are resolved per iteration, so treat each token as a possible variable.
            ResolvedExprKind::Comprehension(comprehension) => {
                self.visit_expr(comprehension.iterable, scope);
                let tokenize_span = |span: Span| split_code_tokens(&self.statement[span.range()]);
                let target_tokens = Vec::from_iter(tokenize_span(comprehension.target.get_span()));
                let other_tokens =
                    Vec::from_iter(tokenize_span(expr.span).filter(|word| !target_tokens.contains(word)));
                other_tokens.into_iter().for_each(|word| self.record_read(word, scope));
            }
        }
    }

    fn record_assignment(&mut self, target: &ResolvedTarget) {
        match target {
            ResolvedTarget::Variable { name, .. } => _ = self.trace.assigned_variables.insert((*name).into()),
            ResolvedTarget::Unpack(items, _) => items.iter().for_each(|item| self.record_assignment(item)),
        }
    }

    fn record_mutation(&mut self, object: &Value) {
        self.trace.mutated_objects.extend(object.get_object_id().map(|id| (id, object.clone())));
    }
}

impl ExecutionObserver for AccessTracer<'_> {
    fn on_resolved(&mut self, statement: &ResolvedStatement, scope: VariableScope) {
        let evaluate_expr = |expr| {
            Evaluator::new(scope, &mut ResourceBudget::with_interrupt(self.interrupt)).evaluate(expr).ok()
        };
        match *statement {
            ResolvedStatement::Print(expr)
            | ResolvedStatement::Construct(expr, _)
            | ResolvedStatement::SetClassVariable(_, expr) => self.visit_expr(expr, scope),
            ResolvedStatement::Mutate(expr) => {
                self.visit_expr(expr, scope);
                if let ResolvedExprKind::Call(_, [object, ..], _) = expr.kind {
                    self.mutation_target = evaluate_expr(object);
                }
            }
            ResolvedStatement::Assign(target, expr) | ResolvedStatement::Loop(target, expr) => {
                self.visit_expr(expr, scope);
                self.record_assignment(target);
            }
            ResolvedStatement::AddAssign { container, item, .. } => {
                self.visit_expr(container, scope);
                self.visit_expr(item, scope);
                self.mutation_target = evaluate_expr(container);
            }
        }
    }

    fn on_executed(&mut self, outcome: &Outcome) -> ControlFlow<()> {
        self.trace.step_count += 1;
        self.trace.has_result |= outcome.result().is_some();
        self.trace.comparison_mode = outcome
            .result()
            .map(ComparisonMode::from_value)
            .unwrap_or_default()
            .max(self.trace.comparison_mode);
        match (outcome, self.mutation_target.take()) {
            (Outcome::Made { name, .. }, _) => self.trace.assigned_variables.extend(name.clone()),
            (Outcome::Changed { change: Change::Made, .. }, Some(object)) => self.record_mutation(&object),
            (Outcome::Added { item, added: true, named, .. }, Some(container)) => {
                self.trace
                    .assigned_variables
                    .extend(get_automatic_name(item).filter(|_| *named == Some(true)));
                self.record_mutation(&container);
                self.trace.added_items.push((item.clone(), container));
            }
            _ => {}
        }
        if self.interrupt.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
