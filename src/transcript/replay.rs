//! `speeltuin replay`: finds transcripts and sheets and replays them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::compare::{Replayed, compare};
use super::format::has_transcript_extension;
use super::malformed::Malformed;
use super::report::{ReplayStatus, ReplaySummary, format_difference_report};
use super::sheet;
use crate::io::atomic_write::write_if_unchanged;
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus, InputError};
use crate::io::identity::reject_redirected_input;
use crate::io::input::LineReader;
use crate::io::signals::defer_signals;
use crate::messages::{ErrorCode, message};
use crate::printer::SourceLocation;
use crate::text::{MAX_OUTPUT_SIZE, escape_control_characters};

/// Replays every file in or under `paths`. An error in one file does not stop the others.
pub(crate) fn replay_paths(
    paths: &[PathBuf],
    should_update: bool,
    console: &mut Console,
) -> Result<ExitStatus, CliError> {
    console.ignore_broken_pipe();
    let mut summary_counts = ReplaySummary::default();
    let file_lists = Vec::from_iter(paths.iter().map(|path| find_transcripts(path)));
    // Checked first, because the report of an earlier file would be appended to a redirected input.
    file_lists.iter().flatten().flatten().try_for_each(|file| reject_redirected_input(file))?;
    for (path, files) in paths.iter().zip(file_lists) {
        if files.is_empty() {
            let message = message!(
                "transcript-empty-directory",
                path = path.display(),
                pattern = path.join("*.txt").display()
            );
            console.print_error(CliError::new(ErrorCode::MalformedTranscript, message))?;
            summary_counts.add_result(&ReplayStatus::Malformed);
        }
        for file in files {
            match file.and_then(|file| replay_file(&file, should_update, console)) {
                Ok(file_result) => summary_counts.add_result(&file_result),
                Err(CliError::Output(error)) => return Err(error.into()),
                Err(error) => {
                    console.print_error(error)?;
                    summary_counts.add_result(&ReplayStatus::Unusable);
                }
            }
        }
    }
    let summary = summary_counts.format_summary(should_update, console.get_stdout_style());
    console.out.write_all(summary.as_bytes())?;
    Ok(summary_counts.get_exit_status())
}

/// Returns `path` if it is not a directory, else its `*.transcript` files, recursively and sorted by name.
fn find_transcripts(path: &Path) -> Vec<Result<PathBuf, CliError>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let paths =
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_map(
            |entry| match entry {
                Ok(entry) => (has_transcript_extension(entry.path()) && !entry.file_type().is_dir())
                    .then(|| Ok(entry.into_path())),
                // Ignore a broken or circular symlink, unless it has the `.transcript` extension.
                Err(error)
                    if error
                        .path()
                        .is_some_and(|path| path.is_symlink() && !has_transcript_extension(path)) =>
                {
                    None
                }
                Err(error) => {
                    let name = error.path().unwrap_or(path).display().to_string();
                    let error = error
                        .into_io_error()
                        .unwrap_or_else(|| io::Error::other(message!("file-symlink-loop")));
                    Some(Err(InputError::Unreadable { name, error }.into()))
                }
            },
        );
    paths.collect()
}

fn replay_file(path: &Path, should_update: bool, console: &mut Console) -> Result<ReplayStatus, CliError> {
    let mut input = LineReader::open(path)?;
    if should_update && !path.is_file() {
        return Err(CliError::new(
            ErrorCode::UnwritableFile,
            message!("transcript-not-regular-file", path = input.get_name()),
        ));
    }
    let text = input.read_to_string(MAX_OUTPUT_SIZE)?;
    let file = input.get_name();
    if sheet::is_sheet(path, &text) {
        return replay_sheet(&text, file, console);
    }
    let replayed = match compare(&text) {
        Ok(replayed) => replayed,
        Err(malformed) => {
            return report_malformed(file, malformed, console).map(|()| ReplayStatus::Malformed);
        }
    };
    let update_count = replayed.differences.len() + replayed.errors_without_code.len();
    if update_count == 0 || (!should_update && replayed.differences.is_empty()) {
        return Ok(ReplayStatus::Passed);
    }
    let style = console.get_stdout_style();
    for difference in &replayed.differences {
        let location = SourceLocation { file, line: difference.line() };
        let report = format_difference_report(
            location,
            &message!("transcript-output-differs"),
            difference.statement(),
            difference.lines(),
            style,
        );
        console.out.write_all(report.as_bytes())?;
    }
    if !should_update {
        return Ok(ReplayStatus::Differs);
    }
    rewrite_transcript(path, &input, &replayed)?;
    writeln!(
        console.out,
        "{}",
        message!("transcript-updated", count = update_count, path = escape_control_characters(file))
    )?;
    Ok(ReplayStatus::Updated)
}

fn replay_sheet(text: &str, file: &str, console: &mut Console) -> Result<ReplayStatus, CliError> {
    let sheet_result = match sheet::replay_sheet(text, file, console.get_stdout_style()) {
        Ok(sheet_result) => sheet_result,
        Err(malformed) => {
            return report_malformed(file, malformed, console)
                .map(|()| ReplayStatus::Sheet { has_passed: false, compared_count: 0 });
        }
    };
    console.out.write_all(sheet_result.report.as_bytes())?;
    Ok(ReplayStatus::Sheet {
        has_passed: sheet_result.report.is_empty(),
        compared_count: sheet_result.compared_count,
    })
}

fn report_malformed(file: &str, malformed: Malformed, console: &mut Console) -> Result<(), CliError> {
    Ok(console.print_error(malformed.into_cli_error(file))?)
}

fn rewrite_transcript(path: &Path, input: &LineReader, replayed: &Replayed) -> Result<(), CliError> {
    let updated_text = replayed.updated();
    if updated_text.len() > MAX_OUTPUT_SIZE {
        return Err(CliError::new(
            ErrorCode::SizeLimit,
            message!("transcript-update-size-limit", path = input.get_name(), limit = MAX_OUTPUT_SIZE >> 20),
        ));
    }
    let (old_content, new_content) =
        (input.encode_in_source_encoding(replayed.text), input.encode_in_source_encoding(&updated_text));
    defer_signals(|| write_if_unchanged(path, &old_content, &new_content))
}
