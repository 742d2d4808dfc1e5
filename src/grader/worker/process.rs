//! One Python process that runs `driver.py`, and the framing of its requests and responses.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::access::{ReadAccess, build_environment};
use super::fault_report::FaultReport;
use super::messages::ExceptionMessages;
use super::protocol::{ExitKind, Request, Response};
use super::python_executable::PythonExecutable;
use super::sandbox;
use super::sources::PYTHON_MODULES;
use crate::messages::message;
use crate::world::Interrupt;

/// A fallback timeout. The driver normally enforces timeouts itself, so that it can report the line.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(8);
const TIMEOUT_PER_BYTE: Duration = Duration::from_micros(2);

/// How often a wait for a response checks for Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Starts each response. `faulthandler` escapes control characters, so it never writes this byte.
const RECORD_SEPARATOR: char = '\x1e';

/// A unit of the worker's standard output.
enum WorkerOutput {
    /// The JSON text of a [`Response`].
    Record(String),
    /// `faulthandler` writes from a signal handler, so it cannot frame its text. It has no pipe of its own,
    /// because a child portably inherits only three: requests, responses and the keepalive pipe.
    FaultText(String),
}

/// How Python exited during a request.
pub(super) struct WorkerExit {
    pub(super) kind: ExitKind,
    /// The line of the solution that was running.
    pub(super) line: Option<usize>,
    /// Set if our own code failed, and not the solution.
    pub(super) worker_error: Option<String>,
}

impl WorkerExit {
    pub(super) fn new(kind: ExitKind, line: Option<usize>) -> Self {
        Self { kind, line, worker_error: None }
    }

    fn from_error(message: String) -> Self {
        Self { kind: ExitKind::Crash, line: None, worker_error: Some(message) }
    }
}

pub(super) struct WorkerProcess {
    child: Child,
    requests: ChildStdin,
    outputs: Receiver<WorkerOutput>,
    timeout: Duration,
    file_name: String,
    interrupt: Interrupt,
    /// Python exits when this pipe closes, which also happens if this process is killed.
    _keepalive_pipe: PipeWriter,
}

