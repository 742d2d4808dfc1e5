//! Resolves the operators of an expression, by precedence climbing.
//!
//! `and`, `or`, `not`, `in` and a sign are operators only where no argument is expected. That keeps
//! `speler An -5 -10` and `vorm in` calls in command syntax.

use super::context::{Resolver, take_first_term};
use crate::syntax::{
    CallExpr, Expr, ExprCursor, MAX_DEPTH, Operator, Phrase, Precedence, Span, SyntaxErrorKind, Term,
    TermKind,
};
use crate::world::error::{Error, ErrorKind, EvalResult};
use crate::world::ir::{CallSyntax, ResolvedExpr, ResolvedExprKind, ResolvedExprs};
use crate::world::values::Type;

impl<'a> Resolver<'a, '_> {
    /// Resolves an expression that must produce a value.
    pub(crate) fn resolve_expression(&self, expr: &Expr<'a>) -> EvalResult<&'a ResolvedExpr<'a>> {
        self.resolve_operand_of(Precedence::Lowest, &mut ExprCursor::new(expr))
    }

    /// Consumes a value with all operators that bind more strongly than `outer_precedence`.
    pub(crate) fn resolve_operand_of(
        &self,
        outer_precedence: Precedence,
        cursor: &mut ExprCursor<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        self.require_value(self.resolve_value_or_mutation(outer_precedence, cursor)?)
    }

    /// [`Self::resolve_operand_of`], but also accepts a call that has no return value.
    #[inline(always)]
    pub(super) fn resolve_value_or_mutation(
        &self,
        outer_precedence: Precedence,
        cursor: &mut ExprCursor<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let phrase = cursor.terms;
        let first = match phrase {
            [] | [Term { kind: TermKind::Word("not"), .. }, ..]
                if let Some(operation) = self.resolve_prefix_operation(outer_precedence, cursor)? =>
            {
                operation
            }
            [Term { kind: TermKind::Integer(integer, _), span }, ..] if cursor.is_sign_consumed => {
                (cursor.terms, cursor.is_sign_consumed) = (&phrase[1..], false);
                let magnitude = integer.checked_abs();
                let magnitude = magnitude
                    .ok_or_else(|| ErrorKind::Syntax(SyntaxErrorKind::IntegerOverflow).with_span(*span))?;
                self.allocate_expr(*span, Type::Number, ResolvedExprKind::Integer(magnitude))
            }
            [term]
                if is_compared_with_type_call(cursor)
                    && let Some(class) = self.resolve_class_literal(term) =>
            {
                cursor.terms = &[];
                class
            }
            _ => self
                .resolve_leading_value(&mut cursor.terms)
                .map_err(|error| reclassify_missing_argument(error, phrase, cursor))?,
        };
        if cursor.is_at_end() {
            Ok(first)
        } else {
            self.resolve_infix_operations(first, outer_precedence, cursor)
        }
    }

    /// Consumes `not a`, or `- a` after a word operator. Returns `None` if `not` is a variable or misplaced.
    #[inline(never)]
    fn resolve_prefix_operation(
        &self,
        outer_precedence: Precedence,
        cursor: &mut ExprCursor<'a>,
    ) -> EvalResult<Option<&'a ResolvedExpr<'a>>> {
        let (operator, operand_precedence) = match (cursor.terms, cursor.peek_infix_operator()) {
            ([], Some((Operator::Subtract, after_minus))) => {
                *cursor = after_minus;
                (Operator::Negate, Precedence::Negation)
            }
            ([], _) => {
                let end = cursor.operator_span.range().end;
                let span = cursor.tail.first().map_or(Span::new(end, end), |next| next.span);
                return Err(ErrorKind::Syntax(SyntaxErrorKind::ExpectedValue).with_span(span));
            }
            _ if outer_precedence > Precedence::And || self.look_up_variable("not").is_some() => {
                return Ok(None);
            }
            _ => {
                cursor.operator_span = take_first_term(&mut cursor.terms).span;
                (Operator::Not, Precedence::And)
            }
        };
        let span = cursor.operator_span;
        let operand = self.resolve_nested(span, || self.resolve_operand_of(operand_precedence, cursor))?;
        Ok(Some(self.build_operation(operator, self.arena.alloc([operand]), span.extend_to(operand.span))))
    }

    #[inline(never)]
    fn resolve_infix_operations(
        &self,
        mut left: &'a ResolvedExpr<'a>,
        outer_precedence: Precedence,
        cursor: &mut ExprCursor<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        // In `spel is_bezet 1 2 -3`, the last integer is more likely an extra argument than a subtraction.
        let is_extra_argument = left.get_open_command_call().is_some()
            && matches!(cursor.terms, [Term { kind: TermKind::Integer(..) | TermKind::Minus, .. }, ..]);
        if !cursor.terms.is_empty() && (is_extra_argument || cursor.peek_infix_operator().is_none()) {
            return Err(self.build_trailing_terms_error(left, cursor.terms));
        }
        for _ in 0..=MAX_DEPTH {
            let Some((operator, _)) = cursor
                .peek_infix_operator()
                .filter(|(operator, _)| operator.get_precedence() > outer_precedence)
            else {
                return Ok(left);
            };
            if let Some(builtin) = left.get_open_command_call().filter(|_| left.ty == Type::Nothing) {
                return Err(ErrorKind::OperatorInArguments(builtin).with_span(left.span));
            }
            let mut operands = bumpalo::vec![in self.arena; self.require_value(left)?];
            while let Some((next_operator, after_operator)) = cursor.peek_infix_operator() {
                if operands.len() > 1 && operator.is_comparison() && next_operator.is_comparison() {
                    return Err(ErrorKind::Syntax(SyntaxErrorKind::ChainedComparison)
                        .with_span(after_operator.operator_span));
                } else if next_operator != operator {
                    break;
                }
                *cursor = after_operator;
                operands.push(self.resolve_right_operand_of(operator, left, cursor)?);
            }
            let span = left.span.extend_to(operands[operands.len() - 1].span);
            left = self.build_operation(operator, operands.into_bump_slice(), span);
        }
        Err(ErrorKind::Syntax(SyntaxErrorKind::TooDeep).with_span(left.span))
    }

    fn resolve_right_operand_of(
        &self,
        operator: Operator,
        left: &ResolvedExpr,
        cursor: &mut ExprCursor<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        if left.ty == Type::Class
            && operator.is_comparison()
            && let [term, rest @ ..] = cursor.terms
            && rest.first().is_none_or(|next_term| {
                matches!(next_term.get_word_operator(), Some(Operator::And | Operator::Or))
            })
            && let Some(class) = self.resolve_class_literal(term)
        {
            cursor.terms = rest;
            return Ok(class);
        }
        let (start, precedence) = (*cursor, operator.get_precedence());
        match self.resolve_operand_of(precedence, cursor) {
            Err(error)
                if precedence <= Precedence::And
                    && self.defers_errors
                    && !matches!(error.kind, ErrorKind::Syntax(_) | ErrorKind::TrailingTerms(_)) =>
            {
                *cursor = start;
                if !cursor.skip_operand(precedence) {
                    return Err(error);
                }
                let kind = ResolvedExprKind::DeferredOperand(self.arena.alloc(start), precedence);
                Ok(self.allocate_expr(error.span, Type::Any, kind))
            }
            result => result,
        }
    }

    pub(super) fn build_operation(
        &self,
        operator: Operator,
        operands: ResolvedExprs<'a>,
        span: Span,
    ) -> &'a ResolvedExpr<'a> {
        self.allocate_expr(
            span,
            infer_result_type(operator, operands),
            ResolvedExprKind::Operation(operator, operands),
        )
    }

    /// Returns whether `term` is an operator even where an optional argument could follow.
    pub(super) fn is_infix_operator(&self, term: &Term<'a>) -> bool {
        match term.kind {
            TermKind::Word(word) => {
                Operator::from_word(word).is_some() && self.look_up_variable(word).is_none()
            }
            kind => matches!(kind, TermKind::InfixMinus),
        }
    }

    /// Splits `term` at its hyphens, so that `a-b` is a subtraction, and appends `following_terms`.
    ///
    /// Returns `None` if `term` has no hyphen, or `is_operand` rejects the word before the first one.
    #[cold]
    pub(super) fn split_at_hyphens(
        &self,
        term: &Term<'a>,
        following_terms: Phrase<'a>,
        is_operand: impl FnOnce(&'a str) -> bool,
    ) -> Option<Phrase<'a>> {
        let word = term.get_word()?;
        // Each split copies `following_terms`, so their number is bounded.
        if following_terms.len() > MAX_DEPTH || !is_operand(word.split_once('-')?.0) {
            return None;
        }
        let (mut terms, mut start) = (bumpalo::vec![in self.arena], term.get_word_span().range().start);
        for part in word.split('-') {
            let end = start + part.len();
            terms.push(Term { span: Span::new(start, end), kind: TermKind::Word(part) });
            terms.push(Term { span: Span::new(end, end + 1), kind: TermKind::InfixMinus });
            start = end + 1;
        }
        terms.pop();
        if let [first, .., last] = &mut terms[..] {
            if term.has_dot() {
                *first = Term {
                    span: term.span.extend_to(first.span),
                    kind: TermKind::Attribute(first.get_word()?),
                };
            }
            if let TermKind::Call(call) | TermKind::Method(call) = term.kind {
                let call = self.arena.alloc(CallExpr { word: last.get_word()?, ..*call });
                *last = Term { span: last.span.extend_to(term.span), kind: TermKind::Call(call) };
            }
        }
        terms.extend_from_slice(following_terms);
        Some(terms.into_bump_slice())
    }
}

