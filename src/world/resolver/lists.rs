//! Resolves lists, tuples, comprehensions, indexing and assignment targets.

use std::cell::Cell;

use super::context::Resolver;
use crate::syntax::{self, Comprehension, Expr, Span, TargetBinding};
use crate::world::builtins::{self, INDEX_OPERATOR};
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::{
    ArgumentPosition, CallSyntax, ResolvedComprehension, ResolvedExpr, ResolvedExprKind, ResolvedTarget,
};
use crate::world::values::Type;

impl<'a> Resolver<'a, '_> {
    /// `[a, b]` or `(a, b)`
    #[inline(never)]
    pub(super) fn resolve_sequence_literal(
        &self,
        ty: Type,
        items: &'a [Expr<'a>],
        span: Span,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let nodes = self.arena.alloc_slice_try_fill_iter(
            items.iter().map(|item| self.resolve_nested(span, || self.resolve_expression(item))),
        )?;
        Ok(self.allocate_expr(span, ty, ResolvedExprKind::SequenceLiteral(nodes)))
    }

    #[inline(never)]
    pub(super) fn resolve_comprehension(
        &self,
        Comprehension { item, binding, condition }: &'a Comprehension<'a>,
        span: Span,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let (target, iterable) = self.resolve_nested(span, || self.resolve_binding(binding))?;
        let comprehension =
            self.arena.alloc(ResolvedComprehension { item, condition: condition.as_ref(), target, iterable });
        Ok(self.allocate_expr(span, Type::List, ResolvedExprKind::Comprehension(comprehension)))
    }

    /// `list[index]`, where `brackets_span` covers `[index]`.
    #[inline(never)]
    pub(super) fn resolve_index(
        &self,
        list: &'a ResolvedExpr<'a>,
        index_exprs: &'a [Expr<'a>],
        brackets_span: Span,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let [index] = index_exprs else { return Err(ErrorKind::IndexCount.with_span(brackets_span)) };
        let position =
            ArgumentPosition { builtin: &INDEX_OPERATOR, index: 1, call_syntax: CallSyntax::Python };
        let nodes = self.arena.alloc([
            self.require_value(list)?,
            self.resolve_nested(brackets_span, || self.resolve_python_argument(position, index))?,
        ]);
        Ok(self.build_call(&INDEX_OPERATOR, nodes, CallSyntax::Python, list.span.extend_to(brackets_span)))
    }

    pub(super) fn resolve_binding(
        &self,
        binding: &TargetBinding<'a>,
    ) -> EvalResult<(ResolvedTarget<'a>, &'a ResolvedExpr<'a>)> {
        Ok((self.resolve_target(&binding.target)?, self.resolve_expression(&binding.value)?))
    }

    pub(super) fn resolve_target(&self, target: &syntax::Target<'a>) -> EvalResult<ResolvedTarget<'a>> {
        match *target {
            syntax::Target::Variable(name, span) if builtins::is_reserved_name(name) => {
                Err(ErrorKind::ReservedName.with_span(span))
            }
            syntax::Target::Variable(name, span) => {
                Ok(ResolvedTarget::Variable { name, span, cached_index: Cell::new(None) })
            }
            syntax::Target::Sequence(items, span) => Ok(ResolvedTarget::Unpack(
                self.arena.alloc_slice_try_fill_iter(items.iter().map(|item| self.resolve_target(item)))?,
                span,
            )),
        }
    }
}
