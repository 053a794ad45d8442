//! Golden bytes. If one of these fails, stores in the field can no longer be read: add a migration.

use std::collections::BTreeSet;
use std::fs;

use crate::rules::{AttackResult, Effect, Element, Kind, Side, Skill};
use crate::store::export::Line;
use crate::store::head::{Fold, Head};
use crate::store::records::{Record, Stored, decode, encode, put};
use crate::store::signposts::type_clue;
use crate::store::transaction::seal;
use crate::world::{BattleKind, BattleStatus, Change, Ending, Event, EventType, Id, Obstacle};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn stored(record: &impl serde::Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(record, &mut bytes);
    bytes
}

/// The first of each sort of entity and type of event in the fixture's export, and a receipt.
#[test]
fn every_sort_of_record_has_the_bytes_that_it_had_in_format_1() {
    let export = fs::read_to_string(format!("{FIXTURES}/format-1.jsonl")).unwrap();
    let (mut sorts, mut all) = (BTreeSet::new(), String::new());
    for (number, line) in (1..).zip(export.lines()) {
        let (sort, bytes) = match serde_json::from_str(line).unwrap() {
            Line::Entity(it) => {
                (format!("entity.{}", line.split('"').nth(3).unwrap()), stored(&it))
            }
            Line::Event(it) => {
                let bytes = stored(&it);
                (decode::<Event>(&mut &bytes[..]).unwrap().what.event_type().to_string(), bytes)
            }
            Line::Receipt(it) => ("receipt".into(), stored(&it)),
            Line::Tiltyard { .. } | Line::End { .. } => continue,
        };
        if sorts.insert(sort.clone()) {
            all += &format!("{number} {sort} {}\n", hex(&bytes));
        }
    }
    assert_eq!(sorts.len(), 8 + 33 + 1, "{sorts:?}");
    let path = format!("{FIXTURES}/format-1.hex");
    // Written once, for a format that has none yet, and never again.
    if std::env::var_os("WRITE_GOLDEN_BYTES").is_some() && !fs::exists(&path).unwrap() {
        fs::write(&path, &all).unwrap();
    }
    let golden = fs::read_to_string(path).unwrap();
    assert_eq!(Vec::from_iter(all.lines()), Vec::from_iter(golden.lines()));
}

#[test]
fn every_word_has_the_number_that_it_had_in_format_1() {
    fn numbered<T: Stored>(words: &str) {
        for (number, word) in (0..).zip(words.split(' ')) {
            let record: Record<T> = serde_json::from_value(word.into()).unwrap();
            assert_eq!(stored(&record), [number], "{word}");
        }
    }
    numbered::<Side>("challenger opponent");
    numbered::<Skill>("spear unarmed_combat mace broadsword");
    numbered::<Kind>("fighter wizard warrior knight_errant");
    numbered::<Obstacle>("traveling no_wealth cooldown");
    numbered::<Element>("light dark nature tech");
    numbered::<Effect>("same_type resisted vulnerable neutral");
    numbered::<AttackResult>("hit critical miss");
    numbered::<BattleKind>("creatures fighters");
    numbered::<BattleStatus>("pending active finished declined cancelled expired");
    numbered::<Ending>("defeat forfeit timeout draw");
}

#[test]
fn the_head_a_removal_a_checksum_and_a_clue_are_as_in_format_1() {
    let head = Head {
        world_id: [0xAA; 16],
        time: 1,
        position: 2,
        seq: 3,
        pruned: 4,
        folded: 5,
        trimmed: 6,
        unfolded_changes: 7,
        fold: Some(Fold { began_at: 8, next_seq: 9 }),
        signposts: [10, 11, 12, 13],
        receipts: 14..300,
    };
    assert_eq!(hex(&stored(&head)), "aa".repeat(16) + "010203040506070108090a0b0c0d0eac02");

    let (id, mut removal) =
        (Id::parse("00112233-4455-4677-8899-aabbccddeeff").unwrap(), Vec::new());
    encode(&Change::Remove(id), &mut removal);
    assert_eq!(hex(&removal), "0100112233445546778899aabbccddeeff");
    assert_eq!((id.seq(), id.fingerprint()), (0xd54ba592a0fb, 0xccdd_eeff));
    assert_eq!(hex(&seal(1, vec![2]).1), "02c1617c1f");
    assert_eq!(type_clue(EventType::FightFinished), 0xece39792);
}
