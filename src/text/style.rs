//! Output width and colours.

use std::fmt::Display;

use colored::Colorize;

use super::escape::escape_control_characters;
use crate::messages::{ErrorCode, message};

/// The colour setting and width of one output stream.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub(crate) color: bool,
    width: usize,
}

/// The category of a text fragment, from which [`Style::paint`] selects the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextRole {
    Plain,
    Integer,
    String,
    Object,
    /// The name of a built-in.
    Builtin,
    Heading,
    /// Comments, hints, notes and frames.
    Secondary,
    Success,
    Error,
    Warning,
}

impl Style {
    /// For pipes and transcripts: no colour, 80 columns.
    pub const PLAIN: Self = Self { color: false, width: 80 };

    /// The minimum layout width in columns.
    const MIN_WIDTH: usize = 20;

    pub fn new(color: bool, width: usize) -> Self {
        if color {
            // `colored` would decide by standard output alone; each `Style` decides for itself.
            colored::control::set_override(true);
            #[cfg(windows)]
            let _ = colored::control::set_virtual_terminal(true);
        }
        Self { color, width: width.max(Self::MIN_WIDTH) }
    }

    pub fn has_color(self) -> bool {
        self.color
    }

    pub fn width(self) -> usize {
        self.width
    }

    /// Returns the escape sequences that [`Self::paint`] writes before and after text with `role`.
    pub(crate) fn get_color_codes(self, role: TextRole) -> (String, String) {
        let painted = self.paint(role, " ");
        let (start, end) = painted.split_once(' ').unwrap_or_default();
        (start.to_owned(), end.to_owned())
    }

    pub(crate) fn paint(self, role: TextRole, text: &str) -> String {
        let painted = match role {
            _ if !self.color || text.is_empty() => return text.to_owned(),
            TextRole::Plain => text.normal(),
            TextRole::Integer => text.yellow(),
            TextRole::String => text.green(),
            TextRole::Object => text.cyan(),
            TextRole::Builtin => text.magenta(),
            TextRole::Heading => text.bold(),
            TextRole::Secondary => text.dimmed(),
            TextRole::Success => text.green().bold(),
            TextRole::Error => text.red().bold(),
            TextRole::Warning => text.yellow().bold(),
        };
        painted.to_string()
    }
}

/// Formats the first line of an error, with its line end: `error: MESSAGE [CODE]`.
pub(crate) fn format_error_line(code: ErrorCode, message: impl Display, style: Style) -> String {
    let label = style.paint(TextRole::Error, &message!("label-error"));
    let code = style.paint(TextRole::Secondary, &format!("[{}]", code.as_str()));
    format!("{label} {} {code}\n", escape_control_characters(&message.to_string()))
}
