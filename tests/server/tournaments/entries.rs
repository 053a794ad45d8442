//! Who may enter, withdraw and remove.

use serde_json::json;

use super::tools::{
    HOUR, all_rounder, crowd, enter, entry, only_success, open, standings, started, try_to_host,
};
use crate::support::{NOBODY, Server, assert_has, at_once};

#[test]
fn entering_answers_with_a_standing_and_withdrawing_before_the_start_removes_it() {
    let server = Server::new();
    let ada = server.player("Ada");
    let (cup, fighter) = (open(&server.admin(), "knockout", json!({})), all_rounder(&ada, 5));
    let (seq, it) = (server.seq(), entry(&cup, &fighter));
    let entered = enter(&cup, &fighter);
    assert_has!(entered.expect(201), {"entrant": {"id": fighter}, "owner": {"name": "Ada"}});
    assert_eq!((entered.header("location"), entered.json()), (Some(&*it.path), it.get()));
    assert_eq!(ada.ids(&format!("/tournaments?entrant={fighter}")), json!([cup]));

    it.delete().expect(204);
    assert_has!(json!(server.events_after(seq)), [
        {"type": "tournament.entered", "data": {"tournament": {"entries": 1}, "entrant": {"id": fighter}}},
        {"type": "tournament.withdrawn", "data": {"tournament": {"entries": 0}, "entrant": {"id": fighter}}},
    ]);
    ada.get(&it.path).refused(404, "not_found");
    server.refuses(409, "not_entered", || it.delete());
    server.refuses(409, "not_entered", || it.patch(json!({"skill": "mace"})));
    enter(&cup, &fighter).expect(201);
}

#[test]
fn only_one_who_may_act_as_an_entrant_enters_it_or_seals_its_skill() {
    let server = Server::new();
    let [host, ada, bo] = ["Host", "Ada", "Bo"].map(|name| server.player(name));
    let (cup, fighter) = (open(&host, "knockout", json!({})), all_rounder(&ada, 5));
    server
        .refuses(403, "forbidden", || try_to_host(&host, "ladder", json!({"entrants": [fighter]})));
    server.refuses(403, "forbidden", || enter(&cup, &fighter.by(&host)));
    server.refuses(401, "unauthorized", || enter(&cup, &fighter.by(&server.guest())));

    enter(&cup, &fighter.by(&server.admin())).expect(201);
    let it = entry(&cup, &fighter);
    server.refuses(403, "forbidden", || it.by(&host).patch(json!({"skill": "mace"})));
    server.refuses(403, "forbidden", || it.by(&bo).delete());
    server.refuses(401, "unauthorized", || it.by(&server.guest()).delete());
}

#[test]
fn an_entrant_must_be_a_fighter_who_is_in_time() {
    let server = Server::new();
    let guest = server.guest();
    let cup =
        open(&guest, "knockout", json!({"entrants": crowd(&guest, 2), "round_seconds": HOUR}));
    let person = guest.create("/people", json!({"name": "Ida", "age": 30}));
    server.refuses(422, "not_a_fighter", || enter(&cup, &person));
    server.refuses(422, "unknown_reference", || cup.post("entries", json!({"entrant": NOBODY})));
    server.refuses_field("/entrant", || cup.act("entries"));

    cup.act("start").expect(200);
    let late = all_rounder(&guest, 5);
    server.refuses(409, "tournament_not_open", || enter(&cup, &late));
}

#[test]
fn a_double_click_enters_once() {
    let server = Server::new();
    let (cup, fighter) =
        (open(&server.guest(), "knockout", json!({})), all_rounder(&server.guest(), 5));
    only_success(at_once(6, |_| enter(&cup, &fighter)), "duplicate_entry");
    assert_has!(cup.get(), {"entries": 1});
    let twice = json!({"entrants": [fighter, fighter]});
    server.refuses(409, "duplicate_entry", || try_to_host(&server.guest(), "ladder", twice));
}

#[test]
fn entries_per_player_binds_players_and_not_what_guests_or_the_admin_own() {
    let server = Server::new();
    let ada = server.player("Ada");
    let own = crowd(&ada, 3);
    let too_many = json!({"entrants": own, "entries_per_player": 2});
    server.refuses(409, "limit_reached", || try_to_host(&ada, "knockout", too_many));
    let cup = open(&ada, "knockout", json!({"entrants": own[..2], "entries_per_player": 2}));
    server.refuses(409, "limit_reached", || enter(&cup, &own[2]));
    server.refuses(409, "limit_reached", || enter(&cup, &own[2].by(&server.admin())));
    entry(&cup, &own[0]).delete().expect(204);
    enter(&cup, &own[2]).expect(201);

    for unbound in [server.guest(), server.admin()] {
        crowd(&unbound, 3).iter().for_each(|entrant| _ = enter(&cup, entrant).expect(201));
    }
    open(&ada, "knockout", json!({"entrants": own, "entries_per_player": 0}));
}

#[test]
fn a_removal_by_the_host_bars_that_player_from_that_tournament() {
    let server = Server::new();
    let (host, own) = (server.player("Host"), crowd(&server.player("Ada"), 2));
    let [cup, ladder] = [open(&host, "knockout", json!({})), started(&host, "ladder", json!({}))];
    for tournament in [&cup, &ladder] {
        enter(tournament, &own[0]).expect(201);
        entry(tournament, &own[0]).by(&host).delete().expect(204);
        for fighter in &own {
            server.refuses(403, "forbidden", || enter(tournament, fighter));
        }
    }
    assert!(standings(&server, &cup).is_empty());
    assert_has!(json!(standings(&server, &ladder)), [{"withdrawn": true}]);
}
