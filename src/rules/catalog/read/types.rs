//! Reads `[types]`.

use std::collections::HashMap;

use icu_normalizer::ComposingNormalizerBorrowed;
use itertools::Itertools;

use super::Known;
use crate::rules::catalog::values::{color, flag, required_name};
use crate::rules::catalog::{Element, Table, TypeEntry, limits};
use crate::rules::source::{Fields, Place};

const MOST_LETTERS: usize = 200;

pub(super) fn read(place: &Place, known: &Known) -> Option<TypeEntry> {
    let fields = place.fields(&["name", "color", "letters", "resists", "vulnerable_to", "retired"]);
    let types = |key| {
        let places = fields.get(key).map(|it| it.list(limits::TYPES)).unwrap_or_default();
        Vec::from_iter(places.iter().filter_map(|it| known.types.reference(it)).unique())
    };
    let (resists, vulnerable_to) = (types("resists"), types("vulnerable_to"));
    for both in resists.iter().filter(|it| vulnerable_to.contains(it)) {
        place.fail::<()>(format_args!(
            "both resists {both} and is vulnerable to it; take it out of one list"
        ));
    }
    Some(TypeEntry {
        name: required_name(&fields, "name"),
        color: color(&fields),
        letters: fields.get("letters").and_then(letters).unwrap_or_default(),
        resists,
        vulnerable_to,
        retired: flag(&fields, "retired"),
    })
}

fn letters(place: Place) -> Option<String> {
    let nfc = ComposingNormalizerBorrowed::new_nfc();
    let text = nfc.normalize(place.text()?);
    let given = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let letters: String = given.filter_map(|c| c.to_lowercase().next()).unique().collect();
    // Letters that join when they stand side by side would not read back from the store.
    if nfc.is_normalized(&letters)
        && letters.chars().all(char::is_alphanumeric)
        && letters.chars().count() <= MOST_LETTERS
    {
        return Some(letters);
    }
    place.fail(format_args!(
        "must spell out each letter, such as \"abcdef\", and have {MOST_LETTERS} at most"
    ))
}

pub(super) fn check_letters(types: &Table<Element, TypeEntry>, known: &Known) {
    let mut owners = HashMap::new();
    for (id, place) in known.types.ids.iter().zip(&known.types.places) {
        let Some(entry) = types.get(id).filter(|it| !it.retired) else { continue };
        let taken = entry.letters.chars().filter_map(|it| Some((owners.insert(it, id)?, it)));
        for (other, shared) in &taken.chunk_by(|&(other, _)| other) {
            let shared: String = shared.map(|(_, letter)| letter).collect();
            Fields::unchecked(place).get("letters").as_ref().unwrap_or(place).fail::<()>(
                format_args!("shares {shared:?} with {other}; a letter may be in one type only"),
            );
        }
    }
}
