//! Calls a built-in's handler and attaches a source span to its runtime error.

use std::rc::Rc;

use super::resource_budget::ResourceBudget;
use crate::syntax::Span;
use crate::world::builtins::{self, Builtin, BuiltinImplementation, Operand};
use crate::world::error::{Error, ErrorKind, EvalResult};
use crate::world::ir::{ArgumentPosition, CallSyntax, ResolvedExpr, ResolvedExprKind, ResolvedExprs};
use crate::world::resolver::build_unknown_member_error;
use crate::world::values::{RuntimeError, Type, Value};

/// A call to a built-in, with the source spans of the call and its arguments.
#[derive(Clone, Copy)]
pub(super) struct BuiltinCall<'a> {
    pub(super) builtin: &'static Builtin,
    pub(super) arguments: ResolvedExprs<'a>,
    pub(super) call_syntax: CallSyntax,
    pub(super) span: Span,
}

impl<'a> BuiltinCall<'a> {
    #[inline(always)]
    pub(super) fn from_node(node: &ResolvedExpr<'a>) -> Self {
        let ResolvedExprKind::Call(builtin, arguments, call_syntax) = node.kind else {
            unreachable!("`node` is a call of a built-in")
        };
        Self { builtin, arguments, call_syntax, span: node.span }
    }

    #[inline(always)]
    pub(super) fn get_implementation(
        self,
        operands: &[Operand],
    ) -> EvalResult<&'static BuiltinImplementation> {
        match self.arguments {
            [receiver, ..] if receiver.ty == Type::Any && self.builtin.get_receiver_type().is_some() => {
                self.dispatch_on_receiver(receiver, operands[0])
            }
            _ => Ok(&self.builtin.handler.implementation),
        }
    }

    /// Selects the built-in of this name for the runtime type of a receiver whose static type is `Any`.
    #[inline(never)]
    fn dispatch_on_receiver(
        self,
        receiver: &ResolvedExpr,
        operand: Operand,
    ) -> EvalResult<&'static BuiltinImplementation> {
        let value = &*operand.to_value();
        let matches_receiver = |builtin: &Builtin| {
            builtin.get_receiver_type() == Some(value.get_type()) && builtin.kind == self.builtin.kind
        };
        let builtin = Some(self.builtin)
            .filter(|builtin| matches_receiver(builtin))
            .or_else(|| builtins::find_builtin(self.builtin.name, matches_receiver));
        builtin.map(|builtin| &builtin.handler.implementation).ok_or_else(|| {
            build_runtime_member_error(receiver, value, self.builtin.name, self.call_syntax, self.span)
        })
    }

    #[inline(always)]
    pub(super) fn evaluate_query(
        self,
        operands: &[Operand],
        budget: &mut ResourceBudget,
    ) -> EvalResult<Value> {
        let BuiltinImplementation::Query(query) = self.get_implementation(operands)? else {
            return Err(ErrorKind::NoReturnValue(self.builtin).with_span(self.span));
        };
        let value = query(operands, &mut budget.warning, &budget.interrupt_flag)
            .map_err(|runtime_error| self.locate_runtime_error(*runtime_error))?;
        // A call with bounded cost does not poll the flag, but one statement can contain many calls.
        if budget.interrupt_flag.is_raised() {
            return Err(ErrorKind::Interrupted.with_span(self.span));
        }
        match value {
            // Rebuilt, because copying a value that was just written in two parts stalls the CPU.
            Value::Number(integer) => return Ok(Value::Number(integer)),
            Value::Text(_) | Value::List(_) => {
                budget.consume_string_bytes(count_new_string_bytes(&value), self.span)?
            }
            _ => {}
        }
        Ok(value)
    }

    #[cold]
    pub(super) fn locate_runtime_error(self, runtime_error: RuntimeError) -> Box<Error> {
        let Self { builtin, arguments, call_syntax, span } = self;
        let receiver = builtin.get_receiver_type().and(arguments.first());
        let error = match runtime_error {
            RuntimeError::TypeMismatch(operand_index, actual_type) => {
                let position = ArgumentPosition {
                    builtin,
                    index: operand_index.saturating_sub(receiver.iter().len()),
                    call_syntax,
                };
                ErrorKind::TypeMismatch { position, actual_type }
                    .with_span(arguments.get(operand_index).map_or(span, |node| node.span))
            }
            RuntimeError::Interrupted => ErrorKind::Interrupted.with_span(span),
            _ => ErrorKind::Runtime(builtin, runtime_error).with_span(span),
        };
        receiver.into_iter().fold(error, |error, receiver| error.with_receiver(receiver))
    }
}

/// Builds the error for a receiver of static type `Any` whose runtime type lacks `member_name`.
#[cold]
pub(super) fn build_runtime_member_error(
    receiver: &ResolvedExpr,
    value: &Value,
    member_name: &str,
    call_syntax: CallSyntax,
    span: Span,
) -> Box<Error> {
    build_unknown_member_error(
        &ResolvedExpr { ty: value.get_type(), ..*receiver },
        Some(value.class()),
        member_name,
        call_syntax,
        span,
    )
}

/// Returns the size in bytes of the strings in `value` that no other value shares.
#[inline]
fn count_new_string_bytes(value: &Value) -> usize {
    match value {
        Value::Text(string) if Rc::strong_count(string) == 1 => string.len(),
        Value::List(items)
            if Rc::strong_count(items) == 1 && matches!(items.first(), Some(Value::Text(_))) =>
        {
            items.iter().map(count_new_string_bytes).sum()
        }
        _ => 0,
    }
}
