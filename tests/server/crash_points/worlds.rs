//! Scenarios in the life of a listed world.

use std::fs;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::ledger::{Ledger, assert_keeps, contents, insist};
use super::trial::{Scenario, Trial};
use crate::operations::tools::{add_person, eventually};
use crate::support::{Answer, Folder, Server};

pub const SCENARIOS: &[Scenario] = &[
    Scenario { name: "make-world", prepare: store_with_no_worlds, run: make },
    Scenario { name: "wake-world", prepare: store_with_north, run: wake },
    Scenario { name: "delete-world", prepare: store_with_north, run: delete },
];

pub const NORTH: &str = "/worlds/north";

fn store_with_no_worlds(folder: &Folder) -> Value {
    folder.serve(&[]).stop(Signal::TERM);
    Value::Null
}

/// Gives the contents of `north`.
fn store_with_north(folder: &Folder) -> Value {
    let mut server = folder.serve(&[]);
    make_north(&server).unwrap().expect(201);
    add_person(&server.admin().at(&format!("{}{NORTH}", server.url)), "Ada").expect(201);
    let before = contents(&server, NORTH);
    server.stop(Signal::TERM);
    before
}

pub fn make_north(server: &Server) -> Option<Answer> {
    let world = json!({"name": "north", "rules": {"fights": {"stake": 17}}});
    insist(&server.admin(), "POST", "/worlds", world)
}

fn is_listed(server: &Server) -> bool {
    !server.admin().list("/worlds").is_empty()
}

fn assert_north_is_new_and_works(server: &Server) {
    let rules = insist(&server.admin(), "GET", &format!("{NORTH}/rules"), Value::Null);
    assert_eq!(rules.unwrap().expect(200)["fights"]["stake"], 17);
    assert_eq!(server.admin().list(&format!("{NORTH}/people")).len(), 0);
    Ledger::of(NORTH).audit(server);
}

fn make(trial: &mut Trial, _: &Value) {
    let mut answered = false;
    trial.trace_workload(trial.folder.serve(&[]), |server| {
        // A try that got 503 may have made it.
        let answer = make_north(server)?;
        assert!(matches!(answer.status, 201 | 409), "{answer:?}");
        answered = true;
        insist(&server.admin(), "GET", &format!("{NORTH}/rules"), Value::Null)?.expect(200);
        Some(())
    });
    trial.restart(|server| {
        if !is_listed(server) {
            assert!(!answered, "the world is lost");
            make_north(server).unwrap().expect(201);
        }
        assert_north_is_new_and_works(server);
    });
}

fn wake(trial: &mut Trial, before: &Value) {
    let mut ledger = Ledger::of(NORTH);
    trial.trace_workload(trial.folder.serve(&[]), |server| ledger.write(server, 1));
    trial.restart(|server| {
        assert_keeps(server, NORTH, before);
        ledger.audit(server);
    });
}

fn delete(trial: &mut Trial, before: &Value) {
    let (server, mut ledger) = (trial.folder.serve(&[]), Ledger::of(NORTH));
    ledger.write(&server, 1).unwrap();
    let mut answered = false;
    trial.trace_workload(server, |server| {
        // A try that got 503 may have deleted it.
        let answer = insist(&server.admin(), "DELETE", NORTH, Value::Null)?;
        assert!(matches!(answer.status, 204 | 404), "{answer:?}");
        answered = true;
        Some(())
    });
    trial.restart(|server| {
        if is_listed(server) {
            assert!(!answered, "the world is back");
            assert_keeps(server, NORTH, before);
            return ledger.audit(server);
        }
        let files = || fs::read_dir(trial.folder.path("world.db.worlds")).unwrap().count();
        eventually("its files are gone", || files() == 0);
        let mut status = 409;
        eventually("its name is free", || {
            status = make_north(server).unwrap().status;
            status != 409
        });
        assert_eq!(status, 201);
        assert_north_is_new_and_works(server);
    });
}
