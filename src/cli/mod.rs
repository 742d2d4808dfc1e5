//! Command-line interface: parses the arguments, runs the subcommand and returns the exit status.

mod check;
mod export;
mod help;
mod scripts;
mod usage;

use std::io::{self, Cursor, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand};

use crate::io::console::{ColorChoice, Console};
use crate::io::error::{CliError, ExitStatus};
use crate::io::identity::reject_redirected_input;
use crate::io::input::LineReader;
use crate::io::output::OutputFileOptions;
use crate::io::paths;
use crate::messages::{ErrorCode, Language, message};
use crate::{repl, script, transcript};

// The help texts are in the `help` module, since a doc comment cannot be translated.
#[derive(Parser)]
#[command(name = "speeltuin", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    scripts: ScriptArguments,
    #[arg(long, global = true, value_enum, default_value_t, overrides_with = "color")]
    color: ColorChoice,
    #[arg(long, global = true, value_enum, ignore_case = true, overrides_with = "lang")]
    lang: Option<Language>,
}

#[derive(Args, Default, PartialEq)]
struct ScriptArguments {
    files: Vec<PathBuf>,
    #[arg(short = 'c', allow_hyphen_values = true)]
    lines: Vec<String>,
    #[arg(short, long)]
    interactive: bool,
    #[arg(long)]
    keep_going: bool,
    #[arg(long)]
    with: Option<PathBuf>,
    #[arg(long)]
    python: Option<PathBuf>,
}

#[derive(Subcommand)]
enum CliCommand {
    Record {
        #[arg(default_value = "-")]
        script: PathBuf,
        #[command(flatten)]
        output: OutputFileOptions,
    },
    Replay {
        #[arg(long)]
        update: bool,
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    Export(export::ExportArguments),
    Check(check::CheckArguments),
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Parses the process arguments and runs the selected command.
pub fn run() -> ExitStatus {
    let arguments = Vec::from_iter(std::env::args_os());
    let (options, parse_result) = usage::parse_arguments(&arguments);
    options.language.unwrap_or_else(Language::detect).set_current();
    let mut console = Console::new(options.color);
    let result = match parse_result {
        Ok(cli) => dispatch_command(cli, &mut console),
        Err(failure) => failure.print_response(&mut console),
    };
    let flush_result = console.out.flush().map_err(CliError::from);
    match (result, flush_result) {
        (Err(error), _) | (_, Err(error)) if !error.is_broken_pipe() => {
            let _ = console.print_error(error);
            ExitStatus::Unusable
        }
        (result, _) => result.unwrap_or(ExitStatus::Success),
    }
}

fn dispatch_command(cli: Cli, console: &mut Console) -> Result<ExitStatus, CliError> {
    match cli.command {
        None => run_scripts_or_repl(cli.scripts, console),
        Some(_) if cli.scripts != ScriptArguments::default() => {
            Err(CliError::new(ErrorCode::Usage, message!("cli-script-options-with-command")))
        }
        Some(CliCommand::Record { script, output }) => {
            let script = paths::expand_single_path(&script)?;
            output.redirect_output(&[&script], console, |console| {
                transcript::record_transcript(LineReader::open(&script)?, console)
            })
        }
        Some(CliCommand::Replay { update, paths }) => {
            transcript::replay_paths(&paths::expand_paths(&paths), update, console)
        }
        Some(CliCommand::Export(arguments)) => arguments.run_export(console),
        Some(CliCommand::Check(arguments)) => arguments.run_check(console),
        Some(CliCommand::Completions { shell }) => {
            // Through a buffer, because `generate` panics on a closed pipe.
            let mut completions = Vec::new();
            clap_complete::generate(
                shell,
                &mut help::build_localized_command(),
                "speeltuin",
                &mut completions,
            );
            console.out.write_all(&completions)?;
            Ok(ExitStatus::Success)
        }
    }
}

fn run_scripts_or_repl(scripts: ScriptArguments, console: &mut Console) -> Result<ExitStatus, CliError> {
    let mut inputs = open_inputs(&paths::expand_paths(&scripts.files))?;
    let solution = scripts.with.as_deref().map(paths::expand_single_path).transpose()?;
    solution.as_deref().map(reject_redirected_input).transpose()?;
    let options = script::RunOptions { keep_going: scripts.keep_going, solution, python: scripts.python };
    if !scripts.lines.is_empty() {
        inputs.push(LineReader::new("<-c>", Cursor::new(scripts.lines.join("\n"))));
    }
    if scripts.interactive || (inputs.is_empty() && io::stdin().is_terminal()) {
        return repl::run_repl(inputs, options, console);
    }
    if inputs.is_empty() {
        inputs.push(LineReader::open(Path::new("-"))?);
    }
    scripts::run_scripts(inputs, options, console)
}

/// Opens all `paths` before any script runs, so that a mistyped path cannot cause a partial run.
fn open_inputs(paths: &[PathBuf]) -> Result<Vec<LineReader>, CliError> {
    paths.iter().map(|path| Ok(LineReader::open(path)?)).collect()
}
