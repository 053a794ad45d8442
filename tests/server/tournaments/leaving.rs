//! A tournament reaches its end whoever withdraws, is deleted, suspended or erased.

use serde_json::json;

use super::tools::{
    HOUR, all_rounder, crowd, drawn, enter, entry, matches, once, open, pair, standings, started,
};
use crate::hosting::tools::{erase, eventually, set_suspended, wait_until_done};
use crate::support::{Folder, Server, Thing, assert_has, column, run};

/// Starts a tournament, has `leave` act in its first round, and gives the server once it has finished.
fn played_out(
    format: &str,
    count: usize,
    leave: impl FnOnce(&Server, &Thing, &[Thing]),
) -> (Server, Thing, Folder) {
    let mut folder = Folder::new();
    let mut server = folder.serve(&[]);
    let owners = (0..count).map(|number| server.player(&format!("Player {number}")));
    let field = Vec::from_iter(owners.zip(0..).map(|(owner, level)| all_rounder(&owner, level)));
    let settings = json!({"entrants": field, "round_seconds": HOUR, "prizes": [100, 40]});
    let cup = started(&server.admin(), format, settings);
    leave(&server, &cup, &field);
    while cup.at(&server).get()["status"] == "running" {
        let (round, later) = (cup.at(&server).get()["round"].take(), folder.after_days(1));
        (server, folder) = (later.serve(&[]), later);
        eventually("the round is played", || {
            let now = cup.at(&server).get();
            now["round"] != round || now["status"] != "running"
        });
    }
    let cup = cup.at(&server);
    once(&cup, "finished");
    run(&["check", "--store", &folder.path("world.db")]).succeeds();
    (server, cup, folder)
}

#[test]
fn one_who_has_left_loses_by_walkover_which_counts_as_played_and_as_two_bouts() {
    let ways: [fn(&Server, &Thing, &Thing); 5] = [
        |_, cup, it| _ = entry(cup, it).delete().expect(204),
        |_, _, it| _ = it.delete().expect(204),
        |server, _, it| _ = owner(server, it).delete().expect(204),
        |server, _, it| set_suspended(server, &owner(server, it), true),
        |server, _, it| wait_until_done(&erase(server, &owner(server, it))),
    ];
    for leave in ways {
        let (server, cup, _folder) =
            played_out("knockout", 2, |server, cup, field| leave(server, cup, &field[1]));
        assert_has!(json!(matches(&server, &cup)), [{"status": "walkover", "bouts": []}]);
        assert_has!(json!(standings(&server, &cup)), [
            {"owner": {"name": "Player 0"}, "points": 1, "played": 1, "bouts_won": 2, "prize": 100},
            {"withdrawn": true, "points": 0, "played": 1, "bouts_won": 0, "prize": 0},
        ]);
    }
}

fn owner(server: &Server, fighter: &Thing) -> Thing {
    server.admin().thing("/players", &fighter.get()["owner"])
}

#[test]
fn if_both_have_left_the_match_is_cancelled_and_whoever_would_have_met_its_winner_goes_through() {
    let (server, cup, _folder) = played_out("knockout", 4, |server, cup, field| {
        let first = matches(server, cup).remove(0);
        let leavers = field.iter().filter(|it| pair(&first).contains(&it.id.as_str()));
        leavers.for_each(|it| _ = entry(cup, it).delete().expect(204));
    });
    let played = matches(&server, &cup);
    assert_eq!(column(&played, "status"), json!(["cancelled", "played"]));
    assert_eq!(cup.get()["winners"], json!([played[1]["winner"]]));
    assert_has!(standings(&server, &cup)[0], {"rank": 1, "points": 1, "played": 1, "prize": 100});
}

#[test]
fn it_ends_even_if_everyone_withdraws() {
    for format in ["knockout", "round_robin"] {
        let (server, cup, _folder) = played_out(format, 3, |_, cup, field| {
            field.iter().for_each(|it| _ = entry(cup, it).delete().expect(204));
        });
        assert!(matches(&server, &cup).iter().all(|it| it["status"] == "cancelled"));
        assert_eq!(column(&standings(&server, &cup), "prize"), json!([0, 0, 0]));
        assert_has!(cup.get(), {"winners": [], "summary": "Cup has finished, with no winner."});
    }
}

#[test]
fn a_deleted_entrant_keeps_its_name_in_the_table_and_an_erased_one_does_not() {
    let server = Server::new();
    let field = crowd(&server.guest(), 2);
    let ladder = started(&server.guest(), "ladder", json!({"entrants": field}));
    let (name, it) = (field[0].get()["name"].take(), drawn(&ladder, &field[0]));
    field[0].delete().expect(204);
    assert_has!(entry(&ladder, &field[0]).get(), {"entrant": {"name": name}, "withdrawn": true});
    assert_has!(it.get(), {"status": "walkover", "challenger": {"name": name}});

    erase(&server, &field[0]);
    assert_has!(entry(&ladder, &field[0]).get(), {"entrant": {"name": "[erased]"}});
    assert_has!(it.get(), {"challenger": {"name": "[erased]"}});
}

#[test]
fn a_hosts_tournaments_go_with_them_and_the_entrants_stay() {
    let server = Server::new();
    let (host, fighter) = (server.player("Host"), all_rounder(&server.player("Ada"), 5));
    let cup = open(&host, "knockout", json!({}));
    enter(&cup, &fighter).expect(201);
    host.me().patch(json!({"name": "Marshal"})).expect(200);
    assert_has!(cup.get(), {"host": {"name": "Marshal"}});

    host.delete("/players/me").expect(204);
    server.guest().get(&cup.path).refused(404, "not_found");
    assert!(server.guest().list(&format!("/tournaments?entrant={fighter}")).is_empty());
    fighter.get();
}

#[test]
fn a_suspended_player_enters_nothing_and_may_come_back_to_a_ladder_afterwards() {
    let server = Server::new();
    let ada = server.player("Ada");
    let (ladder, fighter) = (started(&server.admin(), "ladder", json!({})), all_rounder(&ada, 5));
    enter(&ladder, &fighter).expect(201);
    set_suspended(&server, &ada.me(), true);
    server.refuses(403, "suspended", || enter(&ladder, &fighter));
    server.refuses(409, "opponent_suspended", || enter(&ladder, &fighter.by(&server.admin())));
    set_suspended(&server, &ada.me(), false);
    assert_has!(entry(&ladder, &fighter).get(), {"withdrawn": true});
    assert_has!(enter(&ladder, &fighter).expect(201), {"withdrawn": false});
}
