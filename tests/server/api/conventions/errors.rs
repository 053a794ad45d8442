//! The errors that come before the game's own, and their order.

use serde_json::json;

use crate::support::{NOBODY, Server};

#[test]
fn an_id_that_names_nothing_of_that_sort_is_not_found() {
    let server = Server::new();
    let (guest, player) = (server.guest(), server.player("Ada").me());
    let (fighter, creature) = (guest.fighter("warrior", 50, 5), guest.creature(10, 1, 1));
    let challenge = guest.fighter("fighter", 50, 5).request(&fighter);
    let battle = guest.creature(10, 1, 1).proposal(&creature);
    for (method, route, other_sort) in [
        ("GET", "/players/{}", &fighter),
        ("DELETE", "/players/{}", &fighter),
        ("POST", "/players/{}/tokens", &fighter),
        ("GET", "/people/{}", &player),
        ("DELETE", "/people/{}", &creature),
        ("POST", "/people/{}/enlist", &creature),
        ("GET", "/fighters/{}", &creature),
        ("DELETE", "/fighters/{}", &creature),
        ("GET", "/fighters/{}/challenges", &creature),
        ("POST", "/fighters/{}/rest", &creature),
        ("POST", "/fighters/{}/challenges/accept-first", &challenge),
        ("GET", "/challenges/{}", &battle),
        ("POST", "/challenges/{}/accept", &battle),
        ("POST", "/challenges/{}/withdraw", &fighter),
        ("GET", "/fights/{}", &fighter),
        ("GET", "/creatures/{}", &fighter),
        ("DELETE", "/creatures/{}", &fighter),
        ("POST", "/creatures/{}/rest", &fighter),
        ("GET", "/battles/{}", &challenge),
        ("POST", "/battles/{}/cancel", &challenge),
    ] {
        for id in [NOBODY, "42", "%FF", &other_sort.id] {
            let path = route.replace("{}", id);
            server.refuses(404, "not_found", || server.admin().send(method, &path, b""));
        }
    }
    for path in ["/nowhere", "/fighters/1/2/3", "/leaderboards/beauty"] {
        guest.get(path).refused(404, "not_found");
    }
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    let server = Server::new();
    let travel = format!("/fighters/{NOBODY}/travel");
    for (method, path, allowed) in
        [("PUT", "/fighters", "POST"), ("POST", "/rules", "GET"), ("GET", &travel, "POST")]
    {
        let answer = server.guest().send(method, path, b"");
        answer.refused(405, "method_not_allowed");
        let allow = answer.header("allow").unwrap();
        assert!(allow.contains(allowed) && !allow.contains(method), "{allow}");
    }
}

#[test]
fn malformed_json_is_told_its_line_and_column() {
    let server = Server::new();
    let send = |body: &str| {
        server.refuses(400, "malformed_json", || {
            server.guest().send("POST", "/people", body.as_bytes())
        })
    };
    let detail = send("{\n  \"name\": Ida\n}")["detail"].to_string();
    assert!(detail.contains("line 2") && detail.contains("column 11"), "{detail}");
    for body in ["{", "name=Ida", "{'name': 'Ida'}", r#"{"name": "Ida"} {}"#, &"[".repeat(60_000)] {
        send(body);
    }
}

#[test]
fn a_body_is_at_most_64_kib() {
    let server = Server::new();
    let padded = |size| {
        let mut body = br#"{"name": "Ida"}"#.to_vec();
        body.resize(size, b' ');
        server.guest().send("POST", "/people", &body)
    };
    server.refuses(413, "body_too_large", || padded(65_537));
    padded(65_536).expect(201);
}

#[test]
fn where_several_errors_apply_the_first_in_the_contract_is_given() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let fighter = ada.fighter("fighter", 50, 5);
    let (strike, nobodys) =
        (format!("{}/strike", fighter.path), format!("/fighters/{NOBODY}/strike"));
    let (bad, good) = (json!({"victim": 1}), json!({"target": fighter}));
    let unknown = server.guest().with_token("nonsense");

    server.refuses(401, "unauthorized", || unknown.post("/nowhere", bad.clone()));
    server.refuses(404, "not_found", || bo.send("POST", "/nowhere", b"{"));
    server.refuses(405, "method_not_allowed", || bo.send("PUT", &nobodys, b"{"));
    server.refuses(400, "malformed_json", || bo.send("POST", &nobodys, b"{"));
    server.refuses(400, "invalid_query", || bo.get("/fighters/42?color=red"));
    server.refuses(422, "invalid_field", || bo.post("/fighters/42/strike", bad.clone()));
    server.refuses(422, "invalid_field", || bo.post(&strike, bad.clone()));
    server.refuses(404, "not_found", || bo.post(&nobodys, good.clone()));
    let grants = format!("/fighters/{NOBODY}/grants");
    server.refuses(404, "not_found", || bo.post(&grants, json!({"amount": 1})));
    server.refuses(403, "forbidden", || bo.post(&strike, json!({"target": NOBODY})));
    server.refuses(403, "forbidden", || bo.post(&strike, good.clone()));
    server.refuses(422, "self_attack", || ada.post(&strike, good.clone()));
}

#[test]
fn permission_comes_before_the_news_that_something_has_ended() {
    let server = Server::new();
    let (ada, stranger) = (server.player("Ada"), server.player("Bo"));
    let [a, b] = [(); 2].map(|()| ada.fighter("warrior", 50, 5));
    for ended in [a.request(&b), a.proposal(&b)] {
        ended.act("decline").expect(200);
        server.refuses(403, "forbidden", || ended.by(&stranger).act("accept"));
        server.refuses(401, "unauthorized", || ended.by(&server.guest()).act("accept"));
    }
}

#[test]
fn the_rate_limit_comes_even_before_an_unknown_token() {
    let server = Server::with(&["--rate-limit", "1"]);
    let unknown = server.guest().with_token("nonsense");
    let limited = (0..50).map(|_| unknown.get("/nowhere")).find(|answer| answer.status != 401);
    limited.unwrap().refused(429, "rate_limited");
}
