//! Generates Python for a statement, and decides which parts of its result may be compared.
//!
//! The world executes each statement as usual; this module only emits the resolved statement as Python.

mod checks;
mod comprehensions;
pub(crate) mod emitter;
mod exercises;
pub(crate) mod loops;
mod operations;
pub(crate) mod output_limit;
pub(crate) mod specified_text;
pub(crate) mod statement;
mod statement_emitter;
pub(crate) mod translate;
mod unspecified;
pub(crate) mod variables;
pub(crate) mod verbatim;

pub(crate) use statement::format_reproduction;
