//! Loads the custom rules named on the command line.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::parser::parse_rules;
use super::python_line::parse_python_step;
use super::rule::Rule;
use super::sheet_rules::{SheetRules, build_sheet_rules};
use super::test_case::{TestCaseBuilder, TestStep};
use crate::grader::codegen::output_limit::{OutputLimit, format_limit_error};
use crate::grader::worker::PythonExecutable;
use crate::io::console::Console;
use crate::io::error::CliError;
use crate::io::input::LineReader;
use crate::io::paths::has_extension;
use crate::messages::{ErrorCode, message};
use crate::script::statements::run_statements_with_hook;
use crate::session::Reply;
use crate::sheet::{SheetFormat, SheetParseErrorKind, is_sheet_path, parse_sheet};
use crate::syntax::StatementSplitter;
use crate::text::{escape_control_characters, truncate_to_width};

const MAX_RULES_FILE_BYTES: usize = 16 << 20;

/// Returns whether the extension of `path` is that of a rules file, a script, or a sheet with markup.
pub(crate) fn is_test_file(path: &Path) -> bool {
    is_rules_file(path) || path.extension().is_some_and(|extension| extension == "speel") || has_markup(path)
}

fn has_markup(path: &Path) -> bool {
    SheetFormat::from_path(path).is_some_and(|format| format != SheetFormat::PlainText)
}

fn is_rules_file(path: &Path) -> bool {
    has_extension(path, "rules")
}

/// Loads the rules of each `*.rules` file and sheet, and each script as one rule. Returns `None` after printing
/// the error of a failing line.
///
/// `find_python` is called only if there is handwritten Python, to validate its syntax.
pub(crate) fn load_rules(
    paths: &[PathBuf],
    find_python: impl Fn() -> Option<PythonExecutable>,
    console: &mut Console,
) -> Result<Option<Vec<Rule>>, CliError> {
    let mut rules = Vec::new();
    for path in paths {
        let (input, mut python_lines) = (LineReader::open(path)?, Vec::new());
        let name = input.get_name().to_owned();
        let visit_statement = |statement: &str, line: usize| {
            if let Some(Ok(TestStep::Python { source, .. })) = parse_python_step(statement) {
                python_lines.push((line, source));
            }
        };
        let loaded_rules = if is_rules_file(path) {
            load_rules_file(input, visit_statement, console)?
        } else if let Some(sheet_rules) = load_sheet(path, console)? {
            python_lines = sheet_rules.python_lines;
            Some(sheet_rules.rules)
        } else {
            load_script_rule(input, visit_statement, console)?
        };
        let Some(loaded_rules) = loaded_rules else { return Ok(None) };
        let python = (!python_lines.is_empty()).then(&find_python).flatten();
        let sources = Vec::from_iter(python_lines.iter().map(|(_, source)| source.as_str()));
        if let Some((source_index, error)) =
            python.map(|executable| executable.find_first_invalid_source(&sources)).transpose()?.flatten()
        {
            let (line, source) = &python_lines[source_index];
            console.print_error(CliError::new(
                ErrorCode::InvalidRule,
                format!(
                    "{name}:{line}: {}",
                    message!("rules-invalid-python", source = truncate_to_width(source, 60), reason = error)
                ),
            ))?;
            return Ok(None);
        }
        rules.extend(loaded_rules);
    }
    Ok(Some(rules))
}

/// Returns `None` if the file is a script.
fn load_sheet(path: &Path, console: &mut Console) -> Result<Option<SheetRules>, CliError> {
    if !is_sheet_path(path) {
        return Ok(None);
    }
    let mut input = LineReader::open(path)?;
    let (name, text) = (input.get_name().to_owned(), input.read_to_string(MAX_RULES_FILE_BYTES)?);
    let sheet = parse_sheet(path, &text);
    // A feedback file shows the titles, and must not reveal the teacher's directories.
    let sheet_rules = build_sheet_rules(&path.file_name().unwrap_or_default().to_string_lossy(), &sheet)?;
    if !has_markup(path) && (sheet_rules.rules.is_empty() || is_valid_script(&text)) {
        return Ok(None);
    }
    if let Some(error) = sheet.parse_errors.first() {
        let message = match error.kind {
            SheetParseErrorKind::UnlabeledOutput => message!("sheet-unlabeled-output"),
            _ => message!("rules-sheet-detached-output", text = truncate_to_width(&error.text, 60)),
        };
        return Err(CliError::new(ErrorCode::InvalidRule, format!("{name}:{}: {message}", error.line)));
    }
    if sheet_rules.rules.is_empty() {
        return Err(CliError::new(
            ErrorCode::InvalidRule,
            message!("rules-sheet-checks-nothing", file = name),
        ));
    }
    for (line, message) in &sheet_rules.warnings {
        let warning = format!("{} {name}:{line}: {message}", message!("label-warning"));
        console.write_stderr(&(escape_control_characters(&warning) + "\n"))?;
    }
    Ok(Some(sheet_rules))
}

fn is_valid_script(text: &str) -> bool {
    let (mut builder, limit) = (TestCaseBuilder::new(), OutputLimit::default());
    let control_flow = StatementSplitter::split_text(text, |statement, _| {
        match builder.push(TestStep::Statement(statement.to_owned()), &limit) {
            Ok(_) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    control_flow.is_continue()
}

fn load_rules_file(
    mut input: LineReader,
    mut visit_statement: impl FnMut(&str, usize),
    console: &mut Console,
) -> Result<Option<Vec<Rule>>, CliError> {
    let (name, text) = (input.get_name().to_owned(), input.read_to_string(MAX_RULES_FILE_BYTES)?);
    text.lines().zip(1..).for_each(|(line, line_number)| visit_statement(line, line_number));
    match parse_rules(&text) {
        Ok(rules) => Ok(Some(rules)),
        Err(error) if let Some(line) = error.get_output_limit_line() => {
            Err(CliError::new(ErrorCode::SizeLimit, format!("{name}:{line}: {}", format_limit_error())))
        }
        Err(error) => {
            Ok(console.write_stderr(&error.format_error(&name, console.get_stderr_style())).map(|()| None)?)
        }
    }
}

fn load_script_rule(
    input: LineReader,
    mut visit_statement: impl FnMut(&str, usize),
    console: &mut Console,
) -> Result<Option<Vec<Rule>>, CliError> {
    let (title, mut builder, mut error_message) = (input.get_name().to_owned(), TestCaseBuilder::new(), None);
    let limit = OutputLimit::default();
    let script_status = run_statements_with_hook(
        input,
        false,
        console,
        |statement, _| match parse_python_step(statement) {
            None => builder.push(TestStep::Statement(statement.to_string()), &limit),
            Some(Ok(step)) => builder.push(step, &limit),
            Some(Err(message)) => {
                error_message =
                    Some(format!("{title}: `{}`: {message}", statement.lines().next().unwrap_or_default()));
                Ok(Reply::Quit)
            }
        },
        |statement, _, location, _| {
            visit_statement(statement, location.line);
            limit.check_size(location)
        },
    )?;
    if let Some(error_message) = error_message {
        return Ok(console
            .print_error(CliError::new(ErrorCode::InvalidRule, error_message))
            .map(|()| None)?);
    }
    if script_status.has_failed {
        return Ok(None);
    }
    let case = builder.finish();
    if !case.has_solution_check() {
        return Err(CliError::new(
            ErrorCode::InvalidRule,
            message!("rules-script-checks-nothing", file = title),
        ));
    }
    Ok(Some(vec![Rule::from_handwritten_case(title, case)]))
}
