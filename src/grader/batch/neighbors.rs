//! The modules that solutions share where the files of several students lie in one directory.

use std::collections::{HashMap, HashSet};

use super::entry::{Entry, EntryKind};
use super::names::{get_stem, is_person_name};
use super::ownership::{collect_imported_names, split_children};

/// The public names in `sys.stdlib_module_names`, from Python 3.10 to 3.14.
const STANDARD_MODULES: &str = include_str!("standard_modules.txt");

/// The entries of a directory with several students.
#[derive(Default)]
pub(super) struct Neighbors {
    /// Modules without a class of the exercises that a solution in the directory imports.
    pub(super) shared_modules: Vec<Entry>,
    /// The number of solutions that import each shared module or package, directly or not, by its file name.
    importer_counts: HashMap<String, usize>,
    pub(super) file_names: HashSet<String>,
}

pub(super) fn is_standard_module(name: &str) -> bool {
    STANDARD_MODULES.split_whitespace().any(|module| module == name)
}

impl Neighbors {
    /// `entries` are those of one directory, whose children are at `depth`.
    pub(super) fn from_entries(entries: &[Entry], depth: usize) -> Self {
        let files = entries.iter().filter(|entry| entry.components.len() == depth + 1);
        let solutions = files.clone().filter(|entry| entry.get_solution_code().is_some());
        let imported_names = collect_imported_names(solutions.clone());
        let is_shared_module = |(name, child): &(&str, &[Entry])| {
            imported_names.contains(get_stem(name))
                && !is_person_name(get_stem(name))
                && !is_standard_module(get_stem(name))
                && !child.iter().any(Entry::has_class)
                && child.iter().filter_map(Entry::get_code).any(|code| !code.is_blank)
        };
        let modules = split_children(entries, depth).filter(is_shared_module).flat_map(|(_, child)| child);
        let shared_modules = Vec::from_iter(modules.filter(|entry| entry.get_code().is_some()).cloned());
        let module_names: HashSet<&String> =
            shared_modules.iter().map(|module| &module.components[depth]).collect();
        let mut importer_counts: HashMap<_, _> = module_names.iter().map(|&name| (name.clone(), 0)).collect();
        for solution in solutions.filter(|solution| !module_names.contains(&solution.components[depth])) {
            let modules = find_imported_modules(solution, &shared_modules);
            for name in modules.iter().map(|module| &module.components[depth]).collect::<HashSet<_>>() {
                *importer_counts.entry(name.clone()).or_default() += 1;
            }
        }
        let file_names = files
            .filter(|entry| !matches!(entry.kind, EntryKind::Directory))
            .map(|entry| entry.get_name().to_owned());
        Self { shared_modules, importer_counts, file_names: file_names.collect() }
    }

    /// Returns `None` if the file or directory `name` is not a shared module.
    pub(super) fn get_importer_count(&self, name: &str) -> Option<usize> {
        self.importer_counts.get(name).copied()
    }
}

/// Returns those of `modules` that `solution` imports, directly or not. A package is imported whole.
pub(super) fn find_imported_modules<'a>(solution: &'a Entry, modules: &'a [Entry]) -> Vec<&'a Entry> {
    let (mut imported, mut remaining) = (vec![solution], Vec::from_iter(modules));
    let (depth, mut index) = (solution.get_directory().len(), 0);
    while let Some(code) = imported.get(index).and_then(|entry| entry.get_code()) {
        let is_imported = |module: &mut &Entry| {
            module.components.get(depth).is_some_and(|name| code.imported_names.contains(get_stem(name)))
        };
        imported.extend(remaining.extract_if(.., is_imported));
        index += 1;
    }
    imported.split_off(1)
}
