//! The text of `--help`, in the current language. A run without help or a usage error never builds it.

use clap::{Arg, Command, CommandFactory};

use super::Cli;
use crate::messages::message;

/// Line widths that keep the help within 80 columns, given clap's indentation.
const PARAGRAPH_WIDTH: usize = 80;
const COMMAND_HELP_WIDTH: usize = 64;
const ARGUMENT_HELP_WIDTH: usize = 50;

/// Returns the command with one-line descriptions, as shell completions need them.
pub(super) fn build_localized_command() -> Command {
    let mut command = Cli::command().mut_subcommands(|subcommand| {
        // clap would list these in English. Hiding them before `build` also selects its compact layout.
        subcommand.mut_args(|argument| {
            let has_value = takes_value(&argument);
            argument.hide_possible_values(has_value)
        })
    });
    // Adds `--help`, `--version` and `help`, so that they are translated too.
    command.build();
    add_descriptions(command)
}

/// Returns the command that formats `--help` and the usage lines.
pub(super) fn build_help_command() -> Command {
    let footer = format!("{}\n\n{}", message!("cli-after-help"), message!("cli-exit-statuses"));
    apply_help_layout(build_localized_command()).after_help(textwrap::fill(&footer, PARAGRAPH_WIDTH))
}

fn add_descriptions(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let about = match name.as_str() {
        "record" => message!("cli-about-record"),
        "replay" => message!("cli-about-replay"),
        "export" => message!("cli-about-export"),
        "check" => message!("cli-about-check"),
        "completions" => message!("cli-about-completions"),
        "help" => message!("cli-about-help"),
        _ => message!("cli-about"),
    };
    command.about(about).mut_subcommands(add_descriptions).mut_args(|argument| {
        let id = argument.get_id().to_string();
        let argument = argument.help(get_argument_help(&name, &id).unwrap_or_default());
        match get_value_name(&id) {
            // clap takes only static names. The process exits after it has printed the help.
            Some(value_name) => argument.value_name(&*value_name.leak()),
            None => argument,
        }
    })
}

fn get_argument_help(command_name: &str, argument_id: &str) -> Option<String> {
    Some(match (command_name, argument_id) {
        (_, "files") => message!("cli-argument-files"),
        (_, "lines") => message!("cli-option-statement"),
        (_, "interactive") => message!("cli-option-interactive"),
        (_, "keep_going") => message!("cli-option-keep-going"),
        (_, "with") => message!("cli-option-with"),
        (_, "python") => message!("cli-option-python"),
        (_, "color") => message!("cli-option-color"),
        (_, "lang") => message!("cli-option-language"),
        (_, "help") => message!("cli-option-help"),
        (_, "version") => message!("cli-option-version"),
        (_, "output") => message!("cli-option-output"),
        (_, "force") => message!("cli-option-force"),
        ("record", "script") => message!("cli-argument-record-script"),
        ("replay", "paths") => message!("cli-argument-replay-paths"),
        ("replay", "update") => message!("cli-option-update"),
        ("export", "scripts") => message!("cli-argument-export-scripts"),
        ("export", "format") => message!("cli-option-export-format"),
        ("export", "exercise") => message!("cli-option-export-exercise"),
        ("export", "module") => message!("cli-option-module"),
        ("check", "paths") => message!("cli-argument-check-paths"),
        ("check", "exercise") => message!("cli-option-check-exercise"),
        ("check", "all") => message!("cli-option-all"),
        ("check", "format") => message!("cli-option-check-format"),
        ("check", "max_score") => message!("cli-option-max-score"),
        ("check", "feedback") => message!("cli-option-feedback"),
        ("completions", "shell") => message!("cli-argument-shell"),
        _ => return None,
    })
}

fn get_value_name(argument_id: &str) -> Option<String> {
    Some(match argument_id {
        "files" | "output" => message!("cli-placeholder-file"),
        "feedback" => message!("cli-placeholder-directory"),
        "paths" => message!("cli-placeholder-path"),
        "max_score" => message!("cli-placeholder-number"),
        "script" | "scripts" => message!("cli-placeholder-script"),
        "lines" => message!("cli-placeholder-statement"),
        "with" => message!("cli-placeholder-solution"),
        "python" => message!("cli-placeholder-program"),
        "exercise" | "module" => message!("cli-placeholder-name"),
        "format" => message!("cli-placeholder-format"),
        "shell" => message!("cli-placeholder-shell"),
        "color" => message!("cli-placeholder-when"),
        "lang" => message!("cli-placeholder-language"),
        _ => return None,
    })
}

