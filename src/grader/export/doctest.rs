//! Exports a suite as a text file for `python -m doctest`.

use std::io::{self, Write};

use super::suite::{
    CaseLine, ExportSuite, PYTHON_COMMAND, build_harness_source, escape_comment, format_statement_tuple,
    iter_case_lines, quote_string,
};
use crate::grader::codegen::statement::PythonStatement;
use crate::grader::rules::TestCase;
use crate::messages::message;
use crate::syntax::{CONTINUATION_PROMPT, PROMPT};

pub(super) fn write_doctest(suite: &ExportSuite, out: &mut impl Write) -> io::Result<()> {
    let ExportSuite { module, groups } = suite;
    let usage = escape_comment(&message!("export-doctest-usage", python = PYTHON_COMMAND));
    writeln!(out, "{}\n{usage}\n", suite.format_header())?;
    writeln!(
        out,
        "{PROMPT}_names, _harness = globals(), {{}}; exec({}, _harness)",
        quote_string(&build_harness_source(suite))
    )?;
    writeln!(out, "{PROMPT}_solution = _harness['set_up_doctest']('{module}')")?;
    for rule in groups.iter().flat_map(|group| group.rules) {
        writeln!(out, "\n## {}", escape_comment(&rule.get_title()))?;
        rule.cases.iter().try_for_each(|case| write_case(case, out))?;
    }
    Ok(())
}

fn write_case(case: &TestCase, out: &mut impl Write) -> io::Result<()> {
    if case.is_plain_python() {
        writeln!(out, "\n{PROMPT}_ = _solution.check_case([")?;
        for statement in &case.python_statements {
            writeln!(out, "{CONTINUATION_PROMPT}    {},", format_doctest_tuple(statement))?;
        }
        return writeln!(out, "{CONTINUATION_PROMPT}])");
    }
    writeln!(out, "\n{PROMPT}_solution.reset_namespace(_names)")?;
    let mut is_after_statement = true;
    for line in iter_case_lines(case) {
        match &line {
            CaseLine::Statement(statement) => write_statement(statement, out)?,
            // Without a preceding blank line, doctest reads a comment as expected output.
            CaseLine::Comment(comment) if is_after_statement && !comment.is_empty() => {
                writeln!(out, "\n{comment}")?
            }
            CaseLine::Comment(comment) => writeln!(out, "{comment}")?,
        }
        is_after_statement = matches!(line, CaseLine::Statement(_));
    }
    Ok(())
}

fn write_statement(statement: &PythonStatement, out: &mut impl Write) -> io::Result<()> {
    if !is_doctest_safe(statement) {
        return writeln!(out, "{PROMPT}_solution.check_statement(*{})", format_doctest_tuple(statement));
    }
    let source = statement.source.replace('\n', &format!("\n{CONTINUATION_PROMPT}"));
    match statement.expected.as_deref() {
        None => writeln!(out, "{PROMPT}{source}"),
        // By default, doctest accepts `True` for `1` and `False` for `0`.
        Some(bit @ ("0" | "1")) => {
            writeln!(out, "{PROMPT}{source}  # doctest: +DONT_ACCEPT_TRUE_FOR_1\n{bit}")
        }
        Some(expected) => writeln!(out, "{PROMPT}{source}\n{expected}"),
    }
}

/// Doctest would take a `doctest:` in the tuple for a directive.
fn format_doctest_tuple(statement: &PythonStatement) -> String {
    format_statement_tuple(statement).replace("doctest:", "doctest\\x3a")
}

/// Doctest expands tabs, decodes in the system encoding, and treats some line prefixes as syntax.
fn is_doctest_safe(PythonStatement { source, expected, .. }: &PythonStatement) -> bool {
    let is_printable_ascii = |text: &str| text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
    let is_valid_output = |line: &str| {
        let line = line.trim_start();
        // Under pytest, `...` matches any text.
        !line.is_empty()
            && !line.contains("...")
            && ![">>>", "<BLANKLINE>", "Traceback"].iter().any(|marker| line.starts_with(marker))
    };
    is_printable_ascii(source)
        && !source.contains("doctest:")
        && !source.starts_with('#')
        && expected
            .as_deref()
            .is_none_or(|expected| is_printable_ascii(expected) && expected.split('\n').all(is_valid_output))
}
