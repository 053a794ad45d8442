//! Loading, snapshots and catching up.

use super::bench::{Backend, Bench, entities, snapshots_after};
use super::faulty::Disk;
use super::on_every_backend;
use crate::rules::tournament::Format;
use crate::rules::{Kind, Luck};
use crate::store::backends::connection::Table;
use crate::store::{Journal, LogUpdate, Maintenance};
use crate::world::commands::{BeginErasure, DeleteFighter, GrantFighter};
use crate::world::tests::tournaments::contest;
use crate::world::{Caller, Change, Grant, Id, World};

on_every_backend!(
    a_load_is_the_live_world_after_every_batch,
    a_load_is_the_live_world_in_the_middle_of_a_snapshot,
    the_log_follows_the_entities_and_not_the_history,
    catching_up_brings_every_change_and_event,
    a_reader_catches_up_for_as_long_as_its_place_is_in_the_log,
    a_dropped_batch_stores_nothing,
    the_entries_of_one_entrant_are_encoded_over_several_batches,
);

fn a_load_is_the_live_world_after_every_batch(backend: &Backend) {
    let mut bench = backend.bench(snapshots_after(10));
    for _ in 0..60 {
        bench.play(12);
        bench.assert_it_loads_whole();
    }
    assert!(bench.head().snapshot_position > 30);
}

fn a_load_is_the_live_world_in_the_middle_of_a_snapshot(backend: &Backend) {
    let mut bench = backend.bench(snapshots_after(10));
    let (mut fighters, mut mid_snapshot) = (Vec::new(), 0);
    for round in 0..4 {
        // Each snapshot then cuts its chunks in other places than the one before.
        fighters.drain(..round * 50).for_each(|id| bench.yard.must(DeleteFighter(id)));
        while fighters.len() < 800 {
            fighters.push(bench.yard.fighter(Caller::Guest, Kind::Fighter, 100, 1));
        }
        let grant = |to| GrantFighter(Grant { to, amount: 1, reason: None });
        let due = 401 - bench.head().changes_since_snapshot.min(401) as usize;
        fighters
            .iter()
            .take(due.saturating_sub(round * 100 + 30))
            .for_each(|&id| _ = bench.yard.must(grant(id)));
        for _ in 0..8 {
            bench.commit(&[]);
            if bench.head().snapshot.is_some() {
                mid_snapshot += 1;
                bench.assert_it_loads_whole();
            }
            for _ in 0..5 {
                let doomed = fighters.remove(bench.luck.below(fighters.len() as u64) as usize);
                bench.yard.must(DeleteFighter(doomed));
                bench.yard.must(grant(*bench.luck.pick(&fighters).unwrap()));
                bench.yard.fighter(Caller::Guest, Kind::Wizard, 100, 1);
            }
        }
        bench.commit(&[]);
        bench.assert_it_loads_whole();
    }
    assert!(mid_snapshot >= 6, "only {mid_snapshot} loads came in the middle of a snapshot");
}

fn the_log_follows_the_entities_and_not_the_history(backend: &Backend) {
    let mut bench = backend.bench(snapshots_after(20));
    let to = bench.yard.fighter(Caller::Guest, Kind::Fighter, 100, 1);
    let margin = if bench.store.is_shared() { 1_024 } else { 0 };
    for _ in 0..margin + 200 {
        bench.yard.must(GrantFighter(Grant { to, amount: 1, reason: None }));
        bench.commit(&[]);
    }
    assert!(bench.keys(Table::Log).len() <= margin + 22);
    assert_eq!(bench.keys(Table::Snapshot).len(), 1);
    bench.assert_it_loads_whole();
}

