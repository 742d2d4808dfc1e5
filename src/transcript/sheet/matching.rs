//! Decides whether an expected line matches a line of output.

use crate::sheet::ExpectedLine;
use crate::syntax::is_whitespace;

/// Where an expected line stands, which determines how much whitespace it may add.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Padding {
    /// In a session or an output block.
    Trailing,
    /// In a comment or a plain-text paragraph, which has no fixed margin.
    Surrounding,
}

/// Returns whether `expected` equals `actual`, apart from `padding` and the order of the items of sets.
pub(super) fn is_matching_line(
    expected: &ExpectedLine,
    actual: &str,
    padding: Padding,
    has_set_value: bool,
) -> bool {
    let sort_set_items = |line| sort_set_items(line, has_set_value);
    let (raw_text, actual) = (sort_set_items(expected.get_raw_text()), sort_set_items(actual));
    let trimmed_actual = actual.trim_matches(is_whitespace);
    match padding {
        Padding::Trailing => sort_set_items(&expected.text)
            .strip_prefix(&actual)
            .is_some_and(|padding| padding.chars().all(is_whitespace)),
        Padding::Surrounding => {
            raw_text.contains(&actual)
                && (raw_text.trim_matches(is_whitespace) == trimmed_actual
                    || sort_set_items(&expected.text).trim_matches(is_whitespace) == trimmed_actual)
        }
    }
}

/// An open bracket in a line.
struct BracketGroup {
    is_brace: bool,
    is_dictionary: bool,
    /// The byte index at which each item starts.
    item_starts: Vec<usize>,
}

/// Returns `line` with the items of each set sorted, by the rule of `sort_set_items` in `examples.py`.
///
/// Braces without a `: ` hold a set if `has_set_value` is true, or if they contain a quote.
fn sort_set_items(line: &str, has_set_value: bool) -> String {
    let (mut sorted, mut groups, mut index) = (line.to_owned(), Vec::<BracketGroup>::new(), 0);
    while let rest @ [byte, ..] = &line.as_bytes()[index..] {
        match (rest, groups.last_mut()) {
            ([b'\'' | b'"', ..], _) => index += find_closing_quote(rest).unwrap_or(0),
            ([b'(' | b'[' | b'{', ..], _) => groups.push(BracketGroup {
                is_brace: *byte == b'{',
                is_dictionary: false,
                item_starts: vec![index + 1],
            }),
            ([b',', b' ', ..], Some(group)) => group.item_starts.push(index + ", ".len()),
            ([b':', b' ', ..], Some(group)) => group.is_dictionary = true,
            ([b')' | b']' | b'}', ..], Some(group)) => {
                let (starts, range) = (&group.item_starts, group.item_starts[0]..index);
                if group.is_brace
                    && !group.is_dictionary
                    && starts.len() > 1
                    && (has_set_value || line[range.clone()].contains(['\'', '"']))
                {
                    let ends = starts[1..].iter().map(|start| start - ", ".len()).chain([index]);
                    let mut items =
                        Vec::from_iter(starts.iter().zip(ends).map(|(&start, end)| &sorted[start..end]));
                    items.sort_unstable();
                    sorted.replace_range(range, &items.join(", "));
                }
                groups.pop();
            }
            _ => {}
        }
        index += 1;
    }
    sorted
}

/// Returns the index of the quote that closes the string with which `bytes` starts.
fn find_closing_quote(bytes: &[u8]) -> Option<usize> {
    let mut is_escaped = false;
    (1..bytes.len()).find(|&index| {
        let is_closing = !is_escaped && bytes[index] == bytes[0];
        is_escaped = !is_escaped && bytes[index] == b'\\';
        is_closing
    })
}
