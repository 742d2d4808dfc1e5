//! Control keys, pasting, redirection and colour in the REPL.

use super::{CTRL_C, CTRL_D, TestTerminal};
use crate::support::TestDirectory;

fn has_color(terminal: &TestTerminal) -> bool {
    let raw_output = String::from_utf8_lossy(&terminal.raw_output);
    raw_output
        .split("\x1b[")
        .skip(1)
        .any(|code| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m'))
}

#[test]
fn ctrl_c_cancels_line_and_ctrl_d_exits() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    assert_eq!(terminal.get_screen_text().lines().position(|line| line == ">>>"), Some(5));
    terminal.enter_line("n = 5");
    terminal.send_keys("n = 6").wait_for_line(">>> n = 6").cancel_line();
    assert!(
        terminal
            .enter_line("fout")
            .starts_with("error: name `fout` is not defined [unknown-variable]\n | fout\n | ^^^^")
    );
    assert_eq!(terminal.enter_line("n"), "5");
    terminal.assert_exits_on(CTRL_D);
    TestTerminal::start_default(&directory).assert_exits_on("exit()\r");
}

#[test]
fn ctrl_c_during_load_preserves_world() {
    let directory = TestDirectory::new();
    directory.run_shell("mkfifo eindeloos").assert_stdout_eq("");
    let mut terminal = TestTerminal::start_default(&directory);
    terminal.enter_line("n = 5");
    terminal.send_keys(":load eindeloos\r");
    // Opening a FIFO blocks until the reader opens it, so `:load` has started afterwards.
    let mut pipe = std::fs::File::options().write(true).open(directory.get_path("eindeloos")).unwrap();
    terminal.send_keys(CTRL_C);
    while std::io::Write::write_all(&mut pipe, b"n = 6\n").is_ok() {}
    terminal.wait_for_text("error: interrupted [interrupted]\n# nothing was loaded").wait_for_line(">>>");
    assert_eq!(terminal.enter_line("n"), "5");
}

#[test]
fn paste_with_and_without_prompts() {
    let lines = format!(">>> a = speler An 0 0\r{}fout\r>>> a get_xy", "a ga_rechts\r".repeat(500));
    for paste in [format!("{lines}\r"), format!("\x1b[200~{lines}\x1b[201~\r")] {
        let directory = TestDirectory::new();
        TestTerminal::start_default(&directory).send_keys(&paste).wait_for_text("(500, 0)");
    }
}

#[test]
fn redirected_stdout_contains_only_results() {
    for term in ["xterm", "dumb"] {
        let directory = TestDirectory::new();
        let mut terminal =
            TestTerminal::start_command(&directory, 80, &format!("TERM={term} \"$SPEELTUIN\" >uit"));
        terminal.enter_line("speler An 5 10");
        assert_eq!(terminal.enter_line("An ga_boven"), "# An is now [An:<5,11>]");
        assert_eq!(has_color(&terminal), term == "xterm");
        terminal.assert_exits_on(CTRL_D);
        assert_eq!(directory.read_file("uit"), "[An:<5,10>]\n");
    }
}

#[test]
fn color_option_and_environment() {
    for (line, is_colored) in [
        ("\"$SPEELTUIN\"", true),
        ("\"$SPEELTUIN\" --color never", false),
        ("NO_COLOR=1 CLICOLOR_FORCE=1 \"$SPEELTUIN\"", false),
        ("NO_COLOR=1 \"$SPEELTUIN\" --color always", true),
        ("TERM=dumb \"$SPEELTUIN\"", false),
    ] {
        let directory = TestDirectory::new();
        let mut terminal = TestTerminal::start_command(&directory, 80, line);
        terminal.enter_line("speler An 5 10");
        terminal.enter_line("fout");
        assert_eq!(has_color(&terminal), is_colored, "{line}");
    }
}

#[test]
fn no_color_on_redirected_stderr() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_command(&directory, 80, "\"$SPEELTUIN\" 2>fouten");
    terminal.enter_line("fout");
    assert!(
        has_color(&terminal)
            && directory.read_file("fouten").contains("error: ")
            && !directory.read_file("fouten").contains('\x1b')
    );
}

#[test]
fn drawing_in_narrow_terminal() {
    let directory = TestDirectory::with_file("a", "spel += speler An 0 0\nspel += speler Bo 35 1");
    let drawing = TestTerminal::start_command(&directory, 40, "\"$SPEELTUIN\" -i a").enter_line(":draw spel");
    assert!(
        drawing.contains("Each column spans 2") && drawing.lines().all(|line| line.chars().count() <= 40),
        "{drawing}"
    );
}

#[test]
fn state_after_failed_startup_script() {
    let directory = TestDirectory::with_file("a", "n = 5\nfout\nn = 6");
    let mut terminal = TestTerminal::start_command(&directory, 80, "\"$SPEELTUIN\" -i a");
    assert_eq!(terminal.wait_for_text("a:2:1").enter_line("n"), "5");
}

/// A `text` block in the docs that starts with `>>> ` is a REPL session.
#[test]
fn documentation_repl_sessions() {
    let sessions: Vec<String> = crate::documentation::collect_code_blocks("text")
        .into_iter()
        .filter(|block| block.starts_with(">>> "))
        .collect();
    assert!(!sessions.is_empty());
    for session in sessions {
        let directory = TestDirectory::new();
        let mut terminal = TestTerminal::start_default(&directory);
        for step in format!("\n{}", session.trim_end()).split("\n>>> ").skip(1) {
            let (line, expected_response) = step.split_once('\n').unwrap_or((step, ""));
            assert_eq!(terminal.enter_line(line), expected_response);
        }
    }
}

#[test]
fn recovery_from_line_editor_error() {
    let directory = TestDirectory::new();
    let mut terminal =
        TestTerminal::start_command(&directory, 80, "sh -c 'echo $$ >pid; exec \"$SPEELTUIN\"'");
    terminal.enter_line("n = 5");
    terminal.send_keys("abc\x16").wait_for_line(">>> abc");
    // Ctrl-V has no visible effect, so retry the signal until the editor reports the error.
    for _ in 0..600 {
        if terminal.get_screen_text().contains("type it again") {
            break;
        }
        directory.run_shell("kill -WINCH $(cat pid)").assert_stdout_eq("");
        terminal.receive_output(std::time::Duration::from_millis(50));
    }
    assert_eq!(terminal.wait_for_line(">>>").enter_line("n"), "5");
}
