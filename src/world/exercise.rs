//! The list of exercises.

use crate::messages::message;

/// An exercise. Each layer matches it exhaustively, so the compiler reports what a new variant needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub(crate) enum Exercise {
    Bordspel,
    Arcade,
    Figuur,
}

impl Exercise {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Returns the identifier used in options, reports and source file names.
    pub(crate) fn get_name(self) -> &'static str {
        match self {
            Self::Bordspel => "bordspel",
            Self::Arcade => "arcade",
            Self::Figuur => "figuur",
        }
    }

    pub(crate) fn format_title(self) -> String {
        match self {
            Self::Bordspel => message!("help-title-bordspel"),
            Self::Arcade => message!("help-title-arcade"),
            Self::Figuur => message!("help-title-figuur"),
        }
    }
}
