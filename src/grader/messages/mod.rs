//! The text of findings, remarks, fixed rules and unusable files.

mod comparison;
mod examples;
mod execution_errors;
mod mistakes;

pub(super) use comparison::format_load_note;

use super::finding::{Finding, FindingKind, Hint, ObservedFailure, UndefinedClassCause};
use super::report::{ReportNoteKind, ReportedRule};
use super::unusable::{CheckError, UnusableReason};
use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};

/// The `member` of the JSON report if an unidentified method printed.
const UNKNOWN_METHOD_LABEL: &str = "a method";

pub(super) struct FindingText {
    pub(super) title: String,
    pub(super) advice: String,
}

fn create_text(title: String, advice: String) -> FindingText {
    FindingText { title, advice }
}

pub(super) fn describe_finding(finding: &Finding) -> FindingText {
    let FindingText { title, mut advice } = describe_kind(&finding.kind, finding.location.is_some());
    if let Some(module) = finding.get_missing_module() {
        advice = message!("finding-missing-module-advice", module = module);
    } else if finding.other_location.is_some() {
        advice = match finding.kind {
            // The advice for an arbitrary exception is about one line.
            FindingKind::Aborted { .. } => message!("finding-exception-two-lines"),
            _ => format!("{advice} {}", message!("finding-two-lines")),
        };
    }
    match finding.output_line_number {
        Some(line) => create_text(message!("finding-in-output-line", title = title, line = line), advice),
        None => create_text(title, advice),
    }
}

fn describe_kind(kind: &FindingKind, has_location: bool) -> FindingText {
    match kind {
        FindingKind::Detected { member, mistake } => mistakes::describe_mistake(member, mistake),
        FindingKind::UndefinedClass { class, cause } => describe_undefined_class(class, cause),
        FindingKind::Syntax { member, fix } => execution_errors::describe_syntax_error(member.as_ref(), *fix),
        FindingKind::Aborted { context, cause } => {
            execution_errors::describe_error(context, cause, has_location)
        }
        FindingKind::WrongState { member, hint } if member.is_constructor() => create_text(
            message!("finding-wrong-initial-state", member = member.to_string()),
            format_hint(hint),
        ),
        FindingKind::WrongState { member, hint } => {
            create_text(message!("finding-wrong-state", member = member.to_string()), format_hint(hint))
        }
        FindingKind::WrongAnswer { member, return_value, inherited_from, hint } => {
            let (class, method) = (&member.class, member.name.as_deref().unwrap_or_default());
            let observation = match inherited_from {
                Some(parent) => Some(message!(
                    "finding-wrong-answer-inherited",
                    class = class,
                    method = method,
                    parent = parent
                )),
                None => {
                    return_value.as_ref().map(|value| message!("finding-wrong-answer-value", value = value))
                }
            };
            let sentences = Vec::from_iter(observation.into_iter().chain([format_hint(hint)]));
            create_text(message!("finding-wrong-answer", member = member.to_string()), sentences.join(" "))
        }
        FindingKind::RuleViolation { rule, hint } => {
            create_text(message!("finding-test-fails", title = rule.title), format_hint(hint))
        }
        FindingKind::UnexpectedOutput { member } => create_text(
            match member {
                Some(member) => message!("finding-output", member = member.to_string()),
                None => message!("finding-output-unknown-method"),
            },
            message!("finding-output-advice"),
        ),
        FindingKind::Example(fault) => examples::describe_example_fault(fault),
        FindingKind::TooSlow => {
            create_text(message!("finding-too-slow"), message!("finding-too-slow-advice"))
        }
        FindingKind::ComparisonMismatch => {
            create_text(message!("finding-mismatch"), message!("finding-mismatch-advice"))
        }
        FindingKind::ComparisonOutput => {
            create_text(message!("finding-comparison-output"), message!("finding-comparison-output-advice"))
        }
    }
}

fn describe_undefined_class(class: &str, cause: &UndefinedClassCause) -> FindingText {
    let (title, advice) = match cause {
        UndefinedClassCause::NotWritten => (
            message!("finding-class-missing", class = class),
            message!("finding-class-missing-advice", class = class),
        ),
        UndefinedClassCause::Misspelled { actual_name } => (
            message!("finding-class-misspelled", class = class),
            message!("finding-class-misspelled-advice", actual = actual_name, class = class),
        ),
        UndefinedClassCause::Nested => (
            message!("finding-class-nested", class = class),
            message!("finding-class-nested-advice", class = class),
        ),
        UndefinedClassCause::Function => (
            message!("finding-class-is-function", class = class),
            message!("finding-class-is-function-advice"),
        ),
        UndefinedClassCause::InstantiatedInOwnBody => (
            message!("finding-class-has-main-program", class = class),
            message!("finding-class-has-main-program-advice"),
        ),
    };
    create_text(title, advice)
}

