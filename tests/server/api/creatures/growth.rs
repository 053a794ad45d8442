//! Experience, levels and evolution.

use serde_json::json;

use crate::support::{Server, Thing, assert_has};

#[test]
fn the_creature_of_the_exercise_grows_as_published() {
    let server = Server::new();
    for (amount, level, [hit_points, attack, defense, value]) in
        [(1250, 5, [68, 17, 15, 170]), (4500, 10, [98, 30, 28, 295])]
    {
        assert_has!(server.guest().creature(40, 5, 3).train(amount).expect(200), {
            "creature": {
                "level": level, "hit_points": hit_points, "max_hit_points": hit_points,
                "attack": attack, "defense": defense, "experience_value": value, "experience": amount,
            },
            "levels_gained": level - 1,
            "just_evolved": false,
        });
    }
}

#[test]
fn experience_accumulates_and_each_level_takes_75_more_than_the_last() {
    let server = Server::new();
    let creature = server.guest().creature(40, 5, 3);
    let mut total = 0;
    for needed in [200, 475, 825, 1250, 1750] {
        assert_has!(creature.train(needed - total - 1).expect(200), {
            "levels_gained": 0, "creature": {"next_level_experience": needed},
        });
        assert_has!(creature.train(1).expect(200), {"levels_gained": 1});
        total = needed;
    }
}

#[test]
fn levels_stop_at_a_thousand() {
    let server = Server::new();
    let creature = server.guest().creature(40, 5, 3);
    for refused in [0, 1_000_000_001] {
        server.refuses_field("/amount", || creature.train(refused));
    }
    for gained in [999, 0] {
        assert_has!(creature.train(1_000_000_000).expect(200), {
            "levels_gained": gained, "creature": {"level": 1000, "next_level_experience": null},
        });
    }
}

#[test]
fn a_creature_evolves_once_on_reaching_or_passing_its_level() {
    let server = Server::new();
    let mut body = Thing::creature_body(40, 5, 3);
    body["evolution"] = json!({"level": 3, "species": "Salamander"});
    for amount in [275, 5000] {
        let creature = server.guest().create("/creatures", body.clone());
        assert_has!(creature.train(200).expect(200), {
            "just_evolved": false, "creature": {"species": "Newt", "type": null, "evolved": false},
        });

        let trained = creature.train(amount).expect(200);
        assert_has!(trained, {
            "just_evolved": true,
            "creature": {
                "species": "Salamander", "type": "tech", "evolved": true,
                "evolution": body["evolution"],
            },
        });
        assert!(trained["messages"].to_string().contains("Salamander"), "{trained}");
        assert!(trained["creature"]["summary"].as_str().unwrap().contains("tech"), "{trained}");
        assert_has!(creature.train(5000).expect(200), {"just_evolved": false});
    }
}

#[test]
fn the_type_comes_from_the_first_letter_of_the_new_species() {
    let server = Server::new();
    for (element, species) in [
        ("light", ["Asp", "fox", "Éfrit"]),
        ("dark", ["Gnu", "lynx", "Ïbis"]),
        ("nature", ["Mole", "roc", "Ñandú"]),
        ("tech", ["Seal", "zebu", "Šakal"]),
    ] {
        for species in species {
            let creature = server.guest().evolved(species, 20, 5, 5).get();
            assert_has!(creature, {"species": species, "type": element});
        }
    }
}
