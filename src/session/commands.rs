//! The colon commands. Dispatch, `:help` and completion all read this table.

mod command_parser;

pub(crate) use command_parser::{parse_colon_command, parse_shadowable_alias};
use strum::VariantArray;

use crate::messages::{Language, message};
use crate::printer;
use crate::syntax::Span;
use crate::world::World;

/// The `:help` topic that lists all built-ins and commands.
pub(super) const FULL_HELP_TOPIC: &str = "all";

/// A parsed colon command. The span is that of the argument, or for `ReplOnly` of the command name.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ColonCommand {
    Help(Span),
    List,
    Draw(Span),
    /// Needs a solution, so a front end with `--with` runs it instead of the session.
    Inspect(Span),
    Language(Span),
    Reset,
    Quit,
    ReplOnly(ReplCommand, Span),
}

/// A command that is available only in the REPL.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ReplCommand {
    Undo,
    Save(Span),
    Load(Span),
    With(Span),
    Check,
}

impl ReplCommand {
    /// Returns the alternative to suggest when the command is used outside the REPL.
    pub(super) fn format_help_text(self) -> String {
        match self {
            Self::Undo | Self::Save(_) | Self::Load(_) => {
                message!("command-scripts-help")
            }
            Self::With(_) => {
                message!("command-with-help")
            }
            Self::Check => message!("command-check-help"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommandArgumentKind {
    None,
    /// An optional `:help` topic.
    Topic,
    /// An optional language code.
    Language,
    Variable,
    File,
}

/// The section of the first `:help` page that lists a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CommandTask {
    Show,
    Compare,
    Manage,
    Help,
}

pub(crate) struct CommandSpec {
    pub(crate) name: &'static str,
    pub(super) task: CommandTask,
    pub(crate) argument_kind: CommandArgumentKind,
    /// Names that run the command without a colon. They are reserved words.
    pub(super) aliases: &'static [&'static str],
    /// Names that run the command without a colon, unless a variable has that name.
    pub(super) shadowable_aliases: &'static [&'static str],
    pub(super) summary: fn() -> String,
    /// Builds the command from the spans of its name and its argument.
    constructor: fn(Span, Span) -> ColonCommand,
}

pub(crate) static COMMANDS: &[CommandSpec] = &[
    CommandSpec {
        name: ":help",
        task: CommandTask::Help,
        argument_kind: CommandArgumentKind::Topic,
        aliases: &["help"],
        shadowable_aliases: &["hulp", "?"],
        summary: || message!("help-command-help"),
        constructor: |_, topic| ColonCommand::Help(topic),
    },
    CommandSpec {
        name: ":list",
        task: CommandTask::Show,
        argument_kind: CommandArgumentKind::None,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-list"),
        constructor: |_, _| ColonCommand::List,
    },
    CommandSpec {
        name: ":draw",
        task: CommandTask::Show,
        argument_kind: CommandArgumentKind::Variable,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-draw"),
        constructor: |_, name| ColonCommand::Draw(name),
    },
    CommandSpec {
        name: ":undo",
        task: CommandTask::Manage,
        argument_kind: CommandArgumentKind::None,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-undo"),
        constructor: |name, _| ColonCommand::ReplOnly(ReplCommand::Undo, name),
    },
    CommandSpec {
        name: ":save",
        task: CommandTask::Manage,
        argument_kind: CommandArgumentKind::File,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-save"),
        constructor: |name, file| ColonCommand::ReplOnly(ReplCommand::Save(file), name),
    },
    CommandSpec {
        name: ":load",
        task: CommandTask::Manage,
        argument_kind: CommandArgumentKind::File,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-load"),
        constructor: |name, file| ColonCommand::ReplOnly(ReplCommand::Load(file), name),
    },
    CommandSpec {
        name: ":with",
        task: CommandTask::Compare,
        argument_kind: CommandArgumentKind::File,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-with"),
        constructor: |name, file| ColonCommand::ReplOnly(ReplCommand::With(file), name),
    },
    CommandSpec {
        name: ":inspect",
        task: CommandTask::Compare,
        argument_kind: CommandArgumentKind::Variable,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-inspect"),
        constructor: |_, name| ColonCommand::Inspect(name),
    },
    CommandSpec {
        name: ":check",
        task: CommandTask::Compare,
        argument_kind: CommandArgumentKind::None,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-check"),
        constructor: |name, _| ColonCommand::ReplOnly(ReplCommand::Check, name),
    },
    CommandSpec {
        name: ":lang",
        task: CommandTask::Help,
        argument_kind: CommandArgumentKind::Language,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-lang"),
        constructor: |_, code| ColonCommand::Language(code),
    },
    CommandSpec {
        name: ":reset",
        task: CommandTask::Manage,
        argument_kind: CommandArgumentKind::None,
        aliases: &[],
        shadowable_aliases: &[],
        summary: || message!("help-command-reset"),
        constructor: |_, _| ColonCommand::Reset,
    },
    CommandSpec {
        name: ":quit",
        task: CommandTask::Manage,
        argument_kind: CommandArgumentKind::None,
        aliases: &["quit", "exit"],
        shadowable_aliases: &["stop"],
        summary: || message!("help-command-quit"),
        constructor: |_, _| ColonCommand::Quit,
    },
];

impl CommandSpec {
    pub(super) fn format_usage(&self) -> String {
        match self.argument_kind {
            CommandArgumentKind::None => self.name.to_owned(),
            CommandArgumentKind::Topic => message!("command-usage-topic", command = self.name),
            CommandArgumentKind::Language => format!("{} [{}]", self.name, list_language_codes().join("|")),
            CommandArgumentKind::Variable => message!("command-usage-variable", command = self.name),
            CommandArgumentKind::File => message!("command-usage-file", command = self.name),
        }
    }
}

pub(crate) fn list_language_codes() -> Vec<&'static str> {
    Language::VARIANTS.iter().rev().map(|language| language.get_code()).collect()
}

