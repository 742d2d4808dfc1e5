//! Repairs mistakes in the worker's copy of the solution.

use super::attribution::FaultSite;
use super::localizer::FaultLocalizer;
use crate::grader::exercises::get_built_in_rules;
use crate::grader::finding::{ExecutionPhase, Finding, FindingKind, ObservedFailure, UndefinedClassCause};
use crate::grader::rules::{Rule, TestCase};
use crate::grader::worker::explanation::{Member, MistakeKind, TracedRun};
use crate::grader::worker::repair::{Repair, RepairResult, SyntaxFix, SyntaxRepair};
use crate::grader::worker::results::{ErrorCause, ExceptionCategory, SubmissionLocation};
use crate::grader::worker::{SolutionCopy, TrialCase};
use crate::world::Exercise;

/// These bound the time that a file with many mistakes takes.
const MAX_SEARCHES: usize = 12;
const MAX_CASES_PER_RULE: usize = 8;

impl FaultLocalizer<'_> {
    /// Reports why the file does not load, and continues with a copy that does if there is one.
    pub(crate) fn repair_file(&mut self) {
        let Some(error) = self.worker.get_load_result().fatal_error.clone() else { return };
        let finding = Finding::from_error(ExecutionPhase::File, &error);
        let is_repairable = matches!(error.cause, ErrorCause::Encoding | ErrorCause::Syntax(_));
        let Some(mut repaired) = is_repairable.then(|| self.worker.repair_source()).flatten() else {
            return self.add_finding(finding);
        };
        if error.cause == ErrorCause::Encoding || repaired.repairs.is_empty() {
            self.add_finding(Finding { is_repaired: true, ..finding });
        }
        self.load_patched_source(repaired.source);
        repaired.repairs.sort_by_key(|repair| repair.location.as_ref().map(|location| location.line));
        for SyntaxRepair { fix, member, location, exception } in repaired.repairs {
            let is_repaired = fix != SyntaxFix::Removal;
            member.iter().filter(|_| !is_repaired).for_each(|member| self.suppress_member_failures(member));
            let finding = Finding::new(FindingKind::Syntax { member, fix }, location);
            self.add_finding(Finding {
                symptom: Some(ObservedFailure::Exception(exception)),
                is_repaired,
                ..finding
            });
        }
    }

    /// Reports `finding` about the undefined class `name`, and defines the class in the copy if possible.
    pub(super) fn repair_class(&mut self, name: &str, finding: Finding) {
        let (actual_name, error_line) = match &finding.kind {
            FindingKind::UndefinedClass {
                cause: UndefinedClassCause::Misspelled { actual_name }, ..
            } => (Some(actual_name.as_str()), None),
            FindingKind::UndefinedClass { cause: UndefinedClassCause::InstantiatedInOwnBody, .. }
            | FindingKind::Aborted {
                context: ExecutionPhase::ClassDefinition(_),
                cause: ErrorCause::Exception(_),
            } => (None, finding.location.as_ref().map(|location| location.line)),
            FindingKind::UndefinedClass { cause: UndefinedClassCause::Function, .. } => (None, None),
            _ => return self.add_finding(finding),
        };
        let previous_copy = self.worker.get_copy().clone();
        let source = self.worker.repair_class(name, actual_name, error_line);
        source.into_iter().for_each(|source| self.load_patched_source(source));
        let is_repaired = self.worker.get_load_result().has_class(name);
        if !is_repaired {
            self.worker.load_copy(previous_copy);
        }
        self.add_finding(Finding { is_repaired, ..finding });
    }

    pub(super) fn load_patched_source(&mut self, source: String) {
        self.copy_count += 1;
        self.worker
            .load_copy(SolutionCopy { patched_source: Some(source), ..self.worker.get_copy().clone() });
    }

    /// Ignores the checks that fail in `member`. Every check calls a constructor, so that would leave none.
    pub(super) fn suppress_member_failures(&mut self, member: &Member) {
        let mut copy = self.worker.get_copy().clone();
        if !member.is_constructor() && !copy.suppressed_members.contains(member) {
            copy.suppressed_members.push(member.clone());
            self.copy_count += 1;
            self.worker.load_copy(copy);
        }
    }

    /// Searches a patch for the failure in `trace`. The built-in rules decide, because a custom rule may be wrong.
    pub(super) fn find_repair(
        &mut self,
        rule: &Rule,
        case: &TestCase,
        trace: &TracedRun,
        fault_site: &FaultSite,
    ) -> RepairResult {
        let is_searchable = match fault_site {
            // A known fault explains the failure, but the query may have a mistake of its own.
            FaultSite::AlreadyReported => trace.find_query_call().is_some_and(|call| {
                !self.has_finding_for(&call.get_member()) && self.searched_queries.insert(call.get_member())
            }),
            FaultSite::Mistake(mistake) => {
                !matches!(mistake.kind, MistakeKind::MissingMethod | MistakeKind::MissingClassVariable)
            }
            FaultSite::Unknown => self.exercise.is_some(),
            _ => true,
        };
        let failure = trace.result.failure.as_ref().filter(|failure| failure.is_ordinary());
        let Some(failure) = failure.filter(|_| is_searchable && self.search_count < MAX_SEARCHES) else {
            return RepairResult::default();
        };
        let is_exhaustive = !matches!(fault_site, FaultSite::AlreadyReported);
        self.search_count += usize::from(is_exhaustive);
        let exercises = Exercise::ALL.iter().filter(|&&exercise| rule.uses_exercise(exercise));
        let rules = exercises.filter_map(|&exercise| get_built_in_rules(exercise).ok()).flatten();
        let load_result = self.worker.get_load_result();
        let cases = rules.flat_map(|rule| {
            let target = match (&rule.target_classes[..], &rule.target_methods[..]) {
                ([class], [method]) => Some(Member::new(class, method)),
                _ => None,
            };
            let cases = rule.cases.iter().take(MAX_CASES_PER_RULE);
            cases
                .filter(|case| case.classes.iter().all(|class| load_result.has_class(class)))
                .map(move |case| TrialCase::new(&case.python_statements, target.clone()))
        });
        let cases = Vec::from_iter(cases);
        let failing_case = &case.python_statements[..=failure.statement_index];
        self.worker.find_repair(
            &self.class_descriptions,
            failing_case,
            cases,
            fault_site.get_member(),
            is_exhaustive,
        )
    }
}

