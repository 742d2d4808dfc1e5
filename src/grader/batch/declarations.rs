//! The names that Python source declares. The analysis is lexical, so the source need not be valid.

use std::collections::BTreeSet;

use crate::grader::rules::split_words;
use crate::sheet::LineScanner;

#[derive(Clone, Default)]
pub(super) struct Declarations {
    /// At any indentation, since wrong indentation is a common mistake.
    pub(super) classes: BTreeSet<String>,
    /// Only at the top level.
    pub(super) functions: BTreeSet<String>,
    /// Only at the top level.
    pub(super) variables: BTreeSet<String>,
}

impl Declarations {
    pub(super) fn from_source(source: &str) -> Self {
        let mut declarations = Self::default();
        for line in list_statement_lines(source) {
            let get_first_word = |text| split_words(text).next().map(str::to_owned);
            if let Some(header) = line.trim_start().strip_prefix("class ") {
                declarations.classes.extend(get_first_word(header));
            } else if let Some(header) = line.trim_prefix("async ").strip_prefix("def ") {
                declarations.functions.extend(get_first_word(header));
            } else if let Some((targets, value)) = line.split_once('=')
                && !value.starts_with('=')
                && !line.starts_with(char::is_whitespace)
            {
                let names = targets.split(':').next().unwrap_or_default().split(',').map(str::trim);
                let names = names.filter(|name| split_words(name).next() == Some(name));
                declarations.variables.extend(names.map(str::to_owned));
            }
        }
        declarations
    }

    /// Yields the classes and the functions.
    pub(super) fn iter_definitions(&self) -> impl Iterator<Item = &str> {
        self.classes.iter().chain(&self.functions).map(String::as_str)
    }
}

/// Returns the first line of each statement, or every line if a string or a bracket is never closed.
fn list_statement_lines(source: &str) -> Vec<&str> {
    let (lines, mut scanner) = (source.lines().flat_map(|line| line.split('\r')), LineScanner::default());
    let statement_lines = Vec::from_iter(lines.clone().filter(|line| {
        let is_statement_start = !scanner.is_continued();
        scanner.scan_line(line);
        is_statement_start
    }));
    if scanner.is_continued() { lines.collect() } else { statement_lines }
}

/// Returns the one of `expected_names` that `name` stands for. A long name may have a typo.
///
/// A prefix or an extension, such as `Filter` or `Spelers`, is another name.
pub(super) fn find_intended_name<'a>(
    name: &str,
    expected_names: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let normalize_name = |name: &str| name.replace('_', "").to_lowercase();
    let normalized_name = normalize_name(name);
    let matches = expected_names.filter_map(|expected_name| {
        let (actual, expected) = (normalized_name.as_str(), normalize_name(expected_name));
        let may_be_typo = expected.len() > 5
            && actual.len() < 2 * expected.len()
            && !expected.starts_with(actual)
            && !actual.starts_with(&expected);
        let distance =
            (may_be_typo || actual == expected).then(|| strsim::osa_distance(actual, &expected))?;
        (distance <= expected.len() / 10 + 1).then_some(((distance, expected_name != name), expected_name))
    });
    matches.min_by_key(|(rank, _)| *rank).map(|(_, expected_name)| expected_name)
}

#[cfg(test)]
mod tests {
    use super::Declarations;

    #[test]
    fn definitions_outside_strings() {
        for (source, expected_names) in [
            ("# '''\nclass A: pass\n# '''\n'''\nclass B: pass\n'''", "A"),
            ("'''\nclass A: pass\n'''\nclass B:\n  def f(self): pass\nasync def g(): pass", "B g"),
            ("print(1\nclass A: pass", "A"),
            ("'''\nclass A: pass\rclass B(A): pass", "A B"),
        ] {
            let declarations = Declarations::from_source(source);
            assert_eq!(Vec::from_iter(declarations.iter_definitions()).join(" "), expected_names, "{source}");
        }
    }

    #[test]
    fn top_level_variables() {
        let declarations =
            Declarations::from_source("a, b = 1, 2\nc: int = 3\nd == 4\nf(e=5)\ng.h = 6\n  i = 7");
        assert_eq!(Vec::from_iter(declarations.variables), ["a", "b", "c"]);
    }
}
