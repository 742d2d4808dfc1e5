//! REPL notes, which describe the effects of a statement that its output does not show.

mod python_hints;

use python_hints::list_python_hints;

use super::exercises::get_presentation;
use super::usage::describe_type;
use crate::messages::message;
use crate::syntax::{Span, split_code_tokens};
use crate::text::truncate_to_width;
use crate::world::builtins::{self, RuntimeWarning, UnchangedReason};
use crate::world::{Change, Outcome, Value, World};

/// Returns the note for `statement`, which has just been executed in `world`.
pub(crate) fn format_note(outcome: &Outcome, statement: &str, world: &World) -> Option<String> {
    let get_source = |span: Span| &statement[span.range()];
    let get_replacement_warning =
        |old_value: &Value| get_presentation(old_value.get_type())?.replacement_warning?(old_value, world);
    let description = match outcome {
        Outcome::Nothing | Outcome::Shown(_) => None,
        Outcome::Made { name: None, .. } => Some(message!("note-not-stored")),
        Outcome::Made { name: Some(name), replaced: Some(old_value), .. } => {
            get_replacement_warning(old_value)
                .or_else(|| Some(message!("note-replaced", name = truncate_name(name))))
        }
        Outcome::Made { name: Some(name), .. } => {
            (!statement.contains(name.as_str())).then(|| message!("note-stored", name = name))
        }
        Outcome::Assigned { target, replaced } => {
            let iter_assigned_variables = || {
                split_code_tokens(get_source(*target))
                    .filter_map(|name| Some((name, world.get_state().globals.get_value(name)?)))
            };
            let unbound_value = replaced.as_ref().filter(|old_value| {
                iter_assigned_variables()
                    .all(|(_, new_value)| new_value.get_object_id() != old_value.get_object_id())
            });
            let descriptions: Vec<String> = iter_assigned_variables()
                .take(8)
                .map(|(name, value)| {
                    message!("note-assigned", name = truncate_name(name), value = summarize_value(value))
                })
                .collect();
            unbound_value.and_then(get_replacement_warning).or(Some(descriptions.join(", ")))
        }
        Outcome::ChangeLost => Some(message!("note-change-lost")),
        Outcome::Changed { nameless, source: span, change } => Some(match change {
            Change::Made => {
                let find_changed_value = || {
                    split_code_tokens(get_source(*span))
                        .find_map(|name| world.get_state().globals.get_value(name))
                };
                message!(
                    "note-changed",
                    name = truncate_name(get_source(*span)),
                    value = summarize_value(nameless.as_ref().or_else(find_changed_value)?)
                )
            }
            Change::None(_) => {
                format_unchanged_note(world.get_unchanged_reason()?, &truncate_name(get_source(*span)))
            }
        }),
        Outcome::VariableSet(name) => builtins::find_class_variable(name).map(|variable| {
            let value = truncate_to_width(world.get_state().get_class_variable(variable), 24);
            message!("note-changed", name = name, value = value)
        }),
        Outcome::Added { container, item, added, named } => {
            let container = truncate_name(get_source(*container));
            Some(match (added, named) {
                (false, _) => format_duplicate_note(&container, item),
                (true, Some(false)) => message!(
                    "note-added-not-stored",
                    item = truncate_to_width(item, 40),
                    container = container
                ),
                (true, _) => {
                    message!("note-added", item = truncate_to_width(item, 40), container = container)
                }
            })
        }
        Outcome::Looped { rounds: 0, .. } => Some(message!("note-loop-empty")),
        Outcome::Looped { rounds, changes: 0 } => Some(message!("note-loop-ran", iterations = rounds)),
        Outcome::Looped { rounds, changes } => {
            Some(message!("note-loop-changed", changes = changes, iterations = rounds))
        }
    };
    let warning = world.get_warning().map(|warning| match warning {
        RuntimeWarning::NegativeCoordinate => message!("note-negative-coordinate"),
    });
    let parts = [description, warning];
    parts
        .into_iter()
        .flatten()
        .chain(list_python_hints(statement, world))
        .reduce(|note, part| format!("{note}; {part}"))
}

fn truncate_name(name: &str) -> String {
    truncate_to_width(name, 24)
}

fn summarize_value(value: &Value) -> String {
    match builtins::iter_builtins().any(|builtin| builtin.is_add_assign_for(value.get_type())) {
        true => message!("note-container-value", class = value.class(), value = truncate_to_width(value, 40)),
        false => truncate_to_width(value, 64),
    }
}

fn format_unchanged_note(reason: UnchangedReason, name: &str) -> String {
    match reason {
        UnchangedReason::NoCredits => message!("note-no-credits", name = name),
        UnchangedReason::ZeroCreditsAdded => message!("note-zero-credits-added", name = name),
        UnchangedReason::XIsZero => message!("note-coordinate-is-zero", axis = "x", name = name),
        UnchangedReason::YIsZero => message!("note-coordinate-is-zero", axis = "y", name = name),
        UnchangedReason::DuplicateName => message!("note-duplicate", container = name),
    }
}

fn format_duplicate_note(container: &str, item: &Value) -> String {
    let Some(name) = item.get_default_name() else {
        return format_unchanged_note(UnchangedReason::DuplicateName, container);
    };
    message!(
        "note-duplicate-name",
        container = container,
        item = describe_type(item.get_type()),
        name = truncate_name(&name)
    )
}
