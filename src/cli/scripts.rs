//! Running scripts: files, standard input and `-c`.

use std::cell::Cell;

use crate::grader::codegen::output_limit::OutputLimit;
use crate::grader::differential::{DifferentialRunner, ReportMode};
use crate::io::console::Console;
use crate::io::error::{CliError, ExitStatus};
use crate::io::input::LineReader;
use crate::script::statements::{ScriptStatus, run_statements, run_statements_with_hook};
use crate::script::{RunOptions, suggest_other_command};
use crate::session::commands::{self, ColonCommand, ReplCommand};
use crate::session::{Reply, Session};
use crate::syntax::Span;
use crate::world::Value;

/// Runs scripts one after the other, in one world.
pub(super) fn run_scripts(
    inputs: Vec<LineReader>,
    options: RunOptions,
    console: &mut Console,
) -> Result<ExitStatus, CliError> {
    // Leaked: the process exits next, and dropping a large world is slow.
    let session = Box::leak(Box::new(Session::new(console.get_stdout_style())));
    let RunOptions { keep_going, solution, python } = options;
    let Some(solution) = solution else {
        return for_each_script(inputs, console, |input, console| {
            run_statements(input, keep_going, console, |statement, out| statement.execute(session, out))
        });
    };
    // The exit status reports the comparison result, so a closed pipe must not end the run.
    console.ignore_broken_pipe();
    let mut differential_runner =
        DifferentialRunner::new(solution, python.as_deref(), session.world.get_interrupt_flag())?;
    differential_runner.reload_if_changed(ReportMode::StandaloneScript, console)?;
    let status = for_each_script(inputs, console, |input, console| {
        run_differential_script(&mut differential_runner, input, keep_going, session, console)
    })?;
    Ok(if differential_runner.report_summary(ReportMode::StandaloneScript, console)? {
        status
    } else {
        ExitStatus::Failure
    })
}

fn for_each_script(
    inputs: Vec<LineReader>,
    console: &mut Console,
    mut run_script: impl FnMut(LineReader, &mut Console) -> Result<ScriptStatus, CliError>,
) -> Result<ExitStatus, CliError> {
    let mut status = ExitStatus::Success;
    for input in inputs {
        let name = input.get_name().to_owned();
        let script_status = run_script(input, console)?;
        if script_status.has_failed {
            status = ExitStatus::Failure;
            suggest_other_command(&name, "speeltuin --with", console)?;
        }
        if script_status.has_stopped {
            break;
        }
    }
    Ok(status)
}

/// Runs a script on the reference and on the solution, which receives the statements in batches.
fn run_differential_script(
    differential_runner: &mut DifferentialRunner,
    input: LineReader,
    keep_going: bool,
    session: &mut Session,
    console: &mut Console,
) -> Result<ScriptStatus, CliError> {
    let (mut commands_succeeded, output_limit) = (true, OutputLimit::default());
    let pending_command = Cell::new(None);
    let script_status = run_statements_with_hook(
        input,
        keep_going,
        console,
        |statement, out| {
            pending_command.set(Some(match commands::parse_colon_command(statement) {
                Some(Ok(ColonCommand::ReplOnly(ReplCommand::Check, _))) => SolutionCommand::Check,
                Some(Ok(ColonCommand::Inspect(name))) => {
                    SolutionCommand::Inspect(name, session.get_variable(statement, name)?)
                }
                _ => return statement.execute(session, &mut output_limit.wrap_writer(out)),
            }));
            Ok(Reply::Answered)
        },
        |statement, reply, location, console| {
            output_limit.check_size(location)?;
            reply.inspect(|reply| differential_runner.record_statement(statement, reply, Some(location)));
            if statement.is_last_in_batch() || !matches!(reply, Some(Reply::Ran(_) | Reply::Reset)) {
                differential_runner.compare_pending_statements(ReportMode::StandaloneScript, console)?;
            }
            commands_succeeded &= match pending_command.take() {
                Some(SolutionCommand::Check) => differential_runner.check_solution(console)?,
                Some(SolutionCommand::Inspect(name, value)) => differential_runner.inspect_variable(
                    &statement[name.range()],
                    &value,
                    ReportMode::StandaloneScript,
                    console,
                )?,
                None => true,
            };
            Ok(())
        },
    )?;
    Ok(ScriptStatus { has_failed: script_status.has_failed || !commands_succeeded, ..script_status })
}

/// A command that needs the solution, and so runs after the statements before it have been compared.
enum SolutionCommand {
    Check,
    /// The span of a variable's name, and its value on the reference.
    Inspect(Span, Value),
}
