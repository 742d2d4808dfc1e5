//! Attributes a failure to a method, which may differ from the method that exposed it.
//!
//! The test case is shrunk, so the failure needs every step. The remaining candidates are the failing
//! query, the objects passed to it, and the steps that mutated them. Running other queries on the same
//! objects decides between them.

use super::localizer::FaultLocalizer;
use super::probes::{MAX_PROBED_VALUES, iter_read_variables};
use crate::grader::finding::{Finding, FindingKind};
use crate::grader::rules::{Rule, TestCase, TestStep, split_words};
use crate::grader::worker::explanation::{DetectedMistake, Member, TracedCall, TracedRun};
use crate::grader::worker::results::SubmissionLocation;

pub(super) enum FaultSite {
    /// An earlier finding explains the failure.
    AlreadyReported,
    Mistake(DetectedMistake),
    /// The method in which execution aborted.
    Aborted(TracedCall),
    Query(TracedCall),
    Mutation(TracedCall, Option<SubmissionLocation>),
    /// No method of the solution ran, or the evidence is inconclusive.
    Unknown,
}

impl FaultSite {
    fn from_mutation(call: &TracedCall) -> Self {
        Self::Mutation(call.clone(), call.write_location.clone().or_else(|| call.start_location.clone()))
    }

    pub(super) fn get_call(&self) -> Option<&TracedCall> {
        match self {
            Self::Aborted(call) | Self::Query(call) | Self::Mutation(call, _) => Some(call),
            Self::AlreadyReported | Self::Mistake(_) | Self::Unknown => None,
        }
    }

    pub(super) fn get_member(&self) -> Option<Member> {
        match self {
            Self::Mistake(mistake) => Some(mistake.member.clone()),
            Self::Aborted(call) | Self::Query(call) | Self::Mutation(call, _) => Some(call.get_member()),
            Self::AlreadyReported | Self::Unknown => None,
        }
    }
}

impl TracedRun {
    pub(super) fn iter_failing_calls(&self) -> impl DoubleEndedIterator<Item = &TracedCall> {
        let statement_index = self.result.failure.as_ref().map(|failure| failure.statement_index);
        self.calls.iter().filter(move |call| Some(call.statement_index) == statement_index)
    }

    /// Returns the non-constructor method that the failing statement called directly.
    pub(super) fn find_query_call(&self) -> Option<&TracedCall> {
        self.iter_failing_calls().find(|call| !call.is_nested && !call.is_constructor())
    }

    pub(super) fn has_called(&self, member: &Member) -> bool {
        self.calls.iter().any(|call| call.get_member() == *member)
    }

    /// Returns the fault site if it follows without extra queries: a detected mistake or an aborted call.
    pub(super) fn find_direct_fault(&self) -> Option<FaultSite> {
        let find_aborted_call =
            || self.iter_failing_calls().rfind(|call| !call.has_returned).cloned().map(FaultSite::Aborted);
        self.result.failure.as_ref()?;
        self.conclusive_mistake.clone().map(FaultSite::Mistake).or_else(find_aborted_call)
    }

    /// Returns the first differing word as `(expected, actual)`.
    fn find_first_difference(&self, case: &TestCase) -> Option<(String, String)> {
        let failure = self.result.failure.as_ref()?;
        let expected = case.python_statements[failure.statement_index].expected.as_deref()?;
        split_words(expected)
            .zip(split_words(&failure.actual_output))
            .find(|(expected, actual)| expected != actual)
            .map(|(expected, actual)| (expected.to_owned(), actual.to_owned()))
    }
}

