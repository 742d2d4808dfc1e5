//! Emits operators and f-strings as Python source.

use super::emitter::{ExpressionEmitter, format_string_literal};
use crate::syntax::{Operator, Precedence};
use crate::world::builtins::{GradingMode, get_operator_builtin};
use crate::world::{ResolvedExpr, ResolvedExprKind};

/// A part of an f-string.
enum EmittedFormatPart {
    /// Unescaped text.
    Text(String),
    /// The source of an expression, and `!r` or nothing.
    Field(String, &'static str),
}

/// Returns `source`, the Python for `expr`, in parentheses unless it binds more strongly than `outer_precedence`.
pub(super) fn parenthesize_operand(
    source: String,
    expr: &ResolvedExpr,
    outer_precedence: Precedence,
) -> String {
    match expr.kind {
        ResolvedExprKind::Operation(operator, _) if operator.get_precedence() <= outer_precedence => {
            format!("({source})")
        }
        // `5.nummer` is a syntax error in Python, even in an operand that is skipped.
        _ if outer_precedence == Precedence::Primary && source.parse::<i64>().is_ok() => {
            format!("({source})")
        }
        _ => source,
    }
}

impl ExpressionEmitter<'_, '_> {
    pub(super) fn emit_operation(
        &mut self,
        expr: &ResolvedExpr,
        operator: Operator,
        operands: &[&ResolvedExpr],
    ) -> String {
        let is_determined = self.analyzer.is_fully_determined(expr);
        let mut sources = Vec::new();
        for (index, operand) in operands.iter().enumerate() {
            // A board or a figure is true, whatever the solution's `__len__` returns.
            let is_true = matches!(operator, Operator::And | Operator::Or)
                && index + 1 < operands.len()
                && self.analyzer.has_unspecified_truth(operand);
            if is_true && operator == Operator::And {
                continue;
            }
            let source = if is_determined { self.emit_verbatim(operand) } else { self.emit_expr(operand) };
            let is_left_associated = index == 0
                && !operator.is_comparison()
                && matches!(operand.kind, ResolvedExprKind::Operation(inner, _) if inner.get_precedence() == operator.get_precedence());
            sources.push(if is_left_associated {
                source
            } else {
                parenthesize_operand(source, operand, operator.get_precedence())
            });
            if is_true {
                break;
            }
        }
        self.emit_call(get_operator_builtin(operator), &sources)
    }

    pub(super) fn emit_format_string(&mut self, parts: &[&ResolvedExpr]) -> String {
        let parts = Vec::from_iter(parts.iter().map(|part| self.emit_format_part(part)));
        let fields = Vec::from_iter(parts.iter().filter_map(|part| match part {
            EmittedFormatPart::Field(source, _) => Some(source.as_str()),
            EmittedFormatPart::Text(_) => None,
        }));
        // Before Python 3.12, a field of an f-string cannot contain these characters.
        let is_inline = !fields.iter().any(|source| source.contains(['"', '\\', '#']));
        let template = String::from_iter(parts.iter().map(|part| match part {
            EmittedFormatPart::Text(text) => escape_format_text(text),
            EmittedFormatPart::Field(source, conversion) => {
                format!("{{{}{conversion}}}", if is_inline { source } else { "" })
            }
        }));
        if is_inline {
            format!("f\"{template}\"")
        } else {
            format!("\"{template}\".format({})", fields.join(", "))
        }
    }

    /// A field that prints in an unspecified way becomes the reference's text, so that the others are still checked.
    fn emit_format_part(&mut self, part: &ResolvedExpr) -> EmittedFormatPart {
        match part.kind {
            ResolvedExprKind::String(text) => EmittedFormatPart::Text(text.to_owned()),
            _ if !self.program.is_verbatim
                && self.analyzer.is_unspecified_field(part)
                && let Some(value) = self.analyzer.evaluate_expr(part) =>
            {
                EmittedFormatPart::Text(value.to_string())
            }
            ResolvedExprKind::Call(builtin, [value], _) if builtin.grading_mode == GradingMode::Repr => {
                EmittedFormatPart::Field(self.emit_expr(value), "!r")
            }
            _ => EmittedFormatPart::Field(self.emit_expr(part), ""),
        }
    }
}

/// Escapes `text` for an f-string or format template between double quotes.
fn escape_format_text(text: &str) -> String {
    let escape_character = |character: char| match character {
        '{' | '}' => format!("{character}{character}"),
        '"' => "\\\"".to_owned(),
        _ => {
            let literal = format_string_literal(character.encode_utf8(&mut [0; 4]));
            literal[1..literal.len() - 1].to_owned()
        }
    };
    text.chars().map(escape_character).collect()
}