impl WorkerProcess {
    /// Starts Python with the solution's `directory` as working directory, as the student would.
    pub(super) fn spawn_process(
        python: &PythonExecutable,
        directory: &Path,
        file_name: &str,
    ) -> io::Result<Self> {
        if python.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let (keepalive_reader, keepalive_writer) = io::pipe()?;
        let mut command = Command::new(&python.program);
        command
            .args(["-B", "-c", include_str!("python/bootstrap.py")])
            .current_dir(directory)
            .env_clear()
            .envs(build_environment())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(keepalive_reader);
        let directory = directory.canonicalize()?;
        let access = ReadAccess::new(&python.library_paths, &python.scope, &directory, file_name);
        let mut child = sandbox::spawn_sandboxed(command, &python.executable_paths, &access)?;
        let streams = child.stdin.take().zip(child.stdout.take());
        let (requests, stdout) = streams.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, outputs) = mpsc::channel();
        thread::spawn(move || forward_output(stdout, &sender));
        let mut process = Self {
            child,
            requests,
            outputs,
            timeout: RESPONSE_TIMEOUT,
            file_name: file_name.to_owned(),
            interrupt: python.interrupt.clone(),
            _keepalive_pipe: keepalive_writer,
        };
        // The binary code cache precedes the first request, prefixed with its length.
        process.write_bytes(format!("{}\n", python.precompiled_code.len()).as_bytes());
        process.write_bytes(&python.precompiled_code);
        process.send_request(&Request::Start {
            modules: if python.precompiled_code.is_empty() { PYTHON_MODULES } else { &[] },
            readable_paths: format_paths(&access.readable, &directory),
            listable_paths: format_paths(&access.listable, &directory),
            exception_messages: ExceptionMessages::new(),
        });
        match process.receive_response(Response::try_as_done) {
            Ok(()) => Ok(process),
            Err(worker_exit) => Err(io::Error::other(
                worker_exit.worker_error.unwrap_or_else(|| message!("python-early-exit")),
            )),
        }
    }

    pub(super) fn send_request(&mut self, request: &Request) {
        let mut line = serde_json::to_vec(request).expect("a request has only string keys");
        line.push(b'\n');
        self.timeout = RESPONSE_TIMEOUT + TIMEOUT_PER_BYTE * line.len() as u32;
        self.write_bytes(&line);
    }

    fn write_bytes(&mut self, bytes: &[u8]) {
        // If Python has exited, `receive_response` reports the cause.
        let _ = self.requests.write_all(bytes);
    }

    fn receive_output(&self) -> Result<WorkerOutput, RecvTimeoutError> {
        (0..self.timeout.as_millis() / POLL_INTERVAL.as_millis())
            .take_while(|_| !self.interrupt.is_raised())
            .map(|_| self.outputs.recv_timeout(POLL_INTERVAL))
            .find(|output| !matches!(output, Err(RecvTimeoutError::Timeout)))
            .unwrap_or(Err(RecvTimeoutError::Timeout))
    }

    /// Waits for the next result. `extract` returns the data of the [`Response`] variant that is expected.
    pub(super) fn receive_response<T>(
        &mut self,
        extract: fn(Response) -> Option<T>,
    ) -> Result<T, WorkerExit> {
        let (mut traced_line, mut fault_report) = (None, FaultReport::default());
        let has_timed_out = loop {
            match self.receive_output() {
                Ok(WorkerOutput::Record(json)) => match serde_json::from_str(&json) {
                    Ok(Response::Heartbeat) => {}
                    Ok(Response::Line(line)) => traced_line = Some(line),
                    Ok(Response::WorkerError(error)) => {
                        return Err(WorkerExit::from_error(error.format_message()));
                    }
                    Ok(response) => {
                        return extract(response)
                            .ok_or_else(|| WorkerExit::from_error(message!("python-unexpected-response")));
                    }
                    Err(error) if error.is_data() => {
                        return Err(WorkerExit::from_error(message!(
                            "python-invalid-response",
                            reason = error.to_string()
                        )));
                    }
                    // The process was terminated in the middle of this record.
                    Err(_) => {}
                },
                Ok(WorkerOutput::FaultText(text)) => fault_report.append_text(&text),
                Err(error) => break error == RecvTimeoutError::Timeout || fault_report.is_timeout(),
            }
        };
        let kind = if has_timed_out { ExitKind::Timeout } else { ExitKind::Crash };
        Err(WorkerExit::new(kind, traced_line.or_else(|| fault_report.find_line_number(&self.file_name))))
    }
}

/// Splits `stdout` into records and fault handler text, until either side closes.
fn forward_output(stdout: ChildStdout, sender: &Sender<WorkerOutput>) -> Option<()> {
    for line in BufReader::new(stdout).split(b'\n') {
        let line = line.ok()?;
        let line = String::from_utf8_lossy(&line);
        // The fault handler's thread writes a line in parts, so a record can start in the middle of one.
        let (fault_text, json) = match line.split_once(RECORD_SEPARATOR) {
            Some((fault_text, json)) => (fault_text.to_owned(), Some(json)),
            None => (format!("{line}\n"), None),
        };
        if !fault_text.is_empty() {
            sender.send(WorkerOutput::FaultText(fault_text)).ok()?;
        }
        if let Some(json) = json {
            sender.send(WorkerOutput::Record(json.to_owned())).ok()?;
        }
    }
    Some(())
}

/// Paths in the working `directory` become relative, since its name need not be Unicode.
fn format_paths(paths: &[PathBuf], directory: &Path) -> Vec<String> {
    let format_path = |path: &PathBuf| match path.strip_prefix(directory) {
        Ok(relative) => Path::new(".").join(relative).display().to_string(),
        Err(_) => path.display().to_string(),
    };
    paths.iter().map(format_path).collect()
}

impl Drop for WorkerProcess {
    fn drop(&mut self) {
        // Both calls fail only if Python has already exited.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
