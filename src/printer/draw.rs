//! The `:draw` command.

use super::exercises::get_presentation;
use super::usage::describe_type;
use crate::messages::join_alternatives;
use crate::text::Style;
use crate::world::builtins::{self, Builtin};
use crate::world::{Type, Value, World};

/// Draws `value`, the value of the variable `name`. Returns `None` if it is not drawable.
///
/// The drawing is incomplete if the interrupt flag of `world` is raised.
pub(crate) fn draw_value(name: &str, value: &Value, world: &World, style: Style) -> Option<String> {
    let Some(variable) = builtins::find_class_variable(name) else {
        return get_presentation(value.get_type())?.draw?(value, style, world.get_interrupt_flag());
    };
    let (_, draw) = get_presentation(variable.get_owner_type()?)?
        .class_variable_renderers
        .iter()
        .find(|(variable_name, _)| *variable_name == variable.name)?;
    Some(draw(value, world, style))
}

/// Returns whether [`draw_value`] supports `name` and `value`.
pub(crate) fn is_drawable(name: &str, value: &Value) -> bool {
    match builtins::find_class_variable(name)
        .and_then(|variable| get_presentation(variable.get_owner_type()?))
    {
        Some(owner) => owner.class_variable_renderers.iter().any(|(variable_name, _)| *variable_name == name),
        None => get_presentation(value.get_type()).is_some_and(|presentation| presentation.draw.is_some()),
    }
}

/// Returns the drawable types and class variables as a list of alternatives.
pub(crate) fn format_drawable_types() -> String {
    let mut types: Vec<Type> = builtins::iter_builtins()
        .filter(|builtin| builtin.is_class())
        .map(Builtin::get_return_type)
        .collect();
    types.dedup();
    let objects = types
        .iter()
        .filter(|&&ty| get_presentation(ty).is_some_and(|presentation| presentation.draw.is_some()))
        .map(|&ty| describe_type(ty));
    let variables = (types.iter().copied().filter_map(get_presentation))
        .flat_map(|presentation| presentation.class_variable_renderers)
        .map(|(variable_name, _)| format!("`{variable_name}`"));
    join_alternatives(&Vec::from_iter(objects.chain(variables)))
}
