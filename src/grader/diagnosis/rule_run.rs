//! Runs rules, and diagnoses each that fails.

use super::examples::evaluate_examples;
use super::localizer::FaultLocalizer;
use super::missing_class::diagnose_missing_class;
use crate::grader::exercises::ClassSpec;
use crate::grader::finding::{Finding, FindingKind};
use crate::grader::report::RuleStatus;
use crate::grader::rules::{Rule, RuleOrigin, TestCase};
use crate::grader::source::SolutionSource;
use crate::grader::worker::Worker;
use crate::grader::worker::results::TestResult;

/// The executed cases of a rule. Cases that need an undefined class are not executed.
#[derive(Clone)]
pub(crate) struct RuleRun<'a> {
    pub(crate) rule: &'a Rule,
    pub(crate) cases: Vec<(&'a TestCase, TestResult)>,
    /// A test in plain Python fails only because of unwritten code.
    pub(crate) is_to_do: bool,
}

impl<'a> RuleRun<'a> {
    fn find_failure(&self) -> Option<&(&'a TestCase, TestResult)> {
        self.cases.iter().find(|(_, test_result)| test_result.failure.is_some())
    }

    pub(crate) fn has_output(&self) -> bool {
        self.cases.iter().any(|(_, test_result)| test_result.unexpected_output.is_some())
    }

    pub(crate) fn has_skipped_case(&self) -> bool {
        self.cases.iter().any(|(_, test_result)| test_result.is_skipped)
    }

    pub(crate) fn get_status(&self) -> RuleStatus {
        // For a built-in rule, unexpected output fails one dedicated rule instead of each that calls the method.
        let is_failed_by_output =
            self.rule.message_id.is_none() && !self.rule.is_plain_python() && self.has_output();
        if self.find_failure().is_some() || is_failed_by_output || self.cases.len() < self.rule.cases.len() {
            RuleStatus::Failed
        } else if self.has_skipped_case() {
            RuleStatus::NotRun
        } else {
            RuleStatus::Passed
        }
    }

    /// Returns whether the rule passes without any ignored check.
    pub(crate) fn has_passed(&self) -> bool {
        self.get_status() == RuleStatus::Passed
            && self.cases.iter().all(|(_, test_result)| !test_result.has_suppressed_failure)
    }
}

/// The large integers of a scenario may terminate Python, so the handwritten rules are a batch before it.
fn split_batches(rules: &[Rule]) -> impl Iterator<Item = &[Rule]> {
    rules.chunk_by(|a, b| [a.origin, b.origin] == [RuleOrigin::Handwritten; 2])
}

pub(crate) fn run_rules<'a>(rules: &'a [Rule], worker: &mut Worker) -> Vec<RuleRun<'a>> {
    split_batches(rules).flat_map(|batch| run_batch(batch, worker)).collect()
}

fn run_batch<'a>(rules: &'a [Rule], worker: &mut Worker) -> Vec<RuleRun<'a>> {
    let can_run =
        |case: &&TestCase| case.classes.iter().all(|class| worker.get_load_result().has_class(class));
    let cases: Vec<Vec<&TestCase>> =
        rules.iter().map(|rule| rule.cases.iter().filter(can_run).collect()).collect();
    let statement_lists =
        Vec::from_iter(cases.iter().flatten().map(|case| case.python_statements.as_slice()));
    let test_results = match rules {
        [rule] if rule.origin == RuleOrigin::Generated => worker.run_scenarios(&statement_lists),
        [_] => worker.run_until_failure(&statement_lists),
        _ => worker.run_all_cases(&statement_lists),
    };
    let mut test_results = test_results.into_iter();
    let create_run = |(rule, cases): (_, Vec<_>)| RuleRun {
        rule,
        cases: cases.into_iter().zip(&mut test_results).collect(),
        is_to_do: false,
    };
    rules.iter().zip(cases).map(create_run).collect()
}

/// The results of the rules that [`FaultLocalizer::diagnose_rules`] has run.
pub(crate) struct DiagnosedRules<'a> {
    /// The results of the first rules, as far as they ran on the file itself, unaffected by any diagnosis.
    pub(crate) original_runs: Vec<RuleRun<'a>>,
    /// The results of all rules on the repaired copy.
    pub(crate) repaired_runs: Vec<RuleRun<'a>>,
}

impl FaultLocalizer<'_> {
    pub(crate) fn diagnose_rules<'a>(
        &mut self,
        rules: &'a [Rule],
        source: &SolutionSource,
    ) -> DiagnosedRules<'a> {
        let is_needed = |class: &ClassSpec| {
            rules.iter().flat_map(|rule| &rule.cases).any(|case| case.classes.contains(class.name))
        };
        let mut unwritten_class = None;
        for class in ClassSpec::iter_all().filter(is_needed) {
            let load_result = self.worker.get_load_result();
            match diagnose_missing_class(&class, source, load_result)
                .filter(|_| !load_result.has_class(class.name))
            {
                Some(finding) if finding.is_unwritten_code() => _ = unwritten_class.get_or_insert(finding),
                Some(finding) => self.repair_class(class.name, finding),
                None => {}
            }
        }
        let (mut original_runs, mut repaired_runs) = (Vec::new(), Vec::new());
        for batch in split_batches(rules) {
            let is_original = self.worker.is_at_checkpoint(&self.checkpoint);
            let runs = run_batch(batch, self.worker);
            if is_original {
                self.checkpoint = self.worker.create_checkpoint();
                original_runs.extend(runs.iter().cloned());
            }
            repaired_runs.extend(self.diagnose_batch(batch, runs));
        }
        // Report only the first unwritten class, and only after the mistakes.
        unwritten_class.into_iter().for_each(|finding| self.add_finding(finding));
        let mut locations = Vec::new();
        for (case, test_result) in
            repaired_runs.iter().filter(|run| !run.rule.is_plain_python()).flat_map(|run| &run.cases)
        {
            if let Some(output) = &test_result.unexpected_output
                && !locations.contains(&&output.location)
            {
                locations.push(&output.location);
                self.diagnose_unexpected_output(case, test_result);
            }
        }
        DiagnosedRules { original_runs, repaired_runs }
    }

    /// Runs `batch` again whenever a diagnosis changes the copy, and returns the last results.
    fn diagnose_batch<'a>(&mut self, batch: &'a [Rule], mut runs: Vec<RuleRun<'a>>) -> Vec<RuleRun<'a>> {
        let mut index = 0;
        while let Some(run) = runs.get_mut(index) {
            let previous_count = self.copy_count;
            if let [case_result] = &run.cases[..]
                && run.rule.is_plain_python()
            {
                run.is_to_do = evaluate_examples(run.rule, case_result, self) == RuleStatus::ToDo;
            } else if let Some((case, test_result)) = run.find_failure() {
                self.diagnose_failure(run.rule, case, test_result);
            } else if run.get_status() == RuleStatus::NotRun {
                self.add_finding(Finding::new(FindingKind::TooSlow, None));
            }
            match self.copy_count == previous_count {
                true => index += 1,
                false => runs = run_batch(batch, self.worker),
            }
        }
        runs
    }
}
