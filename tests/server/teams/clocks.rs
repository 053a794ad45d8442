//! Turn clocks. These tests wait on a stream, so that no request prompts the server.

use jiff::SignedDuration;
use serde_json::json;

use super::tools::*;
use crate::support::{Server, Thing, assert_has, instant};

/// No random choice of theirs can end a battle early.
fn harmless(server: &Server) -> [Trainer; 2] {
    Trainer::pair(server).map(|it| it.taking(&["tap"]))
}

fn against_auto(auto: &Trainer, other: &Trainer) -> Thing {
    let body = json!({"challenger": auto.team, "opponent": other.team, "auto": true});
    let battle = auto.client.create("/battles", body).by(&other.client);
    battle.act("accept").expect(200);
    battle
}

#[test]
fn a_first_timeout_is_a_random_choice_and_a_second_in_a_row_loses() {
    let server = game_with("battles.turn_seconds = 1");
    let [ada, bo] = harmless(&server);
    let mut stream = server.guest().stream("?type=battle.turn,battle.finished");
    against_auto(&ada, &bo);

    assert_has!(stream.event()["data"]["steps"][2], {"side": "opponent", "move_id": "tap"});
    assert_has!(stream.event()["data"]["battle"], {
        "ending": "timeout", "winner": {"id": ada.team}, "turns_played": 1,
    });
    assert_has!(bo.team.get(), {"losses": 1});
}

#[test]
fn a_third_timeout_in_all_loses() {
    let server = game_with("battles.turn_seconds = 3");
    let [ada, bo] = harmless(&server);
    let mut stream = server.guest().stream("?type=battle.turn,battle.finished");
    let battle = against_auto(&ada, &bo);
    for missed in [1, 3] {
        assert_has!(stream.event()["data"], {"turn": missed});
        bo.choose(&battle, missed + 1, "move:tap").expect(200);
        stream.event();
    }
    assert_has!(stream.event()["data"]["battle"], {"ending": "timeout", "turns_played": 4});
}

#[test]
fn when_both_sides_time_out_for_good_nobody_wins() {
    let server = game_with("battles.turn_seconds = 1");
    let [ada, bo] = harmless(&server);
    let mut stream = server.guest().stream("?type=battle.finished");
    ada.battle(&bo);
    assert_has!(stream.event()["data"]["battle"], {"ending": "timeout", "winner": null});
    assert_has!(ada.team.get(), {"rating": 1500, "wins": 0, "losses": 0});
}

#[test]
fn a_first_choice_leaves_the_clock_alone_and_the_house_waits_a_day() {
    let server = game_with("battles.turn_seconds = 600");
    let [ada, bo] = harmless(&server);
    let battle = ada.battle(&bo);
    let before = battle.get()["expires_at"].take();
    assert_eq!(ada.choose(&battle, 1, "move:tap").expect(200)["battle"]["expires_at"], before);

    for battle in [ada.spar().get(), ada.explore("field").get()] {
        let left = instant(&battle["expires_at"]).duration_since(instant(&battle["created_at"]));
        assert_eq!(left, SignedDuration::from_hours(24));
    }
}
