//! The score of a solution: the share of an exercise's required members that are confirmed correct.

use super::diagnosis::RuleRun;
use super::exercises::ClassSpec;
use super::finding::Finding;
use super::report::{Assessment, CheckReport, MemberStatus, ReportedRule, RuleStatus, SectionSubject};
use super::worker::explanation::Member;
use super::worker::results::{DefinedClass, LoadResult};
use crate::world::Exercise;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// From 0 to 100. Only a correct solution gets 100.
    pub(crate) percent: u8,
    /// Some members could not be assessed, or this machine lacks an imported module, so `percent` may be too low.
    pub(crate) needs_review: bool,
}

impl Assessment {
    /// `runs` and `load_result` are those of the repaired copy.
    pub(super) fn new(
        exercise: Exercise,
        runs: &[RuleRun],
        findings: &[Finding],
        load_result: &LoadResult,
    ) -> Self {
        let mut assessment = Self::default();
        let classes = Vec::from_iter(ClassSpec::iter_for_exercise(exercise));
        for class in &classes {
            let definition = load_result.classes.iter().find(|definition| definition.name == class.name);
            let assessor = ClassAssessor {
                class,
                definition,
                runs,
                findings,
                has_loaded: load_result.fatal_error.is_none(),
            };
            let names = class.class_variables.iter().chain(&class.methods);
            assessment
                .members
                .extend(names.map(|name| (Member::new(class.name, name), assessor.assess_member(name))));
        }
        let mut unassessed_classes =
            Vec::from_iter(assessment.iter_unassessed().map(|member| member.class.clone()));
        let is_other_exercise = |member: &Member| {
            ClassSpec::iter_all().any(|class| class.name == member.class)
                && classes.iter().all(|class| class.name != member.class)
        };
        for finding in
            findings.iter().filter(|finding| !finding.is_unwritten_code() && finding.has_own_cause())
        {
            let member = get_attributed_member(finding);
            let is_attributed =
                assessment.members.iter().any(|(required, _)| Some(required) == member.as_ref());
            if !is_attributed
                && finding.exercise.is_none_or(|other| other == exercise)
                && !member.as_ref().is_some_and(is_other_exercise)
            {
                // An unrepaired mistake in a helper method already costs a member that depends on it.
                let helper_class = member.filter(|_| !finding.is_repaired).map(|helper| helper.class);
                match unassessed_classes.iter().position(|class| Some(class) == helper_class.as_ref()) {
                    Some(index) => _ = unassessed_classes.swap_remove(index),
                    None => assessment.other_mistake_count += 1,
                }
            }
        }
        assessment
    }
}

/// A mistake in an attribute is one of the constructor.
fn get_attributed_member(finding: &Finding) -> Option<Member> {
    let member = finding.get_member()?;
    let is_attribute = |class: ClassSpec| {
        class.name == member.class
            && class.attributes.iter().any(|name| Some(*name) == member.name.as_deref())
    };
    Some(if ClassSpec::iter_all().any(is_attribute) {
        Member::new(&member.class, "__init__")
    } else {
        member
    })
}

struct ClassAssessor<'a> {
    class: &'a ClassSpec,
    definition: Option<&'a DefinedClass>,
    runs: &'a [RuleRun<'a>],
    findings: &'a [Finding],
    has_loaded: bool,
}

