//! Runs the statements of a sheet on the reference, and rejects what Python would reject or print otherwise.

mod analyzer;
mod hint;
mod spelling;
mod text_form;
mod value_kind;
mod violation;

use std::collections::HashMap;
use std::ops::ControlFlow;

use bumpalo::Bump;

use crate::messages::{ErrorCode, message};
use crate::printer::{self, Diagnostic};
use crate::syntax::{ParsedStatement, Span, split_code_tokens};
use crate::text::{MAX_OUTPUT_SIZE, find_closest_match};
use crate::world::builtins::{self, BuiltinKind};
use crate::world::{
    Error, Evaluator, ExecutionObserver, Outcome, ResolvedStatement, ResourceBudget, Value, VariableScope,
    World,
};
use analyzer::Analyzer;
use text_form::TextForm;
use value_kind::{ValueKind, check_text_form, contains_set};
use violation::Violation;

/// How an expression statement shows its value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DisplayMode {
    /// As in a session.
    Repr,
    /// As a comment may describe it.
    ReprOrStr,
}

pub(super) struct OutputLine {
    pub(super) text: String,
    /// Another correct text for the same value.
    pub(super) alternative: Option<String>,
    /// Whether this is the value of an expression statement, as opposed to the output of `print`.
    pub(super) is_displayed_value: bool,
    /// Whether the line shows a set, as opposed to a string with braces.
    pub(super) has_set_value: bool,
}

pub(super) enum RunError {
    Statement(Box<Diagnostic>),
    /// The output of all statements together exceeded `MAX_OUTPUT_SIZE`.
    OutputLimitExceeded,
}

/// The variables that the sheet has assigned. The world also has predefined and automatic ones.
type Variables = HashMap<String, ValueKind>;

pub(super) struct PythonRunner {
    world: World,
    variables: Variables,
    output_size: usize,
    arena: Bump,
}

impl PythonRunner {
    pub(super) fn new() -> Self {
        Self { world: World::new(), variables: Variables::new(), output_size: 0, arena: Bump::new() }
    }

    /// Runs one top-level statement and returns its output. After an error, the state is unspecified.
    pub(super) fn run_statement(
        &mut self,
        source: &str,
        mode: DisplayMode,
    ) -> Result<Vec<OutputLine>, RunError> {
        self.arena.reset();
        let spelling_violation = spelling::check_spelling(source, &self.variables).err();
        let mut observer = StatementObserver {
            analyzer: Analyzer::new(source, &mut self.variables),
            budget: ResourceBudget::default(),
            mode,
            print_offsets: find_print_offsets(source),
            shown_value: None,
            output: Vec::new(),
            output_size: &mut self.output_size,
            violation: None,
        };
        let result = self.world.run_with_observer(&ParsedStatement::new(source, &self.arena), &mut observer);
        let StatementObserver { output, violation, .. } = observer;
        // The resolver gives the best hint for command syntax, and for a statement that fails in any syntax.
        let diagnostic = match (violation, result, spelling_violation) {
            (Some(violation), ..) => violation.into_diagnostic(),
            _ if self.output_size > MAX_OUTPUT_SIZE => return Err(RunError::OutputLimitExceeded),
            (None, Err(error), _) => self.create_diagnostic(&error, source),
            (None, Ok(_), Some(violation)) => violation.into_diagnostic(),
            (None, Ok(_), None) => return Ok(output),
        };
        Err(RunError::Statement(diagnostic))
    }

    /// An undefined name that is not a typo of a known one probably belongs to another exercise.
    fn create_diagnostic(&self, error: &Error, source: &str) -> Box<Diagnostic> {
        let mut diagnostic = printer::create_diagnostic(error, source, &self.world);
        let classes = builtins::iter_all_classes().map(|class| -> &str { class });
        let known_names = self.variables.keys().map(String::as_str).chain(classes);
        if diagnostic.code == ErrorCode::UnknownVariable
            && find_closest_match(&source[diagnostic.span.range()], known_names).is_none()
        {
            diagnostic.help = message!("sheet-unknown-name-help");
        }
        diagnostic
    }
}

