//! Finds the violations in a resolved statement, just before it executes.

use super::Variables;
use super::hint::{format_python_line, has_command_syntax};
use super::text_form::TextForm;
use super::value_kind::{ValueKind, check_text_form, contains_set, has_arbitrary_order};
use super::violation::{Violation, ViolationKind};
use crate::syntax::{Operator, Span};
use crate::world::builtins::{Builtin, BuiltinKind, GradingMode};
use crate::world::{
    Evaluator, ResolvedComprehension, ResolvedExpr, ResolvedExprKind, ResolvedStatement, ResolvedTarget,
    Type, VariableIndex,
};

pub(super) struct Analyzer<'a> {
    source: &'a str,
    variables: &'a mut Variables,
    /// For each enclosing loop, the span of its iterable if that is in the order of a set.
    loop_spans: Vec<Option<Span>>,
    /// Whether an argument of `print` contained a set.
    pub(super) has_printed_set: bool,
}

type KindResult = Result<ValueKind, Violation>;

impl<'a> Analyzer<'a> {
    pub(super) fn new(source: &'a str, variables: &'a mut Variables) -> Self {
        Self { source, variables, loop_spans: Vec::new(), has_printed_set: false }
    }

    pub(super) fn check_statement(
        &mut self,
        statement: &ResolvedStatement,
        evaluator: &mut Evaluator,
    ) -> Result<(), Violation> {
        match *statement {
            ResolvedStatement::Print(node)
            | ResolvedStatement::Construct(node, _)
            | ResolvedStatement::Mutate(node)
            | ResolvedStatement::SetClassVariable(_, node) => {
                self.check_syntax(node)?;
                self.check_plain(node, evaluator)
            }
            ResolvedStatement::AddAssign { container, item, .. } => {
                self.check_syntax(item)?;
                self.check_plain(container, evaluator)?;
                self.check_plain(item, evaluator)
            }
            ResolvedStatement::Assign(target, node) => {
                self.check_syntax(node)?;
                let kind = match (target, node.kind) {
                    (ResolvedTarget::Unpack(..), _) => self
                        .check_iterable(node, evaluator)?
                        .require_plain(node.span)
                        .map(|()| ValueKind::Plain)?,
                    // Two variables would share one iterator.
                    (_, ResolvedExprKind::Variable(name, _))
                        if self.variables.get(name) == Some(&ValueKind::Zip) =>
                    {
                        return ValueKind::Zip.require_plain(node.span);
                    }
                    _ => self.check_expr(node, evaluator)?,
                };
                self.define_variables(target, kind);
                Ok(())
            }
            ResolvedStatement::Loop(target, iterable) => {
                self.check_syntax(iterable)?;
                let is_set_ordered = self.check_iterable(iterable, evaluator)? == ValueKind::SetOrdered;
                self.loop_spans.push(is_set_ordered.then_some(iterable.span));
                self.define_variables(target, ValueKind::Plain);
                Ok(())
            }
        }
    }

    pub(super) fn end_loop(&mut self) {
        self.loop_spans.pop();
    }

    /// Returns an error if an enclosing loop iterates in the order of a set.
    pub(super) fn check_output_order(&self) -> Result<(), Violation> {
        self.loop_spans.iter().flatten().try_for_each(|&span| ValueKind::SetOrdered.require_plain(span))
    }

    fn define_variables(&mut self, target: &ResolvedTarget, kind: ValueKind) {
        match target {
            ResolvedTarget::Variable { name, .. } => match self.variables.get_mut(*name) {
                Some(old_kind) => *old_kind = kind,
                None => drop(self.variables.insert((*name).to_owned(), kind)),
            },
            ResolvedTarget::Unpack(targets, _) => {
                targets.iter().for_each(|target| self.define_variables(target, kind))
            }
        }
    }

    fn check_syntax(&self, node: &ResolvedExpr) -> Result<(), Violation> {
        if !has_command_syntax(node, self.source) {
            return Ok(());
        }
        let hint = format_python_line(node, self.source, self.variables);
        Err(ViolationKind::CommandSyntax(hint).with_span(node.span))
    }

    fn check_plain(&mut self, node: &ResolvedExpr, evaluator: &mut Evaluator) -> Result<(), Violation> {
        self.check_expr(node, evaluator)?.require_plain(node.span)
    }

