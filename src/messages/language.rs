//! Which language messages are formatted in.

use std::cell::Cell;
use std::sync::RwLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub(crate) enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "nl")]
    Dutch,
}

/// A program that uses the library gets English.
static PROCESS_LANGUAGE: RwLock<Language> = RwLock::new(Language::English);

thread_local! {
    static THREAD_OVERRIDE: Cell<Option<Language>> = const { Cell::new(None) };
}

#[cfg(not(target_os = "macos"))]
fn get_user_locale() -> Option<String> {
    sys_locale::get_locale()
}

/// `sys_locale` links CoreFoundation, which a cross-build without Apple's SDK does not have.
#[cfg(target_os = "macos")]
fn get_user_locale() -> Option<String> {
    let output = std::process::Command::new("/usr/bin/defaults")
        .args(["read", "-g", "AppleLanguages"])
        .output()
        .ok()?;
    // The output is a list such as `("nl-BE", en)`, with the preferred language first.
    let languages = String::from_utf8(output.stdout).ok()?;
    languages.split(|c: char| !c.is_ascii_alphabetic()).find(|word| !word.is_empty()).map(str::to_owned)
}

impl Language {
    /// The value of `--lang`.
    pub(crate) fn get_code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Dutch => "nl",
        }
    }

    /// Parses `nl`, `NL`, `nl-BE` or `nl_BE.UTF-8`. Returns `None` for a language without a catalog.
    pub(crate) fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['_', '-', '.', '@']).next()?;
        [Self::English, Self::Dutch]
            .into_iter()
            .find(|language| language.get_code().eq_ignore_ascii_case(code))
    }

    /// The language of `SPEELTUIN_LANG`, else of the system's locale, else English.
    pub(crate) fn detect() -> Self {
        let read_variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let get_locale =
            || ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(read_variable).or_else(get_user_locale);
        read_variable("SPEELTUIN_LANG")
            .and_then(|value| Self::from_locale(&value))
            .or_else(|| Self::from_locale(&get_locale()?))
            .unwrap_or(Self::English)
    }

    pub(crate) fn get_current() -> Self {
        THREAD_OVERRIDE
            .get()
            .unwrap_or_else(|| PROCESS_LANGUAGE.read().map_or(Self::English, |language| *language))
    }

    /// Makes this the language of all threads. Does nothing inside [`Self::apply_during`].
    pub(crate) fn set_current(self) {
        if THREAD_OVERRIDE.get().is_none()
            && let Ok(mut language) = PROCESS_LANGUAGE.write()
        {
            *language = self;
        }
    }

    /// Calls `action` with this as the language of the current thread. `action` cannot change the language.
    pub(crate) fn apply_during<T>(self, action: impl FnOnce() -> T) -> T {
        let previous_override = THREAD_OVERRIDE.replace(Some(self));
        let result = action();
        THREAD_OVERRIDE.set(previous_override);
        result
    }
}
