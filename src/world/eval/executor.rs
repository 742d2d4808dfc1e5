//! Executes resolved statements other than loops. All mutations by statements happen here.

use std::cell::Cell;

use super::call::BuiltinCall;
use super::evaluator::Evaluator;
use super::outcome::Outcome;
use super::resource_budget::ResourceBudget;
use super::unpack::unpack_value;
use crate::syntax::Operator;
use crate::world::builtins::{
    self, Builtin, BuiltinImplementation, BuiltinKind, Change, MutationResult, Operand, UnchangedReason,
    get_automatic_name,
};
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::{
    CallSyntax, ResolvedExpr, ResolvedExprKind, ResolvedExprs, ResolvedStatement, ResolvedTarget,
};
use crate::world::state::{GlobalIndex, NameConflict, Transaction, VariableIndex, VariableScope, WorldState};
use crate::world::values::{Type, Value};

#[derive(Default)]
pub(crate) struct Executor {
    pub(crate) state: WorldState,
    pub(crate) transaction: Transaction,
    pub(crate) budget: ResourceBudget,
    /// The reason for the most recent [`Change::None`].
    pub(crate) unchanged_reason: Option<UnchangedReason>,
}

impl Executor {
    #[inline(always)]
    pub(super) fn create_evaluator(&mut self) -> Evaluator<'_, '_> {
        Evaluator::new(VariableScope::from_state(&self.state), &mut self.budget)
    }

    /// Calls `on_outcome` in each arm, where the variant is statically known, to avoid a second match.
    #[inline(always)]
    pub(super) fn execute_statement<T>(
        &mut self,
        statement: &ResolvedStatement,
        mut on_outcome: impl FnMut(Outcome) -> EvalResult<T>,
    ) -> EvalResult<T> {
        match *statement {
            ResolvedStatement::Print(node) => {
                on_outcome(Outcome::Shown(self.create_evaluator().evaluate_inlined(node)?))
            }
            ResolvedStatement::Construct(node, call_syntax) => {
                on_outcome(self.execute_constructor(node, call_syntax)?)
            }
            ResolvedStatement::Mutate(node) => match BuiltinCall::from_node(node) {
                call if matches!(call.arguments[0].kind, ResolvedExprKind::Variable(..)) => {
                    on_outcome(self.mutate_named_object(call)?)
                }
                call => on_outcome(self.mutate_unnamed_object(call)?),
            },
            ResolvedStatement::SetClassVariable(class_variable, node) => {
                let value = self.create_evaluator().evaluate(node)?;
                self.transaction.set_class_variable(&mut self.state, class_variable, value);
                on_outcome(Outcome::VariableSet(class_variable.name))
            }
            ResolvedStatement::Assign(target, node)
                if let Some(extension) = find_list_extension(target, node) =>
            {
                self.execute_list_extension(target, node, extension)?;
                on_outcome(Outcome::Assigned { target: target.get_span(), replaced: None })
            }
            ResolvedStatement::Assign(target, node) => {
                let value = self.create_evaluator().evaluate_inlined(node)?;
                on_outcome(Outcome::Assigned {
                    target: target.get_span(),
                    replaced: self.assign_target(target, value)?,
                })
            }
            ResolvedStatement::AddAssign { builtin, container, item } => {
                on_outcome(self.execute_add_assign(builtin, container, item)?)
            }
            ResolvedStatement::Loop(..) => unreachable!("a loop is performed with its body"),
        }
    }

    /// Executes `v = v + w`, in place if no other value and no undo log needs the previous list.
    #[inline(never)]
    fn execute_list_extension(
        &mut self,
        target: &ResolvedTarget,
        node: &ResolvedExpr,
        (global_index, operands): (GlobalIndex, ResolvedExprs),
    ) -> EvalResult<()> {
        let right = self.create_evaluator().evaluate(operands[1])?;
        if let Some(list) = self.transaction.get_modifiable_global(&mut self.state, global_index)
            && list
                .try_extend_in_place(&right)
                .map_err(|limit| ErrorKind::LimitExceeded(limit).with_span(node.span))?
        {
            return Ok(());
        }
        let mut evaluator = self.create_evaluator();
        let left = evaluator.evaluate(operands[0])?;
        let list = evaluator.apply_infix_operator(Operator::Add, operands, left, &right, node.span)?;
        self.assign_target(target, list).map(drop)
    }

