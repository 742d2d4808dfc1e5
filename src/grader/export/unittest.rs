//! Exports a module for `python -m unittest` and `pytest`: one class per exercise, one test per rule.

use std::io::{self, Write};

use super::suite::{
    CaseLine, ExportGroup, ExportSuite, PYTHON_COMMAND, build_harness_source, escape_comment,
    format_statement_tuple, iter_case_lines, quote_string,
};
use crate::grader::messages::get_rule_title;
use crate::grader::report::ReportedRule;
use crate::grader::rules::{Rule, split_words};
use crate::io::output::EXPORT_HEADER;
use crate::messages::message;

/// How many words of a rule's id are used in the name of its test.
const MAX_TEST_NAME_WORDS: usize = 12;

pub(super) fn write_unittest(suite: &ExportSuite, out: &mut impl Write) -> io::Result<()> {
    let ExportSuite { module, groups } = suite;
    let usage = escape_comment(&message!("export-unittest-usage", python = PYTHON_COMMAND));
    writeln!(out, "{EXPORT_HEADER}\n# {}\n# {usage}\n", suite.format_header())?;
    writeln!(out, "{}Rules = create_test_base(\"{module}\", __file__)", build_harness_source(suite))?;
    groups.iter().try_for_each(|group| write_group(group, out))?;
    writeln!(out, "\n\nif __name__ == \"__main__\":\n    __import__(\"unittest\").main()")
}

fn write_group(group: &ExportGroup, out: &mut impl Write) -> io::Result<()> {
    let name = group.exercise.map_or("own_rules", |exercise| exercise.get_name());
    writeln!(out, "\n\nclass Test_{name}(Rules):\n    {}", quote_string(&group.get_title()))?;
    // Test runners sort by name, so the rule number is zero-padded.
    let digit_count = (group.rules.len() + 1).to_string().len();
    let format_test_header = |rule_number: usize, id: &str, title: &str| {
        let words = split_words(id).filter(|word| word.is_ascii()).take(MAX_TEST_NAME_WORDS);
        let name = String::from_iter(words.flat_map(|word| ["_", word]));
        format!("\n    def test_{rule_number:0digit_count$}{name}(self):\n        {}", quote_string(title))
    };
    if group.exercise.is_some() {
        writeln!(out, "\n    has_no_output_rule = True")?;
    }
    for (rule_number, rule) in (1..).zip(group.rules) {
        // Defined outside the test method, since pytest prints the whole source of a failing test.
        writeln!(out, "\n    cases_{rule_number} = (")?;
        write_cases(rule, out)?;
        writeln!(
            out,
            "    )\n{}\n        self.check_cases(self.cases_{rule_number})",
            format_test_header(rule_number, &rule.id, &rule.get_title())
        )?;
    }
    if group.exercise.is_some() {
        writeln!(
            out,
            "{}\n        self.check_no_output()",
            format_test_header(
                group.rules.len() + 1,
                "no-method-prints",
                &get_rule_title(&ReportedRule::NoOutput)
            )
        )?;
    }
    Ok(())
}

fn write_cases(rule: &Rule, out: &mut impl Write) -> io::Result<()> {
    for case in &rule.cases {
        writeln!(out, "        (")?;
        for line in iter_case_lines(case) {
            match line {
                CaseLine::Statement(statement) => {
                    writeln!(out, "            {},", format_statement_tuple(statement))?
                }
                CaseLine::Comment(comment) if comment.is_empty() => {}
                CaseLine::Comment(comment) => writeln!(out, "            {comment}")?,
            }
        }
        writeln!(out, "        ),")?;
    }
    Ok(())
}
