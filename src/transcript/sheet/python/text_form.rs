//! The `str` or the `repr` of a value.

use std::fmt::{self, Write};

use crate::world::Value;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextForm {
    Str,
    Repr,
}

impl TextForm {
    /// Returns the text of `value`, or `None` if it is longer than `max_length` bytes.
    pub(super) fn format_value(self, value: &Value, max_length: usize) -> Option<String> {
        let mut writer = LimitedString { text: String::new(), max_length };
        let result = if self == Self::Str { write!(writer, "{value}") } else { write!(writer, "{value:?}") };
        result.ok().map(|()| writer.text)
    }
}

struct LimitedString {
    text: String,
    max_length: usize,
}

impl Write for LimitedString {
    fn write_str(&mut self, fragment: &str) -> fmt::Result {
        if self.text.len() + fragment.len() > self.max_length {
            Err(fmt::Error)
        } else {
            self.text.write_str(fragment)
        }
    }
}
