//! The paths on the command line, as a list of students with their entries.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::content::{Content, SubmissionError};
use super::entry::{CodeSummary, Entry, EntryKind, decode_text, get_read_limit, has_submission_extension};
use super::listing::{Listing, is_zip_file};
use super::platforms::assign_named_exercises;
use super::students::{Assignment, Layout, Student, assign_entries};
use crate::grader::source::MAX_SOURCE_BYTES;
use crate::grader::unusable::CheckError;
use crate::io::error::{CliError, InputError};
use crate::io::identity::reject_redirected_input;
use crate::io::input::LineReader;
use crate::io::paths::get_parent_directory;
use crate::messages::{ErrorCode, message};

pub(crate) struct Download {
    pub(super) assignment: Assignment,
    /// The canonical directory or archive that holds all inputs.
    pub(super) root: PathBuf,
    /// Whether the only input is one solution file.
    pub(crate) is_single_file: bool,
    /// The solutions, modules and archives on disk, which no output may replace.
    pub(crate) input_paths: Vec<PathBuf>,
}

impl Download {
    /// `reserved_paths` are the outputs and test files of this run. They are never a student's work.
    pub(crate) fn from_paths(paths: &[PathBuf], reserved_paths: &[PathBuf]) -> Result<Self, CliError> {
        let inputs: Vec<Input> =
            paths.iter().map(|path| Input::resolve_path(path)).collect::<Result<_, _>>()?;
        let is_common_ancestor = |path: &&Path| inputs.iter().all(|input| input.directory.starts_with(path));
        // On Windows, paths on different drives have no common ancestor.
        let root =
            inputs[0].directory.ancestors().find(is_common_ancestor).unwrap_or(Path::new("")).to_owned();
        let is_single_file = matches!(&inputs[..], [Input { file_name: Some(_), .. }]);
        let mut entries = list_entries(&inputs, &root, is_single_file);
        let reserved_paths =
            Vec::from_iter(reserved_paths.iter().filter_map(|path| path.canonicalize().ok()));
        mark_reserved_entries(&mut entries, &reserved_paths);
        assign_named_exercises(&mut entries);
        let is_input = |entry: &&Entry| has_submission_extension(&entry.path) || entry.get_code().is_some();
        let files = entries.iter().filter(is_input).filter_map(|entry| match &entry.content {
            Content::File(path) => Some(path.clone()),
            _ => None,
        });
        let input_paths = files.chain(paths.iter().cloned()).collect();
        let mut assignment = match is_single_file {
            true => Assignment {
                students: vec![create_single_student(&paths[0], entries)],
                ..Assignment::default()
            },
            false => {
                if let Some(Entry { path, kind: EntryKind::Unusable(error), .. }) =
                    entries.iter().find(|entry| entry.components.is_empty())
                {
                    return Err(error.to_cli_error(path));
                }
                assign_entries(
                    &root.file_name().unwrap_or_default().to_string_lossy(),
                    paths[0].clone(),
                    entries,
                )
            }
        };
        // Otherwise a second run would give other results than the first.
        assignment
            .ignored_paths
            .retain(|path| !path.canonicalize().is_ok_and(|path| reserved_paths.contains(&path)));
        let mut entries = assignment.students.iter().flat_map(|student| &student.entries);
        if !entries.any(|entry| matches!(entry.kind, EntryKind::Code(_) | EntryKind::Unusable(_))) {
            let paths = Vec::from_iter(paths.iter().map(|path| path.display().to_string())).join(", ");
            return Err(CliError::new(
                ErrorCode::UnusableSolution,
                message!("batch-no-solution", paths = paths),
            ));
        }
        Ok(Self { assignment, root, is_single_file, input_paths })
    }

    /// A single Python file is checked where it is, with its whole directory.
    pub(crate) fn needs_staging(&self) -> bool {
        !self.is_single_file
            || self
                .assignment
                .students
                .iter()
                .flat_map(|student| &student.entries)
                .any(Entry::has_notebook_format)
    }

    /// The directory in which a version manager selects Python.
    pub(crate) fn get_directory(&self) -> &Path {
        if self.root.is_dir() { &self.root } else { get_parent_directory(&self.root) }
    }
}

impl SubmissionError {
    pub(super) fn to_cli_error(&self, path: &Path) -> CliError {
        match self {
            Self::Unusable(reason) => CheckError::new(path, reason.clone()).into(),
            _ => CliError::new(
                ErrorCode::UnusableSolution,
                message!("batch-cannot-check", file = path.display(), reason = self.format_reason()),
            ),
        }
    }
}

