//! `replay` on exercise sheets.

mod fill;
mod markup;
mod outside_examples;
mod python;

use crate::encodings::encode_valid_variants;
use crate::support::{CommandOutput, TestDirectory};

const SHEET: &str = include_str!("../../sheets/herhaling.txt");

fn replay_sheet(sheet: impl AsRef<[u8]>) -> CommandOutput {
    replay_file("a", sheet)
}

fn replay_file(name: &str, sheet: impl AsRef<[u8]>) -> CommandOutput {
    TestDirectory::with_file(name, sheet).run_cli(&["replay", name])
}

#[track_caller]
fn assert_sheet_passes(sheet: &str, compared_count: usize) {
    assert_file_passes("a", sheet, compared_count);
}

#[track_caller]
fn assert_file_passes(name: &str, sheet: &str, compared_count: usize) {
    let output = replay_file(name, sheet);
    let expected_summary = format!("sheets: 1 passed, 0 failed, {compared_count} output");
    assert!(
        output.exit_code == 0 && output.stdout.starts_with(&expected_summary) && output.stderr.is_empty(),
        "{sheet}\n{output:#?}"
    );
}

/// Replays all `sheets` in one process and returns those that pass.
fn find_passing_sheets(sheets: Vec<String>) -> Vec<String> {
    let directory = TestDirectory::new();
    sheets.iter().enumerate().for_each(|(index, sheet)| directory.write_file(&format!("{index}.txt"), sheet));
    let output = directory.run_cli(&["replay", "*.txt"]);
    match output.stdout.contains(&format!("sheets: 0 passed, {} failed", sheets.len())) {
        true => Vec::new(),
        false => sheets.into_iter().filter(|sheet| replay_sheet(sheet).exit_code == 0).collect(),
    }
}

#[test]
fn sheet_in_supported_encodings() {
    for bytes in encode_valid_variants(SHEET) {
        replay_sheet(bytes).assert_stdout_eq("sheets: 1 passed, 0 failed, 10 outputs compared\n");
    }
}

#[test]
fn single_character_mutations_fail() {
    let lines: Vec<&str> = SHEET.lines().collect();
    let checked_line_ranges = [13..=17, 20..=22, 30..=34, 38..=39, 47..=58];
    let mut sheets = Vec::new();
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(index, _)| checked_line_ranges.iter().any(|range| range.contains(&(index + 1))))
    {
        let end = line.find("# een stap").unwrap_or(line.len());
        for (offset, c) in line[..end].char_indices().filter(|(_, c)| !c.is_whitespace()) {
            let mutated = format!("{}q{}", &line[..offset], &line[offset + c.len_utf8()..]);
            sheets.push([&lines[..index], &[&mutated], &lines[index + 1..]].concat().join("\n"));
        }
    }
    assert!(sheets.len() > 500);
    assert_eq!(find_passing_sheets(sheets), [""; 0]);
}

#[test]
fn mistyped_statement_not_classified_as_prose() {
    let mistyped_statements = [
        "Ann ga_rechts",
        "An ga rechts",
        "An ga_rechts.",
        "An ga_rehcts",
        "An rechts",
        "Ann speel",
        "an ga_rechts",
        "Spler Bo 1 2",
        "Speler Bo 1",
        "spler Bo een twee",
        "spel An",
        "spel + = An",
        "Spel + An",
        "Pint An # [An:<5,10>]",
        "Anga_rechts",
        "An.ga_rechts(",
        "An. ga_rechts",
        "speelhal Game Zone van de school",
        "pint \"een tekst van heel wat woorden\"",
        "For speler in spelers:\n  1",
        "fr speler in de spelers:\n  1",
        "for speler spelers:",
        "Astro Run | machine 4 | credits: 2 | highscore: 3000",
        "forvorm in v + r + d:\n  fig += vorm",
        "FOR VORM IN V:\n  fig += vorm",
        "r [Rechthoek(naam, l, b) for (naam, l, b) in zip(n, [1, 2], [3, 4])]\nfig += r",
        "Print An Bo\n\nUitvoer:\n\nTrue",
        "Ann\n\nUitvoer:\n\nTrue",
        "Fig Figuur\nfig += vorm A",
        "class Speler:\n  Een klasse voor de spelers.",
    ];
    let mut sheets = Vec::new();
    for statement in mistyped_statements {
        for title in ["Voorbeeld\n", ""] {
            for (prefix, suffix) in
                [("", ""), ("\n", ""), ("", "\nAn.ga_boven()"), ("\n", "\n\nAn.ga_boven()")]
            {
                sheets.push(format!(
                    "{title}An = Speler('An', 5, 10)\nAn # [An:<5,10>]\n{prefix}{statement}{suffix}\n"
                ));
            }
        }
    }
    assert_eq!(find_passing_sheets(sheets), [""; 0]);
}

