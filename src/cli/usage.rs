//! Parses the arguments, and prints the help, the version or a usage error if there is nothing to run.

use std::error::Error;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, CommandFactory, Parser, ValueEnum};

use super::Cli;
use super::help::build_help_command;
use crate::io::console::{ColorChoice, Console};
use crate::io::error::{CliError, ExitStatus};
use crate::io::paths::find_similar_paths;
use crate::messages::{ErrorCode, Language, join_alternatives, message};
use crate::text::{escape_control_characters, find_closest_match};

/// The options that also apply to the help and to usage errors.
#[derive(Default)]
pub(super) struct GlobalOptions {
    pub(super) language: Option<Language>,
    pub(super) color: ColorChoice,
}

/// Arguments that select nothing to run.
pub(super) enum ParseFailure {
    MistypedCommand {
        word: String,
        suggestion: String,
    },
    /// `arguments` excludes the global options, which clap rejects after `help`.
    Clap {
        error: clap::Error,
        arguments: Vec<OsString>,
    },
}

/// Parses `arguments`, which start with the program name.
pub(super) fn parse_arguments(arguments: &[OsString]) -> (GlobalOptions, Result<Cli, ParseFailure>) {
    let (options, other_arguments) = extract_global_options(arguments);
    if let Some(failure) = other_arguments.get(1).and_then(|first| detect_mistyped_command(first.as_ref())) {
        return (options, Err(failure));
    }
    match Cli::try_parse_from(arguments) {
        Ok(cli) => (GlobalOptions { language: cli.lang, color: cli.color }, Ok(cli)),
        Err(error) => (options, Err(ParseFailure::Clap { error, arguments: other_arguments })),
    }
}

/// Separates each valid `--lang` and `--color` from the other arguments. clap cannot find them after `--help`
/// or a usage error, because it stops there.
fn extract_global_options(mut arguments: &[OsString]) -> (GlobalOptions, Vec<OsString>) {
    let (mut options, mut other_arguments) = (GlobalOptions::default(), Vec::new());
    while let [first, rest @ ..] = arguments {
        let first = first.to_string_lossy();
        let (name, value, option_length) = match first.split_once('=') {
            Some((name, value)) => (name, value, 1),
            None => (&*first, rest.first().and_then(|value| value.to_str()).unwrap_or_default(), 2),
        };
        let consumed_count = if name == "--lang"
            && let Ok(language) = Language::from_str(value, true)
        {
            options.language = Some(language);
            option_length
        } else if name == "--color"
            && let Ok(color) = ColorChoice::from_str(value, false)
        {
            options.color = color;
            option_length
        } else {
            let kept_count = match &*first {
                "--" => arguments.len(),
                // The value of `-c` may start with a hyphen.
                "-c" | "-ic" => arguments.len().min(2),
                _ => 1,
            };
            other_arguments.extend_from_slice(&arguments[..kept_count]);
            kept_count
        };
        arguments = &arguments[consumed_count..];
    }
    (options, other_arguments)
}

/// Returns a failure if `first_argument` resembles a subcommand. clap would treat it as a script path.
fn detect_mistyped_command(first_argument: &Path) -> Option<ParseFailure> {
    let word = first_argument
        .to_str()
        .filter(|word| word.chars().all(char::is_alphanumeric) && !first_argument.exists())?;
    let command = Cli::command();
    let names = command.get_subcommands().map(Command::get_name).chain(["help"]);
    let suggestion = find_closest_match(word, names).filter(|&suggestion| suggestion != word)?;
    Some(ParseFailure::MistypedCommand { word: word.to_owned(), suggestion: suggestion.to_owned() })
}

