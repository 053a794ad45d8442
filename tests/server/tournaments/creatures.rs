//! Tournaments of creatures.

use serde_json::json;

use super::tools::{climb, draw, enter, entry, matches, open, standings, started};
use crate::support::{Server, assert_has};

#[test]
fn a_match_is_a_battle_of_copies_at_full_health_whose_turns_are_not_events() {
    let server = Server::new();
    let (giant, newt) = (server.guest().creature(20, 900, 900), server.guest().creature(9, 1, 1));
    let slayer = server.guest().creature(9, 9_000, 1);
    while slayer.hit("attack", &giant).expect(200)["defeated"] == false {}

    let before = server.snapshot().1;
    for format in ["knockout", "round_robin"] {
        let cup =
            open(&server.guest(), format, json!({"kind": "creatures", "entrants": [giant, newt]}));
        let seq = server.seq();
        assert_has!(cup.act("start").expect(200), {"tournament": {"winners": [{"id": giant}]}});
        let story = ["tournament.started", "match.finished", "tournament.finished"];
        assert_eq!(server.types_after(seq), json!(story));
        let it = &matches(&server, &cup)[0];
        assert_has!(it, {"status": "played", "bouts": []});
        assert!(it["turns_played"].as_u64() >= Some(1));
    }
    assert_eq!(server.snapshot().1, before);
}

#[test]
fn a_coin_settles_a_draw() {
    let server = Server::with(&["--seed", "1"]);
    let walls = [(); 8].map(|()| server.guest().creature(100_000, 1, 1));
    let settings = json!({"kind": "creatures", "entrants": walls});
    let played = matches(&server, &started(&server.guest(), "round_robin", settings));
    assert!(played.iter().all(|it| it["turns_played"] == 200));
    for side in ["challenger", "opponent"] {
        assert!(played.iter().any(|it| it["winner"] == it[side]));
    }
}

#[test]
fn creatures_have_no_skill_and_meet_no_fighter() {
    let server = Server::new();
    let (newt, fighter) =
        (server.guest().creature(9, 1, 1), server.guest().fighter("wizard", 5, 5));
    let ladder = started(&server.guest(), "ladder", json!({"kind": "creatures"}));
    server.refuses(422, "unknown_reference", || enter(&ladder, &fighter));
    let body = json!({"entrant": newt, "skill": "mace"});
    server.refuses_field("/skill", || ladder.post("entries", body));
    enter(&ladder, &newt).expect(201);
    server.refuses_field("/skill", || entry(&ladder, &newt).patch(json!({"skill": "mace"})));
    server.refuses_field("/skill", || climb(&ladder, &newt));
}

#[test]
fn in_a_ladder_they_play_at_once_and_meet_a_wild_one_only_for_want_of_another() {
    let server = Server::ruled("house.wild_creatures = true");
    let newt = server.guest().creature(30, 9, 2);
    let ladder =
        started(&server.guest(), "ladder", json!({"kind": "creatures", "entrants": [newt]}));
    let wild = draw(&ladder, &newt).expect(201);
    assert_has!(wild, {"status": "played", "challenger": {"id": newt}});
    assert_eq!(
        (standings(&server, &ladder).len(), server.guest().ids("/creatures")),
        (1, json!([newt]))
    );

    let eft = server.guest().creature(30, 9, 2);
    enter(&ladder, &eft).expect(201);
    assert_has!(draw(&ladder, &newt).expect(201), {"status": "played", "opponent": {"id": eft}});
    assert_has!(entry(&ladder, &newt).get(), {"played": 2});

    let server = Server::new();
    let newt = server.guest().creature(30, 9, 2);
    let ladder =
        started(&server.guest(), "ladder", json!({"kind": "creatures", "entrants": [newt]}));
    server.refuses(409, "no_opponent", || draw(&ladder, &newt));
}
