//! Collects the findings for one solution from its failed test cases.

use std::collections::HashSet;

use super::attribution::FaultSite;
use super::shrink::{FailureSignature, shrink_case};
use crate::grader::codegen;
use crate::grader::exercises::ClassSpec;
use crate::grader::finding::{ExecutionPhase, Finding, FindingKind, Hint, ObservedFailure};
use crate::grader::rules::{Rule, RuleOrigin, TestCase};
use crate::grader::worker::Worker;
use crate::grader::worker::WorkerCheckpoint;
use crate::grader::worker::explanation::{DetectedMistake, Member, MistakeKind, TracedCall, TracedRun};
use crate::grader::worker::repair::RepairResult;
use crate::grader::worker::results::{
    ExecutionError, ExecutionErrorKind, TestFailure, TestResult, UnexpectedOutput,
};
use crate::world::{Exercise, builtins};

pub(crate) struct FaultLocalizer<'a> {
    pub(crate) worker: &'a mut Worker,
    /// The state of `worker` after the last rule whose result counts for the verdict.
    pub(crate) checkpoint: WorkerCheckpoint,
    pub(crate) findings: Vec<Finding>,
    /// The mistakes that are still in the copy, including those that `findings` omits as duplicates.
    pub(super) unrepaired_findings: Vec<Finding>,
    /// Each mistake that was repaired in a method, and the source after that repair.
    pub(super) repairs: Vec<(Finding, String)>,
    /// How often the worker's copy has changed.
    pub(super) copy_count: usize,
    pub(super) search_count: usize,
    /// The queries that failed through another member, and were searched for a mistake of their own.
    pub(super) searched_queries: HashSet<Member>,
    /// The exercise whose rules are being checked; `None` for custom rules.
    pub(crate) exercise: Option<Exercise>,
    /// The execution errors of the test cases so far.
    pub(crate) execution_errors: Vec<ExecutionError>,
    pub(super) class_descriptions: Vec<String>,
}

impl<'a> FaultLocalizer<'a> {
    pub(crate) fn new(worker: &'a mut Worker) -> Self {
        let class_descriptions =
            ClassSpec::iter_all().map(|class_spec| class_spec.serialize_description()).collect();
        Self {
            checkpoint: worker.create_checkpoint(),
            worker,
            findings: Vec::new(),
            unrepaired_findings: Vec::new(),
            repairs: Vec::new(),
            copy_count: 0,
            search_count: 0,
            searched_queries: HashSet::new(),
            exercise: None,
            execution_errors: Vec::new(),
            class_descriptions,
        }
    }

    /// Adds `finding`, unless an existing finding has the same key, location or member, or explains it.
    pub(crate) fn add_finding(&mut self, finding: Finding) {
        let (key, member) = (finding.get_key(), finding.get_member());
        let is_duplicate = |existing: &Finding| {
            // All missing members of a class share the location of the class.
            let has_unique_location =
                finding.location.is_some() && !existing.is_unwritten_code() && !finding.is_unwritten_code();
            existing.get_key() == key
                || (matches!(finding.kind, FindingKind::TooSlow) && existing.is_timeout())
                || (has_unique_location && existing.location == finding.location)
                || (member.is_some() && existing.get_member() == member)
        };
        let is_new = !self.findings.iter().any(is_duplicate);
        self.unrepaired_findings.extend((!finding.is_repaired).then(|| finding.clone()));
        if is_new {
            self.findings.push(Finding { exercise: self.exercise, ..finding });
        }
    }

    /// Returns whether `member` is known to be faulty in the copy.
    pub(super) fn has_finding_for(&self, member: &Member) -> bool {
        self.unrepaired_findings.iter().any(|finding| finding.get_member().as_ref() == Some(member))
    }

