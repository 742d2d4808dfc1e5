//! Completion, hints, colour and notes.

use super::TestTerminal;
use crate::support::TestDirectory;

fn start_repl_with_objects() -> (TestDirectory, TestTerminal) {
    let setup_script = "a = speler Bo 1 1\nspeler An 5 10\nmachine = machine Pong 1 0 0\nvierkant = rechthoek V 2 2\nf = geefalles";
    let directory = TestDirectory::with_file("mijn wereld.speel", setup_script);
    let terminal = TestTerminal::start_command(&directory, 200, "\"$SPEELTUIN\" -i mijn*");
    (directory, terminal)
}

#[test]
fn completion_candidates_by_context() {
    let (_directory, mut terminal) = start_repl_with_objects();
    for (input, expected_candidates) in [
        ("spe", "speelhal spel speler"),
        ("An ", "ga_boven ga_links ga_onder ga_rechts get_naam get_xy"),
        ("print(An.ge", "get_naam get_xy"),
        ("machine get_", "get_credits get_highscore"),
        ("spel += ", "An a"),
        ("fig += ", "D R vierkant"),
        ("spel filter_spelers ", "f filternaam filterx geefalles"),
        ("spel.filter_spelers(", "FilterNaam FilterX GeefAlles f"),
        ("isinstance An Fi", "Figuur FilterNaam FilterX"),
        (":", ":check :draw :help :inspect :lang :list :load :quit :reset :save :undo :with"),
        (":lang ", "en nl"),
        ("hulp ga_", "ga_boven ga_links ga_onder ga_rechts"),
        (":draw ", "fig speelhal spel vierkant"),
    ] {
        let row = terminal.get_cursor_position().0;
        terminal
            .send_keys(input)
            .send_keys("\t\t")
            .wait_until(expected_candidates, |terminal| terminal.get_cursor_position().0 == row + 2);
        let actual_candidates = terminal.emulator.screen().contents_between(row + 1, 0, row + 2, 0);
        assert_eq!(actual_candidates.split_whitespace().collect::<Vec<_>>().join(" "), expected_candidates);
        terminal.wait_until("prompt", |terminal| terminal.get_cursor_position().1 > 4).cancel_line();
    }
}

#[test]
fn completion_follows_line_syntax() {
    let (_directory, mut terminal) = start_repl_with_objects();
    for (input, expected_line) in [
        ("An ga_r", "An ga_rechts"),
        ("An.ga_r", "An.ga_rechts()"),
        ("Recht", "Rechthoek(naam, l, b)"),
        ("recht", "rechthoek naam l b"),
        ("ArcadeMachine.", "ArcadeMachine.speelhal"),
        ("An.__st", "An.__str__()"),
        ("print(f'{1 + An.get_n", "print(f'{1 + An.get_naam()"),
        ("hash(vi", "hash(vierkant"),
        (":help max_", ":help max_oppervlakte"),
        (":load mi", ":load mijn\\ wereld.speel"),
    ] {
        terminal
            .send_keys(input)
            .send_keys("\t")
            .wait_for_line(&format!(">>> {expected_line}"))
            .cancel_line();
    }
    assert_eq!(terminal.enter_line(":reset"), "# started a new world");
    assert!(terminal.enter_line(":load mi\t").ends_with("# loaded mijn wereld.speel: 5 changes"));
}

#[test]
fn parameter_hints_displayed_but_not_inserted() {
    let (_directory, mut terminal) = start_repl_with_objects();
    for (input, expected_hint) in [
        ("speler An ", "x y"),
        ("speler An 1", " y"),
        ("Speler('An'", ", x, y)"),
        ("print(spel.is_bezet(1, ", "y)"),
        ("fig += R ", "naam l b"),
        ("fig += ('D', ", "naam, b, h)"),
        ("machine speel", " score"),
    ] {
        terminal.send_keys(input).wait_for_line(&format!(">>> {input}{expected_hint}"));
        let end_column = (4 + input.len()) as u16;
        terminal.wait_until("cursor", |terminal| terminal.get_cursor_position().1 == end_column);
        assert!(terminal.emulator.screen().cell(terminal.get_cursor_position().0, end_column).unwrap().dim());
        terminal.cancel_line();
    }
    assert_eq!(terminal.enter_line("speler Cody \x1b[C1 2"), "[Cody:<1,2>]");
}

