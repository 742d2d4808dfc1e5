//! Evaluates operators and f-strings.

use std::fmt::Write;

use bumpalo::Bump;
use smol_str::SmolStr;

use super::call::BuiltinCall;
use super::evaluator::Evaluator;
use crate::model::PythonStr;
use crate::syntax::{ExprCursor, Operator, Precedence, Span};
use crate::world::builtins::{Operand, get_operator_builtin};
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::{CallSyntax, ResolvedExpr, ResolvedExprKind, ResolvedExprs};
use crate::world::resolver::Resolver;
use crate::world::values::{
    RuntimeError, Type, Value, ValueLimit, append_bounded, apply_comparison, apply_integer_operator,
};

impl Evaluator<'_, '_> {
    /// Operations on two integers take no call and no allocation, because loops consist of them.
    pub(super) fn evaluate_operation(
        &mut self,
        operator: Operator,
        nodes: ResolvedExprs,
        span: Span,
    ) -> EvalResult<Value> {
        let mut left = self.evaluate_operand(nodes[0])?;
        if nodes.len() == 1 {
            return self.call_operator(operator, nodes, &[Operand::Borrowed(&left)], span);
        }
        for node in &nodes[1..] {
            if matches!(operator, Operator::And | Operator::Or)
                && left.is_truthy() == (operator == Operator::Or)
            {
                break;
            }
            let right = self.evaluate_operand(node)?;
            left = match (&left, &right) {
                (&Value::Number(a), &Value::Number(b))
                    if let Some(integer) = apply_integer_operator(operator, a, b) =>
                {
                    Value::Number(integer)
                }
                (Value::Number(a), Value::Number(b))
                    if let Some(boolean) = apply_comparison(operator, a.cmp(b)) =>
                {
                    Value::Bool(boolean)
                }
                _ => self.apply_infix_operator(operator, nodes, left, &right, span)?,
            };
        }
        Ok(left)
    }

    #[inline(always)]
    fn evaluate_operand(&mut self, node: &ResolvedExpr) -> EvalResult<Value> {
        match self.try_evaluate_integer(node) {
            Some(integer) => Ok(Value::Number(integer)),
            None => self.evaluate_subexpression(node, node.span),
        }
    }

    /// Evaluates arithmetic on integer variables and literals without creating a [`Value`].
    ///
    /// Returns `None` for any other expression and on an error, which the general path then reports.
    #[inline(always)]
    pub(super) fn try_evaluate_integer(&self, node: &ResolvedExpr) -> Option<i64> {
        match node.kind {
            ResolvedExprKind::Integer(integer) => Some(integer),
            ResolvedExprKind::Variable(_, index)
                if let &Value::Number(integer) = self.scope.get_by_index(index) =>
            {
                Some(integer)
            }
            ResolvedExprKind::Operation(operator, [first, rest @ ..])
                if node.ty == Type::Number && !rest.is_empty() =>
            {
                self.try_fold_integers(operator, first, rest)
            }
            _ => None,
        }
    }

    fn try_fold_integers(
        &self,
        operator: Operator,
        first: &ResolvedExpr,
        rest: ResolvedExprs,
    ) -> Option<i64> {
        let mut result = self.try_evaluate_integer(first)?;
        for node in rest {
            result = apply_integer_operator(operator, result, self.try_evaluate_integer(node)?)?;
        }
        Some(result)
    }

    #[inline(never)]
    pub(super) fn apply_infix_operator(
        &mut self,
        operator: Operator,
        nodes: ResolvedExprs,
        mut left: Value,
        right: &Value,
        span: Span,
    ) -> EvalResult<Value> {
        // Reusing the intermediate result keeps `a + b + c + …` linear.
        if operator == Operator::Add
            && left
                .try_extend_in_place(right)
                .map_err(|limit| ErrorKind::LimitExceeded(limit).with_span(span))?
        {
            return Ok(left);
        }
        self.call_operator(operator, nodes, &[Operand::Borrowed(&left), Operand::Borrowed(right)], span)
    }

    #[inline(never)]
    fn call_operator(
        &mut self,
        operator: Operator,
        nodes: ResolvedExprs,
        operands: &[Operand],
        span: Span,
    ) -> EvalResult<Value> {
        let call = BuiltinCall {
            builtin: get_operator_builtin(operator),
            arguments: nodes,
            call_syntax: CallSyntax::Python,
            span,
        };
        call.evaluate_query(operands, self.budget).map_err(|mut error| {
            // `range n + 1` adds an integer to a list, but was meant as `range (n + 1)`.
            if operator.is_arithmetic()
                && matches!(error.kind, ErrorKind::Runtime(_, RuntimeError::OperandTypes(..)))
                && let Some(builtin) = nodes[0].get_open_command_call()
            {
                error.kind = ErrorKind::OperatorInArguments(builtin);
            }
            error
        })
    }

    /// Resolves the operand at `cursor` again, which reports the error that the resolver deferred.
    #[cold]
    pub(super) fn evaluate_deferred_operand(
        &mut self,
        cursor: &ExprCursor,
        precedence: Precedence,
    ) -> EvalResult<Value> {
        let arena = Bump::new();
        let mut cursor = *cursor;
        self.evaluate(Resolver::new(self.scope, &arena).resolve_operand_of(precedence, &mut cursor)?)
    }

    pub(super) fn evaluate_format_string(&mut self, parts: ResolvedExprs, span: Span) -> EvalResult<Value> {
        // A nested f-string finds the buffer taken, and allocates its own.
        let mut buffer = std::mem::take(&mut self.budget.format_buffer);
        buffer.clear();
        for part in parts {
            let result = match part.kind {
                ResolvedExprKind::String(text) => {
                    append_bounded(&mut buffer, &self.budget.interrupt_flag, |writer| writer.write_str(text))
                }
                _ => {
                    let value = self.evaluate_operand(part)?;
                    append_bounded(&mut buffer, &self.budget.interrupt_flag, |writer| {
                        value.write_python_str(writer)
                    })
                }
            };
            result.map_err(|error| match *error {
                RuntimeError::Interrupted => ErrorKind::Interrupted.with_span(span),
                _ => ErrorKind::LimitExceeded(ValueLimit::StringLength).with_span(span),
            })?;
        }
        self.budget.consume_string_bytes(buffer.len(), span)?;
        let string = SmolStr::new(&buffer);
        self.budget.format_buffer = buffer;
        Ok(string.into())
    }
}
