//! The ways in which the expected output of a sheet can differ from the actual output.

use crate::sheet::{Example, ExpectedLine, SheetLine};

/// One line that is wrong, missing or surplus.
pub(super) struct SheetDifference<'s> {
    /// The line number to report.
    pub(super) line: usize,
    /// The source of the statement, or an empty string if no single statement is concerned.
    pub(super) statement: &'s str,
    pub(super) expected: Option<&'s ExpectedLine<'s>>,
    pub(super) actual: Option<String>,
    pub(super) placement: Placement<'s>,
}

/// Where the expected output of a statement stands.
#[derive(Clone, Copy)]
pub(super) enum Placement<'s> {
    /// In the comments of `example`, whose output has `line_count` lines.
    Comment { example: &'s Example<'s>, line_count: usize },
    /// On lines of its own. A missing line goes below `last_line`, indented like `margin_line`.
    Lines { last_line: &'s SheetLine<'s>, margin_line: &'s SheetLine<'s>, is_session: bool },
    /// In a plain-text paragraph, which is never edited.
    Paragraph,
}
