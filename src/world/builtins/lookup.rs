//! Finds a built-in by name without scanning the whole table.
//!
//! Every identifier of a statement is looked up, and most are variables. The hash is cheaper than a
//! general one, needs no lowercase copy, and leads most variables to an empty bucket.

use std::sync::LazyLock;

use super::{Builtin, iter_builtins};

/// Returns the first built-in that satisfies `predicate` and has `name` in either syntax, ignoring case.
pub(crate) fn find_builtin(name: &str, predicate: impl Fn(&Builtin) -> bool) -> Option<&'static Builtin> {
    // The exact comparison is faster and nearly always succeeds.
    let matches_name = |builtin_name: &str| builtin_name == name || builtin_name.eq_ignore_ascii_case(name);
    for &(builtin_name, builtin) in &BUILTINS_BY_BUCKET[get_bucket_index(name)] {
        if builtin_name.len() == name.len() && predicate(builtin) && matches_name(builtin_name) {
            return Some(builtin);
        }
    }
    None
}

/// The built-ins, bucketed by a case-insensitive hash of the name's length and its first and last byte.
static BUILTINS_BY_BUCKET: LazyLock<[Vec<(&str, &Builtin)>; BUCKET_COUNT]> = LazyLock::new(|| {
    let mut buckets = [const { Vec::new() }; BUCKET_COUNT];
    for builtin in iter_builtins() {
        buckets[get_bucket_index(builtin.name)].push((builtin.name, builtin));
        if !builtin.get_python_name().eq_ignore_ascii_case(builtin.name) {
            buckets[get_bucket_index(builtin.get_python_name())].push((builtin.get_python_name(), builtin));
        }
    }
    buckets
});

const BUCKET_COUNT: usize = 256;

fn get_bucket_index(name: &str) -> usize {
    // Setting bit 0x20 converts an ASCII letter to lowercase.
    let fold_case = |byte: Option<&u8>| usize::from(byte.map_or(0, |byte| byte | 0x20));
    let bytes = name.as_bytes();
    (bytes.len() * 32 + fold_case(bytes.first()) + fold_case(bytes.last()) * 3) % BUCKET_COUNT
}
