//! Playing a team battle.

use std::thread;

use serde_json::json;

use super::tools::*;
use crate::hosting::tools::amend;
use crate::support::{NOBODY, Server, assert_has, column};

#[test]
fn a_first_battle_in_the_wilds_game_is_three_calls() {
    let server = Server::with(&["--rules", "wilds"]);
    let signed_up = server.guest().post("/players", json!({"name": "Ada"})).expect(201);
    let ada = server.guest().with_token(signed_up["token"].as_str().unwrap());
    let team = ada.create("/teams", json!({"name": "Reds"}));
    let battle = team.post("spar", json!({"auto": true})).expect(201);

    assert_has!(battle, {"kind": "teams", "status": "finished", "rated": false});
    assert_has!(battle["teams"]["opponent"]["members"], [{"level": 50}, {"level": 50}, {"level": 50}]);
    assert_has!(team.get(), {"rating": 1500, "wins": 0, "losses": 0});
}

#[test]
fn the_house_answers_each_choice_at_once_in_every_style() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &[]);
    for style in ["random", "greedy", "careful"] {
        let begun = ada.team.post("spar", json!({"style": style})).expect(201);
        let battle = ada.client.thing("/battles", &begun);
        let mut turn = ada.turn(&battle).expect(200);
        while turn["battle"]["status"] == "active" {
            let choice = turn["options"][0]["choice"].as_str().unwrap();
            turn = ada.choose(&battle, turn["turn"].as_u64().unwrap(), choice).expect(200);
        }
        assert_has!(turn, {"options": [], "battle": battle.get()});
    }
    server.refuses_field("/style", || ada.team.post("spar", json!({"style": "searcher"})));
}

#[test]
fn a_turn_lists_the_options_and_is_played_when_both_have_chosen() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["hare", "grub"]);
    let bo = Trainer::new(&server, "Bo", &["toad"]);
    let battle = ada.battle(&bo);
    let turn = ada.turn(&battle).expect(200);
    assert_has!(turn, {"battle": battle.get(), "team": {"id": ada.team}, "side": "challenger", "turn": 1});
    assert_eq!(choices(&turn), ["move:doze", "move:slam", "move:spark", "move:tap", "switch:1"]);
    assert_has!(*option(&turn, "move:spark"), {
        "label": "Spark", "damage": 20, "accuracy": 1.0, "matchup": "vulnerable",
    });

    let seq = server.seq();
    assert_has!(bo.choose(&battle, 1, "move:venom").expect(200), {
        "turn": 1, "options": [],
        "battle": {"teams": {"challenger": {"has_chosen": false}, "opponent": {"has_chosen": true}}},
    });
    assert_eq!(server.seq(), seq);
    let next = ada.choose(&battle, 1, "move:spark").expect(200);
    assert_has!(next, {"turn": 2, "battle": {"last_turn": [
        {"kind": "moved", "side": "challenger", "move_id": "spark"},
        {"kind": "damaged", "side": "opponent", "amount": 20, "hit_points": 80},
        {"kind": "moved", "side": "opponent", "move_id": "venom"},
        {"kind": "poisoned", "side": "challenger", "amount": 25},
        {"kind": "poison_damage", "side": "challenger", "hit_points": 75},
    ]}});
    assert_eq!(choices(&next), ["move:doze", "move:slam", "move:tap", "switch:1"]);
    assert_has!(json!(server.events_after(seq)), [{
        "type": "battle.turn",
        "data": {"battle_id": battle, "turn": 1, "steps": next["battle"]["last_turn"]},
    }]);
    assert_has!(ada.members[0].get(), {"hit_points": 34, "battle_id": null, "experience": 0});
}

#[test]
fn a_choice_out_of_turn_or_outside_the_options_is_refused() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let battle = ada.team.proposal(&bo.team);
    server.refuses(409, "battle_not_active", || ada.choose(&battle, 1, "move:tap"));
    battle.act("accept").expect(200);

    server.refuses(409, "stale_turn", || ada.choose(&battle, 2, "move:tap"));
    for choice in ["move:venom", "move:yeti", "switch:0", "item:salve", "flee", "pass", "dance"] {
        let problem = server.refuses(422, "invalid_choice", || ada.choose(&battle, 1, choice));
        let options = ada.turn(&battle).expect(200)["options"].take();
        assert_eq!(problem["options"], column(options.as_array().unwrap(), "choice"));
    }
    let cy = Trainer::new(&server, "Cy", &[]);
    server.refuses_field("/team", || cy.choose(&battle, 1, "move:tap"));
    ada.turn(&ada.client.thing("/battles", &json!({"id": NOBODY}))).refused(404, "not_found");

    ada.choose(&battle, 1, "move:slam").expect(200);
    server.refuses(409, "already_chosen", || ada.choose(&battle, 1, "move:tap"));
    bo.choose(&battle, 1, "move:tap").expect(200);
    server.refuses(409, "battle_not_active", || ada.choose(&battle, 2, "move:tap"));
    ada.turn(&battle).refused(409, "battle_not_active");
}

