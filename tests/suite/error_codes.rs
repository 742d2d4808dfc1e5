//! Error codes in transcripts.

use crate::support::{TestDirectory, run_with_stdin};

/// Returns the recorded entry of a statement that fails, and the code of its error in square brackets.
fn record_failure() -> (String, String) {
    let entry = run_with_stdin(&["record"], "onbekend").stdout;
    let code = entry.split_whitespace().last().unwrap().to_owned();
    assert!(code.starts_with('[') && code.ends_with(']'), "{entry}");
    (entry, code)
}

#[test]
fn errors_compared_by_code() {
    let (_, code) = record_failure();
    for (statement, expected_line, exit_code) in [
        ("onbekend", format!("error: another message {code}").as_str(), 0),
        ("onbekend", &format!("error: {code} \t"), 0),
        ("onbekend", "error: another message [encoding]", 1),
        ("onbekend", "error: another message [mistyped-code]", 1),
        ("onbekend", "error: another message", 0),
        ("onbekend", "error:", 0),
        ("onbekend", "error: no item v[0]", 0),
        ("onbekend", "error: no item v[i]", 0),
        ("onbekend", "error: no item in [1]", 0),
        ("onbekend", "error: no player [An:<5,10>]", 0),
        ("onbekend", "error: unexpected `[usage]`", 0),
        ("1", "error: another message", 1),
        ("1", &format!("error: another message {code}"), 1),
    ] {
        let output = run_with_stdin(&["replay", "-"], format!(">>> {statement}\n{expected_line}\n"));
        assert_eq!(output.exit_code, exit_code, "{expected_line}: {output:?}");
    }
}

#[test]
fn update_adds_missing_codes() {
    let (entry, code) = record_failure();
    let preserved = format!(">>> onbekend\nerror: another message {code}\n");
    let old_entry = ">>> onbekend\nerror: no item in [1]\n";
    let directory = TestDirectory::with_file("a", format!("{old_entry}{preserved}"));
    directory
        .run_cli(&["replay", "--update", "a"])
        .assert_stdout_eq("updated 1 output in a\ntranscripts: 0 passed, 1 updated, 0 failed\n");
    assert_eq!(directory.read_file("a"), format!("{entry}{preserved}"));
    directory.run_cli(&["replay", "--update", "a"]).assert_stdout_contains(0, "1 passed, 0 updated");

    directory.write_file("a", format!("{old_entry}>>> 1\n2\n{old_entry}"));
    directory.run_cli(&["replay", "--update", "a", "--lang", "nl"]).assert_stdout_contains(0, "1 bijgewerkt");
    assert_eq!(directory.read_file("a"), format!("{entry}>>> 1\n1\n{entry}"));
}

/// The files hold what each version recorded, so `--update` must never be run on them.
#[test]
fn transcripts_of_released_versions() {
    for transcript in [include_str!("released/0.1.0.txt"), include_str!("released/0.2.0.txt")] {
        run_with_stdin(&["replay", "-"], transcript).assert_stdout_eq("transcripts: 1 passed, 0 failed\n");
    }
}
