//! `--rate-limit`, `--trusted-proxy`, `--max-entities` and `--cors-origin`

use std::time::{Duration, Instant};

use serde_json::json;

use super::tools::add_person;
use crate::support::{Answer, Client, Server};

/// Asks until it is refused, and gives the number of answers before that, and the refusal.
#[track_caller]
fn exhaust(client: &Client) -> (u64, Answer) {
    let answers = (0..200).map(|served| (served, client.get("/rules")));
    answers.into_iter().find(|(_, answer)| answer.status == 429).expect("it was never limited")
}

/// With `--rate-limit 1`: whether `second` finds that `first` has used up its burst of two.
fn share_an_allowance(first: &Client, second: &Client) -> bool {
    loop {
        let started = Instant::now();
        exhaust(first);
        let (served, _) = exhaust(second);
        // A busy machine may have given the allowance time to grow back.
        if served < 2 || started.elapsed() < Duration::from_secs(1) {
            return served < 2;
        }
        std::thread::sleep(Duration::from_secs(2));
    }
}

#[test]
fn the_rate_limit_allows_a_burst_of_twice_the_rate_and_its_retry_after_is_true() {
    let server = Server::with(&["--rate-limit", "3"]);
    let (guest, started) = (server.guest(), Instant::now());
    let (served, refusal) = exhaust(&guest);
    assert!((6..=6 + 3 * (started.elapsed().as_secs() + 1)).contains(&served), "{served}");
    refusal.refused(429, "rate_limited");
    assert_eq!(refusal.header("access-control-allow-origin"), Some("*"));

    std::thread::sleep(Duration::from_secs(
        refusal.header("retry-after").unwrap().parse().unwrap(),
    ));
    guest.get("/rules").expect(200);
}

#[test]
fn a_limited_write_does_nothing() {
    let server = Server::with(&["--rate-limit", "1"]);
    let statuses = (0..20).map(|n| add_person(&server.guest(), &format!("Person {n}")).status);
    let (made, limited): (Vec<_>, Vec<_>) = statuses.partition(|&status| status == 201);
    assert!(!limited.is_empty() && limited.iter().all(|&status| status == 429));
    assert_eq!(server.seq(), made.len() as u64);
}

#[test]
fn each_player_has_an_allowance_and_an_unknown_token_has_its_address_s() {
    let server = Server::with(&["--rate-limit", "1"]);
    let (ada, guest) = (server.player("Ada"), server.guest());
    assert!(!share_an_allowance(&ada, &guest));
    assert!(!share_an_allowance(&ada, &server.player("Bo")));
    assert!(share_an_allowance(&guest, &guest.with_token("a-token-that-nobody-has")));
}

#[test]
fn the_admin_and_the_health_routes_are_never_limited() {
    let server = Server::with(&["--rate-limit", "1"]);
    let acting = server.admin().with_header("Act-As", &server.player("Ada").me().id);
    for _ in 0..10 {
        server.admin().get("/rules").expect(200);
        acting.get("/rules").expect(200);
        server.guest().get("/healthz").expect(200);
        server.guest().get("/readyz").expect(200);
    }
}

#[test]
fn x_forwarded_for_is_believed_only_as_far_as_trusted_proxies_wrote_it() {
    for (proxies, first, second, shared) in [
        ("10.0.0.0/8", "192.0.2.1", "192.0.2.2", true),
        ("127.0.0.1", "192.0.2.1", "192.0.2.2", false),
        ("127.0.0.1", "192.0.2.1", "192.0.2.2, 192.0.2.1:4711", true),
        ("127.0.0.1", "192.0.2.1, 10.0.0.1", "192.0.2.2, 10.0.0.1", true),
        ("127.0.0.1,10.0.0.0/8", "192.0.2.1, 10.0.0.1", "192.0.2.2, 10.0.0.1", false),
        ("127.0.0.1", "nonsense", "192.0.2.1, other nonsense", true),
        ("127.0.0.1", "2001:db8::1", "2001:db8::2", true),
        ("127.0.0.1", "2001:db8::1", "2001:db8:0:1::1", false),
        ("127.0.0.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2", false),
    ] {
        let server = Server::with(&["--rate-limit", "1", "--trusted-proxy", proxies]);
        let from = |hops| server.guest().with_header("X-Forwarded-For", hops);
        let found = share_an_allowance(&from(first), &from(second));
        assert_eq!(found, shared, "trusting {proxies}: {first} and {second}");
    }
}

#[test]
fn a_full_world_takes_nothing_new_and_still_plays() {
    let server = Server::with(&["--max-entities", "4"]);
    let guest = server.guest();
    let [first, second] = [(); 2].map(|()| guest.fighter("fighter", 100, 5));
    let warrior = guest.fighter("warrior", 100, 5);
    let request = first.request(&warrior);

    let full = |call: &dyn Fn() -> Answer| server.refuses(409, "limit_reached", call);
    full(&|| add_person(&guest, "One more"));
    full(&|| server.admin().post("/players", json!({"name": "One more"})));
    full(&|| second.challenge(&warrior));
    full(&|| second.propose(&warrior));

    first.fight(&second);
    request.act("accept").expect(200);
    add_person(&guest, "One more").expect(201);
}

#[test]
fn with_cors_origin_only_those_pages_and_the_server_s_own_may_write() {
    let server = Server::with(&["--cors-origin", "https://Game.example/,http://localhost:3000"]);
    let on = |origin| server.guest().with_header("Origin", origin);
    for origin in ["https://game.example", "http://localhost:3000"] {
        let answer = add_person(&on(origin), origin);
        answer.expect(201);
        assert_eq!(answer.header("access-control-allow-origin"), Some(origin));
    }
    add_person(&on(&server.url), "From its own page").expect(201);
    add_person(&server.guest(), "From no page").expect(201);

    for origin in ["https://other.example", "http://game.example", "null"] {
        server.refuses(403, "forbidden", || add_person(&on(origin), "Stranger"));
        assert_eq!(on(origin).get("/people").header("access-control-allow-origin"), None);
    }
}
