//! Encodings and line endings, for every input path.

use crate::support::{TestDirectory, encode_utf16_with_bom, run_with_stdin};

const SCRIPT: &str = "# Zoë speelt\nm = machine \"Café\" 4 2 0\nm speel 7\nm\n";
const EXPECTED_OUTPUT: &str = "Café | machine 4 | credits: 1 | highscore: 7\n";
const TRANSCRIPT: &str = "# Zoë speelt\n>>> m = machine \"Café\" 4 2 0\n>>> m speel 7\n>>> m\n\
    Café | machine 4 | credits: 1 | highscore: 7\n";

/// Returns `text` in each supported variant of encoding, line ending and whitespace.
pub(crate) fn encode_valid_variants(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let with_whitespace =
        |space: &str| text.replace("m speel 7", &format!("{space}m{space}speel{space}7{space}"));
    let texts = [
        text.trim_end().to_owned(),
        crlf.clone(),
        text.replacen('\n', "\r\n", 2),
        format!("\u{feff}{text}"),
        format!("#!/usr/bin/env speeltuin\n{text}\n\n"),
        text.replace("\"Café\"", "“Café”"),
        with_whitespace("\t"),
        with_whitespace("\u{a0}"),
    ];
    let encoded =
        [encode_utf16_with_bom(&crlf, u16::to_le_bytes), encode_utf16_with_bom(text, u16::to_be_bytes)];
    texts.into_iter().map(String::into_bytes).chain(encoded).collect()
}

/// Returns `text` in each unsupported variant, with the expected error message.
pub(crate) fn encode_invalid_variants(text: &str) -> Vec<(Vec<u8>, &'static str)> {
    let utf16_bytes = encode_utf16_with_bom(text, u16::to_le_bytes);
    vec![
        (text.chars().map(|c| c as u8).collect(), ":1:5: this is not UTF-8, but probably Windows-1252"),
        (text.replace('\n', "\r").into_bytes(), ":1:13: the line ends in a bare CR"),
        (utf16_bytes[2..].to_vec(), "UTF-16 without a byte-order mark"),
        (utf16_bytes[..7].to_vec(), "UTF-16 is invalid"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), "binary file"),
        (b"PK\x03\x04\x14\0\x06\0".to_vec(), "binary file"),
    ]
}

#[test]
fn script_in_supported_encodings() {
    for bytes in encode_valid_variants(SCRIPT) {
        let directory = TestDirectory::with_file("mijn map/花 é.speel", &bytes);
        directory.run_with_stdin(&[], &bytes).assert_stdout_eq(EXPECTED_OUTPUT);
        directory.run_cli(&["mijn map/花 é.speel"]).assert_stdout_eq(EXPECTED_OUTPUT);
        let record_output = directory.run_cli(&["record", "mijn map/花 é.speel"]);
        directory
            .run_with_stdin(
                &["replay", "-"],
                &record_output.assert_stdout_contains(0, EXPECTED_OUTPUT).stdout,
            )
            .assert_stdout_contains(0, "1 passed");
    }
}

#[test]
fn transcript_in_supported_encodings() {
    for bytes in encode_valid_variants(TRANSCRIPT) {
        TestDirectory::with_file("a.transcript", bytes)
            .run_cli(&["replay", "."])
            .assert_stdout_contains(0, "1 passed");
    }
}

#[test]
fn unsupported_encoding_errors() {
    for (bytes, expected_error) in encode_invalid_variants(SCRIPT) {
        let directory = TestDirectory::with_file("a", &bytes);
        assert_eq!(
            directory.run_with_stdin(&[], &bytes).assert_stderr_contains(2, expected_error).stdout,
            ""
        );
        for arguments in [&["a"][..], &["--keep-going", "a"], &["record", "a"], &["export", "a"]] {
            assert_eq!(directory.run_cli(arguments).assert_stderr_contains(2, expected_error).stdout, "");
        }
    }
    for (bytes, expected_error) in encode_invalid_variants(TRANSCRIPT) {
        let directory = TestDirectory::with_file("a", &bytes);
        directory.run_cli(&["replay", "--update", "a"]).assert_stderr_contains(2, expected_error);
        assert_eq!(std::fs::read(directory.get_path("a")).unwrap(), bytes);
    }
}

#[test]
fn directory_or_missing_file_as_input() {
    for command in [&[][..], &["record"], &["export"], &["check"]] {
        let expected_error = if command == ["check"] {
            "there is no solution in ."
        } else {
            "cannot read .: it is a directory"
        };
        run_with_stdin(&[command, &["."]].concat(), "").assert_stderr_contains(2, expected_error);
        run_with_stdin(&[command, &["weg"]].concat(), "")
            .assert_stderr_contains(2, "cannot read weg: no such file");
    }
}

#[test]
fn encoding_error_late_in_file() {
    let output = run_with_stdin(&[], [b"1\r\n".repeat(50_000), b"vorm Zo\xeb\n2\n".to_vec()].concat());
    assert_eq!(output.assert_stderr_contains(2, "<stdin>:50001:8:").stdout, "1\n".repeat(50_000));
}

#[test]
fn character_and_crlf_split_across_reads() {
    let script = "'€é'\r\n".repeat(70_000);
    TestDirectory::with_file("a", &script).run_cli(&["a"]).assert_stdout_eq(&"€é\n".repeat(70_000));
}

#[test]
fn unicode_line_separator_in_comment() {
    for separator in ['\u{85}', '\u{2028}'] {
        run_with_stdin(&[], format!("# eerst{separator}fig")).assert_stderr_contains(1, "line separator");
    }
}

#[test]
fn combining_accents_and_embedded_bom() {
    run_with_stdin(&[], "speler Zoe\u{308} 1 2\n\u{feff}Zoe\u{308} get_xy")
        .assert_stdout_eq("[Zoe\u{308}:<1,2>]\n(1, 2)\n");
}
