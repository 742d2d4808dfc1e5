//! The line editor: rustyline, with workarounds for its limitations.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use rustyline::completion::{Completer, Pair};
use rustyline::config::{Behavior, ColorMode, CompletionType, Config};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::line_buffer::LineBuffer;
use rustyline::validate::Validator;
use rustyline::{Changeset, Context, Helper};

use super::completion::{find_completions, find_word_end};
use super::hint::get_parameter_hint;
use super::input_buffer::InputBuffer;
use super::lookahead::Lookahead;
use crate::io::console::Console;
use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::printer;
use crate::session::Session;
use crate::syntax::is_whitespace;
use crate::text::{Style, TextRole};
use crate::world::Interrupt;

pub(super) const MAX_HISTORY_ENTRIES: usize = 10_000;

/// What Tab inserts at the start of a line.
const INDENT: &str = "    ";

/// After this many consecutive read errors, the terminal is considered unusable.
const MAX_CONSECUTIVE_FAILURES: usize = 1000;

pub(super) struct LineEditor {
    editor: rustyline::Editor<EditorHelper, FileHistory>,
    /// Set by Ctrl-C during the execution of a statement.
    interrupt: Interrupt,
    failure_count: usize,
    lookahead: Rc<Lookahead>,
}

pub(super) enum EditorInput {
    /// One line, or several that were pasted.
    Lines(String),
    /// Ctrl-C, or a line that could not be read.
    Cancelled,
    /// Ctrl-D
    EndOfFile,
}

impl From<ReadlineError> for CliError {
    fn from(error: ReadlineError) -> Self {
        Self::new(ErrorCode::UnreadableFile, message!("prompt-terminal-unusable", cause = error.to_string()))
    }
}

/// Whether rustyline edits lines on this terminal type.
pub(super) fn supports_editing() -> bool {
    let term = std::env::var("TERM").unwrap_or_default().to_lowercase();
    !["dumb", "cons25", "emacs"].contains(&term.as_str())
}

impl LineEditor {
    pub(super) fn new(
        session: Rc<RefCell<Session>>,
        input_buffer: Rc<RefCell<InputBuffer>>,
        style: Style,
    ) -> Result<Self, ReadlineError> {
        let config = Config::builder()
            // Keeps the prompt out of a redirected standard output.
            .behavior(Behavior::PreferTerm)
            // Always call the highlighter: it applies the colour setting and replaces control characters.
            .color_mode(ColorMode::Forced)
            .completion_type(CompletionType::List)
            .max_history_size(MAX_HISTORY_ENTRIES)?
            .build();
        let mut editor = rustyline::Editor::with_config(config)?;
        let interrupt = session.borrow().world.get_interrupt_flag().clone();
        let lookahead = Rc::default();
        editor.set_helper(Some(EditorHelper {
            session,
            input_buffer,
            lookahead: Rc::clone(&lookahead),
            style,
        }));
        Ok(Self { editor, interrupt, failure_count: 0, lookahead })
    }

    /// Makes the next read return [`EditorInput::EndOfFile`] unless input is pending.
    pub(super) fn start_lookahead(&self) {
        self.lookahead.start_read();
    }

    pub(super) fn is_lookahead(&self) -> bool {
        self.lookahead.is_waiting()
    }

    pub(super) fn get_history_mut(&mut self) -> &mut FileHistory {
        self.editor.history_mut()
    }

