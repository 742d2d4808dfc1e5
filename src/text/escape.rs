//! Escapes characters that a terminal would act on.

use std::fmt::{self, Write};

/// Writes Python's numeric escape for `character`, such as `\xa0`.
pub(crate) fn write_code_point(writer: &mut impl Write, character: char) -> fmt::Result {
    match u32::from(character) {
        code @ ..=0xff => write!(writer, "\\x{code:02x}"),
        code @ ..=0xffff => write!(writer, "\\u{code:04x}"),
        code => write!(writer, "\\U{code:08x}"),
    }
}

/// Returns whether a terminal would interpret `c` instead of displaying it.
pub(crate) fn is_terminal_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces tabs by spaces, and other [`is_terminal_control`] characters by escapes such as `\x1b`.
pub(crate) fn escape_control_characters(text: &str) -> String {
    escape_matching(&text.replace('\t', " "), is_terminal_control)
}

/// Replaces each character for which `should_escape` is true by Python's numeric escape.
pub(crate) fn escape_matching(text: &str, should_escape: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        // Writing to a `String` cannot fail.
        let _ = if should_escape(c) { write_code_point(&mut escaped, c) } else { escaped.write_char(c) };
    }
    escaped
}
