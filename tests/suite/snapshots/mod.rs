//! Whole outputs, stored in `tests/snapshots`. `INSTA_UPDATE=always cargo test` rewrites them.

use std::fs;

use crate::support::{CommandOutput, TestDirectory, get_project_path, run_with_stdin};

#[track_caller]
pub(crate) fn assert_text_snapshot(directory: &str, name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => get_project_path("tests/snapshots").join(directory),
        prepend_module_to_snapshot => false,
        omit_expression => true,
        filters => [
            // These differ between versions of Python, or between systems.
            (r#"(?m)^(  |.*"error":")(\w+Error): [^"\n]*"#, "$1$2: [message]"),
            (r"speeltuin\.exe", "speeltuin"),
            (r"(klas|verslagen|An|Bo|Cy|Di|Eva|empty|[ \n]\.|\A\.)\\+", "$1/"),
        ],
    }, {
        insta::assert_snapshot!(name, text);
    });
}

#[track_caller]
pub(crate) fn assert_output_snapshot(directory: &str, name: &str, output: &CommandOutput) {
    assert_text_snapshot(directory, name, &format_output(output));
}

pub(crate) fn format_output(CommandOutput { exit_code, stdout, stderr }: &CommandOutput) -> String {
    let stderr = if stderr.is_empty() { String::new() } else { format!("--- stderr\n{stderr}") };
    format!("--- status {exit_code}\n{stdout}{stderr}")
}

/// Runs each command line in `directory`, and joins the outputs.
pub(crate) fn run_commands(
    directory: &TestDirectory,
    command_lines: &[&str],
    extra_arguments: &[&str],
) -> String {
    let run_command = |command_line: &&str| {
        let arguments = Vec::from_iter(command_line.split(' ').chain(extra_arguments.iter().copied()));
        format!("$ speeltuin {command_line}\n{}\n", format_output(&directory.run_cli(&arguments)))
    };
    command_lines.iter().map(run_command).collect()
}

/// Compares the outputs of `command_lines` with the snapshot `name` in English, and `name_nl` in Dutch.
#[track_caller]
fn assert_bilingual_snapshots(
    snapshot_directory: &str,
    name: &str,
    directory: &TestDirectory,
    command_lines: &[&str],
) {
    assert_text_snapshot(snapshot_directory, name, &run_commands(directory, command_lines, &[]));
    let dutch_output = run_commands(directory, command_lines, &["--lang", "nl"]);
    assert_text_snapshot(snapshot_directory, &format!("{name}_nl"), &dutch_output);
}

#[test]
fn diagnostics_of_error_transcripts() {
    for entry in fs::read_dir(get_project_path("tests/transcripts/errors")).unwrap() {
        let path = entry.unwrap().path();
        let transcript = fs::read_to_string(&path).unwrap();
        let statements =
            transcript.lines().filter_map(|line| line.strip_prefix(">>> ").or(line.strip_prefix("... ")));
        let output = run_with_stdin(&["--keep-going"], Vec::from_iter(statements).join("\n"));
        assert_text_snapshot("diagnostics", path.file_stem().unwrap().to_str().unwrap(), &output.stderr);
    }
}

#[test]
fn diagnostics_with_help_text() {
    assert_text_snapshot(
        "diagnostics",
        "advice",
        &run_with_stdin(&["--keep-going"], include_str!("diagnostics.speel")).stderr,
    );
}

#[test]
fn help_pages() {
    let overview = run_with_stdin(&[], ":help\n:help all").stdout;
    // Every topic is a word of the overview. For any other word, `:help` prints nothing on standard output.
    let mut topics =
        Vec::from_iter(overview.split([' ', '\n', ',', '.', '(', ')']).filter(|word| !word.is_empty()));
    topics.extend(["__init__", "__str__", "__repr__", "__eq__", "__gt__", "__hash__", "__iadd__"]);
    topics.sort_unstable();
    topics.dedup();
    let pages = topics.iter().map(|topic| (topic, run_with_stdin(&[], format!(":help {topic}")).stdout));
    let pages =
        pages.filter(|(_, page)| !page.is_empty()).map(|(topic, page)| format!("=== {topic}\n{page}\n"));
    assert_text_snapshot("help", "overview", &overview);
    assert_text_snapshot("help", "topics", &pages.collect::<String>());
}

