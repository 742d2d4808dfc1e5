//! One file or directory of a download, classified by its name and its text.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault};
use std::path::{Path, PathBuf};

use fnv::FnvHasher;

use super::content::{Content, SubmissionError};
use super::declarations::{Declarations, find_intended_name};
use super::marker::has_marker;
use super::names::{self, get_extension};
use super::notebook::Notebook;
use crate::grader::SolutionSource;
use crate::grader::source::{MAX_SOURCE_BYTES, is_notebook};
use crate::io::output::EXPORT_HEADER;
use crate::world::{Exercise, builtins};

const CODE_EXTENSIONS: [&str; 3] = ["py", "pyw", "ipynb"];
const UNSUPPORTED_ARCHIVE_EXTENSIONS: [&str; 5] = ["7z", "rar", "tar", "gz", "tgz"];

/// A notebook also holds its outputs, such as images.
const MAX_NOTEBOOK_BYTES: usize = 32 << 20;

pub(super) type ClassSet = BTreeSet<&'static str>;

#[derive(Clone)]
pub(super) struct Entry {
    /// The path from the input as the user named it. An archive counts as a directory.
    pub(super) path: PathBuf,
    /// The path from the root of the download. A platform's prefix is removed once the student is known.
    pub(super) components: Vec<String>,
    pub(super) kind: EntryKind,
    pub(super) content: Content,
    /// False if the entry only lies beside a file that the user named. It is then never graded.
    pub(super) is_selected: bool,
    /// The exercise for which the entry was handed in, if its path tells.
    pub(super) named_exercise: Option<Exercise>,
}

#[derive(Clone)]
pub(super) enum EntryKind {
    Code(CodeSummary),
    Unusable(SubmissionError),
    /// A data file or a document. `has_class` is true for code in a `.txt` file.
    Other {
        has_class: bool,
    },
    /// Also a zip archive whose entries are listed.
    Directory,
    /// A hidden or generated entry, or an earlier attempt.
    Ignored,
    /// A file that speeltuin wrote, or that this run writes or takes its tests from.
    Output,
}

#[derive(Clone, Default)]
pub(super) struct CodeSummary {
    /// The classes of the exercises that the file declares.
    pub(super) classes: ClassSet,
    pub(super) declarations: Declarations,
    pub(super) imported_names: BTreeSet<String>,
    pub(super) has_star_import: bool,
    pub(super) is_blank: bool,
    pub(super) is_test: bool,
    pub(super) is_notebook: bool,
    pub(super) checksum: u64,
}

/// Tests only the file name of `path`, not its content.
pub(crate) fn has_submission_extension(path: &Path) -> bool {
    let extension = get_extension(&path.file_name().unwrap_or_default().to_string_lossy());
    CODE_EXTENSIONS
        .iter()
        .chain(&UNSUPPORTED_ARCHIVE_EXTENSIONS)
        .chain(&["zip"])
        .any(|listed| *listed == extension)
}

/// Returns the size limit of the file `name`, or `None` if its name alone classifies it.
pub(super) fn get_read_limit(name: &str) -> Option<usize> {
    match get_extension(name).as_str() {
        "ipynb" => Some(MAX_NOTEBOOK_BYTES),
        "py" | "pyw" | "txt" | "" => Some(MAX_SOURCE_BYTES),
        _ => None,
    }
}

pub(super) fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl EntryKind {
    /// `bytes` is `None` if [`get_read_limit`] is.
    pub(super) fn classify_file(name: &str, bytes: Option<Result<Vec<u8>, SubmissionError>>) -> Self {
        let extension = get_extension(name);
        let has_code_extension = CODE_EXTENSIONS.contains(&extension.as_str());
        let text = match bytes {
            Some(Ok(bytes)) => decode_text(&bytes),
            Some(Err(error)) if has_code_extension => return Self::Unusable(error),
            _ if UNSUPPORTED_ARCHIVE_EXTENSIONS.contains(&extension.as_str()) => {
                return Self::Unusable(SubmissionError::UnsupportedArchive);
            }
            _ => return Self::Other { has_class: false },
        };
        if extension == "txt" && has_marker(&text) {
            return Self::Output;
        }
        // Notepad appends `.txt`, which Windows hides.
        let may_be_code = extension.is_empty() || name.to_lowercase().ends_with(".py.txt");
        match CodeSummary::from_text(name, text) {
            Ok(code) if has_code_extension || (may_be_code && !code.classes.is_empty()) => Self::Code(code),
            Err(error) if has_code_extension => Self::Unusable(error),
            code => Self::Other { has_class: code.is_ok_and(|code| !code.classes.is_empty()) },
        }
    }
}

