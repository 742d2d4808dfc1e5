//! The REPL's history file.

use super::{CTRL_D, TestTerminal};
use crate::support::TestDirectory;

#[cfg(target_os = "linux")]
#[test]
fn history_shared_by_two_sessions() {
    let directory = TestDirectory::new();
    let mut terminals = [TestTerminal::start_default(&directory), TestTerminal::start_default(&directory)];
    for (index, line) in ["een = 1", "twee = 2", "drie = 3", "vier = 4"].into_iter().enumerate() {
        terminals[index % 2].enter_line(line);
    }
    assert_eq!(
        directory.read_file("home/.local/state/speeltuin/history"),
        "#V2\neen = 1\ntwee = 2\ndrie = 3\nvier = 4\n"
    );
}

#[test]
fn history_search_with_ctrl_r() {
    let directory = TestDirectory::with_file("elders", "#V2\nvorm Gezocht\nfig\n");
    let mut terminal = TestTerminal::start_command(&directory, 80, "SPEELTUIN_HISTORY=elders \"$SPEELTUIN\"");
    assert_eq!(terminal.enter_line("\x12zoch"), "(Gezocht,?)");
}

#[test]
fn history_disabled() {
    for value in ["", "off", "/dev/null"] {
        let directory = TestDirectory::new();
        let mut terminal =
            TestTerminal::start_command(&directory, 80, &format!("SPEELTUIN_HISTORY={value} \"$SPEELTUIN\""));
        terminal.enter_line("1");
        assert_eq!(terminal.enter_line("\x1b[A"), "1");
        assert!(!terminal.get_screen_text().contains("warning"));
        terminal.assert_exits_on(CTRL_D);
        assert_eq!(directory.count_files(), 0);
    }
}

#[test]
fn single_warning_for_unusable_history_file() {
    let directory = TestDirectory::with_file("kapot", b"#V2\n\xff\n");
    for path in ["kapot", "kapot/eronder", "."] {
        let mut terminal =
            TestTerminal::start_command(&directory, 200, &format!("SPEELTUIN_HISTORY={path} \"$SPEELTUIN\""));
        assert_eq!([terminal.enter_line("1"), terminal.enter_line("2")], ["1", "2"]);
        assert_eq!(terminal.get_screen_text().matches("warning: history is not saved").count(), 1);
    }
    assert_eq!(std::fs::read(directory.get_path("kapot")).unwrap(), b"#V2\n\xff\n");
}

fn create_history(numbers: std::ops::Range<usize>) -> String {
    numbers.fold("#V2\n".to_owned(), |history, number| format!("{history}n = {number:05}\n"))
}

const COMMAND_WITH_HISTORY_FILE: &str = "SPEELTUIN_HISTORY=h \"$SPEELTUIN\"";

#[test]
fn history_preserved_on_full_disk() {
    // The file size limit is 512 bytes, so only half of the new line fits in the first history file.
    for history_content in [create_history(0..50), create_history(0..10_000)] {
        let directory = TestDirectory::with_file("h", &history_content);
        let size_limited_command =
            format!("sh -c 'trap \"\" XFSZ; ulimit -f 1; {COMMAND_WITH_HISTORY_FILE}'");
        assert!(
            TestTerminal::start_command(&directory, 200, &size_limited_command)
                .enter_line("vorm TeLangVoorDeSchijf")
                .contains("not saved")
        );
        assert_eq!((directory.read_file("h"), directory.count_files()), (history_content, 1));
    }
}

#[test]
fn history_trimmed_to_entry_limit() {
    let directory = TestDirectory::with_file("h", create_history(0..25_000));
    TestTerminal::start_command(&directory, 80, COMMAND_WITH_HISTORY_FILE).enter_line("1");
    assert_eq!(directory.read_file("h"), create_history(15_000..25_000) + "1\n");
}

#[test]
fn truncated_or_headerless_history_file() {
    for history_content in ["#V2\n'a\\\\\\\\n'", "'a\\\\n'\n"] {
        let directory = TestDirectory::with_file("h", history_content);
        assert_eq!(
            TestTerminal::start_command(&directory, 80, COMMAND_WITH_HISTORY_FILE).enter_line("2"),
            "2"
        );
        assert_eq!(directory.read_file("h"), "#V2\n'a\\\\\\\\n'\n2\n");
        assert_eq!(
            TestTerminal::start_command(&directory, 80, COMMAND_WITH_HISTORY_FILE).enter_line("\x1b[A\x1b[A"),
            "a\\n"
        );
    }
}

#[test]
fn multiline_history_entry_after_restart() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_command(&directory, 80, COMMAND_WITH_HISTORY_FILE);
    terminal.send_keys("for n in [7, 8]:\r").wait_for_line("...");
    terminal.send_keys("  n\r").wait_for_text("...   n\n...");
    assert!(terminal.enter_line("").starts_with("7\n8"));
    assert_eq!(directory.read_file("h"), "#V2\nfor n in [7, 8]:\\n  n\n");
    TestTerminal::start_command(&directory, 80, COMMAND_WITH_HISTORY_FILE)
        .send_keys("\x1b[A\r\r")
        .wait_for_text("7\n8\n");
}
