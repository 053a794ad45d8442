//! Prizes: who gets what, and when.

use serde_json::{Value, json};

use super::tools::{all_rounder, climb, crowd, entry, once, standings, started};
use crate::hosting::tools::eventually;
use crate::support::{Server, assert_has, column};

#[test]
fn prizes_are_minted_by_place_before_the_finish_is_announced() {
    let server = Server::new();
    let field = [("Ada", 9), ("Bo", 6), ("Cy", 3)]
        .map(|(name, level)| all_rounder(&server.player(name), level));
    let cup =
        started(&server.admin(), "round_robin", json!({"entrants": field, "prizes": [100, 40, 7]}));
    // The last won no match, and has a place all the same.
    assert_eq!(column(&standings(&server, &cup), "prize"), json!([100, 40, 7]));
    assert_eq!(column(&server.guest().list("/fighters"), "wealth"), json!([150, 90, 57]));
    assert_has!(json!(server.events_after(server.seq() - 4)), [
        {"type": "fighter.granted", "data": {"fighter": {"id": field[0]}, "amount": 100}},
        {"type": "fighter.granted", "data": {"fighter": {"id": field[1]}, "amount": 40}},
        {"type": "fighter.granted", "data": {"fighter": {"id": field[2]}, "amount": 7}},
        {"type": "tournament.finished"},
    ]);
}

#[test]
fn equals_split_the_places_that_they_span_rounded_down() {
    let server = Server::new();
    let settings = json!({"entrants": crowd(&server.guest(), 8), "prizes": [100, 50, 20, 5, 9]});
    let cup = started(&server.admin(), "knockout", settings);
    assert_eq!(column(&standings(&server, &cup), "prize"), json!([100, 50, 12, 12, 2, 2, 2, 2]));
}

#[test]
fn a_creatures_prize_is_experience() {
    let server = Server::ruled("entry.free_experience = false\ndaily.experience = 10");
    let (giant, newt) =
        (server.player("Ada").creature(900, 900, 9), server.guest().creature(9, 1, 1));
    started(
        &server.admin(),
        "knockout",
        json!({"kind": "creatures", "entrants": [giant, newt], "prizes": [500]}),
    );
    assert_has!(giant.get(), {"experience": 500, "level": 3});
    assert_eq!(
        server.types_after(server.seq() - 2),
        json!(["creature.trained", "tournament.finished"])
    );
}

#[test]
fn nothing_is_paid_to_one_who_withdrew_or_when_it_is_cancelled() {
    let server = Server::new();
    let [best, rest] = [9, 1].map(|level| all_rounder(&server.guest(), level));
    let [left, cancelled] = [(); 2].map(|()| {
        let ladder =
            started(&server.admin(), "ladder", json!({"entrants": [best, rest], "prizes": [100]}));
        climb(&ladder, &best).expect(201);
        ladder
    });
    entry(&left, &best).delete().expect(204);
    left.act("finish").expect(200);
    cancelled.act("cancel").expect(200);
    assert_eq!(column(&server.guest().list("/fighters"), "wealth"), json!([50, 50]));
}

#[test]
fn a_long_ladder_pays_in_steps_names_20_winners_and_keeps_1024_standings() {
    let server = Server::new();
    let (guest, field) = (server.guest(), crowd(&server.guest(), 1_030));
    let ladder =
        started(&server.admin(), "ladder", json!({"entrants": field[..1_000], "prizes": [6_000]}));
    field[1_000..]
        .iter()
        .for_each(|it| _ = ladder.post("entries", json!({"entrant": it})).expect(201));
    let won = |it: &Value| it["winner"] == it["challenger"];
    let winners = field[..600].iter().filter(|it| won(&climb(&ladder, it).expect(201))).count();

    assert_has!(ladder.act("finish").expect(200), {"tournament": {"status": "running"}});
    ladder.act("finish").refused(409, "tournament_not_running");
    let finished = once(&ladder, "finished");
    assert_eq!(
        (finished["winners"].as_array().unwrap().len(), &finished["entries"]),
        (20, &json!(1_030))
    );
    assert_eq!(standings(&server, &ladder).len(), 1_024);
    let paid = guest.list("/events?type=fighter.granted&limit=500");
    assert_eq!(paid.len(), winners);
    assert!(paid.iter().all(|it| it["data"]["fighter"]["wealth"] == 50 + 6_000 / winners));
}

#[test]
fn deleting_cannot_stop_the_prizes_half_paid() {
    let server = Server::new();
    let field = crowd(&server.guest(), 400);
    let ladder = started(&server.admin(), "ladder", json!({"entrants": field, "prizes": [4_000]}));
    let won = |it: &Value| it["winner"] == it["challenger"];
    let winners = field.iter().filter(|it| won(&climb(&ladder, it).expect(201))).count();

    ladder.act("finish").expect(200);
    eventually("it is deleted", || {
        let answer = ladder.delete();
        if answer.status != 204 {
            answer.refused(409, "tournament_not_running");
        }
        answer.status == 204
    });
    assert_eq!(server.guest().list("/events?type=fighter.granted&limit=500").len(), winners);
}

#[test]
fn a_creature_in_a_battle_gets_its_prize_when_the_battle_ends() {
    let server = Server::new();
    let guest = server.guest();
    let (giant, rival) = (guest.creature(900, 900, 9), guest.creature(9_000, 20, 1));
    let (battle, ..) = giant.battle(&rival);
    let (before, entrants) = (giant.get(), [&giant, &guest.creature(9, 1, 1)]);
    for _ in 0..2 {
        let settings = json!({"kind": "creatures", "entrants": entrants, "prizes": [250]});
        let cup = started(&server.admin(), "knockout", settings);
        assert_has!(standings(&server, &cup)[0], {"prize": 250});
    }
    assert_eq!(giant.get(), before);

    battle.post("forfeit", json!({"side": giant})).expect(200);
    assert_has!(giant.get(), {"experience": 500, "level": 3, "battle_id": null});
}
