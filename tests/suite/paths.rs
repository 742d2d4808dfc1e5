//! Path arguments and `-o`.

use std::fs;

use crate::support::{BINARY_PATH, TestDirectory, run_to_completion};

#[test]
fn glob_expansion_without_shell() {
    let directory = TestDirectory::with_file("les [1]/b.speel", "2");
    directory.write_file("les [1]/a.speel", "1");
    directory.write_file("les [1]/._a.speel", "\0");
    directory.write_file("a.transcript", ">>> 1\n1\n");
    directory.run_cli(&["les [1]/*.speel"]).assert_stdout_eq("1\n2\n");
    directory.run_cli(&["replay", "?.transcript"]).assert_stdout_contains(0, "1 passed");
    directory.run_cli(&["record", "les*/a.*"]).assert_stdout_eq(">>> 1\n1\n");
    directory.run_cli(&["record", "*/*.speel"]).assert_stderr_contains(2, "*/*.speel matches 2 files");
    directory.run_cli(&["replay", "*.txt"]).assert_stderr_contains(2, "cannot read *.txt: no such file");
}

#[test]
fn tilde_expansion() {
    let directory = TestDirectory::with_file("thuis/a.speel", "1");
    let format_home_path = |name| format!("~{}{name}", std::path::MAIN_SEPARATOR);
    let mut command = directory.create_command(BINARY_PATH);
    command.args(["record", &format_home_path("*.speel"), "-o", &format_home_path("b")]);
    command.env("HOME", directory.get_path("thuis")).env("USERPROFILE", directory.get_path("thuis"));
    run_to_completion(command, b"").assert_stdout_eq("");
    assert_eq!(directory.read_file("thuis/b"), ">>> 1\n1\n");
}

#[test]
fn similar_paths_for_missing_file() {
    let directory = TestDirectory::with_file("bord.py", "");
    for name in ["hal.py.txt", "les.speel", "les.transcript"] {
        directory.write_file(name, "");
    }
    directory
        .run_cli(&["check", "bord"])
        .assert_stderr_contains(2, "no such file or directory; did you mean `bord.py`?");
    directory.run_cli(&["check", "brod.py"]).assert_stderr_contains(2, "did you mean `bord.py`?");
    directory.run_cli(&["check", "hal.py"]).assert_stderr_contains(2, "did you mean `hal.py.txt`?");
    directory
        .run_cli(&["replay", "les"])
        .assert_stderr_contains(2, "did you mean `les.speel` or `les.transcript`?");
    directory.run_cli(&["anders"]).assert_stderr_contains(2, "no such file or directory [unreadable-file]\n");
}

#[test]
fn output_file_matches_stdout() {
    for command in ["record", "export"] {
        let directory = TestDirectory::with_file("a", "vorm Zoë");
        directory.write_file("b", "");
        directory.run_cli(&[command, "a", "-o", "b"]).assert_stdout_eq("");
        directory.run_cli(&[command, "a", "-o", "-"]).assert_stdout_eq(&directory.read_file("b"));
        assert_eq!(directory.count_files(), 2);
    }
}

#[test]
fn output_file_same_as_input() {
    let directory = TestDirectory::with_file("map/a", "fig");
    fs::hard_link(directory.get_path("map/a"), directory.get_path("hard")).unwrap();
    for command in ["record", "export"] {
        for output_path in ["map/a", "./map/../map/a", "hard", directory.get_path("map/a").to_str().unwrap()]
        {
            directory
                .run_cli(&[command, "map/a", "--force", "-o", output_path])
                .assert_stderr_contains(2, "it is also the input");
        }
    }
    #[cfg(unix)]
    for command_line in
        ["ln -s map/a link; \"$SPEELTUIN\" record map/a -o link", "\"$SPEELTUIN\" record -o map/a <map/a"]
    {
        directory.run_shell(command_line).assert_stderr_contains(2, "it is also the input");
    }
    assert_eq!(directory.read_file("map/a"), "fig");
}

