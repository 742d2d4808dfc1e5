//! Generates the Python statement that checks a value, and its expected output.

use smol_str::SmolStr;

use super::emitter::{ExpressionEmitter, escape_non_ascii, format_string_literal};
use super::exercises::{PrintFormat, get_object_spec};
use super::statement::{PythonStatement, StatementKind};
use super::unspecified::{UnspecifiedReason, get_arguments, is_plain_value};
use crate::world::builtins::{self, BuiltinKind};
use crate::world::{ResolvedExpr, ResolvedExprKind, Value, ValueItems};

fn create_output_check(source: String, expected: &str) -> PythonStatement {
    PythonStatement::new(StatementKind::OutputCheck, source, Some(expected.to_owned()))
}

fn create_property_check(condition: &str, subject: Option<String>) -> PythonStatement {
    PythonStatement::new(
        StatementKind::PropertyCheck { subject },
        format!("print({condition})"),
        Some("True".to_owned()),
    )
}

impl ExpressionEmitter<'_, '_> {
    /// Returns the strictest check of the value of `expr` that every correct solution passes.
    pub(super) fn build_check(&mut self, expr: &ResolvedExpr) -> Option<PythonStatement> {
        let value = self.analyzer.evaluate_expr(expr)?;
        let Some(unspecified) = self.analyzer.find_unspecified_reason(expr) else {
            let is_reference_only =
                !expr.ty.is_object() && self.analyzer.has_only_unspecified_arguments(expr);
            return if is_reference_only { None } else { self.build_exact_check(expr, &value) };
        };
        let mut subject = None;
        let condition = match unspecified {
            UnspecifiedReason::CustomRepr(parts) => {
                let object = self.emit_expr(get_arguments(expr)[0]);
                subject = Some(format!("repr({object})"));
                build_repr_condition(&object, &parts)
            }
            UnspecifiedReason::Hash => format!("isinstance({}, int)", self.emit_verbatim(expr)),
            UnspecifiedReason::InitialValue(variable) => {
                let (class, variable_name) =
                    (self.require_class(builtins::get_class_name(variable.get_owner_type()?)), variable.name);
                match expr.kind {
                    ResolvedExprKind::ClassVariable(_, None) => {
                        format!("hasattr({class}, '{variable_name}')")
                    }
                    _ => format!("{} == {class}.{variable_name}", self.emit_verbatim(expr)),
                }
            }
            UnspecifiedReason::Tie(condition) => {
                let item = self.emit_verbatim(expr);
                subject = Some(format!("str({item})"));
                condition(&item, &self.emit_expr(get_arguments(expr)[0]))
            }
            UnspecifiedReason::UnicodeEscapes => {
                let values = get_arguments(expr).iter().map(|argument| self.analyzer.evaluate_expr(argument));
                let values = Value::List(
                    ValueItems::from_flat_iter(values.collect::<Option<Vec<_>>>()?.into_iter()).into(),
                );
                let sources =
                    Vec::from_iter(get_arguments(expr).iter().map(|argument| self.emit_expr(argument)));
                return Some(create_value_check(&format!("[{}]", sources.join(", ")), &values));
            }
            UnspecifiedReason::Entirely => return None,
        };
        Some(create_property_check(&condition, subject))
    }

    fn build_exact_check(&mut self, expr: &ResolvedExpr, value: &Value) -> Option<PythonStatement> {
        if expr.get_builtin().is_some_and(|builtin| builtin.kind == BuiltinKind::Print) {
            let parts: Vec<String> =
                get_arguments(expr).iter().map(|argument| self.emit_expr(argument)).collect();
            let printed = value.to_string();
            return Some(match is_valid_doctest_output(&printed) {
                true => create_output_check(format!("print({})", parts.join(", ")), &printed),
                false => create_ascii_check(
                    &format!("' '.join(map(str, [{}]))", parts.join(", ")),
                    &format_string_literal(&printed),
                ),
            });
        }
        let is_unspecified = matches!(find_print_format(value), Some(PrintFormat::Unspecified));
        (!is_unspecified).then(|| create_value_check(&self.emit_expr(expr), value))
    }
}