fn catching_up_brings_every_change_and_event(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    let mut other = Journal::new(bench.store.clone(), Maintenance::default());
    let (mut world, mut heard) = (World::default(), Vec::new());
    for batches in [1, 1, 3, 20] {
        (0..batches).for_each(|_| bench.play(30));
        let Some(LogUpdate::Appended { changes, events }) = other.look().unwrap() else { panic!() };
        changes.into_iter().for_each(|change| world.apply(change));
        heard.extend(events);
        assert!(entities(&world) == entities(&bench.yard.world) && heard == bench.yard.events);
        assert!(other.look().unwrap().is_none());
    }
    assert_eq!(other.world_id(), bench.journal.world_id());
}

#[test]
fn a_node_misses_no_change_whichever_read_fails_during_an_erasure() {
    let disk = Disk::new();
    let mut bench = Bench::over(disk.store(true).0, Maintenance::default());
    let mut nodes = Vec::from_iter((0..30).map(|seed| {
        let (store, switch) = disk.store(true);
        switch.faults().luck = Luck::seeded(seed);
        switch.faults().of_a_read = 0.2;
        (Journal::new(store, Maintenance::default()), World::default())
    }));
    let [subject, to] = [(); 2].map(|()| bench.yard.fighter(Caller::Guest, Kind::Fighter, 100, 1));
    bench.keep(0..3);
    bench.yard.must(BeginErasure { subject, may_have_lived: true });
    for _ in 0..8 {
        bench.yard.must(GrantFighter(Grant { to, amount: 1, reason: None }));
        bench.commit(&[]);
        for (journal, world) in &mut nodes {
            let (_, update) = (0..10_000).find_map(|_| journal.begin().ok()).unwrap();
            let Some(LogUpdate::Appended { changes, .. }) = update else { panic!("it was lost") };
            changes.into_iter().for_each(|change| world.apply(change));
            assert!(entities(world) == entities(&bench.yard.world));
        }
    }
}

fn a_reader_catches_up_for_as_long_as_its_place_is_in_the_log(backend: &Backend) {
    // So small a world takes a snapshot after a fifth of the usual changes.
    let mut bench = backend.bench(snapshots_after(5 * 1_050));
    let [mut early, mut late] =
        [(); 2].map(|()| Journal::new(bench.store.clone(), Maintenance::default()));
    let to = bench.yard.fighter(Caller::Guest, Kind::Fighter, 100, 1);
    for batch in 0..1_060 {
        bench.yard.must(GrantFighter(Grant { to, amount: 1, reason: None }));
        bench.commit(&[]);
        if batch == 1_040 {
            assert!(matches!(early.look().unwrap(), Some(LogUpdate::Appended { .. })));
        }
    }
    assert!(matches!(late.look().unwrap(), Some(LogUpdate::Reload)));
}

fn a_dropped_batch_stores_nothing(backend: &Backend) {
    let mut bench = backend.bench(Maintenance::default());
    bench.play(50);
    let (before, receipt) = (bench.export(), bench.receipt(1));
    let (mut batch, _) = bench.journal.begin().unwrap();
    batch.record(&[Change::Remove(Id::ADMIN)], &[]);
    batch.add_receipt(&receipt);
    drop(batch);
    bench.commit(&[]);
    assert_eq!(bench.export(), before);
}

fn the_entries_of_one_entrant_are_encoded_over_several_batches(backend: &Backend) {
    let mut bench = backend.bench(snapshots_after(10));
    let fighter = bench.yard.fighter(Caller::Guest, Kind::Fighter, 100, 1);
    (0..1_600).for_each(|_| _ = bench.yard.must(contest(Format::Ladder, &[fighter])));
    bench.commit(&[]);
    while bench.head().snapshot.is_none() {
        (0..20).for_each(|_| {
            _ = bench.yard.must(GrantFighter(Grant { to: fighter, amount: 1, reason: None }))
        });
        bench.commit(&[]);
    }
    let mut batches = 0;
    while bench.head().snapshot.is_some_and(|it| it.next_seq == 0) {
        bench.commit(&[]);
        batches += 1;
    }
    assert!(batches >= 2, "{batches}");
    while bench.head().snapshot.is_some() {
        bench.commit(&[]);
    }
    bench.assert_it_loads_whole();
}
