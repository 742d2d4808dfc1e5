//! Property tests for lists and loops.

use proptest::collection::vec;
use proptest::prelude::*;
use speeltuin::printer::Style;
use speeltuin::session::Session;

use super::strategies::{PRELUDE, QUERIES, generate_statement};
use crate::grader::get_python_path;
use crate::strategies::create_seeded_config;
use crate::support::{TestDirectory, execute_statement, run_to_completion, run_with_stdin};

const CLASSIC_SOLUTION: &str = include_str!("../../python/classic.py");

fn run_python(directory: &TestDirectory, arguments: &[&str]) -> crate::support::CommandOutput {
    let mut command = directory.create_command(get_python_path());
    command.args(arguments);
    run_to_completion(command, b"")
}

fn indent_statements(statements: &[String]) -> String {
    statements.iter().flat_map(|statement| statement.lines()).flat_map(|line| ["  ", line, "\n"]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..create_seeded_config(12) })]

    #[test]
    #[cfg_attr(not(has_python), ignore = "needs Python")]
    fn random_scripts_match_cpython(statements in vec(generate_statement(), 80)) {
        let script = format!("{PRELUDE}\n{}\n{QUERIES}\n", statements.join("\n"));
        let directory = TestDirectory::with_file("a.py", format!("{CLASSIC_SOLUTION}\n{script}"));
        let python_output = run_python(&directory, &["a.py"]);
        prop_assert!(python_output.exit_code == 0 && python_output.stdout.lines().count() > 30, "{:?}", python_output);
        run_with_stdin(&[], &script).assert_stdout_eq(&python_output.stdout.replace("\r\n", "\n"));

        directory.write_file("oplossing.py", CLASSIC_SOLUTION);
        directory.write_file("test.txt", &run_with_stdin(&["export"], &script).assert_stdout_contains(0, "\n... ").stdout);
        run_python(&directory, &["-m", "doctest", "test.txt"]).assert_stdout_eq("");
    }

    #[test]
    fn failed_loop_restores_world_and_indexes(
        parts in vec((vec(generate_statement(), 3), vec(generate_statement(), 6)), 12),
    ) {
        let (mut baseline_script, mut failing_script) = (PRELUDE.to_owned(), PRELUDE.to_owned());
        for (committed, rolled_back) in &parts {
            let failing_loop = format!("for laatste in [0, 1]:\n{}  speelhal = t\n  [0][laatste]", indent_statements(rolled_back));
            baseline_script += &format!("\n{}\n'vanaf'\n{QUERIES}\n:list\n'tot'", committed.join("\n"));
            failing_script += &format!("\n{}\n{failing_loop}\n'vanaf'\n{QUERIES}\n:list\n'tot'", committed.join("\n"));
        }
        let extract_query_results = |stdout: &str| -> Vec<String> {
            stdout.split("vanaf\n").skip(1).map(|part| part.split("\ntot\n").next().unwrap().to_owned()).collect()
        };
        let (baseline_output, failing_output) = (run_with_stdin(&[], baseline_script), run_with_stdin(&["--keep-going"], failing_script));
        prop_assert_eq!((baseline_output.exit_code, failing_output.stderr.matches("error: index 1 is out of range").count()), (0, 12));
        prop_assert_eq!(extract_query_results(&failing_output.stdout), extract_query_results(&baseline_output.stdout));
    }

    #[test]
    fn malformed_loop_preserves_world(
        deletions in vec((generate_statement(), 0..90usize, 1..4usize), 150),
    ) {
        let mut session = Session::new(Style::PLAIN);
        PRELUDE.lines().for_each(|line| drop(execute_statement(&mut session, line).unwrap()));
        let take_snapshot = |session: &Session| format!("{:?}", session.world.names().collect::<Vec<_>>());
        for (mut statement, start, length) in deletions {
            statement.replace_range(start.min(statement.len())..(start + length).min(statement.len()), "");
            let snapshot_before = take_snapshot(&session);
            if execute_statement(&mut session, &statement).is_err() {
                prop_assert_eq!(take_snapshot(&session), snapshot_before, "{}", statement);
            }
        }
    }
}
