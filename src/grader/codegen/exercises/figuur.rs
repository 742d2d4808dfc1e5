//! What the figure exercise leaves unspecified.

use super::object_spec::{
    ObjectSpec, PrintFormat, TieCondition, format_empty_constructor, format_repr_literal,
};
use crate::model::Vorm;
use crate::world::Value;

pub(super) static VORM: ObjectSpec = ObjectSpec {
    get_print_format: |_| PrintFormat::Fixed,
    get_repr_parts: |_| None,
    may_inherit: false,
    set_sort_key: Some(SORT_KEY_BY_NAME),
    must_hash_differently,
    build_tie_condition: |_| None,
    format_literal: format_repr_literal,
};

pub(super) static FIGUUR: ObjectSpec = ObjectSpec {
    get_print_format,
    get_repr_parts: |_| None,
    may_inherit: false,
    set_sort_key: None,
    must_hash_differently: |_, _| false,
    build_tie_condition,
    format_literal: format_empty_constructor,
};

/// The Python key that sorts a solution's shapes by name. Only `str` reliably exposes that name.
const SORT_KEY_BY_NAME: &str = "lambda _e: str(_e).rpartition(')')[0][:-2]";

fn get_print_format(figure: &Value) -> PrintFormat {
    let Value::Figuur(figure) = figure else { return PrintFormat::Fixed };
    match figure.vormen() {
        shapes if has_unambiguous_order(&shapes) => PrintFormat::Fixed,
        shapes => PrintFormat::AnyOrder(shapes.iter().map(Vorm::to_string).collect()),
    }
}

/// Returns whether dictionary order agrees with the code-point order of `sorted_shapes`.
fn has_unambiguous_order(sorted_shapes: &[Vorm]) -> bool {
    sorted_shapes.windows(2).all(|pair| {
        let (a, b) = (pair[0].naam().to_lowercase(), pair[1].naam().to_lowercase());
        match a.chars().zip(b.chars()).find(|(a, b)| a != b) {
            // Dictionary order has its own rules for accents, spaces and punctuation.
            Some((a, b)) => a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && a < b,
            None => b.strip_prefix(&a).is_some_and(|rest| rest.contains(char::is_alphanumeric)),
        }
    })
}

/// Different shapes may share a hash, except for the two whose hashes differ in the sheet's example.
fn must_hash_differently(a: &Value, b: &Value) -> bool {
    let (Value::Vorm(a), Value::Vorm(b)) = (a, b) else { return false };
    matches!((a.naam().as_str(), b.naam().as_str()), ("A", "B") | ("B", "A"))
}

/// The size of the condition does not depend on the number of tied shapes.
fn build_tie_condition(figure: &Value) -> Option<TieCondition> {
    let Value::Figuur(figure) = figure else { return None };
    let area = figure.max_oppervlakte().ok().filter(|_| figure.has_tie())?.oppervlakte();
    Some(Box::new(move |shape, figure| {
        format!("{shape}.oppervlakte() == {area} and str({shape}) in str({figure})")
    }))
}
