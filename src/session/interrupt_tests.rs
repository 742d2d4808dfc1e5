//! A raised interrupt flag stops each kind of operation, and leaves the world consistent.

use std::fmt::{self, Write};

use super::{Failure, Session};
use crate::model::{BordSpel, Figuur, FilterX, Interrupt, Speler, Vorm};
use crate::text::Style;

/// Without interrupt checks, comparing `v` with `w` reads 100 GB.
const SETUP: [&str; 7] = [
    "s = str(range(100000))",
    "t = str(range(100000))",
    "v = [s for i in range(150000)]",
    "w = [t for i in range(150000)]",
    "both = v + w",
    "for i in range(3000): spel += Speler(str(i), i, 0)",
    "fig += R A 1 2",
];

#[test]
fn an_interrupt_stops_every_operation_without_output_or_changes() {
    let (interrupt, mut output) = (Interrupt::default(), Vec::new());
    let mut session = Session::with_interrupt(Style::PLAIN, &interrupt);
    for statement in SETUP {
        session.execute(statement, &mut output).unwrap();
    }
    interrupt.raise_flag();
    let expressions = [
        "v == w",
        "v != w",
        "[[v]] == [[w]]",
        "(1, v) == (1, w)",
        "s == t",
        "set(both)",
        "str(fig)",
        "repr(s)",
        "zip(v, w)",
        "zip(s, 'ab')",
        "v + w",
        "range(9)",
        "len(s)",
        "s[5]",
        "spel.is_bezet(1, 0)",
        "spel.get_aantal_spelers_x(1)",
        "spel.filter_spelers(GeefAlles())",
        "spel.filter_spelers(FilterX(1))",
        "spel.filter_spelers(FilterNaam('1'))",
    ];
    let assignments = expressions.map(|expression| format!("x = {expression}"));
    for statement in assignments.iter().map(String::as_str).chain([
        "v",
        ":list",
        ":draw spel",
        ":draw fig",
        ":draw speelhal",
    ]) {
        assert!(matches!(session.execute(statement, &mut output), Err(Failure::Interrupted)), "{statement}");
    }
    interrupt.clear_flag();
    assert!(session.world.names().all(|(name, _)| name != "x"));
    let query = "print(spel.is_bezet(2999, 0), spel.filter_spelers(FilterNaam('2999')))";
    session.execute(query, &mut output).unwrap();
    assert_eq!(String::from_utf8(output).unwrap(), "True ['[2999:<2999,0>]']\n");
}

#[test]
fn a_set_of_long_strings_is_sorted_and_has_no_duplicates() {
    let (mut session, mut output) = (Session::new(Style::PLAIN), Vec::new());
    for statement in
        ["s = str(range(100000))", "[len(e) for e in set(['b'] + [s for i in range(30)] + ['AA', 'b'])]"]
    {
        session.execute(statement, &mut output).unwrap();
    }
    assert_eq!(output, b"[2, 688890, 1]\n");
}

#[test]
fn board_index_updates_stop_on_an_interrupt_and_resume() {
    let (board, interrupt) = (BordSpel::new(), Interrupt::default());
    (0..3000).for_each(|x| assert!(board.voeg_toe(Speler::new(x.to_string(), x, 0))));
    assert!(board.is_bezet(0, 0));
    interrupt.raise_flag();
    // The column is empty, so only the construction of the column index can read the flag.
    assert!(board.collect_matches(&FilterX(-1), &interrupt, drop).is_err());
    assert_eq!(board.filter_spelers(&FilterX(7)), ["[7:<7,0>]"]);
    board.spelers().iter().for_each(|speler| speler.ga_rechts().unwrap());
    assert!(board.build_index(&interrupt).is_err());
    assert_eq!(board.filter_spelers(&FilterX(7)), ["[6:<7,0>]"]);
    assert!((0..=3000).all(|x| board.is_bezet(x, 0) == (x > 0)));
}

#[test]
fn figure_sort_stops_when_the_writer_fails_and_restarts() {
    /// Fails every write, and records the text of the last one.
    struct FailingWriter(Option<String>);

    impl Write for FailingWriter {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 = Some(text.to_owned());
            Err(fmt::Error)
        }
    }

    let (figure, mut writer) = (Figuur::new(), FailingWriter(None));
    let mut names: Vec<String> = (0..70_000).map(|index| index.to_string()).collect();
    names.iter().for_each(|name| assert_eq!(figure.voeg_toe(Vorm::new(name)), Ok(true)));
    assert!(write!(writer, "{figure}").is_err());
    assert_eq!(writer.0.as_deref(), Some(""), "the sort must poll the writer before `{{` is written");
    names.sort();
    assert!(figure.vormen().iter().map(Vorm::naam).eq(&names));
}
