//! Reports comparison results on standard error, without repeating a cause.

use std::path::Path;

use foldhash::HashSet;

use super::root_cause;
use super::solution::LoadedSolution;
use super::state_comparison::format_query;
use super::statement_log::{AbandonCause, LogEntry, StatementLog};
use super::verdict::{ComparisonMismatch, ComparisonVerdict, VerdictCounts};
use crate::grader::codegen::output_limit::format_limit_error;
use crate::grader::finding::{ExecutionPhase, Finding, FindingKey, ObservedFailure};
use crate::grader::messages::{describe_finding, format_load_note};
use crate::grader::print;
use crate::grader::rules::split_words;
use crate::grader::worker::results::{ExecutionError, SubmissionLocation};
use crate::io::console::Console;
use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::text::{TextRole, escape_control_characters, truncate_to_width};
use crate::world::builtins;

/// Limits on the differences reported for a script: per group of similar differences, and in total.
const MAX_SIMILAR_DIFFERENCES: usize = 3;
const MAX_REPORTED_DIFFERENCES: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReportMode {
    /// A statement typed at the prompt: one status line each.
    Interactive,
    /// A script loaded at the prompt: its differences, and one summary line.
    LoadedScript,
    /// A script run from the command line: only its differences.
    StandaloneScript,
}

