//! A lossless tokenizer for any line, even an incomplete one, built on the parser's token rules.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::anychar;

use super::error::{ParseResult, SyntaxErrorKind};
use super::prefilter::has_only_closed_brackets;
use super::string::{StringSyntax, parse_string, strip_field_end, strip_format_prefix};
use super::token::{self, get_first_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Whitespace,
    Word,
    Integer,
    /// A string literal, possibly unterminated, or a part of an f-string outside its expressions.
    String,
    Comment,
    /// One character of any other kind, such as a bracket.
    Punctuation,
    /// A malformed token, together with the rest of the line.
    Invalid,
}

/// Returns the kind and source of each token. The sources concatenate to `input`.
pub(crate) fn tokenize(mut input: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    let mut open_fields = Vec::new();
    std::iter::from_fn(move || {
        let (length, kind) = match parse_token(input, &mut open_fields) {
            Ok((rest, kind)) => (input.len() - rest.len(), kind),
            Err(nom::Err::Failure(error)) => {
                let is_unterminated_string = error.kind == SyntaxErrorKind::UnterminatedString;
                (
                    get_first_line(input).len(),
                    if is_unterminated_string { TokenKind::String } else { TokenKind::Invalid },
                )
            }
            Err(_) => return None,
        };
        let source;
        (source, input) = input.split_at(length);
        Some((kind, source))
    })
}

/// `open_fields` has an entry for each f-string that encloses `input`, innermost last.
fn parse_token<'a>(input: &'a str, open_fields: &mut Vec<StringSyntax>) -> ParseResult<'a, TokenKind> {
    let after_field = strip_field_end(input).and_then(|(text, _)| Some((text, open_fields.pop()?)));
    if let Some((text, syntax)) = after_field.or_else(|| strip_format_prefix(input)) {
        let (rest, (_, has_field)) = syntax.parse_text(text, input)?;
        open_fields.extend(has_field.then_some(syntax));
        return Ok((rest, TokenKind::String));
    }
    alt((
        take_while1(token::is_whitespace).map(|_| TokenKind::Whitespace),
        token::parse_word.map(|_| TokenKind::Word),
        token::parse_integer.map(|_| TokenKind::Integer),
        parse_string.map(|_| TokenKind::String),
        token::parse_comment.map(|_| TokenKind::Comment),
        anychar.map(|_| TokenKind::Punctuation),
    ))
    .parse(input)
}

/// Returns the source of each token of `line`, except whitespace and comments.
pub(crate) fn split_code_tokens(line: &str) -> impl Iterator<Item = &str> {
    tokenize(line)
        .filter(|(kind, _)| !matches!(kind, TokenKind::Whitespace | TokenKind::Comment))
        .map(|(_, source)| source)
}

/// Returns the opening brackets of `source` that are not closed at its end, outermost first.
pub(crate) fn list_open_brackets(source: &str) -> Vec<&str> {
    let mut open_brackets = Vec::new();
    for token in split_code_tokens(source) {
        match token {
            "(" | "[" => open_brackets.push(token),
            ")" | "]" => drop(open_brackets.pop()),
            _ => {}
        }
    }
    open_brackets
}

/// Splits `source` at each newline that is outside brackets.
pub(crate) fn split_logical_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut remaining = Some(source);
    std::iter::from_fn(move || {
        let input = remaining?;
        let length = find_logical_line_end(input);
        remaining = input.get(length + 1..);
        Some(&input[..length])
    })
}

fn find_logical_line_end(input: &str) -> usize {
    let first_line = get_first_line(input);
    if first_line.len() == input.len() || has_only_closed_brackets(first_line) {
        return first_line.len();
    }
    let (mut offset, mut depth) = (0, 0_usize);
    for (_, source) in tokenize(input) {
        match source {
            "(" | "[" => depth += 1,
            ")" | "]" => depth = depth.saturating_sub(1),
            _ if depth == 0
                && let Some(newline_index) = source.find('\n') =>
            {
                return offset + newline_index;
            }
            _ => {}
        }
        offset += source.len();
    }
    offset
}
