//! `check` on a batch of submissions.

use serde_json::Value;

use super::{check_in_directory, get_arcade_solution, mutate_full_solution};
use crate::support::{CommandOutput, TestDirectory};

pub(super) const MISSING_RETURN_TITLE: &str = "BordSpel.__iadd__ has to `return self`";

pub(super) fn run_batch_check(directory: &TestDirectory, arguments: &[&str]) -> CommandOutput {
    let output = check_in_directory(directory, arguments);
    CommandOutput {
        stdout: if cfg!(windows) {
            output.stdout.replace("\\\\", "/").replace('\\', "/")
        } else {
            output.stdout
        },
        ..output
    }
}

/// Returns the file, exercise and verdict of each JSON row in `output`.
pub(super) fn extract_verdicts(output: &CommandOutput) -> Vec<String> {
    let rows: Vec<Value> = serde_json::from_str(&output.stdout).unwrap();
    let format_row =
        |row: &Value| ["file", "exercise", "verdict"].map(|key| row[key].as_str().unwrap()).join(" ");
    rows.iter().map(format_row).collect()
}

fn create_dodona_export() -> TestDirectory {
    let directory = TestDirectory::with_file("klas/Zoë De Smet/les.py", get_arcade_solution());
    let solution_without_return = mutate_full_solution("return self  # the board", "pass");
    directory.write_file("klas/An Peeters/les.py", &solution_without_return);
    directory.write_file("klas/les/Élise D'Hondt.py", solution_without_return.replace("// 2", "/ 2"));
    directory.write_file("klas/les/Boris.py", " \r\n");
    directory.write_file("klas/les/Cody.ipynb", "{\"cells\": [");
    directory.write_file("klas/les/Dirk.PY", format!("{}\nimport os\nos.abort()", get_arcade_solution()));
    for ignored_path in
        ["info.csv", ".git/a.py", "__MACOSX/les/._Boris.py", "venv/pyvenv.cfg", "venv/lib/a.py"]
    {
        directory.write_file(&format!("klas/{ignored_path}"), "x");
    }
    directory
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn table_rows_and_finding_counts() {
    let output = run_batch_check(&create_dodona_export(), &["klas"]);
    output
        .assert_stdout_contains(1, &format!("students made each:\n  2  {MISSING_RETURN_TITLE}\n  1  "))
        .assert_stdout_contains(1, "\n6 students: 4 wrong, 1 empty, 1 unusable\n")
        .assert_stdout_contains(
            1,
            "Needs review:\n  Cody: cannot check Cody.ipynb: it is not a valid notebook",
        )
        .assert_stdout_contains(1, "Ignored: klas/info.csv\nIgnored: klas/venv\n");
    assert!(output.stderr.is_empty(), "{output:#?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn json_row_per_student_and_exercise() {
    let directory = create_dodona_export();
    let expected_rows = [
        "klas/An Peeters/les.py bordspel wrong",
        "klas/An Peeters/les.py arcade right",
        "klas/An Peeters/les.py figuur right",
        "klas/les/Boris.py arcade empty",
        "klas/les/Cody.ipynb arcade unusable",
        "klas/les/Dirk.PY arcade wrong",
        "klas/Zoë De Smet/les.py arcade right",
        "klas/les/Élise D'Hondt.py bordspel wrong",
        "klas/les/Élise D'Hondt.py arcade right",
        "klas/les/Élise D'Hondt.py figuur wrong",
    ];
    assert_eq!(
        extract_verdicts(&run_batch_check(&directory, &["klas", "--format", "json", "--exercise", "arcade"])),
        expected_rows
    );
    let single_file_output = run_batch_check(&directory, &["klas/An Peeters/les.py", "--format", "json"]);
    let rows: Value = serde_json::from_str(&single_file_output.stdout).unwrap();
    assert_eq!(
        (single_file_output.exit_code, &rows[0]["findings"][0]["title"]),
        (1, &MISSING_RETURN_TITLE.into())
    );
    assert!(
        rows[0]["findings"][0]["place"]["line"].is_u64() && rows[1]["findings"] == Value::Array(Vec::new())
    );
    run_batch_check(&directory, &["klas/les/Cody.ipynb", "--format", "json"])
        .assert_stdout_contains(2, "unusable");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn csv_bom_and_formula_escaping() {
    let directory = TestDirectory::new();
    ["=1+1.py", "@Zoë, Jr.py", "a;-b.py"].iter().for_each(|name| directory.write_file(name, ""));
    run_batch_check(&directory, &[".", "--exercise", "arcade", "-o", "punten.csv"])
        .assert_stdout_contains(1, "");
    let expected_csv = "\u{feff}file,exercise,verdict,passed,total,first_mistake,student,score,needs_review
'=1+1.py,arcade,empty,0,24,nothing was handed in,'=1+1,0,false
\"'@Zoë, Jr.py\",arcade,empty,0,24,nothing was handed in,\"'@Zoë, Jr\",0,false
a;'-b.py,arcade,empty,0,24,nothing was handed in,a;'-b,0,false
";
    assert_eq!(directory.read_file("punten.csv"), expected_csv);
    run_batch_check(&directory, &[".", "-o", "=1+1.py"]).assert_stderr_contains(2, "it is also the input");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn batch_exit_status() {
    let directory = TestDirectory::with_file("a/les.py", format!("import hulp\n{}", get_arcade_solution()));
    directory.write_file("a/hulp.py", "def f(): pass");
    directory.write_file("b.py", get_arcade_solution());
    directory.write_file("data/info.csv", "");
    directory
        .run_cli(&["export", "--exercise", "arcade", "--format", "unittest", "-o", "test_les.py"])
        .assert_stdout_eq("");
    run_batch_check(&directory, &["."])
        .assert_stdout_contains(0, "2 students: 2 right")
        .assert_stdout_contains(0, "Ignored: data\nIgnored: test_les.py\n");
    run_batch_check(&directory, &["b.py", "a", "a/les.py", "./b.py"])
        .assert_stdout_contains(0, "2 students: 2 right");
    run_batch_check(&directory, &[".", "--exercise", "figuur"])
        .assert_stdout_contains(1, "2 students: 2 wrong");
    run_batch_check(&directory, &["data"]).assert_stderr_contains(2, "there is no solution in data");
    run_batch_check(&directory, &["b.py", "c.py"]).assert_stderr_contains(2, "cannot read c.py");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn custom_rules_attributed_to_exercise() {
    let directory = TestDirectory::with_file("klas/a.py", mutate_full_solution("// 2", "/ 2"));
    directory.write_file(
        "les.rules",
        "## half\nfor b in [2, 4]:\n    print(Driehoek('D', b, 3).oppervlakte())\n## m\nmachine Pong 1 2 3",
    );
    let check_as_csv = |extra_arguments: &[&str]| {
        run_batch_check(&directory, &[&["les.rules", "klas", "--format", "csv"], extra_arguments].concat())
    };
    check_as_csv(&[]).assert_stdout_contains(
        1,
        "a.py,arcade,right,2,2,,a,100,false\nklas/a.py,figuur,wrong,1,2,Driehoek.oppervlakte",
    );
    let parse_total = |output: CommandOutput| {
        output.stdout.lines().nth(1).unwrap().split(',').nth(4).unwrap().parse::<usize>().unwrap()
    };
    let builtin_rule_count =
        parse_total(run_batch_check(&directory, &["klas", "--format", "csv", "--exercise", "bordspel"]));
    directory.write_file("les.rules", "## een\nspeler An 1 2");
    assert_eq!(parse_total(check_as_csv(&["--exercise", "bordspel"])), builtin_rule_count + 1);
    run_batch_check(&directory, &["les.rules"]).assert_stderr_contains(2, "no solution to check");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn submission_named_like_standard_module() {
    let directory = TestDirectory::with_file(
        "An.py",
        format!("import random, dataclasses\nrandom.seed(1)\n{}", get_arcade_solution()),
    );
    directory.write_file("random.py", format!("{}\n1 / 0", get_arcade_solution()));
    directory.write_file("copy.py", "def");
    directory.write_file("Zoë.py.txt", get_arcade_solution());
    let expected_rows =
        ["An.py arcade right", "copy.py arcade wrong", "random.py arcade wrong", "Zoë.py.txt arcade right"];
    for _ in 0..2 {
        assert_eq!(
            extract_verdicts(&run_batch_check(&directory, &[".", "--format", "json", "--feedback", "."])),
            expected_rows
        );
    }
}

#[cfg(unix)]
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn symlinks_fifos_and_control_characters_in_names() {
    let directory = TestDirectory::with_file("klas/a\x1b[2J\n.py", get_arcade_solution());
    directory
        .run_shell("cd klas; ln -s . rond; ln -s weg kapot.py; ln -s weg los; mkfifo pijp.py; mkdir map.py")
        .assert_stdout_eq("");
    for format in ["csv", "json"] {
        run_batch_check(&directory, &["klas", "--format", format]).assert_stdout_contains(1, "right");
    }
    run_batch_check(&directory, &["klas"])
        .assert_stdout_contains(1, "4 students: 1 right, 1 empty, 2 unusable");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn row_per_student_with_equal_totals() {
    let directory = TestDirectory::with_file("klas/An/oplossing.py", get_arcade_solution());
    directory.write_file("klas/An/data/scores.txt", "1");
    directory.write_file("klas/Bo/oplossing.txt", get_arcade_solution());
    directory.write_file("klas/Cas/werk/oplossing.docx", "PK");
    std::fs::create_dir(directory.get_path("klas/Dirk")).unwrap();
    directory.write_file("klas/Eva/oplossing.py", format!("{}1 / 0", get_arcade_solution()));
    directory.write_file("les.rules", "## een\nmachine Pong 1 2 3");
    let expected_csv = "klas/An/oplossing.py,arcade,right,2,2,,An,100,false
klas/Bo,arcade,unusable,0,2,oplossing.txt was handed in instead of a .py file or a notebook,Bo,0,true
klas/Cas,arcade,unusable,0,2,oplossing.docx was handed in instead of a .py file or a notebook,Cas,0,true
klas/Dirk,arcade,empty,0,2,nothing was handed in,Dirk,0,false
klas/Eva/oplossing.py,arcade,wrong,1,2,the main program raises ZeroDivisionError,Eva,";
    let output =
        run_batch_check(&directory, &["klas", "les.rules", "--format", "csv", "--feedback", "klas/uit"]);
    assert!(output.stdout.contains(expected_csv), "{output:#?}");
    let output =
        run_batch_check(&directory, &["klas", "les.rules", "--format", "csv", "--exercise", "arcade"]);
    let totals = Vec::from_iter(output.stdout.lines().skip(1).map(|row| row.split(',').nth(4).unwrap()));
    assert_eq!(totals, [totals[0]; 5]);

    ["les/An.py", "les/Bo.py", "les/Cas.docx"].iter().for_each(|name| directory.write_file(name, ""));
    run_batch_check(&directory, &["les"]).assert_stdout_contains(1, "3 students: 2 empty, 1 unusable");
}
