//! A world whose store fails answers 503 alone.

use rustix::process::{Resource, Rlimit, Signal, getrlimit, prlimit};

use super::site::Site;
use super::tools::{World, add_person, eventually, listed, metric, names, try_to_make};
use crate::support::Server;

on_stores!([sqlite, postgres] [
    a_damaged_world_fails_alone_and_comes_back_when_mended,
    a_lost_store_is_never_made_anew_and_deleting_clears_it,
]);

/// Two worlds with a player each, and no server running.
fn north_and_south(site: &Site) -> [World; 2] {
    let mut server = site.serve(&[]);
    let worlds = ["north", "south"].map(|name| World::make(&server, name));
    for world in &worlds {
        world.player("Ada");
    }
    assert!(server.stop(Signal::TERM).success());
    worlds
}

#[track_caller]
fn assert_fails_alone(server: &Server, failing: &World, sound: &World) {
    for answer in [add_person(&failing.guest(), "Bo"), failing.guest().get("/readyz")] {
        answer.refused(503, "unavailable");
        assert!(answer.header("retry-after").is_some());
    }
    for guest in [sound.guest(), server.guest()] {
        add_person(&guest, "Bo").expect(201);
        assert_eq!(guest.get("/readyz").status, 200);
    }
    eventually("it is counted", || metric(server, r#"worlds{state="failing"}"#) == 1.0);
    assert!(server.log().contains("north"), "{}", server.log());
}

fn a_damaged_world_fails_alone_and_comes_back_when_mended(site: Site) {
    let worlds = north_and_south(&site);
    let mend = site.damage("north");
    let server = site.serve(&[]);
    let [north, south] = worlds.map(|world| world.at(&server));
    assert_fails_alone(&server, &north, &south);
    mend();
    eventually("it is back", || north.guest().get("/players").status == 200);
    assert_eq!(north.guest().list("/players")[0]["name"], "Ada");
    eventually("none is failing", || metric(&server, r#"worlds{state="failing"}"#) == 0.0);
}

fn a_lost_store_is_never_made_anew_and_deleting_clears_it(site: Site) {
    let worlds = north_and_south(&site);
    site.lose("north");
    let server = site.serve(&[]);
    let [north, south] = worlds.map(|world| world.at(&server));
    assert_fails_alone(&server, &north, &south);
    try_to_make(&server, "north").refused(409, "duplicate_world");
    assert_eq!((listed(&server), site.stored()), (names(["north", "south"]), names(["south"])));
    server.admin().delete("/worlds/north").expect(204);
    World::make(&server, "north").player("Ada");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_a_world_that_fails_while_awake_fails_alone() {
    let site = Site::postgres();
    let server = site.serve(&[]);
    let [north, south] = ["north", "south"].map(|name| World::make(&server, name));
    north.player("Ada");
    let mend = site.damage("north");
    assert_fails_alone(&server, &north, &south);
    mend();
    eventually("it is back", || add_person(&north.guest(), "Cy").status == 201);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_players_go_on_while_the_home_world_fails() {
    let site = Site::postgres();
    let server = site.serve(&[]);
    let north = World::make(&server, "north");
    let ada = north.player("Ada");
    let mend = site.damage("default");
    add_person(&server.guest(), "Bo").refused(503, "unavailable");
    add_person(&ada, "Bo").expect(201);
    // Its token may have been replaced through another node.
    north.admin().get("/players").refused(503, "unavailable");
    mend();
    eventually("its admin is let in", || north.admin().get("/players").status == 200);
}

#[test]
fn a_full_disk_that_a_listed_world_meets_makes_the_server_unready_while_all_reads_go_on() {
    let site = Site::sqlite();
    let worlds = north_and_south(&site);
    let server = site.serve(&[]);
    let [awake, asleep] = worlds.map(|world| world.at(&server));
    add_person(&awake.guest(), "Bo").expect(201);
    let usual = getrlimit(Resource::Fsize);
    let limit_files_to =
        |current| prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, ..usual });

    limit_files_to(Some(0)).unwrap();
    for world in [&awake, &asleep] {
        assert_eq!(world.guest().list("/players")[0]["name"], "Ada");
        add_person(&world.guest(), "Cy").refused(503, "unavailable");
        assert_eq!(world.guest().list("/players")[0]["name"], "Ada");
        server.guest().get("/readyz").refused(503, "unavailable");
    }

    limit_files_to(usual.current).unwrap();
    eventually("it is ready again", || server.guest().get("/readyz").status == 200);
    for world in [&awake, &asleep] {
        add_person(&world.guest(), "Cy").expect(201);
    }
}
