//! Erasure reaches every name. Every field has golden bytes, so a new field is checked here too.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Record, Shapes, all_golden_bytes, lines};
use crate::rules::{CatalogId, Game, Name};
use crate::store::{Receipt, StoredResponse};
use crate::world::codec::word_lists;
use crate::world::{Erase, Event, Id};

/// Keys whose text no player wrote: rulesets, hashes and a catalog's ids.
const NOT_A_PLAYERS: [&str; 6] = ["rules", "rules_changed", "changes", "ban", "skill", "element"];

fn texts(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => {
            let fields = fields.iter().filter(|(key, _)| !NOT_A_PLAYERS.contains(&key.as_str()));
            fields.flat_map(|(_, value)| texts(value)).collect()
        }
        _ => Vec::new(),
    }
}

/// An event with its subjects erased, or a receipt's output with every id in it erased.
fn erased(record: &str, text: &str) -> Option<Value> {
    match record {
        "Event" => {
            let mut event: Event = serde_json::from_str(text).unwrap();
            event.what.erase(&event.subjects);
            Some(event.json())
        }
        "Receipt" => {
            let receipt: Receipt = serde_json::from_str(text).unwrap();
            let ids = Vec::from_iter(texts(&receipt.json()).into_iter().filter_map(Id::parse));
            let StoredResponse::Output(mut output) = receipt.answer else { return None };
            output.erase(&ids);
            Some(serde_json::to_value(output).unwrap())
        }
        _ => None,
    }
}

#[test]
fn erasure_leaves_no_free_text_in_any_event_or_output() {
    let (lists, parts) = (word_lists(), Shapes::of_the_format().all_parts());
    let words = lists.iter().flat_map(|list| list.split([',', ' ']));
    let variants = parts.iter().filter_map(|part| Some(part.split_once('.')?.1));
    // Every sample takes these ids from `wilds`. Some are under keys that hold a name elsewhere.
    let wilds = Game::built_in("wilds").unwrap().catalog;
    let ids = (wilds.species.keys().map(CatalogId::as_str))
        .chain(wilds.moves.keys().map(CatalogId::as_str))
        .chain(wilds.items.keys().map(CatalogId::as_str))
        .chain(wilds.regions.keys().map(CatalogId::as_str));
    let fixed = BTreeSet::from_iter(words.chain(variants).chain(ids));
    for [record, _, text] in lines(&all_golden_bytes()) {
        let Some(erased) = erased(record, text) else { continue };
        for left in texts(&erased) {
            assert!(
                left == Name::erased().as_str()
                    || left == "{}"
                    || fixed.contains(left)
                    || Id::parse(left).is_some(),
                "world/erase.rs leaves {left:?} in {erased}"
            );
        }
    }
}
