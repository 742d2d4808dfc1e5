//! Formats a report as text.

use unicode_width::UnicodeWidthStr;

use super::finding::{Finding, ObservedFailure};
use super::messages::{FindingText, describe_finding, format_remark, format_symptom, get_rule_title};
use super::report::{CheckReport, ClassProgress, ReportSection, ReportedRule, RuleStatus, SectionSubject};
use super::worker::results::{LineDifference, SubmissionLocation};
use crate::messages::message;
use crate::printer;
use crate::syntax::{CONTINUATION_PROMPT, PROMPT};
use crate::text::{Style, TextRole, escape_control_characters, pad_to_width, truncate_to_width, wrap_text};
use crate::world::builtins;

const INDENT: &str = "  ";

/// Further findings get one line each, so that the first stays on the screen.
const MAX_DETAILED_FINDINGS: usize = 3;
const MAX_REPRODUCTION_LINES: usize = 9;
const SCREEN_HEIGHT: usize = 24;

/// If `show_all`, lists every rule, and every finding in full.
pub(crate) fn format_report(report: &CheckReport, show_all: bool, style: Style) -> String {
    let full_text = ReportFormatter { report, show_all, is_brief: false, style }.format_page();
    let mistake_count = report.findings.iter().filter(|finding| !finding.is_unwritten_code()).count();
    match !show_all && mistake_count <= 1 && full_text.lines().count() > SCREEN_HEIGHT {
        true => ReportFormatter { report, show_all, is_brief: true, style }.format_page(),
        false => full_text,
    }
}

/// Formats one `finding` in `file`.
pub(super) fn format_single_finding(
    finding: &Finding,
    show_advice: bool,
    file: &str,
    style: Style,
) -> String {
    let report = CheckReport { file: file.to_owned(), ..CheckReport::default() };
    ReportFormatter { report: &report, show_all: false, is_brief: false, style }
        .format_finding(finding, show_advice)
}

struct ReportFormatter<'a> {
    report: &'a CheckReport,
    show_all: bool,
    /// Omits the remarks and the per-class lines, so that a single mistake fits the screen.
    is_brief: bool,
    style: Style,
}

