//! Formats results, errors, help and drawings.

mod diagnostics;
mod difference;
mod draw;
mod excerpt;
mod exercises;
mod help;
mod help_pages;
mod highlight;
mod list;
mod note;
mod report;
mod result;
mod usage;

pub use crate::text::Style;
pub(crate) use diagnostics::{create_diagnostic, format_suggestion, truncate_for_message};
pub(crate) use difference::format_difference;
pub(crate) use draw::{draw_value, format_drawable_types, is_drawable};
pub(crate) use help::{
    format_help, format_help_overview, format_help_page, format_help_section, format_member_help,
    list_help_topics,
};
pub(crate) use highlight::highlight_source;
pub(crate) use list::write_variable_list;
pub(crate) use note::format_note;
pub use report::Diagnostic;
pub(crate) use report::{SourceLocation, format_diagnostic};
pub(crate) use result::write_result;
pub(crate) use usage::{describe_type, format_python_usage};
