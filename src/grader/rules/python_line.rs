//! The `#python` lines of a rule or script.

use super::python_names::collect_variable_names;
use super::test_case::TestStep;
use crate::messages::message;
use crate::sheet::{LineScanner, find_strings_and_comments, is_definition, strip_comments_and_strings};

const SEPARATOR: &str = " -> ";

/// Parses a `#python` line into a step or an error message. Returns `None` if `statement` has none.
pub(super) fn parse_python_step(statement: &str) -> Option<Result<TestStep, String>> {
    if statement.lines().skip(1).any(|line| has_first_word(line, "#python")) {
        return Some(Err(message!("rules-python-in-loop")));
    }
    let python =
        statement.trim().strip_prefix("#python").filter(|_| has_first_word(statement, "#python"))?.trim();
    let (source, expected) = find_separator(python)
        .map_or((python, None), |index| (&python[..index], Some(&python[index + SEPARATOR.len()..])));
    Some(match source {
        "" => Err(message!("rules-python-syntax")),
        // Outside a string, `->` is valid Python only in a `def`.
        _ if !is_definition(source) && strip_comments_and_strings(source).contains("->") => {
            Err(message!("rules-python-arrow"))
        }
        _ => {
            let reads = collect_variable_names(source);
            Ok(TestStep::Python { source: source.to_owned(), expected: expected.map(str::to_owned), reads })
        }
    })
}

fn has_first_word(line: &str, word: &str) -> bool {
    line.split_whitespace().next() == Some(word)
}

/// Returns the index of the first `SEPARATOR` that is neither in a string nor in the header of a `def`.
fn find_separator(python: &str) -> Option<usize> {
    let mut strings = find_strings_and_comments(python);
    strings.retain(|range| !python[range.start..].starts_with('#'));
    let is_in_string = |index: usize| {
        let position = strings.partition_point(|range| range.end <= index);
        strings.get(position).is_some_and(|range| range.contains(&index))
    };
    let find_header_end = || {
        let (mut scanner, mut start) = (LineScanner::default(), 0);
        let code_colons =
            python.match_indices(':').map(|(index, _)| index).filter(|&index| !is_in_string(index));
        { code_colons }.find(|&index| {
            scanner.scan_line(&python[std::mem::replace(&mut start, index)..index]);
            !scanner.is_continued()
        })
    };
    let header_end = is_definition(python).then(find_header_end).flatten().unwrap_or(0);
    python
        .match_indices(SEPARATOR)
        .map(|(index, _)| index)
        .find(|&index| index >= header_end && !is_in_string(index))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_outside_strings_and_function_headers() {
        for (source, expected) in [
            ("f('a -> b')", Some("'a -> b'")),
            ("f(\"it's -> b\")", None),
            ("f(1)", Some("it's -> 2")),
            ("def f(a: int, b=':') -> int: return a", None),
            ("async def f() -> dict[str, int]: return {}", Some("1")),
        ] {
            let line = format!("#python {source}{}", expected.map_or_default(|text| format!(" -> {text}")));
            let reads = collect_variable_names(source);
            let step = TestStep::Python { source: source.into(), expected: expected.map(Into::into), reads };
            assert_eq!(parse_python_step(&line), Some(Ok(step)));
        }
    }
}
