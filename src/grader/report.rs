//! The result of checking one file, as plain data.

use super::finding::{Finding, RuleReference};
use super::worker::explanation::Member;
use super::worker::results::{BlockedOperation, SubmissionLocation};
use crate::messages::message;
use crate::world::Exercise;

#[derive(Debug, Default)]
pub(crate) struct CheckReport {
    /// The solution's path as given on the command line.
    pub(crate) file: String,
    pub(crate) sections: Vec<ReportSection>,
    /// One finding per mistake, the most basic first.
    pub(crate) findings: Vec<Finding>,
    /// Remarks do not affect the verdict.
    pub(crate) remarks: Vec<ReportNote>,
    /// The exercises that are neither attempted by the file nor required.
    pub(crate) skipped_exercises: Vec<Exercise>,
}

/// The results of an exercise's rules, of the custom rules, or of the file-level rule.
#[derive(Debug)]
pub(crate) struct ReportSection {
    pub(crate) subject: SectionSubject,
    pub(crate) rule_statuses: Vec<(ReportedRule, RuleStatus)>,
    pub(crate) classes: Vec<(&'static str, ClassProgress)>,
    /// Empty unless the subject is an exercise.
    pub(crate) assessment: Assessment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SectionSubject {
    Exercise(Exercise),
    /// A teacher's rules, in their original order.
    CustomRules,
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleStatus {
    Passed,
    Failed,
    /// The rule needs a class or a member that is not written yet.
    ToDo,
    /// The time budget of the check was exhausted.
    NotRun,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ClassProgress {
    Done,
    NotWritten,
    /// The class lacks these methods or class variables.
    MissingMembers(Vec<&'static str>),
    HasMistake,
    /// The rules of the class fail because another class is wrong or missing.
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MemberStatus {
    Confirmed,
    Faulty,
    /// Missing, or a stub.
    Unwritten,
    /// Its tests fail because of another member.
    NotAssessed,
}

/// The status of each required member of an exercise, from which the score follows.
#[derive(Debug, Default)]
pub(crate) struct Assessment {
    pub(super) members: Vec<(Member, MemberStatus)>,
    /// The mistakes outside the required members, such as in a class name or in the main program.
    pub(super) other_mistake_count: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RuleCounts {
    pub(crate) passed_count: usize,
    pub(crate) failed_count: usize,
    pub(crate) to_do_count: usize,
    pub(crate) not_run_count: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum ReportedRule {
    /// A built-in or custom rule with test cases.
    Defined(RuleReference),
    /// No test case of the exercise makes the solution print.
    NoOutput,
    /// The file loads and its main program completes.
    FileRuns,
}

#[derive(Debug)]
pub(crate) struct ReportNote {
    pub(crate) kind: ReportNoteKind,
    pub(crate) location: Option<SubmissionLocation>,
}

#[derive(Clone, Debug)]
pub(crate) enum ReportNoteKind {
    /// The sandbox blocked an operation of the main program.
    BlockedOperation(BlockedOperation),
    MainProgramPrints,
    /// The body of `if __name__ == "__main__"` did not run.
    MainGuardSkipped,
    /// The main program does not assign these required variables.
    UnassignedVariables(Vec<String>),
    /// An annotation uses a name before its definition, which fails before Python 3.14.
    ForwardAnnotation,
    /// `eval` does not reconstruct a player from its `repr`.
    ReprNotEvaluable,
}

impl Assessment {
    pub(crate) fn iter_unassessed(&self) -> impl Iterator<Item = &Member> {
        self.members
            .iter()
            .filter(|(_, status)| *status == MemberStatus::NotAssessed)
            .map(|(member, _)| member)
    }
}

impl RuleCounts {
    fn from_sections<'a>(sections: impl IntoIterator<Item = &'a ReportSection>) -> Self {
        let mut counts = Self::default();
        for (_, status) in sections.into_iter().flat_map(|section| &section.rule_statuses) {
            *match status {
                RuleStatus::Passed => &mut counts.passed_count,
                RuleStatus::Failed => &mut counts.failed_count,
                RuleStatus::ToDo => &mut counts.to_do_count,
                RuleStatus::NotRun => &mut counts.not_run_count,
            } += 1;
        }
        counts
    }

    pub(crate) fn get_total_count(self) -> usize {
        self.passed_count + self.failed_count + self.to_do_count + self.not_run_count
    }

    pub(crate) fn is_passing(self) -> bool {
        self.passed_count > 0 && self.passed_count == self.get_total_count()
    }
}

impl ReportSection {
    pub(crate) fn new(subject: SectionSubject, rule_statuses: Vec<(ReportedRule, RuleStatus)>) -> Self {
        Self { subject, rule_statuses, classes: Vec::new(), assessment: Assessment::default() }
    }

    pub(crate) fn from_file_status(has_run: bool) -> Self {
        let rule_statuses =
            vec![(ReportedRule::FileRuns, if has_run { RuleStatus::Passed } else { RuleStatus::Failed })];
        Self::new(SectionSubject::File, rule_statuses)
    }

    pub(crate) fn get_exercise(&self) -> Option<Exercise> {
        match self.subject {
            SectionSubject::Exercise(exercise) => Some(exercise),
            SectionSubject::CustomRules | SectionSubject::File => None,
        }
    }

    pub(crate) fn format_title(&self) -> String {
        match self.subject {
            SectionSubject::Exercise(exercise) => exercise.format_title(),
            SectionSubject::CustomRules => message!("report-section-custom"),
            SectionSubject::File => message!("report-section-file"),
        }
    }

    pub(crate) fn count_rules(&self) -> RuleCounts {
        RuleCounts::from_sections([self])
    }
}

impl CheckReport {
    /// Adds [`ReportedRule::FileRuns`] even if it passes, so that all submissions have the same total.
    pub(crate) fn with_file_section(mut self) -> Self {
        if self.sections.last().is_some_and(|last| last.subject == SectionSubject::CustomRules) {
            self.sections.push(ReportSection::from_file_status(true));
        }
        self
    }

    pub(crate) fn count_rules(&self) -> RuleCounts {
        RuleCounts::from_sections(&self.sections)
    }

    pub(crate) fn is_passing(&self) -> bool {
        self.count_rules().is_passing()
    }
}
