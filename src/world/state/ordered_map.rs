//! An insertion-ordered map with string keys.
//!
//! Unlike `IndexMap`, it can prefetch a batch of lookups: cache misses dominate lookups in a large world.

use std::hash::{BuildHasher, Hasher};
use std::hint::black_box;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::model::PREFETCH_WINDOW_SIZE;

pub(super) struct OrderedMap<V> {
    entries: Vec<(SmolStr, V)>,
    index_table: HashTable<HashedIndex>,
    hasher: RandomState,
}

/// An index into `entries` with the hash of its key, so that the table can grow without reading the keys.
#[derive(Clone, Copy)]
struct HashedIndex {
    hash: u32,
    index: u32,
}

/// Repeats `hash` in both halves, because the table uses both the high and the low bits.
fn widen_hash(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<V> OrderedMap<V> {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), index_table: HashTable::new(), hasher: RandomState::default() }
    }

    pub(super) fn get_entries(&self) -> &[(SmolStr, V)] {
        &self.entries
    }

    pub(super) fn get_value_mut(&mut self, index: usize) -> &mut V {
        &mut self.entries[index].1
    }

    pub(super) fn get_heap_size(&self) -> usize {
        size_of_val(self.get_entries()) + self.index_table.allocation_size()
    }

    fn hash_key(&self, key: &str) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(key.as_bytes());
        hasher.finish() as u32
    }

    #[inline]
    pub(super) fn find_index(&self, key: &str) -> Option<usize> {
        let hash = self.hash_key(key);
        let matches_key =
            |slot: &HashedIndex| slot.hash == hash && self.entries[slot.index as usize].0 == key;
        self.index_table.find(widen_hash(hash), matches_key).map(|slot| slot.index as usize)
    }

    /// Returns the probable index of each of `keys`, or 0, from the hash table alone.
    pub(super) fn prefetch_indexes(&self, keys: &[&str]) -> SmallVec<u32, PREFETCH_WINDOW_SIZE> {
        let hashes: SmallVec<u32, PREFETCH_WINDOW_SIZE> = keys.iter().map(|key| self.hash_key(key)).collect();
        let get_probable_index = |&hash: &u32| {
            self.index_table.iter_hash(widen_hash(hash)).next().map_or_default(|slot| slot.index)
        };
        black_box(hashes.iter().map(get_probable_index).collect())
    }

    /// Appends an entry if `key` is new. Otherwise returns the existing index and `value` as the error.
    pub(super) fn try_insert(&mut self, key: SmolStr, value: V) -> Result<usize, (usize, V)> {
        let (hash, index) = (self.hash_key(&key), self.entries.len());
        let matches_key =
            |slot: &HashedIndex| slot.hash == hash && self.entries[slot.index as usize].0 == key;
        match self.index_table.entry(widen_hash(hash), matches_key, |slot| widen_hash(slot.hash)) {
            Entry::Occupied(entry) => Err((entry.get().index as usize, value)),
            Entry::Vacant(entry) => {
                entry.insert(HashedIndex { hash, index: index as u32 });
                self.entries.push((key, value));
                Ok(index)
            }
        }
    }

    pub(super) fn truncate(&mut self, entry_count: usize) {
        for index in entry_count..self.entries.len() {
            let hash = widen_hash(self.hash_key(&self.entries[index].0));
            if let Ok(entry) = self.index_table.find_entry(hash, |slot| slot.index as usize == index) {
                entry.remove();
            }
        }
        self.entries.truncate(entry_count);
    }
}
