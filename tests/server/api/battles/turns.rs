//! Taking turns, and the ways in which a battle ends.

use serde_json::json;

use crate::support::{Server, assert_has, column};

#[test]
fn sides_take_turns_until_one_is_incapacitated() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    let (battle, first, second) = a.battle(&b);
    for round in 0..9 {
        server.refuses(409, "not_your_turn", || second.hit("strike", first));
        assert_has!(first.hit("strike", second).expect(200), {
            "battle": {"id": battle, "to_move": {"id": second}, "turns_played": 2 * round + 1},
            "reply": null,
        });
        second.hit("strike", first).expect(200);
    }

    assert_has!(first.hit("strike", second).expect(200), {
        "defeated": true,
        "battle": {
            "status": "finished", "ending": "defeat", "winner": {"id": first}, "to_move": null,
            "turns_played": 19, "expires_at": null,
        },
        "attacker": {"battle_id": null, "wins": 0, "rating": 1500, "wealth": 50},
        "target": {"battle_id": null, "losses": 0, "incapacitated": true},
    });
    let mut expected = vec!["battle.proposed", "battle.started"];
    expected.extend(["fighter.struck"; 19]);
    expected.push("battle.finished");
    let events = server.guest().list(&format!("/events?subject={battle}"));
    assert_eq!(column(&events, "type"), json!(expected));
}

#[test]
fn preparing_a_spell_takes_a_turn() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().fighter("wizard", 50, 5));
    let (_, first, second) = a.battle(&b);

    server.refuses(409, "not_your_turn", || second.act("prepare-spell"));
    assert_has!(first.act("prepare-spell").expect(200), {
        "fighter": {"spell_prepared": true}, "battle": {"to_move": {"id": second}, "turns_played": 1},
    });
}

#[test]
fn fighters_in_a_battle_keep_to_each_other() {
    let server = Server::new();
    let [a, b, outsider] = [(); 3].map(|()| server.guest().fighter("knight_errant", 50, 5));
    a.battle(&b);
    for side in [&a, &b] {
        server.refuses(409, "in_battle", || side.hit("strike", &outsider));
        server.refuses(409, "in_battle", || outsider.hit("strike", side));
        server.refuses(409, "in_battle", || side.act("rest"));
        server.refuses(409, "in_battle", || side.act("travel"));
    }
}

#[test]
fn creatures_in_a_battle_keep_to_each_other() {
    let server = Server::new();
    let [a, b, outsider] = [(); 3].map(|()| server.guest().evolved("Asp", 50, 5, 5));
    let (_, first, second) = a.battle(&b);
    for how in ["attack", "special-attack"] {
        server.refuses(409, "in_battle", || first.hit(how, &outsider));
        server.refuses(409, "in_battle", || outsider.hit(how, first));
        server.refuses(409, "not_your_turn", || second.hit(how, first));
    }
    server.refuses(409, "in_battle", || first.act("rest"));
    server.refuses(409, "in_battle", || second.train(5));
    assert_has!(first.hit("special-attack", second).expect(200), {"battle": {"turns_played": 1}});
}

#[test]
fn a_moves_checks_run_in_the_order_of_the_rule_book() {
    let server = Server::ruled("battles.required = true\nstrikes.hit_points = 1");
    let [a, b, fallen, away] = [(); 4].map(|()| server.guest().fighter("knight_errant", 50, 5));
    let [x, y] = [(); 2].map(|()| server.guest().creature(10, 1, 1));
    let warrior = server.guest().fighter("warrior", 50, 5);
    let (_, standing, fallen) = fallen.battle(&warrior);
    standing.hit("strike", fallen).expect(200);
    away.act("travel").expect(200);
    let ((_, _, waiting), (_, to_move, unevolved)) = (a.battle(&b), x.battle(&y));

    server.refuses(422, "self_attack", || unevolved.hit("special-attack", unevolved));
    server.refuses(409, "not_evolved", || unevolved.hit("special-attack", to_move));
    server.refuses(409, "traveling", || fallen.hit("strike", &away));
    server.refuses(409, "incapacitated", || waiting.hit("strike", fallen));
    server.refuses(409, "in_battle", || waiting.hit("strike", standing));
    fallen.act("rest").expect(200);
    server.refuses(409, "battle_required", || fallen.hit("strike", standing));
}

#[test]
fn a_side_forfeits_whoever_is_to_move() {
    let server = Server::new();
    let (a, b) = (server.player("Ada").creature(10, 1, 1), server.player("Bo").creature(10, 1, 1));
    let outsider = server.guest().creature(10, 1, 1);
    let (battle, ..) = a.battle(&b);
    let forfeit = |side| battle.post("forfeit", json!({"side": side}));

    server.refuses(403, "forbidden", || forfeit(&a));
    server.refuses_field("/side", || forfeit(&outsider));
    assert_has!(forfeit(&b).expect(200), {
        "battle": {"status": "finished", "ending": "forfeit", "winner": {"id": a}},
    });
    assert_has!(a.get(), {"experience": 0, "battle_id": null});
    server.refuses(409, "battle_not_active", || forfeit(&b));
}

#[test]
fn two_hundred_turns_make_a_draw() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().creature(1000, 1, 1));
    assert_has!(a.auto_battle(&b), {
        "status": "finished", "ending": "draw", "winner": null, "turns_played": 200,
    });
}
