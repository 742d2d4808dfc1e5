//! Reads the examples of an exercise sheet in Markdown, HTML or plain text. See `docs/sheets.md`.
//!
//! This module runs nothing, and accepts any Python.

mod code;
mod comment;
mod editor;
mod markup;
mod model;
mod plain_text;
mod python;
mod session;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use comment::is_prose_like;
pub(crate) use editor::SheetEditor;
pub(crate) use model::{
    BLANK_LINE_MARKER, Block, BlockKind, CommentClassification, Example, ExpectedLine, OutputBlock, Sheet,
    SheetLine, SheetParseError, SheetParseErrorKind, TranscriptBlock,
};
pub(crate) use plain_text::{KnownNames, has_leading_prose};
pub(crate) use python::{
    LineScanner, find_strings_and_comments, is_definition, is_starter_code, is_traceback,
    strip_comments_and_strings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetFormat {
    Markdown,
    Html,
    PlainText,
}

impl SheetFormat {
    /// Returns the format that the extension of `path` indicates, if any.
    pub(crate) fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "md" | "markdown" => Some(Self::Markdown),
            "html" | "htm" => Some(Self::Html),
            "txt" => Some(Self::PlainText),
            _ => None,
        }
    }
}

/// Returns whether `path` has the extension of a Markdown, HTML or plain-text file.
pub(crate) fn is_sheet_path(path: &Path) -> bool {
    SheetFormat::from_path(path).is_some()
}

/// Parses `text`, the content of the file at `path`. An unknown extension means plain text.
pub(crate) fn parse_sheet<'a>(path: &Path, text: &'a str) -> Sheet<'a> {
    parse_sheet_with_names(path, text, &KnownNames::default())
}

/// Like [`parse_sheet`], but a mistyped statement that uses one of `known_names` is not classified as prose.
pub(crate) fn parse_sheet_with_names<'a>(path: &Path, text: &'a str, known_names: &KnownNames) -> Sheet<'a> {
    match SheetFormat::from_path(path) {
        Some(SheetFormat::Markdown) => markup::parse_markdown(text),
        Some(SheetFormat::Html) => markup::parse_html(text),
        Some(SheetFormat::PlainText) | None => plain_text::parse_plain_text(text, known_names),
    }
}
