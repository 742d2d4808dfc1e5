//! Resolves each kind of statement.

use super::context::Resolver;
use super::expression::find_class_variable;
use crate::syntax::{
    self, CallExpr, Expr, ExprCursor, Operator, Phrase, Precedence, Span, Statement, Term, TermKind,
};
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::error::{Error, ErrorKind, EvalResult};
use crate::world::ir::{ArgumentPosition, CallSyntax, ResolvedExpr, ResolvedExprKind, ResolvedStatement};
use crate::world::values::Type;

impl<'a> Resolver<'a, '_> {
    pub(crate) fn resolve_statement(&self, statement: &Statement<'a>) -> EvalResult<ResolvedStatement<'a>> {
        match statement {
            Statement::Expr(expr) => self.resolve_expression_statement(expr),
            Statement::Assign { target, value } => self.resolve_assignment(target, value),
            Statement::AugmentedAssign { target, operator, value } => {
                self.resolve_augmented_assignment(target, *operator, value)
            }
            Statement::Unpack(binding) => self
                .resolve_binding(binding)
                .map(|(target, value)| ResolvedStatement::Assign(self.arena.alloc(target), value)),
            Statement::Loop(binding, _) => self
                .resolve_binding(binding)
                .map(|(target, iterable)| ResolvedStatement::Loop(self.arena.alloc(target), iterable)),
        }
    }

    fn resolve_expression_statement(&self, expr: &Expr<'a>) -> EvalResult<ResolvedStatement<'a>> {
        let first_term = &expr.phrase[0];
        let find_print_builtin = |identifier| {
            builtins::find_builtin(identifier, |builtin| matches!(builtin.kind, BuiltinKind::Print))
        };
        if let TermKind::Word(identifier) | TermKind::Call(&CallExpr { word: identifier, .. }) =
            first_term.kind
            && let Some(print_builtin) = find_print_builtin(identifier)
        {
            return self.resolve_print(print_builtin, expr).map(ResolvedStatement::Print);
        }
        let node = self.resolve_value_or_mutation(Precedence::Lowest, &mut ExprCursor::new(expr))?;
        Ok(match node.get_builtin() {
            _ if node.ty == Type::Nothing => ResolvedStatement::Mutate(node),
            Some(builtin) if builtin.is_class() => match first_term.kind {
                TermKind::Word(_) => ResolvedStatement::Construct(node, CallSyntax::Command),
                _ => ResolvedStatement::Construct(node, CallSyntax::Python),
            },
            _ => ResolvedStatement::Print(node),
        })
    }

    /// `print` takes the rest of the line as its argument, including operators.
    fn resolve_print(&self, print: &'static Builtin, expr: &Expr<'a>) -> EvalResult<&'a ResolvedExpr<'a>> {
        let (first_term, rest) = (&expr.phrase[0], &expr.phrase[1..]);
        let node = match first_term.kind {
            TermKind::Word(_)
                if !rest.is_empty()
                    || expr.tail.first().is_some_and(|next| next.operator == Operator::Subtract) =>
            {
                return self.resolve_expression(&Expr { phrase: rest, ..*expr });
            }
            _ if !rest.is_empty() || !expr.tail.is_empty() => {
                return Err(ErrorKind::NoReturnValue(print).with_span(first_term.span));
            }
            TermKind::Call(call) => self.resolve_python_call(print, None, call.arguments, first_term.span)?,
            _ => self.build_call(print, &[], CallSyntax::Command, first_term.span),
        };
        // A single argument is printed directly, so that the string length limit does not apply.
        Ok(if let ResolvedExprKind::Call(_, [single_argument], _) = node.kind {
            *single_argument
        } else {
            node
        })
    }

    fn resolve_assignment(&self, target: Phrase<'a>, value: &Expr<'a>) -> EvalResult<ResolvedStatement<'a>> {
        let (receiver_terms, last_term) = (&target[..target.len() - 1], &target[target.len() - 1]);
        let (identifier, call_syntax) = match last_term.kind {
            TermKind::Word(identifier) => (identifier, CallSyntax::Command),
            TermKind::Attribute(identifier) if !receiver_terms.is_empty() => (identifier, CallSyntax::Python),
            _ => return Err(ErrorKind::NotAssignable.with_span(Span::from_phrase(target))),
        };
        let class_variable = builtins::find_builtin(identifier, |builtin| {
            matches!(builtin.kind, BuiltinKind::SetClassVariable(_))
        });
        let (builtin, receiver) = match (receiver_terms, class_variable) {
            ([], None) => {
                let target = self.resolve_target(&syntax::Target::Variable(identifier, last_term.span))?;
                return Ok(ResolvedStatement::Assign(
                    self.arena.alloc(target),
                    self.resolve_expression(value)?,
                ));
            }
            ([], Some(class_variable)) => (class_variable, None),
            ([class], Some(class_variable)) if self.is_class_variable_owner(class, last_term) => {
                (class_variable, None)
            }
            _ => {
                let receiver = self.require_value(self.resolve_phrase(receiver_terms)?)?;
                (self.find_setter(receiver, last_term, identifier)?, Some(receiver))
            }
        };
        let value = self.resolve_right_operand(ArgumentPosition { builtin, index: 0, call_syntax }, value);
        let value = value.map_err(|error| {
            receiver.into_iter().fold(error, |error, receiver| error.with_receiver(receiver))
        })?;
        let span = Span::from_phrase(target).extend_to(value.span);
        Ok(match receiver {
            Some(receiver) => ResolvedStatement::Mutate(self.build_call(
                builtin,
                self.arena.alloc([receiver, value]),
                call_syntax,
                span,
            )),
            None => ResolvedStatement::SetClassVariable(
                builtin,
                self.build_call(builtin, self.arena.alloc([value]), call_syntax, span),
            ),
        })
    }

    fn is_class_variable_owner(&self, class: &Term<'a>, class_variable: &Term) -> bool {
        matches!(class.kind, TermKind::Word(identifier) if self.look_up_variable(identifier).is_none()
            && builtins::find_global(identifier).is_some_and(|class| find_class_variable(class, class_variable).is_some()))
    }

    fn find_setter(
        &self,
        receiver: &ResolvedExpr,
        term: &Term,
        identifier: &str,
    ) -> EvalResult<&'static Builtin> {
        let accepts_receiver =
            |builtin: &Builtin| builtin.get_receiver_type().is_some_and(|ty| ty.can_accept(receiver.ty));
        if let Some(setter) = builtins::find_builtin(identifier, |builtin| {
            builtin.kind == BuiltinKind::SetAttribute && accepts_receiver(builtin)
        }) {
            return Ok(setter);
        }
        Err(match builtins::find_member(receiver.ty, identifier) {
            Some(class_variable) if class_variable.is_class_variable() => {
                ErrorKind::ClassVariableViaInstance(class_variable).with_span(term.span)
            }
            None if receiver.ty.is_object() => self.build_member_error_for_term(receiver, term, identifier),
            _ => ErrorKind::NotAssignable.with_span(receiver.span.extend_to(term.span)),
        })
    }

    /// Resolves the right side of `=` or `+=` as the only argument of a built-in.
    fn resolve_right_operand(
        &self,
        position: ArgumentPosition,
        value: &Expr<'a>,
    ) -> EvalResult<&'a ResolvedExpr<'a>> {
        let Some(mut terms) = value.as_phrase().filter(|_| position.call_syntax == CallSyntax::Command)
        else {
            return self.resolve_python_argument(position, value);
        };
        let node = self.resolve_command_argument(position, &mut terms)?;
        match terms {
            [] => Ok(node),
            _ if node.get_open_command_call().is_none()
                && ExprCursor::new(&Expr::from_phrase(terms)).peek_infix_operator().is_some() =>
            {
                self.resolve_python_argument(position, value)
            }
            _ if matches!(node.kind, ResolvedExprKind::String(_))
                && matches!(value.phrase[0].kind, TermKind::Word(_)) =>
            {
                Err(ErrorKind::UnquotedString.with_span(value.get_span()))
            }
            _ => Err(self.build_trailing_terms_error(node, terms)),
        }
    }

    /// Resolves `+=` or `-=`: an addition to a container, or an assignment to a variable.
    fn resolve_augmented_assignment(
        &self,
        target: Phrase<'a>,
        operator: Operator,
        value: &Expr<'a>,
    ) -> EvalResult<ResolvedStatement<'a>> {
        let container = match target {
            [Term { kind: TermKind::Word(identifier), span }] if !builtins::is_reserved_name(identifier) => {
                self.resolve_variable(identifier, *span)?
            }
            _ => self.require_value(self.resolve_phrase(target)?)?,
        };
        if operator != Operator::Add || matches!(container.ty, Type::Number | Type::Bool | Type::Text) {
            return self.resolve_variable_update(container, operator, value);
        }
        let Some(builtin) = builtins::find_builtin("+=", |builtin| builtin.is_add_assign_for(container.ty))
        else {
            return Err(self.build_add_assign_error(container, value));
        };
        if !matches!(target, [Term { kind: TermKind::Word(_), .. }]) || container.get_builtin().is_some() {
            return Err(ErrorKind::NotAssignable.with_span(container.span));
        }
        let position = ArgumentPosition { builtin, index: 0, call_syntax: CallSyntax::Command };
        let item = match value
            .as_phrase()
            .map(|phrase| self.resolve_tuple_constructor(phrase, container.ty))
            .transpose()
        {
            Ok(Some(Some(constructor_call))) => self.check_argument_type(position, constructor_call),
            Ok(_) => self.resolve_right_operand(position, value),
            Err(error) => Err(error),
        };
        Ok(ResolvedStatement::AddAssign {
            builtin,
            container,
            item: item.map_err(|error| error.with_receiver(container))?,
        })
    }

    /// Resolves `n += value` as `n = n + value`.
    #[inline(never)]
    fn resolve_variable_update(
        &self,
        variable: &'a ResolvedExpr<'a>,
        operator: Operator,
        value: &Expr<'a>,
    ) -> EvalResult<ResolvedStatement<'a>> {
        let ResolvedExprKind::Variable(name, _) = variable.kind else {
            let is_attribute =
                variable.get_builtin().is_some_and(|builtin| builtin.is_member() && !builtin.is_callable());
            let error = if is_attribute {
                ErrorKind::AugmentedAttribute(operator, value.get_span())
            } else {
                ErrorKind::NotAssignable
            };
            return Err(error.with_span(variable.span));
        };
        let target = self.resolve_target(&syntax::Target::Variable(name, variable.span))?;
        let operands = self.arena.alloc([variable, self.resolve_expression(value)?]);
        let operation = self.build_operation(operator, operands, variable.span.extend_to(value.get_span()));
        Ok(ResolvedStatement::Assign(self.arena.alloc(target), operation))
    }

    #[cold]
    fn build_add_assign_error(&self, container: &ResolvedExpr, value: &Expr<'a>) -> Box<Error> {
        let error_kind = match container.ty {
            Type::List | Type::Tuple => {
                let ty = self.resolve_expression(value).map_or(Type::Any, |node| node.ty);
                ErrorKind::ImmutableSequence {
                    sequence_type: container.ty,
                    right_operand: (value.get_span(), ty),
                }
            }
            Type::Any => ErrorKind::NotAssignable,
            ty => ErrorKind::UnsupportedAddAssign(ty),
        };
        error_kind.with_span(container.span).with_receiver(container)
    }

    /// Resolves `KIND a b` or `('KIND', a, b)`, else returns `None`. Other tuples are checked at run time.
    fn resolve_tuple_constructor(
        &self,
        phrase: Phrase<'a>,
        container_type: Type,
    ) -> EvalResult<Option<&'a ResolvedExpr<'a>>> {
        let find_tuple_constructor = |identifier| {
            builtins::find_builtin(identifier, |builtin| {
                matches!(builtin.kind, BuiltinKind::TupleConstructor(_))
            })
        };
        let (first_term, mut terms) = (&phrase[0], &phrase[1..]);
        match first_term.kind {
            TermKind::Word(identifier) => {
                let Some(builtin) = find_tuple_constructor(identifier)
                    .filter(|_| !self.is_variable_reference(identifier, first_term.span, terms))
                else {
                    return Ok(None);
                };
                let shape = self.resolve_command_call(builtin, None, first_term.span, &mut terms)?;
                if terms.is_empty() {
                    Ok(Some(shape))
                } else {
                    Err(self.build_trailing_terms_error(shape, terms))
                }
            }
            TermKind::Tuple([kind, arguments @ ..])
                if terms.is_empty()
                    && let Some([Term { kind: TermKind::String(string), span }]) = kind.as_phrase() =>
            {
                let builtin = match find_tuple_constructor(string).filter(|builtin| builtin.name == *string) {
                    Some(builtin) => builtin,
                    None if builtins::iter_tuple_constructors(container_type).next().is_none() => {
                        return Ok(None);
                    }
                    None => {
                        return Err(ErrorKind::InvalidTupleKind { container_type, actual_kind: None }
                            .with_span(*span));
                    }
                };
                self.resolve_python_call(builtin, None, arguments, first_term.span).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Returns whether the tuple kind `identifier` is a variable here: alone, or before a member or index.
    fn is_variable_reference(&self, identifier: &'a str, span: Span, terms: Phrase) -> bool {
        match terms {
            [] => self.look_up_variable(identifier).is_some(),
            [next_term, ..] if next_term.is_postfix_of(span) => true,
            [next_term] => {
                let member_access = self.get_variable_type(identifier).zip(next_term.get_word());
                member_access.is_some_and(|(ty, next_term)| builtins::find_member(ty, next_term).is_some())
            }
            _ => false,
        }
    }
}
