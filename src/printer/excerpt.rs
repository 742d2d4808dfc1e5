//! Source excerpts with a caret line, for diagnostics.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::{Style, TextRole, truncate_start_to_width, truncate_to_width};

/// The part of a line around a byte range, escaped and truncated to a maximum width.
pub(super) struct SourceExcerpt {
    pub text: String,
    /// The display width of the text before the range.
    caret_offset: usize,
    caret_count: usize,
}

impl SourceExcerpt {
    pub(super) fn new(line: &str, range: Range<usize>, width: usize) -> Self {
        let suffix_width = truncate_to_width(&line[range.start..], width / 2).width();
        Self::with_prefix_width(line, range, width, width - suffix_width.max(1))
    }

    /// Uses at most `max_prefix_width` columns for the text before `range`.
    pub(super) fn with_prefix_width(
        line: &str,
        range: Range<usize>,
        width: usize,
        max_prefix_width: usize,
    ) -> Self {
        let prefix = truncate_start_to_width(&line[..range.start], max_prefix_width);
        let caret_offset = prefix.width();
        let caret_count = truncate_to_width(&line[range.clone()], width - caret_offset).width().max(1);
        Self {
            text: prefix + &truncate_to_width(&line[range.start..], width - caret_offset),
            caret_offset,
            caret_count,
        }
    }

    /// Returns the caret line to print under `text`.
    pub(super) fn format_carets(&self, style: Style) -> String {
        " ".repeat(self.caret_offset) + &style.paint(TextRole::Error, &"^".repeat(self.caret_count))
    }
}
