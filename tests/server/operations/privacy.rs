//! What the index and listeners get of a private world.

use serde_json::json;

use super::tools::{Socket, add_person, eventually, metric};
use crate::support::{Server, keys};

fn make_private(server: &Server) {
    let patch = json!({"entry": {"access": "invite", "private": true}});
    server.admin().send("PATCH", "/rules", patch.to_string().as_bytes()).expect(200);
}

#[test]
fn the_index_tells_a_guest_no_more_than_that_the_world_is_private() {
    let server = Server::new();
    assert_eq!(server.guest().get("/").expect(200)["private"], false);
    make_private(&server);
    let answer = server.guest().get("/");
    assert_eq!(keys(&answer.expect(200)), ["name", "version", "private", "links"]);
    assert!(!answer.headers.keys().any(|name| name.as_str().starts_with("world-")));
    let index = server.player("Ada").get("/").expect(200);
    assert_eq!((&index["private"], &index["counts"]["players"]), (&json!(true), &json!(1)));
}

#[test]
fn a_listener_who_is_shut_out_hears_nothing_more() {
    let server = Server::new();
    let ada = server.player("Ada");
    let ada_s_tokens = format!("/players/{}/tokens", ada.me().id);
    let (mut guest, mut player) =
        (server.guest().stream(""), ada.stream("?type=rules.changed,person.created"));
    let mut poll = Socket::to(&server);
    poll.ask(&format!("/events?wait=60&after={}", server.seq()));
    eventually("all three listen", || metric(&server, "open_streams") == 3.0);

    make_private(&server);
    assert_eq!(guest.data(), None);
    poll.answer().refused(401, "unauthorized");
    assert_eq!(player.event()["type"], "rules.changed");
    server.admin().delete(&ada_s_tokens).expect(204);
    add_person(&server.admin(), "Bo").expect(201);
    assert_eq!(player.data(), None);
}
