//! Emits the Python for one statement while the reference executes it.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::checks::create_value_check;
use super::emitter::{ExpressionEmitter, ProgramState, escape_non_ascii};
use super::loops::{LoopBuilder, LoopHeader};
use super::output_limit::OutputLimit;
use super::statement::{NameSet, PythonStatement, StatementKind};
use super::unspecified::UnspecifiedAnalyzer;
use super::variables::PythonVariables;
use crate::text::escape_control_characters;
use crate::world::builtins::get_automatic_name;
use crate::world::{CallSyntax, ExecutionObserver, Outcome, ResolvedStatement, VariableScope};

pub(super) struct StatementEmitter<'a> {
    program: &'a mut ProgramState,
    statement: &'a str,
    observer: &'a mut dyn ExecutionObserver,
    limit: &'a OutputLimit,
    /// The translation of the resolved statement being executed, unless that is a loop.
    pending: Option<PendingTranslation>,
    loops: Vec<LoopBuilder>,
    pub(super) python_statements: Vec<PythonStatement>,
}

impl<'a> StatementEmitter<'a> {
    pub(super) fn new(
        program: &'a mut ProgramState,
        statement: &'a str,
        observer: &'a mut dyn ExecutionObserver,
        limit: &'a OutputLimit,
    ) -> Self {
        Self {
            program,
            statement,
            observer,
            limit,
            pending: None,
            loops: Vec::new(),
            python_statements: Vec::new(),
        }
    }
}

enum PendingTranslation {
    Statements(Vec<PythonStatement>),
    /// `+=` with a constructor call. Whether the item gets an automatic name is known only after execution.
    AddNew {
        container: String,
        item: String,
        container_reads: NameSet,
        item_reads: NameSet,
    },
}