fn get_format_help(format_name: &str) -> Option<String> {
    Some(match format_name {
        "doctest" => message!("cli-format-doctest"),
        "unittest" => message!("cli-format-unittest"),
        "tested" => message!("cli-format-tested"),
        "text" => message!("cli-format-text"),
        "csv" => message!("cli-format-csv"),
        "json" => message!("cli-format-json"),
        "xlsx" => message!("cli-format-xlsx"),
        _ => return None,
    })
}

/// Replaces the headings, usage line and value lists that clap would generate in English.
fn apply_help_layout(command: Command) -> Command {
    let template = format_template(&command);
    let about_width = if command.get_name() == "speeltuin" { PARAGRAPH_WIDTH } else { COMMAND_HELP_WIDTH };
    let about = textwrap::fill(&command.get_about().map_or_default(ToString::to_string), about_width);
    let usage = format_usage(&command);
    command
        .help_template(template)
        .override_usage(usage)
        .about(about)
        .mut_args(apply_argument_layout)
        .mut_subcommands(apply_help_layout)
}

fn format_template(command: &Command) -> String {
    let style = command.get_styles().get_header();
    let sections = [
        (true, message!("cli-heading-usage"), "  {usage}"),
        (command.has_subcommands(), message!("cli-heading-commands"), "{subcommands}"),
        (command.get_positionals().next().is_some(), message!("cli-heading-arguments"), "{positionals}"),
        (
            command.get_arguments().any(|argument| !argument.is_positional()),
            message!("cli-heading-options"),
            "{options}",
        ),
    ];
    let sections = sections
        .iter()
        .filter(|(is_shown, ..)| *is_shown)
        .map(|(_, heading, body)| format!("\n\n{style}{heading}{style:#}\n{body}"));
    format!("{{about}}{}{{after-help}}", String::from_iter(sections))
}

fn format_usage(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let positionals = String::from_iter(command.get_positionals().map(|argument| format!(" {argument}")));
    let usage = format!("{name} [{}]{positionals}", message!("cli-placeholder-options"));
    let placeholder = message!("cli-placeholder-command");
    match (command.has_subcommands(), positionals.is_empty()) {
        (false, _) => usage,
        (true, true) => format!("{name} [{placeholder}]"),
        (true, false) => format!("{usage}\n  {name} <{placeholder}> ..."),
    }
}

fn apply_argument_layout(argument: Arg) -> Arg {
    let mut lines = vec![argument.get_help().map_or_default(ToString::to_string)];
    let has_value = takes_value(&argument);
    if has_value {
        if let [value] = argument.get_default_values() {
            lines[0] += &format!(" [{}]", message!("cli-default-value", value = value.to_string_lossy()));
        }
        let values = argument.get_possible_values();
        let names = Vec::from_iter(values.iter().map(|value| value.get_name()));
        if argument.get_id() == "format" {
            lines.extend(
                names.iter().filter_map(|name| Some(format!("- {name}: {}", get_format_help(name)?))),
            );
        } else if !names.is_empty() {
            lines.push(format!("[{}]", message!("cli-possible-values", values = names.join(", "))));
        }
    }
    let wrap_options =
        textwrap::Options::new(ARGUMENT_HELP_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    argument
        .help(textwrap::fill(&lines.join("\n"), wrap_options))
        .hide_default_value(has_value)
        .hide_possible_values(has_value)
}

fn takes_value(argument: &Arg) -> bool {
    argument.get_action().takes_values()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_has_help_and_value_name() {
        let root = build_localized_command();
        for command in root.get_subcommands().chain([&root]) {
            for argument in command.get_arguments() {
                let id = argument.get_id().as_str();
                assert!(get_argument_help(command.get_name(), id).is_some(), "{id}");
                assert_eq!(get_value_name(id).is_some(), takes_value(argument), "{id}");
                let values = argument.get_possible_values();
                assert!(
                    id != "format" || values.iter().all(|value| get_format_help(value.get_name()).is_some())
                );
            }
        }
    }
}
