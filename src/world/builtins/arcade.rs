//! The built-ins of the arcade exercise.

use smol_str::SmolStr;

use super::builtin::{Builtin, BuiltinGroup, BuiltinKind, GradingMode};
use super::effects::{MutationResult, UnchangedReason};
use super::handler::{bind_operands, build_handler, mutator, query};
use crate::messages::message;
use crate::model::{ArcadeMachine, Speelhal};
use crate::world::exercise::Exercise;
use crate::world::values::Type;

/// Prefixes an example transcript with the definition of a machine `m`.
macro_rules! example_with_machine {
    ($rest:literal) => {
        concat!(">>> m = ArcadeMachine('Astro Run', 4, 2, 3000)\n", $rest)
    };
}

const GET_SPEL: Builtin = Builtin {
    name: "spel",
    kind: BuiltinKind::Attribute,
    grading_mode: GradingMode::Exact,
    summary: || message!("help-spel"),
    example: example_with_machine!(">>> m.spel\nAstro Run"),
    handler: query!(|machine: &ArcadeMachine| -> SmolStr { machine.spel() }),
};

const SET_SPEL: Builtin = Builtin {
    name: "spel",
    kind: BuiltinKind::SetAttribute,
    grading_mode: GradingMode::Exact,
    summary: || message!("help-set-spel"),
    example: example_with_machine!(">>> m.spel = 'Pong'\n>>> m.spel\nPong"),
    handler: mutator!(|machine: &ArcadeMachine, naam: SmolStr| -> MutationResult {
        machine.set_spel(naam);
        MutationResult::Changed
    }),
};

pub(super) static BUILTIN_GROUP: BuiltinGroup = BuiltinGroup {
    title: || Exercise::Arcade.format_title(),
    initial_globals: &[],
    builtins: &[
        Builtin {
            name: "machine",
            kind: BuiltinKind::Class("ArcadeMachine"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-machine"),
            example: ">>> ArcadeMachine('Pong', 7, 0, 120)\nPong | machine 7 | credits: 0 | highscore: 120\n\
                  >>> machine \"Astro Run\" 4 2 3000\nAstro Run | machine 4 | credits: 2 | highscore: 3000\n\
                  >>> machine4.get_credits()\n2",
            handler: query!(|spel: SmolStr, nummer: i64, credits: i64, highscore: i64| -> ArcadeMachine {
                ArcadeMachine::new(spel, nummer, credits, highscore)?
            }),
        },
        Builtin {
            name: "speel",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-speel"),
            example: example_with_machine!(
                ">>> m.speel(3500)\n>>> m\nAstro Run | machine 4 | credits: 1 | highscore: 3500"
            ),
            handler: mutator!(|machine: &ArcadeMachine, score: i64| -> MutationResult {
                MutationResult::from_condition(machine.speel(score), UnchangedReason::NoCredits)
            }),
        },
        Builtin {
            name: "voeg_credits_toe",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-voeg-credits-toe"),
            example: example_with_machine!(">>> m.voeg_credits_toe(3)\n>>> m.get_credits()\n5"),
            handler: mutator!(|machine: &ArcadeMachine, aantal: i64| -> MutationResult {
                machine.voeg_credits_toe(aantal)?;
                MutationResult::from_condition(aantal != 0, UnchangedReason::ZeroCreditsAdded)
            }),
        },
        Builtin {
            name: "get_credits",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-get-credits"),
            example: example_with_machine!(">>> m.get_credits()\n2"),
            handler: query!(|machine: &ArcadeMachine| -> i64 { machine.get_credits() }),
        },
        Builtin {
            name: "get_highscore",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-get-highscore"),
            example: example_with_machine!(">>> m.get_highscore()\n3000"),
            handler: query!(|machine: &ArcadeMachine| -> i64 { machine.get_highscore() }),
        },
        GET_SPEL,
        SET_SPEL,
        // The exercise uses both names for this attribute.
        Builtin {
            name: "spelnaam",
            summary: || message!("help-spelnaam"),
            example: example_with_machine!(">>> m.spelnaam\nAstro Run"),
            ..GET_SPEL
        },
        Builtin {
            name: "spelnaam",
            example: example_with_machine!(">>> m.spelnaam = 'Pong'\n>>> m.spel\nPong"),
            ..SET_SPEL
        },
        Builtin {
            name: "nummer",
            kind: BuiltinKind::Attribute,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-nummer"),
            example: example_with_machine!(">>> m.nummer\n4"),
            handler: query!(|machine: &ArcadeMachine| -> i64 { machine.nummer() }),
        },
        Builtin {
            name: "nummer",
            kind: BuiltinKind::SetAttribute,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-set-nummer"),
            example: example_with_machine!(">>> m.nummer = 18\n>>> m.nummer\n18"),
            handler: mutator!(|machine: &ArcadeMachine, nummer: i64| -> MutationResult {
                machine.set_nummer(nummer);
                MutationResult::Changed
            }),
        },
        Builtin {
            name: "speelhal",
            kind: BuiltinKind::ClassVariable(Type::Machine),
            grading_mode: GradingMode::InitialValue,
            summary: || message!("help-speelhal"),
            example: example_with_machine!(
                ">>> ArcadeMachine.speelhal\nPixel Palace\n>>> m.speelhal\nPixel Palace"
            ),
            handler: query!(|| -> SmolStr { Speelhal::default().naam() }),
        },
        Builtin {
            name: "speelhal",
            kind: BuiltinKind::SetClassVariable(Type::Machine),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-set-speelhal"),
            example: ">>> ArcadeMachine.speelhal = \"Game Zone\"\n>>> ArcadeMachine.speelhal\nGame Zone",
            handler: query!(|naam: SmolStr| -> SmolStr { naam }),
        },
    ],
};
