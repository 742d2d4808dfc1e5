//! The Fluent catalogs. Each is parsed at its first message, so a run without messages pays nothing.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::language::Language;

macro_rules! include_catalog {
    ($directory:literal) => {
        include_catalog!($directory: "common", "errors", "builtins", "help", "prompt", "cli", "transcript", "findings", "reports", "batch", "rules", "with")
    };
    ($directory:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!($directory, "/", $file, ".ftl")), "\n"),*)
    };
}

pub(super) fn get_catalog_source(language: Language) -> &'static str {
    match language {
        Language::English => include_catalog!("en"),
        Language::Dutch => include_catalog!("nl"),
    }
}

fn load_bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language.get_code().parse().ok()));
    // Fluent would put Unicode isolation marks around each argument.
    bundle.set_use_isolating(false);
    // A test rules out syntax errors and duplicate ids.
    let resource = FluentResource::try_new(get_catalog_source(language).to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
    bundle
}

/// Use [`message!`](super::message), unless `id` is data. An unknown `id` is returned as it is.
pub(crate) fn format_message(
    id: &str,
    arguments: impl IntoIterator<Item = (&'static str, FluentValue<'static>)>,
) -> String {
    format_with_arguments(id, &FluentArgs::from_iter(arguments))
}

fn format_with_arguments(id: &str, arguments: &FluentArgs) -> String {
    static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load_bundle(Language::English));
    static DUTCH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load_bundle(Language::Dutch));
    let bundle = match Language::get_current() {
        Language::English => &*ENGLISH,
        Language::Dutch => &*DUTCH,
    };
    match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}

/// A value that can be an argument of a message.
pub(crate) trait MessageArgument {
    fn to_fluent_value(&self) -> FluentValue<'static>;
}

impl MessageArgument for usize {
    fn to_fluent_value(&self) -> FluentValue<'static> {
        FluentValue::from(*self)
    }
}

impl<T: MessageArgument + ?Sized> MessageArgument for &T {
    fn to_fluent_value(&self) -> FluentValue<'static> {
        T::to_fluent_value(self)
    }
}

macro_rules! impl_string_argument {
    ($($type:ty),*) => {$(
        impl MessageArgument for $type {
            fn to_fluent_value(&self) -> FluentValue<'static> {
                FluentValue::from(self.to_string())
            }
        }
    )*};
}

// A Fluent number is a float, which would round a large `i64`.
impl_string_argument!(str, String, Cow<'_, str>, smol_str::SmolStr, char, i64, std::path::Display<'_>);
