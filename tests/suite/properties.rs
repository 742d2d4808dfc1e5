//! Property tests for the interpreter, the model and drawings.

use proptest::collection::vec;
use proptest::prelude::*;
use speeltuin::model::{BordSpel, Figuur, Filter, FilterNaam, FilterX, Rechthoek, Speler, Vorm};
use speeltuin::printer::Style;
use speeltuin::session::Session;
use unicode_width::UnicodeWidthStr;

use crate::strategies::{
    PRELUDE, create_seeded_config, generate_line, generate_malformed_line, generate_statement,
};
use crate::support::execute_statement;

fn create_session_with_prelude() -> Session {
    let mut session = Session::new(Style::PLAIN);
    PRELUDE.lines().for_each(|line| drop(execute_statement(&mut session, line).unwrap()));
    session
}

fn take_snapshot(session: &Session) -> String {
    format!("{:?}", session.world.names().collect::<Vec<_>>())
}

fn generate_coordinate() -> impl Strategy<Value = i64> {
    prop_oneof![0..30i64, 0..2000i64, 999_990..1_000_010i64, 0..i64::MAX, Just(i64::MAX)]
}

proptest! {
    #![proptest_config(create_seeded_config(200))]

    #[test]
    fn random_lines_never_panic_and_errors_roll_back(lines in vec(prop_oneof![generate_line(), generate_malformed_line(), generate_malformed_line()], 60)) {
        let mut session = create_session_with_prelude();
        for line in lines {
            let snapshot_before = take_snapshot(&session);
            if let Err(report) = execute_statement(&mut session, &line) {
                prop_assert_eq!(take_snapshot(&session), snapshot_before, "{}", line);
                prop_assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{:?}", report);
            }
        }
    }

    #[test]
    fn command_and_python_syntax_equivalence(statements in vec(generate_statement(), 40)) {
        let (mut command_session, mut python_session) = (create_session_with_prelude(), create_session_with_prelude());
        for statement in statements {
            let results = [execute_statement(&mut command_session, &statement.command), execute_statement(&mut python_session, &statement.python)];
            let [command_result, python_result] = results.map(|result| result.map_err(|report| report.lines().next().unwrap().to_owned()));
            prop_assert!(command_result.as_ref().err().is_none_or(|error| !error.contains('`')), "{:?}: {:?}", statement, command_result);
            prop_assert_eq!(command_result, python_result, "{:?}", statement);
            prop_assert_eq!(take_snapshot(&command_session), take_snapshot(&python_session));
        }
    }

    #[test]
    fn board_queries_match_linear_scan(operations in vec((0..12, 0..8usize, 0..3usize, 0..4i64, 0..4i64), 150)) {
        let names = ["A", "An", "Anna", "An", "B", "Bo", "", "Zoë"];
        let mut players = names.map(|name| Speler::new(name, 1, 1));
        let mut boards: [(BordSpel, Vec<Speler>); 3] = Default::default();
        for (operation, player_index, board_index, x, y) in operations {
            let (player, (board, expected_players)) = (&mut players[player_index], &mut boards[board_index]);
            let filter_linearly = |filter: &dyn Filter| -> Vec<String> {
                expected_players.iter().filter(|candidate| filter.filter(candidate)).map(Speler::to_string).collect()
            };
            match operation {
                0 => player.ga_rechts().unwrap(),
                1 => player.ga_boven().unwrap(),
                2 => drop(player.ga_links()),
                3 => drop(player.ga_onder()),
                4 if x == 0 => boards[board_index] = Default::default(),
                4 => *player = Speler::new(names[player_index], x, y),
                5..=7 => {
                    *board += player.clone();
                    expected_players.extend((!expected_players.contains(player)).then(|| player.clone()));
                }
                8 => prop_assert_eq!(board.is_bezet(x, y), expected_players.iter().any(|candidate| candidate.get_xy() == (x, y))),
                9 => prop_assert_eq!(board.get_aantal_spelers_x(x), filter_linearly(&FilterX(x)).len()),
                10 => prop_assert_eq!(board.filter_spelers(&FilterX(x)), filter_linearly(&FilterX(x))),
                _ => {
                    let filter = FilterNaam(names[player_index].into());
                    prop_assert_eq!(board.filter_spelers(&filter), filter_linearly(&filter));
                }
            }
        }
    }

    #[test]
    fn figure_queries_match_linear_scan(shapes in vec(("(abcdefg)?[\0aBé]{0,3}", 0..4i64, 0..4i64), 1..60)) {
        let (figure, mut expected_shapes) = (Figuur::new(), Vec::<Vorm>::new());
        for (name, l, b) in shapes {
            let shape = Vorm::from(Rechthoek::new(name, l, b).unwrap());
            prop_assert_eq!(figure.voeg_toe(shape.clone()), Ok(!expected_shapes.contains(&shape)));
            expected_shapes.extend((!expected_shapes.contains(&shape)).then_some(shape));
            expected_shapes.sort_by(|a, b| a.naam().cmp(b.naam()));
            prop_assert_eq!(figure.oppervlakte(), expected_shapes.iter().map(Vorm::oppervlakte).sum::<i64>());
            prop_assert_eq!(&figure.max_oppervlakte().unwrap(), expected_shapes.iter().rev().max_by_key(|s| s.oppervlakte()).unwrap());
            if l == 0 {
                prop_assert_eq!(&figure.vormen(), &expected_shapes);
            }
        }
    }

    #[test]
    fn drawing_size_within_bounds(width in 20..120usize, objects in vec(("[a花é]{0,50}", generate_coordinate(), generate_coordinate()), 0..40)) {
        let mut session = Session::new(Style::new(false, width));
        for (index, (name, a, b)) in objects.iter().enumerate() {
            execute_statement(&mut session, &format!("spel += speler '{name}' {a} {b}")).unwrap();
            execute_statement(&mut session, &format!("m{index} = machine '{name}' {a} {a} {b}")).unwrap();
            // An area that overflows 64 bits is an error, which this test ignores.
            let _ = execute_statement(&mut session, &format!("fig += {} '{name}' {a} {b}", ["R", "D"][index % 2]));
        }
        for name in ["spel", "fig", "speelhal"] {
            let drawing = execute_statement(&mut session, &format!(":draw {name}")).unwrap();
            prop_assert!(drawing.lines().all(|line| line.width() <= width), "{}", drawing);
            prop_assert!(drawing.lines().count() <= 45, "{}", drawing);
        }
    }
}
