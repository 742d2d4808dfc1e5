//! Removes control characters from a statement that is stored, without changing whether it parses.

use std::borrow::Cow;

use bumpalo::Bump;

use super::parse::parse;
use super::token::is_whitespace;
use crate::text::escape_matching;

/// Removes raw control characters from `line`, for storage in a transcript or script.
///
/// If `line` parses, they occur only as whitespace or in a comment. Otherwise they become escapes
/// that the language does not support, so that the line still fails to parse.
pub(crate) fn sanitize_statement(line: &str) -> Cow<'_, str> {
    if !line.contains(is_disallowed_control) {
        return Cow::Borrowed(line);
    }
    let can_parse = |line: &str| parse(line, &Bump::new()).is_ok();
    if can_parse(line) {
        return sanitize_valid_statements(line).into();
    }
    let escaped = escape_matching(line, is_disallowed_control);
    // An escape inside a comment is valid, so prefix a `\` to keep the syntax error.
    (if can_parse(&escaped) { format!("\\{escaped}") } else { escaped }).into()
}

/// [`sanitize_statement`] for statements that are known to parse.
pub(crate) fn sanitize_valid_statements(statements: &str) -> String {
    escape_matching(
        &statements.replace(|c| is_disallowed_control(c) && is_whitespace(c), " "),
        is_disallowed_control,
    )
}

fn is_disallowed_control(c: char) -> bool {
    c.is_control() && c != '\t' && c != '\n'
}
