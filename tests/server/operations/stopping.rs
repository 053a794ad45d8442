//! SIGTERM and Ctrl-C.

use std::path::Path;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use super::tools::{Load, Socket, eventually, metric};
use crate::support::{Folder, Server};

#[test]
fn a_stop_answers_what_is_in_flight_and_closes_the_store() {
    for signal in [Signal::TERM, Signal::INT] {
        let folder = Folder::new();
        let mut server = folder.serve(&[]);
        let [mut write, mut poll, mut idle] = [(); 3].map(|()| Socket::to(&server));
        let mut stream = server.guest().stream("?type=fight.finished");
        poll.ask("/events?type=fight.finished&wait=60");
        eventually("the poll waits", || metric(&server, "open_streams") == 2.0);
        write.begin_post("/people", 14);

        server.signal(signal);
        assert_eq!((idle.rest().as_str(), stream.data()), ("", None));
        assert_eq!(poll.answer().expect(200)["items"], serde_json::json!([]));
        let made = write.send(r#"{"name":"Ada"}"#).answer().expect(201);
        assert_eq!(server.stop(signal).code(), Some(0));

        assert!(!Path::new(&folder.path("world.db-wal")).exists(), "the store is not one file");
        assert_eq!(folder.serve(&[]).guest().list("/people"), [made]);
    }
}

#[test]
fn a_client_that_stalls_cannot_hold_up_a_stop() {
    let mut server = Server::new();
    let [mut head, mut body] = [(); 2].map(|()| Socket::to(&server));
    head.send("GET / HT");
    body.begin_post("/people", 14);
    let started = Instant::now();
    assert_eq!(server.stop(Signal::TERM).code(), Some(0));
    assert!(started.elapsed() < Duration::from_secs(3), "{:?}", started.elapsed());
}

#[test]
fn a_stop_under_load_leaves_no_write_done_and_unanswered() {
    let folder = Folder::new();
    let mut server = folder.serve(&[]);
    let load = Load::on([&server]);
    for _ in 0..3 {
        load.run_for(50);
        server.signal(Signal::TERM);
        load.move_to([]);
        assert_eq!(server.stop(Signal::TERM).code(), Some(0));
        server = folder.serve(&[]);
        load.move_to([&server]);
    }
    let ledger = load.finish();
    ledger.audit(&server);
    assert_eq!(ledger.replayed(), 0);
}
