//! `:undo`, `:save` and `:load`.

use super::TestTerminal;
use crate::encodings::{encode_invalid_variants, encode_valid_variants};
use crate::support::TestDirectory;

#[test]
fn undo_reverts_one_change_at_a_time() {
    let directory = TestDirectory::with_file("a", "An ga_boven\nAn ga_boven\n");
    let mut terminal = TestTerminal::start_default(&directory);
    for line in ["spel += speler An 0 0", "An ga_rechts", "An ga_onder", "An", "fout", ":load a", ":reset"] {
        terminal.enter_line(line);
    }
    for (expected_note, expected_board) in [
        ("`:reset`; 3 steps", "['[An:<1,2>]']"),
        ("`:load a`; 2 steps", "['[An:<1,0>]']"),
        ("`An ga_rechts`; 1 step", "['[An:<0,0>]']"),
        ("`spel += speler An 0 0`; 0 steps", "[]"),
    ] {
        assert_eq!(terminal.enter_line(":undo"), format!("# undid {expected_note} left"));
        assert_eq!(terminal.enter_line("spel"), expected_board);
    }
    assert_eq!(terminal.enter_line(":undo"), "# there is nothing to undo");
}

#[test]
fn saved_script_preserves_aliasing() {
    let directory = TestDirectory::with_file(
        "a",
        "ander = bordspel\nspel += speler D'Hondt 1 1\nander += D'Hondt\nspel\n",
    );
    let mut terminal = TestTerminal::start_default(&directory);
    for line in [
        "weg = 1",
        ":reset",
        ":load a",
        "b = D'Hondt",
        "speler D'Hondt 7 7",
        "speelhal = \"# \\\"\"",
        "n = 1",
        ":undo",
    ] {
        terminal.enter_line(line);
    }
    let variable_list = terminal.enter_line(":list");
    assert_eq!(terminal.enter_line(":save \"mijn #1.speel\" # nu"), "# saved 6 changes to mijn #1.speel");
    std::fs::remove_file(directory.get_path("a")).unwrap();

    let script_output = directory.run_cli(&["mijn #1.speel", "-c", "b ga_boven", "-c", "print(spel, ander)"]);
    script_output.assert_stdout_contains(0, "[\"[D'Hondt:<1,2>]\"] [\"[D'Hondt:<1,2>]\"]");
    terminal.enter_line("fig += vorm A");
    assert!(terminal.enter_line(":load 'mijn #1.speel'").contains("6 changes in a new world; `:undo`"));
    assert_eq!(terminal.enter_line(":list"), variable_list);
}

#[test]
fn save_never_replaces_python_code() {
    let directory = TestDirectory::with_file("oplossing.py", "class Speler: pass");
    let mut terminal = TestTerminal::start_default(&directory);
    assert!(terminal.enter_line(":save oplossing.py").starts_with("error: oplossing.py is Python code"));
    assert_eq!(directory.read_file("oplossing.py"), "class Speler: pass");
    terminal.enter_line(":save les.py");
    terminal.send_keys(":save les.py\r").wait_for_line("les.py exists. Replace it? [y/N]");
}

#[test]
fn save_confirms_overwrite() {
    let directory = TestDirectory::with_file("a", "kostbaar");
    let mut terminal = TestTerminal::start_default(&directory);
    for (answer, expected_note, expected_content) in
        [("", "nothing was saved", "kostbaar"), ("y", "saved 0", "# A saved")]
    {
        terminal.send_keys(":save a\r").wait_for_line("a exists. Replace it? [y/N]");
        assert!(terminal.enter_line(answer).contains(expected_note));
        assert!(directory.read_file("a").starts_with(expected_content));
    }
    assert_eq!(
        terminal.enter_line(":save weg/a"),
        "error: cannot write weg/a: its directory does not exist [unwritable-file]"
    );
    assert_eq!(terminal.enter_line(":save ."), "error: cannot write .: it is a directory [unwritable-file]");
}

#[test]
fn failed_load_has_no_effect() {
    let directory = TestDirectory::with_file("a", "An ga_rechts\nAn\n:reset\n:load a\n");
    let mut terminal = TestTerminal::start_default(&directory);
    terminal.enter_line("speler An 0 0");
    let response = terminal.enter_line(":load a");
    assert!(
        response.starts_with("error: `:load` only works at the prompt [usage]\n --> a:4:1")
            && response.ends_with("# nothing was loaded")
    );
    assert_eq!(terminal.enter_line("An"), "[An:<0,0>]");
    assert_eq!(
        terminal.enter_line(":load weg"),
        "error: cannot read weg: no such file or directory [unreadable-file]"
    );
}

#[test]
fn load_with_all_encodings() {
    let script = "# Zoë speelt\nm = machine \"Café\" 4 2 0\nm speel 7\nm spel\n";
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_command(&directory, 200, "\"$SPEELTUIN\"");
    for bytes in encode_valid_variants(script) {
        directory.write_file("a", bytes);
        assert_eq!(terminal.enter_line(":load a"), "Café\n# loaded a: 2 changes");
    }
    for (bytes, expected_error) in encode_invalid_variants(script) {
        directory.write_file("a", bytes);
        let response = terminal.enter_line(":load a");
        assert!(response.contains(expected_error), "{response}");
    }
}

#[test]
fn undo_reports_its_memory_limit_and_save_stays_complete() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    terminal.enter_line("first = 7");
    for _ in 0..19 {
        terminal.enter_line("v = range(1000000)");
    }
    assert!(terminal.enter_line(":undo").ends_with("15 steps left"));
    for _ in 0..15 {
        terminal.enter_line(":undo");
    }
    assert!(terminal.enter_line(":undo").contains("the undo history is limited to 256 MiB"));
    assert_eq!(terminal.enter_line(":save a"), "# saved 4 changes to a");
    directory.run_cli(&["a", "-c", "print(first, len(v))"]).assert_stdout_eq("7 1000000\n");
}
