//! `speeltuin replay` on transcripts.

use crate::support::{CommandOutput, TestDirectory};

fn replay_transcript(transcript: &str) -> CommandOutput {
    TestDirectory::with_file("a", transcript).run_cli(&["replay", "a"])
}

#[test]
fn difference_report_with_update_hint() {
    let output = replay_transcript("# An\n>>> speler An 5 10\n[An:<5,11>]\n>>> An get_xy\n>>> 1\n1\n");
    let expected_report = "\
a:2: the output differs
  >>> speler An 5 10
  expected: [An:<5,11>]
  actual:   [An:<5,10>]
                    ^ column 9

a:4: the output differs
  >>> An get_xy
  expected: (nothing)
  actual:   (5, 10)

If the actual output is correct, save it with `speeltuin replay --update PATH`.
transcripts: 0 passed, 1 failed
";
    assert_eq!((output.exit_code, output.stdout.as_str(), output.stderr.as_str()), (1, expected_report, ""));
}

#[test]
fn caret_position_in_long_line() {
    let long_text = "花".repeat(300);
    let output = replay_transcript(&format!(">>> '{long_text}X{long_text}'\n{long_text}Y{long_text}\n"));
    let lines: Vec<&str> = output.assert_stdout_contains(1, "column 301").stdout.lines().collect();
    let find_column =
        |line: &str, character| unicode_width::UnicodeWidthStr::width(&line[..line.find(character).unwrap()]);
    assert_eq!([find_column(lines[2], 'Y'), find_column(lines[3], 'X')], [find_column(lines[4], '^'); 2]);
}

#[test]
fn code_points_for_confusable_characters() {
    replay_transcript(">>> 'a b'\na\u{a0}b\n")
        .assert_stdout_contains(1, "column 2: expected U+00A0, found U+0020");
}

#[test]
fn recursive_sorted_replay_in_fresh_worlds() {
    let directory = TestDirectory::with_file("map/notes.txt", "no transcript");
    for name in ["map/z", "map/b/c", "map/a"] {
        directory.write_file(&format!("{name}.transcript"), ">>> fig\n{}\n>>> fig += vorm A\n>>> 1\n2\n");
    }
    directory.write_file("goed", ">>> fig\n{}\n");
    let output = directory.run_cli(&["replay", "weg", "map", "goed"]);
    let paths: Vec<String> = output
        .stdout
        .lines()
        .filter_map(|line| line.strip_suffix(".transcript:4: the output differs"))
        .map(|path| path.replace('\\', "/"))
        .collect();
    assert_eq!(paths, ["map/a", "map/b/c", "map/z"]);
    output.assert_stderr_contains(2, "cannot read weg").assert_stdout_contains(2, "1 passed, 4 failed");
}

#[test]
fn whitespace_comparison() {
    replay_transcript(">>> 'a  '\na \n").assert_stdout_contains(1, "the actual line ends in whitespace");
    replay_transcript(">>> ' '\n\\\n").assert_stdout_contains(1, "differs");
    replay_transcript(">>> 'a '\na  \n>>>\u{a0}1 \n\n  # uitleg\n1\t\n")
        .assert_stdout_contains(0, "1 passed");
    replay_transcript(">>> 1\n 1\n").assert_stdout_contains(1, "differs");
}

