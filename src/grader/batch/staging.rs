//! Checks a solution in a temporary directory that holds only its own files.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::content::SubmissionError;
use super::entry::{Entry, EntryKind, decode_text, get_read_limit};
use super::names::sanitize_file_name;
use super::neighbors::{Neighbors, find_imported_modules, is_standard_module};
use super::notebook::Notebook;
use super::serialization::is_grade_sheet;
use crate::grader::Checker;
use crate::grader::report::CheckReport;
use crate::grader::source::MAX_SOURCE_BYTES;
use crate::grader::unusable::UnusableReason;
use crate::grader::worker::results::SubmissionLocation;
use crate::grader::worker::{PythonExecutable, SubmissionScope};
use crate::io::error::format_io_error;
use crate::messages::message;

/// The total size of the modules and data files that are copied with one solution.
const MAX_STAGED_BYTES: usize = 32 << 20;

/// The file that imports a student's modules, if none of them imports the others.
const IMPORTER_NAME: &str = "speeltuin-imports.py";

/// Removes its directory when it is dropped.
pub(super) struct StagingArea {
    directory: TempDir,
    scope: SubmissionScope,
}

/// A solution with the files that it may read.
pub(super) struct SolutionFiles<'a> {
    /// The solution, then any modules with further classes. All are in one directory.
    pub(super) solutions: &'a [&'a Entry],
    pub(super) own_entries: &'a [&'a Entry],
    pub(super) neighbors: &'a Neighbors,
}

pub(super) struct StagedCheck {
    pub(super) report: CheckReport,
    /// The modules and data files that were too large or unreadable, and so were not copied.
    pub(super) omitted_names: Vec<String>,
}

impl StagingArea {
    /// No solution can read `private_paths`, even if they are on Python's search path.
    pub(super) fn new(private_paths: &[PathBuf]) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let directory = builder.prefix("speeltuin-").tempdir()?;
        let paths = private_paths.iter().map(PathBuf::as_path).chain([directory.path()]);
        let private_paths = paths.filter_map(|path| path.canonicalize().ok()).collect();
        Ok(Self { directory, scope: SubmissionScope { private_paths, readable_files: None } })
    }

    pub(super) fn check_solution(
        &self,
        files: &SolutionFiles,
        checker: &Checker,
        python: &PythonExecutable,
    ) -> Result<StagedCheck, SubmissionError> {
        let solution = files.solutions[0];
        let mut bytes =
            solution.content.read_bytes(get_read_limit(solution.get_name()).unwrap_or(MAX_SOURCE_BYTES))?;
        let notebook =
            solution.is_valid_notebook().then(|| Notebook::parse_json(&decode_text(&bytes))).transpose()?;
        let mut file_name = sanitize_file_name(solution.get_name());
        if let Some(notebook) = &notebook {
            (bytes, file_name) = (notebook.main_file.text.clone().into_bytes(), file_name + ".py");
        }
        let temporary_directory = tempfile::tempdir_in(&self.directory).map_err(create_staging_error)?;
        let directory = temporary_directory.path().canonicalize().map_err(create_staging_error)?;
        let (mut staged_paths, omitted_names) = copy_support_files(files, &directory);
        for (name, file) in notebook.iter().flat_map(|notebook| &notebook.written_files) {
            staged_paths.extend(write_nested_file(&directory, name.split('/'), file.text.as_bytes()));
        }
        let mut write_file = |name: &str, bytes: &[u8]| {
            staged_paths.push(directory.join(name));
            fs::write(directory.join(name), bytes)
                .map(|()| directory.join(name))
                .map_err(create_staging_error)
        };
        let mut path = write_file(&file_name, &bytes)?;
        if files.solutions.len() > 1 {
            let imports =
                files.solutions.iter().rev().map(|module| format!("from {} import *\n", module.get_stem()));
            path = write_file(IMPORTER_NAME, imports.collect::<String>().as_bytes())?;
        }
        let has_placeholders =
            create_placeholders(solution, &decode_text(&bytes), files.neighbors, &directory);
        let scope = SubmissionScope {
            readable_files: has_placeholders.then(|| staged_paths.into()),
            ..self.scope.clone()
        };
        let mut report = checker
            .check_file(&path, &python.with_scope(&scope))
            .map_err(|error| SubmissionError::Unusable(error.reason))?;
        report.file = solution.path.display().to_string();
        for location in iter_locations(&mut report) {
            location.take_if(|location| files.solutions.len() > 1 && location.module.is_none());
            let Some(location) = location else { continue };
            location.module.take_if(|module| *module == file_name);
            let module = location.module.as_deref();
            if let Some((cell, line)) =
                notebook.as_ref().and_then(|notebook| notebook.get_position(module, location.line))
            {
                (location.module, location.cell, location.line) = (None, Some(cell), line);
            }
        }
        Ok(StagedCheck { report, omitted_names })
    }
}

