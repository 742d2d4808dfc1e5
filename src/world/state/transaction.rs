//! Every change to a world goes through its [`Transaction`], which records it in an [`UndoLog`].

use foldhash::HashMap;
use smol_str::SmolStr;

use super::globals::{ClassVariables, GlobalBinding, GlobalIndex, NameConflict, WorldState};
use crate::world::builtins::Builtin;
use crate::world::values::{MemoryCounter, ObjectSnapshot, Value};

/// The previous state of each variable and object that a transaction changed.
///
/// Only the first change to each is recorded, so the size does not grow with repeated changes.
#[derive(Default)]
pub(crate) struct UndoLog {
    /// Written to an object's `TransactionStamp` when its snapshot is taken.
    transaction_id: u64,
    /// The global count when the transaction began. Globals from this index on are new.
    global_count: usize,
    previous_bindings: HashMap<GlobalIndex, GlobalBinding>,
    /// Oldest first.
    object_snapshots: Vec<ObjectSnapshot>,
    previous_class_variables: Option<ClassVariables>,
    /// The state before a reset. Changes after the reset need not be recorded.
    state_before_reset: Option<Box<WorldState>>,
}

impl UndoLog {
    #[inline(never)]
    fn record_object(&mut self, object: &Value) {
        if let Some(snapshot) = object.take_snapshot() {
            self.push_snapshot(snapshot);
        }
    }

    fn push_snapshot(&mut self, snapshot: ObjectSnapshot) {
        if self.object_snapshots.len() == self.object_snapshots.capacity() {
            // Drop unreferenced objects, then reserve as many entries as remain to amortize this cleanup.
            self.object_snapshots.retain(|snapshot| !snapshot.get_handle_info().is_last_handle);
            self.object_snapshots.reserve(self.object_snapshots.len());
        }
        self.object_snapshots.push(snapshot);
    }

    fn should_record_binding(&self, global_index: GlobalIndex) -> bool {
        global_index < self.global_count && !self.previous_bindings.contains_key(&global_index)
    }

    pub(crate) fn count_memory(&self, counter: &mut MemoryCounter) {
        counter.add_bytes(self.previous_bindings.capacity() * size_of::<(GlobalIndex, GlobalBinding)>());
        counter.add_bytes(self.object_snapshots.capacity() * size_of::<ObjectSnapshot>());
        self.previous_bindings.values().for_each(|binding| counter.add_value(&binding.value));
        self.object_snapshots.iter().for_each(|snapshot| snapshot.count_memory(counter));
        self.previous_class_variables.iter().flatten().for_each(|(_, value)| counter.add_value(value));
        if let Some(state) = &self.state_before_reset {
            state.count_memory(counter);
        }
    }

    /// Merges `later_log`, whose changes happened after those in this log.
    fn merge_later_log(&mut self, later_log: Self) {
        for (global_index, binding) in later_log.previous_bindings {
            if self.should_record_binding(global_index) {
                self.previous_bindings.insert(global_index, binding);
            }
        }
        later_log.object_snapshots.into_iter().for_each(|snapshot| self.push_snapshot(snapshot));
        self.previous_class_variables =
            self.previous_class_variables.take().or(later_log.previous_class_variables);
        self.state_before_reset = later_log.state_before_reset;
    }

    /// Undo logs must be rolled back from newest to oldest.
    pub(crate) fn roll_back(self, state: &mut WorldState) {
        if let Some(previous_state) = self.state_before_reset {
            *state = *previous_state;
        }
        self.object_snapshots.into_iter().rev().for_each(ObjectSnapshot::restore);
        state.globals.truncate(self.global_count);
        for (global_index, binding) in self.previous_bindings {
            state.globals.replace_binding(global_index, binding);
        }
        if let Some(previous_class_variables) = self.previous_class_variables {
            state.class_variables = previous_class_variables;
        }
    }
}

#[derive(Default)]
pub(crate) struct Transaction {
    /// The logs of the open transactions, innermost last. If empty, changes are not recorded.
    undo_logs: Vec<UndoLog>,
    last_transaction_id: u64,
}

impl Transaction {
    pub(crate) fn begin(&mut self, state: &WorldState) {
        self.last_transaction_id += 1;
        self.undo_logs.push(UndoLog {
            transaction_id: self.last_transaction_id,
            global_count: state.globals.iter().len(),
            ..UndoLog::default()
        });
    }

