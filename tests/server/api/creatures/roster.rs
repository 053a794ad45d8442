//! Creating creatures, and finding them.

use serde_json::json;

use crate::support::{Server, Thing, assert_has, instant};

#[test]
fn a_new_creature_is_at_level_one_with_no_type() {
    let server = Server::new();
    let answer = server.guest().post("/creatures", Thing::creature_body(40, 5, 3));
    let creature = answer.expect(201);

    assert_has!(creature, {
        "species": "Newt", "level": 1, "hit_points": 40, "max_hit_points": 40, "attack": 5,
        "defense": 3, "experience": 0, "next_level_experience": 200, "experience_value": 70,
        "type": null, "evolved": false, "evolution": null, "incapacitated": false,
        "battle_id": null, "owner": null,
    });
    instant(&creature["created_at"]);
    assert!(creature["summary"].as_str().unwrap().contains("no type"));
    assert_eq!(server.guest().get(answer.header("location").unwrap()).expect(200), creature);
}

#[test]
fn a_creatures_figures_have_limits() {
    let server = Server::new();
    let create = |field: &str, value| {
        let mut body = Thing::creature_body(40, 5, 3);
        body[field] = value;
        server.guest().post("/creatures", body)
    };
    for (field, least) in
        [("max_hit_points", 1), ("attack", 0), ("defense", 0), ("experience_value", 0)]
    {
        for refused in [json!(least - 1), json!(1_000_001), json!(null)] {
            server.refuses_field(&format!("/{field}"), || create(field, refused));
        }
        for allowed in [least, 1_000_000] {
            assert_has!(create(field, json!(allowed)).expect(201), {field: allowed});
        }
    }

    server.refuses_field("/species", || create("species", json!(" ")));
    for (pointer, evolution) in [
        ("/evolution/level", json!({"level": 1, "species": "Dragon"})),
        ("/evolution/level", json!({"species": "Dragon"})),
        ("/evolution/species", json!({"level": 2, "species": "7-Headed Hydra"})),
        ("/evolution/species", json!({"level": 2, "species": "龍"})),
        ("/evolution/type", json!({"level": 2, "species": "Dragon", "type": "dark"})),
    ] {
        server.refuses_field(pointer, || create("evolution", evolution));
    }
}

#[test]
fn creatures_are_filtered_by_their_present_species_type_and_owner() {
    let server = Server::new();
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let (a, b) = (guest.creature(10, 1, 1), ada.creature(10, 1, 1));
    let (dragon, sphinx) = (ada.evolved("Dragon", 20, 5, 5), guest.evolved("Sphinx", 20, 5, 5));

    for (query, expected) in [
        ("", json!([a, b, dragon, sphinx])),
        ("species=NEWT", json!([a, b])),
        ("species=dragon", json!([dragon])),
        ("type=tech", json!([sphinx])),
        ("type=dark", json!([])),
        (&format!("owner={}", ada.me()), json!([b, dragon])),
        (&format!("owner={}&type=light", ada.me()), json!([dragon])),
    ] {
        assert_eq!(guest.ids(&format!("/creatures?limit=1&{query}")), expected, "{query}");
    }
    guest.get("/creatures?type=fire").refused(400, "invalid_query");
}
