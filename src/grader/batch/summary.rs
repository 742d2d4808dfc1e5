//! What the table and the workbook show of a class, collected one student at a time.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::grade::{GradeVerdict, StudentGrade};
use super::students::{Assignment, Layout};
use crate::grader::finding::FindingKey;
use crate::grader::messages::describe_finding;
use crate::messages::message;
use crate::world::Exercise;

/// How scores become a mark.
#[derive(Clone, Copy)]
pub(super) struct MarkScale<'a> {
    pub(super) required_exercises: &'a [Exercise],
    pub(super) max_score: f64,
}

pub(super) struct ClassSummary<'a> {
    pub(super) scale: MarkScale<'a>,
    pub(super) students: Vec<StudentSummary>,
    mistake_counts: HashMap<FindingKey, MistakeCount>,
}

pub(super) struct StudentSummary {
    pub(super) name: String,
    pub(super) scores: Vec<(Exercise, u8)>,
    pub(super) mark: f64,
    pub(super) verdict: GradeVerdict,
    pub(super) first_mistake: String,
    pub(super) review_reasons: Vec<String>,
}

pub(super) struct MistakeCount {
    pub(super) title: String,
    pub(super) student_count: usize,
}

impl MarkScale<'_> {
    /// Returns whether the score for `exercise` counts in the mark.
    fn is_counted(self, exercise: Option<Exercise>) -> bool {
        self.required_exercises.is_empty()
            || exercise.is_some_and(|exercise| self.required_exercises.contains(&exercise))
    }

    /// The mean score of the required exercises, or if there is none, of those that the student attempts.
    pub(super) fn compute_mark(self, grade: &StudentGrade) -> f64 {
        let rows = grade.files.iter().flat_map(|file| &file.rows);
        let scores =
            Vec::from_iter(rows.filter(|row| self.is_counted(row.exercise)).map(|row| f64::from(row.score)));
        let mark = scores.iter().sum::<f64>() / scores.len().max(1) as f64 * self.max_score / 100.0;
        let factor = 10_f64.powi(self.get_decimal_count() as i32);
        (mark * factor).round() / factor
    }

    pub(super) fn get_decimal_count(self) -> usize {
        if self.max_score < 10.0 { 2 } else { 1 }
    }

    pub(super) fn format_mark(self, mark: f64) -> String {
        localize_number(&format!("{mark:.*}", self.get_decimal_count()))
    }

    pub(super) fn format_max_score(self) -> String {
        localize_number(&self.max_score.to_string())
    }

    pub(super) fn format_heading(self) -> String {
        message!("batch-column-mark", maximum = self.format_max_score())
    }
}

fn localize_number(number: &str) -> String {
    number.split_once('.').map_or(number.to_owned(), |(whole, fraction)| {
        message!("batch-decimal", whole = whole, fraction = fraction)
    })
}

impl<'a> ClassSummary<'a> {
    pub(super) fn new(scale: MarkScale<'a>) -> Self {
        Self { scale, students: Vec::new(), mistake_counts: HashMap::new() }
    }

