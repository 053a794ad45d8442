//! Scenarios in the life of a server with one world.

use std::fs;

use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::ledger::{Ledger, assert_keeps, contents, insist, patiently};
use super::trial::{Scenario, Trial, copy_of};
use crate::hosting::tools::FORMAT_1;
use crate::operations::tools::{add_person, populate};
use crate::support::{Folder, Server, run};

pub const SCENARIOS: &[Scenario] = &[
    Scenario { name: "first-start", prepare: no_store, run: start },
    Scenario { name: "start", prepare: stopped_store, run: start },
    Scenario { name: "recovery", prepare: crashed_store, run: start },
    Scenario { name: "migration", prepare: store_of_format_1, run: start },
    Scenario { name: "commits", prepare: stopped_store, run: commits },
    CHECKPOINT,
    Scenario { name: "snapshot", prepare: store_with_a_snapshot_soon_due, run: snapshot },
    Scenario { name: "erasure", prepare: store_with_a_name_to_erase, run: erasure },
    Scenario { name: "stop", prepare: stopped_store, run: stop },
];

pub const CHECKPOINT: Scenario =
    Scenario { name: "checkpoint", prepare: stopped_store, run: checkpoint };

/// A name that no hash or id spells by chance.
const ERASED: &str = "Qzxjv";

fn no_store(_: &Folder) -> Value {
    contents(&Server::new(), "")
}

fn stopped_store(folder: &Folder) -> Value {
    populated_store(folder, Signal::TERM)
}

fn crashed_store(folder: &Folder) -> Value {
    populated_store(folder, Signal::KILL)
}

fn populated_store(folder: &Folder, stop: Signal) -> Value {
    let mut server = folder.serve(&[]);
    populate(&server);
    let before = contents(&server, "");
    server.stop(stop);
    before
}

fn store_of_format_1(folder: &Folder) -> Value {
    fs::copy(format!("{FORMAT_1}.db"), folder.path("world.db")).unwrap();
    contents(&copy_of(folder).serve(&[]), "")
}

/// Its old snapshot has two chunks, so there is a moment when one is new and the other is not.
fn store_with_a_snapshot_soon_due(folder: &Folder) -> Value {
    let source = Folder::new();
    let server = source.serve(&[]);
    (0..300)
        .for_each(|number| _ = add_person(&server.admin(), &format!("No. {number}")).expect(201));
    // An import writes a whole snapshot, and no log.
    let export = run(&["export", "--store", &source.path("world.db")]).succeeds();
    let (export, store) = (source.write("world.jsonl", export), folder.path("world.db"));
    run(&["import", "--store", &store, &export]).succeeds();
    set_changes_since_the_snapshot(&store, 19_998);
    contents(&server, "")
}

/// A snapshot is due after 20,000 changes. Really making them would slow every run's start.
fn set_changes_since_the_snapshot(store: &str, changes: u64) {
    const FIELD: usize = 12;
    let db = Connection::open(store).unwrap();
    let old: Vec<u8> = db.query_one("SELECT data FROM head", [], |row| row.get(0)).unwrap();
    let mut fields = minicbor::Decoder::new(&old);
    fields.array().unwrap();
    (0..FIELD).for_each(|_| fields.skip().unwrap());
    let start = fields.position();
    fields.u64().unwrap();
    let rest = &old[fields.position()..old.len() - 4];
    let mut new = [&old[..start], &minicbor::to_vec(changes).unwrap(), rest].concat();
    new.extend(crc32fast::hash(&[&[0; 8], &new[..]].concat()).to_le_bytes());
    db.execute("UPDATE head SET data = ?", [new]).unwrap();
}

fn store_with_a_name_to_erase(folder: &Folder) -> Value {
    let mut server = folder.serve(&[]);
    let keyed = server.admin().with_header("Idempotency-Key", "subject");
    let subject = add_person(&keyed, ERASED).expect(201);
    server.stop(Signal::TERM);
    subject["id"].clone()
}

