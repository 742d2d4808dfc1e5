//! Parses a `*.rules` file: scripts that each have a `## ` title and run in a new world.
//!
//! A line `#python SOURCE` or `#python SOURCE -> EXPECTED` adds a raw Python statement to a rule.

use std::ops::ControlFlow;

use super::python_line::parse_python_step;
use super::rule::Rule;
use super::test_case::{TestCaseBuilder, TestStep};
use crate::grader::codegen::output_limit::{OutputLimit, format_limit_error};
use crate::messages::{ErrorCode, message};
use crate::printer::{self, SourceLocation};
use crate::session::{Failure, Reply};
use crate::syntax::StatementSplitter;
use crate::text::{Style, format_error_line};

/// An error in a rules file.
#[derive(Debug)]
pub(crate) struct RulesError {
    line_number: usize,
    kind: RulesErrorKind,
}

#[derive(Debug)]
enum RulesErrorKind {
    Statement(String, Failure),
    Format(String),
    OutputLimit,
}

impl RulesError {
    /// Returns the line of the statement that exceeded the output limit, if that is the error.
    pub(super) fn get_output_limit_line(&self) -> Option<usize> {
        matches!(self.kind, RulesErrorKind::OutputLimit).then_some(self.line_number)
    }

    /// Returns the complete error message, including the trailing newline.
    pub(crate) fn format_error(&self, file: &str, style: Style) -> String {
        match &self.kind {
            RulesErrorKind::Statement(statement, Failure::Line(error)) => printer::format_diagnostic(
                error,
                statement,
                Some(SourceLocation { file, line: self.line_number }),
                style,
            ),
            RulesErrorKind::Statement(..) => format_error_line(
                ErrorCode::InvalidRule,
                format!("{file}:{}: {}", self.line_number, message!("rules-unsupported-statement")),
                style,
            ),
            RulesErrorKind::OutputLimit => format_error_line(
                ErrorCode::InvalidRule,
                format!("{file}:{}: {}", self.line_number, format_limit_error()),
                style,
            ),
            RulesErrorKind::Format(message) => format_error_line(
                ErrorCode::InvalidRule,
                format!("{file}:{}: {message}", self.line_number),
                style,
            ),
        }
    }
}

