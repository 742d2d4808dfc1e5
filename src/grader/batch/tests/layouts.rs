//! Examples of each layout, and of the cases in which a name is ambiguous.

use super::{ARCADE, FIGUUR, TestDownload, assert_attempts};

const SPELER: &str = "class Speler: pass\n";
const BORDSPEL: &str = "from speler import Speler\nclass BordSpel: pass\n";
const OTHER_ARCADE: &str = "class ArcadeMachine: x = 1\n";

#[test]
fn dodona_roster_names_students() {
    let roster = "\"filename\",\"full_name\"\n\"a\",\"an peeters\"\n\"b\",\"bo\"\n";
    assert_attempts(
        &[
            ("info.csv", roster),
            ("een/an peeters.py", ARCADE),
            ("een/an peeters-1.py", ARCADE),
            ("een/bo.py", ""),
            ("twee/bo.py", FIGUUR),
            ("twee/an peeters.py", ""),
        ],
        &[
            "an peeters: arcade: een/an peeters.py",
            "an peeters-1: arcade: een/an peeters-1.py",
            "bo: arcade: empty",
            "bo: figuur: twee/bo.py",
            "ignored: info.csv",
        ],
    );
}

#[test]
fn dodona_exercises_with_unknown_names() {
    let both = format!("{ARCADE}{FIGUUR}");
    assert_attempts(
        &[
            ("An Peeters/pong.py", ARCADE),
            ("An Peeters/pong-met-tekening.py", &both),
            ("Bo Claes/pong.py", ARCADE),
            ("Bo Claes/pong-met-tekening.py", FIGUUR),
        ],
        &[
            "An Peeters: arcade: An Peeters/pong.py",
            "An Peeters: figuur: An Peeters/pong-met-tekening.py",
            "Bo Claes: arcade: Bo Claes/pong.py",
            "Bo Claes: figuur: Bo Claes/pong-met-tekening.py",
        ],
    );
    assert_attempts(
        &[("pong/An Peeters.py", ARCADE), ("tekening/An Peeters.py", FIGUUR)],
        &["An Peeters: arcade: pong/An Peeters.py", "An Peeters: figuur: tekening/An Peeters.py"],
    );
}

#[test]
fn classmates_tell_which_exercise_a_slug_is() {
    let files = ["An Peeters", "Bo Claes"]
        .map(|name| [(format!("{name}/pong.py"), ARCADE), (format!("{name}/tekening.py"), FIGUUR)])
        .concat();
    let others = [("Cas Maes/pong.py".to_owned(), ""), ("Cas Maes/tekening.py".to_owned(), "clas Vorm")];
    let download = TestDownload::new(&[files, others.into()].concat(), true);
    assert_eq!(
        download.describe_attempts()[4..],
        ["Cas Maes: arcade: empty", "Cas Maes: figuur: Cas Maes/tekening.py"]
    );
}

#[test]
fn misspelt_class_is_an_attempt() {
    let both = format!("class Arcade_Machien: pass\n{FIGUUR}");
    assert_attempts(
        &[("An/les.py", both.as_str()), ("An/notities.py", "class Spelers: pass")],
        &["An: arcade figuur: An/les.py"],
    );
}

#[test]
fn latest_attempt_counts_even_without_class() {
    assert_attempts(
        &[
            ("An Peeters/arcade/9.py", ARCADE),
            ("An Peeters/arcade/10.py", "print("),
            ("Bo Claes/arcade/7.py", ARCADE),
        ],
        &["An Peeters: arcade: An Peeters/arcade/10.py", "Bo Claes: arcade: Bo Claes/arcade/7.py"],
    );
}

#[test]
fn numbered_exercises_are_not_attempts() {
    assert_attempts(
        &[("An/1.py", ARCADE), ("An/2.py", FIGUUR)],
        &["An: arcade: An/1.py", "An: figuur: An/2.py"],
    );
}

