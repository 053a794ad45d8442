//! A knight's journeys.

use serde_json::json;

use crate::support::{Server, assert_has, instant};

#[test]
fn a_knight_sets_out_once_and_returns_once() {
    let server = Server::new();
    let knight = server.guest().fighter("knight_errant", 50, 5);
    server.refuses(409, "not_traveling", || knight.act("return"));

    let away = knight.act("travel").expect(200);
    assert_has!(away, {"fighter": {"traveling": true, "wealth": 50}});
    instant(&away["fighter"]["can_return_at"]);
    server.refuses(409, "traveling", || knight.act("travel"));

    let home = knight.act("return").expect(200);
    assert_has!(home, {"fighter": {"traveling": false, "can_return_at": null}});
    server.refuses(409, "not_traveling", || knight.act("return"));
}

#[test]
fn about_half_of_all_journeys_find_a_treasure_of_up_to_a_hundred() {
    let server = Server::with(&["--seed", "1"]);
    let knight = server.guest().fighter("knight_errant", 50, 5);
    let (mut wealth, mut found) = (50, 0);
    for _ in 0..100 {
        assert_has!(knight.act("travel").expect(200), {"fighter": {"wealth": wealth}});
        let home = knight.act("return").expect(200);
        let treasure = home["treasure"].as_u64().unwrap();
        assert!(treasure <= 100);
        wealth += treasure;
        found += u32::from(treasure > 0);
        assert_has!(home, {"fighter": {"wealth": wealth}});
    }
    assert!((30..=70).contains(&found), "{found}");
}

#[test]
fn only_a_knight_travels() {
    let server = Server::new();
    for kind in ["fighter", "wizard", "warrior"] {
        let fighter = server.guest().fighter(kind, 50, 5);
        server.refuses(409, "not_a_knight", || fighter.act("travel"));
        server.refuses(409, "not_a_knight", || fighter.act("return"));
    }
}

#[test]
fn a_traveling_knight_receives_requests_and_answers_them_at_home() {
    let server = Server::new();
    let knight = server.guest().fighter("knight_errant", 50, 5);
    let rival = server.guest().fighter("fighter", 50, 1);
    knight.act("travel").expect(200);

    let request = rival.request(&knight);
    server.refuses(409, "traveling", || knight.challenge(&rival));
    server.refuses(409, "traveling", || request.act("accept"));
    knight.act("return").expect(200);
    assert_has!(request.act("accept").expect(200), {"fight": {"winner": {"id": knight}}});
}

#[test]
fn a_broke_knight_may_travel_back_into_the_game() {
    let server = Server::ruled("travel.treasure_chance = 1");
    let knight = server.admin().fighter("knight_errant", 50, 5);
    knight.post("grants", json!({"amount": -50})).expect(200);

    knight.act("travel").expect(200);
    knight.act("return").expect(200);
    knight.challenge(&server.guest().fighter("fighter", 50, 1)).expect(201);
}
