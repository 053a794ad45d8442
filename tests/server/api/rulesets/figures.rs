//! The keys that set stakes, odds, damage and growth.

use serde_json::json;

use crate::api::fighters::fights::assert_level;
use crate::support::{Server, assert_has};

#[test]
fn stakes_and_certain_gains_follow_the_ruleset() {
    let server = Server::ruled(
        "[fights]
         stake = 7
         skill_gain_chance = 0
         upsets.ordinary_over_warrior = { stake = 11, skill_gain = 3 }
         upsets.ordinary_over_knight = { stake = 13, skill_gain = 4 }
         upsets.warrior_over_knight = { stake = 17, skill_gain = 0 }",
    );
    for (winner, loser, stake, level) in [
        ("fighter", "wizard", 7, 5),
        ("wizard", "warrior", 11, 8),
        ("fighter", "knight_errant", 13, 9),
        ("warrior", "knight_errant", 17, 5),
    ] {
        let winner = server.admin().fighter(winner, 50, 5);
        let outcome = winner.fight(&server.guest().fighter(loser, 50, 1));
        assert_has!(outcome, {"fight": {"prize": stake, "loss": stake}});
        assert_level(&server, &winner, "spear", level);
    }
}

#[test]
fn with_a_gain_chance_of_one_winner_and_loser_both_rise() {
    let server = Server::ruled("fights.skill_gain_chance = 1");
    let guest = server.guest();
    for sparring_level in [0, 10] {
        let novice = guest.fighter("fighter", 500, 3);
        for _ in 0..6 {
            novice.fight(&guest.fighter("fighter", 50, sparring_level));
        }
        let outcome = novice.fight(&guest.fighter("fighter", 50, 8));
        assert_has!(outcome, {"fight": {"winner": {"id": novice}}});
    }
}

#[test]
fn without_the_crowd_the_winner_gains_what_the_loser_lost_above_the_floor() {
    let server = Server::ruled("fights = { crowd_pays = false, wealth_floor = 5 }");
    let winner = server.guest().fighter("fighter", 50, 10);
    for (wealth, loss) in [(50, 10), (8, 3), (5, 0), (2, 0)] {
        assert_has!(winner.fight(&server.guest().fighter("fighter", wealth, 0)), {
            "fight": {"prize": loss, "loss": loss}, "opponent": {"wealth": wealth - loss},
        });
    }
}

#[test]
fn treasure_follows_the_ruleset() {
    for (chance, expected) in [(0, &[0][..]), (1, &[500, 501])] {
        let rules = format!(
            "travel = {{ treasure_chance = {chance}, treasure_min = 500, treasure_max = 501 }}"
        );
        let server = Server::ruled(&rules);
        let knight = server.guest().fighter("knight_errant", 50, 5);
        let journey = |_| {
            knight.act("travel").expect(200);
            knight.act("return").expect(200)["treasure"].as_u64().unwrap()
        };
        let found: std::collections::BTreeSet<_> = (0..40).map(journey).collect();
        assert_eq!(Vec::from_iter(found), expected);
    }
}

#[test]
fn strikes_follow_the_ruleset() {
    let server = Server::ruled(
        "[strikes]
         hit_points = 100
         spell_is_spent = true
         damage = { fighter = 2, warrior = 5, warrior_on_vulnerable = 7, wizard = 11, wizard_prepared = 13 }",
    );
    let [fighter, warrior, wizard] =
        ["fighter", "warrior", "wizard"].map(|kind| server.guest().fighter(kind, 50, 5));
    assert_has!(fighter.get(), {"hit_points": 100, "max_hit_points": 100});

    wizard.act("prepare-spell").expect(200);
    for (attacker, target, damage) in [
        (&fighter, &wizard, 2),
        (&warrior, &wizard, 5),
        (&wizard, &warrior, 13),
        (&wizard, &warrior, 11),
        (&warrior, &wizard, 7),
    ] {
        assert_has!(attacker.hit("strike", target).expect(200), {"damage": damage});
    }
}

#[test]
fn attack_odds_follow_the_ruleset() {
    for (miss, critical, result) in [(1, 0, "miss"), (0, 1, "critical"), (0, 0, "hit")] {
        let server = Server::ruled(&format!(
            "creatures = {{ miss_chance = {miss}, critical_chance = {critical} }}"
        ));
        let [a, b] = [(); 2].map(|()| server.guest().creature(500, 1, 1));
        for _ in 0..30 {
            assert_has!(a.hit("attack", &b).expect(200), {"result": result});
        }
    }
}

#[test]
fn growth_follows_the_ruleset() {
    let server = Server::ruled(
        "[creatures]
         max_level = 4
         first_level_experience = 10
         experience_step = 5
         experience_value_step = 2
         late_growth_level = 4
         early_growth = { hit_points = 1, attack = 2, defense = 3 }
         late_growth = { hit_points = 10, attack = 20, defense = 30 }
         evolution_bonus = { hit_points = 100, attack = 200, defense = 300 }",
    );
    let creature = server.guest().create("/creatures", json!({
        "species": "Newt", "max_hit_points": 1, "attack": 0, "defense": 0, "experience_value": 0,
        "evolution": {"level": 3, "species": "Dragon"},
    }));
    for (amount, level, next, [hit_points, attack, defense, value]) in [
        (10, 2, json!(25), [2, 2, 3, 2]),
        (15, 3, json!(45), [103, 204, 306, 4]),
        (9999, 4, json!(null), [113, 224, 336, 6]),
    ] {
        assert_has!(creature.train(amount).expect(200)["creature"], {
            "level": level, "next_level_experience": next, "hit_points": hit_points,
            "max_hit_points": hit_points, "attack": attack, "defense": defense,
            "experience_value": value,
        });
    }
}

#[test]
fn where_battles_are_required_nothing_is_attacked_outside_one() {
    let server = Server::ruled("battles.required = true");
    let [a, b] = [(); 2].map(|()| server.guest().evolved("Asp", 50, 5, 5));
    let [x, y] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    for (attacker, how, target) in
        [(&a, "attack", &b), (&a, "special-attack", &b), (&x, "strike", &y)]
    {
        server.refuses(409, "battle_required", || attacker.hit(how, target));
    }
    x.fight(&y);
    let (_, first, second) = a.battle(&b);
    first.hit("attack", second).expect(200);
}

#[test]
fn where_a_forfeit_pays_it_earns_experience_and_so_does_deleting_the_loser() {
    let server = Server::ruled("battles.forfeit_pays = true");
    let [winner, quitter] = [(); 2].map(|()| server.guest().creature(10, 1, 1));

    winner.battle(&quitter).0.post("forfeit", json!({"side": quitter})).expect(200);
    assert_has!(winner.get(), {"experience": 70});
    winner.battle(&quitter);
    quitter.delete().expect(204);
    assert_has!(winner.get(), {"experience": 140});
}
