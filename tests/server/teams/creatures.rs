//! Creatures of the catalog.

use serde_json::json;

use super::tools::*;
use crate::support::{Thing, assert_has, column};

#[test]
fn one_has_its_species_figures_and_learns_and_evolves_as_it_grows() {
    let server = game();
    let ada = server.player("Ada");
    let grub = starter(&ada, "grub");
    assert_has!(grub.get(), {
        "species_id": "grub", "species": "Grub", "type": "nature", "level": 1, "evolved": false,
        "max_hit_points": 34, "attack": 17, "defense": 17, "speed": 17,
    });
    assert_has!(grub.train(200).expect(200), {
        "just_evolved": true, "moves_learned": ["spark"],
        "creature": {"species_id": "moth", "level": 2, "max_hit_points": 54, "evolved": true},
    });
    assert_has!(ada.creature(9, 1, 1).get(), {"species_id": null, "speed": null, "moves": null});

    grub.delete().expect(204);
    let collection = ada.list("/players/me/collection?limit=1");
    assert_eq!(column(&collection, "species_id"), json!(["grub", "moth"]));
}

#[test]
fn only_the_admin_chooses_a_level_or_a_species_that_is_no_starter() {
    let server = game();
    let (ada, admin) = (server.player("Ada"), server.admin());
    for body in [json!({"species_id": "moth"}), json!({"species_id": "hare", "level": 9})] {
        server.refuses(403, "forbidden", || ada.post("/creatures", body));
    }
    server.refuses_field("/species_id", || ada.post("/creatures", json!({"species_id": "yeti"})));

    let gift = json!({"species_id": "moth", "level": 50, "owner": ada.me()});
    assert_has!(admin.post("/creatures", gift).expect(201), {
        "level": 50, "max_hit_points": 150, "speed": 75, "owner": {"name": "Ada"},
    });
}

#[test]
fn where_creatures_must_be_found_only_the_first_is_free() {
    let server = game_with("entry.creatures = 'catalog'");
    let ada = server.player("Ada");
    server.refuses(403, "forbidden", || ada.post("/creatures", Thing::creature_body(9, 1, 1)));
    let hare = starter(&ada, "hare");
    server.refuses(403, "forbidden", || ada.post("/creatures", json!({"species_id": "toad"})));
    hare.delete().expect(204);
    starter(&ada, "toad");
}
