//! What the arcade exercise leaves unspecified.

use super::object_spec::{ObjectSpec, PrintFormat, format_repr_literal};

pub(super) static MACHINE: ObjectSpec = ObjectSpec {
    get_print_format: |_| PrintFormat::Fixed,
    get_repr_parts: |_| None,
    may_inherit: false,
    set_sort_key: None,
    must_hash_differently: |_, _| false,
    build_tie_condition: |_| None,
    format_literal: format_repr_literal,
};
