//! The text that `harness.py` shows while an exported suite runs.

use crate::messages::message;

/// Returns the keys of its `MESSAGES`, each with a `str.format` template in the current language.
pub(super) fn format_harness_messages() -> Vec<(&'static str, String)> {
    let [expected, actual] = [message!("export-expected"), message!("export-actual")];
    let width = expected.chars().count().max(actual.chars().count());
    vec![
        ("input", message!("export-input")),
        ("exit", message!("export-exit")),
        ("timeout", message!("export-timeout")),
        ("wrong_output", format!("{expected:width$} {{expected}}\n{actual:width$} {{actual}}")),
        ("no_line", message!("export-no-line")),
        ("missing_newline", message!("export-missing-newline")),
        ("unexpected_output", message!("export-unexpected-output", text = "{text!r}")),
        ("no_classes", message!("export-no-classes", module = "{module}")),
        ("no_solution", message!("export-no-solution", stem = "{stem}", directory = "{directory}")),
        ("no_doctest_path", message!("export-no-doctest-path")),
    ]
}
