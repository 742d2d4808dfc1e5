//! `speeltuin replay --update`.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use proptest::prelude::*;
use proptest::sample::select;
use speeltuin::transcript::{Malformed, Mistake, compare};

use crate::record::generate_transcript;
use crate::replay::MALFORMED_TRANSCRIPTS;
use crate::strategies::create_seeded_config;
use crate::support::{BINARY_PATH, TestDirectory, encode_utf16_with_bom, run_with_stdin};

const OUTDATED_TRANSCRIPT: &str =
    "# kop\n>>> 1 \n# ertussen\n2\n\n>>> 3\n3  \n>>> 4\n\n# later\n>>> n = 5\n5\n>>> 6";
const UPDATED_TRANSCRIPT: &str =
    "# kop\n>>> 1 \n# ertussen\n1\n\n>>> 3\n3  \n>>> 4\n4\n\n# later\n>>> n = 5\n>>> 6\n6";

#[test]
fn update_preserves_encoding_and_matching_lines() {
    let encoders: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("{text}\n").replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| encode_utf16_with_bom(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| encode_utf16_with_bom(text, u16::to_be_bytes),
    ];
    for encode in encoders {
        let directory = TestDirectory::with_file("a", encode(OUTDATED_TRANSCRIPT));
        directory.run_cli(&["replay", "--update", "a"]).assert_stdout_contains(0, "updated 4 outputs in a");
        assert_eq!(fs::read(directory.get_path("a")).unwrap(), encode(UPDATED_TRANSCRIPT));

        let get_modified_time = || fs::metadata(directory.get_path("a")).unwrap().modified().unwrap();
        let initial_modified_time = get_modified_time();
        directory
            .run_cli(&["replay", "--update", "a"])
            .assert_stdout_eq("transcripts: 1 passed, 0 updated, 0 failed\n");
        assert_eq!((get_modified_time(), directory.count_files()), (initial_modified_time, 1));
    }
}

#[test]
fn outdated_output_resembling_statement() {
    let setup = ">>> spel += speler An 5 10\n>>> spel += speler Bo 1 2\n";
    for (statement, old_output, new_output) in [
        ("An get_xy", "(5, 11)", "(5, 10)"),
        ("An get_naam", "Cas", "An"),
        ("An", "[Bo:<1,2>]", "[An:<5,10>]"),
        ("vorm A", "(B,R)[1,2]", "(A,?)"),
        ("vorm A", "(dak,D)[4,3]\n(dak,?)\n[an:<1,2>]", "(A,?)"),
        ("fig", "{(A,?),(B,R)[1,2]}", "{}"),
        ("[True]", "[False, True]", "[True]"),
        ("for n in [1]: n", "2\n3\n3", "1"),
        ("An == An", "False", "True"),
        ("repr An", "Speler('An', 5, 11)", "Speler('An', 5, 10)"),
        ("[An]", "[Speler('An', 5, 10), Speler('Bo', 1, 2)]", "[Speler('An', 5, 10)]"),
        ("spel filter_spelers filterx 1", "[]", "['[Bo:<1,2>]']"),
        ("print('x =', 5)", "x = 4", "x = 5"),
        ("speelhal", "Game Zone", "Pixel Palace"),
        ("machine An 1 2 3", "An | machine 1 | credits: 2", "An | machine 1 | credits: 2 | highscore: 3"),
        ("'a '", "a", "a "),
        ("1", "error: unknown name `An`", "1"),
        ("1", "\\An ga_rechts", "1"),
    ] {
        let format_transcript = |output| format!("{setup}>>> {statement}\n{output}\n");
        assert_eq!(
            compare(&format_transcript(old_output)).expect(old_output).updated(),
            format_transcript(new_output)
        );
    }
}

#[test]
fn loop_output_written_after_body() {
    let statement = ">>> for t in ['... a', 'b']:\n# uitleg\n...     t\n...\n";
    for old_output in ["", "c\n", "\\... a\nc\nd\n"] {
        assert_eq!(
            compare(&format!("{statement}{old_output}")).unwrap().updated(),
            format!("{statement}\\... a\nb\n")
        );
    }
}

#[test]
fn malformed_transcript_unchanged() {
    for &(text, expected_error) in MALFORMED_TRANSCRIPTS {
        let directory = TestDirectory::with_file("a", text);
        directory.run_cli(&["replay", "--update", "a"]).assert_stderr_contains(1, expected_error);
        assert_eq!(directory.read_file("a"), text);
    }
    TestDirectory::new()
        .run_with_stdin(&["replay", "--update", "-"], OUTDATED_TRANSCRIPT)
        .assert_stderr_contains(2, "not a regular file");
}

#[cfg(unix)]
#[test]
fn file_mode_and_symlink_preserved() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let directory = TestDirectory::with_file("elders/a", OUTDATED_TRANSCRIPT);
    fs::set_permissions(directory.get_path("elders/a"), fs::Permissions::from_mode(0o741)).unwrap();
    symlink("elders/a", directory.get_path("link.transcript")).unwrap();
    directory.run_cli(&["replay", "--update", "."]).assert_stdout_contains(0, "1 updated");
    assert!(directory.get_path("link.transcript").is_symlink());
    assert_eq!(directory.read_file("elders/a"), UPDATED_TRANSCRIPT);
    assert_eq!(fs::metadata(directory.get_path("elders/a")).unwrap().permissions().mode() & 0o777, 0o741);
}

