//! Finds the mistake that causes a mismatch, using the fault localization of `check`.

use foldhash::{HashMap, HashSet};

use super::solution::LoadedSolution;
use super::statement_log::{LogEntry, StatementLog};
use super::verdict::ComparisonMismatch;
use crate::grader::codegen::statement::{PythonStatement, StatementKind};
use crate::grader::diagnosis::{FaultLocalizer, diagnose_missing_class};
use crate::grader::exercises::ClassSpec;
use crate::grader::finding::{ExecutionPhase, Finding, FindingKind, ObservedFailure};
use crate::grader::rules::{Rule, TestCase, TestStep, split_words};
use crate::grader::worker::Worker;
use crate::grader::worker::results::{ExecutionErrorKind, TestResult};

use crate::world::builtins;

/// How many earlier statements are searched for a cause, besides those that define their variables.
const MAX_CANDIDATE_STATEMENTS: usize = 40;

/// Returns the finding for the mismatch of log entry `entry_index`, with that entry's own symptom.
pub(super) fn diagnose_entry(
    entry_index: usize,
    log: &StatementLog,
    solution: &LoadedSolution,
) -> Option<Finding> {
    let (python_statement, test_result) = match log.entries[entry_index].result.mismatch.as_deref()? {
        ComparisonMismatch::WrongResult(python_statement, test_result) => (python_statement, test_result),
        ComparisonMismatch::MissingClass(class) => {
            let class_spec = ClassSpec::iter_all().find(|spec| spec.name == *class)?;
            return diagnose_missing_class(&class_spec, &solution.source, solution.worker.get_load_result());
        }
    };
    let base_finding = build_base_finding(python_statement, test_result);
    let finding = localize_fault(entry_index, log, solution, python_statement, test_result, &base_finding)
        .unwrap_or(base_finding);
    Some(Finding { output_line_number: find_differing_line_number(python_statement, test_result), ..finding })
}

/// Returns `None` unless `statement` has several lines of output, numbered as the user sees them.
fn find_differing_line_number(statement: &PythonStatement, test_result: &TestResult) -> Option<usize> {
    let failure = test_result.failure.as_ref().filter(|failure| failure.error.is_none())?;
    let expected_output = statement.expected.as_deref().filter(|expected| expected.contains('\n'))?;
    let line_pairs = expected_output.lines().zip(failure.actual_output.lines());
    let is_partial_loop = matches!(statement.kind, StatementKind::Loop { is_partial: true, .. });
    (!is_partial_loop).then(|| line_pairs.take_while(|(expected, actual)| expected == actual).count() + 1)
}

/// Adds the faulty method to `base_finding`, if a short test case reproduces the failure.
fn localize_fault(
    entry_index: usize,
    log: &StatementLog,
    solution: &LoadedSolution,
    python_statement: &PythonStatement,
    test_result: &TestResult,
    base_finding: &Finding,
) -> Option<Finding> {
    let get_error_kind = |test_result: &TestResult| {
        Some(test_result.failure.as_ref()?.error.as_ref().map(|error| error.get_kind()))
    };
    let entry = &log.entries[entry_index];
    // Rerunning an infinite loop would only time out again.
    if entry.result.is_expensive
        || !matches!(get_error_kind(test_result)?, None | Some(ExecutionErrorKind::Exception))
    {
        return None;
    }
    let mut worker = solution.start_extra_worker()?;
    let reproduced = reproduce_failure(
        &log.entries[log.find_world_start(entry_index)..entry_index],
        entry.get_text(),
        &mut worker,
    );
    // Replaying `An = Speler('An', 5, 10)` makes `An` a variable, after which `speler An 5 10` is invalid.
    let get_output = |test_result: &TestResult| Some(test_result.failure.as_ref()?.actual_output.clone());
    let reproduced = reproduced.or_else(|| {
        reproduce_failure(&[], entry.get_text(), &mut worker)
            .filter(|(_, rerun_result)| get_output(rerun_result) == get_output(test_result))
    });
    let (case, test_result) =
        reproduced.filter(|(_, rerun_result)| get_error_kind(rerun_result) == get_error_kind(test_result))?;
    let base_finding = match evaluate_check_subject(python_statement, &mut worker)
        .filter(|_| !base_finding.reproduction_lines.is_empty())
    {
        Some(symptom) => {
            Finding { reproduction_lines: Vec::new(), symptom: Some(symptom), ..base_finding.clone() }
        }
        None => base_finding.clone(),
    };
    let rule = Rule::from_handwritten_case(String::new(), case);
    Some(match FaultLocalizer::new(&mut worker).explain_case(&rule, &test_result, &solution.source) {
        // Only the traced run has Python's own suggestion.
        Some(localized_finding) if has_same_exception(&localized_finding, &base_finding) => {
            Finding { reproduction_lines: base_finding.reproduction_lines, ..localized_finding }
        }
        Some(localized_finding) => Finding {
            reproduction_lines: base_finding.reproduction_lines,
            symptom: base_finding.symptom,
            ..localized_finding
        },
        None => base_finding,
    })
}

