//! Groups lines into statements. No other module decides where a statement ends.

mod line;
mod open_line;

use std::ops::ControlFlow;

use line::is_clause_header;
pub(super) use line::{Indentation, has_trailing_colon};
pub(crate) use line::{
    dedent_lines, is_blank_or_comment, is_block_header, is_loop_without_colon, strip_prompt,
};
use open_line::OpenLine;

use crate::text::MAX_TEXT_LENGTH;

/// Joins lines while a bracket is open, and groups each block header with the logical lines of its body.
#[derive(Clone, Default)]
pub(crate) struct StatementSplitter {
    open_block: Option<OpenBlock>,
    /// If a block is open too, this line belongs to it.
    open_line: Option<Box<OpenLine>>,
}

#[derive(Clone)]
struct OpenBlock {
    /// The lines of the statement (up to `statement_end`), then trailing comments and blank lines.
    text: String,
    statement_end: usize,
    line_number: usize,
    indentation: usize,
    /// The block exceeded `MAX_TEXT_LENGTH` and was already emitted. Its remaining lines are discarded.
    is_too_long: bool,
}

impl StatementSplitter {
    /// Calls `visit` with each statement of `text` and the number of its first line.
    pub(crate) fn split_text<B>(
        text: &str,
        mut visit: impl FnMut(&str, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut splitter = Self::default();
        text.lines()
            .zip(1..)
            .try_for_each(|(line, line_number)| splitter.push(line, line_number, &mut visit))?;
        splitter.finish(&mut visit)
    }

    /// Adds `line`, and calls `visit` with each completed statement and the number of its first line.
    /// A comment or blank line outside a block counts as a statement.
    #[inline(always)]
    pub(crate) fn push<B>(
        &mut self,
        line: &str,
        line_number: usize,
        visit: &mut impl FnMut(&str, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.is_open() && self.continue_statement(line, visit)? {
            return ControlFlow::Continue(());
        }
        self.open_line = OpenLine::from_line(line, line_number);
        if self.open_line.is_some() {
            ControlFlow::Continue(())
        } else {
            self.push_logical_line(line, line_number, visit)
        }
    }

    /// Emits what `line` does not continue. Returns whether `line` was added to the open logical line.
    #[inline(never)]
    fn continue_statement<B>(
        &mut self,
        line: &str,
        visit: &mut impl FnMut(&str, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B, bool> {
        while let Some(mut open_line) = self.open_line.take() {
            if !open_line.is_continued_by(line) {
                self.abandon_line(&open_line, visit)?;
                continue;
            }
            open_line.append_line(line);
            match open_line.is_closed() {
                true => self.push_logical_line(&open_line.text, open_line.line_number, visit)?,
                false => self.open_line = Some(open_line),
            }
            return ControlFlow::Continue(true);
        }
        if !self.is_continued_by(line) {
            self.finish_block(visit)?;
        }
        ControlFlow::Continue(false)
    }

    /// Ends a logical line whose bracket is never closed, and splits the lines that it does not own again.
    #[cold]
    fn abandon_line<B>(
        &mut self,
        open_line: &OpenLine,
        visit: &mut impl FnMut(&str, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (statement, later_lines) = open_line.text.split_at(open_line.statement_end);
        self.push_logical_line(statement, open_line.line_number, visit)?;
        let line_numbers = open_line.line_number + statement.split('\n').count()..;
        later_lines
            .split('\n')
            .skip(1)
            .zip(line_numbers)
            .try_for_each(|(line, line_number)| self.push(line, line_number, visit))
    }

    /// If a block is open, `line` must continue it.
    #[inline(always)]
    fn push_logical_line<B>(
        &mut self,
        line: &str,
        line_number: usize,
        visit: &mut impl FnMut(&str, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if let Some(block) = &mut self.open_block {
            return block.append_line(line, visit);
        }
        if !is_block_header(line) {
            return visit(line, line_number);
        }
        let (text, indentation) = (line.to_owned(), Indentation::from_line(line).column_count);
        self.open_block =
            Some(OpenBlock { statement_end: text.len(), text, line_number, indentation, is_too_long: false });
        ControlFlow::Continue(())
    }

    /// Closes and emits the open statement, if any.
    #[cold]
    pub(crate) fn finish<B>(
        &mut self,
        visit: &mut impl FnMut(&str, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while let Some(open_line) = self.open_line.take() {
            self.abandon_line(&open_line, visit)?;
        }
        self.finish_block(visit)
    }

    fn finish_block<B>(&mut self, visit: &mut impl FnMut(&str, usize) -> ControlFlow<B>) -> ControlFlow<B> {
        let Some(block) = self.open_block.take().filter(|block| !block.is_too_long) else {
            return ControlFlow::Continue(());
        };
        let (statement, trailing_comments) = block.text.split_at(block.statement_end);
        visit(statement, block.line_number)?;
        let next_line_number = block.line_number + statement.lines().count();
        trailing_comments
            .split('\n')
            .skip(1)
            .zip(next_line_number..)
            .try_for_each(|(comment, line_number)| visit(comment, line_number))
    }

    /// Returns whether a later line may continue the last statement.
    #[inline(always)]
    pub(crate) fn is_open(&self) -> bool {
        self.open_block.is_some() || self.has_open_bracket()
    }

    #[inline(always)]
    pub(crate) fn has_open_bracket(&self) -> bool {
        self.open_line.is_some()
    }

    /// Returns all lines of the open statement, or an empty string if there is none.
    pub(crate) fn get_open_text(&self) -> String {
        let texts = [
            self.open_block.as_ref().map(|block| &*block.text),
            self.open_line.as_ref().map(|line| &*line.text),
        ];
        Vec::from_iter(texts.into_iter().flatten()).join("\n")
    }

    /// Returns the complete logical lines of the open block, if any.
    pub(crate) fn get_open_block(&self) -> Option<&str> {
        self.open_block.as_ref().map(|block| &block.text[..block.statement_end])
    }

    /// Returns whether `line` belongs to the open block.
    pub(crate) fn is_continued_by(&self, line: &str) -> bool {
        self.open_block.as_ref().is_some_and(|block| block.is_continued_by(line))
    }
}

impl OpenBlock {
    fn is_continued_by(&self, line: &str) -> bool {
        let column_count = Indentation::from_line(line).column_count;
        is_blank_or_comment(line)
            || column_count > self.indentation
            || (column_count == self.indentation && is_clause_header(line))
    }

    fn append_line<B>(
        &mut self,
        line: &str,
        visit: &mut impl FnMut(&str, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.is_too_long {
            return ControlFlow::Continue(());
        }
        self.text.extend(["\n", line]);
        if !is_blank_or_comment(line) {
            self.statement_end = self.text.len();
        }
        self.is_too_long = self.statement_end > MAX_TEXT_LENGTH;
        if self.is_too_long { visit(&self.text, self.line_number) } else { ControlFlow::Continue(()) }
    }
}
