//! Decodes bytes into lines, for pipes, scripts and transcripts.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::io::error::{InputError, TextError};
use crate::io::identity::reject_redirected_input;
use crate::io::paths::find_similar_paths;
use crate::text::MAX_TEXT_LENGTH;

const READ_BUFFER_SIZE: usize = 64 << 10;

/// A source of lines: UTF-8, or UTF-8 or UTF-16 with a byte-order mark; LF or CRLF line endings.
pub(crate) struct LineReader {
    name: String,
    source: Box<dyn Read + Send>,
    decoder: Decoder,
    /// Whether the first chunk started with a byte-order mark.
    has_bom: Option<bool>,
    read_buffer: Vec<u8>,
    decoded: String,
    /// The last returned batch (`batch_length` bytes), followed by the incomplete next line.
    text: String,
    batch_length: usize,
    consumed_line_count: usize,
    max_line_length: usize,
    /// Set at end of input or at the first `TextError`.
    end_state: Option<Result<(), TextError>>,
}

impl LineReader {
    pub(crate) fn new(name: impl Into<String>, source: impl Read + Send + 'static) -> Self {
        Self {
            name: name.into(),
            source: Box::new(source),
            decoder: UTF_8.new_decoder(),
            has_bom: None,
            read_buffer: vec![0; READ_BUFFER_SIZE],
            decoded: String::new(),
            text: String::new(),
            batch_length: 0,
            consumed_line_count: 0,
            max_line_length: MAX_TEXT_LENGTH,
            end_state: None,
        }
    }

