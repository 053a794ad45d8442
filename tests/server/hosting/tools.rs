//! What the admin does to a world, in few words.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Client, Folder, Server, Thing};

/// With `.db`, `.jsonl` or `.json`: a store of format 1, its export, and what it answered.
pub const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

/// Waits for `condition`, for far longer than it should need.
#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn amend(server: &Server, rules: Value) -> Value {
    server.admin().patch("/rules", rules).expect(200)
}

#[track_caller]
pub fn set_access(server: &Server, access: &str) {
    amend(server, json!({"entry": {"access": access}}));
}

/// The `[entry]` table in force.
#[track_caller]
pub fn entry(server: &Server) -> Value {
    server.admin().get("/rules").expect(200)["entry"].take()
}

#[track_caller]
pub fn set_suspended(server: &Server, player: &Thing, suspended: bool) {
    let answer = player.by(&server.admin()).patch(json!({"suspended": suspended})).expect(200);
    assert_eq!(answer["player"]["suspended"], suspended);
}

pub fn acting_as(server: &Server, player: &Thing) -> Client {
    server.admin().with_header("Act-As", &player.id)
}

/// Signs up a player who has an external id, and gives their client.
#[track_caller]
pub fn member(server: &Server, name: &str, external_id: &str) -> Client {
    let body = json!({"name": name, "external_id": external_id});
    let signed_up = server.admin().post("/players", body).expect(201);
    server.guest().with_token(signed_up["token"].as_str().unwrap())
}

#[track_caller]
pub fn named_fighter(owner: &Client, name: &str, kind: &str) -> Thing {
    let skills = json!({"spear": 5});
    owner.create(
        "/fighters",
        json!({"name": name, "age": 30, "wealth": 10_000, "kind": kind, "skills": skills}),
    )
}

#[track_caller]
pub fn named_creature(owner: &Client, species: &str, nickname: Option<&str>) -> Thing {
    let mut body = Thing::creature_body(30, 9, 2);
    (body["species"], body["nickname"]) = (species.into(), nickname.into());
    owner.create("/creatures", body)
}

/// Gives the owner more fighters and creatures than any one step of the server deals with.
pub fn hoard(owner: &Client, pairs: usize) {
    std::thread::scope(|scope| {
        for share in 0..10 {
            scope.spawn(move || {
                for number in (share..pairs).step_by(10) {
                    named_fighter(owner, &format!("Qzxjv Hoarded {number}"), "warrior");
                    named_creature(owner, "Qzxjv Hoardling", None);
                }
            });
        }
    });
}

/// Begins an erasure as the admin, and gives it as a guest's to follow.
#[track_caller]
pub fn erase(server: &Server, subject: &Thing) -> Thing {
    server.admin().create("/erasures", json!({"subject": subject})).by(&server.guest())
}

#[track_caller]
pub fn wait_until_done(erasure: &Thing) {
    eventually("the erasure is done", || erasure.get()["status"] == "done");
}

/// A server on a copy of the store of format 1, the client of its player Ada, and what it answered.
pub fn serve_format_1(folder: &Folder) -> (Server, Client, Value) {
    std::fs::copy(format!("{FORMAT_1}.db"), folder.path("world.db")).unwrap();
    let then: Value =
        serde_json::from_slice(&std::fs::read(format!("{FORMAT_1}.json")).unwrap()).unwrap();
    let server = folder.serve(&[]);
    let ada = server.guest().with_token(then["token"].as_str().unwrap());
    (server, ada, then)
}
