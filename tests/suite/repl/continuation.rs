//! Statements that continue while a bracket is open, at the prompt.

use super::TestTerminal;
use crate::support::TestDirectory;

fn open_statement(terminal: &mut TestTerminal, line: &str) {
    terminal.send_keys(line).send_keys("\r").wait_for_line("...");
}

#[test]
fn continued_statement_is_one_step_and_one_history_entry() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    open_statement(&mut terminal, "v = [1,");
    assert_eq!(terminal.enter_line("2]"), "# v is [1, 2]");
    assert_eq!(terminal.enter_line(":undo"), "# undid `v = [1,`; 0 steps left");
    assert!(terminal.enter_line("\x1b[A\x1b[A").ends_with("# v is [1, 2]"));
}

#[test]
fn forgotten_bracket_does_not_trap() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    open_statement(&mut terminal, "print(1");
    terminal.cancel_line();
    assert_eq!(terminal.enter_line("2"), "2");
    open_statement(&mut terminal, "print(1,");
    terminal.send_keys("\r").wait_for_text("`(` was never closed").wait_for_line(">>>");
    open_statement(&mut terminal, "print(1");
    assert!(terminal.enter_line("print(3)").ends_with("add the matching `)`\n3"));
}

#[test]
fn pasted_statement_with_blank_line() {
    let lines = ">>> print(40 +\r\r...   2)";
    for paste in [format!("{lines}\r"), format!("\x1b[200~{lines}\x1b[201~\r")] {
        let directory = TestDirectory::new();
        let mut terminal = TestTerminal::start_default(&directory);
        terminal.send_keys(&paste).wait_for_text("\n42\n");
        assert!(!terminal.get_screen_text().contains("error"));
    }
}

#[test]
fn completion_on_continuation_line() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    open_statement(&mut terminal, "print(1,");
    assert_eq!(terminal.enter_line("fig.opp\t)"), "1 0");
}
