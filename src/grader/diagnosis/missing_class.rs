//! Diagnoses a required class that the solution does not define.

use crate::grader::exercises::ClassSpec;
use crate::grader::finding::{ExecutionPhase, Finding, FindingKind, UndefinedClassCause};
use crate::grader::source::{SolutionSource, find_misspelled_class};
use crate::grader::worker::results::{ExecutionError, LoadResult, SubmissionLocation};

/// Explains why `class` is undefined. Returns `None` if Python could not parse the file.
pub(crate) fn diagnose_missing_class(
    class: &ClassSpec,
    source: &SolutionSource,
    load_result: &LoadResult,
) -> Option<Finding> {
    let name = class.name;
    let create_finding = |cause, location| {
        Finding::new(FindingKind::UndefinedClass { class: name.to_owned(), cause }, location)
    };
    let find_definition = |keyword| {
        source.find_definition_line(keyword, name).map(|(line, source)| SubmissionLocation {
            module: None,
            cell: None,
            line,
            source: source.to_owned(),
        })
    };
    if load_result.fatal_error.is_some() {
        return None;
    }
    let is_failed_import = |error: &ExecutionError| {
        error
            .location
            .as_ref()
            .is_some_and(|location| location.module.is_some() || location.source.contains(name))
    };
    let misspelled_class = find_misspelled_class(class, load_result);
    Some(match (find_definition("class"), &load_result.error, misspelled_class, find_definition("def")) {
        (Some(_), Some(error), ..) if is_instantiated_in_own_body(name, error) => {
            create_finding(UndefinedClassCause::InstantiatedInOwnBody, error.location.clone())
        }
        (Some(_), Some(error), ..) => {
            Finding::from_error(ExecutionPhase::ClassDefinition(name.to_owned()), error)
        }
        (location @ Some(_), ..) => create_finding(UndefinedClassCause::Nested, location),
        (_, _, Some(defined_class), _) => create_finding(
            UndefinedClassCause::Misspelled { actual_name: defined_class.name.clone() },
            defined_class.location.clone(),
        ),
        (.., location @ Some(_)) => create_finding(UndefinedClassCause::Function, location),
        (_, Some(error), ..) if is_failed_import(error) => Finding::from_error(ExecutionPhase::Import, error),
        _ => create_finding(UndefinedClassCause::NotWritten, None),
    })
}

/// Returns whether `error` comes from instantiating `class` inside its own definition.
fn is_instantiated_in_own_body(class: &str, error: &ExecutionError) -> bool {
    let is_instantiation = |location: &SubmissionLocation| {
        location.source.contains(&format!("{class}(")) && !location.source.starts_with("class ")
    };
    error.get_missing_name() == Some(class) && error.location.as_ref().is_some_and(is_instantiation)
}
