//! Syntax errors, and the error type of the nom parsers.

use nom::error::{ErrorKind, ParseError};

use super::ast::Span;

/// A parse failure. The printer formats the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SyntaxError {
    pub span: Span,
    pub kind: SyntaxErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxErrorKind {
    TooLong,
    TooDeep,
    /// A character that no grammar rule accepts.
    UnexpectedCharacter,
    ControlCharacter,
    /// A comment that contains a line separator which does not end a line in this language.
    UnsupportedLineSeparator,
    UnterminatedString,
    UnknownEscape,
    NonIntegerNumber,
    IntegerOverflow,
    /// `5x`
    WordStartsWithDigit,
    /// A single `{` or `}` in an f-string.
    UnmatchedFormatBrace,
    /// `{n:>5}`, `{n=}` or `{n!a}`
    FormatSpecifier,
    UnclosedBracket,
    UnmatchedClosingBracket,
    ExpectedValue,
    ExpectedMember,
    ChainedComparison,
    /// `/`
    TrueDivision,
    /// `**`
    Power,
    /// `*=`, `/=`, `//=` or `%=`
    UnsupportedAugmentedAssignment,
    /// `=+`
    ReversedAddAssign,
    /// `n++`
    Increment,
    /// `m.speel(score=1)`. The span is the keyword.
    KeywordArgument,
    /// `=` or `+=` after the first, or inside brackets.
    MisplacedAssignment,
    UnexpectedComma,
    Semicolon,
    Braces,
    UnexpectedPrompt,
    /// The `... ` of a transcript.
    UnexpectedContinuationPrompt,
    /// `v[1:]`
    Slice,
    /// `(a for a in b)` anywhere but as the only argument of a function that iterates.
    Generator,
    /// A second `for` in a comprehension.
    MultipleForClauses,
    /// `for` that is not followed by targets and `in`.
    MalformedLoopHeader,
    /// `For` or `IN`
    UppercaseLoopKeyword,
    ExpectedColon,
    ExpectedBody,
    /// A line whose indentation matches no enclosing block.
    InconsistentIndentation,
    /// Indentation that is consistent only for some tab widths.
    TabsAndSpaces,
    CommandInLoop,
}

/// The error type of the nom parsers: the offending slice of the input and the error kind.
#[derive(Clone, Copy, Debug)]
pub(super) struct ParserError<'a> {
    pub fragment: &'a str,
    pub kind: SyntaxErrorKind,
}

pub(super) type ParseResult<'a, T> = nom::IResult<&'a str, T, ParserError<'a>>;

/// Returns an unrecoverable error at `fragment`: no alternative rule is tried.
pub(super) fn fail_parse<T>(fragment: &str, kind: SyntaxErrorKind) -> ParseResult<'_, T> {
    Err(nom::Err::Failure(ParserError { fragment, kind }))
}

/// Returns a recoverable error, so that the caller can try an alternative rule.
pub(super) fn backtrack<T>(input: &str) -> ParseResult<'_, T> {
    Err(nom::Err::Error(ParserError { fragment: input, kind: SyntaxErrorKind::UnexpectedCharacter }))
}

/// Returns the first character of `input`, or an empty slice if `input` is empty.
pub(super) fn get_first_char(input: &str) -> &str {
    &input[..input.ceil_char_boundary(1)]
}

impl<'a> ParseError<&'a str> for ParserError<'a> {
    /// Creates a recoverable error. The grammar classifies the error if no rule matches.
    fn from_error_kind(input: &'a str, _: ErrorKind) -> Self {
        Self { fragment: input, kind: SyntaxErrorKind::UnexpectedCharacter }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}
