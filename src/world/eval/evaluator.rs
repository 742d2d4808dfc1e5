//! Evaluates a resolved expression to a value, without modifying the world.

use std::rc::Rc;

use bumpalo::Bump;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::call::{BuiltinCall, build_runtime_member_error};
use super::resolution_cache::{ResolutionCache, ResolutionInput};
use super::resource_budget::{MAX_EVAL_DEPTH, ResourceBudget};
use super::unpack::unpack_value;
use crate::syntax::{Operator, Span, SyntaxErrorKind};
use crate::world::builtins::{Operand, get_operator_builtin};
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::{CallSyntax, ResolvedComprehension, ResolvedExpr, ResolvedExprKind, ResolvedExprs};
use crate::world::state::VariableScope;
use crate::world::values::{ClassDescriptor, ClassValue, MAX_ITEMS, Type, Value, ValueItems, ValueLimit};

/// Many large list arguments must not exhaust memory before the built-in can reject them.
const MAX_ARGUMENT_ITEMS: usize = 8 * MAX_ITEMS;

pub(crate) struct Evaluator<'w, 'm> {
    pub(crate) scope: VariableScope<'w>,
    pub(super) budget: &'m mut ResourceBudget,
}

impl<'w, 'm> Evaluator<'w, 'm> {
    pub(crate) fn new(scope: VariableScope<'w>, budget: &'m mut ResourceBudget) -> Self {
        Self { scope, budget }
    }

    #[inline(never)]
    pub(crate) fn evaluate(&mut self, node: &ResolvedExpr) -> EvalResult<Value> {
        self.evaluate_inlined(node)
    }

    /// [`Self::evaluate`] for the most frequent callers.
    #[inline(always)]
    pub(super) fn evaluate_inlined(&mut self, node: &ResolvedExpr) -> EvalResult<Value> {
        match node.kind {
            ResolvedExprKind::Variable(_, variable_index) => {
                Ok(self.scope.get_by_index(variable_index).clone())
            }
            ResolvedExprKind::Call(..) => self.evaluate_call(node),
            ResolvedExprKind::Operation(operator, arguments @ [left, _])
                if operator.is_comparison() && !matches!(left.ty, Type::Number | Type::Any) =>
            {
                self.evaluate_comparison_as_call(operator, arguments, node)
            }
            ResolvedExprKind::Operation(..) if let Some(integer) = self.try_evaluate_integer(node) => {
                Ok(Value::Number(integer))
            }
            ResolvedExprKind::Operation(operator, operands) => {
                self.evaluate_operation(operator, operands, node.span)
            }
            _ => self.evaluate_nested(node.span, |evaluator| evaluator.evaluate_uncommon_expr(node)),
        }
    }

    #[inline(always)]
    fn evaluate_call(&mut self, node: &ResolvedExpr) -> EvalResult<Value> {
        let call = BuiltinCall::from_node(node);
        self.with_operands(
            call,
            #[inline(always)]
            |operands, budget| call.evaluate_query(operands, budget),
        )
    }

    /// As a call, a comparison borrows the objects or strings that it compares.
    #[inline(never)]
    fn evaluate_comparison_as_call(
        &mut self,
        operator: Operator,
        arguments: ResolvedExprs,
        node: &ResolvedExpr,
    ) -> EvalResult<Value> {
        let kind = ResolvedExprKind::Call(get_operator_builtin(operator), arguments, CallSyntax::Python);
        self.evaluate_call(&ResolvedExpr { kind, ..*node })
    }

    /// Evaluates the arguments of a call from left to right. Up to three of them need no allocation.
    #[inline(always)]
    pub(super) fn with_operands<T>(
        &mut self,
        call: BuiltinCall,
        callback: impl FnOnce(&[Operand], &mut ResourceBudget) -> EvalResult<T>,
    ) -> EvalResult<T> {
        let span = call.span;
        let (mut a_storage, mut b_storage, mut c_storage);
        let operands: &[Operand] = match *call.arguments {
            [] => &[],
            [a] => {
                a_storage = None;
                &[self.evaluate_argument(a, &mut a_storage, span)?]
            }
            [a, b] => {
                (a_storage, b_storage) = (None, None);
                &[
                    self.evaluate_argument(a, &mut a_storage, span)?,
                    self.evaluate_argument(b, &mut b_storage, span)?,
                ]
            }
            [a, b, c] => {
                (a_storage, b_storage, c_storage) = (None, None, None);
                &[
                    self.evaluate_argument(a, &mut a_storage, span)?,
                    self.evaluate_argument(b, &mut b_storage, span)?,
                    self.evaluate_argument(c, &mut c_storage, span)?,
                ]
            }
            _ => return self.with_many_operands(call, callback),
        };
        callback(operands, self.budget)
    }

