//! Spells, damage, strikes and rest.

use serde_json::json;

use crate::support::{NOBODY, Server, assert_has};

#[test]
fn damage_follows_the_table_and_asking_for_it_changes_nothing() {
    let server = Server::new();
    let guest = server.guest();
    let lineup = || {
        let kinds = ["fighter", "warrior", "knight_errant", "wizard", "wizard"];
        let fighters = kinds.map(|kind| guest.fighter(kind, 50, 5));
        fighters[4].act("prepare-spell").expect(200);
        fighters
    };
    let table = [[1; 5], [10, 6, 6, 10, 6], [10, 6, 6, 10, 6], [3; 5], [12; 5]];

    for (attacker, row) in lineup().iter().zip(table) {
        for (target, damage) in lineup().iter().zip(row) {
            let seq = server.seq();
            let asked = guest.get(&format!("{}/damage?target={target}", attacker.path));
            assert_has!(asked.expect(200), {"damage": damage});
            assert_eq!(server.seq(), seq);
            assert_has!(attacker.hit("strike", target).expect(200), {
                "damage": damage, "defeated": false, "battle": null, "reply": null,
                "attacker": {"id": attacker, "hit_points": 60},
                "target": {"id": target, "hit_points": 60 - damage},
            });
        }
    }
}

#[test]
fn a_prepared_wizard_is_safe_and_stays_prepared() {
    let server = Server::new();
    let [wizard, target] = [(); 2].map(|()| server.guest().fighter("wizard", 50, 5));

    let prepared = wizard.act("prepare-spell").expect(200);
    assert_has!(prepared, {
        "fighter": {"spell_prepared": true, "vulnerable": false}, "battle": null, "reply": null,
    });
    assert_eq!(wizard.act("prepare-spell").expect(200)["fighter"], prepared["fighter"]);
    wizard.hit("strike", &target).expect(200);
    assert_eq!(wizard.state(), prepared["fighter"]);
}

#[test]
fn only_a_wizard_prepares_a_spell() {
    let server = Server::new();
    for kind in ["fighter", "warrior", "knight_errant"] {
        let fighter = server.guest().fighter(kind, 50, 5);
        server.refuses(409, "not_a_wizard", || fighter.act("prepare-spell"));
    }
}

#[test]
fn at_no_hit_points_a_fighter_neither_strikes_nor_is_struck_until_rested() {
    let server = Server::new();
    let [warrior, victim] = ["warrior", "fighter"].map(|kind| server.guest().fighter(kind, 50, 5));
    for blow in 1..=6 {
        assert_has!(warrior.hit("strike", &victim).expect(200), {"defeated": blow == 6});
    }
    assert_has!(victim.get(), {
        "hit_points": 0, "incapacitated": true, "wealth": 50, "rating": 1500, "losses": 0,
    });
    for (from, to) in [(&warrior, &victim), (&victim, &warrior)] {
        let problem = server.refuses(409, "incapacitated", || from.hit("strike", to));
        assert_has!(problem, {"subject": {"id": victim}});
    }

    // A fight neither needs hit points nor touches them.
    assert_has!(warrior.fight(&victim), {"challenger": {"hit_points": 60}, "opponent": {"hit_points": 0}});
    let rested = victim.act("rest").expect(200);
    assert_has!(rested, {"fighter": {"hit_points": 60, "incapacitated": false}});
    victim.hit("strike", &warrior).expect(200);
}

#[test]
fn a_wizard_who_is_down_prepares_no_spell_until_rested() {
    let server = Server::new();
    let [warrior, wizard] = ["warrior", "wizard"].map(|kind| server.guest().fighter(kind, 50, 5));
    for _ in 0..6 {
        warrior.hit("strike", &wizard).expect(200);
    }
    server.refuses(409, "incapacitated", || wizard.act("prepare-spell"));
    wizard.act("rest").expect(200);
    wizard.act("prepare-spell").expect(200);
}

#[test]
fn a_traveling_knight_neither_strikes_nor_is_struck() {
    let server = Server::new();
    let [knight, other] =
        ["knight_errant", "wizard"].map(|kind| server.guest().fighter(kind, 50, 5));
    knight.act("travel").expect(200);

    server.refuses(422, "self_attack", || knight.hit("strike", &knight));
    for (from, to) in [(&knight, &other), (&other, &knight)] {
        let problem = server.refuses(409, "traveling", || from.hit("strike", to));
        assert_has!(problem, {"subject": {"id": knight}});
    }
}

#[test]
fn the_target_is_a_fighter() {
    let server = Server::new();
    let guest = server.guest();
    let warrior = guest.fighter("warrior", 50, 5);
    let damage = format!("{}/damage", warrior.path);
    for (target, code) in [
        (guest.create("/people", json!({"name": "Ida"})).id, "not_a_fighter"),
        (guest.creature(9, 1, 1).id, "unknown_reference"),
        (NOBODY.to_owned(), "unknown_reference"),
    ] {
        server.refuses(422, code, || warrior.post("strike", json!({"target": target})));
        guest.get(&format!("{damage}?target={target}")).refused(422, code);
    }
    guest.get(&damage).refused(400, "invalid_query");
    guest.get(&format!("{damage}?target=Ida")).refused(400, "invalid_query");
}