impl CodeSummary {
    pub(super) fn from_text(name: &str, text: String) -> Result<Self, SubmissionError> {
        let is_notebook = is_notebook(Path::new(name), &text) && !text.trim().is_empty();
        let text = if is_notebook { Notebook::parse_json(&text)?.concatenate_code() } else { text };
        let source = SolutionSource { name: name.to_owned(), text };
        let (declarations, stem) =
            (Declarations::from_source(&source.text), names::get_stem(name).to_lowercase());
        let find_class = |name: &String| find_intended_name(name, builtins::iter_all_classes());
        let classes: ClassSet = declarations.classes.iter().filter_map(find_class).collect();
        let has_test_name = stem.starts_with("test_") || stem.ends_with("_test") || stem == "conftest";
        let is_exported = source.text.starts_with(EXPORT_HEADER);
        Ok(Self {
            declarations,
            imported_names: source.iter_imported_names().map(str::to_owned).collect(),
            has_star_import: source.text.contains("import *"),
            is_blank: source.is_blank(),
            is_test: is_exported || (classes.is_empty() && has_test_name),
            is_notebook,
            checksum: BuildHasherDefault::<FnvHasher>::new().hash_one(&source.text),
            classes: if is_exported { ClassSet::new() } else { classes },
        })
    }

    pub(super) fn get_exercise_classes(&self, exercise: Exercise) -> ClassSet {
        builtins::iter_exercise_classes(exercise).filter(|class| self.classes.contains(class)).collect()
    }
}

impl Entry {
    pub(super) fn get_name(&self) -> &str {
        self.components.last().map_or("", String::as_str)
    }

    pub(super) fn get_stem(&self) -> &str {
        names::get_stem(self.get_name())
    }

    pub(super) fn get_directory(&self) -> &[String] {
        self.components.split_last().map_or(&[], |(_, directory)| directory)
    }

    pub(super) fn get_code(&self) -> Option<&CodeSummary> {
        if let EntryKind::Code(code) = &self.kind { Some(code) } else { None }
    }

    /// Returns the code unless it is a test or an `__init__.py` without a class.
    pub(super) fn get_solution_code(&self) -> Option<&CodeSummary> {
        self.get_code()
            .filter(|code| !code.is_test && (self.get_stem() != "__init__" || !code.classes.is_empty()))
    }

    pub(super) fn is_valid_notebook(&self) -> bool {
        self.get_code().is_some_and(|code| code.is_notebook)
    }

    /// Also matches a notebook that cannot be parsed.
    pub(super) fn has_notebook_format(&self) -> bool {
        self.is_valid_notebook() || matches!(self.kind, EntryKind::Unusable(SubmissionError::InvalidNotebook))
    }

    /// Yields all classes and functions, also those that no built-in exercise has.
    pub(super) fn iter_definitions(&self) -> impl Iterator<Item = &str> {
        self.get_code().into_iter().flat_map(|code| code.declarations.iter_definitions())
    }

    pub(super) fn iter_classes(&self) -> impl Iterator<Item = &'static str> {
        self.get_code().into_iter().flat_map(|code| code.classes.iter().copied())
    }

    pub(super) fn has_class(&self) -> bool {
        self.iter_classes().next().is_some()
    }

    pub(super) fn shares_class_with(&self, other: &Self) -> bool {
        self.get_code()
            .zip(other.get_code())
            .is_some_and(|(own, other)| !own.classes.is_disjoint(&other.classes))
    }
}
