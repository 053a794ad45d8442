//! Asking for an erasure, and following it.

use serde_json::json;

use crate::hosting::tools::{erase, member, set_suspended, wait_until_done};
use crate::support::{NOBODY, Server, assert_has, instant};

#[test]
fn a_player_erases_themselves_and_follows_it_without_a_token() {
    let server = Server::new();
    let ada = server.player("Ada");
    let (player, fighter) = (ada.me(), ada.fighter("fighter", 50, 5));
    let answer = ada.post("/erasures", json!({"subject": player}));
    let begun = answer.expect(201);
    assert_has!(begun, {"subject": player, "status": "running", "finished_at": null});
    let erasure = server.guest().thing("/erasures", &begun);
    assert_eq!(answer.header("location"), Some(erasure.path.as_str()));
    ada.get("/players/me").refused(401, "unauthorized");
    for gone in [&player, &fighter] {
        server.guest().get(&gone.path).refused(404, "not_found");
    }

    wait_until_done(&erasure);
    let done = erasure.get();
    assert_has!(done, {"subject": player, "created_at": begun["created_at"]});
    assert!(instant(&done["finished_at"]) >= instant(&done["created_at"]));
    server.player("Ada");
}

#[test]
fn erasing_again_gives_the_same_erasure() {
    let server = Server::new();
    let ada = server.player("Ada").me();
    let first = erase(&server, &ada);
    assert_eq!(erase(&server, &ada).id, first.id);
    wait_until_done(&first);
    let before = server.snapshot();
    assert_eq!(erase(&server, &ada).get(), first.get());
    assert_eq!(server.snapshot(), before);
}

#[test]
fn a_subject_that_cannot_be_erased_is_refused() {
    let server = Server::new();
    let (ada, admin) = (server.player("Ada"), server.admin());
    let [a, b] = [(); 2].map(|()| ada.fighter("warrior", 50, 5));
    let ask = |subject| admin.post("/erasures", json!({"subject": subject}));
    let fight = a.fight(&b)["fight"]["id"].take();
    let erasure = erase(&server, &ada.creature(9, 1, 1));
    for subject in
        [json!(NOBODY), json!(a.request(&b)), json!(a.proposal(&b)), fight, json!(erasure)]
    {
        server.refuses(422, "unknown_reference", || ask(subject));
    }
    for subject in [json!(null), json!("Ada"), json!([a])] {
        server.refuses_field("/subject", || ask(subject));
    }
    server.refuses(403, "forbidden", || ask(json!(admin.me())));
    server.refuses(403, "forbidden", || ada.post("/erasures", json!({"subject": a})));
    for id in [NOBODY, &a.id] {
        admin.get(&format!("/erasures/{id}")).refused(404, "not_found");
    }
}

#[test]
fn erasing_lifts_no_ban_and_bans_nobody_else() {
    let server = Server::new();
    let admin = server.admin();
    let (troll, leaver) = (member(&server, "Troll", "chat:1"), member(&server, "Leaver", "chat:2"));
    let other = server.player("Other").me().by(&admin);
    set_suspended(&server, &troll.me(), true);
    for player in [troll, leaver] {
        let erasure = player.create("/erasures", json!({"subject": player.me()}));
        wait_until_done(&erasure.by(&admin));
    }
    let comeback = json!({"name": "Angel", "external_id": "chat:1"});
    server.refuses(403, "suspended", || admin.post("/players", comeback.clone()));
    server.refuses(403, "suspended", || other.patch(comeback));
    assert_eq!(admin.ids("/players?external_id=chat:1"), json!([]));
    member(&server, "Leaver", "chat:2");
}

#[test]
fn a_full_world_still_suspends_and_erases() {
    let server = Server::with(&["--max-entities", "4"]);
    let troll = server.player("Troll");
    let add = |n| troll.post("/people", json!({"name": format!("Person {n}")}));
    (0..4).for_each(|n| _ = add(n));
    add(4).refused(409, "limit_reached");
    set_suspended(&server, &troll.me(), true);
    wait_until_done(&erase(&server, &troll.me()));
}
