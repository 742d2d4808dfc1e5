//! Describes which behavior of an object type is specified and which is not.

use crate::world::Value;

/// What an exercise leaves unspecified about one object type. No field has a default, on purpose.
pub(in crate::grader::codegen) struct ObjectSpec {
    pub(in crate::grader::codegen) get_print_format: fn(&Value) -> PrintFormat,
    /// The substrings that a `repr` must contain, if the exercise requires a `repr`.
    pub(in crate::grader::codegen) get_repr_parts: fn(&Value) -> Option<Vec<String>>,
    /// Whether a solution may derive one class of this type from another.
    pub(in crate::grader::codegen) may_inherit: bool,
    /// The Python key that sorts these objects in the reference's set order, if a set can hold them.
    pub(in crate::grader::codegen) set_sort_key: Option<&'static str>,
    /// Whether the exercise requires different hashes for these two unequal objects.
    pub(in crate::grader::codegen) must_hash_differently: fn(&Value, &Value) -> bool,
    /// If the container has several largest items: the Python condition that an item is one of them.
    pub(in crate::grader::codegen) build_tie_condition: fn(&Value) -> Option<TieCondition>,
    /// Python that constructs an equal object. A container is constructed empty, as in a new world.
    pub(in crate::grader::codegen) format_literal: fn(&Value) -> String,
}

/// Builds a Python condition from the source of the item and the source of the container.
pub(in crate::grader::codegen) type TieCondition = Box<dyn Fn(&str, &str) -> String>;

pub(in crate::grader::codegen) enum PrintFormat {
    Fixed,
    /// These parts, in an unspecified order.
    AnyOrder(Vec<String>),
    Unspecified,
}

pub(super) fn format_repr_literal(value: &Value) -> String {
    format!("{value:?}")
}

pub(super) fn format_empty_constructor(value: &Value) -> String {
    format!("{}()", value.class())
}
