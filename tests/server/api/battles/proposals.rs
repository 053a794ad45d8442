//! Proposing a battle, and answering the proposal.

use std::collections::HashSet;

use serde_json::json;

use crate::support::{NOBODY, Server, assert_has, instant};

#[test]
fn a_proposal_waits_and_binds_nobody() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().creature(10, 1, 1));
    let answer = a.propose(&b);
    let battle = answer.expect(201);

    assert_has!(battle, {
        "kind": "creatures", "status": "pending", "challenger": {"id": a, "name": "Newt"},
        "opponent": {"id": b}, "to_move": null, "winner": null, "challenger_auto": false,
        "opponent_auto": false, "turns_played": 0, "expires_at": null, "ending": null,
        "ended_at": null,
    });
    assert!(battle["summary"].is_string());
    assert_eq!(server.guest().get(answer.header("location").unwrap()).expect(200), battle);
    assert_has!(a.act("rest").expect(200), {"creature": {"battle_id": null}});
}

#[test]
fn a_battle_is_between_two_creatures_or_two_fighters() {
    let server = Server::new();
    let guest = server.guest();
    let (fighter, creature) = (guest.fighter("wizard", 50, 5), guest.creature(10, 1, 1));
    let person = guest.create("/people", json!({"name": "Ida"}));
    let nobody = guest.thing("/fighters", &json!({"id": NOBODY}));
    for (a, b, code) in [
        (&fighter, &fighter, "self_challenge"),
        (&creature, &creature, "self_challenge"),
        (&fighter, &creature, "unknown_reference"),
        (&creature, &fighter, "unknown_reference"),
        (&fighter, &nobody, "unknown_reference"),
        (&nobody, &fighter, "unknown_reference"),
        (&fighter, &person, "not_a_fighter"),
        (&person, &fighter, "not_a_fighter"),
    ] {
        server.refuses(422, code, || a.propose(b));
    }
}

#[test]
fn the_same_proposal_is_kept_once_and_a_hundred_at_most_for_either_side() {
    let server = Server::new();
    let new = || server.guest().creature(10, 1, 1);
    let (popular, rival) = (new(), new());
    let first = popular.proposal(&rival);
    let problem = server.refuses(409, "duplicate_battle", || popular.propose(&rival));
    assert_has!(problem, {"existing": first});

    for _ in 1..100 {
        new().proposal(&popular);
    }
    let late = new();
    server.refuses(409, "limit_reached", || late.propose(&popular));
    server.refuses(409, "limit_reached", || popular.propose(&late));
    first.act("cancel").expect(200);
    late.proposal(&popular);
}

#[test]
fn the_opponent_declines_and_the_proposer_cancels() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let (a, b) = (ada.creature(10, 1, 1), bo.creature(10, 1, 1));
    for (action, who, other, status) in
        [("decline", &bo, &ada, "declined"), ("cancel", &ada, &bo, "cancelled")]
    {
        let battle = a.proposal(&b);
        server.refuses(403, "forbidden", || battle.by(other).act(action));
        server.refuses(409, "battle_not_active", || battle.post("forfeit", json!({"side": b})));

        let ended = battle.by(who).act(action).expect(200);
        assert_has!(ended, {"battle": {"status": status, "winner": null, "ending": null}});
        instant(&ended["battle"]["ended_at"]);
        assert_eq!(battle.get(), ended["battle"]);
        for (action, who) in [("accept", &bo), ("decline", &bo), ("cancel", &ada)] {
            server.refuses(409, "battle_not_pending", || battle.by(who).act(action));
        }
    }
}

#[test]
fn both_sides_start_whole_and_unprepared() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().fighter("wizard", 50, 5));
    a.act("prepare-spell").expect(200);
    for _ in 0..5 {
        a.hit("strike", &b).expect(200);
    }
    let (battle, ..) = a.battle(&b);

    assert_has!(battle.get(), {"kind": "fighters", "status": "active", "turns_played": 0});
    for side in [&a, &b] {
        assert_has!(side.get(), {"hit_points": 60, "spell_prepared": false, "battle_id": battle});
    }
    for action in ["accept", "decline", "cancel"] {
        server.refuses(409, "battle_not_pending", || battle.act(action));
    }
}

#[test]
fn either_side_may_get_the_first_turn() {
    let server = Server::with(&["--seed", "1"]);
    let challenger_starts = |_| {
        let [a, b] = [(); 2].map(|()| server.guest().creature(10, 1, 1));
        a.battle(&b).1.id == a.id
    };
    assert_eq!((0..20).map(challenger_starts).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn acceptance_needs_both_sides_at_home_and_free() {
    let server = Server::new();
    let [a, b, c] = [(); 3].map(|()| server.guest().fighter("knight_errant", 50, 5));
    let proposal = a.proposal(&b);
    for side in [&a, &b] {
        side.act("travel").expect(200);
        assert_has!(server.refuses(409, "traveling", || proposal.act("accept")), {"subject": {"id": side}});
        side.act("return").expect(200);

        let (other, ..) = side.battle(&c);
        assert_has!(server.refuses(409, "in_battle", || proposal.act("accept")), {"subject": {"id": side}});
        other.post("forfeit", json!({"side": c})).expect(200);
    }
    proposal.act("accept").expect(200);
}

#[test]
fn battles_are_listed_newest_first_by_subject_owner_and_status() {
    let server = Server::new();
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let a = ada.creature(10, 9, 1);
    let [b, c] = [(); 2].map(|()| guest.creature(10, 9, 1));
    let pending = b.proposal(&a);
    let declined = a.proposal(&c);
    let finished = guest.thing("/battles", &b.auto_battle(&c));
    let (active, ..) = c.battle(&b);
    declined.act("decline").expect(200);

    for (query, expected) in [
        ("", json!([active, finished, declined, pending])),
        (&format!("subject={c}"), json!([active, finished, declined])),
        (&format!("owner={}", ada.me()), json!([declined, pending])),
        ("status=pending", json!([pending])),
        ("status=active", json!([active])),
        ("status=declined", json!([declined])),
        ("status=expired", json!([])),
        (&format!("subject={b}&status=finished"), json!([finished])),
        (&format!("subject={c}&owner={}", ada.me()), json!([declined])),
    ] {
        for limit in [1, 50] {
            assert_eq!(guest.ids(&format!("/battles?limit={limit}&{query}")), expected, "{query}");
        }
    }
}
