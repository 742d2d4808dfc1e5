//! Distinguishes a statement with a missing prompt from outdated expected output.
//!
//! An ambiguous line counts as a statement: an error makes the user delete one line, whereas `--update`
//! would delete the statement.

use bumpalo::Bump;

use super::format::{ERROR_PREFIX, ESCAPE_PREFIX, has_open_bracket, is_prompt_like};
use super::malformed::Mistake;
use crate::session::commands;
use crate::syntax::{
    TokenKind, is_block_header, is_loop_start, is_whitespace, is_word, parse, split_code_tokens, tokenize,
};
use crate::text::find_closest_match;
use crate::world::{World, builtins};

/// An expected line that an update would remove.
pub(super) struct RemovedLine<'a> {
    pub(super) line: &'a str,
    /// The actual output line at the same index.
    pub(super) actual: Option<&'a str>,
    /// Whether the statement has several expected lines, and more than it prints.
    pub(super) has_extra_lines: bool,
    pub(super) is_last: bool,
}

/// Returns the format error if `removed`, an expected line of `statement`, may be code instead of output.
pub(super) fn detect_missing_prompt(
    removed: &RemovedLine,
    statement: &str,
    world: &World,
) -> Option<Mistake> {
    let &RemovedLine { line, actual, has_extra_lines, is_last } = removed;
    if line.starts_with(ESCAPE_PREFIX) || line.starts_with(ERROR_PREFIX) {
        return None;
    }
    let has_body = statement.lines().next().is_some_and(is_block_header);
    // A statement with an open bracket prints nothing, so a line below it that is no error is the rest of it.
    let is_unclosed = !statement.contains('\n') && has_open_bracket(statement);
    if is_unclosed && line.contains([')', ']', ',']) && !is_printed_value(line) {
        return Some(Mistake::MistypedContinuation);
    }
    if has_body && line.starts_with(|c| is_whitespace(c) || matches!(c, '.' | '…')) {
        return Some(Mistake::MistypedContinuation);
    }
    // The output of a colon command contains identifiers and examples, which resemble statements.
    let is_below_command =
        commands::parse_colon_command(statement).is_some() || is_command_alias(statement, world);
    let is_literal = is_printed_value(line) && !has_variable(line);
    // Only a loop or a command prints a varying number of lines. Otherwise, extra lines are a statement
    // and its output.
    let has_fixed_line_count = !is_below_command && !has_body && !is_loop_start(statement);
    if has_fixed_line_count && has_extra_lines && !(is_literal && is_last) && is_parsable(line) {
        return Some(Mistake::MistypedPrompt);
    }
    let is_similar =
        |actual| has_same_token_pattern(line, actual) || (is_prompt_like(line) && is_prompt_like(actual));
    if actual.is_some_and(is_similar) || is_literal {
        return None;
    }
    let code = strip_foreign_prompt(line);
    let is_statement = match is_below_command && actual.is_some() {
        // `?` would otherwise count as a foreign prompt.
        _ if !line.starts_with(is_whitespace) && is_command_alias(line, world) => true,
        // `[An, Bo]` is an expression, and `[An:<5,10>]` is not.
        _ if is_printed_value(line) => is_parsable(line),
        true => !line.starts_with(is_whitespace) && (is_prompt_like(line) || is_executable(code, world)),
        false => is_prompt_like(line) || is_executable(code, world) || is_mistyped_statement(code, world),
    };
    is_statement.then_some(if has_body { Mistake::MistypedContinuation } else { Mistake::MistypedPrompt })
}

/// Excludes a shape such as `(B,R)[1,2]`: the grammar accepts two adjacent literals, but they never resolve.
fn is_parsable(line: &str) -> bool {
    let is_shape = line.starts_with('(') && line.contains(")[");
    !is_shape && parse(line.trim_matches(is_whitespace), &Bump::new()).is_ok()
}

