//! Checks the attempts of one student, each against the rules of its own exercises.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::content::SubmissionError;
use super::grade::{ExerciseRow, FileGrade, GradeOutcome, StudentGrade, get_finding_exercise};
use super::selection::{Attempt, Selector, SubmissionContent};
use super::staging::{SolutionFiles, StagedCheck, StagingArea};
use crate::grader::Checker;
use crate::grader::report::CheckReport;
use crate::grader::rules::Rule;
use crate::grader::worker::PythonExecutable;
use crate::world::Exercise;

pub(super) struct StudentGrader<'a> {
    /// Has all custom rules, and the exercises whose built-in rules apply to every student.
    pub(super) checker: &'a Checker,
    pub(super) python: &'a PythonExecutable,
    /// Every student gets a row for each of these.
    pub(super) required_exercises: &'a [Exercise],
    /// `None` for a single Python file, which is checked where it is.
    pub(super) staging_area: Option<&'a StagingArea>,
    /// By the names of the exercises of an attempt.
    pub(super) checker_cache: Mutex<HashMap<Vec<&'static str>, Arc<Checker>>>,
}

impl StudentGrader<'_> {
    pub(super) fn grade_student<'a>(&self, selector: &Selector<'a>) -> StudentGrade<'a> {
        let attempts = selector.select_attempts(self.required_exercises, &self.checker.custom_rules);
        self.grade_attempts(selector, attempts, CheckReport::with_file_section)
    }

    /// Also checks a blank file: its report tells a student how to start.
    pub(super) fn grade_single_file<'a>(&self, selector: &Selector<'a>) -> StudentGrade<'a> {
        let mut attempts = selector.select_attempts(self.required_exercises, &self.checker.custom_rules);
        for attempt in
            attempts.iter_mut().filter(|attempt| matches!(attempt.content, SubmissionContent::Empty))
        {
            attempt.content = SubmissionContent::Code(
                selector.entries.iter().copied().filter(|entry| entry.is_selected).collect(),
            );
        }
        self.grade_attempts(selector, attempts, std::convert::identity)
    }

    fn grade_attempts<'a>(
        &self,
        selector: &Selector<'a>,
        attempts: Vec<Attempt>,
        finish_report: fn(CheckReport) -> CheckReport,
    ) -> StudentGrade<'a> {
        let mut claimed_exercises =
            Vec::from_iter(attempts.iter().flat_map(|attempt| attempt.exercises.clone()));
        let mut files = Vec::new();
        for attempt in attempts {
            let checker = self.get_checker(&attempt.exercises);
            let mut omitted_names = Vec::new();
            let mut outcome = match &attempt.content {
                SubmissionContent::Code(_) => self.check_attempt(selector, &attempt, &checker).map_or_else(
                    GradeOutcome::Unusable,
                    |check| {
                        omitted_names = check.omitted_names;
                        GradeOutcome::Checked(finish_report(check.report))
                    },
                ),
                SubmissionContent::Empty => GradeOutcome::Empty,
                SubmissionContent::Unusable(error) => GradeOutcome::Unusable(error.clone()),
            };
            let mut exercises = attempt.exercises.clone();
            if let GradeOutcome::Checked(report) = &mut outcome {
                // Python may find a misspelt class, or an earlier version of another file's exercise.
                remove_exercises(report, |exercise| {
                    claimed_exercises.contains(&exercise) && !attempt.exercises.contains(&exercise)
                });
                exercises.retain(|exercise| self.required_exercises.contains(exercise));
                exercises.extend(report.sections.iter().filter_map(|section| section.get_exercise()));
                claimed_exercises.extend(&exercises);
            }
            let exercises = Exercise::ALL.iter().filter(|exercise| exercises.contains(exercise));
            let rows = exercises
                .map(|&exercise| ExerciseRow::from_outcome(Some(exercise), &outcome, &checker))
                .collect();
            let mut alternative_names =
                Vec::from_iter(attempt.alternatives.iter().map(|entry| entry.get_name().to_owned()));
            alternative_names.sort();
            alternative_names.dedup();
            files.push(FileGrade {
                path: attempt.path.to_owned(),
                outcome,
                rows,
                alternative_names,
                omitted_names,
                may_be_module: selector.student.may_be_module,
            });
        }
        if files.iter().all(|file| file.rows.is_empty()) {
            let row = ExerciseRow::from_outcome(None, &files[0].outcome, self.checker);
            files[0].rows.push(row);
        }
        files.retain(|file| !file.rows.is_empty());
        StudentGrade { student: selector.student, files }
    }

    fn check_attempt(
        &self,
        selector: &Selector,
        attempt: &Attempt,
        checker: &Checker,
    ) -> Result<StagedCheck, SubmissionError> {
        match (self.staging_area, &attempt.content) {
            (Some(staging_area), SubmissionContent::Code(solutions)) => {
                let files = SolutionFiles {
                    solutions,
                    own_entries: &selector.entries,
                    neighbors: &selector.student.neighbors,
                };
                staging_area.check_solution(&files, checker, self.python)
            }
            _ => checker
                .check_file(attempt.path, self.python)
                .map(|report| StagedCheck { report, omitted_names: Vec::new() })
                .map_err(|error| SubmissionError::Unusable(error.reason)),
        }
    }

    fn get_checker(&self, exercises: &[Exercise]) -> Arc<Checker> {
        let is_relevant = |rule: &&Rule| {
            let mut used_exercises =
                Exercise::ALL.iter().filter(|&&exercise| rule.uses_exercise(exercise)).peekable();
            used_exercises.peek().is_none() || used_exercises.any(|exercise| exercises.contains(exercise))
        };
        let create_checker = || {
            let required_exercises =
                self.checker.required_exercises.iter().filter(|exercise| exercises.contains(exercise));
            let custom_rules = self.checker.custom_rules.iter().filter(is_relevant).cloned().collect();
            Arc::new(Checker { required_exercises: required_exercises.copied().collect(), custom_rules })
        };
        let mut cache = self.checker_cache.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(
            cache
                .entry(exercises.iter().map(|exercise| exercise.get_name()).collect())
                .or_insert_with(create_checker),
        )
    }
}

fn remove_exercises(report: &mut CheckReport, should_remove: impl Fn(Exercise) -> bool) {
    report.sections.retain(|section| !section.get_exercise().is_some_and(&should_remove));
    report.findings.retain(|finding| !get_finding_exercise(finding).is_some_and(&should_remove));
    report.skipped_exercises.retain(|&exercise| !should_remove(exercise));
}
