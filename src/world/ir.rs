//! The IR: statements with resolved variables, built-ins and types, the same for both call syntaxes.
//!
//! The IR contains no runtime values, so a loop can execute it in every iteration.

use std::cell::Cell;

use super::builtins::{Builtin, BuiltinParameter, get_operator_builtin};
use super::state::{self, VariableIndex};
use super::values::Type;
use crate::syntax::{Expr, ExprCursor, Operator, Precedence, Span, Term};

#[derive(Clone, Copy)]
pub(crate) enum ResolvedStatement<'a> {
    /// Prints a value.
    Print(&'a ResolvedExpr<'a>),
    /// A constructor statement: prints the object and, in command syntax, binds its automatic name.
    Construct(&'a ResolvedExpr<'a>, CallSyntax),
    /// Calls a mutating method, or sets an attribute.
    Mutate(&'a ResolvedExpr<'a>),
    /// `class_variable = value`: the setter built-in, and its call with the value.
    SetClassVariable(&'static Builtin, &'a ResolvedExpr<'a>),
    Assign(&'a ResolvedTarget<'a>, &'a ResolvedExpr<'a>),
    /// `container += item`
    AddAssign {
        builtin: &'static Builtin,
        container: &'a ResolvedExpr<'a>,
        item: &'a ResolvedExpr<'a>,
    },
    /// A loop header. Each statement of the body is resolved when it is reached.
    Loop(&'a ResolvedTarget<'a>, &'a ResolvedExpr<'a>),
}

impl<'a> ResolvedStatement<'a> {
    /// Returns the expressions that are evaluated before any mutation.
    pub(crate) fn iter_inputs(&self) -> impl Iterator<Item = &'a ResolvedExpr<'a>> {
        let (single_input, call_operands): (_, ResolvedExprs) = match *self {
            Self::Mutate(&ResolvedExpr { kind: ResolvedExprKind::Call(_, operands, _), .. }) => {
                (None, operands)
            }
            Self::Print(node)
            | Self::Construct(node, _)
            | Self::Mutate(node)
            | Self::SetClassVariable(_, node) => (Some(node), &[]),
            Self::Assign(_, node) | Self::AddAssign { item: node, .. } | Self::Loop(_, node) => {
                (Some(node), &[])
            }
        };
        single_input.into_iter().chain(call_operands.iter().copied())
    }
}

/// The target of an assignment, loop or comprehension.
pub(crate) enum ResolvedTarget<'a> {
    Variable {
        name: &'a str,
        span: Span,
        /// Set by the first iteration of a loop and reused by later iterations.
        cached_index: Cell<Option<state::GlobalIndex>>,
    },
    Unpack(&'a [ResolvedTarget<'a>], Span),
}

impl ResolvedTarget<'_> {
    pub(crate) fn get_span(&self) -> Span {
        let (Self::Variable { span, .. } | Self::Unpack(_, span)) = self;
        *span
    }

    /// Returns whether an item of this target is unpacked too, as in `a, (b, c)`.
    pub(super) fn has_nested_target(&self) -> bool {
        matches!(self, Self::Unpack(targets, _) if targets.iter().any(|target| matches!(target, Self::Unpack(..))))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ResolvedExpr<'a> {
    pub(crate) span: Span,
    pub(crate) ty: Type,
    pub(crate) kind: ResolvedExprKind<'a>,
}

pub(crate) type ResolvedExprs<'a> = &'a [&'a ResolvedExpr<'a>];

#[derive(Clone, Copy)]
pub(crate) enum ResolvedExprKind<'a> {
    Integer(i64),
    String(&'a str),
    /// A class, identified by its constructor or by a function such as `int`.
    Class(&'static Builtin),
    Variable(&'a str, VariableIndex),
    /// A built-in and its arguments; the receiver, if any, is the first argument.
    Call(&'static Builtin, ResolvedExprs<'a>, CallSyntax),
    /// A prefix operator and its operand, or an infix operator that is applied from left to right.
    Operation(Operator, ResolvedExprs<'a>),
    /// An operand of `and` or `or` that does not resolve, and that operator's precedence. As in Python,
    /// its error is reported only if it is evaluated.
    DeferredOperand(&'a ExprCursor<'a>, Precedence),
    /// An f-string: the concatenation of what each part prints.
    FormatString(ResolvedExprs<'a>),
    /// A class variable, and the instance through which it is read, if any.
    ClassVariable(&'static Builtin, Option<&'a ResolvedExpr<'a>>),
    /// A receiver of unknown type and a member that no type has. Fails at run time, when the type is known.
    UnknownMember(&'a ResolvedExpr<'a>, &'a Term<'a>),
    /// A list or a tuple, depending on `ResolvedExpr::ty`.
    SequenceLiteral(ResolvedExprs<'a>),
    Comprehension(&'a ResolvedComprehension<'a>),
}

/// `[item for target in iterable if condition]`. `item` and `condition` are resolved at run time, as they
/// depend on the target's types.
pub(crate) struct ResolvedComprehension<'a> {
    pub(crate) item: &'a Expr<'a>,
    pub(crate) condition: Option<&'a Expr<'a>>,
    pub(crate) target: ResolvedTarget<'a>,
    pub(crate) iterable: &'a ResolvedExpr<'a>,
}

impl ResolvedExpr<'_> {
    /// Returns the built-in that produces this expression's value, if any.
    pub(crate) fn get_builtin(&self) -> Option<&'static Builtin> {
        match self.kind {
            ResolvedExprKind::Call(builtin, ..) | ResolvedExprKind::ClassVariable(builtin, _) => {
                Some(builtin)
            }
            ResolvedExprKind::Operation(operator, _) => Some(get_operator_builtin(operator)),
            _ => None,
        }
    }

    /// Returns the built-in if this is a call whose arguments no parenthesis closes, such as `len v`.
    pub(super) fn get_open_command_call(&self) -> Option<&'static Builtin> {
        match self.kind {
            ResolvedExprKind::Call(builtin, [.., last_argument], CallSyntax::Command)
                if !builtin.get_parameters().is_empty()
                    && last_argument.span.range().end == self.span.range().end =>
            {
                Some(builtin)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallSyntax {
    /// `speler An 5 10`
    Command,
    /// `Speler('An', 5, 10)`
    Python,
}

impl CallSyntax {
    /// Returns the syntax in which the method or attribute `member` is written.
    pub(crate) fn from_member(member: &Term) -> Self {
        if member.has_dot() { Self::Python } else { Self::Command }
    }
}

/// Identifies one argument of a call to `builtin`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ArgumentPosition {
    pub(crate) builtin: &'static Builtin,
    pub(crate) index: usize,
    pub(crate) call_syntax: CallSyntax,
}

impl ArgumentPosition {
    /// Returns the parameter at `index`. A variadic built-in repeats its last parameter.
    pub(crate) fn get_parameter(&self) -> &'static BuiltinParameter {
        let parameters = self.builtin.get_parameters();
        &parameters[self.index.min(parameters.len() - 1)]
    }
}
