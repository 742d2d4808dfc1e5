//! Script sources, command-line usage and exit statuses.

use crate::support::{TestDirectory, run_with_stdin};

#[test]
fn script_from_stdin() {
    run_with_stdin(&[], "speler An 5 10\nfig += R RC 4 5\nfig\n")
        .assert_stdout_eq("[An:<5,10>]\n{(RC,R)[4,5]}\n");
    run_with_stdin(&[], "").assert_stdout_eq("");
}

#[test]
fn world_shared_by_files_stdin_and_arguments() {
    let directory = TestDirectory::with_file("a.speel", "a = speler An 5 10");
    directory
        .run_with_stdin(&["a.speel", "-", "-c", "a", "-c", "-1"], "a ga_boven")
        .assert_stdout_eq("[An:<5,11>]\n-1\n");
    directory.run_with_stdin(&["-i", "a.speel"], "a").assert_stdout_contains(0, "[An:<5,10>]\n");
}

#[test]
fn script_stops_at_first_error() {
    let directory = TestDirectory::with_file("a.speel", "1\nfout\n2");
    assert_eq!(
        directory.run_cli(&["a.speel", "-c", "3"]).assert_stderr_contains(1, "a.speel:2:1").stdout,
        "1\n"
    );
    assert_eq!(
        directory
            .run_cli(&["--keep-going", "a.speel", "-c", "3"])
            .assert_stderr_contains(1, "a.speel:2:1")
            .stdout,
        "1\n2\n3\n"
    );
    directory.run_cli(&["-c", "1", "-c", "fout"]).assert_stderr_contains(1, "<-c>:2:1");
}

#[test]
fn quit_stops_all_scripts() {
    for quit_command in [":quit", "quit", "EXIT", "exit()", "quit() # klaar"] {
        run_with_stdin(&["-", "-c", "3"], format!("1\n{quit_command}\nfout")).assert_stdout_eq("1\n");
    }
}

#[test]
fn missing_file_prevents_execution() {
    assert_eq!(
        TestDirectory::with_file("a.speel", "1")
            .run_cli(&["a.speel", "b.speel"])
            .assert_stderr_contains(2, "b.speel")
            .stdout,
        ""
    );
}

#[test]
fn usage_errors_version_and_completions() {
    run_with_stdin(&["--version"], "").assert_stdout_eq(concat!(
        "speeltuin ",
        env!("CARGO_PKG_VERSION"),
        "\n"
    ));
    run_with_stdin(&["--help"], "").assert_stdout_contains(0, "Exit status");
    run_with_stdin(&["--keep"], "").assert_stderr_contains(2, "--keep-going");
    run_with_stdin(&["replay"], "").assert_stderr_contains(2, "<PATH>");
    run_with_stdin(&["-c", "1", "record"], "").assert_stderr_contains(2, "cannot be used with a command");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run_with_stdin(&["completions", shell], "").assert_stdout_contains(0, "keep-going");
    }
}

#[test]
fn help_subcommand() {
    run_with_stdin(&["help"], "").assert_stdout_eq(&run_with_stdin(&["--help"], "").stdout);
    run_with_stdin(&["help", "replay"], "").assert_stdout_contains(0, "--update");
}

#[test]
fn mistyped_subcommand_suggestion() {
    let directory = TestDirectory::with_file("bord.py", "");
    directory.run_cli(&["chek", "bord.py"]).assert_stderr_contains(2, "did you mean `speeltuin check`?");
    directory
        .run_cli(&["replya", "--update", "a"])
        .assert_stderr_contains(2, "did you mean `speeltuin replay`?");
    directory.run_cli(&["Help"]).assert_stderr_contains(2, "did you mean `speeltuin help`?");
    directory.write_file("chek", "1");
    directory.run_cli(&["chek"]).assert_stdout_eq("1\n");
}

#[test]
fn control_characters_in_invalid_arguments() {
    for arguments in [&["record", "a", "\x1b[2J"][..], &["--\x1b[2J"], &["completions", "\x1b[2J"]] {
        run_with_stdin(arguments, "").assert_stderr_contains(2, "\\x1b[2J");
    }
}

#[test]
fn forced_color_in_pipe_but_not_transcript() {
    let output = run_with_stdin(&["--color", "always"], "1\nfout");
    assert!(output.stdout.starts_with("\x1b[") && output.stderr.starts_with("\x1b["), "{output:?}");
    run_with_stdin(&["--color", "always", "record"], "1").assert_stdout_eq(">>> 1\n1\n");
}

/// After the first batch, a second thread parses the script, and variables are prefetched.
#[test]
fn long_script_with_read_ahead() {
    let format_block = |n| format!("fig += R V{n} 1 2\nV{n} oppervlakte\nfor e in [{n}]:\n\n  e\n");
    let script: String = (0..10_000).map(format_block).collect();
    let expected_output: String = (0..10_000).map(|n| format!("2\n{n}\n")).collect();
    run_with_stdin(&[], &script).assert_stdout_eq(&expected_output);
    run_with_stdin(&[], format!("{script}quit\n{script}")).assert_stdout_eq(&expected_output);
    assert_eq!(
        run_with_stdin(&[], format!("{script}fout\n{script}"))
            .assert_stderr_contains(1, "<stdin>:50001:1")
            .stdout,
        expected_output
    );
    let invalid_utf8_script = [format!("{script}fig oppervlakte\n").as_bytes(), b"\xe9\n"].concat();
    assert_eq!(
        run_with_stdin(&[], invalid_utf8_script)
            .assert_stderr_contains(2, "<stdin>:50002:1: this is not UTF-8")
            .stdout,
        expected_output + "20000\n"
    );
}

#[test]
fn color_option_applies_to_help_and_usage_errors() {
    run_with_stdin(&["--help", "--color", "always"], "").assert_stdout_contains(0, "\x1b[");
    run_with_stdin(&["--unknown", "--color", "always"], "").assert_stderr_contains(2, "\x1b[");
    let directory = TestDirectory::new();
    let mut command = directory.create_command(crate::support::BINARY_PATH);
    let output = command.args(["--color", "never", "--help"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(output.status.success() && !output.stdout.contains(&0x1b));
}

#[cfg(target_os = "linux")]
#[test]
fn help_reports_write_error() {
    TestDirectory::new()
        .run_shell("$SPEELTUIN --help > /dev/full")
        .assert_stderr_contains(2, "cannot write the output: no space left on device");
}
