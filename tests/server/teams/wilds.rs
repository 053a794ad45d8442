//! Exploring, catching, and the experience that they give.

use serde_json::json;

use super::tools::*;
use crate::hosting::tools::amend;
use crate::support::{Folder, assert_has, at_once, column};

/// A throw works 19 times in 20, so these are never all needed.
const LURES: u64 = 20;

#[test]
fn exploring_needs_members_the_regions_item_and_no_other_expedition() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["hare"]);
    let (dealt, second) =
        (Trainer::of(&ada.client, "Dealt", &[]), Trainer::of(&ada.client, "Seconds", &["toad"]));
    let explore = |it: &Trainer, region| it.team.post("explore", json!({"region": region}));
    server.refuses(409, "team_is_dealt", || explore(&dealt, "field"));
    server.refuses(409, "missing_item", || explore(&ada, "cave"));
    server.refuses_field("/region", || explore(&ada, "moon"));

    give(&server, &ada.client, "cave_map", 1);
    let battle = ada.explore("cave");
    assert_has!(battle.get(), {"region": "cave", "rated": false, "teams": {
        "challenger": {"members": [{"level": 1}]},
        "opponent": {"members": [{"species_id": "snail", "level": 7}]},
    }});
    server.refuses(409, "in_battle", || explore(&second, "field"));

    let fled = ada.choose(&battle, 1, "flee").expect(200);
    assert_has!(fled["battle"], {"ending": "fled", "winner": null, "experience": null});
    second.explore("cave");
    assert_eq!(held(&ada.client, "cave_map"), 1);
}

#[test]
fn a_salve_takes_the_turn_and_is_used_up() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["hare"]).taking(&["tap"]);
    let battle = ada.explore("field");
    assert_eq!(
        choices(&ada.choose(&battle, 1, "move:tap").expect(200)),
        ["flee", "item:salve", "move:tap"]
    );
    let turn = ada.choose(&battle, 2, "item:salve").expect(200);
    assert_has!(turn["battle"]["last_turn"], [
        {"kind": "used_item", "item_id": "salve"},
        {"kind": "healed", "hit_points": 34},
        {"kind": "moved", "side": "opponent"},
        {"kind": "damaged", "side": "challenger"},
    ]);
    assert_eq!(
        (choices(&turn), held(&ada.client, "salve")),
        (vec!["flee".into(), "move:tap".into()], 0)
    );
}

#[test]
fn a_win_gives_experience_to_those_who_took_part_and_they_grow_when_it_ends() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["grub", "hare"]);
    let (battle, seq) = (ada.explore("field"), server.seq());
    let won = ada.choose(&battle, 1, "move:slam").expect(200);
    assert_has!(won["battle"], {"ending": "defeat", "experience": 200, "caught": null});
    assert_eq!(
        server.types_after(seq),
        json!(["battle.turn", "battle.finished", "creature.trained", "creature.evolved"])
    );
    assert_has!(ada.team.get(), {"wins": 0, "members": [{"species_id": "moth", "level": 2}, {"level": 1}]});

    let battle = ada.explore("field");
    ada.choose(&battle, 1, "switch:1").expect(200);
    ada.choose(&battle, 2, "move:slam").expect(200);
    assert_eq!(column(&ada.client.list("/creatures"), "experience"), json!([300, 100]));
}

#[test]
fn experience_stops_at_the_daily_cap_and_auto_uses_no_item() {
    let server = game_with("daily.experience = 250");
    let ada = Trainer::new(&server, "Ada", &["hare"]);
    give(&server, &ada.client, "lure", 1);
    for experience in [200, 50, 0] {
        let ended = ada.team.post("explore", json!({"region": "field", "auto": true})).expect(201);
        assert_has!(ended, {"ending": "defeat", "experience": experience});
    }
    assert_has!(ada.members[0].get(), {"experience": 250});
    assert_eq!([held(&ada.client, "lure"), held(&ada.client, "salve")], [1, 1]);
}

#[test]
fn a_lure_is_offered_only_while_there_is_room_for_the_catch() {
    let server = game_with("entry.creatures_per_player = 1");
    let ada = Trainer::new(&server, "Ada", &["hare"]);
    give(&server, &ada.client, "lure", 1);
    let battle = ada.explore("field");
    server.refuses(422, "invalid_choice", || ada.choose(&battle, 1, "item:lure"));

    amend(&server, json!({"entry": {"creatures_per_player": 2}}));
    assert_eq!(option(&ada.turn(&battle).expect(200), "item:lure")["chance"], 0.95);
}

#[track_caller]
fn assert_caught_once(ada: &Trainer, battle: &serde_json::Value, throws: u64) {
    assert_has!(*battle, {"ending": "caught", "winner": {"id": ada.team}, "experience": 200});
    assert_has!(json!(ada.client.list("/creatures")), [
        {"species_id": "hare", "experience": 200},
        {"id": battle["caught"]["id"], "species_id": "snail", "level": 5, "owner": {"name": "Ada"}},
    ]);
    let collection = ada.client.list("/players/me/collection");
    assert_eq!(column(&collection, "species_id"), json!(["hare", "snail"]));
    assert_eq!(held(&ada.client, "lure"), LURES - throws);
}

#[test]
fn throws_at_once_use_one_lure_and_catch_one_creature() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["hare"]);
    give(&server, &ada.client, "lure", LURES as i64);
    let (battle, mut throws) = (ada.explore("field"), 0);
    while battle.get()["status"] == "active" {
        throws += 1;
        let answers = at_once(8, |_| ada.choose(&battle, throws, "item:lure"));
        let count = |status| answers.iter().filter(|it| it.status == status).count();
        assert_eq!([count(200), count(409)], [1, 7], "{answers:?}");
    }
    assert_caught_once(&ada, &battle.get(), throws);
}

#[test]
fn a_throw_with_a_key_happens_once_across_a_crash() {
    let folder = Folder::new();
    let mut server = folder.serve_ruled(GAME);
    let ada = Trainer::new(&server, "Ada", &["hare"]);
    give(&server, &ada.client, "lure", LURES as i64);
    let (battle, mut throws) = (ada.explore("field"), 0);
    while battle.at(&server).get()["status"] == "active" {
        throws += 1;
        let keyed = ada.keyed(&throws.to_string());
        let first = keyed.at(&server).choose(&battle, throws, "item:lure").expect(200);
        drop(server);
        server = folder.serve(&[]);
        let again = keyed.at(&server).choose(&battle, throws, "item:lure");
        assert_eq!((again.header("idempotent-replayed"), again.expect(200)), (Some("true"), first));
    }
    assert_caught_once(&ada.at(&server), &battle.at(&server).get(), throws);
}
