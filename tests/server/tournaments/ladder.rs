//! Ladders: the draw, the bout, and the day's matches.

use std::collections::HashSet;

use serde_json::json;

use super::tools::{
    all_rounder, clear_of_midnight, climb, crowd, draw, drawn, enter, entry, next_midnight,
    only_success, open, skilled, standings, started,
};
use crate::support::{Folder, Server, assert_has, at_once, column, instant};

#[test]
fn one_draws_sees_who_was_drawn_and_then_names_the_skill() {
    clear_of_midnight();
    let server = Server::new();
    let ladder = started(&server.admin(), "ladder", json!({}));
    let ada = skilled(&server.player("Ada"), json!({"mace": 9}));
    let bo = skilled(&server.player("Bo"), json!({"spear": 9}));
    assert_has!(enter(&ladder, &ada).expect(201), {"rank": 1, "matches_left": 10});
    server.refuses(409, "no_opponent", || draw(&ladder, &ada));
    enter(&ladder, &bo).expect(201);

    let seq = server.seq();
    let it = drawn(&ladder, &ada);
    assert_has!(it.get(), {
        "status": "pending", "round": null, "challenger": {"id": ada}, "opponent": {"id": bo},
    });
    assert_has!(entry(&ladder, &ada).get(), {"played": 0, "matches_left": 9});
    assert_has!(server.refuses(409, "duplicate_match", || draw(&ladder, &ada)), {"existing": it});
    server.refuses_field("/skill", || it.act("play"));

    let played = it.post("play", json!({"skill": "mace"})).expect(200);
    assert_has!(played, {
        "match": {
            "id": it, "status": "played", "winner": {"id": ada},
            "bouts": [{"skill": "mace", "winner": {"id": ada}}],
        },
        "standing": {"rank": 1, "points": 1, "played": 1, "bouts_won": 1, "matches_left": 9},
    });
    assert_eq!(it.get(), played["match"]);
    server.refuses(409, "match_not_pending", || it.post("play", json!({"skill": "mace"})));

    assert_has!(climb(&ladder, &ada).expect(201), {"status": "played", "winner": {"id": bo}});
    assert_eq!(server.types_after(seq), json!(["match.drawn", "match.finished", "match.finished"]));
    assert_has!(entry(&ladder, &bo).get(), {"points": 0, "played": 0, "matches_left": 10});
}

#[test]
fn only_the_asker_draws_and_plays() {
    let server = Server::new();
    let (host, bo) = (server.player("Host"), server.player("Bo"));
    let ladder = started(&host, "ladder", json!({}));
    let [asker, other] = [&server.player("Ada"), &bo].map(|owner| all_rounder(owner, 5));
    server.refuses(409, "not_entered", || draw(&ladder, &asker));
    for entrant in [&asker, &other] {
        enter(&ladder, entrant).expect(201);
    }
    let it = drawn(&ladder, &asker);
    for (stranger, status, code) in
        [(server.guest(), 401, "unauthorized"), (host, 403, "forbidden"), (bo, 403, "forbidden")]
    {
        server.refuses(status, code, || draw(&ladder, &asker.by(&stranger)));
        server.refuses(status, code, || it.by(&stranger).post("play", json!({"skill": "mace"})));
    }
}

#[test]
fn matches_are_only_for_a_ladder_that_is_running() {
    let server = Server::new();
    let field = crowd(&server.guest(), 2);
    let [cup, ladder] = ["knockout", "ladder"]
        .map(|format| open(&server.guest(), format, json!({"entrants": field})));
    server.refuses(409, "not_a_ladder", || draw(&cup, &field[0]));
    server.refuses(409, "not_a_ladder", || cup.act("finish"));
    server.refuses(409, "tournament_not_running", || draw(&ladder, &field[0]));
    server.refuses(409, "tournament_not_running", || ladder.act("finish"));

    ladder.act("start").expect(200);
    let unplayed = drawn(&ladder, &field[0]);
    assert_has!(ladder.act("finish").expect(200), {"tournament": {"status": "finished"}});
    assert_has!(unplayed.get(), {"status": "cancelled", "winner": null});
    assert_has!(entry(&ladder, &field[0]).get(), {"played": 0, "matches_left": null});
    server.refuses(409, "tournament_not_running", || draw(&ladder, &field[0]));
    let late = all_rounder(&server.guest(), 5);
    server.refuses(409, "tournament_not_open", || enter(&ladder, &late));
}

#[test]
fn the_lot_leaves_out_ones_own_the_withdrawn_and_the_last_opponent() {
    let server = Server::with(&["--seed", "1"]);
    let settings = json!({"entries_per_player": 0, "matches_per_day": 100});
    let ladder = started(&server.admin(), "ladder", settings);
    let (own, others) = (crowd(&server.player("Ada"), 3), crowd(&server.player("Bo"), 4));
    own.iter().chain(&others).for_each(|entrant| _ = enter(&ladder, entrant).expect(201));
    entry(&ladder, &others[3]).delete().expect(204);

    let met = [(); 40].map(|()| climb(&ladder, &own[0]).expect(201)["opponent"]["id"].take());
    assert!(met.windows(2).all(|two| two[0] != two[1]));
    let met: HashSet<_> = met.iter().map(|id| id.as_str().unwrap()).collect();
    assert_eq!(met, others[..3].iter().map(|it| it.id.as_str()).collect());
}