impl FaultSite {
    /// Returns the site that `repair` has confirmed, which is `self` if they agree.
    pub(super) fn apply_repair(self, repair: &Repair, trace: &TracedRun) -> Self {
        match (&repair.mistake, self) {
            // A misspelling is the weaker explanation of an attribute that the exercise forbids.
            (Some(other), Self::Mistake(mistake))
                if mistake.location == other.location && !trace.has_called(&mistake.member) =>
            {
                Self::Mistake(mistake)
            }
            (Some(mistake), _) => Self::Mistake(mistake.clone()),
            (None, Self::Mistake(mistake))
                if mistake.member == repair.member
                    || mistake.location == repair.location
                    || !trace.has_called(&mistake.member) =>
            {
                Self::Mistake(mistake)
            }
            (None, site) if site.get_member().as_ref() == Some(&repair.member) => site,
            (None, _) => Self::from_member(&repair.member, repair.location.clone(), trace),
        }
    }

    /// Returns how the faulty `member` shows in `trace`.
    pub(super) fn from_member(
        member: &Member,
        location: Option<SubmissionLocation>,
        trace: &TracedRun,
    ) -> Self {
        let direct_fault =
            trace.find_direct_fault().filter(|site| site.get_member().as_ref() == Some(member));
        direct_fault.unwrap_or_else(|| match trace.calls.iter().rfind(|call| call.get_member() == *member) {
            Some(call) if call.is_add_operator() || call.return_value.as_deref() == Some("None") => {
                Self::Mutation(call.clone(), location)
            }
            Some(call) => Self::Query(call.clone()),
            None => Self::Unknown,
        })
    }
}

impl Finding {
    /// Points the finding at the line that `repair` changes, unless its sentence is about its current line.
    pub(super) fn move_to_repair(&mut self, repair: &Repair, trace: &TracedRun) {
        self.is_repaired = !repair.is_partial;
        if self.get_member().as_ref() == Some(&repair.member) {
            let is_at_definition = trace.calls.iter().any(|call| call.start_location == self.location);
            let (current, repaired) = (self.location.take(), repair.location.clone());
            (self.location, self.other_location) = match &self.kind {
                FindingKind::Aborted { cause: ErrorCause::Exception(exception), .. }
                    if exception.category.is_some_and(ExceptionCategory::is_caused_by_own_line) =>
                {
                    (current, None)
                }
                FindingKind::Aborted { .. } => (repaired, current),
                FindingKind::Detected { mistake: MistakeKind::IncompatibleComparison { .. }, .. } => {
                    (current, repaired)
                }
                FindingKind::Detected { .. } if !is_at_definition => (current, self.other_location.take()),
                _ => (repaired, self.other_location.take()),
            };
        }
        let other_location = self.other_location.take().or_else(|| repair.other_location.clone());
        self.other_location = other_location.filter(|other| Some(other) != self.location.as_ref());
    }
}
