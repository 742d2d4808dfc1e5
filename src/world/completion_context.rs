//! What may follow an incomplete statement, for completion and hints.
//!
//! The parser and resolver run on the input with the placeholder `CURSOR_MARKER` appended. The error that they
//! report for the placeholder identifies what is expected there. The world is not modified.

use std::time::Duration;

use bumpalo::Bump;

use super::builtins::Builtin;
use super::error::ErrorKind;
use super::eval::{Evaluator, ResourceBudget, unpack_value};
use super::ir::{ArgumentPosition, CallSyntax, ResolvedStatement};
use super::resolver::Resolver;
use super::state::{LocalVariable, VariableScope, WorldState};
use super::values::Type;
use crate::model::Interrupt;
use crate::syntax::{self, CURSOR_MARKER, ParsedLine, Statement};

/// The limit on one evaluation for completion. Ctrl-C sends no signal while a line is being edited.
const EVALUATION_TIMEOUT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExpectedSyntax {
    /// The start of any expression.
    Value,
    Argument(ArgumentPosition),
    /// A method or attribute of this type.
    Member(Type, CallSyntax),
    /// A class variable of this class, after a dot.
    ClassVariable(&'static Builtin),
}

pub(crate) struct CompletionContext {
    pub(crate) expected: ExpectedSyntax,
    /// The variables that the enclosing loops have bound at the cursor.
    pub(crate) locals: Vec<(String, Type)>,
}

/// Returns what may follow `prefix`, or `None` if no identifier may or `prefix` has an error.
pub(crate) fn get_completion_context(prefix: &str, state: &WorldState) -> Option<CompletionContext> {
    let (arena, mut locals) = (Bump::new(), Vec::new());
    let Ok(ParsedLine::Statement(mut statement)) = syntax::parse_incomplete(prefix, &arena) else {
        return None;
    };
    while let Statement::Loop(_, [preceding_statements @ .., last_statement]) = statement {
        for statement in std::iter::once(&statement).chain(preceding_statements) {
            bind_first_iteration(statement, state, &mut locals, &arena);
        }
        statement = *last_statement;
    }
    let error = Resolver::without_deferral(VariableScope { state, locals: &locals }, &arena)
        .resolve_statement(&statement)
        .err()?;
    if error.span.range().end != prefix.len() + CURSOR_MARKER.len() {
        return None;
    }
    let expected = match error.kind {
        ErrorKind::UnknownVariable { position, .. } => {
            position.map_or(ExpectedSyntax::Value, ExpectedSyntax::Argument)
        }
        ErrorKind::UnknownMember { ty, call_syntax, .. } => ExpectedSyntax::Member(ty, call_syntax),
        ErrorKind::ClassAsReceiver(class) => ExpectedSyntax::ClassVariable(class),
        _ => return None,
    };
    Some(CompletionContext {
        expected,
        locals: locals.iter().map(|(name, value)| (name.to_string(), value.get_type())).collect(),
    })
}

/// Appends to `locals` the variables that `statement` would bind in its first iteration.
fn bind_first_iteration<'a>(
    statement: &Statement<'a>,
    state: &WorldState,
    locals: &mut Vec<LocalVariable<'a>>,
    arena: &'a Bump,
) -> Option<()> {
    let scope = VariableScope { state, locals };
    let evaluate_node = |node| {
        Interrupt::run_with_timeout(EVALUATION_TIMEOUT, |interrupt| {
            Evaluator::new(scope, &mut ResourceBudget::for_completion(interrupt)).evaluate(node).ok()
        })
    };
    let (target, value) = match Resolver::new(scope, arena).resolve_statement(statement).ok()? {
        ResolvedStatement::Assign(target, node) => (target, evaluate_node(node)?),
        ResolvedStatement::Loop(target, node) => {
            (target, evaluate_node(node)?.to_sequence()?.first()?.clone())
        }
        _ => return None,
    };
    unpack_value(target, &value, &mut |name, _, item| locals.push((name, item.clone()))).ok()
}
