//! `backup` and `restore` of a home world with its listed worlds.

use std::fs;
use std::process::Command;

use rustix::process::Signal;

use super::site::Site;
use super::tools::{World, eventually, names};
use crate::support::{Run, Server};

fn with_players<const N: usize>(server: &Server, worlds: [&str; N]) -> [World; N] {
    worlds.map(|name| {
        let world = World::make(server, name);
        world.player(name);
        world
    })
}

fn files_in(folder: &str) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name());
    let mut files: Vec<_> = files.map(|it| it.into_string().unwrap()).collect();
    files.sort();
    files
}

/// The finished backups in a folder, oldest first, each with the worlds that it holds.
fn backups_in(folder: &str) -> Vec<Vec<String>> {
    let files = files_in(folder);
    assert!(files.iter().all(|it| it.ends_with(".db") || it.ends_with(".db.worlds")), "{files:?}");
    let worlds = |copy: &String| match files.contains(&format!("{copy}.worlds")) {
        true => files_in(&format!("{folder}/{copy}.worlds")),
        false => Vec::new(),
    };
    files.iter().filter(|it| it.ends_with(".db")).map(worlds).collect()
}

#[test]
fn a_backup_and_a_restore_cover_every_world_by_default() {
    let site = Site::sqlite();
    let (server, copy) = (site.serve(&[]), site.folder.path("copy.db"));
    let worlds = with_players(&server, ["north", "south"]);
    let before = worlds.each_ref().map(World::contents);
    site.run(&["backup", &copy]).succeeds();
    assert_eq!(site.run(&["check", "--store", &copy]).succeeds().lines().count(), 3);
    worlds[0].player("Too late");
    server.admin().delete("/worlds/south").expect(204);
    drop(server);

    let elsewhere = Site::sqlite();
    for site in [&site, &elsewhere] {
        site.run(&["restore", &copy]).succeeds();
        let server = site.serve(&[]);
        assert_eq!(worlds.each_ref().map(|world| world.at(&server).contents()), before);
        assert_ne!(worlds[0].at(&server).guest().get("/").json()["epoch"], 0);
    }
}

#[test]
fn a_world_with_the_name_of_a_windows_device_has_a_file_with_another() {
    let site = Site::sqlite();
    let (server, copy) = (site.serve(&[]), site.folder.path("copy.db"));
    with_players(&server, ["con", "nul", "com1", "lpt9", "cone", "com10"]);
    site.run(&["backup", &copy]).succeeds();
    assert_eq!(
        files_in(&format!("{copy}.worlds")),
        ["com10.db", "cone.db", "world.com1.db", "world.con.db", "world.lpt9.db", "world.nul.db"]
    );
}

#[test]
fn a_store_and_a_backup_with_a_file_called_con_db_still_open() {
    let site = Site::sqlite();
    let (server, copy) = (site.serve(&[]), site.folder.path("copy.db"));
    let [world] = with_players(&server, ["con"]);
    let before = world.contents();
    site.run(&["backup", &copy]).succeeds();
    drop(server);
    let stores = format!("{}.worlds", site.store);
    // As release 0.1.0 named them.
    for folder in [&stores, &format!("{copy}.worlds")] {
        for file in files_in(folder) {
            let old = file.strip_prefix("world.").unwrap();
            fs::rename(format!("{folder}/{file}"), format!("{folder}/{old}")).unwrap();
        }
    }
    assert_eq!(world.at(&site.serve(&[])).contents(), before);
    assert_eq!(site.run(&["check", "--store", &copy]).succeeds().lines().count(), 2);
    for site in [&site, &Site::sqlite()] {
        site.run(&["restore", &copy]).succeeds();
        assert_eq!(world.at(&site.serve(&[])).contents(), before);
    }

    let server = site.serve(&[]);
    server.admin().delete("/worlds/con").expect(204);
    assert_eq!(files_in(&stores), [""; 0]);
    World::make(&server, "con");
    assert!(files_in(&stores).iter().all(|file| file.starts_with("world.con.db")));
}

#[test]
fn one_damaged_copy_stops_a_restore_before_it_replaces_anything() {
    let site = Site::sqlite();
    let (server, copy) = (site.serve(&[]), site.folder.path("copy.db"));
    let [north, _] = with_players(&server, ["north", "south"]);
    site.run(&["backup", &copy]).succeeds();
    north.player("Later");
    let now = north.contents();
    drop(server);
    let damaged = format!("{copy}.worlds/south.db");
    rusqlite::Connection::open(&damaged).unwrap().execute_batch("DELETE FROM events").unwrap();
    site.run(&["restore", &copy]).fails(&[&damaged, "damaged"]);
    assert_eq!(north.at(&site.serve(&[])).contents(), now);
}

#[test]
fn a_restore_over_a_different_world_is_refused_unless_it_is_meant() {
    let site = Site::sqlite();
    let (server, copy) = (site.serve(&[]), site.folder.path("copy.db"));
    let [north, south] = with_players(&server, ["north", "south"]);
    let norths = north.contents();
    site.run(&["backup", &copy]).succeeds();
    drop(server);
    let file = format!("{copy}.worlds/north.db");
    site.run(&["restore", &file]).fails(&["--world north", "--replace"]);
    site.run(&["restore", "--world", "south", &file]).fails(&["different world", "--replace"]);
    site.lose("south");
    site.run(&["restore", "--world", "south", &file]).fails(&["different world"]);
    let other = Site::sqlite();
    other.serve(&[]).player("Ada");
    other.run(&["restore", &copy]).fails(&["different world"]);
    other.run(&["restore", "--replace", &copy]).succeeds();

    site.run(&["restore", "--world", "south", &copy]).succeeds();
    site.run(&["restore", "--world", "south", "--replace", &file]).succeeds();
    site.run(&["check"]).succeeds();
    assert_eq!(south.at(&site.serve(&[])).contents(), norths);
}

