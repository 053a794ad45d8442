//! What proxies, caches and generated clients add to a request, or expect of an answer.

use serde_json::json;

use crate::support::{Server, column};

#[test]
fn a_trusted_proxy_s_prefix_is_in_locations_links_and_pages() {
    for (proxy, sent, prefix) in [
        ("127.0.0.1", "/game/", "/game"),
        ("127.0.0.1", "/a/b", "/a/b"),
        ("10.0.0.1", "/game", ""),
        ("127.0.0.1", "//other.example", ""),
        ("127.0.0.1", "/\"><script>", ""),
        ("127.0.0.1", "/a/../b", ""),
    ] {
        let server = Server::with(&["--trusted-proxy", proxy]);
        let client = server.guest().with_header("X-Forwarded-Prefix", sent);
        let made = client.post("/people", json!({"name": "Ada"}));
        let location = format!("{prefix}/people/{}", made.expect(201)["id"].as_str().unwrap());
        assert_eq!(made.header("location"), Some(&*location));
        assert_eq!(client.get("/").expect(200)["links"]["docs"], format!("{prefix}/docs"));
        for path in ["/", "/docs"] {
            let page = client.with_header("Accept", "text/html").get(path).text;
            let base = page.split("<base href=\"").nth(1).and_then(|rest| rest.split('"').next());
            assert_eq!(base, (!prefix.is_empty()).then_some(&*format!("{prefix}/")));
        }
    }
}

#[test]
fn the_docs_name_their_files_relatively() {
    let server = Server::new();
    let guest = server.guest();
    assert!(!guest.get("/docs").text.contains("=\"/"));
    assert!(guest.get("/docs/").text.contains("<base href=\"../\""));
}

#[test]
fn basic_credentials_are_a_guest_s() {
    let server = Server::new();
    let prompted = server.guest().with_header("Authorization", "basic YTpi");
    prompted.get("/healthz").expect(200);
    assert_eq!(prompted.post("/people", json!({"name": "Ada"})).expect(201)["owner"], json!(null));
    prompted.get("/players/me").refused(401, "unauthorized");
    server
        .guest()
        .with_header("Authorization", "Digest YTpi")
        .get("/")
        .refused(401, "unauthorized");
}

#[test]
fn a_list_parameter_may_be_repeated_up_to_its_limit() {
    let server = Server::new();
    let guest = server.guest();
    let [ada, _, cy] =
        ["Ada", "Bo", "Cy"].map(|name| guest.create("/people", json!({"name": name})));
    guest.creature(1, 1, 1);
    guest.fighter("fighter", 1, 1);
    let seqs = |query: &str| column(&guest.list(&format!("/events?{query}")), "seq");
    assert_eq!(seqs("type=creature.created&type=fighter.created"), json!([4, 5]));
    let subjects = format!("subject={}&after=0&subject={}", ada.id, cy.id);
    assert_eq!(seqs(&subjects), json!([1, 3]));
    let mut stream = guest.stream(&format!("?{subjects}"));
    assert_eq!(column(&[stream.event(), stream.event()], "seq"), json!([1, 3]));
    guest
        .get(&format!("/events?{}", "type=person.created&".repeat(21)))
        .refused(400, "invalid_query");
}

#[test]
fn nothing_is_stored_by_a_cache_unless_its_route_says_so() {
    let server = Server::new();
    for (path, policy) in [
        ("/fighters", "no-store"),
        ("/events?after=9", "no-store"),
        ("/nowhere", "no-store"),
        ("/healthz", "no-store"),
        ("/docs", "no-cache"),
    ] {
        assert_eq!(server.guest().get(path).header("cache-control"), Some(policy), "{path}");
    }
}

#[test]
fn a_file_that_the_browser_has_is_not_sent_again() {
    let server = Server::new();
    let mut tags = std::collections::HashSet::new();
    for path in [
        "/",
        "/web/main.js",
        "/docs",
        "/docs/",
        "/docs/swagger-ui.css",
        "/openapi.json",
        "/openapi.yaml",
    ] {
        let browser = server.guest().with_header("Accept", "text/html");
        let first = browser.get(path);
        let tag = first.header("etag").unwrap();
        assert!(tags.insert(tag.to_owned()), "{path} has another file's tag");
        assert_eq!(browser.with_header("If-None-Match", "W/\"old\"").get(path).text, first.text);

        let browser = browser.with_header("If-None-Match", &format!("\"old\", {tag}"));
        for again in [browser.get(path), browser.with_header("Accept-Encoding", "gzip").get(path)] {
            assert_eq!((again.status, again.text.as_str()), (304, ""), "{path}");
            assert_eq!(again.header("etag"), Some(tag));
            assert_eq!(again.header("cache-control"), Some("no-cache"));
        }
    }
    server.guest().with_header("If-None-Match", "*").get("/fighters").expect(200);
}

#[test]
fn any_accept_encoding_gets_an_answer_and_gzip_only_if_it_is_wanted() {
    let server = Server::new();
    for (accepted, encoding) in [
        ("identity;q=0", None),
        ("*;q=0", None),
        ("gzip;q=0, *", None),
        ("br", None),
        ("gzip;q=0.1, identity", None),
        ("br, GZIP ; q=0.5", Some("gzip")),
        ("identity;q=0, *", Some("gzip")),
    ] {
        let answer =
            server.guest().with_header("Accept-Encoding", accepted).get("/docs/swagger-ui.css");
        assert_eq!(
            (answer.status, answer.header("content-encoding")),
            (200, encoding),
            "{accepted}"
        );
        assert_eq!(answer.header("vary"), Some("accept-encoding"));
    }
}
