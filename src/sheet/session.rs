//! Splits a `>>>` session into examples, by the conventions of doctest.

use super::model::{
    BLANK_LINE_MARKER, CommentClassification, Example, ExpectedLine, SheetLine, SheetParseError,
    SheetParseErrorKind,
};
use crate::syntax::{CONTINUATION_PROMPT, PROMPT, is_blank_or_comment, is_whitespace};

/// Returns whether `line` starts with `>>>` and a space, after any indentation.
pub(super) fn has_prompt(line: &str) -> bool {
    strip_marker(line, PROMPT).is_some()
}

/// Returns `line` without its indentation and `prompt`, whose space may be missing at the end of the line.
fn strip_marker<'a>(line: &'a str, prompt: &str) -> Option<&'a str> {
    let rest = line.trim_start_matches(is_whitespace).strip_prefix(prompt.trim_ascii_end())?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix(is_whitespace) }
}

/// Returns the examples in `lines`. An output ends at a blank line or the next prompt.
pub(super) fn split_session<'a>(
    lines: Vec<SheetLine<'a>>,
    parse_errors: &mut Vec<SheetParseError>,
) -> Vec<Example<'a>> {
    let (mut examples, mut lines) = (Vec::new(), lines.into_iter().peekable());
    while let Some(first_line) = lines.next() {
        let mut source = match strip_marker(&first_line.text, PROMPT) {
            Some(source) => source.to_owned(),
            None if is_blank_or_comment(&first_line.text) => continue,
            None => {
                parse_errors.push(SheetParseError::new(
                    SheetParseErrorKind::MissingPrompt,
                    first_line.number,
                    &first_line.text,
                ));
                while lines.next_if(|line| !has_prompt(&line.text)).is_some() {}
                continue;
            }
        };
        let (line, margin) = (first_line.number, first_line.get_indentation().to_owned());
        let mut source_lines = vec![first_line];
        while let Some(continuation) =
            lines.peek().and_then(|line| strip_marker(&line.text, CONTINUATION_PROMPT))
        {
            source.extend(["\n", continuation]);
            source_lines.extend(lines.next());
        }
        if source.lines().all(is_blank_or_comment) {
            continue;
        }
        let output_lines =
            std::iter::from_fn(|| lines.next_if(|line| !line.is_blank() && !has_prompt(&line.text)));
        let expected_lines = output_lines.map(|line| parse_output_line(line, &margin)).collect();
        source.truncate(source.trim_end_matches('\n').len());
        examples.push(Example { line, source, source_lines, expected_lines });
    }
    examples
}

fn parse_output_line<'a>(line: SheetLine<'a>, margin: &str) -> ExpectedLine<'a> {
    let start_index = line.get_margin_prefix_length(margin);
    let mut expected_line = ExpectedLine::from_line(line, start_index);
    if expected_line.text.trim_end() == BLANK_LINE_MARKER {
        expected_line.text.clear();
    } else if expected_line.text.starts_with("# ") && expected_line.text.contains(char::is_alphabetic) {
        expected_line.certainty = CommentClassification::OutputIfEqual;
    }
    expected_line
}
