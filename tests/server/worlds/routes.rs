//! Making, listing and deleting worlds, and what is under a world's address.

use rustix::process::Signal;
use serde_json::json;

use super::site::Site;
use super::tools::{World, add_person, eventually, listed, metric, names, try_to_make};
use crate::support::{Server, assert_has, at_once, column, instant, keys};

on_stores!([memory, sqlite, postgres] [
    a_world_is_made_played_in_and_deleted,
    one_of_many_who_ask_for_a_name_gets_it,
    max_worlds_bounds_them_and_deleting_makes_room,
    a_world_starts_with_its_own_rules_and_room,
    a_world_s_limit_is_changed,
]);

fn a_world_is_made_played_in_and_deleted(site: Site) {
    let server = site.serve(&[]);
    let made = try_to_make(&server, "north");
    let (north, shown) = (World::from(&server, &made), made.json()["world"].take());
    assert_has!(shown, {"name": "north", "url": "/worlds/north", "max_entities": 100_000});
    assert_eq!((keys(&shown).len(), made.header("location")), (4, Some("/worlds/north")));
    instant(&shown["created_at"]);
    assert_eq!(server.admin().list("/worlds"), [shown]);
    try_to_make(&server, "north").refused(409, "duplicate_world");

    let (mut stream, ada) = (north.guest().stream(""), north.player("Ada"));
    assert_eq!(stream.event()["type"], "player.created");
    let old_id = north.guest().get("").expect(200)["world_id"].take();
    assert_eq!(server.seq(), 0, "the home world's events tell of no other");

    server.admin().delete("/worlds/north").expect(204);
    assert_eq!(stream.data(), None);
    ada.get("/players/me").refused(404, "not_found");
    server.admin().delete("/worlds/north").refused(404, "not_found");
    assert_eq!((listed(&server), site.stored()), (names([]), names([])));

    let again = World::make(&server, "north");
    assert_has!(again.guest().get("/").expect(200), {"seq": 0, "counts": {"players": 0}});
    assert_ne!(again.guest().get("/").json()["world_id"], old_id);
    for stale in [ada, north.admin()] {
        stale.get("/players/me").refused(401, "unauthorized");
    }
}

