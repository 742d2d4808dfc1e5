//! Selects the pages that `:help` shows for a topic.

use super::commands::{COMMANDS, CommandSpec, CommandTask, FULL_HELP_TOPIC, find_command, list_help_topics};
use crate::messages::{ErrorCode, message};
use crate::printer::{self, Diagnostic, describe_type, format_suggestion, truncate_for_message};
use crate::syntax::{Span, is_whitespace, unquote};
use crate::text::{Style, find_closest_match, wrap_text};
use crate::world::{Type, World, builtins};

/// Formats the help for the topic at `span` in `line`, or the first page if `span` is empty.
pub(super) fn format_help(
    line: &str,
    span: Span,
    world: &World,
    style: Style,
) -> Result<String, Box<Diagnostic>> {
    let topic = &line[span.range()];
    if topic.is_empty() {
        return Ok(format_first_page(style));
    }
    let variable_page = format_variable_help(topic, world, style);
    // Topics ignore case, but the variable `r` is not the built-in `R`.
    if let Some(page) = variable_page.clone().filter(|_| list_help_topics().all(|other| other != topic)) {
        return Ok(page);
    }
    let unquoted_topic = unquote(topic).unwrap_or(topic);
    // `alles` is what a Dutch user tries.
    let is_full_list =
        [FULL_HELP_TOPIC, "alles"].iter().any(|word| word.eq_ignore_ascii_case(unquoted_topic));
    let pages = [
        variable_page,
        is_full_list
            .then(|| printer::format_help_overview(COMMANDS.iter().map(CommandSpec::format_usage), style)),
        format_command_help(unquoted_topic, style),
        printer::format_help(unquoted_topic, style),
        find_qualified_member(unquoted_topic, world)
            .and_then(|(ty, member)| printer::format_member_help(ty, member, style)),
    ];
    pages.into_iter().flatten().reduce(|first, second| format!("{first}\n{second}")).ok_or_else(|| {
        let suggestion = match find_qualified_member(topic, world) {
            Some((ty, member)) => {
                let members = builtins::iter_builtins().filter(|builtin| builtin.is_member_of(ty));
                let closest_member = find_closest_match(member, members.map(|builtin| builtin.name));
                closest_member.map(|name| format!("{}.{name}", topic.split('.').next().unwrap_or_default()))
            }
            None => find_closest_match(topic, list_help_topics()).map(str::to_owned),
        };
        let help = format_suggestion(suggestion.as_deref(), &message!("command-default-help"));
        let message = message!("command-unknown-topic", topic = truncate_for_message(topic));
        Diagnostic::new(span, ErrorCode::Usage, message, help)
    })
}

fn format_first_page(style: Style) -> String {
    let list_usages = |task| {
        Vec::from_iter(COMMANDS.iter().filter(|command| command.task == task).map(CommandSpec::format_usage))
    };
    let classes = builtins::iter_builtins().filter(|builtin| builtin.is_class());
    let help_examples = ["help(Speler)", "help(a)", "help(Speler.ga_rechts)"].map(String::from);
    let examples = [
        "a = Speler('An', 5, 10)",
        "a.ga_rechts()",
        "print(a)",
        "spel += a",
        "f\"{a.get_naam()}: {a.get_xy()}\"",
        "for i in range(3): a.ga_boven()",
    ];
    let sections = [
        (message!("help-task-create"), classes.map(printer::format_python_usage).collect()),
        (message!("help-task-use"), examples.map(String::from).into()),
        (message!("help-task-show"), list_usages(CommandTask::Show)),
        (message!("help-task-compare"), list_usages(CommandTask::Compare)),
        (message!("help-task-manage"), list_usages(CommandTask::Manage)),
        (message!("help-task-help"), [help_examples.into(), list_usages(CommandTask::Help)].concat()),
    ];
    let text = String::from_iter(
        sections.map(|(title, usages)| printer::format_help_section(&title, usages, style)),
    );
    text + &wrap_text(&message!("help-first-page-footer"), "", style.width())
}

/// Formats the type of the variable `name`, and the page of its class.
fn format_variable_help(name: &str, world: &World, style: Style) -> Option<String> {
    let value = world.get_state().globals.get_value(name)?;
    let description = match value.get_type().is_object() {
        true => message!("help-variable-object", name = name, class = value.class()),
        false => message!("help-variable-value", name = name, type_name = describe_type(value.get_type())),
    };
    Some(
        wrap_text(&description, "", style.width())
            + &printer::format_help(value.class(), style).unwrap_or_default(),
    )
}

fn format_command_help(topic: &str, style: Style) -> Option<String> {
    let spec = find_command(topic).or_else(|| find_command(&format!(":{topic}")))?;
    let aliases = [spec.aliases, spec.shadowable_aliases].concat().join("`, `");
    let mut summary = (spec.summary)();
    if !aliases.is_empty() {
        summary = format!("{summary} {}", message!("help-command-aliases", aliases = aliases));
    }
    Some(printer::format_help_page(&[spec.format_usage()], &summary, "", style))
}

/// Splits `Speler.ga_rechts` or `a.ga_rechts()` into the type of the class or variable, and the member's name.
fn find_qualified_member<'a>(topic: &'a str, world: &World) -> Option<(Type, &'a str)> {
    let (owner, member) = topic.split_once('.')?;
    let owner_type = match world.get_state().globals.get_value(owner) {
        Some(value) => value.get_type(),
        None => builtins::find_global(owner)
            .filter(|class| class.is_class() || class.is_python_class())?
            .get_return_type(),
    };
    Some((owner_type, member.split('(').next()?.trim_matches(is_whitespace)))
}
