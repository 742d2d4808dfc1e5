//! The built-ins of the figure exercise.

use super::builtin::{Builtin, BuiltinGroup, BuiltinKind, GradingMode};
use super::effects::{MutationResult, UnchangedReason};
use super::handler::{StringArgument, bind_operands, build_handler, mutator, query};
use crate::messages::message;
use crate::model::{Driehoek, Figuur, Rechthoek, Vorm};
use crate::world::exercise::Exercise;
use crate::world::values::Type;

const RECHTHOEK_CONSTRUCTOR: Builtin = Builtin {
    name: "rechthoek",
    kind: BuiltinKind::Class("Rechthoek"),
    grading_mode: GradingMode::Exact,
    summary: || message!("help-rechthoek"),
    example: ">>> Rechthoek('B', 1, 2)\n(B,R)[1,2]",
    handler: query!(|naam: StringArgument, l: i64, b: i64| -> Vorm { Rechthoek::new(naam, l, b)?.into() }),
};

const DRIEHOEK_CONSTRUCTOR: Builtin = Builtin {
    name: "driehoek",
    kind: BuiltinKind::Class("Driehoek"),
    grading_mode: GradingMode::Exact,
    summary: || message!("help-driehoek"),
    example: ">>> Driehoek('D', 2, 6)\n(D,D)[2,6]",
    handler: query!(|naam: StringArgument, b: i64, h: i64| -> Vorm { Driehoek::new(naam, b, h)?.into() }),
};

pub(super) static BUILTIN_GROUP: BuiltinGroup = BuiltinGroup {
    title: || Exercise::Figuur.format_title(),
    initial_globals: &[("fig", || Figuur::new().into())],
    builtins: &[
        Builtin {
            name: "vorm",
            kind: BuiltinKind::Class("Vorm"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-vorm"),
            example: ">>> Vorm('A')\n(A,?)",
            handler: query!(|naam: StringArgument| -> Vorm { Vorm::new(naam) }),
        },
        RECHTHOEK_CONSTRUCTOR,
        DRIEHOEK_CONSTRUCTOR,
        Builtin {
            name: "hash",
            kind: BuiltinKind::Function,
            grading_mode: GradingMode::Hash,
            summary: || message!("help-hash"),
            example: ">>> hash(Vorm('A')) == hash(Driehoek('A', 2, 6))\nTrue",
            handler: query!(|vorm: &Vorm| -> i64 { vorm.stable_hash() }),
        },
        Builtin {
            name: "oppervlakte",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Area,
            summary: || message!("help-shape-oppervlakte"),
            example: ">>> d = Driehoek('D', 2, 6)\n>>> d.oppervlakte()\n6",
            handler: query!(|vorm: &Vorm| -> i64 { vorm.oppervlakte() }),
        },
        Builtin {
            name: "figuur",
            kind: BuiltinKind::Class("Figuur"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-figuur"),
            example: ">>> huis = Figuur()\n>>> huis += ('D', 'dak', 4, 2)\n>>> huis\n{(dak,D)[4,2]}",
            handler: query!(|| -> Figuur { Figuur::new() }),
        },
        Builtin {
            name: "+=",
            kind: BuiltinKind::AddAssign,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-add-shape"),
            example: ">>> fig += Vorm('B')\n>>> fig += Rechthoek('A', 1, 2)\n>>> fig\n{(A,R)[1,2],(B,?)}",
            handler: mutator!(|fig: &Figuur, vorm: &Vorm| -> MutationResult {
                MutationResult::from_condition(fig.voeg_toe(vorm.clone())?, UnchangedReason::DuplicateName)
            }),
        },
        Builtin {
            name: "R",
            kind: BuiltinKind::TupleConstructor(Type::Figuur),
            summary: || message!("help-add-rechthoek"),
            example: ">>> fig += ('R', 'RC', 4, 5)\n>>> fig\n{(RC,R)[4,5]}",
            ..RECHTHOEK_CONSTRUCTOR
        },
        Builtin {
            name: "D",
            kind: BuiltinKind::TupleConstructor(Type::Figuur),
            summary: || message!("help-add-driehoek"),
            example: ">>> fig += ('D', 'DC', 2, 2)\n>>> fig\n{(DC,D)[2,2]}",
            ..DRIEHOEK_CONSTRUCTOR
        },
        Builtin {
            name: "oppervlakte",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Area,
            summary: || message!("help-figure-oppervlakte"),
            example: ">>> fig += ('R', 'RC', 4, 5)\n>>> fig += ('D', 'DC', 2, 2)\n>>> fig.oppervlakte()\n22",
            handler: query!(|fig: &Figuur| -> i64 { fig.oppervlakte() }),
        },
        Builtin {
            name: "max_oppervlakte",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::LargestShape,
            summary: || message!("help-max-oppervlakte"),
            example: ">>> fig += ('R', 'RC', 4, 5)\n>>> fig += ('D', 'DC', 2, 2)\n>>> fig.max_oppervlakte()\n(RC,R)[4,5]",
            handler: query!(|fig: &Figuur| -> Vorm { fig.max_oppervlakte()? }),
        },
    ],
};