impl ClassAssessor<'_> {
    fn assess_member(&self, name: &str) -> MemberStatus {
        let find_finding = |member: Member| {
            self.findings.iter().find(|finding| get_attributed_member(finding).as_ref() == Some(&member))
        };
        let Some(definition) = self.definition else {
            let has_mistake = find_finding(Member::from_class(self.class.name))
                .is_some_and(|finding| !finding.is_unwritten_code());
            return if has_mistake || !self.has_loaded {
                MemberStatus::NotAssessed
            } else {
                MemberStatus::Unwritten
            };
        };
        let is_written = definition.members.iter().any(|member| member == name)
            && definition.stubs.iter().all(|stub| stub != name);
        match find_finding(Member::new(self.class.name, name)) {
            Some(finding) if finding.is_unwritten_code() => MemberStatus::Unwritten,
            Some(_) => MemberStatus::Faulty,
            None if self.is_confirmed(name, is_written) => MemberStatus::Confirmed,
            None if is_written => MemberStatus::NotAssessed,
            None => MemberStatus::Unwritten,
        }
    }

    fn iter_class_runs(&self) -> impl Iterator<Item = &RuleRun<'_>> {
        self.runs.iter().filter(|run| run.rule.is_about_class(self.class.name))
    }

    fn iter_member_runs(&self, name: &str) -> impl Iterator<Item = &RuleRun<'_>> {
        self.iter_class_runs().filter(move |run| run.rule.target_methods == [name])
    }

    fn is_confirmed(&self, name: &str, is_written: bool) -> bool {
        if name == "__init__" {
            // A class that needs no constructor passes all its rules without one.
            let has_evidence = match is_written {
                true => self.iter_class_runs().any(RuleRun::has_passed),
                false => self.iter_class_runs().all(RuleRun::has_passed),
            };
            if !has_evidence {
                return false;
            }
        }
        self.iter_member_runs(name).all(RuleRun::has_passed)
            || (is_written && self.class.mutators.contains(&name) && self.is_observed_indirectly(name))
    }

    /// The exercises show each change of state in two queries. If one is faulty, the scenarios test the other.
    fn is_observed_indirectly(&self, mutator: &str) -> bool {
        let is_query = |name: &&&str| {
            !self.class.mutators.contains(name) && !["__eq__", "__gt__", "__repr__"].contains(name)
        };
        let unusable_queries = self
            .class
            .methods
            .iter()
            .filter(is_query)
            .filter(|name| !self.iter_member_runs(name).all(RuleRun::has_passed));
        let scenarios = self.runs.iter().filter(|run| run.rule.target_classes.is_empty());
        unusable_queries.count() <= 1
            && self
                .iter_member_runs(mutator)
                .chain(scenarios)
                .all(|run| run.get_status() == RuleStatus::Passed)
    }
}

impl CheckReport {
    /// Returns the score for `exercise`. Without built-in rules for it, that is the share of custom rules passed.
    pub(crate) fn get_score(&self, exercise: Option<Exercise>) -> Score {
        let (mut passed_count, mut total_count) = (0_usize, 0);
        for section in &self.sections {
            for (rule, status) in &section.rule_statuses {
                let is_counted = match (section.subject, rule) {
                    (SectionSubject::Exercise(subject), _) => Some(subject) == exercise,
                    (_, ReportedRule::Defined(rule)) => {
                        exercise.is_none_or(|exercise| rule.exercises.contains(&exercise))
                    }
                    // A file earns nothing by merely running.
                    _ => *status != RuleStatus::Passed,
                };
                total_count += usize::from(is_counted);
                passed_count += usize::from(is_counted && *status == RuleStatus::Passed);
            }
        }
        let section =
            self.sections.iter().find(|section| exercise.is_some() && section.get_exercise() == exercise);
        let assessment = section.map(|section| &section.assessment).filter(|_| passed_count < total_count);
        if let Some(Assessment { members, other_mistake_count }) = assessment {
            let confirmed_count =
                members.iter().filter(|(_, status)| *status == MemberStatus::Confirmed).count();
            total_count = members.len();
            // A mistake in another exercise of the file can fail this one too.
            passed_count = confirmed_count.saturating_sub(*other_mistake_count).min(total_count - 1);
        }
        let has_missing_module = self.findings.iter().any(|finding| {
            finding.get_missing_module().is_some()
                && finding.exercise.zip(exercise).is_none_or(|(own, other)| own == other)
        });
        Score {
            percent: (100 * passed_count).checked_div(total_count).unwrap_or(0) as u8,
            needs_review: has_missing_module
                || assessment.is_some_and(|assessment| assessment.iter_unassessed().next().is_some()),
        }
    }
}
