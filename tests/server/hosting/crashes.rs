//! What the admin did is still so after `kill -9`.

use serde_json::json;

use super::tools::{
    amend, erase, eventually, hoard, member, named_creature, named_fighter, set_suspended,
    wait_until_done,
};
use crate::support::{Folder, Server, assert_has, run};

#[test]
fn names_ids_tokens_bans_and_rules_survive() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let (ada, troll) = (member(&server, "Ada", "chat:1"), member(&server, "Troll", "chat:2"));
    let (player, banned) = (ada.me(), member(&server, "Banned", "chat:3").me());
    let jo = named_fighter(&ada, "Jo", "fighter");
    let theirs = troll.fighter("fighter", 50, 5);
    jo.patch(json!({"name": "L\u{200B}u"})).expect(200);
    named_creature(&ada, "Newt", Some("Pip")).patch(json!({"nickname": "Pop"})).expect(200);
    player.by(&server.admin()).patch(json!({"name": "Ida", "external_id": "chat:4"})).expect(200);
    for label in ["Lost", "Phone"] {
        ada.post("/players/me/tokens", json!({"label": label})).expect(201);
    }
    ada.thing("/players/me/tokens", &ada.list("/players/me/tokens")[1]).delete().expect(204);
    set_suspended(&server, &troll.me(), true);
    set_suspended(&server, &banned, true);
    wait_until_done(&erase(&server, &banned));
    amend(&server, json!({"fights": {"stake": 15}}));
    let state = |server: &Server| {
        let tokens = format!("{}/tokens", player.path);
        let paths = [
            &tokens,
            "/rules",
            "/events",
            "/leaderboards/wealth",
            "/players?external_id=chat:4",
            "/players?suspended=true",
            "/creatures?name_prefix=po",
        ];
        (server.snapshot(), paths.map(|path| server.admin().get(path).expect(200)))
    };
    let before = state(&server);

    drop(server);
    let server = folder.serve(&[]);
    assert_eq!(state(&server), before);
    let admin = server.admin();
    server.refuses(403, "suspended", || theirs.at(&server).act("rest"));
    server.refuses(409, "opponent_suspended", || jo.at(&server).challenge(&theirs));
    server.refuses(409, "duplicate_person", || {
        admin.post("/people", json!({"name": "Lu", "age": 30}))
    });
    let comeback = json!({"name": "Angel", "external_id": "chat:3"});
    server.refuses(403, "suspended", || admin.post("/players", comeback));
}

#[test]
fn a_rename_still_counts_against_the_day() {
    let folder = Folder::new();
    let server = folder.serve_ruled("entry.creations_per_day = 1");
    let ada = server.player("Ada").me();
    ada.patch(json!({"name": "Ida"})).expect(200);
    drop(server);
    let server = folder.serve(&[]);
    server.refuses(409, "limit_reached", || ada.at(&server).patch(json!({"name": "Jo"})));
}

#[test]
fn a_large_suspension_and_its_lifting_are_finished_by_the_next_start() {
    let folder = Folder::new();
    let mut server = folder.serve(&[]);
    let troll = server.player("Troll");
    hoard(&troll, 550);
    let player = troll.me();
    for (suspended, ranked) in [(true, 0), (false, 550)] {
        set_suspended(&server, &player, suspended);
        drop(server);
        server = folder.serve(&[]);
        assert_has!(player.at(&server).get(), {"suspended": suspended});
        let size = |board| server.guest().list(&format!("/leaderboards/{board}?limit=500")).len();
        eventually("the boards follow", || ["wins", "creatures"].map(size) == [ranked; 2]);
        run(&["check", "--store", &folder.path("world.db")]).succeeds();
    }
}
