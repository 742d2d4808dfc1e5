//! Heuristics that distinguish the prose of a sheet from its statements.
//!
//! A line is a statement unless a heuristic matches, so that a mistyped statement is run and fails.

use super::names::{NameKind, Names};
use crate::sheet::model::MAX_HEADING_LENGTH;
use crate::syntax::{is_blank_or_comment, is_block_header, is_whitespace, is_word, split_code_tokens};

/// Minimum plain word count of a sentence, without and with one of `SENTENCE_TERMINATORS`.
const MIN_SENTENCE_WORDS: usize = 5;
const MIN_TERMINATED_SENTENCE_WORDS: usize = 3;
const SENTENCE_TERMINATORS: [char; 4] = ['.', '?', '!', ':'];

/// The lines adjacent to the line being classified.
#[derive(Clone, Copy)]
pub(super) struct LineContext<'a> {
    pub(super) is_below_blank: bool,
    /// The directly following line.
    pub(super) line_below: &'a str,
    /// The next line that is neither blank nor a comment.
    pub(super) next_content_line: &'a str,
}

/// Whether the line is blank, a rule such as `-----`, or a Markdown fence.
pub(super) fn is_separator_line(line: &str) -> bool {
    let line = line.trim_matches(is_whitespace);
    line.is_empty()
        || line.starts_with("```")
        || (line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '=' | '_' | '*' | '~')))
}

pub(super) fn is_separator_or_comment(line: &str) -> bool {
    is_separator_line(line) || is_blank_or_comment(line)
}

/// Returns whether an example starts after `line`.
pub(super) fn is_example_title(line: &str, next_content_line: &str) -> bool {
    let line = strip_list_or_heading_marker(line).unwrap_or(line).trim_start_matches(is_whitespace);
    let starts_with_keyword =
        |word: &str| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    // In lowercase, the keyword may be a variable or part of a sentence.
    let is_single_word =
        || !line.trim_start_matches(char::is_alphabetic).contains(|c: char| c.is_alphabetic() || c == '#');
    (starts_with_keyword("voorbeeld") || starts_with_keyword("example"))
        && (line.starts_with(char::is_uppercase) || is_single_word())
        && !is_code(line)
        // `Example output:` belongs to the example above it.
        && (!is_output_header(line) || is_code(next_content_line))
        && parse_inline_output(line).is_none()
}

/// Returns whether `line` introduces a paragraph of expected output.
pub(super) fn is_output_header(line: &str) -> bool {
    let is_output_keyword = |word: &str| word.ends_with("uitvoer") || word == "output";
    line.trim_end_matches(|c| is_whitespace(c) || c == '*').ends_with(':')
        && line.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_output_keyword)
        && !is_blank_or_comment(line)
        && !is_code(line)
}

/// Returns the text after `Uitvoer:` or `Output:` in `line`.
pub(super) fn parse_inline_output(line: &str) -> Option<&str> {
    let (header, output) = line.split_at(line.find(':')? + 1);
    (header.split_whitespace().count() <= 2 && is_output_header(header) && !is_separator_line(output))
        .then_some(output)
}

/// Returns whether `line` starts with an assignment, a call, an import or a block header.
pub(in crate::sheet) fn is_code(line: &str) -> bool {
    let line = line.trim_start_matches(is_whitespace);
    let (name, rest) =
        line.split_at(line.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(line.len()));
    let is_member = rest.strip_prefix('.').is_some_and(|member| member.starts_with(char::is_alphabetic));
    let operator = rest.trim_start_matches(is_whitespace).trim_start_matches(['+', '-']);
    (is_word(name) && (is_member || rest.starts_with(['(', '[']) || operator.starts_with('=')))
        || is_import(line)
        || is_block_header(line)
        || is_loop_header(line)
}

fn is_import(line: &str) -> bool {
    let words = Vec::from_iter(line.split_whitespace().take(4));
    matches!(words[..], ["import", _] | ["import", _, "as", _] | ["from", _, "import", _])
}

/// Returns whether `line` starts with `for` or a typo of it, followed by targets and `in`.
fn is_loop_header(line: &str) -> bool {
    let mut line_tokens = split_code_tokens(line);
    line_tokens
        .next()
        .is_some_and(|first| first.len() <= 4 && strsim::osa_distance(&first.to_lowercase(), "for") <= 1)
        && line_tokens
            .next()
            .is_some_and(|target| !is_word(target) || matches!(line_tokens.next(), Some("in" | "IN" | ",")))
        && !line.trim_end().ends_with('.')
}

/// Returns the text after a bullet, a number such as `5.` or `2.1`, or Markdown's `##` or `**`.
pub(super) fn strip_list_or_heading_marker(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(is_whitespace);
    let strip_marker = || {
        let (marker, rest) = line.split_once(is_whitespace)?;
        let is_number = marker.starts_with(|c: char| c.is_ascii_digit())
            && marker.contains(['.', ')'])
            && marker.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ')'));
        let is_marker =
            is_number || marker.starts_with("##") || ["•", "◦", "▪", "·", "-", "–", "*"].contains(&marker);
        is_marker.then_some(rest.trim_start_matches(is_whitespace))
    };
    line.strip_prefix("**").or_else(strip_marker).filter(|rest| rest.contains(char::is_alphabetic))
}

