//! `tiltyard backup`

use std::fs;

use super::tools::{Load, everything, keyed_write, populate};
use crate::support::{Folder, Server, run};

#[test]
fn a_backup_made_under_load_is_one_moment_of_the_world() {
    let folder = Folder::new();
    let (server, copy) = (folder.serve(&[]), folder.path("copy.db"));
    let load = Load::on([&server]);
    load.run_for(100);
    let began_at = server.seq();
    run(&["backup", "--store", &folder.path("world.db"), &copy]).succeeds();
    load.run_for(20);
    let ledger = load.finish();
    assert_eq!(ledger.retried(), 0, "the backup got in a write's way");
    ledger.audit(&server);

    run(&["check", "--store", &copy]).succeeds();
    let restored = Server::with(&["--store", &copy]);
    let history = restored.events_after(0);
    assert!(restored.seq() >= began_at && server.events_after(0).starts_with(&history));
    let grants = history.iter().filter(|event| event["type"] == "fighter.granted").count();
    assert_eq!(restored.guest().list("/fighters")[0]["wealth"], 1 + grants);
}

#[test]
fn a_restored_backup_knows_the_same_tokens_and_keys() {
    let folder = Folder::new();
    let (server, copy) = (folder.serve(&[]), folder.path("copy.db"));
    let ada = populate(&server);
    run(&["backup", "--store", &folder.path("world.db"), &copy]).succeeds();
    let restored = Server::with(&["--store", &copy]);
    let again = keyed_write(&ada.at(&restored.url));
    assert_eq!(again.header("idempotent-replayed"), Some("true"));
    assert_eq!(everything(&restored), everything(&server));
}

#[test]
fn a_backup_or_an_export_overwrites_nothing() {
    let folder = Folder::new();
    let (_server, store) = (folder.serve(&[]), folder.path("world.db"));
    let (precious, nowhere) = (folder.write("precious", "keep me"), folder.path("missing/copy"));
    for tool in ["backup", "export"] {
        for taken in [&precious, &store] {
            run(&[tool, "--store", &store, taken]).fails(&[taken, "exists already"]);
        }
        run(&[tool, "--store", &store, &nowhere]).fails(&[&nowhere]);
    }
    assert_eq!(fs::read_to_string(precious).unwrap(), "keep me");
    run(&["check", "--store", &store]).succeeds();
}
