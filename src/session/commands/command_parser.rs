//! Parses a line as a colon command or as one of its aliases, and validates the argument.

use bumpalo::Bump;

use super::{
    COMMANDS, ColonCommand, CommandArgumentKind, CommandSpec, find_command, find_unshadowed_alias,
    list_language_codes,
};
use crate::messages::{ErrorCode, join_alternatives, message};
use crate::printer::{Diagnostic, format_suggestion, truncate_for_message};
use crate::syntax::{self, ParsedLine, Span, is_whitespace, split_code_tokens};
use crate::text::find_closest_match;
use crate::world::World;

type CommandParseResult = Result<ColonCommand, Box<Diagnostic>>;

/// Parses `line` as a command. Returns `None` if `line` is a statement.
#[inline(always)]
pub(crate) fn parse_colon_command(line: &str) -> Option<CommandParseResult> {
    if syntax::may_start_command(line) { parse_colon_command_slow_path(line) } else { None }
}

fn parse_colon_command_slow_path(line: &str) -> Option<CommandParseResult> {
    let first_token = split_code_tokens(line).next()?;
    if first_token != ":" {
        return parse_command_alias(line, find_command(first_token)?, first_token);
    }
    // A malformed command is treated as a statement, which reports the syntax error.
    let arena = Bump::new();
    let Ok(ParsedLine::Command { name, argument }) = syntax::parse(line, &arena) else { return None };
    Some(
        find_command(name)
            .ok_or_else(|| create_unknown_command_error(line, name))
            .and_then(|spec| validate_command(spec, line, name, argument)),
    )
}

/// Parses `hulp TOPIC`, `?TOPIC` or `stop`. Returns `None` if `line` uses the alias as a variable.
pub(crate) fn parse_shadowable_alias(line: &str, world: &World) -> Option<ColonCommand> {
    let mut tokens = split_code_tokens(line);
    let word = tokens.next()?;
    let spec = find_unshadowed_alias(word, world)?;
    if matches!(tokens.next(), Some("," | ".")) {
        return None;
    }
    parse_command_alias(line, spec, word)?.ok()
}

/// Parses `help TOPIC`, `help(TOPIC)`, `quit` or `exit()`, but not `help = 5`.
fn parse_command_alias(line: &str, spec: &CommandSpec, word: &str) -> Option<CommandParseResult> {
    let get_end_offset = |token| Span::from_subslice(line, token).range().end;
    let argument = line[get_end_offset(word)..get_end_offset(split_code_tokens(line).last()?)]
        .trim_matches(is_whitespace);
    if (argument.starts_with('=') && argument != "=" && argument != "==")
        || line.len() > crate::text::MAX_TEXT_LENGTH
    {
        return None;
    }
    let parenthesized = argument.strip_circumfix('(', ')');
    Some(validate_command(spec, line, word, parenthesized.unwrap_or(argument).trim_matches(is_whitespace)))
}

fn create_unknown_command_error(line: &str, name: &str) -> Box<Diagnostic> {
    let names = || COMMANDS.iter().map(|command| command.name);
    let find_by_prefix = || names().find(|command_name| name.len() > 1 && command_name.starts_with(name));
    let help = format_suggestion(
        find_closest_match(name, names()).or_else(find_by_prefix),
        &message!("command-default-help"),
    );
    Diagnostic::new(
        Span::from_subslice(line, name),
        ErrorCode::Usage,
        message!("command-unknown", name = truncate_for_message(name)),
        help,
    )
}

/// `name` and `argument` are slices of `line`.
fn validate_command(spec: &CommandSpec, line: &str, name: &str, argument: &str) -> CommandParseResult {
    let (offending_source, message) = match (spec.argument_kind, argument) {
        (CommandArgumentKind::Variable, "") => {
            (name, message!("command-missing-variable", command = spec.name))
        }
        (CommandArgumentKind::File, "") => (name, message!("command-missing-file", command = spec.name)),
        (CommandArgumentKind::None, _) if !argument.is_empty() => {
            (argument, message!("command-unexpected-argument", command = spec.name))
        }
        (CommandArgumentKind::Language, _)
            if !argument.is_empty()
                && !list_language_codes().iter().any(|code| code.eq_ignore_ascii_case(argument)) =>
        {
            let (code, expected) =
                (truncate_for_message(argument), join_alternatives(&list_language_codes()));
            (argument, message!("command-unknown-language", code = code, expected = expected))
        }
        _ => {
            return Ok((spec.constructor)(
                Span::from_subslice(line, name),
                Span::from_subslice(line, argument),
            ));
        }
    };
    Err(Diagnostic::new(
        Span::from_subslice(line, offending_source),
        ErrorCode::Usage,
        message,
        message!("advice-write", code = spec.format_usage()),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::builtins::COMMAND_NAMES;

    #[test]
    fn aliases_match_reserved_words_and_parse() {
        let aliases: Vec<&str> = COMMANDS.iter().flat_map(|command| command.aliases).copied().collect();
        assert_eq!(aliases, COMMAND_NAMES);
        for alias in aliases {
            for line in
                [alias.to_owned(), alias.to_uppercase(), format!("\t{alias}"), format!("\u{a0}{alias}")]
            {
                assert!(matches!(parse_colon_command(&line), Some(Ok(_))), "{line}");
            }
        }
    }
}
