//! Parser entry points, for complete and for incomplete statements.

use std::ops::Deref;

use bumpalo::Bump;
use nom::Finish;

use super::ast::{ParsedLine, Span};
use super::constants::CURSOR_MARKER;
use super::error::{ParserError, SyntaxError, SyntaxErrorKind};
use super::grammar::StatementParser;
use super::lexer::{TokenKind, list_open_brackets, tokenize};
use super::loops::{is_loop_start, parse_loop};
use super::token::skip_whitespace;
use crate::text::MAX_TEXT_LENGTH;

/// The source of a statement and its AST. Dereferences to the source.
pub(crate) struct ParsedStatement<'a> {
    pub(crate) source: &'a str,
    pub(crate) ast: Result<ParsedLine<'a>, SyntaxError>,
}

impl<'a> ParsedStatement<'a> {
    #[inline(always)]
    pub(crate) fn new(source: &'a str, arena: &'a Bump) -> Self {
        Self { source, ast: parse(source, arena) }
    }
}

impl Deref for ParsedStatement<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.source
    }
}

/// Parses one logical line, or a loop with its body. `source` has no trailing newline.
#[inline(always)]
pub(crate) fn parse<'a>(source: &'a str, arena: &'a Bump) -> Result<ParsedLine<'a>, SyntaxError> {
    run_parser(StatementParser::new(source, arena, false))
}

/// Parses `prefix` followed by [`CURSOR_MARKER`] and the closing brackets that are missing.
pub(crate) fn parse_incomplete<'a>(prefix: &str, arena: &'a Bump) -> Result<ParsedLine<'a>, SyntaxError> {
    let closing_brackets: String =
        list_open_brackets(prefix).iter().rev().map(|&open| if open == "(" { ')' } else { ']' }).collect();
    let source = arena.alloc_str(&format!("{prefix}{CURSOR_MARKER}{closing_brackets}"));
    run_parser(StatementParser::new(source, arena, true))
}

#[inline(always)]
fn run_parser(parser: StatementParser) -> Result<ParsedLine, SyntaxError> {
    let source = parser.source;
    if source.len() > MAX_TEXT_LENGTH {
        return Err(SyntaxError { span: Span::default(), kind: SyntaxErrorKind::TooLong });
    }
    let start = skip_whitespace(source);
    let result = if is_loop_start(start) { parse_loop(parser) } else { parser.parse_line(start) };
    match result.finish() {
        Ok((_, line)) => Ok(line),
        Err(error) => Err(locate_error(source, error)),
    }
}

/// A bracket that is never closed makes the following lines part of its own, so it is the cause of their errors.
#[cold]
fn locate_error(source: &str, ParserError { fragment, kind }: ParserError) -> SyntaxError {
    let span = Span::from_subslice(source, fragment);
    let line_start = source[..span.range().start].rfind('\n').unwrap_or(0);
    let mut bracket_spans =
        list_open_brackets(source).into_iter().map(|open| Span::from_subslice(source, open));
    // An invalid token hides the rest of its line, which may contain the closing bracket.
    let has_invalid_token = || tokenize(source).any(|(kind, _)| kind == TokenKind::Invalid);
    match bracket_spans.rfind(|bracket_span| bracket_span.range().start < line_start) {
        Some(span) if kind != SyntaxErrorKind::UnterminatedString && !has_invalid_token() => {
            SyntaxError { span, kind: SyntaxErrorKind::UnclosedBracket }
        }
        _ => SyntaxError { span, kind },
    }
}
