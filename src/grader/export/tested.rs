//! Exports a `suite.yaml` for TESTed, the judge of Dodona: one tab per exercise, one context per rule.
//!
//! TESTed inlines a statement into one of its own functions, among its own variables. So the statements are
//! passed to `harness.py` as strings, and a description shows them to the student.

use std::io::{self, Write};

use super::suite::{
    CaseLine, ExportSuite, build_harness_source, escape_comment, format_statement_tuple, iter_case_lines,
    quote_string,
};
use crate::grader::codegen::statement::{ExampleMode, PythonStatement};
use crate::grader::rules::{Rule, TestCase};
use crate::messages::message;
use crate::sheet::is_traceback;

/// A longer rule gets one TESTed test case per `TestCase`, since TESTed is slow on each and displays all.
const MAX_LISTED_STATEMENTS: usize = 200;

/// The harness truncates an output only when it is much longer than this or than the expected output.
const MAX_SHORT_OUTPUT: usize = 1000;

/// How many contexts load the harness and can run in isolation. TESTed copies the harness to its
/// size-limited output for each load, so later contexts reuse the one that the first context of their tab loads.
const MAX_HARNESS_LOADS: usize = 120;

const STAND_IN_DEFINITION: &str = "stand-in: &stand-in [{path: submission/__init__.py, content: pass}]";

/// Dodona's debugger runs the statements of a context after the student's code, without TESTed or the harness.
/// There, `_run` and `_check` only execute their sources.
const DEBUGGER_FUNCTIONS: &str = "\
    lambda source, output='', mode='', *_: \
    exec(compile(source + '\\n', '<test>', 'single' if mode in ('', 'session') else 'exec'), globals()), \
    lambda case: [_run(*statement) for statement in case]";

pub(super) fn write_tested(suite: &ExportSuite, out: &mut impl Write) -> io::Result<()> {
    let set_up_call = "vars(submission)['_harness']['set_up_tested'](submission.__file__)";
    let load_call = format!(
        "(vars(submission).setdefault('_harness', {{}}) or exec(compile({}, '<tests>', 'exec'), submission._harness), \
         {set_up_call})[1]",
        quote_string(&minify_source(&build_harness_source(suite)))
    );
    let [load_statement, reset_statement] = [load_call.as_str(), set_up_call]
        .map(|call| format!("_run, _check, _is_debugger = ({DEBUGGER_FUNCTIONS}, True) if 'submission' not in dir() else (*{call}, False)"));
    writeln!(out, "# {}\nlanguage: python\ndefinitions:", escape_comment(&message!("export-tested-header")))?;
    writeln!(out, "  # {}", escape_comment(&message!("export-tested-stand-in")))?;
    writeln!(
        out,
        "  {STAND_IN_DEFINITION}\n  load: &load {}\n  reset: &reset {}\ntabs:",
        quote_string(&load_statement),
        quote_string(&reset_statement)
    )?;
    let mut context_count = 0;
    for group in &suite.groups {
        writeln!(out, "  - tab: {}\n    contexts:", quote_string(&group.get_title()))?;
        for (rule_index, rule) in group.rules.iter().enumerate() {
            context_count += 1;
            write_context(
                rule,
                if rule_index == 0 || context_count <= MAX_HARNESS_LOADS { "load" } else { "reset" },
                out,
            )?;
        }
    }
    Ok(())
}

/// Drops comments and blank lines, and indents by one space per level, to stay within TESTed's output limit.
/// The only multi-line strings of the harness are docstrings.
fn minify_source(source: &str) -> String {
    String::from_iter(source.lines().filter_map(|line| {
        let code = line.trim_start();
        let indentation = " ".repeat((line.len() - code.len()) / 4);
        (!code.is_empty() && !code.starts_with('#')).then(|| format!("{indentation}{code}\n"))
    }))
}

fn write_context(rule: &Rule, setup_anchor: &str, out: &mut impl Write) -> io::Result<()> {
    let title = quote_string(&rule.get_title());
    writeln!(out, "      - context: {title}\n        testcases:")?;
    // TESTed does not display the name of a context.
    writeln!(out, "          - description: {title}")?;
    writeln!(out, "            input_files: *stand-in\n            statement: *{setup_anchor}")?;
    match &rule.cases[..] {
        [case] if case.python_statements.len() - count_setup_statements(case) <= MAX_LISTED_STATEMENTS => {
            write_statements(case, out)
        }
        cases => (1_usize..).zip(cases).try_for_each(|(case_number, case)| {
            let description = message!("export-case", number = case_number, count = cases.len());
            writeln!(out, "          - description: {}", quote_string(&description))?;
            writeln!(
                out,
                "            statement: {}",
                quote_string(&format_check_call(&case.python_statements))
            )
        }),
    }
}

fn write_statements(case: &TestCase, out: &mut impl Write) -> io::Result<()> {
    let setup_statements = &case.python_statements[..count_setup_statements(case)];
    if !setup_statements.is_empty() {
        let statement = format_check_call(setup_statements);
        writeln!(out, "          - description: {}", quote_string(&message!("export-earlier-examples")))?;
        writeln!(out, "            statement: {}", quote_string(&statement))?;
    }
    for line in iter_case_lines(case).skip(setup_statements.len()) {
        match line {
            CaseLine::Statement(statement) => {
                let source = quote_string(if statement.example_mode.is_some() {
                    &statement.display
                } else {
                    &statement.source
                });
                writeln!(out, "          - description: {{format: python, description: {source}}}")?;
                writeln!(
                    out,
                    "            statement: {}",
                    quote_string(&format!("_run{}", format_run_arguments(statement)))
                )?;
                if let Some(expected) = &statement.expected {
                    writeln!(out, "            stdout: {}", quote_string(&format!("{expected}\n")))?;
                }
            }
            CaseLine::Comment(comment) if comment.is_empty() => {}
            CaseLine::Comment(comment) => writeln!(out, "          {comment}")?,
        }
    }
    Ok(())
}

/// TESTed compares the output itself, so the harness needs the expected output only for an example or its length.
fn format_run_arguments(statement: &PythonStatement) -> String {
    match statement.example_mode.is_some()
        || statement.expected.as_ref().is_some_and(|text| text.len() > MAX_SHORT_OUTPUT)
    {
        _ if requires_harness(statement) => format!("(*({}))", format_guarded_tuple(statement)),
        true => format_statement_tuple(statement),
        false => format!("({})", quote_string(&statement.source)),
    }
}

/// Returns whether the debugger must skip `statement`, because it calls a helper or is expected to raise.
fn requires_harness(statement: &PythonStatement) -> bool {
    statement.reads.contains("public_attributes") || statement.expected.as_deref().is_some_and(is_traceback)
}

fn format_guarded_tuple(statement: &PythonStatement) -> String {
    let guard = if requires_harness(statement) { "('pass',) if _is_debugger else " } else { "" };
    format!("{guard}{}", format_statement_tuple(statement))
}

fn format_check_call(statements: &[PythonStatement]) -> String {
    format!("_check([{}])", Vec::from_iter(statements.iter().map(format_guarded_tuple)).join(", "))
}

fn count_setup_statements(case: &TestCase) -> usize {
    case.python_statements.partition_point(|statement| statement.example_mode == Some(ExampleMode::Setup))
}
