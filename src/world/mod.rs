//! Variables, values and built-ins: the semantics of a statement.
//!
//! A statement is parsed, resolved and executed. Resolution binds variables and checks types without
//! side effects. Execution mutates the world as its last step, and a loop rolls back its earlier
//! iterations if one fails. A failed statement therefore leaves the world unchanged.
//!
//! ```
//! use speeltuin::world::{Outcome, World};
//!
//! let mut world = World::new();
//! world.run("fig += R RC 4 5").unwrap();
//! let Ok(Outcome::Shown(area)) = world.run("fig.oppervlakte()") else { panic!() };
//! assert_eq!(area.to_string(), "20");
//! ```

// Each module imports only from the modules declared above it.
mod exercise;

mod values;

pub(crate) mod builtins;

mod state;

mod ir;

mod error;

pub(crate) mod suggest;

mod unsupported_python;

mod resolver;

mod eval;

mod completion_context;

mod prefetch;

use std::ops::ControlFlow;

use bumpalo::Bump;

pub use builtins::Change;
pub(crate) use completion_context::{CompletionContext, ExpectedSyntax, get_completion_context};
pub use error::Error;
pub(crate) use error::{ErrorKind, EvalResult, IterationContext, UnsupportedConstruct};
pub use eval::Outcome;
pub(crate) use eval::{Evaluator, ExecutionObserver, MAX_ITERATIONS, ResourceBudget};
pub(crate) use exercise::Exercise;
pub(crate) use ir::{
    ArgumentPosition, CallSyntax, ResolvedComprehension, ResolvedExpr, ResolvedExprKind, ResolvedStatement,
    ResolvedTarget,
};
pub(crate) use state::{UndoLog, VariableIndex, VariableScope, WorldState};
pub use values::Value;
pub(crate) use values::{
    ClassDescriptor, MAX_ITEMS, MAX_STRING_BYTES, MemoryCounter, MemoryUsage, ReferenceCounts, RuntimeError,
    Type, ValueItems, ValueLimit,
};

pub(crate) use crate::model::Interrupt;
pub use crate::syntax::Span;
use crate::syntax::{self, ParsedLine, ParsedStatement, SyntaxErrorKind};
use eval::Executor;
use resolver::Resolver;

/// The interpreter's mutable state.
#[derive(Default)]
pub struct World {
    executor: Executor,
    /// Allocates the IR of the current statement.
    arena: Bump,
}

impl World {
    /// A world with an empty board `spel` and an empty figure `fig`.
    pub fn new() -> Self {
        Self::default()
    }

    /// A new world whose statements stop when `interrupt` is raised.
    pub(crate) fn with_interrupt(interrupt: &Interrupt) -> Self {
        let executor = Executor { budget: ResourceBudget::with_interrupt(interrupt), ..Executor::default() };
        Self { executor, arena: Bump::new() }
    }

    /// Runs one statement: a line, or a loop with its body.
    ///
    /// Colon commands and the output of a loop require a [`Session`](crate::session::Session).
    pub fn run(&mut self, statement: &str) -> Result<Outcome, Box<Error>> {
        self.run_with_observer(&ParsedStatement::new(statement, &Bump::new()), &mut |_: &Outcome| {
            ControlFlow::Continue(())
        })
    }

    #[inline(always)]
    pub(crate) fn run_with_observer(
        &mut self,
        parsed: &ParsedStatement,
        observer: &mut impl ExecutionObserver,
    ) -> EvalResult<Outcome> {
        self.arena.reset();
        let error = match &parsed.ast {
            Ok(ParsedLine::Statement(statement)) => {
                match self.executor.run_statement(statement, &self.arena, observer) {
                    Err(error) => error,
                    outcome => return outcome,
                }
            }
            Ok(ParsedLine::Blank) => return Ok(Outcome::Nothing),
            Ok(ParsedLine::Command { name, .. }) => ErrorKind::Syntax(SyntaxErrorKind::UnexpectedCharacter)
                .with_span(Span::from_subslice(parsed, &name[..1])),
            Err(error) => (*error).into(),
        };
        Err(unsupported_python::reclassify_error(parsed, error, &self.get_state().globals))
    }

    /// Prefetches the operands of `upcoming_statements` into the CPU cache, if the world is large.
    pub(crate) fn prefetch_operands(&self, upcoming_statements: &[ParsedStatement]) {
        prefetch::prefetch_operands(upcoming_statements, &self.get_state().globals);
    }

    /// Returns whether `source` is a statement that parses and resolves without an error.
    pub(crate) fn can_resolve(&self, source: &str) -> bool {
        let arena = Bump::new();
        matches!(syntax::parse(source, &arena), Ok(ParsedLine::Statement(statement))
            if Resolver::without_deferral(VariableScope::from_state(self.get_state()), &arena).resolve_statement(&statement).is_ok())
    }

    /// Returns every class variable and then every global variable, with its value.
    pub fn names(&self) -> impl Iterator<Item = (&str, Value)> {
        self.get_state().iter_variables()
    }

    pub(crate) fn get_state(&self) -> &WorldState {
        &self.executor.state
    }

    /// Returns the warning that the last statement produced, if any.
    pub(crate) fn get_warning(&self) -> Option<builtins::RuntimeWarning> {
        self.executor.budget.warning
    }

    /// Returns the reason for the most recent [`Change::None`].
    pub(crate) fn get_unchanged_reason(&self) -> Option<builtins::UnchangedReason> {
        self.executor.unchanged_reason
    }

    pub(crate) fn get_interrupt_flag(&self) -> &Interrupt {
        &self.executor.budget.interrupt_flag
    }

    /// Restores the initial state. An open transaction can roll this back too.
    pub(crate) fn reset(&mut self) {
        self.executor.transaction.reset_state(&mut self.executor.state);
    }

    /// Records all changes until the matching [`Self::end_transaction`].
    pub(crate) fn begin_transaction(&mut self) {
        self.executor.transaction.begin(&self.executor.state);
    }

    pub(crate) fn end_transaction(&mut self) -> UndoLog {
        self.executor.transaction.end()
    }

    /// Undo logs must be rolled back from newest to oldest.
    pub(crate) fn roll_back_transaction(&mut self, undo_log: UndoLog) {
        undo_log.roll_back(&mut self.executor.state);
    }
}