    #[inline(never)]
    fn with_many_operands<T>(
        &mut self,
        call: BuiltinCall,
        callback: impl FnOnce(&[Operand], &mut ResourceBudget) -> EvalResult<T>,
    ) -> EvalResult<T> {
        let mut values = SmallVec::<_, 8>::from_iter(call.arguments.iter().map(|_| None));
        let (mut operands, mut item_count) = (SmallVec::<Operand, 8>::new(), 0);
        for (node, storage) in call.arguments.iter().zip(&mut values) {
            let operand = self.evaluate_argument(node, storage, call.span)?;
            if !matches!(node.kind, ResolvedExprKind::Variable(..)) {
                item_count +=
                    operand.as_borrowed().and_then(Value::as_items).map_or_default(|items| items.len());
            }
            if item_count > MAX_ARGUMENT_ITEMS {
                return Err(ErrorKind::LimitExceeded(ValueLimit::ItemCount).with_span(call.span));
            }
            operands.push(operand);
        }
        callback(&operands, self.budget)
    }

    /// Borrows a variable or a literal. The value of any other expression is kept in `storage`.
    #[inline(always)]
    fn evaluate_argument<'a>(
        &mut self,
        node: &ResolvedExpr<'a>,
        storage: &'a mut Option<Value>,
        call_span: Span,
    ) -> EvalResult<Operand<'a>>
    where
        'w: 'a,
    {
        Ok(match node.kind {
            ResolvedExprKind::Variable(_, index) => Operand::Borrowed(self.scope.get_by_index(index)),
            ResolvedExprKind::Integer(integer) => Operand::Integer(integer),
            ResolvedExprKind::String(string) => Operand::String(string),
            _ => Operand::Borrowed(storage.insert(self.evaluate_subexpression(node, call_span)?)),
        })
    }

    /// [`Self::evaluate`] one level deeper.
    #[inline(never)]
    pub(super) fn evaluate_subexpression(
        &mut self,
        node: &ResolvedExpr,
        parent_span: Span,
    ) -> EvalResult<Value> {
        self.evaluate_nested(parent_span, |evaluator| evaluator.evaluate_inlined(node))
    }

    #[inline(always)]
    fn evaluate_nested(
        &mut self,
        span: Span,
        evaluate: impl FnOnce(&mut Self) -> EvalResult<Value>,
    ) -> EvalResult<Value> {
        if self.budget.depth == MAX_EVAL_DEPTH {
            return Err(ErrorKind::Syntax(SyntaxErrorKind::TooDeep).with_span(span));
        }
        self.budget.depth += 1;
        let value = evaluate(self);
        self.budget.depth -= 1;
        value
    }

    #[inline(never)]
    fn evaluate_uncommon_expr(&mut self, node: &ResolvedExpr) -> EvalResult<Value> {
        let to_limit_error = |limit| ErrorKind::LimitExceeded(limit).with_span(node.span);
        match node.kind {
            ResolvedExprKind::Class(class) => {
                let descriptor =
                    ClassDescriptor { name: class.get_python_name(), instance_type: class.get_return_type() };
                Ok(ClassValue::new(descriptor).into())
            }
            ResolvedExprKind::FormatString(parts) => self.evaluate_format_string(parts, node.span),
            ResolvedExprKind::DeferredOperand(cursor, precedence) => {
                self.evaluate_deferred_operand(cursor, precedence)
            }
            ResolvedExprKind::ClassVariable(class_variable, Some(receiver)) => {
                match self.evaluate(receiver)? {
                    value if class_variable.is_member_of(value.get_type()) => {
                        Ok(self.scope.state.get_class_variable(class_variable))
                    }
                    value => Err(build_runtime_member_error(
                        receiver,
                        &value,
                        class_variable.name,
                        CallSyntax::Python,
                        node.span,
                    )),
                }
            }
            ResolvedExprKind::ClassVariable(class_variable, None) => {
                Ok(self.scope.state.get_class_variable(class_variable))
            }
            ResolvedExprKind::UnknownMember(receiver, term) => {
                let (value, member_name) = (self.evaluate(receiver)?, term.get_word().unwrap_or_default());
                Err(build_runtime_member_error(
                    receiver,
                    &value,
                    member_name,
                    CallSyntax::from_member(term),
                    term.get_word_span(),
                ))
            }
            ResolvedExprKind::SequenceLiteral(nodes) => {
                let items = self.evaluate_items(nodes, node.span)?;
                Ok(if node.ty == Type::Tuple {
                    Value::Tuple(items.into())
                } else {
                    Value::List(items.into())
                })
            }
            ResolvedExprKind::Comprehension(comprehension) => {
                let iterable = self.evaluate_iterable(comprehension.iterable)?;
                let capacity = if comprehension.condition.is_some() { 0 } else { iterable.len() };
                let mut items = ValueItems::try_with_capacity(capacity).map_err(to_limit_error)?;
                self.for_each_iteration(comprehension, &iterable, |evaluator, _, item| {
                    item.map_or(Ok(()), |item| items.push(evaluator.evaluate(item)?).map_err(to_limit_error))
                })?;
                Ok(Value::List(items.into()))
            }
            ResolvedExprKind::Integer(integer) => Ok(Value::Number(integer)),
            ResolvedExprKind::String(string) => Ok(SmolStr::new(string).into()),
            ResolvedExprKind::Variable(..) | ResolvedExprKind::Call(..) | ResolvedExprKind::Operation(..) => {
                self.evaluate(node)
            }
        }
    }

    /// Evaluates the items of the list or tuple literal at `span`.
    #[inline]
    pub(super) fn evaluate_items(&mut self, nodes: ResolvedExprs, span: Span) -> EvalResult<ValueItems> {
        let to_limit_error = |limit| ErrorKind::LimitExceeded(limit).with_span(span);
        let mut items = ValueItems::try_with_capacity(nodes.len()).map_err(to_limit_error)?;
        for node in nodes {
            items.push(self.evaluate_inlined(node)?).map_err(to_limit_error)?;
        }
        Ok(items)
    }

    /// Evaluates `node` and returns the items that a loop iterates over.
    pub(crate) fn evaluate_iterable(&mut self, node: &ResolvedExpr) -> EvalResult<Rc<ValueItems>> {
        let value = self.evaluate(node)?;
        value.to_sequence().ok_or_else(|| ErrorKind::NotIterable(value.get_type()).with_span(node.span))
    }

    /// Calls `visit` for each item of `iterable`, with that iteration's scope, its resolved condition,
    /// and its resolved item expression unless the condition is false.
    pub(crate) fn for_each_iteration(
        &mut self,
        comprehension: &ResolvedComprehension,
        iterable: &[Value],
        mut visit: impl FnMut(&mut Evaluator, Option<&ResolvedExpr>, Option<&ResolvedExpr>) -> EvalResult<()>,
    ) -> EvalResult<()> {
        let (VariableScope { state, locals: outer_locals }, arena) = (self.scope, Bump::new());
        let create_cache = |expr| ResolutionCache::new(ResolutionInput::Expression(expr), &arena);
        let (mut item_cache, mut condition_cache) =
            (create_cache(comprehension.item), comprehension.condition.map(create_cache));
        let mut locals = outer_locals.to_vec();
        for (index, value) in iterable.iter().enumerate() {
            self.budget.consume_iteration(comprehension.iterable.span)?;
            let mut run_iteration = || {
                locals.truncate(outer_locals.len());
                unpack_value(&comprehension.target, value, &mut |name, _, element| {
                    locals.push((name, element.clone()))
                })?;
                let (scope, item_arena, condition_arena) =
                    (VariableScope { state, locals: &locals }, &mut None, &mut None);
                let mut evaluator = Evaluator::new(scope, self.budget);
                let condition = condition_cache
                    .as_mut()
                    .map(|cache| cache.get_expression(scope, condition_arena))
                    .transpose()?;
                let item = match condition {
                    Some(condition) if !evaluator.evaluate(condition)?.is_truthy() => None,
                    _ => Some(item_cache.get_expression(scope, item_arena)?),
                };
                visit(&mut evaluator, condition, item)
            };
            run_iteration()
                .map_err(|error| error.with_iteration(comprehension.target.get_span(), index, value))?;
        }
        Ok(())
    }
}