/// Returns a Python condition: the `repr` of `object` contains each of `parts`.
fn build_repr_condition(object: &str, parts: &[String]) -> String {
    // The escaping of all other characters is unspecified too.
    let is_literal = |part: &&String| part.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ');
    let parts: Vec<&String> = parts.iter().filter(is_literal).collect();
    let mut conditions: Vec<String> =
        parts.iter().map(|part| format!("{} in repr({object})", format_string_literal(part))).collect();
    // The default `repr` has an address and may contain any part by chance, except one that starts with
    // one of these capitals.
    if !parts
        .iter()
        .any(|part| part.len() > 1 && part.starts_with(|c: char| matches!(c, 'G'..='R' | 'T'..='Z')))
    {
        conditions.push(format!("type({object}).__repr__ is not object.__repr__"));
    }
    conditions.join(" and ")
}

fn find_print_format(value: &Value) -> Option<PrintFormat> {
    get_object_spec(value.get_type()).map(|spec| (spec.get_print_format)(value))
}

/// Checks that `source` evaluates to `value`. A plain result is printed as its `repr`, so `'6'` differs from
/// `6`, and a method that prints instead of returning shows `None`.
pub(super) fn create_value_check(source: &str, value: &Value) -> PythonStatement {
    match find_print_format(value) {
        Some(PrintFormat::AnyOrder(parts)) => {
            let parts: Vec<String> = parts.iter().map(|part| format_string_literal(part)).collect();
            let same_characters =
                format!("sorted(str({source})) == sorted({})", format_string_literal(&value.to_string()));
            create_property_check(
                &format!(
                    "{same_characters} and all(map(str({source}).__contains__, [{}]))",
                    parts.join(", ")
                ),
                Some(format!("str({source})")),
            )
        }
        Some(PrintFormat::Fixed) if is_valid_doctest_output(&value.to_string()) => {
            create_output_check(format!("print({source})"), &value.to_string())
        }
        _ => {
            let (source, plain_value) = to_comparable(source, value);
            match format!("{plain_value:?}") {
                repr if repr.is_ascii() => {
                    let check = create_output_check(format!("print(repr({source}))"), &repr);
                    PythonStatement { display: source, ..check }
                }
                repr => create_ascii_check(&source, &escape_non_ascii(&repr)),
            }
        }
    }
}

/// Returns Python that converts the result of `source` to a plain value, and the same conversion of `value`.
fn to_comparable(source: &str, value: &Value) -> (String, Value) {
    let to_string_value = |string: String| Value::from(SmolStr::from(string));
    let to_list_value = |items: Vec<Value>| Value::List(ValueItems::from_flat_iter(items.into_iter()).into());
    match (value, find_print_format(value)) {
        _ if is_plain_value(value) => (source.to_owned(), value.clone()),
        (Value::Set(items), _) if items.iter().all(is_plain_value) => {
            (format!("sorted({source})"), to_list_value(items.to_vec()))
        }
        (Value::Set(items), _) => {
            let mut printed: Vec<String> = items.iter().map(Value::to_string).collect();
            printed.sort();
            (
                format!("sorted(map(str, {source}))"),
                to_list_value(printed.into_iter().map(to_string_value).collect()),
            )
        }
        (Value::List(items) | Value::Tuple(items), _) => {
            let (sources, plain_items): (Vec<String>, Vec<Value>) =
                items.iter().map(|item| to_comparable("_e", item)).unzip();
            let source = match sources.iter().all(|other| *other == sources[0]) {
                true => format!("[{} for _e in {source}]", sources[0]),
                false => {
                    let converters: Vec<String> =
                        sources.iter().map(|source| format!("lambda _e: {source}")).collect();
                    format!("[_f(_e) for _f, _e in zip([{}], {source})]", converters.join(", "))
                }
            };
            (source, to_list_value(plain_items))
        }
        // The `repr` of a class contains the name of the solution's module.
        (Value::Class(class), _) => {
            (format!("({source}).__name__"), to_string_value(class.get_descriptor().name.to_owned()))
        }
        (_, Some(PrintFormat::Fixed)) => (format!("str({source})"), to_string_value(value.to_string())),
        _ => (format!("type({source}).__name__"), to_string_value(value.class().to_owned())),
    }
}

/// Python's `ascii` does not depend on its Unicode version or on the terminal's encoding.
fn create_ascii_check(source: &str, expected: &str) -> PythonStatement {
    create_output_check(format!("print(ascii({source}))"), expected)
}

/// Returns whether doctest reads `printed` as ordinary expected output.
fn is_valid_doctest_output(printed: &str) -> bool {
    printed.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        && printed.starts_with(|c: char| c.is_alphanumeric() || "[({".contains(c))
        && !printed.starts_with("Traceback")
}
