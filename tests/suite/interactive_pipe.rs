//! `-i` when standard input is no terminal.

use crate::support::{BINARY_PATH, TestDirectory, run_to_completion, run_with_stdin};

#[test]
fn prompts_notes_and_recovery() {
    let output =
        run_with_stdin(&["-i"], "n = 1\nfout\nn = 2\n:undo\nfor i in [n]:\n  print(i,\n  i)\n\n  n\nprint(n");
    assert_eq!((output.exit_code, output.stdout.as_str()), (0, "1 1\n1\n"));
    output
        .assert_stderr_contains(0, ">>> # n is 1\n>>> error: ")
        .assert_stderr_contains(0, "# undid `n = 2`; 1 step left\n>>> ... ... ... # the loop ran")
        .assert_stderr_contains(0, "error: `(` was never closed");
}

#[test]
fn save_with_confirmation_and_no_history() {
    let directory = TestDirectory::with_file("w.speel", "");
    let mut command = directory.create_command(BINARY_PATH);
    command.arg("-i").env("SPEELTUIN_HISTORY", directory.get_path("history"));
    let output = run_to_completion(
        command,
        b"  v = ['a\\n:reset',\n 2]\n:save w.speel\ny\n:reset\n:load w.speel\nv\n",
    );
    assert_eq!(output.stdout, "['a\\n:reset', 2]\n");
    assert_eq!(directory.count_files(), 1);
}
