//! Format 1: its golden bytes, and its store's migration on each database.

use std::fs;
use std::sync::Arc;

use super::bench::{Backend, entities};
use super::on_every_backend;
use crate::store::backends::connection::{LAST_KEY, Table, Write};
use crate::store::formats::format_1;
use crate::store::formats::line::Line;
use crate::store::{Intent, Journal, Location, Maintenance, Store, migrations};
use crate::world::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

on_every_backend!(a_migration_keeps_the_whole_world_and_rewrites_no_history);

pub fn unhex(text: &str) -> Vec<u8> {
    (0..text.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap())
        .collect()
}

/// The first of each sort of entity and type of event in the fixture's export, and a receipt.
#[test]
fn the_golden_bytes_of_every_sort_of_record_read_as_their_line_of_the_export_does() {
    let [export, golden] =
        ["jsonl", "hex"].map(|it| fs::read_to_string(format!("{FIXTURE}.{it}")).unwrap());
    let lines = Vec::from_iter(export.lines());
    for golden in golden.lines() {
        let [number, sort, bytes] = Vec::from_iter(golden.split(' '))[..] else {
            panic!("{golden}")
        };
        let bytes = unhex(bytes);
        match format_1::line(lines[number.parse::<usize>().unwrap() - 1]).unwrap() {
            Line::Entity(record) => {
                let (_, read) = format_1::chunk(&[&[0], &bytes[..]].concat()).unwrap();
                assert!(read == [record], "{sort}");
            }
            Line::Event(record) => {
                let read = format_1::event(&bytes).unwrap();
                assert_eq!((read.event_type.to_string(), read), (sort.into(), record));
            }
            Line::Receipt(record) => {
                assert_eq!(format_1::receipt(&bytes).unwrap(), record)
            }
            _ => panic!("{sort}"),
        }
    }
    assert_eq!(golden.lines().count(), 8 + 33 + 1);
}

#[test]
fn the_head_and_a_removal_read_as_they_were_written() {
    let head =
        format_1::head(&unhex(&("aa".repeat(16) + "010203040506070108090a0b0c0d0eac02"))).unwrap();
    let snapshot = head.snapshot.unwrap();
    let counters =
        [head.time, head.position, head.seq, head.pruned, head.snapshot_position, head.trimmed];
    assert_eq!(
        (counters, head.changes_since_snapshot, snapshot.began_at, snapshot.next_seq),
        ([1, 2, 3, 4, 5, 6], 7, 8, 9)
    );
    assert_eq!(
        (head.world_id, head.index_rows, head.receipts),
        ([0xAA; 16], [10, 11, 12, 13], 14..300)
    );

    let removal = format_1::log_row(&unhex("0100112233445546778899aabbccddeeff")).unwrap();
    assert!(
        matches!(removal[..], [Change::Remove(id)] if id.to_string().starts_with("00112233-4455"))
    );
}

#[test]
fn each_kind_of_wait_is_told_from_the_order_of_its_ids() {
    let mut yard = tests::Yard::with("");
    let [ada, bo] = [(); 2].map(|()| yard.player().id().unwrap());
    let fighter = yard.fighter(Caller::Guest, crate::rules::Kind::Fighter, 9, 0);
    for (rivals, kind) in [
        ([ada, bo], WaitKind::Rematch(Rivals::new([ada, bo]))),
        ([bo, ada], WaitKind::Purse(Rivals::new([ada, bo]))),
        ([ada, ada], WaitKind::Rematch(Rivals::new([ada, ada]))),
        ([fighter, fighter], WaitKind::Respite(fighter)),
    ] {
        let line = serde_json::json!({"entity": {"wait": {"id": yard.moment.ids.mint(4), "rivals": rivals, "until": 5}}});
        let Line::Entity(record) = format_1::line(&line.to_string()).unwrap() else { panic!() };
        yard.world.apply(Change::Put(record));
        format_1::tell_waits_apart(&mut yard.world);
        assert_eq!(yard.world.wait(kind, Time::default()), Some(Time::from_millis(5)), "{kind:?}");
    }
}

/// The fixture's rows, as they are, in a new store of this backend.
fn released_store(backend: &Backend) -> Arc<Store> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    fs::copy(format!("{FIXTURE}.db"), &path).unwrap();
    let fixture = Store::open(&Location::File(path), &Default::default(), Intent::Read).unwrap();
    let mut from = fixture.writer.blocking_lock();
    let (format, data) = from.begin(Intent::Read).unwrap();
    let mut writes = vec![Write::Head { format, data }];
    for table in Table::ALL.into_iter().filter(|&table| table != Table::ReceiptIndex) {
        writes.extend(from.range(table, 0..=LAST_KEY, usize::MAX).unwrap().into_iter().map(
            |row| match table {
                Table::Receipts => Write::AddReceipt(format_1::receipt(&row.1).unwrap().key, row),
                _ => Write::Add(table, row),
            },
        ));
    }
    let store = backend.empty_store();
    let mut to = store.writer.blocking_lock();
    to.begin(Intent::Write).and_then(|_| to.commit(&writes)).unwrap();
    drop(to);
    store
}

fn a_migration_keeps_the_whole_world_and_rewrites_no_history(backend: &Backend) {
    let (store, imported) = (released_store(backend), backend.empty_store());
    imported.import(&fs::read(format!("{FIXTURE}.jsonl")).unwrap()[..]).unwrap();
    let export = |store: &Store| {
        let mut lines = Vec::new();
        store.export(&mut lines, |_, _| ()).map(|()| String::from_utf8(lines).unwrap()).unwrap()
    };
    let history = || {
        [Table::Events, Table::EventIndex, Table::Receipts]
            .map(|it| store.read().unwrap().range(it, 0..=LAST_KEY, 999).unwrap())
    };
    let rows = history();
    for format in [1, 2, 2] {
        assert_eq!(store.read().unwrap().format, format);
        assert!(export(&store) == export(&imported) && history() == rows);
        store.check().unwrap();
        migrations::migrate(&store).unwrap();
    }
    let load = |store| entities(&Journal::new(store, Maintenance::default()).load().unwrap());
    assert!(load(store) == load(imported));
}
