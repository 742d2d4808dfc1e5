//! Whether an exercise specifies the `str` and the `repr` of an object.

use super::exercises::{PrintFormat, get_object_spec};
use crate::world::Value;

/// Returns `false` for an object whose exercise requires no `__str__`.
pub(crate) fn has_specified_str(value: &Value) -> bool {
    get_object_spec(value.get_type())
        .is_none_or(|spec| !matches!((spec.get_print_format)(value), PrintFormat::Unspecified))
}

/// Returns `false` for an object whose exercise requires no `__repr__`.
pub(crate) fn has_specified_repr(value: &Value) -> bool {
    get_object_spec(value.get_type()).is_none_or(|spec| (spec.get_repr_parts)(value).is_some())
}