#[test]
fn it_ranks_by_points_and_then_by_fewer_played() {
    let server = Server::new();
    let field = [(); 5].map(|()| skilled(&server.guest(), json!({})));
    let climbers = [(); 4].map(|()| skilled(&server.guest(), json!({"spear": 1})));
    let ladder = started(&server.guest(), "ladder", json!({"entrants": field}));
    // Each climbs alone among those whom it must beat, and leaves. Those who left come last,
    // in the order of their records.
    for (climber, wins) in climbers.iter().zip([1, 2, 2, 2]) {
        enter(&ladder, climber).expect(201);
        (0..wins).for_each(|_| _ = climb(&ladder, climber).expect(201));
        if climber.id == climbers[1].id {
            draw(&ladder, climber).expect(201);
        }
        entry(&ladder, climber).delete().expect(204);
    }
    let table = standings(&server, &ladder);
    assert_eq!(column(&table, "rank"), json!([1, 1, 1, 1, 1, 6, 6, 8, 9]));
    assert_has!(table[7], {"entrant": {"id": climbers[1]}, "points": 2, "played": 3});
}

#[test]
fn the_days_matches_run_out_and_come_back_at_midnight() {
    clear_of_midnight();
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let field = crowd(&server.guest(), 2);
    let ladder =
        started(&server.guest(), "ladder", json!({"entrants": field, "matches_per_day": 2}));
    for _ in 0..2 {
        climb(&ladder, &field[0]).expect(201);
    }
    let problem = server.refuses(409, "cooldown", || draw(&ladder, &field[0]));
    assert_eq!(instant(&problem["retry_at"]), next_midnight());
    assert!(draw(&ladder, &field[0]).header("retry-after").is_some());

    let tomorrow = folder.after_days(1);
    let server = tomorrow.serve(&[]);
    assert_has!(entry(&ladder, &field[0].at(&server)).get(), {"played": 2, "matches_left": 2});
    climb(&ladder, &field[0].at(&server)).expect(201);
}

#[test]
fn a_new_entrant_brings_no_new_matches_where_a_player_has_one_entry() {
    clear_of_midnight();
    let server = Server::new();
    let ada = server.player("Ada");
    for (entries_per_player, left) in [(1, 1), (2, 3)] {
        let settings = json!({
            "entrants": crowd(&server.guest(), 1), "matches_per_day": 3,
            "entries_per_player": entries_per_player,
        });
        let (ladder, first) = (started(&server.admin(), "ladder", settings), all_rounder(&ada, 5));
        enter(&ladder, &first).expect(201);
        for _ in 0..2 {
            climb(&ladder, &first).expect(201);
        }
        first.delete().expect(204);
        assert_has!(enter(&ladder, &all_rounder(&ada, 5)).expect(201), {"matches_left": left});
    }
}

#[test]
fn a_draw_is_lost_if_the_asker_withdraws_and_given_back_if_the_opponent_does() {
    clear_of_midnight();
    let server = Server::new();
    let [asker, other] = [9, 1].map(|level| all_rounder(&server.guest(), level));
    let ladder = started(&server.guest(), "ladder", json!({"entrants": [asker, other]}));

    let dodged = drawn(&ladder, &asker);
    entry(&ladder, &asker).delete().expect(204);
    assert_has!(dodged.get(), {"status": "walkover", "winner": {"id": other}});
    server.refuses(409, "not_entered", || draw(&ladder, &asker));
    let back = enter(&ladder, &asker).expect(201);
    assert_has!(back, {"withdrawn": false, "points": 0, "played": 1, "matches_left": 9});
    assert_has!(ladder.get(), {"entries": 2});

    let deserted = drawn(&ladder, &asker);
    other.delete().expect(204);
    assert_has!(deserted.get(), {"status": "cancelled"});
    assert_has!(entry(&ladder, &asker).get(), {"played": 1, "matches_left": 9});
}

#[test]
fn a_double_click_draws_once_and_plays_once() {
    let server = Server::new();
    let field = crowd(&server.guest(), 3);
    let ladder = started(&server.guest(), "ladder", json!({"entrants": field}));
    let made = only_success(at_once(6, |_| draw(&ladder, &field[0])), "duplicate_match");
    let it = server.guest().thing("/matches", &made);
    only_success(at_once(6, |_| it.post("play", json!({"skill": "mace"}))), "match_not_pending");
    assert_has!(entry(&ladder, &field[0]).get(), {"played": 1});
}
