//! The values that Python represents otherwise than the reference does.

use super::text_form::TextForm;
use super::violation::{Violation, ViolationKind};
use crate::grader::codegen::specified_text::{has_specified_repr, has_specified_str};
use crate::syntax::Span;
use crate::world::Value;

/// The size of CPython's smallest set table. Integers below it are their own slots, so they stay sorted.
const MIN_SET_TABLE_SIZE: i64 = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ValueKind {
    /// The same in both.
    Plain,
    Range,
    /// An iterator in Python, which yields its items once.
    Zip,
    ExhaustedZip,
    /// A list or tuple in the order of a set.
    SetOrdered,
    Hash,
}

impl ValueKind {
    /// Returns an error unless the value at `span` can be used in any context.
    pub(super) fn require_plain(self, span: Span) -> Result<(), Violation> {
        let kind = match self {
            Self::Plain => return Ok(()),
            Self::Range => ViolationKind::LazySequence("range"),
            Self::Zip | Self::ExhaustedZip => ViolationKind::LazySequence("zip"),
            Self::SetOrdered => ViolationKind::SetOrder,
            Self::Hash => ViolationKind::Hash,
        };
        Err(kind.with_span(span))
    }
}

/// Returns whether `value` is a set over which Python may iterate in another order.
pub(super) fn has_arbitrary_order(value: &Value) -> bool {
    let is_small_integer = |item: &Value| matches!(item, Value::Number(0..MIN_SET_TABLE_SIZE));
    matches!(value, Value::Set(items) if items.len() > 1 && !items.iter().all(is_small_integer))
}

/// Returns whether `value` is a set, or has one among its items at any depth.
pub(super) fn contains_set(value: &Value) -> bool {
    matches!(value, Value::Set(_)) || value.as_items().is_some_and(|items| items.iter().any(contains_set))
}

/// Returns an error if the text of `value`, at `span`, needs a method that the exercise does not require.
pub(super) fn check_text_form(value: &Value, form: TextForm, span: Span) -> Result<(), Violation> {
    if let Some(items) = value.as_items() {
        return items.iter().try_for_each(|item| check_text_form(item, TextForm::Repr, span));
    }
    let is_specified =
        if form == TextForm::Str { has_specified_str(value) } else { has_specified_repr(value) };
    if is_specified {
        Ok(())
    } else {
        Err(ViolationKind::UnspecifiedText { class: value.class(), form }.with_span(span))
    }
}