impl FaultLocalizer<'_> {
    pub(super) fn attribute_failure(&mut self, rule: &Rule, case: &TestCase, trace: &TracedRun) -> FaultSite {
        if let Some(mistake) = &trace.conclusive_mistake {
            return FaultSite::Mistake(mistake.clone());
        }
        if self.has_incomplete_object(trace) {
            return FaultSite::AlreadyReported;
        }
        // The shrunk case needs every step, so a call with a known fault explains the failure. Constructors
        // and `+=` on the queried container occur in every case, so those are deferred to the checks below.
        let is_exercise_wide = rule.target_classes.is_empty() && self.exercise.is_some();
        let query_receiver = trace
            .find_query_call()
            .filter(|call| call.has_returned && !is_exercise_wide)
            .map(|call| &call.receiver_class);
        let is_deferred = |call: &TracedCall| {
            call.is_constructor() || (call.is_add_operator() && Some(&call.receiver_class) == query_receiver)
        };
        if trace.calls.iter().any(|call| !is_deferred(call) && self.is_at_fault(call)) {
            return FaultSite::AlreadyReported;
        }
        // A custom `#python` step is not shrunk and has no reference output, so attribute the failure only
        // to a method that aborted or matched a detector.
        let step = trace
            .result
            .failure
            .as_ref()
            .map(|failure| &case.steps[case.get_step_index(failure.statement_index)]);
        if self.exercise.is_none() && matches!(step, Some(TestStep::Python { .. })) {
            return trace.find_direct_fault().unwrap_or(FaultSite::Unknown);
        }
        let dependency_fault =
            self.find_faulty_new_object(rule, trace).or_else(|| self.find_faulty_helper(trace));
        match dependency_fault.unwrap_or_else(|| self.select_faulty_call(rule, case, trace)) {
            FaultSite::Mutation(call, _) if call.is_constructor() && self.has_faulty_parent(&call, trace) => {
                FaultSite::AlreadyReported
            }
            fault_site => fault_site,
        }
    }

    /// Returns whether `call` has a finding. An inherited method is matched by its location.
    fn is_at_fault(&self, call: &TracedCall) -> bool {
        let has_same_location = |finding: &Finding| {
            matches!(finding.kind, FindingKind::WrongAnswer { .. }) && finding.location == call.end_location
        };
        self.has_finding_for(&call.get_member()) || self.unrepaired_findings.iter().any(has_same_location)
    }

    /// Returns whether the copy lacks a statement of a constructor, or a faulty constructor left an attribute out.
    fn has_incomplete_object(&self, trace: &TracedRun) -> bool {
        let exception =
            trace.result.failure.as_ref().and_then(|failure| failure.error.as_ref()?.get_exception());
        let lacks_attribute = exception.is_some_and(|exception| exception.missing_attribute.is_some());
        self.unrepaired_findings.iter().any(|finding| {
            (lacks_attribute
                || matches!(finding.kind, FindingKind::Syntax { .. } | FindingKind::Aborted { .. }))
                && finding
                    .get_member()
                    .is_some_and(|member| member.is_constructor() && trace.has_called(&member))
        })
    }

    fn has_faulty_parent(&self, constructor: &TracedCall, trace: &TracedRun) -> bool {
        let mut constructor_calls = trace
            .calls
            .iter()
            .filter(|call| call.is_constructor() && call.receiver_class == constructor.receiver_class);
        constructor_calls.any(|call| self.has_finding_for(&call.get_member()))
    }

    /// Finds an object that is already wrong after construction, in a way that the test case depends on.
    fn find_faulty_new_object(&mut self, rule: &Rule, trace: &TracedRun) -> Option<FaultSite> {
        let constructor_sources: Vec<&String> =
            trace.calls.iter().filter_map(|call| call.constructor_source.as_ref()).collect();
        for constructor_source in constructor_sources.into_iter().rev().take(MAX_PROBED_VALUES) {
            for (case, probe_trace) in self.find_failing_queries(
                &[TestStep::Statement(format!("it = {constructor_source}"))],
                "it",
                &[],
            ) {
                let is_relied_on =
                    probe_trace.find_query_call().is_some_and(|call| trace.has_called(&call.get_member()));
                let fault_site = self.select_faulty_call(rule, &case, &probe_trace);
                let is_constructor = fault_site.get_member().is_some_and(|member| member.is_constructor());
                if is_relied_on
                    || (is_constructor
                        && fault_site.get_member().is_some_and(|member| self.has_finding_for(&member)))
                {
                    return Some(fault_site);
                }
            }
        }
        None
    }

    /// Finds a method that the query called on another object (such as a filter) and that fails alone.
    fn find_faulty_helper(&mut self, trace: &TracedRun) -> Option<FaultSite> {
        let constructed_objects = trace
            .calls
            .iter()
            .rev()
            .filter_map(|call| Some((&call.receiver_class, call.constructor_source.as_ref()?)));
        let constructed_objects = Vec::from_iter(constructed_objects.take(MAX_PROBED_VALUES));
        let helpers = trace.iter_failing_calls().filter(|call| call.is_nested && !call.name.starts_with('_'));
        let mut queries = Vec::new();
        for TracedCall { name, receiver_class, .. } in helpers.take(MAX_PROBED_VALUES) {
            for (_, object) in constructed_objects.iter().filter(|(class, _)| *class == receiver_class) {
                queries.extend(
                    constructed_objects.iter().map(|(_, argument)| format!("{object}.{name}({argument})")),
                );
            }
        }
        let (_, isolated_run) = self
            .run_probe_queries(&[], queries)
            .into_iter()
            .find(|(_, isolated_run)| isolated_run.find_direct_fault().is_none())?;
        isolated_run.find_query_call().cloned().map(FaultSite::Query)
    }

    /// Chooses between the failing query and the last call that mutated its receiver.
    fn select_faulty_call(&mut self, rule: &Rule, case: &TestCase, trace: &TracedRun) -> FaultSite {
        if let Some(fault_site) = trace.find_direct_fault() {
            return fault_site;
        }
        if let Some(faulty_write) = &trace.faulty_write {
            return FaultSite::Mutation(
                trace.calls[faulty_write.call_index].clone(),
                faulty_write.location.clone(),
            );
        }
        let Some(query_call) = trace.find_query_call() else {
            return trace
                .calls
                .iter()
                .rfind(|call| !call.is_nested)
                .map_or(FaultSite::Unknown, FaultSite::from_mutation);
        };
        let earlier_calls = trace
            .calls
            .iter()
            .filter(|call| !call.is_nested && call.statement_index < query_call.statement_index);
        // If the failure needs an earlier query, that query has a side effect.
        if let Some(query) = earlier_calls.clone().rfind(|call| {
            !call.is_constructor() && case.python_statements[call.statement_index].expected.is_some()
        }) && case.steps.iter().all(|step| matches!(step, TestStep::Statement(_)))
        {
            return if query.get_member() == query_call.get_member() {
                FaultSite::Query(query_call.clone())
            } else {
                FaultSite::from_mutation(query)
            };
        }
        match earlier_calls.clone().rfind(|call| call.receiver_class == query_call.receiver_class) {
            Some(mutator_call) if self.is_mutator_faulty(rule, case, trace, mutator_call, query_call) => {
                FaultSite::from_mutation(mutator_call)
            }
            _ => FaultSite::Query(query_call.clone()),
        }
    }

    fn is_mutator_faulty(
        &mut self,
        rule: &Rule,
        case: &TestCase,
        trace: &TracedRun,
        mutator_call: &TracedCall,
        query_call: &TracedCall,
    ) -> bool {
        let is_rule_target =
            rule.targets_method(&mutator_call.name) && !rule.targets_method(&query_call.name);
        // A faulty `+=` must be confirmed by more than one query.
        if is_rule_target && !mutator_call.is_add_operator() {
            return true;
        }
        let Some((TestStep::Statement(_), earlier_steps)) =
            case.steps[..=case.get_step_index(query_call.statement_index)].split_last()
        else {
            return is_rule_target || self.has_finding_for(&mutator_call.get_member());
        };
        let words = case.steps.iter().flat_map(|step| match step {
            TestStep::Statement(source) | TestStep::Python { source, .. } => split_words(source),
        });
        let integers =
            Vec::from_iter(words.filter_map(|word| word.parse::<i64>().ok()).take(MAX_PROBED_VALUES));
        let mut confirming_members = Vec::new();
        for object in iter_read_variables(&case.python_statements[query_call.statement_index]) {
            for (probe_case, probe_trace) in self.find_failing_queries(earlier_steps, object, &integers) {
                if is_rule_target
                    && probe_trace
                        .find_query_call()
                        .is_none_or(|call| call.get_member() != query_call.get_member())
                {
                    return true;
                }
                let Some(member) = probe_trace.find_query_call().map(TracedCall::get_member) else {
                    continue;
                };
                let is_independent = !probe_trace
                    .iter_failing_calls()
                    .any(|call| call.get_member() == query_call.get_member())
                    && !probe_trace.iter_failing_calls().any(|call| self.has_finding_for(&call.get_member()))
                    && !trace.iter_failing_calls().any(|call| call.get_member() == member);
                // Two methods of a new object may have independent faults, but not with the same difference.
                let difference = probe_trace.find_first_difference(&probe_case);
                let is_consistent = !mutator_call.is_constructor()
                    || (difference.is_some() && difference == trace.find_first_difference(case));
                if is_independent && is_consistent && !confirming_members.contains(&member) {
                    confirming_members.push(member);
                }
            }
        }
        let needs_second_query = mutator_call.is_add_operator()
            && rule.targets_method(&query_call.name)
            && !self.has_finding_for(&mutator_call.get_member());
        confirming_members.len() > usize::from(needs_second_query)
    }
}
