//! Starts and ends by the clock, and tournaments that repeat.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::tools::{DAY, all_rounder, climb, crowd, once, open, started};
use crate::hosting::tools::eventually;
use crate::support::{Folder, Server, Thing, assert_has, column, instant};

fn from_now(time: Duration) -> String {
    (Timestamp::now() + time).to_string()
}

/// Newest first.
fn series(server: &Server, first: &Thing) -> Vec<Value> {
    server.guest().list(&format!("/tournaments?series={first}"))
}

#[test]
fn it_starts_and_a_ladder_ends_with_nobody_asking() {
    let server = Server::new();
    let (field, mut stream) =
        (crowd(&server.guest(), 2), server.guest().stream("?type=tournament.finished"));
    let [start, end] = [3, 4].map(|seconds| from_now(Duration::from_secs(seconds)));
    let cup = open(&server.guest(), "knockout", json!({"entrants": field, "starts_at": start}));
    let ladder = open(&server.guest(), "ladder", json!({"starts_at": start, "ends_at": end}));
    for (tournament, due) in [(cup, "starts_at"), (ladder, "ends_at")] {
        let finished = stream.event()["data"]["tournament"].take();
        assert_has!(finished, {"id": tournament});
        assert!(instant(&finished["ended_at"]) >= instant(&finished[due]));
    }
}

#[test]
fn when_one_ends_the_next_opens_with_the_same_settings_and_no_entries() {
    let server = Server::new();
    let first = started(
        &server.admin(),
        "round_robin",
        json!({
            "starts_at": from_now(DAY), "repeat": "weekly", "prizes": [9], "entries_per_player": 3,
            "entrants": crowd(&server.guest(), 2),
        }),
    );
    let all = series(&server, &first);
    assert_has!(json!(all), [
        {"status": "open", "name": "Cup", "format": "round_robin", "series": first, "entries": 0,
         "repeat": "weekly", "prizes": [9], "entries_per_player": 3},
        {"status": "finished", "id": first, "series": first},
    ]);
    assert_eq!(instant(&all[0]["starts_at"]), instant(&all[1]["starts_at"]) + DAY * 7);
}

#[test]
fn a_monthly_series_keeps_to_the_last_day_and_a_quiet_month_does_not_end_it() {
    let server = Server::new();
    let first = open(
        &server.admin(),
        "knockout",
        json!({"starts_at": "2092-01-31T18:00:00Z", "repeat": "monthly"}),
    );
    for day in ["2092-02-29", "2092-03-31", "2092-04-30"] {
        let newest = server.admin().thing("/tournaments", &series(&server, &first)[0]);
        assert_has!(newest.act("start").expect(200), {"tournament": {"status": "cancelled"}});
        assert_has!(series(&server, &first)[0], {"status": "open", "starts_at": format!("{day}T18:00:00.000Z")});
    }
}

#[test]
fn cancelling_or_deleting_ends_a_series() {
    let server = Server::new();
    let daily = json!({"starts_at": from_now(DAY), "repeat": "daily"});
    open(&server.admin(), "knockout", daily.clone()).act("cancel").expect(200);
    started(&server.admin(), "ladder", daily).delete().expect(204);
    assert_eq!(column(&server.guest().list("/tournaments"), "status"), json!(["cancelled"]));
}

#[test]
fn after_a_long_stop_the_season_that_was_due_ends_once_and_missed_ones_are_not_made() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let [best, rest] = [9, 1].map(|level| all_rounder(&server.guest(), level));
    let season = started(
        &server.admin(),
        "ladder",
        json!({
            "starts_at": from_now(DAY), "repeat": "weekly", "prizes": [100], "entrants": [best, rest],
        }),
    );
    climb(&season, &best).expect(201);

    let later = folder.after_days(30);
    let server = later.serve(&[]);
    once(&season.at(&server), "finished");
    drop(server);
    let server = later.serve(&[]);
    let all = series(&server, &season);
    assert_has!(json!(all), [{"status": "running", "entries": 0}, {"winners": [{"id": best}]}]);
    let weeks = |count: u32| instant(&all[1]["starts_at"]) + DAY * 7 * count;
    let times = [&all[1]["ends_at"], &all[0]["starts_at"], &all[0]["ends_at"]];
    assert_eq!(times.map(instant), [1, 4, 5].map(weeks));
    assert_has!(best.at(&server).get(), {"wealth": 150});
}

#[test]
fn after_a_long_stop_the_cup_that_was_due_is_played_and_the_next_lies_ahead() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let cup = open(
        &server.admin(),
        "knockout",
        json!({
            "starts_at": from_now(DAY / 2), "repeat": "daily", "entrants": crowd(&server.guest(), 2),
        }),
    );
    let later = folder.after_days(10);
    let server = later.serve(&[]);
    eventually("the next is open", || series(&server, &cup).len() > 1);
    let all = series(&server, &cup);
    assert_eq!(column(&all, "status"), json!(["open", "finished"]));
    assert_eq!(instant(&all[0]["starts_at"]), instant(&all[1]["starts_at"]) + DAY * 10);
}

#[test]
fn a_monthly_series_keeps_to_the_dates_of_its_offset() {
    let server = Server::new();
    let settings = json!({"starts_at": "2127-03-01T00:00:00+09:00", "repeat": "monthly"});
    let season = open(&server.admin(), "ladder", settings);
    assert_has!(season.get(), {"ends_at": "2127-03-31T15:00:00.000Z"});
    season.act("start").expect(200);
    season.act("finish").expect(200);
    assert_has!(server.guest().list(&format!("/tournaments?series={season}"))[0], {
        "starts_at": "2127-03-31T15:00:00.000Z",
        "ends_at": "2127-04-30T15:00:00.000Z",
    });
}
