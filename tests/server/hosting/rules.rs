//! `PATCH /rules`

use serde_json::json;

use super::tools::{amend, entry, set_access};
use crate::support::{Server, assert_has};

#[test]
fn one_value_changes_and_holds_from_the_next_fight() {
    let server = Server::ruled("fights.purse = 3");
    let guest = server.guest();
    let (strong, weak) = (guest.fighter("fighter", 100, 10), guest.fighter("fighter", 100, 0));
    let (mut expected, seq) = (guest.get("/rules").expect(200), server.seq());
    expected["fights"]["stake"] = 15.into();

    let answer = amend(&server, json!({"fights": {"stake": 15, "purse": null}}));
    assert_has!(answer, {"rules": expected, "changes": ["fights.stake: 10 -> 15"]});
    assert_eq!(guest.get("/rules").expect(200), expected);
    assert_has!(json!(server.events_after(seq)), [{"type": "rules.changed", "data": {"rules": expected}}]);
    assert_has!(strong.fight(&weak), {"challenger": {"wealth": 115}, "opponent": {"wealth": 85}});
}

#[test]
fn a_change_that_changes_nothing_is_no_event() {
    let server = Server::new();
    let (rules, before) = (server.guest().get("/rules").expect(200), server.snapshot());
    for body in
        [json!({}), json!({"fights": {}}), json!({"fights": {"stake": 10.0}}), rules.clone()]
    {
        assert_has!(amend(&server, body), {"rules": rules, "changes": []});
    }
    assert_eq!(server.snapshot(), before);
}

#[test]
fn extends_starts_again_from_a_built_in_ruleset() {
    let server = Server::ruled("strikes.hit_points = 7");
    let mut league = Server::with(&["--rules", "league"]).guest().get("/rules").expect(200);
    league["fights"]["stake"] = 15.into();
    let answer = amend(&server, json!({"fights": {"stake": 15}, "extends": "league"}));
    assert_eq!(answer["rules"], league);
}

#[test]
fn a_bad_value_is_refused_with_its_pointer_and_the_good_ones_with_it() {
    let server = Server::new();
    let before = server.guest().get("/rules").expect(200);
    for (pointer, mut body) in [
        ("/fights/stake", json!({"fights": {"stake": -1}})),
        ("/fights/stake", json!({"fights": {"stake": 1.5}})),
        ("/fights/stake", json!({"fights": {"stake": "15"}})),
        ("/fights/stake", json!({"fights": {"stake": 1e30}})),
        ("/fights/stake", json!({"fights": {"stake": {"a": 1}}})),
        ("/fights/steak", json!({"fights": {"steak": 15}})),
        ("/fights/crowd_pays", json!({"fights": {"crowd_pays": 1}})),
        ("/fights/skill_gain_chance", json!({"fights": {"skill_gain_chance": 1.1}})),
        ("/fights", json!({"fights": [15]})),
        ("/a~1b", json!({"a/b": 1})),
        ("/strikes/damage/wizard", json!({"strikes": {"damage": {"wizard": false}}})),
        ("/travel/treasure_min", json!({"travel": {"treasure_min": 101}})),
        ("/entry/access", json!({"entry": {"access": "ajar"}})),
        ("/entry/private", json!({"entry": {"private": true}})),
        ("/extends", json!({"extends": "rules/league.toml"})),
    ] {
        body["battles"] = json!({"turn_seconds": 30});
        server.refuses_field(pointer, || server.admin().patch("/rules", body));
    }
    let repeated = br#"{"fights": {"stake": 1, "stake": 2}}"#;
    server.refuses_field("/fights/stake", || server.admin().send("PATCH", "/rules", repeated));
    server.refuses(422, "invalid_field", || server.admin().patch("/rules", json!("league")));
    assert_eq!(server.guest().get("/rules").expect(200), before);
}

#[test]
fn a_shut_world_stays_shut_unless_the_change_names_the_key() {
    for access in ["invite", "closed"] {
        let server = Server::new();
        amend(&server, json!({"entry": {"access": access, "private": true}}));
        for body in [
            json!({"extends": "league"}),
            json!({"extends": "classic", "entry": {"access": null, "private": null}}),
        ] {
            amend(&server, body);
            assert_has!(entry(&server), {"access": access, "private": true});
        }
        let open = json!({"entry": {"access": "open"}});
        server.refuses_field("/entry/access", || server.admin().patch("/rules", open));
        amend(&server, json!({"extends": "classic", "entry": {"private": false}}));
        assert_has!(entry(&server), {"access": access, "private": false});
        set_access(&server, "open");
        server.guest().post("/players", json!({"name": "Ada"})).expect(201);
    }
}

#[test]
fn any_other_widening_is_a_warning_in_the_log() {
    let server = Server::new();
    amend(&server, json!({"extends": "league"}));
    assert!(!server.log().contains("WARN"), "{}", server.log());
    amend(&server, json!({"extends": "classic"}));
    assert_has!(entry(&server), {"access": "open"});
    assert!(server.log().contains("WARN"), "{}", server.log());
}

#[test]
fn a_change_repeated_with_its_key_does_not_undo_a_later_one() {
    let server = Server::new();
    let keyed = server.admin().with_header("Idempotency-Key", "once");
    let change = |access| keyed.patch("/rules", json!({"entry": {"access": access}}));
    let first = change("players").expect(200);
    set_access(&server, "closed");
    assert_eq!(change("players").expect(200), first);
    server.refuses(422, "idempotency_key_reused", || change("invite"));
    assert_has!(entry(&server), {"access": "closed"});
}
