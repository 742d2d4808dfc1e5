//! Translates the statements of a script to Python statements with their expected output.

use std::collections::BTreeSet;
use std::io;
use std::ops::ControlFlow;

use bumpalo::Bump;

use super::emitter::ProgramState;
use super::output_limit::OutputLimit;
use super::statement::PythonStatement;
use super::statement_emitter::StatementEmitter;
use crate::session::{Failure, Reply, Session};
use crate::syntax::{ParsedStatement, is_whitespace};
use crate::text::Style;
use crate::world::{ExecutionObserver, Outcome};

pub(crate) enum TranslatedItem {
    Statement(PythonStatement),
    Comment(Comment),
}

/// A line of a script that has no Python statement.
#[derive(Clone)]
pub(crate) enum Comment {
    /// A blank line, or a line that starts with `#`.
    Verbatim(String),
    /// A statement whose result the exercises do not specify.
    Unspecified(String),
}

#[derive(Default)]
pub(crate) struct Translation {
    pub(crate) items: Vec<TranslatedItem>,
    pub(crate) classes: BTreeSet<&'static str>,
}

/// Translates statements while executing them in its own session.
pub(crate) struct Translator {
    pub(crate) translation: Translation,
    session: Session,
    incremental_translator: IncrementalTranslator,
}

impl Translator {
    pub(crate) fn new() -> Self {
        Self {
            translation: Translation::default(),
            session: Session::new(Style::PLAIN),
            incremental_translator: IncrementalTranslator::default(),
        }
    }

    /// Translates and executes `statement`. If it fails, the translator's state is unchanged.
    pub(crate) fn translate_statement(
        &mut self,
        statement: &str,
        limit: &OutputLimit,
    ) -> Result<Reply, Failure> {
        let observer = &mut |_: &Outcome| ControlFlow::Continue(());
        let (reply, items) = self.incremental_translator.execute_and_translate(
            &mut self.session,
            statement,
            observer,
            limit,
        )?;
        self.translation.items.extend(items);
        self.translation.classes.append(&mut self.incremental_translator.take_required_classes());
        Ok(reply)
    }
}

/// Translates the statements of a borrowed session, starting from its first statement.
#[derive(Default)]
pub(crate) struct IncrementalTranslator {
    pub(super) program: ProgramState,
}

impl IncrementalTranslator {
    /// Returns the classes required by the Python emitted since the last call.
    pub(crate) fn take_required_classes(&mut self) -> BTreeSet<&'static str> {
        std::mem::take(&mut self.program.classes)
    }

    /// Like [`Session::execute`], but discards the output and also returns the Python translation.
    ///
    /// The statement fails if its output exceeds `limit`.
    pub(crate) fn execute_and_translate(
        &mut self,
        session: &mut Session,
        statement: &str,
        observer: &mut dyn ExecutionObserver,
        limit: &OutputLimit,
    ) -> Result<(Reply, Vec<TranslatedItem>), Failure> {
        let defined_count = self.program.variables.get_defined_count();
        let mut statement_emitter = StatementEmitter::new(&mut self.program, statement, observer, limit);
        let reply = session.execute_observed(
            &ParsedStatement::new(statement, &Bump::new()),
            &mut io::sink(),
            &mut statement_emitter,
        );
        let (python_statements, definitions) =
            (statement_emitter.python_statements, std::mem::take(&mut self.program.pending_definitions));
        let reply = reply.inspect_err(|_| self.program.variables.truncate_defined(defined_count))?;
        if matches!(reply, Reply::Reset) {
            self.program.variables.truncate_defined(0);
        }
        let comment = python_statements.is_empty().then(|| {
            let text = statement.trim_matches(is_whitespace);
            TranslatedItem::Comment(match reply {
                Reply::Ran(Outcome::Nothing) => Comment::Verbatim(text.to_owned()),
                Reply::Ran(_) => Comment::Unspecified(text.to_owned()),
                Reply::Answered | Reply::Reset | Reply::Quit => Comment::Verbatim(format!("# {text}")),
            })
        });
        let python_statements =
            definitions.into_iter().chain(python_statements).map(TranslatedItem::Statement);
        Ok((reply, comment.into_iter().chain(python_statements).collect()))
    }
}
