//! The results of a class: the table, the workbook and the feedback files.

use std::io::Read;

use super::batch::{MISSING_RETURN_TITLE, run_batch_check};
use super::{CLASSIC_SOLUTION, get_arcade_solution, get_python_path, mutate_exercise, mutate_full_solution};
use crate::snapshots::{assert_text_snapshot, run_commands};
use crate::support::TestDirectory;

fn create_class() -> TestDirectory {
    let directory = TestDirectory::with_file("klas/An/oplossing.py", CLASSIC_SOLUTION);
    directory.write_file(
        "klas/Bo/oplossing.py",
        mutate_exercise("self.__credits += aantal", "self.__credits = aantal"),
    );
    directory.write_file("klas/Cy/oplossing.py", "");
    directory.write_file("klas/Di/oplossing.docx", "PK");
    directory.write_file("klas/Eva/oplossing.py", get_arcade_solution());
    directory.write_file("klas/info.csv", "");
    directory
}

/// Returns the reports without their last line, which is the checksum.
fn read_reports(directory: &TestDirectory) -> String {
    let reports = ["Bo", "Cy", "Di", "Eva"].map(|name| directory.read_file(&format!("verslagen/{name}.txt")));
    reports.iter().map(|report| report.rsplit_once("speeltuin report ").unwrap().0).collect()
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn batch_reports() {
    let directory = create_class();
    directory.write_file(
        "les.rules",
        "## credits tellen op\nm = machine Pong 1 9 0\nm voeg_credits_toe 2\nm get_credits\n\
         ## nummer is 2\n#python ArcadeMachine('Pong', 1, 2, 3).nummer -> 2\n",
    );
    let command_lines = [
        "check klas --feedback verslagen",
        "check klas --format csv",
        "check klas/Bo klas/Cy klas/Di --format json",
        "check klas les.rules --max-score 20",
        "check klas/Bo/oplossing.py les.rules",
        "check klas/Bo/oplossing.py --all",
    ];
    assert_text_snapshot(
        "reports",
        "batch",
        &run_commands(&directory, &command_lines, &["--python", get_python_path()]),
    );
    assert_text_snapshot("reports", "feedback", &read_reports(&directory));
    let dutch_table =
        run_commands(&directory, &command_lines[..1], &["--python", get_python_path(), "--lang", "nl"]);
    assert_text_snapshot("reports", "batch_nl", &(dutch_table + &read_reports(&directory)));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn workbook_has_numbers_and_text() {
    let directory = create_class();
    directory.write_file("klas/=1+1.py", "");
    // The second run neither grades the workbook nor asks before replacing it.
    for _ in 0..2 {
        run_batch_check(&directory, &["klas", "-o", "klas/punten.XLSX", "--max-score", "20"])
            .assert_stderr_contains(1, "6 students: 2 right");
        std::fs::copy(directory.get_path("klas/punten.XLSX"), directory.get_path("punten.zip")).unwrap();
    }
    let mut workbook =
        zip::ZipArchive::new(std::fs::File::open(directory.get_path("punten.zip")).unwrap()).unwrap();
    let [marks, strings] = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"].map(|name| {
        let mut text = String::new();
        workbook.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    });
    // Returns the style, whether the cell is text, and the value.
    let read_cell = |address: &str| {
        let (attributes, content) =
            marks.split_once(&format!("<c r=\"{address}\" s=\"")).unwrap().1.split_once("><v>").unwrap();
        (
            attributes.split('"').next().unwrap(),
            attributes.contains("t=\"s\""),
            content.split('<').next().unwrap(),
        )
    };
    let numbers = ["B3", "C3", "D3", "E3", "E5"].map(read_cell).map(|(_, is_text, value)| (is_text, value));
    assert_eq!(numbers, ["100", "100", "100", "20", "0"].map(|value| (false, value)));
    assert!(read_cell("A2").1 && strings.contains("<t>=1+1</t>") && !marks.contains("<f>"));
    assert!(
        read_cell("A5").0 == read_cell("A3").0 && read_cell("A6").0 != read_cell("A3").0,
        "only Di needs review"
    );
    assert!(strings.contains("self.__credits = aantal"));
}

