//! Which files a student's result comes from, and which files a submission can read.

use std::io::{Cursor, Write};

use serde_json::{Value, json};

use super::batch::{extract_verdicts, run_batch_check};
use super::{CLASSIC_SOLUTION, get_arcade_solution, get_exercise_containing, mutate_exercise};
use crate::support::TestDirectory;

fn create_zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(content.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Returns a notebook with a text cell, a cell of magics, `source` as cell 3, and a main program.
fn create_notebook(source: &str) -> String {
    let code_cells = ["%load_ext autoreload\n!pip list", source, "display(ArcadeMachine.speelhal)"]
        .map(|code| json!({ "cell_type": "code", "source": Vec::from_iter(code.split_inclusive('\n')) }));
    let cells = [&[json!({ "cell_type": "markdown", "source": "De speelhal" })], &code_cells[..]].concat();
    json!({ "cells": cells }).to_string()
}

/// Returns the source of the board game, split before `class GeefAlles` or its parent, and before `class BordSpel`.
fn split_board_game() -> [String; 3] {
    let source = get_exercise_containing("class Speler");
    let speler_offset = source.find("class Speler").unwrap();
    let filters_offset = speler_offset + source[speler_offset..].find("\nclass ").unwrap();
    let board_offset = source.find("class BordSpel").unwrap();
    [&source[..filters_offset], &source[filters_offset..board_offset], &source[board_offset..]]
        .map(str::to_owned)
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn dodona_files_hold_one_exercise_each() {
    let figuur = get_exercise_containing("class Vorm");
    let files = [
        ("arcade/An Peeters/9.py", mutate_exercise("self.__credits += aantal", "pass")),
        ("arcade/An Peeters/10.py", get_arcade_solution().to_owned()),
        ("arcade/Bo Claes/11.py", get_arcade_solution().to_owned()),
        ("figuur/An Peeters/12.py", format!("class ArcadeMachine: pass\n{figuur}")),
        ("figuur/Bo Claes.py", String::new()),
    ];
    let directory = TestDirectory::with_file("klas.zip", create_zip(&files));
    let output = run_batch_check(
        &directory,
        &["klas.zip", "--format", "json", "--exercise", "arcade", "--exercise", "figuur"],
    );
    let expected_rows = [
        "klas.zip/arcade/An Peeters/10.py arcade right",
        "klas.zip/figuur/An Peeters/12.py figuur right",
        "klas.zip/arcade/Bo Claes/11.py arcade right",
        "klas.zip/figuur/Bo Claes.py figuur empty",
    ];
    assert_eq!(extract_verdicts(&output), expected_rows);
    output.assert_stderr_contains(1, "Found 2 students. Layout: Dodona, by exercise.");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn canvas_modules_import_each_other() {
    let [speler, filters, board] = split_board_game();
    let directory = TestDirectory::with_file("klas/peetersan_7_101_speler.py", "class Speler: pass");
    directory.write_file("klas/peetersan_7_104_speler-1.py", &speler);
    directory.write_file("klas/peetersan_7_102_filters.py", &filters);
    directory.write_file("klas/peetersan_7_103_bord.py", format!("from speler import Speler\n{board}"));
    directory
        .write_file("klas/claesbo_LATE_8_105_speler.py", speler.replace("self.__y -= 1", "self.__y += 1"));
    directory
        .write_file("klas/claesbo_LATE_8_106_bord.py", format!("from speler import *\n{filters}{board}"));
    let output = run_batch_check(&directory, &["klas", "--format", "json"]);
    let rows: Vec<Value> = serde_json::from_str(&output.stdout).unwrap();
    let results = Vec::from_iter(
        rows.iter().map(|row| json!([row["student"], row["verdict"], row["findings"][0]["place"]["module"]])),
    );
    assert_eq!(results, [json!(["claesbo", "wrong", "speler.py"]), json!(["peetersan", "right", null])]);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn notebook_and_zip_in_moodle_download() {
    let own_zip = create_zip(&[
        ("project/les.py", format!("import hulp\n{}", get_arcade_solution())),
        ("project/hulp.py", "open('data/a.txt')".to_owned()),
        ("project/data/a.txt", String::new()),
    ]);
    let files = [
        ("An Peeters_1_assignsubmission_file/project.zip", own_zip),
        ("Bo Claes_2_assignsubmission_file/les.ipynb", create_notebook(get_arcade_solution()).into()),
        ("Bo Claes_2_assignsubmission_onlinetext/onlinetext.html", "<p>Dag".into()),
    ];
    let directory = TestDirectory::with_file("klas.zip", create_zip(&files));
    run_batch_check(&directory, &["klas.zip"])
        .assert_stdout_contains(0, "Layout: Moodle.\nRequired exercises: arcade.\n2 students: 2 right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn notebook_location_names_cell() {
    let source = mutate_exercise("self.__credits += aantal", "self.__credits = aantal");
    let line = 1 + source.lines().position(|line| line.contains("credits = aantal")).unwrap();
    let directory = TestDirectory::with_file("les.ipynb", create_notebook(&source));
    run_batch_check(&directory, &["les.ipynb"])
        .assert_stdout_contains(1, &format!("les.ipynb, cell 3, line {line}: self.__credits = aantal"));
    run_batch_check(&directory, &["les.ipynb", "--format", "json"])
        .assert_stdout_contains(1, &format!(r#""place":{{"cell":3,"line":{line},"module":null"#));
    directory.write_file("klassen.py", CLASSIC_SOLUTION);
    directory.write_file("les.ipynb", create_notebook("from klassen import ArcadeMachine"));
    run_batch_check(&directory, &["les.ipynb"]).assert_stdout_contains(0, "les.ipynb is right");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn submission_reads_only_its_own_files() {
    let directory = TestDirectory::with_file("klas/an.py", format!("# secret\n{}", get_arcade_solution()));
    directory.write_file("klas/punten.csv", "secret");
    directory.write_file("klas/Gijs/gijs.txt", "secret\nspeeltuin report 0123abcd\n");
    directory.write_file("klas/Hans/oud.csv", "file,exercise,secret");
    directory.write_file("klas/bo.py", "from an import *\n");
    let absolute_path = directory.get_path("klas/an.py");
    let targets = [
        ("cas.py", "an.py"),
        ("dirk.py", "punten.csv"),
        ("Eva/les.py", "../an.py"),
        ("Fien/les.py", absolute_path.to_str().unwrap()),
        ("Gijs/les.py", "gijs.txt"),
        ("Hans/les.py", "oud.csv"),
    ];
    for (name, target) in targets {
        directory.write_file(
            &format!("klas/{name}"),
            format!("{}raise ValueError(open(r'{target}').read())\n", get_arcade_solution()),
        );
    }
    let output = run_batch_check(&directory, &["klas", "--format", "json", "--feedback", "out"]);
    assert_eq!(extract_verdicts(&output)[..2], ["klas/an.py arcade right", "klas/bo.py arcade wrong"]);
    assert!(!output.stdout.contains("secret") && !output.stdout.contains("ValueError:"), "{output:#?}");
    assert!(directory.read_file("out/bo.txt").contains("an.py is not part of this submission"));
}

#[cfg(unix)]
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn link_to_classmate_is_not_followed() {
    let directory = TestDirectory::with_file("klas/An/les.py", get_arcade_solution());
    directory
        .run_shell("mkdir klas/Bo; ln -s ../An/les.py klas/Bo/les.py; ln -s ../An klas/Bo/map")
        .assert_stdout_eq("");
    for paths in [&["klas"][..], &["klas/An", "klas/Bo"], &["klas/An/les.py", "klas/Bo/les.py"]] {
        let output = run_batch_check(&directory, &[paths, &["--format", "json"]].concat());
        assert_eq!(
            extract_verdicts(&output),
            ["klas/An/les.py arcade right", "klas/Bo/les.py arcade unusable"]
        );
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn shared_module_and_data_file_keep_verdict() {
    let main_program = "import hulp, random\nrandom.seed(hulp.SEED)\nnamen = open('namen.txt').read()\n";
    let directory =
        TestDirectory::with_file("klas/an.py", format!("{}{main_program}", get_arcade_solution()));
    directory.write_file("klas/random.py", get_arcade_solution());
    directory.write_file("klas/hulp.py", "SEED = 1");
    directory.write_file("klas/namen.txt", "An");
    run_batch_check(&directory, &["klas"])
        .assert_stdout_contains(1, "Needs review:\n  hulp: another file imports hulp.py")
        .assert_stdout_contains(1, "3 students: 2 right, 1 wrong");
    directory.write_file("klas/bo.py", format!("import hulp\n{}", get_arcade_solution()));
    run_batch_check(&directory, &["klas"]).assert_stdout_contains(0, "Shared module: klas/hulp.py");
    run_batch_check(&directory, &["klas/an.py", "klas/random.py"])
        .assert_stdout_contains(0, "2 students: 2 right");
}

#[cfg(unix)]
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn nothing_remains_after_run_or_interrupt() {
    use std::os::unix::process::ExitStatusExt;

    let directory = TestDirectory::with_file("klas/An.py", get_arcade_solution());
    let temporary_directory = TestDirectory::new();
    let spawn_check = || {
        let mut command = directory.create_command(env!("CARGO_BIN_EXE_speeltuin"));
        command
            .args(["check", "klas", "-o", "punten.csv", "--python", super::get_python_path()])
            .env("TMPDIR", temporary_directory.get_path(""));
        command.stdin(std::process::Stdio::null()).stderr(std::process::Stdio::null()).spawn().unwrap()
    };
    assert!(spawn_check().wait().unwrap().success() && temporary_directory.count_files() == 0);

    let grade_sheet = directory.read_file("punten.csv");
    directory.write_file("klas/Bo.py", mutate_exercise("self.__highscore = score", "sum(range(10**15))"));
    let mut child = spawn_check();
    while temporary_directory.count_files() == 0 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    directory.run_shell(&format!("kill -INT {}", child.id())).assert_stdout_eq("");
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!((temporary_directory.count_files(), directory.read_file("punten.csv")), (0, grade_sheet));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn sheet_names_select_the_file() {
    let (class, function) = ("class Rekening:\n    saldo = 15\n", "def bereken_rente():\n    return 2\n");
    let solution = format!("{class}{function}");
    let wrong_solution = solution.replace("15", "0");
    let sheet = "```python\n>>> Rekening().saldo\n15\n>>> bereken_rente()\n2\n```\n";
    let directory = TestDirectory::with_file("bank.md", sheet);
    for (path, source) in [
        ("An/main.py", "print('hoi')"),
        ("An/oef1.py", "def f(): pass"),
        ("An/rekening.py", &solution),
        ("Bo/bank.py", &wrong_solution),
        ("Bo/bank_v2.py", &solution),
        ("Cas/bank.py", &solution),
        ("Cas/bank_oud.py", &wrong_solution),
        ("Dirk/rekening.py", class),
        ("Dirk/rente.py", function),
    ] {
        directory.write_file(&format!("klas/{path}"), source);
    }
    let output = run_batch_check(&directory, &["klas", "bank.md", "--feedback", "uit"]);
    let reason = "graded bank_v2.py, but the same classes or functions are also in bank.py";
    output
        .assert_stdout_contains(0, &format!("Needs review:\n  Bo: {reason}\n\n"))
        .assert_stdout_contains(0, "Only your own tests count.\n4 students: 4 right");
    assert!(directory.read_file("uit/Bo.txt").contains(&format!("The mark is provisional: {reason}")));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn notebook_imports_its_writefile_cell() {
    let directory = TestDirectory::new();
    let check_module = |source: &str| {
        let cells = [&format!("%%writefile machine.py\n{source}"), "from machine import ArcadeMachine"]
            .map(|code| json!({ "cell_type": "code", "source": code }));
        directory.write_file("les.ipynb", json!({ "cells": cells }).to_string());
        run_batch_check(&directory, &["les.ipynb"])
    };
    check_module(get_arcade_solution()).assert_stdout_contains(0, "les.ipynb is right");
    let source = mutate_exercise("self.__credits += aantal", "self.__credits = aantal");
    check_module(&source).assert_stdout_contains(1, "les.ipynb, cell 1, line ");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn large_files_are_omitted_and_not_charged() {
    let directory = TestDirectory::with_file("klas/An/namen.txt", "An");
    for (student, file_name) in [("An", "namen.txt"), ("Bo", "film0.mp4")] {
        directory.write_file(
            &format!("klas/{student}/les.py"),
            format!("{}open('{file_name}').close()\n", get_arcade_solution()),
        );
    }
    for path in (0..9).map(|index| format!("klas/An/film{index}.mp4")).chain(["klas/Bo/film0.mp4".to_owned()])
    {
        std::fs::File::create(directory.get_path(&path)).unwrap().set_len(5 << 20).unwrap();
    }
    run_batch_check(&directory, &["klas"])
        .assert_stdout_contains(1, "Needs review:\n  Bo: les.py was checked without film0.mp4")
        .assert_stdout_contains(1, "2 students: 1 right, 1 wrong");
}
