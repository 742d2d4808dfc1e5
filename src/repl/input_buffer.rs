//! Buffers typed or pasted lines until they form complete statements.

use std::convert::Infallible;
use std::ops::ControlFlow;

use crate::syntax::{
    CONTINUATION_PROMPT, PROMPT, StatementSplitter, dedent_lines, is_blank_or_comment, is_block_header,
    is_loop_without_colon, is_whitespace,
};

#[derive(Clone, Default)]
pub(super) struct InputBuffer {
    splitter: StatementSplitter,
    /// The state of `splitter` before an empty line closed its block.
    closed_block: Option<StatementSplitter>,
}

impl InputBuffer {
    pub(super) fn get_prompt(&self) -> &'static str {
        if self.splitter.is_open() { CONTINUATION_PROMPT } else { PROMPT }
    }

    /// Adds the input of one Enter key press, and returns the completed statements.
    pub(super) fn submit_input(&mut self, lines: &str) -> Vec<String> {
        let (was_open, is_one_line) = (self.splitter.is_open(), !lines.contains('\n'));
        let is_empty_line =
            is_one_line && self.strip_pasted_prompt(lines).trim_matches(is_whitespace).is_empty();
        let mut statements = self.push_lines(lines);
        let has_open_bracket = self.splitter.has_open_bracket();
        let open_block = self.splitter.get_open_block().filter(|_| !has_open_bracket);
        // An empty line also ends a statement with a forgotten bracket, which then gets its error.
        // A loop header without a colon is rejected immediately, before the user types its body.
        let should_finish = is_one_line && (is_empty_line || open_block.is_some_and(is_loop_without_colon));
        if should_finish && open_block.is_some() {
            self.closed_block = Some(self.splitter.clone());
        } else if !is_blank_or_comment(lines) {
            self.closed_block = None;
        }
        // Enter completes a paste, unless it ends in a block header or inside brackets.
        let is_incomplete =
            has_open_bracket || open_block.and_then(|text| text.lines().last()).is_some_and(is_block_header);
        if should_finish || !(is_one_line || was_open || is_incomplete) {
            let _ = self.splitter.finish(&mut create_statement_collector(&mut statements));
        }
        statements
            .iter()
            .filter(|statement| !statement.trim_matches(is_whitespace).is_empty())
            .map(|statement| dedent_statement(statement))
            .collect()
    }

    /// Adds `line` to the open statement without ending it, if it is blank or a comment. Returns whether it did.
    pub(super) fn append_blank_line(&mut self, line: &str) -> bool {
        let is_appended = self.splitter.is_open()
            && !line.contains('\n')
            && is_blank_or_comment(self.strip_pasted_prompt(line));
        if is_appended {
            self.push_lines(&format!("{line}\n"));
        }
        is_appended
    }

    /// Reopens the block that an empty line closed, if `line` continues that block.
    ///
    /// Without bracketed paste, only the next line shows whether an empty line was pasted or typed.
    pub(super) fn reopen_block(&mut self, line: &str) -> bool {
        let closed_block = self
            .closed_block
            .take_if(|closed_block| !is_blank_or_comment(line) && closed_block.is_continued_by(line));
        closed_block.map(|closed_block| self.splitter = closed_block).is_some()
    }

    /// Returns the statement that contains the cursor, up to the cursor at the end of `input`.
    pub(super) fn get_statement_prefix(&self, input: &str) -> String {
        // Append a letter, so that a line with only indentation counts as part of the block.
        let mut buffer = self.clone();
        let mut statements = buffer.push_lines(&format!("{input}x"));
        statements.extend(buffer.splitter.is_open().then(|| buffer.splitter.get_open_text()));
        let mut statement = statements.pop().unwrap_or_default();
        statement.pop();
        statement
    }

    fn push_lines(&mut self, lines: &str) -> Vec<String> {
        let mut statements = Vec::new();
        for line in lines.lines() {
            let _ = self.splitter.push(
                self.strip_pasted_prompt(line),
                0,
                &mut create_statement_collector(&mut statements),
            );
        }
        statements
    }

    /// Removes a leading prompt, which a pasted line may contain.
    fn strip_pasted_prompt<'a>(&self, line: &'a str) -> &'a str {
        let strip_prompt = |prompt: &str| {
            let rest = line.trim_start_matches(is_whitespace).strip_prefix(prompt.trim_end())?;
            rest.strip_prefix(is_whitespace).or(rest.is_empty().then_some(""))
        };
        let statement = strip_prompt(PROMPT).map(|statement| statement.trim_start_matches(is_whitespace));
        statement.or_else(|| strip_prompt(self.get_prompt())).unwrap_or(line)
    }
}

fn create_statement_collector(
    statements: &mut Vec<String>,
) -> impl FnMut(&str, usize) -> ControlFlow<Infallible> {
    |statement, _| {
        statements.push(statement.to_owned());
        ControlFlow::Continue(())
    }
}

fn dedent_statement(statement: &str) -> String {
    dedent_lines(statement).collect::<Vec<_>>().join("\n")
}
