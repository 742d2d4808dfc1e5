//! Expands `~` and glob patterns in path arguments, which Windows shells leave to the program.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::text::find_closest_match;

/// Replaces a leading `~` in `path` with the home directory.
pub(crate) fn expand_tilde(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(relative_path), Some(home)) if !path.exists() => home.join(relative_path),
        _ => path.to_owned(),
    }
}

/// Returns the parent directory of `file`, or `.` for a bare file name.
pub(crate) fn get_parent_directory(file: &Path) -> &Path {
    file.parent().filter(|directory| *directory != Path::new("")).unwrap_or(Path::new("."))
}

/// Expands `~` and globs in `arguments`. An unmatched pattern is kept, to be reported as missing.
pub(crate) fn expand_paths(arguments: &[PathBuf]) -> Vec<PathBuf> {
    arguments.iter().flat_map(|argument| expand_pattern(expand_tilde(argument))).collect()
}

/// Like [`expand_paths`], but returns an error if `argument` matches several files.
pub(crate) fn expand_single_path(argument: &Path) -> Result<PathBuf, CliError> {
    let [path] = expand_pattern(expand_tilde(argument)).try_into().map_err(|paths: Vec<_>| {
        CliError::new(
            ErrorCode::Usage,
            message!("file-ambiguous-pattern", pattern = argument.display(), count = paths.len()),
        )
    })?;
    Ok(path)
}

fn expand_pattern(path: PathBuf) -> Vec<PathBuf> {
    let Some(pattern) = path.to_str().filter(|name| name.contains(['*', '?']) && !path.exists()) else {
        return vec![path];
    };
    // `require_literal_leading_dot` would do this, but panics on a name that is not UTF-8.
    let is_hidden = |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    // `[` is a literal character, as in `les [2]`.
    let glob_results = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten();
    let matched_paths: Vec<PathBuf> = glob_results
        .map(|glob_result| glob_result.unwrap_or_else(|error| error.path().to_owned()))
        .filter(|matched_path| is_hidden(&path) || !is_hidden(matched_path))
        .collect();
    if matched_paths.is_empty() { vec![path] } else { matched_paths }
}

/// Maximum number of suggested paths.
const MAX_SUGGESTIONS: usize = 3;

/// Returns the siblings of `missing_path` that add an extension to its name, or else the closest name.
pub(crate) fn find_similar_paths(missing_path: &Path) -> Vec<PathBuf> {
    let Some(missing_name) = missing_path.file_name().and_then(|name| name.to_str()) else {
        return Vec::new();
    };
    let directory = get_parent_directory(missing_path);
    let entries = directory.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    // A broken symlink is listed under `missing_name`, but is not a useful suggestion.
    names.retain(|name| name != missing_name);
    names.sort();
    let prefix = missing_name.to_lowercase() + ".";
    let mut similar_names: Vec<&str> =
        names.iter().map(String::as_str).filter(|name| name.to_lowercase().starts_with(&prefix)).collect();
    if similar_names.is_empty() {
        similar_names.extend(find_closest_match(missing_name, names.iter().map(String::as_str)));
    }
    similar_names.into_iter().take(MAX_SUGGESTIONS).map(|name| missing_path.with_file_name(name)).collect()
}

/// Returns whether `path` ends in `.extension`, in any letter case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}