#[test]
fn two_players_play_a_whole_battle_by_the_long_poll() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    assert_has!(ada.turns("?wait=1").expect(200), {"items": [], "next": null});
    let battle = thread::scope(|scope| {
        for side in [&ada, &bo] {
            scope.spawn(move || {
                for number in 1..=10 {
                    let turns = side.turns("?wait=60").expect(200)["items"].take();
                    assert_has!(turns, [{"turn": number}]);
                    let battle = side.client.thing("/battles", &turns[0]["battle"]);
                    side.choose(&battle, number, "move:tap").expect(200);
                }
            });
        }
        ada.battle(&bo)
    });

    let ended = battle.get();
    assert_has!(ended, {"ending": "defeat", "winner": {"id": ada.team}, "rated": true, "rating_change": 16});
    assert_eq!(hit_points(&ended), [10, 0]);
    assert_has!(json!(server.guest().list("/leaderboards/teams")), [
        {"id": ada.team, "rank": 1, "score": 1516}, {"id": bo.team, "rank": 2, "score": 1484},
    ]);
    assert_has!(ada.team.get(), {"wins": 1, "losses": 0});
    assert_has!(bo.team.get(), {"wins": 0, "losses": 1});
}

#[test]
fn only_the_side_whose_member_is_down_chooses_its_replacement() {
    let server = game();
    let (ada, bo) =
        (Trainer::new(&server, "Ada", &["hare"]), Trainer::new(&server, "Bo", &["toad", "grub"]));
    let battle = ada.battle(&bo);
    play(&battle, 1, [(&ada, "move:slam"), (&bo, "move:slam")]);

    assert_has!(ada.turns("").expect(200), {"items": []});
    assert_eq!(choices(&bo.turns("").expect(200)["items"][0]), ["switch:1"]);
    server.refuses(422, "invalid_choice", || ada.choose(&battle, 2, "move:tap"));
    assert_has!(bo.choose(&battle, 2, "switch:1").expect(200)["battle"], {
        "turn": 3, "turns_left": 49, "teams": {"opponent": {"active": 1}},
    });
}

#[test]
fn a_side_with_no_use_left_passes_and_the_turn_limit_brings_a_decision() {
    let server = game_with("teams.turn_limit = 2");
    let [ada, bo] = Trainer::pair(&server);
    let ada = ada.taking(&["doze"]);
    let battle = ada.battle(&bo);
    play(&battle, 1, [(&ada, "move:doze"), (&bo, "move:tap")]);
    assert_eq!(choices(&ada.turn(&battle).expect(200)), ["pass"]);
    let ended = play(&battle, 2, [(&ada, "pass"), (&bo, "move:tap")]);
    assert_has!(ended, {"ending": "decision", "winner": {"id": bo.team}});
}

#[test]
fn a_finished_battle_replays_from_its_events() {
    let server = game();
    let [ada, bo] = ["Ada", "Bo"].map(|name| Trainer::new(&server, name, &[]));
    let ended = ada.team.auto_battle(&bo.team);
    let events = ada.client.list(&format!("/events?subject={}", ended["id"].as_str().unwrap()));
    let [_proposed, started, turns @ .., finished] = &events[..] else { panic!("{events:?}") };
    assert_eq!(
        (&finished["data"]["battle"], &json!(turns.len())),
        (&ended, &ended["turns_played"])
    );

    let mut teams = started["data"]["battle"]["teams"].clone();
    for step in turns.iter().flat_map(|it| it["data"]["steps"].as_array().unwrap()) {
        let team = &mut teams[step["side"].as_str().unwrap()];
        if step["kind"] == "switched" {
            team["active"] = step["member"].clone();
        }
        let member = &mut team["members"][step["member"].as_u64().unwrap() as usize];
        if let Some(left) = step.get("hit_points") {
            member["hit_points"] = left.clone();
        }
    }
    for side in ["challenger", "opponent"] {
        let [replayed, real] = [&teams[side], &ended["teams"][side]]
            .map(|it| (&it["active"], column(it["members"].as_array().unwrap(), "hit_points")));
        assert_eq!(replayed, real);
    }
}

#[test]
fn a_forfeit_is_a_loss_except_against_the_house() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    ada.forfeit(&ada.spar()).expect(200);
    ada.team.proposal(&bo.team).act("decline").expect(200);
    assert_has!(ada.team.get(), {"rating": 1500, "losses": 0});

    let ended = ada.forfeit(&ada.battle(&bo)).expect(200);
    assert_has!(ended["battle"], {"ending": "forfeit", "winner": {"id": bo.team}});
    assert_has!(ada.team.get(), {"rating": 1484, "losses": 1});
}

#[test]
fn a_battle_keeps_the_game_and_the_team_that_it_began_with() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let battle = ada.battle(&bo);
    ada.choose(&battle, 1, "move:tap").expect(200);
    amend(
        &server,
        json!({
            "moves": {"tap": {"power": 30}},
            "species": {"toad": {"hit_points": 500, "retired": true}},
            "teams": {"vulnerable_factor": 3},
        }),
    );
    let ada = ada.taking(&["tap"]);

    bo.choose(&battle, 1, "move:tap").expect(200);
    assert_eq!(hit_points(&play(&battle, 2, [(&ada, "move:spark"), (&bo, "move:tap")])), [80, 70]);
    let next = bo.battle(&ada);
    assert_eq!(hit_points(&play(&next, 1, [(&ada, "move:tap"), (&bo, "move:tap")])), [470, 70]);
}
