//! Errors that prevent a transcript or sheet from being replayed.

use std::fmt;

use crate::io::error::CliError;
use crate::messages::{ErrorCode, message};
use crate::text::MAX_OUTPUT_SIZE;

/// A format error and its line number.
#[derive(Debug, PartialEq, Eq)]
pub struct Malformed {
    pub line: usize,
    pub mistake: Mistake,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    NoStatement,
    NoPrompt,
    MistypedPrompt,
    MistypedContinuation,
    OutsideBody,
    LineSeparator,
    AfterQuit,
    TooMuchOutput,
    NothingExpected,
    NoCodeBlock,
    NoOutputInCodeBlocks,
    NothingPrinted,
    UnwritableOutput,
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoStatement => message!("transcript-no-statement"),
            Self::NoPrompt => message!("transcript-no-prompt"),
            Self::MistypedPrompt => message!("transcript-mistyped-prompt"),
            Self::MistypedContinuation => message!("transcript-mistyped-continuation"),
            Self::OutsideBody => message!("transcript-outside-body"),
            Self::LineSeparator => message!("transcript-line-separator"),
            Self::AfterQuit => message!("transcript-after-quit"),
            Self::TooMuchOutput => message!("transcript-output-limit", limit = MAX_OUTPUT_SIZE >> 20),
            Self::NothingExpected => message!("sheet-nothing-expected"),
            Self::NoCodeBlock => message!("sheet-no-code-block"),
            Self::NoOutputInCodeBlocks => message!("sheet-no-output-in-code-blocks"),
            Self::NothingPrinted => message!("sheet-nothing-printed"),
            Self::UnwritableOutput => message!("sheet-unwritable-output"),
        })
    }
}

impl Malformed {
    pub(super) fn into_cli_error(self, file: &str) -> CliError {
        let Self { line, mistake } = self;
        let code = if mistake == Mistake::TooMuchOutput {
            ErrorCode::SizeLimit
        } else {
            ErrorCode::MalformedTranscript
        };
        CliError::new(code, format!("{file}:{line}: {mistake}"))
    }
}

impl Mistake {
    pub(super) fn at_line(self, line: usize) -> Malformed {
        Malformed { line, mistake: self }
    }
}
