//! Live tournaments, played by bots.

use std::thread;

use serde_json::{Value, json};

use super::tools::*;
use crate::hosting::tools::{eventually, set_access};
use crate::support::{Client, Folder, Server, Thing, assert_has, column, run};
use crate::teams::tools::{GAME, Trainer, choices, game, game_with};
use crate::worlds::tools::World;

fn live(mut settings: Value) -> Value {
    (settings["kind"], settings["live"]) = ("teams".into(), true.into());
    settings
}

/// The battles that wait for a team, once there are this many.
#[track_caller]
fn waiting(trainer: &Trainer, count: usize) -> Vec<Thing> {
    let turns = trainer.turns("?wait=60").expect(200)["items"].take();
    let turns = turns.as_array().unwrap();
    assert_eq!(turns.len(), count);
    turns.iter().map(|turn| trainer.client.thing("/battles", &turn["battle"])).collect()
}

/// A whole bot. It makes this move where it can, until the tournament is over.
fn play(trainer: &Trainer, tournament: &Thing, wanted: &str) {
    while tournament.by(&trainer.client).get()["status"] == "running" {
        for turn in trainer.turns("?wait=1").expect(200)["items"].as_array().unwrap() {
            let (battle, options) =
                (trainer.client.thing("/battles", &turn["battle"]), choices(turn));
            let choice = options.iter().find(|it| *it == wanted).unwrap_or(&options[0]);
            trainer.choose(&battle, turn["turn"].as_u64().unwrap(), choice).expect(200);
        }
    }
}

fn only_team(client: &Client) -> Trainer {
    let teams = client.list(&format!("/teams?owner={}", client.me()));
    assert_eq!(teams.len(), 1);
    Trainer { client: client.clone(), team: client.thing("/teams", &teams[0]), members: Vec::new() }
}

#[test]
fn a_class_plays_deals_in_a_frozen_listed_world_and_anyone_can_replay_them() {
    let server = Server::new();
    let class = World::ruled(&server, "class", json!({"file": format!("teams.size = 1\n{GAME}")}));
    let pupils = ["Ada", "Bo", "Cy"].map(|name| class.player(name));
    class.admin().patch("/rules", json!({"entry": {"access": "closed"}})).expect(200);
    let settings = live(json!({"deals": 2, "enter_everyone": true, "turn_seconds": 600}));
    let contest = started(&class.admin(), "round_robin", settings);
    assert_has!(contest.get(), {"entries": 3, "live": true, "deals": 2, "turn_seconds": 600});

    let bots = pupils.each_ref().map(only_team);
    assert_has!(bots[0].team.get(), {"name": "Ada", "dealt": true});
    thread::scope(|scope| {
        for (bot, wanted) in bots.iter().zip(["move:slam", "move:slam", "move:tap"]) {
            scope.spawn(|| play(bot, &contest, wanted));
        }
    });

    let guest = class.guest();
    let battles = guest.list(&format!("/battles?tournament={contest}&limit=5"));
    let played = guest.list(&format!("/matches?tournament={contest}"));
    assert_eq!((battles.len(), played.len()), (12, 3));
    for it in &played {
        let own = it["battles"].as_array().unwrap();
        assert_eq!(column(own, "deal"), json!([1, 1, 2, 2]));
        let mut listed = guest.list(&format!("/battles?match={}", it["id"].as_str().unwrap()));
        listed.reverse();
        assert!(
            ["id", "winner", "status"].iter().all(|key| column(&listed, key) == column(own, key))
        );
    }
    for row in guest.list(&format!("{}/standings", contest.path)) {
        let won = |all: &[Value]| all.iter().filter(|it| it["winner"] == row["entrant"]).count();
        assert_has!(row, {"points": won(&played), "bouts_won": won(&battles), "played": 2});
    }

    assert_has!(battles[0], {"tournament_id": contest, "rated": false, "deal": 2});
    let events =
        guest.list(&format!("/events?subject={}&after=0", battles[0]["id"].as_str().unwrap()));
    let of_type = |name: &str| Vec::from_iter(events.iter().filter(|it| it["type"] == name));
    assert_eq!(of_type("battle.turn").len(), battles[0]["turns_played"]);
    let teams = &of_type("battle.started")[0]["data"]["battle"]["teams"];
    assert!(
        ["challenger", "opponent"]
            .iter()
            .all(|it| teams[it]["members"][0]["moves"][0]["id"].is_string())
    );
}

#[test]
fn a_frozen_world_takes_choices_and_forfeits_in_live_battles_only() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let entrants = [&ada.team, &bo.team];
    let cup = started(
        &server.admin(),
        "knockout",
        live(json!({"entrants": entrants, "turn_seconds": 600})),
    );
    let (battle, spar) = (waiting(&ada, 1).remove(0), ada.spar());
    set_access(&server, "closed");

    server.refuses(403, "world_closed", || ada.choose(&spar, 1, "move:tap"));
    server.refuses(403, "world_closed", || ada.forfeit(&spar));
    let turn = ada.choose(&battle, 1, "move:tap").expect(200);
    assert_has!(turn["battle"]["teams"]["opponent"]["members"], [{"moves": null, "moves_seen": []}]);
    bo.forfeit(&battle).expect(200);
    assert_has!(once(&cup, "finished"), {"winners": [{"id": ada.team}]});
    server.refuses(409, "battle_not_active", || ada.choose(&battle, 1, "move:tap"));
    server.refuses(409, "battle_not_active", || bo.forfeit(&battle));
}

