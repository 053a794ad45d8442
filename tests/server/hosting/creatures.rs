//! Nicknames, and types that are named.

use serde_json::{Value, json};

use super::tools::named_creature;
use crate::support::{Server, Thing, assert_has};

fn evolving(evolution: Value) -> Value {
    let mut body = Thing::creature_body(30, 9, 2);
    body["evolution"] = evolution;
    body
}

#[test]
fn a_nickname_is_the_name_in_refs_and_summaries() {
    let server = Server::new();
    let guest = server.guest();
    let (pip, plain) = (named_creature(&guest, "Newt", Some("Pip")), guest.creature(30, 1, 1));
    assert_has!(pip.get(), {"species": "Newt", "nickname": "Pip"});
    assert_has!(plain.get(), {"nickname": null});
    for told in [pip.get(), plain.hit("attack", &pip).expect(200), pip.train(1).expect(200)] {
        assert!(told["summary"].as_str().unwrap().contains("Pip"), "{told}");
    }
    assert_has!(pip.proposal(&plain).get(), {"challenger": {"name": "Pip"}, "opponent": {"name": "Newt"}});
    assert_has!(guest.list("/leaderboards/creatures")[0], {"id": pip, "name": "Pip"});
}

#[test]
fn a_nickname_outlasts_evolution() {
    let server = Server::new();
    let pip = server.guest().create("/creatures", evolving(json!({"level": 2, "species": "Asp"})));
    pip.patch(json!({"nickname": "Pip"})).expect(200);
    assert_has!(pip.train(200).expect(200)["creature"], {"species": "Asp", "nickname": "Pip"});
}

#[test]
fn an_empty_text_clears_a_nickname_and_null_leaves_it() {
    let server = Server::new();
    let newt = server.guest().creature(30, 9, 2);
    let seq = server.seq();
    for (sent, shown) in [(Some("Pip"), Some("Pip")), (None, Some("Pip")), (Some(""), None)] {
        let answer = newt.patch(json!({"nickname": sent})).expect(200);
        assert_has!(answer, {"creature": {"nickname": shown}});
        assert_eq!(answer["creature"], newt.get());
    }
    assert_has!(json!(server.events_after(seq)), [
        {"type": "creature.updated", "data": {"creature": {"nickname": "Pip"}}},
        {"type": "creature.updated", "data": {"creature": {"nickname": null}}},
    ]);
    assert_has!(server.guest().list("/leaderboards/creatures")[0], {"name": "Newt"});
}

#[test]
fn a_nickname_obeys_the_rules_of_a_name() {
    let server = Server::ruled("entry.creations_per_day = 2");
    let ada = server.player("Ada");
    let newt = ada.creature(30, 9, 2);
    for nickname in [json!("\u{200B}"), json!("a\tb"), json!("x".repeat(65)), json!(7)] {
        server.refuses_field("/nickname", || newt.patch(json!({"nickname": nickname})));
        let mut body = Thing::creature_body(30, 9, 2);
        body["nickname"] = nickname;
        server.refuses_field("/nickname", || ada.post("/creatures", body));
    }
    server.refuses_field("/species", || newt.patch(json!({"species": "Asp"})));
    newt.patch(json!({"nickname": "Pip"})).expect(200);
    server.refuses(409, "limit_reached", || newt.patch(json!({"nickname": "Pop"})));
}

#[test]
fn a_species_of_another_script_evolves_to_the_type_that_is_named() {
    let server = Server::new();
    let guest = server.guest();
    for (species, element) in [("龍", "light"), ("Змей", "dark"), ("🐉", "nature"), ("9", "tech")]
    {
        let untyped = evolving(json!({"level": 2, "species": species}));
        server.refuses_field("/evolution/species", || guest.post("/creatures", untyped));
        let body = evolving(json!({"level": 2, "species": species, "type": element}));
        let creature = guest.create("/creatures", body);
        assert_has!(creature.get(), {"type": null, "evolution": {"type": element}});
        assert_has!(creature.train(200).expect(200)["creature"], {"species": species, "type": element});
        assert_eq!(guest.ids(&format!("/creatures?type={element}")), json!([creature]));
    }
}

#[test]
fn a_named_type_must_agree_with_a_latin_letter() {
    let server = Server::new();
    let create = |species, element| {
        let body = evolving(json!({"level": 2, "species": species, "type": element}));
        server.guest().post("/creatures", body)
    };
    for (species, element) in [("Dragon", "dark"), ("Éclair", "tech"), ("龍", "fire")] {
        server.refuses_field("/evolution/type", || create(species, element));
    }
    create("Éclair", "light").expect(201);
}
