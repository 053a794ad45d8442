//! Sides whose turns the server plays.

use serde_json::json;

use crate::support::{Server, Thing, assert_has};

#[test]
fn an_auto_wizard_prepares_and_then_strikes_in_reply() {
    let server = Server::new();
    let [warrior, wizard] = ["warrior", "wizard"].map(|kind| server.guest().fighter(kind, 50, 5));
    if against_auto(&warrior, &wizard) == 0 {
        assert_has!(warrior.hit("strike", &wizard).expect(200), {
            "damage": 10,
            "reply": {"move": "prepare_spell", "defeated": false},
            "target": {"spell_prepared": true},
        });
    }

    let seq = server.seq();
    let strike = warrior.hit("strike", &wizard).expect(200);
    assert_has!(strike, {
        "damage": 6,
        "reply": {"move": "strike", "damage": 12, "effect": null, "defeated": false},
        "attacker": {"hit_points": 48},
        "battle": {"to_move": {"id": warrior}},
    });
    assert!(strike["reply"]["summary"].is_string());
    assert_has!(json!(server.events_after(seq)), [
        {"type": "fighter.struck", "data": {"attacker": {"id": warrior, "hit_points": 60}, "reply": null}},
        {"type": "fighter.struck", "data": {"attacker": {"id": wizard}, "target": {"hit_points": 48}}},
    ]);
}

#[test]
fn an_auto_creature_makes_the_move_with_the_highest_expected_damage() {
    let server = Server::new();
    for (species, reply) in [
        ("Seal", json!({"move": "special_attack", "effect": "vulnerable", "damage": 70})),
        ("Asp", json!({"move": "special_attack", "effect": "neutral", "damage": 10})),
        ("Gnu", json!({"move": "attack", "effect": null})),
        ("Roc", json!({"move": "attack", "effect": null})),
    ] {
        let player = server.guest().evolved(species, 900, 5, 5);
        let auto = server.guest().evolved("Mole", 900, 15, 5);
        against_auto(&player, &auto);
        assert_has!(player.hit("attack", &auto).expect(200), {"reply": reply});
    }
}

#[test]
fn a_reply_may_end_the_battle() {
    let server = Server::ruled("strikes.hit_points = 20");
    let [fighter, warrior] = ["fighter", "warrior"].map(|kind| server.guest().fighter(kind, 50, 5));
    if against_auto(&fighter, &warrior) == 0 {
        fighter.hit("strike", &warrior).expect(200);
    }

    assert_has!(fighter.hit("strike", &warrior).expect(200), {
        "defeated": false,
        "reply": {"defeated": true},
        "attacker": {"incapacitated": true},
        "battle": {"status": "finished", "ending": "defeat", "winner": {"id": warrior}},
    });
}

#[test]
fn with_both_sides_on_auto_accepting_plays_the_whole_battle() {
    let server = Server::ruled("creatures.miss_chance = 0");
    let mut body = Thing::creature_body(50, 90, 0);
    body["evolution"] = json!({"level": 2, "species": "Dragon"});
    let (strong, weak) =
        (server.guest().create("/creatures", body), server.guest().creature(10, 1, 0));
    strong.train(199).expect(200);

    assert_has!(weak.auto_battle(&strong), {
        "status": "finished", "ending": "defeat", "winner": {"id": strong},
        "challenger_auto": true, "opponent_auto": true,
    });
    assert_has!(strong.get(), {"experience": 269, "species": "Dragon", "battle_id": null});
    let last = server.types_after(server.seq() - 3);
    assert_eq!(last, json!(["creature.attacked", "creature.evolved", "battle.finished"]));
}

/// Starts a battle, and gives the turns played: 1 where the coin let the `auto` side begin.
fn against_auto(player: &Thing, auto: &Thing) -> u64 {
    let accepted = player.proposal(auto).post("accept", json!({"auto": true})).expect(200);
    assert_has!(accepted, {
        "battle": {"to_move": {"id": player}, "challenger_auto": false, "opponent_auto": true},
    });
    accepted["battle"]["turns_played"].as_u64().unwrap()
}