pub(crate) fn parse_rules(text: &str) -> Result<Vec<Rule>, RulesError> {
    let mut parser = RulesParser::default();
    let control_flow = StatementSplitter::split_text(text, |statement, line_number| {
        parser.parse_statement(statement, line_number).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    if let ControlFlow::Break(error) = control_flow {
        return Err(error);
    }
    parser.finish_rule()?;
    match parser.rules.is_empty() {
        true => {
            Err(RulesError { line_number: 1, kind: RulesErrorKind::Format(message!("rules-empty-file")) })
        }
        false => Ok(parser.rules),
    }
}

#[derive(Default)]
struct RulesParser {
    rules: Vec<Rule>,
    /// The title, its line number, and the steps parsed so far.
    current_rule: Option<(String, usize, TestCaseBuilder)>,
    /// Shared by all rules of the file.
    limit: OutputLimit,
}

impl RulesParser {
    fn parse_statement(&mut self, statement: &str, line_number: usize) -> Result<(), RulesError> {
        let fail_with = |message| Err(RulesError { line_number, kind: RulesErrorKind::Format(message) });
        let (first_word, rest) = statement.trim().split_once([' ', '\t']).unwrap_or((statement.trim(), ""));
        let step = match (first_word, rest.trim()) {
            ("##", "") => return fail_with(message!("rules-missing-title")),
            ("##", title) => {
                self.finish_rule()?;
                if self.rules.iter().any(|rule| rule.id == title) {
                    return fail_with(message!("rules-duplicate-title"));
                }
                self.current_rule = Some((title.to_owned(), line_number, TestCaseBuilder::new()));
                return Ok(());
            }
            _ if is_title_like(statement) => {
                return fail_with(message!("rules-malformed-title"));
            }
            _ if let Some(step) = parse_python_step(statement) => match step {
                Ok(step) => step,
                Err(message) => return fail_with(message),
            },
            _ if statement.lines().skip(1).any(is_title_like) => {
                return fail_with(message!("rules-title-in-loop"));
            }
            _ if statement.lines().any(|line| line.trim_start().to_lowercase().starts_with("#python")) => {
                return fail_with(message!("rules-python-syntax"));
            }
            _ if first_word.is_empty() || first_word.starts_with('#') => return Ok(()),
            _ => TestStep::Statement(statement.to_owned()),
        };
        let Some((_, _, builder)) = &mut self.current_rule else {
            return fail_with(message!("rules-outside-test"));
        };
        match builder.push(step, &self.limit) {
            _ if self.limit.is_exceeded() => {
                Err(RulesError { line_number, kind: RulesErrorKind::OutputLimit })
            }
            Ok(Reply::Quit) => fail_with(message!("rules-quit")),
            Ok(Reply::Ran(_) | Reply::Answered | Reply::Reset) => Ok(()),
            Err(failure) => Err(RulesError {
                line_number,
                kind: RulesErrorKind::Statement(statement.to_owned(), failure),
            }),
        }
    }

    fn finish_rule(&mut self) -> Result<(), RulesError> {
        let Some((title, line_number, builder)) = self.current_rule.take() else { return Ok(()) };
        let case = builder.finish();
        if !case.has_solution_check() {
            return Err(RulesError {
                line_number,
                kind: RulesErrorKind::Format(message!("rules-test-checks-nothing")),
            });
        }
        self.rules.push(Rule::from_handwritten_case(title, case));
        Ok(())
    }
}

/// A line of only `#` characters is a visual separator, not a title.
fn is_title_like(line: &str) -> bool {
    line.trim_start().starts_with("##") && line.contains(|c: char| c != '#' && !c.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_world_per_rule() {
        let rules = parse_rules(
            "# top\r\n#####\n## een\r\nfig += R A 1 2\r\nfig\r\n\r\n## twee\nfig\n#python Vorm('A') == 1 -> False",
        )
        .unwrap();
        let get_expected_outputs = |rule: &Rule| {
            Vec::from_iter(
                rule.cases[0].python_statements.iter().filter_map(|statement| statement.expected.clone()),
            )
        };
        assert_eq!(
            (rules[0].get_title().as_str(), get_expected_outputs(&rules[0])),
            ("een", vec!["{(A,R)[1,2]}".to_owned()])
        );
        assert_eq!(get_expected_outputs(&rules[1]), ["{}", "False"]);
        assert!(rules[1].cases[0].classes.contains("Vorm"));
    }

    #[test]
    fn error_line_numbers_and_messages() {
        for (text, message) in [
            ("", "a.rules:1: the file has no tests"),
            ("\nfig", "a.rules:2: this line is not in a test"),
            ("##\nfig", "a.rules:1: this test has no title"),
            ("## a\nfig\n## a\nfig", "a.rules:3: an earlier test"),
            ("## a\nfig\n## b\n1 == 1", "a.rules:3: this test checks nothing"),
            ("## a\nfig\n#python", "a.rules:3: write this as"),
            ("## a\nfig\n##b\nfig", "a.rules:3: a title starts with `##` and a space"),
            ("## a\nfig\n### b\nfig", "a.rules:3: a title starts with"),
            ("## a\nfor i in [1]:\n  fig\n##b\n  fig", "a.rules:2: the body of this loop contains a title"),
            ("## a\nfig\n#Python 1 -> 2", "a.rules:3: write this as"),
            ("## a\nfig\n:quit\nfig", "a.rules:3: a test cannot quit"),
            ("## a\nm = machine A 1 2 3\n#python m.nummer->7", "a.rules:3: this is not valid Python"),
            ("## a\nfig\nfout", "a.rules:3:1"),
        ] {
            let report = parse_rules(text).err().unwrap().format_error("a.rules", Style::PLAIN);
            assert!(report.contains(message), "{report}");
        }
    }
}
