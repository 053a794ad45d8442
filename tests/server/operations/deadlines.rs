//! How long a client may keep the server waiting.

use std::thread::sleep;
use std::time::{Duration, Instant};

use super::tools::Socket;
use crate::support::Server;

/// One test for every case, since each takes the whole ten seconds.
#[test]
fn a_begun_request_has_ten_seconds_for_its_headers_and_ten_for_its_body() {
    let server = Server::new();
    let [mut head, mut second_head, mut body, mut idle, mut unused, mut poll] =
        [(); 6].map(|()| Socket::to(&server));
    idle.ask("/healthz").answer().expect(200);
    second_head.ask("/healthz").answer().expect(200);
    poll.ask("/events?wait=60");
    let mut stream = server.guest().stream("");

    let started = Instant::now();
    head.send("POST /people HTTP/1.1\r\n");
    second_head.send("G");
    body.begin_post("/people", 100).send(r#"{"name": "Slow"}"#);
    // A trickle buys no time.
    for _ in 0..4 {
        sleep(Duration::from_secs(2));
        head.send("A: b\r\n");
        body.send(" ");
    }
    for mut late in [head, body, second_head] {
        late.answer().refused(408, "request_timeout");
        assert!((10..17).contains(&started.elapsed().as_secs()), "{:?}", started.elapsed());
        assert_eq!(late.rest(), "");
    }

    idle.ask("/healthz").answer().expect(200);
    let made = unused.begin_post("/people", 14).send(r#"{"name":"Ada"}"#).answer();
    assert_eq!(made.seq(), 1);
    assert_eq!(poll.answer().expect(200)["items"][0], stream.event());
}

#[test]
#[ignore = "needs two minutes"]
fn an_idle_connection_outlives_a_load_balancer_s_minute_but_not_two() {
    let server = Server::new();
    let [mut used, mut forgotten] = [(); 2].map(|()| Socket::to(&server));
    let mut stream = Socket::to(&server);
    stream.ask("/events/stream").answer().expect(200);
    used.ask("/healthz").answer().expect(200);
    sleep(Duration::from_secs(100));
    used.ask("/healthz").answer().expect(200);

    assert_eq!(forgotten.rest(), "");
    sleep(Duration::from_secs(2));
    assert!(used.ask("/metrics").answer().text.contains("tiltyard_open_streams 1\n"));
}
