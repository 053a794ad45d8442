//! Calls from a page on another origin.

use serde_json::json;

use crate::support::{Answer, Server};

const PAGE: &str = "https://game.example";

#[test]
fn a_preflight_allows_the_apis_methods_and_headers_by_name() {
    let server = Server::with(&["--access", "players"]);
    let browser = server
        .guest()
        .with_header("Origin", PAGE)
        .with_header("Access-Control-Request-Method", "DELETE")
        .with_header("Access-Control-Request-Headers", "authorization");
    for path in ["/fighters", "/players/me/tokens", "/events/stream", "/nowhere"] {
        let answer = browser.send("OPTIONS", path, b"");
        assert!((200..300).contains(&answer.status), "{answer:?}");
        assert_allows_the_page(&answer);
        assert_lists(&answer, "access-control-allow-methods", &["get", "post", "delete"]);
        let headers =
            ["authorization", "content-type", "idempotency-key", "act-as", "last-event-id"];
        assert_lists(&answer, "access-control-allow-headers", &headers);
    }
}

#[test]
fn an_options_request_that_is_no_preflight_is_a_wrong_method() {
    let answer = Server::new().guest().send("OPTIONS", "/fighters", b"");
    answer.refused(405, "method_not_allowed");
    assert_lists(&answer, "allow", &["get", "post"]);
}

#[test]
fn a_page_can_read_every_answer_and_its_headers_errors_included() {
    let server = Server::new();
    let page = server.guest().with_header("Origin", PAGE);
    for answer in [
        page.get("/fighters"),
        page.get("/openapi.json"),
        page.get("/healthz"),
        page.post("/people", json!({"name": "Ida"})),
        page.post("/people", json!({})),
        page.get("/nowhere"),
        page.delete("/fighters"),
        page.send("POST", "/people", b"{"),
        page.with_token("nonsense").get("/fighters"),
    ] {
        assert_allows_the_page(&answer);
        let exposed = ["location", "world-seq", "world-id", "idempotent-replayed", "retry-after"];
        assert_lists(&answer, "access-control-expose-headers", &exposed);
        assert_lists(&answer, "access-control-expose-headers", &["date", "content-disposition"]);
    }
    assert!(page.stream("").headers.contains_key("access-control-allow-origin"));
}

#[test]
fn with_origins_listed_no_other_page_may_write() {
    let server = Server::with(&["--cors-origin", PAGE]);
    let create = |origin: &str| {
        server.guest().with_header("Origin", origin).post("/people", json!({"name": origin}))
    };

    server.refuses(403, "forbidden", || create("https://other.example"));
    create(&server.url).expect(201);
    let answer = create(PAGE);
    answer.expect(201);
    assert_allows_the_page(&answer);
    server.guest().post("/people", json!({"name": "No browser"})).expect(201);
}

#[track_caller]
fn assert_allows_the_page(answer: &Answer) {
    assert!(matches!(answer.header("access-control-allow-origin"), Some("*" | PAGE)), "{answer:?}");
    assert_eq!(answer.header("access-control-allow-credentials"), None);
    assert_eq!(answer.header("set-cookie"), None);
}

#[track_caller]
fn assert_lists(answer: &Answer, header: &str, names: &[&str]) {
    let list = answer.header(header).unwrap_or_default().to_lowercase();
    for name in names {
        assert!(
            list.split(',').any(|listed| listed.trim() == *name),
            "{name} is not in {answer:?}"
        );
    }
}
