//! `--max-connections`, and the limits on one request's head.

use std::time::Duration;

use rustix::process::Signal;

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

#[test]
fn nothing_is_lost_of_requests_that_are_sent_ahead_or_in_pieces() {
    let server = Server::with(&["--max-connections", "8"]);
    let mut socket = Socket::to(&server);
    let request = "GET /rules HTTP/1.1\r\nHost: test\r\n\r\n";
    for cut in [0, 1, 9, request.len() - 1] {
        socket.send(&(request.repeat(40) + &request[..cut]));
        (0..40).for_each(|_| _ = socket.answer().expect(200));
        socket.send(&request[cut..]).answer().expect(200);
    }
    socket.send(&(request.repeat(40) + "GET /events/stream HTTP/1.1\r\nHost: test\r\n\r\n"));
    (0..40).for_each(|_| _ = socket.answer().expect(200));
    assert_eq!(socket.answer().header("content-type"), Some("text/event-stream"));
}

#[test]
fn a_stream_is_chunked_only_in_http_1_1_and_ends_cleanly() {
    let mut server = Server::new();
    let mut sockets = ["1.0", "1.1"].map(|version| {
        let mut socket = Socket::to(&server);
        let request = format!("GET /events/stream HTTP/{version}\r\nHost: test\r\n\r\n");
        assert_eq!(socket.send(&request).answer().status, 200);
        socket
    });
    server.stop(Signal::TERM);
    assert_eq!(sockets[0].rest(), "id: 0\n\n");
    assert_eq!(sockets[1].rest(), "7\r\nid: 0\n\n\r\n0\r\n\r\n");
}

#[test]
fn a_half_closed_stream_ends_with_its_last_chunk() {
    let server = Server::new();
    let mut socket = Socket::to(&server);
    socket.ask("/events/stream").answer().expect(200);
    assert_eq!(socket.half_close().rest(), "7\r\nid: 0\n\n\r\n0\r\n\r\n");
}

/// One test for every case, since each must outlast the ten seconds that a request's head has.
#[test]
fn stray_bytes_bring_no_408() {
    let mut server = Server::with(&["--max-connections", "8"]);
    let [mut stream, mut late, mut at_once] = [(); 3].map(|()| Socket::to(&server));
    stream.ask("/events/stream?type=fight.finished").answer().expect(200);
    stream.send("x");
    let post = |name| {
        format!("POST /people HTTP/1.1\r\nContent-Length: 14\r\n\r\n{{\"name\":\"{name}\"}}")
    };
    late.send(&post("Ada")).answer().expect(201);
    late.send("\r\n");
    at_once.send(&(post("Bea") + "\r\n")).answer().expect(201);

    std::thread::sleep(Duration::from_secs(11));
    late.ask("/rules").answer().expect(200);
    at_once.ask("/rules").answer().expect(200);
    server.stop(Signal::TERM);
    let rest = stream.rest();
    assert!(!rest.contains("408") && rest.ends_with("\r\n0\r\n\r\n"), "{rest}");
}

#[test]
fn more_streams_than_wake_at_once_all_hear_every_event() {
    let server = Server::with(&["--rate-limit", "0"]);
    let types = "?type=creature.created,creature.deleted,person.created,person.deleted,\
                 fighter.created,fighter.deleted";
    let mut streams = Vec::from_iter((0..200).map(|_| server.guest().stream(types)));
    for _ in 0..3 {
        server.guest().creature(9, 1, 1);
        let last = server.seq();
        streams.iter_mut().for_each(|stream| stream.read_through(last));
    }
}
