//! The findings for tests in plain Python: the blocks of a sheet, and rules about classes of no exercise.
//!
//! No reference says what each method should do, so a wrong output names the example and never a line of the solution.

use super::localizer::FaultLocalizer;
use crate::grader::codegen::statement::{ExampleMode, PythonStatement};
use crate::grader::finding::{ExampleFault, ExecutionPhase, Finding, FindingKind, ObservedFailure};
use crate::grader::report::RuleStatus;
use crate::grader::rules::{Rule, TestCase};
use crate::grader::worker::results::{ExecutionError, TestFailure, TestResult};

/// Returns the status of `rule`, and adds the finding for its failure.
pub(super) fn evaluate_examples(
    rule: &Rule,
    (case, test_result): &(&TestCase, TestResult),
    localizer: &mut FaultLocalizer,
) -> RuleStatus {
    if test_result.is_skipped {
        localizer.add_finding(Finding::new(FindingKind::TooSlow, None));
        return RuleStatus::NotRun;
    }
    let Some(failure) = &test_result.failure else { return RuleStatus::Passed };
    let load_result = localizer.worker.get_load_result();
    let error = failure.error.as_ref();
    let is_in_solution = error.is_some_and(|error| error.location.is_some());
    let finding = match error.and_then(ExecutionError::get_missing_name) {
        _ if load_result.fatal_error.is_some() => return RuleStatus::Failed,
        // A definition or an import that fails leaves its name undefined.
        Some(_) if let Some(error) = &load_result.error => {
            Finding::from_error(ExecutionPhase::ComparisonLoad, error)
        }
        Some(_) if is_in_solution => diagnose_example(rule, case, failure),
        Some(name) if case.solution_names.contains(name) => {
            Finding::new(FindingKind::Example(ExampleFault::Undefined { name: name.to_owned() }), None)
        }
        // An earlier block failed to assign this variable.
        Some(_) if !localizer.findings.is_empty() => {
            let is_to_do = localizer.findings.iter().all(Finding::is_unwritten_code);
            return if is_to_do { RuleStatus::ToDo } else { RuleStatus::Failed };
        }
        _ => diagnose_example(rule, case, failure),
    };
    let status = if finding.is_unwritten_code() { RuleStatus::ToDo } else { RuleStatus::Failed };
    if !localizer.findings.iter().any(|earlier| has_same_exception(earlier, &finding)) {
        localizer.add_finding(finding);
    }
    status
}

/// A missing method makes each block that calls it raise the same exception, without a location.
fn has_same_exception(first: &Finding, second: &Finding) -> bool {
    matches!((&first.symptom, &second.symptom), (Some(ObservedFailure::Exception(a)), Some(ObservedFailure::Exception(b))) if a == b)
        && first.location == second.location
}

fn diagnose_example(rule: &Rule, case: &TestCase, failure: &TestFailure) -> Finding {
    let statements = &case.python_statements[..=failure.statement_index];
    let origin = statements[failure.statement_index].origin.clone().unwrap_or_else(|| rule.get_title());
    let create_finding = |fault| Finding::new(FindingKind::Example(fault), None);
    let finding = match &failure.error {
        None => create_finding(ExampleFault::WrongOutput { origin }),
        Some(error) if let (None, Some(exception)) = (&error.location, error.get_exception()) => {
            create_finding(ExampleFault::Exception { origin, type_name: exception.type_name.clone() })
        }
        Some(error) => Finding::from_error(ExecutionPhase::ComparisonStatement, error),
    };
    let own_statements =
        statements.iter().filter(|statement| statement.example_mode != Some(ExampleMode::Setup));
    Finding {
        reproduction_lines: own_statements.map(|statement| statement.display.clone()).collect(),
        output_line_number: find_line_number(&statements[failure.statement_index], failure),
        symptom: ObservedFailure::from_failure(failure),
        ..finding
    }
}

/// Returns the number of the first line that differs, if several are expected.
fn find_line_number(statement: &PythonStatement, failure: &TestFailure) -> Option<usize> {
    let expected =
        statement.expected.as_deref().filter(|text| text.contains('\n') && !text.starts_with("Traceback"))?;
    let line_pairs = expected.lines().zip(failure.actual_output.lines());
    failure
        .error
        .is_none()
        .then(|| line_pairs.take_while(|(expected, actual)| expected == actual).count() + 1)
}
