//! What an erasure takes out of answers, from its first moment, and what it leaves.

use serde_json::{Value, json};

use super::trail::{MARK, Trail, all_that_is_told, assert_is_not_stored, assert_lacks};
use crate::hosting::tools::{
    erase, eventually, hoard, named_creature, named_fighter, wait_until_done,
};
use crate::support::{Folder, Server, assert_has};

/// Asserts that each marked word is erased, and that all else is as it was.
#[track_caller]
fn assert_only_words_went(now: &Value, then: &Value, key: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                assert_only_words_went(now.get(key).unwrap_or(&Value::Null), then, key);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_only_words_went(now, then, key));
        }
        (_, Value::String(text)) if text.contains(MARK) => match key {
            "summary" | "messages" => assert!(now.as_str().unwrap().contains("[erased]"), "{now}"),
            "external_id" => assert_eq!(*now, Value::Null),
            _ => assert_eq!(now, "[erased]", "{key}"),
        },
        _ => assert_eq!(now, then, "{key}"),
    }
}

#[test]
fn from_the_answer_on_no_name_is_told_and_numbers_ids_and_rivals_stay() {
    let server = Server::new();
    let trail = Trail::leave(&server);
    let seq = server.seq() as usize;
    let past = || {
        let replays: Vec<_> = trail.replays(&server).iter().map(|answer| answer.json()).collect();
        json!([server.events_after(0)[..seq], server.guest().list("/fights"), replays])
    };
    let before = past();
    assert!(all_that_is_told(&server).contains(MARK));

    let erasure = erase(&server, &trail.player);
    trail.assert_is_not_told(&server);
    assert_only_words_went(&past(), &before, "");
    wait_until_done(&erasure);
    trail.assert_is_not_told(&server);
    assert_only_words_went(&past(), &before, "");
}

#[test]
fn an_open_stream_hears_of_the_deletions_without_the_names() {
    let server = Server::new();
    let trail = Trail::leave(&server);
    let mut stream = server.guest().stream(&format!("?subject={}", trail.player));
    erase(&server, &trail.player);
    loop {
        let event = stream.event();
        assert_lacks(&event.to_string(), MARK);
        if event["type"] == "player.deleted" {
            return assert_has!(event, {"data": {"id": trail.player, "name": "[erased]"}});
        }
    }
}

#[test]
fn a_player_who_was_deleted_earlier_is_erased_all_the_same() {
    let server = Server::new();
    let trail = Trail::leave(&server);
    trail.player.delete().expect(204);
    assert!(all_that_is_told(&server).contains(MARK));
    let erasure = erase(&server, &trail.player);
    trail.assert_is_not_told(&server);
    wait_until_done(&erasure);
    trail.assert_is_not_told(&server);
}

#[test]
fn erasing_one_thing_spares_its_owner_and_its_namesake() {
    let server = Server::new();
    let (ada, admin) = (server.player("Ada"), server.admin());
    let (fighter, rival) =
        (named_fighter(&ada, "Qzxjv Jo", "fighter"), named_fighter(&ada, "Lu", "fighter"));
    let (beast, pet) = (named_creature(&ada, "Newt", Some("Qzxjv Pip")), ada.creature(30, 9, 2));
    let person = server.guest().create("/people", json!({"name": "Qzxjv Ida"}));
    fighter.fight(&rival);
    beast.auto_battle(&pet);
    person.by(&admin).post("grants", json!({"amount": 1, "reason": "Qzxjv alms"})).expect(200);
    beast.delete().expect(204);

    let erasures = [&fighter, &beast, &person].map(|subject| erase(&server, subject));
    assert_lacks(&all_that_is_told(&server), MARK);
    erasures.iter().for_each(wait_until_done);
    assert_lacks(&all_that_is_told(&server), MARK);
    assert_has!(admin.list("/events?type=fight.finished")[0]["data"], {
        "challenger": {"id": fighter, "name": "[erased]", "owner": {"name": "Ada"}},
        "opponent": {"name": "Lu"},
    });
    assert_has!(admin.list("/battles")[0], {"challenger": {"name": "[erased]"}, "opponent": {"name": "Newt"}});
    assert_eq!(admin.ids("/people"), json!([rival]));
}

#[test]
fn a_player_with_over_a_thousand_things_is_unnamed_before_all_are_deleted() {
    let server = Server::new();
    let (troll, guest) = (server.player("Qzxjv Player"), server.guest());
    hoard(&troll, 550);
    let last = named_fighter(&troll, "Qzxjv Last", "warrior");
    let rival = guest.fighter("warrior", 50, 5);
    let (request, proposal) = (last.request(&rival), last.proposal(&rival));

    let erasure = erase(&server, &troll.me());
    for answer in [
        guest.get(&last.path),
        guest.get(&request.path),
        guest.get(&proposal.path),
        rival.challenge(&last),
        guest.get("/leaderboards/wealth"),
        guest.get("/creatures"),
    ] {
        assert_lacks(&answer.text, MARK);
    }
    troll.get("/players/me").refused(401, "unauthorized");
    wait_until_done(&erasure);
    assert_lacks(&all_that_is_told(&server), MARK);
    assert_has!(guest.get("/").expect(200)["counts"], {"players": 0, "people": 1, "creatures": 0});
}

#[test]
fn a_player_whose_beginning_was_pruned_is_erased_from_what_is_left() {
    let folder = Folder::new();
    let server = folder.serve(&["--keep-history", "0.00001"]);
    let troll = server.player("Qzxjv Player");
    let (player, fighter) = (troll.me(), named_fighter(&troll, "Qzxjv Jo", "fighter"));
    eventually("their first events are pruned", || {
        server.guest().creature(9, 1, 1);
        server.guest().get("/events?after=2").status == 410
    });
    drop(server);
    let server = folder.serve(&[]);
    fighter.at(&server).fight(&server.guest().fighter("fighter", 50, 5));
    player.at(&server).delete().expect(204);

    let told = || server.guest().get(&format!("/events?subject={player}")).expect(200).to_string();
    assert!(told().contains(MARK));
    let erasure = erase(&server, &player);
    assert_lacks(&told(), MARK);
    wait_until_done(&erasure);
    assert_is_not_stored(&folder, &[MARK]);
}
