//! Statements that continue while a bracket is open, and newlines in strings.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{TestDirectory, run_with_stdin};

const CONTINUED_SCRIPT: &str = "\
v = [  # (
    Speler('An', 1, 2),

    # ]
    Speler(
        'Bo :)', 3, 4
    ),
]
for s in [v[0],
v[1]]:  # beide
    print(s.get_naam(),
s.get_xy()[0]
+ 1)
    spel += s
print(len([s
for s in v
if s.get_xy()[0] > 1]))
";

fn record_and_replay(script: &str) -> String {
    let output = run_with_stdin(&["record"], script);
    assert_eq!(output.exit_code, 0, "{output:?}");
    let replayed = speeltuin::transcript::compare(&output.stdout)
        .unwrap_or_else(|error| panic!("{error:?} in\n{}", output.stdout));
    assert_eq!(replayed.updated(), output.stdout);
    output.stdout
}

#[test]
fn continued_statements_in_script() {
    for script in [CONTINUED_SCRIPT.to_owned(), CONTINUED_SCRIPT.replace('\n', "\r\n")] {
        run_with_stdin(&[], script).assert_stdout_eq("An 2\nBo :) 4\n1\n");
    }
}

#[test]
fn brackets_outside_code_do_not_continue() {
    let script = "set([1)\n  0\nprint('(')\nprint(\"[\") # (\nprint(speler D'Hondt 1 2)\nf'({1}'\nprint(1.5)\n2\nprint('a)\n3\n:draw (\n4\n";
    let output = run_with_stdin(&["--keep-going"], script);
    assert_eq!(output.stdout, "0\n(\n[\n[D'Hondt:<1,2>]\n(1\n2\n3\n4\n");
    assert!(!output.stderr.contains("never closed"), "{}", output.stderr);
}

#[test]
fn forgotten_bracket_costs_one_statement() {
    for (statement, location) in [
        ("print(1", "2:6"),
        ("print(1,", "2:6"),
        ("print(len([1, 2])\n\n# uitleg", "2:6"),
        ("v = [\n    1,\n    2,", "2:5"),
        ("print([\n    1,\n]", "2:6"),
        ("for i in range(3:\n    print(i)", "2:15"),
        ("for i in range(3):\n    print(i\n    print(i)", "3:10"),
    ] {
        for rest in ["7\nprint(8)\n", "for n in [7, 8]:\n    n\n", "w = [\n    7]\nw[0]\n:reset\n8"] {
            let output = run_with_stdin(&["--keep-going"], format!("0\n{statement}\n{rest}"));
            output
                .assert_stderr_contains(1, "was never closed")
                .assert_stderr_contains(1, &format!("<stdin>:{location}\n"));
            assert_eq!(
                (output.stdout.as_str(), output.stderr.matches("error:").count()),
                ("0\n7\n8\n", 1),
                "{output:?}"
            );
        }
    }
}

#[test]
fn error_location_in_and_after_continued_statement() {
    run_with_stdin(&["--keep-going"], "print(1,\n    fout)\nprint(1,\n\nook_fout\n2\n")
        .assert_stderr_contains(1, "<stdin>:2:5\n")
        .assert_stderr_contains(1, "<stdin>:5:1\n");
}

#[test]
fn error_for_each_of_many_forgotten_brackets() {
    let output = run_with_stdin(&["--keep-going"], "print(1,\n".repeat(300) + "2\n");
    assert_eq!((output.stdout.as_str(), output.stderr.matches("never closed").count()), ("2\n", 300));
}

