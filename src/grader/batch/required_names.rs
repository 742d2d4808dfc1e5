//! The names that the tests take from a solution. They tell which of a student's files is that solution.

use std::collections::BTreeSet;

use super::declarations::find_intended_name;
use super::entry::Entry;
use crate::grader::rules::{Rule, collect_solution_names};
use crate::world::{Exercise, builtins};

pub(super) struct RequiredNames {
    /// All its classes are required.
    pub(super) exercise: Option<Exercise>,
    /// The names that handwritten Python reads.
    custom_names: Vec<String>,
}

impl RequiredNames {
    pub(super) fn new(exercise: Option<Exercise>, custom_rules: &[Rule]) -> Self {
        let rules = custom_rules.iter().filter(|rule| rule.counts_for_exercise(exercise));
        Self { exercise, custom_names: collect_solution_names(rules) }
    }

    pub(super) fn iter_all(&self) -> impl Iterator<Item = &str> {
        let classes = self.exercise.into_iter().flat_map(builtins::iter_exercise_classes);
        let mut names: Vec<&str> = classes.collect();
        names.extend(self.custom_names.iter().map(String::as_str));
        names.into_iter()
    }

    /// Yields the custom names that `entry` defines as a class or a function, possibly misspelt.
    pub(super) fn iter_custom_definitions(&self, entry: &Entry) -> impl Iterator<Item = &str> {
        entry
            .iter_definitions()
            .filter_map(|name| find_intended_name(name, self.custom_names.iter().map(String::as_str)))
    }

    /// Returns the required names that `entry` defines or assigns.
    pub(super) fn find_declared(&self, entry: &Entry) -> BTreeSet<&str> {
        let Some(code) = entry.get_code() else { return BTreeSet::new() };
        let mut names: BTreeSet<&str> =
            self.exercise.map_or_default(|exercise| code.get_exercise_classes(exercise));
        names.extend(self.iter_custom_definitions(entry));
        let variables = self.custom_names.iter().filter(|name| code.declarations.variables.contains(*name));
        names.extend(variables.map(String::as_str));
        names
    }
}
