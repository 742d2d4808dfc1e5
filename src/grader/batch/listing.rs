//! Lists the entries of directories and zip archives. It extracts nothing to disk.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, Cursor};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, Mutex};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::content::{ArchiveReader, Content, SubmissionError};
use super::entry::{Entry, EntryKind, get_read_limit, has_submission_extension};
use super::names::get_extension;
use crate::grader::unusable::UnusableReason;
use crate::io::paths::{get_parent_directory, has_extension};

/// Generated directories. Hidden entries are ignored too.
const IGNORED_NAMES: [&str; 6] =
    ["__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"];

/// What `python -m venv` creates. A student may keep a solution beside these.
const VENV_MARKER: &str = "pyvenv.cfg";
const VENV_NAMES: [&str; 8] = [VENV_MARKER, "bin", "lib", "lib64", "include", "scripts", "share", "etc"];

const DOWNLOAD_LIMITS: ArchiveBudget = ArchiveBudget { file_count: 200_000, byte_count: 2048 << 20 };
/// For a student's archive, together with the archives in it.
const SUBMISSION_LIMITS: ArchiveBudget = ArchiveBudget { file_count: 2000, byte_count: 128 << 20 };
const MAX_ARCHIVE_BYTES: usize = 64 << 20;
const MAX_ARCHIVE_DEPTH: usize = 3;
const MAX_PATH_DEPTH: usize = 32;

/// Files beneath the subdirectories of a named file's directory, which may be a home directory.
const MAX_NESTED_NEIGHBORS: usize = 500;

/// The number of entries, and of decompressed bytes that are read to classify them.
#[derive(Clone, Copy)]
struct ArchiveBudget {
    file_count: usize,
    byte_count: usize,
}

#[derive(Default)]
pub(super) struct Listing {
    pub(super) entries: Vec<Entry>,
    /// The number of students' archives around the current entry.
    archive_depth: usize,
    /// What is left for the current archive.
    budget: Option<ArchiveBudget>,
}

fn is_ignored_name(name: &str, is_in_venv: impl FnOnce() -> bool) -> bool {
    name.starts_with('.')
        || IGNORED_NAMES.contains(&name)
        || (VENV_NAMES.iter().any(|venv_name| venv_name.eq_ignore_ascii_case(name)) && is_in_venv())
}

impl Entry {
    fn create_descendant(&self, names: &[impl AsRef<str>], kind: EntryKind) -> Self {
        let names = names.iter().map(AsRef::as_ref);
        let mut path = if self.path == Path::new(".") { Default::default() } else { self.path.clone() };
        path.extend(names.clone());
        let components = self.components.iter().cloned().chain(names.map(str::to_owned)).collect();
        Self {
            path,
            components,
            kind,
            content: Content::None,
            is_selected: self.is_selected,
            named_exercise: None,
        }
    }
}

impl Listing {
    /// Adds a directory, an archive or a file that the user named.
    pub(super) fn add_input(&mut self, mut input: Entry) {
        if input.path.is_file()
            && input.path.is_symlink()
            && !is_zip_file(&input.path)
            && !may_follow_link(&input)
        {
            self.entries.push(Entry { kind: EntryKind::Unusable(SubmissionError::ExternalLink), ..input });
        } else if input.path.is_dir() {
            self.add_descendants(&input, 1..=MAX_PATH_DEPTH, usize::MAX);
            self.entries.push(input);
        } else if is_zip_file(&input.path) {
            let file = File::open(&input.path).map(|file| Box::new(BufReader::new(file)) as _);
            self.add_archive(input, file.map_err(Into::into), DOWNLOAD_LIMITS);
        } else {
            input.content = Content::File(input.path.clone());
            self.add_disk_file(input);
        }
    }

    /// Adds the files in `directory`, which a named solution may import or open.
    pub(super) fn add_neighbors(&mut self, directory: &Entry) {
        self.add_descendants(directory, 1..=1, usize::MAX);
        self.add_descendants(directory, 2..=MAX_PATH_DEPTH, MAX_NESTED_NEIGHBORS);
    }

