//! Runs exported suites with doctest, unittest, pytest and TESTed.

use super::verdicts::rename_to_spelnaam;
use super::{ALTERNATIVE_SOLUTION, CLASSIC_SOLUTION, get_python_path, mutate_full_solution};
use crate::support::{CommandOutput, TestDirectory, get_project_path, run_to_completion, run_with_stdin};

const ALL_EXERCISE_ARGUMENTS: [&str; 6] =
    ["--exercise", "bordspel", "--exercise", "arcade", "--exercise", "figuur"];

const MAIN_PROGRAM: &str = "
import os, sys
sys.stdout.reconfigure(encoding='utf-8')
machine1 = ArcadeMachine('Pong', 1, 2, 3)
print(machine1)
os.mkdir('uitvoer')
str = input('naam? ')
while True:
    pass
";

/// A directory that contains the suite in every format.
pub(super) struct ExportedSuite(TestDirectory);

impl ExportedSuite {
    pub(super) fn new(directory: TestDirectory, arguments: &[&str]) -> Self {
        for (format, file) in [("doctest", "les.txt"), ("unittest", "test_les.py"), ("tested", "suite.yaml")]
        {
            directory
                .run_cli(&[&["export", "--format", format, "-o", file], arguments].concat())
                .assert_stdout_eq("");
            assert!(directory.read_file(file).is_ascii());
        }
        Self(directory)
    }

    pub(super) fn from_rules(rules: &str) -> Self {
        Self::new(TestDirectory::with_file("les.rules", rules), &["les.rules"])
    }

    fn run_python(&self, arguments: &[&str]) -> CommandOutput {
        let mut command = self.0.create_command(get_python_path());
        command.arg("-B").args(arguments).env("PYTHONIOENCODING", "utf-8");
        run_to_completion(command, b"")
    }

    fn run_tested(&self, solution: &str, options: &[&str]) -> CommandOutput {
        self.0.write_file("oplossing.py", solution);
        self.run_python(&[&[get_project_path("tests/python/tested.py").to_str().unwrap()], options].concat())
    }

    #[track_caller]
    pub(super) fn assert_debugger_runs(&self, solution: &str) {
        let output = self.run_tested(solution, &["--debug"]);
        assert!(output.exit_code == 0 && !output.stdout.is_empty(), "{output:#?}");
    }