#[test]
fn scratch_files_and_tests_make_no_rows() {
    assert_attempts(
        &[
            ("An/pong.py", ARCADE),
            ("An/pong_oud.py", OTHER_ARCADE),
            ("An/klad.py", OTHER_ARCADE),
            ("An/tests/test_pong.py", "import pong"),
            ("An/notities.py", "1"),
            ("Bo/les.py", ARCADE),
            ("Bo/les (1).py", OTHER_ARCADE),
        ],
        &["An: arcade: An/pong.py", "Bo: arcade: Bo/les (1).py (review)"],
    );
}

#[test]
fn modules_form_one_solution() {
    let filter = "class FilterX: pass\n";
    assert_attempts(
        &[
            ("An/speler.py", SPELER),
            ("An/bord.py", BORDSPEL),
            ("An/filters.py", filter),
            ("An/main.py", "from bord import *\nfrom filters import FilterX"),
            ("Bo/speler.py", SPELER),
            ("Bo/bord.py", BORDSPEL),
            ("Bo/filters.py", filter),
            ("Cas/speler.py", SPELER),
            ("Cas/bord.py", BORDSPEL),
            ("Cas/main.py", "from bord import *"),
        ],
        &[
            "An: bordspel: An/main.py",
            "Bo: bordspel: Bo/bord.py + Bo/speler.py + Bo/filters.py",
            "Cas: bordspel: Cas/bord.py",
        ],
    );
    assert_attempts(&[("speler.py", SPELER), ("bord.py", BORDSPEL)], &["klas: bordspel: bord.py"]);
}

#[test]
fn students_without_code_get_rows() {
    assert_attempts(
        &[
            ("An/pyvenv.cfg", ""),
            ("An/lib/a.py", FIGUUR),
            ("An/les.py", ARCADE),
            ("Bo/scherm.png", "x"),
            ("Cas", ARCADE),
            ("Dirk.docx", "x"),
            ("Eva/pyvenv.cfg", ""),
            ("Fien.rar", "x"),
            ("gijs/.git/HEAD", ""),
            ("gijs/conftest.py", ""),
            ("gijs/README.md", ""),
            ("opgave.pdf", "x"),
            ("venv/pyvenv.cfg", ""),
        ],
        &[
            "An: arcade: An/les.py",
            "Bo: arcade: unusable",
            "Cas: arcade: Cas",
            "Dirk: arcade: unusable",
            "Eva: arcade: empty",
            "Fien: arcade: unusable",
            "gijs: arcade: empty",
            "ignored: opgave.pdf",
            "ignored: venv",
        ],
    );
}

#[test]
fn ambiguous_files_stay_separate() {
    assert_attempts(
        &[
            ("groep-a/An.py", ARCADE),
            ("groep-b/An.py", FIGUUR),
            ("maandag/Bo.py", ARCADE),
            ("maandag/Cas.py", FIGUUR),
            ("2A/1001.py", ARCADE),
            ("2A/1002.py", ARCADE),
        ],
        &[
            "1001: arcade: 2A/1001.py",
            "1002: arcade: 2A/1002.py",
            "Bo: arcade: maandag/Bo.py",
            "Cas: arcade figuur: maandag/Cas.py",
            "groep-a/An.py: arcade: groep-a/An.py",
            "groep-b/An.py: arcade figuur: groep-b/An.py",
        ],
    );
    assert_attempts(
        &[("inf_2024_1_an.py", ARCADE), ("inf_2024_1_bo.py", ARCADE)],
        &["inf_2024_1_an: arcade: inf_2024_1_an.py", "inf_2024_1_bo: arcade: inf_2024_1_bo.py"],
    );
}

