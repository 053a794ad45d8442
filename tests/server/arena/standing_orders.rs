//! `auto_accept`

use serde_json::json;

use super::on_auto_accept;
use crate::support::{Server, Thing, assert_has};

#[test]
fn it_is_public_and_is_set_at_creation_or_later() {
    let server = Server::new();
    let ada = server.player("Ada");
    let fighter = json!({"name": "Jo", "age": 30, "wealth": 5});
    for (collection, mut body) in
        [("/fighters", fighter), ("/creatures", Thing::creature_body(9, 1, 1))]
    {
        body["auto_accept"] = true.into();
        let thing = ada.create(collection, body);
        assert_has!(thing.by(&server.guest()).get(), {"auto_accept": true, "house": false});
        thing.patch(json!({"auto_accept": false})).expect(200);
        assert_has!(thing.get(), {"auto_accept": false});
    }
}

#[test]
fn a_request_is_fought_at_once_or_waits_where_accepting_would_not_work() {
    let server = Server::new();
    let knight = on_auto_accept(server.player("Ada").fighter("knight_errant", 500, 0));
    let (rival, seq) = (server.guest().fighter("fighter", 50, 9), server.seq());
    assert_has!(rival.challenge(&knight).expect(201), {"fight": {"prize": 40}});
    assert_eq!(server.types_after(seq), json!(["fight.finished"]));

    knight.act("travel").expect(200);
    let request = rival.request(&knight);
    knight.act("return").expect(200);
    request.act("accept").expect(200);
}

#[test]
fn a_proposal_begins_at_once_on_auto_or_waits_while_it_is_busy() {
    let server = Server::new();
    let keeper = on_auto_accept(server.player("Ada").creature(900, 5, 5));
    let [first, second] = [(); 2].map(|()| server.guest().creature(900, 5, 5));
    assert_has!(first.propose(&keeper).expect(201), {
        "status": "active", "challenger_auto": false, "opponent_auto": true, "to_move": {"id": first},
    });
    assert!(first.hit("attack", &keeper).expect(200)["reply"].is_object());
    assert_has!(second.propose(&keeper).expect(201), {"status": "pending"});
}

#[test]
fn a_warrior_on_it_has_a_respite_and_takes_no_purse() {
    let server = Server::ruled("fights = { purse = 30, respite_seconds = 3600 }");
    let warrior = on_auto_accept(server.guest().fighter("warrior", 500, 5));
    let [weak, strong] = [0, 10].map(|level| server.guest().fighter("fighter", 500, level));
    assert_has!(weak.fight(&warrior), {"fight": {"prize": 10, "purse": 0, "terms": "stake"}});
    assert_has!(strong.fight(&warrior), {"fight": {"loss": 25}});
    assert_has!(strong.fight(&warrior), {"fight": {"loss": 0, "terms": "respite"}});
}

#[test]
fn setting_it_plays_a_running_battle_and_answers_what_waits() {
    let server = Server::new();
    let own = server.player("Ada").fighter("warrior", 500, 5);
    let [rival, asker, invited] = [(); 3].map(|()| server.guest().fighter("warrior", 500, 5));
    let away = server.guest().fighter("knight_errant", 500, 5);
    let (request, blocked, sent) =
        (asker.request(&own), away.request(&own), own.proposal(&invited));
    away.act("travel").expect(200);
    let (battle, mover, _) = rival.battle(&own);
    if mover.id == rival.id {
        rival.hit("strike", &own).expect(200);
    }

    let edited = own.patch(json!({"auto_accept": true})).expect(200);
    assert_has!(edited, {"fighter": {"pending_challenges": 1}});
    assert_has!(battle.get(), {"opponent_auto": true, "to_move": {"id": rival}});
    assert!(rival.hit("strike", &own).expect(200)["reply"].is_object());
    assert_has!(request.get(), {"status": "fought"});
    assert_has!(blocked.get(), {"status": "pending"});
    assert_has!(sent.get(), {"status": "pending", "challenger_auto": true});
}
