//! Explains one failing test case by the findings of the built-in rules, so that `--with` agrees with `check`.

use super::attribution::FaultSite;
use super::localizer::FaultLocalizer;
use crate::grader::exercises::get_built_in_rules;
use crate::grader::finding::{Finding, FindingKind, ObservedFailure};
use crate::grader::rules::{Rule, RuleOrigin};
use crate::grader::source::SolutionSource;
use crate::grader::worker::SolutionCopy;
use crate::grader::worker::explanation::{MistakeKind, TracedRun};
use crate::grader::worker::results::TestResult;
use crate::world::Exercise;

impl FaultLocalizer<'_> {
    /// Returns the finding for the mistake that makes the only case of `rule` give `test_result`.
    pub(crate) fn explain_case(
        mut self,
        rule: &Rule,
        test_result: &TestResult,
        source: &SolutionSource,
    ) -> Option<Finding> {
        let case = rule.cases.first()?;
        let trace = self.worker.trace_case(&self.class_descriptions, &case.python_statements)?;
        for &exercise in Exercise::ALL.iter().filter(|&&exercise| rule.uses_exercise(exercise)) {
            let rules = get_built_in_rules(exercise).ok()?;
            self.exercise = Some(exercise);
            self.diagnose_rules(
                &rules[..rules.partition_point(|rule| rule.origin == RuleOrigin::Handwritten)],
                source,
            );
        }
        self.exercise = None;
        let finding = self
            .find_repaired_cause(rule, test_result)
            .or_else(|| self.find_unrepaired_cause(&trace))
            .or_else(|| {
                self.worker.load_copy(SolutionCopy::default());
                let mut localizer = FaultLocalizer::new(self.worker);
                localizer.diagnose_failure(rule, case, test_result);
                localizer.findings.pop()
            })?;
        let (member, failure) = (finding.get_member()?, trace.result.failure.as_ref()?);
        // These sentences describe the example of the finding, which is not this case.
        let kind = match finding.kind {
            FindingKind::Aborted { .. }
            | FindingKind::WrongAnswer { inherited_from: None, .. }
            | FindingKind::Detected {
                mistake: MistakeKind::MissingReturn | MistakeKind::PrintInsteadOfReturn { .. },
                ..
            } => {
                self.build_finding(rule, FaultSite::from_member(&member, None, &trace), failure, &trace)?.kind
            }
            kind => kind,
        };
        Some(Finding { kind, symptom: ObservedFailure::from_failure(failure), ..finding })
    }

    /// Finds the first repair that changes how the case fails.
    fn find_repaired_cause(&mut self, rule: &Rule, test_result: &TestResult) -> Option<Finding> {
        let get_outcome = |test_result: &TestResult| {
            test_result
                .failure
                .clone()
                .map(|failure| (failure.statement_index, failure.actual_output, failure.error))
        };
        let mut repairs = std::mem::take(&mut self.repairs).into_iter();
        let cause = repairs.find(|(_, source)| {
            self.worker
                .load_copy(SolutionCopy { patched_source: Some(source.clone()), ..SolutionCopy::default() });
            get_outcome(&self.worker.run_all_cases(&[&rule.cases[0].python_statements])[0])
                != get_outcome(test_result)
        });
        cause.map(|(finding, _)| finding)
    }

    /// Finds a finding about a member that the case uses, the latest call first.
    fn find_unrepaired_cause(&self, trace: &TracedRun) -> Option<Finding> {
        let detected_member = trace.conclusive_mistake.iter().map(|mistake| mistake.member.clone());
        let mut members = detected_member.chain(trace.calls.iter().rev().map(|call| call.get_member()));
        members.find_map(|member| {
            self.unrepaired_findings
                .iter()
                .find(|finding| finding.get_member().as_ref() == Some(&member))
                .cloned()
        })
    }
}
