//! Writes the result of a statement.

use std::fmt::{self, Write};

use crate::model::PythonStr;
use crate::text::{Style, TextRole};
use crate::world::Value;

/// Writes `value` as Python's `print` would. The output is streamed, since it can be arbitrarily large.
#[inline(always)]
pub(crate) fn write_result(out: &mut impl Write, value: &Value, style: Style) -> fmt::Result {
    if style.has_color() {
        write_colored_value(out, value, style)?;
    } else {
        value.write_python_str(out)?;
    }
    out.write_str("\n")
}

#[inline(never)]
fn write_colored_value(out: &mut impl Write, value: &Value, style: Style) -> fmt::Result {
    let (start, end) = style.get_color_codes(get_value_role(value));
    out.write_str(&start)?;
    let print_result = value.write_python_str(out);
    out.write_str(&end).and(print_result)
}

pub(super) fn get_value_role(value: &Value) -> TextRole {
    match value {
        Value::Number(_) | Value::Bool(_) | Value::None | Value::Tuple(_) => TextRole::Integer,
        Value::Text(_) | Value::List(_) | Value::Set(_) => TextRole::String,
        _ => TextRole::Object,
    }
}
