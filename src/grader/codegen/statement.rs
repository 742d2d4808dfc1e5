//! A Python statement of a test, with the facts that the grader needs about it.

use std::collections::BTreeSet;

use smol_str::SmolStr;

/// Names of Python variables and classes.
pub(crate) type NameSet = BTreeSet<SmolStr>;

#[derive(Clone, Debug)]
pub(crate) struct PythonStatement {
    pub(crate) kind: StatementKind,
    /// The code that the worker runs.
    pub(crate) source: String,
    /// The same code as a student would type it at Python's prompt.
    pub(crate) display: String,
    /// The expected output without the final newline.
    pub(crate) expected: Option<String>,
    /// For a loop, `reads` and `writes` describe only the header.
    pub(crate) reads: NameSet,
    pub(crate) writes: NameSet,
    /// Set for plain Python, which sees all globals of the solution and whose output includes the solution's.
    pub(crate) example_mode: Option<ExampleMode>,
    /// The comments of an example that may be lines of its output, and are not in `expected`.
    pub(crate) prose_lines: Vec<String>,
    /// `FILE:LINE` in a sheet.
    pub(crate) origin: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ExampleMode {
    /// One statement at Python's prompt, which shows the value of an expression.
    Session,
    /// A statement of a program. Its output is compared only if some output is expected.
    Script,
    /// Like `Script`, but it may also show nothing, in which case the expected output was prose.
    Optional,
    /// Like `Script`, but its output is compared as the start of the next statement's.
    Partial,
    /// An example of an earlier block, which runs for its effect and cannot fail.
    Setup,
}

#[derive(Clone, Debug)]
pub(crate) enum StatementKind {
    /// `target = value`
    Assignment { value: String },
    /// `container += item`
    AddAssign { container: String, item: String },
    /// Any other statement without output, such as the call of a mutator.
    Effect,
    /// Prints a value.
    OutputCheck,
    /// Prints `True` for each correct answer. `subject` is the string expression that it tests, if any.
    PropertyCheck { subject: Option<String> },
    /// `body` is the first iteration. An `is_partial` loop runs only some iterations of the original loop.
    Loop { body: Vec<PythonStatement>, is_partial: bool },
    /// Python that was written by hand, such as a `#python` line.
    Raw,
}

impl PythonStatement {
    pub(super) fn new(kind: StatementKind, source: String, expected: Option<String>) -> Self {
        Self {
            kind,
            display: source.clone(),
            source,
            expected,
            reads: NameSet::new(),
            writes: NameSet::new(),
            example_mode: None,
            prose_lines: Vec::new(),
            origin: None,
        }
    }

    pub(crate) fn from_raw_source(source: String, expected: Option<String>) -> Self {
        Self::new(StatementKind::Raw, source, expected)
    }

    pub(super) fn from_assignment(target: &str, value: String, reads: NameSet, writes: NameSet) -> Self {
        let source = format!("{target} = {value}");
        Self { reads, writes, ..Self::new(StatementKind::Assignment { value }, source, None) }
    }

    pub(super) fn from_add_assign(container: String, item: String, reads: NameSet) -> Self {
        let source = format!("{container} += {item}");
        Self { reads, ..Self::new(StatementKind::AddAssign { container, item }, source, None) }
    }

    /// Returns the complete expected output, including the final newline.
    pub(crate) fn get_expected_output(&self) -> String {
        self.expected.as_ref().map_or_default(|expected| format!("{expected}\n"))
    }

    pub(crate) fn get_loop_body(&self) -> &[Self] {
        if let StatementKind::Loop { body, .. } = &self.kind { body } else { &[] }
    }

    /// Returns how deeply loops are nested in this statement: 0 if it is no loop.
    pub(crate) fn get_loop_depth(&self) -> usize {
        self.get_loop_body().iter().map(|statement| statement.get_loop_depth() + 1).max().unwrap_or(0)
    }

    fn uses_variable(&self, name: &str) -> bool {
        self.reads.contains(name)
            || self.writes.contains(name)
            || self.get_loop_body().iter().any(|statement| statement.uses_variable(name))
    }
}

/// A report shows only the end of a long script, so only that many statements are simplified.
const MAX_SIMPLIFIED_STATEMENTS: usize = 100;

/// Returns the display text of each statement, with `a = X` and `b += a` as `b += X` if nothing else uses `a`.
pub(crate) fn format_reproduction(statements: &[&PythonStatement]) -> Vec<String> {
    let mut lines = Vec::from_iter(statements.iter().map(|statement| statement.display.clone()));
    for index in (lines.len().saturating_sub(MAX_SIMPLIFIED_STATEMENTS).max(1)..lines.len()).rev() {
        if let [assignment, addition, later @ ..] = &statements[index - 1..]
            && let StatementKind::Assignment { value } = &assignment.kind
            && let StatementKind::AddAssign { container, item } = &addition.kind
            && assignment.writes.iter().eq([item])
            && !later.iter().any(|statement| statement.uses_variable(item))
        {
            lines[index - 1] = format!("{container} += {value}");
            lines.remove(index);
        }
    }
    lines
}