    /// Returns the previous value if `target` is a single variable.
    #[inline(always)]
    pub(super) fn assign_target(
        &mut self,
        target: &ResolvedTarget,
        value: Value,
    ) -> EvalResult<Option<Value>> {
        if let ResolvedTarget::Variable { name, cached_index, .. } = target {
            return Ok(self.assign_variable(name, cached_index, value));
        }
        // A nested mismatch is found only after earlier items are bound, and must leave every variable unchanged.
        if target.has_nested_target() {
            unpack_value(target, &value, &mut |_, _, _| {})?;
        }
        unpack_value(target, &value, &mut |name, cached_index, element| {
            drop(self.assign_variable(name, cached_index, element.clone()))
        })?;
        Ok(None)
    }

    #[inline(always)]
    fn assign_variable(
        &mut self,
        name: &str,
        cached_index: &Cell<Option<GlobalIndex>>,
        value: Value,
    ) -> Option<Value> {
        if let Some(global_index) = cached_index.get() {
            return Some(self.transaction.reassign_global(&mut self.state, global_index, value));
        }
        let (global_index, previous_value) = self.transaction.assign_global(&mut self.state, name, value);
        cached_index.set(Some(global_index));
        previous_value
    }

    fn execute_constructor(&mut self, node: &ResolvedExpr, call_syntax: CallSyntax) -> EvalResult<Outcome> {
        let object = self.create_evaluator().evaluate(node)?;
        let Some(name) = get_automatic_name(&object).filter(|_| call_syntax == CallSyntax::Command) else {
            return Ok(Outcome::Made { object, name: None, replaced: None });
        };
        match self.transaction.assign_automatic_name(&mut self.state, name.clone(), object.clone()) {
            Ok(previous_value) => Ok(Outcome::Made { object, name: Some(name), replaced: previous_value }),
            Err(NameConflict) => Err(ErrorKind::AutomaticNameConflict(name).with_span(node.span)),
        }
    }

    #[inline(always)]
    fn mutate_named_object(&mut self, call: BuiltinCall) -> EvalResult<Outcome> {
        let result = Evaluator::new(VariableScope::from_state(&self.state), &mut self.budget).with_operands(
            call,
            #[inline(always)]
            |operands, _| call_mutator(call, operands, &mut self.transaction),
        )?;
        let (source, change) = (call.arguments[0].span, self.record_change(result));
        Ok(Outcome::Changed { nameless: None, source, change })
    }

    /// Executes a mutation whose receiver is not a variable, such as `v[0].ga_rechts()`.
    #[inline(never)]
    fn mutate_unnamed_object(&mut self, call: BuiltinCall) -> EvalResult<Outcome> {
        let (mut is_temporary, mut nameless) = (false, None);
        let mut evaluator = Evaluator::new(VariableScope::from_state(&self.state), &mut self.budget);
        let result = evaluator.with_operands(call, |operands, _| {
            let receiver = operands[0].as_borrowed();
            is_temporary = receiver.and_then(Value::get_handle_info).is_some_and(|info| info.is_last_handle);
            nameless = receiver.cloned();
            call_mutator(call, operands, &mut self.transaction)
        })?;
        let (source, change) = (call.arguments[0].span, self.record_change(result));
        Ok(if is_temporary { Outcome::ChangeLost } else { Outcome::Changed { nameless, source, change } })
    }

    #[inline(always)]
    fn record_change(&mut self, result: MutationResult) -> Change {
        match result {
            MutationResult::Changed => Change::Made,
            MutationResult::Unchanged(reason) => {
                self.unchanged_reason = Some(reason);
                Change::None(reason.into())
            }
        }
    }

