//! Resolves the AST to the IR: assigns terms to built-ins as arguments, and checks their types.
//!
//! The rules are mutually recursive, so all are methods of [`Resolver`].
//! A method with a `terms: &mut Phrase` parameter consumes terms from the front.

mod arguments;
mod classes;
mod context;
mod error_classification;
mod expression;
mod lists;
mod operations;
mod statement;

pub(super) use context::{Resolver, TypeGuard};
pub(super) use error_classification::build_unknown_member_error;
