//! Luck: repeatable with `--seed`, and never otherwise.

use serde_json::Value;

use crate::support::{Folder, Server, refused_to_serve};

#[test]
fn one_seed_gives_the_same_luck_and_another_does_not() {
    let with_seed = |seed| treasures(&Server::with(&["--seed", seed]));
    let first = with_seed("7");
    assert_eq!(with_seed("7"), first);
    assert_ne!(with_seed("8"), first);
}

#[test]
fn a_seed_does_not_give_away_ids_or_tokens() {
    let sign_up = || {
        let server = Server::with(&["--seed", "7"]);
        server.guest().post("/players", serde_json::json!({"name": "Ada"})).expect(201)
    };
    let (a, b) = (sign_up(), sign_up());
    let random_end = |it: &Value| it["player"]["id"].as_str().unwrap()[24..].to_owned();
    assert_ne!(a["token"], b["token"]);
    assert_ne!(random_end(&a), random_end(&b));
}

#[test]
fn luck_does_not_repeat_after_a_restart() {
    let folder = Folder::new();
    let before = treasures(&folder.serve(&[]));
    assert_ne!(treasures(&folder.serve(&[])), before);
}

#[test]
fn a_seed_is_only_for_a_world_in_memory() {
    let store = Folder::new();
    let flags = ["--seed", "7", "--store", &store.path("world.db")];
    refused_to_serve(&flags, &["--store memory"]);
    assert!(!std::fs::exists(store.path("world.db")).unwrap());
}

fn treasures(server: &Server) -> Vec<Value> {
    let knight = server.guest().fighter("knight_errant", 50, 5);
    let journey = |_| {
        knight.act("travel").expect(200);
        knight.act("return").expect(200)["treasure"].take()
    };
    (0..20).map(journey).collect()
}
