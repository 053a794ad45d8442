//! New names for players, people and fighters.

use serde_json::json;

use super::tools::{acting_as, named_creature, named_fighter};
use crate::support::{NOBODY, Server, Thing, assert_has, at_once, without_metadata};

/// A player, a person and a fighter of Ada's, each with its part of an answer.
fn one_of_each(server: &Server) -> [(Thing, &'static str); 3] {
    let ada = server.player("Ada");
    [
        (ada.me(), "player"),
        (ada.create("/people", json!({"name": "Ida", "age": 30})), "person"),
        (named_fighter(&ada, "Jo", "warrior"), "fighter"),
    ]
}

#[test]
fn a_rename_answers_with_the_thing_and_is_one_event() {
    let server = Server::new();
    for (thing, sort) in one_of_each(&server) {
        let (seq, name) = (server.seq(), format!("New {sort}"));
        let answer = thing.patch(json!({"name": format!("  {name} ")})).expect(200);
        assert_has!(answer[sort], {"id": thing, "name": name});
        assert_eq!(answer[sort], thing.get());
        assert!(answer["summary"].as_str().unwrap().contains(&name), "{answer}");
        let events = json!(server.events_after(seq));
        let told = without_metadata(answer[sort].clone());
        assert_has!(events, [{"type": format!("{sort}.updated"), "data": {sort: told}}]);
        assert!(events[0]["subjects"].as_array().unwrap().contains(&json!(thing)));
    }
}

#[test]
fn null_is_the_same_as_leaving_a_field_out() {
    let server = Server::new();
    for (thing, sort) in one_of_each(&server) {
        let (before, snapshot) = (thing.get(), server.snapshot());
        for body in [json!({}), json!({"name": null}), json!({"name": before["name"]})] {
            assert_eq!(thing.patch(body).expect(200)[sort], before);
        }
        assert_eq!(server.snapshot(), snapshot);
    }
}

#[test]
fn a_new_name_obeys_the_rules_of_a_first_one() {
    let server = Server::new();
    let bad = json!(["", "  ", "\u{200B}", "a\nb", "a\u{202E}b", "x".repeat(65), 7, true, ["a"]]);
    for (thing, _) in one_of_each(&server) {
        for name in bad.as_array().unwrap() {
            server.refuses_field("/name", || thing.patch(json!({"name": name})));
        }
        for field in ["id", "age", "wealth", "owner", "nickname"] {
            let body = json!({"name": "Fine", field: 1});
            server.refuses_field(&format!("/{field}"), || thing.patch(body));
        }
        let admin = server.admin();
        server.refuses(400, "malformed_json", || admin.send("PATCH", &thing.path, b"{\"name\""));
        let nobody = thing.path.replace(&thing.id, NOBODY);
        server.refuses(404, "not_found", || admin.patch(&nobody, json!({"name": "Fine"})));
    }
}

#[test]
fn a_rename_frees_the_old_name_and_takes_the_new_one() {
    let server = Server::new();
    let (ada, bo, guest) = (server.player("Ada").me(), server.player("Bo").me(), server.guest());
    let taken = server.refuses(409, "duplicate_player", || bo.patch(json!({"name": " ADA "})));
    assert_has!(taken, {"existing": ada});
    server.refuses(409, "duplicate_player", || bo.patch(json!({"name": "Admin"})));
    ada.patch(json!({"name": "ADA"})).expect(200);
    ada.patch(json!({"name": "Cy"})).expect(200);
    bo.patch(json!({"name": "Ada"})).expect(200);
    assert_eq!(guest.ids("/players?name=ada"), json!([bo]));
    assert_eq!(guest.ids("/players?name=cy"), json!([ada]));
    assert_eq!(guest.ids("/players?name_prefix=b"), json!([]));

    let ida = guest.create("/people", json!({"name": "Ida", "age": 30}));
    let child = guest.create("/people", json!({"name": "Kit", "age": 9}));
    let jo = named_fighter(&guest, "Jo", "fighter");
    let taken = server.refuses(409, "duplicate_person", || jo.patch(json!({"name": "ida"})));
    assert_has!(taken, {"existing": ida});
    child.patch(json!({"name": "Ida"})).expect(200);
    jo.patch(json!({"name": "Lu"})).expect(200);
    ida.patch(json!({"name": "Jo"})).expect(200);
    assert_eq!(guest.ids("/people?name=jo"), json!([ida]));
    assert_eq!(guest.ids("/fighters?name_prefix=l"), json!([jo]));
    assert_eq!(guest.ids("/fighters?name_prefix=j"), json!([]));
}

#[test]
fn of_those_who_race_for_a_name_one_gets_it() {
    let server = Server::new();
    let players: Vec<_> = (0..8).map(|n| server.player(&format!("Player {n}")).me()).collect();
    let answers = at_once(8, |n| players[n].patch(json!({"name": "First"})));
    let count = |status| answers.iter().filter(|answer| answer.status == status).count();
    assert_eq!((count(200), count(409)), (1, 7));
}

#[test]
fn the_admin_itself_cannot_be_changed() {
    let server = Server::new();
    let admin = server.admin().me();
    for body in [json!({"name": "Root"}), json!({"suspended": true}), json!({"external_id": "a"})] {
        server.refuses(403, "forbidden", || admin.patch(body));
    }
}

#[test]
fn whatever_is_live_shows_a_new_name_at_once() {
    let server = Server::new();
    let (ada, guest) = (server.player("Oldplayer"), server.guest());
    let (fighter, rival) =
        (named_fighter(&ada, "Oldfighter", "warrior"), guest.fighter("warrior", 50, 5));
    let creature = named_creature(&ada, "Newt", Some("Oldcreature"));
    ada.create("/people", json!({"name": "Ida"}));
    let contests = [fighter.request(&rival), rival.proposal(&fighter), fighter.battle(&rival).0]
        .into_iter()
        .chain([creature.proposal(&guest.creature(9, 1, 1))]);
    let mut paths: Vec<_> = contests.map(|contest| contest.path).collect();
    let lists = "players people fighters creatures challenges battles leaderboards/rating \
                 leaderboards/creatures";
    paths.extend(lists.split(' ').map(|list| format!("/{list}")));
    let read = || paths.iter().map(|path| guest.get(path).text).collect::<Vec<_>>();
    let before = read();
    assert!(before.iter().all(|text| text.contains("Old")), "{before:?}");

    ada.me().patch(json!({"name": "Newplayer"})).expect(200);
    fighter.patch(json!({"name": "Newfighter"})).expect(200);
    creature.patch(json!({"nickname": "Newcreature"})).expect(200);
    for (now, before) in read().iter().zip(before) {
        assert_eq!(*now, before.replace("Old", "New"));
    }
}

#[test]
fn history_keeps_the_name_of_its_time() {
    let server = Server::new();
    let (ada, guest) = (server.player("Ada"), server.guest());
    let (jo, rival) = (named_fighter(&ada, "Jo", "fighter"), guest.fighter("fighter", 500, 5));
    jo.fight(&rival);
    jo.auto_battle(&rival);
    let (events, battles) = (server.events_after(0), guest.list("/battles"));

    ada.me().patch(json!({"name": "Bo"})).expect(200);
    jo.patch(json!({"name": "Lu"})).expect(200);
    assert_has!(jo.fight(&rival)["challenger"], {"name": "Lu", "owner": {"name": "Bo"}});
    assert_eq!(server.events_after(0)[..events.len()], events);
    assert_eq!(guest.list("/battles"), battles);
    let fights = json!(guest.list("/fights"));
    assert_has!(fights, [{"challenger": {"name": "Lu"}}, {"challenger": {"name": "Jo"}}]);
}

#[test]
fn a_fighter_is_renamed_as_a_person_too_and_a_person_is_no_fighter() {
    let server = Server::new();
    let [_, (ida, _), (jo, _)] = one_of_each(&server);
    let admin = server.admin();
    admin.patch(&format!("/people/{jo}"), json!({"name": "Lu"})).expect(200);
    assert_has!(jo.get(), {"name": "Lu", "kind": "warrior"});
    let as_a_fighter = format!("/fighters/{ida}");
    server.refuses(404, "not_found", || admin.patch(&as_a_fighter, json!({"name": "Mo"})));
}

#[test]
fn a_new_name_counts_as_a_creation_except_when_the_admin_gives_it() {
    let server = Server::ruled("entry.creations_per_day = 5");
    let things = one_of_each(&server);
    let player = &things[0].0;
    server.refuses(409, "duplicate_player", || player.patch(json!({"name": "admin"})));
    for (thing, sort) in &things {
        thing.patch(json!({"name": sort})).expect(200);
    }
    let acting = acting_as(&server, player);
    server.refuses(409, "limit_reached", || acting.post("/people", json!({"name": "Mo"})));
    for (thing, sort) in &things {
        let body = json!({"name": format!("Another {sort}")});
        server.refuses(409, "limit_reached", || thing.patch(body.clone()));
        server.refuses(409, "limit_reached", || thing.by(&acting).patch(body.clone()));
        thing.by(&server.admin()).patch(body).expect(200);
    }
}

#[test]
fn a_rename_repeated_with_its_key_does_not_undo_a_later_one() {
    let server = Server::new();
    let keyed = |key| server.admin().with_header("Idempotency-Key", key);
    for (thing, sort) in one_of_each(&server) {
        let rename = |name| thing.by(&keyed(sort)).patch(json!({"name": format!("{name} {sort}")}));
        let first = rename("First").expect(200);
        thing.patch(json!({"name": format!("Later {sort}")})).expect(200);
        let again = rename("First");
        assert_eq!((again.header("idempotent-replayed"), again.expect(200)), (Some("true"), first));
        server.refuses(422, "idempotency_key_reused", || rename("Other"));
        assert_has!(thing.get(), {"name": format!("Later {sort}")});
    }
}

#[test]
fn a_change_of_one_field_leaves_the_others_and_a_refused_one_leaves_all() {
    let server = Server::new();
    let ada = server.player("Ada");
    for (thing, sort, field) in [
        (named_fighter(&ada, "Jo", "warrior"), "fighter", "name"),
        (named_creature(&ada, "Newt", Some("Jo")), "creature", "nickname"),
    ] {
        server
            .refuses_field("/auto_accept", || thing.patch(json!({field: "Lu", "auto_accept": 1})));
        server.refuses_field(&format!("/{field}"), || {
            thing.patch(json!({field: 1, "auto_accept": true}))
        });
        let seq = server.seq();
        let answer = thing.patch(json!({"auto_accept": true})).expect(200);
        assert_has!(answer[sort], {field: "Jo", "auto_accept": true});
        assert_eq!(server.types_after(seq), json!([format!("{sort}.updated")]));
        thing.patch(json!({field: "Lu", "auto_accept": null})).expect(200);
        assert_has!(thing.get(), {field: "Lu", "auto_accept": true});
    }
}

#[test]
fn a_page_on_another_origin_may_patch() {
    let server = Server::new();
    let page = server.guest().with_header("Origin", "https://game.example");
    let page = page.with_header("Access-Control-Request-Method", "PATCH");
    let preflight = page.send("OPTIONS", "/players/me", b"");
    assert!(preflight.header("access-control-allow-methods").unwrap().contains("PATCH"));
}
