//! The built-ins of the board game exercise.

use smol_str::SmolStr;

use super::builtin::{Builtin, BuiltinGroup, BuiltinKind, GradingMode};
use super::effects::{MutationResult, RuntimeWarning, UnchangedReason};
use super::handler::{
    ListResult, StringArgument, TupleResult, WithWarning, bind_operands, build_handler, mutator, query,
};
use crate::messages::message;
use crate::model::{BordSpel, FilterNaam, FilterX, GeefAlles, Speler};
use crate::world::exercise::Exercise;
use crate::world::values::{AnyFilter, Value, ValueItems};

pub(super) static BUILTIN_GROUP: BuiltinGroup = BuiltinGroup {
    title: || Exercise::Bordspel.format_title(),
    initial_globals: &[("spel", || BordSpel::new().into())],
    builtins: &[
        Builtin {
            name: "speler",
            kind: BuiltinKind::Class("Speler"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-speler"),
            example: ">>> b = Speler('Boris', -5, 10)\n>>> b\n[Boris:<0,10>]\n>>> speler An 5 10\n[An:<5,10>]",
            handler: query!(|naam: StringArgument, x: i64, y: i64| -> WithWarning<Speler> {
                WithWarning(
                    Speler::new(naam, x, y),
                    (x < 0 || y < 0).then_some(RuntimeWarning::NegativeCoordinate),
                )
            }),
        },
        Builtin {
            name: "get_xy",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-get-xy"),
            example: ">>> a = Speler('An', 5, 10)\n>>> a.get_xy()\n(5, 10)",
            handler: query!(|speler: &Speler| -> TupleResult {
                let (x, y) = speler.get_xy();
                TupleResult(ValueItems::from_flat_iter([x, y].into_iter().map(Value::Number)))
            }),
        },
        Builtin {
            name: "get_naam",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-get-naam"),
            example: ">>> a = Speler('An', 5, 10)\n>>> a.get_naam()\nAn",
            handler: query!(|speler: &Speler| -> SmolStr { speler.get_naam().clone() }),
        },
        Builtin {
            name: "ga_rechts",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-ga-rechts"),
            example: ">>> a = Speler('An', 5, 10)\n>>> a.ga_rechts()\n>>> a\n[An:<6,10>]",
            handler: mutator!(|speler: &Speler| -> MutationResult {
                speler.ga_rechts().map(|()| MutationResult::Changed)?
            }),
        },
        Builtin {
            name: "ga_links",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-ga-links"),
            example: ">>> a = Speler('An', 5, 10)\n>>> a.ga_links()\n>>> a\n[An:<4,10>]",
            handler: mutator!(|speler: &Speler| -> MutationResult {
                MutationResult::from_condition(speler.ga_links(), UnchangedReason::XIsZero)
            }),
        },
        Builtin {
            name: "ga_boven",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-ga-boven"),
            example: ">>> a = Speler('An', 5, 10)\n>>> a.ga_boven()\n>>> a\n[An:<5,11>]",
            handler: mutator!(|speler: &Speler| -> MutationResult {
                speler.ga_boven().map(|()| MutationResult::Changed)?
            }),
        },
        Builtin {
            name: "ga_onder",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-ga-onder"),
            example: ">>> a = Speler('An', 5, 10)\n>>> a.ga_onder()\n>>> a\n[An:<5,9>]",
            handler: mutator!(|speler: &Speler| -> MutationResult {
                MutationResult::from_condition(speler.ga_onder(), UnchangedReason::YIsZero)
            }),
        },
        Builtin {
            name: "bordspel",
            kind: BuiltinKind::Class("BordSpel"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-bordspel"),
            example: ">>> finale = BordSpel()\n>>> finale += Speler('An', 5, 10)\n>>> finale\n['[An:<5,10>]']",
            handler: query!(|| -> BordSpel { BordSpel::new() }),
        },
        Builtin {
            name: "+=",
            kind: BuiltinKind::AddAssign,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-add-player"),
            example: ">>> spel += Speler('An', 5, 10)\n>>> spel += Speler('An', 0, 0)\n>>> spel\n['[An:<5,10>]']",
            handler: mutator!(|spel: &BordSpel, speler: &Speler| -> MutationResult {
                MutationResult::from_condition(spel.voeg_toe(speler.clone()), UnchangedReason::DuplicateName)
            }),
        },
        Builtin {
            name: "is_bezet",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-is-bezet"),
            example: ">>> spel += Speler('An', 5, 10)\n>>> spel.is_bezet(5, 10)\nTrue",
            handler: query!(|spel: &BordSpel, x: i64, y: i64; interrupt| -> bool {
                spel.build_index(interrupt)?;
                spel.is_bezet(x, y)
            }),
        },
        Builtin {
            name: "get_aantal_spelers_x",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-get-aantal-spelers-x"),
            example: ">>> spel += Speler('An', 5, 10)\n>>> spel.get_aantal_spelers_x(5)\n1",
            handler: query!(|spel: &BordSpel, x: i64; interrupt| -> i64 {
                spel.build_index(interrupt)?;
                spel.get_aantal_spelers_x(x) as i64
            }),
        },
        Builtin {
            name: "filter_spelers",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-filter-spelers"),
            example: ">>> spel += Speler('An', 5, 10)\n>>> spel.filter_spelers(FilterX(5))\n['[An:<5,10>]']",
            handler: query!(|spel: &BordSpel, filter: &AnyFilter; interrupt| -> ListResult {
                let formatted_players = spel.collect_matches(filter.as_filter(), interrupt, |formatted_player| SmolStr::from(formatted_player).into())?;
                ListResult(ValueItems::from_flat_iter(formatted_players.into_iter()))
            }),
        },
        Builtin {
            name: "geefalles",
            kind: BuiltinKind::Class("GeefAlles"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-geefalles"),
            example: ">>> spel += Speler('An', 5, 10)\n>>> spel.filter_spelers(GeefAlles())\n['[An:<5,10>]']",
            handler: query!(|| -> AnyFilter { AnyFilter::new(GeefAlles, "GeefAlles") }),
        },
        Builtin {
            name: "filternaam",
            kind: BuiltinKind::Class("FilterNaam"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-filternaam"),
            example: ">>> spel += Speler('Cody', 6, 8)\n>>> spel.filter_spelers(FilterNaam('Co'))\n['[Cody:<6,8>]']",
            handler: query!(|begin: SmolStr| -> AnyFilter {
                AnyFilter::new(FilterNaam(begin), "FilterNaam")
            }),
        },
        Builtin {
            name: "filterx",
            kind: BuiltinKind::Class("FilterX"),
            grading_mode: GradingMode::Exact,
            summary: || message!("help-filterx"),
            example: ">>> spel += Speler('An', 5, 10)\n>>> spel.filter_spelers(FilterX(7))\n[]",
            handler: query!(|x: i64| -> AnyFilter { AnyFilter::new(FilterX(x), "FilterX") }),
        },
        Builtin {
            name: "filter",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-filter"),
            example: ">>> a = Speler('An', 5, 10)\n>>> f = FilterX(5)\n>>> f.filter(a)\nTrue",
            handler: query!(|filter: &AnyFilter, speler: &Speler| -> bool {
                filter.as_filter().filter(speler)
            }),
        },
    ],
};
