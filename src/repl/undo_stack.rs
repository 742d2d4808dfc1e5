//! The undo stack. Each step has an undo log for `:undo` and its statements for `:save`.

use std::collections::VecDeque;

use crate::session::Reply;
use crate::syntax::dedent_lines;
use crate::world::{MemoryCounter, MemoryUsage, ReferenceCounts, UndoLog, World};

/// The limit on the memory that only the undo history uses.
pub(super) const MAX_UNDO_BYTES: usize = 256 << 20;

#[derive(Default)]
pub(super) struct UndoStack {
    /// The statements that changed the world. Replaying them reproduces it, including object sharing.
    script: String,
    current: UndoCheckpoint,
    /// One step per `:undo`: a typed statement or a whole script.
    steps: VecDeque<UndoStep>,
    /// The memory usage of the oldest steps. The remaining steps have not been measured yet.
    usages: VecDeque<MemoryUsage>,
    /// The sum of `usages`.
    byte_count: usize,
    references: ReferenceCounts,
    dropped_step_count: usize,
    /// The checkpoint at the start of the open step.
    step_start: UndoCheckpoint,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct UndoCheckpoint {
    /// `start..end` is the range in `script` of the statements since the last reset.
    start: usize,
    end: usize,
    /// The number of statements in that range.
    change_count: usize,
    reset_count: usize,
}

struct UndoStep {
    label: String,
    before: UndoCheckpoint,
    undo_log: UndoLog,
}

impl UndoStack {
    pub(super) fn begin_step(&mut self, world: &mut World) {
        self.step_start = self.current;
        world.begin_transaction();
    }

    /// Adds a statement that has run to the open step, if it changed the world.
    pub(super) fn record_statement(&mut self, statement: &str, reply: &Reply) {
        match reply {
            Reply::Reset => {
                self.current = UndoCheckpoint {
                    start: self.current.end,
                    change_count: 0,
                    reset_count: self.current.reset_count + 1,
                    ..self.current
                }
            }
            Reply::Ran(outcome) if outcome.is_change() => {
                self.script.extend(dedent_lines(statement).flat_map(|line| [line, "\n"]));
                self.current = UndoCheckpoint {
                    end: self.script.len(),
                    change_count: self.current.change_count + 1,
                    ..self.current
                };
            }
            Reply::Ran(_) | Reply::Answered | Reply::Quit => {}
        }
    }

    /// Returns the open step's number of changes since its last `:reset`, and whether it has a `:reset`.
    pub(super) fn get_open_step_summary(&self) -> (usize, bool) {
        let has_reset = self.current.reset_count > self.step_start.reset_count;
        (self.current.change_count - if has_reset { 0 } else { self.step_start.change_count }, has_reset)
    }

    /// Closes the open step. A step without changes is discarded.
    pub(super) fn commit_step(&mut self, label: &str, world: &mut World) {
        let undo_log = world.end_transaction();
        if self.current != self.step_start {
            self.steps.push_back(UndoStep { label: label.to_owned(), before: self.step_start, undo_log });
        }
    }

    /// Rolls back the open step.
    pub(super) fn roll_back_step(&mut self, world: &mut World) {
        let undo_log = world.end_transaction();
        self.restore_checkpoint(self.step_start, undo_log, world);
    }

    /// Rolls back the last step and returns its label.
    pub(super) fn undo_last_step(&mut self, world: &mut World) -> Option<String> {
        let UndoStep { label, before, undo_log } = self.steps.pop_back()?;
        if self.usages.len() > self.steps.len()
            && let Some(usage) = self.usages.pop_back()
        {
            self.release_usage(&usage);
        }
        self.restore_checkpoint(before, undo_log, world);
        Some(label)
    }

    fn restore_checkpoint(&mut self, checkpoint: UndoCheckpoint, undo_log: UndoLog, world: &mut World) {
        world.roll_back_transaction(undo_log);
        self.script.truncate(checkpoint.end);
        self.current = checkpoint;
    }

