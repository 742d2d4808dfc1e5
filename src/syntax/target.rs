//! Parses the assignment targets of a loop, a comprehension or an unpacking.

use bumpalo::Bump;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{consumed, opt, verify};
use nom::multi::separated_list1;
use nom::sequence::{delimited, terminated};

use super::ast::{Span, Target};
use super::constants::MAX_DEPTH;
use super::error::{ParseResult, ParserError, backtrack};
use super::token::{is_whitespace, parse_word, skip_trivia};

/// `"for" targets "in"`. `input` is a slice of `source`.
pub(super) fn parse_for_targets<'a>(
    input: &'a str,
    source: &'a str,
    arena: &'a Bump,
) -> ParseResult<'a, Target<'a>> {
    delimited(match_keyword("for"), |input| parse_targets(input, source, arena), match_keyword("in"))
        .parse(input)
}

pub(super) fn parse_targets<'a>(
    input: &'a str,
    source: &'a str,
    arena: &'a Bump,
) -> ParseResult<'a, Target<'a>> {
    TargetParser { source, arena, depth: 0 }.parse_list(input, false)
}

#[derive(Clone, Copy)]
struct TargetParser<'a> {
    source: &'a str,
    arena: &'a Bump,
    depth: usize,
}

impl<'a> TargetParser<'a> {
    /// `targets = target { "," target } [ "," ]`. A single target without a comma is not a sequence,
    /// unless `is_in_square_brackets`.
    fn parse_list(self, input: &'a str, is_in_square_brackets: bool) -> ParseResult<'a, Target<'a>> {
        let list_parser = (
            separated_list1(match_punctuation(','), |input| self.parse_target(input)),
            opt(match_punctuation(',')),
        );
        let (input, (matched, (items, comma))) = consumed(list_parser).parse(input)?;
        let span = Span::from_subslice(self.source, matched.trim_end_matches(is_whitespace));
        match items[..] {
            [single_target] if comma.is_none() && !is_in_square_brackets => Ok((input, single_target)),
            _ => Ok((input, Target::Sequence(self.arena.alloc_slice_copy(&items), span))),
        }
    }

    /// `target = word | "(" targets ")" | "[" targets "]"`
    fn parse_target(self, input: &'a str) -> ParseResult<'a, Target<'a>> {
        if self.depth == MAX_DEPTH {
            return backtrack(input);
        }
        let nested_parser = Self { depth: self.depth + 1, ..self };
        alt((
            skip_trailing_whitespace(verify(parse_word, |name: &str| name != "in"))
                .map(|name| Target::Variable(name, Span::from_subslice(self.source, name))),
            delimited(
                match_punctuation('('),
                |input| nested_parser.parse_list(input, false),
                match_punctuation(')'),
            ),
            delimited(
                match_punctuation('['),
                |input| nested_parser.parse_list(input, true),
                match_punctuation(']'),
            ),
        ))
        .parse(input)
    }
}

fn match_keyword<'a>(
    keyword: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = ParserError<'a>> {
    skip_trailing_whitespace(verify(parse_word, move |word: &str| word == keyword))
}

fn match_punctuation<'a>(mark: char) -> impl Parser<&'a str, Output = char, Error = ParserError<'a>> {
    skip_trailing_whitespace(char(mark))
}

/// Applies `parser`, then skips whitespace and comment lines.
fn skip_trailing_whitespace<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = ParserError<'a>>,
) -> impl Parser<&'a str, Output = T, Error = ParserError<'a>> {
    terminated(parser, |input| Ok((skip_trivia(input), ())))
}
