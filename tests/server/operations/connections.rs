//! `--max-connections`, and the limits on one request's head.

use super::tools::{Socket, eventually, metric};
use crate::support::Server;

#[test]
fn a_connection_past_the_limit_is_told_so_until_another_closes() {
    let server = Server::with(&["--max-connections", "4"]);
    let mut crowd: Vec<_> = (0..4).map(|_| Socket::to(&server)).collect();
    // More than may be turned away at once.
    for _ in 0..40 {
        let mut extra = Socket::to(&server);
        let refusal = extra.ask("/rules").answer();
        refusal.refused(503, "unavailable");
        assert_eq!(refusal.header("retry-after"), Some("1"));
        assert_eq!(extra.rest(), "");
    }
    crowd.pop().unwrap().ask("/rules").answer().expect(200);
    eventually("there is room", || Socket::to(&server).ask("/rules").answer().status == 200);
}

#[test]
fn streams_and_long_polls_leave_a_quarter_of_the_connections_to_the_rest() {
    let server = Server::with(&["--max-connections", "20"]);
    let mut listeners: Vec<_> = (0..15).map(|_| Socket::to(&server)).collect();
    for (socket, path) in
        listeners.iter_mut().zip(["/events/stream", "/events?wait=60"].iter().cycle())
    {
        socket.ask(path);
    }
    let mut socket = Socket::to(&server);
    eventually("all are listening", || {
        socket.ask("/metrics").answer().text.contains("tiltyard_open_streams 15\n")
    });
    socket.ask("/events/stream").answer().refused(503, "unavailable");
    socket.ask("/events?wait=60").answer().refused(503, "unavailable");
    socket.ask("/events").answer().expect(200);

    drop(listeners);
    eventually("those who left are forgotten", || {
        socket.ask("/metrics").answer().text.contains("tiltyard_open_connections 1\n")
    });
    assert_eq!(metric(&server, "open_streams"), 0.0);
    socket.ask("/events/stream").answer().expect(200);
}

#[test]
fn what_is_not_http_gets_a_bare_refusal_and_harms_nobody() {
    let server = Server::new();
    Socket::to(&server).send("Good morning!\r\n\r\n").answer().expect(400);
    let many_headers = format!("GET / HTTP/1.1\r\n{}\r\n", "A: b\r\n".repeat(101));
    Socket::to(&server).send(&many_headers).answer().expect(431);
    let endless_header = format!("GET / HTTP/1.1\r\nA: {}", "a".repeat(64 * 1024 - 19));
    Socket::to(&server).send(&endless_header).answer().expect(431);
    server.guest().get("/").expect(200);
}
