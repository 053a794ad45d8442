//! Suspension, deletion and erasure in the middle of a battle.

use serde_json::json;

use super::tools::*;
use crate::hosting::erasure::trail::*;
use crate::hosting::tools::{erase, set_suspended, wait_until_done};
use crate::support::{Folder, Server, assert_has, run};

#[test]
fn a_suspended_player_forfeits_and_their_team_is_out_until_they_return() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let (battle, wild, proposal) =
        (ada.battle(&bo), ada.explore("field"), bo.team.proposal(&ada.team));
    set_suspended(&server, &ada.client.me(), true);

    assert_has!(battle.get(), {"ending": "forfeit", "winner": {"id": bo.team}});
    assert_has!(wild.get(), {"ending": "forfeit"});
    assert_has!(proposal.get(), {"status": "cancelled"});
    assert_eq!(bo.client.ids("/leaderboards/teams"), json!([bo.team]));
    server.refuses(409, "opponent_suspended", || bo.team.propose(&ada.team));
    server.refuses(403, "suspended", || ada.team.act("spar"));

    set_suspended(&server, &ada.client.me(), false);
    assert_eq!(bo.client.ids("/leaderboards/teams"), json!([bo.team, ada.team]));
    ada.explore("field");
}

#[test]
fn deleting_a_team_or_its_owner_forfeits_and_leaves_a_sound_store() {
    let folder = Folder::new();
    let server = folder.serve_ruled(GAME);
    let [ada, bo] = Trainer::pair(&server);
    let cy = Trainer::new(&server, "Cy", &["grub"]);
    for (leaver, path) in [(&ada, &*ada.team.path), (&cy, "/players/me")] {
        let battle = leaver.battle(&bo);
        leaver.explore("field");
        leaver.choose(&battle, 1, "move:tap").expect(200);
        leaver.client.delete(path).expect(204);
        assert_has!(battle.get(), {"ending": "forfeit", "winner": {"id": bo.team}});
    }
    assert_has!(json!(bo.client.list("/teams")), [{"id": bo.team, "wins": 2}]);
    assert_eq!(bo.client.ids("/battles?status=active"), json!([]));
    run(&["check", "--store", &folder.path("world.db")]).succeeds();
}

#[test]
fn a_deleted_creatures_copy_fights_on_and_earns_nothing() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["hare"]);
    let battle = ada.explore("field");
    ada.members[0].delete().expect(204);
    let won = ada.choose(&battle, 1, "move:slam").expect(200);
    assert_has!(won["battle"], {"ending": "defeat", "experience": 0});
}

/// A team in one finished battle and one that goes on, and Bo's keyed choice in that one.
fn leave_a_trail(
    server: &Server,
    [player, team, nickname]: [&str; 3],
) -> (Trainer, impl Fn() -> String) {
    let ada = Trainer::of(&server.player(player), team, &["hare"]);
    let bo = Trainer::new(server, "Kept Bo", &["toad"]);
    ada.members[0].patch(json!({"nickname": nickname})).expect(200);
    ada.team.patch(json!({"auto_accept": true, "metadata": {"motto": team}})).expect(200);
    let gift = json!({"item": "lure", "quantity": 1, "reason": player});
    ada.client.me().by(&server.admin()).post("items", gift).expect(200);
    ada.team.post("explore", json!({"region": "field", "auto": true})).expect(201);
    ada.team.post("spar", json!({"auto": true})).expect(201);

    let battle = ada.battle(&bo);
    ada.choose(&battle, 1, "move:tap").expect(200);
    let choose = move || bo.keyed("once").choose(&battle, 1, "move:tap").expect(200).to_string();
    choose();
    (ada, choose)
}

#[test]
fn erasing_a_player_a_team_or_a_member_takes_its_names_out_of_answers_and_files() {
    for (subject, names) in [
        ("player", ["Qzxjv Player", "Qzxjv Team", "Qzxjv Nick"]),
        ("team", ["Ada", "Qzxjv Team", "Nick"]),
        ("member", ["Ada", "Reds", "Qzxjv Nick"]),
    ] {
        let folder = Folder::new();
        let server = folder.serve_ruled(GAME);
        let (ada, replay) = leave_a_trail(&server, names);
        assert!(replay().contains(MARK) && files_hold(&folder, "world.db", MARK));

        let erasure = erase(
            &server,
            &match subject {
                "player" => ada.client.me(),
                "team" => ada.team,
                _ => ada.members[0].clone(),
            },
        );
        let is_not_told = || assert_lacks(&(replay() + &all_that_is_told(&server)), MARK);
        is_not_told();
        wait_until_done(&erasure);
        is_not_told();
        assert!(replay().contains("Kept Bo"));
        assert_is_not_stored(&folder, &[MARK]);
    }
}
