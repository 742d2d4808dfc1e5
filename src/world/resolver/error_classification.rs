//! Selects the most specific error for terms that do not resolve.

use super::context::Resolver;
use crate::syntax::{Phrase, Span, Term, TermKind};
use crate::text::find_closest_match;
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::error::{Error, ErrorKind};
use crate::world::ir::{CallSyntax, ResolvedExpr, ResolvedExprKind};
use crate::world::suggest;
use crate::world::values::Type;

impl<'a> Resolver<'a, '_> {
    #[cold]
    pub(super) fn build_unknown_variable_error(&self, identifier: &str, span: Span) -> Box<Error> {
        if builtins::is_command_name(identifier) {
            return ErrorKind::ReservedName.with_span(span);
        }
        match builtins::find_builtin(identifier, Builtin::is_member) {
            Some(builtin) if self.scope.find_variable(&identifier.to_lowercase()).is_none() => {
                ErrorKind::MissingReceiver(builtin).with_span(span)
            }
            _ => ErrorKind::UnknownVariable {
                suggestion: suggest::find_closest_identifier(identifier, self.scope),
                position: None,
            }
            .with_span(span),
        }
    }

    /// Builds the error for `identifier(…)`, where `identifier` is not a class or function.
    #[cold]
    pub(super) fn build_not_callable_error(&self, identifier: &str, span: Span) -> Box<Error> {
        match self.scope.find_variable(identifier) {
            Some((_, value)) => ErrorKind::NotCallable(value.get_type()).with_span(span),
            None => self.build_unknown_variable_error(identifier, span),
        }
    }

    #[cold]
    pub(super) fn build_member_error_for_term(
        &self,
        receiver: &ResolvedExpr,
        term: &Term,
        identifier: &str,
    ) -> Box<Error> {
        let class_name = match receiver.kind {
            ResolvedExprKind::Variable(_, variable_index) => {
                Some(self.scope.get_by_index(variable_index).class())
            }
            _ => receiver.get_builtin().filter(|builtin| builtin.is_class()).map(Builtin::get_python_name),
        };
        build_unknown_member_error(
            receiver,
            class_name,
            identifier,
            CallSyntax::from_member(term),
            term.get_word_span(),
        )
    }

    pub(super) fn is_unknown_identifier(&self, term: &Term<'a>) -> bool {
        term.get_word().is_some_and(|identifier| {
            self.look_up_variable(identifier).is_none() && builtins::find_global(identifier).is_none()
        })
    }

    /// Builds the error for the non-empty `terms` that follow the complete expression `node`.
    #[cold]
    pub(super) fn build_trailing_terms_error(&self, node: &ResolvedExpr, terms: Phrase) -> Box<Error> {
        let (next_term, trailing_span) = (&terms[0], Span::from_phrase(terms));
        let build_count_error = |builtin: &'static Builtin| {
            let actual_count = builtin.get_parameters().len() + terms.len();
            let error = ErrorKind::ArgumentCount { builtin, actual_count, call_syntax: CallSyntax::Command }
                .with_span(trailing_span);
            match node.kind {
                ResolvedExprKind::Call(_, [receiver, ..], _) if builtin.get_receiver_type().is_some() => {
                    error.with_receiver(receiver)
                }
                _ => error,
            }
        };
        let takes_arguments = |builtin: &Builtin| {
            builtin.is_callable() || matches!(builtin.kind, BuiltinKind::TupleConstructor(_))
        };
        match (node.get_builtin(), next_term.get_word()) {
            (Some(builtin), Some(identifier))
                if node.ty == Type::Nothing
                    && (next_term.has_dot()
                        || builtins::find_builtin(identifier, Builtin::is_member).is_some()) =>
            {
                ErrorKind::NoReturnValue(builtin).with_span(node.span)
            }
            (Some(builtin), None) if matches!(next_term.kind, TermKind::InfixMinus) => {
                ErrorKind::OperatorInArguments(builtin).with_span(node.span)
            }
            (_, Some(identifier)) if next_term.has_dot() => {
                self.build_member_error_for_term(node, next_term, identifier)
            }
            (Some(builtin), Some(_))
                if builtin.is_class() && builtin.get_parameters().is_empty() && terms.len() == 1 =>
            {
                ErrorKind::NameAfterConstructor(builtin).with_span(next_term.span)
            }
            (builtin, Some(identifier))
                if (node.ty.is_object()
                    && builtin.is_none_or(|builtin| builtin.get_parameters().is_empty()))
                    || node.ty == Type::Any =>
            {
                self.build_member_error_for_term(node, next_term, identifier)
            }
            (Some(builtin), _) if takes_arguments(builtin) && !has_closing_parenthesis(node) => {
                build_count_error(builtin)
            }
            _ => ErrorKind::TrailingTerms(node.ty).with_span(trailing_span),
        }
    }
}

/// Builds the error for a `receiver` (of class `class_name`, if known) without the member `identifier`.
#[cold]
pub(crate) fn build_unknown_member_error(
    receiver: &ResolvedExpr,
    class_name: Option<&'static str>,
    identifier: &str,
    call_syntax: CallSyntax,
    span: Span,
) -> Box<Error> {
    let ty = receiver.ty;
    if let Some(getter) = builtins::find_getter(ty, identifier) {
        return ErrorKind::PrivateAttribute { getter, call_syntax }.with_span(span).with_receiver(receiver);
    }
    let members = builtins::iter_builtins()
        .filter(|builtin| builtin.is_member_of(ty) || (ty == Type::Any && builtin.is_member()));
    let suggestion = find_closest_match(identifier, members.map(|builtin| builtin.name));
    ErrorKind::UnknownMember { ty, class_name, member_name: identifier.into(), suggestion, call_syntax }
        .with_span(span)
        .with_receiver(receiver)
}

/// Returns whether `node` is a call whose arguments end in a parenthesis, so that no more can follow.
fn has_closing_parenthesis(node: &ResolvedExpr) -> bool {
    let has_parameters = node.get_builtin().is_some_and(|builtin| !builtin.get_parameters().is_empty());
    matches!(node.kind, ResolvedExprKind::Call(_, [.., last_argument], _) if has_parameters && last_argument.span.range().end < node.span.range().end)
}
