//! Per-type help texts and drawing functions.

use crate::text::Style;
use crate::world::{Interrupt, Value, World};

/// The help texts and drawing functions of one object type. No field has a default, by design.
pub(in crate::printer) struct TypePresentation {
    /// Help for an unknown variable where this type is expected. Takes the variable name.
    pub(in crate::printer) unknown_variable_help: Option<fn(&str) -> String>,
    /// Help for a value of another type where this type is expected.
    pub(in crate::printer) type_mismatch_help: Option<fn() -> String>,
    /// Help for `+=` on a type that does not support it. Takes the name of the object.
    pub(in crate::printer) add_assign_help: Option<fn(&str) -> String>,
    /// A warning that an object is still referenced after its variable was reassigned.
    pub(in crate::printer) replacement_warning: Option<fn(&Value, &World) -> Option<String>>,
    pub(in crate::printer) draw: Option<DrawFunction>,
    /// The drawable class variables, by name.
    pub(in crate::printer) class_variable_renderers: &'static [(&'static str, ClassVariableRenderer)],
}

/// Draws a class variable, given its value.
pub(in crate::printer) type ClassVariableRenderer = fn(&Value, &World, Style) -> String;

/// Returns the drawing of a value. It is incomplete if the interrupt flag is raised.
type DrawFunction = fn(&Value, Style, &Interrupt) -> Option<String>;