#[test]
fn a_restore_moves_aside_a_world_that_has_taken_a_name_since() {
    let site = Site::sqlite();
    let (server, copy) = (site.serve(&[]), site.folder.path("copy.db"));
    let [first] = with_players(&server, ["north"]);
    let firsts = first.contents();
    site.run(&["backup", &copy]).succeeds();
    server.admin().delete("/worlds/north").expect(204);
    let seconds = with_players(&server, ["north"])[0].contents();
    drop(server);

    let said = site.run(&["restore", &copy]).succeeds();
    let aside = site.stored().pop_last().unwrap();
    assert!(said.contains(&format!("tiltyard relist {aside}")), "{said}");
    let token = site.run(&["relist", &aside]).succeeds();
    let server = site.serve(&[]);
    assert_eq!(first.at(&server).contents(), firsts);
    let second = World::named(&server, &aside, token.split_whitespace().last().unwrap());
    assert_eq!(second.contents(), seconds);
}

#[test]
fn rotation_goes_on_past_a_missing_world_and_keeps_its_last_copy() {
    let site = Site::sqlite();
    let (mut server, nightly) = (site.serve(&[]), site.folder.path("nightly"));
    with_players(&server, ["north", "south"]);
    server.stop(Signal::TERM);
    let backup = || site.run(&["backup", &nightly, "--keep", "2"]);
    (0..2).for_each(|_| _ = backup().succeeds());
    site.lose("north");
    for _ in 0..4 {
        let run = backup();
        assert!(run.code == Some(1) && run.stderr.contains("world north"), "{run:?}");
    }
    let (both, south) = (&["north.db", "south.db"][..], &["south.db"][..]);
    assert_eq!(backups_in(&nightly), [both, south, south]);

    let last_good = format!("{nightly}/{}", files_in(&nightly)[0]);
    site.run(&["restore", "--world", "north", &last_good]).succeeds();
    backup().succeeds();
    assert_eq!(backups_in(&nightly), [south, both]);
}

#[test]
fn rotation_keeps_the_only_copy_of_a_world_that_new_backups_lack() {
    let site = Site::sqlite();
    let nightly = site.folder.path("nightly");
    with_players(&site.serve(&[]), ["north"]);
    site.run(&["backup", &nightly, "--keep", "1"]).succeeds();
    for _ in 0..2 {
        site.run(&["backup", "--home-only", &nightly, "--keep", "1"]).succeeds();
    }
    assert_eq!(backups_in(&nightly), [&["north.db"][..], &[]]);

    // The store is lost, and a server makes a new world in its place.
    let lost = Site::sqlite();
    drop(lost.serve(&[]));
    lost.run(&["backup", &nightly, "--keep", "1"]).succeeds();
    assert_eq!(backups_in(&nightly).len(), 3);
}

#[test]
fn a_killed_backup_is_cleared_away_and_never_counts() {
    let site = Site::sqlite();
    let (server, nightly) = (site.serve(&[]), site.folder.path("nightly"));
    with_players(&server, ["north", "south"]);
    let backup = ["backup", &nightly, "--keep", "2"];
    site.run(&backup).succeeds();
    let first = files_in(&nightly).remove(0);
    // Opening a pipe waits for its writer, so each run stops after it has copied `north`.
    let claim = site.file_of("south") + ".listing";
    fs::remove_file(&claim).unwrap();
    Run::of(Command::new("mkfifo").arg(&claim)).succeeds();
    for _ in 0..3 {
        let before = files_in(&nightly);
        let mut killed = site.command(&backup).spawn().unwrap();
        eventually("it is half-way", || {
            let mut new = files_in(&nightly).into_iter().filter(|it| !before.contains(it));
            new.any(|it| fs::exists(format!("{nightly}/{it}/north.db")).unwrap_or(false))
        });
        killed.kill().and_then(|()| killed.wait()).unwrap();
        assert_eq!(files_in(&nightly).iter().filter(|it| it.ends_with(".worlds")).count(), 2);
    }
    fs::remove_file(&claim).unwrap();
    site.run(&backup).succeeds();
    assert_eq!(backups_in(&nightly), [["north.db", "south.db"]; 2]);
    assert_eq!(files_in(&nightly)[0], first);
}

#[test]
fn a_backup_never_takes_the_place_of_a_folder_of_worlds() {
    let (site, lost) = (Site::sqlite(), Site::sqlite());
    drop(site.serve(&[]));
    with_players(&lost.serve(&[]), ["north"]);
    fs::remove_file(&lost.store).unwrap();
    site.run(&["backup", &lost.store]).fails(&["exists already"]);
    assert_eq!(lost.stored(), names(["north"]));
}

#[test]
fn a_backup_is_whole_while_worlds_are_made_and_deleted() {
    let site = Site::sqlite();
    let server = site.serve(&[]);
    with_players(&server, ["a", "b", "c", "z"]);
    for round in 0..4 {
        let copy = site.folder.path(&format!("copy-{round}.db"));
        std::thread::scope(|scope| {
            let backup = scope.spawn(|| site.run(&["backup", &copy]));
            let first_world = format!("{copy}.worlds");
            while !fs::exists(&first_world).unwrap() && !backup.is_finished() {
                std::thread::yield_now();
            }
            server.admin().delete("/worlds/z").expect(204);
            with_players(&server, ["z"]);
            backup.join().unwrap().succeeds();
        });
        assert!(!site.run(&["check", "--store", &copy]).succeeds().contains("Warning"));
    }
}
