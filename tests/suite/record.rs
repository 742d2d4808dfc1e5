//! `speeltuin record`.

use proptest::prelude::*;
use speeltuin::transcript::compare;

use crate::strategies::{PRELUDE, create_seeded_config, generate_line, generate_malformed_line};
use crate::support::run_with_stdin;

#[test]
fn comments_blank_lines_and_errors_preserved() {
    run_with_stdin(&["record"], "# Een speler.\n\n  speler An 5 10  # hier\nAn ga_recht\nAn ga_rechts\n")
        .assert_stdout_eq(
            "# Een speler.\n\n>>> speler An 5 10  # hier\n[An:<5,10>]\n\
         >>> An ga_recht\nerror: Speler has no method `ga_recht` [unknown-method]\n>>> An ga_rechts\n",
        );
}

#[test]
fn ambiguous_output_escaped() {
    for text in ["", " ", "# a", "  # a", ">>> a", ">>>", "error: a", "\\\\a"] {
        let record_output = run_with_stdin(&["record"], format!("'{text}'"));
        record_output.assert_stdout_eq(&format!(">>> '{text}'\n\\{}\n", text.replace("\\\\", "\\")));
        run_with_stdin(&["replay", "-"], record_output.stdout).assert_stdout_contains(0, "1 passed");
    }
}

#[test]
fn loop_body_with_continuation_prompts() {
    let record_output =
        run_with_stdin(&["record"], "  for t in ['...', 'b']:\n  \tt\n\n  \t# ook\n  \t1\n# later\nfig");
    record_output.assert_stdout_eq(">>> for t in ['...', 'b']:\n... \tt\n...\n... \t# ook\n... \t1\n\\...\n1\nb\n1\n# later\n>>> fig\n{}\n");
    run_with_stdin(&["replay", "-"], record_output.stdout).assert_stdout_contains(0, "1 passed");
}

#[test]
fn loop_output_before_error() {
    let record_output = run_with_stdin(&["record"], "for n in [2, 1]:\n  driehoek D n 1\n");
    record_output.assert_stdout_contains(0, "...   driehoek D n 1\n(D,D)[2,1]\nerror: ");
    run_with_stdin(&["replay", "-"], record_output.stdout).assert_stdout_contains(0, "1 passed");
}

#[test]
fn unsupported_block_as_single_statement() {
    for script in ["class A:\n  def b():\n    1\n", "if a:\n  1\nelse:\n  2\n", "for n in [1]\n  n\n"] {
        let transcript = run_with_stdin(&["record"], script).stdout;
        assert_eq!(
            (transcript.matches(">>> ").count(), transcript.matches("\nerror: ").count()),
            (1, 1),
            "{transcript}"
        );
        run_with_stdin(&["replay", "-"], transcript).assert_stdout_contains(0, "1 passed");
    }
}

#[test]
fn statements_after_quit_commented_out() {
    run_with_stdin(&["record"], "quit\n# later\nfor n in v:\n  n")
        .assert_stdout_eq(">>> quit\n# later\n# not run: for n in v:\n# not run:   n\n");
}

#[test]
fn control_characters_escaped() {
    let record_output = run_with_stdin(&["record"], "# \x1b[2J\nprint\x0cfig\nvorm '\x1b[2J'");
    record_output.assert_stdout_eq(
        "# \\x1b[2J\n>>> print fig\n{}\n>>> vorm '\\x1b[2J'\nerror: unsupported escape sequence `\\x` [syntax]\n",
    );
}

#[test]
fn control_characters_in_loop_body() {
    run_with_stdin(&["record"], "for n in [1]:\n\x0c n # \x1b")
        .assert_stdout_eq(">>> for n in [1]:\n...   n # \\x1b\n1\n");
    run_with_stdin(&["record"], "for n in [1]:\n\x0c n\x1b")
        .assert_stderr_contains(2, "<stdin>:1: this statement or its body contains a control");
}

#[test]
fn line_separator_error_recorded() {
    run_with_stdin(&["record"], "fig # a\u{85}spel").assert_stdout_contains(0, "\nerror: ");
}

#[test]
fn input_without_statements_or_with_prompts() {
    assert_eq!(
        run_with_stdin(&["record"], "# alleen commentaar\n").assert_stderr_contains(2, "no statement").stdout,
        ""
    );
    assert_eq!(
        run_with_stdin(&["record"], "# al klaar\n>>> fig\n{}\n")
            .assert_stderr_contains(2, "speeltuin replay")
            .stdout,
        ""
    );
}

/// Generates the transcript of a random script.
pub(crate) fn generate_transcript() -> impl Strategy<Value = String> {
    prop::collection::vec(prop_oneof![3 => generate_line(), 1 => generate_malformed_line()], 80).prop_map(
        |lines| {
            let script = format!("{PRELUDE}\n{}", lines.join("\n").replace(['\0', '\r'], ""));
            run_with_stdin(&["record"], script).assert_stdout_contains(0, ">>> ").stdout.clone()
        },
    )
}

proptest! {
    #![proptest_config(create_seeded_config(60))]

    #[test]
    fn record_replay_round_trip(transcript in generate_transcript()) {
        prop_assert!(compare(&transcript).unwrap().differences.is_empty());
    }
}
