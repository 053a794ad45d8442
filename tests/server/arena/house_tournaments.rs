//! The house's ladders and its cup.

use jiff::civil::{Time, Weekday};
use jiff::tz::Offset;
use serde_json::{Value, json};

use super::house;
use crate::hosting::tools::{amend, eventually};
use crate::support::{Folder, Server, Thing, assert_has, column, instant};
use crate::tournaments::tools::{
    all_rounder, clear_of_midnight, climb, enter, next_midnight, once, standings,
};

fn the_houses(server: &Server, query: &str) -> Vec<Value> {
    server.guest().list(&format!("/tournaments?house=true&{query}"))
}

fn newest(server: &Server, query: &str) -> Thing {
    server.admin().thing("/tournaments", &the_houses(server, query)[0])
}

#[test]
fn they_turn_over_at_midnight_on_monday_or_the_first_and_follow_the_rules() {
    clear_of_midnight();
    let server = Server::ruled("house = { ladder = 'weekly', cup = 'daily', cup_prize = 40 }");
    let turnover = |time: &Value| Offset::UTC.to_datetime(instant(time));
    let ladders = the_houses(&server, "format=ladder&status=running");
    assert_eq!(column(&ladders, "kind"), json!(["creatures", "fighters"]));
    let end = turnover(&ladders[0]["ends_at"]);
    assert_eq!((end.weekday(), end.time()), (Weekday::Monday, Time::midnight()));
    let cup = newest(&server, "format=knockout");
    assert_has!(cup.get(), {"status": "open", "repeat": "daily", "round_seconds": 60, "prizes": [40, 20, 10]});
    assert_eq!(instant(&cup.get()["starts_at"]), next_midnight());

    amend(&server, json!({"house": {"ladder": "monthly", "cup": "none", "matches_per_day": 3}}));
    let all = the_houses(&server, "");
    let monthly = json!({"status": "running", "repeat": "monthly", "matches_per_day": 3});
    assert_has!(json!(all), [monthly, monthly]);
    assert_eq!(turnover(&all[0]["ends_at"]).day(), 1);
}

#[test]
fn its_fighters_are_in_the_ladders_draw_with_no_standing() {
    let server = Server::ruled("house = { fighters = 3, ladder = 'monthly' }");
    let (ladder, field) = (newest(&server, "kind=fighters"), house(&server));
    let (ada, lone) = (server.player("Ada"), all_rounder(&server.player("Bo"), 5));
    enter(&ladder, &lone).expect(201);
    let opponent = climb(&ladder, &lone).expect(201)["opponent"].take();
    assert!(field.iter().any(|it| opponent["id"] == it.id));
    assert_has!(json!(standings(&server, &ladder)), [{"entrant": {"id": lone}, "played": 1}]);
    server.refuses(403, "forbidden", || enter(&ladder, &field[0]));
    server.refuses(403, "forbidden", || ladder.by(&ada).act("finish"));
}

#[test]
fn its_fighters_fill_the_cup_to_eight_before_the_entries_are_counted() {
    clear_of_midnight();
    let folder = Folder::new();
    let server = folder.serve_ruled("house = { fighters = 12, cup = 'daily' }");
    let cup = newest(&server, "");
    enter(&cup, &all_rounder(&server.player("Ada"), 5)).expect(201);

    let tomorrow = folder.after_days(1);
    let server = tomorrow.serve(&[]);
    assert_has!(once(&cup.at(&server), "running"), {"entries": 8, "round": 1, "rounds": 3});
}

#[test]
fn a_season_pays_and_is_kept_and_one_that_no_player_entered_is_deleted() {
    let folder = Folder::new();
    let server =
        folder.serve_ruled("house = { ladder = 'weekly', cup = 'weekly', ladder_prize = 400 }");
    let season = newest(&server, "format=ladder&kind=fighters");
    let [best, rest] =
        [("Ada", 9), ("Bo", 1)].map(|(name, level)| all_rounder(&server.player(name), level));
    for it in [&best, &rest] {
        enter(&season, it).expect(201);
    }
    climb(&season, &best).expect(201);

    let later = folder.after_days(21);
    let server = later.serve(&[]);
    once(&season.at(&server), "finished");
    let deleted = || server.guest().list("/events?type=tournament.deleted").len();
    eventually("the empty ones are deleted", || deleted() == 2);
    assert_has!(best.at(&server).get(), {"wealth": 450});
    let count = |status| the_houses(&server, &format!("status={status}")).len();
    assert_eq!(["open", "running", "finished", "cancelled"].map(count), [1, 2, 1, 0]);
    assert_has!(newest(&server, "format=ladder&kind=fighters").get(), {"series": season, "entries": 0});
}
