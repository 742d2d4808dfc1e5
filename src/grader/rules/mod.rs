//! Rules: titled groups of test cases that are handwritten, taken from an exercise sheet or generated.

mod loader;
mod parser;
mod python_line;
mod python_names;
mod rule;
mod sheet_rules;
mod test_case;

pub(crate) use loader::{is_test_file, load_rules};
pub(crate) use parser::parse_rules;
pub(crate) use rule::{Rule, RuleOrigin, collect_solution_names};
pub(crate) use test_case::{TestCase, TestStep, split_words};
