//! `==`, `in`, truth values and the sort order of a set.

use std::collections::BTreeMap;

use super::runtime_error::{RuntimeError, RuntimeResult};
use super::value::{Type, Value, ValueItems};
use crate::model::Interrupt;

/// The total key length up to which a set is sorted in one step, which cannot be interrupted.
const MAX_SORT_BYTES: usize = 16 << 20;

impl Value {
    /// [`Self::test_equality`] without an interrupt.
    pub(crate) fn is_equal_to(&self, other: &Self) -> RuntimeResult<bool> {
        self.test_equality(other, &Interrupt::default())
    }

    /// The language's `==`. Returns an error for an object and a value that its `__eq__` need not accept.
    pub(crate) fn test_equality(&self, other: &Self, interrupt: &Interrupt) -> RuntimeResult<bool> {
        match (self, other) {
            _ if let Some((left, right)) = self.to_integer().zip(other.to_integer()) => Ok(left == right),
            (Self::None, Self::None) => Ok(true),
            (Self::Class(left), Self::Class(right)) => {
                Ok(left.get_descriptor().name == right.get_descriptor().name)
            }
            (Self::Text(left), Self::Text(right)) => Ok(left == right),
            (Self::List(left), Self::List(right)) | (Self::Tuple(left), Self::Tuple(right)) => {
                are_items_equal(left, right, interrupt)
            }
            (Self::Set(left), Self::Set(right)) => {
                are_items_equal(left, right, interrupt).or_else(|error| match *error {
                    RuntimeError::Interrupted => Err(error),
                    _ => Ok(false),
                })
            }
            _ if !self.get_type().is_object() && !other.get_type().is_object() => Ok(false),
            _ => self.is_equal_as_object(other).ok_or_else(|| self.build_incomparable_error(other)),
        }
    }

    /// Compares items of a collection. As in Python, an object equals itself without a call of `__eq__`.
    pub(super) fn is_equal_as_item(&self, other: &Self, interrupt: &Interrupt) -> RuntimeResult<bool> {
        let is_same_object = self.get_object_id().is_some_and(|id| Some(id) == other.get_object_id());
        Ok(is_same_object || self.test_equality(other, interrupt)?)
    }

    /// Python's `bool`. An object is true, because no exercise asks for `__bool__` or `__len__`.
    #[inline(always)]
    pub(crate) fn is_truthy(&self) -> bool {
        match self {
            Self::Bool(boolean) => *boolean,
            Self::Number(integer) => *integer != 0,
            Self::None => false,
            Self::Text(string) => !string.is_empty(),
            _ => self.as_items().is_none_or(|items| !items.is_empty()),
        }
    }

    /// The language's `item in self`.
    pub(crate) fn test_membership(&self, item: &Self, interrupt: &Interrupt) -> RuntimeResult<bool> {
        match (self, item) {
            (Self::Text(string), Self::Text(part)) => Ok(string.contains(part.as_str())),
            (Self::List(items) | Self::Tuple(items), _) => {
                for candidate in items.iter() {
                    interrupt.check_flag()?;
                    if candidate.is_equal_as_item(item, interrupt)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            (Self::Set(items), _) if item.is_hashable() || item.get_type() == Type::Set => {
                let item = &item.to_integer().map_or_else(|| item.clone(), Self::Number);
                Ok(items.first().is_some_and(|first| first.get_type() == item.get_type())
                    && items.binary_search_by_key(&item.get_sort_key(), Self::get_sort_key).is_ok())
            }
            _ => Err(RuntimeError::OperandTypes(item.get_type(), self.get_type()).into()),
        }
    }

    fn is_hashable(&self) -> bool {
        match self {
            Self::List(_) | Self::Set(_) => false,
            Self::Tuple(items) => items.iter().all(Self::is_hashable),
            _ => !self.get_type().is_object() || self.get_set_key().is_some(),
        }
    }

    /// Returns the key by which a set orders this value, or `None` if sets reject it.
    fn get_sort_key(&self) -> Option<(i64, &str)> {
        match self {
            Self::Number(integer) => Some((*integer, "")),
            Self::Text(string) => Some((0, string.as_str())),
            _ => Some((0, self.get_set_key()?)),
        }
    }

    #[cold]
    pub(crate) fn build_incomparable_error(&self, other: &Self) -> Box<RuntimeError> {
        RuntimeError::Incomparable(self.get_type(), other.get_type()).into()
    }

    /// Builds a sorted set from `items`, keeping the first of equal items.
    pub(crate) fn build_set(items: &[Value], interrupt: &Interrupt) -> RuntimeResult<Value> {
        let mut keyed_items = Vec::with_capacity(items.len());
        for item in items {
            let key = item.get_sort_key().ok_or(RuntimeError::InvalidSetItem(item.get_type()))?;
            if item.get_type() != items[0].get_type() {
                return Err(RuntimeError::MixedSetItemTypes(items[0].get_type(), item.get_type()).into());
            }
            keyed_items.push((key, item));
        }
        if keyed_items.iter().map(|((_, string), _)| string.len()).fold(0, usize::saturating_add)
            <= MAX_SORT_BYTES
        {
            keyed_items.sort_by_key(|&(key, _)| key);
            keyed_items.dedup_by_key(|&mut (key, _)| key);
        } else {
            let mut sorted = BTreeMap::new();
            for (key, item) in keyed_items {
                interrupt.check_flag()?;
                sorted.entry(key).or_insert(item);
            }
            keyed_items = sorted.into_iter().collect();
        }
        Ok(Self::Set(
            ValueItems::from_flat_iter(keyed_items.into_iter().map(|(_, item)| item.clone())).into(),
        ))
    }
}

fn are_items_equal(left: &[Value], right: &[Value], interrupt: &Interrupt) -> RuntimeResult<bool> {
    if left.len() != right.len() {
        return Ok(false);
    }
    for (left, right) in left.iter().zip(right) {
        interrupt.check_flag()?;
        if !left.is_equal_as_item(right, interrupt)? {
            return Ok(false);
        }
    }
    Ok(true)
}