    /// Asserts that `solution` passes every test runner, or fails each unless `should_pass`.
    /// Returns the output of unittest.
    #[track_caller]
    pub(super) fn assert_verdict(&self, solution: &str, should_pass: bool) -> CommandOutput {
        let tested_output = self.run_tested(solution, &[]);
        let runners: [&[&str]; 3] =
            [&["-m", "unittest"], &["-m", "doctest", "-f", "les.txt"], &["-m", "pytest", "-qx"]];
        let mut outputs = Vec::from_iter(runners.iter().map(|arguments| self.run_python(arguments)));
        outputs.push(tested_output);
        outputs
            .iter()
            .for_each(|output| assert_eq!(output.exit_code, i32::from(!should_pass), "{output:#?}"));
        outputs.remove(0)
    }
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn correct_solutions_with_main_program() {
    let suite = ExportedSuite::new(TestDirectory::new(), &ALL_EXERCISE_ARGUMENTS);
    suite.assert_verdict(&format!("{CLASSIC_SOLUTION}{MAIN_PROGRAM}"), true);
    assert!(!suite.0.get_path("uitvoer").exists());
    let output = suite.assert_verdict(ALTERNATIVE_SOLUTION, true);
    // The suite has every rule except "the file runs".
    let test_count: usize =
        output.stderr.split("Ran ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    suite
        .0
        .run_cli(&["check", "--python", get_python_path(), "oplossing.py"])
        .assert_stdout_contains(0, &format!(" {} tests passed", test_count + 1));
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn failure_count_matches_check() {
    let suite = ExportedSuite::new(TestDirectory::new(), &ALL_EXERCISE_ARGUMENTS);
    for (original, replacement, expected_text) in [
        ("self.__highscore = score", "self.__highscore = self.top = score", "actual:   ['top']"),
        ("self.__x += 1", "self.__x += 1; print('stap')", "FAILED (failures=1)"),
        ("def __init__(self):\n        self.spelers = []", "spelers = []", "two boards"),
        ("self.lengte * self.breedte", "self.lengte * self.breedte % 10**6", "generated scenarios"),
        ("self.__y += 1", "exit()", "the code calls exit()"),
    ] {
        let output = suite.assert_verdict(&mutate_full_solution(original, replacement), false);
        let failed_count = output.assert_stderr_contains(1, expected_text).stderr.matches("\nFAIL: ").count();
        suite
            .0
            .run_cli(&["check", "--python", get_python_path(), "oplossing.py"])
            .assert_stdout_contains(1, &format!(" {failed_count} failed"));
    }
    suite.assert_verdict("", false);
    suite.assert_verdict("class Speler(:", false).assert_stderr_contains(1, "SyntaxError");
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn exports_accept_spelnaam() {
    let suite = ExportedSuite::new(TestDirectory::new(), &["--exercise", "arcade"]);
    let renamed = rename_to_spelnaam(CLASSIC_SOLUTION);
    suite.assert_verdict(&renamed, true);
    suite.assert_verdict(&renamed.replace("{self.spelnaam}", "{self.spel}"), false);
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn exports_load_adjacent_solution() {
    let suite = ExportedSuite(TestDirectory::with_file("les.speel", "speler An 1 1\nAn ga_rechts\nAn"));
    let wrong = mutate_full_solution("self.__x += 1", "self.__x += 2");
    // The working directory has a correct solution, which no suite may use.
    for (name, classes) in
        [(".", CLASSIC_SOLUTION), ("right", CLASSIC_SOLUTION), ("wrong", &wrong), ("missing", "")]
    {
        suite.0.write_file(&format!("{name}/klassen.py"), classes);
        if name != "missing" {
            suite.0.write_file(&format!("{name}/oplossing.py"), "from klassen import *");
        }
    }
    for (name, status) in [("right", 0), ("wrong", 1), ("missing", 1)] {
        let (doctest, unittest) = (format!("{name}/test_les.txt"), format!("{name}/test_{name}.py"));
        suite.0.write_file(&doctest, suite.0.run_cli(&["export", "les.speel"]).stdout);
        suite
            .0
            .write_file(&unittest, suite.0.run_cli(&["export", "--format", "unittest", "les.speel"]).stdout);
        let file_suite = format!(
            "import doctest, unittest; suite = doctest.DocFileSuite('{doctest}', module_relative=False); \
             exit(not unittest.TextTestRunner().run(suite).wasSuccessful())"
        );
        for arguments in
            [["-m", "doctest", &doctest], ["-m", "unittest", &unittest], ["-u", "-c", &file_suite]]
        {
            let output = suite.run_python(&arguments);
            assert_eq!(output.exit_code, status, "{arguments:?} {output:#?}");
        }
    }
    suite.run_python(&["-m", "pytest", "-q", "right"]).assert_stdout_contains(0, "2 passed");
    suite
        .run_python(&["-m", "pytest", "-q", "right", "wrong", "missing"])
        .assert_stdout_contains(1, "4 failed, 2 passed");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn no_printing_rule_in_isolation() {
    let suite = ExportedSuite::new(TestDirectory::new(), &ALL_EXERCISE_ARGUMENTS[..2]);
    suite.0.write_file("oplossing.py", mutate_full_solution("self.__x += 1", "self.__x += 1; print('stap')"));
    suite
        .run_python(&["-m", "unittest", "-k", "no_method_prints"])
        .assert_stderr_contains(1, "Ran 1 test")
        .assert_stderr_contains(1, "'stap");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn an_endless_loop_fails_its_own_test() {
    let suite = ExportedSuite::from_rules("## een\nspeler An 1 1\nAn ga_rechts\n## twee\nvorm A");
    suite.0.write_file("oplossing.py", mutate_full_solution("self.__x += 1", "while True: self.__x += 1"));
    suite
        .run_python(&["-m", "unittest"])
        .assert_stderr_contains(1, "exceeds the time limit")
        .assert_stderr_contains(1, "Ran 2 tests")
        .assert_stderr_contains(1, "failures=1");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn endless_loop_in_imported_module() {
    let suite = ExportedSuite::from_rules("## een\nspeler An 1 1\nAn ga_rechts\n## twee\nvorm A");
    suite.0.write_file("klassen.py", mutate_full_solution("self.__x += 1", "while True: self.__x += 1"));
    suite.0.write_file("oplossing.py", "from klassen import *");
    suite
        .run_python(&["-m", "unittest"])
        .assert_stderr_contains(1, "exceeds the time limit")
        .assert_stderr_contains(1, "failures=1");
    suite.run_python(&["-m", "doctest", "les.txt"]).assert_stdout_contains(1, "ExecutionAborted");
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn special_strings_escaped_in_all_formats() {
    let special_strings = [
        "a: b # c",
        "- [x]",
        "null",
        "*load",
        "'''",
        "\\\"\\\"\\\"",
        "\\\\n",
        ">>> 1",
        "...",
        "<BLANKLINE>",
        "",
        " ",
        "Traceback (most recent call last):",
        "# doctest: +SKIP",
        "Zoë 花 🫩",
        "{0}%s",
        "\u{a0}\u{feff}",
    ];
    let format_rule = |(index, text)| {
        format!(
            "## {text} {index}\n# {text}\nm = machine \"{text}\" 1 2 3\nm\nm spel\nprint(m.spel)\n\
             for e in [m, m]:\n    print(e.spel)\n    repr e\n\n#python m.spel == \"{text}\" -> True\n"
        )
    };
    let rules = String::from_iter(special_strings.into_iter().enumerate().map(format_rule));
    let suite = ExportedSuite::from_rules(
        &(rules + "## uit\n#python print(Vorm('é').__str__()[1], '\\t...') -> é \t..."),
    );
    suite.assert_verdict(CLASSIC_SOLUTION, true).assert_stderr_contains(0, "Ran 18 tests");
    let output =
        suite.assert_verdict(&mutate_full_solution("self.spel = spel", "self.spel = spel + ' '"), false);
    output.assert_stderr_contains(1, "failures=17");
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn version_dependent_escapes_not_compared() {
    let suite = ExportedSuite::from_rules(
        "## emoji\nspel += speler \"🫩\" 1 2\nl = spel filter_spelers geefalles\nl\nprint(l, 1)\nstr l\nrepr l\n\
         len(repr(l))\nprint(str(l))\n[repr(e) for e in l]\nfig += vorm \"🫩\"\nfig",
    );
    suite.assert_verdict(CLASSIC_SOLUTION, true);
    ExportedSuite::from_rules("## emoji\nspel += speler \"🫩\" 1 2\nprint(spel.filter_spelers(GeefAlles()))")
        .assert_verdict(&mutate_full_solution("[str(speler) for", "[speler.get_naam() for"), false);
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn python_directive_in_script() {
    let script = "m = machine Pong 1 77 3\n#python public_attributes(m, 77) -> []";
    let suite = ExportedSuite::new(TestDirectory::with_file("les.speel", script), &["les.speel"]);
    suite.assert_verdict(CLASSIC_SOLUTION, true);
    suite.assert_verdict(&CLASSIC_SOLUTION.replace("self.__credits", "self.credits"), false);
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn no_variable_collision_with_test_runner() {
    let names = ["globals", "submission", "solution", "harness", "self", "sys", "values", "e", "_names"];
    let format_rule = |name| format!("## {name}\n{name} = vorm A\n{name}\n");
    ExportedSuite::from_rules(&names.map(format_rule).concat()).assert_verdict(CLASSIC_SOLUTION, true);
}

#[test]
fn suite_size_linear_in_script_size() {
    let script = String::from_iter((0..1000).map(|i| format!("fig += R V{i} 2 3\nfig max_oppervlakte\n")));
    for format in ["doctest", "unittest", "tested"] {
        let size = run_with_stdin(&["export", "--format", format], &script)
            .assert_stdout_contains(0, "V999")
            .stdout
            .len();
        assert!(size < 10 * script.len(), "{format}: {size}");
    }
}

#[test]
fn export_does_not_overwrite_solution() {
    let directory = TestDirectory::with_file("oplossing.py", CLASSIC_SOLUTION);
    directory
        .run_with_stdin(&["export", "--format", "unittest", "-o", "oplossing.py"], "fig")
        .assert_stderr_contains(2, "choose another output file");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn missing_final_newline() {
    let suite = ExportedSuite::from_rules("## een\n#python print(Vorm('A'), end='') -> (A,?)");
    suite.0.write_file("oplossing.py", CLASSIC_SOLUTION);
    suite.run_python(&["-m", "unittest"]).assert_stderr_contains(1, "does not end with a newline");
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn dutch_export_has_same_test_names() {
    let suites = ["en", "nl"].map(|language| {
        ExportedSuite::new(TestDirectory::new(), &["--exercise", "bordspel", "--lang", language])
    });
    let [english_names, dutch_names] = suites.each_ref().map(|suite| {
        let source = suite.0.read_file("test_les.py");
        Vec::from_iter(source.lines().filter(|line| line.contains("def test_")).map(str::to_owned))
    });
    assert_eq!(english_names, dutch_names);
    suites[1]
        .assert_verdict(&mutate_full_solution("x if x > 0 else 0", "x"), false)
        .assert_stderr_contains(1, "Speler: twee negatieve coördinaten worden (0, 0)")
        .assert_stderr_contains(1, "verwacht: (0, 0)\ngekregen: (-");
}

#[test]
#[cfg_attr(not(has_pytest), ignore = "needs pytest and PyYAML")]
fn dodona_feedback() {
    let suite = ExportedSuite::new(TestDirectory::new(), &ALL_EXERCISE_ARGUMENTS);
    suite.assert_debugger_runs(CLASSIC_SOLUTION);
    for (original, replacement, expected_error) in [
        ("self.__y += 1", "self.__y += een", "NameError: name 'een'"),
        ("class Speler:", "class Speler(Persoon):", "NameError: name 'Persoon'"),
        ("self.__naam = naam", "while True: pass", "exceeds the time limit"),
    ] {
        let line_number = CLASSIC_SOLUTION.lines().position(|line| line.contains(original)).unwrap() + 1;
        // TESTed turns this form of a location into a link.
        suite
            .run_tested(&mutate_full_solution(original, replacement), &[])
            .assert_stderr_contains(1, &format!("File \"./submission.py\", line {line_number}"))
            .assert_stderr_contains(1, expected_error);
    }
}
