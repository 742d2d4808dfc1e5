//! Messages for semantic errors.

use super::context::ErrorContext;
use super::explanation::{ErrorExplanation, create_explanation, format_suggestion, truncate_for_message};
use super::{arguments, members, runtime, syntax};
use crate::messages::{format_grouped_number, message};
use crate::printer::exercises::get_presentation;
use crate::printer::usage::{describe_type, format_usage, get_sample_name};
use crate::syntax::{Operator, is_word};
use crate::text::truncate_to_width;
use crate::world::builtins::{self, BuiltinKind};
use crate::world::{ArgumentPosition, CallSyntax, ErrorKind, MAX_ITERATIONS, Type};

pub(super) fn explain_error(error_kind: &ErrorKind, context: &ErrorContext) -> ErrorExplanation {
    use ErrorKind::*;
    let source = context.get_error_source();
    let excerpt = truncate_for_message(source);
    let (message, help) = match *error_kind {
        Syntax(error_kind) => return syntax::explain_syntax_error(error_kind, source),
        UnsupportedPython(construct) => return syntax::explain_unsupported_python(construct, source),
        Runtime(builtin, error) => return runtime::explain_runtime_error(builtin, error, context),
        LimitExceeded(limit) => return runtime::explain_limit(limit),
        TooManyIterations => (
            message!("error-iteration-limit", limit = format_grouped_number(MAX_ITERATIONS)),
            message!("advice-iteration-limit"),
        ),
        Interrupted => (message!("interrupted"), String::new()),

        UnknownVariable { ref suggestion, position } => (
            message!("error-unknown-variable", name = excerpt),
            format_suggestion(
                suggestion.as_deref(),
                &format_unknown_variable_help(&excerpt, position, context),
            ),
        ),
        MissingReceiver(builtin) => {
            (message!("error-missing-receiver", name = builtin.name), context.format_all_usages(builtin))
        }
        NotCallable(ty) => (
            message!("error-not-callable", source = excerpt, type_name = describe_type(ty)),
            message!("advice-not-callable"),
        ),
        UnknownMember { ty, class_name, ref member_name, suggestion, call_syntax } => {
            return members::explain_unknown_member(
                ty,
                class_name,
                member_name,
                suggestion,
                call_syntax,
                context,
            );
        }
        PrivateAttribute { getter, call_syntax } => (
            message!("error-private-attribute", name = excerpt, getter = getter.name),
            members::append_inspect_help(context.format_usage_help(getter, &[call_syntax]), context),
        ),
        MissingParentheses(builtin) => {
            (message!("error-missing-parentheses", name = builtin.name), context.format_all_usages(builtin))
        }
        UnexpectedParentheses(builtin)
            if matches!(builtin.kind, BuiltinKind::Constant | BuiltinKind::ShadowableConstant) =>
        {
            (message!("error-constant-called", name = builtin.name), context.format_all_usages(builtin))
        }
        UnexpectedParentheses(builtin) => {
            (message!("error-attribute-called", name = builtin.name), context.format_all_usages(builtin))
        }
        ClassAsReceiver(class) => {
            let variable = get_sample_name(class.get_return_type());
            let assignment = format!("{variable} = {}", format_usage(class, CallSyntax::Python));
            (
                message!("error-class-as-object", name = class.get_python_name()),
                message!("advice-create-instance", code = assignment),
            )
        }
        ClassNotCalled(class) => (
            message!("error-class-as-object", name = excerpt),
            message!("advice-call-constructor", code = format_usage(class, CallSyntax::Python)),
        ),

        ArgumentCount { builtin, actual_count, call_syntax } => {
            return arguments::explain_argument_count(builtin, actual_count, call_syntax, context);
        }
        TypeMismatch { position, actual_type } => {
            return arguments::explain_type_mismatch(position, actual_type, context);
        }
        OperatorInArguments(builtin) => (
            message!("error-operator-in-arguments", name = builtin.name),
            message!("advice-operator-in-arguments")
                + "\n"
                + &context.format_usage_help(builtin, &[CallSyntax::Python]),
        ),
        SpecialMethodUsage { parameter_count, is_called } => {
            let receiver = context.error.receiver.map_or_default(|(_, ty)| context.get_object_expression(ty));
            let usage = format!("{receiver}.{excerpt}({})", "…".repeat(parameter_count));
            let message = match is_called {
                true => {
                    message!("error-special-method-arguments", name = excerpt, expected = parameter_count)
                }
                false => message!("error-missing-parentheses", name = excerpt),
            };
            (message, message!("advice-write", code = usage))
        }
        UnquotedString => {
            (message!("error-unquoted-string", source = excerpt), message!("advice-unquoted-string"))
        }
        NameAfterConstructor(class) => (
            message!("error-name-after-constructor", class = class.name, name = excerpt),
            message!("advice-name-after-constructor", class = class.name, name = excerpt),
        ),
        TrailingTerms(ty) => (
            message!("error-trailing-terms", source = excerpt, type_name = describe_type(ty)),
            match excerpt.starts_with('[') {
                true => message!("advice-space-before-index"),
                false if context.is_inside_brackets() => message!("advice-missing-comma"),
                false => message!("advice-trailing-terms"),
            },
        ),
        NoReturnValue(builtin) => (
            message!("error-no-return-value", name = builtin.name),
            match builtin.kind {
                BuiltinKind::Print => message!("advice-print-statement"),
                _ => message!("advice-mutator-statement"),
            },
        ),
        InvalidTupleKind { container_type, ref actual_kind } => {
            let actual_tag =
                actual_kind.as_ref().map_or(excerpt, |kind| truncate_to_width(format_args!("{kind:?}"), 48));
            return arguments::explain_invalid_tuple_tag(container_type, &actual_tag, context);
        }
        IndexCount => (message!("error-index-count"), message!("advice-index")),
        NotIterable(ty) => (
            message!("error-not-iterable", type_name = describe_type(ty)),
            match ty {
                Type::Number => message!("advice-iterate-integer", source = excerpt),
                _ => message!("advice-not-iterable"),
            },
        ),
        CannotUnpack(Type::Set) => (message!("error-unpack-set"), message!("advice-iterate-set")),
        CannotUnpack(ty) => (
            message!("error-unpack-type", type_name = describe_type(ty), targets = excerpt),
            message!("advice-unpack-type"),
        ),
        UnpackCount { target_count, item_count } => (
            message!("error-unpack-count", expected = target_count, actual = item_count),
            message!("advice-unpack-count"),
        ),

        ReservedName => (message!("error-reserved-name", name = excerpt), message!("advice-reserved-name")),
        AutomaticNameConflict(ref name) => {
            let name = truncate_for_message(name);
            (
                message!("error-automatic-name", name = name),
                message!("advice-automatic-name", source = excerpt, name = name),
            )
        }
        NotAssignable => {
            (message!("error-not-assignable", target = excerpt), format_not_assignable_help(&excerpt))
        }
        ClassVariableViaInstance(variable) => {
            let class_name = builtins::get_class_name(variable.get_owner_type().unwrap_or(Type::Any));
            let assignment = format!("{} = …", variable.name);
            (
                message!("error-class-variable-via-instance", name = variable.name),
                message!(
                    "advice-write-either",
                    first = assignment,
                    second = format!("{class_name}.{assignment}")
                ),
            )
        }
        UnsupportedAddAssign(ty) => (
            message!("error-add-assign", type_name = describe_type(ty)),
            match get_presentation(ty).and_then(|presentation| presentation.add_assign_help) {
                Some(format_help) => format_help(&context.get_object_expression(ty)),
                None => message!("advice-add-assign"),
            },
        ),
        AugmentedAttribute(operator, span) => {
            let symbol = if operator == Operator::Add { '+' } else { '-' };
            let operand = match context.get_truncated_source(span) {
                operand if is_word(&operand) || operand.parse::<i64>().is_ok() => operand,
                operand => format!("({operand})"),
            };
            (
                message!("error-augmented-attribute", operator = format!("{symbol}="), target = excerpt),
                message!("advice-write", code = format!("{excerpt} = {excerpt} {symbol} {operand}")),
            )
        }
        ImmutableSequence { sequence_type, right_operand: (span, ty) } => {
            let operand = match context.get_truncated_source(span) {
                operand if ty == sequence_type || ty == Type::Any => operand,
                operand if sequence_type == Type::Tuple => format!("({operand},)"),
                operand => format!("[{operand}]"),
            };
            (
                message!("error-add-assign", type_name = describe_type(sequence_type)),
                message!("advice-immutable-sequence", name = excerpt, operand = operand),
            )
        }
    };
    create_explanation(message, help)
}

