//! `export` and `import` of a home world with its listed worlds.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::site::Site;
use super::tools::{World, add_person, eventually, listed, names};
use crate::support::{Run, Server};

on_stores!([sqlite, postgres] [
    every_world_moves_there_and_back,
    a_refused_import_leaves_no_world,
    a_killed_import_is_run_again,
    an_import_replaces_no_world_that_has_been_played,
    one_world_is_taken_from_an_export_of_all_and_keeps_its_limit,
    a_world_that_is_deleted_during_an_export_is_left_out,
    an_export_that_would_lack_a_world_fails_and_leaves_no_file,
]);

/// `north` and `south`, with a player each.
fn populate(server: &Server) -> ([World; 2], [Value; 2]) {
    server.player("Homer");
    let worlds = ["north", "south"].map(|name| {
        let world = json!({"name": name, "rules": "classic", "max_entities": 500_000});
        let world = World::from(server, &server.admin().post("/worlds", world));
        world.player(name);
        world
    });
    let contents = worlds.each_ref().map(World::contents);
    (worlds, contents)
}

fn sample() -> (String, [World; 2], [Value; 2]) {
    let source = Site::sqlite();
    let (worlds, contents) = populate(&source.serve(&[]));
    (source.run(&["export"]).succeeds(), worlds, contents)
}

fn import(site: &Site, flags: &[&str], export: &str) -> Run {
    Run::fed(site.command(&["import"]).args(flags), export.as_bytes())
}

fn contents_at(server: &Server, worlds: &[World; 2]) -> [Value; 2] {
    worlds.each_ref().map(|world| world.at(server).contents())
}

fn every_world_moves_there_and_back(site: Site) {
    let source = Site::sqlite();
    let server = source.serve(&[]);
    let (worlds, contents) = populate(&server);
    // On PostgreSQL, that is also the home world's name.
    let namesake = World::make(&server, "default");
    namesake.player("Ada");
    let export = source.run(&["export"]).succeeds();
    import(&site, &[], &export).succeeds();
    assert_eq!(site.run(&["export", "--all-worlds"]).succeeds(), export);

    let back = Site::sqlite();
    import(&back, &["--new-epoch"], &site.run(&["export"]).succeeds()).succeeds();
    for (site, is_new_epoch) in [(site, false), (back, true)] {
        assert_eq!(site.run(&["check"]).succeeds().lines().count(), 4);
        let moved = site.serve(&[]);
        assert_eq!(contents_at(&moved, &worlds), contents);
        assert_eq!(namesake.at(&moved).contents(), namesake.contents());
        assert_eq!(moved.admin().list("/worlds"), server.admin().list("/worlds"));
        assert_eq!(worlds[1].at(&moved).guest().get("/").json()["epoch"] != 0, is_new_epoch);
    }
}

fn a_refused_import_leaves_no_world(site: Site) {
    let (export, ..) = sample();
    let (last_world, last_line) =
        ["{\"tiltyard\"", "{\"end\""].map(|it| export.rfind(it).unwrap()).into();
    for (text, why) in [
        (&export[..last_world], "stops before the world \"south\""),
        (&export[..last_line], "stops before its `end`"),
        (&export.repeat(2), "after the `end`"),
    ] {
        import(&site, &[], text).fails(&[why, "nothing was imported"]);
        site.run(&["export"]).fails(&["no store here"]);
        assert_eq!(site.stored(), names([]));
    }
    import(&site, &[], &export).succeeds();
}

fn a_killed_import_is_run_again(site: Site) {
    let (export, worlds, contents) = sample();
    let mut killed = site.command(&["import"]).stdin(Stdio::piped()).spawn().unwrap();
    let most = &export[..export.rfind("{\"end\"").unwrap()];
    killed.stdin.as_ref().unwrap().write_all(most.as_bytes()).unwrap();
    eventually("it is at the last world", || site.stored().contains("south"));
    killed.kill().and_then(|()| killed.wait()).unwrap();
    site.run(&["export"]).fails(&["no store here"]);
    import(&site, &[], &export).succeeds();
    assert_eq!(contents_at(&site.serve(&[]), &worlds), contents);
}

fn an_import_replaces_no_world_that_has_been_played(site: Site) {
    let (export, worlds, _) = sample();
    import(&site, &[], &export).succeeds();
    let server = site.serve(&[]);
    worlds.iter().for_each(|world| _ = world.at(&server).player("Later"));
    let played = contents_at(&server, &worlds);
    drop(server);
    site.lose_home();
    import(&site, &[], &export).fails(&["world north", "exists already"]);
    import(&site, &["--home-only"], &export).succeeds();
    assert_eq!(contents_at(&site.serve(&[]), &worlds), played);
}

