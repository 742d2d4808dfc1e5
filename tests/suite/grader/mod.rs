//! `check` and `export` against real CPython.

/// Defines a test for each `name: arguments`, which calls `run` with the name and the arguments.
macro_rules! python_tests {
    ($run:ident; $($name:ident: $arguments:expr,)*) => {$(
        #[test]
        #[cfg_attr(not(has_python), ignore = "needs Python")]
        fn $name() {
            $run(stringify!($name), $arguments);
        }
    )*};
}

mod batch;
mod batch_results;
mod batch_submissions;
mod check;
mod differential;
mod export;
mod findings;
mod loading;
mod mutations;
#[cfg(unix)]
mod python_lookup;
mod repairs;
mod report_snapshots;
mod sandbox;
mod sheet_tests;
mod teacher_rules;
mod test_runners;
mod verdicts;

use std::process::Command;
use std::sync::LazyLock;

use crate::support::{CommandOutput, TestDirectory};

pub(crate) const CLASSIC_SOLUTION: &str = include_str!("../../python/classic.py");
const ALTERNATIVE_SOLUTION: &str = include_str!("../../python/contrary.py");

/// The path of Python itself, since a version manager's shim takes long to start.
pub(crate) fn get_python_path() -> &'static str {
    static EXECUTABLE: LazyLock<String> = LazyLock::new(|| {
        let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
        String::from_utf8(output.expect("python3 is installed").stdout).unwrap().trim().to_owned()
    });
    &EXECUTABLE
}

fn check_solution(solution: &str) -> CommandOutput {
    check_with_options(solution, &[])
}

fn check_with_options(solution: &str, options: &[&str]) -> CommandOutput {
    check_in_directory(
        &TestDirectory::with_file("oplossing.py", solution),
        &[&["oplossing.py"], options].concat(),
    )
}

fn check_in_directory(directory: &TestDirectory, arguments: &[&str]) -> CommandOutput {
    directory.run_cli(&[&["check", "--python", get_python_path()], arguments].concat())
}

/// Returns the source of the exercise in `CLASSIC_SOLUTION` that contains `text`.
#[track_caller]
fn get_exercise_containing(text: &str) -> &'static str {
    let find_offset = |text| CLASSIC_SOLUTION.find(text).unwrap();
    let boundaries =
        [0, find_offset("class ArcadeMachine"), find_offset("class Vorm"), CLASSIC_SOLUTION.len()];
    let range = boundaries.windows(2).find(|range| find_offset(text) < range[1]).unwrap();
    &CLASSIC_SOLUTION[range[0]..range[1]]
}

fn get_arcade_solution() -> &'static str {
    get_exercise_containing("class ArcadeMachine")
}

/// Returns the exercise that contains `original`, with `replacement` substituted for it.
#[track_caller]
pub(crate) fn mutate_exercise(original: &str, replacement: &str) -> String {
    assert_eq!(CLASSIC_SOLUTION.matches(original).count(), 1, "{original}");
    get_exercise_containing(original).replace(original, replacement)
}

/// Like [`mutate_exercise`], but returns all three exercises.
#[track_caller]
fn mutate_full_solution(original: &str, replacement: &str) -> String {
    CLASSIC_SOLUTION.replace(get_exercise_containing(original), &mutate_exercise(original, replacement))
}
