//! The operators and their precedence, which is Python's.

use super::error::{ParseResult, SyntaxErrorKind, fail_parse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    FloorDivide,
    Modulo,
    Negate,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
    And,
    Or,
    Not,
}

/// From the weakest to the strongest binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    /// Weaker than every operator.
    Lowest,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
    /// A literal, variable, call, index or attribute.
    Primary,
}

impl Operator {
    pub(crate) fn get_precedence(self) -> Precedence {
        use Operator::*;
        match self {
            Or => Precedence::Or,
            And => Precedence::And,
            Not => Precedence::Not,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | In | NotIn => {
                Precedence::Comparison
            }
            Add | Subtract => Precedence::Sum,
            Multiply | FloorDivide | Modulo => Precedence::Product,
            Negate => Precedence::Negation,
        }
    }

    pub(crate) fn is_comparison(self) -> bool {
        self.get_precedence() == Precedence::Comparison
    }

    pub(crate) fn is_arithmetic(self) -> bool {
        self.get_precedence() > Precedence::Comparison
    }

    /// These words are not reserved: the resolver decides by position whether one is an operator.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word {
            "and" => Some(Self::And),
            "or" => Some(Self::Or),
            "not" => Some(Self::Not),
            "in" => Some(Self::In),
            _ => None,
        }
    }
}

/// Parses an infix operator that is written with symbols. Returns `None` if `input` starts with none.
#[inline(always)]
pub(super) fn parse_infix_symbol(input: &str) -> ParseResult<'_, Option<Operator>> {
    let (length, operator) = match input.as_bytes() {
        [] | [b'+' | b'-', b'=', ..] => return Ok((input, None)),
        [b'*' | b'/' | b'%', b'=', ..] => {
            return fail_parse(&input[..2], SyntaxErrorKind::UnsupportedAugmentedAssignment);
        }
        [b'/', b'/', b'=', ..] => {
            return fail_parse(&input[..3], SyntaxErrorKind::UnsupportedAugmentedAssignment);
        }
        [b'*', b'*', ..] => return fail_parse(&input[..2], SyntaxErrorKind::Power),
        [b'/', b'/', ..] => (2, Operator::FloorDivide),
        [b'/', ..] => return fail_parse(&input[..1], SyntaxErrorKind::TrueDivision),
        [b'=', b'=', ..] => (2, Operator::Equal),
        [b'!', b'=', ..] => (2, Operator::NotEqual),
        [b'<', b'=', ..] => (2, Operator::LessOrEqual),
        [b'>', b'=', ..] => (2, Operator::GreaterOrEqual),
        [b'<', ..] => (1, Operator::Less),
        [b'>', ..] => (1, Operator::Greater),
        [b'+', ..] => (1, Operator::Add),
        [b'-', ..] => (1, Operator::Subtract),
        [b'*', ..] => (1, Operator::Multiply),
        [b'%', ..] => (1, Operator::Modulo),
        _ => return Ok((input, None)),
    };
    Ok((&input[length..], Some(operator)))
}
