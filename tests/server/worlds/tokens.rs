//! The server's admin, and each world's.

use serde_json::json;

use super::site::Site;
use super::tools::{World, listed, names};
use crate::support::{ADMIN_TOKEN, Server, assert_has};

on_stores!([memory, sqlite, postgres][a_new_admin_token_ends_the_old_one]);

fn a_new_admin_token_ends_the_old_one(site: Site) {
    let server = site.serve(&[]);
    let old = World::make(&server, "north");
    let ada = old.player("Ada");
    let new = World::from(&server, &server.admin().act("/worlds/north/admin-token"));
    old.admin().get("/players/me").refused(401, "unauthorized");
    let admin = server.admin().get("/players/me").expect(200)["id"].take();
    for caller in [new.admin(), server.admin().at(&new.url)] {
        assert_has!(caller.get("/players/me").expect(200), {"id": admin});
    }
    assert_has!(ada.get("/players/me").expect(200), {"name": "Ada"});
    server.admin().act("/worlds/south/admin-token").refused(404, "not_found");
    assert!(![&old.token, &new.token, ADMIN_TOKEN].iter().any(|it| server.log().contains(it)));
}

#[test]
fn a_replaced_token_s_stream_of_a_private_world_ends() {
    let server = Server::new();
    let rules = json!({"entry": {"access": "invite", "private": true}});
    let mut stream = World::ruled(&server, "north", rules).admin().stream("");
    World::from(&server, &server.admin().act("/worlds/north/admin-token")).player("Ada");
    assert_eq!(stream.data(), None);
}

#[test]
fn only_the_server_s_admin_runs_the_list() {
    let server = Server::new();
    let north = World::make(&server, "north");
    let ada = server.player("Ada");
    for (caller, status, code) in [
        (server.guest(), 401, "unauthorized"),
        (north.admin().at(&server.url), 401, "unauthorized"),
        (server.admin().with_header("Act-As", &ada.me().id), 403, "forbidden"),
        (ada, 403, "forbidden"),
    ] {
        caller.post("/worlds", json!({"name": "south", "rules": "classic"})).refused(status, code);
        caller.get("/worlds").refused(status, code);
        caller.act("/worlds/north/admin-token").refused(status, code);
        caller.delete("/worlds/north").refused(status, code);
    }
    assert_eq!(listed(&server), names(["north"]));
    north.player("Bo");
}

#[test]
fn issuing_a_token_ignores_the_key_and_deleting_heeds_it() {
    let server = Server::new();
    let keyed = server.admin().with_header("Idempotency-Key", "once");
    let make = || keyed.post("/worlds", json!({"name": "north", "rules": "classic"}));
    make().expect(201);
    make().refused(409, "duplicate_world");
    let issue = || keyed.act("/worlds/north/admin-token").expect(201)["token"].take();
    assert_ne!(issue(), issue());

    keyed.delete("/worlds/north").expect(204);
    make().expect(201);
    assert_eq!(keyed.delete("/worlds/north").header("idempotent-replayed"), Some("true"));
    assert_eq!(listed(&server), names(["north"]));
}

#[test]
fn a_world_s_admin_has_a_rate_limit_of_its_own_and_the_server_s_has_none() {
    let server = Server::with(&["--rate-limit", "3"]);
    let [north, south] = ["north", "south"].map(|name| World::make(&server, name));
    for world in [&north, &south] {
        let admin = server.admin().at(&world.url);
        assert!((0..30).all(|_| admin.get("/rules").status == 200));
    }
    let admin = north.admin();
    let refusal = (0..200).map(|_| admin.get("/rules")).find(|it| it.status != 200);
    refusal.unwrap().refused(429, "rate_limited");
    south.admin().get("/rules").expect(200);
}

#[test]
fn guessing_at_names_is_charged_to_the_address() {
    let server = Server::with(&["--rate-limit", "3"]);
    let mut guesses = (0..200).map(|n| server.guest().get(&format!("/worlds/w{n}/healthz")));
    guesses.find(|it| it.status != 404).unwrap().refused(429, "rate_limited");
}
