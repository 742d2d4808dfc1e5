//! Input that exceeds a limit gives a short error. The benchmark measures the time taken.

use crate::support::{CommandOutput, TestDirectory, run_with_stdin};

/// Runs `script`, on Linux with a memory limit of 1 GiB.
fn run_with_memory_limit(script: &str) -> CommandOutput {
    let directory = TestDirectory::with_file("a", script);
    #[cfg(target_os = "linux")]
    let output = directory.run_shell("ulimit -v 1048576; \"$SPEELTUIN\" a");
    #[cfg(not(target_os = "linux"))]
    let output = directory.run_cli(&["a"]);
    assert!(output.stderr.len() < 600 && output.stderr.lines().count() < 8, "{}", output.stderr);
    output
}

#[test]
fn nesting_depth_limit() {
    let nest_parentheses = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    run_with_memory_limit(&nest_parentheses(64)).assert_stdout_eq("1\n");
    run_with_memory_limit(&format!("{}1", "str ".repeat(64))).assert_stdout_eq("1\n");
    for line in [
        nest_parentheses(65),
        "(".repeat(100_000),
        "[".repeat(100_000),
        "str(".repeat(100_000),
        "str ".repeat(50_000),
    ] {
        run_with_memory_limit(&line).assert_stderr_contains(1, "more than 64 levels");
    }
    run_with_memory_limit(&format!("{}1", "vorm str ".repeat(25_000)))
        .assert_stderr_contains(1, "more than 64 levels");
}

#[test]
fn nested_commands_resolved_once() {
    for prefix in ["speler filterx", "speler str", "machine spel is_bezet", "vorm speler"] {
        let line = (0..30).fold("1".to_owned(), |inner, _| format!("{prefix} ({inner}) 1 2 get_naam"));
        run_with_memory_limit(&line).assert_stderr_contains(1, "error: ");
    }
}

#[test]
fn long_commands_and_method_chains() {
    run_with_memory_limit(&"woord ".repeat(50_000)).assert_stderr_contains(1, "[unknown-variable]");
    run_with_memory_limit(&format!("vorm {}", "woord ".repeat(50_000)))
        .assert_stderr_contains(1, "needs quotes");
    run_with_memory_limit(&format!("fig{}", " oppervlakte".repeat(50_000)))
        .assert_stderr_contains(1, "but got 49999");
    run_with_memory_limit(&format!("fig{}", ".oppervlakte()".repeat(50_000)))
        .assert_stderr_contains(1, "[unknown-method]");
}

#[test]
fn string_length_limit() {
    run_with_memory_limit(&format!("t = '\\\\'\n{}", "t = repr t\n".repeat(100)))
        .assert_stderr_contains(1, "longer than 1 MiB");
}

#[test]
fn long_string_shared_between_objects() {
    let players: String = (0..3000).map(|n| format!("p{n} = speler t 1 1\n")).collect();
    run_with_memory_limit(&format!("t = '{}'\n{players}p7 get_xy", "a".repeat(1_000_000)))
        .assert_stdout_eq("(1, 1)\n");
}

#[test]
fn line_length_limit() {
    let create_line = |length: usize| format!("1{}\r\n", " ".repeat(length - 1));
    run_with_memory_limit(&create_line(1 << 20)).assert_stdout_eq("1\n");
    run_with_memory_limit(&format!("1\n{}", create_line((1 << 20) + 1)))
        .assert_stderr_contains(2, "a:2:1: the line is longer than the limit of 1 MiB");
    run_with_stdin(&["replay", "-"], format!(">>> '{}'\n", "a".repeat(1 << 20)))
        .assert_stdout_contains(1, "longer than 1 MiB [size-limit]");
}

#[test]
fn output_longer_than_line_limit() {
    let name = "a".repeat(700_000);
    let record_output =
        run_with_stdin(&["record"], format!("fig += vorm {name}\nfig += vorm b{name}\nprint(fig)"));
    assert!(record_output.stdout.lines().last().unwrap().len() > 1_400_000);
    run_with_stdin(&["replay", "-"], record_output.stdout).assert_stdout_contains(0, "1 passed");
}

#[cfg(target_os = "linux")]
#[test]
fn infinite_input() {
    let run_with_infinite_input = |command| {
        TestDirectory::new()
            .run_shell(&format!("tr '\\0' a </dev/zero | (ulimit -v 1048576; \"$SPEELTUIN\" {command})"))
    };
    run_with_infinite_input("--keep-going").assert_stderr_contains(2, "longer than the limit of 1 MiB");
    run_with_infinite_input("record").assert_stderr_contains(2, "longer than the limit of 1 MiB");
    run_with_infinite_input("replay -").assert_stderr_contains(2, "larger than the limit of 256 MiB");
    TestDirectory::new().run_cli(&["/dev/zero"]).assert_stderr_contains(2, "binary file");
}
