//! Shrinks a failing test case to the fewest and simplest steps with the same failure signature.
//! The reference supplies the expected output of each candidate.

use std::collections::HashSet;

use crate::grader::rules::{TestCase, TestStep, split_words};
use crate::grader::worker::Worker;
use crate::grader::worker::results::{ExecutionErrorKind, SubmissionLocation, TestResult};
use crate::syntax::tokenize;
use crate::world::builtins;

/// Limits on the candidate cases and the total steps of one shrink run, since a custom script can be long.
const MAX_ATTEMPTS: usize = 400;
const MAX_TOTAL_STEPS: usize = 100_000;

const SIMPLE_INTEGERS: [&str; 5] = ["1", "2", "3", "10", "-1"];
const SIMPLE_STRINGS: [&str; 4] = ["A", "B", "C", "D"];

/// The failure that a shrunk test case must reproduce.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum FailureSignature {
    /// A missing result is another mistake than a wrong one.
    WrongOutput {
        is_none: bool,
    },
    Error(ExecutionErrorKind, Option<SubmissionLocation>),
    UnexpectedOutput(Option<SubmissionLocation>),
}

impl FailureSignature {
    /// Returns the signature and statement index of the failure or, if `is_about_output`, of the unexpected output.
    pub(super) fn from_result(test_result: &TestResult, is_about_output: bool) -> Option<(Self, usize)> {
        if is_about_output {
            return test_result
                .unexpected_output
                .as_ref()
                .map(|output| (Self::UnexpectedOutput(output.location.clone()), output.statement_index));
        }
        let failure = test_result.failure.as_ref()?;
        let signature = failure.error.as_ref().map_or(
            Self::WrongOutput { is_none: matches!(failure.actual_output.trim_end(), "" | "None") },
            |error| Self::Error(error.get_kind(), error.location.clone()),
        );
        Some((signature, failure.statement_index))
    }
}

/// Returns `None` if `case` cannot be shrunk. If `should_simplify`, also simplifies its literals.
pub(super) fn shrink_case(
    worker: &mut Worker,
    case: &TestCase,
    (signature, statement_index): (FailureSignature, usize),
    should_simplify: bool,
) -> Option<TestCase> {
    let mut steps = case.steps[..=case.get_step_index(statement_index)].to_vec();
    // The reference cannot compute the expected output of a `#python` step after different steps.
    if matches!(steps.last(), Some(TestStep::Python { .. })) {
        return None;
    }
    steps.retain(|step| matches!(step, TestStep::Statement(_)));
    let mut shrinker =
        Shrinker { worker, signature, smallest_case: None, attempt_count: 0, total_step_count: 0 };
    (shrinker.try_steps(select_related_steps(&steps)) || shrinker.try_steps(steps)).then_some(())?;
    shrinker.remove_redundant_steps();
    if should_simplify {
        shrinker.simplify_literals();
        shrinker.remove_redundant_steps();
    }
    shrinker.smallest_case
}

/// Returns the last step and the earlier steps that transitively share a name with it. Integers are ignored.
fn select_related_steps(steps: &[TestStep]) -> Vec<TestStep> {
    let (mut mentioned_names, mut related_steps) = (HashSet::new(), Vec::new());
    for step in steps.iter().rev() {
        let TestStep::Statement(statement) = step else { continue };
        let names = split_words(statement).filter(|word| word.parse::<u64>().is_err());
        let names = names.filter(|word| builtins::find_builtin(word, |_| true).is_none());
        if related_steps.is_empty() || names.clone().any(|name| mentioned_names.contains(name)) {
            mentioned_names.extend(names);
            related_steps.push(step.clone());
        }
    }
    related_steps.reverse();
    related_steps
}

struct Shrinker<'a> {
    worker: &'a mut Worker,
    signature: FailureSignature,
    smallest_case: Option<TestCase>,
    attempt_count: usize,
    total_step_count: usize,
}

