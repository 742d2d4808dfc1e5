//! The names that indicate that a line is a statement.

use std::collections::HashSet;

use crate::text::find_closest_match;

const PYTHON_FUNCTIONS: [&str; 11] =
    ["print", "str", "repr", "len", "isinstance", "set", "hash", "range", "zip", "True", "False"];

/// The names of the exercises, compared without regard to letter case.
#[derive(Default)]
pub(crate) struct KnownNames {
    pub(crate) classes: Vec<&'static str>,
    /// Other names that can start a statement.
    pub(crate) globals: Vec<&'static str>,
    /// Methods and attributes.
    pub(crate) members: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NameKind {
    Class,
    /// Any name that can start a statement, a class included.
    Global,
    Member,
}

pub(super) struct Names<'a> {
    known_names: &'a KnownNames,
    /// The tokens of all statements so far.
    pub(super) seen_tokens: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub(super) fn new(known_names: &'a KnownNames) -> Self {
        Self { known_names, seen_tokens: HashSet::new() }
    }

    pub(super) fn is_seen(&self, token: &str) -> bool {
        self.seen_tokens.contains(token)
    }

    pub(super) fn is_known(&self, word: &str, kind: NameKind) -> bool {
        self.iter_names(kind).any(|name| name.eq_ignore_ascii_case(word))
    }

    pub(super) fn is_similar_to_known(&self, word: &str, kind: NameKind) -> bool {
        // Short words must match exactly: `Les` and `het` are not typos of `len` and `set`.
        find_closest_match(word, self.iter_names(kind))
            .is_some_and(|closest_name| word.len() > 3 || closest_name.eq_ignore_ascii_case(word))
    }

    fn iter_names(&self, kind: NameKind) -> impl Iterator<Item = &'static str> {
        let KnownNames { classes, globals, members } = self.known_names;
        let groups: [&[&str]; 3] = match kind {
            NameKind::Class => [classes, &[], &[]],
            NameKind::Global => [classes, globals, &PYTHON_FUNCTIONS],
            NameKind::Member => [members, &[], &[]],
        };
        groups.into_iter().flatten().copied()
    }
}
