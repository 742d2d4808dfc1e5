//! Classifies the lines outside a sheet's examples, where a line is prose unless a heuristic matches.

use super::names::{KnownNames, NameKind, Names};
use super::prose::{is_code, strip_list_or_heading_marker};
use crate::io::input::split_lines;
use crate::sheet::comment::Comment;
use crate::syntax::{is_blank_or_comment, is_block_header, is_whitespace, is_word, split_code_tokens};

/// Whether `line` starts as an executable statement.
pub(super) fn starts_statement(line: &str, names: &Names) -> bool {
    let Some(first) = split_code_tokens(line).next().filter(|first| is_word(first)) else { return false };
    let is_class_heading = first.starts_with(char::is_uppercase)
        && names.is_known(first, NameKind::Class)
        && split_code_tokens(line).count() <= 2;
    // `Speler('An', 5, 10)` also defines the name `An`.
    let is_object_name = ['"', '\''].iter().any(|quote| names.is_seen(&format!("{quote}{first}{quote}")));
    let is_known = names.is_seen(first) || is_object_name || names.is_known(first, NameKind::Global);
    (is_code(line) || (is_known && !is_class_heading)) && !is_declaration(line, names)
}

/// Whether `line` is a signature, such as `kast.speel(score)`, or part of a class definition.
pub(super) fn is_declaration(line: &str, names: &Names) -> bool {
    let is_parameter = |token: &str| is_word(token) && !names.is_seen(token);
    match &Vec::from_iter(split_code_tokens(line))[..] {
        ["class" | "def" | "self" | "super" | "return", ..] => true,
        ["print" | "for", ..] => false,
        [_, "(", ..] => true,
        [_, ".", _, "(", arguments @ .., ")"] if !arguments.is_empty() => {
            arguments.iter().all(|&token| token == "," || is_parameter(token))
        }
        _ => false,
    }
}

/// Whether the trailing comment of `line`, or a comment on `line_below`, is an expected output.
pub(super) fn has_expected_output(line: &str, line_below: &str, names: &Names) -> bool {
    let line_below =
        Some(line_below).filter(|line_below| line_below.trim_start_matches(is_whitespace).starts_with('#'));
    let mut comments = [line].into_iter().chain(line_below).filter_map(Comment::from_line);
    // Words are an expected output only for a statement that can print.
    let can_print = || {
        let is_assignment = split_code_tokens(line).take(3).any(|token| token == "=") && !line.contains("==");
        let is_builtin_call =
            matches!(split_code_tokens(line).next(), Some("str" | "repr" | "len" | "isinstance"));
        let is_method_call =
            split_code_tokens(line).nth(1).is_some_and(|token| names.is_known(token, NameKind::Member));
        split_code_tokens(line).any(|token| token == "print")
            || is_method_call
            || is_builtin_call
            || (starts_statement(line, names) && !is_assignment && !is_block_header(line))
    };
    !is_numbered_heading(line) && comments.any(|comment| !comment.can_be_prose(1) || can_print())
}

/// Whether `line` is a heading such as `Oefening #2`.
fn is_numbered_heading(line: &str) -> bool {
    line.split_once('#').is_some_and(|(words, number)| {
        words.starts_with(char::is_uppercase)
            && words.chars().all(|c| c.is_alphabetic() || is_whitespace(c))
            && number.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Returns the code with an expected output that follows a list marker or a colon in a line of prose.
pub(super) fn find_inline_code<'a>(line: &'a str, names: &Names) -> Option<&'a str> {
    let candidates =
        strip_list_or_heading_marker(line).into_iter().chain(line.split_once(':').map(|(_, code)| code));
    candidates
        .map(|code| code.trim_start_matches(is_whitespace))
        .find(|code| is_code(code) && has_expected_output(code, "", names))
}

/// Whether `line` describes an output in words instead of showing it.
pub(super) fn is_description(line: &str) -> bool {
    strip_list_or_heading_marker(line).is_some()
        || (line.trim_end().ends_with(['.', ':']) && line.split_whitespace().count() >= 3)
}

/// Returns whether the first line of `text` that is neither blank nor a comment is prose.
pub(crate) fn has_leading_prose(text: &str, known_names: &KnownNames) -> bool {
    split_lines(text).find(|line| !is_blank_or_comment(line)).is_some_and(|line| {
        let is_mistyped_prompt = line.trim_start_matches(is_whitespace).starts_with('>');
        let ends_as_prose = line.trim_end().ends_with(['.', ':']) && !is_code(line);
        !is_mistyped_prompt && (ends_as_prose || !starts_statement(line, &Names::new(known_names)))
    })
}
