//! The resolver's state: scope, arena, nesting depth and type guards.

use std::cell::{Cell, RefCell};

use bumpalo::Bump;

use crate::syntax::{MAX_DEPTH, Phrase, Span, SyntaxErrorKind, Term};
use crate::world::builtins::Builtin;
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::{CallSyntax, ResolvedExpr, ResolvedExprKind, ResolvedExprs};
use crate::world::state::{VariableIndex, VariableScope};
use crate::world::values::Type;

pub(crate) struct Resolver<'a, 'w> {
    pub(super) scope: VariableScope<'w>,
    pub(crate) arena: &'a Bump,
    depth: Cell<usize>,
    type_guards: Option<RefCell<Vec<TypeGuard<'a>>>>,
    /// Whether an error in an operand that `and` or `or` may skip is left for run time.
    pub(super) defers_errors: bool,
}

/// A condition on one identifier. A cached resolution is valid while all of its guards are satisfied.
pub(crate) enum TypeGuard<'a> {
    HasType(VariableIndex, Type),
    Undefined(&'a str),
}

impl TypeGuard<'_> {
    #[inline(always)]
    pub(crate) fn is_satisfied(&self, scope: VariableScope) -> bool {
        match *self {
            Self::HasType(variable_index, ty) => scope.get_by_index(variable_index).get_type() == ty,
            Self::Undefined(identifier) => scope.find_variable(identifier).is_none(),
        }
    }
}

impl<'a, 'w> Resolver<'a, 'w> {
    pub(crate) fn new(scope: VariableScope<'w>, arena: &'a Bump) -> Self {
        Self { scope, arena, depth: Cell::new(0), type_guards: None, defers_errors: true }
    }

    /// Returns a resolver that reports every error, for a statement that is analyzed and not executed.
    pub(crate) fn without_deferral(scope: VariableScope<'w>, arena: &'a Bump) -> Self {
        Self { defers_errors: false, ..Self::new(scope, arena) }
    }

    pub(crate) fn with_type_guards(scope: VariableScope<'w>, arena: &'a Bump) -> Self {
        Self { type_guards: Some(RefCell::default()), ..Self::new(scope, arena) }
    }

    pub(crate) fn into_type_guards(self) -> Vec<TypeGuard<'a>> {
        self.type_guards.unwrap_or_default().into_inner()
    }

    /// Looks up a variable and records a type guard. The IR may depend on the world only through this.
    pub(super) fn look_up_variable(&self, identifier: &'a str) -> Option<(VariableIndex, Type)> {
        let variable = self
            .scope
            .find_variable(identifier)
            .map(|(variable_index, value)| (variable_index, value.get_type()));
        if let Some(type_guards) = &self.type_guards {
            record_type_guard(
                type_guards,
                variable.map_or(TypeGuard::Undefined(identifier), |(variable_index, ty)| {
                    TypeGuard::HasType(variable_index, ty)
                }),
            );
        }
        variable
    }

    /// Returns the type of the variable `identifier`, or `None` if it is undefined.
    pub(super) fn get_variable_type(&self, identifier: &'a str) -> Option<Type> {
        self.look_up_variable(identifier).map(|(_, ty)| ty)
    }

    pub(super) fn is_string_variable(&self, identifier: &'a str) -> bool {
        let may_be_string = self.scope.state.globals.may_contain_string()
            || self.type_guards.is_some()
            || !self.scope.locals.is_empty();
        may_be_string && self.get_variable_type(identifier) == Some(Type::Text)
    }

    /// Calls `resolve` one nesting level deeper. Returns an error at `span` if `MAX_DEPTH` is reached.
    pub(super) fn resolve_nested<T>(
        &self,
        span: Span,
        resolve: impl FnOnce() -> EvalResult<T>,
    ) -> EvalResult<T> {
        let depth = self.depth.get();
        if depth == MAX_DEPTH {
            return Err(ErrorKind::Syntax(SyntaxErrorKind::TooDeep).with_span(span));
        }
        self.depth.set(depth + 1);
        let resolved = resolve();
        self.depth.set(depth);
        resolved
    }

    /// Allocates the expression in the arena, so that it is passed by pointer.
    pub(super) fn allocate_expr(
        &self,
        span: Span,
        ty: Type,
        kind: ResolvedExprKind<'a>,
    ) -> &'a ResolvedExpr<'a> {
        self.arena.alloc(ResolvedExpr { span, ty, kind })
    }

    pub(super) fn build_call(
        &self,
        builtin: &'static Builtin,
        arguments: ResolvedExprs<'a>,
        call_syntax: CallSyntax,
        span: Span,
    ) -> &'a ResolvedExpr<'a> {
        self.allocate_expr(
            span,
            builtin.get_return_type(),
            ResolvedExprKind::Call(builtin, arguments, call_syntax),
        )
    }
}

#[inline(never)]
fn record_type_guard<'a>(type_guards: &RefCell<Vec<TypeGuard<'a>>>, type_guard: TypeGuard<'a>) {
    type_guards.borrow_mut().push(type_guard);
}

/// Removes and returns the first of `terms`, which must not be empty.
pub(super) fn take_first_term<'a>(terms: &mut Phrase<'a>) -> &'a Term<'a> {
    let first_term = &terms[0];
    *terms = &terms[1..];
    first_term
}
