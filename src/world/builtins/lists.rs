//! The built-ins for lists, tuples and sets.

use smallvec::SmallVec;
use smol_str::SmolStr;

use super::builtin::{Builtin, BuiltinGroup, BuiltinKind, GradingMode};
use super::handler::{
    AnyArgument, ItemsArgument, LengthArgument, ListResult, SequenceArgument, SetResult, TupleResult,
    VariadicArguments, bind_operands, build_handler, query,
};
use crate::messages::message;
use crate::model::Interrupt;
use crate::syntax::Operator;
use crate::world::values::{
    IntegerRange, MAX_ITEMS, RuntimeError, RuntimeResult, Value, ValueItems, ValueLimit, sort_values,
};

pub(crate) const INDEX_OPERATOR: Builtin = Builtin {
    name: "[]",
    kind: BuiltinKind::Index,
    grading_mode: GradingMode::Exact,
    summary: || message!("help-index"),
    example: ">>> v = ['A', 'B', 'C']\n>>> v[0]\nA\n>>> v[-1]\nC",
    handler: query!(|list: AnyArgument, index: i64| -> Value { get_item(&list, index)? }),
};

pub(super) static BUILTIN_GROUP: BuiltinGroup = BuiltinGroup {
    title: || message!("help-title-lists"),
    initial_globals: &[],
    builtins: &[
        INDEX_OPERATOR,
        Builtin {
            name: "len",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-len"),
            example: ">>> len(['A', 'B'])\n2",
            handler: query!(|list: LengthArgument| -> i64 { list.0 as i64 }),
        },
        Builtin {
            name: "range",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-range"),
            example: ">>> range(3)\n[0, 1, 2]\n>>> range(10, 0, -4)\n[10, 6, 2]",
            handler: query!(|n: VariadicArguments<i64>| -> ListResult {
                ListResult(IntegerRange::from_arguments(&n.0)?.collect_items())
            }),
        },
        Builtin {
            name: "zip",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-zip"),
            example: ">>> zip(['RA', 'RB'], [1, 2])\n[('RA', 1), ('RB', 2)]",
            handler: query!(|list: VariadicArguments<SequenceArgument>; interrupt| -> ListResult { zip_sequences(&list.0, interrupt)? }),
        },
        Builtin {
            name: "set",
            kind: BuiltinKind::CollectingFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-set"),
            example: ">>> set([Vorm('B'), Vorm('A'), Rechthoek('B', 1, 2)])\n{'(A,?)', '(B,?)'}\n>>> set([2, 1, 2])\n{1, 2}",
            handler: query!(|list: AnyArgument; interrupt| -> SetResult {
                SetResult(Value::build_set(&list.to_sequence().ok_or(RuntimeError::SetArgumentNotIterable)?, interrupt)?)
            }),
        },
        Builtin {
            name: "list",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-list"),
            example: ">>> list('An')\n['A', 'n']",
            handler: query!(|items: ItemsArgument| -> ListResult {
                ListResult(ValueItems::try_from_iter(items.0.iter().cloned())?)
            }),
        },
        Builtin {
            name: "tuple",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-tuple"),
            example: ">>> tuple([5, 10])\n(5, 10)",
            handler: query!(|items: ItemsArgument| -> TupleResult {
                TupleResult(ValueItems::try_from_iter(items.0.iter().cloned())?)
            }),
        },
        Builtin {
            name: "sorted",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-sorted"),
            example: ">>> sorted(['Cody', 'An', 'Bo'])\n['An', 'Bo', 'Cody']",
            handler: query!(|list: ItemsArgument; interrupt| -> ListResult {
                let mut items = list.0.to_vec();
                sort_values(&mut items, interrupt)?;
                ListResult(ValueItems::try_from_iter(items.into_iter())?)
            }),
        },
        Builtin {
            name: "sum",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-sum"),
            example: ">>> sum([1, 2, 3])\n6\n>>> sum(n * n for n in range(4))\n14",
            handler: query!(|list: ItemsArgument| -> i64 { sum_items(&list.0)? }),
        },
        Builtin {
            name: "min",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-min"),
            example: ">>> min([3, 1, 2])\n1\n>>> min('Bo', 'An')\nAn",
            handler: query!(|value: VariadicArguments<AnyArgument>; interrupt| -> Value {
                find_extreme(&value.0, Operator::Less, interrupt)?
            }),
        },
        Builtin {
            name: "max",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-max"),
            example: ">>> max([3, 1, 2])\n3\n>>> max(0, -5)\n0",
            handler: query!(|value: VariadicArguments<AnyArgument>; interrupt| -> Value {
                find_extreme(&value.0, Operator::Greater, interrupt)?
            }),
        },
    ],
};

