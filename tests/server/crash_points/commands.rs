//! Scenarios for the subcommands that write files. Each covers a home world and a listed one.

use std::fs;

use serde_json::{Value, json};

use super::ledger::{Ledger, contents};
use super::trial::{Scenario, Trial, copy_of, serve_and_check};
use super::worlds::{NORTH, make_north};
use crate::support::{Folder, Server, run};

pub const SCENARIOS: &[Scenario] = &[
    Scenario { name: "backup", prepare: two_worlds, run: backup },
    Scenario {
        name: "backup-keep",
        prepare: two_worlds_and_a_dated_backup,
        run: backup_and_rotate,
    },
    Scenario { name: "restore", prepare: two_worlds_and_an_older_backup, run: restore },
    Scenario { name: "export", prepare: two_worlds, run: export },
    Scenario { name: "import", prepare: only_an_export, run: import },
];

const WORLDS: [&str; 2] = ["", NORTH];

fn both_worlds(server: &Server) -> Value {
    json!(WORLDS.map(|world| contents(server, world)))
}

/// The server is killed, so the latest writes are only in the WALs.
fn two_worlds(folder: &Folder) -> Value {
    let server = folder.serve(&[]);
    make_north(&server).unwrap().expect(201);
    WORLDS.iter().for_each(|world| Ledger::of(world).write(&server, 2).unwrap());
    both_worlds(&server)
}

fn two_worlds_and_a_dated_backup(folder: &Folder) -> Value {
    let worlds = two_worlds(folder);
    let (store, backups) = (folder.path("world.db"), folder.path("backups"));
    run(&["backup", "--store", &store, &backups, "--keep", "1"]).succeeds();
    worlds
}

fn two_worlds_and_an_older_backup(folder: &Folder) -> Value {
    let older = two_worlds(folder);
    run(&["backup", "--store", &folder.path("world.db"), &folder.path("copy.db")]).succeeds();
    let server = folder.serve(&[]);
    WORLDS.iter().for_each(|world| Ledger::of(world).write(&server, 3).unwrap());
    json!({"backup": older, "store": both_worlds(&server)})
}

fn only_an_export(folder: &Folder) -> Value {
    let source = Folder::new();
    let worlds = two_worlds(&source);
    run(&["export", "--store", &source.path("world.db"), &folder.path("world.jsonl")]).succeeds();
    worlds
}

#[track_caller]
fn assert_holds(store: &str, worlds: &Value) {
    serve_and_check(store, |server| assert_eq!(&both_worlds(server), worlds));
}

/// The command's file gets its name only once it is whole, and a failed run hinders no later one.
fn make_file(trial: &mut Trial, command: &str, name: &str) -> String {
    let (store, file) = (trial.store(), trial.folder.path(name));
    let arguments = [command, "--store", &store, &file];
    if !trial.trace_command(&arguments) && !fs::exists(&file).unwrap() {
        run(&arguments).succeeds();
    }
    file
}

fn backup(trial: &mut Trial, worlds: &Value) {
    assert_holds(&make_file(trial, "backup", "copy.db"), worlds);
    assert_holds(&trial.store(), worlds);
}

fn backup_and_rotate(trial: &mut Trial, worlds: &Value) {
    let (store, backups) = (trial.store(), trial.folder.path("backups"));
    let arguments = ["backup", "--store", &store, &backups, "--keep", "1"];
    let copies_in = |folder: &Folder| {
        let paths = fs::read_dir(folder.path("backups")).unwrap().map(|it| it.unwrap().path());
        let paths = paths.map(|path| path.to_str().unwrap().to_owned());
        Vec::from_iter(paths.filter(|path| path.ends_with(".db")))
    };
    trial.trace_command(&arguments);
    let left = copy_of(&trial.folder);
    assert!(!copies_in(&left).is_empty(), "no backup is left");
    copies_in(&left).iter().for_each(|copy| assert_holds(copy, worlds));

    run(&arguments).succeeds();
    assert_eq!(copies_in(&trial.folder).len(), 1);
}

fn restore(trial: &mut Trial, worlds: &Value) {
    let (store, copy) = (trial.store(), trial.folder.path("copy.db"));
    let arguments = ["restore", "--store", &store, &copy];
    if !trial.trace_command(&arguments) {
        serve_and_check(&copy_of(&trial.folder).path("world.db"), |server| {
            let now = both_worlds(server);
            for index in 0..WORLDS.len() {
                let either = [&worlds["store"][index], &worlds["backup"][index]];
                assert!(either.contains(&&now[index]), "{} is neither: {either:?}", now[index]);
            }
        });
        run(&arguments).succeeds();
    }
    assert_holds(&store, &worlds["backup"]);
}

fn export(trial: &mut Trial, worlds: &Value) {
    let (file, imported) = (make_file(trial, "export", "world.jsonl"), trial.folder.path("new.db"));
    run(&["import", "--store", &imported, &file]).succeeds();
    assert_holds(&imported, worlds);
    assert_holds(&trial.store(), worlds);
}

fn import(trial: &mut Trial, worlds: &Value) {
    let (store, file) = (trial.store(), trial.folder.path("world.jsonl"));
    let arguments = ["import", "--store", &store, &file];
    if !trial.trace_command(&arguments) {
        // On a copy, since a server founds a world in an empty store, and `import` then refuses it.
        let mut is_empty = false;
        serve_and_check(&copy_of(&trial.folder).path("world.db"), |server| {
            is_empty = server.seq() == 0;
        });
        if is_empty {
            run(&arguments).succeeds();
        }
    }
    assert_holds(&store, worlds);
}
