//! Token parsers: words, integers, assignment operators and comments.

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{opt, recognize};

use super::constants::LINE_SEPARATORS;
use super::error::{ParseResult, SyntaxErrorKind, backtrack, fail_parse, get_first_char};
use super::operator::Operator;
use super::prefilter::count_ascii_word_bytes;

/// Includes the byte-order mark, because concatenated files can contain one in the middle.
#[inline]
pub(crate) fn is_whitespace(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

#[inline]
pub(super) fn skip_whitespace(input: &str) -> &str {
    // Fast path: at most one space precedes the next token.
    let input = input.trim_prefix(' ');
    match input.as_bytes() {
        [] | [b'!'..=b'~', ..] => input,
        _ => input.trim_start_matches(is_whitespace),
    }
}

/// Skips whitespace and every comment that another line follows. Only brackets span lines.
#[inline(always)]
pub(super) fn skip_trivia(input: &str) -> &str {
    let input = skip_whitespace(input);
    if input.starts_with('#') { skip_comment_lines(input) } else { input }
}

#[cold]
fn skip_comment_lines(mut input: &str) -> &str {
    while let Ok((rest, _)) = parse_comment(input)
        && !rest.is_empty()
    {
        input = skip_whitespace(rest);
    }
    input
}

/// Returns `input` up to its first newline.
pub(super) fn get_first_line(input: &str) -> &str {
    input.split('\n').next().unwrap_or_default()
}

pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || (!c.is_ascii() && unicode_ident::is_xid_start(c))
}

pub(super) fn is_word_start(c: char) -> bool {
    is_letter(c) || c == '_'
}

fn is_word_continuation(c: char) -> bool {
    unicode_ident::is_xid_continue(c)
}

/// Whether all of `text` is one word.
pub(crate) fn is_word(text: &str) -> bool {
    matches!(parse_word(text), Ok(("", _)))
}

/// `word = (letter | "_") { letter | mark | digit | "_" | joiner letter }`
#[inline(always)]
pub(super) fn parse_word(input: &str) -> ParseResult<'_, &str> {
    if !input.starts_with(is_word_start) {
        return backtrack(input);
    }
    Ok(split_word(input))
}

/// Returns the remaining input and the leading word. `input` must start with a word.
#[inline(always)]
pub(super) fn split_word(input: &str) -> (&str, &str) {
    // Scan bytes while the word is ASCII, to avoid UTF-8 decoding.
    let ascii_length = count_ascii_word_bytes(input);
    let length = match input.as_bytes().get(ascii_length) {
        Some(b'-' | b'\'' | 0x80..) => input.len() - skip_word_tail(&input[ascii_length..]).len(),
        _ => ascii_length,
    };
    let (word, remaining) = input.split_at(length);
    (remaining, word)
}

#[inline(never)]
fn skip_word_tail(input: &str) -> &str {
    let mut remaining = input.trim_start_matches(is_word_continuation);
    while let Some(after_joiner) =
        remaining.strip_prefix(is_joiner).filter(|after_joiner| after_joiner.starts_with(is_letter))
    {
        remaining = after_joiner.trim_start_matches(is_word_continuation);
    }
    remaining
}

fn is_joiner(c: char) -> bool {
    matches!(c, '-' | '\'' | '’')
}

/// `number = [ "+" | "-" ] digit { digit }`
#[inline(always)]
pub(super) fn parse_integer(input: &str) -> ParseResult<'_, i64> {
    let Ok((remaining, integer)) = nom::character::complete::i64::<_, ()>(input.as_bytes()) else {
        let (_, digits) = recognize((opt(one_of("+-")), digit1)).parse(input)?;
        return fail_parse(digits, SyntaxErrorKind::IntegerOverflow);
    };
    match &input[input.len() - remaining.len()..] {
        remaining if remaining.starts_with(|c| c == '.' || is_word_continuation(c)) => {
            fail_malformed_number(input, remaining)
        }
        remaining => Ok((remaining, integer)),
    }
}

/// Rejects the number at `input` that continues into `tail`: `5.5`, `1e3`, `5,5` or `5x`.
#[cold]
pub(super) fn fail_malformed_number<'a, T>(input: &'a str, tail: &'a str) -> ParseResult<'a, T> {
    let (remaining, (_, suffix)) =
        (opt(char(',')), take_while(|c| c == '.' || is_word_continuation(c))).parse(tail)?;
    let is_numeric = suffix.chars().all(|c| c.is_ascii_digit() || "._eE".contains(c));
    let kind =
        if is_numeric { SyntaxErrorKind::NonIntegerNumber } else { SyntaxErrorKind::WordStartsWithDigit };
    fail_parse(&input[..input.len() - remaining.len()], kind)
}

pub(super) fn is_opening_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '‘')
}

pub(super) fn get_closing_quote(opening_quote: char) -> char {
    match opening_quote {
        '“' => '”',
        '‘' => '’',
        straight_quote => straight_quote,
    }
}

/// `comment = "#" { character }`
pub(super) fn parse_comment(input: &str) -> ParseResult<'_, &str> {
    let (remaining, comment) = recognize((char('#'), take_while(|c| c != '\n'))).parse(input)?;
    // Editors display a line break at these characters, so what follows must not be ignored as comment.
    match comment.trim_end().find(|c| c == '\r' || LINE_SEPARATORS.contains(&c)) {
        Some(index) => {
            fail_parse(get_first_char(&comment[index..]), SyntaxErrorKind::UnsupportedLineSeparator)
        }
        None => Ok((remaining, comment)),
    }
}

/// Parses up to the first `#` that starts a word and is not inside the argument's leading quotes.
pub(super) fn parse_command_argument(input: &str) -> ParseResult<'_, &str> {
    let quote_end = input.strip_prefix(is_opening_quote).and_then(|after_quote| {
        let closing_index = after_quote.find(get_closing_quote(input.chars().next()?))?;
        Some(input.len() - after_quote.len() + closing_index)
    });
    let is_comment_start = |&index: &usize| {
        index >= quote_end.unwrap_or(0) && (index == 0 || input[..index].ends_with(is_whitespace))
    };
    let end = input.match_indices('#').map(|(index, _)| index).find(is_comment_start).unwrap_or(input.len());
    let argument = input[..end].trim_end_matches(is_whitespace);
    match argument.find(|c: char| c.is_control() && c != '\t') {
        Some(index) => fail_parse(get_first_char(&argument[index..]), SyntaxErrorKind::ControlCharacter),
        None => Ok((&input[end..], argument)),
    }
}

/// Returns the content of `argument` if it starts with a quote. The closing quote is optional.
pub(crate) fn unquote(argument: &str) -> Option<&str> {
    let closing_quote = get_closing_quote(argument.chars().next()?);
    argument.strip_prefix(is_opening_quote).map(|after_quote| after_quote.trim_suffix(closing_quote))
}

/// `"=" | "+=" | "-="`. Returns the operator before the `=`, if any.
#[inline(always)]
pub(super) fn parse_assignment_operator(input: &str) -> ParseResult<'_, Option<Operator>> {
    match input.as_bytes() {
        [b'=', ..] => Ok((&input[1..], None)),
        [b'+', b'=', ..] => Ok((&input[2..], Some(Operator::Add))),
        [b'-', b'=', ..] => Ok((&input[2..], Some(Operator::Subtract))),
        _ => backtrack(input),
    }
}
