//! Pages and cursors.

use serde_json::{Value, json};

use crate::support::{Server, column};

const LISTS: [&str; 9] = [
    "/players",
    "/people",
    "/fighters",
    "/creatures",
    "/challenges",
    "/fights",
    "/battles",
    "/events",
    "/leaderboards/wins",
];

#[test]
fn a_page_holds_fifty_unless_asked_for_up_to_five_hundred() {
    let server = Server::new();
    let guest = server.guest();
    for _ in 0..51 {
        guest.creature(10, 1, 1);
    }
    for (query, size, more) in [("", 50, true), ("?limit=1", 1, true), ("?limit=500", 51, false)] {
        let page = guest.get(&format!("/creatures{query}")).expect(200);
        assert_eq!(
            (page["items"].as_array().unwrap().len(), page["next"].is_string()),
            (size, more)
        );
    }
    assert_eq!(guest.get("/fighters").expect(200), json!({"items": [], "next": null}));
}

#[test]
fn every_list_refuses_a_bad_limit_or_cursor() {
    let server = Server::new();
    for list in LISTS {
        for query in
            ["limit=0", "limit=501", "limit=-1", "limit=ten", "cursor=!", "cursor=%00", "page=2"]
        {
            server.guest().get(&format!("{list}?{query}")).refused(400, "invalid_query");
        }
    }
}

#[test]
fn every_list_gives_the_same_items_whatever_the_page_size() {
    let server = Server::new();
    for n in 0..7 {
        let player = server.player(&format!("Player {n}"));
        let [a, b] = [(); 2].map(|()| player.fighter("warrior", 50, 5));
        a.fight(&b);
        a.request(&b);
        a.auto_battle(&b);
        a.proposal(&b);
        player.creature(10, 1, 1);
    }
    for list in LISTS {
        let whole = server.guest().get(&format!("{list}?limit=500")).expect(200)["items"].take();
        assert!(whole.as_array().unwrap().len() >= 7, "{list}");
        for limit in [1, 3, 7] {
            assert_eq!(
                json!(server.guest().list(&format!("{list}?limit={limit}"))),
                whole,
                "{list}"
            );
        }
    }
}

#[test]
fn writes_between_two_pages_never_repeat_or_skip_an_item_that_stays() {
    for list in ["/fighters?", "/fighters?name_prefix=f&", "/people?"] {
        let server = Server::new();
        let guest = server.guest();
        let create =
            |name| guest.create("/fighters", json!({"name": name, "age": 30, "wealth": 5}));
        let [a, b, c, d, e] = ["Fa", "Fb", "Fc", "Fd", "Fe"].map(create);
        let first = guest.get(&format!("{list}limit=2")).expect(200);
        assert_eq!(ids(&first), json!([a, b]));

        // The item that the cursor points at goes too.
        for gone in [a, b, d] {
            gone.delete().expect(204);
        }
        let f = create("Ff");
        let rest = guest.get(&format!("{list}cursor={}", first["next"].as_str().unwrap()));
        assert_eq!(ids(&rest.expect(200)), json!([c, e, f]), "{list}");
    }
}

#[test]
fn a_battle_that_ends_between_two_pages_keeps_its_place() {
    let server = Server::new();
    let guest = server.guest();
    let propose = || guest.creature(10, 1, 1).proposal(&guest.creature(10, 1, 1));
    let [a, b, c, d] = [(); 4].map(|()| propose());
    let first = guest.get("/battles?limit=2").expect(200);
    assert_eq!(ids(&first), json!([d, c]));

    a.act("decline").expect(200);
    d.act("decline").expect(200);
    propose();
    let rest = guest.get(&format!("/battles?cursor={}", first["next"].as_str().unwrap()));
    assert_eq!(ids(&rest.expect(200)), json!([b, a]));
}

fn ids(page: &Value) -> Value {
    column(page["items"].as_array().unwrap(), "id")
}
