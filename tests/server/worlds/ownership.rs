//! A list that has gone back in time, beside stores that have not.

use std::fs;

use serde_json::Value;

use super::site::Site;
use super::tools::{World, eventually, listed, names, try_to_make};

on_stores!([sqlite, postgres] [
    an_old_list_never_reaches_a_new_world_of_the_same_name,
    nor_does_a_list_of_an_earlier_release,
    nor_does_it_reach_a_new_import_of_the_same_world,
    a_listing_of_an_earlier_release_is_served_and_pinned_at_the_start,
    a_world_made_since_the_list_is_reported_and_can_be_listed_or_removed,
]);

fn export_home(site: &Site) -> String {
    site.run(&["export", "--home-only"]).succeeds()
}

fn listing_in(line: &mut Value) -> Option<&mut serde_json::Map<String, Value>> {
    line.pointer_mut("/entity/world")?.as_object_mut()
}

fn pinned_ids(site: &Site) -> Vec<Value> {
    let id = |line| listing_in(&mut serde_json::from_str(line).unwrap())?.remove("world_id");
    export_home(site).lines().filter_map(id).filter(Value::is_string).collect()
}

/// As releases wrote it whose listings had no world id.
fn without_world_ids(export: &str) -> String {
    let strip = |line| {
        let mut line = serde_json::from_str(line).unwrap();
        listing_in(&mut line).map(|listing| listing.remove("world_id").unwrap());
        format!("{line}\n")
    };
    export.lines().map(strip).collect()
}

/// Takes the home world alone back to an export of it, as an operator would on each store.
fn restore_home(site: &Site, export: &str) -> String {
    let file = site.folder.write("home.jsonl", export);
    if site.is_postgres() {
        site.lose_home();
        return site.run(&["import", "--new-epoch", &file]).succeeds();
    }
    let backup = Site::sqlite();
    backup.run(&["import", &file]).succeeds();
    site.run(&["restore", &backup.store]).succeeds()
}

/// Leaves a store as an earlier release had it.
fn forget_claim(site: &Site, world: &str) {
    if site.is_postgres() {
        let schema = format!("tiltyard_{world}");
        let claim = site.sql(&format!("SELECT obj_description('{schema}'::regnamespace)"));
        site.sql(&format!("COMMENT ON SCHEMA {schema} IS '{}'", claim.replace(" in default", "")));
    } else {
        fs::remove_file(site.file_of(world) + ".listing").unwrap();
    }
}

#[track_caller]
fn assert_the_second_is_out_of_reach(site: &Site, first: &World, seconds: &Value) {
    let run = site.run(&["check"]);
    assert!(run.code == Some(1) && run.stderr.contains("another world"), "{run:?}");
    site.run(&["check", "--world", "north"]).fails(&["another world"]);
    let server = site.serve(&[]);
    first.at(&server).admin().get("/players").refused(503, "unavailable");
    assert!(server.log().contains("another world"), "{}", server.log());
    server.admin().delete("/worlds/north").expect(204);
    assert_eq!((listed(&server), site.stored()), (names([]), names(["north"])));
    drop(server);

    let token = site.run(&["relist", "north"]).succeeds();
    let server = site.serve(&[]);
    let second = World::named(&server, "north", token.split_whitespace().last().unwrap());
    assert_eq!(&second.contents(), seconds);
    first.at(&server).admin().get("/players").refused(401, "unauthorized");
}

/// Returns the first `north`, an export of the list that had it, and what the second holds.
fn make_north_twice(site: &Site) -> (World, String, Value) {
    let server = site.serve(&[]);
    let (first, export) = (World::make(&server, "north"), export_home(site));
    server.admin().delete("/worlds/north").expect(204);
    let second = World::make(&server, "north");
    second.player("Ada");
    (first, export, second.contents())
}

fn an_old_list_never_reaches_a_new_world_of_the_same_name(site: Site) {
    let (first, export, seconds) = make_north_twice(&site);
    restore_home(&site, &export);
    // The world id alone must do.
    if site.is_postgres() {
        site.sql("COMMENT ON SCHEMA tiltyard_north IS NULL");
    } else {
        forget_claim(&site, "north");
    }
    assert_the_second_is_out_of_reach(&site, &first, &seconds);
}

fn nor_does_a_list_of_an_earlier_release(site: Site) {
    let (first, export, seconds) = make_north_twice(&site);
    forget_claim(&site, "north");
    restore_home(&site, &without_world_ids(&export));
    assert_the_second_is_out_of_reach(&site, &first, &seconds);
}

fn nor_does_it_reach_a_new_import_of_the_same_world(site: Site) {
    let (server, template) = (site.serve(&[]), site.folder.path("template"));
    let first = World::make(&server, "north");
    let (export, contents) = (export_home(&site), first.contents());
    site.run(&["export", "--world", "north", &template]).succeeds();
    server.admin().delete("/worlds/north").expect(204);
    drop(server);
    site.run(&["import", "--list-as", "north", &template]).succeeds();
    restore_home(&site, &export);
    assert_the_second_is_out_of_reach(&site, &first, &contents);
}

fn a_listing_of_an_earlier_release_is_served_and_pinned_at_the_start(site: Site) {
    let server = site.serve(&[]);
    let north = World::make(&server, "north");
    let before = north.contents();
    drop(server);
    restore_home(&site, &without_world_ids(&export_home(&site)));
    forget_claim(&site, "north");
    assert!(pinned_ids(&site).is_empty());
    let server = site.serve(&[]);
    eventually("it is pinned", || pinned_ids(&site) == [before[0].clone()]);
    assert_eq!(north.at(&server).contents(), before);
}

fn a_world_made_since_the_list_is_reported_and_can_be_listed_or_removed(site: Site) {
    let server = site.serve(&[]);
    let export = export_home(&site);
    let [north, _] = ["north", "south"].map(|name| World::make(&server, name));
    north.player("Ada");
    let before = north.contents();
    site.run(&["discard", "north"]).fails(&["it is on the list"]);
    drop(server);
    site.run(&["relist", "north"]).fails(&["on the list already"]);

    let tells = |text: &str| text.contains("relist north") && text.contains("discard south");
    assert!(tells(&restore_home(&site, &export)));
    assert!(tells(&site.run(&["check"]).succeeds()));
    let server = site.serve(&[]);
    eventually("it is logged", || tells(&server.log()));
    try_to_make(&server, "south").refused(409, "duplicate_world");
    site.run(&["discard", "south"]).succeeds();
    assert_eq!(site.stored(), names(["north"]));
    World::make(&server, "south");
    drop(server);

    site.run(&["discard", "default"]).fails(&["no unlisted store"]);
    site.run(&["relist", "west"]).fails(&["no store here"]);
    let token = site.run(&["relist", "north", "--max-entities", "777"]).succeeds();
    assert!(!site.run(&["check"]).succeeds().contains("relist"));
    let server = site.serve(&[]);
    let north = World::named(&server, "north", token.split_whitespace().last().unwrap());
    assert_eq!(north.contents(), before);
    assert_eq!(server.admin().list("/worlds")[0]["max_entities"], 777);
}
