//! The results of one student: a row for each exercise.

use std::path::PathBuf;

use super::content::SubmissionError;
use super::students::Student;
use crate::grader::Checker;
use crate::grader::finding::{Finding, FindingKind};
use crate::grader::messages::{describe_finding, format_no_attempt, get_rule_title};
use crate::grader::report::{CheckReport, ClassProgress, ReportedRule, RuleStatus, SectionSubject};
use crate::messages::message;
use crate::world::{Exercise, builtins};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum GradeVerdict {
    Right,
    Wrong,
    Empty,
    Unusable,
}

pub(super) struct StudentGrade<'a> {
    pub(super) student: &'a Student,
    /// Never empty.
    pub(super) files: Vec<FileGrade>,
}

pub(super) struct FileGrade {
    pub(super) path: PathBuf,
    pub(super) outcome: GradeOutcome,
    pub(super) rows: Vec<ExerciseRow>,
    /// The names of other versions of the file, which may be the ones that the student meant.
    pub(super) alternative_names: Vec<String>,
    /// The student's modules and data files that were not copied with the solution.
    pub(super) omitted_names: Vec<String>,
    /// See [`Student::may_be_module`].
    pub(super) may_be_module: bool,
}

pub(super) enum GradeOutcome {
    Checked(CheckReport),
    Empty,
    Unusable(SubmissionError),
}

/// The result for one exercise: its built-in rules, custom rules that use its classes, and file-level rules.
pub(super) struct ExerciseRow {
    /// `None` if no exercise is required and the student attempts none.
    pub(super) exercise: Option<Exercise>,
    pub(super) verdict: GradeVerdict,
    /// From 0 to 100.
    pub(super) score: u8,
    has_unassessed_members: bool,
    /// The file has no class of `exercise`.
    is_unattempted: bool,
    pub(super) passed_count: usize,
    pub(super) total_count: usize,
    /// The rules that failed or did not run.
    pub(super) failed_rules: Vec<ReportedRule>,
}

impl GradeVerdict {
    pub(super) fn format_label(self) -> String {
        match self {
            Self::Right => message!("batch-verdict-right"),
            Self::Wrong => message!("batch-verdict-wrong"),
            Self::Empty => message!("batch-verdict-empty"),
            Self::Unusable => message!("batch-verdict-unusable"),
        }
    }
}

impl StudentGrade<'_> {
    /// Returns the rows in the order of the exercises.
    pub(super) fn get_rows(&self) -> Vec<(&FileGrade, &ExerciseRow)> {
        let mut rows =
            Vec::from_iter(self.files.iter().flat_map(|file| file.rows.iter().map(move |row| (file, row))));
        rows.sort_by_key(|(_, row)| {
            Exercise::ALL.iter().position(|exercise| Some(*exercise) == row.exercise)
        });
        rows
    }

    /// A student who left only some exercises empty is wrong.
    pub(super) fn get_verdict(&self) -> GradeVerdict {
        let verdicts = self.files.iter().flat_map(|file| &file.rows).map(|row| row.verdict);
        match verdicts.clone().max() {
            Some(GradeVerdict::Empty) if verdicts.min() != Some(GradeVerdict::Empty) => GradeVerdict::Wrong,
            verdict => verdict.unwrap_or(GradeVerdict::Wrong),
        }
    }
}

impl FileGrade {
    pub(super) fn get_report(&self) -> Option<&CheckReport> {
        if let GradeOutcome::Checked(report) = &self.outcome { Some(report) } else { None }
    }

    /// Returns the findings for `row.exercise` and for the whole file: mistakes first, then missing code.
    pub(super) fn get_row_findings(&self, row: &ExerciseRow) -> Vec<&Finding> {
        let report = self.get_report().filter(|_| !row.failed_rules.is_empty());
        let all_findings = report.into_iter().flat_map(|report| &report.findings);
        let mut findings = Vec::from_iter(all_findings.clone().filter(|finding| {
            get_finding_exercise(finding).zip(row.exercise).is_none_or(|(own, other)| own == other)
        }));
        // The row then fails only through a mistake in another exercise of the file.
        if findings.is_empty() && !row.is_unattempted {
            findings.extend(all_findings.filter(|finding| !finding.is_unwritten_code()));
        }
        findings.sort_by_key(|finding| finding.is_unwritten_code());
        findings
    }

    /// Returns whether the file has no class of `row.exercise`, but does attempt another exercise.
    pub(super) fn attempts_only_other_exercises(&self, row: &ExerciseRow) -> bool {
        row.is_unattempted && self.rows.iter().any(|other| !other.is_unattempted)
    }

    /// Such a score can be high although no test passed.
    pub(super) fn is_score_from_repaired_copy(&self, row: &ExerciseRow) -> bool {
        let sections = self.get_report().map_or(&[][..], |report| &report.sections);
        row.score > 0
            && sections
                .iter()
                .filter_map(|section| section.get_exercise())
                .any(|own| Some(own) == row.exercise)
            && self.get_row_findings(row).iter().any(|finding| finding.is_repaired)
    }

