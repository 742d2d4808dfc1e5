//! `speeltuin record`: converts a script to a transcript, or fills in a sheet.

use std::borrow::Cow;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

use bumpalo::Bump;

use super::format::write_with_prompts;
use super::recorder::{OutputLimitExceeded, OutputRecorder};
use super::sheet;
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus};
use crate::io::input::LineReader;
use crate::messages::{ErrorCode, message};
use crate::printer::SourceLocation;
use crate::script::statements::{QueuedStatement, for_each_statement};
use crate::syntax::{
    dedent_lines, is_blank_or_comment, is_whitespace, parse, sanitize_statement, strip_prompt,
};
use crate::text::{MAX_OUTPUT_SIZE, escape_control_characters};

/// Prints the transcript of a script, or a sheet with its outputs. The output always passes `speeltuin replay`.
pub(crate) fn record_transcript(input: LineReader, console: &mut Console) -> Result<ExitStatus, CliError> {
    let name = input.get_name().to_owned();
    if sheet::is_markup_path(Path::new(&name)) {
        return sheet::record_sheet(input, console);
    }
    let mut recorder = OutputRecorder::new();
    // Buffers comments until the first statement, since comments alone are not a valid transcript.
    let mut pending_text = String::new();
    let mut written_byte_count = 0;
    for_each_statement(input, console, |queued, location, console| {
        let statement = sanitize_for_transcript(queued).ok_or_else(|| {
            create_located_error(
                ErrorCode::MalformedTranscript,
                location,
                &message!("transcript-control-character"),
            )
        })?;
        if recorder.statement_count == 0 && strip_prompt(&statement).is_some() {
            return Err(create_located_error(
                ErrorCode::Usage,
                location,
                &message!("transcript-already-recorded"),
            ));
        }
        let create_size_error = || {
            create_located_error(
                ErrorCode::SizeLimit,
                location,
                &message!("transcript-size-limit", limit = MAX_OUTPUT_SIZE >> 20),
            )
        };
        append_entry(&statement, queued, &mut recorder, &mut pending_text)
            .map_err(|OutputLimitExceeded| create_size_error())?;
        if written_byte_count + pending_text.len() > MAX_OUTPUT_SIZE {
            return Err(create_size_error());
        }
        if recorder.statement_count > 0 {
            console.out.write_all(pending_text.as_bytes())?;
            written_byte_count += pending_text.len();
            pending_text.clear();
        }
        Ok(ControlFlow::Continue(()))
    })?;
    match recorder.statement_count {
        0 => Err(CliError::new(
            ErrorCode::MalformedTranscript,
            message!("transcript-empty-script", path = name),
        )),
        _ => Ok(ExitStatus::Success),
    }
}

/// Escapes control characters in `statement`. Returns `None` if an escaped multi-line statement is invalid.
fn sanitize_for_transcript(statement: &str) -> Option<Cow<'_, str>> {
    if memchr::memchr(b'\n', statement.as_bytes()).is_none() {
        return Some(sanitize_statement(statement.trim_matches(is_whitespace)));
    }
    let lines = Vec::from_iter(dedent_lines(statement)).join("\n");
    match sanitize_statement(&lines) {
        Cow::Borrowed(_) => Some(lines.into()),
        // An escape sequence that replaces indentation would move the line out of the body.
        Cow::Owned(escaped) => {
            let is_valid = parse(&escaped, &Bump::new()).is_ok();
            is_valid.then_some(escaped.into())
        }
    }
}

fn append_entry(
    statement: &str,
    queued: &QueuedStatement,
    recorder: &mut OutputRecorder,
    transcript: &mut String,
) -> Result<(), OutputLimitExceeded> {
    if recorder.has_quit {
        for line in statement.split('\n') {
            transcript.extend([
                if is_blank_or_comment(line) { "" } else { "# not run: " },
                &escape_control_characters(line),
                "\n",
            ]);
        }
        return Ok(());
    }
    let output = recorder.record_output_with(statement, |session, out| match statement == queued.source {
        true => queued.execute(session, out),
        false => session.execute(statement, out),
    })?;
    if output.is_empty() && is_blank_or_comment(statement) {
        transcript.extend([statement, "\n"]);
    } else {
        write_with_prompts(statement, transcript);
        transcript.push_str(output);
    }
    Ok(())
}

fn create_located_error(code: ErrorCode, location: SourceLocation, message: &str) -> CliError {
    CliError::new(code, format!("{}:{}: {message}", location.file, location.line))
}
