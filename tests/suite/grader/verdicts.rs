//! Valid attribute names, main programs that modify a class, and the output limit.

use super::{CLASSIC_SOLUTION, check_in_directory, check_solution, get_arcade_solution, get_python_path};
use crate::support::{CommandOutput, TestDirectory};

const ALIAS_RULES: &str = "## both names\nm = machine Pong 1 2 3\nm spelnaam = Tetris\nm spel\nm\n\
                           m.spel = 'Snake'\nm.spelnaam\nm\n#python m.spel, m.spelnaam -> ('Snake', 'Snake')\n";

pub(super) fn rename_to_spelnaam(solution: &str) -> String {
    solution.replace(".spel ", ".spelnaam ").replace(".spel}", ".spelnaam}").replace(".spel\n", ".spelnaam\n")
}

fn run_differential(directory: &TestDirectory, script: &str) -> CommandOutput {
    directory.run_cli(&["--python", get_python_path(), "--with", "oplossing.py", script])
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn spel_and_spelnaam_are_accepted() {
    let renamed = rename_to_spelnaam(get_arcade_solution());
    assert_eq!(renamed.matches(".spelnaam").count(), 4);
    let slots = "__slots__ = ('spelnaam', 'nummer', '__credits', '__highscore')\n    speelhal =";
    let with_both_attributes = renamed.replace("self.spelnaam = spel", "self.spel = self.spelnaam = spel");
    for solution in
        [get_arcade_solution(), &renamed, &renamed.replace("speelhal =", slots), &with_both_attributes]
    {
        let directory = TestDirectory::with_file("oplossing.py", solution);
        directory.write_file("les.rules", ALIAS_RULES);
        check_in_directory(&directory, &["oplossing.py", "les.rules", "--exercise", "arcade"])
            .assert_stdout_contains(0, "is right");
        run_differential(&directory, "les.rules").assert_stdout_contains(0, "Snake | machine 1");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn wrong_class_with_spelnaam_fails() {
    let renamed = rename_to_spelnaam(get_arcade_solution());
    for (original, replacement, expected) in [
        ("{self.spelnaam}", "{self.spel}", "ArcadeMachine.__str__ misspells an attribute"),
        ("self.spelnaam = spel", "self.spel = spel", "ArcadeMachine.__init__ misspells an attribute"),
        (".spelnaam", ".__spelnaam", "named exactly `spel` or `spelnaam`"),
        ("self.spelnaam = spel", "spelnaam = spel", "lacks a `self`"),
        ("self.spelnaam = spel", "self.spelnaam = spel.lower()", "astro run"),
    ] {
        check_solution(&renamed.replace(original, replacement)).assert_stdout_contains(1, expected);
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn modified_class_fails_main_program_rule() {
    let first_line = CLASSIC_SOLUTION.lines().count() + 1;
    for (main_program, line_offset, expected) in [
        ("Speler = Speler('An', 1, 1)", 0, "overwrites the class `Speler`"),
        ("Speler = Speler('An', 1, 1)\nSpeler('Bo', 1, 1)", 0, "overwrites the class `Speler`"),
        ("FilterX = FilterNaam", 0, "overwrites the class `FilterX`"),
        ("if True:\n    del BordSpel", 1, "deletes `BordSpel`"),
        ("del ArcadeMachine.speelhal", 0, "deletes `ArcadeMachine.speelhal`"),
        ("delattr(Speler, 'ga_links')", 0, "deletes `Speler.ga_links`"),
        ("ArcadeMachine.get_credits = 5", 0, "replaces the method `ArcadeMachine.get_credits`"),
        ("Speler.ga_links = Speler.ga_rechts", 0, "replaces the method `Speler.ga_links`"),
        ("def f():\n    Speler.__ne__ = None\nf()", 2, "replaces the method `Speler.__ne__`"),
    ] {
        check_solution(&format!("{CLASSIC_SOLUTION}{main_program}\n"))
            .assert_stdout_contains(
                1,
                &format!("the main program {expected}\n  oplossing.py:{}:", first_line + line_offset),
            )
            .assert_stdout_contains(1, " 1 failed");
    }
    check_solution(&format!("{CLASSIC_SOLUTION}setattr(Speler, 'ga_links', None)\n"))
        .assert_stdout_contains(1, "`Speler.ga_links`");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn class_variables_and_added_methods_pass() {
    let with_counter = get_arcade_solution()
        .replace("    speelhal =", "    aantal = 0\n    speelhal =")
        .replace("self.nummer = nummer", "self.nummer = nummer; ArcadeMachine.aantal += 1");
    for main_program in [
        "ArcadeMachine.speelhal = 'Game Zone'",
        "m = ArcadeMachine('Pong', 1, 2, 3)\nm.speel = None\nassert ArcadeMachine.aantal == 1",
        "ArcadeMachine.__repr__ = ArcadeMachine.__str__",
        "import functools\nArcadeMachine = functools.total_ordering(ArcadeMachine)",
        "Speler = 'An'",
        get_arcade_solution(),
    ] {
        check_solution(&format!("{with_counter}{main_program}\n")).assert_stdout_contains(0, "is right");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn solution_beyond_trial_limits_passes() {
    for slow_code in ["for _ in range(6000): pass", "(f := lambda n: n and f(n - 1))(300)"] {
        let slow_branch =
            format!("if score > 1_000_000:\n                {slow_code}\n            self.__credits -= 1");
        check_solution(&get_arcade_solution().replace("self.__credits -= 1", &slow_branch))
            .assert_stdout_contains(0, "is right");
    }
}

/// Each call is within the timeout of a statement, and together they exceed it.
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn timeout_applies_to_each_statement_of_a_scenario() {
    let wait = "if score > 100_000 and not hasattr(sys, 'waits'): sys.waits = 4\n        \
                if getattr(sys, 'waits', 0): sys.waits -= 1; threading.Event().wait(1.1)";
    let solution = get_arcade_solution()
        .replace("def speel(self, score):", &format!("def speel(self, score):\n        {wait}"));
    check_solution(&format!("import sys, threading\n{solution}")).assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn mistake_in_scenarios_only_is_reported() {
    let subtraction = "self.__credits -= 1";
    for (mistake, expected) in [
        ("print('veel')", "ArcadeMachine.speel prints"),
        ("raise ValueError", "ValueError"),
        ("score -= 1", "ArcadeMachine.speel leaves the object in the wrong state"),
        ("while True: pass", "infinite loop"),
    ] {
        let replacement =
            format!("if score > 100_000:\n                {mistake}\n            {subtraction}");
        check_solution(&get_arcade_solution().replace(subtraction, &replacement))
            .assert_stdout_contains(1, expected)
            .assert_stdout_contains(1, " 1 failed");
    }
}

const LARGE_VALUE: &str = "## large\nv = Vorm(str(range(100000)))\n";
const LIMIT_ERROR: &str = ":3: the output exceeds the limit of 256 MiB";

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn large_output_is_rejected() {
    let directory = TestDirectory::with_file("oplossing.py", CLASSIC_SOLUTION);
    directory.write_file("loop.speel", format!("{LARGE_VALUE}for i in range(100000): print(v)\n"));
    directory.write_file("list.rules", format!("{LARGE_VALUE}[v for i in range(100000)]\n"));
    for script in ["loop.speel", "list.rules"] {
        assert_eq!(directory.run_cli(&["export", script]).assert_stderr_contains(2, LIMIT_ERROR).stdout, "");
    }
    check_in_directory(&directory, &["oplossing.py", "loop.speel"]).assert_stderr_contains(2, LIMIT_ERROR);
    #[cfg(unix)]
    directory
        .run_shell(&format!(
            "\"$SPEELTUIN\" --python '{}' --with oplossing.py loop.speel >/dev/null",
            get_python_path()
        ))
        .assert_stderr_contains(2, LIMIT_ERROR);
}
