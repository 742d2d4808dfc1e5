//! Probes: extra queries on the objects of a failed test case.

use super::localizer::FaultLocalizer;
use crate::grader::codegen::statement::PythonStatement;
use crate::grader::exercises::get_exercise_spec;
use crate::grader::rules::{TestCase, TestStep};
use crate::grader::worker::explanation::TracedRun;
use crate::world::{Exercise, builtins};

/// Limits the objects and integers of a long test case that are probed with extra queries.
pub(super) const MAX_PROBED_VALUES: usize = 8;

pub(super) fn iter_read_variables(statement: &PythonStatement) -> impl Iterator<Item = &str> {
    let names = statement.reads.iter().map(|name| name.as_str());
    names.filter(|name| builtins::iter_all_classes().all(|class| class != *name)).take(MAX_PROBED_VALUES)
}

impl FaultLocalizer<'_> {
    /// If the failing statement only prints a Boolean, finds a test case that shows the wrong value itself.
    pub(super) fn find_clearer_case(
        &mut self,
        case: &TestCase,
        failing_index: usize,
    ) -> Option<(TestCase, TracedRun)> {
        let is_boolean_check = |case: &TestCase, statement_index: usize| {
            matches!(case.python_statements[statement_index].expected.as_deref(), Some("True" | "False"))
        };
        let (TestStep::Statement(_), earlier_steps) =
            case.steps[..=case.get_step_index(failing_index)].split_last()?
        else {
            return None;
        };
        let objects = iter_read_variables(&case.python_statements[failing_index])
            .filter(|_| is_boolean_check(case, failing_index));
        let probes =
            Vec::from_iter(objects.flat_map(|object| self.find_failing_queries(earlier_steps, object, &[])));
        probes.into_iter().find(|(case, trace)| {
            trace.result.failure.as_ref().is_some_and(|failure| {
                failure.error.is_none() && !is_boolean_check(case, failure.statement_index)
            }) && !trace.iter_failing_calls().any(|call| self.has_finding_for(&call.get_member()))
        })
    }

    /// Returns the queries on `object` that fail after `steps`.
    pub(super) fn find_failing_queries(
        &mut self,
        steps: &[TestStep],
        object: &str,
        integers: &[i64],
    ) -> Vec<(TestCase, TracedRun)> {
        let queries = Exercise::ALL
            .iter()
            .flat_map(|&exercise| (get_exercise_spec(exercise).build_queries)(object, integers));
        self.run_probe_queries(steps, queries.collect())
    }

    /// Returns the test case and the trace of each of `queries` that fails after `steps`.
    pub(super) fn run_probe_queries(
        &mut self,
        steps: &[TestStep],
        mut queries: Vec<String>,
    ) -> Vec<(TestCase, TracedRun)> {
        queries.sort();
        queries.dedup();
        let cases = queries.into_iter().filter_map(|query| {
            TestCase::from_steps(steps.iter().cloned().chain([TestStep::Statement(query)]))
        });
        let cases: Vec<TestCase> = cases
            .filter(|case| case.classes.iter().all(|class| self.worker.get_load_result().has_class(class)))
            .collect();
        let test_results = self
            .worker
            .run_all_cases(&Vec::from_iter(cases.iter().map(|case| case.python_statements.as_slice())));
        let failing_cases = cases.into_iter().zip(test_results).filter(|(case, test_result)| {
            test_result
                .failure
                .as_ref()
                .is_some_and(|failure| case.get_step_index(failure.statement_index) == steps.len())
        });
        failing_cases
            .filter_map(|(case, _)| {
                self.worker
                    .trace_case(&self.class_descriptions, &case.python_statements)
                    .map(|trace| (case, trace))
            })
            .collect()
    }
}
