//! Truncates, pads and wraps text by display width.

use std::fmt::{self, Display, Write};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::escape::escape_control_characters;

/// Escapes `content` and truncates it to `width` columns. Truncated text ends in `…`.
///
/// Formatting stops soon after the limit, so the cost is independent of the length of `content`.
pub(crate) fn truncate_to_width(content: impl Display, width: usize) -> String {
    let mut prefix = PrefixWriter { text: String::new(), remaining_bytes: get_byte_limit(width) };
    let is_complete = write!(prefix, "{content}").is_ok();
    let text = escape_control_characters(&prefix.text);
    if is_complete && text.width() <= width {
        return text;
    }
    let truncated: String = take_within_width(text.graphemes(true), width.saturating_sub(1)).collect();
    truncated + "…"
}

/// Like [`truncate_to_width`], but keeps the end of `text`.
pub(crate) fn truncate_start_to_width(text: &str, width: usize) -> String {
    let start_offset = text.ceil_char_boundary(text.len().saturating_sub(get_byte_limit(width)));
    let suffix = escape_control_characters(&text[start_offset..]);
    if start_offset == 0 && suffix.width() <= width {
        return suffix;
    }
    let suffix_length: usize =
        take_within_width(suffix.graphemes(true).rev(), width.saturating_sub(1)).map(str::len).sum();
    format!("…{}", &suffix[suffix.len() - suffix_length..])
}

/// Returns an upper bound on the byte length of ordinary text of `width` columns.
fn get_byte_limit(width: usize) -> usize {
    16 * (width + 1)
}

fn take_within_width<'a>(
    graphemes: impl Iterator<Item = &'a str>,
    mut remaining_width: usize,
) -> impl Iterator<Item = &'a str> {
    graphemes.take_while(move |grapheme| {
        remaining_width.checked_sub(grapheme.width()).map(|width| remaining_width = width).is_some()
    })
}

/// Stores up to `remaining_bytes` bytes, then fails.
struct PrefixWriter {
    text: String,
    remaining_bytes: usize,
}

impl Write for PrefixWriter {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        let accepted = &part[..part.floor_char_boundary(self.remaining_bytes)];
        self.text.push_str(accepted);
        self.remaining_bytes -= accepted.len();
        if accepted.len() == part.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

/// Appends spaces to `text` up to `width` columns.
pub(crate) fn pad_to_width(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Wraps `text` to `width` columns. Each line starts with `indent` and ends in a newline.
pub(crate) fn wrap_text(text: &str, indent: &str, width: usize) -> String {
    textwrap::fill(text, textwrap::Options::new(width).initial_indent(indent).subsequent_indent(indent))
        + "\n"
}
