//! `--with` for scripts and pipes.

mod own_objects;

use super::{ALTERNATIVE_SOLUTION, CLASSIC_SOLUTION, get_python_path, mutate_exercise};
use crate::support::{CommandOutput, TestDirectory, get_project_path, run_with_stdin};

fn run_with_solution(solution: &str, script: &str) -> CommandOutput {
    TestDirectory::with_file("o.py", solution)
        .run_with_stdin(&["--with", "o.py", "--python", get_python_path()], script)
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn no_extra_output_for_correct_solutions() {
    let read_script =
        |name| std::fs::read_to_string(get_project_path(&format!("scripts/{name}.speel"))).unwrap();
    let unspecified_script = "speler An 1 2\nrepr An\nspel\nfig += R b 1 2\nfig += R A 2 1\nfig max_oppervlakte\nhash b\nspeelhal\n\
                for i in range(600):\n    An ga_rechts\n    for v in [A, b]: print(i, v)\n";
    let script = [
        read_script("bordspel"),
        read_script("arcade"),
        read_script("figuur"),
        unspecified_script.to_owned(),
    ]
    .join(":reset\n");
    let reference_output = run_with_stdin(&[], &script);
    for solution in [CLASSIC_SOLUTION, ALTERNATIVE_SOLUTION] {
        run_with_solution(solution, &script).assert_stdout_eq(&reference_output.stdout);
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn difference_with_script_and_solution_locations() {
    let output = run_with_solution(
        &mutate_exercise("self.__y -= 1", "self.__y += 1"),
        "speler An 5 10\nAn ga_onder\nAn\nAn get_naam\n",
    );
    assert_eq!(output.stdout, run_with_stdin(&[], "speler An 5 10\nAn ga_onder\nAn\nAn get_naam\n").stdout);
    output.assert_stderr_contains(
        1,
        "<stdin>:3: `An`\nmistake: Speler.ga_onder leaves the object in the wrong state\n  o.py:37: self.__y += 1\n",
    )
    .assert_stderr_contains(1, "  expected: [An:<5,9>]\n  actual:   [An:<5,11>]\n                   ^ column 8\n")
    .assert_stderr_contains(1, "error: o.py: 2 differences in 4 statements [solution-differs]\n");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn unspecified_result_shown_verbatim() {
    let solution = mutate_exercise("f\"Speler({self.__naam!r}, {self.__x}, {self.__y})\"", "'een speler'");
    run_with_solution(&solution, "speler An 5 10\nrepr An\n")
        .assert_stderr_contains(1, "Speler.__repr__")
        .assert_stderr_contains(1, "actual: een speler\n");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn difference_in_loop_reports_output_line_number() {
    let script = "speler An 1 2\nfor i in range(3):\n    print(An)\n    An ga_onder\n";
    run_with_solution(&mutate_exercise("self.__y -= 1", "self.__y += 1"), script)
        .assert_stderr_contains(1, ", in line 2 of the output\n");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn timeout_reset_per_iteration() {
    // `time.sleep` counts toward the timeout but does not block.
    let solution = mutate_exercise(
        "return self.__naam\n",
        "import time; time.sleep(25)\n        for _ in 'ab': pass\n        return self.__naam\n",
    );
    let script = "speler An 1 2\nfor i in range(99): n = An get_naam\nlen [An get_naam for i in range(99)]\n";
    run_with_solution(&solution, script).assert_stdout_eq("[An:<1,2>]\n99\n");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn repeated_differences_suppressed() {
    let script = String::from_iter((0..1200).map(|i| format!("spel += speler P{i} {i} 1\nP{i}\n")));
    let output = run_with_solution(&mutate_exercise("return self  # the board", "pass"), &script);
    output
        .assert_stderr_contains(1, "has to `return self`")
        .assert_stderr_contains(1, "1 difference in 2400 statements; 1199 could not be compared");
    assert!(output.stderr.lines().count() < 12, "{}", output.stderr);
    let output = run_with_solution(
        &mutate_exercise(":<{self.__x},", ": <{self.__x},").replace("not in self.spelers", ""),
        &script,
    );
    output
        .assert_stderr_contains(1, "Speler.__str__")
        .assert_stderr_contains(1, "1200 differences in 2400 statements; 1197 not shown");
    assert!(output.stderr.lines().count() < 24, "{}", output.stderr);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn diverged_object_skipped_through_aliases() {
    let script = "spel += speler An 1 1\nspeler Bo 1 1\nv = [An]\nfor s in v: s ga_boven\n\
                  An get_naam\nv\nspel is_bezet 9 9\nBo\nspeler An 2 2\nAn\n";
    run_with_solution(&mutate_exercise("self.__y += 1", "self.__y += een"), script)
        .assert_stderr_contains(1, "NameError: name 'een' is not defined")
        .assert_stderr_contains(1, "1 difference in 10 statements; 3 could not be compared");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn comparison_continues_after_execution_error() {
    for (body, expected_message) in [
        ("input()", "calls input()"),
        ("print('\\x1b[2J')", "printed: \\x1b[2J"),
        ("raise ValueError('\\x07')", "ValueError: \\x07"),
        ("while True: pass", "has an infinite loop"),
        ("open('o.py', 'w')", "attempts a blocked operation"),
        ("import os; os.abort()", "makes Python crash"),
    ] {
        let script = "speler An 1 1\nspeler Bo 1 1\nAn ga_boven\nBo ga_rechts\nBo get_xy\n";
        let output = run_with_solution(&mutate_exercise("self.__y += 1", body), script);
        output
            .assert_stderr_contains(1, expected_message)
            .assert_stderr_contains(1, "1 difference in 5 statements [")
            .assert_stdout_contains(1, "(2, 1)\n");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn incomplete_solution() {
    let speler_only_solution = CLASSIC_SOLUTION.split("class BordSpel").next().unwrap();
    run_with_solution(speler_only_solution, "speler An 1 1\n").assert_stdout_eq("[An:<1,1>]\n");
    run_with_solution(speler_only_solution, "spel += speler An 1 1\nspel += An\nAn\n")
        .assert_stderr_contains(1, "the class BordSpel is not written yet")
        .assert_stderr_contains(1, "2 of 3 statements could not be compared");
    run_with_solution("", "speler An 1 1\n").assert_stderr_contains(1, "the class Speler is not written yet");
    run_with_solution("class Speler\n", "1\n")
        .assert_stderr_contains(1, "o.py:1: class Speler")
        .assert_stdout_contains(1, "1\n");
    run_with_solution(speler_only_solution, ":check\n").assert_stdout_contains(1, "o.py is not right yet");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn missing_solution_or_python() {
    let directory = TestDirectory::with_file("o.py", "");
    assert_eq!(
        directory
            .run_cli(&["--with", "o.py", "--python", "weg", "-c", "1"])
            .assert_stderr_contains(2, "cannot find Python")
            .stdout,
        ""
    );
    let output = directory.run_cli(&["--with", "weg.py", "--python", get_python_path(), "-c", "1"]);
    assert_eq!(output.assert_stderr_contains(2, "cannot read weg.py").stdout, "");
}

#[test]
fn python_code_in_script_suggests_with() {
    for line in ["class A:\n    pass", "import os", ":with o.py"] {
        assert!(
            run_with_stdin(&[], line)
                .stderr
                .replace("\n", "")
                .split_whitespace()
                .any(|word| word == "--with"),
            "{line}"
        );
    }
    TestDirectory::with_file("o.py", CLASSIC_SOLUTION).run_cli(&["o.py"]).assert_stderr_contains(1, "--with");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn iadd_without_return_self() {
    let board_solution =
        mutate_exercise("return self  # the board", "pass").replace("def is_bezet", "def anders");
    let figure_solution = mutate_exercise("return self  # the figure", "return True");
    for (solution, script, class) in [
        (&board_solution, "spel += speler An 1 1\nspel is_bezet 1 1\n", "BordSpel"),
        (&board_solution, "for i in [1]: spel += speler An i 1\nspel is_bezet 1 1\n", "BordSpel"),
        (&figure_solution, "fig += R A 1 2\nfig\n", "Figuur"),
    ] {
        run_with_solution(solution, script)
            .assert_stderr_contains(1, "<stdin>:1: ")
            .assert_stderr_contains(1, &format!("mistake: {class}.__iadd__ has to `return self`"))
            .assert_stderr_contains(1, "1 difference in 2 statements; 1 could not be compared");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn note_for_itemwise_comparison() {
    let solution = mutate_exercise("({self.naam},", "({self.naam}, ");
    run_with_solution(&solution, "d = Driehoek('a', 2, 3)\n(d, 1)\n")
        .assert_stderr_contains(1, "show each object by its `str`");
    assert!(
        !run_with_solution(&solution, "driehoek a 2 3\n")
            .assert_stderr_contains(1, "expected")
            .stderr
            .contains("each object")
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn dutch_summary() {
    let directory = TestDirectory::with_file("o.py", mutate_exercise("self.__y += 1", "self.__y += een"));
    let script = "speler An 1 1\nAn ga_boven\nAn\nAn get_xy\n";
    directory
        .run_with_stdin(&["--lang", "nl", "--with", "o.py", "--python", get_python_path()], script)
        .assert_stderr_contains(
            1,
            "fout: o.py: 1 verschil in 4 instructies; 2 konden niet vergeleken worden",
        );
}
