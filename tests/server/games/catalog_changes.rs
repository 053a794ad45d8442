//! Changing the catalog of a world that is running.

use serde_json::{Value, json};

use super::pirates::*;
use crate::support::{Client, Folder, Server, Thing, assert_has, column, keys};

fn sandboxed() -> Server {
    Server::ruled(&PIRATES.replace("arena", "classic"))
}

#[track_caller]
fn changes(admin: &Client, body: Value) -> Value {
    admin.patch("/rules", body).expect(200)["changes"].take()
}

/// With an attack of 20 and a defense of 3.
fn evolved(admin: &Client, species: &str) -> Thing {
    admin.evolved(species, 10_000, 20, 3)
}

fn damage(attacker: &Thing, target: &Thing) -> Value {
    attacker.hit("special-attack", target).expect(200)["damage"].take()
}

#[test]
fn a_patch_merges_by_id_and_then_by_key_and_the_new_chart_counts_at_once() {
    let server = sandboxed();
    let admin = server.admin();
    let (plasma, glace) = (evolved(&admin, "Astre"), evolved(&admin, "Neige"));
    assert_eq!([damage(&plasma, &glace), damage(&glace, &plasma)], [97, 5]);

    let body = json!({"types": {"plasma": {"resists": [], "color": ""}, "vide": {"name": "Vide"}}});
    assert_eq!(changes(&admin, body), json!(["types.plasma: changed", "types.vide: added"]));
    assert_has!(catalog(&admin)["types"], {
        "plasma": {"name": "Plasma", "letters": "abcdefghijklm", "color": null},
        "glace": {"retired": false},
    });
    assert_eq!([damage(&plasma, &glace), damage(&glace, &plasma)], [97, 17]);
}

#[test]
fn a_type_that_is_retired_or_left_out_is_offered_no_more_and_still_works() {
    let mut left_out = sandbox();
    left_out["types"] = json!({"plasma": catalog(&sandboxed().guest())["types"]["plasma"]});
    left_out["types"]["plasma"]["resists"] = json!([]);
    for body in [json!({"types": {"glace": {"retired": true}}}), left_out] {
        let server = sandboxed();
        let admin = server.admin();
        let (plasma, glace) = (evolved(&admin, "Astre"), evolved(&admin, "Neige"));
        let young = hatch(&admin, json!({"level": 2, "species": "Neige"})).expect(201);
        let history = server.events_after(0);

        let said = changes(&admin, body);
        assert!(said.as_array().unwrap().contains(&json!("types.glace: retired")), "{said}");
        assert!(server.log().contains("types.glace: retired"), "{}", server.log());
        assert_has!(catalog(&admin)["types"]["glace"], {"name": "Glace", "retired": true});
        server.refuses_field("/evolution/species", || {
            hatch(&admin, json!({"level": 2, "species": "Neige"}))
        });
        let named = json!({"level": 2, "species": "Neige", "type": "glace"});
        server.refuses_field("/evolution/type", || hatch(&admin, named.clone()));

        assert!(server.events_after(0).starts_with(&history));
        assert_eq!(damage(&plasma, &glace), 97);
        let grown = admin.thing("/creatures", &young).train(200).expect(200);
        assert_eq!(grown["creature"]["type"], "glace");

        changes(&admin, json!({"types": {"glace": {"retired": false}}}));
        hatch(&admin, named).expect(201);
    }
}

#[test]
fn a_keyed_creation_is_replayed_after_its_type_is_retired() {
    let server = sandboxed();
    let keyed = server.admin().with_header("Idempotency-Key", "once");
    let create = || hatch(&keyed, json!({"level": 2, "species": "Neige"})).expect(201);
    let first = create();
    changes(&server.admin(), json!({"types": {"glace": {"retired": true}}}));
    assert_eq!(create()["id"], first["id"]);
}