    #[inline(always)]
    fn execute_add_assign(
        &mut self,
        builtin: &'static Builtin,
        container: &ResolvedExpr,
        node: &ResolvedExpr,
    ) -> EvalResult<Outcome> {
        let mut item = self.create_evaluator().evaluate(node)?;
        let mut is_new = node.get_builtin().is_some_and(|builtin| {
            matches!(builtin.kind, BuiltinKind::Class(_) | BuiltinKind::TupleConstructor(_))
        });
        if let Value::Tuple(elements) = &item
            && builtins::iter_tuple_constructors(container.ty).next().is_some()
        {
            (item, is_new) = (
                self.construct_from_tuple(elements, container, node)
                    .map_err(|error| error.with_receiver(container))?,
                true,
            );
        }
        let ResolvedExprKind::Variable(_, variable_index) = container.kind else {
            unreachable!("`+=` adds to a name")
        };
        let call = BuiltinCall {
            builtin,
            arguments: &[container, node],
            call_syntax: CallSyntax::Command,
            span: node.span,
        };
        let operands = [
            Operand::Borrowed(VariableScope::from_state(&self.state).get_by_index(variable_index)),
            Operand::Borrowed(&item),
        ];
        let is_added = call_mutator(call, &operands, &mut self.transaction)? == MutationResult::Changed;
        let is_named = (is_added && is_new).then(|| {
            get_automatic_name(&item)
                .is_some_and(|name| self.transaction.assign_if_undefined(&mut self.state, name, item.clone()))
        });
        Ok(Outcome::Added { container: container.span, item, added: is_added, named: is_named })
    }

    /// Constructs an object from a tuple: `elements[0]` selects the constructor, the rest are arguments.
    fn construct_from_tuple(
        &mut self,
        elements: &[Value],
        container: &ResolvedExpr,
        node: &ResolvedExpr,
    ) -> EvalResult<Value> {
        let (kind, arguments) = elements.split_first().unzip();
        let matches_kind =
            |builtin: &&Builtin| matches!(kind, Some(Value::Text(kind)) if kind.as_str() == builtin.name);
        let builtin = builtins::iter_tuple_constructors(container.ty).find(matches_kind);
        let builtin = builtin.ok_or_else(|| {
            ErrorKind::InvalidTupleKind { container_type: container.ty, actual_kind: kind.cloned() }
                .with_span(node.span)
        })?;
        let operands: smallvec::SmallVec<_, 4> =
            arguments.unwrap_or_default().iter().map(Operand::Borrowed).collect();
        let call_syntax = CallSyntax::Python;
        if operands.len() != builtin.get_parameters().len() {
            return Err(ErrorKind::ArgumentCount { builtin, actual_count: operands.len(), call_syntax }
                .with_span(node.span));
        }
        BuiltinCall { builtin, arguments: &[], call_syntax, span: node.span }
            .evaluate_query(&operands, &mut self.budget)
    }
}

/// Returns the index of `v` and both operands, if the assignment is `v = v + w` for a list or tuple `v`.
#[inline(always)]
pub(super) fn find_list_extension<'a>(
    target: &ResolvedTarget,
    node: &ResolvedExpr<'a>,
) -> Option<(GlobalIndex, ResolvedExprs<'a>)> {
    match (target, node.kind) {
        (
            ResolvedTarget::Variable { name, .. },
            ResolvedExprKind::Operation(Operator::Add, operands @ [left, _]),
        ) if matches!(left.ty, Type::List | Type::Tuple)
            && let ResolvedExprKind::Variable(left_name, VariableIndex::Global(global_index)) = left.kind
            && left_name == *name =>
        {
            Some((global_index, operands))
        }
        _ => None,
    }
}

#[inline(always)]
fn call_mutator(
    call: BuiltinCall,
    operands: &[Operand],
    transaction: &mut Transaction,
) -> EvalResult<MutationResult> {
    let BuiltinImplementation::Mutator(mutator) = call.get_implementation(operands)? else {
        unreachable!("a built-in without a return value is a mutator")
    };
    if let Some(object) = operands[0].as_borrowed() {
        transaction.snapshot_before_mutation(object);
    }
    mutator(operands).map_err(|runtime_error| call.locate_runtime_error(*runtime_error))
}
