//! Deleting: what goes with a thing, and what history keeps of it.

use serde_json::json;

use crate::support::{Server, assert_has};

#[test]
fn a_deleted_person_is_gone_and_frees_the_name() {
    let server = Server::new();
    let guest = server.guest();
    let body = json!({"name": "Ida", "age": 30, "wealth": 5});
    for (created_at, deleted_at) in
        [("/people", "/people"), ("/fighters", "/fighters"), ("/fighters", "/people")]
    {
        let ida = guest.create(created_at, body.clone());
        let path = format!("{deleted_at}/{ida}");

        assert_eq!(guest.delete(&path).expect(204), json!(null));
        guest.get(&ida.path).refused(404, "not_found");
        server.refuses(404, "not_found", || guest.delete(&path));
        for list in ["/people", "/fighters", "/fighters?name_prefix=I", "/leaderboards/wealth"] {
            assert_eq!(guest.ids(list), json!([]), "{list}");
        }
    }
}

#[test]
fn deleting_a_fighter_first_cancels_or_forfeits_all_that_it_had_open() {
    let server = Server::new();
    let [gone, a, b] = [(); 3].map(|()| server.guest().fighter("warrior", 50, 5));
    let pending = [gone.request(&a), a.request(&gone), gone.proposal(&a), b.proposal(&gone)];
    let (unrelated, (active, ..)) = (b.request(&a), a.battle(&gone));
    let seq = server.seq();
    gone.delete().expect(204);

    for thing in pending {
        assert_has!(thing.get(), {"status": "cancelled"});
    }
    assert_has!(active.get(), {"status": "finished", "ending": "forfeit", "winner": {"id": a}});
    assert_has!(a.get(), {"pending_challenges": 1, "battle_id": null});
    assert_eq!(server.guest().ids("/challenges"), json!([unrelated]));

    let mut types: Vec<String> = serde_json::from_value(server.types_after(seq)).unwrap();
    assert_eq!(types.pop().unwrap(), "fighter.deleted");
    types.sort();
    let forced = [
        "battle.cancelled",
        "battle.cancelled",
        "battle.finished",
        "challenge.cancelled",
        "challenge.cancelled",
    ];
    assert_eq!(types, forced);
}

#[test]
fn deleting_a_creature_in_battle_is_a_forfeit() {
    let server = Server::new();
    let [gone, rival] = [(); 2].map(|()| server.guest().creature(10, 1, 1));
    let (battle, ..) = gone.battle(&rival);
    let seq = server.seq();
    gone.delete().expect(204);

    assert_eq!(server.types_after(seq), json!(["battle.finished", "creature.deleted"]));
    assert_has!(battle.get(), {
        "ending": "forfeit", "winner": {"id": rival}, "challenger": {"id": gone, "name": "Newt"},
    });
    server.refuses(422, "unknown_reference", || rival.hit("attack", &gone));
}

#[test]
fn history_keeps_the_refs_of_the_deleted() {
    let server = Server::new();
    let guest = server.guest();
    let [a, b] = [(); 2].map(|()| guest.fighter("fighter", 50, 5));
    let fight = a.fight(&b)["fight"].take();
    let events = guest.list(&format!("/events?subject={a}"));
    a.delete().expect(204);
    b.delete().expect(204);

    assert_eq!(guest.thing("/fights", &fight).get(), fight);
    assert_eq!(guest.list(&format!("/fights?fighter={a}")), [fight]);
    assert_eq!(guest.list(&format!("/events?subject={a}"))[..2], events);
}

#[test]
fn deleting_a_player_removes_all_that_they_own_and_their_tokens() {
    let server = Server::new();
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let [a, b] = [(); 2].map(|()| ada.fighter("warrior", 50, 5));
    let (person, creature) =
        (ada.create("/people", json!({"name": "Ida"})), ada.creature(10, 1, 1));
    let rival = guest.fighter("warrior", 50, 5);
    let (player, own_request, request) = (ada.me(), a.request(&b), a.request(&rival));
    let (battle, ..) = a.battle(&b);
    let deleted = player.delete();

    deleted.expect(204);
    assert_eq!(server.types_after(deleted.seq() - 1), json!(["player.deleted"]));
    ada.get("/players/me").refused(401, "unauthorized");
    for thing in [&player, &a, &b, &person, &creature] {
        guest.get(&thing.path).refused(404, "not_found");
    }
    for (thing, status) in
        [(own_request, "cancelled"), (request, "cancelled"), (battle, "finished")]
    {
        assert_has!(thing.by(&guest).get(), {"status": status});
    }
    assert_has!(rival.get(), {"pending_challenges": 0});
    assert_ne!(server.player("Ada").me().id, player.id);
}
