//! The items that a `for` statement iterates over.
//!
//! A loop over `range` computes each integer, which saves allocating and filling a list of up to 16 MB.

use std::rc::Rc;

use smallvec::SmallVec;

use super::evaluator::Evaluator;
use crate::world::error::EvalResult;
use crate::world::ir::{ResolvedExpr, ResolvedExprKind};
use crate::world::values::{IntegerRange, Value, ValueItems};

pub(super) enum LoopItems {
    Range(IntegerRange),
    /// The items of a literal, which need no shared allocation.
    Literal(ValueItems),
    Stored(Rc<ValueItems>),
}

impl LoopItems {
    pub(super) fn get_item_count(&self) -> usize {
        match self {
            Self::Range(range) => range.item_count,
            Self::Literal(items) => items.len(),
            Self::Stored(items) => items.len(),
        }
    }

    #[inline(always)]
    pub(super) fn get_item(&self, index: usize) -> Value {
        match self {
            Self::Range(range) => range.get_item(index),
            Self::Literal(items) => items[index].clone(),
            Self::Stored(items) => items[index].clone(),
        }
    }
}

impl Evaluator<'_, '_> {
    pub(super) fn evaluate_loop_items(&mut self, iterable: &ResolvedExpr) -> EvalResult<LoopItems> {
        match iterable.kind {
            ResolvedExprKind::SequenceLiteral(nodes) => {
                self.evaluate_items(nodes, iterable.span).map(LoopItems::Literal)
            }
            _ if let Some(range) = self.try_evaluate_range(iterable) => Ok(LoopItems::Range(range)),
            _ => self.evaluate_iterable(iterable).map(LoopItems::Stored),
        }
    }

    /// Returns `None` unless `node` is a valid call of `range` whose arguments are plain integer arithmetic.
    fn try_evaluate_range(&self, node: &ResolvedExpr) -> Option<IntegerRange> {
        match node.kind {
            ResolvedExprKind::Call(builtin, arguments, _) if builtin.name == "range" => {
                let integers: Option<SmallVec<i64, 3>> =
                    arguments.iter().map(|argument| self.try_evaluate_integer(argument)).collect();
                IntegerRange::from_arguments(&integers?).ok()
            }
            _ => None,
        }
    }
}
