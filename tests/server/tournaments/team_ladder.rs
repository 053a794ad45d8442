//! Ladders of teams, and the house's team tournaments.

use serde_json::json;

use super::tools::*;
use crate::hosting::erasure::trail::{MARK, all_that_is_told, assert_is_not_stored, assert_lacks};
use crate::hosting::tools::{erase, wait_until_done};
use crate::support::{Folder, Server, Thing, assert_has, column, run};
use crate::teams::tools::{GAME, Trainer, game};

fn ladder_of(server: &Server, trainers: [&Trainer; 2]) -> Thing {
    let entrants = trainers.map(|it| &it.team);
    started(&server.admin(), "ladder", json!({"kind": "teams", "entrants": entrants}))
}

fn the_houses(server: &Server, query: &str) -> Thing {
    let found = server.guest().list(&format!("/tournaments?house=true&kind=teams&{query}"));
    server.admin().thing("/tournaments", &found[0])
}

#[test]
fn a_draw_begins_a_battle_against_a_copy_whose_owner_has_no_part_in_it() {
    clear_of_midnight();
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let ladder = ladder_of(&server, [&ada, &bo]);
    let it = drawn(&ladder, &ada.team);
    let battle = ada.client.thing("/battles", &it.get()["battles"][0]);
    assert_has!(battle.get(), {
        "status": "active", "opponent": {"id": bo.team, "name": "Bo's Team"}, "opponent_auto": true,
        "tournament_id": ladder, "match_id": it, "deal": null, "rated": false,
    });
    assert_eq!(
        server.refuses(409, "duplicate_match", || draw(&ladder, &ada.team))["existing"],
        it.id
    );
    server.refuses_field("/skill", || it.post("play", json!({"skill": "spear"})));
    server.refuses(403, "forbidden", || bo.turn(&battle));
    assert_has!(bo.turns("").expect(200), {"items": []});
    for path in [&it.path, &battle.path, &ladder.path, &format!("{}/standings", ladder.path)] {
        assert_lacks(&server.guest().get(path).text, "venom");
    }

    ada.choose(&battle, 1, "move:slam").expect(200);
    assert_has!(it.get(), {
        "status": "played", "winner": {"id": ada.team}, "decided_by": "battles", "turns_played": 1,
        "battles": [{"id": battle, "status": "finished"}],
    });
    let body = json!({"entrant": ada.team, "auto": true});
    assert_has!(ladder.by(&ada.client).post("matches", body).expect(201), {"status": "played"});
    assert_has!(json!(standings(&server, &ladder)), [{"points": 2, "matches_left": 8}, {"played": 0}]);
    assert_has!(ada.team.get(), {"wins": 0, "rating": 1500});
}

#[test]
fn erasing_the_drawn_player_takes_its_names_out_of_a_battle_that_goes_on() {
    let folder = Folder::new();
    let server = folder.serve_ruled(GAME);
    let ada = Trainer::new(&server, "Ada", &["hare"]);
    let rival = Trainer::new(&server, MARK, &["toad"]);
    rival.members[0].patch(json!({"nickname": MARK})).expect(200);
    let it = drawn(&ladder_of(&server, [&ada, &rival]), &ada.team);
    let battle = ada.client.thing("/battles", &it.get()["battles"][0]);
    assert!(battle.get().to_string().contains(MARK));

    let erasure = erase(&server, &rival.client.me());
    let told = || format!("{} {} {}", it.get(), battle.get(), all_that_is_told(&server));
    assert_lacks(&told(), MARK);
    wait_until_done(&erasure);
    assert_is_not_stored(&folder, &[MARK]);
    assert_has!(ada.choose(&battle, 1, "move:slam").expect(200)["battle"], {"winner": {"id": ada.team}});
    assert_lacks(&told(), MARK);
}

#[test]
fn the_wilds_have_a_ladder_and_a_cup_for_teams_with_members() {
    clear_of_midnight();
    let folder = Folder::new();
    let server = folder.serve(&["--rules", "wilds"]);
    let ladders = server.guest().list("/tournaments?house=true&format=ladder");
    assert_eq!(column(&ladders, "kind"), json!(["teams", "fighters"]));
    let [ladder, cup] = ["format=ladder", "format=knockout"].map(|it| the_houses(&server, it));
    assert_has!(once(&ladder, "running"), {"name": "The Teams' Ladder", "entries": 8});

    let (ada, dealt) =
        (Trainer::new(&server, "Ada", &["cindercub"]), Trainer::new(&server, "Bo", &[]));
    for tournament in [&ladder, &cup] {
        server.refuses(409, "team_is_dealt", || enter(tournament, &dealt.team));
        enter(tournament, &ada.team).expect(201);
    }
    let it = drawn(&ladder, &ada.team);
    assert_has!(ada.turns("").expect(200)["items"], [{"battle": {"match_id": it}}]);
    ada.team.patch(json!({"members": []})).expect(200);
    ada.forfeit(&ada.client.thing("/battles", &it.get()["battles"][0])).expect(200);
    server.refuses(409, "team_is_dealt", || draw(&ladder, &ada.team));
    drop(server);
    run(&["check", "--store", &folder.path("world.db")]).succeeds();
}
