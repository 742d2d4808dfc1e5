//! The REPL state of `:with` and `:check`, synchronized with the undo stack.

use std::path::PathBuf;

use foldhash::HashMap;

use super::undo_stack::UndoStack;
use crate::grader::differential::{DifferentialRunner, ReportMode};
use crate::io::console::Console;
use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::printer::SourceLocation;
use crate::session::Reply;
use crate::world::Interrupt;

pub(super) struct ComparisonState {
    runner: Option<DifferentialRunner>,
    python_path: Option<PathBuf>,
    /// The runner's checkpoint at the start of each step, by step index. Steps before `:with` have none.
    checkpoints: HashMap<usize, usize>,
}

impl ComparisonState {
    pub(super) fn new(python_path: Option<PathBuf>) -> Self {
        Self { runner: None, python_path, checkpoints: HashMap::default() }
    }

    /// Starts comparing with the solution at `path`, from the current state of the world.
    pub(super) fn start_comparison(
        &mut self,
        path: PathBuf,
        undo_stack: &UndoStack,
        interrupt: &Interrupt,
        console: &mut Console,
    ) -> Result<(), CliError> {
        let mut runner = DifferentialRunner::new(path, self.python_path.as_deref(), interrupt)?;
        match self.runner.take() {
            Some(previous_runner) => runner.take_log_from(previous_runner),
            None => runner.restart_from_script(undo_stack.get_script().0),
        }
        self.runner.insert(runner).reload_if_changed(ReportMode::Interactive, console).map(drop)
    }

    /// Stops comparing. Returns whether a comparison was active.
    pub(super) fn stop_comparison(&mut self) -> bool {
        self.checkpoints.clear();
        self.runner.take().is_some()
    }

    pub(super) fn check_solution(&mut self, console: &mut Console) -> Result<(), CliError> {
        let create_missing_solution_error =
            || CliError::new(ErrorCode::Usage, message!("prompt-check-without-solution"));
        self.runner.as_mut().ok_or_else(create_missing_solution_error)?.check_solution(console).map(drop)
    }

    pub(super) fn get_runner_mut(&mut self) -> Option<&mut DifferentialRunner> {
        self.runner.as_mut()
    }

    pub(super) fn begin_step(&mut self, undo_stack: &UndoStack) {
        self.checkpoints.extend(
            self.runner.as_ref().map(|runner| (undo_stack.get_step_count(), runner.get_checkpoint())),
        );
    }

    pub(super) fn record_statement(
        &mut self,
        statement: &str,
        reply: &Reply,
        location: Option<SourceLocation>,
    ) {
        if let Some(runner) = &mut self.runner {
            runner.record_statement(statement, reply, location);
        }
    }

    /// Rolls the runner back to match `undo_stack`, after a step was undone.
    pub(super) fn roll_back(&mut self, undo_stack: &UndoStack) {
        match (&mut self.runner, self.checkpoints.get(&undo_stack.get_step_count())) {
            (Some(runner), Some(&checkpoint)) => runner.restore_checkpoint(checkpoint),
            (Some(runner), None) => runner.restart_from_script(undo_stack.get_script().0),
            (None, _) => {}
        }
    }

    pub(super) fn compare_pending(
        &mut self,
        report_mode: ReportMode,
        console: &mut Console,
    ) -> Result<(), CliError> {
        let Some(runner) = &mut self.runner else { return Ok(()) };
        runner.compare_pending_statements(report_mode, console)?;
        runner.report_summary(report_mode, console).map(drop)
    }
}
