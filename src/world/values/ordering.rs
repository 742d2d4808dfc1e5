//! `<`, `<=`, `>` and `>=`, and sorting by them.

use std::cmp::Ordering;

use super::runtime_error::RuntimeResult;
use super::value::Value;
use crate::model::Interrupt;
use crate::syntax::Operator;

/// Returns whether operands with this `ordering` satisfy `operator`, or `None` if it does not compare by order.
#[inline(always)]
pub(crate) fn apply_comparison(operator: Operator, ordering: Ordering) -> Option<bool> {
    match operator {
        Operator::Equal => Some(ordering.is_eq()),
        Operator::NotEqual => Some(ordering.is_ne()),
        Operator::Less => Some(ordering.is_lt()),
        Operator::LessOrEqual => Some(ordering.is_le()),
        Operator::Greater => Some(ordering.is_gt()),
        Operator::GreaterOrEqual => Some(ordering.is_ge()),
        _ => None,
    }
}

impl Value {
    /// Applies `<`, `<=`, `>` or `>=`. From a class's `__gt__`, Python derives `<` but not the other two.
    pub(crate) fn test_order(
        &self,
        operator: Operator,
        other: &Self,
        interrupt: &Interrupt,
    ) -> RuntimeResult<bool> {
        let result = match (self, other) {
            _ if let Some((left, right)) = self.to_integer().zip(other.to_integer()) => {
                apply_comparison(operator, left.cmp(&right))
            }
            (Self::Text(left), Self::Text(right)) => apply_comparison(operator, left.cmp(right)),
            (Self::List(left), Self::List(right)) | (Self::Tuple(left), Self::Tuple(right)) => {
                for (left, right) in left.iter().zip(right.iter()) {
                    interrupt.check_flag()?;
                    if !left.is_equal_as_item(right, interrupt)? {
                        return left.test_order(operator, right, interrupt);
                    }
                }
                apply_comparison(operator, left.len().cmp(&right.len()))
            }
            _ if operator == Operator::Greater => self.is_greater_as_object(other),
            _ if operator == Operator::Less => other.is_greater_as_object(self),
            _ => None,
        };
        result.ok_or_else(|| self.build_incomparable_error(other))
    }
}

/// A stable merge sort. The standard sort cannot stop at an error, and may panic on tuples of machines,
/// whose `==` and `>` form no total order.
pub(crate) fn sort_values(items: &mut [Value], interrupt: &Interrupt) -> RuntimeResult<()> {
    if items.len() < 2 {
        return Ok(());
    }
    let middle_index = items.len() / 2;
    sort_values(&mut items[..middle_index], interrupt)?;
    sort_values(&mut items[middle_index..], interrupt)?;
    let (mut output_index, mut right_index) = (0, middle_index);
    let left_half = items[..middle_index].to_vec();
    for left in left_half {
        while right_index < items.len() && items[right_index].test_order(Operator::Less, &left, interrupt)? {
            interrupt.check_flag()?;
            items.swap(output_index, right_index);
            (output_index, right_index) = (output_index + 1, right_index + 1);
        }
        interrupt.check_flag()?;
        items[output_index] = left;
        output_index += 1;
    }
    Ok(())
}
