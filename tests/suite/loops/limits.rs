//! Resource limits on lists and loops.

use crate::support::run_with_stdin;

#[test]
fn item_limit_includes_nested_items() {
    run_with_stdin(&[], "v = range(1000000)\nlen v\nlen [range(999), 1]\nlen zip(range(333333), v)")
        .assert_stdout_eq("1000000\n2\n333333\n");
    for script in [
        "range(1000001)",
        "range(-9223372036854775808, 9223372036854775807)",
        "[range(1000000)]",
        "v = range(600000)\nv + v",
        "v = range(400000)\nzip v v",
        "v = range(1000)\n[v for e in v]",
        &format!("[]{}", " + range(1000000)".repeat(200)),
        "v = [1]\nfor i in range(40): v = [v, v]",
    ] {
        assert_eq!(
            run_with_stdin(&[], script).assert_stderr_contains(1, "more than 1,000,000 items").stdout,
            ""
        );
    }
}

#[test]
fn nesting_depth_limit() {
    let create_nested_list_script = |depth: usize| format!("v = 1\nfor i in range({depth}): v = [v]\nv == v");
    run_with_stdin(&[], create_nested_list_script(64)).assert_stdout_eq("True\n");
    run_with_stdin(&[], create_nested_list_script(65)).assert_stderr_contains(1, "more than 64 levels");
    run_with_stdin(&[], "for i in [1]: ".repeat(64) + "i").assert_stdout_eq("1\n");
    run_with_stdin(&[], "for i in [1]: ".repeat(65) + "i").assert_stderr_contains(1, "more than 64 levels");
    run_with_stdin(&[], format!("'a'{}", "[0]".repeat(100_000)))
        .assert_stderr_contains(1, "more than 64 levels");
    let nested_comprehensions =
        (0..60).fold("'a'".to_owned(), |inner, _| format!("[{inner} for e in 'a']{}", "[0]".repeat(60)));
    run_with_stdin(&[], nested_comprehensions).assert_stderr_contains(1, "levels");
    run_with_stdin(&[], format!("len([1]{})", " + [1]".repeat(100_000))).assert_stdout_eq("100001\n");
}

#[test]
fn iteration_limit_shared_with_comprehensions() {
    let script = "v = range(1000000)\nn = 1\nfor n in v: w = [0 for e in v]\nn";
    assert_eq!(
        run_with_stdin(&["--keep-going"], script)
            .assert_stderr_contains(1, "limit of 10,000,000 iterations")
            .stdout,
        "1\n"
    );
}

#[test]
fn string_memory_limit_per_statement() {
    let script = format!(
        "t = ['{}']\nlen [t for e in range(1000)]\n[str(t[0] == 'a') for e in t]\n",
        "é".repeat(400_000)
    );
    let output = run_with_stdin(&[], format!("{script}v = vorm t[0]\n[str(v) for e in range(1000)]"));
    assert_eq!(output.assert_stderr_contains(1, "more than 256 MiB of strings").stdout, "1000\n['False']\n");
}

#[test]
fn string_memory_limit_in_containers() {
    let setup_script = format!("t = '{}'\nspel += Speler(t, 1, 1)\n", "a".repeat(900_000));
    for script in [
        "[spel filter_spelers geefalles for i in range(9999)]",
        "v = vorm t\nfor i in range(9999): fig += Vorm(str(v))",
    ] {
        run_with_stdin(&[], format!("{setup_script}{script}"))
            .assert_stderr_contains(1, "more than 256 MiB of strings");
    }
}

#[test]
fn item_limit_in_export() {
    run_with_stdin(&["export"], "v = range(2000)\nx = [[[0 for a in v] for b in v] for c in v]")
        .assert_stderr_contains(1, "1,000,000 items");
}

#[test]
fn single_error_for_oversized_loop() {
    let output =
        run_with_stdin(&["--keep-going"], format!("for i in [1]:\n{}2", " print(1)\n".repeat(200_000)));
    assert_eq!(
        (
            output.assert_stderr_contains(1, "longer than 1 MiB").stderr.matches("error:").count(),
            output.stdout.as_str()
        ),
        (1, "2\n")
    );
}