    /// Returns the log of all changes since the matching [`Self::begin`].
    pub(crate) fn end(&mut self) -> UndoLog {
        self.undo_logs.pop().expect("`begin` was called before `end`")
    }

    /// Commits the innermost transaction. An enclosing transaction can still roll back its changes.
    pub(crate) fn commit(&mut self) {
        let inner_log = self.end();
        if let Some(outer_log) = self.get_active_log() {
            outer_log.merge_later_log(inner_log);
        }
    }

    fn get_active_log(&mut self) -> Option<&mut UndoLog> {
        self.undo_logs.last_mut().filter(|undo_log| undo_log.state_before_reset.is_none())
    }

    /// Must be called before a method mutates `object`.
    #[inline(always)]
    pub(crate) fn snapshot_before_mutation(&mut self, object: &Value) {
        if let Some(undo_log) = self.get_active_log()
            && object
                .get_transaction_stamp()
                .is_some_and(|stamp| stamp.replace(undo_log.transaction_id) != undo_log.transaction_id)
        {
            undo_log.record_object(object);
        }
    }

    /// `name = value`. Returns the variable's index and its previous value.
    pub(crate) fn assign_global(
        &mut self,
        state: &mut WorldState,
        name: &str,
        value: Value,
    ) -> (GlobalIndex, Option<Value>) {
        match state.globals.try_insert(name.into(), GlobalBinding { value, is_automatic: false }) {
            Ok(global_index) => (global_index, None),
            Err((global_index, binding)) => {
                (global_index, Some(self.replace_binding(state, global_index, binding)))
            }
        }
    }

    /// Assigns a variable that the running statement has already assigned, so nothing is recorded.
    #[inline]
    pub(crate) fn reassign_global(
        &mut self,
        state: &mut WorldState,
        global_index: GlobalIndex,
        value: Value,
    ) -> Value {
        state.globals.replace_value(global_index, value)
    }

    /// Returns a variable for modification in place, unless the undo log has yet to record its value.
    pub(crate) fn get_modifiable_global<'s>(
        &mut self,
        state: &'s mut WorldState,
        global_index: GlobalIndex,
    ) -> Option<&'s mut Value> {
        let must_record =
            self.get_active_log().is_some_and(|undo_log| undo_log.should_record_binding(global_index));
        (!must_record).then(|| state.globals.get_by_index_mut(global_index))
    }

    /// Binds an automatic name and returns the previous value. Fails if `name` was assigned explicitly.
    pub(crate) fn assign_automatic_name(
        &mut self,
        state: &mut WorldState,
        name: SmolStr,
        value: Value,
    ) -> Result<Option<Value>, NameConflict> {
        match state.globals.try_insert(name, GlobalBinding { value, is_automatic: true }) {
            Ok(_) => Ok(None),
            Err((global_index, binding)) if state.globals.is_automatic(global_index) => {
                Ok(Some(self.replace_binding(state, global_index, binding)))
            }
            Err(_) => Err(NameConflict),
        }
    }

    /// Binds an automatic name only if `name` is undefined, and returns whether it did.
    pub(crate) fn assign_if_undefined(
        &mut self,
        state: &mut WorldState,
        name: SmolStr,
        value: Value,
    ) -> bool {
        state.globals.try_insert(name, GlobalBinding { value, is_automatic: true }).is_ok()
    }

    fn replace_binding(
        &mut self,
        state: &mut WorldState,
        global_index: GlobalIndex,
        binding: GlobalBinding,
    ) -> Value {
        let previous_binding = state.globals.replace_binding(global_index, binding);
        if let Some(undo_log) =
            self.get_active_log().filter(|undo_log| undo_log.should_record_binding(global_index))
        {
            undo_log.previous_bindings.insert(
                global_index,
                GlobalBinding { value: previous_binding.value.clone(), ..previous_binding },
            );
        }
        previous_binding.value
    }

    pub(crate) fn set_class_variable(
        &mut self,
        state: &mut WorldState,
        class_variable: &Builtin,
        value: Value,
    ) {
        if let Some(undo_log) = self.get_active_log() {
            undo_log.previous_class_variables.get_or_insert_with(|| state.class_variables.clone());
        }
        state.class_variables.retain(|(name, _)| *name != class_variable.name);
        state.class_variables.push((class_variable.name, value));
    }

    pub(crate) fn reset_state(&mut self, state: &mut WorldState) {
        let previous_state = std::mem::take(state);
        if let Some(undo_log) = self.get_active_log() {
            undo_log.state_before_reset = Some(Box::new(previous_state));
        }
    }
}
