//! Keeping receipts, finding them by their keys, and letting them expire.

use std::ops::Range;

use super::bench::{Backend, Bench};
use super::faulty::Disk;
use super::on_every_backend;
use crate::store::backends::connection::Table;
use crate::store::{Journal, Maintenance, Receipt};
use crate::world::Time;

on_every_backend!(
    a_receipt_is_found_for_a_day_and_then_its_key_is_free,
    many_expired_receipts_go_a_step_at_a_time,
    every_key_is_found_after_a_restart_and_an_import,
    keys_that_share_a_term_are_told_apart,
);

/// Some keys of those `stored`, spread evenly and with both ends, are found, and the next few are not.
#[track_caller]
fn assert_finds(bench: &mut Bench, stored: Range<u32>) {
    let mut some = Vec::from_iter(stored.clone().step_by(stored.len() / 150 + 1));
    some.extend(stored.clone().last().filter(|last| !some.contains(last)));
    let keys = |all: Vec<Receipt>| Vec::from_iter(all.into_iter().map(|it| it.key));
    let expected = keys(some.iter().map(|&number| bench.receipt(number)).collect());
    some.extend(stored.end..stored.end + 20);
    assert!(keys(bench.receipts(&some)) == expected);
}

fn a_receipt_is_found_for_a_day_and_then_its_key_is_free(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    let first = [1, 2].map(|number| bench.receipt(number));
    bench.commit(&first);
    bench.yard.wait(Time::SECONDS_IN_A_DAY - 1);
    bench.commit(&[]);
    assert_eq!(bench.receipts(&[1, 2, 3]), first);

    bench.yard.wait(1);
    assert_eq!(bench.receipts(&[1, 2]), [], "though their row is still there");
    bench.commit(&[bench.receipt(1)]);
    assert_eq!(bench.receipts(&[1, 2]), [bench.receipt(1)]);
    assert_eq!(bench.keys(Table::Receipts), [2]);
}

fn many_expired_receipts_go_a_step_at_a_time(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    bench.keep(0..10_000);
    let rows = bench.keys(Table::Receipts).len();
    bench.yard.wait(Time::SECONDS_IN_A_DAY);
    bench.commit(&[]);
    assert!((1..rows).contains(&bench.keys(Table::Receipts).len()));
    bench.settle();
    assert_eq!([Table::Receipts, Table::ReceiptIndex].map(|it| bench.keys(it).len()), [0, 0]);

    bench.keep(10_000..15_000);
    assert_eq!(bench.receipts(&[0, 9_999]), []);
    assert_finds(&mut bench, 10_000..15_000);
    bench.store.check().unwrap();
}

fn every_key_is_found_after_a_restart_and_an_import(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    for stored in [0..3, 3..300, 300..4_400, 4_400..9_000] {
        bench.keep(stored.clone());
        assert_finds(&mut bench, 0..stored.end);
        bench.move_to(bench.store.clone(), Maintenance::default());
        assert_finds(&mut bench, 0..stored.end);
    }
    bench.settle();
    assert_eq!(bench.head().receipt_index_rows[1], 128);
    let imported = backend.empty_store();
    imported.import(bench.export().as_bytes()).unwrap();
    bench.move_to(imported, Maintenance::default());
    assert_finds(&mut bench, 0..9_000);
}

fn keys_that_share_a_term_are_told_apart(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    let (mut twin, own) = (bench.receipt(1), bench.receipt(1));
    twin.key[15] = 0xFF;
    bench.commit(&[twin]);
    for others in [2..2, 2..500] {
        bench.keep(others);
        assert_eq!(bench.receipts(&[1]), []);
    }
    bench.commit(std::slice::from_ref(&own));
    assert_eq!(bench.receipts(&[1]), [own]);
}

#[test]
fn keys_are_found_through_three_levels_of_the_tree() {
    let mut bench = Backend::Memory.bench(Maintenance::default());
    bench.keep(0..263_000);
    (0..4).for_each(|_| bench.commit(&[]));
    assert!((1..64 * 64).contains(&bench.head().receipt_index_rows[2]), "the node is half built");
    assert_finds(&mut bench, 0..263_000);
    bench.settle();
    assert_eq!(bench.head().receipt_index_rows[2], 64 * 64);
    assert_finds(&mut bench, 0..263_000);
}

#[test]
fn a_new_key_costs_no_read_and_an_old_one_a_few() {
    let (store, switch) = Disk::new().store(true);
    let mut bench = Bench::over(store, Maintenance::default());
    bench.keep(0..5_000);
    let mut reads_for = |numbers: &[u32]| {
        switch.faults().reads = 0;
        bench.receipts(numbers);
        switch.faults().reads
    };
    let to_begin = reads_for(&[]);
    assert_eq!(reads_for(&Vec::from_iter(6_000..6_064)), to_begin);
    assert_eq!(reads_for(&Vec::from_iter((0..5_000).step_by(80))), to_begin + 3);
}

#[test]
fn a_node_finds_what_another_kept_and_not_what_it_failed_to_commit() {
    let disk = Disk::new();
    let (store, switch) = disk.store(true);
    let mut bench = Bench::over(store, Maintenance::default());
    let mut other = Journal::new(disk.store(true).0, Maintenance::default());
    let (now, mut next) = (bench.yard.moment.now, 0);
    for size in [1, 1, 70, 400, 3, 500, 64] {
        bench.keep(next..next + size);
        next += size;

        // The other node takes the very number that this one failed to store.
        let (mut lost, _) = bench.journal.begin().unwrap();
        lost.add_receipt(&bench.receipt(u32::MAX));
        switch.faults().of_a_commit = 1.0;
        bench.journal.commit(lost, now, 0).unwrap_err();
        switch.faults().of_a_commit = 0.0;
        let (mut batch, _) = other.begin().unwrap();
        (next..next + size).for_each(|number| batch.add_receipt(&bench.receipt(number)));
        other.commit(batch, now, 0).unwrap();
        next += size;

        assert_finds(&mut bench, 0..next);
        assert_eq!(bench.receipts(&[u32::MAX]), []);
        std::mem::swap(&mut bench.journal, &mut other);
        assert_finds(&mut bench, 0..next);
        std::mem::swap(&mut bench.journal, &mut other);
    }
}
