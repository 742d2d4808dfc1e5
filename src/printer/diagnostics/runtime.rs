//! Messages for runtime errors raised by built-ins.

use super::arguments::format_sequence_help;
use super::context::ErrorContext;
use super::explanation::{ErrorExplanation, create_explanation};
use super::operators::{explain_incomparable, explain_operand_types};
use crate::messages::{format_grouped_number, message};
use crate::model::{ModelError, quantity};
use crate::printer::usage::describe_type;
use crate::syntax::MAX_DEPTH;
use crate::text::MAX_TEXT_LENGTH;
use crate::world::builtins::Builtin;
use crate::world::{MAX_ITEMS, MAX_STRING_BYTES, RuntimeError, Type, ValueLimit};

pub(super) fn explain_runtime_error(
    builtin: &Builtin,
    runtime_error: RuntimeError,
    context: &ErrorContext,
) -> ErrorExplanation {
    use RuntimeError::*;
    let (message, help) = match runtime_error {
        Model(error) => (format_model_error(error), format_model_error_help(error, context)),
        LimitExceeded(limit) => return explain_limit(limit),
        TypeMismatch(_, actual_type) | RejectedArgument(actual_type) => (
            message!("error-rejected-type", name = builtin.name, type_name = describe_type(actual_type)),
            match builtin.accepts_generator() {
                true => format_sequence_help(builtin, actual_type),
                false => context.format_all_usages(builtin),
            },
        ),
        Incomparable(left, right) => return explain_incomparable(builtin, left, right),
        OperandTypes(left, right) => return explain_operand_types(builtin, left, right),
        DivisionByZero => {
            (message!("error-division-by-zero"), message!("advice-division-by-zero", operator = builtin.name))
        }
        IntegerOverflow => (
            message!("error-result-overflow", name = builtin.name),
            message!("advice-integer-range", min = i64::MIN, max = i64::MAX),
        ),
        InvalidIntegerString => {
            (message!("error-integer-string"), message!("advice-example", code = "int('42')"))
        }
        EmptySequence => (
            message!("error-empty-sequence", name = builtin.name),
            message!("advice-empty-sequence", name = builtin.name),
        ),
        NonIntegerItem(ty) => {
            (message!("error-sum-item", type_name = describe_type(ty)), message!("advice-sum-item"))
        }
        NotIndexable(Type::Set) => (message!("error-index-set"), message!("advice-iterate-set")),
        NotIndexable(ty) => {
            (message!("error-not-indexable", type_name = describe_type(ty)), message!("advice-not-indexable"))
        }
        IndexOutOfRange { index, length } => (
            message!("error-index-out-of-range", index = index, length = length),
            message!("advice-index-range", length = length, last = length.saturating_sub(1)),
        ),
        RangeArgumentCount(actual_count) => {
            (message!("error-range-argument-count", actual = actual_count), message!("advice-range"))
        }
        Interrupted => (message!("interrupted"), String::new()),
        ZeroStep => (message!("error-zero-step"), message!("advice-zero-step")),
        SetArgumentNotIterable => (
            message!("error-set-argument"),
            message!("advice-write-either", first = "set([v1, v2])", second = "set v1 v2"),
        ),
        InvalidSetItem(ty) => (
            message!("error-set-item-type", type_name = describe_type(ty)),
            if ty == Type::List { message!("advice-set-of-list") } else { message!("advice-set-of-strings") },
        ),
        MixedSetItemTypes(first, second) => (
            message!("error-set-mixed-types", first = describe_type(first), second = describe_type(second)),
            message!("advice-set-of-strings"),
        ),
    };
    create_explanation(message, help)
}

pub(super) fn explain_limit(limit: ValueLimit) -> ErrorExplanation {
    let (message, help) = match limit {
        ValueLimit::ItemCount => (
            message!("error-item-limit", limit = format_grouped_number(MAX_ITEMS)),
            message!("advice-item-limit"),
        ),
        ValueLimit::NestingDepth => {
            (message!("error-value-depth", limit = MAX_DEPTH), message!("advice-value-depth"))
        }
        ValueLimit::StringLength => {
            (message!("error-string-length", limit = MAX_TEXT_LENGTH >> 20), message!("advice-string-length"))
        }
        ValueLimit::StringBytes => (
            message!("error-string-memory", limit = MAX_STRING_BYTES >> 20),
            message!("advice-string-memory"),
        ),
    };
    create_explanation(message, help)
}

/// A quantity that has no message in the catalogs gets the English `Display` of `error`.
fn format_model_error(error: ModelError) -> String {
    match error {
        ModelError::Negative { what, value } => match what {
            quantity::LENGTH => message!("error-negative-length", value = value),
            quantity::WIDTH => message!("error-negative-width", value = value),
            quantity::BASE => message!("error-negative-base", value = value),
            quantity::HEIGHT => message!("error-negative-height", value = value),
            quantity::CREDITS => message!("error-negative-credits", value = value),
            quantity::ADDED_CREDITS => message!("error-negative-added-credits", value = value),
            _ => error.to_string(),
        },
        ModelError::Overflow { what } => match what {
            quantity::CREDITS => message!("error-overflow-credits"),
            quantity::X_COORDINATE => message!("error-overflow-coordinate", axis = 'x'),
            quantity::Y_COORDINATE => message!("error-overflow-coordinate", axis = 'y'),
            quantity::SHAPE_AREA => message!("error-overflow-shape-area"),
            quantity::FIGURE_AREA => message!("error-overflow-figure-area"),
            _ => error.to_string(),
        },
        ModelError::OddTriangle => message!("error-odd-triangle"),
        ModelError::EmptyFigure => message!("error-empty-figure"),
    }
}

fn format_model_error_help(error: ModelError, context: &ErrorContext) -> String {
    match error {
        ModelError::Negative { .. } => message!("advice-negative"),
        ModelError::Overflow { .. } => message!("advice-overflow", max = i64::MAX),
        ModelError::OddTriangle => message!("advice-odd-triangle"),
        ModelError::EmptyFigure => {
            message!("advice-empty-figure", figure = context.get_object_expression(Type::Figuur))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::messages::Language;

    /// Reads the constants from the source, so that a new one is tested without a list to update.
    fn list_quantities() -> Vec<&'static str> {
        let (_, module_source) = include_str!("../../model/error.rs").split_once("mod quantity {").unwrap();
        let (module_body, _) = module_source.split_once("\n}").unwrap();
        module_body.split("const ").skip(1).map(|constant| constant.split('"').nth(1).unwrap()).collect()
    }

    #[test]
    fn every_quantity_has_its_own_message() {
        let quantities = list_quantities();
        assert!(quantities.contains(&quantity::LENGTH) && quantities.contains(&quantity::FIGURE_AREA));
        let mut seen_messages = HashSet::new();
        // In Dutch, a message from the catalog differs from the English `Display` fallback.
        Language::from_locale("nl").unwrap().apply_during(|| {
            for what in quantities {
                let translations: Vec<String> =
                    [ModelError::Negative { what, value: -1 }, ModelError::Overflow { what }]
                        .into_iter()
                        .filter_map(|error| {
                            Some(format_model_error(error)).filter(|message| *message != error.to_string())
                        })
                        .collect();
                assert!(!translations.is_empty(), "no message for {what:?}");
                for message in translations {
                    assert!(seen_messages.insert(message), "{what:?} shares a message with another quantity");
                }
            }
        });
    }
}
