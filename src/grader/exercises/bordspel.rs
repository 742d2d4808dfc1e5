//! The grading specification and scenario generator of the board game exercise.

use super::scenario_rng::ScenarioRng;
use super::{ClassExtras, ExerciseSpec, SCENARIO_LENGTH};
use crate::grader::report::ReportNoteKind;

pub(super) static EXERCISE_SPEC: ExerciseSpec = ExerciseSpec {
    rules_source: include_str!("bordspel.rules"),
    class_extras: &[
        ClassExtras { class: "Speler", parent: "", methods: &["__init__", "__str__", "__repr__", "__eq__"] },
        ClassExtras { class: "BordSpel", parent: "", methods: &["__init__", "__iadd__"] },
        ClassExtras { class: "GeefAlles", parent: "", methods: &[] },
        ClassExtras { class: "FilterNaam", parent: "", methods: &["__init__"] },
        ClassExtras { class: "FilterX", parent: "", methods: &["__init__"] },
    ],
    main_variables: &[],
    advisory_checks: &[(
        "p = Speler('An', 5, 10); q = eval(repr(p)); assert (q.get_naam(), q.get_xy()) == (p.get_naam(), p.get_xy())",
        ReportNoteKind::ReprNotEvaluable,
    )],
    generate_scenario,
    build_queries,
};

fn build_queries(object: &str, integers: &[i64]) -> Vec<String> {
    let fixed_queries = ["get_xy", "get_naam", "", "filter_spelers geefalles"].map(str::to_owned);
    let count_queries = integers.iter().map(|x| format!("get_aantal_spelers_x {x}"));
    let position_queries =
        integers.windows(2).map(|position| format!("is_bezet {} {}", position[0], position[1]));
    fixed_queries
        .into_iter()
        .chain(count_queries)
        .chain(position_queries)
        .map(|query| format!("{object} {query}"))
        .collect()
}

/// Returns the positions that collide with `(x, y)` if the coordinates are concatenated, added, multiplied,
/// swapped or packed into one integer.
fn find_colliding_positions((x, y): (i64, i64)) -> Vec<(i64, i64)> {
    let digits = format!("{x}{y}");
    let digit_splits = (1..digits.len())
        .filter_map(|split_index| digits[..split_index].parse().ok().zip(digits[split_index..].parse().ok()));
    let packed = [1, 10, 100, 1000].into_iter().flat_map(|base| [(x - 1, y + base), (x + base, y - 1)]);
    digit_splits.chain(packed).chain([(y, x), (x * y, 1)]).filter(|&(x, y)| x >= 0 && y >= 0).collect()
}

fn generate_scenario(rng: &mut ScenarioRng) -> Vec<String> {
    let players = &["a", "b", "c", "d", "e"][..rng.pick_in_range(3..6)];
    let boards: &[&str] = if rng.is_one_in(3) { &["spel", "spel", "ander"] } else { &["spel"] };
    let mut statements = vec!["ander = bordspel".to_owned()];
    let mut positions = Vec::new();
    for player in players {
        let [x, y] =
            [(); 2].map(|()| if rng.is_one_in(8) { -rng.pick_integer() } else { rng.pick_integer() });
        statements.push(format!("{player} = speler \"{}\" {x} {y}", rng.pick_name()));
        statements.extend((!rng.is_one_in(3)).then(|| format!("spel += {player}")));
        positions.push((x.max(0), y.max(0)));
    }
    let colliding_positions = find_colliding_positions(rng.pick_item(&positions));
    statements.extend(
        [(); 3].map(|()| rng.pick_item(&colliding_positions)).map(|(x, y)| format!("spel is_bezet {x} {y}")),
    );
    let name = rng.pick_name();
    let name_prefix: String = name.chars().take(rng.pick_in_range(1..4)).collect();
    statements.push(format!("f = filternaam \"{name_prefix}\""));
    statements.push(format!("g = filterx {}", rng.pick_item(&positions).0));
    let mut previous_queries = vec!["spel filter_spelers geefalles".to_owned()];
    while statements.len() < SCENARIO_LENGTH + 3 {
        let (player, board) = (rng.pick_item(players), rng.pick_item(boards));
        if rng.is_one_in(2) {
            let move_method = rng.pick_item(&["ga_rechts", "ga_links", "ga_boven", "ga_onder"]);
            match rng.is_one_in(3) {
                true => statements.push(format!("{board} += {player}")),
                false => statements.extend([format!("{player} {move_method}"), format!("{player} get_xy")]),
            }
            statements.push(rng.pick_item(&previous_queries));
            continue;
        }
        let ((x, y), other_position) = (rng.pick_item(&positions), rng.pick_item(&positions));
        let query = match rng.pick_in_range(0..12) {
            0 | 1 => format!("{board} get_aantal_spelers_x {}", rng.pick_near(x)),
            2 | 3 => format!("{board} is_bezet {} {}", rng.pick_near(x), rng.pick_near(y)),
            4 => format!("{board} is_bezet {} {}", rng.pick_item(&[x, y]), rng.pick_integer()),
            5 => format!("{board} is_bezet {x} {}", other_position.1),
            6 => format!("{board} filter_spelers {}", rng.pick_item(&["f", "g"])),
            7 => format!("{board} filter_spelers filternaam \"{}\"", rng.pick_name()),
            8 => format!(
                "{board} filter_spelers filterx {}",
                if rng.is_one_in(2) { x } else { rng.pick_integer() }
            ),
            9 => format!("{} filter {player}", rng.pick_item(&["f", "g"])),
            10 => format!("{player} {} {}", rng.pick_item(&["==", "==", "!="]), rng.pick_item(players)),
            _ => format!("{player} {}", rng.pick_item(&["get_naam", ""])),
        };
        statements.push(query.clone());
        previous_queries.push(query);
    }
    statements
        .extend(boards[boards.len() / 2..].iter().map(|board| format!("{board} filter_spelers geefalles")));
    statements
}
