//! Test cases: steps that run in a new world, and the Python statements generated from them.

use std::collections::BTreeSet;

use super::python_names::NameScope;
use crate::grader::codegen::output_limit::OutputLimit;
use crate::grader::codegen::statement::{ExampleMode, NameSet, PythonStatement, StatementKind};
use crate::grader::codegen::translate::{Comment, TranslatedItem, Translator};
use crate::messages::Language;
use crate::session::{Failure, Reply};
use crate::world::{Outcome, builtins};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TestStep {
    Statement(String),
    /// A raw Python statement, for checks that the language cannot express.
    Python {
        source: String,
        expected: Option<String>,
        /// The variables and classes in `source`.
        reads: NameSet,
    },
}

/// Python statements that run in their own namespace, on freshly loaded classes.
#[derive(Clone, Default)]
pub(crate) struct TestCase {
    pub(crate) python_statements: Vec<PythonStatement>,
    /// The classes that `python_statements` need.
    pub(crate) classes: BTreeSet<&'static str>,
    /// The global names that handwritten Python reads from the solution.
    pub(crate) solution_names: NameSet,
    pub(crate) steps: Vec<TestStep>,
    /// Comments and notes on unspecified results, each with the number of Python statements before it.
    pub(crate) comments: Vec<(usize, Comment)>,
    /// For each Python statement, the index of the step that generated it.
    step_indexes: Vec<usize>,
}

impl TestCase {
    /// Returns `None` if a step fails on the reference.
    pub(crate) fn from_steps(steps: impl IntoIterator<Item = TestStep>) -> Option<Self> {
        let (mut builder, limit) = (TestCaseBuilder::new(), OutputLimit::default());
        steps.into_iter().try_for_each(|step| builder.push(step, &limit).map(drop)).ok()?;
        Some(builder.finish())
    }

    /// A case of examples, which has no steps because it is never shrunk.
    pub(super) fn from_examples(python_statements: Vec<PythonStatement>, solution_names: NameSet) -> Self {
        Self { python_statements, solution_names, ..Self::default() }
    }

    /// Whether the statements are examples, for which no reference exists.
    pub(crate) fn is_plain_python(&self) -> bool {
        self.python_statements.first().is_some_and(|statement| statement.example_mode.is_some())
    }

    pub(crate) fn get_step_index(&self, statement_index: usize) -> usize {
        self.step_indexes[statement_index]
    }

    /// Returns whether any Python statement checks a value that comes from the solution.
    pub(crate) fn has_solution_check(&self) -> bool {
        let mut solution_names = self.solution_names.clone();
        solution_names.extend(self.classes.iter().map(|&class| class.into()));
        checks_any_name(&self.python_statements, &mut solution_names)
    }
}

/// Returns whether a statement checks a value derived from `names`, which follows the assignments.
fn checks_any_name(statements: &[PythonStatement], names: &mut NameSet) -> bool {
    statements.iter().any(|statement| {
        let reads_name = !statement.reads.is_disjoint(names);
        for name in &statement.writes {
            _ = if reads_name { names.insert(name.clone()) } else { names.remove(name) };
        }
        match &statement.kind {
            // Handwritten Python can fail without any output, by raising.
            StatementKind::OutputCheck | StatementKind::PropertyCheck { .. } | StatementKind::Raw => {
                reads_name
            }
            StatementKind::Loop { body, .. } => checks_any_name(body, names),
            StatementKind::Assignment { .. } | StatementKind::AddAssign { .. } | StatementKind::Effect => {
                false
            }
        }
    })
}

pub(crate) struct TestCaseBuilder {
    translator: Translator,
    case: TestCase,
}

impl TestCaseBuilder {
    pub(crate) fn new() -> Self {
        Self { translator: Translator::new(), case: TestCase::default() }
    }

