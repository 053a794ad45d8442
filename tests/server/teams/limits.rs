//! How many teams and battles a player may have.

use serde_json::json;

use super::tools::*;
use crate::support::{assert_has, at_once};

#[test]
fn a_player_has_six_teams_however_many_are_asked_for_at_once() {
    let server = game();
    let ada = server.player("Ada");
    let make = || ada.post("/teams", json!({"name": "Reds"}));
    at_once(9, |_| make());
    let teams = ada.list("/teams");
    assert_eq!(teams.len(), 6);
    server.refuses(409, "limit_reached", make);
    ada.thing("/teams", &teams[0]).delete().expect(204);
    make().expect(201);
}

#[test]
fn a_player_has_ten_unfinished_battles_besides_those_that_the_server_plays_for_them() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let battles = [(); 10].map(|()| ada.spar());
    assert_eq!(ada.client.list(&format!("{}/turns?limit=3", ada.team.path)).len(), 10);
    server.refuses(409, "limit_reached", || ada.team.act("spar"));
    server.refuses(409, "limit_reached", || ada.team.post("explore", json!({"region": "field"})));
    server.refuses(409, "limit_reached", || ada.team.propose(&bo.team));

    let proposal = bo.team.proposal(&ada.team);
    server.refuses(409, "limit_reached", || proposal.act("accept"));
    proposal.post("accept", json!({"auto": true})).expect(200);
    ada.team.patch(json!({"auto_accept": true})).expect(200);
    assert_has!(bo.team.propose(&ada.team).expect(201), {"status": "active", "opponent_auto": true});

    ada.forfeit(&battles[0]).expect(200);
    ada.spar();
}

#[test]
fn the_rematch_wait_starts_when_a_battle_begins() {
    let server = game_with("fights.rematch_seconds = 600");
    let [ada, bo] = Trainer::pair(&server);
    let battle = ada.battle(&bo);
    let second = bo.team.proposal(&ada.team);
    server.refuses(409, "cooldown", || second.act("accept"));
    ada.forfeit(&battle).expect(200);
    server.refuses(409, "cooldown", || second.act("accept"));
}

#[test]
fn a_team_battles_only_another_team_and_proposes_to_it_once() {
    let server = game_with("entry.same_owner_contests = false");
    let [ada, bo] = Trainer::pair(&server);
    let second = Trainer::of(&ada.client, "Seconds", &[]);
    server.refuses(422, "self_challenge", || ada.team.propose(&ada.team));
    server.refuses(422, "unknown_reference", || ada.team.propose(&bo.members[0]));
    server.refuses(409, "same_owner", || ada.team.propose(&second.team));
    ada.team.proposal(&bo.team);
    server.refuses(409, "duplicate_battle", || ada.team.propose(&bo.team));
}
