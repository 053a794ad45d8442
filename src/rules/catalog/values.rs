//! Reads the values that several tables share: names, colors, pictures, ids and references.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::CatalogId;
use crate::rules::source::{Fields, Place, nearest};
use crate::rules::word::letters;
use crate::rules::{Name, readable_line};

const DESCRIPTION_CHARACTERS: usize = 200;
const PICTURE_BYTES: usize = 500;

pub fn name(place: Place) -> Option<Name> {
    Name::new(place.text()?).map_or_else(|why| place.fail(why), Some)
}

/// A missing name is a fault, so the stand-in is never seen.
pub fn required_name(fields: &Fields, key: &str) -> Name {
    fields.required(key).and_then(name).unwrap_or_else(|| Name::trusted("?"))
}

pub fn description(fields: &Fields, key: &str) -> Option<String> {
    let place = fields.optional(key)?;
    let line = readable_line(place.text()?, DESCRIPTION_CHARACTERS);
    line.map_or_else(|why| place.fail(why), |line| Some(line.into()))
}

pub fn color(fields: &Fields) -> Option<String> {
    let place = fields.optional("color")?;
    let text = place.text()?.trim();
    match text.strip_prefix('#') {
        Some(hex) if hex.len() == 6 && hex.bytes().all(|it| it.is_ascii_hexdigit()) => {
            Some(text.to_ascii_lowercase())
        }
        _ => place.fail("must be # and six hexadecimal digits, such as \"#14345a\""),
    }
}

/// Only characters that need no escaping in HTML or CSS are allowed, so that no client can be
/// tricked by one.
pub fn picture(fields: &Fields) -> Option<String> {
    let place = fields.optional("picture")?;
    let text = place.text()?.trim();
    let in_app = text.strip_prefix("/app/").filter(|path| {
        !path.split('/').any(|part| part.starts_with('.') || part.to_lowercase().starts_with("%2e"))
    });
    let rest = text.strip_prefix("https://").or(in_app).filter(|rest| !rest.is_empty());
    let is_plain = |c: char| c.is_alphanumeric() || "-._~/%?&=+:,@#!*".contains(c);
    if rest.is_none() || text.len() > PICTURE_BYTES {
        place.fail(format_args!(
            "must be an https URL or a path under /app/, of {PICTURE_BYTES} bytes at most"
        ))
    } else if let Some(other) = text.chars().find(|&c| !is_plain(c)) {
        place.fail(format_args!("must not hold {other:?}; percent-encode it, as a space is %20"))
    } else {
        Some(text.into())
    }
}

pub fn flag(fields: &Fields, key: &str) -> bool {
    fields.get(key).and_then(|it| it.flag()).unwrap_or(false)
}

/// The entries of one table, before they are read. Other tables may refer to their ids.
pub struct Listed<'a, K> {
    table: &'static str,
    pub ids: IndexSet<K>,
    pub places: Vec<Place<'a>>,
}

impl<'a, K: CatalogId> Listed<'a, K> {
    pub fn of(top: &Fields<'a>, table: &'static str, most: usize) -> Self {
        let mut listed = Self { table, ids: IndexSet::new(), places: Vec::new() };
        let mut spellings = HashMap::new();
        for (key, place) in top.get(table).map(|it| it.entries(most)).unwrap_or_default() {
            let spelling: String = letters(key).collect();
            let Some(id) = K::new(key).filter(|_| !spelling.is_empty()) else {
                place.fail::<()>(
                    "must have an id of 1 to 32 of a-z, 0-9 and _; the text to show goes in `name`",
                );
                continue;
            };
            if let Some(twin) = spellings.insert(spelling, id) {
                place.fail::<()>(format_args!(
                    "reads the same as {twin}, since the API ignores underscores; rename one"
                ));
            }
            listed.ids.insert(id);
            listed.places.push(place);
        }
        listed
    }

    pub fn reference(&self, place: &Place) -> Option<K> {
        self.named(place.text()?, place)
    }

    /// The entry whose id is `text`. If there is none, that is a fault at `place`.
    pub fn named(&self, text: &str, place: &Place) -> Option<K> {
        let found = K::new(text).filter(|id| self.ids.contains(id));
        if found.is_none() {
            place.faults.add(place.node.line, &place.key, || {
                let (key, table) = (&place.key, self.table);
                let text: String = text.chars().take(64).collect();
                let hint = match nearest(&text, self.ids.iter().map(K::as_str)) {
                    Some(id) => format!("the nearest id is {id}"),
                    None => "add it there".into(),
                };
                format!("{key} names {text:?}, which is not in [{table}]; {hint}")
            });
        }
        found
    }
}
