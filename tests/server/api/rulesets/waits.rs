//! The keys that make players wait, and `Retry-After`.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::support::{Answer, Folder, Server, assert_has, instant};

#[test]
fn the_same_two_owners_wait_before_they_fight_again() {
    let server = Server::ruled("fights.rematch_seconds = 3600");
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let [a, b, c] = [&ada, &bo, &cy].map(|owner| owner.fighter("fighter", 500, 5));
    let warrior = bo.fighter("warrior", 500, 5);
    let fought_at = instant(&a.fight(&b)["fight"]["fought_at"]);

    let problem = server.refuses(409, "cooldown", || b.challenge(&a));
    assert_eq!(instant(&problem["retry_at"]), fought_at + Duration::from_secs(3600));
    assert!((3500..=3600).contains(&retry_after(&warrior.challenge(&a)).as_secs()));

    // A request may be left during the wait, but not accepted.
    let request = a.request(&warrior);
    assert_has!(request.get(), {"blocked_by": "cooldown"});
    server.refuses(409, "cooldown", || request.act("accept"));
    server.refuses(409, "no_eligible_challenge", || warrior.act("challenges/accept-first"));
    a.fight(&c);
}

#[test]
fn a_guests_fighter_or_the_admins_counts_as_its_own_owner() {
    let server = Server::ruled("fights.rematch_seconds = 3600");
    for caller in [server.guest(), server.admin()] {
        let [a, b, c] = [(); 3].map(|()| caller.fighter("fighter", 500, 5));
        a.fight(&b);
        a.fight(&c);
        server.refuses(409, "cooldown", || b.challenge(&a));
    }
}

#[test]
fn the_wait_starts_when_a_battle_ends_and_survives_a_restart() {
    let folder = Folder::new();
    let server = folder.serve_ruled("fights.rematch_seconds = 3600");
    let [a, b] = ["Ada", "Bo"].map(|name| server.player(name).creature(10, 9, 1));
    let ended_at = instant(&a.auto_battle(&b)["ended_at"]);
    let rematch = b.proposal(&a);
    drop(server);

    let server = folder.serve(&[]);
    let problem = server.refuses(409, "cooldown", || rematch.at(&server).act("accept"));
    assert_eq!(instant(&problem["retry_at"]), ended_at + Duration::from_secs(3600));
}

#[test]
fn a_journey_takes_its_time() {
    let server = Server::ruled("travel.min_seconds = 3600");
    let knight = server.guest().fighter("knight_errant", 50, 5);
    let away = knight.act("travel").expect(200);

    let problem = server.refuses(409, "cooldown", || knight.act("return"));
    assert_eq!(problem["retry_at"], away["fighter"]["can_return_at"]);
    assert!((3500..=3600).contains(&retry_after(&knight.act("return")).as_secs()));
}

#[test]
fn waiting_as_long_as_a_cooldown_says_is_enough() {
    let server = Server::ruled("fights.rematch_seconds = 1\ntravel.min_seconds = 1");
    let [a, b] = [(); 2].map(|()| server.guest().fighter("fighter", 5000, 5));
    let knight = server.guest().fighter("knight_errant", 50, 5);
    let journey = || {
        knight.act("travel");
        knight.act("return")
    };

    assert_one_wait_is_enough("cooldown", || a.challenge(&b));
    assert_one_wait_is_enough("cooldown", journey);
}

#[test]
fn waiting_as_long_as_the_rate_limit_says_is_enough() {
    let server = Server::with(&["--rate-limit", "1"]);
    assert_one_wait_is_enough("rate_limited", || server.guest().get("/rules"));
}

#[test]
fn a_refused_action_starts_no_wait_and_prolongs_none() {
    let server = Server::ruled("fights.rematch_seconds = 3600");
    let [a, b] = [(); 2].map(|()| server.admin().fighter("fighter", 50, 5));
    b.post("grants", json!({"amount": -50})).expect(200);
    server.refuses(409, "no_wealth", || a.challenge(&b));
    b.post("grants", json!({"amount": 50})).expect(200);
    a.fight(&b);

    let retry_at = || server.refuses(409, "cooldown", || a.challenge(&b))["retry_at"].take();
    let first = retry_at();
    sleep(Duration::from_millis(10));
    assert_eq!(retry_at(), first);
}

fn assert_one_wait_is_enough(code: &str, call: impl Fn() -> Answer) {
    let refusal = (0..50).map(|_| call()).find(|answer| answer.status >= 400).unwrap();
    assert_has!(refusal.json(), {"code": code});
    sleep(retry_after(&refusal));
    let retried = call();
    assert!(retried.status < 300, "{retried:?}");
}

fn retry_after(refusal: &Answer) -> Duration {
    Duration::from_secs(refusal.header("retry-after").unwrap().parse().unwrap())
}
