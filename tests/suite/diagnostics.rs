//! Complete diagnostics. Their first lines are tested in `tests/transcripts/errors`.

use std::fs;

use crate::snapshots::assert_text_snapshot;
use crate::support::{get_project_path, run_with_stdin};

#[test]
fn diagnostic_with_location_caret_and_help() {
    let output = run_with_stdin(&[], "speler An 5 10\nAn ga_recht\nAn\n");
    let expected_stderr = "\
error: Speler has no method `ga_recht` [unknown-method]
 --> <stdin>:2:4
2 | An ga_recht
  |    ^^^^^^^^
  = help: did you mean `ga_rechts`?
";
    assert_eq!(
        (output.exit_code, output.stdout.as_str(), output.stderr.as_str()),
        (1, "[An:<5,10>]\n", expected_stderr)
    );
}

#[test]
fn caret_alignment_with_unicode_and_tabs() {
    run_with_stdin(&[], "speler\t花子e\u{301} 5.5 1")
        .assert_stderr_contains(1, ":1:13\n1 | speler 花子e\u{301} 5.5 1\n  |              ^^^\n");
}

#[test]
fn long_source_line_truncation() {
    let output =
        run_with_stdin(&[], format!("print({} onbekend, {})", "1, ".repeat(5000), "2, ".repeat(5000)));
    let lines: Vec<&str> = output.stderr.lines().collect();
    assert!(lines.iter().all(|line| line.chars().count() <= 80), "{}", output.stderr);
    let find_column = |line: &str, part| line[..line.find(part).unwrap()].chars().count();
    assert_eq!(find_column(lines[2], "onbekend"), find_column(lines[3], "^^^^^^^^"));
}

#[test]
fn variable_suggestion_among_many_variables() {
    let other_assignments: String = (0..500).map(|n| format!("n{n} = {n}\n")).collect();
    for typo in ["Corinne", "Corien", "Corin", "corine", "Carine"] {
        run_with_stdin(&[], format!("Corine = 1\n{other_assignments}{typo}"))
            .assert_stderr_contains(1, "did you mean `Corine`?");
    }
}

#[test]
fn control_characters_in_diagnostics() {
    for line in ["vorm \"\x1b[2J\"", "\x1b[2J", ":draw \x1b[2J", "onbekend # \x1b[2J\u{9b}\x07"] {
        run_with_stdin(&[], line).assert_stderr_contains(1, "\\x1b[2J");
    }
    run_with_stdin(&["\x1b[2J"], "").assert_stderr_contains(2, "cannot read \\x1b[2J");
}

#[test]
fn suggestions_use_user_variables_and_run() {
    let setup_script = "a = Speler('Boris', 5, 10)\nkast = machine Pong 1 2 3\nhuis = figuur\nbord = bordspel\n\
                 r = rechthoek B 1 2\nv = [a]\n";
    for (line, suggestion) in [
        ("a.x", "a.get_xy()"),
        ("v[0].get_xy", "v[0].get_xy()"),
        ("a.ga_links(2)", "a.ga_links()"),
        ("a ga_links 2", "a ga_links"),
        ("ga_boven a", "a ga_boven"),
        ("print(kast.credits)", "kast.get_credits()"),
        ("kast.nummer()", "kast.nummer"),
        ("kast += 3", "kast.voeg_credits_toe(3)"),
        ("huis.max_oppervlakte()", "huis += ('R', 'RC', 4, 5)"),
        ("bord += 5", "bord += Speler('An', 5, 10)"),
        ("bord += v", "for e in v: bord += e"),
        ("r.naam", "print(r)"),
        ("v += [r]", "v = v + [r]"),
        ("v += r", "v = v + [r]"),
        ("v.length", "len(v)"),
        ("[2, 1].sort()", "sorted([2, 1])"),
        ("[2, 1].max()", "max([2, 1])"),
        ("v.reverse()", "[v[-1 - i] for i in range(len(v))]"),
        ("len(5)", "len([1, 2])"),
        ("a is None", "not a"),
        ("print(a is not None)", "bool(a)"),
        ("huis += 'R', 'A', 1, 2  # vorm", "huis += ('R', 'A', 1, 2)"),
        ("for i in [1]:\n  huis += 'D', 'A', 2, 2\n  i", "huis += ('D', 'A', 2, 2)"),
        ("for i in len(v): i", "range(len(v))"),
    ] {
        let mut output = run_with_stdin(&[], format!("{setup_script}{line}"));
        // A long suggestion is wrapped.
        output.stderr = Vec::from_iter(output.stderr.split_whitespace()).join(" ");
        output.assert_stderr_contains(1, &format!("`{suggestion}`"));
        assert_eq!(run_with_stdin(&[], format!("{setup_script}{suggestion}")).exit_code, 0, "{suggestion}");
    }
    run_with_stdin(&[], format!("{setup_script}r.naam"))
        .assert_stderr_contains(1, "does not fix attribute names for Rechthoek");
}

/// Returns the diagnostic of `statement` without line wrapping.
fn get_unwrapped_diagnostic(statement: &str) -> String {
    let output = run_with_stdin(&[], format!("r = rechthoek B 1 2\ncat = 1\n{statement}"));
    Vec::from_iter(output.stderr.split_whitespace()).join(" ")
}

