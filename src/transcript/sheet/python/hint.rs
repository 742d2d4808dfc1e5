//! Detects command syntax in a resolved expression, and rewrites it in Python's syntax.

use std::ops::Range;

use super::Variables;
use super::spelling::{correct_tokens, is_parenthesized};
use crate::syntax::{TokenKind, is_whitespace, split_code_tokens, tokenize};
use crate::world::builtins::{Builtin, BuiltinKind};
use crate::world::{CallSyntax, ResolvedExpr, ResolvedExprKind, Value};

/// Returns whether `node` or an operand of it is written in command syntax in `source`.
pub(super) fn has_command_syntax(node: &ResolvedExpr, source: &str) -> bool {
    is_command_node(node, source) || iter_operands(node).any(|operand| has_command_syntax(operand, source))
}

fn is_command_node(node: &ResolvedExpr, source: &str) -> bool {
    match node.kind {
        ResolvedExprKind::String(_) => is_bare_word(node, source),
        ResolvedExprKind::Call(builtin, [receiver, ..], _) if is_member_access(builtin) => {
            let member = source.get(receiver.span.range().end..).unwrap_or_default();
            split_code_tokens(member).next() != Some(".")
        }
        // The resolver represents `set()` as the command `set` without items.
        ResolvedExprKind::Call(
            _,
            [ResolvedExpr { kind: ResolvedExprKind::SequenceLiteral([]), .. }],
            CallSyntax::Command,
        ) if split_code_tokens(&source[node.span.range()])
            .skip_while(|&token| token == "(")
            .skip(1)
            .take(2)
            .eq(["(", ")"]) =>
        {
            false
        }
        // Python also accepts `len (v)`, which the resolver reads as a command with one argument.
        ResolvedExprKind::Call(builtin, arguments, CallSyntax::Command) if builtin.is_callable() => {
            !matches!(arguments, [argument] if is_parenthesized(split_code_tokens(&source[argument.span.range()])))
        }
        ResolvedExprKind::Call(builtin, _, CallSyntax::Command) => {
            matches!(builtin.kind, BuiltinKind::TupleConstructor(_))
        }
        _ => false,
    }
}

fn is_member_access(builtin: &Builtin) -> bool {
    matches!(builtin.kind, BuiltinKind::Method | BuiltinKind::Attribute | BuiltinKind::SetAttribute)
}

fn is_bare_word(node: &ResolvedExpr, source: &str) -> bool {
    tokenize(&source[node.span.range()]).all(|(kind, _)| kind != TokenKind::String)
}

fn iter_operands<'a>(node: &ResolvedExpr<'a>) -> impl Iterator<Item = &'a ResolvedExpr<'a>> {
    let (single_operand, operands): (_, &[_]) = match node.kind {
        ResolvedExprKind::Call(_, operands, _)
        | ResolvedExprKind::Operation(_, operands)
        | ResolvedExprKind::FormatString(operands)
        | ResolvedExprKind::SequenceLiteral(operands) => (None, operands),
        ResolvedExprKind::ClassVariable(_, receiver) => (receiver, &[]),
        ResolvedExprKind::Comprehension(comprehension) => (Some(comprehension.iterable), &[]),
        _ => (None, &[]),
    };
    single_operand.into_iter().chain(operands.iter().copied())
}

/// Returns the line of `source` that contains `node` in Python's syntax, without its comment.
pub(super) fn format_python_line(node: &ResolvedExpr, source: &str, variables: &Variables) -> Option<String> {
    let range = node.span.range();
    let before = source[..range.start].rsplit('\n').next()?.trim_start_matches(is_whitespace);
    let after_tokens = tokenize(source[range.end..].split('\n').next()?);
    let after = String::from_iter(
        after_tokens.filter(|&(kind, _)| kind != TokenKind::Comment).map(|(_, token)| token),
    );
    let (code, after) = (format_python_expr(node, source), after.trim_end_matches(is_whitespace));
    let line = match split_code_tokens(before).last() {
        Some(word) if word.eq_ignore_ascii_case("print") => format!("{}({code}{after})", before.trim_end()),
        _ => format!("{before}{code}{after}"),
    };
    Some(correct_tokens(&line, variables)).filter(|line| !source.contains(line.as_str()))
}

fn format_python_expr(node: &ResolvedExpr, source: &str) -> String {
    let format_list = |nodes: &[&ResolvedExpr]| {
        Vec::from_iter(nodes.iter().map(|node| format_python_expr(node, source))).join(", ")
    };
    match node.kind {
        ResolvedExprKind::String(string) if is_bare_word(node, source) => {
            format!("{:?}", Value::from(smol_str::SmolStr::new(string)))
        }
        ResolvedExprKind::Call(builtin, arguments, _) if is_command_node(node, source) => {
            let name = builtin.get_python_name();
            match (builtin.kind, arguments.split_at(usize::from(is_member_access(builtin)))) {
                (BuiltinKind::Method, (receiver, rest)) => {
                    format!("{}.{name}({})", format_list(receiver), format_list(rest))
                }
                (BuiltinKind::Attribute, (receiver, _)) => format!("{}.{name}", format_list(receiver)),
                (BuiltinKind::SetAttribute, (receiver, value)) => {
                    format!("{}.{name} = {}", format_list(receiver), format_list(value))
                }
                (BuiltinKind::TupleConstructor(_), _) => format!("('{name}', {})", format_list(arguments)),
                (
                    BuiltinKind::CollectingFunction,
                    (_, [ResolvedExpr { kind: ResolvedExprKind::SequenceLiteral(items), .. }]),
                ) => {
                    format!("{name}([{}])", format_list(items))
                }
                _ => format!("{name}({})", format_list(arguments)),
            }
        }
        _ => replace_operands(node, source),
    }
}

/// Returns the source of `node` with each operand in Python's syntax.
fn replace_operands(node: &ResolvedExpr, source: &str) -> String {
    let (mut code, Range { start: mut offset, end }) = (String::new(), node.span.range());
    for operand in iter_operands(node).filter(|operand| has_command_syntax(operand, source)) {
        let range = operand.span.range();
        if offset <= range.start && range.end <= end {
            code.extend([&source[offset..range.start], &format_python_expr(operand, source)]);
            offset = range.end;
        }
    }
    code + &source[offset..end]
}