pub(crate) const MALFORMED_TRANSCRIPTS: &[(&str, &str)] = &[
    ("# alleen commentaar\n>>>\n>>> # ook\n", "a:1: there is no statement"),
    ("speler An 5 10\n>>> An\n", "a:1: this line comes before the first `>>> `"),
    ("# titel\n>> fig\n>>> 1\n", "a:2: this looks like a statement with a missing or mistyped prompt"),
    (">>> speler An 5 10\nAn ga_rechts\n>>> An\n", "a:2: this looks like a statement"),
    (">>> speler An 5 10\nAn\n", "a:2: this looks like a statement"),
    (">>> speler An 5 10\nAn ga_recht\n", "a:2: this looks like a statement"),
    (">>> speler An 5 10\nspeler Bo 5\n", "a:2: this looks like a statement"),
    (">>> 1\nBo.ga_rechts()\n", "a:2: this looks like a statement"),
    (">>> 1\nx, y = Bo.get_xy()\n", "a:2: this looks like a statement"),
    (">>> 1\nprint(onbekend)\n", "a:2: this looks like a statement"),
    (">>> 1\nspelr An 5 10\n", "a:2: this looks like a statement"),
    (">>> a = speler An 1 2\n>>> An = a\n>>> a get_naam\nAn\nAn\n", "a:5: this looks like a statement"),
    (">>> 1\n1 + 2\n", "a:2: this looks like a statement"),
    (">>> 1\n1 == 2\n", "a:2: this looks like a statement"),
    (">>> 1\n[str(e) for e in [1]]\n", "a:2: this looks like a statement"),
    (">>> 1\nfor n in [1]:\n    n\n", "a:2: this looks like a statement"),
    (">>> fout\nfig\n", "a:2: this looks like a statement"),
    (">>> :help\nfig += vorm A\n", "a:2: this looks like a statement"),
    (">>> for n in [1]:\n    n\n", "a:2: this looks like a line of the body"),
    (">>> for n in [1]:\n...   n\n    m\n1\n", "a:3: this looks like a line of the body"),
    (">>> for n in [1]:\n...   n\n..    m\n", "a:3: this looks like a line of the body"),
    (">>> for n in [1]:\n...   n\n1\n...   m\n", "a:4: this looks like a line of the body"),
    (">>> for n in [1]:\nprint(n)\n", "a:2: this looks like a line of the body"),
    (">>> for n in [1]:\n...   n\n... fig\n1\n", "a:3: this line is not in the body"),
    (">>> for n in [1]: n\n...   print(n)\n", "a:2: this looks like a statement"),
    (">>> 1\n1\n>> fig += vorm A\n", "a:3: this looks like a statement"),
    (">>> 1\n1\n>>>fig += vorm A\n", "a:3: this looks like a statement"),
    (">>> 1\n1\n>>>> fig += vorm A\n", "a:3: this looks like a statement"),
    (">>> 1\n1\n >>> fig += vorm A\n", "a:3: this looks like a statement"),
    (">>> 1\n1\nfig += vorm A\n", "a:3: this looks like a statement"),
    (">>> 1\n1\nfig oppervlakte\n0\n", "a:3: this looks like a statement"),
    (">>> 1\nfig += vorm A\n1\n", "a:2: this looks like a statement"),
    (">>> 1\n1\n:reset\n", "a:3: this looks like a statement"),
    (">>> 1\n1\n$ fig += vorm A\n", "a:3: this looks like a statement"),
    (">>> 1\n1\n# a\u{2028}>>> fout\n", "a:3: this line contains a Unicode line separator"),
    (">>> 1\n> 2\n2\n", "a:2: this looks like a statement"),
    (">>> :quit\n>>> 1\n1\n", "a:2: this statement comes after `:quit`"),
];

#[test]
fn malformed_and_differing_transcripts() {
    for (transcript, expected_error) in MALFORMED_TRANSCRIPTS {
        replay_transcript(transcript)
            .assert_stderr_contains(1, expected_error)
            .assert_stdout_contains(1, "0 passed, 1 failed");
    }
    for transcript in [
        ">>> 1\n",
        ">>> 1\n1\n1\n",
        ">>> ''\n\n",
        ">>> 'error: a'\nerror: a\n",
        ">>> a\n\\error: unknown name `a`\n",
    ] {
        replay_transcript(transcript).assert_stdout_contains(1, "differs");
    }
    TestDirectory::with_file("map/a.speel", "1")
        .run_cli(&["replay", "map"])
        .assert_stderr_contains(1, "map has no *.transcript file");
}

#[test]
fn loop_body_with_continuation_prompts() {
    replay_transcript(
        ">>> for n in [1, 2]:\n...     n\n\n# uitleg\n...\n...     # ook\n...     'a'\n...\n1\na\n2\na\n",
    )
    .assert_stdout_contains(0, "1 passed");
    replay_transcript(">>> for n in [1]:\r\n...\tn\r\n1\r\n").assert_stdout_contains(0, "1 passed");
    replay_transcript("\n>>> for n in [1]:\n...     n\n2\n").assert_stdout_contains(
        1,
        "a:2: the output differs\n  >>> for n in [1]:\n  ...     n\n  expected: 2\n",
    );
}

#[test]
fn dots_as_output_outside_loop() {
    replay_transcript(">>> '... a'\n... a\n>>> '...'\n...\n").assert_stdout_contains(0, "1 passed");
}

#[test]
fn transcript_as_script_suggests_replay() {
    TestDirectory::with_file("a", "# uitleg\n>>> 1\n1\n")
        .run_cli(&["a"])
        .assert_stderr_contains(1, "speeltuin replay");
}
