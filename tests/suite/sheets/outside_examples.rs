//! Code and expected outputs outside a sheet's examples.

use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_sheet_passes, replay_sheet};
use crate::strategies::create_seeded_config;

const EXAMPLE: &str = "Voorbeeld\na = Speler('An', 5, 10)\nprint(a) # [An:<5,10>]\n\nNu volgt de rest.\n\n";

#[test]
fn compares_an_expected_output_at_any_position() {
    for (code, correct, incorrect) in [
        ("a.ga_rechts()\na.get_xy() # @", "(6, 10)", "(5, 10)"),
        ("print(ArcadeMachine.speelhal) # @", "Pixel Palace", "Game Zone"),
        ("a.get_naam()\n# @", "An", "Bo"),
        (
            "Bo = Speler('Bo', 5, 10)\n\nBo.ga_rechts()\n\nDan staat hij hier.\n\nBo.get_xy() # @",
            "(6, 10)",
            "(5, 10)",
        ),
        ("7 # @", "7", "8"),
        ("len([1])\n\nUitvoer: @", "1", "2"),
        ("print(7)\n\nDat is een getal.\n\nUitvoer:\n\n@", "7", "8"),
        ("print(repr(a))\n\nUitvoer:\n@", "Speler('An', 5, 10)", "Speler('An', 6, 10)"),
        (
            "```\nfor n in [1, 2]:\n  a.ga_rechts()\n\n  a.ga_boven()\nprint(a) # @\n```",
            "[An:<7,12>]",
            "[An:<5,10>]",
        ),
        (
            "class Speler:\n  def f(self): # een methode\n    self.x = y\n\nOefening #2\n\nprint(7) # @",
            "7",
            "8",
        ),
        ("Voorbeeld: print(7) # @", "7", "8"),
        ("Voorbeeld\nprint(7)\nExample output: @", "7", "8"),
    ] {
        assert_sheet_passes(&format!("{EXAMPLE}{}\n", code.replace('@', correct)), 2);
        replay_sheet(format!("{EXAMPLE}{}\n", code.replace('@', incorrect)))
            .assert_stdout_contains(1, "the output differs");
    }
    replay_sheet(format!("{EXAMPLE}a get_naam # An\n")).assert_stdout_contains(1, "`a.get_naam()`");
    replay_sheet(format!("{EXAMPLE}Ann get_naam # An\n")).assert_stdout_contains(1, "`Ann`");
    replay_sheet(format!("print(1) # 2\n\n{EXAMPLE}")).assert_stdout_contains(1, "a:1: the output differs");
}

#[test]
fn fails_on_an_uncompared_output() {
    for text in ["Uitvoer:\n\n5", "Output: 5", "- print(a) # 5", "1. Probeer dit: print(a) # 5"] {
        replay_sheet(format!("{EXAMPLE}{text}\n"))
            .assert_stdout_contains(1, "a:7: this expected output was not compared");
    }
    replay_sheet(format!("{EXAMPLE}# [An:<5,10>]\n"))
        .assert_stdout_contains(1, "a:7: this expected output is not directly below a statement");
}

#[test]
fn skips_code_without_an_expected_output() {
    for text in
        ["b = onbekend # een naam", "get_xy() # geeft een tuple", "Uitvoer:\n\nDe naam van de speler."]
    {
        assert_sheet_passes(&format!("{EXAMPLE}{text}\n"), 1);
    }
}

proptest! {
    #![proptest_config(create_seeded_config(60))]

    #[test]
    fn result_is_independent_of_prose(
        steps in prop::collection::vec((
            select(&["", "\nDaarna gaat hij verder.\n\n", "\n2. Bewegen\n", "\nMaak een methode:\n\nspeel(score)\n\n"]),
            select(&["a.ga_rechts()", "a.ga_rechts() # een stap", "for n in [1]:\n  a.ga_rechts()"]),
        ), 1..6),
        prose in select(&["", "\nDan staat hij hier.\n\n"]),
        layout in select(&[" # @", "\n# @", "\n\nUitvoer:\n\n@", "\nOutput: @"]),
    ) {
        let moves = String::from_iter(steps.iter().map(|(prose, statement)| format!("{prose}{statement}\n")));
        let build_sheet = |x: usize| format!("{EXAMPLE}{moves}{prose}print(a){}\n", layout.replace('@', &format!("[An:<{x},10>]")));
        assert_sheet_passes(&build_sheet(5 + steps.len()), 2);
        replay_sheet(build_sheet(4 + steps.len())).assert_stdout_contains(1, "the output differs");
    }
}