#[test]
fn prose_ends_example() {
    for prose in [
        "Klasse Rechthoek",
        "Figuur",
        "Speler verplaatsen",
        "TIP",
        "Opgave 2",
        "Tip:",
        "7. Machines vergelijken met ==",
        "Machines vergelijken met ==",
        "De methode get_xy()",
        "• naam",
        "**Deel twee**",
        "An staat nu op (5, 10).",
        "Zet de rest in commentaar met # ervoor.",
        "de methode get_xy() levert een tuple van twee getallen",
        "Maak een methode:",
        "get_xy() geeft een tuple terug.",
        "(Let op: de volgorde is vrij.)",
        "Programmeer in deze klasse:",
        "For this exercise, two machines are equal.",
    ] {
        for separator in ["", "\n"] {
            let sheet = format!(
                "Voorbeeld\nSpeler('An', 5, 10) # [An:<5,10>]\n\n{prose}\n{separator}Dan komt er tekst.\n\nspeel(score)\n"
            );
            assert_sheet_passes(&sheet, 1);
        }
    }
    assert_sheet_passes("Voorbeeld\n1 # 1\nKlasse Vorm\nElke vorm heeft een naam.\nfout", 1);
    assert_sheet_passes("Voorbeeld\n1 # 1\nDat is alles.\nfout", 1);
}

#[test]
fn example_title_formats() {
    for title in [
        "Example 2:",
        "VOORBEELD",
        "  Voorbeelden",
        "## Voorbeeld",
        "3.1 Voorbeeld",
        "Voorbeeld\n---------",
        "Voorbeeld met uitvoer:",
        "Example\nThis goes on from above.\n\nGiven the number from above,\nrun these lines:",
        "Voorbeeld\n\nBekijk deze code:\n\n```python",
    ] {
        assert_sheet_passes(&format!("Voorbeeld\nn = 1\nn # 1\n\n{title}\n    print(n) # 1\n"), 2);
    }
}

#[test]
fn sheet_without_title() {
    assert_sheet_passes("Les 1\n\nvoorbeeld = 1\nvoorbeeld # 1\n\nEn dan komt de rest.\n\n2 # 2\n", 2);
}

#[test]
fn expected_output_formats() {
    for (example, compared_count) in [
        ("1 # -> 1\n2 # Output: 2\n3\n# Uitvoer:\n# 3", 3),
        ("1 # toon het getal\n# 1\n# En nu de volgende\n2 # 2", 2),
        ("1 # toon het getal\n2\nExpected output:\n  1\n  2\n\n3\n\nVoorbeelduitvoer:\n\n3", 3),
        ("1 # 1\n2\n\nExample output:\n\n2", 2),
        ("'' #\n'# a' # # a\n'a ' # a  ", 3),
        ("n = 1 # het getal\n# ------\n#print(n)\nn # 1", 1),
        ("for n in [1, 2]: # elk getal\n  # toon\n  print(n)\n  # 1\n  # 2", 2),
        ("print('set', set(['a, b', \"c'\", 'd'])) # set {'d', \"c'\", 'a, b'}", 1),
    ] {
        assert_sheet_passes(&format!("Voorbeeld\n{example}\n"), compared_count);
    }
}