    /// Adds at most `limit` of the entries beneath `root` whose depth is in `depths`.
    fn add_descendants(&mut self, root: &Entry, depths: RangeInclusive<usize>, limit: usize) {
        let walk = WalkDir::new(&root.path).follow_links(true).min_depth(1).max_depth(*depths.end());
        let (mut walk, first_index) = (walk.sort_by_file_name().into_iter(), self.entries.len());
        while let Some(item) = walk.next().filter(|_| self.entries.len() - first_index < limit) {
            let path =
                item.as_ref().map_or_else(|error| error.path().unwrap_or(&root.path), |item| item.path());
            let names =
                Vec::from_iter(path.trim_prefix(&root.path).iter().map(|name| name.to_string_lossy()));
            let mut entry = root.create_descendant(&names, EntryKind::Directory);
            let is_directory = item.as_ref().is_ok_and(|item| item.file_type().is_dir());
            match &item {
                _ if is_ignored_name(entry.get_name(), || path.with_file_name(VENV_MARKER).is_file()) => {
                    entry.kind = EntryKind::Ignored;
                }
                Ok(item) if item.path_is_symlink() && !may_follow_link(&entry) => {
                    entry.kind = EntryKind::Unusable(SubmissionError::ExternalLink);
                }
                Ok(_) if is_directory => {}
                Ok(_) => entry.content = Content::File(path.to_owned()),
                // A link that is broken or forms a loop.
                Err(_) if path.is_symlink() && !has_submission_extension(path) => {
                    entry.kind = EntryKind::Ignored
                }
                Err(error) => {
                    let kind = error.io_error().map_or(std::io::ErrorKind::Other, std::io::Error::kind);
                    entry.kind = EntryKind::Unusable(std::io::Error::from(kind).into());
                }
            }
            if is_directory && !matches!(entry.kind, EntryKind::Directory) {
                walk.skip_current_dir();
            }
            match entry.content {
                _ if names.len() < *depths.start() && !names.is_empty() => {}
                Content::File(_) => self.add_disk_file(entry),
                _ => self.entries.push(entry),
            }
        }
    }

    fn add_disk_file(&mut self, entry: Entry) {
        match &entry.content {
            // Opening a named pipe would block until it has a writer.
            Content::File(path) if !path.is_file() => {
                let kind = EntryKind::Unusable(SubmissionError::Unusable(UnusableReason::NotRegularFile));
                self.entries.push(Entry { kind, ..entry });
            }
            _ => self.add_file(entry),
        }
    }

    fn add_file(&mut self, entry: Entry) {
        if get_extension(entry.get_name()) != "zip" {
            let bytes = get_read_limit(entry.get_name()).map(|limit| self.read_content(&entry, limit));
            self.entries.push(Entry { kind: EntryKind::classify_file(entry.get_name(), bytes), ..entry });
        } else if !entry.is_selected {
            self.entries.push(Entry { kind: EntryKind::Ignored, ..entry });
        } else {
            let bytes = match self.archive_depth < MAX_ARCHIVE_DEPTH {
                true => self.read_content(&entry, MAX_ARCHIVE_BYTES),
                false => Err(SubmissionError::ArchiveTooDeep { depth: MAX_ARCHIVE_DEPTH }),
            };
            self.archive_depth += 1;
            self.add_archive(entry, bytes.map(|bytes| Box::new(Cursor::new(bytes)) as _), SUBMISSION_LIMITS);
            self.archive_depth -= 1;
        }
    }

    fn read_content(&mut self, entry: &Entry, limit: usize) -> Result<Vec<u8>, SubmissionError> {
        let bytes = entry.content.read_bytes(limit);
        if let Some(budget) = &mut self.budget {
            budget.byte_count = budget.byte_count.saturating_sub(bytes.as_ref().map_or(limit, Vec::len));
        }
        bytes
    }

