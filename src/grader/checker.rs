//! Checks one solution file: first the rules, then the main program.

use std::path::Path;

use super::diagnosis::{FaultLocalizer, RuleRun, is_same_error, run_rules};
use super::exercises::{get_built_in_rules, get_exercise_spec};
use super::finding::{ExecutionPhase, Finding, FindingKind};
use super::progress;
use super::report::{
    Assessment, CheckReport, ReportNote, ReportNoteKind, ReportSection, ReportedRule, RuleStatus,
    SectionSubject,
};
use super::rules::{Rule, collect_solution_names};
use super::source::SolutionSource;
use super::unusable::CheckError;
use super::worker::explanation::Member;
use super::worker::repair::SyntaxFix;
use super::worker::results::{ExecutionError, LoadResult, MainProgramResult};
use super::worker::{PythonExecutable, Worker, WorkerMode};
use crate::grader::codegen::statement::PythonStatement;

use crate::world::Exercise;

/// The rules that solutions are checked against. One instance serves any number of concurrent checks.
#[derive(Default)]
pub(crate) struct Checker {
    /// Exercises that are checked even if the file does not attempt them.
    pub(crate) required_exercises: Vec<Exercise>,
    /// A teacher's rules. If there are any, built-in rules run only for `required_exercises`.
    pub(crate) custom_rules: Vec<Rule>,
}

/// Rules that are reported together.
struct RuleGroup<'a> {
    exercise: Option<Exercise>,
    rules: &'a [Rule],
}

impl Checker {
    /// Builds the rules that `source` probably needs on a background thread, while Python starts.
    pub(crate) fn prefetch_rules(&self, source: &SolutionSource) {
        let is_likely = |exercise: &Exercise| {
            self.required_exercises.contains(exercise)
                || (self.custom_rules.is_empty() && source.declares_exercise_class(*exercise))
        };
        let likely_exercises: Vec<Exercise> = Exercise::ALL.iter().copied().filter(is_likely).collect();
        // An error is cached, and reported by the check that needs these rules.
        std::thread::spawn(|| {
            likely_exercises.into_iter().for_each(|exercise| drop(get_built_in_rules(exercise)))
        });
    }

    /// Counts the rules of `exercise`: built-in rules if it is required, custom rules and file-level rules.
    pub(super) fn count_rules(&self, exercise: Option<Exercise>) -> usize {
        if exercise.is_none() && self.custom_rules.is_empty() {
            return 0;
        }
        let required_exercise = exercise.filter(|exercise| self.required_exercises.contains(exercise));
        let built_in_rules = required_exercise.and_then(|exercise| get_built_in_rules(exercise).ok());
        let custom_rule_count =
            self.custom_rules.iter().filter(|rule| rule.counts_for_exercise(exercise)).count();
        built_in_rules.map_or(0, |rules| rules.len() + [ReportedRule::NoOutput].len())
            + custom_rule_count
            + ReportSection::from_file_status(true).rule_statuses.len()
    }

    /// Returns an error if the file at `path` or the Python executable is unusable.
    pub(crate) fn check_file(
        &self,
        path: &Path,
        python: &PythonExecutable,
    ) -> Result<CheckReport, CheckError> {
        let source = SolutionSource::read_file(path)?;
        let python = &python.with_test_names(collect_solution_names(&self.custom_rules));
        let mut worker = Worker::start_process(python, path, WorkerMode::Check)?;
        let load_result = worker.get_load_result().clone();
        let mut report = CheckReport { file: source.name.clone(), ..CheckReport::default() };
        let mut groups = Vec::new();
        for &exercise in Exercise::ALL {
            if self.required_exercises.contains(&exercise)
                || (self.custom_rules.is_empty() && source.attempts_exercise(exercise, &load_result))
            {
                let rules =
                    get_built_in_rules(exercise).map_err(|error| CheckError::from_error(path, error))?;
                groups.push(RuleGroup { exercise: Some(exercise), rules });
            } else if self.custom_rules.is_empty() {
                report.skipped_exercises.push(exercise);
            }
        }
        groups.extend(
            (!self.custom_rules.is_empty())
                .then_some(RuleGroup { exercise: None, rules: &self.custom_rules }),
        );

        let mut localizer = FaultLocalizer::new(&mut worker);
        localizer.repair_file();
        let mut diagnoses = Vec::from_iter(groups.iter().map(|group| {
            localizer.exercise = group.exercise;
            localizer.diagnose_rules(group.rules, &source)
        }));
        let FaultLocalizer { findings, execution_errors: case_errors, checkpoint, .. } = localizer;
        report.findings = findings;
        let (repaired_copy, repaired_load_result) =
            (worker.get_copy().clone(), worker.get_load_result().clone());

        // The verdict is about the file itself.
        let mut original_runs = diagnoses.iter().flat_map(|diagnosis| &diagnosis.original_runs);
        worker.restore_checkpoint(checkpoint, original_runs.any(RuleRun::has_skipped_case));
        for (group, diagnosis) in groups.iter().zip(&mut diagnoses) {
            let remaining_runs = run_rules(&group.rules[diagnosis.original_runs.len()..], &mut worker);
            let section =
                build_section(group.exercise, diagnosis.original_runs.iter().chain(&remaining_runs));
            if let Some(exercise) = group.exercise
                && section.count_rules().is_passing()
            {
                report.remarks.extend(run_advisory_checks(exercise, &mut worker));
                // Any failure of this exercise on the copy was caused by the diagnosis of another.
                report.findings.retain(|finding| finding.exercise != Some(exercise));
                diagnosis.repaired_runs = [diagnosis.original_runs.as_slice(), &remaining_runs].concat();
            }
            report.sections.push(section);
        }
        let exercises = groups.iter().filter_map(|group| group.exercise);
        let variables = Vec::from_iter(
            exercises.flat_map(|exercise| get_exercise_spec(exercise).main_variables).copied(),
        );
        let mut main_result = run_main_program(&variables, &mut worker);
        let has_run = load_result.fatal_error.is_none() && main_result.error.is_none();
        // A removed statement may have assigned what a later statement reads.
        let is_complete = !report
            .findings
            .iter()
            .any(|finding| matches!(finding.kind, FindingKind::Syntax { fix: SyntaxFix::Removal, .. }));
        if !has_run && is_complete && repaired_copy.patched_source.is_some() {
            worker.load_copy(repaired_copy);
            main_result = run_main_program(&variables, &mut worker);
        }
        worker.take_worker_error().map_or(Ok(()), Err)?;
        report.findings.extend(
            main_result
                .error
                .as_ref()
                .and_then(|error| diagnose_main_program(error, &report.findings, &case_errors)),
        );

        for (section, diagnosis) in report.sections.iter_mut().zip(&diagnoses) {
            let (runs, findings) = (&diagnosis.repaired_runs, &report.findings);
            for ((_, status), _) in section.rule_statuses.iter_mut().zip(runs).filter(|(_, run)| run.is_to_do)
            {
                *status = RuleStatus::ToDo;
            }
            let Some(exercise) = section.get_exercise() else { continue };
            section.assessment = Assessment::new(exercise, runs, findings, &repaired_load_result);
            section.classes =
                progress::compute_class_progress(exercise, runs, findings, &repaired_load_result);
            progress::mark_rules_to_do(exercise, runs, section, findings);
        }
        // A script is one rule, so with only scripts the file-level rule counts only when it fails.
        if !has_run || groups.iter().any(|group| group.exercise.is_some()) {
            report.sections.push(ReportSection::from_file_status(has_run));
        }
        report.remarks.extend(collect_remarks(main_result, &load_result));
        Ok(report)
    }
}

