//! A world's name is part of an address, and of a file's or a schema's name.

use serde_json::json;

use super::site::Site;
use super::tools::{World, add_person, contents, listed, names, try_to_make};
use crate::operations::tools::Socket;
use crate::support::Server;

on_stores!([sqlite, postgres] [
    a_bad_name_is_refused_and_makes_nothing,
    names_that_are_nearly_the_same_are_different_worlds,
    a_world_that_is_not_listed_is_never_served_or_touched,
]);

fn a_bad_name_is_refused_and_makes_nothing(site: Site) {
    let server = site.serve(&[]);
    let long = "a".repeat(49);
    for name in [
        "", ".", "..", "../home", "a/b", "a\\b", "a.db", "North", " north", "north\n", "a\0b",
        "nörth", "a%2fb", "a\"b", "a'b", "a;b", &long,
    ] {
        server.refuses_field("/name", || try_to_make(&server, name));
    }
    let numbered = json!({"name": 7, "rules": "classic"});
    server.refuses_field("/name", || server.admin().post("/worlds", numbered));
    assert_eq!((listed(&server), site.stored()), (names([]), names([])));
}

fn names_that_are_nearly_the_same_are_different_worlds(site: Site) {
    let server = site.serve(&[]);
    let long = ["a", "b"].map(|last| "a".repeat(47) + last);
    let all = ["a-b", "a_b", "ab", "-", "0", "o", "rn", "m", "admin-token", &long[0], &long[1]];
    for name in all {
        add_person(&World::make(&server, name).guest(), "Ada").expect(201);
    }
    assert_eq!((listed(&server), site.stored()), (names(all), names(all)));
    for name in all {
        server.admin().delete(&format!("/worlds/{name}")).expect(204);
    }
    assert_eq!(site.stored(), names([]));
}

fn a_world_that_is_not_listed_is_never_served_or_touched(site: Site) {
    let before = {
        let other = site.serve_unlisted("other");
        other.player("Ada");
        contents(&other.admin())
    };
    let server = site.serve(&[]);
    try_to_make(&server, "other").refused(409, "duplicate_world");
    server.admin().get("/worlds/other/players").refused(404, "not_found");
    server.admin().act("/worlds/other/admin-token").refused(404, "not_found");
    server.admin().delete("/worlds/other").refused(404, "not_found");
    assert_eq!(listed(&server), names([]));
    assert_eq!(contents(&site.serve_unlisted("other").admin()), before);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn on_postgres_neither_the_home_world_nor_a_foreign_schema_can_be_listed() {
    let site = Site::postgres();
    site.sql("CREATE SCHEMA tiltyard_shop; CREATE TABLE tiltyard_shop.hats AS SELECT 7 AS size");
    let server = site.serve(&[]);
    for name in ["default", "shop"] {
        try_to_make(&server, name).refused(409, "duplicate_world");
        server.admin().delete(&format!("/worlds/{name}")).refused(404, "not_found");
    }
    assert_eq!(site.sql("SELECT size FROM tiltyard_shop.hats"), "7");
    server.player("Ada");
}

#[test]
fn only_a_name_s_own_spelling_reaches_its_world() {
    let server = Server::new();
    World::make(&server, "north");
    World::make(&server, "south");
    Socket::to(&server).ask("/worlds/north/players").answer().expect(200);
    for path in [
        "/worlds/North/players",
        "/worlds/%6eorth/players",
        "/worlds/north%2fplayers",
        "/worlds/north.db/players",
        "/worlds//players",
        "/worlds/../players",
        "/worlds/%2e%2e/players",
        "/worlds/north/../south/players",
        "/worlds/north/../../players",
        "/worlds/north//players",
    ] {
        let answer = Socket::to(&server).ask(path).answer();
        assert_eq!((path, answer.status), (path, 404));
    }
}
