//! The extent of a loop body in a script, and the state after a failed loop.

use crate::support::run_with_stdin;

#[test]
fn loop_body_ends_at_dedent() {
    let script = "for a in [1, 2]:  # buiten\n\n\tfor b in 'xy':\n# midden\n\t\tprint(a, b)\n\n\tprint a\n# einde\n'klaar'";
    let expected_output = "1 x\n1 y\n1\n2 x\n2 y\n2\nklaar\n";
    let indented = script.lines().flat_map(|line| ["  ", line, "\n"]).collect::<String>();
    for script_variant in [
        script.to_owned(),
        script.replace('\t', "    ").replace('\n', " \r\n"),
        script.replace('\t', "\u{a0} "),
        format!("\u{feff}{script}"),
        indented.replace('\t', " "),
    ] {
        run_with_stdin(&[], script_variant).assert_stdout_eq(expected_output);
    }
    run_with_stdin(&["-c", "for a in [1, 2]:", "-c", " a"], "").assert_stdout_eq("1\n2\n");
}

#[test]
fn indentation_ignored_outside_loop() {
    run_with_stdin(&[], "1\n    2\nfor a in [3]: a\n\t4").assert_stdout_eq("1\n2\n3\n4\n");
}

#[test]
fn invalid_loop_body_rejected_before_execution() {
    for (script, expected_error) in [
        ("for a in [1]:\n    a\n  a", "match the loop [indentation]\n --> <stdin>:3:3"),
        ("for a in [1]:\n  a\n    a", "match the loop [indentation]\n --> <stdin>:3:5"),
        ("for a in [1]:\n\ta\n        a", "tabs and spaces [indentation]\n --> <stdin>:3:9"),
        ("for a in [1]:\na", "no body [syntax]\n --> <stdin>:1:1"),
        ("for a in [1]:\n a\n for b in [1]:\n a", "no body [syntax]\n --> <stdin>:3:2"),
        ("for a in [1]:\n a\n :list", "cannot be used inside a loop"),
        ("for a in [1]:\n a\n if a > 0:\n  a", "[unsupported-python]\n --> <stdin>:3:2"),
        ("for a in [1]:\n a\nelse:\n a", "[unsupported-python]\n --> <stdin>:3:1"),
    ] {
        assert_eq!(
            run_with_stdin(&[], script).assert_stderr_contains(1, expected_error).stdout,
            "",
            "{script}"
        );
    }
}

#[test]
fn single_error_for_unsupported_block() {
    for (unsupported_statement, expected_error) in [
        (
            "class Speler:\n    def __init__(self):\n        self.x = 1\n\n    def f(self):\n        print(1)",
            "`class` is not supported",
        ),
        ("def f(a, b):  # iets\n\t\"\"\"Doc's.\"\"\"\n\tprint(1)", "`def` is not supported"),
        ("if 1 > 0:\n  print(1)\nelif 2 > 0:\n  print(2)\nelse:\n  print(3)", "`if` is not supported"),
        ("while True:\n  print(1)", "`while` is not supported"),
        ("try:\n  print(1)\nexcept ValueError:\n  print(2)", "`try`"),
        ("def f(a=0.5):  # half\n  print(1)", "`def` is not supported"),
        ("class Speler\n  print(1)", "`class` is not supported"),
        ("def speel(self,\n    score):\n  print(1)", "`def` is not supported"),
        ("for a in [1]:  # a\u{85}b\n  print(1)", "line separator"),
        ("for a in [1]\n  print(1)", "expected `:`"),
    ] {
        let output = run_with_stdin(&["--keep-going"], format!("{unsupported_statement}\n'erna'"));
        assert_eq!(
            (
                output.assert_stderr_contains(1, expected_error).stderr.matches("error:").count(),
                output.stdout.as_str()
            ),
            (1, "erna\n"),
            "{unsupported_statement}"
        );
    }
}

#[test]
fn failed_iteration_context_and_rollback() {
    let script = "n = 0\nspel += speler An 0 0\nfor n in [1, 2]:\n  for naam, h in [('A', 2), ('B', n)]:\n    An ga_rechts\n    \
                  speelhal = naam\n    print(naam)\n    fig += D naam 1 h\nprint(n, fig, spel, spel.is_bezet(0, 0), speelhal)\nnaam\nA";
    let output = run_with_stdin(&["--keep-going"], script);
    assert_eq!(output.stdout, "A\nB\n0 {} ['[An:<0,0>]'] True Pixel Palace\n");
    output
        .assert_stderr_contains(1, " --> <stdin>:8:12\n8 |     fig += D naam 1 h\n")
        .assert_stderr_contains(
            1,
            "= note: in iteration 1, where n is 1\n  = note: in iteration 2, where naam, h is ('B', 1)\n",
        )
        .assert_stderr_contains(1, "name `naam` is not defined")
        .assert_stderr_contains(1, "name `A` is not defined");
}

#[test]
fn variable_type_change_between_iterations() {
    let values = "[1, 'a', True, (1,), [2], set([3]), vorm A, fig, spel, geefalles, speler An 1 2, 'b']";
    let output = run_with_stdin(&[], format!("for e in {values}:\n  f = e\n  print(str f, vorm f)"));
    assert_eq!(output.stdout.lines().filter(|line| line.ends_with(" (f,?)")).count(), 10, "{output:?}");
    output
        .assert_stdout_contains(0, "\na (a,?)\n")
        .assert_stdout_contains(0, "\n[An:<1,2>] (f,?)\nb (b,?)\n");
    run_with_stdin(&[], "for i in [1, 2]:\n  print vorm t\n  t = 'T'").assert_stdout_eq("(t,?)\n(T,?)\n");
}

#[test]
fn variable_type_change_after_stable_iterations() {
    let script = "for e in [1, 2, 3, 'a', 'b', 'c', 4]:\n  print vorm e";
    run_with_stdin(&[], script).assert_stdout_eq("(e,?)\n(e,?)\n(e,?)\n(a,?)\n(b,?)\n(c,?)\n(e,?)\n");
}

#[test]
fn loop_over_range_matches_loop_over_list() {
    for arguments in ["0", "n", "n, -n, -2", "n * 2, 9", "len('ab')", "1, 2, 0", "1000001", "n // 0"] {
        let run_loop = |iterable: &str| {
            let output = run_with_stdin(&[], format!("n = 3\nfor i in {iterable}:\n  n = 0\n  print(i)"));
            (output.stdout, output.stderr.lines().next().map(str::to_owned))
        };
        let range = format!("range({arguments})");
        assert_eq!(run_loop(&range), run_loop(&format!("list({range})")), "{range}");
    }
}
