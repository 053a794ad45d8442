//! Reads `[theme]`.

use crate::rules::catalog::values::{color, description, name, picture, required_name};
use crate::rules::catalog::{Theme, limits};
use crate::rules::source::Place;

pub fn read(place: &Place) -> Theme {
    let fields = place.fields(&[
        "title",
        "tagline",
        "language",
        "color",
        "picture",
        "house_names",
        "wild_names",
        "ladder_name",
        "creature_ladder_name",
        "cup_name",
        "team_ladder_name",
        "team_cup_name",
    ]);
    let names = |key| {
        let places = fields.get(key).map(|it| it.list(limits::NAMES)).unwrap_or_default();
        Vec::from_iter(places.into_iter().filter_map(name))
    };
    let wild_names = names("wild_names");
    if let Some(list) = fields.get("wild_names").filter(|_| !place.faults.has_any_under("theme"))
        && wild_names.is_empty()
    {
        list.fail::<()>("must have at least one name");
    }
    Theme {
        title: required_name(&fields, "title"),
        tagline: description(&fields, "tagline"),
        language: fields.required("language").and_then(language).unwrap_or_else(|| "en".into()),
        color: color(&fields),
        picture: picture(&fields),
        house_names: names("house_names"),
        wild_names,
        ladder_name: required_name(&fields, "ladder_name"),
        creature_ladder_name: required_name(&fields, "creature_ladder_name"),
        cup_name: required_name(&fields, "cup_name"),
        team_ladder_name: required_name(&fields, "team_ladder_name"),
        team_cup_name: required_name(&fields, "team_cup_name"),
    }
}

fn language(place: Place) -> Option<String> {
    let text = place.text()?.trim();
    match text.parse::<unic_langid::LanguageIdentifier>() {
        // The grammar also allows a long first part, but that is a name such as "French".
        Ok(tag) if tag.language.as_str().len() <= 3 && text.len() <= 35 => Some(tag.to_string()),
        _ => place.fail("must be a language tag, such as \"fr\" or \"pt-BR\""),
    }
}
