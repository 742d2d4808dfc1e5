//! What a worker may read: environment variables and paths. Landlock and `access.py` enforce the same lists.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The variables that locate Python, its packages and its shared libraries, or select its text encoding.
const INHERITED_VARIABLES: &[&str] =
    &["PYTHONNOUSERSITE", "PYTHONPLATLIBDIR", "PYTHONUSERBASE", "PYTHONUTF8", "LANG", "LC_ALL", "LC_CTYPE"];

/// `HOME` and `APPDATA` locate the user site-packages. Conda on Windows finds its DLLs through `PATH`.
const PLATFORM_VARIABLES: &[&str] =
    if cfg!(windows) { &["SYSTEMROOT", "SYSTEMDRIVE", "APPDATA", "USERPROFILE", "PATH"] } else { &["HOME"] };

/// Inherited too, and the directories that they list are readable.
const SEARCH_PATH_VARIABLES: &[&str] =
    &["PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FRAMEWORK_PATH"];

const FIXED_VARIABLES: &[(&str, &str)] = &[
    ("PYTHONHASHSEED", "0"),
    ("PYTHON_COLORS", "0"),
    // NumPy, free-threaded Python and glibc would each reserve address space that counts against the memory cap.
    ("OPENBLAS_NUM_THREADS", "1"),
    ("MIMALLOC_ARENA_RESERVE", "0"),
    ("MALLOC_ARENA_MAX", "1"),
];

/// Shared libraries, and the data that they and the standard library read on Linux and macOS.
const UNIX_SYSTEM_PATHS: &str = "\
    /lib /lib32 /lib64 /usr/lib /usr/lib32 /usr/lib64 /usr/share /usr/local/lib /usr/local/lib64 /usr/local/share \
    /nix/store /gnu/store /home/linuxbrew/.linuxbrew/Cellar /home/linuxbrew/.linuxbrew/lib /opt/homebrew/Cellar \
    /usr/local/Cellar /System/Library /var/db/timezone /etc/ld.so.cache /etc/localtime /etc/timezone \
    /etc/locale.alias /etc/mime.types /etc/apache2/mime.types /etc/os-release /etc/fonts /etc/ssl/certs \
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies /dev/null /dev/zero /dev/random \
    /dev/urandom /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu";

/// How a solution's files are told apart from those of other students.
#[derive(Clone, Default)]
pub(crate) struct SubmissionScope {
    /// Canonical paths that stay unreadable even beneath a search path: the download and the results.
    pub(crate) private_paths: Arc<[PathBuf]>,
    /// If not all of the solution's directory is its own: the files that are.
    pub(crate) readable_files: Option<Arc<[PathBuf]>>,
}

/// Files, and directories with everything beneath them.
pub(super) struct ReadAccess {
    pub(super) readable: Vec<PathBuf>,
    /// Only the names in these directories can be read, which `import` needs.
    pub(super) listable: Vec<PathBuf>,
}

impl ReadAccess {
    /// `directory` is the canonical directory of the solution `file_name`.
    pub(super) fn new(
        library_paths: &[PathBuf],
        scope: &SubmissionScope,
        directory: &Path,
        file_name: &str,
    ) -> Self {
        let mut listable = library_paths.to_vec();
        let mut readable = vec![directory.join(file_name)];
        for library in &listable {
            add_excluding(library, &scope.private_paths, &mut readable);
        }
        match &scope.readable_files {
            Some(files) => readable.extend_from_slice(files),
            None => readable.push(directory.to_owned()),
        }
        listable.push(directory.to_owned());
        Self { readable, listable }
    }
}

/// Returns the distinct canonical paths of Python's `installation`, the system libraries and the search paths.
pub(super) fn resolve_library_paths(installation: impl Iterator<Item = PathBuf>) -> Arc<[PathBuf]> {
    let system_paths = match cfg!(windows) {
        true => Vec::from_iter(env::var_os("SYSTEMROOT").map(PathBuf::from)),
        false => UNIX_SYSTEM_PATHS.split_whitespace().map(PathBuf::from).collect(),
    };
    let search_paths = SEARCH_PATH_VARIABLES.iter().flat_map(|name| get_search_paths(name));
    let libraries = installation.chain(system_paths).chain(search_paths);
    BTreeSet::from_iter(libraries.filter_map(|path| path.canonicalize().ok())).into_iter().collect()
}

/// Adds `root` without `excluded`: a search path may contain the class directory.
fn add_excluding(root: &Path, excluded: &[PathBuf], paths: &mut Vec<PathBuf>) {
    if !excluded.iter().any(|path| path.starts_with(root)) {
        paths.push(root.to_owned());
    } else if !excluded.iter().any(|path| path == root) {
        let children = root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        children.filter(|child| !child.is_symlink()).for_each(|child| add_excluding(&child, excluded, paths));
    }
}

/// A relative entry would resolve in the solution's directory, and load its files before the audit hook is set.
fn get_search_paths(variable: &str) -> Vec<PathBuf> {
    env::split_paths(&env::var_os(variable).unwrap_or_default()).filter(|path| path.is_absolute()).collect()
}

/// The worker's complete environment.
pub(super) fn build_environment() -> impl Iterator<Item = (&'static str, OsString)> {
    let inherited = INHERITED_VARIABLES
        .iter()
        .chain(PLATFORM_VARIABLES)
        .filter_map(|&name| Some((name, env::var_os(name)?)));
    let search_paths = SEARCH_PATH_VARIABLES.iter().filter_map(|&name| {
        Some((name, env::join_paths(get_search_paths(name)).ok().filter(|value| !value.is_empty())?))
    });
    inherited.chain(search_paths).chain(FIXED_VARIABLES.iter().map(|&(name, value)| (name, value.into())))
}
