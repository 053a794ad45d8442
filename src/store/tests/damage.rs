//! A row that is changed, moved or missing is reported, and never passed over.

use super::bench::{Backend, Bench, snapshots_after};
use super::on_every_backend;
use crate::rules::Kind;
use crate::store::backends::connection::{LAST_KEY, Table, Write};
use crate::store::formats::row::Row;
use crate::store::{EventFilter, Intent, Journal, Maintenance, Order, Result, StoreError};
use crate::world::{Caller, EventType};

on_every_backend!(damage_to_any_table_is_noticed, a_damaged_head_is_noticed);

/// Puts `row`, or nothing, under a key, behind the store's back.
fn overwrite(bench: &Bench, table: Table, key: u64, row: Option<Vec<u8>>) {
    let mut connection = bench.store.writer.blocking_lock();
    connection.begin(Intent::Write).unwrap();
    let added = row.map(|row| Write::Add(table, (key, row)));
    connection
        .commit(&Vec::from_iter([Write::delete(table, key..=key)].into_iter().chain(added)))
        .unwrap();
}

fn raw_rows(bench: &Bench, table: Table) -> Vec<Row> {
    let mut connection = bench.store.writer.blocking_lock();
    connection.begin(Intent::Read).unwrap();
    let rows = connection.range(table, 0..=LAST_KEY, 1_000).unwrap();
    connection.rollback();
    rows
}

fn is_damage<T>(result: Result<T>) -> bool {
    matches!(result, Err(StoreError::Damaged(_)))
}

fn damage_to_any_table_is_noticed(backend: &Backend) {
    let mut bench = backend.bench(snapshots_after(300));
    for batch in 0..20 {
        (0..16).for_each(|_| _ = bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0));
        bench.commit(&Vec::from_iter((0..16).map(|it| bench.receipt(batch * 16 + it))));
    }
    bench.yard.fighter(Caller::Guest, Kind::Fighter, 9, 0);
    bench.commit(&[]);
    let load = || Journal::new(bench.store.clone(), Maintenance::default()).load();
    let created = EventFilter { subjects: vec![], types: vec![EventType::FighterCreated] };
    let search = || bench.store.history()?.events(&created, 0..u64::MAX, Order::Oldest, 500);

    for table in Table::ALL.into_iter().filter(|&table| table != Table::Scratch) {
        let mut rows = raw_rows(&bench, table);
        rows.retain(|&(key, _)| table != Table::Log || key > bench.head().snapshot_position);
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        for ((key, row), (_, other)) in [(first, last), (last, first)] {
            let mut flipped = row.clone();
            flipped[row.len() / 2] ^= 4;
            for harmed in [None, Some(flipped), Some(other.clone())] {
                overwrite(&bench, table, *key, harmed);
                assert!(is_damage(bench.store.check()), "row {key} of {table:?}");
                match table {
                    Table::Log | Table::Snapshot | Table::ReceiptIndex => {
                        assert!(is_damage(load()))
                    }
                    Table::Events | Table::EventIndex => assert!(is_damage(search())),
                    _ => assert!(bench.store.export(Vec::new(), |_, _| ()).is_err()),
                }
            }
            overwrite(&bench, table, *key, Some(row.clone()));
        }
    }
    bench.store.check().unwrap();
}

fn a_damaged_head_is_noticed(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    bench.play(20);
    let mut connection = bench.store.writer.blocking_lock();
    let (format, mut data) = connection.begin(Intent::Write).unwrap();
    data[20] ^= 1;
    connection.commit(&[Write::Head { format, data }]).unwrap();
    drop(connection);
    assert!(is_damage(bench.store.check()) && is_damage(bench.journal.begin()));
}
