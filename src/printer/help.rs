//! Generates the `:help` output from the table of built-ins.

use unicode_width::UnicodeWidthStr;

use super::help_pages::{HELP_PAGES, SPECIAL_METHODS};
use super::highlight::highlight_source;
use super::usage::{
    format_usage, format_usage_with_receiver, format_usage_without_receiver, get_sample_name,
    get_usage_receiver_type,
};
use crate::messages::{Language, message};
use crate::syntax::PROMPT;
use crate::text::{Style, TextRole, pad_to_width, wrap_text};
use crate::world::builtins::{self, Builtin, BuiltinGroup};
use crate::world::{CallSyntax, Type};

/// Formats all help for `topic`: a built-in, a Python special method, or a group title.
pub(crate) fn format_help(topic: &str, style: Style) -> Option<String> {
    let is_match = |candidate: &str| candidate.eq_ignore_ascii_case(topic.trim_end_matches("()"));
    if let Some((_, builtin_name, description)) = SPECIAL_METHODS.iter().find(|(method, ..)| is_match(method))
    {
        let introduction = wrap_text(&description(), "", style.width());
        return Some(introduction + &format_help(builtin_name, style)?);
    }
    let builtins = builtins::iter_builtins()
        .filter(|builtin| is_match(builtin.name) || is_match(builtin.get_python_name()));
    // The docs use the English titles, so those are topics in every language.
    let groups = builtins::iter_groups()
        .filter(|(title, _)| is_match(&title()) || is_match(&Language::English.apply_during(title)));
    let pages = HELP_PAGES.iter().filter(|page| page.keywords.iter().any(|keyword| is_match(keyword)));
    (builtins.map(|builtin| format_builtin_help(builtin, style)))
        .chain(groups.map(|(_, group)| format_group(group, style)))
        .chain(pages.map(|help_page| {
            format_help_page(&(help_page.usages)(), &(help_page.summary)(), help_page.example, style)
        }))
        .reduce(|first, second| format!("{first}\n{second}"))
}

/// Formats the help for the method, attribute or special method `name` of `owner_type`.
pub(crate) fn format_member_help(owner_type: Type, name: &str, style: Style) -> Option<String> {
    if name.starts_with("__") {
        return format_help(
            if name == "__init__" { builtins::get_class_name(owner_type) } else { name },
            style,
        );
    }
    Some(format_builtin_help(builtins::find_member(owner_type, name)?, style))
}

/// Formats `title`, and below it `usages`, wrapped to the output width.
pub(crate) fn format_help_section(title: &str, usages: Vec<String>, style: Style) -> String {
    format!("{}\n{}", style.paint(TextRole::Heading, title), format_usage_row("", usages.into_iter(), style))
}

/// Returns the topics that [`format_help`] accepts.
pub(crate) fn list_help_topics() -> impl Iterator<Item = &'static str> {
    let builtin_names =
        builtins::iter_builtins().flat_map(|builtin| [builtin.name, builtin.get_python_name()]);
    let pages = HELP_PAGES.iter().flat_map(|page| page.keywords).copied();
    builtin_names.chain(pages).chain(SPECIAL_METHODS.iter().map(|(method, ..)| *method))
}

/// Formats all built-ins, followed by the usages in `commands`.
pub(crate) fn format_help_overview(commands: impl Iterator<Item = String>, style: Style) -> String {
    let mut text: String = builtins::iter_groups().map(|(_, group)| format_group(group, style)).collect();
    let loop_usages =
        HELP_PAGES.iter().filter(|page| page.keywords.contains(&"for")).flat_map(|page| (page.usages)());
    text += &format_usage_row("", loop_usages.chain(commands), style);
    text + &wrap_text(&message!("help-footer"), "", style.width())
}

/// Formats the built-ins of `group`: those without a receiver, then one row per receiver type.
fn format_group(group: &BuiltinGroup, style: Style) -> String {
    let mut types = vec![None];
    for ty in group.builtins.iter().map(get_usage_receiver_type) {
        if !types.contains(&ty) {
            types.push(ty);
        }
    }
    // An alias shares its summary with an earlier entry, and is omitted from the overview.
    let is_alias = |builtin: &Builtin| {
        let summary = (builtin.summary)();
        let first = group.builtins.iter().find(|other| (other.summary)() == summary);
        first.is_some_and(|first| first.name != builtin.name)
    };
    let rows = types.into_iter().map(|ty| {
        let builtins = group
            .builtins
            .iter()
            .filter(move |builtin| get_usage_receiver_type(builtin) == ty && !is_alias(builtin));
        let label = ty.map_or_default(|ty| format!("{} …", get_sample_name(ty)));
        format_usage_row(
            &label,
            builtins.map(|builtin| {
                format_usage_with_receiver("", builtin, CallSyntax::Python).trim_start().to_owned()
            }),
            style,
        )
    });
    format!("{}\n{}", style.paint(TextRole::Heading, &(group.title)()), rows.collect::<String>())
}

/// Formats `usages` after `label`, wrapped to the output width.
fn format_usage_row(label: &str, usages: impl Iterator<Item = String>, style: Style) -> String {
    let indent_width = if label.is_empty() { 2 } else { 9 };
    let mut text = pad_to_width(&format!("  {label}"), indent_width);
    let mut column = indent_width;
    for usage in usages {
        if column > indent_width && column + 3 + usage.width() > style.width() {
            text += &format!("\n{}", " ".repeat(indent_width));
            column = indent_width;
        } else if column > indent_width {
            text += &style.paint(TextRole::Secondary, " · ");
            column += 3;
        }
        text += &highlight_source(&usage, style);
        column += usage.width();
    }
    text + "\n"
}

fn format_builtin_help(builtin: &Builtin, style: Style) -> String {
    let mut usages =
        vec![format_usage(builtin, CallSyntax::Python), format_usage(builtin, CallSyntax::Command)];
    usages.dedup();
    let mut summary = (builtin.summary)();
    if builtin.is_class() {
        let members =
            builtins::iter_builtins().filter(|member| member.is_member_of(builtin.get_return_type()));
        let members =
            Vec::from_iter(members.map(|member| format_usage_without_receiver(member, CallSyntax::Python)))
                .join(", ");
        summary = format!("{summary}\n{}", message!("help-members", members = members));
    }
    format_help_page(&usages, &summary, builtin.example, style)
}

pub(crate) fn format_help_page(
    usages: &[impl AsRef<str>],
    summary: &str,
    example: &str,
    style: Style,
) -> String {
    let mut text: String =
        usages.iter().map(|usage| style.paint(TextRole::Heading, usage.as_ref()) + "\n").collect();
    text += &wrap_text(summary, "  ", style.width());
    for line in example.lines() {
        text += &match line.strip_prefix(PROMPT) {
            Some(statement) => {
                format!(
                    "    {}{}\n",
                    style.paint(TextRole::Secondary, PROMPT),
                    highlight_source(statement, style)
                )
            }
            None => format!("    {line}\n"),
        };
    }
    text
}
