//! Making, reading, changing and deleting teams.

use serde_json::json;

use super::tools::*;
use crate::support::{NOBODY, Server, assert_has, column};

#[test]
fn a_team_is_made_listed_changed_and_deleted() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["hare", "toad"]);
    let bo = Trainer::new(&server, "Bo", &[]);
    assert_has!(ada.team.get(), {
        "name": "Ada's Team", "owner": {"name": "Ada"}, "dealt": false, "auto_accept": false,
        "rating": 1500, "wins": 0, "losses": 0,
        "members": [
            {"creature": {"id": ada.members[0]}, "species_id": "hare", "type": "light", "level": 1},
            {"creature": {"id": ada.members[1]}, "species_id": "toad"},
        ],
    });
    assert_has!(bo.team.get(), {"dealt": true, "members": []});
    let guest = server.guest();
    assert_eq!(guest.ids("/teams?limit=1"), json!([ada.team, bo.team]));
    assert_eq!(guest.ids(&format!("/teams?owner={}", bo.client.me())), json!([bo.team]));
    assert_eq!(guest.ids("/teams?name_prefix=ada"), json!([ada.team]));

    let changed = ada.team.patch(json!({"name": "Reds", "members": []})).expect(200);
    assert_has!(changed["team"], {"name": "Reds", "dealt": true, "members": []});
    ada.team.delete().expect(204);
    guest.get(&ada.team.path).refused(404, "not_found");
    assert_eq!(guest.ids("/creatures"), json!(ada.members));
}

#[test]
fn a_team_needs_an_owner_and_a_game_with_species() {
    let (server, body) = (game(), json!({"name": "Reds"}));
    server.refuses(401, "unauthorized", || server.guest().post("/teams", body.clone()));
    let classic = Server::new();
    classic.refuses(409, "no_species", || classic.admin().post("/teams", body));
}

#[test]
fn members_are_the_owners_catalog_creatures_of_different_species_with_moves_that_they_know() {
    let server = game_with("teams.size = 2");
    let [ada, bo] = Trainer::pair(&server);
    let [hare, twin, toad, grub] =
        ["hare", "hare", "toad", "grub"].map(|it| starter(&ada.client, it));
    let typed = ada.client.creature(9, 1, 1);
    let make = |members| ada.client.post("/teams", json!({"name": "Reds", "members": members}));

    for (pointer, members) in [
        ("/members", json!([{"creature": hare}, {"creature": toad}, {"creature": grub}])),
        ("/members/1/creature", json!([{"creature": hare}, {"creature": twin}])),
        ("/members/0/creature", json!([{"creature": typed}])),
        ("/members/0/moves", json!([{"creature": hare, "moves": ["venom"]}])),
        ("/members/0/moves", json!([{"creature": hare, "moves": ["tap", "tap"]}])),
    ] {
        server.refuses_field(pointer, || make(members.clone()));
        server.refuses_field(pointer, || ada.team.patch(json!({"members": members})));
    }
    server.refuses(403, "forbidden", || make(json!([{"creature": bo.members[0]}])));
    server.refuses(422, "unknown_reference", || make(json!([{"creature": NOBODY}])));
}

#[test]
fn default_moves_follow_what_a_member_learns_and_chosen_ones_stay() {
    let server = game();
    let ada = Trainer::new(&server, "Ada", &["grub"]);
    let bo = Trainer::new(&server, "Bo", &["grub"]).taking(&["tap"]);
    for it in [&ada, &bo] {
        it.members[0].train(200).expect(200);
    }
    let by_default = ada.moves().expect(200)["items"][0].take();
    assert_has!(by_default, {"creature": {"id": ada.members[0]}, "default": true});
    assert_eq!(by_default["moves"][2], "spark");
    assert_has!(bo.moves().expect(200)["items"], [{"moves": ["tap"], "default": false}]);
}

#[test]
fn a_deleted_creature_drops_out_and_a_team_with_nobody_left_cannot_battle() {
    let server = game();
    let (ada, bo) =
        (Trainer::new(&server, "Ada", &["hare", "toad"]), Trainer::new(&server, "Bo", &[]));
    let proposal = ada.team.proposal(&bo.team);
    ada.members[0].delete().expect(204);
    assert_has!(ada.team.get(), {"members": [{"species_id": "toad"}]});
    ada.members[1].delete().expect(204);
    assert_has!(ada.team.get(), {"dealt": false, "members": []});

    server.refuses(409, "team_is_empty", || proposal.act("accept"));
    server.refuses(409, "team_is_empty", || bo.team.propose(&ada.team));
    server.refuses(409, "team_is_empty", || ada.team.act("spar"));
    server.refuses(409, "team_is_empty", || ada.team.post("explore", json!({"region": "field"})));
}

#[test]
fn opponents_who_accept_at_once_come_first_and_the_blocked_say_why() {
    let server = game();
    let [ada, bo] = Trainer::pair(&server);
    let (cy, di) = (Trainer::new(&server, "Cy", &[]), Trainer::new(&server, "Di", &["grub"]));
    cy.team.patch(json!({"auto_accept": true})).expect(200);
    di.members[0].delete().expect(204);

    let ask = |query: &str| json!(ada.client.list(&format!("{}/opponents{query}", ada.team.path)));
    assert_has!(ask(""), [
        {"opponent": {"id": cy.team}, "at_once": true},
        {"opponent": {"id": bo.team}, "at_once": false, "blocked_by": null},
    ]);
    assert_has!(ask(&format!("?id={}", di.team)), [{"blocked_by": "team_is_empty"}]);
}

#[test]
fn a_team_has_metadata_in_its_own_answers_and_not_in_events() {
    let server = game();
    let ada = server.player("Ada");
    let team =
        ada.create("/teams", json!({"name": "Reds", "metadata": {"crest": "Oak", "old": 1}}));
    let seq = server.seq();
    team.patch(json!({"metadata": {"old": null}})).expect(200);
    let badge = json!({"app_metadata": {"badge": 3}});
    server.refuses(403, "forbidden", || team.patch(badge.clone()));
    team.by(&server.admin()).patch(badge).expect(200);

    let listed = ada.list("/teams");
    assert_eq!(column(&listed, "metadata"), json!([{"crest": "Oak"}]));
    assert_eq!(team.get()["app_metadata"], json!({"badge": 3}));
    assert!(!json!(server.events_after(seq - 1)).to_string().contains("Oak"));
}
