//! `+`, `-`, `*`, `//` and `%`, on integers, strings, lists and tuples.

use std::rc::Rc;

use smol_str::SmolStr;

use super::items::ValueLimit;
use super::runtime_error::{RuntimeError, RuntimeResult};
use super::value::{Value, ValueItems};
use crate::syntax::Operator;
use crate::text::MAX_TEXT_LENGTH;

/// Applies an arithmetic operator. Returns `None` on overflow, on division by zero, and for other operators.
#[inline(always)]
pub(crate) fn apply_integer_operator(operator: Operator, left: i64, right: i64) -> Option<i64> {
    // Rust rounds a quotient towards zero, and Python down.
    let is_rounded_up = |remainder: i64| remainder != 0 && (remainder < 0) != (right < 0);
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::FloorDivide => Some(left.checked_div(right)? - i64::from(is_rounded_up(left % right))),
        Operator::Modulo if right != 0 => {
            let remainder = left.wrapping_rem(right);
            Some(if is_rounded_up(remainder) { remainder + right } else { remainder })
        }
        _ => None,
    }
}

impl Value {
    /// Returns the value of an integer, or of a boolean, which Python counts as 0 or 1.
    #[inline(always)]
    pub(crate) fn to_integer(&self) -> Option<i64> {
        match *self {
            Self::Number(integer) => Some(integer),
            Self::Bool(boolean) => Some(boolean.into()),
            _ => None,
        }
    }

    /// Applies the infix arithmetic `operator` to this value and `right`.
    pub(crate) fn apply_arithmetic(&self, operator: Operator, right: &Self) -> RuntimeResult<Self> {
        let result = match (operator, self.to_integer(), right.to_integer()) {
            (Operator::FloorDivide | Operator::Modulo, Some(_), Some(0)) => {
                return Err(RuntimeError::DivisionByZero.into());
            }
            (_, Some(left), Some(right)) => Some(Self::Number(
                apply_integer_operator(operator, left, right).ok_or(RuntimeError::IntegerOverflow)?,
            )),
            (Operator::Multiply, None, Some(count)) => self.repeat_sequence(count)?,
            (Operator::Multiply, Some(count), None) => right.repeat_sequence(count)?,
            (Operator::Add, ..) => self.concatenate_sequence(right)?,
            _ => None,
        };
        result.ok_or_else(|| RuntimeError::OperandTypes(self.get_type(), right.get_type()).into())
    }

    /// Appends the list `right` to this list if no other value shares it, and returns whether it did.
    pub(crate) fn try_extend_in_place(&mut self, right: &Self) -> Result<bool, ValueLimit> {
        match (self, right) {
            (Self::List(left), Self::List(right)) | (Self::Tuple(left), Self::Tuple(right)) => {
                Rc::get_mut(left).map_or(Ok(false), |left| left.append_items(right).map(|()| true))
            }
            _ => Ok(false),
        }
    }

    fn concatenate_sequence(&self, right: &Self) -> Result<Option<Self>, ValueLimit> {
        Ok(Some(match (self, right) {
            (Self::Text(left), Self::Text(right)) => {
                check_string_length(left.len() + right.len())?;
                SmolStr::from_iter([left.as_str(), right.as_str()]).into()
            }
            (Self::List(left), Self::List(right)) | (Self::Tuple(left), Self::Tuple(right)) => {
                self.join_items(left.len() + right.len(), [&**left, &**right].into_iter())?
            }
            _ => return Ok(None),
        }))
    }

    fn repeat_sequence(&self, count: i64) -> Result<Option<Self>, ValueLimit> {
        let count = usize::try_from(count.max(0)).unwrap_or(usize::MAX);
        Ok(Some(match self {
            Self::Text(string) => {
                check_string_length(string.len().saturating_mul(count))?;
                SmolStr::from(string.repeat(count)).into()
            }
            Self::List(items) | Self::Tuple(items) => {
                let count = if items.is_empty() { 0 } else { count };
                self.join_items(items.len().saturating_mul(count), std::iter::repeat_n(&**items, count))?
            }
            _ => return Ok(None),
        }))
    }

    /// Returns the items of all `parts`, in a tuple if this value is one, and otherwise in a list.
    fn join_items<'a>(
        &self,
        item_count: usize,
        mut parts: impl Iterator<Item = &'a ValueItems>,
    ) -> Result<Self, ValueLimit> {
        let mut items = ValueItems::try_with_capacity(item_count)?;
        parts.try_for_each(|part| items.append_items(part))?;
        Ok(if let Self::Tuple(_) = self { Self::Tuple(items.into()) } else { Self::List(items.into()) })
    }
}

fn check_string_length(byte_count: usize) -> Result<(), ValueLimit> {
    if byte_count > MAX_TEXT_LENGTH { Err(ValueLimit::StringLength) } else { Ok(()) }
}
