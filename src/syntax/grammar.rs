//! One function for each rule of the grammar in `docs/language.md`.
//!
//! Every rule starts at its first character and consumes trailing whitespace.

use std::borrow::Cow;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::{not, opt};

use super::ast::{
    Expr, OperatorTail, ParsedLine, Phrase, Span, Statement, Target, TargetBinding, Term, TermKind,
};
use super::constants::{CONTINUATION_PROMPT, CURSOR_MARKER, MAX_DEPTH};
use super::error::{ParseResult, ParserError, SyntaxErrorKind, fail_parse, get_first_char};
use super::error_classification::{fail_expected_value, fail_unexpected_input};
use super::operator::{Operator, parse_infix_symbol};
use super::string::{parse_string, strip_format_prefix};
use super::target::parse_targets;
use super::token::{self, parse_assignment_operator, skip_trivia, skip_whitespace};

#[derive(Clone, Copy)]
pub(super) struct StatementParser<'a> {
    /// The source of the statement, up to the end of the current logical line.
    pub source: &'a str,
    pub arena: &'a Bump,
    pub has_cursor: bool,
    /// The number of open brackets.
    pub depth: usize,
    /// Whether a comma separates values here. Elsewhere, `5,5` is a float with a decimal comma.
    pub allows_comma: bool,
    /// Whether this is the iterable of a comprehension, which an `if` clause ends.
    pub is_in_iterable: bool,
}

impl<'a> StatementParser<'a> {
    #[inline(always)]
    pub(super) fn new(source: &'a str, arena: &'a Bump, has_cursor: bool) -> Self {
        Self { source, arena, has_cursor, depth: 0, allows_comma: false, is_in_iterable: false }
    }

