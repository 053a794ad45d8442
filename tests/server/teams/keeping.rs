//! A battle in progress, through a crash, a backup and an export, and in a listed world.

use serde_json::json;

use super::tools::*;
use crate::hosting::erasure::trail::export;
use crate::support::{Folder, assert_has, run};
use crate::worlds::tools::World;

#[test]
fn an_answered_choice_survives_a_crash_an_export_and_a_backup() {
    let (folder, imported, backed_up) = (Folder::new(), Folder::new(), Folder::new());
    let (server, store) = (folder.serve_ruled(GAME), folder.path("world.db"));
    let [ada, bo] = Trainer::pair(&server);
    let bo = bo.taking(&["tap", "doze"]);
    give(&server, &ada.client, "lure", 3);
    let (battle, wild) = (ada.battle(&bo), ada.explore("field"));
    play(&battle, 1, [(&ada, "move:spark"), (&bo, "move:tap")]);
    bo.choose(&battle, 2, "move:doze").expect(200);
    let view = |ada: &Trainer, bo: &Trainer| {
        let items = ["items", "collection"].map(|it| ada.client.get(&format!("/players/me/{it}")));
        let turns = [ada.turn(&battle), bo.turn(&battle), ada.turn(&wild), bo.moves()];
        (items.map(|it| it.expect(200)), turns.map(|it| it.expect(200)))
    };
    let before = view(&ada, &bo);

    let file = imported.write("world.jsonl", export(&store));
    run(&["import", "--store", &imported.path("world.db"), &file]).succeeds();
    run(&["backup", "--store", &store, &backed_up.path("world.db")]).succeeds();
    drop(server);

    for folder in [folder, imported, backed_up] {
        run(&["check", "--store", &folder.path("world.db")]).succeeds();
        let server = folder.serve(&[]);
        let (ada, bo) = (ada.at(&server), bo.at(&server));
        assert_eq!(view(&ada, &bo), before);
        server.refuses(409, "already_chosen", || bo.choose(&battle, 2, "move:tap"));
        let played = ada.choose(&battle, 2, "move:tap").expect(200);
        assert_eq!(hit_points(&played["battle"]), [90, 100]);
    }
}

#[test]
fn a_listed_world_has_its_own_teams_and_keeps_a_choice_through_a_crash() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let north = World::ruled(&server, "north", json!({"file": GAME}));
    let [ada, bo] = [("Ada", "hare"), ("Bo", "toad")].map(|(name, species)| {
        let signed_up = north.guest().post("/players", json!({"name": name})).expect(201);
        let client = north.guest().with_token(signed_up["token"].as_str().unwrap());
        Trainer::of(&client, name, &[species])
    });
    let location = ada.team.act("spar").header("location").unwrap().to_owned();
    assert!(location.starts_with("/worlds/north/battles/"), "{location}");
    let battle = ada.battle(&bo);
    ada.choose(&battle, 1, "move:slam").expect(200);
    drop(server);

    let server = folder.serve(&[]);
    let bo = bo.by(&bo.client.at(&north.at(&server).url));
    assert_has!(bo.turns("?wait=60").expect(200)["items"], [{"battle": {"id": battle}}]);
    let ended = bo.choose(&battle, 1, "move:tap").expect(200);
    assert_has!(ended["battle"], {"ending": "defeat", "winner": {"id": ada.team}});
    assert_eq!(server.guest().ids("/teams"), json!([]));
}