#[cfg(unix)]
#[test]
fn interrupted_write_preserves_file() {
    let original_text = format!(">>> '{}'\n", "a".repeat(100_000));
    let directory = TestDirectory::with_file("a", &original_text);
    directory
        .run_shell("trap '' XFSZ; ulimit -f 8; \"$SPEELTUIN\" replay --update a")
        .assert_stderr_contains(2, "cannot write a: file too large");
    assert_eq!((directory.read_file("a"), directory.count_files()), (original_text.clone(), 1));
    let killed_output =
        directory.run_shell("ulimit -c 0; ulimit -f 8; \"$SPEELTUIN\" replay --update a; exit $?");
    assert!(killed_output.exit_code > 128, "{killed_output:?}");
    assert_eq!((directory.read_file("a"), directory.count_files()), (original_text, 1));
}

#[test]
fn read_only_file_unchanged() {
    let directory = TestDirectory::with_file("a", OUTDATED_TRANSCRIPT);
    directory.make_read_only("a");
    directory
        .run_cli(&["replay", "--update", "a"])
        .assert_stderr_contains(2, "cannot write a: it is read-only");
    assert_eq!((directory.read_file("a").as_str(), directory.count_files()), (OUTDATED_TRANSCRIPT, 1));
}

#[test]
fn concurrent_edit_preserved() {
    // The report exceeds the pipe buffer, so the process blocks between reading and writing the file.
    let original_text = ">>> 1\n2\n".repeat(20_000);
    let directory = TestDirectory::with_file("a", &original_text);
    let mut command = directory.create_command(BINARY_PATH);
    command.args(["replay", "--update", "a"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let edited_text = original_text.replacen('1', "3", 1);
    directory.write_file("a", &edited_text);
    let process_output = child.wait_with_output().unwrap();
    assert!(
        String::from_utf8_lossy(&process_output.stderr)
            .contains("cannot write a: it was changed in the meantime")
    );
    assert_eq!(
        (process_output.status.code(), directory.read_file("a"), directory.count_files()),
        (Some(2), edited_text, 1)
    );
}

#[test]
fn keeps_a_literal_or_failing_statement_with_its_output() {
    for entry in
        ["5\n5", "(1, 2)\n(1, 2)", "Speler('Bo', 1, 1)\n[Bo:<1,1>]", "Cas\nerror: unknown name `Cas`"]
    {
        let transcript = format!(">>> speler An 5 10\n[An:<5,10>]\n>>> repr An\n{entry}\n");
        let directory = TestDirectory::with_file("a", &transcript);
        directory
            .run_cli(&["replay", "--update", "a"])
            .assert_stderr_contains(1, "a:4: this looks like a statement");
        assert_eq!(directory.read_file("a"), transcript);
    }
}

/// A variable, possibly nested in lists and tuples.
fn generate_expression() -> impl Strategy<Value = String> {
    select(&["Bo", "n", "spel"]).prop_map(str::to_owned).prop_recursive(2, 4, 1, |inner| {
        (inner, select(&["[_]", "[An, _]", "(_, 1)", "['a', _]"]))
            .prop_map(|(item, outer)| outer.replace('_', &item))
    })
}

proptest! {
    #![proptest_config(create_seeded_config(60))]

    #[test]
    fn rejects_a_statement_without_its_prompt(
        previous in select(&["An get_naam", "An ga_rechts", "An get_xy", "repr An", "[An]", "1", ":list"]),
        expression in generate_expression(),
        has_previous_output: bool,
        has_own_output: bool,
    ) {
        let record_script = |script: &str| run_with_stdin(&["record"], format!("speler An 5 10\nspeler Bo 1 1\nn = 2\n{script}")).stdout;
        let (setup, complete) = (record_script(previous), record_script(&format!("{previous}\n{expression}")));
        let entry = complete[setup.len()..].strip_prefix(">>> ").unwrap();
        let prompt = format!(">>> {previous}\n");
        let setup = if has_previous_output { &setup } else { &setup[..setup.rfind(&prompt).unwrap() + prompt.len()] };
        let transcript = format!("{setup}{}", if has_own_output { entry } else { &expression });
        let malformed = Malformed { line: setup.lines().count() + 1, mistake: Mistake::MistypedPrompt };
        prop_assert_eq!(compare(&transcript).err(), Some(malformed), "{}", transcript);
    }

    #[test]
    fn mutated_outputs_restored(transcript in generate_transcript(), mutations in prop::collection::vec(0..6, 50), use_crlf: bool) {
        let mut mutations = mutations.iter().cycle();
        let is_output = |line: &str| !line.starts_with(['>', '#']) && !line.trim().is_empty();
        let mutated_transcript: String = (transcript.split_inclusive('\n'))
            .map(|line| match mutations.next() {
                Some(0) if is_output(line) => "~\n".to_owned(),
                Some(1) if is_output(line) => format!("{line}~\n"),
                Some(2) if is_output(line) => String::new(),
                _ => line.to_owned(),
            })
            .collect();
        let convert_line_endings = |text: &str| if use_crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
        prop_assert_eq!(compare(&convert_line_endings(&mutated_transcript)).unwrap().updated(), convert_line_endings(&transcript));
    }
}
