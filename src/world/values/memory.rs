//! Estimates the memory that only the undo history keeps allocated.
//!
//! An allocation is charged to the undo step that takes its last reference out of the world. Steps
//! are dropped oldest first, so dropping that step frees it. Data that the world uses is not traversed.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};
use smol_str::SmolStr;

use super::object::ExerciseObject;
use super::value::Value;
use crate::model::HandleInfo;

/// The estimated size of one entry in a hash table, a board or a figure, including indexes.
pub(super) const ENTRY_BYTES: usize = 48;

/// A string longer than this is charged once per step, however many values share it.
const MAX_SHORT_STRING_BYTES: usize = 256;

/// For each shared allocation, by address, the number of references that the undo history holds.
#[derive(Default)]
pub(crate) struct ReferenceCounts(HashMap<usize, usize>);

impl ReferenceCounts {
    /// Subtracts the references of a step that is undone or dropped.
    pub(crate) fn release_references(&mut self, usage: &MemoryUsage) {
        for (&address, count) in &usage.references.0 {
            if let Entry::Occupied(mut total) = self.0.entry(address) {
                *total.get_mut() -= count;
                if *total.get() == 0 {
                    total.remove();
                }
            }
        }
    }

    fn add_reference(&mut self, address: usize) -> usize {
        *self.0.entry(address).and_modify(|count| *count += 1).or_insert(1)
    }
}

/// The memory that is charged to one undo step.
#[derive(Default)]
pub(crate) struct MemoryUsage {
    pub(crate) byte_count: usize,
    references: ReferenceCounts,
}

/// Computes the [`MemoryUsage`] of one undo step.
pub(crate) struct MemoryCounter<'a> {
    history_references: &'a mut ReferenceCounts,
    string_addresses: HashSet<usize>,
    usage: MemoryUsage,
}

impl<'a> MemoryCounter<'a> {
    pub(crate) fn new(history_references: &'a mut ReferenceCounts) -> Self {
        Self { history_references, string_addresses: HashSet::default(), usage: MemoryUsage::default() }
    }

    pub(crate) fn into_usage(mut self) -> MemoryUsage {
        self.add_bytes(self.usage.references.0.len() * ENTRY_BYTES);
        self.usage
    }

    pub(crate) fn add_bytes(&mut self, byte_count: usize) {
        self.usage.byte_count = self.usage.byte_count.saturating_add(byte_count);
    }

    pub(crate) fn add_string(&mut self, string: &SmolStr) {
        if string.is_heap_allocated()
            && (string.len() <= MAX_SHORT_STRING_BYTES
                || self.string_addresses.insert(string.as_ptr().addr()))
        {
            self.add_bytes(string.len());
        }
    }

    pub(crate) fn add_value(&mut self, value: &Value) {
        match value {
            Value::Text(text) => {
                if self.add_handle(HandleInfo::from_rc(text)) {
                    self.add_string(text);
                }
            }
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
                if self.add_handle(HandleInfo::from_rc(items)) {
                    self.add_bytes(items.get_heap_size());
                    items.iter().for_each(|item| self.add_value(item));
                }
            }
            _ => value.count_object_memory(self),
        }
    }

    pub(super) fn add_object(&mut self, object: &impl ExerciseObject) {
        if self.add_handle(object.get_handle_info()) {
            object.count_memory(self);
        }
    }

    /// Records one reference. Returns whether the history now holds all references to the allocation.
    fn add_handle(&mut self, handle: HandleInfo) -> bool {
        let is_exclusive = handle.is_last_handle || {
            self.usage.references.add_reference(handle.id);
            self.history_references.add_reference(handle.id) == handle.handle_count
        };
        if is_exclusive {
            self.add_bytes(handle.byte_count);
        }
        is_exclusive
    }
}