#[test]
fn syntax_highlighting_and_cursor_position() {
    let directory = TestDirectory::new();
    let mut terminal = TestTerminal::start_default(&directory);
    terminal
        .send_keys("speler 花e\u{301} 5 'a")
        .wait_for_text("5 'a")
        .wait_until("cursor", |terminal| terminal.get_cursor_position().1 == 19);
    let get_color =
        |column| terminal.emulator.screen().cell(terminal.get_cursor_position().0, column).unwrap().fgcolor();
    use vt100::Color::{Default, Idx};
    assert_eq!(
        [get_color(4), get_color(11), get_color(15), get_color(18)],
        [Idx(5), Default, Idx(3), Idx(2)]
    );
}

#[test]
fn notes_after_statements() {
    let (_directory, mut terminal) = start_repl_with_objects();
    for (line, expected_response) in [
        ("An ga_rechts", "# An is now [An:<6,10>]"),
        ("spel += An", "# added [An:<6,10>] to spel"),
        ("spel += An", "# spel already has a Speler named An, so nothing was added"),
        ("fig += R An 4 5", "# added (An,R)[4,5] to fig, without storing it in a variable"),
        ("machine speel 5", "# no credits, so machine did not change"),
        (
            "speler An 0 -1",
            "[An:<0,0>]\n# the replaced player [An:<6,10>] is still on the board spel; a negative coordinate became 0",
        ),
        ("An ga_links", "# x is already 0, so An did not change"),
        ("Vorm('A')", "(A,?)\n# the object is not stored in a variable; to keep it, write `NAME = …`"),
        ("n = 5", "# n is 5"),
        ("speelhal = Zaal", "# speelhal is now Zaal"),
        ("An get_xy", "(0, 0)"),
        ("x, y = An.Get_XY()", "# x is 0, y is 0; in Python, write `get_xy` instead of `Get_XY`"),
        ("b = Bordspel()", "# b is a BordSpel: []; in Python, write `BordSpel` instead of `Bordspel`"),
        (
            "Print(true, arcademachine.Speelhal)",
            "True Zaal\n# in Python, write `print`, `True`, `ArcadeMachine`, `speelhal` instead of `Print`, `true`, `arcademachine`, `Speelhal`",
        ),
        ("[An][0] GA_BOVEN", "# [An][0] is now [An:<0,1>]"),
    ] {
        assert_eq!(terminal.enter_line(line), expected_response);
    }
}

#[test]
fn note_truncation_for_large_value() {
    let directory = TestDirectory::with_file(
        "groot",
        (0..3000).map(|n| format!("fig += R V{n} 1 1\n")).collect::<String>(),
    );
    let note = TestTerminal::start_command(&directory, 80, "\"$SPEELTUIN\" -i groot").enter_line("g = fig");
    assert!(note.starts_with("# g is a Figuur: {(V0,R)") && note.chars().count() <= 80, "{note}");
}

#[test]
fn note_wrapping_at_word_boundaries() {
    let note =
        TestTerminal::start_command(&TestDirectory::new(), 30, "\"$SPEELTUIN\"").enter_line("Vorm('A')");
    assert_eq!(note, "(A,?)\n# the object is not stored in\n# a variable; to keep it,\n# write `NAME = …`");
}

#[test]
fn tab_inside_a_word_completes_the_whole_word() {
    let (_directory, mut terminal) = start_repl_with_objects();
    for (before, after, expected) in [
        ("An ga_re", "chts", "An ga_rechts!"),
        ("An ", "ga_rechts", "An ga_rechts!"),
        ("An ga_", "rec", "An ga_rechts!"),
        ("An.ga_re", "chts()", "An.ga_rechts!()"),
        ("recht", "hoek A 1 2", "rechthoek! A 1 2"),
        (":un", "do", ":undo!"),
        (":load mi", "jn\\ wereld.speel", ":load mijn\\ wereld.speel!"),
    ] {
        // The `!` marks the cursor position after completion.
        terminal.send_keys(before).send_keys(after).send_keys(&"\x1b[D".repeat(after.len())).send_keys("\t!");
        terminal.wait_for_line(&format!(">>> {expected}")).cancel_line();
    }
}