fn a_world_s_limit_is_changed(site: Site) {
    let server = site.serve(&[]);
    let north = World::make(&server, "north");
    let edit = |body: &str| server.admin().send("PATCH", "/worlds/north", body.as_bytes());
    let edited = edit(r#"{"max_entities": 500000}"#).expect(200);
    assert_has!(edited, {"name": "north", "max_entities": 500_000});
    assert_eq!(edit("{}").expect(200), edited);
    server.refuses_field("/max_entities", || edit(r#"{"max_entities": 0}"#));
    assert_eq!(north.admin().send("PATCH", "", br#"{"max_entities": 9}"#).status, 401);
    server.admin().send("PATCH", "/worlds/south", b"{}").refused(404, "not_found");
    assert_eq!(server.admin().list("/worlds"), [edited]);
}

fn one_of_many_who_ask_for_a_name_gets_it(site: Site) {
    let server = site.serve(&[]);
    let (made, refused): (Vec<_>, Vec<_>) =
        at_once(8, |_| try_to_make(&server, "north")).into_iter().partition(|it| it.status == 201);
    assert_eq!(refused.iter().inspect(|it| _ = it.refused(409, "duplicate_world")).count(), 7);
    World::from(&server, &made[0]).player("Ada");
}

fn max_worlds_bounds_them_and_deleting_makes_room(site: Site) {
    let server = site.serve(&["--max-worlds", "2"]);
    let answers = at_once(5, |n| try_to_make(&server, &format!("w{n}")));
    let refused = answers.iter().filter(|it| it.status != 201);
    assert_eq!(refused.inspect(|it| _ = it.refused(409, "limit_reached")).count(), 3);
    let first = listed(&server).pop_first().unwrap();
    server.admin().delete(&format!("/worlds/{first}")).expect(204);
    try_to_make(&server, "late").expect(201);
}

fn a_world_starts_with_its_own_rules_and_room(site: Site) {
    let server = site.serve(&[]);
    let rules = json!({"extends": "league", "entry": {"access": "invite", "private": true}});
    let class = World::ruled(&server, "class", rules);
    class.guest().get("/players").refused(401, "unauthorized");
    class.admin().send("PATCH", "/rules", br#"{"fights": {"stake": 17}}"#).expect(200);
    assert_eq!(class.admin().get("/rules").json()["fights"]["stake"], 17);
    assert_eq!(server.guest().get("/rules").json(), Server::new().guest().get("/rules").json());

    let arena = World::ruled(&server, "arena", json!("arena"));
    eventually("the house is there", || !arena.guest().list("/fighters").is_empty());

    let body = json!({"name": "small", "rules": "classic", "max_entities": 2});
    let small = World::from(&server, &server.admin().post("/worlds", body)).guest();
    assert_eq!(["A", "B"].map(|name| add_person(&small, name).status), [201; 2]);
    add_person(&small, "C").refused(409, "limit_reached");
    add_person(&server.guest(), "C").expect(201);
}

#[test]
fn any_game_can_start_private() {
    let server = Server::new();
    for (name, rules, access) in [
        ("named", json!("arena"), "invite"),
        ("file", json!({"file": "[entry]\nprivate = false"}), "invite"),
        ("frozen", json!({"entry": {"access": "closed"}}), "closed"),
    ] {
        let body = json!({"name": name, "rules": rules, "private": true});
        let world = World::from(&server, &server.admin().post("/worlds", body));
        world.guest().get("/players").refused(401, "unauthorized");
        assert_eq!(world.admin().get("/rules").json()["entry"]["access"], access);
    }
}

#[test]
fn a_bad_body_makes_nothing() {
    let server = Server::new();
    for (pointer, body) in [
        ("/rules", json!({"name": "north"})),
        ("/rules", json!({"name": "north", "rules": "rules.toml"})),
        ("/rules/fights/stake", json!({"name": "north", "rules": {"fights": {"stake": -1}}})),
        ("/max_entities", json!({"name": "north", "rules": "classic", "max_entities": 0})),
    ] {
        server.refuses_field(pointer, || server.admin().post("/worlds", body));
    }
    assert_eq!(listed(&server), names([]));
}

#[test]
fn the_list_is_by_name_and_in_pages() {
    let server = Server::new();
    for name in ["d", "a", "c", "ab", "b"] {
        World::make(&server, name);
    }
    let found = |query: &str| column(&server.admin().list(&format!("/worlds?{query}")), "name");
    assert_eq!(found("limit=2"), json!(["a", "ab", "b", "c", "d"]));
    assert_eq!((found("name=a"), found("name=e")), (json!(["a"]), json!([])));
}

#[test]
fn the_page_the_docs_and_every_link_are_under_a_world_s_address() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1/32"]);
    let guest = World::make(&server, "north").guest();
    let browser = guest.with_header("Accept", "text/html");
    for path in ["", "/", "?from=chat", "/docs"] {
        assert!(browser.get(path).header("content-type").unwrap().starts_with("text/html"));
    }
    for path in ["/web/main.js", "/clients/js/src/index.js", "/openapi.yaml", "/healthz", "/readyz"]
    {
        assert_eq!(guest.get(path).status, 200, "{path}");
    }
    for (caller, prefix) in [
        (guest.clone(), "/worlds/north/"),
        (guest.with_header("X-Forwarded-Prefix", "/game"), "/game/worlds/north/"),
    ] {
        let index = caller.get("").expect(200);
        for link in index["links"].as_object().unwrap().values() {
            assert!(link.as_str().unwrap().starts_with(prefix), "{link}");
        }
        assert!(add_person(&caller, prefix).header("location").unwrap().starts_with(prefix));
    }
}

#[test]
fn a_browser_is_told_in_words_that_a_world_does_not_exist() {
    let server = Server::new();
    let browser = server.guest().with_header("Accept", "text/html");
    for path in ["/worlds/gone/", "/worlds/gone/?from=chat"] {
        let page = browser.get(path);
        assert_eq!(page.status, 404);
        assert!(page.header("content-type").unwrap().starts_with("text/html"), "{path}");
    }
    browser.get("/worlds/gone/fighters").refused(404, "not_found");
    server.guest().get("/worlds/gone/").refused(404, "not_found");
}

#[test]
fn worlds_do_not_nest() {
    let server = Server::new();
    let admin = server.admin().at(&World::make(&server, "north").url);
    admin.post("/worlds", json!({"name": "inner", "rules": "classic"})).refused(404, "not_found");
    for (method, path) in [
        ("GET", "/worlds"),
        ("GET", "/worlds/north/players"),
        ("DELETE", "/worlds/north"),
        ("POST", "/worlds/north/admin-token"),
    ] {
        admin.send(method, path, b"").refused(404, "not_found");
    }
    assert_eq!(listed(&server), names(["north"]));
}

#[test]
fn metrics_count_worlds_and_name_none() {
    let server = Server::new();
    let (zorro, quiet) = (World::make(&server, "zorro"), World::make(&server, "quiet"));
    add_person(&zorro.guest(), "Ada").expect(201);
    server.guest().get("/worlds/zorro-missing/people").expect(404);
    server.admin().act("/worlds/quiet/admin-token").expect(201);
    eventually("both are counted", || metric(&server, r#"worlds{state="listed"}"#) == 2.0);
    let requests = r#"http_requests_total{method="POST",route="/people",status="201"}"#;
    assert_eq!(metric(&server, requests), 1.0);

    let texts = [server.guest(), zorro.guest(), quiet.guest()].map(|it| it.get("/metrics").text);
    for (text, people) in texts.iter().zip([0, 1, 0]) {
        assert!(!text.contains("zorro") && !text.contains("quiet"), "{text}");
        assert!(text.contains(&format!("tiltyard_entities{{kind=\"people\"}} {people}\n")));
    }
    assert!(!texts[2].contains("http_requests"), "a world's metrics tell of the others");
}

#[test]
fn a_stop_ends_a_world_s_streams_and_leaves_its_file_whole() {
    let site = Site::sqlite();
    let mut server = site.serve(&[]);
    let north = World::make(&server, "north");
    north.player("Ada");
    let (before, mut stream) = (north.contents(), north.guest().stream(""));
    assert!(server.stop(Signal::TERM).success());
    assert_eq!(stream.data(), None);
    assert!(!std::fs::exists(site.file_of("north") + "-wal").unwrap());
    assert_eq!(north.at(&site.serve(&[])).contents(), before);
}
