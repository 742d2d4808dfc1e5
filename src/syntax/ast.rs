//! The abstract syntax tree and source spans.

use std::ops::Range;

use super::operator::Operator;

/// A byte range in the source of a statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The offsets fit in `u32`, because the parser rejects input longer than [`crate::text::MAX_TEXT_LENGTH`].
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// Returns the span of `subslice` within `line`.
    pub(crate) fn from_subslice(line: &str, subslice: &str) -> Self {
        line.substr_range(subslice).map_or_default(|range| Self::new(range.start, range.end))
    }

    /// Returns the span from the first term of `phrase` to the last.
    pub(crate) fn from_phrase(phrase: Phrase) -> Self {
        match (phrase.first(), phrase.last()) {
            (Some(first), Some(last)) => first.span.extend_to(last.span),
            _ => Self::default(),
        }
    }

    pub(crate) fn extend_to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ParsedLine<'a> {
    /// Only whitespace or a comment.
    Blank,
    /// `:name argument`: the name with its colon, the argument as it was typed.
    Command {
        name: &'a str,
        argument: &'a str,
    },
    Statement(Statement<'a>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Statement<'a> {
    Expr(Expr<'a>),
    /// `target = value`
    Assign {
        target: Phrase<'a>,
        value: Expr<'a>,
    },
    /// `target += value` or `target -= value`
    AugmentedAssign {
        target: Phrase<'a>,
        operator: Operator,
        value: Expr<'a>,
    },
    /// `a, b = value`
    Unpack(&'a TargetBinding<'a>),
    /// `for target in value:` and its body.
    Loop(&'a TargetBinding<'a>, &'a [Statement<'a>]),
}

/// An assignment target, and the expression whose value or items are bound to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TargetBinding<'a> {
    pub target: Target<'a>,
    pub value: Expr<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target<'a> {
    Variable(&'a str, Span),
    /// `a, b` or `(a, b)`
    Sequence(&'a [Target<'a>], Span),
}

/// Phrases, separated by operator symbols. The resolver applies precedence, because only it can tell
/// whether a word such as `in`, or the sign in `n -1`, is an operator too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expr<'a> {
    pub phrase: Phrase<'a>,
    pub tail: &'a [OperatorTail<'a>],
}

impl<'a> Expr<'a> {
    pub(crate) fn from_phrase(phrase: Phrase<'a>) -> Self {
        Self { phrase, tail: &[] }
    }

    pub(crate) fn get_span(&self) -> Span {
        let last = self.tail.last().map_or(self.phrase, |last| last.right);
        Span::from_phrase(self.phrase).extend_to(Span::from_phrase(last))
    }

    /// Returns the phrase, unless the expression has an operator symbol.
    pub(crate) fn as_phrase(&self) -> Option<Phrase<'a>> {
        self.tail.is_empty().then_some(self.phrase)
    }
}

/// An operator symbol and the phrase after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OperatorTail<'a> {
    pub operator: Operator,
    pub span: Span,
    pub right: Phrase<'a>,
}

/// A sequence of adjacent terms. The parser never produces an empty phrase.
pub(crate) type Phrase<'a> = &'a [Term<'a>];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Term<'a> {
    pub span: Span,
    pub kind: TermKind<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TermKind<'a> {
    Word(&'a str),
    /// The value, and the operator that its sign stands for after another value.
    Integer(i64, Option<Operator>),
    /// The `-` in `-n`: a negation, or after another value a subtraction.
    Minus,
    /// A hyphen that the resolver split from a word such as `a-b`. The parser never produces it.
    InfixMinus,
    /// The content of a string literal, unquoted and unescaped.
    String(&'a str),
    /// `word(a, b)`
    Call(&'a CallExpr<'a>),
    /// `.word`
    Attribute(&'a str),
    /// `.word(a, b)`
    Method(&'a CallExpr<'a>),
    /// `(a)`
    Group(&'a Expr<'a>),
    /// `()` or `(a, b)`
    Tuple(&'a [Expr<'a>]),
    /// `[a, b]`
    List(&'a [Expr<'a>]),
    /// `[item for target in value]`
    Comprehension(&'a Comprehension<'a>),
    /// `(item for target in value)`
    Generator(&'a Comprehension<'a>),
    /// `f"…"`
    FormatString(&'a [FormatPart<'a>]),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Comprehension<'a> {
    pub item: Expr<'a>,
    pub binding: TargetBinding<'a>,
    /// The expression after `if`.
    pub condition: Option<Expr<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum FormatPart<'a> {
    /// Literal text, unescaped.
    Text(&'a str),
    /// `{value}`, or `{value!r}` if `is_repr`.
    Field { value: Expr<'a>, is_repr: bool },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CallExpr<'a> {
    pub word: &'a str,
    pub arguments: &'a [Expr<'a>],
}

impl<'a> Term<'a> {
    /// Returns the identifier of the term, without its dot and arguments.
    pub(crate) fn get_word(&self) -> Option<&'a str> {
        match self.kind {
            TermKind::Word(word) | TermKind::Attribute(word) => Some(word),
            TermKind::Call(call) | TermKind::Method(call) => Some(call.word),
            _ => None,
        }
    }

    /// Returns the operator that this term spells, if it is `and`, `or`, `not` or `in`.
    pub(crate) fn get_word_operator(&self) -> Option<Operator> {
        if let TermKind::Word(word) = self.kind { Operator::from_word(word) } else { None }
    }

    /// Returns the span of [`Self::get_word`].
    pub(crate) fn get_word_span(&self) -> Span {
        let start = self.span.range().start + usize::from(self.has_dot());
        Span::new(start, start + self.get_word().map_or_default(str::len))
    }

    /// Returns whether the term is a member access or an index (`v[0]`) on the value at `previous_span`.
    pub(crate) fn is_postfix_of(&self, previous_span: Span) -> bool {
        self.has_dot() || (matches!(self.kind, TermKind::List(_)) && previous_span.end == self.span.start)
    }

    pub(crate) fn has_dot(&self) -> bool {
        matches!(self.kind, TermKind::Attribute(_) | TermKind::Method(_))
    }
}
