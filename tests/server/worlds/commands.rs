//! `backup`, `restore`, `check`, `export` and `import`, on listed worlds.

use std::fs;

use rustix::process::Signal;
use serde_json::Value;

use super::site::Site;
use super::tools::{World, eventually, listed, names};
use crate::support::Server;

on_stores!([sqlite, postgres] [
    an_export_comes_back_as_a_listed_world,
    an_import_fills_a_listed_world_whose_store_is_lost,
    check_reaches_one_world_or_all_and_goes_on_past_a_bad_one,
]);

/// A server with `north`, which has a player, and what that holds.
fn with_north(site: &Site) -> (Server, World, Value) {
    let server = site.serve(&[]);
    let north = World::make(&server, "north");
    north.player("Ada").fighter("warrior", 50, 3);
    let contents = north.contents();
    (server, north, contents)
}

fn an_export_comes_back_as_a_listed_world(site: Site) {
    let ((server, _, before), file) = (with_north(&site), site.folder.path("export"));
    site.run(&["export", "--world", "north", &file]).succeeds();
    drop(server);
    site.run(&["import", "--list-as", "north", &file]).fails(&["exists already"]);
    let cut = site.folder.write("cut", &fs::read(&file).unwrap()[..200]);
    site.run(&["import", "--list-as", "copy", &cut]).fails(&["nothing was imported"]);
    assert_eq!(site.run(&["import", "--list-as", "../copy", &file]).code, Some(2));
    assert_eq!(site.stored(), names(["north"]));

    let printed = site.run(&["import", "--list-as", "copy", &file]).succeeds();
    let server = site.serve(&[]);
    let copy = World::named(&server, "copy", printed.split_whitespace().last().unwrap());
    assert_eq!((listed(&server), copy.contents()), (names(["copy", "north"]), before));
    copy.player("Bo");
    server.admin().delete("/worlds/copy").expect(204);
    assert_eq!(site.stored(), names(["north"]));
}

fn an_import_fills_a_listed_world_whose_store_is_lost(site: Site) {
    let ((server, north, before), file) = (with_north(&site), site.folder.path("export"));
    site.run(&["export", "--world", "north", &file]).succeeds();
    drop(server);
    site.lose("north");
    assert!(!site.run(&["import", "--list-as", "north", &file]).succeeds().contains("tilt_"));
    assert_eq!(north.at(&site.serve(&[])).contents(), before);
}

fn check_reaches_one_world_or_all_and_goes_on_past_a_bad_one(site: Site) {
    let (mut server, ..) = with_north(&site);
    World::make(&server, "east");
    assert!(site.run(&["check", "--world", "north"]).succeeds().contains("1 player"));
    assert_eq!(site.run(&["check", "--all-worlds"]).succeeds().lines().count(), 3);
    site.run(&["check", "--world", "west"]).fails(&[]);
    assert_eq!(site.stored(), names(["east", "north"]));

    server.stop(Signal::TERM);
    drop(site.damage("east"));
    let run = site.run(&["check", "--all-worlds"]);
    assert_eq!(run.code, Some(1));
    assert!(run.stderr.contains("world east") && run.stdout.contains("world north"), "{run:?}");
}

#[test]
fn a_backup_of_all_worlds_is_a_store_that_can_be_served() {
    let site = Site::sqlite();
    let ((_server, north, before), copy) = (with_north(&site), site.folder.path("copy.db"));
    site.run(&["backup", "--all-worlds", &copy]).succeeds();
    north.player("Bo");
    assert_eq!(north.at(&site.serve(&["--store", &copy])).contents(), before);
}

#[test]
fn keep_deletes_an_old_copy_s_worlds_with_it() {
    let site = Site::sqlite();
    let (_running, copies) = (with_north(&site), site.folder.path("copies"));
    for _ in 0..3 {
        site.run(&["backup", "--all-worlds", "--keep", "2", &copies]).succeeds();
    }
    let left: Vec<_> = fs::read_dir(copies).unwrap().map(|it| it.unwrap().path()).collect();
    let with_north = left.iter().filter(|it| it.join("north.db").is_file());
    assert_eq!((left.len(), with_north.count()), (4, 2), "{left:?}");
}

#[test]
fn one_world_is_restored_while_it_sleeps_and_the_others_go_on() {
    let site = Site::sqlite();
    let ((server, north, before), copy) = (with_north(&site), site.folder.path("north.db"));
    site.run(&["backup", "--world", "north", &copy]).succeeds();
    let epoch = north.guest().get("/").json()["epoch"].take();
    north.player("Bo");
    site.run(&["restore", "--world", "north", &copy]).fails(&["north.db"]);

    drop(server);
    let server = site.serve(&[]);
    let south = World::make(&server, "south");
    south.player("Cy");
    // The server opens each file for a moment as it starts.
    eventually("it is restored", || {
        site.run(&["restore", "--world", "north", &copy]).code == Some(0)
    });
    let north = north.at(&server);
    assert_eq!(north.contents(), before);
    assert_ne!(north.guest().get("/").json()["epoch"], epoch);
    assert_eq!(south.guest().list("/players").len(), 1);
}

#[test]
fn a_listed_file_is_neither_served_as_a_home_nor_added_to_while_the_server_runs() {
    let site = Site::sqlite();
    let (_running, file) = (with_north(&site), site.folder.path("export"));
    site.run(&["--world", "north"]).fails(&["--world"]);
    site.run(&["export", "--world", "north", &file]).succeeds();
    site.run(&["import", "--list-as", "copy", &file]).fails(&["home.db"]);
    assert_eq!(site.stored(), names(["north"]));
}
