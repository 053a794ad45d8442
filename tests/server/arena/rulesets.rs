//! `arena` is a whole game, and the other two have none of it.

use serde_json::json;

use crate::support::{Server, assert_has};
use crate::tournaments::tools::{climb, draw, enter, skilled};

#[test]
fn classic_and_league_leave_every_key_of_the_arena_off() {
    for name in ["classic", "league"] {
        let server = Server::with(&["--rules", name]);
        assert_has!(server.guest().get("/rules").expect(200), {
            "fights": {"skill_total": 0},
            "daily": {"winnings": 0, "experience": 0},
            "entry": {"signups_per_hour": 0, "distinct_names": false},
            "house": {"fighters": 0, "wild_creatures": false, "ladder": "none", "cup": "none"},
        });
        assert!(
            ["/fighters", "/tournaments"].iter().all(|list| server.guest().list(list).is_empty())
        );
        let newt = server.admin().creature(30, 9, 2);
        server.refuses(403, "forbidden", || newt.act("explore"));
        let allowance = server.player("Ada").get("/players/me/allowance").expect(200);
        assert_has!(allowance, {"winnings": null, "experience": null});
    }
}

#[test]
fn the_first_player_of_an_arena_can_play_everything_with_no_other_set_up() {
    let server = Server::spawn(
        Server::command().env_remove("TILTYARD_ADMIN_TOKEN").args(["--rules", "arena"]),
    );
    let signed_up = server.guest().post("/players", json!({"name": "Ada"})).expect(201);
    let ada = server.guest().with_token(signed_up["token"].as_str().unwrap());
    let fighter = skilled(&ada, json!({"spear": 10, "mace": 10}));
    let rivals = ada.list(&format!("{}/opponents", fighter.path));
    let outcome = fighter.challenge(&ada.thing("/fighters", &rivals[0]["opponent"])).expect(201);
    assert!(outcome["fight"].is_object());

    let newt = ada.create("/creatures", json!({
        "species": "Newt", "max_hit_points": 40, "attack": 12, "defense": 8, "experience_value": 100,
    }));
    assert_has!(newt.post("explore", json!({"auto": true})).expect(201), {"status": "finished"});

    let the_houses = |query| {
        ada.thing("/tournaments", &ada.list(&format!("/tournaments?house=true&{query}"))[0])
    };
    let [cup, ladder, creatures] =
        ["format=knockout", "format=ladder&kind=fighters", "kind=creatures"].map(the_houses);
    for (tournament, entrant) in [(&cup, &fighter), (&ladder, &fighter), (&creatures, &newt)] {
        enter(tournament, entrant).expect(201);
    }
    assert_has!(climb(&ladder, &fighter).expect(201), {"status": "played"});
    assert_has!(draw(&creatures, &newt).expect(201), {"status": "played"});
}
