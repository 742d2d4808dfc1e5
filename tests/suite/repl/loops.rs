//! Typing, pasting and interrupting a loop.

use super::{CTRL_C, CTRL_D, TestTerminal};
use crate::support::TestDirectory;

impl TestTerminal {
    /// Enters `line` and waits for the continuation prompt.
    fn enter_continued_line(&mut self, line: &str) -> &mut Self {
        let row = self.get_cursor_position().0;
        self.send_keys(line)
            .send_keys("\r")
            .wait_until("new row", |terminal| terminal.get_cursor_position().0 > row)
            .wait_for_line("...")
    }
}

#[test]
fn typed_loop_as_single_undo_step() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    terminal
        .enter_continued_line("for naam in ['A', 'B']:")
        .enter_continued_line("\tfig += vorm naam")
        .enter_continued_line("\tnaam");
    assert!(
        terminal.get_screen_text().ends_with("...     fig += vorm naam\n...     naam\n...\n"),
        "{}",
        terminal.get_screen_text()
    );
    assert_eq!(terminal.enter_line(""), "A\nB\n# the loop made 2 changes in 2 iterations");
    assert_eq!(terminal.enter_line(":save a"), "# saved 1 change to a");
    directory.run_cli(&["a", "-c", "fig"]).assert_stdout_eq("A\nB\n{(A,?),(B,?)}\n");
    assert_eq!(terminal.enter_line(":undo"), "# undid `for naam in ['A', 'B']:`; 0 steps left");
    assert_eq!(terminal.enter_line("fig"), "{}");
    terminal
        .send_keys("\x1b[A\x1b[A\x1b[A\x1b[A")
        .wait_for_line("    naam")
        .send_keys("\r")
        .wait_for_text("naam\nA\nB\n# the loop");
}

#[test]
fn ctrl_c_and_ctrl_d_in_loop_body() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    terminal.enter_continued_line("for n in [7]:").enter_continued_line(" fig += vorm A").cancel_line();
    assert_eq!(terminal.enter_line("fig"), "{}");
    terminal
        .enter_continued_line("for n in [7]:")
        .enter_continued_line(" n")
        .send_keys(CTRL_D)
        .wait_for_text("7\n# the loop ran 1 iteration")
        .wait_for_line(">>>");
}

#[test]
fn pasted_loop_with_blank_line() {
    let without_prompts = "for n in ['A', 'B']:\r\tfig += vorm n\r\r\tspel += speler n 0 0\rprint(fig, spel)";
    let with_prompts =
        ">>> for n in ['A', 'B']:\r...  fig += vorm n\r...  spel += speler n 0 0\r...\r>>> print(fig, spel)";
    for lines in [without_prompts, with_prompts] {
        for paste in [format!("{lines}\r"), format!("\x1b[200~{lines}\x1b[201~\r")] {
            let directory = TestDirectory::new();
            let mut terminal = TestTerminal::start_default(&directory);
            terminal
                .send_keys(&paste)
                .wait_for_text("{(A,?),(B,?)} ['[A:<0,0>]', '[B:<0,0>]']")
                .wait_for_line(">>>");
            assert!(terminal.enter_line(":undo").ends_with("0 steps left"));
        }
    }
}

#[test]
fn single_error_for_pasted_class() {
    let lines = "class A:\r    def f(self):\r        return 1\r\r    def g(self):\r        return 2\r\r\r'erna' == 'erna'";
    for paste in [format!("{lines}\r"), format!("\x1b[200~{lines}\x1b[201~\r")] {
        let directory = TestDirectory::new();
        assert_eq!(
            TestTerminal::start_default(&directory)
                .send_keys(&paste)
                .wait_for_text("True")
                .get_screen_text()
                .matches("error:")
                .count(),
            1
        );
    }
}

#[test]
fn completion_and_hints_for_loop_variables() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    terminal
        .send_keys("for figuurtje in [fig]: figuurt\t max\t")
        .wait_for_text("figuurtje max_oppervlakte")
        .cancel_line();
    terminal.enter_continued_line("for m in [machine Pong 1 1 1]:").enter_continued_line("\tkast = m");
    terminal.send_keys("\tkast.voeg\t").wait_for_line("...     kast.voeg_credits_toe(aantal)");
}

