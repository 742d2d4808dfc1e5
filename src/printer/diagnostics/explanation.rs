//! The message and help text of an error.

use crate::messages::message;
use crate::text::truncate_to_width;

/// A one-line error message and a suggested fix.
pub(super) struct ErrorExplanation {
    pub(super) message: String,
    pub(super) help: String,
}

pub(super) fn create_explanation(message: impl Into<String>, help: impl Into<String>) -> ErrorExplanation {
    ErrorExplanation { message: message.into(), help: help.into() }
}

/// Escapes and truncates user input for inclusion in a message.
pub(crate) fn truncate_for_message(source: &str) -> String {
    truncate_to_width(source, 48)
}

pub(crate) fn format_suggestion(suggestion: Option<&str>, fallback: &str) -> String {
    suggestion.map_or(fallback.to_owned(), |suggestion| message!("did-you-mean", name = suggestion))
}
