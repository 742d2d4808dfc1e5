//! Formats the usage of built-ins and the names of types.

use crate::messages::message;
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::{CallSyntax, Type};

/// Formats a call, on `receiver` if one is required: `spel is_bezet x y` or `spel.is_bezet(x, y)`.
pub(super) fn format_usage_with_receiver(receiver: &str, builtin: &Builtin, syntax: CallSyntax) -> String {
    let usage = format_usage_without_receiver(builtin, syntax);
    match (builtin.kind, syntax) {
        (BuiltinKind::ClassVariable(owner) | BuiltinKind::SetClassVariable(owner), CallSyntax::Python) => {
            format!("{}.{usage}", builtins::get_class_name(owner))
        }
        _ if get_usage_receiver_type(builtin).is_none() => usage,
        (BuiltinKind::AddAssign | BuiltinKind::TupleConstructor(_), _) | (_, CallSyntax::Command) => {
            format!("{receiver} {usage}")
        }
        _ => format!("{receiver}.{usage}"),
    }
}

/// Calls [`format_usage_with_receiver`] with the sample name of the receiver type.
pub(super) fn format_usage(builtin: &Builtin, syntax: CallSyntax) -> String {
    format_usage_with_receiver(
        get_usage_receiver_type(builtin).map_or_default(get_sample_name),
        builtin,
        syntax,
    )
}

pub(crate) fn format_python_usage(builtin: &Builtin) -> String {
    format_usage(builtin, CallSyntax::Python)
}

/// Returns the type of the object that starts the usage of `builtin`.
pub(super) fn get_usage_receiver_type(builtin: &Builtin) -> Option<Type> {
    if let BuiltinKind::TupleConstructor(container) = builtin.kind {
        Some(container)
    } else {
        builtin.get_receiver_type()
    }
}

pub(super) fn format_usage_without_receiver(builtin: &Builtin, syntax: CallSyntax) -> String {
    let (name, python_name) = (builtin.name, builtin.get_python_name());
    let mut parameters: Vec<&str> = builtin.get_parameters().iter().map(|parameter| parameter.0).collect();
    match (builtin.kind, syntax) {
        (BuiltinKind::Print, CallSyntax::Command) => {}
        _ => parameters.extend(builtin.is_variadic().then_some("…")),
    }
    let (space_separated, comma_separated) = (parameters.join(" "), parameters.join(", "));
    match (builtin.kind, syntax) {
        (BuiltinKind::Operator, _) => parameters.join(&format!(" {name} ")),
        (BuiltinKind::PrefixOperator, _) if name == "-" => format!("-{space_separated}"),
        (BuiltinKind::Index, _) => parameters.join("[") + "]",
        (BuiltinKind::SetAttribute | BuiltinKind::SetClassVariable(_), _) => {
            format!("{name} = {space_separated}")
        }
        (BuiltinKind::TupleConstructor(_), CallSyntax::Command) => format!("+= {name} {space_separated}"),
        (BuiltinKind::TupleConstructor(_), CallSyntax::Python) => format!("+= ('{name}', {comma_separated})"),
        (_, CallSyntax::Python) if builtin.is_callable() => format!("{python_name}({comma_separated})"),
        _ => format!("{name} {space_separated}").trim_end().to_owned(),
    }
}

/// Returns the variable name that usages and examples use for an object of type `ty`.
pub(super) fn get_sample_name(ty: Type) -> &'static str {
    ty.get_class_info().map_or("x", |class_info| class_info.example_variable)
}

/// Returns the name of `ty` with its article, for use inside a sentence.
pub(crate) fn describe_type(ty: Type) -> String {
    match ty {
        Type::Number | Type::Integral => message!("type-integer"),
        Type::Bool => message!("type-boolean"),
        Type::Text => message!("type-string"),
        Type::List | Type::Sequence => message!("type-list"),
        Type::Tuple => message!("type-tuple"),
        Type::Set => message!("type-set"),
        Type::NoneValue => "None".to_owned(),
        Type::Class => message!("type-class"),
        Type::Any => message!("type-any"),
        Type::Nothing => message!("type-nothing"),
        Type::Speler => message!("type-speler"),
        Type::BordSpel => message!("type-bordspel"),
        Type::Filter => message!("type-filter"),
        Type::Machine => message!("type-machine"),
        Type::Vorm => message!("type-vorm"),
        Type::Figuur => message!("type-figuur"),
    }
}

/// Returns the name of `ty` as the subject of a sentence. A class name has no article.
pub(super) fn describe_type_as_subject(ty: Type, class_name: Option<&'static str>) -> String {
    // The filter classes have no common base class to name.
    match ty.is_object() && ty != Type::Filter {
        true => class_name.unwrap_or_else(|| builtins::get_class_name(ty)).to_owned(),
        false => describe_type(ty),
    }
}