/// Whether `line` has an identifier that is neither a constant nor a callee, such as the class in a `repr`.
fn has_variable(line: &str) -> bool {
    let next_tokens = split_code_tokens(line).skip(1).chain([""]);
    split_code_tokens(line)
        .zip(next_tokens)
        .any(|(token, next)| is_word(token) && next != "(" && !matches!(token, "True" | "False" | "None"))
}

fn is_executable(line: &str, world: &World) -> bool {
    commands::parse_colon_command(line).is_some_and(|command| command.is_ok())
        || is_command_alias(line, world)
        || world.can_resolve(line)
}

/// Returns whether `line` is `hulp`, `?` or `stop` as a command.
fn is_command_alias(line: &str, world: &World) -> bool {
    commands::parse_shadowable_alias(line, world).is_some()
}

/// Returns `line` without a prompt such as `$ ` or `... `.
fn strip_foreign_prompt(line: &str) -> &str {
    let line = line.trim_start_matches(is_whitespace);
    match line.split_once(is_whitespace) {
        Some((first, rest)) if !first.contains(char::is_alphanumeric) => {
            rest.trim_start_matches(is_whitespace)
        }
        _ => line,
    }
}

/// Whether two lines differ only in their integer and string literals.
fn has_same_token_pattern(left: &str, right: &str) -> bool {
    fn get_token_pattern(line: &str) -> impl Iterator<Item = (TokenKind, &str)> {
        tokenize(line.trim_end_matches(is_whitespace)).map(|(kind, source)| {
            (kind, if matches!(kind, TokenKind::Integer | TokenKind::String) { "" } else { source })
        })
    }
    get_token_pattern(left).eq(get_token_pattern(right))
}

/// Returns whether `line` is a printed integer, boolean, list, tuple or set, which would also run.
fn is_printed_value(line: &str) -> bool {
    let is_value_token = |(kind, source): (TokenKind, &str)| match kind {
        TokenKind::Word => source.starts_with(char::is_uppercase),
        TokenKind::Punctuation => !matches!(source, "=" | "+" | "."),
        TokenKind::Comment => false,
        TokenKind::Whitespace | TokenKind::Integer | TokenKind::String | TokenKind::Invalid => true,
    };
    let line = line.trim_matches(is_whitespace);
    matches!(line, "True" | "False" | "None" | "set()")
        || line.parse::<i64>().is_ok()
        || (line.starts_with(['(', '[', '{']) && tokenize(line).all(is_value_token))
}

/// Returns whether `line` starts like a statement, even if it is invalid.
fn is_mistyped_statement(line: &str, world: &World) -> bool {
    let first_tokens: Vec<&str> = split_code_tokens(line).take(3).collect();
    let is_method = |word: &str| {
        word.contains('_') || builtins::find_builtin(word, |builtin| builtin.is_member()).is_some()
    };
    let is_similar_to_global = |word| {
        let global_names =
            builtins::iter_builtins().filter(|builtin| builtin.is_global()).map(|builtin| builtin.name);
        find_closest_match(word, global_names.chain(["for", "from", "import"])).is_some()
    };
    is_loop_start(line)
        || is_block_header(line)
        || match first_tokens[..] {
            [":", word, ..] => is_word(word),
            [integer, "=" | "+" | "<" | ">" | "!", ..] if integer.parse::<i64>().is_ok() => true,
            ["[" | "(", ..] => {
                split_code_tokens(line).any(|token| matches!(token, "for" | "."))
                    || (has_variable(line) && is_parsable(line))
            }
            [first, ..] if !is_word(first) => false,
            [_, "=" | "(" | "[", ..] | [_, "+" | "-", "="] | [_, ".", _] => true,
            [_, ",", ..] => split_code_tokens(line).any(|token| token == "="),
            [first, second, ..] if !matches!(second, "|" | ":") => {
                is_method(first)
                    || is_method(second)
                    || is_similar_to_global(first)
                    || is_executable(first, world)
            }
            _ => false,
        }
}