    /// Opens a file; `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self, InputError> {
        reject_redirected_input(path)?;
        if path.as_os_str() == "-" {
            return Ok(Self::new("<stdin>", io::stdin()));
        }
        let name = path.display().to_string();
        let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        match file {
            Ok(file) => Ok(Self::new(name, file)),
            // Windows reports an unmatched glob pattern as `InvalidFilename`.
            Err(error)
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename) =>
            {
                Err(InputError::NotFound { name, similar_paths: find_similar_paths(path) })
            }
            Err(error) => Err(InputError::Unreadable { name, error }),
        }
    }

    pub(crate) fn get_name(&self) -> &str {
        &self.name
    }

    /// Returns the first line number and the available complete lines. Blocks only if there are none.
    pub(crate) fn read_lines(&mut self) -> Result<Option<(usize, &str)>, InputError> {
        self.consumed_line_count += count_lines(&self.text[..self.batch_length]);
        self.text.drain(..std::mem::take(&mut self.batch_length));
        while self.batch_length == 0 {
            let pending_length = self.text.len();
            match self.end_state {
                Some(Ok(())) if pending_length == 0 => return Ok(None),
                Some(Ok(())) => self.batch_length = pending_length,
                Some(Err(text_error)) => return Err(self.locate_text_error(text_error)),
                None => {
                    self.read_chunk()?;
                    let new_bytes = self.text.as_bytes().get(pending_length..).unwrap_or_default();
                    self.batch_length = memchr::memrchr(b'\n', new_bytes)
                        .map_or(0, |newline_index| pending_length + newline_index + 1);
                }
            }
        }
        Ok(Some((self.consumed_line_count + 1, &self.text[..self.batch_length])))
    }

    /// Reads all text, including line endings, up to `limit` bytes. The line length is not limited.
    pub(crate) fn read_to_string(&mut self, limit: usize) -> Result<String, InputError> {
        self.max_line_length = usize::MAX;
        while self.end_state.is_none() {
            self.read_chunk()?;
            if self.text.len() > limit {
                return Err(InputError::TooLarge { name: self.name.clone(), limit });
            }
        }
        // Windows cannot replace a file that is open.
        self.source = Box::new(io::empty());
        match self.end_state {
            Some(Err(text_error)) => Err(self.locate_text_error(text_error)),
            _ => Ok(std::mem::take(&mut self.text)),
        }
    }

    /// Encodes `text` in the detected encoding of this input.
    pub(crate) fn encode_in_source_encoding(&self, text: &str) -> Vec<u8> {
        let utf16_with_bom = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.decoder.encoding() {
            encoding if encoding == UTF_16LE => utf16_with_bom().flat_map(u16::to_le_bytes).collect(),
            encoding if encoding == UTF_16BE => utf16_with_bom().flat_map(u16::to_be_bytes).collect(),
            _ if self.has_bom == Some(true) => format!("\u{feff}{text}").into_bytes(),
            _ => text.into(),
        }
    }

    /// Reads one chunk and appends it to `text`. On a `TextError`, truncates `text` at the error.
    fn read_chunk(&mut self) -> Result<(), InputError> {
        let byte_count = match self.source.read(&mut self.read_buffer) {
            Ok(byte_count) => byte_count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(InputError::Unreadable { name: self.name.clone(), error }),
        };
        let (bytes, is_last) = (&self.read_buffer[..byte_count], byte_count == 0);
        self.has_bom.get_or_insert_with(|| Encoding::for_bom(bytes).is_some());
        self.decoded.clear();
        self.decoded
            .reserve(self.decoder.max_utf8_buffer_length_without_replacement(byte_count).unwrap_or_default());
        self.end_state =
            match self.decoder.decode_to_string_without_replacement(bytes, &mut self.decoded, is_last).0 {
                DecoderResult::Malformed(..) if self.decoder.encoding() != UTF_8 => {
                    Some(Err(TextError::DamagedUtf16))
                }
                DecoderResult::Malformed(..) if bytes.contains(&0) => Some(Err(TextError::Binary)),
                DecoderResult::Malformed(..) => Some(Err(TextError::NotUtf8)),
                _ => is_last.then_some(Ok(())),
            };
        let checked_length = self.text.len();
        self.text.push_str(&self.decoded);
        if let Some((offset, text_error)) = self.find_text_error(checked_length) {
            self.text.truncate(offset);
            self.end_state = Some(Err(text_error));
        }
        Ok(())
    }

    fn find_text_error(&self, checked_length: usize) -> Option<(usize, TextError)> {
        let text = self.text.as_bytes();
        // Start one byte earlier, in case the previous chunk ended between CR and LF.
        let start = checked_length.saturating_sub(1);
        let text_error =
            memchr::memchr2_iter(0, b'\r', &text[start..]).find_map(|offset| match text[start + offset..] {
                [0, ..] => Some((start + offset, TextError::Binary)),
                [_, b'\n', ..] => None,
                [_] if self.end_state.is_none() => None,
                _ => Some((start + offset, TextError::BareCarriageReturn)),
            });
        // A chunk is shorter than `max_line_length`, so only the pending line can exceed it.
        let pending_end =
            memchr::memchr3(b'\n', b'\r', 0, &text[start..]).map_or(text.len(), |offset| start + offset);
        if pending_end > self.max_line_length {
            Some((0, TextError::LineTooLong(self.max_line_length)))
        } else {
            text_error
        }
    }

    fn locate_text_error(&self, text_error: TextError) -> InputError {
        let line = self.consumed_line_count + count_lines(&self.text) + 1;
        let column = self.text.chars().rev().take_while(|&c| c != '\n').count() + 1;
        InputError::InvalidText { name: self.name.clone(), line, column, text_error }
    }
}

fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// Like `str::lines`, but faster on short lines.
pub(crate) fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    split_lines_inclusive(text).map(strip_line_ending)
}

/// Like `split_inclusive('\n')`, but faster on short lines.
pub(crate) fn split_lines_inclusive(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr(b'\n', text.as_bytes()).map_or(text.len(), |offset| offset + 1);
        let line;
        (line, text) = text.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}

pub(crate) fn strip_line_ending(line: &str) -> &str {
    line.trim_suffix('\n').trim_suffix('\r')
}
