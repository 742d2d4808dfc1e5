//! What the board game exercise leaves unspecified.

use super::object_spec::{ObjectSpec, PrintFormat, format_empty_constructor, format_repr_literal};
use crate::world::Value;

pub(super) static SPELER: ObjectSpec = ObjectSpec {
    get_print_format: |_| PrintFormat::Fixed,
    get_repr_parts,
    may_inherit: false,
    set_sort_key: None,
    must_hash_differently: |_, _| false,
    build_tie_condition: |_| None,
    format_literal: format_repr_literal,
};

pub(super) static BORDSPEL: ObjectSpec = ObjectSpec {
    get_print_format: |_| PrintFormat::Unspecified,
    get_repr_parts: |_| None,
    may_inherit: false,
    set_sort_key: None,
    must_hash_differently: |_, _| false,
    build_tie_condition: |_| None,
    format_literal: format_empty_constructor,
};

pub(super) static FILTER: ObjectSpec = ObjectSpec {
    get_print_format: |_| PrintFormat::Unspecified,
    get_repr_parts: |_| None,
    may_inherit: true,
    set_sort_key: None,
    must_hash_differently: |_, _| false,
    build_tie_condition: |_| None,
    format_literal: format_repr_literal,
};

fn get_repr_parts(player: &Value) -> Option<Vec<String>> {
    let Value::Speler(player) = player else { return None };
    let (x, y) = player.get_xy();
    Some(vec![player.get_naam().to_string(), x.to_string(), y.to_string()])
}
