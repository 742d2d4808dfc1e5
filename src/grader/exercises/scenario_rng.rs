//! The seeded random generator of one scenario. Its value pools are small, so that values recur.

use std::ops::Range;

/// Each pool has names that an incorrect comparison treats as equal.
const NAME_POOLS: &[&[&str]] = &[
    &["A", "AB", "BA", "B", "ABA"],
    &["An", "Anna", "an", "AN", "nA", "Jan"],
    &["R", "D", "RD", "DR", "Q"],
    &["Jan", "Jan Peeters", "JanPeeters", "Jan-Peeters", "Jan ", " Jan"],
    &["a.b", "a+b", "aab", "a,b", "(a", "a?", "[a]", "a:<1", "a|b", "O'a", "{a}"],
    &["1", "10", "2", "01", "A1", "A10", "A2"],
    &["Cody", "Corine", "Co", "Boris", "Dirk", "Eva", "Zita"],
    &["dak", "deur", "muur", "raam", "dakraam", "kad"],
    &["Zo\u{eb}", "Zoe", "Zo", "Een heel lange naam 1", "Een heel lange naam 2"],
];

/// Each pool has integers that collide as digits, as strings or in a sum.
const INTEGER_POOLS: &[&[i64]] = &[
    &[0, 1, 2, 3],
    &[1, 2, 11, 12, 21, 112],
    &[2, 3, 4, 5, 6, 7, 8],
    &[0, 9, 10, 99, 100, 101],
    &[3, 30, 255, 256, 257, 999, 1000],
    &[1, 7, 1000, 999_999, 1_000_000, 1_234_567],
];

pub(crate) struct ScenarioRng {
    generator: fastrand::Rng,
    names: Vec<&'static str>,
    integers: Vec<i64>,
}

impl ScenarioRng {
    pub(crate) fn new(seed: u64) -> Self {
        let mut rng =
            Self { generator: fastrand::Rng::with_seed(seed), names: Vec::new(), integers: Vec::new() };
        // Rotate through the pools, so that a few dozen seeds pair each name pool with most integer pools.
        let rotation = seed as usize;
        let (name_pool, integer_pool) = (
            NAME_POOLS[rotation % NAME_POOLS.len()],
            INTEGER_POOLS[(rotation + rotation / 18) % INTEGER_POOLS.len()],
        );
        let (other_name_pool, other_integer_pool) = (rng.pick_item(NAME_POOLS), rng.pick_item(INTEGER_POOLS));
        rng.names = [name_pool, &[rng.pick_item(other_name_pool)]].concat();
        rng.integers = [integer_pool, &[rng.pick_item(other_integer_pool)]].concat();
        rng
    }

    /// Samples a `u32`, so that the sequence is the same on every platform.
    pub(crate) fn pick_in_range(&mut self, range: Range<usize>) -> usize {
        self.generator.u32(range.start as u32..range.end as u32) as usize
    }

    pub(crate) fn is_one_in(&mut self, denominator: usize) -> bool {
        self.pick_in_range(0..denominator) == 0
    }

    pub(crate) fn pick_item<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.pick_in_range(0..items.len())].clone()
    }

    /// Returns an unquoted name that contains no `"` and no `\`.
    pub(crate) fn pick_name(&mut self) -> &'static str {
        let index = self.pick_in_range(0..self.names.len());
        self.names[index]
    }

    /// Returns a non-negative integer, small enough that a float holds the product of two exactly.
    pub(crate) fn pick_integer(&mut self) -> i64 {
        let index = self.pick_in_range(0..self.integers.len());
        self.integers[index]
    }

    /// Returns `integer` or an adjacent value, clamped to at least 0.
    pub(crate) fn pick_near(&mut self, integer: i64) -> i64 {
        (integer + self.pick_item(&[-1, 0, 0, 0, 1])).max(0)
    }
}
