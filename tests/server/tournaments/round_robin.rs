//! Round robins, and what a match leaves alone.

use std::collections::HashSet;

use serde_json::json;

use super::tools::{all_rounder, crowd, enter, matches, open, pair, standings, started};
use crate::support::{Server, assert_has};

#[test]
fn everyone_meets_everyone_once_and_nobody_plays_twice_in_a_round() {
    let server = Server::new();
    let everyone = crowd(&server.guest(), 9);
    for count in 2..=9 {
        let cup = started(&server.guest(), "round_robin", json!({"entrants": everyone[..count]}));
        assert_has!(cup.get(), {"status": "finished", "rounds": count - 1 + count % 2});
        let played = matches(&server, &cup);
        let pairs: HashSet<_> = played.iter().map(pair).collect();
        let turns: HashSet<_> =
            played.iter().flat_map(|it| pair(it).map(|id| (it["round"].as_u64(), id))).collect();
        assert_eq!([played.len(), pairs.len(), turns.len() / 2], [count * (count - 1) / 2; 3]);
    }
}

#[test]
fn ranks_agree_with_a_recount_by_points_and_then_bouts() {
    let server = Server::with(&["--seed", "1"]);
    let equals = [5; 12].map(|level| all_rounder(&server.guest(), level));
    let cup = started(&server.guest(), "round_robin", json!({"entrants": equals}));
    let (played, table) = (matches(&server, &cup), standings(&server, &cup));
    let bouts: Vec<_> = played.iter().flat_map(|it| it["bouts"].as_array().unwrap()).collect();
    let scores = Vec::from_iter(table.iter().map(|row| {
        let points = played.iter().filter(|it| it["winner"] == row["entrant"]).count();
        (points, bouts.iter().filter(|it| it["winner"] == row["entrant"]).count())
    }));
    assert!(scores.is_sorted_by(|above, below| above >= below), "{scores:?}");
    for (row, score) in table.iter().zip(&scores) {
        let rank = 1 + scores.iter().filter(|&other| other > score).count();
        assert_has!(row, {"rank": rank, "points": score.0, "bouts_won": score.1, "played": 11});
    }
}

#[test]
fn the_field_is_full_at_128() {
    let server = Server::new();
    let field = crowd(&server.guest(), 129);
    let body = json!({"name": "Cup", "format": "round_robin", "entrants": field});
    server.refuses(409, "limit_reached", || server.guest().post("/tournaments", body));
    let cup = open(&server.guest(), "round_robin", json!({"entrants": field[1..]}));
    server.refuses(409, "limit_reached", || enter(&cup, &field[0]));
}

#[test]
fn travel_poverty_waits_wounds_and_battles_stop_no_match_and_no_match_changes_a_fighter() {
    let server = Server::ruled("fights.rematch_seconds = 3600");
    let guest = server.guest();
    let kinds = ["knight_errant", "fighter", "warrior", "wizard", "wizard", "fighter"];
    let field = kinds.map(|kind| guest.fighter(kind, 10, if kind == "warrior" { 10 } else { 0 }));
    let [away, broke, bully, battling, other, wounded] = &field;
    away.act("travel").expect(200);
    assert_has!(bully.fight(broke), {"opponent": {"wealth": 0}});
    while bully.hit("strike", wounded).expect(200)["defeated"] == false {}
    battling.battle(other);

    let before = server.snapshot().1;
    let cup = started(&guest, "round_robin", json!({"entrants": field}));
    assert_eq!(guest.list(&format!("/matches?tournament={cup}&status=played")).len(), 15);
    assert_eq!(server.snapshot().1, before);
    assert_eq!(guest.list("/fights").len(), 1);
}

#[test]
fn a_match_raises_no_skill() {
    let server = Server::with(&["--seed", "1"]);
    let [better, worse] = [1, 0].map(|level| all_rounder(&server.guest(), level));
    for _ in 0..40 {
        let cup = started(&server.guest(), "round_robin", json!({"entrants": [better, worse]}));
        assert_has!(standings(&server, &cup)[1], {"entrant": {"id": worse}, "bouts_won": 0});
    }
}
