//! Server-sent events: every event once and in order, whatever happens to the connection.

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Folder, Server, assert_has};

#[test]
fn a_stream_starts_now_and_carries_the_events_of_the_list() {
    let server = Server::new();
    let creature = server.guest().creature(10, 1, 1);
    let seq = server.seq();
    let mut stream = server.guest().stream("");

    assert_eq!(stream.last_id, seq);
    assert!(stream.headers["content-type"].to_str().unwrap().starts_with("text/event-stream"));
    assert_eq!(stream.headers["x-accel-buffering"], "no");
    assert!(stream.headers.contains_key("world-id"));
    creature.act("rest").expect(200);
    creature.delete().expect(204);
    assert_eq!([stream.event(), stream.event()], *server.events_after(seq));
}

#[test]
fn last_event_id_takes_precedence_over_after() {
    let server = Server::new();
    for _ in 0..5 {
        server.guest().creature(10, 1, 1);
    }
    let reconnecting = server.guest().with_header("Last-Event-ID", "3");
    for (caller, place) in [(server.guest(), 1), (reconnecting, 3)] {
        let mut stream = caller.stream("?after=1");
        assert_eq!(stream.last_id, place);
        stream.read_through(server.seq());
    }
    let garbled = server.guest().with_header("Last-Event-ID", "three");
    garbled.get("/events/stream").refused(400, "invalid_header");
}

#[test]
fn a_filtered_stream_carries_only_its_own_both_caught_up_and_live() {
    let server = Server::new();
    let ada = server.player("Ada");
    let (mine, other) = (ada.creature(10, 1, 1), server.guest().creature(10, 1, 1));
    let play = || {
        other.act("rest").expect(200);
        mine.train(1).expect(200);
        mine.act("rest").seq()
    };

    let earlier = play();
    let mut stream =
        server.guest().stream(&format!("?after=0&subject={}&type=creature.rested", ada.me()));
    assert_has!(stream.event(), {"seq": earlier});
    for _ in 0..3 {
        let live = play();
        assert_has!(stream.event(), {"seq": live});
    }
}

#[test]
fn a_stream_resumes_across_a_crash() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let creature = server.guest().creature(10, 1, 1);
    let mut stream = server.guest().stream("");
    stream.read_through(creature.train(1).seq());
    creature.train(2).expect(200);
    drop(server);

    let server = folder.serve(&[]);
    creature.at(&server).train(3).expect(200);
    let mut stream =
        server.guest().with_header("Last-Event-ID", &stream.last_id.to_string()).stream("");
    creature.at(&server).train(4).expect(200);
    for total in [3, 6, 10] {
        assert_has!(stream.event(), {"data": {"creature": {"experience": total}}});
    }
}

#[test]
fn a_stream_catches_up_from_twenty_thousand_events_behind() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let rare = server.guest().creature(10, 1, 1);
    make_events(&server, 20_000);
    let rested = rare.act("rest").seq();

    let mut stream = server.guest().stream("?after=0");
    stream.read_through(10_000);
    make_events(&server, 200);
    stream.read_through(server.seq());
    for filter in [&format!("subject={rare}"), "type=creature.rested"] {
        let query = format!("?after=10&{filter}");
        assert_has!(server.guest().stream(&query).event(), {"seq": rested});
        assert_has!(json!(server.guest().list(&format!("/events{query}"))), [{"seq": rested}]);
    }
}

#[test]
fn a_stalled_reader_holds_nobody_up_and_misses_nothing() {
    let server = Server::new();
    let mut stalled = server.guest().stream("");
    // At 2 kB each, this is several times what the sockets' buffers hold.
    make_events(&server, 6000);

    let mut lively = server.guest().stream("");
    server.guest().creature(10, 1, 1);
    assert_has!(lively.event(), {"type": "creature.created"});
    stalled.read_through(server.seq());
}

#[test]
fn a_stream_from_a_place_that_does_not_exist_is_reset_and_goes_on_from_now() {
    let server = Server::new();
    let creature = server.guest().creature(10, 1, 1);
    let mut stream = server.guest().with_header("Last-Event-ID", "999").stream("");

    assert_eq!(stream.event(), json!({"type": "stream.reset", "seq": server.seq()}));
    stream.read_through(creature.act("rest").seq());
}

#[test]
fn asking_for_compression_does_not_hold_events_back() {
    let server = Server::new();
    let browser = server.guest().with_header("Accept-Encoding", "gzip, deflate, br");
    let mut stream = browser.stream("");
    for _ in 0..10 {
        let creature = server.guest().creature(10, 1, 1);
        assert_has!(stream.event(), {"data": {"creature": {"id": creature}}});
    }
    assert_eq!(browser.get("/events").header("content-encoding"), Some("gzip"));
}

#[test]
fn open_streams_do_not_hold_up_shutdown_even_a_stalled_one() {
    let mut server = Server::new();
    let _stalled = server.guest().stream("");
    make_events(&server, 4000);
    let mut idle = server.guest().stream("");

    assert!(server.stop(Signal::TERM).success());
    assert_eq!(idle.data(), None);
}

/// Adds at least `count` events, in battles that run to a draw at 200 turns.
fn make_events(server: &Server, count: u64) {
    let [a, b] = [(); 2].map(|()| server.guest().creature(1000, 1, 1));
    for _ in 0..count.div_ceil(200) {
        assert_has!(a.auto_battle(&b), {"turns_played": 200});
    }
}
