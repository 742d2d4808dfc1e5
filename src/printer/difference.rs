//! Formats the first difference between an expected and an actual line.

use unicode_width::UnicodeWidthStr;

use super::excerpt::SourceExcerpt;
use crate::messages::message;
use crate::text::{Style, TextRole, pad_to_width};

/// Formats `expected` above `actual`, with a caret under the first difference unless they are wholly different.
///
/// `None` is a missing line.
pub(crate) fn format_difference(
    expected: Option<&str>,
    actual: Option<&str>,
    indent: &str,
    style: Style,
) -> String {
    let labels = [message!("report-label-expected"), message!("report-label-actual"), String::new()];
    let label_width = labels.iter().map(|label| label.width() + 1).max().unwrap_or_default();
    let (expected_line, actual_line) = (expected.unwrap_or(""), actual.unwrap_or(""));
    let common_prefix = expected_line.chars().zip(actual_line.chars()).take_while(|(a, b)| a == b);
    let (column, offset) =
        common_prefix.fold((1_usize, 0), |(column, offset), (c, _)| (column + 1, offset + c.len_utf8()));

    // The lines are equal up to `offset`, so excerpts with the same prefix width are aligned.
    let width = style.width().saturating_sub(indent.len() + label_width).max(8);
    let create_excerpt =
        |line: &str| SourceExcerpt::with_prefix_width(line, offset..offset, width, width * 3 / 4);
    let format_line = |line: Option<&str>, role| match line {
        Some("") => style.paint(TextRole::Secondary, &message!("report-blank-line")),
        Some(line) => style.paint(role, &create_excerpt(line).text),
        None => style.paint(TextRole::Secondary, &message!("report-no-line")),
    };
    let mut rows = vec![format_line(expected, TextRole::String), format_line(actual, TextRole::Error)];
    let first_characters = expected_line[offset..].chars().next().zip(actual_line[offset..].chars().next());
    let position = match first_characters {
        // These may look alike, such as a space and a no-break space.
        Some((expected, actual)) if !expected.is_ascii() || !actual.is_ascii() => {
            let [expected, actual] = [expected, actual].map(|c| format!("{:04X}", u32::from(c)));
            Some(message!("report-column-code-points", column = column, expected = expected, actual = actual))
        }
        _ if offset == 0 => None,
        _ => Some(message!("report-column", column = column)),
    };
    rows.extend(
        position.map(|position| format!("{} {position}", create_excerpt(actual_line).format_carets(style))),
    );
    labels
        .iter()
        .zip(rows)
        .map(|(label, row)| format!("{indent}{}{row}\n", pad_to_width(label, label_width)))
        .collect()
}
