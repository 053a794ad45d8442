//! A world that only its players can read. Each route's refusal is in the table of permissions.

use serde_json::json;

use super::tools::{amend, eventually};
use crate::support::{NOBODY, Server, assert_has, keys};

fn make_private(server: &Server) {
    amend(server, json!({"entry": {"access": "invite", "private": true}}));
}

#[test]
fn a_guest_gets_the_page_and_the_docs() {
    let server = Server::new();
    make_private(&server);
    let browser = server.guest().with_header("Accept", "text/html");
    for path in ["/", "/web/main.js", "/clients/js/src/index.js", "/docs", "/docs/docs.js"] {
        assert_eq!(browser.get(path).status, 200, "{path}");
    }
}

#[test]
fn the_index_tells_a_guest_only_that_the_world_is_private() {
    let server = Server::new();
    let ada = server.player("Ada");
    make_private(&server);
    let index = server.guest().get("/");
    assert_has!(index.expect(200), {"private": true});
    let told = index.json();
    assert!(
        keys(&told).iter().all(|key| ["name", "version", "private", "links"].contains(key)),
        "{told}"
    );
    assert_eq!([index.header("world-seq"), index.header("world-id")], [None; 2]);
    assert_has!(ada.get("/").expect(200), {"private": true, "counts": {"players": 1}});
}

#[test]
fn a_refusal_does_not_tell_a_guest_what_exists() {
    let server = Server::new();
    let fighter = server.player("Ada").fighter("fighter", 50, 5);
    make_private(&server);
    let guest = server.guest();
    let [there, not_there] = [&fighter.id, NOBODY].map(|id| {
        let path = format!("/fighters/{id}");
        [
            guest.get(&path),
            guest.delete(&path),
            guest.get(&format!("/leaderboards/rating?around={id}")),
            guest.act(&format!("/challenges/{id}/accept")),
            guest.post("/erasures", json!({"subject": id})),
        ]
        .map(|answer| {
            assert_eq!(answer.header("world-seq"), None, "{answer:?}");
            answer.refused(401, "unauthorized")
        })
    });
    assert_eq!(there, not_there);
    guest.get("/events?after=999").refused(401, "unauthorized");
    guest.post("/players", json!({"name": "Ada"})).refused(401, "unauthorized");
}

#[test]
fn a_guests_key_replays_nothing_once_the_world_is_private() {
    let server = Server::new();
    let keyed = server.guest().with_header("Idempotency-Key", "once");
    keyed.post("/people", json!({"name": "Ida"})).expect(201);
    make_private(&server);
    keyed.post("/people", json!({"name": "Ida"})).refused(401, "unauthorized");
}

#[test]
fn a_guests_long_poll_hears_nothing_once_the_world_is_private() {
    let server = Server::new();
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| server.guest().get("/events?type=person.created&wait=60"));
        eventually("the poll waits", || {
            server.admin().get("/metrics").text.contains("tiltyard_open_streams 1")
        });
        make_private(&server);
        server.admin().create("/people", json!({"name": "Ida"}));
        poll.join().unwrap().refused(401, "unauthorized");
    });
}

#[test]
fn a_stream_ends_when_its_reader_may_no_longer_read() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let [mut guests, mut adas, mut bos] =
        [&server.guest(), &ada, &bo].map(|reader| reader.stream("?type=person.created"));
    make_private(&server);
    server.admin().delete(&format!("/players/{}/tokens", bo.me())).expect(204);
    ada.create("/people", json!({"name": "Ida"}));
    assert_has!(adas.event(), {"data": {"person": {"name": "Ida"}}});
    assert_eq!([guests.data(), bos.data()], [None, None]);
}
