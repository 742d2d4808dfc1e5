//! Where the prompt reads its lines: a line editor, or standard input if that is no terminal.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::sync::Arc;

use rustyline::error::ReadlineError;
use signal_hook::consts::SIGINT;

use super::editor::{EditorInput, LineEditor};
use super::history::HistoryFile;
use super::input_buffer::InputBuffer;
use crate::io::console::Console;
use crate::io::error::CliError;
use crate::io::input::{LineReader, split_lines};
use crate::session::Session;
use crate::world::Interrupt;

pub(super) enum LineSource {
    Terminal(Box<LineEditor>, HistoryFile),
    /// A pipe, such as the console of an IDE. It has no editing and no history.
    Stream(Box<StreamReader>),
}

impl LineSource {
    /// Also makes Ctrl-C raise the interrupt flag of `session`.
    pub(super) fn open(
        session: &Rc<RefCell<Session>>,
        input_buffer: &Rc<RefCell<InputBuffer>>,
        console: &mut Console,
    ) -> Result<Self, CliError> {
        let interrupt = session.borrow().world.get_interrupt_flag().clone();
        let register_handler =
            || signal_hook::flag::register(SIGINT, Arc::clone(&interrupt.0)).map_err(ReadlineError::Io);
        if !io::stdin().is_terminal() {
            register_handler()?;
            let reader = LineReader::open("-".as_ref())?;
            return Ok(Self::Stream(Box::new(StreamReader {
                reader,
                pending_lines: VecDeque::new(),
                interrupt,
            })));
        }
        let mut editor =
            LineEditor::new(Rc::clone(session), Rc::clone(input_buffer), console.get_editor_style())?;
        register_handler()?;
        let history = HistoryFile::open(&mut editor, console)?;
        Ok(Self::Terminal(Box::new(editor), history))
    }

    pub(super) fn get_editor(&self) -> Option<&LineEditor> {
        if let Self::Terminal(editor, _) = self { Some(editor) } else { None }
    }

    pub(super) fn read_input(
        &mut self,
        prompt: &str,
        console: &mut Console,
    ) -> Result<EditorInput, CliError> {
        match self {
            Self::Terminal(editor, _) => editor.read_input(prompt, console),
            Self::Stream(reader) => reader.read_line(prompt, console),
        }
    }

    /// Reads the answer to `question`, which is no statement.
    pub(super) fn read_answer(
        &mut self,
        question: &str,
        console: &mut Console,
    ) -> Result<EditorInput, CliError> {
        match self {
            Self::Terminal(editor, _) => editor.read_answer(question, console),
            Self::Stream(reader) => reader.read_line(question, console),
        }
    }

    pub(super) fn add_to_history(&mut self, statements: &[String], console: &mut Console) -> io::Result<()> {
        let Self::Terminal(editor, history) = self else { return Ok(()) };
        history.add_entries(statements.iter().map(String::as_str), editor, console)
    }
}

pub(super) struct StreamReader {
    reader: LineReader,
    pending_lines: VecDeque<String>,
    interrupt: Interrupt,
}

impl StreamReader {
    fn read_line(&mut self, prompt: &str, console: &mut Console) -> Result<EditorInput, CliError> {
        console.write_stderr(prompt)?;
        self.interrupt.clear_flag();
        if self.pending_lines.is_empty()
            && let Some((_, text)) = self.reader.read_lines()?
        {
            self.pending_lines.extend(split_lines(text).map(str::to_owned));
        }
        // Ctrl-C does not end the read, so it drops the open statement when the next line arrives.
        let input = match self.interrupt.is_raised() {
            true => EditorInput::Cancelled,
            false => self.pending_lines.pop_front().map_or(EditorInput::EndOfFile, EditorInput::Lines),
        };
        if !matches!(input, EditorInput::Lines(_)) {
            console.write_stderr("\n")?;
        }
        Ok(input)
    }
}
