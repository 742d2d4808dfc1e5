//! Resolves phrases: a value followed by a chain of members.

use super::context::{Resolver, take_first_term};
use crate::syntax::{
    CURSOR_MARKER, FormatPart, MAX_DEPTH, Operator, Phrase, Span, SyntaxErrorKind, Term, TermKind,
};
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::{ResolvedExpr, ResolvedExprKind};
use crate::world::values::Type;

impl<'a> Resolver<'a, '_> {
    pub(super) fn require_value(&self, node: &'a ResolvedExpr<'a>) -> EvalResult<&'a ResolvedExpr<'a>> {
        match node.ty {
            Type::Nothing if let Some(builtin) = node.get_builtin() => {
                Err(ErrorKind::NoReturnValue(builtin).with_span(node.span))
            }
            _ => Ok(node),
        }
    }

    /// Resolves a value that must consume all of `terms`.
    pub(super) fn resolve_phrase(&self, mut terms: Phrase<'a>) -> EvalResult<&'a ResolvedExpr<'a>> {
        let node = self.resolve_leading_value(&mut terms)?;
        if terms.is_empty() { Ok(node) } else { Err(self.build_trailing_terms_error(node, terms)) }
    }

    /// Consumes the longest value from the front of `terms`, which must not be empty.
    pub(super) fn resolve_leading_value(&self, terms: &mut Phrase<'a>) -> EvalResult<&'a ResolvedExpr<'a>> {
        let first_term = take_first_term(terms);
        let span = first_term.span;
        let node = match first_term.kind {
            TermKind::Word(identifier) => match builtins::find_global(identifier) {
                Some(builtin) if !self.is_shadowed_by_variable(identifier, span, builtin, terms) => {
                    self.resolve_global_builtin(builtin, span, terms)?
                }
                _ => match self.look_up_variable(identifier) {
                    Some((index, ty)) => {
                        self.allocate_expr(span, ty, ResolvedExprKind::Variable(identifier, index))
                    }
                    None => return self.resolve_unknown_word(first_term, identifier, terms),
                },
            },
            TermKind::Integer(integer, _) => {
                self.allocate_expr(span, Type::Number, ResolvedExprKind::Integer(integer))
            }
            TermKind::String(string) => {
                self.allocate_expr(span, Type::Text, ResolvedExprKind::String(string))
            }
            TermKind::Call(call) => match builtins::find_global(call.word) {
                Some(print_builtin) if matches!(print_builtin.kind, BuiltinKind::Print) => {
                    return Err(ErrorKind::NoReturnValue(print_builtin).with_span(span));
                }
                Some(builtin) => self.resolve_python_call(builtin, None, call.arguments, span)?,
                None => return self.resolve_unknown_word(first_term, call.word, terms),
            },
            TermKind::Group(expr) => {
                let inner = self.resolve_nested(span, || self.resolve_expression(expr))?;
                self.allocate_expr(span, inner.ty, inner.kind)
            }
            TermKind::Tuple(items) => self.resolve_sequence_literal(Type::Tuple, items, span)?,
            TermKind::List(items) => self.resolve_sequence_literal(Type::List, items, span)?,
            TermKind::Comprehension(comprehension) => self.resolve_comprehension(comprehension, span)?,
            TermKind::Generator(_) => {
                return Err(ErrorKind::Syntax(SyntaxErrorKind::Generator).with_span(span));
            }
            TermKind::FormatString(parts) => self.resolve_format_string(parts, span)?,
            TermKind::Minus if !terms.is_empty() => {
                let operand =
                    self.require_value(self.resolve_nested(span, || self.resolve_leading_value(terms))?)?;
                return Ok(self.build_operation(
                    Operator::Negate,
                    self.arena.alloc([operand]),
                    span.extend_to(operand.span),
                ));
            }
            TermKind::Attribute(_) | TermKind::Method(_) | TermKind::Minus | TermKind::InfixMinus => {
                return Err(ErrorKind::Syntax(SyntaxErrorKind::ExpectedValue).with_span(span));
            }
        };
        if terms.is_empty() { Ok(node) } else { self.resolve_member_chain(node, terms, false) }
    }

    /// Reads `term`, whose `identifier` is undefined, as a subtraction such as `a-b` or `n-len(v)`, or fails.
    #[cold]
    fn resolve_unknown_word(
        &self,
        term: &Term<'a>,
        identifier: &'a str,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let is_operand = |word| match self.get_variable_type(word) {
            Some(ty) => !ty.is_object(),
            None => builtins::find_global(word).is_some_and(|builtin| builtin.kind == BuiltinKind::Constant),
        };
        match (self.split_at_hyphens(term, terms, is_operand), term.kind) {
            (Some(split_terms), _) => {
                *terms = split_terms;
                self.resolve_leading_value(terms)
            }
            (None, TermKind::Call(_)) => Err(self.build_not_callable_error(identifier, term.get_word_span())),
            (None, _) => Err(self.build_unknown_variable_error(identifier, term.span)),
        }
    }

    #[inline(never)]
    fn resolve_format_string(
        &self,
        parts: &'a [FormatPart<'a>],
        span: Span,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let resolve_part = |part: &'a FormatPart<'a>| match part {
            FormatPart::Text(text) => {
                Ok(self.allocate_expr(span, Type::Text, ResolvedExprKind::String(text)))
            }
            FormatPart::Field { value, is_repr: true } if let Some(repr) = builtins::find_global("repr") => {
                self.resolve_python_call(repr, None, std::slice::from_ref(value), value.get_span())
            }
            FormatPart::Field { value, .. } => self.resolve_nested(span, || self.resolve_expression(value)),
        };
        let nodes = self.arena.alloc_slice_try_fill_iter(parts.iter().map(resolve_part))?;
        Ok(self.allocate_expr(span, Type::Text, ResolvedExprKind::FormatString(nodes)))
    }

    pub(super) fn resolve_variable(
        &self,
        identifier: &'a str,
        span: Span,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        match self.look_up_variable(identifier) {
            Some((variable_index, ty)) => {
                Ok(self.allocate_expr(span, ty, ResolvedExprKind::Variable(identifier, variable_index)))
            }
            None => Err(self.build_unknown_variable_error(identifier, span)),
        }
    }

    /// Returns whether a variable named `identifier` shadows `builtin`. A class is shadowed only if
    /// `following_terms` is empty or starts with a dot, an index, a member name or an operator.
    fn is_shadowed_by_variable(
        &self,
        identifier: &'a str,
        span: Span,
        builtin: &Builtin,
        following_terms: Phrase<'a>,
    ) -> bool {
        match builtin.kind {
            BuiltinKind::ShadowableFunction | BuiltinKind::ShadowableConstant => {
                // `Max ga_rechts` refers to a player, even if that variable is undefined.
                let is_receiver = || match following_terms.first() {
                    Some(next_term) => {
                        next_term.has_dot()
                            || (self.is_unknown_identifier(next_term)
                                && next_term.get_word().is_some_and(is_object_member))
                    }
                    None => builtin.is_callable() && builtin.get_return_type() != Type::List,
                };
                self.look_up_variable(identifier).is_some() || (identifier != builtin.name && is_receiver())
            }
            BuiltinKind::Class(_) => self.get_variable_type(identifier).is_some_and(|ty| {
                let is_member_name = |candidate: &str| {
                    is_object_member(candidate)
                        || builtins::find_getter(ty, candidate).is_some()
                        || candidate == CURSOR_MARKER
                };
                following_terms.first().is_none_or(|next_term| {
                    next_term.is_postfix_of(span) || next_term.get_word().is_some_and(is_member_name)
                }) || self.is_operation_tail(builtin, following_terms)
            }),
            _ => false,
        }
    }

    /// Returns whether `terms` is an operator and its operand (`speler in v`), and cannot be the
    /// arguments of `class` (`speler in 5 10`).
    fn is_operation_tail(&self, class: &Builtin, terms: Phrase<'a>) -> bool {
        let parameter_count = class.get_parameters().len();
        let following_values = terms
            .array_windows()
            .take_while(|[_, term]| !self.is_infix_operator(term))
            .filter(|[previous, term]| !term.is_postfix_of(previous.span));
        matches!(terms, [first, _, ..] if self.is_infix_operator(first))
            && (parameter_count < 2 || following_values.take(parameter_count).count() + 1 < parameter_count)
    }

    /// Resolves a class, function or class variable in command syntax, or `Class.variable`.
    fn resolve_global_builtin(
        &self,
        builtin: &'static Builtin,
        span: Span,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        match builtin.kind {
            BuiltinKind::Print => return Err(ErrorKind::NoReturnValue(builtin).with_span(span)),
            BuiltinKind::ClassVariable(_) => return Ok(self.build_class_variable_expr(builtin, None, span)),
            _ => {}
        }
        if let Some(next_term) =
            terms.first().filter(|next_term| builtin.is_class() && (next_term.has_dot() || terms.len() == 1))
        {
            match (find_class_variable(builtin, next_term), next_term.kind) {
                (Some(class_variable), TermKind::Method(_) | TermKind::Call(_)) => {
                    return Err(ErrorKind::UnexpectedParentheses(class_variable).with_span(next_term.span));
                }
                (Some(class_variable), _) => {
                    return Ok(self.build_class_variable_expr(
                        class_variable,
                        None,
                        span.extend_to(take_first_term(terms).span),
                    ));
                }
                (None, _) if next_term.has_dot() => {
                    return Err(ErrorKind::ClassAsReceiver(builtin).with_span(span.extend_to(next_term.span)));
                }
                (None, _) => {}
            }
        }
        self.resolve_command_call(builtin, None, span, terms)
    }

    fn build_class_variable_expr(
        &self,
        variable: &'static Builtin,
        receiver: Option<&'a ResolvedExpr<'a>>,
        span: Span,
    ) -> &'a ResolvedExpr<'a> {
        self.allocate_expr(
            span,
            variable.get_return_type(),
            ResolvedExprKind::ClassVariable(variable, receiver),
        )
    }

    /// Consumes methods, attributes and indexes from the front of `terms` while they apply to `node`.
    pub(super) fn resolve_member_chain(
        &self,
        mut node: &'a ResolvedExpr<'a>,
        terms: &mut Phrase<'a>,
        has_sibling_arguments: bool,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        for _ in 0..=MAX_DEPTH {
            let Some(next_term) = terms.first() else { return Ok(node) };
            let Some(identifier) = next_term.get_word() else {
                match next_term.kind {
                    TermKind::List(index_exprs) if next_term.is_postfix_of(node.span) => {
                        node = self.resolve_index(node, index_exprs, take_first_term(terms).span)?
                    }
                    _ => return Ok(node),
                }
                continue;
            };
            // After a value that need not be an object, a variable is read as the next argument instead of a method.
            let is_next_argument = || {
                (has_sibling_arguments || node.ty != Type::Any)
                    && !next_term.has_dot()
                    && self.look_up_variable(identifier).is_some()
            };
            let Some(builtin) = builtins::find_member(node.ty, identifier)
                .filter(|_| node.ty.is_object() || !is_next_argument())
            else {
                let is_member = |word| builtins::find_member(node.ty, word).is_some();
                if is_next_argument() {
                    return Ok(node);
                } else if let Some(split_terms) = self.split_at_hyphens(next_term, &terms[1..], is_member) {
                    *terms = split_terms;
                } else if let Some(call) = self.resolve_special_method(node, terms)? {
                    node = call;
                } else {
                    return self.finish_member_chain(node, terms);
                }
                continue;
            };
            node = self.resolve_member(node, builtin, terms).map_err(|error| error.with_receiver(node))?;
        }
        Err(ErrorKind::Syntax(SyntaxErrorKind::TooDeep).with_span(node.span))
    }

    /// Handles an identifier at the front of `terms` that is not a member of `node`.
    fn finish_member_chain(
        &self,
        node: &'a ResolvedExpr<'a>,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let next_term = &terms[0];
        if node.ty == Type::Any
            && next_term.get_word() != Some(CURSOR_MARKER)
            && next_term.get_word_operator().is_none()
            && (next_term.has_dot() || self.is_unknown_identifier(next_term))
        {
            let span = node.span.extend_to(Span::from_phrase(std::mem::take(terms)));
            return Ok(self.allocate_expr(span, Type::Any, ResolvedExprKind::UnknownMember(node, next_term)));
        }
        if next_term.has_dot() { Err(self.build_trailing_terms_error(node, terms)) } else { Ok(node) }
    }

    /// Consumes the method or attribute at the front of `terms`, with its arguments.
    fn resolve_member(
        &self,
        receiver: &'a ResolvedExpr<'a>,
        builtin: &'static Builtin,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let term = take_first_term(terms);
        let span = receiver.span.extend_to(term.span);
        match term.kind {
            TermKind::Call(call) | TermKind::Method(call) => {
                self.resolve_python_call(builtin, Some(receiver), call.arguments, span)
            }
            TermKind::Attribute(_) if builtin.is_callable() => {
                Err(ErrorKind::MissingParentheses(builtin).with_span(term.span))
            }
            _ if builtin.is_class_variable() => {
                Ok(self.build_class_variable_expr(builtin, Some(receiver), span))
            }
            _ => self.resolve_command_call(builtin, Some(receiver), span, terms),
        }
    }
}

/// Returns the class variable of `class` that `term` names.
pub(super) fn find_class_variable(class: &Builtin, term: &Term) -> Option<&'static Builtin> {
    builtins::find_builtin(term.get_word()?, |builtin| {
        class.is_class() && builtin.kind == BuiltinKind::ClassVariable(class.get_return_type())
    })
}

/// Returns whether `name` is a method or attribute of a class of the exercises.
fn is_object_member(name: &str) -> bool {
    builtins::find_builtin(name, |builtin| builtin.get_owner_type().is_some_and(Type::is_object)).is_some()
}
