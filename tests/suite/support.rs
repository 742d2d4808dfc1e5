//! Helpers that run the `speeltuin` binary in a temporary directory.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use speeltuin::printer::Style;
use speeltuin::session::{Failure, Session};
use tempfile::TempDir;

pub(crate) const BINARY_PATH: &str = env!("CARGO_BIN_EXE_speeltuin");

pub(crate) fn get_project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[derive(Debug)]
pub(crate) struct CommandOutput {
    pub exit_code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    #[track_caller]
    pub(crate) fn assert_stdout_eq(&self, expected_stdout: &str) {
        assert_eq!((self.exit_code, self.stdout.as_str(), self.stderr.as_str()), (0, expected_stdout, ""));
    }

    /// Asserts that the exit code is `expected_code` and that stderr contains `expected_text`.
    #[track_caller]
    pub(crate) fn assert_stderr_contains(&self, expected_code: i32, expected_text: &str) -> &Self {
        assert!(
            self.exit_code == expected_code && self.stderr.contains(expected_text),
            "{expected_text:?} in `stderr` of {self:#?}"
        );
        self
    }

    /// Asserts that the exit code is `expected_code` and that stdout contains `expected_text`.
    #[track_caller]
    pub(crate) fn assert_stdout_contains(&self, expected_code: i32, expected_text: &str) -> &Self {
        assert!(
            self.exit_code == expected_code && self.stdout.contains(expected_text),
            "{expected_text:?} in `stdout` of {self:#?}"
        );
        self
    }
}

pub(crate) struct TestDirectory(TempDir);

impl TestDirectory {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with_file(name: &str, content: impl AsRef<[u8]>) -> Self {
        let directory = Self::new();
        directory.write_file(name, content);
        directory
    }

    pub(crate) fn get_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write_file(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.get_path(name).parent().unwrap()).unwrap();
        fs::write(self.get_path(name), content).unwrap();
    }

    pub(crate) fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.get_path(name)).unwrap()
    }

    pub(crate) fn make_read_only(&self, name: &str) {
        let mut permissions = fs::metadata(self.get_path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.get_path(name), permissions).unwrap();
    }

    pub(crate) fn count_files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    pub(crate) fn create_command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env_remove("NO_COLOR")
            .env_remove("VIRTUAL_ENV")
            .env_remove("CONDA_PREFIX")
            .env("SPEELTUIN", BINARY_PATH)
            .env("SPEELTUIN_LANG", "en");
        command
    }

    pub(crate) fn run_cli(&self, arguments: &[&str]) -> CommandOutput {
        self.run_with_stdin(arguments, "")
    }

    pub(crate) fn run_with_stdin(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> CommandOutput {
        let mut command = self.create_command(BINARY_PATH);
        command.args(arguments);
        run_to_completion(command, input.as_ref())
    }

    /// Runs `command_line` in `sh`, with `$SPEELTUIN` set to the binary's path.
    #[cfg(unix)]
    pub(crate) fn run_shell(&self, command_line: &str) -> CommandOutput {
        let mut command = self.create_command("sh");
        command.args(["-c", command_line]);
        run_to_completion(command, b"")
    }
}

/// Runs `command` with `input` on stdin. Fails on a panic, a timeout or control characters in the output.
pub(crate) fn run_to_completion(command: Command, input: &[u8]) -> CommandOutput {
    let has_color = command.get_args().any(|argument| argument == "always");
    // Python ends its lines in CRLF on Windows.
    let line_ending = if command.get_program() == BINARY_PATH { "\n" } else { "\r\n" };
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input).timeout(Duration::from_secs(120)).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr]
        .map(|bytes| String::from_utf8(bytes).unwrap().replace(line_ending, "\n"));
    assert!(!stderr.contains("panicked"), "{stderr}");
    let is_control = |c: char| c.is_control() && !"\n\t".contains(c) && !(has_color && c == '\x1b');
    assert!(!stdout.contains(is_control) && !stderr.contains(is_control), "{stdout:?} {stderr:?}");
    CommandOutput {
        exit_code: output.status.code().expect("the process was terminated by a signal"),
        stdout,
        stderr,
    }
}

pub(crate) fn run_with_stdin(arguments: &[&str], input: impl AsRef<[u8]>) -> CommandOutput {
    TestDirectory::new().run_with_stdin(arguments, input)
}

/// Executes `line` in this process and returns its output, or its formatted diagnostic.
pub(crate) fn execute_statement(session: &mut Session, line: &str) -> Result<String, String> {
    let mut output = Vec::new();
    match session.execute(line, &mut output) {
        Ok(_) => Ok(String::from_utf8(output).unwrap()),
        Err(Failure::Line(error)) => {
            assert!(output.is_empty() || !error.rounds.is_empty(), "a failed statement wrote to stdout");
            Err(error.report(line, Style::PLAIN))
        }
        Err(failure) => panic!("{failure:?}"),
    }
}

pub(crate) fn encode_utf16_with_bom(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}
