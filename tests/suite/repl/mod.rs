//! Runs the binary in a pseudo-terminal, with a temporary home directory.

mod continuation;
mod differential;
mod editing;
mod history;
mod language;
mod loops;
mod terminal_behavior;
mod undo_save_load;

use std::fs::File;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rexpect::process::{PtyProcess, WaitStatus};

use crate::support::TestDirectory;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

pub(crate) struct TestTerminal {
    process: PtyProcess,
    input_writer: File,
    output_receiver: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// All bytes written to the terminal, including escape sequences.
    raw_output: Vec<u8>,
}

impl TestTerminal {
    fn start_default(directory: &TestDirectory) -> Self {
        Self::start_command(directory, 80, "\"$SPEELTUIN\"")
    }

    /// Runs `command_line` in `sh` and waits for the prompt.
    fn start_command(directory: &TestDirectory, column_count: u16, command_line: &str) -> Self {
        let mut command = directory.create_command("sh");
        command.args(["-c", &format!("stty sane cols {column_count} rows 200; exec env {command_line}")]);
        command.env("TERM", "xterm").env("HOME", directory.get_path("home"));
        // With the default, a busy machine decides whether keys count as typed or as pasted.
        command.env("SPEELTUIN_PASTE_MS", "60000");
        command.env_remove("XDG_STATE_HOME").env_remove("SPEELTUIN_HISTORY");
        let mut process = PtyProcess::new(command).unwrap();
        process.set_kill_timeout(Some(100));
        let (input_writer, mut output_reader) =
            (process.get_file_handle().unwrap(), process.get_file_handle().unwrap());
        let (sender, output_receiver) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(byte_count @ 1..) = output_reader.read(&mut bytes) {
                let _ = sender.send(bytes[..byte_count].to_vec());
            }
        });
        let emulator = vt100::Parser::new(200.try_into().unwrap(), column_count.try_into().unwrap(), 0);
        let mut terminal = Self { process, input_writer, output_receiver, emulator, raw_output: Vec::new() };
        terminal.wait_for_line(">>>");
        terminal
    }

    fn get_screen_text(&self) -> String {
        self.emulator.screen().contents().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn get_cursor_position(&self) -> (u16, u16) {
        self.emulator.screen().cursor_position()
    }

    fn send_keys(&mut self, keys: &str) -> &mut Self {
        self.input_writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn wait_until(&mut self, description: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        while !condition(self) {
            assert!(
                self.receive_output(Duration::from_secs(30)),
                "no {description:?} on\n{}",
                self.get_screen_text()
            );
        }
        self
    }

    /// Passes the next output chunk to the emulator. Returns `false` if none arrives within `timeout`.
    fn receive_output(&mut self, timeout: Duration) -> bool {
        let Ok(bytes) = self.output_receiver.recv_timeout(timeout) else { return false };
        self.emulator.process(&bytes);
        self.raw_output.extend(bytes);
        true
    }

    #[track_caller]
    fn wait_for_text(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.get_screen_text().contains(text))
    }

    /// Waits until the cursor's row equals `line`.
    #[track_caller]
    fn wait_for_line(&mut self, line: &str) -> &mut Self {
        self.wait_until(line, |terminal| {
            let row = terminal.emulator.screen().rows(0, 200).nth(terminal.get_cursor_position().0.into());
            row.is_some_and(|row| row.trim_end() == line)
        })
    }

    /// Enters `line` and returns the output up to the next prompt.
    #[track_caller]
    fn enter_line(&mut self, line: &str) -> String {
        let row = self.get_cursor_position().0;
        self.send_keys(line)
            .send_keys("\r")
            .wait_until("new row", |terminal| terminal.get_cursor_position().0 > row)
            .wait_for_line(">>>");
        self.emulator
            .screen()
            .contents_between(row + 1, 0, self.get_cursor_position().0, 0)
            .trim_end()
            .to_owned()
    }

    /// Cancels the current line with Ctrl-C.
    fn cancel_line(&mut self) {
        self.send_keys(CTRL_C).wait_for_line(">>>");
    }

    #[track_caller]
    fn assert_exits_on(mut self, keys: &str) {
        self.send_keys(keys);
        assert!(matches!(self.process.wait().unwrap(), WaitStatus::Exited(_, 0)));
    }
}