#[test]
fn ctrl_c_interrupts_statement_without_exit() {
    let assignments: String = (0..100_000).map(|n| format!("naam{n} = {n}\n")).collect();
    let directory = TestDirectory::with_file(
        "a",
        format!("spel += speler An 0 0\nv = range(1000)\nt = [str(v)]\nt = [t[0] for e in v]\n{assignments}"),
    );
    for (line, initial_output) in [
        ("for n in v: for m in v: for k in v: print(An.get_naam(), 'loopt')", "An loopt"),
        (":list", "naam7 "),
        ("t", "998, 999]"),
    ] {
        // Without `noflsh`, the terminal may discard the error message on the second Ctrl-C.
        let command_line = "sh -c 'stty noflsh; exec \"$SPEELTUIN\" -i a'";
        let mut terminal = TestTerminal::start_command(&directory, 80, command_line);
        terminal
            .send_keys(line)
            .send_keys("\r")
            .wait_for_text(initial_output)
            .send_keys(CTRL_C)
            .send_keys(CTRL_C);
        terminal.wait_until("interrupted", |terminal| terminal.get_screen_text().contains("interrupted"));
        terminal.wait_for_line(">>>").send_keys("[n]\r").wait_for_text("name `n` is not defined");
    }
}

#[test]
fn ctrl_c_reports_skipped_rest_of_paste() {
    let directory = TestDirectory::with_file("a", "v = range(1000)");
    let mut terminal = TestTerminal::start_command(&directory, 80, "\"$SPEELTUIN\" -i a");
    terminal.send_keys("\x1b[200~for n in v: for m in v: for k in v: 'lo' + 'opt'\rrest = 1\x1b[201~\r");
    terminal.wait_for_text("loopt").send_keys(CTRL_C).wait_for_text("remaining statements did not run");
    terminal.wait_for_line(">>>").send_keys("rest\r").wait_for_text("name `rest` is not defined");
}

#[test]
fn typed_blank_line_ends_loop_body() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_command(&directory, 80, "SPEELTUIN_PASTE_MS=0 \"$SPEELTUIN\"");
    terminal.send_keys("for n in [1, 2]:\r    print('a', n)\r\r    print('b', n)\r").wait_for_text("b 2");
    assert!(!terminal.get_screen_text().contains("b 1"));
}

#[test]
fn load_streams_large_output() {
    let directory =
        TestDirectory::with_file("a", format!("t = '{}'\nfor n in range(400): t\n", "a".repeat(1_000_000)));
    let mut terminal = TestTerminal::start_command(
        &directory,
        80,
        "sh -c 'ulimit -v 200000; exec \"$SPEELTUIN\" >/dev/null'",
    );
    terminal.send_keys(":load a\r").wait_for_text("# loaded a: 2 changes");
}

#[test]
fn loop_header_without_colon() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    terminal
        .send_keys("for n in [1]\r\tfig += vorm A\rprint(fig, 'erna')\r")
        .wait_for_text("{} erna")
        .wait_for_line(">>>");
    assert!(terminal.enter_line("for n in [1]").starts_with("error: expected `:` after"));
}

#[test]
fn pasted_loop_with_blank_lines_prints_output_once() {
    for ending in ["\r", "\r\r", "\r# comment\r", "'next'\r"] {
        let directory = TestDirectory::new();
        let mut terminal = TestTerminal::start_default(&directory);
        terminal.send_keys(&format!("for n in [1, 2]:\r  print('a', n)\r\r\r  print('b', n)\r{ending}"));
        let screen = terminal
            .wait_for_text("a 1\nb 1\na 2\nb 2\n# the loop ran")
            .wait_for_line(">>>")
            .get_screen_text();
        assert_eq!(screen.matches("a 1").count(), 1, "{screen}");
    }
}

#[test]
fn ctrl_c_interrupts_equality_test_and_hints_skip_it() {
    let script = "s = str(range(100000))\nt = str(range(100000))\nr = range(900000)\n";
    let directory = TestDirectory::with_file("a", format!("{script}v = [s for i in r]\nw = [t for i in r]"));
    let mut terminal = TestTerminal::start_command(&directory, 80, "\"$SPEELTUIN\" -i a");
    // The note shows that the terminal has left raw mode, so Ctrl-C sends a signal.
    terminal.send_keys("\x1b[200~n = 7\rx = v == w\x1b[201~\r").wait_for_text("# n is 7");
    terminal.send_keys(CTRL_C).wait_for_text("interrupted").wait_for_line(">>>");
    assert!(terminal.enter_line("x").contains("name `x` is not defined"));
    terminal.send_keys("\x1b[200~for e in [v == w]: e \x1b[201~").wait_for_text("for e in").cancel_line();
}
