//! Classifies a line: a block header, a comment or a prompt, and its indentation.

use crate::syntax::constants::PROMPT;
use crate::syntax::lexer::{TokenKind, split_code_tokens, tokenize};
use crate::syntax::prefilter::may_start_block;
use crate::syntax::token::{is_whitespace, is_word};

/// Keywords of Python's compound statements. All but `for` are rejected, each together with its body.
const BLOCK_KEYWORDS: [&str; 8] = ["for", "while", "if", "class", "def", "try", "with", "match"];

/// Keywords that continue the preceding compound statement, at the same indentation.
const CLAUSE_KEYWORDS: [&str; 4] = ["elif", "else", "except", "finally"];

/// Returns whether `line` starts a block, which includes the indented lines that follow.
#[inline(always)]
pub(crate) fn is_block_header(line: &str) -> bool {
    may_start_block(line)
        && (is_header_with_keyword(line, &BLOCK_KEYWORDS)
            || is_clause_header(line)
            || is_loop_without_colon(line)
            || is_definition_header(line))
}

pub(super) fn is_clause_header(line: &str) -> bool {
    is_header_with_keyword(line, &CLAUSE_KEYWORDS)
}

fn is_header_with_keyword(line: &str, keywords: &[&str]) -> bool {
    let is_keyword = |first: &str| keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(first));
    split_code_tokens(line).next().is_some_and(is_keyword) && has_trailing_colon(line)
}

/// Returns whether the logical line `line` ends in a colon, ignoring a trailing comment.
pub(in crate::syntax) fn has_trailing_colon(line: &str) -> bool {
    let line = line.rsplit('\n').next().unwrap_or_default();
    // An invalid token, such as `0.5`, extends to the end of the line and includes any comment.
    let comment_offset = line.contains('#').then(|| {
        let has_hash_outside_string =
            |(kind, source): &(TokenKind, &str)| *kind != TokenKind::String && source.contains('#');
        let (_, source) = tokenize(line).find(has_hash_outside_string)?;
        Some(line.len() - source.len() + source.find('#')?)
    });
    line[..comment_offset.flatten().unwrap_or(line.len())].trim_end_matches(is_whitespace).ends_with(':')
}

/// Returns whether `line` starts a `class` or `def` header, even a malformed one, so that its body is
/// not run as top-level statements.
fn is_definition_header(line: &str) -> bool {
    match split_code_tokens(line).take(3).collect::<Vec<_>>()[..] {
        ["class", name, ..] => name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase),
        ["def", name, "("] => is_word(name) && split_code_tokens(line).nth(3) == Some("self"),
        _ => false,
    }
}

/// Detects a `for` header that lacks its colon, so that its body is not run as top-level statements.
pub(crate) fn is_loop_without_colon(line: &str) -> bool {
    let mut remaining_tokens = split_code_tokens(line);
    remaining_tokens.next() == Some("for")
        && remaining_tokens
            .take_while(|&source| source != "=")
            .skip(1)
            .skip_while(|&source| source != "in")
            .count()
            > 1
        && !split_code_tokens(line).any(|source| source == ":")
}

/// Returns whether `line` is blank or a comment.
pub(crate) fn is_blank_or_comment(line: &str) -> bool {
    matches!(line.trim_start_matches(is_whitespace).as_bytes(), [] | [b'#', ..])
}

/// Returns the rest of `line` after a leading prompt, which whitespace or the line end must follow.
pub(crate) fn strip_prompt(line: &str) -> Option<&str> {
    line.strip_prefix(PROMPT.trim_ascii_end())
        .filter(|rest| rest.is_empty() || rest.starts_with(is_whitespace))
}

/// Returns the lines of `statement` without the first line's indentation and trailing whitespace.
pub(crate) fn dedent_lines(statement: &str) -> impl Iterator<Item = &str> {
    let indent = &statement[..statement.len() - statement.trim_start_matches(is_whitespace).len()];
    statement.split('\n').map(move |line| line.trim_prefix(indent).trim_end_matches(is_whitespace))
}

/// Indentation in columns and in characters, as in Python. If the two order lines differently, the
/// block structure depends on the tab width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::syntax) struct Indentation {
    pub column_count: usize,
    pub character_count: usize,
}

impl Indentation {
    pub(in crate::syntax) fn from_line(line: &str) -> Self {
        let whitespace = line.chars().take_while(|&c| is_whitespace(c)).filter(|&c| c != '\u{feff}');
        whitespace.fold(Self::default(), |Self { column_count, character_count }, character| Self {
            column_count: if character == '\t' { (column_count / 8 + 1) * 8 } else { column_count + 1 },
            character_count: character_count + 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn block_header_for_every_keyword() {
        assert!(
            BLOCK_KEYWORDS
                .iter()
                .chain(&CLAUSE_KEYWORDS)
                .all(|keyword| is_block_header(&format!("{keyword}:")))
        );
    }
}
