//! Parses `for` loops, the only grammar rule that spans several logical lines.

use std::iter::Peekable;

use bumpalo::collections::Vec as ArenaVec;

use super::ast::{ParsedLine, Span, Statement, TargetBinding};
use super::constants::{CURSOR_MARKER, MAX_DEPTH};
use super::error::{ParseResult, ParserError, SyntaxErrorKind, fail_parse};
use super::error_classification::fail_unexpected_input;
use super::grammar::StatementParser;
use super::lexer::{split_code_tokens, split_logical_lines};
use super::splitter::{Indentation, has_trailing_colon, is_blank_or_comment, is_loop_without_colon};
use super::target::parse_for_targets;
use super::token::skip_whitespace;

/// Returns whether `start` begins a loop. Without a colon or an `in`, `for` is an identifier.
#[inline(always)]
pub(crate) fn is_loop_start(start: &str) -> bool {
    start.starts_with("for") && {
        let line = split_logical_lines(start).next().unwrap_or_default();
        // Fast path: a trailing colon is found without tokenizing the whole line.
        split_code_tokens(line).next() == Some("for")
            && (has_trailing_colon(line) || split_code_tokens(line).any(|token| token == ":"))
            || is_loop_without_colon(line)
    }
}

/// Parses the whole source of `parser` as one loop.
#[cold]
pub(super) fn parse_loop(parser: StatementParser) -> ParseResult<ParsedLine> {
    let mut loop_parser =
        LoopParser { parser, remaining_lines: split_logical_lines(parser.source).peekable() };
    let statement = loop_parser.parse_next_statement(0)?;
    match loop_parser.peek_code_line()? {
        None => Ok(("", ParsedLine::Statement(statement))),
        Some(line) => Err(create_line_error(line, SyntaxErrorKind::InconsistentIndentation)),
    }
}

type LoopParseResult<'a, T> = Result<T, nom::Err<ParserError<'a>>>;

struct LoopParser<'a, Lines: Iterator> {
    parser: StatementParser<'a>,
    remaining_lines: Peekable<Lines>,
}

impl<'a, Lines: Iterator<Item = &'a str>> LoopParser<'a, Lines> {
    /// Skips comments and blank lines, and returns the next line without consuming it.
    fn peek_code_line(&mut self) -> LoopParseResult<'a, Option<&'a str>> {
        while let Some(comment) = self.remaining_lines.next_if(|line| is_blank_or_comment(line)) {
            self.create_line_parser(comment).parse_line_end(skip_whitespace(comment))?;
        }
        Ok(self.remaining_lines.peek().copied())
    }

    fn create_line_parser(&self, line: &'a str) -> StatementParser<'a> {
        let source = self.parser.source;
        StatementParser { source: &source[..Span::from_subslice(source, line).range().end], ..self.parser }
    }

    /// Parses the statement on the next line, nested in `depth` loops.
    fn parse_next_statement(&mut self, depth: usize) -> LoopParseResult<'a, Statement<'a>> {
        let line = self.remaining_lines.next().unwrap_or_default();
        self.parse_statement_at(skip_whitespace(line), line, depth)
    }

    /// `loop = "for" targets "in" values ":" ( statement | body )`, or any other statement.
    fn parse_statement_at(
        &mut self,
        start: &'a str,
        line: &'a str,
        depth: usize,
    ) -> LoopParseResult<'a, Statement<'a>> {
        let (parser, arena) = (self.create_line_parser(line), self.parser.arena);
        if start.starts_with(':') {
            return Err(create_line_error(start, SyntaxErrorKind::CommandInLoop));
        }
        if !is_loop_start(start) {
            let (rest, statement) = parser.parse_statement(start)?;
            return parser.parse_line_end(rest).map(|_| statement);
        }
        if depth == MAX_DEPTH {
            return Err(create_line_error(start, SyntaxErrorKind::TooDeep));
        }
        let (input, target) = parse_for_targets(start, parser.source, arena)
            .map_err(|_| create_line_error(start, SyntaxErrorKind::MalformedLoopHeader))?;
        let (input, value) = parser.parse_values(input)?;
        let body = match input.strip_prefix(':').map(skip_whitespace) {
            Some(after_colon) if is_blank_or_comment(after_colon) => {
                parser.parse_line_end(after_colon)?;
                self.parse_body(start, Indentation::from_line(line), depth + 1)?
            }
            Some(after_colon) => arena.alloc([self.parse_statement_at(after_colon, line, depth + 1)?]),
            None if parser.has_cursor && line.contains(CURSOR_MARKER) => &[],
            None if is_blank_or_comment(input) => fail_parse(&input[..0], SyntaxErrorKind::ExpectedColon)?.1,
            None => fail_unexpected_input(input, SyntaxErrorKind::UnexpectedCharacter)?.1,
        };
        Ok(Statement::Loop(arena.alloc(TargetBinding { target, value }), body))
    }

    /// `body = indented { indented }`: equally indented lines, indented more than `header`.
    fn parse_body(
        &mut self,
        header: &'a str,
        header_indentation: Indentation,
        depth: usize,
    ) -> LoopParseResult<'a, &'a [Statement<'a>]> {
        let (mut statements, mut body_indentation) = (ArenaVec::new_in(self.parser.arena), None);
        while let Some(line) = self.peek_code_line()?
            && let line_indentation = Indentation::from_line(line)
            && line_indentation.column_count > header_indentation.column_count
        {
            let body_indentation = *body_indentation.get_or_insert(line_indentation);
            if line_indentation.column_count != body_indentation.column_count {
                return Err(create_line_error(line, SyntaxErrorKind::InconsistentIndentation));
            } else if line_indentation.character_count != body_indentation.character_count
                || line_indentation.character_count <= header_indentation.character_count
            {
                return Err(create_line_error(line, SyntaxErrorKind::TabsAndSpaces));
            }
            statements.push(self.parse_next_statement(depth)?);
        }
        if statements.is_empty() {
            return Err(create_line_error(header, SyntaxErrorKind::ExpectedBody));
        }
        Ok(statements.into_bump_slice())
    }
}

/// Returns an unrecoverable error at the first token of `line`.
fn create_line_error(line: &str, kind: SyntaxErrorKind) -> nom::Err<ParserError<'_>> {
    nom::Err::Failure(ParserError { fragment: split_code_tokens(line).next().unwrap_or(line), kind })
}
