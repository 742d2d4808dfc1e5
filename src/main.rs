//! Entry point of the `speeltuin` executable.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(speeltuin::cli::run() as u8)
}
