//! Format 2's golden bytes: a sample of every variant and field, as CBOR and as an export has it.

mod erasure;
mod samples;
mod shapes;

use std::collections::BTreeSet;
use std::fs;

use minicbor::{Decode, Encode};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::format::hex;
use super::format_1::unhex;
use crate::rules::catalog::{ItemEffect, MoveEffect};
use crate::store::Receipt;
use crate::store::formats::head::{Boundary, Erasing, Head, Pass, SnapshotProgress, Stage};
use crate::store::formats::records::{decode, encode};
use crate::world::{Change, Event, Id};

pub use self::shapes::Shapes;

/// Each line is the name of a record, its bytes, and its JSON. This file is released, and never changes.
const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.hex");

/// The lines for what later revisions added.
const ADDED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/revision-2.hex");

fn all_golden_bytes() -> String {
    [GOLDEN, ADDED].map(|file| fs::read_to_string(file).unwrap()).concat()
}

fn lines(golden: &str) -> impl Iterator<Item = [&str; 3]> {
    golden.lines().map(|line| Vec::from_iter(line.splitn(3, ' ')).try_into().unwrap())
}

/// A record that has golden bytes.
trait Record: Encode<()> + for<'b> Decode<'b, ()> + DeserializeOwned {
    fn json(&self) -> Value;

    fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        encode(self, &mut bytes);
        bytes
    }
}

impl Record for Change {
    fn json(&self) -> Value {
        Self::serialize(self, serde_json::value::Serializer).unwrap()
    }
}

impl Record for Event {
    fn json(&self) -> Value {
        serde_json::to_value(self).unwrap()
    }
}

impl Record for Receipt {
    fn json(&self) -> Value {
        serde_json::to_value(self).unwrap()
    }
}

/// Takes out the nulls of fields that were added after `golden` was written.
fn drop_later_fields(written: &mut Value, golden: &Value) {
    match written {
        Value::Object(fields) => {
            fields.retain(|key, value| golden.get(key).is_some() || !value.is_null());
            fields.iter_mut().for_each(|(key, value)| drop_later_fields(value, &golden[key]));
        }
        Value::Array(items) => {
            items.iter_mut().enumerate().for_each(|(at, it)| drop_later_fields(it, &golden[at]));
        }
        _ => {}
    }
}

/// A ruleset is stored as text, and is written again with the keys that were added since. Gives the
/// hex and the JSON that must be written, which keep every line of the golden text.
fn with_later_keys(bytes: &[u8], text: &str) -> (String, String) {
    let (mut bytes, mut json) = (hex(bytes), text.to_owned());
    for (at, _) in text.match_indices("\"[fights]\\n") {
        let mut strings = serde_json::Deserializer::from_str(&text[at..]).into_iter::<String>();
        let old = strings.next().unwrap().unwrap();
        let new = crate::rules::Ruleset::from_toml(&old).unwrap().to_toml();
        let mut written = new.lines();
        assert!(old.lines().all(|line| written.any(|it| it == line)), "{old}");
        let [old_hex, new_hex] = [&old, &new].map(|it| hex(&minicbor::to_vec(it).unwrap()));
        bytes = bytes.replace(&old_hex, &new_hex);
        json = json.replace(&Value::from(old).to_string(), &Value::from(new).to_string());
    }
    (bytes, json)
}

/// Whichever form is read, writing it gives the same bytes, and the same JSON in the same order.
fn assert_reads_as<T: Record>(bytes: &[u8], text: &str) {
    let golden: Value = serde_json::from_str(text).unwrap();
    let (due_bytes, due_text) = with_later_keys(bytes, text);
    for record in [decode::<T>(&mut &*bytes).unwrap(), serde_json::from_str(text).unwrap()] {
        let mut written = record.json();
        drop_later_fields(&mut written, &golden);
        assert_eq!(written.to_string(), due_text);
        assert_eq!(hex(&record.bytes()), due_bytes, "{text}");
    }
}

#[test]
fn the_golden_bytes_are_read_and_written_as_they_were() {
    for [record, bytes, text] in lines(&all_golden_bytes()) {
        match record {
            "Change" => assert_reads_as::<Change>(&unhex(bytes), text),
            "Event" => assert_reads_as::<Event>(&unhex(bytes), text),
            "Receipt" => assert_reads_as::<Receipt>(&unhex(bytes), text),
            _ => panic!("{record}"),
        }
    }
}