fn assert_nothing_is_lost(trial: &Trial, before: &Value, mut ledger: Ledger) {
    trial.restart(|server| {
        assert_keeps(server, "", before);
        ledger.audit(server);
    });
}

fn start(trial: &mut Trial, before: &Value) {
    let mut ledger = Ledger::of("");
    if let Some(server) = trial.trace_start() {
        ledger.write(&server, 1);
    }
    assert_nothing_is_lost(trial, before, ledger);
}

fn commits(trial: &mut Trial, before: &Value) {
    let mut ledger = Ledger::of("");
    trial.trace_workload(trial.folder.serve(&[]), |server| ledger.write(server, 3));
    assert_nothing_is_lost(trial, before, ledger);
}

/// From the commit before a checkpoint to the one after it, which starts the WAL over.
fn checkpoint(trial: &mut Trial, before: &Value) {
    // SQLite checkpoints at 256 frames.
    const NEARLY_FULL: u64 = 250 * (4_096 + 24);
    let (server, mut ledger, store) = (trial.folder.serve(&[]), Ledger::of(""), trial.store());
    let size = |suffix| fs::metadata(format!("{store}{suffix}")).unwrap().len();
    while size("-wal") < NEARLY_FULL {
        ledger.write(&server, 1).unwrap();
    }
    let size_before = size("");
    trial.trace_workload(server, |server| {
        while size("") == size_before {
            ledger.write(server, 1)?;
        }
        ledger.write(server, 1)
    });
    assert_nothing_is_lost(trial, before, ledger);
}

fn snapshot(trial: &mut Trial, before: &Value) {
    let mut ledger = Ledger::of("");
    trial.trace_workload(trial.folder.serve(&[]), |server| ledger.write(server, 3));
    assert_nothing_is_lost(trial, before, ledger);
    let db = Connection::open(trial.store()).unwrap();
    let log_start = db.query_one("SELECT min(key) FROM log", [], |row| row.get::<_, i64>(0));
    assert!(trial.has_a_fault() || log_start.unwrap() > 2, "no snapshot has replaced the log");
}

fn erasure(trial: &mut Trial, subject: &Value) {
    let erase = |server: &Server| {
        let admin = server.admin().with_header("Idempotency-Key", "erase");
        let erasure = insist(&admin, "POST", "/erasures", json!({"subject": subject}))?.expect(201);
        Some(format!("/erasures/{}", erasure["id"].as_str().unwrap()))
    };
    let is_done = |server: &Server, path: &str| {
        Some(insist(&server.admin(), "GET", path, Value::Null)?.expect(200)["status"] == "done")
    };
    let (server, mut ledger) = (trial.folder.serve(&[]), Ledger::of(""));
    ledger.write(&server, 1).unwrap();
    let (mut answered, mut done) = (None, None);
    trial.trace_workload(server, |server| {
        let path = answered.insert(erase(server)?);
        patiently("the erasure is done", || {
            done = is_done(server, path);
            done != Some(false)
        });
        done.map(drop)
    });
    let assert_erased = || {
        for suffix in ["", "-wal"] {
            let bytes = fs::read(trial.store() + suffix).unwrap_or_default();
            assert!(!String::from_utf8_lossy(&bytes).contains(ERASED), "world.db{suffix}");
        }
    };
    if done == Some(true) {
        assert_erased();
    }
    trial.restart(|server| {
        let path = answered.or_else(|| erase(server)).unwrap();
        patiently("the erasure is done", || is_done(server, &path).unwrap());
        assert!(!server.admin().get("/events").text.contains(ERASED));
        ledger.audit(server);
    });
    assert_erased();
}

fn stop(trial: &mut Trial, before: &Value) {
    let (server, mut ledger) = (trial.folder.serve(&[]), Ledger::of(""));
    ledger.write(&server, 20).unwrap();
    trial.trace_stop(server);
    assert_nothing_is_lost(trial, before, ledger);
}
