//! Messages for a method or attribute that the receiver does not have.

use super::context::ErrorContext;
use super::explanation::{ErrorExplanation, create_explanation, format_suggestion, truncate_for_message};
use crate::messages::message;
use crate::printer::usage::{describe_type, describe_type_as_subject};
use crate::syntax::is_word;
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::{CallSyntax, Type};

/// Each built-in class of Python, with the names of its public methods.
const PYTHON_METHODS: [(Type, &str, &str); 4] = [
    (
        Type::Text,
        "str",
        "capitalize casefold center count encode endswith expandtabs find format format_map index isalnum \
         isalpha isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle \
         isupper join ljust lower lstrip maketrans partition removeprefix removesuffix replace rfind rindex \
         rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill",
    ),
    (Type::List, "list", "append clear copy count extend index insert pop remove reverse sort"),
    (Type::Tuple, "tuple", "count index"),
    (
        Type::Set,
        "set",
        "add clear copy difference difference_update discard intersection intersection_update isdisjoint \
         issubset issuperset pop remove symmetric_difference symmetric_difference_update union update",
    ),
];

pub(super) fn explain_unknown_member(
    ty: Type,
    class_name: Option<&'static str>,
    member_name: &str,
    suggestion: Option<&str>,
    call_syntax: CallSyntax,
    context: &ErrorContext,
) -> ErrorExplanation {
    let object = context.get_object_expression(ty);
    if let Some(python_class) = find_python_class_with_method(ty, member_name) {
        return create_explanation(
            message!("error-unsupported", source = format!("{python_class}.{member_name}")),
            format_python_method_help(ty, member_name, &object),
        );
    }
    let (owner, name) = (describe_type_as_subject(ty, class_name), truncate_for_message(member_name));
    let specific_help = format_specific_help(ty, &name, &object);
    let is_attribute = context.is_attribute_access(call_syntax);
    if is_attribute && specific_help.is_none() && suggestion.is_none() && has_unspecified_attributes(ty) {
        return create_explanation(
            message!("error-unspecified-attribute", owner = owner, name = name),
            append_inspect_help(format_member_list(ty, &object), context),
        );
    }
    let message = match is_attribute {
        true => message!("error-unknown-attribute", owner = owner, name = name),
        false => message!("error-unknown-method", owner = owner, name = name),
    };
    let help =
        specific_help.unwrap_or_else(|| format_suggestion(suggestion, &format_member_list(ty, &object)));
    match suggestion.is_none() && is_attribute {
        true => create_explanation(message, append_inspect_help(help, context)),
        false => create_explanation(message, help),
    }
}

/// Points to `:inspect` if the offending receiver is an object in a variable.
pub(super) fn append_inspect_help(help: String, context: &ErrorContext) -> String {
    match context.error.receiver.map(|(span, ty)| (context.get_truncated_source(span), ty)) {
        Some((name, ty)) if ty.is_object() && is_word(&name) => {
            help + "\n" + &message!("advice-inspect", name = name)
        }
        _ => help,
    }
}

fn find_python_class_with_method(ty: Type, method_name: &str) -> Option<&'static str> {
    let (_, class_name, method_names) = PYTHON_METHODS.iter().find(|(class_type, ..)| *class_type == ty)?;
    method_names.split(' ').any(|name| name == method_name).then_some(class_name)
}

fn format_python_method_help(ty: Type, method_name: &str, object: &str) -> String {
    let code = match (ty, method_name) {
        (Type::List, "append" | "extend" | "insert") => {
            return message!("advice-immutable-sequence", name = object, operand = "[…]");
        }
        (Type::Text, "format" | "join") => return message!("advice-format-string"),
        (Type::List, "sort") => format!("sorted({object})"),
        (Type::List, "reverse") => format!("[{object}[-1 - i] for i in range(len({object}))]"),
        (Type::List | Type::Tuple, "count") => format!("len([e for e in {object} if e == …])"),
        (Type::Set, "add") => format!("set(list({object}) + […])"),
        _ => return message!("advice-python-method"),
    };
    message!("advice-write", code = code)
}

/// Returns whether `ty` is a class of an exercise that names none of its attributes.
fn has_unspecified_attributes(ty: Type) -> bool {
    ty.get_class_info().is_some_and(|class_info| class_info.private_attributes.is_empty())
        && !builtins::iter_builtins()
            .any(|builtin| builtin.kind == BuiltinKind::Attribute && builtin.is_member_of(ty))
}

/// Returns the help for a `name` that is a function, a special method or a member of another type.
fn format_specific_help(ty: Type, name: &str, object: &str) -> Option<String> {
    let is_collection = matches!(ty, Type::List | Type::Tuple | Type::Set);
    if (is_collection || ty == Type::Text)
        && let Some(function_name) = find_equivalent_function(name)
    {
        return Some(message!("advice-write", code = format!("{function_name}({object})")));
    }
    match builtins::find_builtin(name, Builtin::is_member).and_then(Builtin::get_owner_type) {
        Some(owner) if is_collection => Some(message!(
            "advice-member-of-item",
            name = name,
            type_name = describe_type(owner),
            object = object
        )),
        Some(owner) => Some(message!("advice-member-of", name = name, type_name = describe_type(owner))),
        None => (name.starts_with("__") && name.ends_with("__"))
            .then(|| message!("advice-special-methods", object = object)),
    }
}

/// Finds the function on a sequence that other programming languages have as the member `name`.
fn find_equivalent_function(name: &str) -> Option<&'static str> {
    match name.to_ascii_lowercase().as_str() {
        "len" | "length" | "lengte" | "size" | "__len__" => Some("len"),
        "sort" => Some("sorted"),
        _ => builtins::find_global(name)
            .filter(|builtin| builtin.accepts_generator())
            .map(|builtin| builtin.name),
    }
}

fn format_member_list(ty: Type, object: &str) -> String {
    let members =
        builtins::iter_builtins().filter(|builtin| builtin.is_member_of(ty) || builtin.is_add_assign_for(ty));
    let member_names: Vec<&str> = members.map(|builtin| builtin.name).collect();
    match member_names.is_empty() {
        true => message!("advice-no-members"),
        false => message!("advice-members", members = member_names.join(", "), object = object),
    }
}