    /// Adds `root` as a directory with all its entries, or else as one unusable entry.
    fn add_archive(
        &mut self,
        root: Entry,
        reader: Result<Box<dyn ArchiveReader>, SubmissionError>,
        limits: ArchiveBudget,
    ) {
        // A student's archive has its own budget, so that it cannot exhaust that of the download.
        let outer_budget = (self.archive_depth <= 1).then(|| self.budget.replace(limits));
        let first_index = self.entries.len();
        let result = reader.and_then(|reader| self.add_archive_entries(&root, reader, limits));
        self.budget = outer_budget.unwrap_or(self.budget);
        if result.is_err() {
            self.entries.truncate(first_index);
        }
        self.entries
            .push(Entry { kind: result.map_or_else(EntryKind::Unusable, |()| EntryKind::Directory), ..root });
    }

    fn add_archive_entries(
        &mut self,
        root: &Entry,
        reader: Box<dyn ArchiveReader>,
        limits: ArchiveBudget,
    ) -> Result<(), SubmissionError> {
        let archive = ZipArchive::new(reader).or(Err(SubmissionError::InvalidArchive))?;
        let read_header = |index| {
            let header = archive.by_index_data(index)?;
            // PowerShell 5.1 separates with backslashes.
            Ok((header.name()?.replace('\\', "/"), header.is_symlink()))
        };
        let headers: zip::result::ZipResult<Vec<_>> = (0..archive.len()).map(read_header).collect();
        let headers = headers.or(Err(SubmissionError::InvalidArchive))?;
        let venvs: HashSet<Vec<&str>> = headers
            .iter()
            .filter_map(|(path, _)| path.strip_suffix(VENV_MARKER))
            .map(split_archive_path)
            .collect();
        let (archive, mut ignored_paths) = (Arc::new(Mutex::new(archive)), HashSet::new());
        for (index, (path, is_symlink)) in headers.iter().enumerate() {
            let names = split_archive_path(path);
            let is_ignored =
                |&depth: &usize| is_ignored_name(names[depth], || venvs.contains(&names[..depth]));
            let ignored_depth = (0..names.len().min(MAX_PATH_DEPTH)).find(is_ignored);
            let kept_names =
                &names[..ignored_depth.map_or(names.len().min(MAX_PATH_DEPTH), |depth| depth + 1)];
            let create_entry = |kind| root.create_descendant(kept_names, kind);
            match ignored_depth {
                _ if names.is_empty() => continue,
                Some(_) if !ignored_paths.insert(kept_names.to_vec()) => continue,
                Some(_) => self.entries.push(create_entry(EntryKind::Ignored)),
                None if kept_names.len() < names.len() || path.split('/').any(|name| name == "..") => {
                    self.entries.push(create_entry(EntryKind::Unusable(SubmissionError::UnsafePath)));
                }
                None if *is_symlink => {
                    self.entries.push(create_entry(EntryKind::Unusable(SubmissionError::ExternalLink)))
                }
                None if path.ends_with('/') => self.entries.push(create_entry(EntryKind::Directory)),
                None => {
                    let content = Content::Archived { archive: Arc::clone(&archive), index };
                    self.add_file(Entry { content, ..create_entry(EntryKind::Directory) });
                }
            }
            match &mut self.budget {
                Some(ArchiveBudget { file_count: file_count @ 1.., byte_count: 1.. }) => *file_count -= 1,
                _ => {
                    return Err(SubmissionError::ArchiveLimit {
                        file_count: limits.file_count,
                        byte_count: limits.byte_count,
                    });
                }
            }
        }
        Ok(())
    }
}

pub(super) fn is_zip_file(path: &Path) -> bool {
    has_extension(path, "zip") && path.is_file()
}

fn split_archive_path(path: &str) -> Vec<&str> {
    path.split('/').filter(|name| !["", ".", ".."].contains(name)).collect()
}

/// Only the teacher can put a link in the root of the download. Any other must stay beneath its own directory.
fn may_follow_link(link: &Entry) -> bool {
    let paths = get_parent_directory(&link.path).canonicalize().ok().zip(link.path.canonicalize().ok());
    link.components.len() <= 1 || paths.is_some_and(|(directory, target)| target.starts_with(directory))
}
