//! Detects whether a paste continues after a blank line.
//!
//! rustyline does not expose its input buffer, so the next line is read with a timeout on its first key.
//! The Windows console has no such timeout: there the loop body stays open until the next line.

use std::cell::Cell;

#[derive(Default)]
pub(super) struct Lookahead {
    /// Whether the current read is a lookahead that has not received a character yet.
    is_waiting: Cell<bool>,
}

impl Lookahead {
    pub(super) fn start_read(&self) {
        self.is_waiting.set(true);
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.is_waiting.get()
    }

    /// Called on each redraw of `line`, when the terminal is in raw mode. rustyline restores the mode.
    pub(super) fn update_timeout(&self, line: &str) {
        if self.is_waiting.get() {
            self.is_waiting.set(line.is_empty());
            #[cfg(unix)]
            let _ = terminal::set_read_timeout(line.is_empty());
        }
    }

    /// Ends a read. A timeout looks like end of input, and leaves an unused prompt row to erase.
    pub(super) fn finish_read(&self, is_end_of_input: bool) {
        if self.is_waiting.take() && is_end_of_input {
            #[cfg(unix)]
            let _ = terminal::erase_previous_row();
        }
    }
}

#[cfg(unix)]
mod terminal {
    use std::fs::File;
    use std::io::{self, Write};

    use nix::sys::termios::SpecialCharacterIndices::{VMIN, VTIME};
    use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};

    /// If `is_enabled`, a read returns 0 bytes after 0.1 seconds without input.
    pub(super) fn set_read_timeout(is_enabled: bool) -> nix::Result<()> {
        let mut attributes = tcgetattr(io::stdin())?;
        attributes.control_chars[VMIN as usize] = u8::from(!is_enabled);
        attributes.control_chars[VTIME as usize] = u8::from(is_enabled);
        tcsetattr(io::stdin(), SetArg::TCSANOW, &attributes)
    }

    pub(super) fn erase_previous_row() -> io::Result<()> {
        File::options().write(true).open("/dev/tty")?.write_all(b"\x1b[A\x1b[2K")
    }
}
