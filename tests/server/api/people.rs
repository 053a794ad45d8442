//! `/people`: creating, finding, enlisting and granting.

use serde_json::json;

use crate::support::{Server, assert_has, instant};

#[test]
fn the_default_person_is_a_penniless_non_adult() {
    let server = Server::new();
    let answer = server.guest().post("/people", json!({"name": " Ida  May "}));
    let person = answer.expect(201);

    assert_has!(person, {"name": "Ida  May", "age": 0, "adult": false, "wealth": 0, "owner": null});
    assert!(person["summary"].as_str().unwrap().contains("Ida  May"));
    instant(&person["created_at"]);
    assert_eq!(server.guest().get(answer.header("location").unwrap()).expect(200), person);
}

#[test]
fn adult_means_eighteen_or_older() {
    let server = Server::new();
    for (age, adult) in [(17, false), (18, true), (10_000, true)] {
        let person = server.guest().create("/people", json!({"name": "Ida", "age": age}));
        assert_has!(person.get(), {"adult": adult});
    }
}

#[test]
fn name_plus_age_identifies_a_person_fighters_included() {
    let server = Server::new();
    let guest = server.guest();
    let first = guest.create("/people", json!({"name": "Zoë Straße", "age": 30}));
    for name in ["Zoë Straße", " zoë   straße ", "ZOE\u{308} STRASSE"] {
        for path in ["/people", "/fighters"] {
            let again = || guest.post(path, json!({"name": name, "age": 30, "wealth": 5}));
            assert_has!(server.refuses(409, "duplicate_person", again), {"existing": first});
        }
    }
    guest.create("/people", json!({"name": "Zoë Straße", "age": 31}));
    guest.create("/people", json!({"name": "Zoe Straße", "age": 30}));
}

#[test]
fn people_are_filtered_by_name_age_and_owner_and_fighters_are_people_too() {
    let server = Server::new();
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let young = guest.create("/people", json!({"name": "Ida", "age": 9}));
    let old = ada.create("/people", json!({"name": "Ida", "age": 90}));
    let fighter = ada.create("/fighters", json!({"name": "Idaho", "age": 90, "wealth": 1}));

    assert_eq!(guest.ids("/people"), json!([young, old, fighter]));
    assert_eq!(guest.ids("/people?name=IDA"), json!([young, old]));
    assert_eq!(guest.ids("/people?age=90"), json!([old, fighter]));
    assert_eq!(guest.ids("/people?name=ida&age=9"), json!([young]));
    assert_eq!(guest.ids(&format!("/people?owner={}", ada.me())), json!([old, fighter]));
    assert_has!(guest.get(&format!("/people/{fighter}")).expect(200), {"name": "Idaho"});
    guest.get(&format!("/fighters/{old}")).refused(404, "not_found");
}

#[test]
fn an_adult_with_wealth_enlists_once_and_keeps_the_same_id() {
    let server = Server::new();
    let guest = server.guest();
    let person = guest.create("/people", json!({"name": "Ida", "age": 18, "wealth": 7}));

    let enlisted = person.post("enlist", json!({"kind": "warrior", "skills": {"spear": 9}}));
    let fighter = enlisted.expect(200)["fighter"].take();
    assert_has!(fighter, {"id": person, "kind": "warrior", "wealth": 7, "rating": 1500});
    assert_eq!(guest.list("/fighters"), std::slice::from_ref(&fighter));
    server.refuses(409, "already_a_fighter", || person.act("enlist"));

    let fight = guest.thing("/fighters", &fighter).fight(&guest.fighter("fighter", 9, 8));
    assert_has!(fight, {"fight": {"winner": {"id": person}}});
}

#[test]
fn a_child_cannot_enlist() {
    let server = Server::new();
    let child = server.guest().create("/people", json!({"name": "Ida", "age": 17, "wealth": 7}));
    server.refuses(409, "not_adult", || child.act("enlist"));
}

#[test]
fn a_penniless_adult_enlists_after_a_grant() {
    let server = Server::new();
    let person = server.guest().create("/people", json!({"name": "Ida", "age": 30}));
    let problem = server.refuses(409, "no_wealth", || person.act("enlist"));
    assert_has!(problem, {"subject": {"id": person, "name": "Ida"}});

    let granted = person.by(&server.admin()).post("grants", json!({"amount": 5}));
    assert_has!(granted.expect(200), {"person": {"wealth": 5}, "amount": 5, "reason": null});
    assert_has!(person.act("enlist").expect(200), {"fighter": {"kind": "fighter"}});
}
