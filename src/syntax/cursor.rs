//! A position in an expression, from which the resolver reads operands and operators in turn.

use super::ast::{Expr, OperatorTail, Phrase, Span, Term, TermKind};
use super::operator::{Operator, Precedence};

#[derive(Clone, Copy)]
pub(crate) struct ExprCursor<'a> {
    /// The unread terms of the current phrase.
    pub(crate) terms: Phrase<'a>,
    pub(crate) tail: &'a [OperatorTail<'a>],
    /// The span of the operator that was read last.
    pub(crate) operator_span: Span,
    /// The first term is a signed integer whose sign was read as an operator, as in `n -1`.
    pub(crate) is_sign_consumed: bool,
}

impl<'a> ExprCursor<'a> {
    #[inline(always)]
    pub(crate) fn new(expr: &Expr<'a>) -> Self {
        Self { terms: expr.phrase, tail: expr.tail, operator_span: Span::default(), is_sign_consumed: false }
    }

    #[inline(always)]
    pub(crate) fn is_at_end(&self) -> bool {
        self.terms.is_empty() && self.tail.is_empty()
    }

    /// Returns the infix operator at the cursor, which must follow a value, and the cursor after it.
    pub(crate) fn peek_infix_operator(&self) -> Option<(Operator, Self)> {
        let advance = |terms, operator_span| Self { terms, operator_span, ..*self };
        let [first, rest @ ..] = self.terms else {
            let (next, tail) = self.tail.split_first()?;
            return Some((next.operator, Self { tail, ..advance(next.right, next.span) }));
        };
        match (first.kind, rest) {
            (TermKind::Integer(_, Some(sign)), _) => {
                Some((sign, Self { is_sign_consumed: true, ..advance(self.terms, first.span) }))
            }
            (TermKind::Minus | TermKind::InfixMinus, _) => {
                Some((Operator::Subtract, advance(rest, first.span)))
            }
            (TermKind::Word("not"), [Term { kind: TermKind::Word("in"), span }, rest @ ..]) => {
                Some((Operator::NotIn, advance(rest, first.span.extend_to(*span))))
            }
            _ => first
                .get_word_operator()
                .filter(|&operator| operator != Operator::Not)
                .map(|operator| (operator, advance(rest, first.span))),
        }
    }

    /// Advances to the next `and` or `or` whose precedence is at most `max_precedence`, or to the end.
    /// Returns `false` at an `if`, because a conditional expression would extend beyond the operand.
    pub(crate) fn skip_operand(&mut self, max_precedence: Precedence) -> bool {
        let is_if = |term: &Term| matches!(term.kind, TermKind::Word("if"));
        self.is_sign_consumed = false;
        loop {
            let end_index = self.terms.iter().position(|term| {
                is_if(term)
                    || term
                        .get_word_operator()
                        .is_some_and(|operator| operator.get_precedence() <= max_precedence)
            });
            self.terms = &self.terms[end_index.unwrap_or(self.terms.len())..];
            let (None, [next, tail @ ..]) = (end_index, self.tail) else {
                return !self.terms.first().is_some_and(is_if);
            };
            (self.terms, self.tail) = (next.right, tail);
        }
    }
}
