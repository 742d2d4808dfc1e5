//! The result of a statement, and the observer that receives it.

use std::ops::ControlFlow;

use smol_str::SmolStr;

use crate::syntax::Span;
use crate::world::builtins::Change;
use crate::world::ir::ResolvedStatement;
use crate::world::state::VariableScope;
use crate::world::values::Value;

/// The result of a statement. Spans refer to the statement's source text.
#[derive(Debug)]
#[non_exhaustive]
#[repr(u64)] // A full-width tag keeps copies aligned; one `Outcome` is created per statement.
pub enum Outcome {
    /// A blank line or a comment.
    Nothing,
    Shown(Value),
    /// A new object to print, its automatic name, and the previous value of that variable.
    Made {
        object: Value,
        name: Option<SmolStr>,
        replaced: Option<Value>,
    },
    /// `replaced` is the previous value, if the target is a single variable.
    Assigned {
        target: Span,
        replaced: Option<Value>,
    },
    /// A method or setter ran on the object at `source`. `nameless` holds it unless `source` is a variable.
    Changed {
        nameless: Option<Value>,
        source: Span,
        change: Change,
    },
    /// A method or setter ran on a temporary object, so it has no lasting effect.
    ChangeLost,
    /// The class variable of this name was set.
    VariableSet(&'static str),
    /// `named` is whether the item was bound to its automatic name; `None` if `+=` did not create the item.
    Added {
        container: Span,
        item: Value,
        added: bool,
        named: Option<bool>,
    },
    /// A loop completed. `rounds` counts its own iterations, and `changes` the changes made by its body.
    Looped {
        rounds: usize,
        changes: usize,
    },
}

impl Outcome {
    /// The value that the statement prints.
    #[inline(always)]
    pub fn result(&self) -> Option<&Value> {
        match self {
            Self::Shown(value) | Self::Made { object: value, .. } => Some(value),
            _ => None,
        }
    }

    /// Whether the statement changed the world.
    #[inline(always)]
    pub fn is_change(&self) -> bool {
        match self {
            Self::Nothing | Self::Shown(_) | Self::ChangeLost => false,
            Self::Assigned { .. } | Self::VariableSet(_) => true,
            Self::Made { name, .. } => name.is_some(),
            Self::Changed { change, .. } => *change == Change::Made,
            Self::Added { added, .. } => *added,
            // Each iteration assigns the loop variables.
            Self::Looped { rounds, .. } => *rounds > 0,
        }
    }
}

/// Receives events while a statement executes, including from each loop iteration.
pub(crate) trait ExecutionObserver {
    /// Called before a resolved statement executes in the given scope. The execution may still fail.
    fn on_resolved(&mut self, _statement: &ResolvedStatement, _scope: VariableScope) {}

    /// Called when an iteration of the innermost loop starts.
    fn on_iteration(&mut self) {}

    /// Called after the innermost statement has executed. Returning `Break` interrupts the execution.
    fn on_executed(&mut self, outcome: &Outcome) -> ControlFlow<()>;
}

impl<F: FnMut(&Outcome) -> ControlFlow<()>> ExecutionObserver for F {
    #[inline(always)]
    fn on_executed(&mut self, outcome: &Outcome) -> ControlFlow<()> {
        self(outcome)
    }
}
