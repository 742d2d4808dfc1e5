//! The grading specification and scenario generator of the arcade exercise.

use super::scenario_rng::ScenarioRng;
use super::{ClassExtras, ExerciseSpec, SCENARIO_LENGTH};

pub(super) static EXERCISE_SPEC: ExerciseSpec = ExerciseSpec {
    rules_source: include_str!("arcade.rules"),
    class_extras: &[ClassExtras {
        class: "ArcadeMachine",
        parent: "",
        methods: &["__init__", "__str__", "__eq__", "__gt__"],
    }],
    main_variables: &["machine1", "machine2", "machine3"],
    advisory_checks: &[],
    generate_scenario,
    build_queries,
};

const QUERIES: [&str; 6] = ["get_credits", "get_highscore", "", "spel", "nummer", "speelhal"];

fn build_queries(object: &str, _: &[i64]) -> Vec<String> {
    QUERIES[..5].iter().map(|query| format!("{object} {query}")).collect()
}

fn generate_scenario(rng: &mut ScenarioRng) -> Vec<String> {
    let machines = &["a", "b", "c"][..rng.pick_in_range(2..4)];
    let construct_machine = |machine: &str, rng: &mut ScenarioRng| {
        let credits = if rng.is_one_in(4) { rng.pick_integer() } else { rng.pick_in_range(0..5) as i64 };
        format!(
            "{machine} = machine \"{}\" {} {credits} {}",
            rng.pick_name(),
            rng.pick_integer(),
            rng.pick_integer()
        )
    };
    let mut statements: Vec<String> =
        machines.iter().map(|machine| construct_machine(machine, rng)).collect();
    while statements.len() < SCENARIO_LENGTH {
        let (machine, other, integer) =
            (rng.pick_item(machines), rng.pick_item(machines), rng.pick_integer());
        let (mutation, query) = match rng.pick_in_range(0..16) {
            0..8 => (format!("{machine} speel {}", rng.pick_near(integer)), rng.pick_item(&QUERIES[..3])),
            // Keep the amount small: a correct solution may add the credits one at a time.
            8..12 => (
                format!("{machine} voeg_credits_toe {}", rng.pick_item(&[0, 1, 2, integer % 2000])),
                rng.pick_item(&QUERIES[..3]),
            ),
            12 => (format!("{machine} spel = \"{}\"", rng.pick_name()), ""),
            13 => (format!("{machine} nummer = {integer}"), ""),
            14 => (format!("speelhal = \"{}\"", rng.pick_name()), "speelhal"),
            _ => (construct_machine(machine, rng), rng.pick_item(&QUERIES)),
        };
        statements.extend([mutation, format!("{machine} {query}")]);
        if rng.is_one_in(2) {
            statements
                .push(format!("{machine} {} {other}", rng.pick_item(&["==", "==", ">", ">", ">", "!="])));
        }
    }
    statements.extend(machines.iter().map(|&machine| machine.to_owned()));
    statements
}
