//! The request list of a warrior or knight: accepting, declining and withdrawing.

use std::collections::HashSet;

use serde_json::json;

use crate::support::{Server, Thing, assert_has, instant};

#[test]
fn accepting_fights_and_ends_the_request() {
    let server = Server::new();
    let (a, b) =
        (server.guest().fighter("fighter", 50, 1), server.guest().fighter("warrior", 50, 9));
    let request = a.request(&b);
    let outcome = request.act("accept").expect(200);

    assert_has!(outcome, {
        "challenge": {"id": request, "status": "fought", "fight_id": outcome["fight"]["id"]},
        "fight": {"challenger": {"id": a}, "opponent": {"id": b}, "winner": {"id": b}},
        "challenger": {"id": a, "wealth": 40},
        "opponent": {"id": b, "wealth": 60, "pending_challenges": 0},
    });
    assert_eq!(request.get(), outcome["challenge"]);
    assert_eq!(server.guest().ids("/challenges"), json!([]));
}

#[test]
fn declining_costs_nothing() {
    let server = Server::new();
    let [a, b] = [9, 1].map(|level| server.guest().fighter("warrior", 50, level));
    let before = [a.get(), b.get()];
    let request = a.request(&b);

    assert_has!(request.act("decline").expect(200), {
        "challenge": {"status": "declined", "fight_id": null}, "fight": null,
    });
    instant(&request.get()["ended_at"]);
    assert_eq!([a.get(), b.get()], before);
}

#[test]
fn a_request_that_has_ended_cannot_be_answered() {
    let server = Server::new();
    let [a, b] = [9, 1].map(|level| server.guest().fighter("warrior", 50, level));
    for ending in ["accept", "decline"] {
        let request = a.request(&b);
        request.act(ending).expect(200);
        for answer in ["accept", "decline", "withdraw"] {
            server.refuses(409, "challenge_not_pending", || request.act(answer));
        }
    }
}

#[test]
fn accepting_checks_again_and_blocked_by_says_so_beforehand() {
    let server = Server::new();
    let [a, b] = [9, 1].map(|level| server.admin().fighter("knight_errant", 50, level));
    let request = a.request(&b);
    let is_blocked = |code: &str, side: &Thing| {
        assert_has!(request.get(), {"status": "pending", "blocked_by": code});
        assert_has!(server.refuses(409, code, || request.act("accept")), {"subject": {"id": side}});
    };

    for side in [&a, &b] {
        side.act("travel").expect(200);
        is_blocked("traveling", side);
        side.act("return").expect(200);
        go_broke(side);
        is_blocked("no_wealth", side);
        side.post("grants", json!({"amount": 5})).expect(200);
    }
    assert_has!(request.get(), {"blocked_by": null});
    request.act("accept").expect(200);
}

#[test]
fn withdrawing_takes_a_later_fight_with_someone_else() {
    let server = Server::new();
    let guest = server.guest();
    for as_challenger in [true, false] {
        let (a, b) = (guest.fighter("fighter", 500, 5), guest.fighter("warrior", 500, 5));
        let other = guest.fighter("fighter", 500, 5);
        a.fight(&other);
        let request = a.request(&b);
        server.refuses(409, "withdraw_not_allowed", || request.act("withdraw"));
        b.fight(&a);
        b.fight(&other);
        server.refuses(409, "withdraw_not_allowed", || request.act("withdraw"));
        assert_has!(request.get(), {"withdrawable": false});

        let _ = if as_challenger { a.fight(&other) } else { other.fight(&a) };
        // Another fight with the opponent does not take the right away again.
        b.fight(&a);
        assert_has!(request.get(), {"withdrawable": true});
        assert_has!(request.act("withdraw").expect(200), {
            "challenge": {"status": "withdrawn", "withdrawable": false},
            "fight": null,
            "opponent": {"pending_challenges": 0},
        });
    }
}

