//! Selects the files by which each of a student's exercises is graded.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::Path;

use super::content::SubmissionError;
use super::entry::{ClassSet, Entry, EntryKind};
use super::names;
use super::ownership::{collect_imported_names, is_auxiliary_file};
use super::required_names::RequiredNames;
use super::students::{Layout, Student};
use crate::grader::rules::Rule;
use crate::world::Exercise;

/// A file named with a smaller number is more likely an exercise than one of Dodona's submissions.
const MIN_SUBMISSION_ID: u64 = 100;

/// What a student handed in for `exercises`.
pub(super) struct Attempt<'a> {
    pub(super) path: &'a Path,
    pub(super) content: SubmissionContent<'a>,
    /// Empty if no exercise is required and the student attempts none.
    pub(super) exercises: Vec<Exercise>,
    /// Other versions of the solution, of which only the names suggest that they are earlier.
    pub(super) alternatives: Vec<&'a Entry>,
}

pub(super) enum SubmissionContent<'a> {
    /// The solution, then any modules with further classes that no single file imports.
    Code(Vec<&'a Entry>),
    Empty,
    Unusable(SubmissionError),
}

/// How well an entry explains that no file defines a required name. The best comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FallbackRank {
    AuxiliaryFile,
    DocumentBesideCode,
    ImportedModule,
    BlankFileWithoutCode,
    DocumentWithoutCode,
    OtherExercise,
    BlankFileBesideCode,
    /// Its classes may be misspelt.
    CodeWithoutClass,
    ClassInTextFile,
    UnusableFile,
}

pub(super) struct Selector<'a> {
    pub(super) student: &'a Student,
    /// The student's entries without earlier attempts.
    pub(super) entries: Vec<&'a Entry>,
    /// The entries that may be graded: code that is not a test.
    solutions: Vec<&'a Entry>,
}

impl<'a> Selector<'a> {
    pub(super) fn new(student: &'a Student) -> Self {
        let numbered = Vec::from_iter(
            student.entries.iter().filter_map(|entry| Some((get_attempt_number(entry)?, entry))),
        );
        let is_superseded = |entry: &Entry| {
            let Some(number) = get_attempt_number(entry) else { return false };
            let is_submission_id = number >= MIN_SUBMISSION_ID || entry.named_exercise.is_some();
            numbered.iter().any(|&(other_number, other)| {
                other_number > number
                    && other.get_directory() == entry.get_directory()
                    && (is_submission_id || other.shares_class_with(entry))
            })
        };
        let entries = Vec::from_iter(student.entries.iter().filter(|entry| !is_superseded(entry)));
        let solutions =
            entries.iter().copied().filter(|entry| entry.is_selected && entry.get_solution_code().is_some());
        Self { student, solutions: solutions.collect(), entries }
    }

    pub(super) fn has_code(&self) -> bool {
        self.solutions.iter().any(|entry| !is_blank(entry))
    }

    pub(super) fn attempts_exercise(&self, exercise: Exercise) -> bool {
        self.solutions.iter().any(|entry| !get_classes(entry, exercise).is_empty())
    }