fn get_item(list: &Value, index: i64) -> RuntimeResult<Value> {
    let normalize_index = |length: usize| {
        let absolute_index = if index < 0 { index + length as i64 } else { index };
        usize::try_from(absolute_index)
            .ok()
            .filter(|&item_index| item_index < length)
            .ok_or(RuntimeError::IndexOutOfRange { index, length })
    };
    match list {
        Value::List(items) | Value::Tuple(items) => Ok(items[normalize_index(items.len())?].clone()),
        Value::Text(string) => {
            let character = string.chars().nth(normalize_index(string.chars().count())?);
            Ok(SmolStr::from_iter(character).into())
        }
        _ => Err(RuntimeError::NotIndexable(list.get_type()).into()),
    }
}

fn sum_items(items: &[Value]) -> RuntimeResult<i64> {
    let mut total: i128 = 0;
    for item in items {
        total += i128::from(item.to_integer().ok_or(RuntimeError::NonIntegerItem(item.get_type()))?);
    }
    Ok(total.try_into().map_err(|_| RuntimeError::IntegerOverflow)?)
}

/// Returns the first extreme, by `<` or `>`, of several `arguments` or of the items of a single one.
fn find_extreme(
    arguments: &[AnyArgument],
    operator: Operator,
    interrupt: &Interrupt,
) -> RuntimeResult<Value> {
    let items = match arguments {
        [iterable] => {
            Some(iterable.to_sequence().ok_or(RuntimeError::RejectedArgument(iterable.get_type()))?)
        }
        _ => None,
    };
    let separate_arguments = arguments.iter().filter(|_| items.is_none()).map(|argument| &**argument);
    let mut candidates = items.iter().flat_map(|items| items.iter()).chain(separate_arguments);
    let mut extreme = candidates.next().ok_or(RuntimeError::EmptySequence)?;
    for candidate in candidates {
        interrupt.check_flag()?;
        if candidate.test_order(operator, extreme, interrupt)? {
            extreme = candidate;
        }
    }
    Ok(extreme.clone())
}

fn zip_sequences(sequences: &[SequenceArgument], interrupt: &Interrupt) -> RuntimeResult<ListResult> {
    let mut min_length = None;
    for SequenceArgument(value) in sequences {
        interrupt.check_flag()?;
        min_length = min_length.into_iter().chain(value.get_length()).min();
    }
    let item_count = min_length.unwrap_or(0);
    // Checked before any string is split into characters, which bounds the cost of the rest.
    if item_count.saturating_mul(sequences.len()) > MAX_ITEMS {
        return Err(ValueLimit::ItemCount.into());
    }
    let columns: SmallVec<_, 4> =
        sequences.iter().filter_map(|SequenceArgument(value)| value.get_items(item_count)).collect();
    let mut tuples = ValueItems::try_with_capacity(item_count)?;
    for index in 0..item_count {
        interrupt.check_flag()?;
        tuples.push(Value::Tuple(
            ValueItems::try_from_iter(columns.iter().map(|column| column[index].clone()))?.into(),
        ))?;
    }
    Ok(ListResult(tuples))
}
