//! `enter_everyone`, `house_fill` and `cycles`.

use serde_json::json;

use super::tools::{
    all_rounder, climb, crowd, enter, matches, open, standings, started, try_to_host,
};
use crate::hosting::tools::{set_access, set_suspended};
use crate::support::{Server, assert_has, column};

#[test]
fn the_admin_enters_each_players_oldest_even_in_a_closed_world() {
    let server = Server::new();
    let [ada, bo, cy, _] = ["Ada", "Bo", "Cy", "Di"].map(|name| server.player(name));
    ada.create("/people", json!({"name": "No Fighter", "age": 30, "wealth": 5}));
    let fighters = [&ada, &ada, &bo, &bo, &cy, &server.guest()].map(|it| all_rounder(it, 5));
    let creatures = [&ada, &ada, &bo, &bo, &cy, &server.guest()].map(|it| it.creature(30, 9, 2));
    set_suspended(&server, &cy.me(), true);
    server
        .refuses(403, "forbidden", || try_to_host(&ada, "ladder", json!({"enter_everyone": true})));
    set_access(&server, "closed");

    for (kind, all) in [("fighters", fighters), ("creatures", creatures)] {
        let settings =
            json!({"kind": kind, "enter_everyone": true, "entrants": [all[3]], "cycles": 3});
        let cup = started(&server.admin(), "round_robin", settings);
        assert_has!(cup.get(), {"status": "finished", "entries": 2, "rounds": 3, "enter_everyone": true});
        for entrant in [&all[0], &all[3]] {
            assert_has!(server.admin().get(&format!("{}/entries/{entrant}", cup.path)).expect(200), {"played": 3});
        }
    }
}

#[test]
fn the_house_fills_the_field_with_or_without_fighters_of_its_own_and_takes_no_prize() {
    for rules in ["house.fighters = 0", "house.fighters = 3"] {
        let server = Server::ruled(rules);
        let ada = server.player("Ada");
        for (kind, own) in
            [("fighters", all_rounder(&ada, 5)), ("creatures", ada.creature(30, 9, 2))]
        {
            let settings =
                json!({"kind": kind, "entrants": [own], "house_fill": 6, "prizes": vec![9; 6]});
            let cup = started(&server.admin(), "round_robin", settings);
            assert_eq!(column(&matches(&server, &cup), "status"), json!(vec!["played"; 15]));
            for row in standings(&server, &cup) {
                assert_eq!(row["prize"], if row["entrant"]["id"] == own.id { 9 } else { 0 });
            }
        }
    }
}

#[test]
fn the_house_is_in_the_draw_of_a_ladder_that_it_fills() {
    let server = Server::new();
    let ada = server.player("Ada");
    let (ladder, own) = (started(&ada, "ladder", json!({"house_fill": 2})), all_rounder(&ada, 5));
    enter(&ladder, &own).expect(201);
    assert_has!(climb(&ladder, &own).expect(201), {"status": "played"});
}

#[test]
fn a_tournament_comes_to_20000_matches_at_most() {
    let server = Server::new();
    let guest = server.guest();
    // 45 entrants play 19,800 matches in 20 cycles, and 46 would play 20,700.
    let field = crowd(&guest, 46);
    let cup = open(&guest, "round_robin", json!({"cycles": 20, "entrants": field[1..]}));
    server.refuses(409, "limit_reached", || enter(&cup, &field[0]));
    let host = |format, settings| try_to_host(&guest, format, settings);
    server.refuses_field("/house_fill", || {
        host("round_robin", json!({"cycles": 20, "house_fill": 46}))
    });
    server.refuses_field("/cycles", || host("round_robin", json!({"cycles": 21})));
    server.refuses_field("/cycles", || host("knockout", json!({"cycles": 2})));

    all_rounder(&server.player("Ada"), 5);
    let settings = json!({"cycles": 20, "entrants": field[1..], "enter_everyone": true});
    let cup = open(&server.admin(), "round_robin", settings);
    server.refuses(409, "limit_reached", || cup.act("start"));
}
