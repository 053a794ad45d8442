//! One client against the rest: what is scarce is bounded, and whoever holds the most gives way.

use serde_json::{Value, json};

use super::tools::{Socket, add_person, eventually, metric};
use crate::support::{ADMIN_TOKEN, Client, Server, Thing, column};

const MEBIBYTE: f64 = 1024.0 * 1024.0;

fn limited(server: &Server, limit: &str) -> f64 {
    metric(server, &format!("limited_total{{limit=\"{limit}\"}}"))
}

fn ask_with(server: &Server, path: &str, header: &str) -> Socket {
    let mut socket = Socket::to(server);
    socket.send(&format!("GET {path} HTTP/1.1\r\nHost: test\r\n{header}\r\n\r\n"));
    socket
}

/// Two creatures with long names, whose battle lasts until the turns run out.
fn giants(client: &Client) -> [Thing; 2] {
    let body = json!({"species": "𒐫".repeat(64), "max_hit_points": 1_000_000, "attack": 1, "defense": 1, "experience_value": 0});
    [(); 2].map(|()| client.create("/creatures", body.clone()))
}

fn with_large_events() -> Server {
    let server = Server::new();
    let [one, other] = giants(&server.guest());
    (0..3).for_each(|_| _ = one.auto_battle(&other));
    server
}

#[test]
fn whoever_holds_the_most_seats_gives_one_up_to_another_address_a_player_and_the_admin() {
    let server = Server::with(&["--max-connections", "16", "--trusted-proxy", "127.0.0.1"]);
    let ada = server.admin().post("/players", json!({"name": "Ada"})).expect(201);
    let hog = "X-Forwarded-For: 192.0.2.1";
    let open = |header: &str, status| {
        let mut socket = ask_with(&server, "/events/stream", header);
        assert_eq!(socket.answer().status, status, "{header}");
        socket
    };
    let mut held: Vec<_> =
        (0..12).map(|_| open(&format!("{hog}\r\nConnection: close"), 200)).collect();
    open(hog, 503);
    let _others = [
        "X-Forwarded-For: 192.0.2.2".to_owned(),
        format!("{hog}\r\nAuthorization: Bearer {}", ada["token"].as_str().unwrap()),
        format!("Authorization: Bearer {ADMIN_TOKEN}"),
    ]
    .map(|header| open(&header, 200));
    for oldest in &mut held[..3] {
        assert!(oldest.rest().ends_with("0\r\n\r\n"), "the stream did not end cleanly");
    }
    open(hog, 503);
    assert_eq!((metric(&server, "open_streams"), limited(&server, "seats")), (12.0, 5.0));
    assert_eq!(server.log().matches("limit=seats client=192.0.2.1").count(), 1, "{}", server.log());
}

#[test]
fn with_every_connection_taken_the_health_routes_the_admin_and_other_addresses_get_in() {
    let server = Server::with(&["--max-connections", "6", "--trusted-proxy", "127.0.0.1"]);
    // Enough to take every spare as well.
    let mut crowd: Vec<_> = (0..60).map(|_| Socket::to(&server)).collect();
    for path in ["/healthz", "/readyz"] {
        Socket::to(&server).ask(path).answer().expect(200);
    }
    Socket::to(&server).ask("/rules").answer().refused(503, "unavailable");
    let admin = format!("Authorization: Bearer {ADMIN_TOKEN}");
    let _admitted = [&admin, "X-Forwarded-For: 192.0.2.2"].map(|header| {
        let mut socket = ask_with(&server, "/rules", header);
        socket.answer().expect(200);
        socket
    });
    assert_eq!([crowd[0].rest(), crowd[1].rest()], ["", ""]);
    crowd[2].ask("/rules").answer().expect(200);
    crowd[59].answer().refused(503, "unavailable");
}

#[test]
fn a_page_of_events_is_cut_short_by_size_and_its_cursor_misses_nothing() {
    let server = with_large_events();
    let all: Vec<_> = (1..=server.seq()).collect();
    for (order, expected) in [("oldest", all.clone()), ("newest", all.into_iter().rev().collect())]
    {
        let path = format!("/events?limit=500&order={order}");
        let first = server.guest().get(&path);
        assert!((500_000..540_000).contains(&first.text.len()), "{}", first.text.len());
        assert_eq!(column(&server.guest().list(&path), "seq"), Value::from(expected));
    }
}

#[test]
fn bytes_for_stalled_connections_are_bounded_and_the_longest_stalled_go_first() {
    let server = with_large_events();
    let unfinished = format!("POST /people HTTP/1.1\r\nContent-Length: 65000\r\n\r\n{:64000}", "");
    let mut sender = Socket::to(&server);
    sender.send(&unfinished);
    eventually("a request's bytes count", || metric(&server, "buffered_bytes") > 64_000.0);

    let mut stalled = Vec::new();
    while limited(&server, "buffers") < 5.0 {
        assert!(stalled.len() < 400, "nothing bounds them");
        stalled.push(Socket::to(&server));
        stalled.last_mut().unwrap().ask("/events?limit=500");
        assert!(metric(&server, "buffered_bytes") <= 64.0 * MEBIBYTE);
    }
    assert!(metric(&server, "buffered_bytes") > 60.0 * MEBIBYTE);
    server.player("Ada").get("/events?limit=500").expect(200);
    assert!(!sender.rest().contains("201"));
    assert!(stalled[0].rest_in_bytes() < 500_000, "the first was answered in full");

    drop(stalled);
    eventually("all is given back", || metric(&server, "buffered_bytes") == 0.0);
}

#[test]
fn a_write_is_charged_for_its_events_and_another_account_is_no_way_round() {
    let server = Server::with(&["--rate-limit", "2"]);
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let [one, other] = giants(&server.admin().with_header("Act-As", &ada.me().id));
    one.auto_battle(&other);
    one.by(&ada).auto_battle(&other.by(&ada));

    let refusal = ada.get("/rules");
    refusal.refused(429, "rate_limited");
    assert!(refusal.header("retry-after").unwrap().parse::<u64>().unwrap() > 2);
    add_person(&bo, "Cy").refused(429, "rate_limited");
    bo.get("/rules").expect(200);
    add_person(&server.admin(), "Cy").expect(201);
    assert_eq!(limited(&server, "rate"), 2.0);
    assert!(server.log().contains(" at 127.0.0.1"), "{}", server.log());
}

#[test]
fn a_sender_who_half_closes_is_answered() {
    let server = with_large_events();
    let post = "POST /people HTTP/1.1\r\nContent-Length: 14\r\n\r\n{\"name\":\"Ada\"}";
    Socket::to(&server).send(post).half_close().answer().expect(201);
    let mut socket = Socket::to(&server);
    socket.ask("/events?limit=500").half_close().answer().expect(200);
    assert_eq!(socket.rest(), "");
}

#[test]
fn a_half_close_ends_a_long_poll_and_an_unfinished_body() {
    let server = Server::new();
    // The socket gives up sooner than this wait.
    let page = Socket::to(&server).ask("/events?wait=60").half_close().answer().expect(200);
    assert_eq!(page["items"], json!([]));
    let post = "POST /people HTTP/1.1\r\nContent-Length: 15\r\n\r\n{\"name\":\"Ada\"}";
    Socket::to(&server).send(post).half_close().answer().refused(400, "malformed_json");
    assert_eq!(server.seq(), 0);
}
