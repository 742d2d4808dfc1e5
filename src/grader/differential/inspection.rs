//! Shows the solution's own values: `:inspect`, and results that the exercises leave unspecified.

use unicode_width::UnicodeWidthStr;

use super::solution::LoadedSolution;
use crate::grader::codegen::emitter::escape_non_ascii;
use crate::grader::codegen::statement::PythonStatement;
use crate::grader::codegen::verbatim::VerbatimQuery;
use crate::messages::message;
use crate::model::Quoted;
use crate::text::{Style, TextRole, pad_to_width, truncate_to_width};
use crate::world::Value;

const INSPECTION_MODULE: &str = include_str!("inspection.py");

/// The maximum number of lines that describe one value of the solution.
const MAX_DESCRIPTION_LINES: usize = 40;

impl LoadedSolution {
    /// Returns what `query` prints on the solution, or `None` if it raises.
    pub(super) fn fetch_output(&mut self, query: VerbatimQuery) -> Option<String> {
        let source =
            if query.is_print_call { query.expression } else { format!("print({})", query.expression) };
        self.collect_outputs(query.definitions, [source])?.pop()
    }

    /// Returns the class of the value of `query`, then its attributes. Returns `None` if it has no value.
    pub(super) fn fetch_description(&mut self, query: VerbatimQuery) -> Option<Vec<String>> {
        // A variable may shadow `exec`, but none starts with `_`.
        let setup = [
            format!(
                "__import__('builtins').exec({}, _inspection := {{}})",
                escape_non_ascii(&Quoted(INSPECTION_MODULE).to_string())
            ),
            format!("_lines = _inspection['describe_value']({}, {MAX_DESCRIPTION_LINES})", query.expression),
        ];
        // The worker truncates the output of a statement, so each line has its own.
        let print_statements = (0..MAX_DESCRIPTION_LINES).map(|index| format!("print(_lines[{index}])"));
        let outputs = self.collect_outputs(query.definitions, setup.into_iter().chain(print_statements))?;
        Some(outputs.into_iter().filter(|line| !line.is_empty()).collect())
    }

    /// Runs `definitions` and `sources`, and returns the output of each. Returns `None` if one fails.
    fn collect_outputs(
        &mut self,
        mut definitions: Vec<PythonStatement>,
        sources: impl IntoIterator<Item = String>,
    ) -> Option<Vec<String>> {
        definitions.extend(sources.into_iter().map(|source| PythonStatement::from_raw_source(source, None)));
        let test_results = self.worker.run_statements(&definitions).into_iter();
        test_results
            .map(|test_result| test_result.failure.unwrap_or_default())
            .map(|failure| {
                failure.error.is_none().then(|| failure.actual_output.trim_suffix('\n').to_owned())
            })
            .collect()
    }
}

/// Formats the reference's `value`, and below it the `description` of the same variable in `file`.
pub(super) fn format_inspection(value: &Value, file: &str, description: &[String], style: Style) -> String {
    let labels = [message!("with-inspect-reference"), truncate_to_width(file, style.width() / 2)];
    let label_width = labels.iter().map(|label| label.width() + 2).max().unwrap_or_default();
    let [reference_label, solution_label] =
        labels.map(|label| style.paint(TextRole::Heading, &pad_to_width(&format!("{label}:"), label_width)));
    let (class, attributes) =
        description.split_first().map_or(("", description), |(class, rest)| (class, rest));
    let content_width = style.width().saturating_sub(label_width);
    let mut text = format!(
        "{reference_label}{}\n{solution_label}{}\n",
        truncate_to_width(format_args!("{}  {value}", value.class()), content_width),
        truncate_to_width(class, content_width)
    );
    let placeholder = attributes.is_empty().then(|| message!("with-inspect-no-attributes"));
    for line in attributes.iter().chain(&placeholder) {
        text += &format!("  {}\n", truncate_to_width(line, style.width().saturating_sub(2)));
    }
    text
}
