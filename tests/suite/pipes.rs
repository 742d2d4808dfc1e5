//! Pipes and redirected standard streams.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use crate::support::{BINARY_PATH, TestDirectory};

#[test]
fn silent_exit_on_broken_pipe() {
    let directory = TestDirectory::with_file("a", "fig\n".repeat(200_000));
    for (command, first_line) in [("", "{}\n"), ("record", ">>> fig\n")] {
        directory
            .run_shell(&format!("(\"$SPEELTUIN\" {command} a; echo $? >status) | head -1"))
            .assert_stdout_eq(first_line);
        assert_eq!(directory.read_file("status"), "0\n");
    }
}

#[test]
fn replay_exit_status_on_broken_pipe() {
    let directory = TestDirectory::with_file("a", ">>> fig\n".repeat(20_000));
    directory
        .run_shell("(\"$SPEELTUIN\" replay a; echo $? >status) | head -1")
        .assert_stdout_eq("a:1: the output differs\n");
    assert_eq!(directory.read_file("status"), "1\n");
}

#[cfg(target_os = "linux")]
#[test]
fn write_error_on_full_disk() {
    let directory = TestDirectory::with_file("a", "fig");
    directory.write_file("b", ">>> fig\n{}");
    for arguments in ["a", "record a", "export a", "replay b", "completions bash"] {
        directory
            .run_shell(&format!("\"$SPEELTUIN\" {arguments} >/dev/full"))
            .assert_stderr_contains(2, "cannot write the output: no space left");
    }
}

#[test]
fn stdout_and_stderr_order() {
    let output =
        TestDirectory::with_file("a", "1\nfout\n2\n").run_shell("\"$SPEELTUIN\" --keep-going a 2>&1");
    assert!(output.stdout.starts_with("1\nerror: ") && output.stdout.ends_with("\n2\n"), "{output:?}");
}

#[test]
fn output_flushed_while_stdin_is_open() {
    let directory = TestDirectory::new();
    let mut child =
        directory.create_command(BINARY_PATH).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, line_receiver) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    // The first input is shorter than a byte-order mark, and the second ends in an incomplete line.
    for (input, expected_line) in [("5\n", "5"), ("fig\r\nspe", "{}"), ("l\n", "[]")] {
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(line_receiver.recv_timeout(Duration::from_secs(60)).unwrap(), expected_line);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn rejects_an_input_that_is_a_redirected_stream() {
    let directory = TestDirectory::with_file("a", "1\n");
    directory.write_file("b.transcript", ">>> 1\n1\n");
    // The file size limit ends a run that reads its own output.
    let run_limited = |arguments| directory.run_shell(&format!("ulimit -f 64; \"$SPEELTUIN\" {arguments}"));
    for arguments in [
        "a >>a",
        "<a >>a",
        "-i ./a >>a",
        "record a >>a",
        "export <a >>a",
        "--with a -c 1 >>a",
        "replay . >>b.transcript",
    ] {
        run_limited(arguments).assert_stderr_contains(2, "it is also standard output");
    }
    assert_eq!([directory.read_file("a"), directory.read_file("b.transcript")], ["1\n", ">>> 1\n1\n"]);
    assert_eq!(run_limited("--keep-going a 2>>a").exit_code, 2);
    let error = "error: cannot read a: it is also standard error; redirect standard error to another file";
    assert_eq!(directory.read_file("a"), format!("1\n{error} [unreadable-file]\n"));
    run_limited("</dev/null >/dev/null").assert_stdout_eq("");
}