fn has_same_exception(first: &Finding, second: &Finding) -> bool {
    let (Some(ObservedFailure::Exception(first)), Some(ObservedFailure::Exception(second))) =
        (&first.symptom, &second.symptom)
    else {
        return false;
    };
    first.type_name == second.type_name && first.message == second.message
}

fn build_base_finding(python_statement: &PythonStatement, test_result: &TestResult) -> Finding {
    match &test_result.failure {
        Some(failure) if let Some(error) = &failure.error => {
            Finding::from_error(ExecutionPhase::ComparisonStatement, error)
        }
        Some(failure) => {
            // A property check prints only a Boolean, which is meaningless without the condition.
            let is_property_check = matches!(python_statement.kind, StatementKind::PropertyCheck { .. });
            Finding {
                reproduction_lines: Vec::from_iter(
                    is_property_check.then(|| python_statement.display.clone()),
                ),
                symptom: ObservedFailure::from_failure(failure),
                ..Finding::new(FindingKind::ComparisonMismatch, None)
            }
        }
        None => {
            let output = test_result.unexpected_output.as_ref();
            Finding {
                symptom: output
                    .map(|output| ObservedFailure::UnexpectedOutput(output.text.trim_end().to_owned())),
                ..Finding::new(
                    FindingKind::ComparisonOutput,
                    output.and_then(|output| output.location.clone()),
                )
            }
        }
    }
}

/// If `statement` is a property check, evaluates the expression that it tests in the namespace of `worker`.
fn evaluate_check_subject(statement: &PythonStatement, worker: &mut Worker) -> Option<ObservedFailure> {
    let StatementKind::PropertyCheck { subject: Some(subject) } = &statement.kind else { return None };
    let failure = worker
        .run_statements(&[PythonStatement::from_raw_source(format!("print({subject})"), None)])
        .pop()?
        .failure?;
    failure.error.is_none().then(|| ObservedFailure::ActualValue(failure.actual_output.trim_end().to_owned()))
}

/// Builds a short test case whose first failure is at `statement`.
fn reproduce_failure(
    earlier_entries: &[LogEntry],
    statement: &str,
    worker: &mut Worker,
) -> Option<(TestCase, TestResult)> {
    // Printing a new object would be blamed as a query that the failure needs, so try without it first.
    [true, false].into_iter().find_map(|is_silent| {
        let replayable_statements = Vec::from_iter(
            earlier_entries.iter().filter_map(|entry| get_replayable_statement(entry, is_silent)),
        );
        let case = TestCase::from_steps(
            select_relevant_statements(&replayable_statements, statement)
                .into_iter()
                .chain([statement])
                .map(|source| TestStep::Statement(source.to_owned())),
        )?;
        let test_result = worker.run_all_cases(&[&case.python_statements]).pop()?;
        (case.get_step_index(test_result.failure.as_ref()?.statement_index) + 1 == case.steps.len())
            .then_some((case, test_result))
    })
}

/// Selects the latest statements that share variables with `statement`, and the first use of each variable.
fn select_relevant_statements<'a>(replayable_statements: &[&'a str], statement: &'a str) -> Vec<&'a str> {
    let mut first_use_indexes = HashMap::default();
    for (statement_index, statement) in replayable_statements.iter().enumerate() {
        iter_variable_names(statement)
            .for_each(|name| _ = first_use_indexes.entry(name).or_insert(statement_index));
    }
    let (mut needed_variables, mut selected_statements) =
        (HashSet::from_iter(iter_variable_names(statement)), Vec::new());
    for (statement_index, statement) in replayable_statements.iter().enumerate().rev() {
        let is_below_limit = selected_statements.len() < MAX_CANDIDATE_STATEMENTS;
        let is_needed = |name| {
            needed_variables.contains(name) && (is_below_limit || first_use_indexes[name] == statement_index)
        };
        if replayable_statements.len() <= MAX_CANDIDATE_STATEMENTS
            || (iter_variable_names(statement).any(is_needed)
                && selected_statements.len() < 3 * MAX_CANDIDATE_STATEMENTS)
        {
            needed_variables.extend(iter_variable_names(statement));
            selected_statements.push(*statement);
        }
    }
    selected_statements.reverse();
    selected_statements
}

/// Yields the words of `statement` that may be variable names.
fn iter_variable_names(statement: &str) -> impl Iterator<Item = &str> {
    split_words(statement).filter(|word| {
        !word.starts_with(|c: char| c.is_ascii_digit())
            && builtins::find_builtin(word, |builtin| !builtin.is_class_variable()).is_none()
    })
}

/// Returns the statement of `entry` if replaying it cannot fail before the statement being diagnosed.
fn get_replayable_statement(entry: &LogEntry, is_silent: bool) -> Option<&str> {
    let result = &entry.result;
    let has_passed = match result.mismatch.as_deref() {
        None => true,
        Some(ComparisonMismatch::MissingClass(_)) => false,
        Some(ComparisonMismatch::WrongResult(_, test_result)) => test_result.failure.is_none(),
    };
    let silent_statement = result.silent_form.as_deref().filter(|_| is_silent || !has_passed);
    let statement = silent_statement.or(has_passed.then(|| entry.get_text()));
    statement.filter(|_| !result.is_expensive && !result.is_abandoned() && !result.is_diverged)
}
