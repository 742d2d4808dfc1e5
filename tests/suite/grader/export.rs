//! `export` to doctest.

use proptest::prelude::*;
use speeltuin::printer::Style;
use speeltuin::session::Session;

use super::{ALTERNATIVE_SOLUTION, CLASSIC_SOLUTION, get_python_path, mutate_exercise};
use crate::strategies::{PRELUDE, create_seeded_config, generate_line};
use crate::support::{
    CommandOutput, TestDirectory, execute_statement, get_project_path, run_to_completion, run_with_stdin,
};

#[test]
fn extension_selects_default_format() {
    let directory = TestDirectory::new();
    for (file, options, format) in [
        ("a.PY", &[][..], "unittest"),
        ("a.yaml", &[], "tested"),
        ("a.txt", &[], "doctest"),
        ("b.py", &["--format", "doctest"], "doctest"),
    ] {
        directory
            .run_cli(&[&["export", "--exercise", "arcade", "-o", file], options].concat())
            .assert_stdout_eq("");
        let expected = directory.run_cli(&["export", "--exercise", "arcade", "--format", format]).stdout;
        assert!(directory.read_file(file) == expected, "{file} is not in the format {format}");
    }
}

fn run_exported_doctest(script: &str, solution: &str) -> CommandOutput {
    let export_output = run_with_stdin(&["export"], script);
    assert!(export_output.assert_stdout_contains(0, ">>> ").stdout.is_ascii());
    let directory = TestDirectory::with_file("oplossing.py", solution);
    directory.write_file("test.txt", export_output.stdout);
    let mut command = directory.create_command(get_python_path());
    command.args(["-m", "doctest", "test.txt"]);
    run_to_completion(command, b"")
}

#[test]
fn implicit_variables_and_renamed_identifiers() {
    let output = run_with_stdin(
        &["export", "--module", "les3.py"],
        "spel += speler D'Hondt 1 2\nD_Hondt = 1\nclass = fig\nclass += R RC 4 5\nRC",
    );
    let expected_doctest = "['set_up_doctest']('les3')

## <stdin>

>>> _solution.reset_namespace(_names)
>>> spel = BordSpel()
>>> D_Hondt = Speler(\"D'Hondt\", 1, 2)
>>> spel += D_Hondt
>>> D_Hondt_2 = 1
>>> fig = Figuur()
>>> class_ = fig
>>> class_ += ('R', 'RC', 4, 5)
>>> RC = Rechthoek('RC', 4, 5)
>>> print(RC)
(RC,R)[4,5]
";
    assert!(output.stdout.ends_with(expected_doctest), "{output:#?}");
}

#[test]
fn export_errors() {
    assert_eq!(run_with_stdin(&["export"], "fig\nfout").assert_stderr_contains(1, "<stdin>:2:1").stdout, "");
    run_with_stdin(&["export"], "# niets\nspel").assert_stderr_contains(2, "checks nothing in a solution");
    run_with_stdin(&["export"], "a = speler An 1 2\nx = 2\nprint(x, 1)")
        .assert_stderr_contains(2, "checks nothing in a solution");
    run_with_stdin(&["export"], "spel += speler An 1 2")
        .assert_stderr_contains(2, "checks nothing in a solution");
    run_with_stdin(&["export"], "for i in [1]:\n    fig\n    #python 1 -> 1\n    fig")
        .assert_stderr_contains(1, "cannot be in a loop");
    run_with_stdin(&["export", "--module", "os; print(1)"], "fig").assert_stderr_contains(2, "a module name");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn specified_behavior_compared_exactly() {
    for (script, original, replacement) in [
        ("driehoek D 2 6 oppervlakte", "// 2", "/ 2"),
        ("print vorm A", "self.type = \"?\"", "self.type = \"? \""),
        ("(vorm A) oppervlakte", "return 0\n", "return '0'\n"),
        ("(vorm A) oppervlakte", "return 0\n", "return False\n"),
        ("repr speler An 1 1", "def __repr__", "def repr"),
        (
            "hash vorm A == hash vorm A",
            "hash(self.naam)",
            "(Vorm.__dict__.get('n') or setattr(Vorm, 'n', 1) or 2)",
        ),
        ("speelhal", "speelhal =", "hal ="),
        ("fig += R A 1 1\nfig += R B 2 2\nfig += R C 4 1\nfig max_oppervlakte", "return max(", "return min("),
        ("fig += R a 1 2\nfig += R B 3 4\nfig", "Rechthoek(naam, a, b)", "Rechthoek(naam, b, a)"),
        ("fig += vorm a\nfig += vorm B\nfig", "\",\".join", "\", \".join"),
        ("fig += vorm Zoë\nfig += vorm A\nfig", "vorm.naam)", "vorm.naam, reverse=True)"),
    ] {
        run_exported_doctest(script, CLASSIC_SOLUTION).assert_stdout_eq("");
        run_exported_doctest(script, &mutate_exercise(original, replacement))
            .assert_stdout_contains(1, "Failed example");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn example_scripts_with_reset_pass_doctest() {
    let read_script =
        |name| std::fs::read_to_string(get_project_path(&format!("scripts/{name}.speel"))).unwrap();
    let script =
        ["bordspel", "arcade", "figuur", "arcade", "bordspel", "figuur"].map(read_script).join(":reset\n");
    for solution in [CLASSIC_SOLUTION, ALTERNATIVE_SOLUTION] {
        run_exported_doctest(&script, solution).assert_stdout_eq("");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..create_seeded_config(20) })]

    #[test]
    #[cfg_attr(not(has_python), ignore = "needs Python")]
    fn random_scripts_pass_doctest(lines in prop::collection::vec(generate_line(), 400)) {
        let mut session = Session::new(Style::PLAIN);
        let all_lines = PRELUDE.lines().chain(lines.iter().map(String::as_str));
        let script: Vec<&str> = all_lines.filter(|line| execute_statement(&mut session, line).is_ok()).collect();
        prop_assert!(script.len() > 250);
        for solution in [CLASSIC_SOLUTION, ALTERNATIVE_SOLUTION] {
            run_exported_doctest(&script.join("\n"), solution).assert_stdout_eq("");
        }
    }
}
