//! String formatting that matches CPython's `str` and `repr`.

use core::fmt::NumBuffer;
use std::fmt::{self, Display, Write};

use unicode_general_category::{GeneralCategory, get_general_category};

/// Displays a string as CPython's `repr` does.
///
/// ```
/// use speeltuin::model::Quoted;
///
/// assert_eq!(Quoted("An").to_string(), "'An'");
/// assert_eq!(Quoted("D'Hondt").to_string(), "\"D'Hondt\"");
/// ```
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.0;
        let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
        f.write_char(quote)?;
        let mut written_length = 0;
        for (byte_index, character) in text.char_indices() {
            if character != quote && character != '\\' && is_printable(character) {
                continue;
            }
            f.write_str(&text[written_length..byte_index])?;
            written_length = byte_index + character.len_utf8();
            match character {
                '\\' | '\'' | '\t' | '\n' | '\r' => write!(f, "{}", character.escape_default())?,
                _ => Quoted::write_code_point(f, character)?,
            }
        }
        f.write_str(&text[written_length..])?;
        f.write_char(quote)
    }
}

impl Quoted<'_> {
    /// Writes Python's numeric escape for `character`, such as `\xa0`.
    pub fn write_code_point(writer: &mut impl Write, character: char) -> fmt::Result {
        crate::text::write_code_point(writer, character)
    }
}

/// Python's `str.isprintable`.
fn is_printable(character: char) -> bool {
    use GeneralCategory::*;
    matches!(character, ' '..='~')
        || !matches!(
            get_general_category(character),
            Control | Format | PrivateUse | Unassigned | LineSeparator | ParagraphSeparator | SpaceSeparator
        )
}

/// Writes the items of a Python list, tuple or set, between `open` and `close`.
pub(crate) fn write_items<W: Write, T>(
    f: &mut W,
    [open, close]: [&str; 2],
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut W, T) -> fmt::Result,
) -> fmt::Result {
    f.write_str(open)?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_str(", ")?;
        }
        write_item(f, item)?;
    }
    f.write_str(close)
}

/// The single implementation of each exercise's `__str__`; `Display` delegates to it.
/// It is generic over the writer to avoid the formatter's dynamic dispatch.
pub(crate) trait PythonStr {
    fn write_python_str(&self, writer: &mut impl Write) -> fmt::Result;
}

/// Writes each label followed by its integer. Faster than `write!`, which matters for large scripts.
#[inline(always)]
pub(super) fn write_labeled_integers<const N: usize>(
    f: &mut impl Write,
    labeled_integers: [(&str, i64); N],
) -> fmt::Result {
    let mut digit_buffer = NumBuffer::new();
    for (label, integer) in labeled_integers {
        f.write_str(label)?;
        f.write_str(integer.format_into(&mut digit_buffer))?;
    }
    Ok(())
}
