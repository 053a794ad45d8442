//! Suspending a player, and lifting it.

use serde_json::{Value, json};

use super::tools::{acting_as, eventually, hoard, named_fighter, set_suspended};
use crate::support::{Server, assert_has, column};

const BOARDS: [&str; 4] = ["rating", "wealth", "wins", "creatures"];

fn boards(server: &Server) -> [Vec<Value>; 4] {
    BOARDS.map(|board| server.guest().list(&format!("/leaderboards/{board}?limit=500")))
}

#[test]
fn a_suspended_player_reads_but_does_not_write() {
    let server = Server::new();
    let troll = server.player("Troll");
    let (player, seq) = (troll.me(), server.seq());
    set_suspended(&server, &player, true);
    set_suspended(&server, &player, true);
    let events = json!(server.events_after(seq));
    assert_has!(events, [{"type": "player.updated", "data": {"player": {"suspended": true}}}]);
    assert_has!(troll.me().get(), {"suspended": true});
    for caller in [&troll, &acting_as(&server, &player)] {
        server.refuses(403, "suspended", || caller.post("/people", json!({"name": "Ida"})));
        server.refuses(403, "suspended", || player.by(caller).patch(json!({"suspended": false})));
        server.refuses(403, "suspended", || player.by(caller).delete());
    }
    set_suspended(&server, &player, false);
    troll.create("/people", json!({"name": "Ida"}));
}

#[test]
fn only_the_admin_suspends_and_only_with_a_flag() {
    let server = Server::new();
    let ada = server.player("Ada").me();
    let body = json!({"name": "Ida", "suspended": true});
    server.refuses(403, "forbidden", || ada.patch(body.clone()));
    server.refuses(403, "forbidden", || ada.by(&acting_as(&server, &ada)).patch(body));
    let ada = ada.by(&server.admin());
    for value in [json!("true"), json!(1)] {
        server.refuses_field("/suspended", || ada.patch(json!({"suspended": value})));
    }
    server.refuses(409, "duplicate_player", || {
        ada.patch(json!({"name": "admin", "suspended": true}))
    });
}

#[test]
fn their_requests_and_battles_end_as_on_deletion() {
    let server = Server::new();
    let (troll, bo) = (server.player("Troll"), server.player("Bo"));
    let [theirs, ours, other] = [&troll, &bo, &bo].map(|owner| owner.fighter("warrior", 50, 5));
    let (beast, pet) = (troll.creature(30, 9, 2), bo.creature(30, 9, 2));
    let pending = [
        theirs.request(&ours),
        ours.request(&theirs),
        theirs.proposal(&ours),
        ours.proposal(&theirs),
    ];
    let ((battle, ..), unrelated) = (beast.battle(&pet), ours.request(&other));

    set_suspended(&server, &troll.me(), true);
    for contest in pending {
        assert_has!(contest.get(), {"status": "cancelled"});
    }
    assert_has!(battle.get(), {"status": "finished", "ending": "forfeit", "winner": {"id": pet}});
    assert_has!(pet.get(), {"battle_id": null});
    assert_has!(ours.get(), {"pending_challenges": 0});
    assert_has!(unrelated.get(), {"status": "pending"});
}

#[test]
fn what_they_own_cannot_be_challenged_or_attacked() {
    let server = Server::new();
    let (troll, bo) = (server.player("Troll"), server.player("Bo"));
    let [plain, warrior] = ["fighter", "warrior"].map(|kind| troll.fighter(kind, 50, 5));
    let beast = troll.creature(30, 9, 2);
    let (ours, pet) = (bo.fighter("fighter", 50, 5), bo.evolved("Asp", 30, 9, 5));
    set_suspended(&server, &troll.me(), true);
    let refused = |target, call: &dyn Fn() -> _| {
        assert_has!(server.refuses(409, "opponent_suspended", call), {"subject": {"id": target}});
    };
    for theirs in [&plain, &warrior] {
        refused(theirs, &|| ours.challenge(theirs));
        refused(theirs, &|| ours.hit("strike", theirs));
        refused(theirs, &|| ours.propose(theirs));
    }
    refused(&beast, &|| pet.hit("attack", &beast));
    refused(&beast, &|| pet.hit("special-attack", &beast));
    refused(&beast, &|| pet.propose(&beast));
}

