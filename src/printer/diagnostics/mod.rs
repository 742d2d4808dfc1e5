//! The code, message and help text of every error.
//!
//! Transcripts compare the error code, so the wording may change but the code of an error may not.

mod arguments;
mod codes;
mod context;
mod explanation;
mod members;
mod operators;
mod runtime;
mod semantic;
mod shell_command;
mod syntax;
mod valid_python;

use context::ErrorContext;
use explanation::ErrorExplanation;
pub(crate) use explanation::{format_suggestion, truncate_for_message};

use super::report::Diagnostic;
use crate::messages::message;
use crate::text::truncate_to_width;
use crate::world::{Error, IterationContext, World};

/// The maximum number of enclosing loops that a diagnostic reports, counted from the innermost.
const MAX_REPORTED_ITERATIONS: usize = 4;

/// Creates the diagnostic for `error`, which executing `statement` in `world` produced.
pub(crate) fn create_diagnostic(error: &Error, statement: &str, world: &World) -> Box<Diagnostic> {
    let context = ErrorContext { statement, error, world };
    let ErrorExplanation { message, help } = shell_command::explain_shell_command(&context)
        .or_else(|| valid_python::explain_valid_python(&context))
        .unwrap_or_else(|| semantic::explain_error(&error.kind, &context));
    let format_iteration = |IterationContext { target_span, iteration_number, item }: &IterationContext| {
        message!(
            "error-iteration",
            number = iteration_number,
            target = truncate_to_width(&statement[target_span.range()], 24),
            item = truncate_to_width(format_args!("{item:?}"), 40)
        )
    };
    let rounds = error.iterations.iter().take(MAX_REPORTED_ITERATIONS).rev().map(format_iteration).collect();
    Box::new(Diagnostic { span: error.span, code: codes::get_error_code(&context), message, help, rounds })
}