#[test]
fn max_score_must_be_positive() {
    for max_score in ["0", "nan", "tien"] {
        TestDirectory::new()
            .run_cli(&["check", "klas", "--max-score", max_score])
            .assert_stderr_contains(2, "expected a number");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn output_is_never_a_student() {
    let directory = TestDirectory::with_file("klas/An.py", get_arcade_solution());
    directory.write_file("klas/verslagen/Bo.txt", "A report without its marker");
    for _ in 0..2 {
        run_batch_check(
            &directory,
            &["klas", "-o", "klas/uitslag", "--force", "--feedback", "klas/verslagen"],
        )
        .assert_stdout_eq("");
        assert!(directory.read_file("klas/uitslag").ends_with("1 student: 1 right\n"));
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn feedback_overwrites_only_unedited_reports() {
    let directory =
        TestDirectory::with_file("klas/An/les.py", mutate_full_solution("return self  # the board", "pass"));
    directory.write_file("klas/Zoë/les.py", "");
    run_batch_check(&directory, &["klas", "--feedback", "uit"]).assert_stdout_contains(1, "2 students");
    let report = directory.read_file("uit/An.txt");
    assert!(
        report.starts_with("Result for An: ")
            && report.contains(MISSING_RETURN_TITLE)
            && !report.contains("klas")
    );
    let edited_report = directory.read_file("uit/Zoë.txt") + "Kom eens langs.\n";

    directory.write_file("uit/Zoë.txt", &edited_report);
    directory.write_file("klas/An/les.py", get_arcade_solution());
    run_batch_check(&directory, &["klas/An/les.py", "klas/Zoë", "--feedback", "uit"])
        .assert_stderr_contains(2, "not overwriting");
    assert!(directory.read_file("uit/An.txt").contains("is right"));
    assert_eq!(directory.read_file("uit/Zoë.txt"), edited_report);
    run_batch_check(&directory, &["klas", "--feedback", "klas/An/les.py"])
        .assert_stderr_contains(2, "cannot create the directory");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn report_with_leading_marker_is_recognised() {
    let old_report = "speeltuin report 0ea630ba\n\nklas/les.py is empty: nothing was handed in\n";
    let edited_report = format!("{old_report}Kom eens langs.\n");
    let directory = TestDirectory::with_file("klas/An.py", get_arcade_solution());
    directory.write_file("klas/uit/Bo/les.py.txt", &edited_report);
    run_batch_check(&directory, &["klas"]).assert_stdout_contains(0, "Ignored: klas/uit\n1 student");

    directory.write_file("uit/An.py.txt", &edited_report);
    run_batch_check(&directory, &["klas/An.py", "--feedback", "uit"])
        .assert_stderr_contains(2, "not overwriting");
    assert_eq!(directory.read_file("uit/An.py.txt"), edited_report);
    directory.write_file("uit/An.py.txt", old_report);
    run_batch_check(&directory, &["klas/An.py", "--feedback", "uit"]).assert_stdout_contains(0, "is right");
    assert!(directory.read_file("uit/An.py.txt").starts_with("Result for An: 10.0 out of 10"));
}

#[test]
fn unsupported_spreadsheet_extension_is_rejected() {
    let directory = TestDirectory::with_file("klas/An.py", "");
    for name in ["punten.xls", "punten.ODS"] {
        directory.run_cli(&["check", "klas", "-o", name]).assert_stderr_contains(2, "use -o punten.xlsx");
        assert!(!directory.get_path(name).exists());
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn optional_exercise_gives_no_reason_or_common_mistake() {
    let source = mutate_exercise("self.__credits += aantal", "self.__credits = aantal");
    let directory = TestDirectory::with_file("klas/An.py", source + "1 / 0\n");
    let output = run_batch_check(&directory, &["klas", "--exercise", "figuur"]);
    output.assert_stdout_contains(1, "wrong  figuur: not attempted");
    assert!(!output.stdout.contains("Most common mistakes"), "{output:#?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn feedback_explains_repaired_copy_and_marker() {
    let directory = TestDirectory::with_file(
        "klas/An.py",
        mutate_exercise("class ArcadeMachine:", "class ArcadeMachine"),
    );
    directory.write_file("klas/Bo.py", get_arcade_solution());
    run_batch_check(&directory, &["klas", "--feedback", "uit"]).assert_stdout_contains(1, "2 students");
    let reports = ["uit/An.txt", "uit/Bo.txt"].map(|path| directory.read_file(path));
    assert_eq!(
        reports.each_ref().map(|report| report.contains("The score is that of a copy")),
        [true, false]
    );
    assert!(reports[1].contains("whether this report was edited.\nspeeltuin report "));
    run_batch_check(&directory, &["klas", "--feedback", "uit", "--lang", "nl"])
        .assert_stdout_contains(1, "2 studenten");
    assert!(directory.read_file("uit/Bo.txt").contains("controlegetal"));
}