impl Shrinker<'_> {
    fn get_steps(&self) -> &[TestStep] {
        self.smallest_case.as_ref().map_or(&[], |case| &case.steps)
    }

    fn is_budget_exhausted(&self) -> bool {
        self.attempt_count >= MAX_ATTEMPTS || self.total_step_count >= MAX_TOTAL_STEPS
    }

    /// Stores `steps` in `smallest_case` and returns true if the last step fails with `self.signature`.
    fn try_steps(&mut self, steps: Vec<TestStep>) -> bool {
        if self.is_budget_exhausted() {
            return false;
        }
        (self.attempt_count, self.total_step_count) =
            (self.attempt_count + 1, self.total_step_count + steps.len());
        let Some(case) = TestCase::from_steps(steps) else { return false };
        let test_result = self.worker.run_all_cases(&[&case.python_statements]).remove(0);
        let has_same_signature = FailureSignature::from_result(
            &test_result,
            matches!(self.signature, FailureSignature::UnexpectedOutput(_)),
        )
        .is_some_and(|(signature, statement_index)| {
            signature == self.signature && case.get_step_index(statement_index) + 1 == case.steps.len()
        });
        if has_same_signature {
            self.smallest_case = Some(case);
        }
        has_same_signature
    }

    /// Removes steps back to front, so that the uses of a variable are removed before its assignment.
    fn remove_redundant_steps(&mut self) {
        let mut chunk_size = (self.get_steps().len() / 8).max(1);
        while !self.is_budget_exhausted() {
            let (previous_length, mut end) = (self.get_steps().len(), self.get_steps().len() - 1);
            while end > 0 && !self.is_budget_exhausted() {
                let start = end.saturating_sub(chunk_size);
                self.try_steps([&self.get_steps()[..start], &self.get_steps()[end..]].concat());
                end = start;
            }
            if chunk_size == 1 && self.get_steps().len() == previous_length {
                return;
            }
            chunk_size = (chunk_size / 2).max(1);
        }
    }

    /// Replaces all occurrences of each literal with the first unused simple literal that still fails.
    fn simplify_literals(&mut self) {
        let collect_literals = |steps: &[TestStep]| {
            Vec::from_iter(
                steps.iter().flat_map(tokenize_step).filter(|token| is_literal(token)).map(str::to_owned),
            )
        };
        let mut visited_literals = Vec::new();
        while let Some(literal) =
            collect_literals(self.get_steps()).into_iter().find(|literal| !visited_literals.contains(literal))
        {
            let simple_literals = match literal.starts_with('"') {
                true => SIMPLE_STRINGS.map(|name| format!("\"{name}\"")).to_vec(),
                false => SIMPLE_INTEGERS.map(str::to_owned).to_vec(),
            };
            let used_literals = collect_literals(self.get_steps());
            let candidates = simple_literals.iter().take_while(|&candidate| {
                *candidate != literal && (candidate.len() < literal.len() || literal.starts_with('"'))
            });
            let accepted_literal =
                candidates.filter(|candidate| !used_literals.contains(candidate)).find(|replacement| {
                    let replace_token = |token| if token == literal { replacement.as_str() } else { token };
                    let steps = self
                        .get_steps()
                        .iter()
                        .map(|step| TestStep::Statement(tokenize_step(step).map(replace_token).collect()));
                    self.try_steps(steps.collect())
                });
            visited_literals.push(accepted_literal.cloned().unwrap_or(literal));
        }
    }
}

fn is_literal(token: &str) -> bool {
    token.starts_with('"') || token.parse::<i64>().is_ok()
}

/// Yields the tokens of `step`. Each integer and each quoted string is one token.
fn tokenize_step(step: &TestStep) -> impl Iterator<Item = &str> {
    let statement = match step {
        TestStep::Statement(statement) => statement,
        TestStep::Python { .. } => "",
    };
    tokenize(statement).map(|(_, source)| source)
}