    fn check_expr(&mut self, node: &ResolvedExpr, evaluator: &mut Evaluator) -> KindResult {
        match node.kind {
            ResolvedExprKind::Variable(name, index @ VariableIndex::Global(_)) => {
                return self.variables.get(name).copied().ok_or_else(|| {
                    let class = evaluator.scope.get_by_index(index).class();
                    ViolationKind::UndefinedVariable { name: name.to_owned(), class }.with_span(node.span)
                });
            }
            ResolvedExprKind::Call(builtin, arguments, _) => {
                return self.check_call(builtin, arguments, evaluator);
            }
            ResolvedExprKind::Comprehension(comprehension) => {
                return self.check_comprehension(comprehension, evaluator);
            }
            ResolvedExprKind::Operation(Operator::In | Operator::NotIn, [item, container]) => {
                self.check_plain(item, evaluator)?;
                self.check_iterable(container, evaluator)?;
            }
            ResolvedExprKind::Operation(Operator::Equal | Operator::NotEqual, [left, right]) => {
                let kinds = [self.check_expr(left, evaluator)?, self.check_expr(right, evaluator)?];
                if kinds != [ValueKind::Hash; 2] {
                    kinds[0].require_plain(left.span)?;
                    kinds[1].require_plain(right.span)?;
                }
            }
            ResolvedExprKind::Operation(_, operands) | ResolvedExprKind::SequenceLiteral(operands) => {
                operands.iter().try_for_each(|operand| self.check_plain(operand, evaluator))?;
            }
            ResolvedExprKind::FormatString(parts) => {
                self.check_formatted_values(parts, TextForm::Str, evaluator)?;
            }
            ResolvedExprKind::ClassVariable(_, Some(receiver)) => self.check_plain(receiver, evaluator)?,
            _ => {}
        }
        Ok(ValueKind::Plain)
    }

    fn check_call(
        &mut self,
        builtin: &Builtin,
        arguments: &[&ResolvedExpr],
        evaluator: &mut Evaluator,
    ) -> KindResult {
        match (builtin.name, builtin.grading_mode, arguments) {
            (_, GradingMode::Printed, _) => {
                let has_set = self.check_formatted_values(arguments, TextForm::Str, evaluator)?;
                self.has_printed_set |= has_set && builtin.kind == BuiltinKind::Print;
            }
            (_, GradingMode::Repr, _) => {
                _ = self.check_formatted_values(arguments, TextForm::Repr, evaluator)?
            }
            ("list" | "tuple", _, [iterable]) => return self.check_iterable(iterable, evaluator),
            ("zip", ..) => {
                for iterable in arguments {
                    self.check_iterable(iterable, evaluator)?.require_plain(iterable.span)?;
                }
            }
            // The result of the others does not depend on the order of the items.
            (_, _, [iterable]) if builtin.accepts_generator() => {
                self.check_iterable(iterable, evaluator)?;
            }
            (name, grading_mode, _) => {
                for argument in arguments {
                    match (self.check_expr(argument, evaluator)?, name) {
                        (ValueKind::Range | ValueKind::SetOrdered, "len") => {}
                        (ValueKind::Range, _) if builtin.kind == BuiltinKind::Index => {}
                        (ValueKind::Hash, _) if grading_mode == GradingMode::InstanceCheck => {}
                        (kind, _) => kind.require_plain(argument.span)?,
                    }
                }
            }
        }
        Ok(match (builtin.name, builtin.grading_mode) {
            ("range", _) => ValueKind::Range,
            ("zip", _) => ValueKind::Zip,
            (_, GradingMode::Hash) => ValueKind::Hash,
            _ => ValueKind::Plain,
        })
    }

    /// Checks an iteration over `node`, and returns the kind of a list of its items.
    fn check_iterable(&mut self, node: &ResolvedExpr, evaluator: &mut Evaluator) -> KindResult {
        Ok(match self.check_expr(node, evaluator)? {
            ValueKind::ExhaustedZip => return Err(ViolationKind::ExhaustedIterator.with_span(node.span)),
            ValueKind::Zip if let ResolvedExprKind::Variable(name, _) = node.kind => {
                self.variables.insert(name.to_owned(), ValueKind::ExhaustedZip);
                ValueKind::Plain
            }
            ValueKind::SetOrdered => ValueKind::SetOrdered,
            _ if matches!(node.ty, Type::Set | Type::Any)
                && evaluator.evaluate(node).is_ok_and(|value| has_arbitrary_order(&value)) =>
            {
                ValueKind::SetOrdered
            }
            _ => ValueKind::Plain,
        })
    }

    fn check_comprehension(
        &mut self,
        comprehension: &ResolvedComprehension,
        evaluator: &mut Evaluator,
    ) -> KindResult {
        let mut result = Ok(self.check_iterable(comprehension.iterable, evaluator)?);
        // The execution reports any error of the evaluation.
        if let Ok(items) = evaluator.evaluate_iterable(comprehension.iterable) {
            let _ = evaluator.for_each_iteration(comprehension, &items, |evaluator, condition, item| {
                for node in condition.into_iter().chain(item) {
                    if result.is_ok()
                        && let Err(violation) =
                            self.check_syntax(node).and_then(|()| self.check_plain(node, evaluator))
                    {
                        result = Err(violation);
                    }
                }
                Ok(())
            });
        }
        result
    }

    /// Returns whether the value of one of `nodes` contains a set.
    fn check_formatted_values(
        &mut self,
        nodes: &[&ResolvedExpr],
        form: TextForm,
        evaluator: &mut Evaluator,
    ) -> Result<bool, Violation> {
        let mut has_set = false;
        for node in nodes {
            self.check_plain(node, evaluator)?;
            if !matches!(node.ty, Type::Number | Type::Bool | Type::Text)
                && let Ok(value) = evaluator.evaluate(node)
            {
                check_text_form(&value, form, node.span)?;
                has_set |= contains_set(&value);
            }
        }
        Ok(has_set)
    }
}
