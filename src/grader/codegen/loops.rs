//! Folds the translated iterations of a loop back into a Python loop.
//!
//! Each iteration is translated separately, because what is unspecified or automatically named may differ
//! between iterations. Consecutive iterations with identical code become one `for`, so a typical loop
//! keeps its original form.

use super::statement::{NameSet, PythonStatement, StatementKind};

/// CPython up to 3.12 rejects more with "too many statically nested blocks".
pub(crate) const MAX_LOOP_DEPTH: usize = 20;

pub(super) struct LoopBuilder {
    header: LoopHeader,
    /// The nesting depth, used to name the iterator when several `for` statements share one.
    depth: usize,
    groups: Vec<IterationGroup>,
    current_iteration: Option<IterationGroup>,
}

/// `for target in iterable:`, and the variables on each side.
pub(super) struct LoopHeader {
    pub(super) target: String,
    pub(super) iterable: String,
    pub(super) reads: NameSet,
    pub(super) writes: NameSet,
}

/// Consecutive iterations with identical Python code.
#[derive(Default)]
struct IterationGroup {
    iteration_count: usize,
    body: Vec<PythonStatement>,
    /// Every line ends with a newline.
    expected_output: String,
}

impl LoopBuilder {
    pub(super) fn new(header: LoopHeader, depth: usize) -> Self {
        Self { header, depth, groups: Vec::new(), current_iteration: None }
    }

    pub(super) fn start_iteration(&mut self) {
        let next_iteration = IterationGroup { iteration_count: 1, ..IterationGroup::default() };
        match (self.current_iteration.replace(next_iteration), self.groups.last_mut()) {
            (Some(iteration), Some(last)) if last.iter_sources().eq(iteration.iter_sources()) => {
                last.iteration_count += 1;
                last.expected_output += &iteration.expected_output;
            }
            (iteration, _) => self.groups.extend(iteration),
        }
    }

    pub(super) fn add_statement(&mut self, statement: PythonStatement) {
        let iteration = self.current_iteration.get_or_insert_default();
        iteration.expected_output.extend(statement.expected.iter().flat_map(|expected| [expected, "\n"]));
        iteration.body.push(statement);
    }

    pub(super) fn into_statements(mut self) -> Vec<PythonStatement> {
        self.start_iteration();
        let Self { header, depth, mut groups, .. } = self;
        if groups.len() <= 1 {
            let body = vec![PythonStatement::new(StatementKind::Effect, "pass".to_owned(), None)];
            let group = groups.pop().unwrap_or(IterationGroup { body, ..IterationGroup::default() });
            return vec![group.into_statement(header, false)];
        }
        let LoopHeader { target, iterable, reads, writes } = header;
        let iterator = format!("_rounds{depth}");
        let iterator_set = NameSet::from([iterator.as_str().into()]);
        let iterator_setup = PythonStatement::from_assignment(
            &iterator,
            format!("iter({iterable})"),
            reads,
            iterator_set.clone(),
        );
        let build_loop = |group: IterationGroup| {
            let header = LoopHeader {
                target: format!("_, ({target})"),
                iterable: format!("zip(range({}), {iterator})", group.iteration_count),
                reads: iterator_set.clone(),
                writes: writes.clone(),
            };
            group.into_statement(header, true)
        };
        std::iter::once(iterator_setup).chain(groups.into_iter().map(build_loop)).collect()
    }
}

impl IterationGroup {
    fn iter_sources(&self) -> impl Iterator<Item = &str> {
        self.body.iter().map(|statement| statement.source.as_str())
    }

    fn into_statement(mut self, header: LoopHeader, is_partial: bool) -> PythonStatement {
        let LoopHeader { target, iterable, reads, writes } = header;
        let format_loop = |get_text: fn(&PythonStatement) -> &str| {
            let body = self.body.iter().flat_map(|statement| get_text(statement).lines());
            format!(
                "for {target} in {iterable}:{}",
                String::from_iter(body.flat_map(|line| ["\n    ", line]))
            )
        };
        let (source, display) =
            (format_loop(|statement| &statement.source), format_loop(|statement| &statement.display));
        let expected = self.expected_output.pop().map(|_| self.expected_output);
        PythonStatement {
            display,
            reads,
            writes,
            ..PythonStatement::new(StatementKind::Loop { body: self.body, is_partial }, source, expected)
        }
    }
}
