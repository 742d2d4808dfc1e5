//! Text utilities for all layers: escaping, layout, colours, suggestions and size limits.

mod escape;
mod layout;
mod similarity;
mod style;

pub(crate) use escape::{escape_control_characters, escape_matching, is_terminal_control, write_code_point};
pub(crate) use layout::{pad_to_width, truncate_start_to_width, truncate_to_width, wrap_text};
pub(crate) use similarity::{MAX_IDENTIFIER_LENGTH, find_closest_match};
pub use style::Style;
pub(crate) use style::{TextRole, format_error_line};

/// The maximum length in bytes of an input line, a statement or a string.
pub(crate) const MAX_TEXT_LENGTH: usize = 1 << 20;

/// The maximum size in bytes of a transcript, and of the output that a script may give for comparison.
pub(crate) const MAX_OUTPUT_SIZE: usize = 256 << 20;
