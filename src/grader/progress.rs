//! Computes the progress of each class.

use super::diagnosis::RuleRun;
use super::exercises::ClassSpec;
use super::finding::Finding;
use super::report::{ClassProgress, ReportSection, RuleStatus};
use super::worker::results::LoadResult;
use crate::world::Exercise;

pub(super) fn compute_class_progress(
    exercise: Exercise,
    runs: &[RuleRun],
    findings: &[Finding],
    load_result: &LoadResult,
) -> Vec<(&'static str, ClassProgress)> {
    let findings = findings.iter().filter(|finding| finding.exercise.is_none_or(|other| other == exercise));
    let compute_progress = |class: &ClassSpec| {
        let class_findings = || {
            findings
                .clone()
                .filter(|finding| finding.get_member().is_some_and(|member| member.class == class.name))
        };
        let defined_class = load_result.classes.iter().find(|defined_class| defined_class.name == class.name);
        let is_unfinished = class_findings().any(Finding::is_unwritten_code);
        let is_missing = |method: &&str| {
            // A class that is instantiated without arguments needs no constructor.
            let is_needed = *method != "__init__"
                || class_findings().filter_map(Finding::get_member).any(|member| member.is_constructor());
            let is_placeholder = class_findings().any(|finding| {
                finding.is_unwritten_code()
                    && finding.get_member().is_some_and(|member| member.name.as_deref() == Some(method))
            });
            let is_undefined = defined_class
                .is_some_and(|defined_class| !defined_class.members.iter().any(|member| member == method));
            is_placeholder || (is_unfinished && is_needed && is_undefined)
        };
        let missing_members: Vec<&str> =
            class.class_variables.iter().chain(&class.methods).copied().filter(is_missing).collect();
        let has_passed = runs.iter().all(|run| !run.rule.is_about_class(class.name) || run.has_passed());
        if !missing_members.is_empty() {
            ClassProgress::MissingMembers(missing_members)
        } else if class_findings().any(|finding| !finding.is_unwritten_code()) {
            ClassProgress::HasMistake
        } else if load_result.fatal_error.is_none() && !load_result.has_class(class.name) {
            ClassProgress::NotWritten
        } else if has_passed {
            ClassProgress::Done
        } else {
            ClassProgress::Blocked
        }
    };
    ClassSpec::iter_for_exercise(exercise).map(|class| (class.name, compute_progress(&class))).collect()
}

/// Changes the status of each failed rule that needs unwritten code to [`RuleStatus::ToDo`].
pub(super) fn mark_rules_to_do(
    exercise: Exercise,
    runs: &[RuleRun],
    section: &mut ReportSection,
    findings: &[Finding],
) {
    let ReportSection { rule_statuses, classes, .. } = section;
    let has_no_mistake = findings
        .iter()
        .filter(|finding| finding.exercise.is_none_or(|other| other == exercise))
        .all(Finding::is_unwritten_code);
    let needs_unwritten_code = |RuleRun { rule, .. }: &RuleRun| {
        classes.iter().any(|(class, progress)| match progress {
            ClassProgress::NotWritten => rule.cases.iter().any(|case| case.classes.contains(class)),
            ClassProgress::MissingMembers(members) => {
                rule.is_about_class(class) && members.iter().any(|member| rule.targets_method(member))
            }
            _ => false,
        })
    };
    let is_unfinished = findings.iter().any(|finding| finding.exercise == Some(exercise));
    for (index, (_, status)) in rule_statuses.iter_mut().enumerate() {
        if *status == RuleStatus::Failed
            && ((has_no_mistake && is_unfinished) || runs.get(index).is_some_and(needs_unwritten_code))
        {
            *status = RuleStatus::ToDo;
        }
    }
}
