//! Creating fighters, and finding them.

use serde_json::json;

use crate::support::{Server, assert_has, column, instant};

#[test]
fn a_new_fighter_shows_every_field_and_no_skills() {
    let server = Server::new();
    let body = json!({"name": "Ida", "age": 30, "wealth": 200, "skills": {"spear": 5}});
    let answer = server.guest().post("/fighters", body);
    let fighter = answer.expect(201);

    assert_has!(fighter, {
        "name": "Ida", "age": 30, "adult": true, "wealth": 200, "owner": null, "kind": "fighter",
        "spell_prepared": false, "traveling": false, "can_return_at": null, "hit_points": 60,
        "max_hit_points": 60, "incapacitated": false, "battle_id": null, "pending_challenges": 0,
        "wins": 0, "losses": 0, "rating": 1500,
    });
    instant(&fighter["created_at"]);
    assert!(fighter["summary"].as_str().unwrap().contains("Ida"));
    assert!(!answer.text.contains("skill") && !answer.text.contains("spear"), "{fighter}");
    assert_eq!(server.guest().get(answer.header("location").unwrap()).expect(200), fighter);
}

#[test]
fn each_kind_has_its_description_and_vulnerability() {
    let server = Server::new();
    for (kind, description, vulnerable) in [
        ("fighter", "Fighter is a Fighter", true),
        ("wizard", "Fighter is a Wizard", true),
        ("warrior", "Fighter is a Warrior", false),
        ("knight_errant", "Fighter is a Knight-Errant", false),
    ] {
        let fighter = server.guest().fighter(kind, 1, 0).get();
        assert_has!(fighter, {"kind": kind, "description": description, "vulnerable": vulnerable});
    }
}

#[test]
fn a_fighter_is_an_adult_with_wealth() {
    let server = Server::new();
    for (pointer, body) in [
        ("/age", json!({"name": "Ida", "age": 17, "wealth": 5})),
        ("/wealth", json!({"name": "Ida", "age": 18, "wealth": 0})),
        ("/age", json!({"name": "Ida", "wealth": 5})),
        ("/wealth", json!({"name": "Ida", "age": 18})),
        ("/name", json!({"age": 18, "wealth": 5})),
        ("/kind", json!({"name": "Ida", "age": 18, "wealth": 5, "kind": "bard"})),
    ] {
        server.refuses_field(pointer, || server.guest().post("/fighters", body));
    }
}

#[test]
fn a_skill_level_runs_from_zero_to_ten() {
    let server = Server::new();
    let create = |level: i32| {
        let body = json!({"name": "Ida", "age": 30, "wealth": 5, "skills": {"mace": level}});
        server.guest().post("/fighters", body)
    };
    for level in [-1, 11, 266] {
        server.refuses_field("/skills/mace", || create(level));
    }
    create(10).expect(201);
}

#[test]
fn fighters_are_filtered_by_name_age_kind_and_owner() {
    let server = Server::new();
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let body = |name, age, kind| json!({"name": name, "age": age, "wealth": 1, "kind": kind});
    guest.create("/people", json!({"name": "Ida", "age": 50}));
    let a = guest.create("/fighters", body("Ida", 30, "wizard"));
    let b = ada.create("/fighters", body("Ida", 40, "knight_errant"));
    let c = ada.create("/fighters", body("Jo", 30, "wizard"));

    for (query, expected) in [
        ("", json!([a, b, c])),
        ("name=ida", json!([a, b])),
        ("name=id", json!([])),
        ("age=30", json!([a, c])),
        ("kind=KnightErrant", json!([b])),
        ("kind=warrior", json!([])),
        (&format!("owner={}", ada.me()), json!([b, c])),
        (&format!("owner={}&kind=wizard&age=30&name=Jo", ada.me()), json!([c])),
    ] {
        assert_eq!(guest.ids(&format!("/fighters?limit=1&{query}")), expected, "{query}");
    }
}

#[test]
fn a_name_prefix_lists_by_name() {
    let server = Server::new();
    for (name, age) in
        [("Galahad", 30), ("Percival", 30), ("gawain", 30), ("Gareth", 30), ("Gareth", 31)]
    {
        server.guest().create("/fighters", json!({"name": name, "age": age, "wealth": 1}));
    }
    server.guest().create("/people", json!({"name": "Gaheris"}));

    let found = server.guest().list("/fighters?name_prefix=GA&limit=1");
    assert_eq!(column(&found, "name"), json!(["Galahad", "Gareth", "Gareth", "gawain"]));
}
