//! The source text of a solution, and the classes that it attempts to define.

use std::io::Read;
use std::path::Path;

use super::exercises::ClassSpec;
use super::rules::split_words;
use super::unusable::{CheckError, UnusableReason};
use super::worker::results::{DefinedClass, LoadResult};
use crate::io::error::InputError;
use crate::io::input::LineReader;
use crate::io::paths::has_extension;
use crate::world::{Exercise, builtins};

pub(super) const MAX_SOURCE_BYTES: usize = 4 << 20;

pub(crate) struct SolutionSource {
    pub(super) name: String,
    /// Used only for searching. Python decodes the file itself, by its own encoding rules.
    pub(super) text: String,
}

impl SolutionSource {
    /// Rejects special files, archives, notebooks and files larger than `MAX_SOURCE_BYTES`.
    pub(crate) fn read_file(path: &Path) -> Result<Self, CheckError> {
        let name = path.display().to_string();
        let reject_file = |reason| Err(CheckError::new(path, reason));
        if !path.is_file() {
            // Opening a named pipe would block until it has a writer.
            if !path.exists() || path.is_dir() {
                LineReader::open(path).map_err(|error| CheckError::from_error(path, error))?;
            }
            return reject_file(UnusableReason::NotRegularFile);
        }
        let mut bytes = Vec::new();
        let read_result = std::fs::File::open(path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes));
        read_result.map_err(|error| {
            CheckError::from_error(path, InputError::Unreadable { name: name.clone(), error })
        })?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
            return reject_file(UnusableReason::ZipArchive);
        }
        if is_notebook(path, &text) {
            return reject_file(UnusableReason::Notebook);
        }
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(CheckError::from_error(path, InputError::TooLarge { name, limit: MAX_SOURCE_BYTES }));
        }
        Ok(Self { name, text })
    }

    /// Returns the number and text of the first line that starts with `keyword` and `class`, valid or not.
    pub(super) fn find_definition_line(&self, keyword: &str, class: &str) -> Option<(usize, &str)> {
        let mut lines = (1..).zip(self.text.lines().map(str::trim));
        lines.find(|(_, line)| line.starts_with(keyword) && split_words(line).take(2).eq([keyword, class]))
    }

    /// Returns whether a line starts the definition of a class of `exercise`.
    pub(super) fn declares_exercise_class(&self, exercise: Exercise) -> bool {
        builtins::iter_exercise_classes(exercise)
            .any(|class| self.find_definition_line("class", class).is_some())
    }

    pub(super) fn assigns_global(&self, name: &str) -> bool {
        self.text
            .lines()
            .filter_map(|line| line.strip_prefix(name))
            .any(|rest| rest.trim_start().starts_with('='))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Yields the words of all `import` and `from` lines.
    pub(super) fn iter_imported_names(&self) -> impl Iterator<Item = &str> {
        self.text
            .split(['\n', ';', ':'])
            .map(split_words)
            .filter(|words| matches!(words.clone().next(), Some("import" | "from")))
            .flatten()
    }

    pub(super) fn attempts_exercise(&self, exercise: Exercise, load_result: &LoadResult) -> bool {
        // In a file that loads without errors, an undefined class was commented out with a long string.
        let may_have_failed = load_result.error.is_some() || load_result.classes.is_empty();
        ClassSpec::iter_for_exercise(exercise).any(|class_spec| {
            load_result.has_class(class_spec.name)
                || find_misspelled_class(&class_spec, load_result).is_some()
        }) || (may_have_failed && self.declares_exercise_class(exercise))
    }
}

/// A notebook may also have been renamed to `.py`.
pub(super) fn is_notebook(path: &Path, text: &str) -> bool {
    has_extension(path, "ipynb") || (text.trim_start().starts_with('{') && text.contains("\"cells\""))
}

/// Finds the class intended as `class_spec`: one with a similar name or with the required methods.
pub(super) fn find_misspelled_class<'a>(
    class_spec: &ClassSpec,
    load_result: &'a LoadResult,
) -> Option<&'a DefinedClass> {
    let normalize_name = |name: &str| name.replace('_', "").to_lowercase();
    let is_exercise_class = |name: &str| builtins::iter_all_classes().any(|class| class == name);
    let other_classes =
        load_result.classes.iter().filter(|defined_class| !is_exercise_class(&defined_class.name));
    let candidates = other_classes.filter_map(|defined_class| {
        let edit_distance =
            strsim::osa_distance(&normalize_name(&defined_class.name), &normalize_name(class_spec.name));
        let has_method = |method: &&&str| defined_class.members.iter().any(|member| member == *method);
        let shared_method_count =
            class_spec.methods.iter().filter(|method| !method.starts_with("__")).filter(has_method).count();
        // A common parent such as `Filter` is not a misspelt `FilterX`.
        let is_parent =
            defined_class.is_base && class_spec.name.starts_with(&defined_class.name) && edit_distance > 0;
        let max_distance =
            class_spec.name.len() / 8 + 1 + usize::from(shared_method_count > 0 && class_spec.name.len() > 4);
        ((edit_distance <= max_distance && !is_parent)
            || (shared_method_count >= 2 && !defined_class.is_base))
            .then_some((edit_distance, defined_class))
    });
    candidates.min_by_key(|(edit_distance, _)| *edit_distance).map(|(_, defined_class)| defined_class)
}
