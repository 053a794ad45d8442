//! Reads `[items]` and `[regions]`.

use super::Known;
use super::creatures::LEVELS;
use crate::rules::catalog::values::{description, flag, picture, required_name};
use crate::rules::catalog::{Item, ItemEffect, Region, limits};
use crate::rules::source::{Place, Value};

pub(super) fn read_item(place: &Place) -> Option<Item> {
    let fields =
        place.fields(&["name", "description", "picture", "price", "starting", "effect", "retired"]);
    Some(Item {
        name: required_name(&fields, "name"),
        description: description(&fields, "description"),
        picture: picture(&fields),
        price: fields.optional("price").and_then(|it| it.whole(1..=1_000_000_000_000)),
        starting: fields.get("starting").and_then(|it| it.whole(0..=1_000_000)).unwrap_or(0),
        effect: fields.optional("effect").and_then(effect),
        retired: flag(&fields, "retired"),
    })
}

fn effect(place: Place) -> Option<ItemEffect> {
    let fields = place.fields(&["catch", "heal"]);
    match (fields.get("catch"), fields.get("heal")) {
        (Some(it), None) => it.fraction("factor", 100.0).map(|catch| ItemEffect::Catch { catch }),
        (None, Some(it)) => it.fraction("share", 1.0).map(|heal| ItemEffect::Heal { heal }),
        _ => place.fail("must have exactly one of: catch, heal"),
    }
}

pub(super) fn read_region(place: &Place, known: &Known) -> Option<Region> {
    let fields =
        place.fields(&["name", "description", "picture", "levels", "species", "needs", "retired"]);
    let weighted = |(id, weight): (&str, Place)| {
        known.species.named(id, &weight).zip(weight.whole(1..=1_000_000))
    };
    let species = fields.required("species").map(|table| {
        if fields.optional("species").is_none() {
            table
                .fail::<()>("must have at least one species and its weight, such as { stoat = 1 }");
        }
        table.entries(limits::SPECIES_OF_A_REGION).into_iter().filter_map(weighted).collect()
    });
    Some(Region {
        name: required_name(&fields, "name"),
        description: description(&fields, "description"),
        picture: picture(&fields),
        levels: fields.required("levels").and_then(levels).unwrap_or([1, 1]),
        species: species.unwrap_or_default(),
        needs: fields.optional("needs").and_then(|it| known.items.reference(&it)),
        retired: flag(&fields, "retired"),
    })
}

fn levels(place: Place) -> Option<[u16; 2]> {
    let wanted = "must be the lowest level and then the highest, such as [8, 14]";
    if !matches!(&place.node.value, Value::List(pair) if pair.len() == 2) {
        return place.fail(wanted);
    }
    let pair = place.list(2);
    let (lowest, highest) = pair[0].whole(LEVELS).zip(pair[1].whole(LEVELS))?;
    if lowest <= highest { Some([lowest, highest]) } else { place.fail(wanted) }
}
