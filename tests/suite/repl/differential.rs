//! `--with`, `:with` and `:check` in the REPL.

use super::{CTRL_C, CTRL_D, TestTerminal};
use crate::grader::{CLASSIC_SOLUTION, get_python_path, mutate_exercise};
use crate::support::TestDirectory;

const MATCH_NOTE: &str = "# ✓ o.py gives the same result";

fn start_repl_with_python(directory: &TestDirectory, options: &str) -> TestTerminal {
    TestTerminal::start_command(
        directory,
        120,
        &format!("\"$SPEELTUIN\" --python '{}' {options}", get_python_path()),
    )
}

impl TestTerminal {
    #[track_caller]
    fn assert_response_contains(&mut self, line: &str, expected_text: &str) -> &mut Self {
        let response = self.enter_line(line);
        assert!(response.contains(expected_text), "{expected_text:?} in\n{response}");
        self
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn variable_of_main_program_is_explained() {
    let directory = TestDirectory::with_file("o.py", format!("{CLASSIC_SOLUTION}machine1 = 1\n"));
    start_repl_with_python(&directory, "--with o.py")
        .assert_response_contains("print(machine1)", "the main program of o.py does not run here")
        .assert_response_contains("print(machine2)", "did you mean");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn solution_reloaded_after_each_save() {
    let directory = TestDirectory::new();
    let mut terminal = start_repl_with_python(&directory, "--with o.py");
    terminal
        .wait_for_text("cannot read o.py")
        .assert_response_contains("speler An 5 10", "not compared until o.py is saved");
    directory.write_file("o.py", "");
    terminal.assert_response_contains("An ga_onder", "not compared until o.py defines the class Speler");
    directory.write_file("o.py", "class Speler\n");
    terminal.assert_response_contains("An", "o.py:1: class Speler\n  SyntaxError");
    assert_eq!(terminal.enter_line("An").lines().count(), 2);
    directory.write_file("o.py", mutate_exercise("self.__y -= 1", "self.__y += 1"));
    terminal
        .assert_response_contains("An", "actual:   [An:<5,11>]")
        .assert_response_contains(":check", "o.py is not right yet");

    // Replace the file by a rename, with the same size and modification time.
    let modified_time = directory.get_path("o.py").metadata().unwrap().modified().unwrap();
    directory.write_file("nieuw", CLASSIC_SOLUTION);
    std::fs::File::open(directory.get_path("nieuw")).unwrap().set_modified(modified_time).unwrap();
    std::fs::rename(directory.get_path("nieuw"), directory.get_path("o.py")).unwrap();
    terminal.assert_response_contains(
        "An",
        "# no difference in 5 earlier statements\n# ✓ o.py gives the same result",
    );

    directory.write_file("klassen.py", CLASSIC_SOLUTION);
    directory.write_file("o.py", "from klassen import *\n");
    terminal.assert_response_contains("An", MATCH_NOTE);
    directory.write_file("klassen.py", mutate_exercise("self.__y -= 1", "self.__y -= 2"));
    terminal
        .assert_response_contains("An", "klassen.py:37: self.__y -= 2")
        .assert_response_contains(":with off", "stopped comparing");
    assert_eq!(terminal.enter_line("An"), "[An:<5,9>]");
    terminal.assert_exits_on(CTRL_D);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn solution_synchronized_after_load_reset_and_undo() {
    let directory = TestDirectory::with_file("o.py", CLASSIC_SOLUTION);
    directory.write_file("goed", "An ga_rechts\nAn\n");
    directory.write_file("fout", "An ga_rechts\nfout\n");
    let mut terminal = start_repl_with_python(&directory, "");
    terminal.assert_response_contains(":check", "first type `:with oplossing.py`");
    for line in ["spel += speler An 0 0", "for i in range(3): An ga_boven", ":reset", "speler An 7 7"] {
        terminal.enter_line(line);
    }
    terminal.assert_response_contains(":with o.py", "no difference in 1 earlier statement");
    for line in [":load goed", ":load fout", "for s in [An, 1]: s ga_rechts", ":undo", ":reset\r:undo"] {
        line.split('\r').for_each(|line| _ = terminal.enter_line(line));
        terminal.assert_response_contains("An", MATCH_NOTE);
    }
    terminal
        .assert_response_contains(":undo", "speler An 7 7")
        .assert_response_contains(":undo", ":reset")
        .assert_response_contains("spel is_bezet 0 3", MATCH_NOTE);
    terminal
        .assert_response_contains(":undo", "for i")
        .assert_response_contains("spel filter_spelers geefalles", "<0,0>]']\n# ✓");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn mutating_query_replayed_after_undo_and_save() {
    let solution = mutate_exercise("return self.__naam\n", "self.__x += 1\n        return self.__naam\n");
    let directory = TestDirectory::with_file("o.py", &solution);
    let mut terminal = start_repl_with_python(&directory, "--with o.py");
    terminal
        .assert_response_contains("speler An 5 10", MATCH_NOTE)
        .assert_response_contains("An get_naam", MATCH_NOTE)
        .assert_response_contains("An ga_boven", "found by running `An.get_xy()`");
    terminal
        .assert_response_contains(":undo", "undid")
        .assert_response_contains("An get_xy", "mistake: Speler.get_naam");
    directory.write_file("o.py", solution + "\n");
    terminal.assert_response_contains("An get_xy", "actual:   (6, 10)");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn ctrl_c_interrupts_solution_and_preserves_world() {
    let directory = TestDirectory::with_file("o.py", mutate_exercise("self.__y += 1", "sum(range(10**15))"));
    let mut terminal = start_repl_with_python(&directory, "--with o.py");
    terminal
        .assert_response_contains("speler An 5 10", MATCH_NOTE)
        .assert_response_contains("speler Bo 1 1", MATCH_NOTE);
    terminal.assert_response_contains("print([An])", "objects are compared by `str`, not by `repr`");
    terminal.send_keys("An ga_boven\r").wait_for_text("# An is now").send_keys(CTRL_C);
    terminal.wait_for_text("# stopped o.py; your variables are unchanged").wait_for_line(">>>");
    terminal
        .assert_response_contains("An", "[An:<5,11>]\n# not compared: `An ga_boven` was interrupted")
        .assert_response_contains("Bo", MATCH_NOTE);
    terminal.assert_response_contains(":undo", "undid").assert_response_contains("An", MATCH_NOTE);
}

#[test]
fn repl_without_python() {
    let mut terminal = TestTerminal::start_command(
        &TestDirectory::with_file("o.py", ""),
        200,
        "PATH=/weg \"$SPEELTUIN\" --with o.py",
    );
    terminal.wait_for_text("cannot find a working Python");
    assert_eq!(terminal.enter_line("speler An 5 10"), "[An:<5,10>]");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn statement_after_uncompilable_loop() {
    let directory = TestDirectory::with_file("o.py", CLASSIC_SOLUTION);
    let headers = (0..41).map(|level| format!("{}for i{level} in [1]:\n", " ".repeat(level)));
    directory.write_file("diep", format!("{}{:41}An ga_rechts\n", String::from_iter(headers), ""));
    start_repl_with_python(&directory, "--with o.py")
        .assert_response_contains("speler An 1 1", MATCH_NOTE)
        .assert_response_contains(":load diep", "Python cannot compile")
        .assert_response_contains("An", "not compared: Python could not run `for i0 in [1]:`");
}
