//! Messages for the wrong number or type of arguments.

use super::context::ErrorContext;
use super::explanation::{ErrorExplanation, create_explanation, truncate_for_message};
use crate::messages::{join_alternatives, message};
use crate::printer::exercises::get_presentation;
use crate::printer::usage::describe_type;
use crate::syntax::{split_code_tokens, unquote};
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::{ArgumentPosition, CallSyntax, Type};

pub(super) fn explain_argument_count(
    builtin: &Builtin,
    actual_count: usize,
    call_syntax: CallSyntax,
    context: &ErrorContext,
) -> ErrorExplanation {
    let parameters = Vec::from_iter(builtin.get_parameters().iter().map(|parameter| parameter.0));
    let message = message!(
        "error-argument-count",
        name = get_builtin_name(builtin, call_syntax),
        expected = parameters.len(),
        parameters = parameters.join(", "),
        actual = actual_count
    );
    create_explanation(message, context.format_all_usages(builtin))
}

fn get_builtin_name(builtin: &Builtin, syntax: CallSyntax) -> &'static str {
    if syntax == CallSyntax::Python { builtin.get_python_name() } else { builtin.name }
}

pub(super) fn explain_type_mismatch(
    position: ArgumentPosition,
    actual_type: Type,
    context: &ErrorContext,
) -> ErrorExplanation {
    let (builtin, &(parameter, expected_type)) = (position.builtin, position.get_parameter());
    let name = get_builtin_name(builtin, position.call_syntax);
    let [expected, actual] = [expected_type, actual_type].map(describe_type);
    let container = builtin.get_receiver_type().filter(|_| builtin.kind == BuiltinKind::AddAssign);
    let message = match container.map(describe_type) {
        Some(container) => {
            message!("error-add-assign-type", container = container, expected = expected, actual = actual)
        }
        None if builtin.kind == BuiltinKind::Index => {
            message!("error-index-type", expected = expected, actual = actual)
        }
        None if builtin.kind == BuiltinKind::PrefixOperator => {
            let message = message!("error-rejected-type", name = name, type_name = actual);
            return create_explanation(message, message!("advice-operand-types", operator = name));
        }
        None if builtin.get_parameters().len() == 1 => {
            message!("error-argument-type", name = name, expected = expected, actual = actual)
        }
        None => message!(
            "error-parameter-type",
            name = name,
            parameter = parameter,
            expected = expected,
            actual = actual
        ),
    };
    let source = truncate_for_message(context.get_error_source());
    let help = match (expected_type, actual_type, container) {
        (Type::Text, Type::Number, _) if source.parse::<i64>().is_ok() => {
            message!("advice-quote-string", source = source)
        }
        (_, Type::List, Some(container))
            if let Some(constructor) = find_tuple_constructor(&source, container) =>
        {
            message!("advice-tuple-not-list")
                + "\n"
                + &context.format_usage_help(constructor, &[CallSyntax::Python])
        }
        (_, Type::List | Type::Tuple | Type::Set, Some(container)) => {
            message!("advice-add-each", items = source, container = context.get_object_expression(container))
        }
        (_, _, Some(container)) => {
            message!("advice-add-object", code = format_add_example(builtin, container, context))
        }
        (Type::Sequence | Type::List, ..) => format_sequence_help(builtin, actual_type),
        (Type::Class, ..) => message!("advice-expected-class"),
        _ if builtin.kind == BuiltinKind::Index => message!("advice-index"),
        _ => get_presentation(expected_type)
            .and_then(|presentation| presentation.type_mismatch_help)
            .map_or_else(|| context.format_all_usages(builtin), |format_help| format_help()),
    };
    create_explanation(message, help)
}

/// Returns the help for an argument of `actual_type` where `builtin` expects a sequence.
pub(super) fn format_sequence_help(builtin: &Builtin, actual_type: Type) -> String {
    match actual_type.is_object() {
        true => message!("advice-object-not-sequence", type_name = describe_type(actual_type)),
        false => message!("advice-example", code = format!("{}([1, 2])", builtin.name)),
    }
}

/// Finds the tuple constructor whose tag is the first item of the list literal `source`.
fn find_tuple_constructor(source: &str, container: Type) -> Option<&'static Builtin> {
    let first_item = unquote(split_code_tokens(source).nth(1)?)?;
    builtins::iter_tuple_constructors(container).find(|constructor| constructor.name == first_item)
}

/// Returns the first `+=` in the example of `builtin`, applied to the user's container.
fn format_add_example(builtin: &Builtin, container: Type, context: &ErrorContext) -> String {
    let (_, item) = builtin.example.lines().find_map(|line| line.split_once("+=")).unwrap_or_default();
    format!("{} +={item}", context.get_object_expression(container))
}

pub(super) fn explain_invalid_tuple_tag(
    container: Type,
    actual_tag: &str,
    context: &ErrorContext,
) -> ErrorExplanation {
    let tags: Vec<String> = builtins::iter_tuple_constructors(container)
        .map(|constructor| format!("'{}'", constructor.name))
        .collect();
    let help = builtins::iter_tuple_constructors(container)
        .next()
        .map(|constructor| context.format_usage_help(constructor, &[CallSyntax::Python]));
    create_explanation(
        message!("error-tuple-tag", expected = join_alternatives(&tags), actual = actual_tag),
        help.unwrap_or_default(),
    )
}