#[test]
fn retired_entries_count_toward_the_limit_and_keep_their_ids() {
    let server = Server::new();
    let admin = server.admin();
    let with = |ids: &[String]| {
        let types: Value = ids.iter().map(|id| (id.clone(), json!({"name": "T"}))).collect();
        admin.patch("/rules", json!({"extends": "classic", "types": types}))
    };
    let ids = Vec::from_iter((0..21).map(|it| format!("t{it}")));
    let problem = server.refuses_field("/types", || with(&ids));
    assert!(problem.to_string().contains("25 with the retired ones"), "{problem}");
    server.refuses_field("/types/li_ght", || with(&["li_ght".into()]));
    with(&ids[..20]).expect(200);
}

#[test]
fn reordering_never_changes_what_is_stored() {
    let (folder, file) = (Folder::new(), PIRATES.replace("arena", "classic"));
    let server = folder.serve_ruled(&file);
    let (masters, glace) = (masters(&server.admin()), evolved(&server.admin(), "Neige"));
    assert_each_master_wins(&masters);
    let (history, creature) = (server.events_after(0), glace.get());
    drop(server);

    let mut lines = Vec::from_iter(file.lines());
    for (one, other) in [("laser =", "ruse ="), ("plasma =", "glace =")] {
        let [one, other] =
            [one, other].map(|id| lines.iter().position(|it| it.starts_with(id)).unwrap());
        lines.swap(one, other);
    }
    let server = folder.serve_ruled(&lines.join("\n"));
    assert_eq!(keys(&catalog(&server.guest())["skills"]), ["ruse", "sabre", "laser"]);
    let events = server.events_after(0);
    assert!(events.starts_with(&history) && server.log().contains("skills: reordered"));
    assert_has!(json!(events[history.len()..]), [{"data": {"changes": ["skills: reordered", "types: reordered"]}}]);
    assert_eq!(glace.at(&server).get(), creature);
    assert_each_master_wins(&masters.map(|it| it.at(&server)));
}

#[test]
fn the_house_takes_its_names_from_the_theme_and_keeps_its_fighters_when_renamed() {
    let server = Server::ruled(&format!("{PIRATES}[house]\nfighters = 3"));
    let admin = server.admin();
    let before = admin.list("/fighters");
    let names = |list: &[Value]| {
        let mut names =
            Vec::from_iter(list.iter().map(|it| it["name"].as_str().unwrap().to_owned()));
        names.sort();
        names
    };
    assert_eq!(names(&before), ["Barbe-Grise", "Barbe-Grise 2", "La Comète"]);

    changes(&admin, json!({"theme": {"house_names": ["Mary", "Mary"], "cup_name": "La Coupe"}}));
    let after = admin.list("/fighters");
    assert_eq!(names(&after), ["Mary", "Mary", "Mary 2"]);
    assert_eq!(column(&after, "id"), column(&before, "id"));
    assert_eq!(
        names(&admin.list("/tournaments")),
        ["La Coupe", "The Creatures' Ladder", "The Ladder"]
    );
}

#[test]
fn a_change_emits_one_small_event_and_moves_the_etag_and_a_preview_does_neither() {
    let server = sandboxed();
    let admin = server.admin();
    let tag = admin.get("/catalog").header("etag").unwrap().to_owned();
    let revalidate = || admin.with_header("If-None-Match", &tag).get("/catalog").status;
    let body =
        json!({"theme": {"tagline": "Sans quartier"}, "skills": {"ruse": {"name": "Astuce"}}});
    let expected = json!(["theme.tagline: changed", "skills.ruse: changed"]);

    assert_eq!(
        admin.post("/rules/preview", json!({"rules": body})).expect(200)["changes"],
        expected
    );
    assert_eq!(changes(&admin, json!({"file": PIRATES.replace("arena", "classic")})), json!([]));
    changes(&admin, json!({"fights": {"stake": 3}}));
    assert_eq!((revalidate(), server.types_after(0)), (304, json!(["rules.changed"])));

    assert_eq!(changes(&admin, body), expected);
    let events = json!(server.events_after(1));
    assert_has!(events, [{"type": "catalog.changed", "data": {"changes": expected}}]);
    assert!(!events.to_string().contains("Astuce"), "{events}");
    assert_eq!(revalidate(), 200);
}