impl ParseFailure {
    /// Prints the help, the version or the usage error in the current language.
    pub(super) fn print_response(self, console: &mut Console) -> Result<ExitStatus, CliError> {
        let (error, arguments) = match self {
            Self::MistypedCommand { word, suggestion } => {
                let mut suggestions = vec![format!("`speeltuin {suggestion}`")];
                suggestions.extend(
                    find_similar_paths(word.as_ref()).iter().map(|path| format!("`{}`", path.display())),
                );
                let message = message!(
                    "cli-mistyped-command",
                    word = word,
                    suggestions = join_alternatives(&suggestions)
                );
                return Err(CliError::new(ErrorCode::Usage, message));
            }
            Self::Clap { error, arguments } => (error, arguments),
        };
        let error = match error.kind() {
            ErrorKind::DisplayVersion => error,
            _ => build_help_command().try_get_matches_from(arguments).err().unwrap_or(error),
        };
        if error.use_stderr() {
            print_usage_error(&error, console)?;
            return Ok(ExitStatus::Unusable);
        }
        match console.get_stdout_style().has_color() {
            true => write!(console.out, "{}", error.render().ansi())?,
            false => write!(console.out, "{}", error.render())?,
        }
        Ok(ExitStatus::Success)
    }
}

fn print_usage_error(error: &clap::Error, console: &mut Console) -> Result<(), CliError> {
    console.print_error(CliError::new(ErrorCode::Usage, describe_usage_error(error)))?;
    let mut details = String::new();
    for hint in list_hints(error) {
        details += &format!("  {} {}\n", message!("label-help"), escape_control_characters(&hint));
    }
    if let Some(usage) = error.get(ContextKind::Usage) {
        // Skips clap's English heading.
        let usage = usage.to_string();
        details +=
            &format!("\n{}\n  {}\n", message!("cli-heading-usage"), usage.trim_prefix("Usage:").trim());
    }
    Ok(console.write_stderr(&format!("{details}\n{}\n", message!("cli-more-information")))?)
}

fn describe_usage_error(error: &clap::Error) -> String {
    let get_context = |kind| error.get(kind).map_or_default(ToString::to_string);
    let (argument, value) = (get_context(ContextKind::InvalidArg), get_context(ContextKind::InvalidValue));
    match (error.kind(), error.source()) {
        (ErrorKind::UnknownArgument, _) => message!("cli-unexpected-argument", argument = argument),
        (ErrorKind::InvalidSubcommand, _) => {
            message!("cli-unknown-command", command = get_context(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::MissingRequiredArgument, _) => message!("cli-missing-argument", argument = argument),
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            message!("cli-missing-value", argument = argument)
        }
        (ErrorKind::InvalidValue, _) => message!("cli-invalid-value", value = value, argument = argument),
        (ErrorKind::ValueValidation, Some(reason)) => {
            message!(
                "cli-invalid-value-with-reason",
                value = value,
                argument = argument,
                reason = reason.to_string()
            )
        }
        (ErrorKind::TooManyValues, _) => message!("cli-unexpected-value", argument = argument, value = value),
        (ErrorKind::ArgumentConflict, _) if argument == get_context(ContextKind::PriorArg) => {
            message!("cli-repeated-argument", argument = argument)
        }
        (ErrorKind::InvalidUtf8, _) => message!("cli-invalid-unicode"),
        _ => message!("cli-invalid-arguments"),
    }
}

fn list_hints(error: &clap::Error) -> impl Iterator<Item = String> {
    use ContextKind::{SuggestedArg, SuggestedSubcommand, SuggestedValue, ValidValue};
    error.context().filter_map(|context| match context {
        (ValidValue, ContextValue::Strings(values)) if !values.is_empty() => {
            Some(message!("cli-possible-values", values = values.join(", ")))
        }
        (SuggestedArg | SuggestedValue, ContextValue::String(name)) => {
            Some(message!("did-you-mean", name = name))
        }
        // clap sorts these by increasing similarity.
        (SuggestedSubcommand, ContextValue::Strings(names)) => {
            Some(message!("did-you-mean", name = names.last()?))
        }
        _ => None,
    })
}
