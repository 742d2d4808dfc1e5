//! Resolves the name of a class where it is a value, and the call of a special method by name.

use super::context::{Resolver, take_first_term};
use crate::syntax::{Expr, Phrase, Term, TermKind};
use crate::world::builtins::{self, Builtin, SPECIAL_METHODS, SpecialMethodCaller};
use crate::world::error::{ErrorKind, EvalResult};
use crate::world::ir::{ArgumentPosition, CallSyntax, ResolvedExpr, ResolvedExprKind};
use crate::world::values::Type;

impl<'a> Resolver<'a, '_> {
    /// Returns the class that `identifier` names, unless a variable shadows it.
    fn find_class(&self, identifier: &'a str) -> Option<&'static Builtin> {
        builtins::find_builtin(identifier, |builtin| builtin.is_class() || builtin.is_python_class())
            .filter(|_| self.look_up_variable(identifier).is_none())
    }

    /// Resolves `term` if it is the name of a class, or a tuple or list of such names.
    ///
    /// Only for where a class is expected: elsewhere, a name such as `figuur` calls the constructor.
    pub(super) fn resolve_class_literal(&self, term: &Term<'a>) -> Option<&'a ResolvedExpr<'a>> {
        let resolve_item = |item: &Expr<'a>| match item.as_phrase()? {
            [term @ Term { kind: TermKind::Word(_), .. }] => self.resolve_class_literal(term),
            _ => None,
        };
        let (ty, items) = match term.kind {
            TermKind::Word(identifier) => {
                let class = ResolvedExprKind::Class(self.find_class(identifier)?);
                return Some(self.allocate_expr(term.span, Type::Class, class));
            }
            TermKind::Group(item) => return resolve_item(item),
            TermKind::Tuple(items) => (Type::Tuple, items),
            TermKind::List(items) => (Type::List, items),
            _ => return None,
        };
        let classes = self
            .arena
            .alloc_slice_try_fill_iter(items.iter().map(|item| resolve_item(item).ok_or(())))
            .ok()?;
        Some(self.allocate_expr(term.span, ty, ResolvedExprKind::SequenceLiteral(classes)))
    }

    /// Consumes a call such as `.__str__()` from the front of `terms`, as the built-in that calls that method.
    ///
    /// Returns `None` unless the first term names a special method and `receiver` may be an object.
    pub(super) fn resolve_special_method(
        &self,
        receiver: &'a ResolvedExpr<'a>,
        terms: &mut Phrase<'a>,
    ) -> EvalResult<Option<&'a ResolvedExpr<'a>>> {
        let method = SPECIAL_METHODS.iter().find(|(name, _)| terms[0].get_word() == Some(name));
        let Some(&(_, caller)) = method.filter(|_| receiver.ty.is_object() || receiver.ty == Type::Any)
        else {
            return Ok(None);
        };
        let term = take_first_term(terms);
        let span = receiver.span.extend_to(term.span);
        let arguments = if let TermKind::Method(call) = term.kind { Some(call.arguments) } else { None };
        match (caller, arguments) {
            (SpecialMethodCaller::Function(name), Some([]))
                if let Some(builtin) = builtins::find_global(name) =>
            {
                let position = ArgumentPosition { builtin, index: 0, call_syntax: CallSyntax::Python };
                let arguments = self.arena.alloc([self.check_argument_type(position, receiver)?]);
                Ok(Some(self.build_call(builtin, arguments, CallSyntax::Python, span)))
            }
            (SpecialMethodCaller::Operator(operator), Some([argument])) => {
                let other = self.resolve_nested(span, || self.resolve_expression(argument))?;
                Ok(Some(self.build_operation(operator, self.arena.alloc([receiver, other]), span)))
            }
            _ => {
                let parameter_count = matches!(caller, SpecialMethodCaller::Operator(_)).into();
                let error = ErrorKind::SpecialMethodUsage { parameter_count, is_called: arguments.is_some() };
                Err(error.with_span(term.get_word_span()).with_receiver(receiver))
            }
        }
    }
}
