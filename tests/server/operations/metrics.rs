//! `/metrics`

use serde_json::json;

use super::tools::{add_person, eventually, metric, populate};
use crate::support::{NOBODY, Server};

#[test]
fn metrics_count_requests_commands_commits_and_what_is_live() {
    let server = Server::new();
    let keyed = server.guest().with_header("Idempotency-Key", "once");
    let made = add_person(&keyed, "Ada");
    add_person(&keyed, "Ada").expect(201);
    keyed.get(made.header("location").unwrap()).expect(200);
    server.guest().delete(&format!("/people/{NOBODY}")).expect(404);
    server.guest().fighter("wizard", 10, 0);
    server.guest().get("/nowhere").expect(404);
    let stream = server.guest().stream("");

    for (series, value) in [
        (r#"http_requests_total{method="POST",route="/people",status="201"}"#, 2.0),
        (r#"http_requests_total{method="GET",route="/people/{id}",status="200"}"#, 1.0),
        (r#"http_requests_total{method="any",route="none",status="404"}"#, 1.0),
        (r#"http_request_seconds_count{method="POST",route="/people"}"#, 2.0),
        (r#"commands_total{result="done"}"#, 2.0),
        (r#"commands_total{result="replayed"}"#, 1.0),
        (r#"commands_total{result="refused"}"#, 1.0),
        (r#"commands_total{result="failed"}"#, 0.0),
        (r#"entities{kind="people"}"#, 2.0),
        (r#"entities{kind="fighters"}"#, 1.0),
        ("batch_size_sum", 4.0),
        // The founding, and the two that made something.
        ("commit_seconds_count", 3.0),
        ("queue_depth", 0.0),
        ("store_failures_total", 0.0),
        ("open_streams", 1.0),
    ] {
        assert_eq!(metric(&server, series), value, "{series}");
    }
    drop(stream);
    eventually("the stream is closed", || metric(&server, "open_streams") == 0.0);
}

#[test]
fn nothing_that_a_client_chooses_becomes_a_label() {
    let server = Server::new();
    let ada = populate(&server).me();
    ada.get();
    server.guest().get("/Zorro?name=Zorro").expect(404);
    server.guest().get("/people/Zorro").expect(404);
    super::tools::Socket::to(&server).send("Zorro /people HTTP/1.1\r\n\r\n").answer().expect(405);
    let text = server.guest().get("/metrics").text;
    assert!(["Zorro", "Ada", &ada.id].iter().all(|word| !text.contains(word)), "{text}");
}

#[test]
fn every_metric_is_in_the_manual() {
    let (server, manual) = (Server::new(), include_str!("../../../docs/operations.md"));
    populate(&server);
    let text = server.guest().get("/metrics").text;
    let names: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("# TYPE ")).collect();
    assert!(!names.is_empty() && text.ends_with("# EOF\n"));
    for name in names.iter().filter_map(|line| line.split(' ').next()) {
        assert!(manual.contains(&format!("| `{name}")), "{name} is not in docs/operations.md");
    }
}

#[test]
fn the_entities_add_up_to_what_the_limit_counts() {
    let server = Server::with(&["--max-entities", "6"]);
    let admin = server.admin();
    let field = [(); 2].map(|()| admin.fighter("warrior", 10, 0));
    let host = || {
        admin
            .create("/tournaments", json!({"name": "Cup", "format": "knockout", "entrants": field}))
    };
    host().act("start").expect(200);
    host();
    add_person(&admin, "Ada").expect(201);
    add_person(&admin, "Bo").refused(409, "limit_reached");

    let kinds = ["people", "tournaments", "entries", "other"];
    let counts = kinds.map(|kind| metric(&server, &format!(r#"entities{{kind="{kind}"}}"#)));
    assert_eq!(counts, [3.0, 1.0, 2.0, 0.0]);
}
