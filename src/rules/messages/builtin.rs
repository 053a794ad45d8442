//! The files in `locales`, which are compiled in.

use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

pub const LANGUAGES: [&str; 2] = ["en", "fr"];
pub(super) const FILES: [&str; 2] =
    [include_str!("../../../locales/en.ftl"), include_str!("../../../locales/fr.ftl")];

#[rustfmt::skip]
pub(super) const TERMS: [&str; 8] = [
    "-wealth", "-wealth-plural", "-fighter", "-fighter-plural",
    "-creature", "-creature-plural", "-house", "-house-plural",
];

static RESOURCES: LazyLock<[Arc<FluentResource>; 2]> = LazyLock::new(|| {
    FILES.map(|file| Arc::new(FluentResource::try_new(file.into()).expect("a test parses it")))
});

pub(super) fn english_tag() -> LanguageIdentifier {
    parse_tag("en")
}

/// Only the language and its region pick plural rules, so a tag's extensions are dropped.
pub(super) fn parse_tag(tag: &str) -> LanguageIdentifier {
    let language = || tag.split('-').next()?.parse().ok();
    tag.parse().ok().or_else(language).unwrap_or_default()
}

fn position(tag: &LanguageIdentifier) -> Option<usize> {
    LANGUAGES.iter().position(|&it| it == tag.language.as_str())
}

/// The built-in file for a BCP 47 tag. `fr-CA` gets that of `fr`.
pub fn file_of(tag: &str) -> Option<&'static str> {
    position(&parse_tag(tag)).map(|at| FILES[at])
}

/// English, and then the language's translation if there is one.
pub(super) fn layers(
    tag: &LanguageIdentifier,
) -> impl Iterator<Item = &'static Arc<FluentResource>> + use<> {
    let translation = position(tag).filter(|&at| at > 0);
    [0].into_iter().chain(translation).map(|at| &RESOURCES[at])
}