#[test]
fn bots_that_are_absent_or_send_nonsense_time_out() {
    let server = game_with("teams.size = 1");
    let [ada, bo] = Trainer::pair(&server).map(|it| it.taking(&["tap"]));
    let entrants = [&ada.team, &bo.team];
    let cup = started(
        &server.admin(),
        "knockout",
        live(json!({"entrants": entrants, "turn_seconds": 1})),
    );
    eventually("a battle has begun", || !server.guest().list("/battles").is_empty());
    let battle = ada.client.thing("/battles", &server.guest().list("/battles")[0]);
    for (turn, choice) in [(1, "move:dance"), (9, "move:tap"), (1, "")] {
        assert!(matches!(ada.choose(&battle, turn, choice).status, 409 | 422));
    }
    assert_eq!(once(&cup, "finished")["winners"].as_array().unwrap().len(), 1);
    assert_has!(battle.get(), {"ending": "timeout", "winner": null});
    let it = matches(&server, &cup).remove(0);
    assert_has!(it, {"decided_by": "coin", "battles_won": {"challenger": 0, "opponent": 0}});
    assert!(it["summary"].as_str().unwrap().ends_with("by the toss of a coin in Cup."));
}

#[test]
fn a_round_goes_on_after_a_crash_with_its_choices_and_a_whole_turn() {
    let folder = Folder::new();
    let server = folder.serve_ruled(GAME);
    let [ada, bo] = Trainer::pair(&server);
    let settings = json!({"entrants": [&ada.team, &bo.team], "turn_seconds": 600, "cycles": 2});
    let contest = started(&server.admin(), "round_robin", live(settings));
    let battle = waiting(&ada, 1).remove(0);
    ada.choose(&battle, 1, "move:slam").expect(200);
    drop(server);
    run(&["check", "--store", &folder.path("world.db")]).succeeds();

    for folder in [&folder.after_days(1), &folder] {
        let server = folder.serve(&[]);
        let (ada, bo, contest) = (ada.at(&server), bo.at(&server), contest.at(&server));
        let ended = bo.choose(&battle, 1, "move:slam").expect(200);
        assert_has!(ended["battle"], {"ending": "defeat", "winner": {"id": ada.team}});
        bo.forfeit(&waiting(&bo, 1)[0]).expect(200);
        once(&contest, "finished");
        assert_has!(json!(standings(&server, &contest)), [{"points": 2}, {"points": 0, "played": 2}]);
    }
}

#[test]
fn cancelling_calls_off_its_battles() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &[]);
    let settings =
        json!({"entrants": [&ada.team], "house_fill": 2, "deals": 1, "turn_seconds": 600});
    let cup = started(&ada.client, "knockout", live(settings));
    let battles = waiting(&ada, 2);
    assert_eq!(server.guest().list(&format!("/battles?tournament={cup}&status=active")).len(), 2);
    cup.act("cancel").expect(200);
    assert_has!(battles[1].get(), {"status": "cancelled", "winner": null});
    assert!(battles[1].get()["summary"].as_str().unwrap().ends_with("was called off."));
    let called_off = json!({"status": "cancelled"});
    assert_has!(json!(matches(&server, &cup)), [{"status": "cancelled", "battles": [called_off, called_off]}]);
}

#[test]
fn the_charge_for_starting_does_not_hold_up_a_choice_from_the_same_address() {
    let folder = Folder::new();
    let server = Server::with(&["--rules", &folder.write("game.toml", GAME), "--rate-limit", "20"]);
    let (ada, host) = (Trainer::new(&server, "Ada", &["hare"]), server.player("Host"));
    let battle = ada.spar();
    let settings = json!({"house_fill": 45, "deals": 10, "round_seconds": HOUR});
    started(&host, "round_robin", live(settings));
    ada.team.act("spar").refused(429, "rate_limited");
    ada.choose(&battle, 1, "move:tap").expect(200);
}

#[test]
fn settings_that_do_not_go_together_are_refused_by_name() {
    let server = game();
    for (pointer, format, settings) in [
        ("/live", "knockout", json!({"live": true})),
        ("/live", "ladder", live(json!({}))),
        ("/deals", "knockout", json!({"kind": "teams", "deals": 1})),
        ("/deals", "knockout", live(json!({"deals": 11}))),
        ("/deals", "round_robin", live(json!({"deals": 1, "cycles": 2}))),
        ("/turn_seconds", "knockout", json!({"kind": "teams", "turn_seconds": 5})),
        ("/turn_seconds", "knockout", live(json!({"turn_seconds": 0}))),
    ] {
        server.refuses_field(pointer, || try_to_host(&server.admin(), format, settings));
    }
    assert_has!(open(&server.admin(), "knockout", live(json!({}))).get(), {"turn_seconds": 10, "deals": null});
    let classic = Server::new();
    classic.refuses(409, "no_species", || {
        try_to_host(&classic.admin(), "ladder", json!({"kind": "teams"}))
    });
}
