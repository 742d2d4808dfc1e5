//! Compiles Python without a solution: to validate rules, or once per batch, as it is a third of a check.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::process::{Command, Stdio};

use serde::{Deserialize, Serialize};

use super::python_executable::PythonExecutable;
use super::sources::PYTHON_MODULES;
use crate::grader::codegen::loops::MAX_LOOP_DEPTH;
use crate::grader::codegen::statement::PythonStatement;
use crate::io::error::{CliError, format_io_error};
use crate::messages::{ErrorCode, message};
use crate::text::{escape_control_characters, truncate_to_width};

/// Every process loads all precompiled statements, so the rest of a very long script is compiled on demand.
const MAX_PRECOMPILED_STATEMENTS: usize = 20_000;

/// A shorter source cannot reach any nesting limit of CPython's parser or compiler.
const MIN_DEEP_SOURCE_LENGTH: usize = 150;

/// The output of `validate.py`.
#[derive(Deserialize)]
struct InvalidSource {
    index: usize,
    /// CPython's message. It has none if the parser's stack overflows.
    reason: Option<String>,
}

/// Rejects the generated `statements` of the rule `rule_title` if CPython cannot compile them.
///
/// The limit on loops holds for every supported version. The other limits are tested only if there is a Python.
pub(crate) fn validate_statements<'a>(
    rule_title: &str,
    statements: impl Iterator<Item = &'a PythonStatement>,
    find_python: impl FnOnce() -> Option<PythonExecutable>,
) -> Result<(), CliError> {
    let long_statements = statements.filter(|statement| statement.source.len() >= MIN_DEEP_SOURCE_LENGTH);
    let loop_depths = BTreeMap::from_iter(
        long_statements.map(|statement| (statement.source.as_str(), statement.get_loop_depth())),
    );
    let sources = Vec::from_iter(loop_depths.keys().copied());
    let rejected = match loop_depths.values().position(|&depth| depth > MAX_LOOP_DEPTH) {
        Some(index) => Some((index, message!("rules-too-many-loops", count = MAX_LOOP_DEPTH))),
        None if sources.is_empty() => None,
        None => find_python().map(|python| python.find_first_invalid_source(&sources)).transpose()?.flatten(),
    };
    let Some((index, cause)) = rejected else { return Ok(()) };
    let first_line =
        escape_control_characters(&truncate_to_width(sources[index].lines().next().unwrap_or_default(), 60));
    Err(CliError::new(
        ErrorCode::InvalidRule,
        format!("{rule_title}: {}", message!("rules-cannot-compile", source = first_line, reason = cause)),
    ))
}

impl PythonExecutable {
    /// Returns a copy whose processes start with the compiled code of the driver and of `statements`.
    pub(crate) fn with_precompiled_code<'a>(
        &self,
        statements: impl Iterator<Item = &'a PythonStatement>,
    ) -> io::Result<Self> {
        let sources = BTreeSet::from_iter(
            statements.take(MAX_PRECOMPILED_STATEMENTS).map(|statement| &statement.source),
        );
        let code =
            self.run_helper_script(include_str!("python/precompile.py"), &(PYTHON_MODULES, sources))?;
        Ok(Self { precompiled_code: code.into(), ..self.clone() })
    }

    /// Returns the index and error of the first of `sources` that is not one Python statement. Runs none.
    pub(crate) fn find_first_invalid_source(
        &self,
        sources: &[&str],
    ) -> Result<Option<(usize, String)>, CliError> {
        let response = self.run_helper_script(include_str!("python/validate.py"), &sources);
        let invalid_source: Option<InvalidSource> =
            response.and_then(|response| Ok(serde_json::from_slice(&response)?)).map_err(|error| {
                CliError::new(
                    ErrorCode::WorkerFailure,
                    message!("python-cannot-validate", reason = format_io_error(&error)),
                )
            })?;
        Ok(invalid_source.map(|InvalidSource { index, reason }| {
            (index, reason.unwrap_or_else(|| message!("rules-nested-too-deeply")))
        }))
    }

    /// Runs `script` with `request` as JSON on its standard input, and returns its standard output.
    fn run_helper_script(&self, script: &str, request: &impl Serialize) -> io::Result<Vec<u8>> {
        let mut child = Command::new(&self.program)
            .args(["-I", "-S", "-c", script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let input = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        serde_json::to_writer(io::BufWriter::new(input), request)?;
        let output = child.wait_with_output()?;
        output
            .status
            .success()
            .then_some(output.stdout)
            .ok_or_else(|| io::Error::other(message!("python-helper-failed")))
    }
}
