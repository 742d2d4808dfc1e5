//! Finds the headings, paragraphs and `<pre>` blocks of HTML.

use std::ops::Range;

use html5gum::{StartTag, Token};

use super::LineCounter;
use super::builder::{CodeBlock, SheetBuilder};
use super::html_text::{decode_html, tokenize_html};
use super::language::BlockLanguage;
use crate::io::input::{split_lines_inclusive, strip_line_ending};
use crate::sheet::model::SheetLine;

/// Reads a whole HTML file, or the parts of a Markdown file between its code blocks.
pub(super) struct HtmlReader<'a> {
    pub(super) text: &'a str,
    pub(super) builder: SheetBuilder<'a>,
    pub(super) line_counter: LineCounter<'a>,
    /// The number of enclosing Markdown block quotes and list items.
    pub(super) container_depth: usize,
    /// The offset of the first unread byte.
    offset: usize,
    /// The language in the `class` of an enclosing `<div>`.
    outer_language: Option<BlockLanguage>,
}

impl<'a> HtmlReader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (builder, line_counter) = (SheetBuilder::default(), LineCounter::new(text));
        Self { text, builder, line_counter, container_depth: 0, offset: 0, outer_language: None }
    }

    pub(super) fn skip_until(&mut self, offset: usize) {
        self.offset = offset;
    }

    /// Reads up to offset `end`. Returns `false` if `end` is inside a `<pre>` block, which is read whole.
    pub(super) fn read_until(&mut self, end: usize) -> bool {
        while self.offset < end {
            match self.read_prose(end) {
                Some(tag_range) => self.read_preformatted_block(tag_range),
                None => self.offset = end,
            }
        }
        self.offset == end
    }

    /// Reads up to offset `end` or the next `<pre>` tag, and returns the range of that tag.
    fn read_prose(&mut self, end: usize) -> Option<Range<usize>> {
        let (start, mut is_hidden) = (self.offset, false);
        for token in tokenize_html(&self.text[start..end]) {
            match token {
                Token::StartTag(tag) => {
                    is_hidden = matches!(&tag.name[..], b"script" | b"style");
                    if matches!(&tag.name[..], b"div" | b"pre") {
                        self.outer_language = get_language(&tag).or(self.outer_language);
                    }
                    if &tag.name[..] == b"pre" {
                        return Some(start + tag.span.start..start + tag.span.end);
                    }
                    if is_heading_element(&tag.name) || is_paragraph_element(&tag.name) {
                        self.builder.end_paragraph();
                    }
                }
                Token::EndTag(tag) if is_heading_element(&tag.name) => self.builder.end_heading(),
                Token::EndTag(tag) if is_paragraph_element(&tag.name) => {
                    self.outer_language = None;
                    self.builder.end_paragraph();
                }
                Token::EndTag(_) => is_hidden = false,
                Token::String(text) if !is_hidden => self.builder.add_text(&String::from_utf8_lossy(&text)),
                _ => {}
            }
        }
        None
    }

    /// Reads the block whose `<pre>` tag is at `tag_range`.
    fn read_preformatted_block(&mut self, tag_range: Range<usize>) {
        let (text, start) = (self.text, tag_range.end);
        let mut language = self.outer_language.take();
        let container_prefix = self.get_container_prefix(tag_range.start);
        let mut opening_line = self.start_line(start);
        let (mut lines, mut line) = (Vec::new(), opening_line.clone());
        self.offset = text.len();
        for token in tokenize_html(&text[start..]) {
            match token {
                Token::StartTag(tag) if &tag.name[..] == b"br" => {
                    line.range.end = start + tag.span.start;
                    lines.push(std::mem::replace(&mut line, self.start_line(start + tag.span.end)));
                }
                Token::StartTag(tag) if &tag.name[..] == b"code" && line.text.is_empty() => {
                    language = get_language(&tag).or(language);
                    line = self.start_line(start + tag.span.end);
                    opening_line = line.clone();
                }
                Token::EndTag(tag) if &tag.name[..] == b"pre" => {
                    self.offset = start + tag.span.end;
                    break;
                }
                Token::String(string) => {
                    let mut offset = start + string.span.start;
                    for piece in split_lines_inclusive(&text[offset..start + string.span.end]) {
                        let is_line_start = text[..offset].ends_with('\n');
                        let content = strip_line_ending(piece);
                        line.range.end = offset + content.len();
                        let content = match is_line_start && !container_prefix.is_empty() {
                            true => content
                                .strip_prefix(container_prefix)
                                .unwrap_or(content.trim_start_matches(['>', ' '])),
                            false => content,
                        };
                        if is_line_start {
                            line.range.start = line.range.end - content.len();
                        }
                        line.text.to_mut().push_str(&decode_html(content));
                        offset += piece.len();
                        if piece.ends_with('\n') {
                            lines.push(std::mem::replace(&mut line, self.start_line(offset)));
                        }
                    }
                }
                _ => {}
            }
        }
        // As in a browser, a newline directly after the start tag and one before the end tag add no line.
        lines.extend(Some(line).filter(|line| !line.is_blank()));
        if lines.first().is_some_and(|line| line.text.is_empty()) {
            opening_line = lines.remove(0);
        }
        let language = language.unwrap_or(BlockLanguage::Unspecified);
        self.builder.add_code_block(CodeBlock { language, opening_line, lines });
    }

    /// Returns the block quote markers and list indentation of the Markdown line that contains `offset`.
    fn get_container_prefix(&self, offset: usize) -> &'a str {
        if self.container_depth == 0 {
            return "";
        }
        let before = self.text[..offset].trim_end_matches(['>', ' ', '\t']);
        if before.is_empty() || before.ends_with('\n') { &self.text[before.len()..offset] } else { "" }
    }

    fn start_line(&mut self, offset: usize) -> SheetLine<'a> {
        let number = self.line_counter.get_line_number(offset);
        SheetLine { number, text: "".into(), range: offset..offset, is_html: true }
    }
}

fn get_language(tag: &StartTag<usize>) -> Option<BlockLanguage> {
    BlockLanguage::from_class_attribute(&String::from_utf8_lossy(tag.attributes.get(&b"class"[..])?))
}

fn is_heading_element(name: &[u8]) -> bool {
    matches!(name, [b'h', b'1'..=b'6'] | b"summary")
}

fn is_paragraph_element(name: &[u8]) -> bool {
    matches!(name, b"p" | b"div" | b"li" | b"dt" | b"dd" | b"td" | b"th" | b"details" | b"blockquote")
}
