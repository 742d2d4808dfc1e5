//! Transcripts and exercise sheets: statements with their expected output. See `docs/scripts.md`.

mod compare;
mod format;
mod malformed;
mod missing_prompt;
mod record;
mod recorder;
mod replay;
mod report;
mod sheet;

pub use compare::{Difference, Replayed, compare};
pub use malformed::{Malformed, Mistake};
pub(crate) use record::record_transcript;
pub(crate) use replay::replay_paths;
