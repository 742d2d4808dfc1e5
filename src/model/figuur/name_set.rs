//! A set of shape names, optimized for short names.

use foldhash::HashSet;
use smallvec::SmallVec;
use smol_str::SmolStr;

/// The number of statements or objects that are prefetched in one batch.
pub(crate) const PREFETCH_WINDOW_SIZE: usize = 32;

/// Names that are looked up together.
pub(crate) type NameBatch<'a> = SmallVec<&'a str, PREFETCH_WINDOW_SIZE>;

/// A set of names. Names of up to 7 bytes are packed into a `u64`: lookups in a large figure are
/// dominated by cache misses, and packing reduces the table to a third of its size.
#[derive(Default)]
pub(super) struct ShapeNameSet {
    packed_names: HashSet<u64>,
    long_names: HashSet<SmolStr>,
}

impl ShapeNameSet {
    /// Returns whether `name` was not yet in the set.
    pub(super) fn insert(&mut self, name: &SmolStr) -> bool {
        match pack_short_name(name) {
            Some(packed_name) => self.packed_names.insert(packed_name),
            None => self.long_names.insert(name.clone()),
        }
    }

    pub(super) fn select_new_names<'a>(&self, names: &[&'a str]) -> NameBatch<'a> {
        // Pack all names first, so that the lookups are consecutive and their cache misses overlap.
        let packed_names: SmallVec<Option<u64>, PREFETCH_WINDOW_SIZE> =
            names.iter().map(|name| pack_short_name(name)).collect();
        let is_contained = |(packed_name, name): &(Option<u64>, &&str)| {
            packed_name.map_or_else(
                || self.long_names.contains(**name),
                |packed_name| self.packed_names.contains(&packed_name),
            )
        };
        packed_names
            .into_iter()
            .zip(names)
            .filter(|pair| !is_contained(pair))
            .map(|(_, name)| *name)
            .collect()
    }

    pub(super) fn remove(&mut self, name: &SmolStr) {
        match pack_short_name(name) {
            Some(packed_name) => self.packed_names.remove(&packed_name),
            None => self.long_names.remove(name),
        };
    }
}

/// Returns a unique integer for `name`, or `None` if `name` is longer than 7 bytes.
fn pack_short_name(name: &str) -> Option<u64> {
    (name.len() < 8).then(|| pack_name_prefix(name) | name.len() as u64)
}

/// Packs the first 8 bytes of `name` into an integer with the same ordering.
pub(super) fn pack_name_prefix(name: &str) -> u64 {
    name.bytes()
        .zip((0..8).rev())
        .fold(0, |packed_name, (byte, byte_index)| packed_name | u64::from(byte) << (8 * byte_index))
}
