//! Inline hints that show the remaining parameters of a call.

use crate::syntax::{is_whitespace, split_code_tokens};
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::{ArgumentPosition, CallSyntax, ExpectedSyntax, World, get_completion_context};

/// Returns the hint to display after `input`, such as `x y` after `speler An `.
pub(super) fn get_parameter_hint(input: &str, world: &World) -> Option<String> {
    let is_between_terms = input.ends_with(|c| is_whitespace(c) || "([,=".contains(c));
    let separators: &[&str] = match is_between_terms {
        true => &[""],
        false if ends_with_python_callee(input) => &["(", " ", ", "],
        false => &[" ", ", "],
    };
    separators.iter().find_map(|separator| {
        match get_completion_context(&format!("{input}{separator}"), world.get_state())?.expected {
            ExpectedSyntax::Argument(position) => {
                Some(format!("{separator}{}", format_remaining_parameters(position)?))
            }
            _ => None,
        }
    })
}

/// Returns whether `input` ends in a function, class or method, written as Python requires.
fn ends_with_python_callee(input: &str) -> bool {
    let tokens = Vec::from_iter(split_code_tokens(input));
    let Some((&name, earlier_tokens)) = tokens.split_last() else { return false };
    let is_after_dot = earlier_tokens.last() == Some(&".");
    let is_callee = |builtin: &Builtin| {
        builtin.is_callable() && builtin.is_member() == is_after_dot && builtin.get_python_name() == name
    };
    builtins::find_builtin(name, is_callee).is_some()
}

fn format_remaining_parameters(
    ArgumentPosition { builtin, index, call_syntax }: ArgumentPosition,
) -> Option<String> {
    let names: Vec<&str> =
        builtin.get_parameters().get(index..)?.iter().map(|parameter| parameter.0).collect();
    match call_syntax {
        _ if names.is_empty() => None,
        _ if builtin.kind == BuiltinKind::Index => Some(names.join("") + "]"),
        CallSyntax::Python
            if builtin.is_callable() || matches!(builtin.kind, BuiltinKind::TupleConstructor(_)) =>
        {
            Some(names.join(", ") + ")")
        }
        _ => Some(names.join(" ")),
    }
}
