//! Python's expressions, compared with CPython, and their translation for a solution.

mod generator;

use fastrand::Rng;
use generator::{SETUP, generate_expression};
use speeltuin::printer::Style;
use speeltuin::session::Session;

use crate::grader::{CLASSIC_SOLUTION, get_python_path};
use crate::support::{CommandOutput, TestDirectory, execute_statement, run_to_completion, run_with_stdin};

const ALTERNATIVE_SOLUTION: &str = include_str!("../../python/contrary.py");

/// Step 9 of the arcade exercise.
const ARCADE_MAIN_PROGRAM: &str = include_str!("arcade_main_program.speel");

/// Every new form on the objects of the exercises, with values that the exercises leave unspecified.
const OBJECT_EXPRESSIONS: &str = include_str!("objects.speel");

/// Prints the `repr` of each expression on stdin, or `error`.
const ORACLE: &str = "
import sys, warnings
warnings.simplefilter('ignore')
for line in sys.stdin:
    try:
        print(repr(eval(line)))
    except Exception:
        print('error')
";

fn run_python(program: &str, input: &str) -> String {
    let directory = TestDirectory::with_file("program.py", program);
    let mut command = directory.create_command(get_python_path());
    command.args(["-X", "utf8", "program.py"]);
    let output = run_to_completion(command, input.as_bytes());
    assert_eq!(output.stderr, "");
    output.stdout
}

fn run_with_solution(solution: &str, script: &str) -> CommandOutput {
    TestDirectory::with_file("o.py", solution)
        .run_with_stdin(&["--with", "o.py", "--python", get_python_path()], script)
}

fn create_session() -> Session {
    let mut session = Session::new(Style::PLAIN);
    SETUP.lines().for_each(|line| drop(execute_statement(&mut session, line).unwrap()));
    session
}

fn generate_expressions(seed: u64, count: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(seed);
    Vec::from_iter((0..count).map(|index| generate_expression(&mut rng, '@', 1 + index % 4)))
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn random_expressions_match_cpython() {
    let (expressions, mut session) = (generate_expressions(21, 8000), create_session());
    let python_output = run_python(&format!("{SETUP}{ORACLE}"), &expressions.join("\n"));
    let (mut value_count, mut error_count) = (0, 0);
    for (expression, expected) in expressions.iter().zip(python_output.lines()) {
        match execute_statement(&mut session, &format!("repr({expression})")) {
            Ok(actual) => {
                assert_eq!(actual.trim_end(), expected, "{expression}");
                value_count += 1;
            }
            Err(_) if expected == "error" => error_count += 1,
            Err(report) => {
                let unsupported =
                    ["chained comparisons", "[overflow]", "`%` is not supported between a string"];
                assert!(
                    unsupported.iter().any(|text| report.contains(text)),
                    "{expression} is {expected}\n{report}"
                );
            }
        }
    }
    assert!(value_count > 5000 && error_count > 500, "{value_count} values, {error_count} errors");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn random_expressions_in_generated_python() {
    let mut session = create_session();
    let statements =
        generate_expressions(22, 1500).into_iter().map(|expression| format!("[p.get_xy(), {expression}]\n"));
    let valid_statements = statements.filter(|statement| {
        execute_statement(&mut session, statement.replace("p.get_xy()", "1").trim_end()).is_ok()
    });
    let script = format!("{SETUP}p = Speler('An', 1, 2)\n{}", String::from_iter(valid_statements));
    assert!(script.lines().count() > 1000);
    run_with_solution(CLASSIC_SOLUTION, &script).assert_stdout_eq(&run_with_stdin(&[], &script).stdout);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn arcade_main_program_matches_cpython() {
    let program =
        format!("{CLASSIC_SOLUTION}\nArcadeMachine.speelhal = 'Pixel Palace'\n{ARCADE_MAIN_PROGRAM}");
    run_with_stdin(&[], ARCADE_MAIN_PROGRAM).assert_stdout_eq(&run_python(&program, ""));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn correct_solutions_agree_on_expressions() {
    for script in [ARCADE_MAIN_PROGRAM, OBJECT_EXPRESSIONS] {
        let reference_output = run_with_stdin(&[], script).stdout;
        for solution in [CLASSIC_SOLUTION, ALTERNATIVE_SOLUTION] {
            run_with_solution(solution, script).assert_stdout_eq(&reference_output);
        }
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn wrong_method_inside_expressions() {
    let solution = CLASSIC_SOLUTION.replace("return self.__credits", "return 99");
    for expression in [
        "f'{speelhal} {spel}: {m.get_credits()}'",
        "f'{m.get_credits()}{\"\\n\" * 2}'",
        "0 or 1 - -m.get_credits() * 2",
        "[e.nummer for e in [m] if e.get_credits() > 5]",
        "sum(e.get_credits() for e in [m])",
    ] {
        run_with_solution(&solution, &format!("m = ArcadeMachine('Pong', 1, 2, 3)\n{expression}\n"))
            .assert_stderr_contains(1, "[solution-differs]");
    }
}

#[test]
fn list_extension_leaves_shared_lists_unchanged() {
    let script = "v = [0]\nsnapshots = []\nfor i in v + [1, 2, 3]:\n    v = v + [i]\n    v = v + v\n    v = [len(v)]\n    \
                  snapshots = snapshots + [v]\n    v = v + [i]\nw = v\nv = v + [9]\nprint(snapshots, w, v)\n";
    run_with_stdin(&[], script).assert_stdout_eq("[[4], [6], [6], [6]] [6, 3] [6, 3, 9]\n");
}

#[test]
fn long_operator_chains() {
    for (operand, operator, expected) in
        [("[1]", " + ", "50000"), ("'a'", "+", "20000"), ("'a'", " and ", "1"), ("''", " or ", "0")]
    {
        let operand_count = if operator == "+" { 20_000 } else { 50_000 };
        let chain = vec![operand; operand_count].join(operator);
        run_with_stdin(&[], format!("len({chain})")).assert_stdout_eq(&format!("{expected}\n"));
    }
    for prefix in ["-", "not ", "1 + 1 - ", "f'{", "(1 + "] {
        run_with_stdin(&[], format!("{}1", prefix.repeat(50_000))).assert_stderr_contains(1, "[size-limit]");
    }
}

#[test]
fn line_breaks_and_comments_inside_brackets() {
    let statement = "for (a,  # naam\n     b) in [\n    ('x', 1),  # ) en ]\n\n    ('y', 2),\n]:\n    print(a,\n  b\n + 1,\n\
                     [e  # item\n for e in 'ab'\n if e > 'a'])\n    b";
    let output = execute_statement(&mut create_session(), statement);
    assert_eq!(output.unwrap(), "x 2 ['b']\n1\ny 3 ['b']\n2\n");
    let report = execute_statement(&mut create_session(), "for e in v:\n    print(e\n    a = 1").unwrap_err();
    assert!(report.starts_with("error: `(` was never closed") && report.contains("print(e\n"), "{report}");
}