fn format_unknown_variable_help(
    name: &str,
    position: Option<ArgumentPosition>,
    context: &ErrorContext,
) -> String {
    match position.map(|position| (position.builtin, position.get_parameter().1)) {
        Some((_, Type::Text)) => message!("advice-python-quotes", name = name),
        Some((builtin, Type::Number)) => {
            message!("advice-expected-integer") + "\n" + &context.format_all_usages(builtin)
        }
        Some((_, Type::Class)) => message!("advice-expected-class"),
        Some((_, ty))
            if let Some(format_help) =
                get_presentation(ty).and_then(|presentation| presentation.unknown_variable_help) =>
        {
            format_help(name)
        }
        _ if context.statement[..context.error.span.range().start].trim_end().ends_with(['[', '(', ',']) => {
            message!("advice-unknown-item", name = name)
        }
        _ => message!("advice-unknown-variable"),
    }
}

fn format_not_assignable_help(target: &str) -> String {
    if target.ends_with(']') {
        return message!("advice-item-assignment");
    }
    let setters = builtins::iter_builtins().filter(|builtin| {
        matches!(builtin.kind, BuiltinKind::SetAttribute | BuiltinKind::SetClassVariable(_))
    });
    message!(
        "advice-not-assignable",
        attributes = Vec::from_iter(setters.map(|builtin| builtin.name)).join(", ")
    )
}
