//! Turns failed test cases into findings: one per mistake, with its method and a minimal reproduction.
//!
//! A mistake is repaired in a copy of the solution where possible. That confirms its location, and the
//! remaining rules run on that copy. Otherwise `attribution` follows the data to the faulty method.

mod attribution;
mod examples;
mod localizer;
mod missing_class;
mod probes;
mod repair;
mod rule_run;
mod shrink;
mod single_case;

pub(super) use localizer::{FaultLocalizer, is_same_error};
pub(super) use missing_class::diagnose_missing_class;
pub(super) use rule_run::{RuleRun, run_rules};