    /// Adds a finding for the mistake that makes `case` fail, unless that mistake already has one.
    pub(crate) fn diagnose_failure(&mut self, rule: &Rule, case: &TestCase, test_result: &TestResult) {
        let (Some(failure), Some(signature)) =
            (&test_result.failure, FailureSignature::from_result(test_result, false))
        else {
            return;
        };
        if failure.error.as_ref().is_some_and(|error| !self.record_error(error)) {
            return;
        }
        let full_trace = self
            .worker
            .trace_case(&self.class_descriptions, &case.python_statements[..=failure.statement_index])
            .unwrap_or_default();
        if let (None, Some(error)) = (&full_trace.result.failure, &failure.error) {
            return self.add_finding(Finding::from_error(ExecutionPhase::UnknownMethod, error));
        }
        let direct_member = full_trace.find_direct_fault().and_then(|fault_site| fault_site.get_member());
        if direct_member.is_some_and(|member| self.has_finding_for(&member)) {
            return;
        }
        // A line that terminated Python now aborts for any input, so simpler values would prove nothing.
        let is_fatal = matches!(
            signature.0,
            FailureSignature::Error(
                ExecutionErrorKind::Timeout | ExecutionErrorKind::Memory | ExecutionErrorKind::Crash,
                _
            )
        );
        let shrunk_case =
            shrink_case(self.worker, case, signature, rule.origin == RuleOrigin::Generated && !is_fatal);
        let traced_case = shrunk_case.as_ref().and_then(|case| {
            Some((case, self.worker.trace_case(&self.class_descriptions, &case.python_statements)?))
        });
        let (case, mut trace) =
            traced_case.filter(|(_, trace)| trace.result.failure.is_some()).unwrap_or((case, full_trace));
        let mut fault_site = self.attribute_failure(rule, case, &trace);
        let RepairResult { repair, is_refuted } = self.find_repair(rule, case, &trace, &fault_site);
        if is_refuted {
            trace.conclusive_mistake = None;
            fault_site = self.attribute_failure(rule, case, &trace);
        }
        if let Some(repair) = &repair {
            fault_site = fault_site.apply_repair(repair, &trace);
        }
        let failure = trace.result.failure.as_ref().unwrap_or(failure);
        let clearer_case = matches!(fault_site, FaultSite::Mutation(..))
            .then(|| self.find_clearer_case(case, failure.statement_index))
            .flatten();
        let Some(mut finding) = self.build_finding(rule, fault_site, failure, &trace) else { return };
        // The test for private attributes calls a helper of the grader, which a student cannot run.
        if !matches!(
            finding.kind,
            FindingKind::Detected { mistake: MistakeKind::AttributeNotPrivate { .. }, .. }
        ) {
            let (case, failure) = clearer_case
                .as_ref()
                .and_then(|(case, trace)| Some((case, trace.result.failure.as_ref()?)))
                .unwrap_or((case, failure));
            finding.reproduction_lines = format_case(case, failure.statement_index, shrunk_case.is_some());
            finding.symptom = ObservedFailure::from_failure(failure);
        }
        if let Some(repair) = repair {
            finding.move_to_repair(&repair, &trace);
            self.repairs.push((finding.clone(), repair.source.clone()));
            self.load_patched_source(repair.source);
            self.execution_errors.clear();
        } else if let Some(member) =
            finding.get_member().filter(|member| failure.is_ordinary() && trace.has_called(member))
        {
            self.suppress_member_failures(&member);
        }
        self.add_finding(finding);
    }

    /// Returns false if `error` repeats an earlier error, or is a `NameError` for an undefined exercise class.
    fn record_error(&mut self, error: &ExecutionError) -> bool {
        let is_repeated = self.execution_errors.iter().any(|old_error| is_same_error(old_error, error));
        self.execution_errors.push(error.clone());
        let is_undefined_class = builtins::iter_all_classes().any(|class| {
            error.get_missing_name() == Some(class) && !self.worker.get_load_result().has_class(class)
        });
        !is_repeated && !is_undefined_class
    }

    /// Adds a finding for the `print` call that produced the unexpected output of `case`.
    pub(crate) fn diagnose_unexpected_output(&mut self, case: &TestCase, test_result: &TestResult) {
        let (Some(output), Some(signature)) =
            (&test_result.unexpected_output, FailureSignature::from_result(test_result, true))
        else {
            return;
        };
        if self.findings.iter().any(|finding| finding.location == output.location) {
            return;
        }
        let shrunk_case = shrink_case(self.worker, case, signature, false);
        let trace = self
            .worker
            .trace_case(&self.class_descriptions, &shrunk_case.as_ref().unwrap_or(case).python_statements)
            .unwrap_or_default();
        let traced_output = trace.result.unexpected_output.as_ref();
        let UnexpectedOutput { statement_index, text, location } = traced_output.unwrap_or(output);
        let case = shrunk_case.as_ref().filter(|_| traced_output.is_some()).unwrap_or(case);
        let printing_call =
            trace.calls.iter().rfind(|call| call.statement_index == *statement_index && call.has_printed);
        let member = printing_call.map(TracedCall::get_member);
        let is_duplicate =
            |existing: &Finding| existing.get_member() == member && existing.is_about_printing();
        if !self.findings.iter().any(is_duplicate) {
            self.findings.push(Finding {
                exercise: self.exercise,
                reproduction_lines: format_case(case, *statement_index, shrunk_case.is_some()),
                symptom: Some(ObservedFailure::UnexpectedOutput(
                    text.lines().next().unwrap_or_default().to_owned(),
                )),
                ..Finding::new(FindingKind::UnexpectedOutput { member }, location.clone())
            });
        }
    }

