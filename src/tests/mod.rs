//! Cross-module tests that need crate-private items.

mod builtins;
mod expressions;
mod incomplete_input;
