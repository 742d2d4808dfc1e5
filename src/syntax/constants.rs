//! Statement size limits, prompts and marker characters.

/// The maximum nesting depth of brackets and of command-syntax calls.
pub(crate) const MAX_DEPTH: usize = 64;

/// The placeholder word that [`parse_incomplete`] inserts at the cursor position.
pub(crate) const CURSOR_MARKER: &str = "\0";

/// The prefix of a statement's first line, in the REPL and in a transcript.
pub(crate) const PROMPT: &str = ">>> ";

/// The prefix of each continuation line of a statement.
pub(crate) const CONTINUATION_PROMPT: &str = "... ";

/// Characters that editors display as line breaks but that do not end a line in this language.
pub(crate) const LINE_SEPARATORS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];
