//! The language of a code block.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BlockLanguage {
    Unspecified,
    Python,
    /// A terminal, which may show a Python session.
    Console,
    /// Plain text, which is never code, but may be an output.
    Text,
    Transcript,
    Other,
}

impl BlockLanguage {
    /// Parses the info string of a fence, such as `python` or `console?lang=python&prompt=>>>`.
    pub(super) fn from_info_string(info_string: &str) -> Self {
        let info_string = info_string.to_ascii_lowercase();
        let first_word = info_string.split([' ', '\t', '{', '}', ',']).find(|word| !word.is_empty());
        let name = first_word.unwrap_or_default().trim_prefix('.').trim_prefix("language-");
        let (name, options) = name.split_once('?').unwrap_or((name, ""));
        match options.split('&').find_map(|option| option.strip_prefix("lang=")).unwrap_or(name) {
            "" => Self::Unspecified,
            "python" | "python3" | "py" | "py3" | "pycon" | "python-repl" | "doctest" => Self::Python,
            "console" => Self::Console,
            "text" | "txt" | "plain" | "plaintext" | "output" => Self::Text,
            "transcript" => Self::Transcript,
            _ => Self::Other,
        }
    }

    /// Parses the value of an HTML `class` attribute, such as `highlighter-rouge language-python`.
    pub(super) fn from_class_attribute(classes: &str) -> Option<Self> {
        let mut classes = classes.split_whitespace();
        let name =
            classes.find_map(|class| class.strip_prefix("language-").or(class.strip_prefix("lang-")))?;
        // Jekyll gives this class to a block without a language.
        Some(if name == "plaintext" { Self::Unspecified } else { Self::from_info_string(name) })
    }
}