#[test]
fn missing_or_differing_expected_output() {
    for (example, expected_text) in [
        ("2", "a:3: unexpected output"),
        ("2\n\n# 2", "a:5: this expected output is not directly below a statement"),
        ("2 # 2\n# 3", "a:4: the output differs"),
        ("ArcadeMachine.speelhal # Pixel Paleis", "expected: Pixel Paleis"),
        ("n = 2 # 2", "actual:   (nothing)"),
        ("n = 2 # False", "actual:   (nothing)"),
        ("n = 2\n\nUitvoer:\n\n2\n2", "actual:   (nothing)"),
        ("2\n3\n\nUitvoer:\n\n3\n2", "a:8: the output differs"),
        ("2\n3\n\nUitvoer:\n\n2", "expected: (nothing)"),
        ("2 # 3\n\nUitvoer:\n\n2", "expected: 3"),
        ("2\n\nKlasse Vorm\n\nDat geeft deze uitvoer:\n\n2", "unexpected output"),
        ("2\n\nVoorbeeld\nn = 1\nUitvoer:\n2", "unexpected output"),
        ("\nVoorbeeld\n\nUitvoer:\n\n2", "actual:   (nothing)"),
        ("print('a ') # a", "ends in whitespace"),
        ("for t in ['An']:\n  print(t)\n# An\n# Game Zone", "expected: Game Zone"),
        ("for t in []:\n  print(t) # An", "expected: An"),
        ("fig = Figuur()\nfig += Vorm('A')\nfig += Vorm('B')\nfig # {(B,?),(A,?)}", "the output differs"),
        ("[1, 2] # [2, 1]", "the output differs"),
        ("set([1, 2]) # {1, 2, 2}", "the output differs"),
        ("fout # error: unknown name `fout`", "--> a:3:1"),
    ] {
        replay_sheet(format!("Voorbeeld\n1 # 1\n{example}\n"))
            .assert_stdout_contains(1, expected_text)
            .assert_stdout_contains(1, "sheets: 0 passed, 1 failed");
    }
}

#[test]
fn sheet_without_comparisons() {
    for (sheet, expected_error) in [
        ("", "a:1: there is no statement"),
        ("Dit is alleen maar tekst.\n", "a:1: there is no statement"),
        ("Voorbeeld\nn = 1\n", "a:1: no statement has an expected output"),
        ("Speler('An', 5, 10)\n", "`speeltuin record`"),
        ("# titel\n>> fig\n", "a:2: this looks like a statement with a missing or mistyped prompt"),
        (
            "Voorbeeld\n1 # 1\n\nDat is alles.\u{2028}Voorbeeld",
            "a:4: this line contains a Unicode line separator",
        ),
    ] {
        replay_sheet(sheet)
            .assert_stderr_contains(1, expected_error)
            .assert_stdout_contains(1, "0 passed, 1 failed");
    }
}

#[test]
fn update_skips_sheets_and_counts_separately() {
    let directory = TestDirectory::with_file("a", "1 # 2\n");
    directory.write_file("b", ">>> 1\n");
    let expected_summary = "`--update` does not change exercise sheets; correct them in an editor.\n\
                   transcripts: 0 passed, 1 updated, 0 failed\nsheets: 0 passed, 1 failed, 1 output compared\n";
    directory.run_cli(&["replay", "--update", "a", "b"]).assert_stdout_contains(1, expected_summary);
    assert_eq!(directory.read_file("a"), "1 # 2\n");
}

#[test]
fn inline_output_header() {
    let sheet_start = "Voorbeeld\n\nr = Rechthoek('B', 1, 2)\nprint(r.oppervlakte())";
    assert_sheet_passes(&format!("{sheet_start}\n\nUitvoer: 2\n"), 1);
    for sheet_end in ["\n\nUitvoer: 3\n", "  # 2\nOutput: 3\n"] {
        replay_sheet(format!("{sheet_start}{sheet_end}")).assert_stdout_contains(1, "the output differs");
    }
}

#[test]
fn wrapped_statement_in_and_outside_an_example() {
    let code = "for n in [1,  # eerst\n\n          2]:\n    print(n)\n# 1\n# 2\n";
    assert_sheet_passes(&format!("Voorbeeld\n\n{code}"), 2);
    let sheet = "Voorbeeld\n1 # 1\n\nDat is alles.\n\nv = [1,\n2]\nprint(v,\n      3) # [1, 2] 3\n";
    assert_sheet_passes(sheet, 2);
    replay_sheet(sheet.replace("] 3", "] 4")).assert_stdout_contains(1, "a:9: the output differs");
}

#[test]
fn prose_before_the_first_prompt_makes_a_sheet() {
    let sheet = "Schrijf een klasse.\n\n>>> n = 'An'\n>>> n\n'An'\n\nEn verder:\n\n    >>> print(n)\n    An\n\nKlaar.\n";
    assert_file_passes("a.txt", sheet, 2);
    replay_file("a.txt", sheet.replace("    An", "    Bo")).assert_stdout_contains(1, "a.txt:10: the output");
    replay_file("a.transcript", sheet).assert_stderr_contains(1, "before the first `>>> `");
    replay_file("a.txt", "speler An 5 10\n>>> 1\n1\n").assert_stderr_contains(1, "before the first `>>> `");
    replay_file("a.txt", "# Les 1\n>>> 'An'\nAn\n").assert_stdout_eq("transcripts: 1 passed, 0 failed\n");
}
