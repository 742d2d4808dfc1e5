//! The operators. The evaluator computes those on two integers itself, and short-circuits `and` and `or`.

use super::builtin::{Builtin, BuiltinGroup, BuiltinKind, GradingMode};
use super::handler::{AnyArgument, IntegerArgument, bind_operands, build_handler, query};
use crate::messages::message;
use crate::syntax::Operator;
use crate::world::values::{RuntimeError, Value};

#[inline(always)]
pub(crate) fn get_operator_builtin(operator: Operator) -> &'static Builtin {
    &BUILTIN_GROUP.builtins[operator as usize]
}

/// In the order of the variants of [`Operator`].
pub(super) static BUILTIN_GROUP: BuiltinGroup = BuiltinGroup {
    title: || message!("builtin-title-operators"),
    initial_globals: &[],
    builtins: &[
        Builtin {
            name: "+",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-add"),
            example: ">>> 2 + 3\n5\n>>> 'credits: ' + str(4)\ncredits: 4\n>>> [1, 2] + [3]\n[1, 2, 3]",
            handler: query!(|a: AnyArgument, b: AnyArgument| -> Value {
                a.apply_arithmetic(Operator::Add, &b)?
            }),
        },
        Builtin {
            name: "-",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-subtract"),
            example: ">>> 10 - 3 - 2\n5",
            handler: query!(|a: AnyArgument, b: AnyArgument| -> Value {
                a.apply_arithmetic(Operator::Subtract, &b)?
            }),
        },
        Builtin {
            name: "*",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-multiply"),
            example: ">>> 1 + 2 * 3\n7\n>>> '=' * 5\n=====",
            handler: query!(|a: AnyArgument, b: AnyArgument| -> Value {
                a.apply_arithmetic(Operator::Multiply, &b)?
            }),
        },
        Builtin {
            name: "//",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-floor-divide"),
            example: ">>> 7 // 2\n3\n>>> -7 // 2\n-4",
            handler: query!(|a: AnyArgument, b: AnyArgument| -> Value {
                a.apply_arithmetic(Operator::FloorDivide, &b)?
            }),
        },
        Builtin {
            name: "%",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-modulo"),
            example: ">>> 7 % 2\n1\n>>> -7 % 3\n2",
            handler: query!(|a: AnyArgument, b: AnyArgument| -> Value {
                a.apply_arithmetic(Operator::Modulo, &b)?
            }),
        },
        Builtin {
            name: "-",
            kind: BuiltinKind::PrefixOperator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-negate"),
            example: ">>> n = 5\n>>> -n\n-5",
            handler: query!(|a: IntegerArgument| -> i64 {
                a.0.checked_neg().ok_or(RuntimeError::IntegerOverflow)?
            }),
        },
        Builtin {
            name: "==",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Equality,
            summary: || message!("help-equal"),
            example: ">>> vorm A == rechthoek A 1 2\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                a.test_equality(&b, interrupt)?
            }),
        },
        Builtin {
            name: "!=",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Equality,
            summary: || message!("help-not-equal"),
            example: ">>> vorm A != vorm B\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                !a.test_equality(&b, interrupt)?
            }),
        },
        Builtin {
            name: "<",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-less"),
            example: ">>> fig.oppervlakte() < 1\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                a.test_order(Operator::Less, &b, interrupt)?
            }),
        },
        Builtin {
            name: "<=",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-less-or-equal"),
            example: ">>> 'An' <= 'Bo'\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                a.test_order(Operator::LessOrEqual, &b, interrupt)?
            }),
        },
        Builtin {
            name: ">",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-greater"),
            example: ">>> machine Pong 1 0 3900 > machine Pong 2 0 3000\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                a.test_order(Operator::Greater, &b, interrupt)?
            }),
        },
        Builtin {
            name: ">=",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-greater-or-equal"),
            example: ">>> fig.oppervlakte() >= 0\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                a.test_order(Operator::GreaterOrEqual, &b, interrupt)?
            }),
        },
        Builtin {
            name: "in",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-in"),
            example: ">>> 'Run' in 'Astro Run'\nTrue\n>>> Vorm('A') in [Rechthoek('A', 1, 2)]\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                b.test_membership(&a, interrupt)?
            }),
        },
        Builtin {
            name: "not in",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-not-in"),
            example: ">>> 3 not in [1, 2]\nTrue",
            handler: query!(|a: AnyArgument, b: AnyArgument; interrupt| -> bool {
                !b.test_membership(&a, interrupt)?
            }),
        },
        Builtin {
            name: "and",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-and"),
            example: ">>> n = 0\n>>> n != 0 and 10 // n > 1\nFalse",
            handler: query!(|a: AnyArgument, b: AnyArgument| -> Value {
                if a.is_truthy() { b } else { a }.into_owned()
            }),
        },
        Builtin {
            name: "or",
            kind: BuiltinKind::Operator,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-or"),
            example: ">>> 1 > 2 or 2 > 1\nTrue\n>>> '' or 'An'\nAn",
            handler: query!(|a: AnyArgument, b: AnyArgument| -> Value {
                if a.is_truthy() { a } else { b }.into_owned()
            }),
        },
        Builtin {
            name: "not",
            kind: BuiltinKind::PrefixOperator,
            grading_mode: GradingMode::Truth,
            summary: || message!("builtin-not"),
            example: ">>> not spel.is_bezet(0, 0)\nTrue",
            handler: query!(|a: AnyArgument| -> bool { !a.is_truthy() }),
        },
    ],
};
