//! Variable lookup in comprehension locals and globals.

use super::globals::{GlobalIndex, WorldState};
use crate::world::values::Value;

/// The variables that are visible to an expression.
#[derive(Clone, Copy)]
pub(crate) struct VariableScope<'w> {
    pub(crate) state: &'w WorldState,
    /// The variables of enclosing comprehensions, innermost last. They shadow globals, as in Python.
    pub(crate) locals: &'w [LocalVariable<'w>],
}

pub(crate) type LocalVariable<'a> = (&'a str, Value);

/// The index of a global or local variable.
#[derive(Clone, Copy, Debug)]
pub(crate) enum VariableIndex {
    Global(GlobalIndex),
    Local(usize),
}

impl<'w> VariableScope<'w> {
    pub(crate) fn from_state(state: &'w WorldState) -> Self {
        Self { state, locals: &[] }
    }

    pub(crate) fn find_variable(self, name: &str) -> Option<(VariableIndex, &'w Value)> {
        match self.locals.iter().rposition(|(local_name, _)| *local_name == name) {
            Some(index) => Some((VariableIndex::Local(index), &self.locals[index].1)),
            None => self
                .state
                .globals
                .find_variable(name)
                .map(|(global_index, value)| (VariableIndex::Global(global_index), value)),
        }
    }

    #[inline(always)]
    pub(crate) fn get_by_index(self, variable_index: VariableIndex) -> &'w Value {
        match variable_index {
            VariableIndex::Global(global_index) => self.state.globals.get_by_index(global_index),
            VariableIndex::Local(index) => &self.locals[index].1,
        }
    }
}