#[test]
fn what_they_own_leaves_the_leaderboards_and_comes_back_as_it_was() {
    let server = Server::new();
    let (troll, bo) = (server.player("Troll"), server.player("Bo"));
    let (theirs, ours) = (troll.fighter("fighter", 500, 10), bo.fighter("fighter", 50, 0));
    let (beast, pet) = (troll.evolved("Asp", 30, 9, 5), bo.creature(30, 9, 2));
    theirs.fight(&ours);
    ours.hit("strike", &theirs).expect(200);
    let state = || (theirs.get(), beast.get(), boards(&server));
    let before = state();

    set_suspended(&server, &troll.me(), true);
    for (board, left) in boards(&server).iter().zip([&ours, &ours, &ours, &pet]) {
        assert_has!(json!(board), [{"rank": 1, "id": left}]);
    }
    assert_eq!(server.guest().ids(&format!("/leaderboards/rating?around={theirs}")), json!([]));

    set_suspended(&server, &troll.me(), false);
    assert_eq!(state(), before);
    assert_has!(ours.fight(&theirs)["fight"], {"winner": {"id": theirs}});
}

#[test]
fn what_the_admin_does_to_their_things_does_not_bring_them_back() {
    let server = Server::new();
    let (troll, admin) = (server.player("Troll"), server.admin());
    let fighter = troll.fighter("fighter", 50, 5).by(&admin);
    let person = troll.create("/people", json!({"name": "Ida", "age": 30, "wealth": 5})).by(&admin);
    let beast = troll.creature(30, 9, 2).by(&admin);
    set_suspended(&server, &troll.me(), true);
    fighter.patch(json!({"name": "Renamed"})).expect(200);
    fighter.post("grants", json!({"amount": 5})).expect(200);
    person.post("enlist", json!({"skills": {}})).expect(200);
    beast.train(500).expect(200);
    assert_eq!(boards(&server).map(|board| board.len()), [0; 4]);
    set_suspended(&server, &troll.me(), false);
    assert_eq!(boards(&server).map(|board| board.len()), [2, 2, 2, 1]);
}

#[test]
fn a_player_with_over_a_thousand_things_is_suspended_whole() {
    let server = Server::new();
    let (troll, bo) = (server.player("Troll"), server.player("Bo"));
    hoard(&troll, 550);
    let (player, last) = (troll.me(), named_fighter(&troll, "Last", "warrior"));
    let ours = bo.fighter("warrior", 50, 5);
    let request = last.request(&ours);
    let before = boards(&server).map(|board| column(&board, "id"));
    let sizes = || boards(&server).map(|board| board.len());

    set_suspended(&server, &player, true);
    // However far the sweep has come, the last of their things is out of play.
    let accepted = request.act("accept");
    assert_eq!(accepted.status, 409, "{accepted:?}");
    ours.challenge(&last).refused(409, "opponent_suspended");
    eventually("all is off the boards", || sizes() == [1, 1, 1, 0]);
    assert_has!(request.get(), {"status": "cancelled"});

    for suspended in [false, true, false] {
        set_suspended(&server, &player, suspended);
    }
    eventually("all is back", || sizes() == [552, 552, 552, 550]);
    assert_eq!(boards(&server).map(|board| column(&board, "id")), before);
}

#[test]
fn only_the_admin_and_the_player_see_why_they_are_suspended() {
    let server = Server::new();
    let (ada, bo, admin) = (server.player("Ada"), server.player("Bo"), server.admin());
    let moderated = ada.me().by(&admin);
    for suspended in [None, Some(false)] {
        let body = json!({"suspended": suspended, "suspension_reason": "Spam"});
        server.refuses(422, "invalid_field", || moderated.patch(body));
    }
    moderated.patch(json!({"suspended": true, "suspension_reason": "Spam"})).expect(200);
    moderated.patch(json!({"name": "Ada L"})).expect(200);
    for reader in [&admin, &ada] {
        assert_has!(moderated.by(reader).get(), {"suspension_reason": "Spam"});
    }
    for reader in [&bo, &server.guest()] {
        for path in [&moderated.path, "/players", "/events"] {
            assert!(!reader.get(path).expect(200).to_string().contains("Spam"), "{path}");
        }
    }
    set_suspended(&server, &moderated, false);
    assert_eq!(moderated.get().get("suspension_reason"), None);
}
