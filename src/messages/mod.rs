//! Every message for users, in English and in Dutch, and the error codes.
//!
//! A language has one Fluent catalog: the `*.ftl` files in its directory. [`message!`] formats a message in
//! the current [`Language`]. A test checks each id and its arguments against both catalogs.

mod catalog;
mod error_code;
mod language;
#[cfg(test)]
mod tests;

pub(crate) use catalog::{MessageArgument, format_message};
pub(crate) use error_code::ErrorCode;
pub(crate) use language::Language;

/// Formats the message with this id in the current language: `message!("unknown-variable", name = word)`.
///
/// A `usize` argument selects plural forms. Any other argument is inserted as it displays.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::format_message($id, [$((stringify!($name), $crate::messages::MessageArgument::to_fluent_value(&$value))),*])
    };
}

pub(crate) use message;

/// `1,000,000` in English and `1.000.000` in Dutch.
pub(crate) fn format_grouped_number(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => message!(
            "digit-groups",
            high = format_grouped_number(number / 1000),
            low = format!("{:03}", number % 1000)
        ),
    }
}

/// `a, b or c`
pub(crate) fn join_alternatives(items: &[impl AsRef<str>]) -> String {
    match items {
        [] => String::new(),
        [only] => only.as_ref().to_owned(),
        [others @ .., last] => {
            let others = Vec::from_iter(others.iter().map(AsRef::as_ref)).join(", ");
            message!("alternatives", others = others, last = last.as_ref())
        }
    }
}