#[cfg(unix)]
#[test]
fn answer_before_the_pipe_closes() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let directory = TestDirectory::new();
    let mut command = directory.create_command(crate::support::BINARY_PATH);
    let mut child = command
        .arg("--keep-going")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (lines, expected_line) in
        [("print(1,\n  2)\n", "1 2"), ("print(3\nprint(4)\n", "4"), ("for i in [5]:\n  i\nv = [\n", "5")]
    {
        input.write_all(lines.as_bytes()).unwrap();
        assert_eq!(receiver.recv_timeout(std::time::Duration::from_secs(60)).unwrap(), expected_line);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn continued_statements_in_transcript() {
    assert!(
        record_and_replay(CONTINUED_SCRIPT)
            .ends_with(">>> print(len([s\n... for s in v\n... if s.get_xy()[0] > 1]))\n1\n")
    );
    assert_eq!(record_and_replay("print('...',\n  1)\n"), ">>> print('...',\n...   1)\n\\... 1\n");
    let directory = TestDirectory::with_file("t", ">>> print(1,\n# uitleg\n... 2)\n3\n");
    directory.run_cli(&["replay", "--update", "t"]);
    assert_eq!(directory.read_file("t"), ">>> print(1,\n# uitleg\n... 2)\n1 2\n");
}

#[test]
fn stored_unclosed_bracket_error() {
    let transcript =
        ">>> print(fig\nerror: this `(` is never closed\n>>> print fig)\nerror: [syntax]\n>>> fig\n{}\n";
    run_with_stdin(&["replay", "-"], transcript).assert_stdout_contains(0, "1 passed");
}

#[test]
fn update_keeps_lines_without_prompt() {
    for transcript in
        [">>> print(1,\n    2)\n", ">>> fig\n{}\nhulp\n", ">>> a = 1\n? speler\n", ">>> a = 1\nstop\n"]
    {
        let directory = TestDirectory::with_file("t", transcript);
        assert_eq!(directory.run_cli(&["replay", "--update", "t"]).exit_code, 1, "{transcript}");
        assert_eq!(directory.read_file("t"), transcript);
    }
}

#[test]
fn update_replaces_output_of_help_alias() {
    let directory = TestDirectory::with_file(
        "t",
        ">>> hulp len\nlen of a list\n  Counts\n  the\n  items\n  in\n  a\n  given\n  list\n",
    );
    assert_eq!(directory.run_cli(&["replay", "--update", "t"]).exit_code, 0);
    assert_eq!(directory.read_file("t"), record_and_replay("hulp len"));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn continued_statement_in_rules_file() {
    let directory = TestDirectory::with_file("o.py", crate::grader::CLASSIC_SOLUTION);
    directory.write_file("a.rules", "## een\na = Speler(\n    'An', 1, 2\n)\nprint(a.get_xy(),\n    a)\n");
    let output =
        directory.run_cli(&["check", "--python", crate::grader::get_python_path(), "a.rules", "o.py"]);
    assert_eq!(output.exit_code, 0, "{output:?}");
}

#[test]
fn newline_in_name_stays_on_its_line() {
    let script = r"n = 'a\n>>> b\nerror: c\td'
p = Speler(n, 1, 1)
spel += p
fig += Rechthoek(n, 2, 2)
m = ArcadeMachine(n, 1, 1, 1)
speelhal = n
:list
:draw spel
:draw fig
:draw speelhal
int(n)
for s in [n]: s.fout()
fig += (n, 'A', 1, 1)
Driehoek(n, 1, 1)
";
    let output = run_with_stdin(&["-i"], script);
    let text = output.stdout + &output.stderr;
    assert!(!text.contains('\t') && !text.contains("\n>>> b") && !text.contains("\nerror: c"), "{text}");
    let transcript = record_and_replay(&format!("{script}p\n"));
    assert!(transcript.ends_with(">>> p\n[a\n\\>>> b\n\\error: c\td:<1,1>]\n"), "{transcript}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn recorded_brackets_and_newlines_replay(lines in prop::collection::vec(
        (select(&["", "", "  ", "\t"][..]), select(&[
            "print(", "print(1", "v = [", "1,", "2", ")", "]", "]:", "", "# (", "for i in [1,", "for i in [1]:", ":list",
            "'...'", r"'\n... a\n\n# b\n\\\t'", r"'>>> 1\nerror: a [syntax]\n',", "'(", "+ 1", "1.5)",
        ][..])),
        1..40,
    )) {
        let script = String::from_iter(lines.iter().flat_map(|&(indentation, line)| [indentation, line, "\n"]));
        record_and_replay(&format!("0\n{script}"));
    }
}