fn create_staging_error(error: io::Error) -> SubmissionError {
    let cause = message!("batch-cannot-stage", reason = format_io_error(&error));
    SubmissionError::Unusable(UnusableReason::WorkerFailure { cause })
}

/// Copies the modules and then the data files beneath the solution's directory.
///
/// Returns their new paths, and the names of the files that are left out because they are too large or unreadable.
fn copy_support_files(files: &SolutionFiles, directory: &Path) -> (Vec<PathBuf>, Vec<String>) {
    let solution = files.solutions[0];
    let mut entries = Vec::from_iter(
        files
            .own_entries
            .iter()
            .copied()
            .chain(find_imported_modules(solution, &files.neighbors.shared_modules)),
    );
    entries.retain(|entry| {
        matches!(
            entry.kind,
            EntryKind::Code(_)
                | EntryKind::Other { .. }
                | EntryKind::Unusable(SubmissionError::TooLarge { .. })
        ) && !std::ptr::eq(*entry, solution)
    });
    entries.sort_by_key(|entry| entry.get_code().is_none_or(|code| code.is_notebook));
    let (mut remaining_bytes, mut staged_paths, mut omitted_names) =
        (MAX_STAGED_BYTES, Vec::new(), Vec::new());
    for entry in entries {
        let Some(names) = entry.components.strip_prefix(solution.get_directory()) else { continue };
        match entry.content.read_bytes(remaining_bytes.min(MAX_SOURCE_BYTES)) {
            Ok(bytes) if is_grade_sheet(entry.get_name(), &bytes) => {}
            Ok(bytes) => {
                remaining_bytes -= bytes.len();
                staged_paths.extend(write_nested_file(directory, names.iter().map(String::as_str), &bytes));
            }
            Err(_) => omitted_names.push(names.join("/")),
        }
    }
    (staged_paths, omitted_names)
}

/// Returns the path of the new file, which is beneath `directory` whatever the `components`.
fn write_nested_file<'a>(
    directory: &Path,
    components: impl Iterator<Item = &'a str>,
    bytes: &[u8],
) -> Option<PathBuf> {
    let path = directory.join(PathBuf::from_iter(components.map(sanitize_file_name)));
    fs::create_dir_all(path.parent()?).and_then(|()| fs::write(&path, bytes)).ok().map(|()| path)
}

/// Creates an empty file for each neighbour that `source` names, and returns whether there is any.
///
/// The sandbox blocks these, so the report tells that the file is another's, and not that it is missing.
fn create_placeholders(solution: &Entry, source: &str, neighbors: &Neighbors, directory: &Path) -> bool {
    let modules = solution
        .get_code()
        .into_iter()
        .flat_map(|code| &code.imported_names)
        .filter(|name| !is_standard_module(name))
        .map(|name| format!("{name}.py"));
    let literals: HashSet<&str> = if neighbors.file_names.is_empty() {
        HashSet::new()
    } else {
        source.split(['"', '\'', '/']).collect()
    };
    let names: BTreeSet<&String> = modules
        .filter_map(|name| neighbors.file_names.get(&name))
        .chain(literals.into_iter().filter_map(|name| neighbors.file_names.get(name)))
        .collect();
    let created_files = names
        .into_iter()
        .filter(|name| fs::File::create_new(directory.join(sanitize_file_name(name))).is_ok());
    created_files.count() > 0
}

fn iter_locations(report: &mut CheckReport) -> impl Iterator<Item = &mut Option<SubmissionLocation>> {
    let finding_locations =
        report.findings.iter_mut().flat_map(|finding| [&mut finding.location, &mut finding.other_location]);
    finding_locations.chain(report.remarks.iter_mut().map(|remark| &mut remark.location))
}
