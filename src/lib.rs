//! The runnable reference for three Dutch programming exercises: a board game, arcade machines and
//! figures.
//!
//! - [`model`] is the exercises as a plain library.
//! - [`world`] executes statements of the language, and a [`session`] also prints their results, in a
//!   [`printer::Style`].
//! - [`transcript`] compares recorded statement output with the actual output.
//!
//! `docs/architecture.md` describes the modules.

pub mod cli;
pub mod model;
pub mod printer;
pub mod session;
pub mod transcript;
pub mod world;

mod grader;
mod io;
mod messages;
mod repl;
mod script;
mod sheet;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
