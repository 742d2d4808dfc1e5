//! The message for a failed statement that is a command for the shell.

use super::context::ErrorContext;
use super::explanation::{ErrorExplanation, create_explanation, truncate_for_message};
use crate::messages::message;
use crate::syntax::{Operator, split_code_tokens};
use crate::world::ErrorKind;

const PROGRAM_NAMES: [&str; 17] = [
    "speeltuin",
    "python",
    "py",
    "pip",
    "pipx",
    "uv",
    "uvx",
    "pytest",
    "cd",
    "ls",
    "dir",
    "pwd",
    "cat",
    "mkdir",
    "cls",
    "clear",
    "git",
];

/// Returns `None` unless the statement starts with the name of a program that is not used as a variable.
pub(super) fn explain_shell_command(context: &ErrorContext) -> Option<ErrorExplanation> {
    let mut words = context.statement.split_whitespace();
    let first_word = words.next()?;
    let program_name = find_program_name(first_word)?;
    let first_token = split_code_tokens(first_word).next()?;
    let is_variable = context.world.get_state().globals.get_value(first_token).is_some()
        || matches!(&context.error.kind, ErrorKind::UnknownVariable { suggestion: Some(name), .. } if name.eq_ignore_ascii_case(first_token));
    if is_variable || words.clone().next().is_some_and(is_expression_continuation) {
        return None;
    }
    let mut help = message!("advice-shell-command");
    let python_file = words.find(|word| word.ends_with(".py"));
    if python_file.is_some() || program_name == "speeltuin" {
        let file = truncate_for_message(python_file.unwrap_or("oplossing.py"));
        help = help + "\n" + &message!("advice-load-and-check", file = file);
    }
    Some(create_explanation(message!("error-shell-command", name = truncate_for_message(first_word)), help))
}

/// Finds the program that `word` runs, as in `python3.13`, `.\speeltuin.exe` or `cd..`.
fn find_program_name(word: &str) -> Option<&'static str> {
    let word = word.to_ascii_lowercase();
    let file_stem = word.trim_prefix("./").trim_prefix(".\\").trim_suffix(".exe").trim_suffix("..");
    let name =
        match file_stem.trim_end_matches(|character: char| character.is_ascii_digit() || character == '.') {
            unversioned_name @ ("python" | "pip") => unversioned_name,
            _ => file_stem,
        };
    PROGRAM_NAMES.into_iter().find(|&program_name| program_name == name)
}

/// Returns whether `word` makes the word before it an operand, an assignment target or a function.
fn is_expression_continuation(word: &str) -> bool {
    word.starts_with(['=', '(', '[', ',', '+', '%', '<', '>', '!'])
        || word.starts_with("-=")
        || matches!(word, "-" | "*" | "//")
        || Operator::from_word(word).is_some()
}
