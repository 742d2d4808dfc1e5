//! A sheet as the tests of `check` and `export`, and rules about classes of no exercise.

use super::test_runners::ExportedSuite;
use super::{CLASSIC_SOLUTION, check_in_directory, get_python_path};
use crate::snapshots::{assert_text_snapshot, format_output};
use crate::support::{CommandOutput, TestDirectory};

const SHEET: &str = "# Rekening

Begin met:

```python
class Rekening:
    pass

Rekening.__name__
```

## Storten

```python
>>> r = Rekening('An', 10)
>>> r.stort(5)
>>> r
Rekening('An', 15)
>>> r.toon()
An
<BLANKLINE>
15 euro
```

## Afhalen

```python
>>> r.haal_af(99)
Traceback (most recent call last):
  ...
__main__.SaldoFout: saldo te laag
>>> r.haal_af(3)
>>> r.saldo, Rekening.aantal
(12, 1)
```

## Rente

```python
print(rente(200))  # 4
RENTEVOET  # 2
letters('abcdef')  # {'f', 'a', 'e', 'b', 'd', 'c'}
```

## Overzicht

```python
s = Rekening('Bo', 1)
s.toon()
print(s.saldo)
```

Uitvoer:

```
Bo

1 euro
1
```
";

const SOLUTION: &str = "RENTEVOET = 2

class SaldoFout(Exception):
    pass

class Rekening:
    aantal = 0

    def __init__(self, naam, saldo):
        self.naam, self.saldo = naam, saldo
        Rekening.aantal += 1

    def __repr__(self):
        return f'Rekening({self.naam!r}, {self.saldo})'

    def stort(self, bedrag):
        self.saldo += bedrag

    def haal_af(self, bedrag):
        if bedrag > self.saldo:
            raise SaldoFout('saldo te laag')
        self.saldo -= bedrag

    def toon(self):
        print(f'{self.naam}\\n\\n{self.saldo} euro')

def rente(bedrag):
    return bedrag * RENTEVOET // 100

def letters(woord):
    return set(woord)

r = Rekening('Hoofdprogramma', 0)
";

/// An edit of `SOLUTION`, and the number of blocks that still pass.
const MISTAKES: [(&str, &str, usize); 8] = [
    ("// 100", "/ 100", 3),
    ("'saldo te laag'", "'te weinig'", 3),
    ("raise SaldoFout('saldo te laag')", "return print('SaldoFout: saldo te laag')", 3),
    ("self.saldo -= bedrag", "self.saldo -= bedrg", 3),
    ("self.saldo -= bedrag", "while True: pass", 3),
    ("def toon", "def print", 2),
    ("def rente", "def Rente", 3),
    ("aantal = 0", "aantal = nul", 1),
];

fn check_with_tests(solution: &str, name: &str, tests: &str, options: &[&str]) -> CommandOutput {
    let directory = TestDirectory::with_file("oplossing.py", solution);
    directory.write_file(name, tests);
    check_in_directory(&directory, &[&["oplossing.py", name], options].concat())
}

