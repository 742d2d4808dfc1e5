//! Messages for valid Python whose cause of failure shows in the tokens around the error.

use super::context::ErrorContext;
use super::explanation::{ErrorExplanation, create_explanation, truncate_for_message};
use crate::messages::message;
use crate::syntax::{Span, SyntaxErrorKind, is_word, split_code_tokens};
use crate::text::truncate_to_width;
use crate::world::{ErrorKind, Type, UnsupportedConstruct, builtins};

/// The maximum width of a suggested statement.
const MAX_SUGGESTION_WIDTH: usize = 160;

/// Returns `None` if the error's kind describes the cause well enough.
pub(super) fn explain_valid_python(context: &ErrorContext) -> Option<ErrorExplanation> {
    match context.error.kind {
        ErrorKind::UnsupportedPython(UnsupportedConstruct::Identity) => explain_none_test(context),
        ErrorKind::Syntax(SyntaxErrorKind::UnexpectedComma) => explain_bare_tuple(context),
        ErrorKind::Syntax(SyntaxErrorKind::UnterminatedString)
        | ErrorKind::TrailingTerms(_)
        | ErrorKind::ArgumentCount { .. }
        | ErrorKind::TypeMismatch { .. }
        | ErrorKind::UnquotedString => explain_triple_quotes(context),
        _ => None,
    }
}

/// Explains `a is None` and `a is not None`, for which `==` fails if `a` is an object.
fn explain_none_test(context: &ErrorContext) -> Option<ErrorExplanation> {
    let range = context.error.span.range();
    let preceding_tokens = Vec::from_iter(split_code_tokens(&context.statement[..range.start]));
    let operand = match preceding_tokens[..] {
        [.., ".", _] => "…".to_owned(),
        [.., name] if is_word(name) => truncate_for_message(name),
        _ => "…".to_owned(),
    };
    let code = match Vec::from_iter(split_code_tokens(&context.statement[range.end..]).take(2))[..] {
        ["None", ..] => format!("not {operand}"),
        ["not", "None"] => format!("bool({operand})"),
        _ => return None,
    };
    Some(create_explanation(
        message!("error-unsupported", source = "is"),
        message!("advice-none-test", code = code),
    ))
}

/// Explains `fig += 'R', 'A', 1, 2`. The error's span is the first comma.
fn explain_bare_tuple(context: &ErrorContext) -> Option<ErrorExplanation> {
    let (statement, comma_offset) = (context.statement, context.error.span.range().start);
    let [.., target, "+", "=", tag] = Vec::from_iter(split_code_tokens(&statement[..comma_offset]))[..]
    else {
        return None;
    };
    let get_variable_type = |name| Some(context.world.get_state().globals.get_value(name)?.get_type());
    builtins::iter_tuple_constructors(get_variable_type(target)?).next()?;
    if get_variable_type(tag).is_some_and(|ty| ty != Type::Text) {
        return None;
    }
    let line = statement[Span::from_subslice(statement, tag).range().start..].lines().next()?;
    let items = &line[..Span::from_subslice(line, split_code_tokens(line).last()?).range().end];
    let code = truncate_to_width(format_args!("{target} += ({items})"), MAX_SUGGESTION_WIDTH);
    Some(create_explanation(message!("error-bare-tuple"), message!("advice-write", code = code)))
}

/// Explains `"""text"""`, which the lexer reads as an empty string that another string follows directly.
fn explain_triple_quotes(context: &ErrorContext) -> Option<ErrorExplanation> {
    let (statement, error_range) = (context.statement, context.error.span.range());
    split_code_tokens(statement)
        .filter(|token| matches!(token.trim_prefix('f'), "\"\"" | "''"))
        .map(|token| Span::from_subslice(statement, token).range())
        .filter(|range| range.start < error_range.end && error_range.start <= range.end)
        .any(|range| statement[range.end..].starts_with(&statement[range.end - 1..range.end]))
        .then(|| create_explanation(message!("error-triple-quotes"), message!("advice-triple-quotes")))
}
