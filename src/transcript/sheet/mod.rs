//! Exercise sheets: runs their examples on the reference, and reports or fills in the outputs that differ.

mod checker;
mod difference;
mod fill;
mod matching;
mod python;
mod replay;

use std::path::Path;

pub(super) use fill::record_sheet;
pub(super) use replay::replay_sheet;

use super::format::{has_prompt, has_transcript_extension};
use crate::sheet::{KnownNames, SheetFormat, has_leading_prose};
use crate::world::builtins::{self, Builtin};

/// Returns whether `text`, the content of the file at `path`, is a sheet and not a transcript.
pub(super) fn is_sheet(path: &Path, text: &str) -> bool {
    is_markup_path(path)
        || !has_prompt(text)
        || (!has_transcript_extension(path) && has_leading_prose(text, &collect_known_names()))
}

pub(super) fn is_markup_path(path: &Path) -> bool {
    matches!(SheetFormat::from_path(path), Some(SheetFormat::Markdown | SheetFormat::Html))
}

/// Returns the exercises' names, in both syntaxes.
fn collect_known_names() -> KnownNames {
    let collect_names = |predicate: fn(&Builtin) -> bool| {
        builtins::iter_builtins().filter(|builtin| predicate(builtin)).map(|builtin| builtin.name).collect()
    };
    KnownNames {
        classes: collect_names(Builtin::is_class),
        globals: collect_names(Builtin::is_class_variable),
        members: collect_names(Builtin::is_member),
    }
}