/// Returns the type that the operation has if it succeeds.
fn infer_result_type(operator: Operator, operands: ResolvedExprs) -> Type {
    let mut types = operands.iter().map(|operand| operand.ty);
    let sequence_type = types.clone().find(|ty| matches!(ty, Type::Text | Type::List | Type::Tuple));
    match operator {
        Operator::And | Operator::Or if types.all(|ty| ty == operands[0].ty) => operands[0].ty,
        Operator::And | Operator::Or => Type::Any,
        Operator::Add | Operator::Multiply if let Some(ty) = sequence_type => ty,
        Operator::Add | Operator::Multiply if types.any(|ty| ty == Type::Any) => Type::Any,
        _ if operator.is_arithmetic() => Type::Number,
        _ => Type::Bool,
    }
}

/// Returns whether `== type(…)` or `!= type(…)` follows the current phrase.
#[inline(always)]
fn is_compared_with_type_call(cursor: &ExprCursor) -> bool {
    cursor.tail.first().is_some_and(|next| {
        next.operator.is_comparison()
            && matches!(next.right, [Term { kind: TermKind::Call(CallExpr { word: "type", .. }), .. }])
    })
}

/// In `speler An x + 1 5`, the operator is the reason why `phrase` lacks an argument.
#[cold]
fn reclassify_missing_argument(mut error: Box<Error>, phrase: Phrase, cursor: &ExprCursor) -> Box<Error> {
    if let ErrorKind::ArgumentCount { builtin, actual_count, call_syntax: CallSyntax::Command } = error.kind
        && (1..builtin.get_parameters().len()).contains(&actual_count)
        && error.span.range().end == Span::from_phrase(phrase).range().end
        && cursor.tail.first().is_some_and(|next| next.operator.is_arithmetic())
    {
        error.kind = ErrorKind::OperatorInArguments(builtin);
    }
    error
}