#[test]
fn command_line_help() {
    let command_lines =
        ["--help", "record --help", "replay --help", "export --help", "check --help", "completions --help"];
    assert_bilingual_snapshots("help", "command_line", &TestDirectory::new(), &command_lines);
}

#[test]
fn usage_and_file_errors() {
    let directory = TestDirectory::with_file("les.speel", "vorm A\n");
    directory.write_file("ansi.speel", b"vorm Zo\xeb\n");
    directory.write_file("binary.speel", b"v\0o\0");
    directory.write_file("mac.speel", "vorm A\rvorm B\r");
    directory.write_file("opgave.txt", "Dit is een opgave.\n");
    directory.write_file("empty/leesmij.md", "");
    directory.write_file("no_title.rules", "fig\n");
    directory.write_file("no_space.rules", "##een\nfig\n");
    directory.write_file("twice.rules", "## een\nfig\n## een\nfig\n");
    directory.write_file("literal.rules", "## een\n1 == 1\n");
    directory.write_file("failing.rules", "## een\nfig += 5\n");
    let command_lines = [
        "chek",
        "--kep-going",
        "check",
        "--color soms",
        "--lang fr",
        "--keep-going=1",
        "-i -i",
        "help onbekend",
        "record -o",
        "-i check a.py",
        "les",
        "onbekend.speel",
        "ansi.speel",
        "binary.speel",
        "mac.speel",
        "opgave.txt",
        "record les.speel -o les.speel",
        "record les.speel -o opgave.txt",
        "record les.speel -o weg/uit.txt",
        "record les.speel -o empty",
        "replay empty",
        "check empty",
        "check les.speel",
        "export no_title.rules",
        "export no_space.rules",
        "export twice.rules",
        "export literal.rules",
        "export failing.rules",
        "export --module 1a les.speel",
    ];
    assert_bilingual_snapshots("diagnostics", "command_line", &directory, &command_lines);
}

#[test]
fn replay_reports() {
    let directory = TestDirectory::new();
    for (name, content) in [
        ("differs.transcript", ">>> vorm A\n(B,?)\n>>> vorm B\n>>> fig += A\n{}\n"),
        ("no_prompt.transcript", ">>> vorm A\n(A,?)\nvorm B\n"),
        ("prose.transcript", "Les 1\n>>> vorm A\n(A,?)\n"),
        ("quit.transcript", ">>> :quit\n>>> vorm A\n"),
        ("passes.transcript", ">>> vorm A\n(A,?)\n"),
        ("differs.txt", "Voorbeeld\nprint(Vorm('A'))  # (B,?)\nprint(Vorm('B'))\n"),
        ("error.txt", "Voorbeeld\nprint(Vrom('A'))  # (A,?)\n"),
        ("no_output.txt", "Voorbeeld\na = Vorm('A')\n"),
    ] {
        directory.write_file(name, content);
    }
    assert_bilingual_snapshots("reports", "replay", &directory, &["replay .", "replay *.txt"]);
}

#[test]
fn drawings_and_variable_list() {
    let script = "for i in range(30): spel += Speler(str(i), range(0, 900, 30)[i], i)\nspeler An 1 2\nbord = bordspel\n:draw bord\n\
                  bord += An\n:draw bord\n:draw spel\n:draw fig\nfig += R RC 4 2\nfig += vorm A\n:draw fig\n:draw speelhal\n\
                  machine Pong 4 2 3000\n:draw speelhal\n:reset\nvorm A\nv = [1, 'a']\n:list\n";
    assert_output_snapshot("reports", "drawings", &run_with_stdin(&[], script));
}