impl ExecutionObserver for StatementEmitter<'_> {
    fn on_resolved(&mut self, resolved_statement: &ResolvedStatement, scope: VariableScope) {
        self.observer.on_resolved(resolved_statement, scope);
        let mut emitter = ExpressionEmitter { analyzer: UnspecifiedAnalyzer(scope), program: self.program };
        // Emitting visits every iteration of a comprehension, so check the resource limits first.
        if resolved_statement.iter_inputs().any(|expr| emitter.analyzer.evaluate_expr(expr).is_none()) {
            return;
        }
        // Measured without a buffer first, because one value can print as gigabytes.
        let previous_size = self.limit.get_byte_count();
        if let ResolvedStatement::Print(expr) | ResolvedStatement::Construct(expr, _) = *resolved_statement
            && let Some(value) = emitter.analyzer.evaluate_expr(expr)
            && writeln!(self.limit.wrap_writer(io::sink()), "{value}").is_err()
        {
            return;
        }
        let printed_size = self.limit.get_byte_count() - previous_size;
        let python_statements = match *resolved_statement {
            ResolvedStatement::Loop(target, source) => {
                let (loop_items, source) = (
                    emitter.analyzer.evaluate_expr(source).and_then(|value| value.to_sequence()),
                    emitter.emit_ordered_iterable(source),
                );
                let map_variable = if loop_items.is_some_and(|items| items.is_empty()) {
                    PythonVariables::get_python_name
                } else {
                    PythonVariables::assign_variable
                };
                let header = LoopHeader {
                    target: emitter.emit_target(target, map_variable),
                    iterable: source,
                    reads: emitter.program.take_reads(),
                    writes: emitter.list_target_variables(target),
                };
                return self.loops.push(LoopBuilder::new(header, self.loops.len()));
            }
            ResolvedStatement::Construct(expr, CallSyntax::Command)
                if let Some(object) = emitter.analyzer.evaluate_expr(expr)
                    && let Some(name) = get_automatic_name(&object) =>
            {
                let (source, variable) =
                    (emitter.emit_expr(expr), emitter.program.variables.assign_variable(&name));
                let names = NameSet::from([variable.as_str().into()]);
                vec![
                    PythonStatement::from_assignment(
                        &variable,
                        source,
                        emitter.program.take_reads(),
                        names.clone(),
                    ),
                    PythonStatement { reads: names, ..create_value_check(&variable, &object) },
                ]
            }
            ResolvedStatement::Print(expr) | ResolvedStatement::Construct(expr, _) => {
                let create_placeholder = || {
                    let source =
                        escape_non_ascii(&escape_control_characters(&self.statement[expr.span.range()]));
                    PythonStatement::new(StatementKind::Effect, format!("pass  # {source}"), None)
                };
                let (check, reads) = (emitter.build_check(expr), emitter.program.take_reads());
                let check = check.map(|check| PythonStatement { reads, ..check });
                Vec::from_iter(check.or_else(|| (!self.loops.is_empty()).then(create_placeholder)))
            }
            ResolvedStatement::Mutate(expr) | ResolvedStatement::SetClassVariable(_, expr) => {
                let mut effect = PythonStatement::new(StatementKind::Effect, emitter.emit_expr(expr), None);
                // The return value of a mutator is unspecified, and Python's prompt would print it.
                if expr.get_builtin().is_some_and(|builtin| builtin.is_callable()) {
                    effect.source.insert_str(0, "_ = ");
                }
                vec![PythonStatement { reads: emitter.program.take_reads(), ..effect }]
            }
            ResolvedStatement::Assign(target, value) => {
                let (value, reads) = (emitter.emit_expr(value), emitter.program.take_reads());
                let target_source = emitter.emit_target(target, PythonVariables::assign_variable);
                vec![PythonStatement::from_assignment(
                    &target_source,
                    value,
                    reads,
                    emitter.list_target_variables(target),
                )]
            }
            ResolvedStatement::AddAssign { container, item: expr, .. } => {
                let (container, container_reads) =
                    (emitter.emit_expr(container), emitter.program.take_reads());
                let (item, item_reads) = (emitter.emit_expr(expr), emitter.program.take_reads());
                if expr.get_builtin().is_some_and(|builtin| builtin.is_class()) {
                    return self.pending =
                        Some(PendingTranslation::AddNew { container, item, container_reads, item_reads });
                }
                vec![PythonStatement::from_add_assign(container, item, &container_reads | &item_reads)]
            }
        };
        // Escapes can make the expected output longer than the printed value.
        let expected_size: usize =
            python_statements.iter().flat_map(|value| &value.expected).map(String::len).sum();
        self.limit.add_bytes(expected_size.saturating_sub(printed_size));
        self.pending = Some(PendingTranslation::Statements(python_statements));
    }

    fn on_iteration(&mut self) {
        self.observer.on_iteration();
        self.loops.last_mut().into_iter().for_each(LoopBuilder::start_iteration);
    }

    fn on_executed(&mut self, outcome: &Outcome) -> ControlFlow<()> {
        if self.limit.is_exceeded() {
            return ControlFlow::Break(());
        }
        let python_statements = match self.pending.take() {
            Some(PendingTranslation::Statements(python_statements)) => python_statements,
            Some(PendingTranslation::AddNew { container, item, container_reads, item_reads }) => {
                if let Outcome::Added { item: value, named: Some(true), .. } = outcome
                    && let Some(name) = get_automatic_name(value)
                {
                    let variable = self.program.variables.assign_variable(&name);
                    let names = NameSet::from([variable.as_str().into()]);
                    let reads = &container_reads | &names;
                    vec![
                        PythonStatement::from_assignment(&variable, item, item_reads, names),
                        PythonStatement::from_add_assign(container, variable, reads),
                    ]
                } else {
                    vec![PythonStatement::from_add_assign(container, item, &container_reads | &item_reads)]
                }
            }
            None => self.loops.pop().map_or_default(LoopBuilder::into_statements),
        };
        match self.loops.last_mut() {
            Some(enclosing_loop) => {
                python_statements.into_iter().for_each(|statement| enclosing_loop.add_statement(statement))
            }
            None => self.python_statements = python_statements,
        }
        self.observer.on_executed(outcome)
    }
}
