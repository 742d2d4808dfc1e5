//! Resolves the arguments of a built-in, in command syntax and Python syntax.

use bumpalo::collections::Vec as ArenaVec;

use super::context::{Resolver, take_first_term};
use crate::syntax::{CURSOR_MARKER, Expr, Phrase, Span, Term, TermKind};
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::error::{Error, ErrorKind, EvalResult};
use crate::world::ir::{ArgumentPosition, CallSyntax, ResolvedExpr, ResolvedExprKind};
use crate::world::values::{RuntimeError, Type};

impl<'a> Resolver<'a, '_> {
    /// Resolves `name(a, b)`. `span` covers the whole call.
    pub(super) fn resolve_python_call(
        &self,
        builtin: &'static Builtin,
        receiver: Option<&'a ResolvedExpr<'a>>,
        arguments: &'a [Expr<'a>],
        span: Span,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let call_syntax = CallSyntax::Python;
        if !builtin.is_callable() && !matches!(builtin.kind, BuiltinKind::TupleConstructor(_)) {
            return Err(ErrorKind::UnexpectedParentheses(builtin).with_span(span));
        }
        match arguments {
            [] if builtin.is_python_class() && builtin.accepts_generator() => {
                return Ok(self.build_collecting_call(builtin, &[], span));
            }
            [
                Expr {
                    phrase: [Term { kind: TermKind::Generator(generator), span: generator_span }],
                    tail: [],
                },
            ] if builtin.accepts_generator() => {
                // The function consumes every item, so a list gives the same result.
                let list = self.resolve_comprehension(generator, *generator_span)?;
                return Ok(self.build_call(builtin, self.arena.alloc([list]), call_syntax, span));
            }
            [_, _, ..] if builtin.kind == BuiltinKind::CollectingFunction => {
                return Err(ErrorKind::Runtime(builtin, RuntimeError::SetArgumentNotIterable).with_span(span));
            }
            _ => {}
        }
        let build_count_error = || {
            ErrorKind::ArgumentCount { builtin, actual_count: arguments.len(), call_syntax }.with_span(span)
        };
        if arguments.len() > builtin.get_parameters().len() && !builtin.is_variadic() {
            return Err(build_count_error());
        }
        let mut nodes = self.allocate_argument_list(receiver, arguments.len());
        for (index, expr) in arguments.iter().enumerate() {
            nodes.push(self.resolve_nested(span, || {
                self.resolve_python_argument(ArgumentPosition { builtin, index, call_syntax }, expr)
            })?);
        }
        if arguments.len() < builtin.get_parameters().len() && !builtin.is_variadic() {
            return Err(build_count_error());
        }
        Ok(self.build_call(builtin, nodes.into_bump_slice(), call_syntax, span))
    }

    pub(super) fn resolve_python_argument(
        &self,
        position: ArgumentPosition,
        expr: &Expr<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        if let Some([term]) = expr.as_phrase() {
            if position.get_parameter().1 == Type::Class
                && let Some(class) = self.resolve_class_literal(term)
            {
                return self.check_argument_type(position, class);
            } else if let TermKind::Word(identifier) = term.kind
                && let Some(class) = builtins::find_builtin(identifier, Builtin::is_class)
                && class.get_python_name() == identifier
            {
                return Err(ErrorKind::ClassNotCalled(class).with_span(term.span));
            }
        }
        let node = self
            .resolve_expression(expr)
            .map_err(|error| attach_argument_position(error, position, &expr.phrase[0]))?;
        self.check_argument_type(position, node)
    }

    /// Resolves `name a b`. `span` covers the terms before the arguments.
    pub(super) fn resolve_command_call(
        &self,
        builtin: &'static Builtin,
        receiver: Option<&'a ResolvedExpr<'a>>,
        mut span: Span,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let call_syntax = CallSyntax::Command;
        let mut nodes = self.allocate_argument_list(receiver, builtin.get_parameters().len());
        let mut index = 0;
        while if is_variadic_command(builtin) {
            terms.first().is_some_and(|next_term| !self.is_infix_operator(next_term))
        } else {
            index < builtin.get_parameters().len()
        } {
            if terms.is_empty() {
                return Err(
                    ErrorKind::ArgumentCount { builtin, actual_count: index, call_syntax }.with_span(span)
                );
            }
            if matches!(terms[0].kind, TermKind::InfixMinus) {
                return Err(ErrorKind::OperatorInArguments(builtin).with_span(span));
            }
            let node = self.resolve_nested(span, || {
                self.resolve_command_argument(ArgumentPosition { builtin, index, call_syntax }, terms)
            })?;
            (span, index) = (span.extend_to(node.span), index + 1);
            nodes.push(node);
        }
        if matches!(builtin.kind, BuiltinKind::CollectingFunction) {
            return Ok(self.build_collecting_call(builtin, nodes.into_bump_slice(), span));
        }
        let call = self.build_call(builtin, nodes.into_bump_slice(), call_syntax, span);
        // A built-in with one parameter consumes the rest of the phrase, so no member can follow.
        if builtin.get_parameters().len() == 1
            && terms.first().is_some_and(|next_term| !self.is_infix_operator(next_term))
        {
            return Err(self.build_trailing_terms_error(call, terms));
        }
        Ok(call)
    }

    /// Builds `name a b c` for a built-in that takes one list. `name v` passes the collection `v` itself.
    #[inline(never)]
    fn build_collecting_call(
        &self,
        builtin: &'static Builtin,
        nodes: &'a [&'a ResolvedExpr<'a>],
        span: Span,
    ) -> &'a ResolvedExpr<'a> {
        let list = match nodes {
            [single_argument] if matches!(single_argument.ty, Type::List | Type::Tuple | Type::Set) => nodes,
            _ => self.arena.alloc([self.allocate_expr(
                span,
                Type::List,
                ResolvedExprKind::SequenceLiteral(nodes),
            )]),
        };
        self.build_call(builtin, list, CallSyntax::Command, span)
    }

    /// Consumes one argument from the front of `terms`, which must not be empty.
    pub(super) fn resolve_command_argument(
        &self,
        position: ArgumentPosition,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let first_term = &terms[0];
        let has_sibling_arguments =
            position.builtin.get_parameters().len() > 1 || is_variadic_command(position.builtin);
        let node = match (first_term.kind, position.get_parameter().1) {
            (TermKind::Integer(integer, _), Type::Number)
                if terms.get(1).is_none_or(|next_term| !next_term.is_postfix_of(first_term.span)) =>
            {
                return Ok(self.allocate_expr(
                    take_first_term(terms).span,
                    Type::Number,
                    ResolvedExprKind::Integer(integer),
                ));
            }
            (TermKind::Word(identifier), Type::Text) => {
                self.resolve_string_argument(position, identifier, terms)
            }
            // `speler An (5, 10)` parses as a call of `An`.
            (TermKind::Call(call), Type::Text)
                if has_sibling_arguments && builtins::find_global(call.word).is_none() =>
            {
                Err(ErrorKind::ArgumentCount {
                    builtin: position.builtin,
                    actual_count: position.index + 2,
                    call_syntax: position.call_syntax,
                }
                .with_span(first_term.span))
            }
            (_, Type::Class) if let Some(class) = self.resolve_class_literal(first_term) => {
                take_first_term(terms);
                Ok(class)
            }
            // With sibling arguments, a variable takes precedence over a class of the same name.
            (TermKind::Word(identifier), _)
                if has_sibling_arguments
                    && let Some((variable_index, ty)) = self.look_up_variable(identifier) =>
            {
                self.resolve_member_chain(
                    self.allocate_expr(
                        take_first_term(terms).span,
                        ty,
                        ResolvedExprKind::Variable(identifier, variable_index),
                    ),
                    terms,
                    true,
                )
            }
            _ => self.resolve_leading_value(terms),
        };
        let node = node.map_err(|error| attach_argument_position(error, position, first_term))?;
        // In `m speel m get_scor`, report the typo instead of the type of `m`.
        if !has_sibling_arguments
            && node.ty.is_object()
            && terms.first().is_some_and(|next_term| {
                self.is_unknown_identifier(next_term) && !self.is_infix_operator(next_term)
            })
        {
            return Err(self.build_trailing_terms_error(node, terms));
        }
        self.check_argument_type(position, node)
    }

    /// Treats `identifier` as a string literal, unless it is a string variable or starts an expression.
    fn resolve_string_argument(
        &self,
        position: ArgumentPosition,
        identifier: &'a str,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let (span, next_term) = (terms[0].span, terms.get(1));
        let argument_count = position.builtin.get_parameters().len() - position.index;
        let extra_term_count = terms.len().saturating_sub(argument_count);
        if next_term.is_some_and(|next_term| next_term.is_postfix_of(span))
            && builtins::find_global(identifier).is_none_or(Builtin::is_shadowable)
        {
            return self.resolve_member_chain(
                self.resolve_variable(identifier, take_first_term(terms).span)?,
                terms,
                position.builtin.get_parameters().len() > 1,
            );
        }
        if identifier == CURSOR_MARKER
            || builtins::find_class_variable(identifier).is_some()
            || next_term.is_some_and(|next_term| next_term.is_postfix_of(span))
        {
            return self.resolve_leading_value(terms);
        }
        if self.is_string_variable(identifier) {
            return self.resolve_variable(identifier, take_first_term(terms).span);
        }
        if extra_term_count > 0 && self.is_string_expression_start(position, identifier, terms) {
            return self.resolve_leading_value(terms);
        }
        if terms.get(argument_count).is_some_and(|extra_term| !self.is_infix_operator(extra_term))
            && let Some(TermKind::Word(second_identifier)) = next_term.map(|next_term| next_term.kind)
            && self
                .get_variable_type(second_identifier)
                .is_none_or(|ty| !matches!(ty, Type::Number | Type::List | Type::Tuple))
        {
            return Err(ErrorKind::UnquotedString.with_span(Span::from_phrase(&terms[..=extra_term_count])));
        }
        take_first_term(terms);
        Ok(self.allocate_expr(span, Type::Text, ResolvedExprKind::String(identifier)))
    }

    /// Returns whether `identifier` starts an expression such as `An get_naam` or `str 5`. Needs 2 `terms`.
    ///
    /// Uses lookahead only: backtracking would take exponential time on nested phrases.
    fn is_string_expression_start(
        &self,
        position: ArgumentPosition,
        identifier: &'a str,
        terms: Phrase,
    ) -> bool {
        let find_string_member = |identifier| {
            builtins::find_builtin(identifier, |builtin| {
                builtin.is_member() && builtin.get_return_type() == Type::Text
            })
        };
        if let Some((ty, next_term)) = self.get_variable_type(identifier).zip(terms[1].get_word())
            && builtins::find_member(ty, next_term).is_some()
        {
            return true;
        }
        builtins::find_global(identifier).is_some_and(|builtin| match builtin.kind {
            BuiltinKind::Function => builtin.get_return_type() == Type::Text,
            BuiltinKind::Class(_) => {
                position.builtin.get_parameters().len() == 1
                    && terms.last().and_then(Term::get_word).and_then(find_string_member).is_some()
            }
            _ => false,
        })
    }

    #[inline(always)]
    fn allocate_argument_list(
        &self,
        receiver: Option<&'a ResolvedExpr<'a>>,
        argument_count: usize,
    ) -> ArenaVec<'a, &'a ResolvedExpr<'a>> {
        let mut nodes = ArenaVec::with_capacity_in(argument_count + 1, self.arena);
        if let Some(receiver) = receiver {
            nodes.push(receiver);
        }
        nodes
    }

    #[inline(always)]
    pub(super) fn check_argument_type(
        &self,
        position: ArgumentPosition,
        node: &'a ResolvedExpr<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        if position.get_parameter().1 == node.ty {
            Ok(node)
        } else {
            self.check_inexact_argument_type(position, node)
        }
    }

    /// Checks an argument whose type is not exactly that of its parameter.
    fn check_inexact_argument_type(
        &self,
        position: ArgumentPosition,
        node: &'a ResolvedExpr<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        if position.get_parameter().1.can_accept(node.ty) {
            return Ok(node);
        }
        let accepts_tuple =
            |container_type| builtins::iter_tuple_constructors(container_type).next().is_some();
        if node.ty == Type::Tuple
            && (position.get_parameter().1 == Type::Class
                || (position.builtin.kind == BuiltinKind::AddAssign
                    && position.builtin.get_receiver_type().is_some_and(accepts_tuple)))
        {
            return Ok(node);
        }
        Err(ErrorKind::TypeMismatch { position, actual_type: self.require_value(node)?.ty }
            .with_span(node.span))
    }
}

fn is_variadic_command(builtin: &Builtin) -> bool {
    builtin.is_variadic() || matches!(builtin.kind, BuiltinKind::CollectingFunction)
}

/// Stores `argument_position` in `error` if `first_term` is the unknown variable that it reports.
#[cold]
fn attach_argument_position(
    mut error: Box<Error>,
    argument_position: ArgumentPosition,
    first_term: &Term,
) -> Box<Error> {
    if let ErrorKind::UnknownVariable { position: position @ None, .. } = &mut error.kind
        && error.span == first_term.span
    {
        *position = Some(argument_position);
    }
    error
}
