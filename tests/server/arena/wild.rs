//! `POST /creatures/{id}/explore`

use std::collections::HashSet;

use serde_json::json;

use crate::support::{Folder, Server, assert_has, run};

const WILD: &str = "house.wild_creatures = true";

#[test]
fn exploring_begins_a_battle_with_a_creature_that_is_gone_when_it_ends() {
    let server = Server::ruled(WILD);
    let (guest, newt) = (server.guest(), server.player("Ada").creature(900, 20, 10));
    server.refuses(401, "unauthorized", || newt.by(&guest).act("explore"));
    let answer = newt.act("explore");
    let battle = guest.thing("/battles", &answer.expect(201));
    assert_eq!(answer.header("location"), Some(&*battle.path));
    assert_has!(battle.get(), {"status": "active", "to_move": {"id": newt}, "opponent_auto": true});
    let wild = guest.thing("/creatures", &battle.get()["opponent"]);
    assert_has!(wild.get(), {"house": true, "level": 1, "experience_value": 70});
    assert_eq!(guest.ids("/leaderboards/creatures"), json!([newt]));
    server.refuses(409, "in_battle", || newt.act("explore"));
    server.refuses(403, "forbidden", || wild.by(&server.admin()).delete());

    newt.hit("attack", &wild).expect(200);
    battle.by(&server.admin()).post("forfeit", json!({"side": newt})).expect(200);
    guest.get(&wild.path).refused(404, "not_found");
}

#[test]
fn on_auto_it_is_over_at_once_and_one_wins_some_and_loses_some() {
    let folder = Folder::new();
    let server = Server::with(&["--seed", "1", "--rules", &folder.write("rules.toml", WILD)]);
    let mut won = HashSet::new();
    for _ in 0..30 {
        let newt = server.guest().creature(40, 12, 8);
        let battle = newt.post("explore", json!({"auto": true})).expect(201);
        assert_has!(battle, {"status": "finished", "ending": "defeat"});
        let has_won = battle["winner"]["id"] == newt.id;
        assert_has!(newt.get(), {"experience": if has_won { 70 } else { 0 }});
        won.insert(has_won);
    }
    assert_eq!((won.len(), server.guest().list("/creatures").len()), (2, 30));
}

#[test]
fn it_outlives_a_restart_and_goes_when_the_explorer_is_deleted() {
    let folder = Folder::new();
    let server = folder.serve_ruled(WILD);
    let newt = server.guest().creature(900, 20, 10);
    let battle = newt.act("explore").expect(201);
    drop(server);

    let server = folder.serve(&[]);
    let wild = server.guest().thing("/creatures", &battle["opponent"]);
    newt.at(&server).hit("attack", &wild).expect(200);
    newt.at(&server).delete().expect(204);
    server.guest().get(&wild.path).refused(404, "not_found");
    run(&["check", "--store", &folder.path("world.db")]).succeeds();
}
