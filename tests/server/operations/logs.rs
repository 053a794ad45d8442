//! What is logged, and what never is.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::tools::{add_person, populate};
use crate::support::{ADMIN_TOKEN, Server, assert_has};

#[test]
fn by_default_the_log_is_plain_text_with_no_line_for_a_request() {
    let mut server = Server::new();
    populate(&server);
    server.stop(Signal::TERM);
    let log = server.log();
    // A machine's limit on open files may add a warning.
    let lines: Vec<_> = log.lines().filter(|line| !line.contains("ulimit")).collect();
    assert_eq!(lines.len(), 2, "{log}");
    assert!(lines[0].contains("INFO the world is loaded") && lines[1].ends_with("INFO stopping"));
    assert_eq!(Server::with(&["--log-level", "error"]).log(), "");
}

#[test]
fn a_json_log_has_a_line_under_the_request_id_of_each_answer() {
    let server = Server::with(&["--log-format", "json", "--log-requests"]);
    let line_for = |id: Option<&str>| {
        let log = server.log();
        let mut lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.find(|line| line["request_id"] == id.unwrap()).unwrap()
    };
    let made = add_person(&server.guest(), "Ada");
    assert_has!(line_for(made.header("x-request-id")), {
        "level": "INFO", "method": "POST", "route": "/people", "status": 201,
    });
    let lost = server.guest().get("/people/nobody");
    assert_has!(line_for(lost.header("x-request-id")), {
        "path": "/people/nobody", "route": "/people/{id}", "status": 404,
    });
}

#[test]
fn a_proxy_s_request_id_is_kept_only_if_it_is_plain() {
    let server = Server::with(&["--log-requests"]);
    for (id, kept) in [("edge-7.f_0", true), ("a\" status=500", false), (&"x".repeat(65), false)] {
        let answer = server.guest().with_header("X-Request-Id", id).get("/healthz");
        assert_eq!(answer.header("x-request-id").unwrap() == id, kept);
        assert_eq!(server.log().contains(id), kept);
    }
}

#[test]
fn the_fullest_log_holds_no_body_query_token_or_skill() {
    let server = Server::with(&["--log-level", "trace", "--log-requests"]);
    let signed_up = server.admin().post("/players", json!({"name": "Rosalind"})).expect(201);
    let token = signed_up["token"].as_str().unwrap();
    let player = server.guest().with_token(token);
    player.fighter("fighter", 10, 9).fight(&player.fighter("fighter", 10, 2));
    player.post("/fighters", json!({"name": "Rosalind", "skills": {"spear": 99}})).expect(422);
    player.send("POST", "/fighters", b"{\"skills\": {\"spear\": 7,").expect(400);
    player.get(&format!("/people?token={token}")).expect(400);
    server.guest().with_token("a-mistyped-token").get("/").expect(401);

    let log = server.log();
    assert_eq!(log.matches("request_id").count(), 8, "{log}");
    for secret in [token, ADMIN_TOKEN, "a-mistyped-token", "Rosalind", "spear", "skills"] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}