/// These are stored as a catalog spells them, so [`Shapes`] does not list their variants.
#[test]
fn every_effect_of_a_move_or_an_item_has_golden_bytes() {
    fn check<T>(bytes: &str, json: &str)
    where
        T: Encode<()> + for<'b> Decode<'b, ()> + DeserializeOwned + serde::Serialize,
    {
        let read: T = decode(&mut &*unhex(bytes)).unwrap();
        assert_eq!(serde_json::to_string(&read).unwrap(), json);
        let written = minicbor::to_vec(serde_json::from_str::<T>(json).unwrap()).unwrap();
        assert_eq!(hex(&written), bytes);
    }
    check::<MoveEffect>("820081fb3fe0000000000000", r#"{"heal":0.5}"#);
    check::<MoveEffect>("820181fb3fe0000000000000", r#"{"drain":0.5}"#);
    check::<MoveEffect>("8202820003", r#"{"raise":"attack","stages":3}"#);
    check::<MoveEffect>("8203820201", r#"{"lower":"speed","stages":1}"#);
    check::<MoveEffect>("820481fb3fe0000000000000", r#"{"poison":0.5}"#);
    check::<MoveEffect>("820581f5", r#"{"guard":true}"#);
    check::<ItemEffect>("820081fb3fe0000000000000", r#"{"catch":0.5}"#);
    check::<ItemEffect>("820181fb3fe0000000000000", r#"{"heal":0.5}"#);
}

fn without_a_sample(shapes: &Shapes, golden: &str) -> BTreeSet<String> {
    let mut missing = shapes.all_parts();
    for [record, _, text] in lines(golden) {
        missing = &missing - &shapes.parts_in(record, &serde_json::from_str(text).unwrap());
    }
    missing
}

#[test]
fn every_variant_and_field_has_golden_bytes() {
    let missing = without_a_sample(&Shapes::of_the_format(), &all_golden_bytes());
    assert!(
        missing.is_empty(),
        "{missing:?}: run `cargo test --lib add_golden_bytes -- --ignored`"
    );
}

/// Adds lines for whatever has none, and changes no line that is there.
#[test]
#[ignore = "writes to tests/fixtures"]
fn add_golden_bytes() {
    let (shapes, mut golden) = (Shapes::of_the_format(), fs::read_to_string(ADDED).unwrap());
    let mut missing = without_a_sample(&shapes, &all_golden_bytes());
    samples::each(|record, bytes, value| {
        let parts = shapes.parts_in(record, &value);
        if !parts.is_disjoint(&missing) {
            missing = &missing - &parts;
            golden += &format!("{record} {} {value}\n", hex(&bytes));
        }
    });
    fs::write(ADDED, golden).unwrap();
    assert!(missing.is_empty(), "nothing in samples.rs brings about {missing:?}");
}

/// The counts are those of revision 1, since the fixture does not grow with the format.
#[test]
fn the_fixture_holds_every_kind_of_entity_event_and_receipt() {
    let (shapes, mut parts) = (Shapes::of_the_format(), BTreeSet::new());
    for line in fs::read_to_string(GOLDEN.replace(".hex", ".jsonl")).unwrap().lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        for record in ["Entity", "Event", "Receipt"] {
            parts.extend(shapes.parts_in(record, &line[record.to_lowercase()]));
        }
    }
    let kinds = |record| parts.iter().filter(|part| part.starts_with(record)).count();
    let types = parts.iter().filter(|part| part.starts_with(char::is_lowercase)).count();
    assert_eq!((kinds("Entity."), types, kinds("Output.")), (14, 47, 20));
}

#[test]
fn the_head_reads_as_it_was_written_in_every_stage() {
    let [world, one, other, third] =
        ["aa", "bb", "cc", "dd"].map(|byte| format!("50{}", byte.repeat(16)));
    let ids = |byte| vec![Id::from_uuid(uuid::Uuid::from_bytes([byte; 16]))];
    for (bytes, stage) in [
        ("82008101", Stage::Events(1)),
        ("82018102", Stage::Receipts(2)),
        ("82028103", Stage::Snapshotting(3)),
        ("820380", Stage::Wiping),
    ] {
        let counters = "02030405060708090a0b0c820d0e840f101112821314821516";
        let bytes = unhex(&format!(
            "9401{world}{counters}8581{one}81{other}8281{third}{bytes}17f518188401020304"
        ));
        let expected = Head {
            revision: 1,
            world_id: [0xAA; 16],
            epoch: 2,
            time: 3,
            lead: 4,
            position: 5,
            tag: 6,
            seq: 7,
            last_event: Some(8),
            pruned: 9,
            snapshot_position: 10,
            trimmed: 11,
            changes_since_snapshot: 12,
            snapshot: Some(SnapshotProgress { began_at: 13, next_seq: 14 }),
            index_rows: [15, 16, 17, 18],
            receipts: 19..20,
            format_2_from: Boundary { event: 21, receipt: 22 },
            erasing: Erasing {
                subjects: ids(0xBB),
                still_live: ids(0xCC),
                pass: Some(Pass { subjects: ids(0xDD), stage }),
                changed_through: 23,
                rebuilt: true,
            },
            deadline: Some(24),
            receipt_index_rows: [1, 2, 3, 4],
        };
        assert_eq!(decode::<Head>(&mut &*bytes).unwrap(), expected);
    }
}