    pub(super) fn add_student(&mut self, grade: &StudentGrade) {
        let mut rows = grade.get_rows();
        rows.sort_by_key(|(_, row)| !self.scale.is_counted(row.exercise));
        let findings = rows
            .iter()
            .filter(|(file, row)| {
                self.scale.is_counted(row.exercise) && !file.attempts_only_other_exercises(row)
            })
            .flat_map(|(file, row)| file.get_row_findings(row));
        let mistakes = findings
            .filter(|finding| !finding.is_unwritten_code())
            .map(|finding| (finding.get_key(), finding));
        for (key, finding) in mistakes.collect::<HashMap<_, _>>() {
            let create_count = || MistakeCount { title: describe_finding(finding).title, student_count: 0 };
            self.mistake_counts.entry(key).or_insert_with(create_count).student_count += 1;
        }
        let first_mistake =
            rows.iter().find(|(_, row)| row.verdict != GradeVerdict::Right).map(|(file, row)| {
                match row.exercise.filter(|_| {
                    row.verdict == GradeVerdict::Empty && grade.get_verdict() != GradeVerdict::Empty
                }) {
                    Some(exercise) => message!("batch-empty-exercise", exercise = exercise.get_name()),
                    None => file.format_first_mistake(row),
                }
            });
        let review_reasons =
            BTreeSet::from_iter(rows.iter().filter_map(|(file, row)| file.format_review_reason(row)));
        self.students.push(StudentSummary {
            name: grade.student.name.clone(),
            scores: rows.iter().filter_map(|(_, row)| Some((row.exercise?, row.score))).collect(),
            mark: self.scale.compute_mark(grade),
            verdict: grade.get_verdict(),
            first_mistake: first_mistake.unwrap_or_default(),
            review_reasons: review_reasons.into_iter().collect(),
        });
    }

    /// Returns each exercise for which any student has a score, with its column heading.
    pub(super) fn get_columns(&self) -> Vec<(Exercise, String)> {
        let has_score =
            |exercise: &Exercise| self.students.iter().any(|student| student.get_score(*exercise).is_some());
        let required_exercises = self.scale.required_exercises;
        let create_column = |exercise: Exercise| match required_exercises.is_empty()
            || required_exercises.contains(&exercise)
        {
            true => (exercise, exercise.get_name().to_owned()),
            false => (exercise, message!("batch-column-optional", exercise = exercise.get_name())),
        };
        Exercise::ALL.iter().copied().filter(has_score).map(create_column).collect()
    }

    /// The most common comes first.
    pub(super) fn get_common_mistakes(&self) -> Vec<&MistakeCount> {
        let mut mistakes = Vec::from_iter(self.mistake_counts.values());
        mistakes.sort_by_key(|&mistake| (Reverse(mistake.student_count), &mistake.title));
        mistakes
    }
}

impl StudentSummary {
    pub(super) fn get_score(&self, exercise: Exercise) -> Option<u8> {
        self.scores.iter().find(|(scored, _)| *scored == exercise).map(|&(_, score)| score)
    }
}

/// Returns lines on the layout, the students, the required exercises and the entries that are nobody's.
pub(super) fn describe_download(
    assignment: &Assignment,
    required_exercises: &[Exercise],
    has_custom_rules: bool,
) -> Vec<String> {
    let layouts = BTreeSet::from_iter(assignment.students.iter().map(|student| student.layout));
    let layouts = Vec::from_iter(layouts.into_iter().map(describe_layout)).join("; ");
    let exercises = Vec::from_iter(required_exercises.iter().map(|exercise| exercise.get_name())).join(", ");
    let mut lines = vec![
        message!("batch-found", count = assignment.students.len(), layouts = layouts),
        match exercises.is_empty() {
            true if has_custom_rules => message!("batch-custom-tests-only"),
            true => message!("batch-none-required"),
            false => message!("batch-required", exercises = exercises),
        },
    ];
    lines.extend(
        assignment
            .shared_module_paths
            .iter()
            .map(|path| message!("batch-shared-module", path = path.display())),
    );
    lines
        .extend(assignment.ignored_paths.iter().map(|path| message!("batch-ignored", path = path.display())));
    lines
}

fn describe_layout(layout: Layout) -> String {
    match layout {
        Layout::DodonaByStudent => message!("batch-layout-dodona-by-student"),
        Layout::DodonaByExercise => message!("batch-layout-dodona-by-exercise"),
        Layout::Moodle => "Moodle".to_owned(),
        Layout::Canvas => "Canvas".to_owned(),
        Layout::Repositories => message!("batch-layout-repositories"),
        Layout::Directories => message!("batch-layout-directories"),
        Layout::Files => message!("batch-layout-files"),
    }
}
