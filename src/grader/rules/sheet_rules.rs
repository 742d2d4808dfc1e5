//! Turns the blocks of an exercise sheet into rules of plain Python.

use super::python_names::{NameScope, collect_variable_names};
use super::rule::Rule;
use super::test_case::TestCase;
use crate::grader::codegen::statement::{ExampleMode, PythonStatement};
use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::sheet::{
    Block, BlockKind, CommentClassification, Example, ExpectedLine, Sheet, is_starter_code, is_traceback,
    strip_comments_and_strings,
};
use crate::text::truncate_to_width;

/// Each rule repeats the statements of the blocks before it, so their number grows quadratically.
const MAX_STATEMENT_COUNT: usize = 500_000;
const MAX_HEADING_WIDTH: usize = 60;

#[derive(Default)]
pub(super) struct SheetRules {
    pub(super) rules: Vec<Rule>,
    /// The line number and source of each statement that must be valid Python.
    pub(super) python_lines: Vec<(usize, String)>,
    /// The line number and message of each `print` whose output is not stated, or only by possible prose.
    pub(super) warnings: Vec<(usize, String)>,
}

/// Returns a rule for each block that uses the solution, if it is a session or has an expected output.
///
/// A rule first runs the blocks before it, so that it can run alone. `file_name` starts its title.
pub(super) fn build_sheet_rules(file_name: &str, sheet: &Sheet) -> Result<SheetRules, CliError> {
    let (mut result, mut scope) = (SheetRules::default(), NameScope::default());
    let (mut setup_statements, mut statement_count) = (Vec::new(), 0);
    for block in &sheet.blocks {
        let (examples, statements): (Vec<_>, Vec<_>) = convert_block(file_name, block).into_iter().unzip();
        let mut uses_solution = false;
        for example in &examples {
            if scope.scan_source(&example.source) {
                uses_solution = true;
                result.warnings.extend(format_warning(block, example).map(|warning| (example.line, warning)));
            }
        }
        if uses_solution && is_test_block(block) {
            statement_count += setup_statements.len() + statements.len();
            if statement_count > MAX_STATEMENT_COUNT {
                let message = message!("rules-sheet-too-long", file = file_name, line = block.line);
                return Err(CliError::new(ErrorCode::SizeLimit, message));
            }
            let valid_examples = examples.iter().filter(|example| !expects_syntax_error(example));
            result.python_lines.extend(valid_examples.map(|example| (example.line, example.source.clone())));
            let all_statements = [setup_statements.as_slice(), &statements].concat();
            let case = TestCase::from_examples(all_statements, scope.free_names.clone());
            result.rules.push(Rule::from_sheet_case(format_title(file_name, block), case));
        }
        setup_statements.extend(statements.into_iter().map(|statement| PythonStatement {
            example_mode: Some(ExampleMode::Setup),
            // Dodona's debugger skips a statement that is expected to raise.
            expected: statement.expected.filter(|expected| is_traceback(expected)),
            reads: statement.reads,
            ..PythonStatement::from_raw_source(statement.source, None)
        }));
    }
    Ok(result)
}

fn format_title(file_name: &str, block: &Block) -> String {
    match block.heading.trim_end_matches(':') {
        "" => format!("{file_name}:{}", block.line),
        heading => format!("{} ({file_name}:{})", truncate_to_width(heading, MAX_HEADING_WIDTH), block.line),
    }
}

fn format_warning(block: &Block, example: &Example) -> Option<String> {
    let is_unstated = block.kind == BlockKind::Code && block.output.is_none() && example.has_unstated_print();
    is_unstated.then(|| match example.iter_print_comments().next() {
        Some(_) => message!("rules-sheet-ambiguous"),
        None => message!("rules-sheet-unstated-output"),
    })
}

fn is_test_block(block: &Block) -> bool {
    block.kind == BlockKind::Session
        || block.output.is_some()
        || block.examples.iter().any(|example| !select_output_comments(example).is_empty())
}

/// Returns the comments that state the output of `example`. As in `replay`, the words at a `print` do so if
/// nothing else does.
fn select_output_comments<'a>(example: &'a Example) -> Vec<&'a ExpectedLine<'a>> {
    match example.has_unstated_print() {
        true => example.iter_print_comments().collect(),
        false => example.expected_lines.iter().filter(|line| !line.is_prose()).collect(),
    }
}

fn expects_syntax_error(example: &Example) -> bool {
    example.expected_lines.iter().any(|line| line.text.starts_with("SyntaxError"))
}

fn convert_block<'a>(file_name: &str, block: &'a Block) -> Vec<(&'a Example<'a>, PythonStatement)> {
    let is_test = is_test_block(block);
    let examples = Vec::from_iter(block.examples.iter().filter(|example| {
        let code = strip_comments_and_strings(&example.source);
        let is_skipped =
            example.source.split_once("doctest:").is_some_and(|(_, flags)| flags.contains("+SKIP"));
        !code.trim().is_empty() && !is_skipped && (is_test || !is_starter_code(&example.source))
    }));
    let convert_example = |(index, &example): (usize, &&'a Example<'a>)| {
        let mut optional_lines = Vec::from_iter(example.expected_lines.iter().filter(|line| line.is_prose()));
        let (mode, outputs) = match (&block.output, block.kind) {
            (Some(_), _) if index + 1 < examples.len() => (ExampleMode::Partial, Vec::new()),
            (Some(output), _) => {
                // The output block may omit the lines that comments state.
                let comments = examples.iter().flat_map(|example| &example.expected_lines);
                optional_lines = comments.filter(|comment| !comment.text.is_empty()).collect();
                (ExampleMode::Script, output.expected_lines.iter().collect())
            }
            (None, BlockKind::Session) => (
                ExampleMode::Session,
                example.expected_lines.iter().filter(|line| !line.is_prose()).collect(),
            ),
            (None, BlockKind::Code) => (select_code_mode(example), select_output_comments(example)),
        };
        let output_lines = Vec::from_iter(outputs.iter().map(|line| line.text.as_str()));
        let expected = (!outputs.is_empty()).then(|| output_lines.join("\n"));
        let statement = PythonStatement {
            // The comment with the expected output would repeat the report's own line.
            display: strip_output_comments(example),
            example_mode: Some(mode),
            reads: collect_variable_names(&example.source),
            prose_lines: optional_lines.iter().map(|line| line.text.clone()).collect(),
            origin: Some(format!("{file_name}:{}", example.line)),
            ..PythonStatement::from_raw_source(example.source.clone(), expected)
        };
        (example, statement)
    };
    examples.iter().enumerate().map(convert_example).collect()
}

fn select_code_mode(example: &Example) -> ExampleMode {
    let is_output = |line: &ExpectedLine| line.certainty == CommentClassification::Output;
    match example.has_unstated_print() || example.expected_lines.iter().any(is_output) {
        true => ExampleMode::Script,
        false => ExampleMode::Optional,
    }
}

fn strip_output_comments(example: &Example) -> String {
    let lines = example.source.lines().zip(&example.source_lines).map(|(text, source_line)| {
        let comment =
            example.expected_lines.iter().find(|line| line.source_line.number == source_line.number);
        let code = comment.and_then(|comment| text.strip_suffix(comment.get_raw_text())?.strip_suffix('#'));
        code.map_or(text, str::trim_end)
    });
    Vec::from_iter(lines).join("\n")
}