    /// Drops the oldest steps until the history uses at most `max_bytes`, but keeps the newest step.
    ///
    /// Call it after the statement's [`Reply`] is dropped: a value that it references counts as in use.
    pub(super) fn limit_memory(&mut self, max_bytes: usize) {
        for step in self.steps.range(self.usages.len()..) {
            let mut counter = MemoryCounter::new(&mut self.references);
            counter.add_bytes(size_of::<(UndoStep, MemoryUsage)>() + step.label.len());
            step.undo_log.count_memory(&mut counter);
            let usage = counter.into_usage();
            self.byte_count += usage.byte_count;
            self.usages.push_back(usage);
        }
        while self.byte_count > max_bytes
            && self.steps.len() > 1
            && let Some(usage) = self.usages.pop_front()
        {
            self.release_usage(&usage);
            self.steps.pop_front();
            self.dropped_step_count += 1;
        }
    }

    fn release_usage(&mut self, usage: &MemoryUsage) {
        self.byte_count -= usage.byte_count;
        self.references.release_references(usage);
    }

    /// The number of steps in effect, including dropped steps.
    pub(super) fn get_step_count(&self) -> usize {
        self.dropped_step_count + self.steps.len()
    }

    pub(super) fn get_undoable_step_count(&self) -> usize {
        self.steps.len()
    }

    /// Returns the statements that rebuild the current world, and their count.
    pub(super) fn get_script(&self) -> (&str, usize) {
        (&self.script[self.current.start..], self.current.change_count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::printer::Style;
    use crate::session::Session;

    const MAX_BYTES: usize = 100_000;

    fn run_statements(statements: &[&str]) -> (UndoStack, Session) {
        let (mut undo_stack, mut session) = (UndoStack::default(), Session::new(Style::PLAIN));
        for statement in statements {
            undo_stack.begin_step(&mut session.world);
            undo_stack
                .record_statement(statement, &session.execute(statement, &mut std::io::sink()).unwrap());
            undo_stack.commit_step(statement, &mut session.world);
            undo_stack.limit_memory(MAX_BYTES);
        }
        (undo_stack, session)
    }

    #[test]
    fn unreachable_values_count_toward_limit_and_script_stays_complete() {
        for cycle in [
            &["v = range(2000)"][..],
            &["v = range(2000)", "w = [v]", "v = 0", "w = 0"],
            &["v = range(2000)", ":reset"],
            &["s = str(range(6000))"],
            &["spel = bordspel", "for i in range(300): spel += Speler(str(i), i, 0)"],
            &["f = figuur", "for i in range(500): f += Vorm(str(i))"],
            &["m = ArcadeMachine(str(range(6000)), 1, 0, 0)"],
        ] {
            let statements = cycle.repeat(12);
            let (undo_stack, _) = run_statements(&statements);
            assert!(undo_stack.get_undoable_step_count() <= 5 * cycle.len(), "{cycle:?}");
            assert_eq!(undo_stack.get_step_count(), statements.len());
            assert!(cycle.contains(&":reset") || undo_stack.get_script().0 == statements.join("\n") + "\n");
        }
    }

    #[test]
    fn reachable_values_do_not_count_toward_limit() {
        let statements = [&["v = range(100000)"][..], &["w = v", "w = [v, v]"].repeat(10)].concat();
        assert_eq!(run_statements(&statements).0.get_undoable_step_count(), 21);
    }

    #[test]
    fn the_newest_step_is_kept_even_above_the_limit() {
        let (mut undo_stack, mut session) = run_statements(&["v = range(100000)", "v = 0"]);
        assert_eq!(undo_stack.undo_last_step(&mut session.world).as_deref(), Some("v = 0"));
        assert_eq!(session.world.run("len(v)").unwrap().result().unwrap().to_string(), "100000");
        assert_eq!((undo_stack.undo_last_step(&mut session.world), undo_stack.byte_count), (None, 0));
    }
}
