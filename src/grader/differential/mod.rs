//! Differential testing of a solution against the reference: `--with`. See `docs/prompt.md`.
//!
//! The user's session runs unchanged, and a [`DifferentialRunner`] only records its statements. It replays
//! them in a `Replica`: a separate reference world and the same world in Python. So a solution cannot affect
//! the user's world, and a stale replica is dropped and rebuilt from the `StatementLog`.

mod diverged_state;
mod inspection;
mod replica;
mod reporter;
mod root_cause;
mod solution;
mod state_comparison;
mod state_queries;
mod statement_log;
mod status_line;
mod trace;
mod verdict;

use std::io::Write;
use std::path::{Path, PathBuf};

use super::worker::PythonExecutable;
use super::{Checker, print};
use crate::io::console::Console;
use crate::io::error::CliError;
use crate::io::paths::get_parent_directory;
use crate::messages::{ErrorCode, message};
use crate::printer::SourceLocation;
use crate::session::Reply;
use crate::world::{Interrupt, Value};
use replica::Replica;
use reporter::ComparisonReporter;
pub(crate) use reporter::ReportMode;
use solution::{LoadedSolution, SolutionVersion};
use statement_log::{AbandonCause, StatementLog};
use verdict::VerdictCounts;

/// How often Python may exit before a version of the file is abandoned. Each exit costs seconds.
const MAX_WORKER_EXITS: usize = 4;

pub(crate) struct DifferentialRunner {
    path: PathBuf,
    python: PythonExecutable,
    interrupt: Interrupt,
    log: StatementLog,
    /// The file contents at the last read. `solution` holds the classes loaded from them.
    version: Option<SolutionVersion>,
    solution: Option<LoadedSolution>,
    replica: Option<Replica>,
    reporter: ComparisonReporter,
}

impl DifferentialRunner {
    /// Locates the Python executable. The first [`Self::reload_if_changed`] reads the file.
    pub(crate) fn new(path: PathBuf, python: Option<&Path>, interrupt: &Interrupt) -> Result<Self, CliError> {
        let directory = Some(get_parent_directory(&path)).filter(|directory| directory.is_dir());
        let python = PythonExecutable::find_executable(python, directory.unwrap_or(Path::new(".")))?
            .with_interrupt(interrupt);
        let (reporter, interrupt) = (ComparisonReporter::new(&path), interrupt.clone());
        Ok(Self {
            path,
            python,
            interrupt,
            log: StatementLog::default(),
            version: None,
            solution: None,
            replica: None,
            reporter,
        })
    }

    /// Takes over the statement log of `other`.
    pub(crate) fn take_log_from(&mut self, other: Self) {
        self.log = other.log;
    }

    /// Records an executed statement for the next [`Self::compare_pending_statements`].
    pub(crate) fn record_statement(
        &mut self,
        statement: &str,
        reply: &Reply,
        location: Option<SourceLocation>,
    ) {
        self.log.push(statement, reply, location);
    }

    /// Replaces the log with the statements of `script`, which built the current world.
    pub(crate) fn restart_from_script(&mut self, script: &str) {
        (self.log, self.replica) = (StatementLog::from_script(script), None);
    }

    /// Returns a log position for [`Self::restore_checkpoint`].
    pub(crate) fn get_checkpoint(&self) -> usize {
        self.log.entries.len()
    }

    pub(crate) fn restore_checkpoint(&mut self, checkpoint: usize) {
        self.log.truncate(checkpoint);
        self.replica.take_if(|replica| replica.next_entry_index > checkpoint);
    }

