//! Runs all examples: golden transcripts, documentation and example scripts.

use std::fs;

use speeltuin::transcript::compare;

use crate::support::{TestDirectory, get_project_path};

#[track_caller]
fn assert_transcript_passes(transcript: &str) {
    let replayed = compare(transcript).unwrap_or_else(|malformed| panic!("{malformed:?} in\n{transcript}"));
    assert_eq!(replayed.updated(), transcript);
}

/// Returns the fenced code blocks tagged `language` in the README and the docs.
pub(crate) fn collect_code_blocks(language: &str) -> Vec<String> {
    let pages = fs::read_dir(get_project_path("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut blocks = Vec::new();
    for page in pages.chain([get_project_path("README.md")]) {
        for block in fs::read_to_string(page).unwrap().split("```").skip(1).step_by(2) {
            let (block_language, content) = block.split_once('\n').unwrap();
            assert!(
                ["transcript", "console", "sh", "text", "ebnf", "rust"].contains(&block_language),
                "unmarked: {content}"
            );
            blocks.extend((block_language == language).then(|| content.to_owned()));
        }
    }
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn golden_transcripts() {
    TestDirectory::new()
        .run_cli(&["replay", get_project_path("tests/transcripts").to_str().unwrap()])
        .assert_stdout_contains(0, " 0 failed");
}

#[test]
fn documentation_transcripts() {
    collect_code_blocks("transcript").iter().for_each(|block| assert_transcript_passes(block));
}

/// A `console` block has `$ ` commands, each followed by its expected output. `…` matches omitted lines.
#[cfg(unix)]
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn documentation_shell_examples() {
    let solution = fs::read_to_string(get_project_path("tests/python/classic.py")).unwrap();
    for block in collect_code_blocks("console") {
        let directory =
            TestDirectory::with_file("oplossing.py", solution.replace("self.__y -= 1", "self.__y += 1"));
        directory.write_file("verbeterd.py", &solution);
        for step in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
            let output = directory
                .run_shell(&format!("speeltuin() {{ \"$SPEELTUIN\" \"$@\"; }}; exec 2>&1; {command}"));
            let mut remaining_output = output.stdout.as_str();
            for (index, part) in expected.trim_end().trim_suffix("…").split("…\n").enumerate() {
                let offset = remaining_output.find(part).filter(|&offset| index > 0 || offset == 0);
                remaining_output = &remaining_output
                    [offset.unwrap_or_else(|| panic!("{part}\nis not in\n{}", output.stdout)) + part.len()..];
            }
            assert!(
                remaining_output.trim().is_empty() || expected.trim_end().ends_with('…'),
                "{command}: {remaining_output}"
            );
        }
    }
}

#[test]
fn example_scripts() {
    for (script, last_result) in
        [("bordspel", "['[An:<7,9>]', '[Corine:<7,4>]']"), ("arcade", "Game Zone"), ("figuur", "(RC,R)[4,5]")]
    {
        let path = get_project_path(&format!("scripts/{script}.speel"));
        TestDirectory::new()
            .run_cli(&[path.to_str().unwrap()])
            .assert_stdout_contains(0, &format!("\n{last_result}\n"));
    }
}