    fn push_statement(&mut self, statement: &str, limit: &OutputLimit) -> Result<Reply, Failure> {
        let language = Language::get_current();
        let reply = self.translator.translate_statement(statement, limit)?;
        // A `:lang` must not change the language of the report, here or when the steps are replayed.
        let is_language_command = Language::get_current() != language;
        if is_language_command {
            language.set_current();
        }
        for item in self.translator.translation.items.drain(..) {
            match item {
                TranslatedItem::Statement(python_statement) => {
                    self.case.python_statements.push(python_statement)
                }
                TranslatedItem::Comment(comment) => {
                    self.case.comments.push((self.case.python_statements.len(), comment))
                }
            }
        }
        if !is_language_command {
            self.record_step(TestStep::Statement(statement.to_owned()));
        }
        Ok(reply)
    }

    pub(crate) fn push(&mut self, step: TestStep, limit: &OutputLimit) -> Result<Reply, Failure> {
        match &step {
            TestStep::Statement(statement) => return self.push_statement(statement, limit),
            TestStep::Python { source, expected, reads } => {
                self.case.classes.extend(builtins::iter_all_classes().filter(|class| reads.contains(*class)));
                let statement = PythonStatement::from_raw_source(source.clone(), expected.clone());
                self.case.python_statements.push(PythonStatement { reads: reads.clone(), ..statement });
            }
        }
        self.record_step(step);
        Ok(Reply::Ran(Outcome::Nothing))
    }

    fn record_step(&mut self, step: TestStep) {
        self.case.step_indexes.resize(self.case.python_statements.len(), self.case.steps.len());
        self.case.steps.push(step);
    }

    pub(crate) fn finish(mut self) -> TestCase {
        self.case.classes.extend(self.translator.translation.classes);
        let statements = &mut self.case.python_statements;
        if statements.iter().any(|statement| matches!(statement.kind, StatementKind::Raw)) {
            let mut scope = NameScope::default();
            scan_statements(statements, &mut scope);
            self.case.solution_names = scope.free_names;
        }
        if self.case.classes.is_empty() {
            statements.iter_mut().for_each(|statement| statement.example_mode = Some(ExampleMode::Session));
        }
        self.case
    }
}

fn scan_statements(statements: &[PythonStatement], scope: &mut NameScope) {
    for statement in statements {
        if matches!(statement.kind, StatementKind::Raw) {
            scope.scan_source(&statement.source);
        }
        scope.bind_names(&statement.writes);
        scan_statements(statement.get_loop_body(), scope);
    }
}

/// Yields the identifiers and integers in `line`, which is Python or a statement of the language.
pub(crate) fn split_words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use crate::grader::rules::parse_rules;

    #[test]
    fn tainted_and_untainted_checks() {
        let setup = "## a\nx = 5\na = Speler('An', x, 2)\n";
        for untainted_check in [
            "print('An')",
            "print('a', \"it's a\", 'Speler')",
            "spel += Speler('x', x, 2)\nprint(x)",
            "a = 3\na",
            "for i in [1, 2]:\n    a ga_rechts\n    print(i)",
            "for s in [a]: print('s')",
            "#python x # a -> 5",
            "#python n = len('abc')\n#python n + x -> 8",
        ] {
            assert!(parse_rules(&format!("{setup}{untainted_check}")).is_err(), "{untainted_check}");
        }
        for tainted_check in [
            "a",
            "n = a get_naam\nprint(n)",
            "for s in [a]: print(s)",
            "p, q = a get_xy\nq",
            "spel += a\nspel is_bezet x 2",
            "#python assert a.get_naam() == 'An'",
            "#python if a.get_naam() != 'An': raise ValueError",
            "#python Punt(x, 2).y -> 2",
            "#python f'{a}' -> '[An:<5,2>]'",
            "#python n=a.get_naam(); n -> 'An'",
            "#python print(a, end='!\\n') -> [An:<5,2>]!",
            "#python def f(): return a.get_naam()\n#python f() -> 'An'",
        ] {
            assert!(parse_rules(&format!("{setup}{tainted_check}")).is_ok(), "{tainted_check}");
        }
    }
}