    /// Reloads the file if it has changed and reports the result. Returns whether it had changed.
    pub(crate) fn reload_if_changed(
        &mut self,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> Result<bool, CliError> {
        let version = SolutionVersion::read_files(&self.path);
        if self.version.as_ref() == Some(&version) {
            return Ok(false);
        }
        (self.solution, self.replica) = (None, None);
        self.log.clear_results();
        let load_result = LoadedSolution::load_file(&self.path, &self.python);
        if self.interrupt.is_raised() {
            self.version = None;
            return self.reporter.report_interrupted(console).map(|()| true);
        }
        let is_first_load = self.version.replace(version).is_none();
        self.solution = self.reporter.report_load_result(load_result, is_first_load, report_mode, console)?;
        if self.solution.is_some() {
            let mut earlier_counts = VerdictCounts::default();
            self.replay_log(self.log.reported_count, &mut earlier_counts, None, console)?;
            if !self.interrupt.is_raised() {
                self.reporter.report_replay(&earlier_counts, &self.log, report_mode, console)?;
            }
        }
        Ok(true)
    }

    /// Runs the statements recorded since the last call on the solution, and reports the verdicts.
    pub(crate) fn compare_pending_statements(
        &mut self,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> Result<(), CliError> {
        if !self.log.has_unreported_statements() {
            return Ok(());
        }
        console.out.flush()?;
        let is_reloaded = self.reload_if_changed(report_mode, console)?;
        if is_reloaded && self.interrupt.is_raised() {
            self.log.abandon_entries(self.log.reported_count.., AbandonCause::Interrupted);
        } else if self.solution.is_some() {
            self.replay_log(
                self.log.entries.len(),
                &mut VerdictCounts::default(),
                Some(report_mode),
                console,
            )?;
        } else if !is_reloaded {
            self.reporter.report_still_unusable(report_mode, console)?;
        }
        self.log.reported_count = self.log.entries.len();
        Ok(())
    }

    /// Replays the log up to `end_index`, each world from its start. Entries that were already reported are
    /// counted in `earlier_counts`.
    fn replay_log(
        &mut self,
        end_index: usize,
        earlier_counts: &mut VerdictCounts,
        report_mode: Option<ReportMode>,
        console: &mut Console,
    ) -> Result<(), CliError> {
        while let Some(solution) = &mut self.solution {
            let replica = self.replica.get_or_insert_with(|| {
                *earlier_counts = VerdictCounts::default();
                Replica::new(self.log.find_unreported_world_start(), solution, &self.interrupt)
            });
            if replica.next_entry_index >= end_index {
                break;
            }
            let mut verdicts = replica.run_next_entries(&mut self.log, end_index, solution);
            let worker_error = solution
                .worker
                .take_worker_error()
                .map(CliError::from)
                .filter(|_| !self.interrupt.is_raised());
            // The last statement is the one in which the worker failed.
            let mut first_failed_index = replica.next_entry_index;
            if let Some((index, _)) = verdicts.pop_if(|_| worker_error.is_some()) {
                (self.log.entries[index].result.mismatch, first_failed_index) = (None, index);
            }
            for (entry_index, verdict) in verdicts {
                match report_mode.filter(|_| entry_index >= self.log.reported_count) {
                    Some(report_mode) => {
                        self.log.reported_count = entry_index + 1;
                        if report_mode == ReportMode::Interactive
                            && entry_index + 1 == replica.next_entry_index
                            && let (entry, file) =
                                (&self.log.entries[entry_index], self.path.display().to_string())
                            && let Some(status_line) =
                                status_line::format_detailed_status(entry, verdict, replica, solution, &file)
                            && !self.interrupt.is_raised()
                        {
                            console.print_note(&status_line)?;
                            continue;
                        }
                        self.reporter.report_verdict(
                            entry_index,
                            &verdict,
                            &mut self.log,
                            solution,
                            report_mode,
                            console,
                        )?;
                    }
                    None => earlier_counts.record_verdict(entry_index, &verdict),
                }
            }
            if self.interrupt.is_raised() {
                self.log.abandon_entries(replica.next_entry_index.., AbandonCause::Interrupted);
                (self.replica, solution.was_interrupted) = (None, true);
                return self.reporter.report_interrupted(console);
            }
            if let Some(error) = worker_error {
                self.log.abandon_entries(first_failed_index.., AbandonCause::WorkerError);
                self.replica = None;
                return self.reporter.report_worker_error(error, report_mode, console);
            }
            if replica.has_worker_exited {
                self.replica = None;
                solution.exit_count += 1;
                if solution.exit_count == MAX_WORKER_EXITS {
                    self.solution = None;
                    self.reporter.report_abandoned(MAX_WORKER_EXITS, console)?;
                }
            }
        }
        Ok(())
    }

    /// Prints the solution's value of the variable `name` below the reference's `value`.
    ///
    /// All recorded statements must have been compared. Returns whether the solution has such a value.
    pub(crate) fn inspect_variable(
        &mut self,
        name: &str,
        value: &Value,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> Result<bool, CliError> {
        self.reload_if_changed(report_mode, console)?;
        // An `:undo` drops the replica, and a `:reset` is not run until a statement follows it.
        self.replay_log(self.log.entries.len(), &mut VerdictCounts::default(), None, console)?;
        if self.interrupt.is_raised() {
            return Ok(false);
        }
        let file = self.path.display().to_string();
        let mut report_error = |message| {
            console.print_error(CliError::new(ErrorCode::UnusableSolution, message))?;
            Ok(false)
        };
        let (Some(solution), Some(replica)) = (&mut self.solution, &mut self.replica) else {
            return report_error(message!("with-inspect-unusable", file = file));
        };
        let description =
            replica.translate_verbatim(name).and_then(|query| solution.fetch_description(query));
        if !solution.worker.has_namespace() {
            (self.replica, solution.was_interrupted) = (None, self.interrupt.is_raised());
        }
        let Some(description) = description else {
            return report_error(message!("with-inspect-undefined", file = file, name = name));
        };
        let text = inspection::format_inspection(value, &file, &description, console.get_stdout_style());
        console.out.write_all(text.as_bytes())?;
        Ok(true)
    }

    /// Returns the help text for the undefined variable `name`, if the solution's main program assigns it.
    pub(crate) fn explain_undefined_variable(&self, name: &str) -> Option<String> {
        let source = self
            .solution
            .as_ref()
            .map(|solution| &solution.source)
            .filter(|source| source.assigns_global(name))?;
        Some(message!("with-main-variable-help", file = source.name, name = name))
    }

    /// Prints the summary of a script. Returns whether the solution matched on every statement.
    pub(crate) fn report_summary(
        &mut self,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> Result<bool, CliError> {
        self.reporter.report_summary(report_mode, console)
    }

    /// Prints the report of `speeltuin check`. Returns whether the solution is correct.
    pub(crate) fn check_solution(&mut self, console: &mut Console) -> Result<bool, CliError> {
        let report = Checker::default().check_file(&self.path, &self.python);
        if self.interrupt.is_raised() {
            console.write_stderr("\n")?;
            return Err(CliError::new(ErrorCode::Interrupted, message!("interrupted")));
        }
        let report = report?;
        console.out.write_all(print::format_report(&report, false, console.get_stdout_style()).as_bytes())?;
        Ok(report.is_passing())
    }
}
