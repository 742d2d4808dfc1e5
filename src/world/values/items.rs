//! The items of a list, tuple or set, and the limits on a value.

use std::ops::Deref;

use smallvec::SmallVec;

use crate::syntax::MAX_DEPTH;

/// The maximum item count of a value, including nested items.
pub(crate) const MAX_ITEMS: usize = 1_000_000;

/// The maximum string bytes that one statement may retain. `MAX_ITEMS` strings of 1 MiB would not fit.
pub(crate) const MAX_STRING_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) enum ValueLimit {
    ItemCount,
    NestingDepth,
    StringLength,
    StringBytes,
}

/// A value that may contain nested items.
pub trait HasItems: Sized {
    fn as_items(&self) -> Option<&BoundedItems<Self>>;
}

/// Items with their total count and nesting depth, which `push` checks against the limits.
pub struct BoundedItems<T> {
    /// Stored inline, because most tuples are short and `zip` creates many.
    items: SmallVec<T, 3>,
    total_count: u32,
    /// The number of nesting levels below this collection.
    nesting_depth: u32,
}

impl<T: HasItems> BoundedItems<T> {
    /// Returns an error, without allocating, if `capacity` exceeds `MAX_ITEMS`.
    pub(crate) fn try_with_capacity(capacity: usize) -> Result<Self, ValueLimit> {
        if capacity > MAX_ITEMS {
            return Err(ValueLimit::ItemCount);
        }
        Ok(Self { items: SmallVec::with_capacity(capacity), total_count: 0, nesting_depth: 0 })
    }

    pub(crate) fn try_from_iter(items: impl ExactSizeIterator<Item = T>) -> Result<Self, ValueLimit> {
        let mut collected = Self::try_with_capacity(items.len())?;
        items.into_iter().try_for_each(|item| collected.push(item))?;
        Ok(collected)
    }

    /// Collects non-nested `items` without a limit check; existing data must already bound their count.
    pub(crate) fn from_flat_iter(items: impl Iterator<Item = T>) -> Self {
        let items: SmallVec<_, _> = items.collect();
        Self { total_count: items.len().min(MAX_ITEMS + 1) as u32, items, nesting_depth: 0 }
    }

    pub(super) fn get_heap_size(&self) -> usize {
        if self.items.spilled() { self.items.capacity() * size_of::<T>() } else { 0 }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, item: T) -> Result<(), ValueLimit> {
        self.total_count += 1;
        if let Some(nested_items) = item.as_items() {
            self.total_count += nested_items.total_count;
            self.nesting_depth = self.nesting_depth.max(nested_items.nesting_depth + 1);
            if self.nesting_depth as usize >= MAX_DEPTH {
                return Err(ValueLimit::NestingDepth);
            }
        }
        if self.total_count as usize > MAX_ITEMS {
            return Err(ValueLimit::ItemCount);
        }
        self.items.push(item);
        Ok(())
    }

    /// Appends all items of `other`, or none if that would exceed `MAX_ITEMS`.
    pub(super) fn append_items(&mut self, other: &Self) -> Result<(), ValueLimit>
    where
        T: Clone,
    {
        let total_count = self.total_count + other.total_count;
        if total_count as usize > MAX_ITEMS {
            return Err(ValueLimit::ItemCount);
        }
        (self.total_count, self.nesting_depth) = (total_count, self.nesting_depth.max(other.nesting_depth));
        self.items.extend(other.iter().cloned());
        Ok(())
    }
}

impl<T> Deref for BoundedItems<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}
