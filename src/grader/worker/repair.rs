//! The repairs that `python/repairs` finds, as plain data.

use serde::Deserialize;

use super::explanation::{DetectedMistake, Member};
use super::results::{PythonException, SubmissionLocation};

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct RepairResult {
    pub(crate) repair: Option<Repair>,
    /// The fix for the detected mistake leaves the failure as it is.
    pub(crate) is_refuted: bool,
}

/// A patch that removes a failure.
#[derive(Debug, Deserialize)]
pub(crate) struct Repair {
    pub(crate) source: String,
    /// The patch only removes the statement that raises, so `member` is still faulty.
    pub(crate) is_partial: bool,
    pub(crate) member: Member,
    /// `None` if the patch shows only where the mistake is.
    pub(crate) mistake: Option<DetectedMistake>,
    pub(crate) location: Option<SubmissionLocation>,
    /// The line in another member at which a patch does equally well.
    pub(crate) other_location: Option<SubmissionLocation>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct RepairedSource {
    pub(crate) source: String,
    pub(crate) repairs: Vec<SyntaxRepair>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct SyntaxRepair {
    pub(crate) fix: SyntaxFix,
    /// `None` outside any class.
    pub(crate) member: Option<Member>,
    pub(crate) location: Option<SubmissionLocation>,
    pub(crate) exception: PythonException,
}

/// What was changed to make a line compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SyntaxFix {
    /// A typographic character, such as a curly quote.
    Character,
    Colon,
    Bracket,
    Quote,
    Equals,
    Keyword,
    Indentation,
    Other,
    /// Nothing local helped, so the method or statement was emptied.
    Removal,
}
