//! Attacks, special attacks, defeat and rest.

use std::collections::HashMap;

use serde_json::json;

use crate::support::{NOBODY, Server, Thing, assert_has};

#[test]
fn an_attack_mostly_hits_and_sometimes_misses_or_is_critical() {
    let server = Server::with(&["--seed", "1"]);
    let (attacker, target) =
        (server.guest().creature(10, 9, 0), server.guest().creature(5000, 0, 2));
    let (mut left, mut counts) = (5000, HashMap::new());
    for _ in 0..300 {
        let attack = attacker.hit("attack", &target).expect(200);
        let damage = match attack["result"].as_str().unwrap() {
            "hit" => 7,
            "critical" => 14,
            "miss" => 0,
            other => panic!("{other}"),
        };
        left -= damage;
        *counts.entry(damage).or_insert(0) += 1;
        assert_has!(attack, {
            "damage": damage, "effect": null, "defeated": false, "experience_gained": 0,
            "levels_gained": 0, "just_evolved": false, "battle": null, "reply": null,
            "attacker": {"id": attacker}, "target": {"id": target, "hit_points": left},
        });
        assert!(attack["messages"][0].is_string());
    }
    for (damage, likely) in [(7, 180..=240), (14, 12..=48), (0, 35..=85)] {
        assert!(likely.contains(&counts[&damage]), "{counts:?}");
    }
}

#[test]
fn a_hit_does_at_least_one() {
    let server = Server::ruled("creatures = { miss_chance = 0, critical_chance = 0 }");
    let (weak, tough) = (server.guest().creature(10, 0, 0), server.guest().creature(10, 0, 99));
    assert_has!(weak.hit("attack", &tough).expect(200), {"result": "hit", "damage": 1});
}

#[test]
fn the_special_attack_of_the_exercise_deals_as_published() {
    let server = Server::new();
    let guest = server.guest();
    let attacker = guest.evolved("Mole", 20, 15, 5);
    let mut not_yet = Thing::creature_body(99, 5, 25);
    not_yet["evolution"] = json!({"level": 9, "species": "Seal"});

    for (target, effect, damage) in [
        (guest.evolved("Seal", 99, 5, 25), "vulnerable", 50),
        (guest.evolved("Gnu", 99, 5, 25), "resisted", 0),
        (guest.evolved("Roc", 99, 5, 25), "same_type", 0),
        (guest.evolved("Asp", 99, 5, 25), "neutral", 1),
        (guest.create("/creatures", not_yet), "neutral", 1),
        (guest.creature(99, 5, 25), "neutral", 1),
        (guest.evolved("Seal", 99, 5, 70), "vulnerable", 10),
    ] {
        assert_has!(attacker.hit("special-attack", &target).expect(200), {
            "result": "hit", "effect": effect, "damage": damage, "target": {"hit_points": 99 - damage},
        });
    }
}

#[test]
fn each_type_resists_one_and_is_vulnerable_to_another() {
    let server = Server::new();
    let species = ["Asp", "Gnu", "Mole", "Seal"];
    let [same, resisted, vulnerable, neutral] =
        [("same_type", 0), ("resisted", 10), ("vulnerable", 146), ("neutral", 26)];
    // A row for each attacker and a column for each target: light, dark, nature, tech.
    let table = [
        [same, vulnerable, neutral, resisted],
        [vulnerable, same, resisted, neutral],
        [neutral, resisted, same, vulnerable],
        [resisted, neutral, vulnerable, same],
    ];
    for (attacker, row) in species.into_iter().zip(table) {
        for (target, (effect, damage)) in species.into_iter().zip(row) {
            let [attacker, target] =
                [attacker, target].map(|it| server.guest().evolved(it, 500, 30, 4));
            let attack = attacker.hit("special-attack", &target).expect(200);
            assert_has!(attack, {"effect": effect, "damage": damage});
        }
    }
}

#[test]
fn only_an_evolved_creature_has_a_special_attack() {
    let server = Server::new();
    let mut body = Thing::creature_body(10, 5, 5);
    body["evolution"] = json!({"level": 2, "species": "Seal"});
    let (not_yet, never) =
        (server.guest().create("/creatures", body), server.guest().creature(10, 5, 5));

    server.refuses(409, "not_evolved", || not_yet.hit("special-attack", &never));
    server.refuses(409, "not_evolved", || never.hit("special-attack", &not_yet));
    server.refuses(422, "self_attack", || never.hit("special-attack", &never));
}

#[test]
fn a_defeat_earns_the_experience_value_once_and_may_bring_an_evolution() {
    let server = Server::ruled("creatures = { miss_chance = 0, critical_chance = 0 }");
    let mut body = Thing::creature_body(10, 50, 0);
    body["evolution"] = json!({"level": 2, "species": "Dragon"});
    let (victor, victim) =
        (server.guest().create("/creatures", body), server.guest().creature(10, 4, 0));
    victor.train(130).expect(200);
    victim.hit("attack", &victor).expect(200);

    let attack = victor.hit("attack", &victim).expect(200);
    assert_has!(attack, {
        "damage": 50, "defeated": true, "experience_gained": 70, "levels_gained": 1,
        "just_evolved": true,
        "attacker": {"species": "Dragon", "experience": 200, "hit_points": 17},
        "target": {"hit_points": 0, "incapacitated": true},
    });
    assert!(attack["messages"].as_array().unwrap().len() >= 4, "{attack}");
    for (from, how, to) in [
        (&victor, "attack", &victim),
        (&victor, "special-attack", &victim),
        (&victim, "attack", &victor),
    ] {
        let problem = server.refuses(409, "incapacitated", || from.hit(how, to));
        assert_has!(problem, {"subject": {"id": victim, "name": "Newt"}});
    }
}

#[test]
fn resting_or_a_new_level_revives_a_creature() {
    let server = Server::new();
    let (victor, victim) =
        (server.guest().evolved("Asp", 10, 99, 5), server.guest().creature(10, 4, 0));
    let defeat = || {
        let attack = victor.hit("special-attack", &victim).expect(200);
        assert_has!(attack, {"defeated": true, "experience_gained": 70});
    };

    defeat();
    let rested = victim.act("rest").expect(200);
    assert_has!(rested, {"creature": {"hit_points": 10, "incapacitated": false}});
    defeat();
    assert_has!(victim.train(199).expect(200), {"creature": {"incapacitated": true}});
    assert_has!(victim.train(1).expect(200), {"creature": {"hit_points": 17, "incapacitated": false}});
}

#[test]
fn creatures_fight_only_other_creatures() {
    let server = Server::new();
    let creature = server.guest().evolved("Asp", 10, 5, 5);
    let fighter = server.guest().fighter("fighter", 50, 5);
    for how in ["attack", "special-attack"] {
        server.refuses(422, "self_attack", || creature.hit(how, &creature));
        server.refuses(422, "unknown_reference", || creature.hit(how, &fighter));
        server.refuses(422, "unknown_reference", || creature.post(how, json!({"target": NOBODY})));
    }
}