    /// Covers each of `required_exercises` once, and without `custom_rules` each other attempted exercise.
    pub(super) fn select_attempts(
        &self,
        required_exercises: &[Exercise],
        custom_rules: &[Rule],
    ) -> Vec<Attempt<'a>> {
        let mut attempts: Vec<Attempt> = Vec::new();
        for &exercise in Exercise::ALL {
            let is_required = required_exercises.contains(&exercise);
            let attempt = match self.select_solution(&RequiredNames::new(Some(exercise), custom_rules)) {
                Some(attempt) if is_required || custom_rules.is_empty() => attempt,
                _ if is_required => self.select_fallback(Some(exercise)),
                _ => continue,
            };
            match attempts.iter_mut().find(|earlier| earlier.has_same_content(&attempt)) {
                Some(earlier) => {
                    earlier.exercises.push(exercise);
                    earlier.alternatives.extend(attempt.alternatives);
                }
                None => attempts.push(attempt),
            }
        }
        if attempts.is_empty() {
            let attempt = self.select_solution(&RequiredNames::new(None, custom_rules));
            attempts.push(attempt.unwrap_or_else(|| self.select_fallback(None)));
        }
        attempts
    }

    fn select_solution(&self, required_names: &RequiredNames) -> Option<Attempt<'a>> {
        let (exercise, mut candidates) = (required_names.exercise, self.solutions.clone());
        candidates.retain(|entry| !required_names.find_declared(entry).is_empty());
        let get_priority = |entry: &Entry| {
            (
                Reverse(count_scratch_names(entry)),
                entry.named_exercise.zip(exercise).is_none_or(|(named, exercise)| named == exercise),
            )
        };
        candidates.sort_by_cached_key(|entry| {
            // A main program may assign a variable that the tests use, and is no version of the solution for that.
            let has_definition = match exercise {
                Some(exercise) => !get_classes(entry, exercise).is_empty(),
                None => required_names.iter_custom_definitions(entry).next().is_some(),
            };
            let is_named = exercise.is_some() && entry.named_exercise == exercise;
            let name_count = required_names.find_declared(entry).len();
            let size = (name_count, Reverse(entry.components.len()), !entry.is_valid_notebook());
            Reverse((has_definition, get_priority(entry), is_named, get_version(entry), size))
        });
        let best = *candidates.first()?;
        let (mut modules, mut alternatives): (Vec<&Entry>, Vec<&Entry>) = Default::default();
        for candidate in candidates.into_iter().filter(|entry| get_priority(entry) == get_priority(best)) {
            let names = required_names.find_declared(candidate);
            match modules.iter().find(|module| !required_names.find_declared(module).is_disjoint(&names)) {
                None => modules.push(candidate),
                Some(module) if get_checksum(module) != get_checksum(candidate) => {
                    alternatives.push(candidate)
                }
                Some(_) => {}
            }
        }
        let files = if modules.len() == 1 { modules } else { self.combine_modules(modules, required_names) };
        Some(Attempt {
            path: &files[0].path,
            content: SubmissionContent::Code(files),
            exercises: Vec::from_iter(exercise),
            alternatives,
        })
    }

    /// Returns a file that imports the names of all `modules`, or else the modules that can be imported together.
    fn combine_modules(&self, mut modules: Vec<&'a Entry>, required_names: &RequiredNames) -> Vec<&'a Entry> {
        let names: BTreeSet<&str> =
            modules.iter().flat_map(|module| required_names.find_declared(module)).collect();
        let scratch_count = count_scratch_names(modules[0]);
        let mut importers =
            modules.iter().chain(&self.solutions).filter(|entry| count_scratch_names(entry) <= scratch_count);
        if let Some(importer) =
            importers.find(|entry| self.find_visible_names(entry, required_names).is_superset(&names))
        {
            return vec![importer];
        }
        modules.sort_by_cached_key(|module| {
            Reverse(self.find_visible_names(module, required_names).intersection(&names).count())
        });
        let first = modules[0];
        modules.retain(|module| {
            std::ptr::eq(*module, first)
                || (is_importable(first)
                    && is_importable(module)
                    && module.get_directory() == first.get_directory())
        });
        modules
    }

    /// The required names that `entry` declares or imports by name, also through `import *`.
    fn find_visible_names<'n>(
        &self,
        entry: &'a Entry,
        required_names: &'n RequiredNames,
    ) -> BTreeSet<&'n str> {
        let (mut names, mut pending, mut unvisited) = (BTreeSet::new(), vec![entry], self.entries.clone());
        while let Some(entry) = pending.pop()
            && let Some(code) = entry.get_code()
        {
            names.extend(required_names.find_declared(entry));
            names.extend(required_names.iter_all().filter(|name| code.imported_names.contains(*name)));
            let is_star_imported = |module: &mut &Entry| {
                code.has_star_import
                    && is_importable(module)
                    && code.imported_names.contains(module.get_stem())
            };
            pending.extend(unvisited.extract_if(.., is_star_imported));
        }
        names
    }

    /// Selects what best explains that no file declares a class of `exercise`.
    fn select_fallback(&self, exercise: Option<Exercise>) -> Attempt<'a> {
        let imported_names = collect_imported_names(self.entries.iter().copied());
        let has_code = self.has_code();
        let has_python = self.entries.iter().any(|entry| entry.get_code().is_some());
        let get_rank = |entry: &Entry| match &entry.kind {
            EntryKind::Unusable(_) => Some(FallbackRank::UnusableFile),
            EntryKind::Other { has_class: true } => Some(FallbackRank::ClassInTextFile),
            EntryKind::Code(_) if entry.get_solution_code().is_none() => None,
            EntryKind::Code(code) if code.is_blank && has_code => Some(FallbackRank::BlankFileBesideCode),
            EntryKind::Code(code) if code.is_blank => Some(FallbackRank::BlankFileWithoutCode),
            EntryKind::Code(_) if entry.has_class() => Some(FallbackRank::OtherExercise),
            EntryKind::Code(_) if imported_names.contains(entry.get_stem()) => {
                Some(FallbackRank::ImportedModule)
            }
            EntryKind::Code(_) => Some(FallbackRank::CodeWithoutClass),
            EntryKind::Other { .. } if is_auxiliary_file(entry) => {
                (!has_python).then_some(FallbackRank::AuxiliaryFile)
            }
            EntryKind::Other { .. } if has_code => Some(FallbackRank::DocumentBesideCode),
            EntryKind::Other { .. } => Some(FallbackRank::DocumentWithoutCode),
            EntryKind::Directory | EntryKind::Ignored | EntryKind::Output => None,
        };
        let ranked_entries =
            self.entries.iter().rev().filter(|entry| entry.is_selected).filter_map(|&entry| {
                let named_exercise = exercise.and(entry.named_exercise);
                // Code for another exercise says nothing about this one, unless it is the student's only file.
                let is_relevant = named_exercise.is_none_or(|named| Some(named) == exercise)
                    || !has_code
                    || self.student.layout == Layout::Files;
                let is_named = named_exercise.is_some() && named_exercise == exercise;
                Some((
                    (is_named, Reverse(count_scratch_names(entry)), get_rank(entry).filter(|_| is_relevant)?),
                    entry,
                ))
            });
        let entry = ranked_entries.max_by_key(|(rank, _)| *rank).map(|(_, entry)| entry);
        let (path, content) = match entry.map(|entry| (entry, &entry.kind)) {
            Some((entry, EntryKind::Unusable(error))) => {
                (&entry.path, SubmissionContent::Unusable(error.clone()))
            }
            Some((entry, EntryKind::Code(code))) => (
                &entry.path,
                if code.is_blank { SubmissionContent::Empty } else { SubmissionContent::Code(vec![entry]) },
            ),
            Some((entry, _)) => {
                let error = SubmissionError::NoCode { file_name: entry.get_name().to_owned() };
                (&self.student.path, SubmissionContent::Unusable(error))
            }
            None => (&self.student.path, SubmissionContent::Empty),
        };
        Attempt { path, content, exercises: Vec::from_iter(exercise), alternatives: Vec::new() }
    }
}

