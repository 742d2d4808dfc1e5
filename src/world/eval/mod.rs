//! Executes resolved statements and evaluates resolved expressions.

mod call;
mod evaluator;
mod executor;
mod loop_items;
mod loops;
mod operations;
mod outcome;
mod resolution_cache;
mod resource_budget;
mod unpack;

pub(crate) use evaluator::Evaluator;
pub(super) use executor::Executor;
pub(crate) use outcome::ExecutionObserver;
pub use outcome::Outcome;
pub(crate) use resource_budget::{MAX_ITERATIONS, ResourceBudget};
pub(super) use unpack::unpack_value;