fn one_world_is_taken_from_an_export_of_all_and_keeps_its_limit(site: Site) {
    let (export, worlds, contents) = sample();
    let said = import(&site, &["--home-only"], &export).succeeds();
    assert!(said.contains("world south was not imported, and answers 503"), "{said}");
    assert_eq!(site.stored(), names([]));
    import(&site, &["--world", "south"], &sample().0).fails(&["a different world"]);
    import(&site, &["--world", "south"], &export).succeeds();
    import(&site, &["--list-as", "east"], &export).fails(&["several worlds"]);
    import(&site, &["--list-as", "north"], &export).succeeds();
    let north = site.run(&["export", "--world", "north"]).succeeds();
    import(&site, &["--list-as", "east"], &north).succeeds();

    let server = site.serve(&[]);
    assert_eq!(contents_at(&server, &worlds), contents);
    let list = server.admin().list("/worlds");
    assert!(list.len() == 3 && list.iter().all(|it| it["max_entities"] == 500_000), "{list:?}");
}

fn a_world_that_is_deleted_during_an_export_is_left_out(site: Site) {
    let server = site.serve(&[]);
    let ([north, _], _) = populate(&server);
    // More than a pipe holds, so that the export waits in this world.
    (0..300).for_each(|n| _ = add_person(&north.guest(), &format!("No. {n}")).expect(201));
    let mut running = site.command(&["export"]).stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut export) = (BufReader::new(running.stdout.take().unwrap()), String::new());
    output.read_line(&mut export).unwrap();
    server.admin().delete("/worlds/south").expect(204);
    output.read_to_string(&mut export).unwrap();
    assert!(running.wait().unwrap().success() && export.ends_with("{\"deleted\":\"south\"}\n"));

    let copy = Site::sqlite();
    import(&copy, &[], &export).succeeds();
    assert_eq!(listed(&copy.serve(&[])), names(["north"]));
}

fn an_export_that_would_lack_a_world_fails_and_leaves_no_file(site: Site) {
    populate(&site.serve(&[]));
    site.lose("south");
    let folder = Site::sqlite().folder;
    site.run(&["export", &folder.path("export")]).fails(&["world south"]);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_a_copy_never_reaches_the_worlds_of_its_original() {
    let site = Site::postgres();
    let server = site.serve(&[]);
    let (worlds, contents) = populate(&server);
    let (all, home) = (site.run(&["export"]), site.run(&["export", "--home-only"]));
    let (all, home, long) = (all.succeeds(), home.succeeds(), "s".repeat(48));
    for (name, export, status) in [("staging", &all, 201), (&long, &all, 201), ("bare", &home, 503)]
    {
        import(&site, &["--world", name], export).succeeds();
        let copy = site.serve(&["--world", name]);
        assert_eq!(add_person(&worlds[0].at(&copy).guest(), "Tester").status, status);
        copy.admin().delete("/worlds/north").expect(204);
        World::make(&copy, "north").player("Tester");
        World::make(&copy, "east");
    }
    assert!(site.run(&["check", "--world", "staging/east"]).succeeds().contains("0 players"));
    assert_eq!(site.run(&["check", "--world", "staging"]).succeeds().lines().count(), 4);
    assert_eq!(site.run(&["check"]).succeeds().lines().count(), 3);
    assert_eq!(contents_at(&site.serve(&[]), &worlds), contents);
    World::make(&server, "east");

    // The original stays the original when it is put back, also beside a copy that has no mark.
    drop(server);
    site.sql("DROP TABLE tiltyard_bare.own_schemas");
    site.lose_home();
    import(&site, &[], &home).succeeds();
    site.serve(&["--world", "bare"]).admin().delete("/worlds/south").expect(204);
    assert_eq!(contents_at(&site.serve(&[]), &worlds), contents);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_deleting_a_world_waits_for_no_dump_and_holds_up_no_start() {
    let site = Site::postgres();
    let server = site.serve(&[]);
    let ([north, _], _) = populate(&server);
    (0..600).for_each(|_| _ = north.admin().fighter("fighter", 100, 1));
    // Nobody reads its output, so it stops with every table locked.
    let mut dump = Command::new("pg_dump").arg(&site.store).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = dump.stdout.take().unwrap();
    output.read_exact(&mut [0]).unwrap();

    server.admin().delete("/worlds/south").expect(204);
    assert_eq!(site.stored(), names(["north", "south"]));
    let mut second = site.serve(&[]);
    World::make(&second, "east").player("Ada");
    let waiting = "SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'";
    eventually("nothing waits", || site.sql(waiting) == "0");

    output.read_to_end(&mut Vec::new()).unwrap();
    assert!(dump.wait().unwrap().success());
    second.stop(rustix::process::Signal::TERM);
    let _third = site.serve(&[]);
    eventually("it is removed", || site.stored() == names(["east", "north"]));
}