/// Finds the command whose name or reserved alias is `word`: `:quit`, `:exit` or `quit`.
pub(crate) fn find_command(word: &str) -> Option<&'static CommandSpec> {
    let is_alias = |alias: &&str| alias.eq_ignore_ascii_case(word.trim_prefix(':'));
    COMMANDS
        .iter()
        .find(|command| command.name.eq_ignore_ascii_case(word) || command.aliases.iter().any(is_alias))
        .or_else(|| find_shadowable_alias(word.strip_prefix(':')?))
}

fn find_shadowable_alias(word: &str) -> Option<&'static CommandSpec> {
    let is_alias = |alias: &&str| alias.eq_ignore_ascii_case(word);
    COMMANDS.iter().find(|command| command.shadowable_aliases.iter().any(is_alias))
}

/// Finds the command of the shadowable alias `word`, unless `world` has a variable with that name.
///
/// The lowercase and capitalized names count too, so that mistyping the player `Stop` does not quit.
pub(crate) fn find_unshadowed_alias(word: &str, world: &World) -> Option<&'static CommandSpec> {
    let spec = find_shadowable_alias(word)?;
    let (initial, rest) = word.split_at_checked(1)?;
    let names = [word.to_owned(), word.to_lowercase(), initial.to_uppercase() + &rest.to_lowercase()];
    names.iter().all(|name| world.get_state().globals.get_value(name).is_none()).then_some(spec)
}

/// Finds the command whose name is `word` prefixed with a colon.
pub(super) fn find_command_by_bare_name(word: &str) -> Option<&'static CommandSpec> {
    COMMANDS.iter().find(|command| command.name.trim_prefix(':').eq_ignore_ascii_case(word))
}

/// Returns every topic that `:help` accepts, besides variables and `CLASS.MEMBER`.
pub(crate) fn list_help_topics() -> impl Iterator<Item = &'static str> {
    printer::list_help_topics().chain(COMMANDS.iter().map(|command| command.name)).chain([FULL_HELP_TOPIC])
}
