//! Chooses the error kind for input that matches no grammar rule.

use super::constants::PROMPT;
use super::error::{ParseResult, SyntaxErrorKind, fail_parse, get_first_char};
use super::token::parse_assignment_operator;

/// Fails because no value starts at `input`, which is a suffix of `source`.
#[cold]
pub(super) fn fail_expected_value<'a, T>(source: &'a str, input: &'a str) -> ParseResult<'a, T> {
    let offset = source.len() - input.len();
    let kind = match (&source.as_bytes()[..offset], input.as_bytes()) {
        ([.., b'=' | b'!' | b'<' | b'>' | b'+' | b'-', b'='], _) => None,
        ([.., b'='], [b'+', ..]) => Some(SyntaxErrorKind::ReversedAddAssign),
        ([.., b'+'], [b'+', ..]) => Some(SyntaxErrorKind::Increment),
        _ => None,
    };
    match kind {
        Some(kind) => fail_parse(&source[offset - 1..=offset], kind),
        None => fail_unexpected_input(input, SyntaxErrorKind::ExpectedValue),
    }
}

/// Fails with the error kind that describes the start of `input`, where no rule matches.
#[cold]
pub(super) fn fail_unexpected_input<T>(input: &str, default_kind: SyntaxErrorKind) -> ParseResult<'_, T> {
    let is_value_expected = default_kind == SyntaxErrorKind::ExpectedValue;
    let kind = match input.chars().next() {
        _ if input.starts_with(PROMPT.trim_end()) => {
            return fail_parse(&input[..3], SyntaxErrorKind::UnexpectedPrompt);
        }
        None | Some('#') => return fail_parse(&input[..0], default_kind),
        Some(')' | ']' | ',' | '=' | '<' | '>' | ':' | '+' | '-' | '*' | '/' | '%' | '}')
            if is_value_expected =>
        {
            default_kind
        }
        Some(')' | ']') => SyntaxErrorKind::UnmatchedClosingBracket,
        Some(',') => SyntaxErrorKind::UnexpectedComma,
        _ if parse_assignment_operator(input).is_ok() => SyntaxErrorKind::MisplacedAssignment,
        Some(';') => SyntaxErrorKind::Semicolon,
        Some('{' | '}') => SyntaxErrorKind::Braces,
        Some(c) if c.is_control() => SyntaxErrorKind::ControlCharacter,
        Some(_) => SyntaxErrorKind::UnexpectedCharacter,
    };
    fail_parse(get_first_char(input), kind)
}