    /// Returns an empty string if `row` is right.
    pub(super) fn format_first_mistake(&self, row: &ExerciseRow) -> String {
        match &self.outcome {
            GradeOutcome::Unusable(error) => error.format_reason(),
            GradeOutcome::Empty => message!("batch-empty"),
            _ if row.verdict == GradeVerdict::Right => String::new(),
            _ if let Some(exercise) = row.exercise.filter(|_| self.attempts_only_other_exercises(row)) => {
                message!("batch-unattempted-exercise", exercise = exercise.get_name())
            }
            _ if let Some(finding) = self.get_row_findings(row).first() => describe_finding(finding).title,
            _ => row.failed_rules.first().map_or_else(format_no_attempt, get_rule_title),
        }
    }

    /// Returns why a teacher should look at `row` before trusting its score.
    pub(super) fn format_review_reason(&self, row: &ExerciseRow) -> Option<String> {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        match &self.outcome {
            GradeOutcome::Unusable(error) => Some(error.format_with_name(&self.path)),
            _ if self.may_be_module => Some(message!("batch-review-module", file = file)),
            _ if !self.alternative_names.is_empty() => Some(message!(
                "batch-review-versions",
                file = file,
                others = self.alternative_names.join(", ")
            )),
            _ if !self.omitted_names.is_empty() && row.verdict == GradeVerdict::Wrong => {
                Some(message!("batch-review-omitted", file = file, others = self.omitted_names.join(", ")))
            }
            _ if let Some(module) =
                self.get_row_findings(row).into_iter().find_map(Finding::get_missing_module) =>
            {
                Some(message!("batch-review-missing-module", file = file, module = module))
            }
            _ => row.has_unassessed_members.then(|| message!("batch-review-unassessed", file = file)),
        }
    }
}

impl ExerciseRow {
    /// `checker` is the one that gave `outcome`.
    pub(super) fn from_outcome(
        exercise: Option<Exercise>,
        outcome: &GradeOutcome,
        checker: &Checker,
    ) -> Self {
        let mut row = Self {
            exercise,
            verdict: GradeVerdict::Wrong,
            score: 0,
            has_unassessed_members: false,
            is_unattempted: false,
            passed_count: 0,
            total_count: 0,
            failed_rules: Vec::new(),
        };
        match outcome {
            GradeOutcome::Checked(report) => row.add_report(report, checker),
            GradeOutcome::Empty => row.verdict = GradeVerdict::Empty,
            GradeOutcome::Unusable(_) => row.verdict = GradeVerdict::Unusable,
        }
        if row.verdict >= GradeVerdict::Empty {
            row.total_count = checker.count_rules(exercise);
        }
        row
    }

    fn add_report(&mut self, report: &CheckReport, checker: &Checker) {
        let exercise = self.exercise;
        self.is_unattempted = report.sections.iter().any(|section| {
            section.get_exercise().is_some_and(|own| Some(own) == exercise)
                && section.classes.iter().all(|(_, progress)| *progress == ClassProgress::NotWritten)
        });
        for section in &report.sections {
            let is_rule_counted = |rule_index: usize| match section.subject {
                SectionSubject::Exercise(section_exercise) => Some(section_exercise) == exercise,
                SectionSubject::CustomRules => checker.custom_rules[rule_index].counts_for_exercise(exercise),
                SectionSubject::File => true,
            };
            for (_, (rule, status)) in
                section.rule_statuses.iter().enumerate().filter(|(index, _)| is_rule_counted(*index))
            {
                self.total_count += 1;
                match status {
                    RuleStatus::Passed => self.passed_count += 1,
                    _ => self.failed_rules.push(rule.clone()),
                }
            }
        }
        if self.passed_count > 0 && self.failed_rules.is_empty() {
            (self.verdict, self.score) = (GradeVerdict::Right, 100);
        } else {
            let score = report.get_score(exercise);
            (self.score, self.has_unassessed_members) = (score.percent.min(99), score.needs_review);
        }
    }
}

/// A finding from a custom rule has no `exercise`, so it is derived from the class of its member.
///
/// A syntax error has none, since it fails the whole file.
pub(super) fn get_finding_exercise(finding: &Finding) -> Option<Exercise> {
    if matches!(finding.kind, FindingKind::Syntax { .. }) {
        return None;
    }
    let class = finding.get_member().map(|member| member.class);
    let has_class = |exercise: &Exercise| {
        builtins::iter_exercise_classes(*exercise)
            .any(|exercise_class| Some(exercise_class) == class.as_deref())
    };
    finding.exercise.or_else(|| Exercise::ALL.iter().copied().find(has_class))
}
