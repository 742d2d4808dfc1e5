//! Token parsers for string literals and for the text between the fields of an f-string.

use std::borrow::Cow;

use nom::Parser;
use nom::character::complete::satisfy;

use super::error::{ParseResult, SyntaxErrorKind, fail_parse, get_first_char};
use super::token::{get_closing_quote, get_first_line, is_letter, is_opening_quote};

/// How the text of a string literal is delimited.
#[derive(Clone, Copy)]
pub(super) struct StringSyntax {
    closing_quote: char,
    /// In an f-string, a single brace delimits a field, and a doubled brace is text.
    is_format: bool,
}

/// `string = quote { character | escape } quote`. Returns the unescaped content.
pub(super) fn parse_string(input: &str) -> ParseResult<'_, Cow<'_, str>> {
    let (after_quote, opening_quote) = satisfy(is_opening_quote).parse(input)?;
    let syntax = StringSyntax { closing_quote: get_closing_quote(opening_quote), is_format: false };
    let (rest, (text, _)) = syntax.parse_text(after_quote, input)?;
    Ok((rest, text))
}

/// Returns the input after the `f` and the opening quote, if `input` starts with an f-string.
#[inline(always)]
pub(super) fn strip_format_prefix(input: &str) -> Option<(&str, StringSyntax)> {
    let mut characters = input.strip_prefix('f')?.chars();
    let opening_quote = characters.next().filter(|&c| is_opening_quote(c))?;
    let syntax = StringSyntax { closing_quote: get_closing_quote(opening_quote), is_format: true };
    let rest = characters.as_str();
    (opening_quote != '\'' || !syntax.is_name_with_apostrophe(rest)).then_some((rest, syntax))
}

/// Returns the input after the end of a field, and whether that end is `!r}`.
pub(super) fn strip_field_end(input: &str) -> Option<(&str, bool)> {
    match input.as_bytes() {
        [b'}', ..] => Some((&input[1..], false)),
        [b'!', conversion @ (b'r' | b's'), b'}', ..] => Some((&input[3..], *conversion == b'r')),
        _ => None,
    }
}

impl StringSyntax {
    /// `f'an` is a name, as `D'Hondt` is, unless a field or a closing quote follows.
    fn is_name_with_apostrophe(self, after_apostrophe: &str) -> bool {
        after_apostrophe.starts_with(is_letter)
            && match self.skip_text(after_apostrophe).as_bytes() {
                [b'\'', next, ..] => next.is_ascii_alphanumeric() || !next.is_ascii() || *next == b'(',
                [b'\'' | b'{' | b'}' | b'\\', ..] => false,
                _ => true,
            }
    }

    /// Parses unescaped text and the closing quote or `{` after it. Returns `true` for a `{`.
    ///
    /// `literal` starts at the start of the whole string, for the location of an error.
    pub(super) fn parse_text<'a>(
        self,
        input: &'a str,
        literal: &'a str,
    ) -> ParseResult<'a, (Cow<'a, str>, bool)> {
        let rest = self.skip_text(input);
        let mut characters = rest.chars();
        match characters.next() {
            Some(c) if c == self.closing_quote || c == '{' => {
                Ok((characters.as_str(), (self.unescape(&input[..input.len() - rest.len()]), c == '{')))
            }
            Some('}') => fail_parse(&rest[..1], SyntaxErrorKind::UnmatchedFormatBrace),
            Some('\\') if characters.next().is_some_and(|c| c != '\n') => {
                fail_parse(&rest[..rest.ceil_char_boundary(2)], SyntaxErrorKind::UnknownEscape)
            }
            Some('\\' | '\n') | None => {
                fail_parse(get_first_line(literal), SyntaxErrorKind::UnterminatedString)
            }
            Some(_) => fail_parse(get_first_char(rest), SyntaxErrorKind::ControlCharacter),
        }
    }

    fn is_special(self, c: char) -> bool {
        c == '\\' || (self.is_format && matches!(c, '{' | '}'))
    }

    fn skip_text(self, mut input: &str) -> &str {
        loop {
            input = input.trim_start_matches(|c: char| {
                c != self.closing_quote && !self.is_special(c) && !c.is_control()
            });
            let mut characters = input.chars();
            match (characters.next(), characters.next()) {
                (Some('\\'), Some('\\' | '"' | '\'' | 'n' | 't'))
                | (Some('{'), Some('{'))
                | (Some('}'), Some('}')) => {}
                // Word processors write ‘D’Hondt’, with one character for both apostrophe and closing quote.
                (Some('’'), Some(next)) if is_letter(next) => {}
                _ => return input,
            }
            input = characters.as_str();
        }
    }

    fn unescape(self, text: &str) -> Cow<'_, str> {
        if !text.contains(|c| self.is_special(c)) {
            return text.into();
        }
        let mut characters = text.chars();
        let unescaped = std::iter::from_fn(|| match characters.next()? {
            c if self.is_special(c) => characters.next().map(|escaped| match escaped {
                'n' => '\n',
                't' => '\t',
                _ => escaped,
            }),
            c => Some(c),
        });
        unescaped.collect()
    }
}
