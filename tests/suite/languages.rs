//! Selecting the language of messages.

use crate::support::{BINARY_PATH, TestDirectory, run_to_completion, run_with_stdin};

#[test]
fn lang_option_at_any_position() {
    for (command_line, exit_code, expected_text) in [
        ("--lang nl --help", 0, "Gebruik:"),
        ("--help --lang=NL", 0, "Gebruik:"),
        ("check -h --lang nl", 0, "Gebruik:"),
        ("help check --lang nl", 0, "Gebruik:"),
        ("--lang nl check --help --lang en", 0, "Usage:"),
        ("--unknown --lang nl", 2, "fout: onverwacht argument `--unknown` [usage]"),
        ("--lang nl chek", 2, "bedoel je `speeltuin check`? [usage]"),
        ("--lang nl replay missing", 2, "kan missing niet lezen"),
        ("replay missing --lang en --lang nl", 2, "kan missing niet lezen"),
        ("-c --lang=nl --unknown", 2, "error: unexpected argument"),
        ("--unknown -- --lang=nl", 2, "error: unexpected argument"),
        ("--lang", 2, "requires a value"),
    ] {
        let output = run_with_stdin(&Vec::from_iter(command_line.split(' ')), "");
        let text = if exit_code == 0 { &output.stdout } else { &output.stderr };
        assert!(output.exit_code == exit_code && text.contains(expected_text), "{command_line}: {output:?}");
    }
}

#[test]
fn environment_variable_precedence() {
    let names = ["SPEELTUIN_LANG", "LC_ALL", "LC_MESSAGES", "LANG"];
    for (values, expected_label) in [
        (["nl", "en_US", "", ""], "fout:"),
        (["en", "nl_BE", "", ""], "error:"),
        (["fr", "nl_BE", "", ""], "fout:"),
        (["", "C", "nl_NL", "nl_NL"], "error:"),
        (["", "", "nl_NL", "en_US"], "fout:"),
        (["", "", "", "nl_BE.UTF-8"], "fout:"),
        (["", "", "", "fr_BE.UTF-8"], "error:"),
    ] {
        let directory = TestDirectory::new();
        let mut command = directory.create_command(BINARY_PATH);
        command.arg("missing.speel").envs(names.into_iter().zip(values));
        run_to_completion(command, b"").assert_stderr_contains(2, expected_label);
    }
}

#[test]
fn transcripts_in_english() {
    let script = ":help\n:draw spel\nspeler An 1 2\n:draw spel\n:list\nonbekend\n";
    let transcript = run_with_stdin(&["record"], script).stdout;
    run_with_stdin(&["record", "--lang", "nl"], script).assert_stdout_eq(&transcript);
    run_with_stdin(&["replay", "-", "--lang", "nl"], transcript)
        .assert_stdout_eq("transcripten: 1 geslaagd, 0 mislukt\n");
}

#[test]
fn lang_command_has_no_effect_in_transcript() {
    let script = ":help\nonbekend\n";
    let transcript = run_with_stdin(&["record"], format!(":lang nl\n{script}")).stdout;
    assert!(transcript.ends_with(&run_with_stdin(&["record"], script).stdout), "{transcript}");
    run_with_stdin(&["replay", "-"], transcript).assert_stdout_eq("transcripts: 1 passed, 0 failed\n");
}