fn format_hint(hint: &Hint) -> String {
    match hint {
        Hint::Requirement(requirement) => message!("finding-hint-requirement", requirement = requirement),
        Hint::ReviewConstructor => message!("finding-hint-constructor"),
        Hint::TraceMethod => message!("finding-hint-trace"),
        Hint::ReviewCustomRule => message!("finding-hint-custom-test"),
    }
}

/// Returns `None` for a wrong output, which is shown as an expected and an actual line.
pub(super) fn format_symptom(symptom: &ObservedFailure) -> Option<String> {
    match symptom {
        ObservedFailure::WrongOutput(_) => None,
        ObservedFailure::Exception(exception) => Some(exception.format_message()),
        ObservedFailure::UnexpectedOutput(output) => {
            Some(message!("finding-symptom-output", output = output.replace('\n', " ⏎ ")))
        }
        ObservedFailure::ActualValue(value) => Some(message!("finding-symptom-value", value = value)),
    }
}

/// Returns an empty string for a finding about the file as a whole.
pub(super) fn format_member(finding: &Finding) -> String {
    match finding.kind {
        FindingKind::UnexpectedOutput { member: None } => UNKNOWN_METHOD_LABEL.into(),
        _ => finding.get_member().map_or_default(|member| member.to_string()),
    }
}

pub(super) fn format_remark(kind: &ReportNoteKind) -> String {
    match kind {
        ReportNoteKind::BlockedOperation(operation) => {
            message!("remark-blocked", reason = operation.format_restriction())
        }
        ReportNoteKind::MainProgramPrints => message!("remark-main-prints"),
        ReportNoteKind::MainGuardSkipped => message!("remark-main-guard"),
        ReportNoteKind::UnassignedVariables(variables) => {
            message!("remark-unassigned", count = variables.len(), variables = variables.join(", "))
        }
        ReportNoteKind::ForwardAnnotation => message!("example-forward-annotation"),
        ReportNoteKind::ReprNotEvaluable => message!("remark-repr"),
    }
}

pub(super) fn format_no_attempt() -> String {
    message!("report-no-attempt")
}

pub(super) fn get_rule_title(rule: &ReportedRule) -> String {
    match rule {
        ReportedRule::Defined(rule) => rule.title.clone(),
        ReportedRule::NoOutput => message!("report-test-no-output"),
        ReportedRule::FileRuns => message!("report-test-file-runs"),
    }
}

pub(super) fn format_unusable_reason(reason: &UnusableReason) -> String {
    match reason {
        UnusableReason::NotRegularFile => message!("report-unusable-not-regular"),
        UnusableReason::ZipArchive => message!("report-unusable-zip"),
        UnusableReason::Notebook => message!("report-unusable-notebook"),
        UnusableReason::NonUnicodeName => message!("report-unusable-name"),
        UnusableReason::UnreadableEntry { cause } => message!("report-unusable-unreadable", cause = cause),
        UnusableReason::WorkerFailure { cause } => message!("report-unusable-worker", cause = cause),
        UnusableReason::Other(error) => error.to_string(),
    }
}

impl From<CheckError> for CliError {
    fn from(CheckError { file, reason }: CheckError) -> Self {
        let code = match &reason {
            UnusableReason::WorkerFailure { .. } => ErrorCode::WorkerFailure,
            UnusableReason::Other(cause) => cause.get_code(),
            _ => ErrorCode::UnusableSolution,
        };
        Self::new(
            code,
            match &reason {
                UnusableReason::Other(error) => error.to_string(),
                reason => {
                    message!("report-cannot-check", file = file, reason = format_unusable_reason(reason))
                }
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grader::finding::ExecutionPhase;
    use crate::grader::worker::results::{ErrorCause, ExecutionError, SubmissionLocation};

    #[test]
    fn advice_refers_to_line_only_with_location() {
        for location in [None, Some(SubmissionLocation::default())] {
            let error = ExecutionError { cause: ErrorCause::Timeout, location };
            let finding = Finding::from_error(ExecutionPhase::UnknownMethod, &error);
            assert_eq!(describe_finding(&finding).advice.contains("this line"), error.location.is_some());
        }
    }
}
