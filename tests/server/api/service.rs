//! The routes about the server itself: its index, its description and its health.

use serde_json::Value;

use crate::support::{Server, assert_has, keys};

#[test]
fn the_root_is_a_page_for_a_browser_and_an_index_for_a_program() {
    let server = Server::new();
    server.guest().creature(10, 1, 1);
    let browser = server.guest().with_header("Accept", "text/html,application/xml;q=0.9,*/*;q=0.8");
    for path in ["/", "/?utm_source=chat", "/docs", "/docs?utm_source=chat"] {
        let page = browser.get(path);
        assert_eq!(page.status, 200);
        assert!(page.header("content-type").unwrap().starts_with("text/html"), "{path}");
    }
    assert_has!(server.guest().get("/").expect(200), {
        "version": env!("CARGO_PKG_VERSION"), "counts": {"creatures": 1, "fighters": 0},
    });
}

#[test]
fn the_description_is_served_as_yaml_and_as_json() {
    let server = Server::new();
    let json = server.guest().get("/openapi.json").expect(200);
    let yaml: Value = yaml_serde::from_str(&server.guest().get("/openapi.yaml").text).unwrap();

    assert!(json["openapi"].as_str().unwrap().starts_with("3.1"));
    assert!(keys(&json["paths"]).contains(&"/fighters/{id}/challenges"));
    assert!(json == yaml, "the two forms differ");
}

#[test]
fn the_manual_names_every_error_code_and_event_type_of_the_description() {
    let manual = include_str!("../../../docs/api.md");
    let description = Server::new().guest().get("/openapi.json").expect(200);
    let schemas = &description["components"]["schemas"];
    let enums = ["/UnknownEvent/properties/type/not", "/ErrorCode/anyOf/0"];
    let enums = enums.into_iter().map(|pointer| schemas.pointer(pointer).unwrap());

    for name in enums.flat_map(|schema| schema["enum"].as_array().unwrap()) {
        assert!(manual.contains(&format!("`{}`", name.as_str().unwrap())), "{name} is missing");
    }
}

#[test]
fn the_health_routes_write_nothing_and_are_exempt_from_the_rate_limit() {
    let server = Server::with(&["--rate-limit", "1"]);
    let before = server.snapshot();
    for _ in 0..10 {
        for path in ["/healthz", "/readyz"] {
            assert_eq!(server.guest().get(path).status, 200);
        }
    }
    assert_eq!(server.snapshot(), before);
}

#[test]
fn metrics_are_prometheus_text() {
    let server = Server::new();
    let metrics = server.guest().get("/metrics");
    assert_eq!(metrics.status, 200);
    assert!(metrics.text.contains("# TYPE tiltyard_"), "{}", metrics.text);
}

#[test]
fn head_answers_as_get_does_without_the_body() {
    let server = Server::new();
    let answer = server.guest().send("HEAD", "/fighters", b"");
    assert_eq!((answer.status, answer.seq(), answer.text.as_str()), (200, server.seq(), ""));
}
