//! The grading specification and scenario generator of the figure exercise.

use super::scenario_rng::ScenarioRng;
use super::{ClassExtras, ExerciseSpec, SCENARIO_LENGTH};

pub(super) static EXERCISE_SPEC: ExerciseSpec = ExerciseSpec {
    rules_source: include_str!("figuur.rules"),
    class_extras: &[
        ClassExtras { class: "Vorm", parent: "", methods: &["__init__", "__str__", "__eq__", "__hash__"] },
        ClassExtras { class: "Rechthoek", parent: "Vorm", methods: &["__init__", "__str__"] },
        ClassExtras { class: "Driehoek", parent: "Vorm", methods: &["__init__", "__str__"] },
        ClassExtras { class: "Figuur", parent: "", methods: &["__init__", "__str__", "__iadd__"] },
    ],
    main_variables: &[],
    advisory_checks: &[],
    generate_scenario,
    build_queries,
};

const QUERIES: [&str; 3] = ["", "oppervlakte", "max_oppervlakte"];

fn build_queries(object: &str, _: &[i64]) -> Vec<String> {
    QUERIES.iter().map(|query| format!("{object} {query}")).collect()
}

/// Returns a name and two side lengths. If `is_triangle`, the lengths are not both odd.
fn generate_shape_arguments(rng: &mut ScenarioRng, is_triangle: bool) -> String {
    let (name, first_side, second_side) = (rng.pick_name(), rng.pick_integer(), rng.pick_integer());
    let second_side = second_side + i64::from(is_triangle && first_side * second_side % 2 == 1);
    format!("\"{name}\" {first_side} {second_side}")
}

fn generate_shape(rng: &mut ScenarioRng) -> String {
    match rng.pick_in_range(0..5) {
        0 => format!("vorm \"{}\"", rng.pick_name()),
        1 | 2 => format!("rechthoek {}", generate_shape_arguments(rng, false)),
        _ => format!("driehoek {}", generate_shape_arguments(rng, true)),
    }
}

fn generate_scenario(rng: &mut ScenarioRng) -> Vec<String> {
    let shapes = &["u", "v", "w", "z"][..rng.pick_in_range(3..5)];
    let figures: &[&str] = if rng.is_one_in(2) { &["fig", "fig", "huis"] } else { &["fig"] };
    let mut statements: Vec<String> =
        shapes.iter().map(|name| format!("{name} = {}", generate_shape(rng))).collect();
    statements.push("huis = figuur".to_owned());
    while statements.len() < SCENARIO_LENGTH {
        let (figure, shape, other_shape) =
            (rng.pick_item(figures), rng.pick_item(shapes), rng.pick_item(shapes));
        let added_item = match rng.pick_in_range(0..9) {
            0..2 => shape.to_owned(),
            2 => format!("R {}", generate_shape_arguments(rng, false)),
            3 => format!("D {}", generate_shape_arguments(rng, true)),
            4 => rng.pick_item(&["R", "D"]).to_owned() + " " + &generate_shape_arguments(rng, true),
            5 => {
                statements.push(format!("{shape} {} {other_shape}", rng.pick_item(&["==", "==", "!="])));
                continue;
            }
            6 => {
                statements.push(format!("{shape} {}", rng.pick_item(&QUERIES[..2])));
                continue;
            }
            7 => {
                statements.push(format!("set {shape} {other_shape} {}", rng.pick_item(shapes)));
                continue;
            }
            _ => {
                statements.push(format!("{shape} = {}", generate_shape(rng)));
                shape.to_owned()
            }
        };
        statements.push(format!("{figure} += {added_item}"));
        for _ in 0..rng.pick_in_range(0..3) {
            statements.push(format!("{figure} {}", rng.pick_item(&QUERIES)));
        }
    }
    statements.push(format!("fig += {}", rng.pick_item(shapes)));
    statements.extend(QUERIES.iter().rev().map(|query| format!("fig {query}")));
    statements
}
