//! Whole reports of `check` and `--with`, for the findings that no single edit of a method gives.

use super::{
    CLASSIC_SOLUTION, check_solution, check_with_options, get_arcade_solution, get_python_path,
    mutate_exercise,
};
use crate::snapshots::{assert_output_snapshot, assert_text_snapshot, run_commands};
use crate::support::TestDirectory;

fn assert_report(test_name: &str, solution: impl AsRef<str>) {
    assert_output_snapshot("reports", test_name, &check_solution(solution.as_ref()));
}

fn append_main_program(main_program: &str) -> String {
    format!("{}\n{main_program}\n", get_arcade_solution())
}

fn replace_play_method(statement: &str) -> String {
    mutate_exercise("self.__highscore = score", statement)
}

python_tests! {
    assert_report;
    correct_solution: CLASSIC_SOLUTION,
    one_correct_exercise: get_arcade_solution(),
    empty_file: "",
    unfinished_class: "class Speler:\n    def __init__(self, naam, x, y):\n        self.naam = naam\n",
    syntax_error: mutate_exercise("def ga_boven(self):", "def ga_boven(self)"),
    function_for_class: "def Speler(naam, x, y):\n    pass\nclass BordSpel:\n    pass\n",
    nested_class: "def main():\n    class Vorm:\n        pass\n",
    failing_import: "from onbekend import Speler\nclass BordSpel:\n    pass\n",
    many_mistakes: CLASSIC_SOLUTION.replace("+= 1", "+= 2").replace("return self\n", "pass\n").replace("// 2", "/ 2"),
    method_raises: replace_play_method("self.__highscore = [][score]"),
    method_calls_input: replace_play_method("input()"),
    method_calls_exit: replace_play_method("exit()"),
    method_writes_file: replace_play_method("open('scores.txt', 'w')"),
    method_loops_forever: replace_play_method("while True: pass"),
    method_aborts: replace_play_method("import os; os.abort()"),
    main_program_raises: append_main_program("print(onbekend)"),
    main_program_prints: append_main_program("print(ArcadeMachine.speelhal)"),
    main_program_writes_file: append_main_program("open('scores.txt', 'w')"),
    main_program_rebinds_class: append_main_program("ArcadeMachine = ArcadeMachine('Pong', 1, 2, 3)"),
    main_program_hides_builtin: format!("{CLASSIC_SOLUTION}\nstr = 'klaar'\n"),
    repr_without_eval: mutate_exercise("f\"Speler({self.__naam!r}", "f\"Speler({self.__naam}"),
}

fn assert_dutch_report(test_name: &str, solution: impl AsRef<str>) {
    assert_output_snapshot("reports", test_name, &check_with_options(solution.as_ref(), &["--lang", "nl"]));
}

python_tests! {
    assert_dutch_report;
    dutch_mistakes: CLASSIC_SOLUTION.replace("+= 1", "+= 2").replace("// 2", "/ 2"),
    dutch_unfinished_class: "class Vorm:\n    def __init__(self, naam):\n        self.naam = naam\n",
    dutch_blocked_operation: replace_play_method("open('scores.txt', 'w')") + "print('klaar')\n",
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn differential_reports() {
    let script = "speler An 5 10\nAn ga_onder\nAn\nrepr An\nfor i in range(2):\n    An ga_rechts\n    An get_xy\nvorm A\nA oppervlakte\n";
    let directory = TestDirectory::with_file("les.speel", script);
    directory.write_file("wrong.py", mutate_exercise("self.__y -= 1", "self.__y += 1"));
    directory.write_file("raises.py", mutate_exercise("self.__y -= 1", "self.__y -= stap"));
    directory.write_file("prints.py", mutate_exercise("self.__y -= 1", "self.__y -= 1; print('stap')"));
    directory.write_file("repr.py", mutate_exercise("def __repr__", "def toon"));
    directory.write_file("syntax.py", "class Speler\n");
    let command_lines =
        ["wrong", "raises", "prints", "repr", "syntax"].map(|name| format!("les.speel --with {name}.py"));
    let output = run_commands(
        &directory,
        &command_lines.each_ref().map(String::as_str),
        &["--python", get_python_path()],
    );
    assert_text_snapshot("reports", "differential", &output);
}
