//! `kill -9` under load, again and again.

use std::fs;

use rustix::process::Signal;

use super::tools::{Load, add_person};
use crate::support::{Folder, run};

/// `TILTYARD_KILL_ROUNDS=200 cargo test --test server kill_9 -- --nocapture` is the long run.
#[test]
fn every_write_is_there_once_after_kill_9() {
    let rounds = std::env::var("TILTYARD_KILL_ROUNDS").map_or(5, |text| text.parse().unwrap());
    let folder = Folder::new();
    let mut server = folder.serve(&[]);
    let load = Load::on([&server]);
    for round in 0..rounds {
        load.run_for(20 + round * 37 % 150);
        // An answer has just come, so without this the kill would always fall between two commits.
        std::thread::sleep(std::time::Duration::from_micros(round as u64 * 2_700 % 10_000));
        server.signal(Signal::KILL);
        load.move_to([]);
        drop(server);
        server = folder.serve(&[]);
        load.move_to([&server]);
    }
    let ledger = load.finish();
    ledger.audit(&server);
    run(&["check", "--store", &folder.path("world.db")]).succeeds();
    assert!(ledger.retried() > 0, "no kill interrupted a write");
    println!(
        "{rounds} kills, {} writes; {} were retried, of which {} had happened already",
        ledger.writes(),
        ledger.retried(),
        ledger.replayed()
    );
}

/// A checkpoint copies pages from the WAL into the file in order, so a crash leaves the first few.
#[test]
fn a_store_that_crashed_after_any_page_of_a_checkpoint_starts_with_every_write() {
    const PAGE: usize = 4_096;
    let crashed = Folder::new();
    let server = crashed.serve(&[]);
    (0..40)
        .for_each(|number| _ = add_person(&server.guest(), &format!("No. {number}")).expect(201));
    drop(server);
    let [before, wal] = ["world.db", "world.db-wal"].map(|it| fs::read(crashed.path(it)).unwrap());
    drop(crashed.serve(&[]));
    let after = fs::read(crashed.path("world.db")).unwrap();
    assert!(after.len() > before.len(), "the checkpoint did not grow the file");

    for copied in (PAGE..after.len()).step_by(PAGE) {
        let folder = Folder::new();
        folder.write("world.db", [&after[..copied], before.get(copied..).unwrap_or(&[])].concat());
        folder.write("world.db-wal", &wal);
        assert_eq!(folder.serve(&[]).guest().list("/people").len(), 40);
    }
}
