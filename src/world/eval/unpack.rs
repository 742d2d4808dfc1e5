//! Destructures a value into an assignment target.

use std::cell::Cell;

use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::ResolvedTarget;
use crate::world::state::GlobalIndex;
use crate::world::values::Value;

/// Calls `bind_variable` for each variable of `target`, left to right, until `value` does not match.
#[inline(always)]
pub(crate) fn unpack_value<'a>(
    target: &'a ResolvedTarget<'a>,
    value: &Value,
    bind_variable: &mut impl FnMut(&'a str, &Cell<Option<GlobalIndex>>, &Value),
) -> EvalResult<()> {
    match target {
        ResolvedTarget::Variable { name, cached_index, .. } => {
            bind_variable(name, cached_index, value);
            Ok(())
        }
        ResolvedTarget::Unpack(targets, _) => unpack_items(target, targets, value, bind_variable),
    }
}

#[inline]
fn unpack_items<'a>(
    parent_target: &ResolvedTarget,
    targets: &'a [ResolvedTarget<'a>],
    value: &Value,
    bind_variable: &mut impl FnMut(&'a str, &Cell<Option<GlobalIndex>>, &Value),
) -> EvalResult<()> {
    let items = match value {
        Value::List(items) | Value::Tuple(items) => items,
        Value::Set(items) if items.len() <= 1 => items,
        Value::Text(_) if let Some(characters) = value.to_sequence() => {
            return unpack_items(parent_target, targets, &Value::List(characters), bind_variable);
        }
        _ => return Err(ErrorKind::CannotUnpack(value.get_type()).with_span(parent_target.get_span())),
    };
    if items.len() != targets.len() {
        return Err(ErrorKind::UnpackCount { target_count: targets.len(), item_count: items.len() }
            .with_span(parent_target.get_span()));
    }
    for (target, item) in targets.iter().zip(items.iter()) {
        unpack_value(target, item, bind_variable)?;
    }
    Ok(())
}