/// Returns the offset of the first argument of each `print`, in ascending order.
fn find_print_offsets(source: &str) -> Vec<usize> {
    let tokens = Vec::from_iter(split_code_tokens(source));
    let arguments = tokens.windows(3).filter(|tokens| tokens[0].eq_ignore_ascii_case("print"));
    // In `print (a)`, the parentheses belong to the argument.
    arguments
        .flat_map(|tokens| &tokens[1..])
        .map(|token| Span::from_subslice(source, token).range().start)
        .collect()
}

struct StatementObserver<'a> {
    analyzer: Analyzer<'a>,
    /// Bounds the total cost of the evaluations that `analyzer` repeats.
    budget: ResourceBudget,
    mode: DisplayMode,
    print_offsets: Vec<usize>,
    /// The span of the value that the current statement shows, and whether `print` shows it.
    shown_value: Option<(Span, bool)>,
    output: Vec<OutputLine>,
    output_size: &'a mut usize,
    violation: Option<Violation>,
}

impl ExecutionObserver for StatementObserver<'_> {
    fn on_resolved(&mut self, statement: &ResolvedStatement, scope: VariableScope) {
        if self.violation.is_none() {
            self.violation =
                self.analyzer.check_statement(statement, &mut Evaluator::new(scope, &mut self.budget)).err();
        }
        self.shown_value = match statement {
            ResolvedStatement::Print(node) | ResolvedStatement::Construct(node, _) => {
                let is_print = node.get_builtin().is_some_and(|builtin| builtin.kind == BuiltinKind::Print)
                    || self.print_offsets.binary_search(&node.span.range().start).is_ok();
                Some((node.span, is_print))
            }
            _ => None,
        };
    }

    fn on_executed(&mut self, outcome: &Outcome) -> ControlFlow<()> {
        if let Outcome::Looped { .. } = outcome {
            self.analyzer.end_loop();
        }
        if let (None, Some(value), Some((span, is_print))) =
            (&self.violation, outcome.result(), self.shown_value)
        {
            self.violation = self.show_value(value, span, is_print).err();
        }
        if self.violation.is_some() || *self.output_size > MAX_OUTPUT_SIZE {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

impl StatementObserver<'_> {
    fn show_value(&mut self, value: &Value, span: Span, is_print: bool) -> Result<(), Violation> {
        if !is_print && matches!(value, Value::None) {
            return Ok(());
        }
        self.analyzer.check_output_order()?;
        let is_string = matches!(value, Value::Text(_));
        let form = match (is_print, self.mode) {
            (true, _) => TextForm::Str,
            (false, DisplayMode::ReprOrStr) if !is_string => TextForm::Str,
            (false, _) => TextForm::Repr,
        };
        check_text_form(value, form, span)?;
        let other_form = if form == TextForm::Str { TextForm::Repr } else { TextForm::Str };
        let has_alternative = !is_print
            && self.mode == DisplayMode::ReprOrStr
            && (is_string || value.get_type().is_object())
            && check_text_form(value, other_form, span).is_ok();
        let text = form.format_value(value, MAX_OUTPUT_SIZE.saturating_sub(*self.output_size));
        let Some(text) = text else {
            *self.output_size = usize::MAX;
            return Ok(());
        };
        *self.output_size += text.len() + 1;
        let mut alternative =
            has_alternative.then(|| other_form.format_value(value, MAX_OUTPUT_SIZE)).flatten();
        let has_set_value = self.analyzer.has_printed_set || contains_set(value);
        self.output.extend(text.split('\n').map(|line| OutputLine {
            text: line.to_owned(),
            alternative: alternative.take(),
            is_displayed_value: !is_print,
            has_set_value,
        }));
        Ok(())
    }
}