fn build_section<'a>(
    exercise: Option<Exercise>,
    runs: impl Iterator<Item = &'a RuleRun<'a>> + Clone,
) -> ReportSection {
    let mut rule_statuses =
        Vec::from_iter(runs.clone().map(|run| (ReportedRule::Defined(run.rule.into()), run.get_status())));
    if exercise.is_some() {
        let has_no_output =
            !runs.clone().any(RuleRun::has_output) && runs.clone().any(|run| !run.cases.is_empty());
        rule_statuses.push((
            ReportedRule::NoOutput,
            if has_no_output { RuleStatus::Passed } else { RuleStatus::Failed },
        ));
    }
    ReportSection::new(exercise.map_or(SectionSubject::CustomRules, SectionSubject::Exercise), rule_statuses)
}

fn run_main_program(variables: &[&str], worker: &mut Worker) -> MainProgramResult {
    match worker.get_load_result().fatal_error {
        Some(_) => MainProgramResult::default(),
        None => worker.run_main_program(variables),
    }
}

/// Returns `None` if `error` only repeats a mistake already found in the classes.
fn diagnose_main_program(
    error: &ExecutionError,
    findings: &[Finding],
    case_errors: &[ExecutionError],
) -> Option<Finding> {
    let undefined_class = error.get_missing_name().map(Member::from_class);
    let is_explained_by = |finding: &Finding| {
        (finding.location.is_some() && finding.location == error.location)
            || (undefined_class.is_some() && finding.get_member() == undefined_class)
    };
    let is_repeated = case_errors
        .iter()
        .any(|case_error| is_same_error(case_error, error) || case_error.has_same_message(error));
    (!is_repeated && !findings.iter().filter(|finding| !finding.is_repaired).any(is_explained_by))
        .then(|| Finding::from_error(ExecutionPhase::MainProgram, error))
}

fn run_advisory_checks(exercise: Exercise, worker: &mut Worker) -> Vec<ReportNote> {
    let mut is_failing = |source: &str| {
        worker.run_all_cases(&[&[PythonStatement::from_raw_source(source.to_owned(), None)]])[0]
            .failure
            .is_some()
    };
    let failed_checks =
        get_exercise_spec(exercise).advisory_checks.iter().filter(|(source, _)| is_failing(source));
    failed_checks.map(|(_, kind)| ReportNote { kind: kind.clone(), location: None }).collect()
}

fn collect_remarks(
    main_result: MainProgramResult,
    load_result: &LoadResult,
) -> impl Iterator<Item = ReportNote> {
    let MainProgramResult { blocked_attempt, has_output, output_location, unassigned_variables, .. } =
        main_result;
    let remarks = [
        blocked_attempt
            .map(|attempt| (ReportNoteKind::BlockedOperation(attempt.operation), attempt.location)),
        has_output.then_some((ReportNoteKind::MainProgramPrints, output_location)),
        load_result
            .forward_annotation
            .clone()
            .map(|location| (ReportNoteKind::ForwardAnnotation, Some(location))),
        load_result.main_guard.clone().map(|location| (ReportNoteKind::MainGuardSkipped, Some(location))),
        (!unassigned_variables.is_empty())
            .then_some((ReportNoteKind::UnassignedVariables(unassigned_variables), None)),
    ];
    remarks.into_iter().flatten().map(|(kind, location)| ReportNote { kind, location })
}
