//! Reads a script as batches of parsed statements.
//!
//! The parser needs no world, so in a long script a second thread parses one batch while another runs.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use bumpalo::Bump;
use self_cell::self_cell;

use crate::io::error::InputError;
use crate::io::input::{self, LineReader};
use crate::syntax::{ParsedStatement, StatementSplitter, is_block_header};

/// Minimum statement count of a batch that starts the reader thread. Terminal input never reaches it.
const READ_AHEAD_THRESHOLD: usize = 1000;

pub(super) struct ParsedStatements<'a> {
    pub(super) parsed: Vec<ParsedStatement<'a>>,
    /// The first line number of each statement in `parsed`.
    pub(super) line_numbers: Vec<usize>,
}

self_cell!(
    pub(super) struct StatementBatch {
        owner: Bump,
        #[covariant]
        dependent: ParsedStatements,
    }
);

type BatchResult = Result<Option<StatementBatch>, InputError>;

pub(super) struct BatchStream {
    source: BatchSource,
    /// Returns the arenas of executed batches to the reader for reuse.
    arena_sender: Sender<Bump>,
}

enum BatchSource {
    CurrentThread(Box<BatchReader>),
    BackgroundThread(Receiver<BatchResult>),
}

impl BatchStream {
    pub(super) fn new(input: LineReader) -> Self {
        let (arena_sender, arena_receiver) = mpsc::channel();
        let reader = BatchReader {
            input: Some(input),
            splitter: StatementSplitter::default(),
            arena_receiver,
            last_statement_count: 0,
        };
        Self { source: BatchSource::CurrentThread(Box::new(reader)), arena_sender }
    }

    /// Returns the available statements. Blocks only if there are none.
    pub(super) fn next_batch(&mut self) -> BatchResult {
        let batch = match &mut self.source {
            BatchSource::CurrentThread(reader) => reader.read_batch(),
            BatchSource::BackgroundThread(batch_receiver) => {
                return batch_receiver.recv().unwrap_or(Ok(None));
            }
        };
        if matches!(&self.source, BatchSource::CurrentThread(reader) if reader.last_statement_count >= READ_AHEAD_THRESHOLD)
        {
            self.spawn_reader_thread();
        }
        batch
    }

    pub(super) fn recycle_batch(&self, batch: StatementBatch) {
        // `send` fails after the reader has finished; the arena is then dropped.
        let _ = self.arena_sender.send(batch.into_owner());
    }

    fn spawn_reader_thread(&mut self) {
        let (batch_sender, batch_receiver) = mpsc::sync_channel(2);
        let (reader_sender, reader_receiver) = mpsc::channel::<Box<BatchReader>>();
        // The thread is never joined: a script may stop while the thread is blocked on input.
        let spawn_result = thread::Builder::new().spawn(move || {
            let mut reader = reader_receiver.recv().ok()?;
            std::iter::from_fn(|| reader.read_batch().transpose())
                .try_for_each(|batch| batch_sender.send(batch.map(Some)).ok())
        });
        if spawn_result.is_ok()
            && let BatchSource::CurrentThread(reader) =
                std::mem::replace(&mut self.source, BatchSource::BackgroundThread(batch_receiver))
        {
            let _ = reader_sender.send(reader);
        }
    }
}

struct BatchReader {
    /// `None` after end of input or a read error.
    input: Option<LineReader>,
    splitter: StatementSplitter,
    arena_receiver: Receiver<Bump>,
    last_statement_count: usize,
}

impl BatchReader {
    fn read_batch(&mut self) -> BatchResult {
        let Some(mut input) = self.input.take() else { return Ok(None) };
        let lines = input.read_lines()?;
        let mut arena = self.arena_receiver.try_recv().unwrap_or_default();
        arena.reset();
        let batch = StatementBatch::new(arena, |arena| {
            let capacity = self.last_statement_count * 9 / 8;
            let mut statements = ParsedStatements {
                parsed: Vec::with_capacity(capacity),
                line_numbers: Vec::with_capacity(capacity),
            };
            let mut add_statement = |statement, line_number| {
                statements.parsed.push(statement);
                statements.line_numbers.push(line_number);
                ControlFlow::<Infallible>::Continue(())
            };
            let parse_copy = |text: &str| ParsedStatement::new(arena.alloc_str(text), arena);
            let Some((first_line_number, lines)) = lines else {
                let _ = self
                    .splitter
                    .finish(&mut |text, line_number| add_statement(parse_copy(text), line_number));
                return statements;
            };
            for (line, line_number) in input::split_lines(arena.alloc_str(lines)).zip(first_line_number..) {
                // A line that parses has no open bracket, which saves the splitter from tokenizing it.
                if !self.splitter.is_open() && !is_block_header(line) {
                    let statement = ParsedStatement::new(line, arena);
                    if statement.ast.is_ok() {
                        let _ = add_statement(statement, line_number);
                        continue;
                    }
                }
                let _ = self.splitter.push(line, line_number, &mut |text, line_number| {
                    add_statement(parse_copy(text), line_number)
                });
            }
            statements
        });
        self.last_statement_count = batch.borrow_dependent().parsed.len();
        self.input = lines.is_some().then_some(input);
        Ok(Some(batch))
    }
}
