//! The house's fighters.

use std::collections::HashSet;

use serde_json::json;

use super::house;
use crate::hosting::tools::amend;
use crate::support::{Folder, Server, assert_has, column};
use crate::tournaments::tools::{all_rounder, enter, open, standings, started};

#[test]
fn it_keeps_fighters_of_all_kinds_from_feeble_to_fearsome_with_no_admin_token() {
    let rules = Folder::new();
    let flags = ["--seed", "1", "--rules", &rules.write("rules.toml", "house.fighters = 100")];
    let server = Server::spawn(Server::command().env_remove("TILTYARD_ADMIN_TOKEN").args(flags));
    let guest = server.guest();
    let all = guest.list("/fighters?limit=500");
    let distinct =
        |field: &str| all.iter().map(|it| it[field].to_string()).collect::<HashSet<_>>().len();
    assert_eq!(["name", "kind", "wealth", "rating"].map(distinct), [100, 4, 1, 1]);
    let mut won = HashSet::new();
    for it in &all {
        assert_has!(it, {"house": true, "auto_accept": true, "owner": {"name": "admin"}});
        let outcome = all_rounder(&guest, 5).challenge(&guest.thing("/fighters", it)).expect(201);
        won.insert(outcome["fight"]["winner"]["id"] == it["id"]);
    }
    assert_eq!(won.len(), 2);
}

#[test]
fn their_wealth_and_rating_never_change_and_they_move_no_rating_and_have_no_respite() {
    let server =
        Server::ruled("house.fighters = 4\nfights = { respite_seconds = 3600, purse = 30 }");
    for it in house(&server) {
        let before = it.get();
        for level in [10, 10, 0, 0] {
            let rival = all_rounder(&server.guest(), level);
            let outcome = rival.challenge(&it).expect(201);
            let fight = &outcome["fight"];
            assert_has!(outcome, {
                "fight": {"terms": "stake", "purse": 0, "rating_change": 0},
                "challenger": {"rating": 1500},
                "opponent": {"wealth": before["wealth"], "rating": 1500, "respite_until": null},
            });
            let prize = fight["prize"].as_i64().unwrap();
            let change = if fight["winner"]["id"] == rival.id { prize } else { -prize };
            assert!(prize >= 10 && rival.get()["wealth"] == 50 + change, "{outcome}");
        }
    }
    for board in ["rating", "wealth", "wins"] {
        assert_eq!(server.guest().list(&format!("/leaderboards/{board}")).len(), 16);
    }
}

#[test]
fn where_they_cannot_accept_the_challenger_is_refused_and_nothing_waits() {
    let server = Server::ruled("house.fighters = 4\nfights.rematch_seconds = 3600");
    let rival = server.player("Ada").fighter("fighter", 500, 5);
    for it in house(&server) {
        rival.challenge(&it).expect(201);
        server.refuses(409, "cooldown", || rival.challenge(&it));
        server.refuses(409, "cooldown", || rival.propose(&it));
    }
}

#[test]
fn a_battle_is_fought_by_a_double_that_is_gone_afterwards() {
    let server = Server::ruled("house.fighters = 1");
    let (guest, original) = (server.guest(), house(&server).remove(0));
    let before = original.get();
    let rivals = [(); 2].map(|()| guest.fighter("warrior", 50, 5));
    let battles = rivals.each_ref().map(|rival| rival.propose(&original).expect(201));
    assert_eq!(original.get(), before);
    assert_eq!(house(&server).len(), 1);

    for (rival, battle) in rivals.iter().zip(battles) {
        assert_has!(battle, {"status": "active", "opponent": {"name": before["name"]}, "opponent_auto": true});
        let double = guest.thing("/fighters", &battle["opponent"]);
        assert_has!(double.get(), {"house": true, "battle_id": battle["id"]});
        while rival.hit("strike", &double).expect(200)["battle"]["status"] == "active" {}
        guest.get(&double.path).refused(404, "not_found");
    }
    assert_eq!(original.get(), before);
}

#[test]
fn nobody_acts_as_them_changes_them_or_deletes_them() {
    let server = Server::ruled("house.fighters = 4");
    let (knight, rival) = (house(&server).remove(3), server.guest().fighter("wizard", 50, 5));
    server.refuses(403, "forbidden", || knight.act("travel"));
    server.refuses(403, "forbidden", || knight.challenge(&rival));
    server.refuses(403, "forbidden", || knight.propose(&rival));
    server.refuses(403, "forbidden", || knight.post("grants", json!({"amount": 5})));
    server.refuses(403, "forbidden", || knight.patch(json!({"auto_accept": false})));
    server.refuses(403, "forbidden", || knight.delete());
    server
        .refuses(403, "forbidden", || server.admin().post("/erasures", json!({"subject": knight})));

    let battle = server.admin().thing("/battles", &rival.propose(&knight).expect(201));
    let side = json!({"side": battle.get()["opponent"]["id"]});
    server.refuses(403, "forbidden", || battle.post("forfeit", side));
}

#[test]
fn nobody_wounds_them_outside_a_battle() {
    let server = Server::ruled("house.fighters = 1");
    let (it, rival) = (house(&server).remove(0), server.guest().fighter("warrior", 50, 5));
    server.refuses(409, "battle_required", || rival.hit("strike", &it));
}

#[test]
fn changing_their_number_adds_or_retires_some_and_a_restart_changes_none() {
    let folder = Folder::new();
    let first = folder.serve_ruled("house.fighters = 3").guest().list("/fighters");
    let server = folder.serve_ruled("house.fighters = 3");
    assert_eq!(server.guest().list("/fighters"), first);

    amend(&server, json!({"house": {"fighters": 6}}));
    let more = server.guest().list("/fighters");
    assert_eq!((more.len(), &more[..3]), (6, &first[..]));
    amend(&server, json!({"house": {"fighters": 2}}));
    assert_eq!(server.guest().list("/fighters"), first[..2]);
    let too_many = json!({"house": {"fighters": 101}});
    server.refuses_field("/house/fighters", || server.admin().patch("/rules", too_many));
}

#[test]
fn any_host_may_enter_them_and_they_take_no_prize() {
    let server = Server::ruled("house.fighters = 4");
    let (ada, bo, field) = (server.player("Ada"), server.player("Bo"), house(&server));
    let cup = open(&ada, "knockout", json!({"entrants": field[..3]}));
    server.refuses(403, "forbidden", || enter(&cup, &field[3].by(&bo)));
    enter(&cup, &field[3].by(&ada)).expect(201);

    let cup = started(&server.admin(), "knockout", json!({"entrants": field, "prizes": [9, 9]}));
    assert_eq!(column(&standings(&server, &cup), "prize"), json!([0, 0, 0, 0]));
}
