//! The success and failure results of executing a statement.

use std::io;

use crate::printer::Diagnostic;
use crate::world::Outcome;

/// The result of a successful statement or command.
#[derive(Debug)]
pub enum Reply {
    Ran(Outcome),
    /// A command printed its output.
    Answered,
    /// The world was reset.
    Reset,
    /// The user asked to quit. The caller decides whether to exit.
    Quit,
}

/// The reason that a statement did not complete.
#[derive(Debug)]
pub enum Failure {
    /// The statement has an error. The world is unchanged, but a loop may have printed output.
    Line(Box<Diagnostic>),
    /// Ctrl-C interrupted the statement. The world is unchanged.
    Interrupted,
    Output(io::Error),
}

impl From<Box<Diagnostic>> for Failure {
    fn from(diagnostic: Box<Diagnostic>) -> Self {
        Self::Line(diagnostic)
    }
}
