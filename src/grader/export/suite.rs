//! The test suite and the formatting helpers that all export formats share.

use std::time::Duration;

use super::messages::format_harness_messages;
use crate::grader::codegen::statement::PythonStatement;
use crate::grader::codegen::translate::Comment;
use crate::grader::exercises::get_built_in_rules;
use crate::grader::rules::{Rule, TestCase, collect_solution_names};
use crate::grader::worker::STEP_TIMEOUT;
use crate::io::error::CliError;
use crate::messages::message;
use crate::text::escape_matching;
use crate::world::{Exercise, builtins};

/// The command that starts Python on this system.
pub(super) const PYTHON_COMMAND: &str = if cfg!(windows) { "py" } else { "python3" };

/// The timeout of a call after the first timeout, when the solution is known to be wrong.
const REDUCED_CALL_TIMEOUT: Duration = Duration::from_millis(200);
/// The timeout of a function that has already timed out. A suite may call it a thousand times.
const SLOW_FUNCTION_TIMEOUT: Duration = Duration::from_millis(5);

pub(crate) struct ExportSuite<'a> {
    pub(super) module: &'a str,
    pub(super) groups: Vec<ExportGroup<'a>>,
}

/// The built-in rules of an exercise, or the custom rules if `exercise` is `None`.
pub(super) struct ExportGroup<'a> {
    pub(super) exercise: Option<Exercise>,
    pub(super) rules: &'a [Rule],
}

impl<'a> ExportSuite<'a> {
    pub(crate) fn new(
        module: &'a str,
        exercises: &[Exercise],
        custom_rules: &'a [Rule],
    ) -> Result<Self, CliError> {
        let mut groups = Vec::new();
        for &exercise in Exercise::ALL.iter().filter(|exercise| exercises.contains(exercise)) {
            groups.push(ExportGroup { exercise: Some(exercise), rules: get_built_in_rules(exercise)? });
        }
        groups.extend(
            (!custom_rules.is_empty()).then_some(ExportGroup { exercise: None, rules: custom_rules }),
        );
        Ok(Self { module, groups })
    }

    pub(super) fn format_header(&self) -> String {
        escape_comment(&message!("export-header", file = format!("{}.py", self.module)))
    }
}

impl ExportGroup<'_> {
    pub(super) fn get_title(&self) -> String {
        self.exercise.map_or_else(|| message!("export-own-tests"), Exercise::format_title)
    }
}

/// Concatenates `harness.py` and the worker modules that it imports into one module.
pub(super) fn build_harness_source(suite: &ExportSuite) -> String {
    let files = [
        include_str!("../worker/python/helpers.py"),
        include_str!("../worker/python/aliases.py"),
        include_str!("../worker/python/loader.py"),
        include_str!("../worker/python/examples.py"),
        include_str!("../worker/python/runner.py"),
        include_str!("harness.py"),
        include_str!("entry_points.py"),
    ];
    let body = files.map(|file| {
        // Skip everything through the `__future__` import, which drops the docstring.
        let lines = file.lines().skip_while(|line| !line.starts_with("from __future__")).skip(1);
        String::from_iter(
            lines
                .filter(|line| {
                    !["from python.", "from .", "from harness "]
                        .iter()
                        .any(|prefix| line.trim_start().starts_with(prefix))
                })
                .flat_map(|line| [line, "\n"]),
        )
    });
    let classes = Vec::from_iter(builtins::iter_all_classes().map(quote_string)).join(", ");
    let test_names = collect_solution_names(suite.groups.iter().flat_map(|group| group.rules));
    let test_names = Vec::from_iter(test_names.iter().map(|name| quote_string(name))).join(", ");
    let messages = String::from_iter(
        format_harness_messages()
            .iter()
            .map(|(key, template)| format!("    {key}={},\n", quote_string(template))),
    );
    let timeouts =
        [STEP_TIMEOUT, REDUCED_CALL_TIMEOUT, SLOW_FUNCTION_TIMEOUT].map(|timeout| timeout.as_secs_f32());
    format!(
        "from __future__ import annotations\n{}\n\nREQUIRED_CLASSES += [{classes}]\nTEST_NAMES += [{test_names}]\n\
         CALL_TIMEOUTS += {timeouts:?}\n\
         MESSAGES.update(\n{messages})\n",
        body.join("\n")
    )
}

/// Returns an ASCII string literal for `text` that is valid in both Python and YAML.
pub(super) fn quote_string(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("\"{}\"", escape_matching(&text, |c| !matches!(c, ' '..='~')))
}

/// Formats `statement` as the `(source, expected output)` tuple that `harness.py` takes. An example
/// also has its mode and its prose comments.
pub(super) fn format_statement_tuple(statement: &PythonStatement) -> String {
    let expected_output = statement.get_expected_output();
    let items = [statement.source.as_str(), &expected_output]
        .into_iter()
        .chain(statement.example_mode.map(Into::into));
    let items = items.chain(statement.prose_lines.iter().map(String::as_str));
    format!("({})", Vec::from_iter(items.map(quote_string)).join(", "))
}

/// Yields the Python statements of `case`, interleaved with its comments.
pub(super) fn iter_case_lines(case: &TestCase) -> impl Iterator<Item = CaseLine<'_>> {
    let (mut comments, mut statements) = (case.comments.iter().peekable(), case.python_statements.iter());
    std::iter::from_fn(move || {
        match comments.next_if(|(statement_index, _)| {
            statement_index + statements.len() <= case.python_statements.len()
        }) {
            Some((_, Comment::Verbatim(line))) => Some(CaseLine::Comment(escape_comment(line))),
            Some((_, Comment::Unspecified(statement))) => {
                let note = message!("export-unspecified", statement = statement);
                Some(CaseLine::Comment(format!("# {}", escape_comment(&note))))
            }
            None => statements.next().map(CaseLine::Statement),
        }
    })
}

pub(super) enum CaseLine<'a> {
    Statement(&'a PythonStatement),
    /// One line of ASCII, which is empty or starts with `#`.
    Comment(String),
}

/// Escapes `text` to a single line of ASCII.
pub(super) fn escape_comment(text: &str) -> String {
    escape_matching(&text.replace('\t', " "), |c| !matches!(c, ' '..='~'))
}
