//! A logical line whose brackets are still open, and the rule for which lines continue it.
//!
//! Python would take the rest of the file for a bracket that is never closed. Here a line that starts a statement
//! of its own ends the logical line, so that one forgotten bracket costs one statement.

use super::line::{Indentation, has_trailing_colon, is_blank_or_comment, is_block_header};
use crate::syntax::constants::MAX_DEPTH;
use crate::syntax::lexer::{TokenKind, split_code_tokens, tokenize};
use crate::syntax::token::{is_whitespace, is_word_start};
use crate::text::MAX_TEXT_LENGTH;

/// Words that need an operand on their left, or on both sides.
const INFIX_KEYWORDS: [&str; 7] = ["for", "in", "if", "else", "and", "or", "not"];

#[derive(Clone)]
pub(super) struct OpenLine {
    pub(super) text: String,
    pub(super) line_number: usize,
    /// If the brackets are never closed, the lines of `text` after this offset are statements of their own.
    pub(super) statement_end: usize,
    /// Whether a line was added that could also be a statement of its own.
    has_ambiguous_line: bool,
    indentation: usize,
    bracket_depth: isize,
    /// Whether the last token completes an operand.
    is_after_operand: bool,
}

impl OpenLine {
    /// Returns `None` unless `line` leaves a bracket open.
    #[inline(always)]
    pub(super) fn from_line(line: &str, line_number: usize) -> Option<Box<Self>> {
        memchr::memchr2(b'(', b'[', line.as_bytes())?;
        Self::from_line_with_brackets(line, line_number).map(Box::new)
    }

    fn from_line_with_brackets(line: &str, line_number: usize) -> Option<Self> {
        let bracket_depth = count_bracket_balance(line);
        // A command's argument is no code, and a header with a forgotten bracket still has its body.
        if bracket_depth <= 0 || is_command(line) || has_trailing_colon(line) {
            return None;
        }
        // No later line can repair these errors.
        if has_mismatched_bracket(line) || has_unterminated_token(line) || has_control_character(line) {
            return None;
        }
        Some(Self {
            text: line.to_owned(),
            line_number,
            statement_end: line.len(),
            has_ambiguous_line: false,
            indentation: Indentation::from_line(line).column_count,
            bracket_depth,
            is_after_operand: ends_with_operand(line),
        })
    }

    pub(super) fn is_closed(&self) -> bool {
        self.bracket_depth <= 0
    }

    pub(super) fn is_continued_by(&self, line: &str) -> bool {
        // These limits also bound how often a line is split again.
        if self.text.len() > MAX_TEXT_LENGTH || self.bracket_depth.unsigned_abs() > MAX_DEPTH {
            return false;
        }
        if has_control_character(line) {
            return false;
        }
        if is_blank_or_comment(line) || count_bracket_balance(line) < 0 {
            return true;
        }
        let has_adjacent_operands = self.is_after_operand && starts_with_operand(line);
        let is_header = is_block_header(line) && has_trailing_colon(line);
        !is_header && (self.is_indented(line) || !(has_adjacent_operands || is_command(line)))
    }

    pub(super) fn append_line(&mut self, line: &str) {
        self.text.extend(["\n", line]);
        if is_blank_or_comment(line) {
            return;
        }
        let bracket_balance = count_bracket_balance(line);
        self.bracket_depth += bracket_balance;
        self.is_after_operand = ends_with_operand(line);
        self.has_ambiguous_line |= bracket_balance >= 0 && !self.is_indented(line);
        if !self.has_ambiguous_line {
            self.statement_end = self.text.len();
        }
    }

    fn is_indented(&self, line: &str) -> bool {
        Indentation::from_line(line).column_count > self.indentation
    }
}

/// Returns the number of opening brackets in the code of `line`, minus the number of closing ones.
fn count_bracket_balance(line: &str) -> isize {
    let get_depth_change = |token| match token {
        "(" | "[" => 1,
        ")" | "]" => -1,
        _ => 0,
    };
    split_code_tokens(line).map(get_depth_change).sum()
}

fn has_mismatched_bracket(line: &str) -> bool {
    let mut expected_brackets = Vec::new();
    split_code_tokens(line).any(|token| match token {
        "(" | "[" => {
            expected_brackets.push(if token == "(" { ")" } else { "]" });
            false
        }
        ")" | "]" => expected_brackets.pop() != Some(token),
        _ => false,
    })
}

fn is_command(line: &str) -> bool {
    line.trim_start_matches(is_whitespace).starts_with([':', '?'])
}

/// Such a line stays apart, since `record` could not escape it without changing where the statement ends.
fn has_control_character(line: &str) -> bool {
    line.contains(|c: char| c.is_control() && c != '\t')
}

/// An invalid token or an unterminated string takes the rest of `line`, which may contain the closing bracket.
fn has_unterminated_token(line: &str) -> bool {
    let last_kind = tokenize(&format!("{line} ")).last().map(|(kind, _)| kind);
    !matches!(last_kind, Some(TokenKind::Whitespace | TokenKind::Comment))
}

fn starts_with_operand(line: &str) -> bool {
    tokenize(line).find(|(kind, _)| *kind != TokenKind::Whitespace).is_some_and(|(kind, token)| match kind {
        TokenKind::Punctuation => matches!(token, "(" | "["),
        _ => !token.starts_with(['+', '-']) && !INFIX_KEYWORDS.contains(&token),
    })
}

fn ends_with_operand(line: &str) -> bool {
    split_code_tokens(line).last().is_some_and(|token| match token {
        ")" | "]" => true,
        _ => {
            !INFIX_KEYWORDS.contains(&token)
                && (token.len() > 1 || token.starts_with(|c: char| is_word_start(c) || c.is_ascii_digit()))
        }
    })
}
