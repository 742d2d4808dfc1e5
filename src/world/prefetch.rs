//! Prefetches the variables and objects of upcoming statements into the CPU cache.
//!
//! In a large world, cache misses dominate a statement's run time. The CPU overlaps them only if the
//! loads are issued close together. This module affects performance only.

use super::state::Globals;
use crate::model::NameBatch;
use crate::syntax::{Expr, ParsedLine, ParsedStatement, Statement, Term, TermKind};

/// With fewer globals than this, all of them stay in the CPU cache without prefetching.
const MIN_PREFETCH_GLOBALS: usize = 4096;

pub(super) fn prefetch_operands(upcoming_statements: &[ParsedStatement], globals: &Globals) {
    if globals.iter().len() < MIN_PREFETCH_GLOBALS {
        return;
    }
    let (mut variable_names, mut added_names) = (NameBatch::new(), NameBatch::new());
    let mut container = None;
    for statement in upcoming_statements {
        match statement.ast {
            Ok(ParsedLine::Statement(Statement::Expr(Expr { phrase: [first_term, ..], .. }))) => {
                variable_names.extend(first_term.get_word())
            }
            Ok(ParsedLine::Statement(Statement::AugmentedAssign {
                target,
                value: Expr { phrase: [_, Term { kind: TermKind::Word(name), .. }, ..], .. },
                ..
            })) => {
                container = target[0].get_word();
                added_names.push(name);
            }
            _ => {}
        }
    }
    globals.prefetch_into_cpu_cache(&variable_names);
    if let Some(container) = container.and_then(|container| globals.get_value(container)) {
        container.prefetch_and_retain_new_names(&mut added_names);
        globals.prefetch_names(&added_names);
    }
}
