//! All integration tests, in one binary so that they are linked once.

mod cli;
mod continuation;
mod diagnostics;
mod documentation;
mod encodings;
mod error_codes;
mod expressions;
mod grader;
mod help;
mod interactive_pipe;
mod languages;
mod limits;
mod loops;
mod paths;
#[cfg(unix)]
mod pipes;
mod properties;
mod record;
#[cfg(unix)]
mod repl;
mod replay;
mod sheets;
mod snapshots;
mod strategies;
mod support;
mod update;
