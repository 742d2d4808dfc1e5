//! The variables of a world, and the transactions that roll back changes.

mod globals;
mod ordered_map;
mod scope;
mod transaction;

pub(crate) use globals::{GlobalIndex, Globals, NameConflict, WorldState};
pub(crate) use scope::{LocalVariable, VariableIndex, VariableScope};
pub(crate) use transaction::{Transaction, UndoLog};
