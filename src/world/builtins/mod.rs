//! The table of all built-ins.
//!
//! Dispatch, argument errors, `:help`, completion, hints, highlighting, suggestions and the Python
//! export all read this table. To add a method, implement it in the model and add one `Builtin`.

mod arcade;
mod bordspel;
mod builtin;
mod effects;
mod figuur;
mod general;
mod handler;
mod lists;
mod lookup;
mod operators;

use std::sync::LazyLock;

pub(crate) use builtin::{Builtin, BuiltinGroup, BuiltinKind, GradingMode};
pub use effects::Change;
pub(crate) use effects::{MutationResult, RuntimeWarning, UnchangedReason};
pub(crate) use handler::{BuiltinImplementation, BuiltinParameter, Operand};
pub(crate) use lists::INDEX_OPERATOR;
pub(crate) use lookup::find_builtin;
pub(crate) use operators::get_operator_builtin;
use smol_str::SmolStr;

use super::exercise::Exercise;
use super::values::{Type, Value};
use crate::syntax::{Operator, is_word};

/// Reserved because a session reads them as commands.
pub(crate) const COMMAND_NAMES: [&str; 3] = ["help", "quit", "exit"];

/// The built-in that calls a special method.
#[derive(Clone, Copy)]
pub(crate) enum SpecialMethodCaller {
    Function(&'static str),
    Operator(Operator),
}

/// The special methods of the exercises, which a statement may also call by name, as in `a.__str__()`.
pub(crate) const SPECIAL_METHODS: [(&str, SpecialMethodCaller); 5] = [
    ("__str__", SpecialMethodCaller::Function("str")),
    ("__repr__", SpecialMethodCaller::Function("repr")),
    ("__hash__", SpecialMethodCaller::Function("hash")),
    ("__eq__", SpecialMethodCaller::Operator(Operator::Equal)),
    ("__gt__", SpecialMethodCaller::Operator(Operator::Greater)),
];

/// Returns the built-ins of `exercise`.
pub(crate) fn get_exercise_group(exercise: Exercise) -> &'static BuiltinGroup {
    match exercise {
        Exercise::Bordspel => &bordspel::BUILTIN_GROUP,
        Exercise::Arcade => &arcade::BUILTIN_GROUP,
        Exercise::Figuur => &figuur::BUILTIN_GROUP,
    }
}

/// Returns each group with its title: first the exercises, then the shared groups.
pub(crate) fn iter_groups() -> impl Iterator<Item = (fn() -> String, &'static BuiltinGroup)> + Clone {
    let exercises = Exercise::ALL.iter().copied().map(get_exercise_group);
    exercises
        .chain([&operators::BUILTIN_GROUP, &lists::BUILTIN_GROUP, &general::BUILTIN_GROUP])
        .map(|group| (group.title, group))
}

pub(crate) fn iter_builtins() -> impl Iterator<Item = &'static Builtin> + Clone {
    iter_groups().flat_map(|(_, group)| group.builtins)
}

/// Returns the Python class names of `exercise`.
pub(crate) fn iter_exercise_classes(exercise: Exercise) -> impl Iterator<Item = &'static str> {
    get_exercise_group(exercise)
        .builtins
        .iter()
        .filter(|builtin| builtin.is_class())
        .map(Builtin::get_python_name)
}

/// The Python names of the classes of all exercises.
pub(crate) fn iter_all_classes() -> impl Iterator<Item = &'static str> {
    Exercise::ALL.iter().copied().flat_map(iter_exercise_classes)
}

/// Returns the Python name of the first class whose instances have type `ty`.
pub(crate) fn get_class_name(ty: Type) -> &'static str {
    iter_builtins()
        .find(|builtin| builtin.is_class() && builtin.get_return_type() == ty)
        .map_or("object", Builtin::get_python_name)
}

/// Returns the built-in named `name` that can start an expression.
#[inline]
pub(crate) fn find_global(name: &str) -> Option<&'static Builtin> {
    find_builtin(name, Builtin::is_global)
}

/// For [`Type::Any`], returns a member of any type: members of one name have the same signature.
#[inline]
pub(crate) fn find_member(ty: Type, name: &str) -> Option<&'static Builtin> {
    find_builtin(name, |builtin| {
        builtin.get_owner_type().is_some_and(|owner_type| owner_type == ty || ty == Type::Any)
    })
}

/// Returns the getter of the private attribute `name`, ignoring leading underscores.
pub(crate) fn find_getter(ty: Type, name: &str) -> Option<&'static Builtin> {
    let attribute = name.trim_start_matches('_');
    let (_, getter_name) = ty
        .get_class_info()?
        .private_attributes
        .iter()
        .find(|(attribute_name, _)| attribute_name.eq_ignore_ascii_case(attribute))?;
    find_member(ty, getter_name)
}

/// Returns the constructors that a tuple in `+=` on `container_type` can select.
pub(crate) fn iter_tuple_constructors(container_type: Type) -> impl Iterator<Item = &'static Builtin> {
    static TUPLE_CONSTRUCTORS: LazyLock<Vec<&Builtin>> = LazyLock::new(|| {
        iter_builtins().filter(|builtin| matches!(builtin.kind, BuiltinKind::TupleConstructor(_))).collect()
    });
    TUPLE_CONSTRUCTORS
        .iter()
        .copied()
        .filter(move |constructor| constructor.kind == BuiltinKind::TupleConstructor(container_type))
}

/// Returns the class variable named `name`.
#[inline]
pub(crate) fn find_class_variable(name: &str) -> Option<&'static Builtin> {
    find_builtin(name, Builtin::is_class_variable)
}

pub(crate) fn is_command_name(name: &str) -> bool {
    COMMAND_NAMES.iter().any(|command| command.eq_ignore_ascii_case(name))
}

/// Returns whether `name` is invalid as an assignment target.
#[inline]
pub(crate) fn is_reserved_name(name: &str) -> bool {
    match find_global(name) {
        Some(&Builtin { kind: BuiltinKind::Class(class_name), .. }) => class_name == name,
        Some(builtin) => !builtin.is_shadowable(),
        None => is_command_name(name),
    }
}

/// Returns the default name of `value`, if that is a valid variable name.
pub(crate) fn get_automatic_name(value: &Value) -> Option<SmolStr> {
    value.get_default_name().filter(|name| {
        is_word(name) && find_global(name).is_none_or(Builtin::is_shadowable) && !is_command_name(name)
    })
}
