//! Parses an f-string into text and expressions.

use bumpalo::collections::Vec as ArenaVec;

use super::ast::{FormatPart, TermKind};
use super::constants::CURSOR_MARKER;
use super::error::{ParseResult, SyntaxErrorKind, fail_parse};
use super::grammar::StatementParser;
use super::string::{StringSyntax, strip_field_end};
use super::token::skip_whitespace;

impl<'a> StatementParser<'a> {
    /// `fstring = "f" quote { character | escape | "{{" | "}}" | "{" values [ "!r" ] "}" } quote`
    ///
    /// `literal` starts at the `f`, and `input` after the opening quote.
    #[inline(never)]
    pub(super) fn parse_format_string(
        &self,
        literal: &'a str,
        mut input: &'a str,
        syntax: StringSyntax,
    ) -> ParseResult<'a, TermKind<'a>> {
        let mut parts = ArenaVec::new_in(self.arena);
        loop {
            let (field, (text, has_field)) = syntax.parse_text(input, literal)?;
            parts.extend((!text.is_empty()).then(|| FormatPart::Text(self.allocate_string(text))));
            if !has_field {
                return Ok((field, TermKind::FormatString(parts.into_bump_slice())));
            }
            let brace = &self.source[self.source.len() - field.len() - 1..][..1];
            let (rest, value) = match self.create_nested_parser(brace)?.1.parse_values(skip_whitespace(field))
            {
                // In `f"{n"`, the closing quote starts a string inside the field.
                Err(nom::Err::Failure(error)) if error.kind == SyntaxErrorKind::UnterminatedString => {
                    return fail_parse(brace, SyntaxErrorKind::UnmatchedFormatBrace);
                }
                result => result?,
            };
            let field_end = strip_field_end(rest);
            parts.push(FormatPart::Field { value, is_repr: matches!(field_end, Some((_, true))) });
            input = match field_end {
                Some((after_field, _)) => after_field,
                None if self.has_cursor && field.contains(CURSOR_MARKER) => {
                    return Ok((rest, TermKind::FormatString(parts.into_bump_slice())));
                }
                None if rest.starts_with([':', '=', '!'])
                    && let Some(length) = rest.find('}') =>
                {
                    return fail_parse(&rest[..length], SyntaxErrorKind::FormatSpecifier);
                }
                None => return fail_parse(brace, SyntaxErrorKind::UnmatchedFormatBrace),
            };
        }
    }
}