impl Attempt<'_> {
    fn has_same_content(&self, other: &Self) -> bool {
        match (&self.content, &other.content) {
            (SubmissionContent::Code(own), SubmissionContent::Code(other)) => {
                own.iter().map(|entry| &entry.path).eq(other.iter().map(|entry| &entry.path))
            }
            (SubmissionContent::Empty, SubmissionContent::Empty)
            | (SubmissionContent::Unusable(_), SubmissionContent::Unusable(_)) => self.path == other.path,
            _ => false,
        }
    }
}

/// An exercise is required if at least half of the students who handed in code attempt it.
pub(super) fn infer_required_exercises(selectors: &[Selector]) -> Vec<Exercise> {
    let code_count =
        selectors.iter().filter(|selector| selector.has_code() && !selector.student.may_be_module).count();
    let is_required = |&exercise: &Exercise| {
        let attempt_count = selectors.iter().filter(|selector| selector.attempts_exercise(exercise)).count();
        attempt_count > 0 && 2 * attempt_count >= code_count
    };
    Exercise::ALL.iter().copied().filter(is_required).collect()
}

fn get_attempt_number(entry: &Entry) -> Option<u64> {
    entry
        .get_stem()
        .parse()
        .ok()
        .filter(|_| entry.is_selected && matches!(entry.kind, EntryKind::Code(_) | EntryKind::Unusable(_)))
}

fn get_classes(entry: &Entry, exercise: Exercise) -> ClassSet {
    entry.get_code().map_or_default(|code| code.get_exercise_classes(exercise))
}

fn get_checksum(entry: &Entry) -> Option<u64> {
    entry.get_code().map(|code| code.checksum)
}

fn is_blank(entry: &Entry) -> bool {
    entry.get_code().is_some_and(|code| code.is_blank)
}

fn is_importable(entry: &Entry) -> bool {
    let mut characters = entry.get_stem().chars();
    entry.get_code().is_some_and(|code| !code.is_notebook)
        && entry.get_name().ends_with(".py")
        && characters.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && characters.all(unicode_ident::is_xid_continue)
}

fn count_scratch_names(entry: &Entry) -> usize {
    entry.components.iter().filter(|name| names::is_scratch_name(name)).count()
}

/// Orders `les`, `les (1)`, `les_v2` and `les_final`.
fn get_version(entry: &Entry) -> (bool, Vec<u64>) {
    let is_final = entry.components.iter().any(|name| names::is_final_name(name));
    (is_final, entry.components.iter().flat_map(|name| names::iter_numbers(name)).collect())
}