#[test]
fn accept_first_skips_those_who_cannot_fight_and_decline_first_does_not() {
    let server = Server::new();
    let warrior = server.admin().fighter("warrior", 500, 5);
    let knights = [(); 4].map(|()| server.admin().fighter("knight_errant", 50, 1));
    let [away, broke, third, fourth] = knights.each_ref().map(|knight| knight.request(&warrior));
    knights[0].act("travel").expect(200);
    go_broke(&knights[1]);
    let answer = |how: &str| warrior.act(&format!("challenges/{how}"));

    assert_has!(answer("accept-first").expect(200), {"challenge": {"id": third, "status": "fought"}});
    assert_has!(answer("accept-random").expect(200), {"challenge": {"id": fourth}});
    server.refuses(409, "no_eligible_challenge", || answer("accept-first"));
    server.refuses(409, "no_eligible_challenge", || answer("accept-random"));
    let declined = answer("decline-first").expect(200);
    assert_has!(declined, {"challenge": {"id": away, "status": "declined"}});
    assert_has!(answer("decline-random").expect(200), {"challenge": {"id": broke}});
    for how in ["accept-first", "accept-random", "decline-first", "decline-random"] {
        server.refuses(409, "no_pending_challenges", || answer(how));
    }
}

#[test]
fn a_random_answer_may_fall_on_any_request() {
    let server = Server::with(&["--seed", "1"]);
    let guest = server.guest();
    for how in ["challenges/accept-random", "challenges/decline-random"] {
        let mut places = HashSet::new();
        for _ in 0..20 {
            let warrior = guest.fighter("warrior", 50, 5);
            let requests = [(); 3].map(|()| guest.fighter("fighter", 50, 5).request(&warrior));
            let chosen = warrior.act(how).expect(200)["challenge"]["id"].take();
            places.insert(requests.iter().position(|request| chosen == request.id).unwrap());
        }
        assert_eq!(places.len(), 3, "{how}");
    }
}

#[test]
fn ordinary_fighters_keep_no_requests() {
    let server = Server::new();
    for kind in ["fighter", "wizard"] {
        let fighter = server.guest().fighter(kind, 50, 5);
        for how in ["accept-first", "accept-random", "decline-first", "decline-random"] {
            server.refuses(409, "keeps_no_requests", || fighter.act(&format!("challenges/{how}")));
        }
    }
}

#[test]
fn a_knight_who_is_away_and_broke_declines_but_does_not_accept() {
    let server = Server::new();
    let knight = server.admin().fighter("knight_errant", 50, 5);
    let requests = [(); 3].map(|()| server.guest().fighter("fighter", 50, 5).request(&knight));
    go_broke(&knight);
    server.refuses(409, "no_wealth", || knight.act("challenges/accept-first"));
    knight.act("travel").expect(200);

    requests[2].act("decline").expect(200);
    knight.act("challenges/decline-first").expect(200);
    knight.act("challenges/decline-random").expect(200);
    // Being away is checked before the list being empty.
    server.refuses(409, "traveling", || knight.act("challenges/accept-random"));
}

#[test]
fn pending_requests_are_listed_oldest_first_by_fighter_direction_and_owner() {
    let server = Server::new();
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let [a, twin] = [5, 5].map(|level| ada.fighter("warrior", 50, level));
    let [b, c] = [5, 5].map(|level| guest.fighter("warrior", 50, level));
    let [ba, ac, bc, ca, own] =
        [(&b, &a), (&a, &c), (&b, &c), (&c, &a), (&twin, &a)].map(|(from, to)| from.request(to));
    a.request(&b).act("decline").expect(200);

    let hers = format!("{}/challenges?limit=2", a.path);
    assert_eq!(guest.ids(&hers), json!([ba, ac, ca, own]));
    assert_eq!(guest.ids(&format!("{hers}&direction=incoming")), json!([ba, ca, own]));
    assert_eq!(guest.ids(&format!("{hers}&direction=outgoing")), json!([ac]));
    assert_eq!(guest.ids("/challenges?limit=2"), json!([ba, ac, bc, ca, own]));
    assert_eq!(guest.ids(&format!("/challenges?owner={}", ada.me())), json!([ba, ac, ca, own]));
    guest.get(&format!("{hers}&direction=sideways")).refused(400, "invalid_query");
}

/// Spends all that one of the admin's fighters has.
fn go_broke(fighter: &Thing) {
    let wealth = fighter.get()["wealth"].as_i64().unwrap();
    fighter.post("grants", json!({"amount": -wealth})).expect(200);
}
