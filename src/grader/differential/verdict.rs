//! The result of comparing one statement between the solution and the reference.

use crate::grader::codegen::statement::PythonStatement;
use crate::grader::worker::results::{ExecutionError, TestResult};
use crate::messages::message;
use crate::world::{Type, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ComparisonVerdict {
    /// The statement uses no exercise class.
    Unrelated,
    /// The solution's output equals that of the reference.
    Matches(ComparisonMode),
    /// The statement ran and has no output on either side.
    NoOutput,
    /// The exercises leave the output unspecified.
    Unspecified,
    /// For this variant and `MissingClass`, the log entry holds the [`ComparisonMismatch`].
    Differs,
    MissingClass,
    /// The statement depends on the log entry at this index, which did not complete on the solution or left an
    /// object in the wrong state.
    Diverged(usize),
}

/// How a result is compared. A loop uses the maximum over its results: the least like the displayed form.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ComparisonMode {
    #[default]
    AsDisplayed,
    /// A set has no fixed order.
    Sorted,
    /// Python prints an object in a list with its `repr`, which the exercises leave unspecified.
    ByObjectStr,
}

impl ComparisonMode {
    pub(super) fn from_value(result: &Value) -> Self {
        let Some(items) = result.as_items() else { return Self::AsDisplayed };
        let container_mode = if result.get_type() == Type::Set { Self::Sorted } else { Self::AsDisplayed };
        let get_item_mode = |item: &Value| {
            if item.get_type().is_object() { Self::ByObjectStr } else { Self::from_value(item) }
        };
        items.iter().map(get_item_mode).fold(container_mode, Self::max)
    }

    /// Returns the status line for a result of `file` that matches.
    pub(super) fn format_match(self, file: &str) -> String {
        match self {
            Self::AsDisplayed => message!("with-matches", file = file),
            Self::Sorted => message!("with-matches-sorted", file = file),
            Self::ByObjectStr => message!("with-matches-by-str", file = file),
        }
    }

    /// Returns the note under a difference, or `None` if the displayed output is compared.
    pub(super) fn format_difference_note(self) -> Option<String> {
        match self {
            Self::AsDisplayed => None,
            Self::Sorted => Some(message!("with-compared-sorted")),
            Self::ByObjectStr => Some(message!("with-compared-by-str")),
        }
    }
}

#[derive(Clone)]
pub(super) enum ComparisonMismatch {
    /// The statement needs a class that the file does not define.
    MissingClass(&'static str),
    /// The first Python statement that failed or, if none did, the first with unexpected output.
    WrongResult(Box<PythonStatement>, Box<TestResult>),
}

impl ComparisonMismatch {
    pub(super) fn from_results(
        python_statements: &[PythonStatement],
        test_results: &[TestResult],
    ) -> Option<Self> {
        let find_index = |predicate: fn(&TestResult) -> bool| test_results.iter().position(predicate);
        let index = find_index(|result| result.failure.is_some())
            .or_else(|| find_index(|result| result.unexpected_output.is_some()))?;
        Some(Self::WrongResult(python_statements[index].clone().into(), test_results[index].clone().into()))
    }

    pub(super) fn get_execution_error(&self) -> Option<&ExecutionError> {
        match self {
            Self::MissingClass(_) => None,
            Self::WrongResult(_, test_result) => test_result.failure.as_ref()?.error.as_ref(),
        }
    }
}

/// Counts of the statements that use an exercise class.
#[derive(Default)]
pub(super) struct VerdictCounts {
    pub(super) statement_count: usize,
    pub(super) difference_count: usize,
    /// Statements not compared because a class is missing or an earlier statement did not complete.
    pub(super) skipped_count: usize,
    pub(super) first_difference_index: Option<usize>,
}

impl VerdictCounts {
    /// `omitted_count` is the number of differences that were not reported.
    pub(super) fn format_summary(&self, omitted_count: usize) -> String {
        if self.difference_count == 0 {
            return message!(
                "with-summary-skipped",
                skipped = self.skipped_count,
                count = self.statement_count
            );
        }
        let clauses = [
            Some(message!(
                "with-summary-differs",
                differences = self.difference_count,
                count = self.statement_count
            )),
            (omitted_count > 0).then(|| message!("with-summary-omitted", count = omitted_count)),
            (self.skipped_count > 0)
                .then(|| message!("with-summary-also-skipped", count = self.skipped_count)),
        ];
        Vec::from_iter(clauses.into_iter().flatten()).join("; ")
    }

    pub(super) fn record_verdict(&mut self, entry_index: usize, verdict: &ComparisonVerdict) {
        self.statement_count += usize::from(*verdict != ComparisonVerdict::Unrelated);
        match verdict {
            ComparisonVerdict::Differs => {
                self.difference_count += 1;
                self.first_difference_index.get_or_insert(entry_index);
            }
            ComparisonVerdict::MissingClass | ComparisonVerdict::Diverged(_) => self.skipped_count += 1,
            ComparisonVerdict::Unrelated
            | ComparisonVerdict::Matches(_)
            | ComparisonVerdict::NoOutput
            | ComparisonVerdict::Unspecified => {}
        }
    }
}
