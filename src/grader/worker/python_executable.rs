//! Locates a working Python executable.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, fs, thread};

use super::access::{SubmissionScope, resolve_library_paths};
use crate::io::error::{CliError, format_io_error};
use crate::messages::{ErrorCode, join_alternatives, message};
use crate::world::Interrupt;

/// The platform's standard command comes first. Any of them may be a stub for an app store or installer.
const DEFAULT_COMMANDS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

/// A launcher may wait for input or start an installation, instead of running Python.
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);

const PROBE_SCRIPT: &str = include_str!("python/probe.py");

/// A Python executable that passed the probe. One instance serves any number of checks.
#[derive(Clone)]
pub(crate) struct PythonExecutable {
    /// The real executable, not a launcher or a version manager's shim.
    pub(super) program: PathBuf,
    /// The files that the kernel must execute to start Python.
    pub(super) executable_paths: Vec<PathBuf>,
    pub(super) interrupt: Interrupt,
    /// The output of `precompile.py`, or empty.
    pub(super) precompiled_code: Arc<[u8]>,
    /// The standard library, the packages and their data, and the system libraries.
    pub(super) library_paths: Arc<[PathBuf]>,
    pub(super) scope: SubmissionScope,
    /// The global names that handwritten Python reads from the solution, so that they must be loaded.
    pub(super) test_names: Arc<[String]>,
}

impl PythonExecutable {
    /// Uses `explicit_path`, or else the first of [`list_candidates`] that works in `directory`.
    pub(crate) fn find_executable(explicit_path: Option<&Path>, directory: &Path) -> Result<Self, CliError> {
        let Some(explicit_path) = explicit_path else {
            let executable =
                list_candidates().find_map(|program| Self::probe_executable(&program, directory).ok()?);
            return executable
                .ok_or_else(|| CliError::new(ErrorCode::PythonNotFound, format_not_found_error()));
        };
        let (program, default) = (explicit_path.display(), DEFAULT_COMMANDS[0]);
        let message = match Self::probe_executable(explicit_path, directory) {
            Ok(Some(executable)) => return Ok(executable),
            Ok(None) => message!("python-option-unusable", program = program, default = default),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                message!("python-option-not-found", program = program, default = default)
            }
            Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                message!(
                    "python-option-timeout",
                    program = program,
                    seconds = PROBE_TIMEOUT.as_secs() as usize,
                    default = default
                )
            }
            Err(error) => {
                let reason = format_io_error(&error);
                message!("python-option-cannot-run", program = program, reason = reason, default = default)
            }
        };
        Err(CliError::new(ErrorCode::PythonNotFound, message))
    }

    /// For the prompt, which survives Ctrl-C: while `interrupt` is raised, Python is treated as exited.
    pub(crate) fn with_interrupt(self, interrupt: &Interrupt) -> Self {
        Self { interrupt: interrupt.clone(), ..self }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.is_raised()
    }

    /// For one solution of a class, which must not read the others.
    pub(crate) fn with_scope(&self, scope: &SubmissionScope) -> Self {
        Self { scope: scope.clone(), ..self.clone() }
    }

    pub(crate) fn with_test_names(&self, test_names: Vec<String>) -> Self {
        Self { test_names: test_names.into(), ..self.clone() }
    }

    fn probe_executable(program: &Path, directory: &Path) -> io::Result<Option<Self>> {
        // A relative path such as `venv/bin/python` must not be resolved against `directory`.
        let is_path = program.components().count() > 1;
        let program = if is_path { std::path::absolute(program)? } else { program.to_owned() };
        let output = read_output_with_timeout(
            Command::new(program).args(["-I", "-B", "-c", PROBE_SCRIPT]).current_dir(directory),
        )?;
        let stdout = String::from_utf8_lossy(&output);
        let mut lines = stdout.lines().skip_while(|line| *line != "speeltuin").skip(1);
        let executable_paths =
            Vec::from_iter(lines.by_ref().take_while(|line| !line.is_empty()).map(PathBuf::from));
        Ok(executable_paths.first().cloned().map(|program| Self {
            program,
            executable_paths,
            interrupt: Interrupt::default(),
            precompiled_code: Arc::default(),
            library_paths: resolve_library_paths(lines.map(PathBuf::from)),
            scope: SubmissionScope::default(),
            test_names: Arc::default(),
        }))
    }
}

/// The Python of an active environment, the one that installed the wheel, and the commands on the search path.
fn list_candidates() -> impl Iterator<Item = PathBuf> {
    let environments = match cfg!(windows) {
        true => [("VIRTUAL_ENV", "Scripts/python.exe"), ("CONDA_PREFIX", "python.exe")],
        false => [("VIRTUAL_ENV", "bin/python3"), ("CONDA_PREFIX", "bin/python3")],
    };
    let active_pythons = environments.into_iter().filter_map(|(variable, relative_path)| {
        Some(Path::new(&env::var_os(variable).filter(|prefix| !prefix.is_empty())?).join(relative_path))
    });
    active_pythons.chain(find_installing_python()).chain(DEFAULT_COMMANDS.iter().map(PathBuf::from))
}

/// The wheel has a script beside the executable, whose `#!python` line the installer replaces with its own path.
fn find_installing_python() -> Option<PathBuf> {
    let executable = env::current_exe().and_then(fs::canonicalize).ok()?;
    let script = fs::read_to_string(executable.with_file_name("speeltuin-python")).ok()?;
    Some(script.lines().next()?.strip_prefix("#!")?.into())
}

/// Returns the standard output of `command`, or kills it after [`PROBE_TIMEOUT`].
fn read_output_with_timeout(command: &mut Command) -> io::Result<Vec<u8>> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdout = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut output = Vec::new();
        sender.send(stdout.read_to_end(&mut output).map(|_| output))
    });
    let output = receiver.recv_timeout(PROBE_TIMEOUT);
    // Fails only if the process has exited.
    let _ = child.kill();
    child.wait()?;
    output.map_err(|_| io::ErrorKind::TimedOut)?
}

fn format_not_found_error() -> String {
    let commands =
        join_alternatives(&Vec::from_iter(DEFAULT_COMMANDS.iter().map(|name| format!("`{name}`"))));
    match env::consts::OS {
        "windows" => message!("python-not-found-windows", commands = commands),
        "macos" => message!("python-not-found-macos", commands = commands),
        _ => message!("python-not-found-linux", commands = commands),
    }
}
