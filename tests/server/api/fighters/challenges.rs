//! Making a challenge, and the order of its checks.

use serde_json::json;

use crate::support::{NOBODY, Server, assert_has, instant};

#[test]
fn a_fighter_or_a_wizard_fights_at_once_whoever_challenges() {
    let server = Server::new();
    let guest = server.guest();
    for challenger_kind in ["fighter", "wizard", "warrior", "knight_errant"] {
        for kind in ["fighter", "wizard"] {
            let (a, b) = (guest.fighter(challenger_kind, 50, 9), guest.fighter(kind, 50, 1));
            let answer = a.challenge(&b);
            let outcome = answer.expect(201);

            assert_has!(outcome, {
                "challenge": {
                    "status": "fought", "skill": "spear", "fight_id": outcome["fight"]["id"],
                    "challenger": {"id": a}, "opponent": {"id": b}, "blocked_by": null,
                    "withdrawable": false,
                },
                "fight": {"winner": {"id": a}, "loser": {"id": b}, "prize": 10, "loss": 10},
                "challenger": a.state(),
                "opponent": b.state(),
            });
            instant(&outcome["challenge"]["ended_at"]);
            let location = answer.header("location").unwrap();
            assert_eq!(guest.get(location).expect(200), outcome["challenge"]);
        }
    }
}

#[test]
fn a_warrior_or_a_knight_keeps_a_request_whoever_challenges() {
    let server = Server::new();
    let guest = server.guest();
    for challenger_kind in ["fighter", "wizard", "warrior", "knight_errant"] {
        for kind in ["warrior", "knight_errant"] {
            let (a, b) = (guest.fighter(challenger_kind, 50, 9), guest.fighter(kind, 50, 1));
            let answer = a.challenge(&b);
            let outcome = answer.expect(201);

            assert_has!(outcome, {
                "challenge": {
                    "status": "pending", "fight_id": null, "blocked_by": null,
                    "withdrawable": false, "expires_at": null, "ended_at": null,
                },
                "fight": null,
                "challenger": {"wealth": 50, "pending_challenges": 0},
                "opponent": {"wealth": 50, "pending_challenges": 1},
            });
            let location = answer.header("location").unwrap();
            assert_eq!(guest.get(location).expect(200), outcome["challenge"]);
        }
    }
}

#[test]
fn the_opponent_is_another_fighter() {
    let server = Server::new();
    let guest = server.guest();
    let fighter = guest.fighter("fighter", 50, 5);
    let (person, creature) =
        (guest.create("/people", json!({"name": "Ida"})), guest.creature(9, 1, 1));
    let nobody = guest.thing("/fighters", &json!({"id": NOBODY}));

    server.refuses(422, "not_a_fighter", || fighter.challenge(&person));
    server.refuses(422, "self_challenge", || fighter.challenge(&fighter));
    server.refuses(422, "unknown_reference", || fighter.challenge(&creature));
    server.refuses(422, "unknown_reference", || fighter.challenge(&nobody));
    let challenge = |body| fighter.post("challenges", body);
    server.refuses_field("/opponent", || challenge(json!({"opponent": "Ida", "skill": "mace"})));
    server.refuses_field("/skill", || challenge(json!({"opponent": person, "skill": "bow"})));
    server.refuses_field("/skill", || challenge(json!({"opponent": person})));
}

#[test]
fn the_checks_run_in_the_order_of_the_rule_book() {
    let server = Server::ruled("entry.same_owner_contests = false");
    let (ada, admin) = (server.player("Ada"), server.admin());
    let (knight, warrior) = (ada.fighter("knight_errant", 50, 5), ada.fighter("warrior", 50, 5));
    warrior.by(&admin).post("grants", json!({"amount": -50})).expect(200);
    knight.act("travel").expect(200);

    server.refuses(422, "self_challenge", || knight.challenge(&knight));
    let problem = server.refuses(409, "traveling", || knight.challenge(&warrior));
    assert_has!(problem, {"subject": {"id": knight}});
    knight.act("return").expect(200);
    let problem = server.refuses(409, "no_wealth", || knight.challenge(&warrior));
    assert_has!(problem, {"subject": {"id": warrior}});
    warrior.by(&admin).post("grants", json!({"amount": 1})).expect(200);
    server.refuses(409, "same_owner", || knight.challenge(&warrior));
}

#[test]
fn the_same_request_is_kept_once() {
    let server = Server::new();
    let [a, b] = [5, 5].map(|level| server.guest().fighter("warrior", 50, level));
    let request = a.request(&b);

    let problem = server.refuses(409, "duplicate_challenge", || a.challenge(&b));
    assert_has!(problem, {"existing": request});
    a.post("challenges", json!({"opponent": b, "skill": "mace"})).expect(201);
    b.request(&a);
    request.act("decline").expect(200);
    a.request(&b);
}

#[test]
fn at_most_a_hundred_requests_wait_from_one_fighter() {
    let server = Server::new();
    let guest = server.guest();
    let eager = guest.fighter("fighter", 50, 5);
    for _ in 0..25 {
        let warrior = guest.fighter("warrior", 50, 5);
        for skill in SKILLS {
            eager.post("challenges", json!({"opponent": warrior, "skill": skill})).expect(201);
        }
    }

    let (warrior, wizard) = (guest.fighter("warrior", 50, 5), guest.fighter("wizard", 50, 5));
    server.refuses(409, "limit_reached", || eager.challenge(&warrior));
    eager.challenge(&wizard).expect(201);
}

#[test]
fn at_most_a_thousand_requests_wait_for_one_fighter() {
    let server = Server::new();
    let guest = server.guest();
    let champion = guest.fighter("warrior", 50, 5);
    for _ in 0..250 {
        let rival = guest.fighter("fighter", 50, 5);
        for skill in SKILLS {
            rival.post("challenges", json!({"opponent": champion, "skill": skill})).expect(201);
        }
    }

    let late = guest.fighter("fighter", 50, 5);
    server.refuses(409, "limit_reached", || late.challenge(&champion));
    champion.act("challenges/decline-first").expect(200);
    assert_has!(late.challenge(&champion).expect(201), {"opponent": {"pending_challenges": 1000}});
}

const SKILLS: [&str; 4] = ["spear", "unarmed_combat", "mace", "broadsword"];
