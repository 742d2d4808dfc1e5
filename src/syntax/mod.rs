//! Parses a statement into an AST with nom. The AST borrows from the source and from an arena.
//!
//! The parser knows no built-ins: `speler An 5 10` is a phrase of four terms, and the resolver in
//! [`crate::world`] groups the terms into calls, arguments and operations.

mod ast;
mod brackets;
mod constants;
mod cursor;
mod error;
mod error_classification;
mod format_string;
mod grammar;
mod lexer;
mod loops;
mod operator;
mod parse;
mod prefilter;
mod sanitize;
mod splitter;
mod string;
mod target;
mod token;

pub use ast::Span;
pub(crate) use ast::{
    CallExpr, Comprehension, Expr, FormatPart, ParsedLine, Phrase, Statement, Target, TargetBinding, Term,
    TermKind,
};
pub(crate) use cursor::ExprCursor;
pub(crate) use error::{SyntaxError, SyntaxErrorKind};
pub(crate) use lexer::{TokenKind, split_code_tokens, tokenize};
pub(crate) use loops::is_loop_start;
pub(crate) use operator::{Operator, Precedence};
pub(crate) use parse::{ParsedStatement, parse, parse_incomplete};
pub(crate) use prefilter::may_start_command;
pub(crate) use sanitize::{sanitize_statement, sanitize_valid_statements};
pub(crate) use splitter::{
    StatementSplitter, dedent_lines, is_blank_or_comment, is_block_header, is_loop_without_colon,
    strip_prompt,
};
pub(crate) use token::{is_whitespace, is_word, unquote};

pub(crate) use constants::{CONTINUATION_PROMPT, CURSOR_MARKER, LINE_SEPARATORS, MAX_DEPTH, PROMPT};
