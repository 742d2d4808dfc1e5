//! Decides whether a directory is one student's or holds several, where no platform's id tells.

use std::collections::{HashMap, HashSet};

use super::entry::{Entry, EntryKind};
use super::names::{self, get_stem, is_full_name, is_person_name, is_topic_name};

/// Files that no student hands in as a solution.
const AUXILIARY_EXTENSIONS: &str =
    "csv tsv json xlsx xls ods md txt rules speel toml yml yaml cfg ini log lock";

/// The subdirectories and files of one directory, each with everything beneath it.
pub(super) fn split_children(entries: &[Entry], depth: usize) -> impl Iterator<Item = (&str, &[Entry])> {
    let chunks = entries.chunk_by(move |a, b| a.components.get(depth) == b.components.get(depth));
    chunks.filter_map(move |chunk| Some((chunk[0].components.get(depth)?.as_str(), chunk)))
}

pub(super) fn is_auxiliary_file(entry: &Entry) -> bool {
    let extension = names::get_extension(entry.get_name());
    matches!(entry.kind, EntryKind::Other { has_class: false })
        && AUXILIARY_EXTENSIONS.split(' ').any(|listed| listed == extension)
}

/// The names that any of `entries` imports, other than its own.
pub(super) fn collect_imported_names<'a>(entries: impl Iterator<Item = &'a Entry>) -> HashSet<&'a str> {
    let names = entries.flat_map(|entry| {
        let imported_names = entry.get_code().into_iter().flat_map(|code| &code.imported_names);
        imported_names.map(String::as_str).filter(|name| *name != entry.get_stem())
    });
    names.collect()
}

/// Finds the slugs that recur beneath the directories of several people. Those name series and exercises.
pub(super) fn find_recurring_slugs(entries: &[Entry], depth: usize) -> HashSet<String> {
    let mut owners: HashMap<&str, HashSet<&str>> = HashMap::new();
    for (owner, child_entries) in split_children(entries, depth).filter(|(name, _)| is_full_name(name)) {
        for stem in
            child_entries.iter().flat_map(|entry| &entry.components[depth + 1..]).map(|name| get_stem(name))
        {
            owners.entry(stem).or_default().insert(owner);
        }
    }
    let slugs = owners.into_iter().filter(|(stem, owners)| owners.len() > 1 && names::is_slug(stem));
    slugs.map(|(stem, _)| stem.to_owned()).collect()
}

/// The components of the path from `depth` on that may identify a person.
fn get_identity(entry: &Entry, depth: usize, is_topic: impl Fn(&str) -> bool) -> Vec<&str> {
    let directory = entry.get_directory();
    // Dodona numbers the attempts of one student for one exercise. Elsewhere a number may be a student's.
    let has_attempt_number = entry.get_stem().parse::<u64>().is_ok()
        && directory.iter().any(|name| {
            is_person_name(name) || (directory.len() > 1 && names::find_named_exercise(name).is_some())
        });
    let components = &entry.components[depth..entry.components.len() - usize::from(has_attempt_number)];
    let stems = components.iter().map(|name| names::strip_version(get_stem(name)));
    stems.filter(|stem| !is_topic_name(stem) && !is_topic(stem)).collect()
}

/// Returns whether two of `solutions` declare the same class and differ in their key.
fn has_conflicting_definitions<'a, K: Clone + PartialEq>(
    solutions: impl Iterator<Item = (K, impl Iterator<Item = &'a str>)>,
) -> bool {
    let mut keys_by_class = HashMap::new();
    solutions.into_iter().any(|(key, mut classes)| {
        classes.any(|class| *keys_by_class.entry(class).or_insert_with(|| key.clone()) != key)
    })
}

/// `entries` are beneath the directory `name`, and their component at `depth` is a child of it.
pub(super) fn holds_several_students(
    name: &str,
    entries: &[Entry],
    depth: usize,
    recurring_slugs: &HashSet<String>,
) -> bool {
    let (name, imported_names) = (get_stem(name), collect_imported_names(entries.iter()));
    let is_topic = |stem: &str| is_full_name(name) && recurring_slugs.contains(stem);
    let solutions =
        entries.iter().filter(|entry| entry.components.len() > depth && entry.get_solution_code().is_some());
    let identities = Vec::from_iter(solutions.map(|entry| (get_identity(entry, depth, is_topic), entry)));
    let identified = identities.iter().filter(|(identity, _)| !identity.is_empty());
    let stems: HashSet<&str> = identified
        .clone()
        .flat_map(|(identity, _)| identity)
        .copied()
        .filter(|stem| !imported_names.contains(stem))
        .collect();
    if is_topic_name(name) || names::is_group_name(name) {
        return !stems.is_empty()
            || has_conflicting_definitions(
                identities.iter().map(|(_, entry)| (&entry.components, entry.iter_classes())),
            );
    }
    // Without a class of the built-in exercises, the solutions are for a teacher's own tests.
    let is_custom_exercise = !is_person_name(name) && !entries.iter().any(Entry::has_class);
    let custom_classes = identified
        .clone()
        .filter(|(_, entry)| !names::is_scratch_name(entry.get_stem()))
        .filter_map(|(identity, entry)| {
            Some((identity, entry.get_code()?.declarations.classes.iter().map(String::as_str)))
        });
    has_conflicting_definitions(identified.map(|(identity, entry)| (identity, entry.iter_classes())))
        || (is_custom_exercise && has_conflicting_definitions(custom_classes))
        || (!is_full_name(name) && stems.iter().filter(|stem| is_person_name(stem)).count() > 1)
        || (!is_full_name(name) && has_student_directories(entries, depth))
        || (names::is_slug(name) && stems.iter().any(|stem| is_full_name(stem)))
}

/// Returns whether several subdirectories may be named after people, and hold every class that is declared.
fn has_student_directories(entries: &[Entry], depth: usize) -> bool {
    let is_identified = |(name, child): &(&str, &[Entry])| {
        let is_directory = child
            .iter()
            .any(|entry| entry.components.len() > depth + 1 || matches!(entry.kind, EntryKind::Directory));
        is_directory && !is_topic_name(names::strip_version(get_stem(name)))
    };
    let (directories, others): (Vec<_>, Vec<_>) = split_children(entries, depth).partition(is_identified);
    directories.len() > 1 && !others.iter().flat_map(|(_, child)| *child).any(Entry::has_class)
}

/// Returns whether the root of the download is itself one student's directory: no name in it is a person's.
pub(super) fn is_single_submission(entries: &[Entry]) -> bool {
    let is_anonymous = |entry: &Entry| match entry.kind {
        EntryKind::Ignored | EntryKind::Output if entry.components.len() == 1 => true,
        _ => {
            is_auxiliary_file(entry) && entry.components.len() == 1
                || entry
                    .components
                    .iter()
                    .all(|name| is_topic_name(names::get_file_stem(name)) || name.starts_with(['.', '_']))
        }
    };
    entries.iter().any(Entry::has_class)
        && entries.iter().all(is_anonymous)
        && !has_conflicting_definitions(entries.iter().map(|entry| (&entry.components, entry.iter_classes())))
}
