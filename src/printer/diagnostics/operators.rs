//! Messages for operands that an operator or a comparing function does not accept.

use super::explanation::{ErrorExplanation, create_explanation};
use crate::messages::message;
use crate::printer::usage::describe_type;
use crate::world::Type;
use crate::world::builtins::{self, Builtin};

pub(super) fn explain_incomparable(builtin: &Builtin, left: Type, right: Type) -> ErrorExplanation {
    let help = match (builtin.name, left, right) {
        ("<=", Type::Machine, Type::Machine) => message!("advice-only-greater", code = "not a > b"),
        (">=", Type::Machine, Type::Machine) => message!("advice-only-greater", code = "not a < b"),
        ("==" | "!=", Type::NoneValue, _) | ("==" | "!=", _, Type::NoneValue) => {
            message!("advice-compare-none")
        }
        (_, Type::Text, Type::Number) | (_, Type::Number, Type::Text) => {
            message!("advice-convert-to-integer")
        }
        ("sorted" | "min" | "max", ..) => message!("advice-order-items"),
        (name, ..) => message!("advice-incomparable", operator = name),
    };
    let [left, right] = [left, right].map(describe_type);
    create_explanation(
        message!("error-incomparable", operator = builtin.name, left = left, right = right),
        help,
    )
}

pub(super) fn explain_operand_types(operator: &Builtin, left: Type, right: Type) -> ErrorExplanation {
    let is_collection = |ty| matches!(ty, Type::List | Type::Tuple | Type::Set);
    let is_container = |ty| builtins::iter_builtins().any(|builtin| builtin.is_add_assign_for(ty));
    let help = match (operator.name, left, right) {
        ("+", ..) if is_container(left) => message!("advice-use-add-assign", type_name = describe_type(left)),
        ("+", Type::Text, _) | ("+", Type::Number | Type::Bool, Type::Text) => {
            message!("advice-convert-to-string")
        }
        ("+", ..) if is_collection(left) && is_collection(right) => {
            message!("advice-concatenate-collections")
        }
        ("+", ..) if is_collection(left) || is_collection(right) => message!("advice-concatenate-item"),
        ("+", _, Type::Text) | ("in" | "not in", _, Type::Text) => message!("advice-convert-to-string"),
        ("%", Type::Text, _) => message!("advice-format-string"),
        ("in" | "not in", ..) => message!("advice-membership"),
        (_, Type::Text, _) | (_, _, Type::Text) => message!("advice-convert-to-integer"),
        (name, ..) => message!("advice-operand-types", operator = name),
    };
    let [left, right] = [left, right].map(describe_type);
    create_explanation(
        message!("error-operand-types", operator = operator.name, left = left, right = right),
        help,
    )
}
