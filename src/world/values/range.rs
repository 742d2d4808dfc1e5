//! The integers of a call of `range`.

use super::items::{MAX_ITEMS, ValueLimit};
use super::runtime_error::{RuntimeError, RuntimeResult};
use super::value::{Value, ValueItems};

/// An arithmetic progression of at most `MAX_ITEMS` integers.
pub(crate) struct IntegerRange {
    start: i64,
    step: i64,
    pub(crate) item_count: usize,
}

impl IntegerRange {
    /// `arguments` are those of Python's `range`.
    pub(crate) fn from_arguments(arguments: &[i64]) -> RuntimeResult<Self> {
        let [start, stop, step] = match *arguments {
            [stop] => [0, stop, 1],
            [start, stop] => [start, stop, 1],
            [_, _, 0] => return Err(RuntimeError::ZeroStep.into()),
            [start, stop, step] => [start, stop, step],
            _ => return Err(RuntimeError::RangeArgumentCount(arguments.len()).into()),
        };
        let is_empty = (step > 0) != (start < stop);
        let item_count = if is_empty { 0 } else { start.abs_diff(stop).div_ceil(step.unsigned_abs()) };
        let item_count = usize::try_from(item_count)
            .ok()
            .filter(|&item_count| item_count <= MAX_ITEMS)
            .ok_or(ValueLimit::ItemCount)?;
        Ok(Self { start, step, item_count })
    }

    /// `index` must be less than `item_count`.
    #[inline]
    pub(crate) fn get_item(&self, index: usize) -> Value {
        // Every item lies between `start` and `stop`, so intermediate overflow cancels out.
        Value::Number(self.start.wrapping_add(self.step.wrapping_mul(index as i64)))
    }

    pub(crate) fn collect_items(&self) -> ValueItems {
        ValueItems::from_flat_iter((0..self.item_count).map(|index| self.get_item(index)))
    }
}