#[test]
fn diagnostics_name_the_cause_and_keep_the_code() {
    for (statement, expected_text) in [
        ("', '.join(['a'])", "`str.join` is not supported in speeltuin [unknown-method]"),
        ("['a'][0].upper()", "`str.upper` is not supported in speeltuin [unknown-method]"),
        ("(1, 2).index(1)", "`tuple.index` is not supported"),
        ("set([1]).add(2)", "`set.add` is not supported"),
        ("(1, 2).append(3)", "a tuple has no method `append`"),
        ("len(spel)", "a BordSpel has no length"),
        ("max(fig)", "a Figuur has no length"),
        ("r.type", "does not fix attribute names for Rechthoek"),
        ("r.type", "`:inspect r`"),
        ("r.oppervlakt", "did you mean `oppervlakte`?"),
        ("\"\"\"hallo\"\"\"", "triple quotes are not supported [syntax]"),
        ("print(f'''hallo''')", "triple quotes"),
        ("Vorm(\"\"\"A\"\"\")", "triple quotes"),
        ("\"\"\"", "triple quotes"),
        ("'' 'a'", "unexpected `'a'`"),
        ("fig += r, r", "adds one value at a time"),
        ("1 if r else 2", "your own Python file"),
        ("speeltuin check mijn.py", "`:with mijn.py` loads your classes, and then `:check`"),
        ("python3.13 oplossing.py", "for the shell"),
        ("py .\\oplossing.py", "for the shell, not a statement [syntax]"),
        ("pip install speeltuin", "for the shell, not a statement [unknown-variable]"),
        ("cd..", "for the shell"),
        ("ls -la", "for the shell"),
        ("dir", "for the shell"),
        ("dir(r)", "Python's `dir`"),
        ("py + 1", "name `py` is not defined"),
        ("ls = onbekend", "name `onbekend` is not defined"),
        ("cat 5", "unexpected `5`"),
    ] {
        let diagnostic = get_unwrapped_diagnostic(statement);
        assert!(diagnostic.contains(expected_text), "{expected_text:?} in {diagnostic:?}");
    }
}

#[test]
fn help_for_check_and_special_methods() {
    run_with_stdin(&[], ":help").assert_stdout_contains(0, "check");
    for (topic, expected_text) in [
        ("check", "speeltuin check"),
        ("__iadd__", "return self"),
        ("__str__", "str(value)"),
        ("__eq__", "a == b"),
    ] {
        run_with_stdin(&[], format!(":help {topic}")).assert_stdout_contains(0, expected_text);
    }
}

#[test]
fn legacy_error_messages_in_transcript() {
    let transcript = ">>> while True:\nerror: there are no loops\n>>> r = rechthoek B 1 2\n>>> r.naam\n\
                  error: Vorm has no method `naam`\n>>> set fig\nerror: `set` needs a Vorm, not a Figuur\n\
                  >>> set(r, r)\nerror: `set(…)` takes one list of shapes\n\
                  >>> (speler An 1 2) get_xy > 1\nerror: `>` cannot compare a place with a number\n";
    run_with_stdin(&["replay", "-"], transcript).assert_stdout_contains(0, "1 passed");
}

#[test]
fn unknown_member_code_depends_on_call_syntax() {
    for (statement, expected_error) in [
        ("r.kleur", "`kleur` is not available [unknown-attribute]"),
        ("r.kleur = 'rood'", "`kleur` is not available [unknown-attribute]"),
        ("print([r][0].kleur, (1, 2))", "`kleur` is not available [unknown-attribute]"),
        ("r.kleur()", "no method `kleur` [unknown-method]"),
        ("[r][0].kleur(1)", "no method `kleur` [unknown-method]"),
        ("r kleur", "no method `kleur` [unknown-method]"),
    ] {
        run_with_stdin(&[], format!("r = rechthoek B 1 2\n{statement}"))
            .assert_stderr_contains(1, expected_error);
    }
}

#[test]
fn addition_of_wrong_operand_types() {
    for statement in ["[1] + (2,)", "spel + fig", "[1] + 2"] {
        run_with_stdin(&[], statement).assert_stderr_contains(1, "[operand-type]");
    }
}

fn read_error_statements(transcript_name: &str) -> String {
    let path = get_project_path(&format!("tests/transcripts/errors/{transcript_name}.transcript"));
    let transcript = fs::read_to_string(path).unwrap();
    Vec::from_iter(
        transcript.lines().filter_map(|line| line.strip_prefix(">>> ").or(line.strip_prefix("... "))),
    )
    .join("\n")
}

fn run_in_language(language: &str, script: &str) -> String {
    run_with_stdin(&["--keep-going", "--lang", language], script).stderr
}

#[test]
fn dutch_diagnostics() {
    for name in ["lists", "model", "words"] {
        assert_text_snapshot(
            "diagnostics",
            &format!("{name}_nl"),
            &run_in_language("nl", &read_error_statements(name)),
        );
    }
}

#[test]
fn language_changes_sentences_but_not_codes() {
    for name in ["assignment", "lists", "model", "python", "syntax", "words"] {
        let script = read_error_statements(name);
        let [english, dutch] = ["en", "nl"].map(|language| run_in_language(language, &script));
        let [english_errors, dutch_errors] =
            [(&english, "error: "), (&dutch, "fout: ")].map(|(stderr, label)| {
                Vec::from_iter(stderr.lines().filter_map(|line| line.strip_prefix(label)?.rsplit_once(" [")))
            });
        assert!(!english_errors.is_empty() && english_errors.len() == dutch_errors.len(), "{dutch}");
        for (english_error, dutch_error) in english_errors.iter().zip(dutch_errors) {
            assert_ne!(english_error.0, dutch_error.0);
            assert_eq!(english_error.1, dutch_error.1);
        }
    }
}
