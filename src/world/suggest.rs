//! Suggests the closest known identifier for a misspelled one.

use super::builtins;
use super::state::VariableScope;
use crate::text::{MAX_IDENTIFIER_LENGTH, find_closest_match};

/// The number of most recent globals that are compared. Older ones are found only at edit distance 1.
const MAX_RECENT_GLOBALS: usize = 64;

/// Returns the closest variable or global built-in. The run time is independent of the global count.
pub(crate) fn find_closest_identifier(identifier: &str, scope: VariableScope) -> Option<String> {
    let globals = &scope.state.globals;
    let mut older_matches = Vec::new();
    if globals.iter().len() > MAX_RECENT_GLOBALS && identifier.len() <= MAX_IDENTIFIER_LENGTH {
        for_each_single_edit(identifier, |edited| {
            older_matches.extend(globals.get_value(edited).map(|_| edited.to_owned()))
        });
    }
    let recent_names = globals.iter().rev().take(MAX_RECENT_GLOBALS).map(|(name, _)| name);
    let is_capitalised = identifier.starts_with(char::is_uppercase);
    let builtin_names = builtins::iter_builtins().filter(|builtin| builtin.is_global());
    let builtin_names = builtin_names.flat_map(|builtin| match is_capitalised {
        true => [builtin.get_python_name(), builtin.name],
        false => [builtin.name, builtin.get_python_name()],
    });
    let builtin_names = builtin_names.map(|name| -> &str { name });
    let initial_names = builtins::iter_groups()
        .flat_map(|(_, group)| group.initial_globals)
        .map(|initial_global| -> &str { initial_global.0 });
    let locals = scope.locals.iter().map(|local| local.0);
    let candidates = locals
        .chain(recent_names)
        .chain(older_matches.iter().map(String::as_str))
        .chain(initial_names)
        .chain(builtin_names);
    find_closest_match(identifier, candidates).map(str::to_owned)
}

/// Calls `visit` on `identifier` with one character deleted, transposed, replaced or inserted.
fn for_each_single_edit(identifier: &str, mut visit: impl FnMut(&str)) {
    let mut edited = String::new();
    let mut visit_concatenation = |parts: &[&str]| {
        edited.clear();
        parts.iter().for_each(|part| edited.push_str(part));
        visit(&edited);
    };
    let alphabet = "abcdefghijklmnopqrstuvwxyz0123456789_";
    for byte_index in (0..=identifier.len()).filter(|&byte_index| identifier.is_char_boundary(byte_index)) {
        let (before, suffix) = identifier.split_at(byte_index);
        let (current, after) = suffix.split_at(suffix.ceil_char_boundary(1));
        let (next, rest) = after.split_at(after.ceil_char_boundary(1));
        visit_concatenation(&[before, &current.to_uppercase(), after]);
        visit_concatenation(&[before, after]);
        visit_concatenation(&[before, next, current, rest]);
        for letter in alphabet.split_inclusive(|_| true) {
            visit_concatenation(&[before, letter, after]);
            visit_concatenation(&[before, letter, suffix]);
        }
    }
}