#[test]
fn enclosing_directory_is_not_a_student() {
    assert_attempts(
        &[("Informatica/an/les.py", ARCADE), ("Informatica/bo/scan.pdf", "x")],
        &["an: arcade: Informatica/an/les.py", "bo: arcade: unusable"],
    );
    assert_attempts(
        &[("an/les.py", ARCADE), ("an/geluid/a.wav", "x"), ("an/plaatjes/a.png", "x")],
        &["an: arcade: an/les.py"],
    );
}

#[test]
fn canvas_anonymous_and_numbered_names() {
    assert_attempts(
        &[
            ("LATE_anon_Ab3xZ_51_oef-1.py", ARCADE),
            ("LATE_anon_Ab3xZ_52_oef-2.py", FIGUUR),
            ("anon_q9Rt2_link.html", "x"),
        ],
        &[
            "anon_Ab3xZ: arcade: LATE_anon_Ab3xZ_51_oef-1.py",
            "anon_Ab3xZ: figuur: LATE_anon_Ab3xZ_52_oef-2.py",
            "anon_q9Rt2: arcade figuur: unusable",
        ],
    );
}

#[test]
fn exercise_of_half_the_class_is_required() {
    let both = format!("{ARCADE}{FIGUUR}");
    let files = [("An.py", both.as_str()), ("Bo.py", ARCADE), ("Cas.py", ""), ("Dirk.py", ARCADE)];
    assert_attempts(
        &files[..3],
        &["An: arcade figuur: An.py", "Bo: arcade figuur: Bo.py", "Cas: arcade figuur: empty"],
    );
    assert_attempts(
        &files,
        &["An: arcade figuur: An.py", "Bo: arcade: Bo.py", "Cas: arcade: empty", "Dirk: arcade: Dirk.py"],
    );
}

#[test]
fn namesakes_with_one_exercise_stay_separate() {
    let board = "class BordSpel: pass\n";
    assert_attempts(
        &[("5A/An.py", SPELER), ("5A/Bo.py", SPELER), ("5B/An.py", board), ("5B/Cas.py", board)],
        &[
            "5A/An.py: bordspel: 5A/An.py",
            "5B/An.py: bordspel: 5B/An.py",
            "Bo: bordspel: 5A/Bo.py",
            "Cas: bordspel: 5B/Cas.py",
        ],
    );
}

#[test]
fn module_with_one_importer_keeps_its_row() {
    let [an, bo] =
        ["import bert, hulp, random", "import hulp, random"].map(|line| format!("{line}\n{ARCADE}"));
    assert_attempts(
        &[
            ("an.py", an.as_str()),
            ("bert.py", "clas ArcadeMachine"),
            ("bo.py", &bo),
            ("hulp.py", "import basis"),
            ("basis.py", "x = 1"),
            ("random.py", "x = 1"),
        ],
        &[
            "an: arcade: an.py",
            "bert: arcade: bert.py",
            "bo: arcade: bo.py",
            "random: arcade: random.py",
            "ignored: basis.py",
            "ignored: hulp.py",
        ],
    );
}

#[test]
fn canvas_data_files_keep_their_numbers() {
    let files = [("an_7_101_les-1.py", ARCADE), ("an_7_102_level-1.txt", "1"), ("an_7_103_level-2.txt", "2")];
    let download = TestDownload::new(&files, true);
    let entries = &download.download.assignment.students[0].entries;
    assert_eq!(
        Vec::from_iter(entries.iter().map(|entry| entry.get_name())),
        ["level-2.txt", "level-1.txt", "les.py"]
    );
}

#[test]
fn files_with_one_custom_class_stay_separate() {
    let paths =
        ["5A/an.py", "5A/bo.py", "cas/bank.py", "cas/bank_v2.py", "cas/a_oud.py", "Dirk/a.py", "Dirk/b.py"];
    let download = TestDownload::new(&paths.map(|path| (path, "class Rekening: pass")), true);
    let names = download.download.assignment.students.iter().map(|student| student.name.as_str());
    assert_eq!(Vec::from_iter(names), ["an", "bo", "cas", "Dirk"]);
}