    pub(super) fn build_finding(
        &self,
        rule: &Rule,
        fault_site: FaultSite,
        failure: &TestFailure,
        trace: &TracedRun,
    ) -> Option<Finding> {
        let hint = self.select_hint(rule, fault_site.get_call(), trace);
        Some(match (fault_site, &failure.error) {
            (FaultSite::AlreadyReported, ..) => return None,
            (FaultSite::Mistake(mistake), _) => {
                let DetectedMistake { kind: mistake, member, location, other_location } = mistake;
                Finding {
                    other_location,
                    ..Finding::new(FindingKind::Detected { member, mistake }, location)
                }
            }
            (FaultSite::Aborted(call), Some(error)) => {
                Finding::from_error(ExecutionPhase::Method(call.get_member()), error)
            }
            (FaultSite::Mutation(call, location), ..) => {
                Finding::new(FindingKind::WrongState { member: call.get_member(), hint }, location)
            }
            (FaultSite::Query(call) | FaultSite::Aborted(call), ..) => {
                build_wrong_answer(rule, call, failure, hint)
            }
            (FaultSite::Unknown, ..) => {
                let mut classes = self.worker.get_load_result().classes.iter();
                let location = (failure.error.as_ref().and_then(|error| error.location.clone()))
                    .or_else(|| trace.find_query_call()?.end_location.clone())
                    .or_else(|| classes.find(|class| rule.is_about_class(&class.name))?.location.clone());
                let hint = if self.exercise.is_some() { hint } else { Hint::ReviewCustomRule };
                Finding::new(FindingKind::RuleViolation { rule: rule.into(), hint }, location)
            }
        })
    }

    fn select_hint(&self, rule: &Rule, faulty_call: Option<&TracedCall>, trace: &TracedRun) -> Hint {
        // The requirement on a method that only exposed the mistake would be misleading.
        let is_about_other_method = faulty_call.is_some_and(|call| !rule.targets_method(&call.name))
            && trace.calls.iter().any(|call| rule.targets_method(&call.name));
        match rule.get_requirement() {
            Some(requirement) if !is_about_other_method => Hint::Requirement(requirement),
            _ if faulty_call.is_some_and(TracedCall::is_constructor) => Hint::ReviewConstructor,
            _ => Hint::TraceMethod,
        }
    }
}

fn build_wrong_answer(rule: &Rule, call: TracedCall, failure: &TestFailure, hint: Hint) -> Finding {
    let TracedCall { class, name, receiver_class, return_value, end_location, .. } = call;
    let return_value = return_value.filter(|value| {
        failure.error.is_none() && !failure.actual_output.contains(value.trim_matches(['\'', '"']))
    });
    // A rule about the subclass alone requires an override.
    let is_missing_override = receiver_class != class && rule.target_classes == [receiver_class.as_str()];
    let member = Member::new(if is_missing_override { &receiver_class } else { &class }, &name);
    let inherited_from = is_missing_override.then_some(class);
    Finding::new(FindingKind::WrongAnswer { member, return_value, inherited_from, hint }, end_location)
}

/// Returns whether both errors have the same kind, and the same location or missing attribute.
pub(crate) fn is_same_error(first: &ExecutionError, second: &ExecutionError) -> bool {
    let is_attribute_error =
        first.get_exception().is_some_and(|exception| exception.type_name == "AttributeError");
    first.get_kind() == second.get_kind()
        && first.location.is_some()
        && second.location.is_some()
        && (first.location == second.location || (is_attribute_error && first.has_same_message(second)))
}

/// Formats the statements up to `failing_index`. Checks that passed are omitted unless `is_shrunk`.
fn format_case(case: &TestCase, failing_index: usize, is_shrunk: bool) -> Vec<String> {
    let earlier_statements = case.python_statements[..failing_index]
        .iter()
        .filter(|statement| is_shrunk || statement.expected.is_none());
    codegen::format_reproduction(&Vec::from_iter(
        earlier_statements.chain([&case.python_statements[failing_index]]),
    ))
}
