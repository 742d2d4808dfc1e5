//! What a handler reports besides its result. These are plain values: only a note turns them into text.

/// Whether a method or setter changed its object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Made,
    /// The object is unchanged, for this reason. The reason is always in English.
    None(&'static str),
}

/// The internal form of [`Change`], whose reason can be translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MutationResult {
    Changed,
    Unchanged(UnchangedReason),
}

impl MutationResult {
    pub(super) fn from_condition(is_changed: bool, reason: UnchangedReason) -> Self {
        if is_changed { Self::Changed } else { Self::Unchanged(reason) }
    }
}

/// Each variant converts to the string in [`Change::None`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum UnchangedReason {
    #[strum(serialize = "no credits")]
    NoCredits,
    #[strum(serialize = "0 credits added")]
    ZeroCreditsAdded,
    #[strum(serialize = "x is 0 already")]
    XIsZero,
    #[strum(serialize = "y is 0 already")]
    YIsZero,
    #[strum(serialize = "duplicate name")]
    DuplicateName,
}

/// A warning about a result, which the REPL shows as a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuntimeWarning {
    NegativeCoordinate,
}