impl ReportFormatter<'_> {
    fn format_page(&self) -> String {
        let remarks = if self.is_brief { String::new() } else { self.format_remarks() };
        let parts = [
            self.format_sections(),
            self.format_findings(),
            self.format_unassessed() + &remarks + &self.format_verdict(),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn format_line(&self, role: TextRole, text: &str) -> String {
        self.style.paint(role, &escape_control_characters(text)) + "\n"
    }

    fn wrap_text(&self, text: &str, indent: &str) -> String {
        wrap_text(&escape_control_characters(text), indent, self.style.width())
    }

    fn format_sections(&self) -> String {
        let CheckReport { sections, skipped_exercises: skipped, findings, file, .. } = self.report;
        let mut text: String = sections.iter().map(|section| self.format_section(section)).collect();
        let is_empty = sections.iter().all(|section| section.get_exercise().is_none()) && findings.is_empty();
        if !skipped.is_empty() && (is_empty || self.show_all) {
            text += &match is_empty {
                true => self.wrap_text(&message!("report-no-class", file = file), ""),
                false => self.wrap_text(&message!("report-skipped-heading"), ""),
            };
            for &exercise in skipped {
                let classes = Vec::from_iter(builtins::iter_exercise_classes(exercise)).join(", ");
                text += &self.wrap_text(&format!("{}: {classes}", exercise.format_title()), INDENT);
            }
        } else if !skipped.is_empty() && self.report.is_passing() {
            let titles = Vec::from_iter(skipped.iter().map(|exercise| exercise.format_title())).join(", ");
            text += &self.format_line(TextRole::Secondary, &message!("report-skipped", exercises = titles));
        }
        text
    }

    fn format_section(&self, section: &ReportSection) -> String {
        let (counts, heading) =
            (section.count_rules(), self.style.paint(TextRole::Heading, &section.format_title()));
        let is_unfinished = |(_, progress): &(_, ClassProgress)| {
            matches!(progress, ClassProgress::NotWritten | ClassProgress::MissingMembers(_))
        };
        if self.show_all {
            return section
                .rule_statuses
                .iter()
                .fold(heading + "\n", |text, (rule, status)| text + &self.format_rule(rule, *status));
        }
        if section.get_exercise().is_none() {
            let failed_rules = section.rule_statuses.iter().filter(|(_, status)| {
                *status != RuleStatus::Passed && section.subject == SectionSubject::CustomRules
            });
            return failed_rules
                .take(MAX_DETAILED_FINDINGS)
                .map(|(rule, status)| self.format_rule(rule, *status))
                .collect();
        }
        let role = if counts.is_passing() { TextRole::Success } else { TextRole::Plain };
        let state = match counts {
            _ if counts.is_passing() => message!("report-exercise-passed"),
            _ if section.classes.iter().any(is_unfinished) => message!("report-exercise-unfinished"),
            _ => message!("report-exercise-failed"),
        };
        let mut text = format!("{heading}: {}", self.format_line(role, &state));
        for (class, progress) in
            section.classes.iter().filter(|_| !self.is_brief && section.classes.iter().any(is_unfinished))
        {
            let (role, state) = match progress {
                ClassProgress::Done => (TextRole::Success, message!("report-class-done")),
                ClassProgress::NotWritten => (TextRole::Secondary, message!("report-class-to-do")),
                ClassProgress::MissingMembers(methods) => {
                    (TextRole::Warning, message!("report-class-members-to-do", members = methods.join(", ")))
                }
                ClassProgress::HasMistake => (TextRole::Error, message!("report-class-mistake")),
                ClassProgress::Blocked => (TextRole::Secondary, message!("report-class-blocked")),
            };
            let state = self.wrap_text(&state, &" ".repeat(17));
            text += &format!("{INDENT}{class:14} {}\n", self.style.paint(role, state.trim()));
        }
        text
    }

    fn format_rule(&self, rule: &ReportedRule, status: RuleStatus) -> String {
        let labels = [
            (RuleStatus::Passed, TextRole::Success, message!("report-test-passed")),
            (RuleStatus::Failed, TextRole::Error, message!("report-test-failed")),
            (RuleStatus::ToDo, TextRole::Secondary, message!("report-test-to-do")),
            (RuleStatus::NotRun, TextRole::Warning, message!("report-test-not-run")),
        ];
        let width = labels.iter().map(|(.., label)| label.width()).max().unwrap_or_default();
        let label = labels
            .iter()
            .find(|(label_status, ..)| *label_status == status)
            .map_or_default(|(_, role, label)| self.style.paint(*role, &pad_to_width(label, width)));
        format!("{INDENT}{label} {}\n", escape_control_characters(&get_rule_title(rule)))
    }

    fn format_findings(&self) -> String {
        // The per-class lines list the missing code, so only the next step is shown in full.
        let (missing, mistakes): (Vec<_>, Vec<_>) =
            self.report.findings.iter().partition(|finding| finding.is_unwritten_code());
        let next_steps = missing.into_iter().take(if self.show_all {
            usize::MAX
        } else {
            usize::from(mistakes.is_empty())
        });
        let findings: Vec<&Finding> = mistakes.into_iter().chain(next_steps).collect();
        let (detailed_findings, summarized_findings) = findings.split_at(if self.show_all {
            findings.len()
        } else {
            findings.len().min(MAX_DETAILED_FINDINGS)
        });
        let mut parts: Vec<String> =
            detailed_findings.iter().map(|finding| self.format_finding(finding, true)).collect();
        let first_repair_index = detailed_findings.iter().position(|finding| finding.is_repaired);
        if let Some(part) = first_repair_index.and_then(|index| parts.get_mut(index + 1)) {
            *part = self.format_line(TextRole::Secondary, &message!("report-after-repair")) + part;
        }
        if !summarized_findings.is_empty() {
            let heading = message!("report-more-mistakes", count = summarized_findings.len());
            let lines = summarized_findings.iter().map(|finding| {
                self.wrap_text(
                    &format!(
                        "{}{}",
                        self.format_location(finding.location.as_ref()),
                        describe_finding(finding).title
                    ),
                    INDENT,
                )
            });
            parts.push(self.format_line(TextRole::Heading, &heading) + &lines.collect::<String>());
        }
        parts.join("\n")
    }

    /// Returns `FILE:LINE: `, or an empty string if `location` is `None`.
    fn format_location(&self, location: Option<&SubmissionLocation>) -> String {
        let Some(SubmissionLocation { module, cell, line, .. }) = location else { return String::new() };
        if let Some(cell) = cell {
            return message!("batch-cell-location", file = self.report.file, cell = cell, line = line) + ": ";
        }
        let file = std::path::Path::new(&self.report.file);
        format!(
            "{}:{line}: ",
            module.as_ref().map_or(file.to_owned(), |module| file.with_file_name(module)).display()
        )
    }

    fn format_finding(&self, finding: &Finding, show_advice: bool) -> String {
        let FindingText { title, advice } = describe_finding(finding);
        let is_unwritten = finding.is_unwritten_code();
        let (label, role) = if is_unwritten {
            (message!("report-label-to-do"), TextRole::Warning)
        } else {
            (message!("report-label-mistake"), TextRole::Error)
        };
        let mut text =
            format!("{} {}", self.style.paint(role, &label), self.format_line(TextRole::Heading, &title));
        for location in finding.location.iter().chain(&finding.other_location) {
            text += &format!(
                "{INDENT}{}{}\n",
                escape_control_characters(&self.format_location(Some(location))),
                truncate_to_width(&location.source, 100)
            );
        }
        let lines = finding.reproduction_lines.iter().flat_map(|statement| statement.lines().enumerate());
        let lines =
            Vec::from_iter(lines.map(|(line_index, line)| {
                (if line_index == 0 { PROMPT } else { CONTINUATION_PROMPT }, line)
            }));
        let omitted_count =
            if self.show_all { 0 } else { lines.len().saturating_sub(MAX_REPRODUCTION_LINES) };
        if omitted_count > 0 {
            text += &self.format_line(
                TextRole::Secondary,
                &format!("{INDENT}{}", message!("report-earlier-lines", count = omitted_count)),
            );
        }
        for (prompt, line) in &lines[omitted_count..] {
            text += &format!(
                "{INDENT}{}{}\n",
                self.style.paint(TextRole::Secondary, prompt),
                truncate_to_width(line, 200)
            );
        }
        text += &match &finding.symptom {
            Some(ObservedFailure::WrongOutput(LineDifference { expected, actual })) => {
                printer::format_difference(expected.as_deref(), actual.as_deref(), INDENT, self.style)
            }
            symptom => symptom.as_ref().and_then(format_symptom).map_or_default(|message| {
                format!("{INDENT}{}", self.format_line(TextRole::Error, &truncate_to_width(&message, 200)))
            }),
        };
        if show_advice { text + &self.wrap_text(&advice, INDENT) } else { text }
    }

    fn format_unassessed(&self) -> String {
        let members = self.report.sections.iter().flat_map(|section| section.assessment.iter_unassessed());
        match Vec::from_iter(members.map(ToString::to_string))[..] {
            [] => String::new(),
            ref members => self.wrap_text(&message!("report-not-assessed", members = members.join(", ")), ""),
        }
    }

    fn format_remarks(&self) -> String {
        let remarks = self.report.remarks.iter();
        remarks
            .map(|remark| {
                self.wrap_text(
                    &format!(
                        "{} {}{}",
                        message!("report-label-remark"),
                        self.format_location(remark.location.as_ref()),
                        format_remark(&remark.kind)
                    ),
                    "",
                )
            })
            .collect()
    }

    fn format_verdict(&self) -> String {
        let counts = self.report.count_rules();
        let (role, mut summary) = match counts.is_passing() {
            true => (TextRole::Success, message!("report-verdict-right", file = self.report.file)),
            false => (TextRole::Error, message!("report-verdict-wrong", file = self.report.file)),
        };
        if counts.get_total_count() > 0 {
            let passed = message!(
                "report-count-passed",
                passed = counts.passed_count,
                count = counts.get_total_count()
            );
            let others = [
                (counts.failed_count, message!("report-count-failed", count = counts.failed_count)),
                (counts.to_do_count, message!("report-count-to-do", count = counts.to_do_count)),
                (counts.not_run_count, message!("report-count-not-run", count = counts.not_run_count)),
            ];
            let others = others.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text);
            summary += &format!(": {}", Vec::from_iter([passed].into_iter().chain(others)).join(", "));
        }
        self.format_line(role, &summary)
    }
}