    pub(super) fn read_input(
        &mut self,
        mut prompt: &str,
        console: &mut Console,
    ) -> Result<EditorInput, CliError> {
        // rustyline would put the prompt on standard output.
        if !supports_editing() {
            console.write_stderr(std::mem::take(&mut prompt))?;
        }
        let line = self.editor.readline(prompt);
        self.lookahead.finish_read(matches!(line, Err(ReadlineError::Eof)));
        self.interrupt.clear_flag();
        let failure_count = std::mem::take(&mut self.failure_count);
        match line {
            Ok(lines) => Ok(EditorInput::Lines(lines)),
            Err(ReadlineError::Interrupted) => Ok(EditorInput::Cancelled),
            Err(ReadlineError::Eof) => Ok(EditorInput::EndOfFile),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                console
                    .print_error(CliError::new(ErrorCode::Encoding, message!("prompt-terminal-encoding")))?;
                Ok(EditorInput::Cancelled)
            }
            Err(error) if failure_count == MAX_CONSECUTIVE_FAILURES => Err(error.into()),
            // For example a resize after Ctrl-V, or on Windows Ctrl-V with an empty clipboard.
            Err(error) => {
                self.failure_count = failure_count + 1;
                if failure_count == 0 {
                    console.print_error(CliError::new(
                        ErrorCode::Encoding,
                        message!("prompt-line-unreadable", cause = error.to_string()),
                    ))?;
                }
                Ok(EditorInput::Cancelled)
            }
        }
    }

    /// Reads the answer to `question`, with completion, hints and highlighting disabled.
    pub(super) fn read_answer(
        &mut self,
        question: &str,
        console: &mut Console,
    ) -> Result<EditorInput, CliError> {
        let helper = self.editor.helper().cloned();
        self.editor.set_helper(None);
        let answer = self.read_input(question, console);
        self.editor.set_helper(helper);
        answer
    }
}

/// Provides completion, hints and highlighting for the current line.
#[derive(Clone)]
struct EditorHelper {
    session: Rc<RefCell<Session>>,
    input_buffer: Rc<RefCell<InputBuffer>>,
    lookahead: Rc<Lookahead>,
    style: Style,
}

impl Completer for EditorHelper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (before, after) = line.split_at(find_word_end(line, cursor));
        if before.rsplit('\n').next().unwrap_or_default().chars().all(is_whitespace) {
            return Ok((cursor, vec![Pair { display: String::new(), replacement: INDENT.to_owned() }]));
        }
        let statement_prefix = self.input_buffer.borrow().get_statement_prefix(before);
        let (start_offset, mut candidates) =
            find_completions(&statement_prefix, &self.session.borrow().world)?;
        // Do not insert a space or parentheses that already follow the word.
        for Pair { display, replacement } in &mut candidates {
            let suffix = replacement.strip_prefix(display.as_str()).unwrap_or_default();
            if suffix.chars().next().is_some_and(|first| after.starts_with(first)) {
                replacement.truncate(display.len());
            }
        }
        // rustyline requires a start at or before the cursor.
        let word_start = before.len().saturating_sub(statement_prefix.len() - start_offset);
        Ok(if word_start <= cursor { (word_start, candidates) } else { (cursor, Vec::new()) })
    }

    fn update(&self, line: &mut LineBuffer, start_offset: usize, replacement: &str, changes: &mut Changeset) {
        let end = find_word_end(line, line.pos());
        line.replace(start_offset..end, replacement, changes);
    }
}

/// A hint that the right arrow does not insert.
struct ParameterHint(String);

impl Hint for ParameterHint {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for EditorHelper {
    type Hint = ParameterHint;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<ParameterHint> {
        self.lookahead.update_timeout(line);
        let statement_prefix =
            (cursor == line.len()).then(|| self.input_buffer.borrow().get_statement_prefix(line))?;
        let hint = get_parameter_hint(&statement_prefix, &self.session.borrow().world)?;
        // Without colour, delimiters distinguish the hint from the input.
        Some(ParameterHint(if self.style.has_color() { hint } else { format!("‹{hint}›") }))
    }
}

impl Highlighter for EditorHelper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        printer::highlight_source(line, self.style).into()
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.style.paint(TextRole::Heading, prompt).into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.style.paint(TextRole::Secondary, hint).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl Validator for EditorHelper {}

impl Helper for EditorHelper {}
