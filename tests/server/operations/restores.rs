//! `tiltyard restore`, and a backup that is put in place by hand.

use std::fs;

use rustix::process::Signal;

use super::tools::{add_person, everything, populate};
use crate::support::{Folder, Server, refused_to_serve, run};

fn epoch(server: &Server) -> u64 {
    let index = server.guest().get("/");
    assert_eq!(index.header("world-epoch").unwrap(), index.json()["epoch"].to_string());
    index.json()["epoch"].as_u64().unwrap()
}

/// Backs a world up, writes more, and kills its server. Gives the store, the copy, and the copy's world.
fn outlive_a_backup(folder: &Folder) -> (String, String, serde_json::Value) {
    let (server, store, copy) =
        (folder.serve(&[]), folder.path("world.db"), folder.path("copy.db"));
    populate(&server);
    run(&["backup", "--store", &store, &copy]).succeeds();
    let then = everything(&server);
    add_person(&server.guest(), "Too late").expect(201);
    (store, copy, then)
}

#[test]
fn a_restore_gives_the_backups_world_in_a_new_epoch_each_time() {
    let folder = Folder::new();
    let (store, copy, mut then) = outlive_a_backup(&folder);
    let (bytes, mut epochs) = (fs::read(&copy).unwrap(), vec![0]);
    for _ in 0..2 {
        assert!(run(&["restore", "--store", &store, &copy]).succeeds().contains("Restored"));
        let server = folder.serve(&[]);
        assert!(!epochs.contains(&epoch(&server)));
        epochs.push(epoch(&server));
        then[0]["epoch"] = epoch(&server).into();
        assert_eq!(everything(&server), then);
        add_person(&server.guest(), "Too late").expect(201);
    }
    assert!(fs::read(&copy).unwrap() == bytes);
    assert_eq!(epoch(&folder.serve(&[])), epochs[2], "a mere restart changed it");
}

#[test]
fn a_restore_that_is_refused_leaves_the_store_as_it_was() {
    let folder = Folder::new();
    let (store, copy, _) = outlive_a_backup(&folder);
    let server = folder.serve(&[]);
    let now = everything(&server);
    run(&["restore", "--store", &store, &copy]).fails(&[&store, "another Tiltyard"]);
    drop(server);

    let (notes, missing) = (folder.write("notes.txt", "Buy oats."), folder.path("missing.db"));
    rusqlite::Connection::open(&copy)
        .unwrap()
        .execute_batch("DELETE FROM events WHERE key = 2")
        .unwrap();
    for (copy, why) in
        [(&notes, "not a Tiltyard store"), (&missing, "no store here"), (&copy, "damaged")]
    {
        run(&["restore", "--store", &store, copy]).fails(&[copy, why]);
    }
    run(&["restore", "--store", &notes, &store]).fails(&[&notes, "not a Tiltyard store"]);
    assert_eq!(everything(&folder.serve(&[])), now);
    let mut names = fs::read_dir(folder.path("")).unwrap().map(|it| it.unwrap().file_name());
    assert!(!names.any(|name| name.to_string_lossy().contains("partial")));
}

#[test]
fn a_backup_copied_over_a_crashed_store_is_refused_with_the_name_of_the_stale_file() {
    let (by_backup, by_hand) = (Folder::new(), Folder::new());
    outlive_a_backup(&by_backup);

    let mut server = by_hand.serve(&[]);
    populate(&server);
    server.stop(Signal::TERM);
    fs::copy(by_hand.path("world.db"), by_hand.path("copy.db")).unwrap();
    add_person(&by_hand.serve(&[]).guest(), "Too late").expect(201);

    for folder in [by_backup, by_hand] {
        let [store, copy, wal] =
            ["world.db", "copy.db", "world.db-wal"].map(|name| folder.path(name));
        fs::copy(&copy, &store).unwrap();
        refused_to_serve(&["--store", &store], &[&wal, "tiltyard restore"]);
        assert!(fs::read(&store).unwrap() == fs::read(&copy).unwrap());
        run(&["restore", "--store", &store, &copy]).succeeds();
        let people = folder.serve(&[]).guest().list("/people");
        assert!(people.len() == 3 && people.iter().all(|it| it["name"] != "Too late"));
    }
}

#[test]
fn an_import_keeps_the_epoch_unless_it_is_told_that_the_world_goes_back() {
    let folder = Folder::new();
    let (store, ..) = outlive_a_backup(&folder);
    let export = folder.write("export", run(&["export", "--store", &store]).succeeds());
    for (name, flags, is_new) in [("moved.db", &[][..], false), ("back.db", &["--new-epoch"], true)]
    {
        run(&[&["import", "--store", &folder.path(name), &export], flags].concat()).succeeds();
        assert_eq!(epoch(&Server::with(&["--store", &folder.path(name)])) != 0, is_new);
    }
}