struct Input<'a> {
    path: &'a Path,
    /// The canonical path of the directory or archive, or of the directory of the file.
    directory: PathBuf,
    file_name: Option<String>,
}

impl<'a> Input<'a> {
    fn resolve_path(path: &'a Path) -> Result<Self, CliError> {
        if !path.exists() {
            LineReader::open(path)?;
        }
        let is_directory = path.is_dir() || is_zip_file(path);
        let directory = if is_directory { path } else { get_parent_directory(path) }.canonicalize();
        let directory =
            directory.map_err(|error| InputError::Unreadable { name: path.display().to_string(), error })?;
        let file_name =
            path.file_name().filter(|_| !is_directory).map(|name| name.to_string_lossy().into_owned());
        Ok(Self { path, directory, file_name })
    }
}

/// Returns the entries sorted by their components, each once.
fn list_entries(inputs: &[Input], root: &Path, is_single_file: bool) -> Vec<Entry> {
    let (mut listing, mut visited_directories) = (Listing::default(), HashSet::new());
    for Input { path, directory, file_name } in inputs {
        let names =
            directory.trim_prefix(root).components().filter(|name| matches!(name, Component::Normal(_)));
        let components = Vec::from_iter(names.map(|name| name.as_os_str().to_string_lossy().into_owned()));
        let create_entry = |path: &Path, components, is_selected| Entry {
            path: path.to_owned(),
            components,
            kind: EntryKind::Directory,
            content: Content::None,
            is_selected,
            named_exercise: None,
        };
        listing.add_input(create_entry(path, components.iter().chain(file_name).cloned().collect(), true));
        let is_staged = !is_single_file || listing.entries.iter().any(Entry::has_notebook_format);
        if file_name.is_some() && is_staged && visited_directories.insert(directory) {
            listing.add_neighbors(&create_entry(get_parent_directory(path), components, false));
        }
    }
    let mut entries = listing.entries;
    // Of equal paths the first stays: a selected one, and the error of a directory that cannot be read.
    entries.sort_by_cached_key(|entry| {
        (entry.components.clone(), !entry.is_selected, matches!(entry.kind, EntryKind::Directory))
    });
    entries.dedup_by(|a, b| {
        a.components == b.components
            && !matches!((&a.content, &b.content), (Content::Archived { .. }, Content::Archived { .. }))
    });
    entries
}

fn mark_reserved_entries(entries: &mut [Entry], reserved_paths: &[PathBuf]) {
    let is_beneath = |entry: &Entry, reserved_path: &Path| {
        entry.path.canonicalize().is_ok_and(|path| path.starts_with(reserved_path))
    };
    // A feedback directory that also holds solutions is not reserved: its reports have a marker.
    let has_no_code = |path: &&PathBuf| {
        path.is_file()
            || !entries.iter().any(|entry| has_submission_extension(&entry.path) && is_beneath(entry, path))
    };
    let reserved_paths = Vec::from_iter(reserved_paths.iter().filter(has_no_code));
    for entry in entries
        .iter_mut()
        .filter(|entry| matches!(entry.kind, EntryKind::Other { .. } | EntryKind::Directory))
    {
        if reserved_paths.iter().any(|path| is_beneath(entry, path))
            || reject_redirected_input(&entry.path).is_err()
        {
            entry.kind = EntryKind::Output;
        }
    }
}

/// The file at `path` is a solution, whatever its name.
fn create_single_student(path: &Path, mut entries: Vec<Entry>) -> Student {
    let mut name = String::new();
    for entry in entries.iter_mut().filter(|entry| entry.is_selected) {
        name = entry.get_name().to_owned();
        if !matches!(entry.kind, EntryKind::Code(_) | EntryKind::Unusable(_)) {
            let bytes = entry.content.read_bytes(get_read_limit(&name).unwrap_or(MAX_SOURCE_BYTES));
            let code = bytes.and_then(|bytes| CodeSummary::from_text(&name, decode_text(&bytes)));
            entry.kind = code.map_or_else(EntryKind::Unusable, EntryKind::Code);
        }
        if let EntryKind::Code(code) = &mut entry.kind {
            code.is_test = false;
        }
    }
    let name = super::names::get_file_stem(&name).to_owned();
    Student {
        name,
        layout: Layout::Files,
        path: path.to_owned(),
        entries,
        neighbors: Arc::default(),
        may_be_module: false,
    }
}
