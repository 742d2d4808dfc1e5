//! Markdown and HTML sheets: their code blocks are the examples, and everything else is prose.

mod builder;
mod html;
mod html_text;
mod language;
mod markdown;

use super::model::Sheet;
use html::HtmlReader;
pub(super) use html_text::{escape_html, replace_html_text};
pub(super) use markdown::parse_markdown;

pub(super) fn parse_html(text: &str) -> Sheet<'_> {
    let mut reader = HtmlReader::new(text);
    reader.read_until(text.len());
    reader.builder.finish()
}

/// Converts byte offsets to line numbers, in linear time if the offsets ascend.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line_number: usize,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line_number: 1 }
    }

    fn get_line_number(&mut self, offset: usize) -> usize {
        let skipped_bytes = &self.text.as_bytes()[self.offset.min(offset)..self.offset.max(offset)];
        let newline_count = memchr::memchr_iter(b'\n', skipped_bytes).count();
        self.line_number = if offset < self.offset {
            self.line_number - newline_count
        } else {
            self.line_number + newline_count
        };
        self.offset = offset;
        self.line_number
    }
}
