//! Edits the code and output lines of a sheet, and preserves every other byte.

use std::ops::Range;

use super::markup::{escape_html, replace_html_text};
use super::model::{ExpectedLine, SheetLine};
use crate::io::input::{split_lines_inclusive, strip_line_ending};
use crate::syntax::is_whitespace;

/// The maximum number of bytes before a line's text in which block quote markers are looked for.
const MAX_PREFIX_LENGTH: usize = 4096;

/// Collects edits of the text from which the lines were read.
pub(crate) struct SheetEditor<'a> {
    text: &'a str,
    /// The line ending of the first line.
    default_newline: &'static str,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> SheetEditor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let is_crlf = split_lines_inclusive(text).next().is_some_and(|line| line.ends_with("\r\n"));
        Self { text, default_newline: if is_crlf { "\r\n" } else { "\n" }, edits: Vec::new() }
    }

    /// Returns the edited text. Insertions at one offset keep their order.
    pub(crate) fn finish(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut edited_text, mut offset) = (String::with_capacity(self.text.len()), 0);
        for (range, replacement) in &self.edits {
            edited_text.extend([&self.text[offset..range.start.max(offset)], replacement]);
            offset = offset.max(range.end);
        }
        edited_text + &self.text[offset..]
    }

    pub(crate) fn append_to_line(&mut self, line: &SheetLine, suffix: &str) {
        self.replace_from(line, line.text.len(), suffix);
    }

    /// Inserts `content` as a line below `previous_line`, with the indentation of `margin_line`.
    pub(crate) fn insert_line(&mut self, previous_line: &SheetLine, margin_line: &SheetLine, content: &str) {
        let offset = previous_line.range.end;
        let newline = ["\r\n", "\n"].into_iter().find(|newline| self.text[offset..].starts_with(newline));
        let content = if previous_line.is_html { escape_html(content) } else { content.to_owned() };
        let line =
            [newline.unwrap_or(self.default_newline), &self.format_margin(margin_line), &content].concat();
        self.edits.push((offset..offset, line));
    }

    /// Replaces an output line by `content`. A blank line gets the indentation of `margin_line`.
    pub(crate) fn replace_line(&mut self, expected: &ExpectedLine, margin_line: &SheetLine, content: &str) {
        let line = &expected.source_line;
        if line.is_blank() && !line.is_html {
            let range = line.range.start - self.get_prefix(line).len()..line.range.end;
            self.edits.push((range, self.format_margin(margin_line) + content));
        } else {
            self.replace_from(line, expected.start_index, content);
        }
    }

    pub(crate) fn remove_line(&mut self, line: &SheetLine) {
        let line_start = line.range.start - self.get_prefix(line).len();
        let previous_end = strip_line_ending(&self.text[..line_start]).len();
        // The first line of a `<pre>` block can follow its start tag.
        if !line.is_html || self.text[line_start..line.range.start].chars().all(is_container_marker) {
            self.edits.push((previous_end..line.range.start, String::new()));
        }
        self.replace_from(line, 0, "");
    }

    /// Replaces the text of `comment`, and keeps its `#`, any `->`, and the whitespace after them.
    pub(crate) fn replace_comment_text(&mut self, comment: &ExpectedLine, content: &str) {
        let line = &comment.source_line;
        self.replace_from(
            line,
            line.text.trim_end_matches(is_whitespace).len() - comment.text.len(),
            content,
        );
    }

    pub(crate) fn remove_comment(&mut self, comment: &ExpectedLine) {
        let line = &comment.source_line;
        match line.text[..comment.start_index - "#".len()].trim_end_matches(is_whitespace) {
            "" => self.remove_line(line),
            code => self.replace_from(line, code.len(), ""),
        }
    }

    /// Replaces `line.text[index..]` by `content`.
    fn replace_from(&mut self, line: &SheetLine, index: usize, content: &str) {
        let Range { start, end } = line.range;
        self.edits.push(match line.is_html {
            true => (start..end, replace_html_text(&self.text[start..end], index, content)),
            false => (end.saturating_sub(line.text.len() - index).max(start)..end, content.to_owned()),
        });
    }

    /// Returns the bytes between the start of the physical line and the text of `line`.
    fn get_prefix(&self, line: &SheetLine) -> &'a str {
        let start = self.text.ceil_char_boundary(line.range.start.saturating_sub(MAX_PREFIX_LENGTH));
        self.text[start..line.range.start].rsplit('\n').next().unwrap_or_default()
    }

    /// Returns the block quote markers and the indentation that align a new line with `line`.
    fn format_margin(&self, line: &SheetLine) -> String {
        let prefix = self.get_prefix(line);
        let container_prefix = match line.is_html {
            true if prefix.chars().all(is_container_marker) => prefix.to_owned(),
            true => Some(&prefix[..prefix.len() - prefix.trim_start_matches(is_container_marker).len()])
                .filter(|markers| markers.contains('>'))
                .map_or_default(str::to_owned),
            // A list marker on the first line of a block counts as indentation.
            false => prefix.replace(|c| !is_container_marker(c), " "),
        };
        // The spaces that stand for a part of a tab are already in the prefix.
        let indentation = if line.is_html { &line.text } else { &self.text[line.range.clone()] };
        container_prefix
            + &indentation[..indentation.len() - indentation.trim_start_matches(is_whitespace).len()]
    }
}

fn is_container_marker(c: char) -> bool {
    matches!(c, '>' | ' ' | '\t')
}
