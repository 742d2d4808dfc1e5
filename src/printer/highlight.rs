//! Syntax highlighting.

use crate::syntax::{Operator, TokenKind, split_code_tokens, tokenize};
use crate::text::{Style, TextRole, is_terminal_control};
use crate::world::builtins::{self, Builtin, SPECIAL_METHODS};

/// Colours `line` without changing its width. `line` may be incomplete or contain newlines.
pub(crate) fn highlight_source(line: &str, style: Style) -> String {
    let lines: Vec<String> = line.split('\n').map(|line| highlight_line(line, style)).collect();
    lines.join("\n")
}

fn highlight_line(line: &str, style: Style) -> String {
    let sanitize = |source: &str| source.replace(|c| is_terminal_control(c) && c != '\t', "\u{fffd}");
    let command = line.split_whitespace().next().filter(|first| first.starts_with(':'));
    if let Some(command) = command {
        return sanitize(line).replacen(
            &sanitize(command),
            &style.paint(TextRole::Builtin, &sanitize(command)),
            1,
        );
    }
    // Outside a loop or a comprehension, `for` and `if` are identifiers.
    let has_loop = split_code_tokens(line).skip_while(|&token| token != "for").any(|token| token == "in");
    let (mut is_after_value, mut previous_token, mut following_source) = (false, "", line);
    let highlighted_tokens = tokenize(line).map(|(kind, source)| {
        following_source = &following_source[source.len()..];
        let is_keyword = match Operator::from_word(source) {
            Some(Operator::Not) => !following_source.trim_start().starts_with('='),
            Some(Operator::In) if has_loop || previous_token == "not" => true,
            Some(_) => is_after_value,
            None => has_loop && matches!(source, "for" | "if"),
        };
        let role = match kind {
            TokenKind::Word if is_keyword => TextRole::Builtin,
            TokenKind::Word if is_builtin_name(source, is_after_value) => TextRole::Builtin,
            TokenKind::Word | TokenKind::Whitespace | TokenKind::Punctuation => TextRole::Plain,
            TokenKind::Integer => TextRole::Integer,
            TokenKind::String => TextRole::String,
            TokenKind::Comment => TextRole::Secondary,
            TokenKind::Invalid => TextRole::Error,
        };
        if kind != TokenKind::Whitespace {
            previous_token = source;
            is_after_value = !is_keyword
                && !source.ends_with('{')
                && (kind != TokenKind::Punctuation || matches!(source, "." | ")" | "]"));
        }
        style.paint(role, &sanitize(source))
    });
    highlighted_tokens.collect()
}

/// A member name such as `spel` is an ordinary identifier unless `is_after_value`, and so is `Max`.
fn is_builtin_name(word: &str, is_after_value: bool) -> bool {
    let is_match = |builtin: &Builtin| match builtin.is_shadowable() {
        true => builtin.name == word,
        false => builtin.is_global() || (builtin.is_member() && is_after_value),
    };
    builtins::find_builtin(word, is_match).is_some()
        || builtins::is_command_name(word)
        || SPECIAL_METHODS.iter().any(|(name, _)| *name == word)
}
