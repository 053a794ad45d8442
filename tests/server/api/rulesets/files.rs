//! Naming a ruleset, checking one, and changing the one in force.

use serde_json::{Value, json};

use crate::support::{Folder, Server, assert_has, refused_to_serve, run};

#[test]
fn classic_is_the_default_and_its_values_never_change() {
    assert_has!(in_force(&Server::new()), {
        "fights": {
            "stake": 10, "skill_gain_chance": 0.5, "crowd_pays": true, "wealth_floor": 0,
            "rematch_seconds": 0, "challenge_expiry_seconds": 0,
            "upsets": {
                "ordinary_over_warrior": {"stake": 25, "skill_gain": 1},
                "ordinary_over_knight": {"stake": 40, "skill_gain": 2},
                "warrior_over_knight": {"stake": 20, "skill_gain": 1},
            },
        },
        "travel": {"treasure_chance": 0.5, "treasure_min": 1, "treasure_max": 100, "min_seconds": 0},
        "strikes": {
            "hit_points": 60, "spell_is_spent": false,
            "damage": {"fighter": 1, "warrior": 6, "warrior_on_vulnerable": 10, "wizard": 3, "wizard_prepared": 12},
        },
        "battles": {"required": false, "turn_seconds": 0, "proposal_seconds": 0, "forfeit_pays": false},
    });
    assert_has!(in_force(&Server::new()), {
        "creatures": {
            "miss_chance": 0.2, "critical_chance": 0.1, "max_level": 1000,
            "first_level_experience": 200, "experience_step": 75, "experience_value_step": 25,
            "early_growth": {"hit_points": 7, "attack": 3, "defense": 3},
            "late_growth": {"hit_points": 2, "attack": 1, "defense": 1},
            "evolution_bonus": {"hit_points": 0, "attack": 0, "defense": 0},
            "late_growth_level": 10,
        },
        "entry": {
            "access": "open", "skill_budget": 0, "max_wealth": 0, "creature_budget": 0,
            "min_experience_value": 0, "max_experience_value": 0, "min_evolution_level": 2,
            "fighters_per_player": 0, "creatures_per_player": 0, "creations_per_day": 0,
            "free_experience": true, "same_owner_contests": true,
        },
    });
}

#[test]
fn a_file_overrides_only_what_it_names_in_the_ruleset_that_it_extends() {
    let mut expected = in_force(&Server::with(&["--rules", "league"]));
    assert_has!(expected, {"entry": {"access": "players"}, "battles": {"required": true}});
    expected["fights"]["upsets"]["warrior_over_knight"]["stake"] = json!(77);

    let server = Server::ruled("extends = 'league'\nfights.upsets.warrior_over_knight.stake = 77");
    assert_eq!(in_force(&server), expected);
}

#[test]
fn tiltyard_rules_prints_a_resolved_file_that_reads_back_the_same() {
    for name in ["classic", "league"] {
        let printed = resolved(name);
        let mut table: Value = toml::from_str(&printed).unwrap();
        let catalog = ["theme", "skills", "kinds", "types"];
        table.as_object_mut().unwrap().retain(|key, _| !catalog.contains(&key.as_str()));

        assert_eq!(table, in_force(&Server::with(&["--rules", name])));
        assert_eq!(table, in_force(&Server::ruled(&printed)));
    }
}

#[test]
fn a_file_as_an_editor_saves_it_reads_the_same_as_a_clean_one() {
    let folder = Folder::new();
    let clean = folder.write("clean.toml", "[fights]\nstake = 20\nskill_gain_chance = 1.0\n");
    let saved = "\u{feff}# Mine\r\n\r\n[fights]\r\n\tskill_gain_chance = 1\r\nstake = 20.0 ";
    assert_eq!(resolved(&folder.write("saved.toml", saved)), resolved(&clean));
    assert_ne!(resolved(&clean), resolved("classic"));
}

