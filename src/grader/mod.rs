//! Grades a Python solution.
//!
//! [`Checker::check_file`] turns a file into a [`report::CheckReport`], which is plain data, and
//! [`print::format_report`] turns that into text. A worker process runs the [`rules`], and `diagnosis`
//! turns failures into findings, whose sentences are in `messages`.

pub(crate) mod batch;
mod checker;
pub(crate) mod codegen;
mod diagnosis;
pub(crate) mod differential;
pub(crate) mod exercises;
pub(crate) mod export;
mod finding;
mod finding_codes;
mod messages;
pub(crate) mod print;
mod progress;
pub(crate) mod report;
pub(crate) mod rules;
mod score;
mod source;
mod unusable;
pub(crate) mod worker;

pub(crate) use checker::Checker;
pub(crate) use source::SolutionSource;