#[test]
fn output_file_unchanged_on_error() {
    let directory = TestDirectory::with_file("b", "oud");
    directory
        .run_with_stdin(&["export", "-o", "b"], "fig\nfout")
        .assert_stderr_contains(1, "[unknown-variable]");
    directory.run_with_stdin(&["record", "-o", "b"], b"fig\n\xff").assert_stderr_contains(2, "not UTF-8");
    directory
        .run_with_stdin(&["record", "-o", "weg/b"], "fig")
        .assert_stderr_contains(2, "its directory does not exist");
    directory.run_with_stdin(&["record", "-o", "."], "fig").assert_stderr_contains(2, "it is a directory");
    directory.make_read_only("b");
    directory.run_with_stdin(&["record", "-o", "b"], "fig").assert_stderr_contains(2, "it is read-only");
    assert_eq!((directory.read_file("b").as_str(), directory.count_files()), ("oud", 1));
}

#[test]
fn overwriting_other_content_requires_force() {
    let commands: [&[&str]; 3] =
        [&["record", "a"], &["export", "a"], &["check", "a.py", "--exercise", "arcade"]];
    for command in commands {
        let directory = TestDirectory::with_file("a", "fig");
        directory.write_file("a.py", "class ArcadeMachine: pass");
        let run_with_options = |options: &[&str]| directory.run_cli(&[command, options].concat());
        let expected = run_with_options(&[]);
        let edited = expected.stdout.to_ascii_uppercase();
        for old_content in ["notes", &edited] {
            directory.write_file("b", old_content);
            run_with_options(&["-o", "b"])
                .assert_stderr_contains(2, "cannot write b: it exists with other content")
                .assert_stderr_contains(2, "--force");
            assert_eq!(directory.read_file("b"), old_content);
        }
        // The second run finds equal content.
        for options in [&["-o", "b", "--force"][..], &["-o", "b"]] {
            assert_eq!(run_with_options(options).exit_code, expected.exit_code);
            assert_eq!(directory.read_file("b"), expected.stdout);
        }
    }
}

#[test]
fn force_never_replaces_an_input() {
    let directory = TestDirectory::with_file("a.speel", "fig");
    let modules = ["oplossing.py", "les/oplossing.py", "helper.py"];
    modules.iter().for_each(|name| directory.write_file(name, "import helper"));
    for command in [
        "export a.speel -o oplossing.py",
        "export a.speel -o les/oplossing.py",
        "export a.speel --module helper -o helper.py",
        "check oplossing.py -o oplossing.py",
        "check oplossing.py -o helper.py",
        "check les -o les/oplossing.py",
        "check oplossing.py a.speel -o a.speel",
    ] {
        directory
            .run_cli(&Vec::from_iter(command.split(' ').chain(["--force"])))
            .assert_stderr_contains(2, "it is also the input");
    }
    assert_eq!(modules.map(|name| directory.read_file(name)), ["import helper"; 3]);
    assert_eq!(directory.read_file("a.speel"), "fig");
}

#[cfg(unix)]
#[test]
fn overwriting_is_confirmed_at_a_terminal() {
    use rexpect::process::WaitStatus;
    for (answer, status, content) in
        [("y", 0, ">>> 1\n1\n"), ("Ja", 0, ">>> 1\n1\n"), ("n", 2, "old"), ("", 2, "old")]
    {
        let directory = TestDirectory::with_file("a", "1");
        directory.write_file("b", "old");
        let mut command = directory.create_command(BINARY_PATH);
        command.args(["record", "a", "-o", "b"]);
        let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
        terminal.exp_string("b exists with other content. Replace it? [y/N] ").unwrap();
        terminal.send_line(answer).unwrap();
        terminal.exp_eof().unwrap();
        assert!(matches!(terminal.process().wait().unwrap(), WaitStatus::Exited(_, code) if code == status));
        assert_eq!(directory.read_file("b"), content);
    }
}

#[test]
fn sheet_as_script_suggests_replay() {
    TestDirectory::with_file("opgave.txt", "Klasse Vorm\n")
        .run_cli(&["opgave.txt"])
        .assert_stderr_contains(1, "If it is an exercise sheet");
}
