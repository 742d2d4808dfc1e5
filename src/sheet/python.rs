//! The lexical structure of Python: comments, and statements that span lines.

use std::ops::Range;

use crate::syntax::is_whitespace;

/// Tracks the brackets and strings that continue a logical line.
#[derive(Default)]
pub(crate) struct LineScanner {
    bracket_depth: usize,
    /// The delimiter of the open string.
    open_quote: Option<&'static [u8]>,
    has_trailing_backslash: bool,
}

impl LineScanner {
    /// Scans the next physical line, and returns the byte index of its comment.
    pub(crate) fn scan_line(&mut self, line: &str) -> Option<usize> {
        self.scan_quotes(line, |_| {})
    }

    /// Like `scan_line`, and calls `visit_quote` with the range of each opening and closing delimiter.
    fn scan_quotes(&mut self, line: &str, mut visit_quote: impl FnMut(Range<usize>)) -> Option<usize> {
        const QUOTES: [&[u8]; 4] = [b"'''", b"\"\"\"", b"'", b"\""];
        let (bytes, mut index) = (line.as_bytes(), 0);
        self.has_trailing_backslash = false;
        while let rest @ [byte, ..] = bytes.get(index..).unwrap_or_default() {
            let mut token_length = 1;
            match (self.open_quote, byte) {
                (_, b'\\') => (self.has_trailing_backslash, token_length) = (rest.len() == 1, 2),
                (Some(quote), _) if rest.starts_with(quote) => {
                    (self.open_quote, token_length) = (None, quote.len());
                    visit_quote(index..index + token_length);
                }
                (None, b'\'' | b'"') => {
                    self.open_quote = QUOTES.into_iter().find(|quote| rest.starts_with(quote));
                    token_length = self.open_quote.map_or(1, <[u8]>::len);
                    visit_quote(index..index + token_length);
                }
                (None, b'#') => return Some(index),
                (None, b'(' | b'[' | b'{') => self.bracket_depth += 1,
                (None, b')' | b']' | b'}') => self.bracket_depth = self.bracket_depth.saturating_sub(1),
                _ => {}
            }
            index += token_length;
        }
        if !self.has_trailing_backslash && self.open_quote.is_some_and(|quote| quote.len() == 1) {
            // An unterminated string is a syntax error, which must not extend to later statements.
            *self = Self::default();
        }
        None
    }

    /// Returns whether the next physical line belongs to the same logical line.
    pub(crate) fn is_continued(&self) -> bool {
        self.bracket_depth > 0 || self.open_quote.is_some() || self.has_trailing_backslash
    }
}

/// Returns the ranges of the strings and comments in `source`, with their delimiters, in ascending order.
pub(crate) fn find_strings_and_comments(source: &str) -> Vec<Range<usize>> {
    let (mut scanner, mut ranges) = (LineScanner::default(), Vec::new());
    let (mut offset, mut string_start) = (0, None);
    for line in source.split('\n') {
        let hash_index = scanner.scan_quotes(line, |quote| match string_start.take() {
            Some(start) => ranges.push(start..offset + quote.end),
            None => string_start = Some(offset + quote.start),
        });
        // A comment and an unterminated string both end with the line.
        let unterminated_start = string_start.take_if(|_| scanner.open_quote.is_none());
        let start = hash_index.map(|index| offset + index).or(unterminated_start);
        ranges.extend(start.map(|start| start..offset + line.len()));
        offset += line.len() + 1;
    }
    ranges.extend(string_start.map(|start| start..source.len()));
    ranges
}

/// Removes comments, and replaces each string with `()`. The fields of an f-string are code, and are kept.
pub(crate) fn strip_comments_and_strings(source: &str) -> String {
    let (mut code, mut offset) = (String::new(), 0);
    for range in find_strings_and_comments(source) {
        let (before, text) = (&source[offset..range.start], &source[range.clone()]);
        offset = range.end;
        if text.starts_with('#') {
            code += before;
            continue;
        }
        let word = before.rsplit(|c| !unicode_ident::is_xid_continue(c)).next().unwrap_or_default();
        let prefix = if word.len() <= 2 && word.chars().all(|c| "bfruBFRU".contains(c)) { word } else { "" };
        code.extend([&before[..before.len() - prefix.len()], "("]);
        for field in text.split('{').skip(1).filter(|_| prefix.contains(['f', 'F'])) {
            let expression = field.split(['}', '!', ':', '#']).next().unwrap_or_default();
            code.extend([&strip_comments_and_strings(expression), ","]);
        }
        code.push(')');
    }
    code + &source[offset..]
}

/// Returns whether `source` is a definition with a placeholder: `...`, or `pass` outside a branch or loop.
pub(crate) fn is_starter_code(source: &str) -> bool {
    let code = strip_comments_and_strings(source);
    // The indentation of each line that encloses the current one, and whether it starts a branch or loop.
    let mut headers: Vec<(usize, bool)> = Vec::new();
    is_definition(source)
        && code.lines().filter(|line| !line.trim().is_empty()).any(|line| {
            let indentation = line.len() - line.trim_start().len();
            while headers.pop_if(|(header_indentation, _)| *header_indentation >= indentation).is_some() {}
            let is_branch = is_clause(line) || (is_compound_statement(line) && !is_definition(line));
            let is_in_branch = is_branch || headers.iter().any(|&(_, is_branch)| is_branch);
            headers.push((indentation, is_branch));
            match line.trim_end().rsplit([' ', '\t', ':']).next() {
                Some("pass") => !is_in_branch,
                last_word => last_word == Some("..."),
            }
        })
}

/// Returns whether `expected_output` starts with the header by which doctest recognizes an exception.
pub(crate) fn is_traceback(expected_output: &str) -> bool {
    let header = expected_output.lines().next().unwrap_or_default().trim_end();
    matches!(header, "Traceback (most recent call last):" | "Traceback (innermost last):")
}

/// Returns the identifier or keyword with which `line` starts.
pub(super) fn get_first_word(line: &str) -> &str {
    let line = line.trim_start_matches(is_whitespace);
    &line[..line.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(line.len())]
}

/// Returns whether `source` starts a function or class definition.
pub(crate) fn is_definition(source: &str) -> bool {
    matches!(get_first_word(source), "def" | "class" | "async") || source.trim_start().starts_with('@')
}

/// Returns whether `source` starts a statement that can have a body.
pub(super) fn is_compound_statement(source: &str) -> bool {
    let first_word = get_first_word(source);
    is_definition(source)
        || ["for", "while", "if", "try", "with"]
            .iter()
            .any(|keyword| keyword.eq_ignore_ascii_case(first_word))
        || (first_word == "match" && source.lines().next().is_some_and(|line| line.contains(':')))
}

/// Returns whether `line` continues a compound statement at the indentation of its header.
pub(super) fn is_clause(line: &str) -> bool {
    matches!(get_first_word(line), "elif" | "else" | "except" | "finally")
}

/// Returns whether `source` mentions `print` outside strings and comments.
pub(super) fn has_print(source: &str) -> bool {
    source.lines().flat_map(crate::syntax::split_code_tokens).any(|token| token.eq_ignore_ascii_case("print"))
}
