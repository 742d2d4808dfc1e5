//! Translates a query to the Python that gives the solution's own result, also where that is unspecified.

use std::io;
use std::ops::ControlFlow;

use bumpalo::Bump;

use super::emitter::{ExpressionEmitter, ProgramState};
use super::statement::PythonStatement;
use super::translate::IncrementalTranslator;
use super::unspecified::UnspecifiedAnalyzer;
use crate::session::Session;
use crate::syntax::ParsedStatement;
use crate::world::builtins::BuiltinKind;
use crate::world::{ExecutionObserver, Outcome, ResolvedStatement, VariableScope};

pub(crate) struct VerbatimQuery {
    /// Statements that must run first, to define variables that Python does not have yet.
    pub(crate) definitions: Vec<PythonStatement>,
    pub(crate) expression: String,
    /// Whether `expression` is a call of `print`.
    pub(crate) is_print_call: bool,
    /// Whether a test would use the reference's value for a part of `expression`.
    pub(crate) has_unspecified_part: bool,
}

impl IncrementalTranslator {
    /// Translates `query`, a statement that only prints a value. Later translations do not rely on this one.
    pub(crate) fn translate_verbatim(&mut self, session: &mut Session, query: &str) -> Option<VerbatimQuery> {
        let (defined_count, classes) =
            (self.program.variables.get_defined_count(), self.program.classes.clone());
        let mut emitter = VerbatimEmitter { program: &mut self.program, query: None };
        let reply = session.execute_observed(
            &ParsedStatement::new(query, &Bump::new()),
            &mut io::sink(),
            &mut emitter,
        );
        let verbatim_query = reply.ok().and(emitter.query);
        self.program.variables.truncate_defined(defined_count);
        self.program.classes = classes;
        self.program.take_reads();
        verbatim_query
    }
}

struct VerbatimEmitter<'a> {
    program: &'a mut ProgramState,
    query: Option<VerbatimQuery>,
}

impl ExecutionObserver for VerbatimEmitter<'_> {
    fn on_resolved(&mut self, statement: &ResolvedStatement, scope: VariableScope) {
        let ResolvedStatement::Print(expr) = *statement else { return };
        let [expression, tested_expression] = [true, false].map(|is_verbatim| {
            self.program.is_verbatim = is_verbatim;
            ExpressionEmitter { analyzer: UnspecifiedAnalyzer(scope), program: self.program }.emit_expr(expr)
        });
        self.query = Some(VerbatimQuery {
            definitions: std::mem::take(&mut self.program.pending_definitions),
            is_print_call: expr.get_builtin().is_some_and(|builtin| builtin.kind == BuiltinKind::Print),
            has_unspecified_part: expression != tested_expression,
            expression,
        });
    }

    fn on_executed(&mut self, _: &Outcome) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
