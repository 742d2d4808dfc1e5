//! A rule: the unit in which a solution is scored.

use super::test_case::{TestCase, split_words};
use crate::grader::codegen::statement::NameSet;
use crate::messages::format_message;
use crate::world::{Exercise, builtins};

#[derive(Clone)]
pub(crate) struct Rule {
    /// Unique among the rules of its exercise or file. For a teacher's rule, it is the title.
    pub(crate) id: String,
    /// The id of the message that states what a built-in rule requires.
    pub(crate) message_id: Option<String>,
    /// The classes under test. Empty if the rule covers a whole exercise.
    pub(crate) target_classes: Vec<String>,
    /// The methods that a failure most likely comes from. Empty for a teacher's rule.
    pub(crate) target_methods: Vec<String>,
    /// The rule passes if all of these pass.
    pub(crate) cases: Vec<TestCase>,
    pub(crate) origin: RuleOrigin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RuleOrigin {
    Handwritten,
    /// The literals are arbitrary, so shrinking may replace them with simpler ones.
    Generated,
}

impl Rule {
    /// A teacher's rule. Its `title` may start with the target classes and a colon.
    pub(crate) fn from_handwritten_case(title: String, case: TestCase) -> Self {
        let class_list = title.split_once(':').map_or_default(|(class_list, _)| class_list);
        let target_classes = builtins::iter_all_classes()
            .filter(|class| split_words(class_list).any(|word| word == *class))
            .map(str::to_owned)
            .collect();
        Self {
            id: title,
            message_id: None,
            target_classes,
            target_methods: Vec::new(),
            cases: vec![case],
            origin: RuleOrigin::Handwritten,
        }
    }

    pub(super) fn from_sheet_case(title: String, case: TestCase) -> Self {
        Self { target_classes: Vec::new(), ..Self::from_handwritten_case(title, case) }
    }

    /// A built-in rule, from a `header` of the form `ID (CLASSES: METHODS)`.
    pub(crate) fn from_builtin_header(
        exercise: Exercise,
        header: &str,
        cases: Vec<TestCase>,
        origin: RuleOrigin,
    ) -> Self {
        let (id, targets) = header.split_once(' ').unwrap_or((header, ""));
        let (class_list, method_list) = targets.split_once(':').unwrap_or((targets, ""));
        Self {
            id: id.to_owned(),
            message_id: Some(format!("rule-{}-{id}", exercise.get_name())),
            target_classes: split_words(class_list).map(str::to_owned).collect(),
            target_methods: split_words(method_list).map(str::to_owned).collect(),
            cases,
            origin,
        }
    }

    /// Returns the title in the current language. It is for display only: no decision depends on it.
    pub(crate) fn get_title(&self) -> String {
        match &self.message_id {
            _ if let Some(requirement) = self.get_requirement() => {
                format!("{}: {requirement}", self.target_classes.join(", "))
            }
            Some(message_id) => format_message(message_id, []),
            None => self.id.clone(),
        }
    }

    /// Returns what the exercise requires, for a built-in rule about specific classes.
    pub(crate) fn get_requirement(&self) -> Option<String> {
        let message_id = self.message_id.as_ref().filter(|_| !self.target_classes.is_empty())?;
        Some(format_message(message_id, []))
    }

    pub(crate) fn is_plain_python(&self) -> bool {
        self.cases.iter().all(TestCase::is_plain_python)
    }

    /// Whether a custom rule counts in the row of `exercise`. Plain Python belongs to no exercise, so to every row.
    pub(crate) fn counts_for_exercise(&self, exercise: Option<Exercise>) -> bool {
        self.is_plain_python() || exercise.is_none_or(|exercise| self.uses_exercise(exercise))
    }

    pub(crate) fn uses_exercise(&self, exercise: Exercise) -> bool {
        builtins::iter_exercise_classes(exercise)
            .any(|class| self.cases.iter().any(|case| case.classes.contains(class)))
    }

    pub(crate) fn is_about_class(&self, class: &str) -> bool {
        self.target_classes.iter().any(|target| target == class)
    }

    pub(crate) fn targets_method(&self, method: &str) -> bool {
        self.target_methods.iter().any(|target| target == method)
    }
}

/// Returns the global names that the handwritten Python of `rules` reads from a solution.
pub(crate) fn collect_solution_names<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Vec<String> {
    let cases = rules.into_iter().flat_map(|rule| &rule.cases);
    let names = NameSet::from_iter(cases.flat_map(|case| case.solution_names.iter().cloned()));
    names.into_iter().map(String::from).collect()
}
