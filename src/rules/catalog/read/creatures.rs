//! Reads `[moves]` and `[species]`.

use std::collections::HashMap;

use itertools::Itertools;

use super::Known;
use crate::rules::catalog::values::{description, flag, picture, required_name};
use crate::rules::catalog::*;
use crate::rules::source::{Fields, Place};

pub(super) const LEVELS: std::ops::RangeInclusive<u16> = 1..=10_000;

pub(super) fn read_move(place: &Place, known: &Known) -> Option<MoveEntry> {
    let fields = place.fields(&[
        "name",
        "description",
        "type",
        "power",
        "accuracy",
        "priority",
        "uses",
        "effect",
        "retired",
    ]);
    Some(MoveEntry {
        name: required_name(&fields, "name"),
        description: description(&fields, "description"),
        r#type: fields.optional("type").and_then(|it| known.types.reference(&it)),
        power: fields.get("power").and_then(|it| it.whole(0..=1_000)).unwrap_or(0),
        accuracy: fields.get("accuracy").and_then(|it| it.fraction("chance", 1.0)).unwrap_or(1.0),
        priority: fields.get("priority").and_then(|it| it.whole(-10..=10)).unwrap_or(0),
        uses: fields.optional("uses").and_then(|it| it.whole(1..=200)),
        effect: fields.optional("effect").and_then(effect),
        retired: flag(&fields, "retired"),
    })
}

fn effect(place: Place) -> Option<MoveEffect> {
    const EFFECTS: [&str; 6] = ["heal", "drain", "raise", "lower", "poison", "guard"];
    let fields = place.fields(&[&EFFECTS[..], &["stages"]].concat());
    let given = EFFECTS.into_iter().filter_map(|name| Some((name, fields.get(name)?)));
    let Ok((name, value)) = given.exactly_one() else {
        return place.fail(format_args!("must have exactly one of: {}", EFFECTS.join(", ")));
    };
    let share = || value.fraction("share", 1.0);
    let stages = || fields.get("stages").map_or(Some(1), |it| it.whole(1..=4));
    match (name, fields.get("stages")) {
        ("raise", _) => {
            value.word().zip(stages()).map(|(raise, stages)| MoveEffect::Raise { raise, stages })
        }
        ("lower", _) => {
            value.word().zip(stages()).map(|(lower, stages)| MoveEffect::Lower { lower, stages })
        }
        (_, Some(stages)) => stages.fail("goes only with raise or lower"),
        ("heal", _) => share().map(|heal| MoveEffect::Heal { heal }),
        ("drain", _) => share().map(|drain| MoveEffect::Drain { drain }),
        ("poison", _) => share().map(|poison| MoveEffect::Poison { poison }),
        _ => value.flag()?.then_some(MoveEffect::Guard { guard: true }),
    }
}

pub(super) fn read_species(place: &Place, known: &Known) -> Option<Species> {
    let fields = place.fields(&[
        "name",
        "description",
        "picture",
        "type",
        "hit_points",
        "attack",
        "defense",
        "speed",
        "moves",
        "evolves",
        "starter",
        "catch_chance",
        "experience_value",
        "retired",
    ]);
    let figure = |key| fields.required(key).and_then(|it| it.whole(1..=10_000)).unwrap_or(1);
    let learned =
        |(id, level): (&str, Place)| known.moves.named(id, &level).zip(level.whole(LEVELS));
    let moves = fields.required("moves").map(|table| {
        if fields.optional("moves").is_none() {
            table.fail::<()>("must have at least one move, such as { tackle = 1 }");
        }
        table.entries(limits::MOVES_OF_A_SPECIES).into_iter().filter_map(learned).collect()
    });
    let evolves = |place: Place| {
        let fields = place.fields(&["level", "into"]);
        let level = fields.required("level").and_then(|it| it.whole(2..=*LEVELS.end()));
        let into = fields.required("into").and_then(|it| known.species.reference(&it));
        Some(Evolves { level: level?, into: into? })
    };
    let r#type = fields.required("type").and_then(|it| known.types.reference(&it));
    let (chance, value) = (fields.get("catch_chance"), fields.get("experience_value"));
    Some(Species {
        name: required_name(&fields, "name"),
        description: description(&fields, "description"),
        picture: picture(&fields),
        r#type: r#type.unwrap_or(Element::LIGHT),
        hit_points: figure("hit_points"),
        attack: figure("attack"),
        defense: figure("defense"),
        speed: figure("speed"),
        moves: moves.unwrap_or_default(),
        evolves: fields.optional("evolves").and_then(evolves),
        starter: flag(&fields, "starter"),
        catch_chance: chance.and_then(|it| it.fraction("chance", 1.0)).unwrap_or(0.4),
        experience_value: value.and_then(|it| it.whole(0..=1_000_000)).unwrap_or(60),
        retired: flag(&fields, "retired"),
    })
}

/// Follows each line of evolution once, and reports a loop at the species that closes it.
pub(super) fn check_evolutions(species: &Table<SpeciesId, Species>, known: &Known) {
    let next = |id: &SpeciesId| Some(species.get(id)?.evolves?.into);
    let mut reached_from = HashMap::new();
    for &start in species.keys() {
        let mut at = start;
        while !reached_from.contains_key(&at) {
            reached_from.insert(at, start);
            let Some(into) = next(&at) else { break };
            if reached_from.get(&into) == Some(&start)
                && let Some(place) = known.species.ids.get_index_of(&at)
                && let Some(evolves) =
                    Fields::unchecked(&known.species.places[place]).get("evolves")
            {
                evolves.fail::<()>(format_args!(
                    "leads into {into}, which comes back to {at}; a line of evolution must end"
                ));
            }
            at = into;
        }
    }
}
