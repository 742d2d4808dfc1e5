//! Finds the headings and code blocks of Markdown, and passes the text between them to the HTML reader.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, OffsetIter, Parser, Tag, TagEnd};

use super::builder::CodeBlock;
use super::html::HtmlReader;
use super::language::BlockLanguage;
use crate::io::input::{split_lines_inclusive, strip_line_ending};
use crate::sheet::model::{Sheet, SheetLine};

/// The elements whose content is not Markdown.
const RAW_TEXT_ELEMENTS: [&str; 4] = ["pre", "script", "style", "textarea"];

pub(in crate::sheet) fn parse_markdown(text: &str) -> Sheet<'_> {
    let masked_text = mask_html_blocks(text);
    let mut events = Parser::new(&masked_text).into_offset_iter();
    let mut reader = HtmlReader::new(text);
    while let Some((event, range)) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))
                if starts_with_tag(&text[range.clone()]) => {}
            Event::Start(Tag::CodeBlock(kind)) if reader.read_until(range.start) => {
                let block = read_code_block(&kind, range.clone(), &mut events, &mut reader);
                reader.builder.add_code_block(block);
                reader.skip_until(range.end);
            }
            Event::Code(code) if reader.read_until(range.start) => {
                reader.builder.add_text(&code);
                reader.skip_until(range.end);
            }
            Event::Start(Tag::Heading { .. }) if reader.read_until(range.start) => {
                reader.builder.end_paragraph()
            }
            Event::End(TagEnd::Heading(_)) if reader.read_until(range.end) => reader.builder.end_heading(),
            Event::End(TagEnd::Paragraph | TagEnd::HtmlBlock) if reader.read_until(range.end) => {
                reader.builder.end_paragraph();
            }
            Event::Start(Tag::BlockQuote(_) | Tag::Item) => {
                reader.read_until(range.start);
                reader.container_depth += 1;
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::Item) => {
                if reader.read_until(range.end) {
                    reader.builder.end_paragraph();
                }
                reader.container_depth -= 1;
            }
            _ => {}
        }
    }
    reader.read_until(text.len());
    reader.builder.finish()
}

/// Replaces the `<` of each tag that could start an HTML block by a letter, which preserves all offsets.
///
/// CommonMark parses no Markdown between such a tag and the next blank line, whereas kramdown does in
/// `<details markdown="1">`.
fn mask_html_blocks(text: &str) -> String {
    let mut masked_text = String::with_capacity(text.len());
    for line in split_lines_inclusive(text) {
        let content = line.trim_start_matches(|c: char| c.is_ascii_digit() || " \t>-+*.)".contains(c));
        let tag_name = || content[1..].split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        if starts_with_tag(content)
            && !RAW_TEXT_ELEMENTS.iter().any(|name| name.eq_ignore_ascii_case(tag_name()))
        {
            masked_text.extend([&line[..line.len() - content.len()], "x", &content[1..]]);
        } else {
            masked_text.push_str(line);
        }
    }
    masked_text
}

fn starts_with_tag(text: &str) -> bool {
    text.strip_prefix('<')
        .is_some_and(|tag| tag.trim_prefix('/').starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// Consumes the `events` of the code block at `block_range`. Its lines come from the unmasked text.
fn read_code_block<'a>(
    kind: &CodeBlockKind,
    block_range: Range<usize>,
    events: &mut OffsetIter,
    reader: &mut HtmlReader<'a>,
) -> CodeBlock<'a> {
    let text = reader.text;
    let mut create_line = |start: usize, end: usize, space_count: usize| {
        let end = strip_line_ending(&text[..end]).len();
        let range = start.min(end)..end;
        let content = &text[range.clone()];
        SheetLine {
            number: reader.line_counter.get_line_number(range.start),
            text: if space_count == 0 {
                content.into()
            } else {
                Cow::Owned(" ".repeat(space_count) + content)
            },
            range,
            is_html: false,
        }
    };
    let first_line_length = split_lines_inclusive(&text[block_range.start..]).next().map_or(0, str::len);
    let opening_line = create_line(block_range.start, block_range.start + first_line_length, 0);
    let (mut lines, mut line_start, mut offset, mut space_count) = (Vec::new(), None, 0, 0);
    while let Some((Event::Text(content), range)) = events.next() {
        // The remainder of a tab that the indentation of the block covers in part.
        if range.is_empty() {
            space_count = content.len();
        }
        offset = range.start;
        for piece in split_lines_inclusive(&text[range]) {
            let start = *line_start.get_or_insert(offset);
            offset += piece.len();
            if piece.ends_with('\n') {
                lines.push(create_line(start, offset, space_count));
                (line_start, space_count) = (None, 0);
            }
        }
    }
    lines.extend(line_start.map(|start| create_line(start, offset, space_count)));
    let language = match kind {
        CodeBlockKind::Fenced(info_string) => BlockLanguage::from_info_string(info_string),
        CodeBlockKind::Indented => BlockLanguage::Unspecified,
    };
    CodeBlock { language, opening_line, lines }
}