fn check_session(solution: &str, session: &str) -> CommandOutput {
    check_with_tests(solution, "opgave.md", &format!("# Voorbeeld\n```python\n{session}\n```\n"), &[])
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn reports() {
    let mut text = format_output(&check_with_tests(SOLUTION, "opgave.md", SHEET, &["--all"]));
    for (original, replacement, passed_count) in MISTAKES {
        let output = check_with_tests(&SOLUTION.replace(original, replacement), "opgave.md", SHEET, &[]);
        text += &format_output(output.assert_stdout_contains(1, &format!(": {passed_count} of ")));
    }
    text += &format_output(&check_with_tests("x = 1", "opgave.md", SHEET, &["--lang", "nl"]));
    assert_text_snapshot("reports", "sheet_as_tests", &text);
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn exports_agree_with_check() {
    let suite = ExportedSuite::new(TestDirectory::with_file("opgave.md", SHEET), &["opgave.md"]);
    suite.assert_verdict(SOLUTION, true).assert_stderr_contains(0, "Ran 4 tests");
    suite.assert_debugger_runs(&SOLUTION.replace("r = Rekening('Hoofdprogramma', 0)", ""));
    for (original, replacement, passed_count) in
        MISTAKES.into_iter().filter(|(_, text, _)| !text.contains("while"))
    {
        suite
            .assert_verdict(&SOLUTION.replace(original, replacement), false)
            .assert_stderr_contains(1, &format!("failures={}", 4 - passed_count));
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn output_conventions() {
    for (body, session, exit_code) in [
        ("return 'a'", ">>> f()\n'a'", 0),
        ("return 'a'", ">>> f()\na", 1),
        ("return True", ">>> f()\n1", 1),
        ("return 1", ">>> f()", 1),
        ("print('a', end='')", ">>> f()\na", 0),
        ("print('a ')", ">>> f()\na", 1),
        ("return [{(1, 2), (3, 4)}, {8, 1}]", ">>> f()\n[{(3, 4), (1, 2)}, {1, 8}]", 0),
        ("return [{1}, {2}]", ">>> f()\n[{2}, {1}]", 1),
        ("return {'a, b', 'c'}", ">>> f()\n{'a, c', 'b'}", 1),
        ("print(set('abcdef'))", ">>> f()\n{'a', 'b', 'c', 'd', 'e', 'f'}", 0),
        ("return '{2, 1}'", ">>> print(f())\n{1, 2}", 1),
        ("return __import__('collections').namedtuple('P', 'x')(1)", ">>> f()\nP(x=1)", 0),
        ("return type('P', (), {})", ">>> f()\n<class '__main__.P'>", 0),
        ("return list(range(9))", ">>> f()  # doctest: +ELLIPSIS\n[0, ..., 8]", 0),
        ("return list(range(9))", ">>> f()\n[0, ..., 8]", 1),
        ("return 1", ">>> f()  # doctest: +SKIP\n2\n>>> f()\n1", 0),
        ("assert False", ">>> f()\nTraceback (most recent call last):\nAssertionError", 0),
        ("raise KeyError", ">>> f()\nTraceback (most recent call last):\nValueError", 1),
        ("pass", ">>> f()\nTraceback (most recent call last):\nValueError", 1),
        ("return 'An'", "f()  # An", 0),
        ("return 'Bo'", "f()  # An", 1),
        ("return 1", "print(f())  # 1\n# en nu nog eens\nprint(f())  # 1", 0),
        ("return 'An'", "print('Pixel Palace')  # Pixel Palace\nprint(f())  # An", 0),
        ("open('x.txt', 'w')", ">>> f()", 1),
    ] {
        let output = check_session(&format!("def f():\n    {body}\n"), session);
        assert_eq!(output.exit_code, exit_code, "{body} {session} {output:#?}");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn failed_import_is_blamed_and_not_its_use() {
    let output = check_session("import ontbreekt\ndef f():\n    return ontbreekt.x\n", ">>> f()\n1");
    assert!(
        !output.assert_stdout_contains(1, "oplossing.py:1: ").stdout.contains("oplossing.py:3"),
        "{output:#?}"
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn unusable_sheets() {
    check_session("", ">>> len('ab')\n2")
        .assert_stderr_contains(2, "opgave.md has no Python example that uses");
    check_session("", ">>> f(1)\n1\n>>> f 2\n2")
        .assert_stderr_contains(1, "opgave.md:5: `f 2` is not valid Python");
    check_session("def f(): return 1", "print(f())  # 1\nprint(f())  # twee woorden")
        .assert_stderr_contains(1, "opgave.md:4: the comment is compared as the output");
    check_session("def f(): return 1", "print(f())  # 1\nfor n in [1]:\n    print(f())")
        .assert_stderr_contains(0, "opgave.md:4: the output of this `print` is not tested");
    check_with_tests("", "opgave.md", &"```python\n>>> f()\n```\n".repeat(2000), &[])
        .assert_stderr_contains(2, "too many examples");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn text_file_is_script_or_sheet() {
    let code = "a = Speler('An', 1, 2)\nprint(a)  # [An:<9,9>]\n";
    check_with_tests(CLASSIC_SOLUTION, "les.txt", code, &[]).assert_stdout_contains(0, "is right");
    check_with_tests(CLASSIC_SOLUTION, "les.txt", &format!("Maak een klasse.\n\nVoorbeeld\n\n{code}"), &[])
        .assert_stdout_contains(1, "expected: [An:<9,9>]");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn class_grading() {
    let directory = TestDirectory::with_file("opgave.md", SHEET);
    directory.write_file("klas/a.py", SOLUTION);
    directory.write_file("klas/b.py", SOLUTION.replace("// 100", "/ 100"));
    directory.write_file("klas/c.py", "");
    let output = check_in_directory(&directory, &["klas", "opgave.md", "--format", "json"]);
    let rows: Vec<serde_json::Value> = serde_json::from_str(&output.stdout).unwrap();
    let summaries = rows
        .iter()
        .map(|row| format!("{} {}/{} {}", row["verdict"], row["passed"], row["total"], row["score"]));
    assert_eq!(Vec::from_iter(summaries), ["\"right\" 5/5 100", "\"wrong\" 4/5 75", "\"empty\" 0/5 0"]);

    // The sheet also counts beside the built-in tests.
    directory.write_file("arcade/a.py", CLASSIC_SOLUTION);
    check_in_directory(&directory, &["arcade", "opgave.md", "--exercise", "arcade"])
        .assert_stdout_contains(1, "wrong");
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn python_lines_test_any_name() {
    let rules = "## rekening\n#python r = Rekening('An', RENTEVOET)\n#python r.saldo -> 2\n\
                 ## gemengd\nm = machine Pong 1 200 0\n#python rente(m.get_credits()) -> 4\n";
    let solution = format!("{CLASSIC_SOLUTION}\n{SOLUTION}");
    check_with_tests(&solution, "les.rules", rules, &[]).assert_stdout_contains(0, "2 of 2");
    check_with_tests(&solution.replace("RENTEVOET = 2", "RENTEVOET = 3"), "les.rules", rules, &[])
        .assert_stdout_contains(1, "an example gives the wrong output (rekening)");
    ExportedSuite::from_rules(rules).assert_verdict(&solution, true);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn language_command_does_not_change_report() {
    let solution = CLASSIC_SOLUTION.replace("self.__y -= 1", "self.__y += 1");
    for name in ["les.rules", "les.speel"] {
        check_with_tests(&solution, name, "## stap\n:lang nl\nspeler An 1 1\nAn ga_onder\nAn\n", &[])
            .assert_stdout_contains(1, "is not right yet");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn forward_annotation() {
    let directory = TestDirectory::new();
    let mut command = directory.create_command(get_python_path());
    let is_lazy = command.args(["-c", "def f(x: Later): pass"]).output().unwrap().status.success();
    let solution = SOLUTION.replace("def stort(self, bedrag)", "def stort(self, bedrag) -> Rekening");
    let output = check_with_tests(&solution, "opgave.md", SHEET, &[]);
    match is_lazy {
        true => output.assert_stdout_contains(0, "oplossing.py:16: this annotation"),
        false => output.assert_stdout_contains(1, "NameError"),
    };
    for solution in [
        solution.replace("-> Rekening", "-> 'Rekening'"),
        format!("from __future__ import annotations\n{solution}"),
    ] {
        let output = check_with_tests(&solution, "opgave.md", SHEET, &[]);
        assert!(!output.assert_stdout_contains(0, "is right").stdout.contains("annotation"), "{output:#?}");
    }
}

/// Asserts that `replay` and `check` both accept `code` if `is_valid`, and that both reject it otherwise.
#[track_caller]
fn assert_replay_and_check_agree(code: &str, is_valid: bool) {
    let directory =
        TestDirectory::with_file("oplossing.py", "class Vorm:\n    def __init__(self, naam): pass\n");
    let prompt = if code.starts_with(">>>") { ">>> " } else { "" };
    directory.write_file("a.md", format!("```python\n{prompt}v = Vorm('A')\n{code}\n```\n"));
    for output in
        [directory.run_cli(&["replay", "a.md"]), check_in_directory(&directory, &["oplossing.py", "a.md"])]
    {
        assert_eq!(output.exit_code, i32::from(!is_valid), "{code}\n{output:#?}");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn replay_and_check_agree_on_item_order() {
    for (arguments, expected_output, is_valid) in [
        ("set([1, 2])", "{2, 1}", true),
        ("'a', [set([1, 2])]", "a [{2, 1}]", true),
        ("str(set(['a', 'b}']))", "{'b}', 'a'}", true),
        ("set([(1, 2), (3, 4)])", "{(2, 1), (3, 4)}", false),
        ("'{1, 2}'", "{2, 1}", false),
        ("'{(A,?), (B,?)}'", "{(B,?), (A,?)}", false),
        ("\"{'a': 1, 'b': 2}\"", "{'b': 2, 'a': 1}", false),
        ("\"{1: {'a', 'b'}, 2: 3}\"", "{1: {'b', 'a'}, 2: 3}", true),
    ] {
        assert_replay_and_check_agree(&format!(">>> print({arguments})\n{expected_output}"), is_valid);
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn replay_and_check_agree_on_comments_and_output_blocks() {
    for (code, is_valid) in [
        ("print('Game Zone')  # Game Zone", true),
        ("print('Game Zone')  # Pixel Palace", false),
        ("print('Game Zone')  # de hal\n# Game Zone", true),
        ("print(4)  # nummer\n# 4", true),
        ("print(4)  # nummer\n# 5", false),
        ("print('An')  # naam\n# -> An", true),
        ("for t in ['Bo', 'An']:\n    print(t)  # An\n# -> Bo\n# -> An", true),
        ("print(3)\n```\n\nDit geeft:\n\n```\n3", true),
        ("print(3)\n```\n\nResultaat:\n\n```text\n4", false),
        ("print(1)  # 1\nprint(3)\n```\n```\n3", true),
        ("print(3)  # nummer\n```\nUitvoer:\n```\n3", true),
    ] {
        assert_replay_and_check_agree(code, is_valid);
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn complete_helper_is_not_starter_code() {
    let helper = "def probeer():\n    try:\n        return f()\n    except ValueError:\n        pass";
    let sheet = format!("{helper}\ndef f():\n    pass\n```\n```python\n>>> probeer(), f()\n(1, 1)");
    check_session("def f(): return 1", &sheet).assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn debugger_skips_only_helper_calls() {
    let rules = "## a\n#python public_attributes (Fout(), 1) -> []\n#python print('public_attributes(') -> public_attributes(";
    ExportedSuite::from_rules(rules).assert_debugger_runs("class Fout: pass");
}