    /// Returns the parser for the inside of the bracket `open`.
    pub(super) fn create_nested_parser(&self, open: &'a str) -> ParseResult<'a, Self> {
        if self.depth >= MAX_DEPTH {
            return fail_parse(open, SyntaxErrorKind::TooDeep);
        }
        Ok((open, Self { depth: self.depth + 1, allows_comma: true, is_in_iterable: false, ..*self }))
    }

    /// Skips whitespace, and inside brackets also comments.
    #[inline(always)]
    fn skip_separator(&self, input: &'a str) -> &'a str {
        if self.depth > 0 { skip_trivia(input) } else { skip_whitespace(input) }
    }

    /// `line = [ command | statement ] [ comment ]`
    #[inline(always)]
    pub(super) fn parse_line(&self, input: &'a str) -> ParseResult<'a, ParsedLine<'a>> {
        let (input, line) = match input.as_bytes() {
            [] | [b'#', ..] => (input, ParsedLine::Blank),
            [b':', ..] => parse_command(input)?,
            _ => self
                .parse_statement(input)
                .map(|(input, statement)| (input, ParsedLine::Statement(statement)))?,
        };
        self.parse_line_end(input).map(|(input, ())| (input, line))
    }

    /// `[ comment ]`, followed by the end of the input.
    #[inline(always)]
    pub(super) fn parse_line_end(&self, input: &'a str) -> ParseResult<'a, ()> {
        match input.as_bytes() {
            [] => Ok((input, ())),
            [b'#', ..] => match token::parse_comment(input)? {
                (rest, _) if rest.trim_end().is_empty() => Ok(("", ())),
                (rest, _) => fail_parse(&rest[..1], SyntaxErrorKind::UnsupportedLineSeparator),
            },
            _ => fail_unexpected_input(input, SyntaxErrorKind::UnexpectedCharacter),
        }
    }

    /// `statement = expression | phrase ( "=" | "+=" | "-=" ) expression | targets "=" values`
    #[inline(always)]
    pub(super) fn parse_statement(&self, start: &'a str) -> ParseResult<'a, Statement<'a>> {
        let (input, first) = self.parse_expression(start)?;
        if (input.starts_with(',') || start.starts_with(['(', '[']))
            && let (input, Some(unpacking)) = self.parse_unpacking(start)?
        {
            return Ok((input, unpacking));
        }
        let (Some(target), Ok((input, operator))) = (first.as_phrase(), parse_assignment_operator(input))
        else {
            return Ok((input, Statement::Expr(first)));
        };
        let (input, value) = match (operator, target) {
            (None, [_]) => self.parse_values(skip_whitespace(input))?,
            _ => self.parse_expression(skip_whitespace(input))?,
        };
        let statement = match operator {
            None => Statement::Assign { target, value },
            Some(operator) => Statement::AugmentedAssign { target, operator, value },
        };
        Ok((input, statement))
    }

    #[cold]
    fn parse_unpacking(&self, input: &'a str) -> ParseResult<'a, Option<Statement<'a>>> {
        let left_side = (|input| parse_targets(input, self.source, self.arena), char('='), not(char('=')));
        let (input, Some((target @ Target::Sequence(..), ..))) = opt(left_side).parse(input)? else {
            return Ok((input, None));
        };
        let (input, value) = self.parse_values(skip_whitespace(input))?;
        Ok((input, Some(Statement::Unpack(self.arena.alloc(TargetBinding { target, value })))))
    }

    /// `values = expression { "," expression } [ "," ]`: a tuple that needs no brackets, as in `p = 1, 2`.
    pub(super) fn parse_values(&self, start: &'a str) -> ParseResult<'a, Expr<'a>> {
        let parser = Self { allows_comma: true, ..*self };
        let (mut input, first) = parser.parse_expression(start)?;
        if !input.starts_with(',') {
            return Ok((input, first));
        }
        let (mut items, mut span) = (bumpalo::vec![in self.arena; first], first.get_span());
        while let Some(after_comma) = input.strip_prefix(',') {
            (span, input) =
                (span.extend_to(self.get_span_between(input, after_comma)), self.skip_separator(after_comma));
            if input.is_empty() || input.starts_with(['#', ':', '}']) {
                break;
            }
            let (rest, item) = parser.parse_expression(input)?;
            items.push(item);
            (span, input) = (span.extend_to(item.get_span()), rest);
        }
        let tuple = Term { span, kind: TermKind::Tuple(items.into_bump_slice()) };
        Ok((input, Expr::from_phrase(self.arena.alloc([tuple]))))
    }

    /// `expression = phrase { symbol phrase }`
    #[inline(always)]
    pub(super) fn parse_expression(&self, input: &'a str) -> ParseResult<'a, Expr<'a>> {
        let (input, phrase) = self.parse_phrase(input)?;
        match parse_infix_symbol(input)? {
            (_, None) => Ok((input, Expr::from_phrase(phrase))),
            (_, Some(_)) => {
                self.parse_operator_tail(input).map(|(input, tail)| (input, Expr { phrase, tail }))
            }
        }
    }

    #[inline(never)]
    fn parse_operator_tail(&self, mut input: &'a str) -> ParseResult<'a, &'a [OperatorTail<'a>]> {
        let mut tail = ArenaVec::with_capacity_in(1, self.arena);
        while let (after_symbol, Some(operator)) = parse_infix_symbol(input)? {
            let (rest, right) = self.parse_phrase(self.skip_separator(after_symbol))?;
            tail.push(OperatorTail { operator, span: self.get_span_between(input, after_symbol), right });
            input = rest;
        }
        Ok((input, tail.into_bump_slice()))
    }

    /// `phrase = term { term }`
    fn parse_phrase(&self, mut input: &'a str) -> ParseResult<'a, Phrase<'a>> {
        let mut terms = ArenaVec::with_capacity_in(4, self.arena);
        while let Some(rest) = self.parse_term(input, &mut terms)? {
            input = rest;
            if rest.is_empty() {
                break;
            }
            input = self.skip_separator(rest);
        }
        if is_value_required(&terms) {
            return fail_expected_value(self.source, input);
        }
        Ok((input, terms.into_bump_slice()))
    }

    /// `term = word | integer | string | fstring | "-" | "." word | brackets`
    ///
    /// Appends the term to `terms` and returns the remaining input, or `None` if no term starts here.
    /// Words and integers, the most frequent terms, return early.
    #[inline(always)]
    fn parse_term(
        &self,
        input: &'a str,
        terms: &mut ArenaVec<'a, Term<'a>>,
    ) -> Result<Option<&'a str>, nom::Err<ParserError<'a>>> {
        let Some(first_character) = input.chars().next() else { return Ok(None) };
        let create_term = |rest, kind| Term { span: self.get_span_between(input, rest), kind };
        let (rest, kind) = match first_character {
            'f' if let Some((after_quote, syntax)) = strip_format_prefix(input) => {
                self.parse_format_string(input, after_quote, syntax)?
            }
            _ if token::is_word_start(first_character) => {
                let (rest, word) = token::split_word(input);
                if (word == "for" && self.is_for_clause(input))
                    || (self.is_in_iterable && word == "if" && is_if_clause(terms, rest))
                {
                    return Ok(None);
                }
                terms.push(create_term(rest, TermKind::Word(word)));
                return Ok(Some(rest));
            }
            '+' | '-' if self.is_infix_symbol(input, terms) => return Ok(None),
            '-' if !input[1..].starts_with(|c: char| c.is_ascii_digit()) => (&input[1..], TermKind::Minus),
            '0'..='9' | '+' | '-' => {
                let (rest, integer) = token::parse_integer(input)?;
                if !self.allows_comma && matches!(rest.as_bytes(), [b',', b'0'..=b'9', ..]) {
                    token::fail_malformed_number::<()>(input, rest)?;
                }
                let sign = match first_character {
                    '+' => Some(Operator::Add),
                    '-' => Some(Operator::Subtract),
                    _ => None,
                };
                terms.push(create_term(rest, TermKind::Integer(integer, sign)));
                return Ok(Some(rest));
            }
            _ if token::is_opening_quote(first_character) => {
                parse_string.map(|content| TermKind::String(self.allocate_string(content))).parse(input)?
            }
            '.' => self.parse_member(input)?,
            '(' | '[' => self.parse_brackets(input)?,
            _ if self.has_cursor && input.starts_with(CURSOR_MARKER) => {
                self.create_cursor_parser().map(TermKind::Word).parse(input)?
            }
            _ => return Ok(None),
        };
        let term = create_term(rest, kind);
        match terms.last_mut().and_then(|last| Some((self.merge_into_call(last, &term)?, last))) {
            Some((call, last)) => *last = call,
            None => terms.push(term),
        }
        Ok(Some(rest))
    }

    /// Returns whether the `+` or `-` at `input` ends the phrase. With a space before it and none after it,
    /// it may be the sign of an argument, as in `speler An -5 -10`, so the resolver decides.
    #[inline(always)]
    fn is_infix_symbol(&self, input: &'a str, terms: &[Term]) -> bool {
        let follows_space =
            || terms.last().is_some_and(|last| last.span.range().end < self.source.len() - input.len());
        match input.as_bytes() {
            [_, b'0'..=b'9', ..] => !is_value_required(terms) && !follows_space(),
            [b'+', ..] | [_, b'=', ..] => true,
            _ => {
                !is_value_required(terms)
                    && (!follows_space() || input[1..].starts_with(token::is_whitespace))
            }
        }
    }

    fn create_cursor_parser(&self) -> impl Parser<&'a str, Output = &'a str, Error = ParserError<'a>> {
        nom::combinator::verify(tag(CURSOR_MARKER), |_: &str| self.has_cursor)
    }

    pub(super) fn allocate_string(&self, content: Cow<'a, str>) -> &'a str {
        match content {
            Cow::Borrowed(content) => content,
            Cow::Owned(content) => self.arena.alloc_str(&content),
        }
    }

    /// `"." word`
    #[inline(never)]
    fn parse_member(&self, input: &'a str) -> ParseResult<'a, TermKind<'a>> {
        let (after_dot, _) = char('.').parse(input)?;
        match alt((token::parse_word, self.create_cursor_parser())).parse(after_dot) {
            Ok((rest, word)) => Ok((rest, TermKind::Attribute(word))),
            Err(_) if after_dot.starts_with(|c: char| c.is_ascii_digit()) => {
                token::fail_malformed_number(input, input)
            }
            Err(_) if input.starts_with(CONTINUATION_PROMPT) => {
                fail_parse(&input[..3], SyntaxErrorKind::UnexpectedContinuationPrompt)
            }
            Err(_) => fail_parse(get_first_char(input), SyntaxErrorKind::ExpectedMember),
        }
    }

    fn get_span_between(&self, start: &str, rest: &str) -> Span {
        Span::new(self.source.len() - start.len(), self.source.len() - rest.len())
    }
}

/// Returns whether the phrase cannot end after `terms`.
#[inline(always)]
fn is_value_required(terms: &[Term]) -> bool {
    terms.last().is_none_or(|last| matches!(last.kind, TermKind::Minus))
}

/// In the iterable of a comprehension, `if` is an ordinary identifier unless it is between two values.
fn is_if_clause(preceding_terms: &[Term], after_word: &str) -> bool {
    !preceding_terms.is_empty() && !skip_trivia(after_word).starts_with([']', ')', '.'])
}

/// `command = ":" word [ argument ]`. The argument may be a file name, so it is not tokenized.
fn parse_command(input: &str) -> ParseResult<'_, ParsedLine<'_>> {
    let (after_name, _) = (char(':'), opt(token::parse_word)).parse(input)?;
    let name = &input[..input.len() - after_name.len()];
    let (input, argument) = token::parse_command_argument(skip_whitespace(after_name))?;
    Ok((skip_whitespace(input), ParsedLine::Command { name, argument }))
}
