//! Knockouts: the draw, byes, rounds and ranks.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::json;

use super::tools::{
    HOUR, all_rounder, crowd, matches, once, only_success, open, pair, standings, started,
};
use crate::support::{Server, assert_has, at_once, column, instant};

#[test]
fn a_whole_contest_is_two_calls() {
    let server = Server::new();
    let field = [1, 9, 3, 5].map(|level| all_rounder(&server.guest(), level));
    let seq = server.seq();
    let body = json!({"name": "Cup", "format": "knockout", "entrants": field});
    let created = server.guest().post("/tournaments", body);
    let cup = server.guest().thing("/tournaments", &created.expect(201));
    assert_eq!(created.header("location"), Some(&*cup.path));
    assert_has!(created.json(), {
        "name": "Cup", "format": "knockout", "kind": "fighters", "status": "open", "host": null,
        "house": false, "series": null, "entries": 4, "entries_per_player": 1, "round": null,
        "rounds": null, "round_seconds": 0, "next_round_at": null, "matches_per_day": 10,
        "prizes": [], "repeat": null, "winners": [], "starts_at": null, "ends_at": null,
        "ended_at": null,
    });

    let ended = cup.act("start").expect(200)["tournament"].take();
    assert_has!(ended, {"status": "finished", "round": 2, "rounds": 2, "winners": [{"id": field[1]}]});
    assert_eq!(cup.get(), ended);
    assert_has!(json!(standings(&server, &cup)), [
        {"rank": 1, "entrant": {"id": field[1]}, "owner": null, "points": 2, "played": 2,
         "bouts_won": 4, "matches_left": null, "withdrawn": false, "prize": 0},
        {"rank": 2, "points": 1, "played": 2},
        {"rank": 3, "points": 0, "played": 1},
        {"rank": 3, "points": 0, "played": 1},
    ]);
    let story = [
        &["tournament.created"][..],
        &["tournament.entered"; 4],
        &["tournament.started"],
        &["match.finished"; 3],
        &["tournament.finished"],
    ];
    assert_eq!(server.types_after(seq), json!(story.concat()));
    assert_eq!(server.guest().list(&format!("/events?subject={cup}")), server.events_after(seq));
}

#[test]
fn byes_fall_in_the_first_round_only_and_are_no_match_and_no_point() {
    let server = Server::new();
    let everyone = crowd(&server.guest(), 17);
    for count in 2..=17_usize {
        let cup = started(&server.guest(), "knockout", json!({"entrants": everyone[..count]}));
        let (played, table) = (matches(&server, &cup), standings(&server, &cup));
        let seats = count.next_power_of_two();
        assert_has!(cup.get(), {"status": "finished", "rounds": seats.ilog2()});
        for round in 1..=seats.ilog2() {
            let expected = if round == 1 { count - seats / 2 } else { seats >> round };
            assert_eq!(played.iter().filter(|it| it["round"] == round).count(), expected);
        }
        let ranks = (0..count).map(|above| if above == 0 { 1 } else { (1 << above.ilog2()) + 1 });
        assert_eq!(column(&table, "rank"), json!(Vec::from_iter(ranks)));
        for row in &table {
            let won = played.iter().filter(|it| it["winner"] == row["entrant"]).count();
            assert_has!(row, {"points": won, "played": won + usize::from(row["rank"] != 1)});
        }
    }
}

#[test]
fn the_draw_is_by_lot() {
    let server = Server::with(&["--seed", "1"]);
    let field = crowd(&server.guest(), 3);
    let mut openers = HashSet::new();
    for _ in 0..30 {
        let cup = started(&server.guest(), "knockout", json!({"entrants": field}));
        openers.insert(pair(&matches(&server, &cup)[0]).join(" "));
    }
    assert_eq!(openers.len(), 3);
}

#[test]
fn a_round_is_announced_and_then_waits() {
    let server = Server::new();
    let settings = json!({"entrants": crowd(&server.guest(), 4), "round_seconds": HOUR});
    let cup = started(&server.guest(), "knockout", settings);
    let pending = matches(&server, &cup);
    assert_has!(json!(pending), [{"slot": 0}, {"slot": 1}]);
    assert_has!(pending[0], {
        "tournament": {"id": cup, "name": "Cup"}, "round": 1, "status": "pending", "winner": null,
        "bouts": [], "turns_played": null, "played_at": null,
    });
    assert_has!(cup.get(), {"status": "running", "round": 1, "rounds": 2, "winners": []});
    let due = instant(&pending[0]["created_at"]) + Duration::from_secs(HOUR);
    assert_eq!(instant(&cup.get()["next_round_at"]), due);

    let first = server.guest().thing("/matches", &pending[0]);
    assert_eq!(first.get(), pending[0]);
    server.refuses(409, "not_a_ladder", || first.post("play", json!({"skill": "mace"})));
}

#[test]
fn rounds_are_played_with_nobody_asking_and_pairs_feed_the_next_round() {
    let server = Server::new();
    let settings = json!({"entrants": crowd(&server.guest(), 8), "round_seconds": 1});
    let cup = started(&server.guest(), "knockout", settings);
    let mut stream = server.guest().stream("?after=0&type=tournament.finished");
    assert_has!(stream.event(), {"data": {"tournament": {"id": cup, "next_round_at": null}}});

    let played = matches(&server, &cup);
    assert_eq!(server.guest().list("/events?type=match.drawn").len(), 7);
    for (index, it) in played.iter().enumerate() {
        assert!(instant(&it["played_at"]) >= instant(&it["created_at"]) + Duration::from_secs(1));
        assert_eq!(server.guest().thing("/matches", it).get(), *it);
        if let Some(next) = played.get(4 + index / 2) {
            assert!(pair(next).contains(&it["winner"]["id"].as_str().unwrap()));
        }
    }
}

#[test]
fn with_fewer_than_two_at_the_start_it_is_cancelled() {
    let server = Server::new();
    for format in ["knockout", "round_robin"] {
        for entrants in [vec![], crowd(&server.guest(), 1)] {
            let cup = open(&server.guest(), format, json!({"entrants": entrants}));
            let answer = cup.act("start").expect(200);
            assert_has!(answer, {"tournament": {"status": "cancelled", "winners": []}});
        }
    }
}

#[test]
fn a_double_click_starts_it_once() {
    let server = Server::new();
    let cup = open(&server.guest(), "knockout", json!({"entrants": crowd(&server.guest(), 8)}));
    only_success(at_once(6, |_| cup.act("start")), "tournament_not_open");
    assert_eq!(matches(&server, &cup).len(), 7);
}

#[test]
fn the_largest_field_is_full_and_is_played_to_its_end() {
    let server = Server::new();
    let field = crowd(&server.guest(), 1_025);
    let cup = open(&server.guest(), "knockout", json!({"entrants": field[1..]}));
    server.refuses(409, "limit_reached", || cup.post("entries", json!({"entrant": field[0]})));

    assert_has!(cup.act("start").expect(200), {"tournament": {"status": "running", "rounds": 10}});
    once(&cup, "finished");
    assert_eq!((matches(&server, &cup).len(), standings(&server, &cup).len()), (1_023, 1_024));
}
