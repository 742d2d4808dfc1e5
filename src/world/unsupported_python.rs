//! Detects unsupported Python constructs, so that the error message can name them.
//!
//! Python's keywords are valid variable names in the language, so only failed statements are inspected.

use super::error::{Error, ErrorKind, UnsupportedConstruct};
use super::state::Globals;
use crate::syntax::{Operator, Span, SyntaxErrorKind, is_loop_start, split_code_tokens};

fn classify_keyword(identifier: &str) -> Option<UnsupportedConstruct> {
    Some(match identifier {
        "while" | "break" | "continue" => UnsupportedConstruct::LoopKeyword,
        "if" | "elif" | "else" => UnsupportedConstruct::Conditional,
        "class" | "def" | "return" => UnsupportedConstruct::Definition,
        "import" | "from" => UnsupportedConstruct::Import,
        "lambda" => UnsupportedConstruct::Lambda,
        "is" => UnsupportedConstruct::Identity,
        "float" | "round" => UnsupportedConstruct::Float,
        "enumerate" => UnsupportedConstruct::Enumerate,
        "del" | "pass" | "try" | "except" | "finally" | "with" | "match" | "assert" | "raise" | "self"
        | "input" | "dict" | "reversed" | "any" | "all" | "map" | "open" | "id" | "dir" | "vars"
        | "hasattr" | "getattr" | "super" | "divmod" | "pow" | "ord" | "chr" | "format" => {
            UnsupportedConstruct::OtherIdentifier
        }
        _ => return None,
    })
}

/// Replaces the kind and span of `error` if `source` uses an unsupported Python construct.
#[cold]
pub(super) fn reclassify_error(source: &str, mut error: Box<Error>, globals: &Globals) -> Box<Error> {
    if let Some((error_kind, identifier)) = find_unsupported_construct(source, &error, globals) {
        (error.kind, error.span) = (error_kind, Span::from_subslice(source, identifier));
    }
    error
}

fn find_unsupported_construct<'a>(
    source: &'a str,
    error: &Error,
    globals: &Globals,
) -> Option<(ErrorKind, &'a str)> {
    use SyntaxErrorKind::{TooDeep, TooLong};
    if matches!(error.kind, ErrorKind::Syntax(TooLong | TooDeep) | ErrorKind::Interrupted) {
        return None;
    }
    let classify_identifier = |identifier: &'a str| {
        let error_kind = if identifier == "for" {
            ErrorKind::Syntax(SyntaxErrorKind::MalformedLoopHeader)
        } else if Operator::from_word(identifier).is_some() {
            ErrorKind::Syntax(SyntaxErrorKind::ExpectedValue)
        } else {
            ErrorKind::UnsupportedPython(classify_keyword(identifier)?)
        };
        globals.get_value(identifier).is_none().then_some((error_kind, identifier))
    };
    let statement = find_enclosing_statement(source, error.span.range().start);
    let has_wrong_case = |token: &&str| {
        ["for", "in"].iter().any(|keyword| token.eq_ignore_ascii_case(keyword) && token != keyword)
    };
    if split_code_tokens(statement).next()?.eq_ignore_ascii_case("for")
        && matches!(error.kind, ErrorKind::Syntax(_))
        && let Some(keyword) = split_code_tokens(statement).find(has_wrong_case)
    {
        return Some((ErrorKind::Syntax(SyntaxErrorKind::UppercaseLoopKeyword), keyword));
    }
    // After an error in an iteration, the first token may be a variable that the rollback has removed.
    let mut leading_tokens = split_code_tokens(statement).filter(|_| error.iterations.is_empty());
    if let Some(cause) = leading_tokens
        .next()
        .filter(|&token| token != "not")
        .and_then(classify_identifier)
        .filter(|_| leading_tokens.next() != Some("=") && !is_loop_start(statement))
    {
        return Some(cause);
    }
    let error_tokens = || split_code_tokens(&source[error.span.range()]);
    let classify_infix = |token| match classify_identifier(token)? {
        (ErrorKind::UnsupportedPython(UnsupportedConstruct::Conditional), _) => {
            Some((ErrorKind::UnsupportedPython(UnsupportedConstruct::ConditionalExpression), token))
        }
        cause @ (ErrorKind::UnsupportedPython(UnsupportedConstruct::Identity), _) => Some(cause),
        _ => None,
    };
    match error.kind {
        ErrorKind::UnknownVariable { .. } => error_tokens()
            .next()
            .and_then(|token| classify_infix(token).or_else(|| classify_identifier(token))),
        ErrorKind::TrailingTerms(_) | ErrorKind::UnknownMember { .. } | ErrorKind::ArgumentCount { .. } => {
            classify_infix(error_tokens().next()?)
        }
        // A variable such as `speler` before `is` or `if` is read as its class.
        ErrorKind::UnquotedString => classify_infix(error_tokens().next()?),
        ErrorKind::Syntax(_) if error_tokens().eq([":"]) => {
            classify_identifier(split_code_tokens(statement).find(|&token| token == "lambda")?)
        }
        _ => None,
    }
}

/// Returns the first line of the innermost statement that contains `offset`, without loop headers.
fn find_enclosing_statement(source: &str, offset: usize) -> &str {
    let line_start = source[..offset]
        .rfind('\n')
        .filter(|_| is_loop_start(source.trim_start()))
        .map_or(0, |newline_index| newline_index + 1);
    let mut statement = source[line_start..].split('\n').next().unwrap_or_default().trim_start();
    while is_loop_start(statement)
        && let Some(colon) = split_code_tokens(statement).find(|&token| token == ":")
        && Span::from_subslice(source, colon).range().end <= offset
    {
        statement = statement[Span::from_subslice(statement, colon).range().end..].trim_start();
    }
    statement
}
