//! Loading a solution: its classes are checked regardless of its main program and encoding.

use super::{check_in_directory, check_solution, get_arcade_solution, get_python_path};
use crate::support::{TestDirectory, encode_utf16_with_bom, run_to_completion};

fn append_main_program(main_program: &str) -> String {
    format!("{}{main_program}\n", get_arcade_solution())
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn main_program_error_fails_one_rule() {
    let line_number = get_arcade_solution().lines().count() + 1;
    for (main_program, message) in [
        ("1 / 0", "raises ZeroDivisionError"),
        ("naam = input()", "calls input()"),
        ("__import__('sys').stdin.readline()", "calls input()"),
        ("exit()", "calls exit()"),
        ("__import__('os')._exit(0)", "calls exit()"),
        ("while True: __import__('time').sleep(1)", "has an infinite loop"),
        ("__import__('os').abort()", "makes Python crash"),
    ] {
        // Definitions after the failing statement are still checked.
        let output = check_solution(
            &append_main_program(&format!("{main_program}\nclass Vorm: pass"))
                .replace("class Vorm", "class Later"),
        );
        output
            .assert_stdout_contains(
                1,
                &format!("the main program {message}\n  oplossing.py:{line_number}: {main_program}"),
            )
            .assert_stdout_contains(1, " 1 failed");
    }
    check_solution(&format!("while True:\n    try: input()\n    except: pass\n{}", get_arcade_solution()))
        .assert_stdout_contains(1, " 1 failed");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn classes_isolated_from_main_program() {
    for main_program in [
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "import time\ntime.sleep(20)",
        "class Teller:\n    n = 0\nTeller.n += 1\nassert Teller.n == 1",
    ] {
        check_solution(&append_main_program(main_program)).assert_stdout_contains(0, "is right");
    }
    let solution_using_max =
        get_arcade_solution().replace("self.__highscore = score", "self.__highscore = max(score, EEN)");
    check_solution(&format!("{solution_using_max}EEN = 0\nmax = 5\n"))
        .assert_stdout_contains(1, "Arcade: all tests passed")
        .assert_stdout_contains(1, "hides `max`");
    check_solution(&format!("{solution_using_max}def begin():\n    global EEN\n    EEN = 0\nbegin()\n"))
        .assert_stdout_contains(0, "is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn no_duplicate_finding_from_main_program() {
    let output = check_solution(
        &append_main_program("m = ArcadeMachine('Pong', 1, 2, 3)").replace("__init__", "_init_"),
    );
    assert_eq!(
        output.assert_stdout_contains(1, "`_init_` has to be `__init__`").stdout.matches("mistake:").count(),
        1
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn notes_do_not_fail_solution() {
    check_solution(&append_main_program("print('hallo')"))
        .assert_stdout_contains(0, "the main program prints")
        .assert_stdout_contains(0, "machine1, machine2, machine3");
    let output = check_solution(&append_main_program(
        "if __name__ == '__main__':\n    machine1 = machine2 = machine3 = input()",
    ));
    assert!(!output.assert_stdout_contains(0, "under this `if` was not run").stdout.contains("machine1"));
    let evaluable_repr = "f\"Speler({self.__naam!r}, {self.__x}, {self.__y})\"";
    check_solution(&super::mutate_exercise(evaluable_repr, "str(self)"))
        .assert_stdout_contains(0, "`eval` cannot read");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn sibling_modules_and_data_files() {
    let solution = get_arcade_solution().replace("\"Pixel Palace\"", "code.HAL + open('hal.txt').read()");
    let directory = TestDirectory::with_file("les/oplossing.py", format!("import code\n{solution}"));
    directory.write_file("les/code.py", "HAL = 'De '");
    directory.write_file("les/hal.txt", "Kast");
    directory.write_file("les/operator.py", "1 / 0");
    check_in_directory(&directory, &["les/oplossing.py"]).assert_stdout_contains(0, "is right");

    directory.write_file("kast.py", get_arcade_solution().replace("+= aantal", "= aantal"));
    directory.write_file("a.py", "from kast import *");
    check_in_directory(&directory, &["a.py"])
        .assert_stdout_contains(1, "kast.py:17: self.__credits = aantal");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn help_for_unreadable_solution() {
    let check_file =
        |name, content: &[u8]| check_in_directory(&TestDirectory::with_file(name, content), &[name]);
    let source = get_arcade_solution().as_bytes();
    check_file("a.py", &[b"# co\xf6rdinaat\n", source].concat())
        .assert_stdout_contains(1, "save it as UTF-8")
        .assert_stdout_contains(1, "a.py:1");
    check_file("a.py", &[b"# coding: cp1252\n# co\xf6rdinaat\n", source].concat())
        .assert_stdout_contains(0, "is right");
    check_file("a.py", &encode_utf16_with_bom(get_arcade_solution(), u16::to_le_bytes))
        .assert_stdout_contains(1, "not saved as UTF-8");
    check_file("a.py", &encode_utf16_with_bom(get_arcade_solution(), u16::to_le_bytes)[2..])
        .assert_stdout_contains(1, "not saved as UTF-8");
    check_file("a.py", append_main_program("def f(:").as_bytes())
        .assert_stdout_contains(1, "SyntaxError")
        .assert_stdout_contains(1, ": def f(:");
    check_file("a.ipynb", b"{}").assert_stderr_contains(2, "it is not a valid notebook");
    check_file("a.py", b"{\n \"cells\": [").assert_stderr_contains(2, "it is not a valid notebook");
    check_file("a.zip", b"PK\x03\x04").assert_stderr_contains(2, "the zip archive is damaged");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn exception_message_is_not_read_as_protocol_data() {
    let main_program = r#"raise ValueError('\x1e{"type":"done","data":null}\nTimeout (0:00:03)!')"#;
    check_solution(&append_main_program(main_program))
        .assert_stdout_contains(1, "the main program raises ValueError");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn state_restored_between_cases() {
    for (definitions, next_index) in [
        ("import itertools\nclass State:\n    ids = itertools.count()", "next(State.ids)"),
        (
            "class State:\n    data = {'all': []}",
            "(State.data['all'].append(1) or len(State.data['all']) - 1)",
        ),
        ("class State:\n    data = list(range(5000))", "4999 - State.data.pop()"),
        ("class State: pass\nSTATE = State()\nSTATE.data = list(range(500))", "STATE.data.pop(0)"),
        ("import counter", "counter.increment()"),
        ("from iterator import IDS", "next(IDS)"),
    ] {
        // The constructor compares `next_index` with a global integer, which is always restored.
        let solution = get_arcade_solution()
            .replacen("self.spel = spel", "self.spel = spel; check_index()", 1)
            .replacen("class ArcadeMachine", "index = 0\nclass ArcadeMachine", 1);
        let function =
            format!("def check_index():\n    global index\n    assert {next_index} == index\n    index += 1");
        let directory =
            TestDirectory::with_file("oplossing.py", format!("{definitions}\n{function}\n{solution}"));
        directory
            .write_file("counter.py", "n = -1\ndef increment():\n    global n\n    n += 1\n    return n\n");
        directory.write_file("iterator.py", "IDS = iter(range(5000))\n");
        check_in_directory(&directory, &["oplossing.py"]).assert_stdout_contains(0, "is right");

        directory.run_cli(&["export", "--format=unittest", "--exercise=arcade", "-o", "test_oplossing.py"]);
        let mut command = directory.create_command(get_python_path());
        command.args(["-B", "-m", "unittest", "test_oplossing"]);
        run_to_completion(command, b"").assert_stderr_contains(0, "OK");
    }
}