#[test]
fn a_faulty_file_stops_start_up_with_its_line_its_key_and_what_is_allowed() {
    let folder = Folder::new();
    drop(folder.serve(&[]));
    let store = folder.path("world.db");
    let before = std::fs::read(&store).unwrap();
    for (lines, named) in [
        ("[fights]\nsteak = 5", ["steak", "stake"]),
        ("\n[fight]\nstake = 5", ["fight", "fights"]),
        ("[fights]\nstake = 'ten'", ["stake", "whole number"]),
        ("[fights]\nstake = -1", ["stake", "0 to"]),
        ("[fights]\nstake = 10.5", ["stake", "whole number"]),
        ("[fights]\nstake = 9223372036854775807", ["stake", "0 to"]),
        ("[fights]\nskill_gain_chance = 50", ["skill_gain_chance", "0 to 1"]),
        ("[fights]\nskill_gain_chance = nan", ["skill_gain_chance", "0 to 1"]),
        ("[fights]\ncrowd_pays = 'yes'", ["crowd_pays", "true"]),
        ("[travel]\ntreasure_min = 101", ["treasure_min", "treasure_max"]),
        ("[creatures]\nmiss_chance = 0.95", ["miss_chance", "critical_chance"]),
        ("[strikes]\nhit_points = 0", ["hit_points", "1 to"]),
        ("[entry]\naccess = 'secret'", ["access", "invite"]),
        ("\nextends = 'modern'", ["extends", "league"]),
    ] {
        let file = folder.write("faulty.toml", format!("# House rules\n{lines}\n"));
        let served = refused_to_serve(&["--store", &store, "--rules", &file], &named);
        assert!(served.contains("faulty.toml: line 3: "), "{served}");
        assert_eq!(run(&["rules", &file]).fails(&[]), served);
    }
    assert!(std::fs::read(&store).unwrap() == before, "the store changed");
}

#[test]
fn an_empty_file_is_refused_by_every_command_that_reads_one() {
    let folder = Folder::new();
    for content in ["", "\u{FEFF}", " \r\n\n"] {
        let file = folder.write("mine.toml", content);
        let named = ["mine.toml", "is empty"];
        refused_to_serve(&["--store", "memory", "--rules", &file], &named);
        run(&["rules", &file]).fails(&named);
        run(&["simulate", "--rules", &file]).fails(&named);
    }
    assert_eq!(resolved(&folder.write("mine.toml", "extends = \"classic\"")), resolved("classic"));
}

#[test]
fn the_balance_of_teams_is_measured_for_a_game_that_has_species() {
    let wilds = ["simulate", "--rules", "wilds", "--teams", "--deals", "20", "--json"];
    let report: Value = serde_json::from_str(&run(&wilds).succeeds()).unwrap();
    assert_has!(report["pairings"][0], {"player": "greedy", "against": "random", "battles": 40});
    assert_has!(report["pairings"][2], {"player": "searcher", "battles": 2});
    run(&["simulate", "--rules", "arena", "--teams"]).fails(&["arena", "no team can be dealt"]);
}

#[test]
fn progress_is_measured_only_for_a_game_that_has_wilds() {
    run(&["simulate", "--rules", "arena", "--wilds"])
        .fails(&["arena", "no species that is a starter"]);
}

#[test]
fn a_name_that_is_neither_built_in_nor_a_file_is_told_the_built_in_ones() {
    run(&["rules", "legue"]).fails(&["legue", "classic", "league"]);
}

#[test]
fn the_store_keeps_its_ruleset_until_started_with_a_different_one() {
    let folder = Folder::new();
    let old_rules = "strikes.hit_points = 70\nfights.challenge_expiry_seconds = 3600";
    let server = folder.serve_ruled(old_rules);
    let [a, b] = [(); 2].map(|()| server.guest().fighter("warrior", 50, 5));
    let request = a.request(&b);
    let (seq, rules, pending) = (server.seq(), in_force(&server), request.get());
    drop(server);
    assert_eq!(folder.serve_ruled(old_rules).seq(), seq);
    std::fs::remove_file(folder.path("rules.toml")).unwrap();
    assert_eq!(in_force(&folder.serve(&[])), rules);

    let server = folder.serve_ruled("strikes.hit_points = 90");
    assert_has!(json!(server.events_after(seq)), [{"type": "rules.changed", "data": {"rules": in_force(&server)}}]);
    let log = server.log();
    assert!(log.contains("strikes.hit_points") && !log.contains("fights.stake"), "{log}");
    // Figures and deadlines that were already set stay.
    assert_eq!(request.at(&server).get(), pending);
    assert_has!(a.at(&server).get(), {"max_hit_points": 70});
    assert_has!(server.guest().fighter("warrior", 50, 5).get(), {"max_hit_points": 90});
}

fn in_force(server: &Server) -> Value {
    server.guest().get("/rules").expect(200)
}

fn resolved(ruleset: &str) -> String {
    run(&["rules", ruleset]).succeeds()
}
