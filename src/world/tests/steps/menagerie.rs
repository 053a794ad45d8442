//! Seeded moves, species, items and regions. They borrow their ids from `wilds`, so that one such
//! catalog can take over from another and change what its ids mean.

use serde_json::{Map, Value, json};

use crate::rules::catalog::sketch::Sketch;
use crate::rules::{Game, Luck, Ruleset};

fn any_of(choices: Value, luck: &mut Luck) -> Value {
    luck.pick(choices.as_array().unwrap()).unwrap().clone()
}

/// The first id, and most of the next few.
fn some_of(ids: impl Iterator<Item: ToString>, most: usize, luck: &mut Luck) -> Vec<String> {
    let kept = ids.take(most).enumerate().filter(|&(place, _)| place == 0 || luck.chance(0.8));
    kept.map(|(_, id)| id.to_string()).collect()
}

fn table(ids: &[String], mut entry: impl FnMut(usize) -> Value) -> Value {
    Map::from_iter(ids.iter().enumerate().map(|(place, id)| (id.clone(), entry(place)))).into()
}

/// The whole game, as the body of a request.
pub fn body(sketch: &Sketch, rules: &Ruleset, luck: &mut Luck) -> Value {
    let wilds = Game::built_in("wilds").unwrap().catalog;
    let types = json!(Vec::from_iter(sketch.types.iter().filter(|it| !it.retired).map(|it| it.id)));
    let moves = some_of(wilds.moves.keys(), 9, luck);
    let species = some_of(wilds.species.keys(), 6, luck);
    let items = some_of(wilds.items.keys(), 4, luck);
    let regions = some_of(wilds.regions.keys(), 2, luck);
    let effects = json!([
        null, null, {"heal": 0.5}, {"drain": 1.0}, {"poison": 0.4}, {"guard": true},
        {"raise": "attack", "stages": 4}, {"lower": "speed", "stages": 1},
    ]);
    let figures = json!([1, 30, 60, 60, 90, 10_000]);

    let mut body = sketch.body(rules);
    body["moves"] = table(&moves, |place| {
        json!({
            "name": format!("Move {place}"),
            "type": if luck.coin() { any_of(types.clone(), luck) } else { Value::Null },
            "power": any_of(if place == 0 { json!([20, 60]) } else { json!([0, 30, 1_000]) }, luck),
            "accuracy": any_of(json!([1.0, 1.0, 0.5]), luck),
            "priority": any_of(json!([0, 0, 1, -1]), luck),
            "uses": any_of(json!([null, 1, 2]), luck),
            "effect": any_of(effects.clone(), luck),
        })
    });
    body["species"] = table(&species, |place| {
        let learned = some_of(moves.iter(), moves.len(), luck);
        let next = species.get(place + 1).filter(|_| luck.coin());
        json!({
            "name": format!("Species {place}"),
            "type": any_of(types.clone(), luck),
            "hit_points": any_of(figures.clone(), luck),
            "attack": any_of(figures.clone(), luck),
            "defense": any_of(figures.clone(), luck),
            "speed": any_of(figures.clone(), luck),
            "moves": table(&learned, |place| json!(1 + luck.below(1 + place as u64))),
            "evolves": next.map(|into| json!({"level": 2 + luck.below(4), "into": into})),
            "starter": place == 0 || luck.coin(),
            "catch_chance": any_of(json!([0.1, 1.0]), luck),
            "experience_value": any_of(json!([0, 60, 5_000]), luck),
        })
    });
    body["items"] = table(&items, |place| {
        json!({
            "name": format!("Item {place}"),
            "price": any_of(json!([null, 1, 20]), luck),
            "starting": luck.below(3),
            "effect": any_of(json!([null, {"catch": 1.0}, {"catch": 9.0}, {"heal": 0.5}]), luck),
        })
    });
    body["regions"] = table(&regions, |place| {
        json!({
            "name": format!("Region {place}"),
            "levels": any_of(json!([[1, 1], [1, 6], [40, 10_000]]), luck),
            "species": table(&some_of(species.iter(), 6, luck), |place| json!(1 + place)),
            "needs": items.last().filter(|_| place > 0),
        })
    });
    body["teams"]["size"] = any_of(json!([1, 2, 3, 3]), luck);
    body["teams"]["level"] = any_of(json!([0, 50]), luck);
    body["teams"]["turn_limit"] = any_of(json!([2, 6, 50]), luck);
    body
}