/// Differences with the same key probably have the same cause.
#[derive(PartialEq)]
enum SimilarityKey {
    MissingClass(&'static str),
    Error(ExecutionError),
    UnexpectedOutput(Option<SubmissionLocation>),
    /// The names of the built-ins in the statement.
    WrongOutput(Vec<&'static str>),
}

#[derive(Default)]
pub(super) struct ComparisonReporter {
    file: String,
    /// The key, output line number and advice of each finding printed for this version of the file.
    printed_advice: HashSet<(FindingKey, Option<usize>, String)>,
    /// This field and those below describe the current script.
    verdict_counts: VerdictCounts,
    reported_keys: Vec<SimilarityKey>,
    reported_difference_count: usize,
    has_failed: bool,
}

type ReportResult = Result<(), CliError>;

impl ComparisonReporter {
    pub(super) fn new(path: &Path) -> Self {
        Self { file: path.display().to_string(), ..Self::default() }
    }

    /// Reports the classes that the file defines, or why it is unusable. Returns `solution` if it is usable.
    pub(super) fn report_load_result(
        &mut self,
        solution: Result<LoadedSolution, CliError>,
        is_first_load: bool,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> Result<Option<LoadedSolution>, CliError> {
        self.printed_advice.clear();
        let file = self.file.clone();
        match solution {
            Err(error) if report_mode == ReportMode::StandaloneScript && is_first_load => return Err(error),
            Err(error) => console.print_error(error)?,
            Ok(ref solution) if let Some(error) = &solution.worker.get_load_result().fatal_error => {
                self.print_finding(&Finding::from_error(ExecutionPhase::File, error), console)?
            }
            Ok(solution) => {
                let load_result = solution.worker.get_load_result();
                if report_mode != ReportMode::StandaloneScript {
                    console.print_note(&format_load_note(&file, load_result, is_first_load))?;
                    load_result.error.iter().try_for_each(|error| {
                        self.print_finding(
                            &Finding::from_error(ExecutionPhase::ComparisonLoad, error),
                            console,
                        )
                    })?;
                }
                return Ok(Some(solution));
            }
        }
        self.has_failed = true;
        if report_mode != ReportMode::StandaloneScript {
            console.print_note(&message!("with-load-failed", file = file))?;
        }
        Ok(None)
    }

    /// Reports the result of replaying the earlier statements on a newly loaded solution.
    pub(super) fn report_replay(
        &self,
        earlier_counts: &VerdictCounts,
        log: &StatementLog,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> ReportResult {
        let count = earlier_counts.statement_count;
        let note = match earlier_counts.first_difference_index {
            _ if report_mode == ReportMode::StandaloneScript || count == 0 => {
                return Ok(());
            }
            Some(first_index) => message!(
                "with-replay-differs",
                differences = earlier_counts.difference_count,
                count = count,
                statement = abbreviate_statement(&log.entries[first_index])
            ),
            None if earlier_counts.skipped_count > 0 => return Ok(()),
            None => message!("with-replay-matches", count = count),
        };
        Ok(console.print_note(&note)?)
    }

    pub(super) fn report_verdict(
        &mut self,
        entry_index: usize,
        verdict: &ComparisonVerdict,
        log: &mut StatementLog,
        solution: &LoadedSolution,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> ReportResult {
        if report_mode != ReportMode::Interactive {
            self.verdict_counts.record_verdict(entry_index, verdict);
        }
        let file = self.file.clone();
        let status_line = match (*verdict, report_mode) {
            (ComparisonVerdict::Differs, ReportMode::Interactive) => {
                return self.explain_mismatch(entry_index, false, log, solution, console);
            }
            (
                ComparisonVerdict::Differs | ComparisonVerdict::MissingClass,
                ReportMode::LoadedScript | ReportMode::StandaloneScript,
            ) if self.reserve_report_slot(&log.entries[entry_index]) => {
                self.reported_difference_count += usize::from(*verdict == ComparisonVerdict::Differs);
                return self.explain_mismatch(entry_index, true, log, solution, console);
            }
            (_, ReportMode::LoadedScript | ReportMode::StandaloneScript)
            | (ComparisonVerdict::Unrelated, _) => return Ok(()),
            (ComparisonVerdict::Matches(comparison_mode), _) => comparison_mode.format_match(&file),
            (ComparisonVerdict::NoOutput, _) => message!("with-no-output", file = file),
            (ComparisonVerdict::Unspecified, _) => message!("with-skipped-unspecified"),
            (ComparisonVerdict::MissingClass, _) => {
                self.explain_skipped_comparison(entry_index, entry_index, log, solution, console)?
            }
            (ComparisonVerdict::Diverged(cause_index), _) => {
                self.explain_skipped_comparison(entry_index, cause_index, log, solution, console)?
            }
        };
        Ok(console.print_note(&status_line)?)
    }

    /// Returns the status line, after printing the finding for `cause_index` if it has not been printed yet.
    fn explain_skipped_comparison(
        &mut self,
        entry_index: usize,
        cause_index: usize,
        log: &mut StatementLog,
        solution: &LoadedSolution,
        console: &mut Console,
    ) -> Result<String, CliError> {
        let (file, entry) = (&self.file, &log.entries[cause_index]);
        let is_unwritten = || {
            root_cause::diagnose_entry(cause_index, log, solution)
                .is_none_or(|finding| finding.is_unwritten_code())
        };
        let statement = abbreviate_statement(entry);
        let (status_line, is_reason_sufficient) = match entry.result.get_any_mismatch() {
            Some(ComparisonMismatch::MissingClass(class)) => {
                (message!("with-skipped-missing-class", file = file, class = class), is_unwritten())
            }
            Some(ComparisonMismatch::WrongResult(..)) => {
                (message!("with-skipped-failed", statement = statement, file = file), false)
            }
            None => (format_abandoned_note(entry, file), true),
        };
        if !is_reason_sufficient && !entry.result.is_explained {
            self.explain_mismatch(cause_index, cause_index != entry_index, log, solution, console)?;
        }
        Ok(status_line)
    }

    /// Returns whether the mismatch of `entry` is within the report limits, and counts it if so.
    fn reserve_report_slot(&mut self, entry: &LogEntry) -> bool {
        let key = match entry.result.get_any_mismatch() {
            Some(ComparisonMismatch::MissingClass(class)) => SimilarityKey::MissingClass(class),
            Some(mismatch) if let Some(error) = mismatch.get_execution_error() => {
                SimilarityKey::Error(error.clone())
            }
            Some(ComparisonMismatch::WrongResult(_, test_result))
                if let Some(output) = &test_result.unexpected_output =>
            {
                SimilarityKey::UnexpectedOutput(output.location.clone())
            }
            _ => SimilarityKey::WrongOutput(
                split_words(entry.get_text())
                    .filter_map(|word| Some(builtins::find_builtin(word, |_| true)?.name))
                    .collect(),
            ),
        };
        let max_similar_count =
            if matches!(key, SimilarityKey::MissingClass(_)) { 1 } else { MAX_SIMILAR_DIFFERENCES };
        let is_below_limit = self.reported_keys.len() < MAX_REPORTED_DIFFERENCES
            && self.reported_keys.iter().filter(|&reported_key| *reported_key == key).count()
                < max_similar_count;
        self.reported_keys.extend(is_below_limit.then_some(key));
        is_below_limit
    }

    fn explain_mismatch(
        &mut self,
        entry_index: usize,
        include_statement: bool,
        log: &mut StatementLog,
        solution: &LoadedSolution,
        console: &mut Console,
    ) -> ReportResult {
        // Errors that Python raises while Ctrl-C terminates it are not findings.
        let diagnose_entry = |index, log: &StatementLog| root_cause::diagnose_entry(index, log, solution);
        let finding = log
            .with_state_query(entry_index, diagnose_entry)
            .unwrap_or_else(|| diagnose_entry(entry_index, log));
        let finding = finding.filter(|_| !solution.is_interrupted());
        let Some(finding) = finding else { return Ok(()) };
        let (entry, style) = (&mut log.entries[entry_index], console.get_stderr_style());
        entry.result.is_explained = true;
        if include_statement {
            let heading = match &entry.location {
                Some((file, line)) => format!("{file}:{line}: `{}`", abbreviate_statement(entry)),
                None => message!("with-at-statement", statement = abbreviate_statement(entry)),
            };
            console.write_stderr(
                &(style.paint(TextRole::Warning, &escape_control_characters(&heading)) + "\n"),
            )?;
        }
        let has_output_difference = matches!(finding.symptom, Some(ObservedFailure::WrongOutput(_)));
        let comparison_note = match &entry.result.state_mismatch {
            Some(state_mismatch) => {
                Some(message!("with-compared-state", query = format_query(&state_mismatch.query)))
            }
            None => entry.result.comparison_mode.format_difference_note().filter(|_| has_output_difference),
        };
        self.print_finding(&finding, console)?;
        comparison_note.map_or(Ok(()), |note| Ok(console.print_note(&note)?))
    }

    fn print_finding(&mut self, finding: &Finding, console: &mut Console) -> ReportResult {
        let is_new_advice = self.printed_advice.insert((
            finding.get_key(),
            finding.output_line_number,
            describe_finding(finding).advice,
        ));
        let text =
            print::format_single_finding(finding, is_new_advice, &self.file, console.get_stderr_style());
        Ok(console.write_stderr(&text)?)
    }

    pub(super) fn report_still_unusable(
        &mut self,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> ReportResult {
        self.has_failed = true;
        if report_mode == ReportMode::StandaloneScript {
            return Ok(());
        }
        Ok(console.print_note(&message!("with-skipped-unusable", file = self.file))?)
    }

    /// A script ends with `error`; the prompt prints it and continues.
    pub(super) fn report_worker_error(
        &mut self,
        error: CliError,
        report_mode: Option<ReportMode>,
        console: &mut Console,
    ) -> ReportResult {
        self.has_failed = true;
        if report_mode == Some(ReportMode::StandaloneScript) {
            Err(error)
        } else {
            Ok(console.print_error(error)?)
        }
    }

    pub(super) fn report_abandoned(&mut self, exit_count: usize, console: &mut Console) -> ReportResult {
        self.has_failed = true;
        Ok(console.print_note(&message!("with-abandoned", file = self.file, count = exit_count))?)
    }

    pub(super) fn report_interrupted(&mut self, console: &mut Console) -> ReportResult {
        self.has_failed = true;
        console.write_stderr("\n")?;
        Ok(console.print_note(&message!("with-interrupted", file = self.file))?)
    }

    /// Prints the summary of a script. Returns whether every statement was compared and matched.
    pub(super) fn report_summary(
        &mut self,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> Result<bool, CliError> {
        let counts = std::mem::take(&mut self.verdict_counts);
        let VerdictCounts { statement_count, difference_count, skipped_count, .. } = counts;
        let omitted_count = difference_count - std::mem::take(&mut self.reported_difference_count);
        self.reported_keys.clear();
        let has_matched = !std::mem::take(&mut self.has_failed) && difference_count + skipped_count == 0;
        let format_summary = || format!("{}: {}", self.file, counts.format_summary(omitted_count));
        match report_mode {
            _ if has_matched && statement_count > 0 && report_mode == ReportMode::LoadedScript => console
                .print_note(&message!("with-summary-matches", file = self.file, count = statement_count))?,
            _ if difference_count + skipped_count == 0 => {}
            ReportMode::StandaloneScript => {
                console.print_error(CliError::new(ErrorCode::SolutionDiffers, format_summary()))?
            }
            ReportMode::Interactive | ReportMode::LoadedScript => console.print_note(&format_summary())?,
        }
        Ok(has_matched)
    }
}

fn abbreviate_statement(entry: &LogEntry) -> String {
    truncate_to_width(entry.get_text().trim().lines().next().unwrap_or_default(), 48).to_string()
}

fn format_abandoned_note(entry: &LogEntry, file: &str) -> String {
    let statement = abbreviate_statement(entry);
    match entry.result.abandon_cause {
        Some(AbandonCause::OutputLimit) => {
            message!("with-skipped-output-limit", statement = statement, reason = format_limit_error())
        }
        Some(AbandonCause::Interrupted) => {
            message!("with-skipped-interrupted", statement = statement, file = file)
        }
        Some(AbandonCause::WorkerError) | None => message!("with-skipped-not-run", statement = statement),
    }
}