/// Returns whether `line` is a heading or a sentence.
pub(super) fn is_prose(line: &str, context: LineContext, names: &Names) -> bool {
    let line = line.trim_matches(is_whitespace);
    let words: Vec<&str> = line.split(is_whitespace).filter(|word| !word.is_empty()).collect();
    let can_be_prose = || {
        words.first().is_some_and(|first| is_plain_word(first))
            && !is_code(line)
            && (!line.contains(['#', '|']) || line.ends_with(SENTENCE_TERMINATORS))
    };
    // E.g. `get_xy() geeft een tuple terug.`, also in parentheses. No statement ends in a word and a period.
    let ends_as_sentence = || {
        let last_words =
            line.trim_end_matches(')').split(is_whitespace).rev().take(MIN_TERMINATED_SENTENCE_WORDS + 1);
        line.trim_end_matches(')').ends_with('.')
            && !line.contains('#')
            && last_words.filter(|word| is_plain_word(word)).count() > MIN_TERMINATED_SENTENCE_WORDS
    };
    strip_list_or_heading_marker(line).is_some()
        || ends_as_sentence()
        || (can_be_prose()
            && (is_sentence(line, &words, context, names) || is_heading(line, &words, context, names)))
}

/// Returns whether `line` continues an unterminated sentence in `line_above`.
pub(super) fn is_sentence_continuation(line: &str, line_above: &str, names: &Names) -> bool {
    let mut words = line.split_whitespace();
    !line_above.trim_end().ends_with(SENTENCE_TERMINATORS)
        && line_above.split_whitespace().count() >= MIN_SENTENCE_WORDS
        && words.clone().all(is_plain_word)
        && words
            .next()
            .is_some_and(|first| !names.is_seen(first) && !names.is_similar_to_known(first, NameKind::Global))
}

fn is_sentence(line: &str, words: &[&str], context: LineContext, names: &Names) -> bool {
    // Quoted words may be a statement's argument, and single letters are variables.
    let unquoted_words = words.iter().take_while(|word| !word.starts_with(['"', '\'', '“', '‘', '#']));
    let plain_word_count =
        unquoted_words.filter(|word| is_plain_word(word) && word.trim_end_matches(',').len() > 1).count();
    let has_terminator = line.ends_with(SENTENCE_TERMINATORS);
    if plain_word_count < if has_terminator { MIN_TERMINATED_SENTENCE_WORDS } else { MIN_SENTENCE_WORDS } {
        return false;
    }
    // Be stricter before code: misclassifying `line` as prose would skip that code.
    let is_above_code = is_code(context.next_content_line);
    match line.starts_with(char::is_uppercase) {
        true if has_terminator => !(is_above_code && line.contains(['[', '+']) && line.ends_with(':')),
        true => !is_above_code || words.iter().all(|word| is_plain_word(word)),
        false => {
            !is_above_code
                && !names.is_seen(words[0])
                && !names.is_similar_to_known(words[0], NameKind::Global)
        }
    }
}

/// Detects a short capitalised heading such as `Klasse Rechthoek`, but not a call such as `Ann ga_rechts`.
fn is_heading(line: &str, words: &[&str], context: LineContext, names: &Names) -> bool {
    let (first, second) = (words[0], words.get(1).copied().unwrap_or_default());
    let is_class = names.is_similar_to_known(first, NameKind::Class);
    let is_function = !is_class && names.is_similar_to_known(first, NameKind::Global);
    let is_variable = !is_class && names.is_seen(first);
    let has_method = second.contains('_')
        || second.starts_with(['=', '+', '<', '>', '!', '.'])
        || names.is_similar_to_known(second, NameKind::Member);
    let integer_count = words.iter().filter(|word| word.parse::<i64>().is_ok()).count();
    let has_arguments = integer_count >= 2
        || (is_class && (second.starts_with(char::is_uppercase) || (integer_count == 1 && words.len() > 2)));
    let has_expected_output = (context.line_below.trim_start_matches(is_whitespace).starts_with('#')
        && !context.line_below.starts_with("##"))
        || (is_output_header(context.next_content_line)
            && context.next_content_line.split_whitespace().count() == 1);
    let precedes_code = is_code(context.line_below) && !line.ends_with(':');
    let is_statement =
        is_function || is_variable || has_method || has_arguments || has_expected_output || precedes_code;

    let is_new_word = !is_class && !names.is_seen(first.to_lowercase().as_str());
    let heading_indicators = [is_new_word, context.is_below_blank, !is_code(context.next_content_line)]
        .into_iter()
        .filter(|&indicator| indicator);
    line.starts_with(char::is_uppercase)
        && !line.contains(['#', '[', '+'])
        && !is_statement
        && heading_indicators.count() >= 2
}

/// Returns whether `word` is letters, with optional inner hyphens or apostrophes and trailing punctuation.
fn is_plain_word(word: &str) -> bool {
    let word = word.trim_end_matches([',', '.', ':', ';', '?', '!']);
    is_word(word) && !word.contains(|c: char| c == '_' || c.is_ascii_digit())
}

/// Returns the text of `title` up to its colon, without markup. Each block stores it, so its length is limited.
pub(super) fn strip_title_markers(title: &str) -> &str {
    let title = title[..title.floor_char_boundary(MAX_HEADING_LENGTH)].split(':').next().unwrap_or_default();
    title.trim_matches(|c| is_whitespace(c) || matches!(c, '#' | '*'))
}
