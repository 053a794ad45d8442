//! `opponents`: what it foretells is what happens.

use serde_json::{Value, json};

use super::{house, on_auto_accept};
use crate::support::{NOBODY, Server, Thing, assert_has};

fn ask(server: &Server, asker: &Thing, query: &str) -> Vec<Value> {
    server.guest().list(&format!("{}/opponents?{query}", asker.path))
}

fn ids(rows: &[Value]) -> Value {
    rows.iter().map(|row| row["opponent"]["id"].clone()).collect()
}

#[test]
fn it_suggests_those_who_can_be_challenged_now_and_those_who_fight_at_once_first() {
    let server = Server::ruled("house.fighters = 1\nentry.same_owner_contests = false");
    let (ada, guest) = (server.player("Ada"), server.guest());
    let [asker, _own] = [(); 2].map(|()| ada.fighter("fighter", 50, 5));
    let warrior = guest.fighter("warrior", 50, 5);
    guest.fighter("knight_errant", 50, 5).act("travel").expect(200);
    let (champion, broke) = (guest.fighter("fighter", 50, 9), guest.fighter("fighter", 10, 0));
    champion.fight(&broke);

    let rows = ask(&server, &asker, "");
    assert_eq!(ids(&rows), json!([house(&server)[0], champion, warrior]));
    assert_has!(json!(rows[1..]), [
        {"opponent": champion.state(), "blocked_by": null, "retry_at": null, "at_once": true,
         "terms": "stake", "prize": 10, "loss": 10},
        {"at_once": false, "prize": 25, "loss": 10},
    ]);
    assert_eq!(ask(&server, &asker, "limit=2"), rows[..2]);
}

#[test]
fn blocked_by_is_the_code_that_the_challenge_or_accepting_it_gets() {
    let server = Server::ruled("fights.rematch_seconds = 3600\nentry.same_owner_contests = false");
    let (ada, guest) = (server.player("Ada"), server.guest());
    let [asker, own] = [(); 2].map(|()| ada.fighter("fighter", 500, 5));
    let (met, broke) = (guest.fighter("fighter", 500, 9), guest.fighter("fighter", 10, 0));
    asker.fight(&met);
    met.fight(&broke);
    let away = guest.fighter("knight_errant", 50, 5);
    away.act("travel").expect(200);

    let rows = ask(&server, &asker, &format!("id={asker},{own},{met},{broke},{NOBODY},{away}"));
    let problems = [
        asker.challenge(&asker).refused(422, "self_challenge"),
        asker.challenge(&own).refused(409, "same_owner"),
        asker.challenge(&met).refused(409, "cooldown"),
        asker.challenge(&broke).refused(409, "no_wealth"),
        asker.request(&away).act("accept").refused(409, "traveling"),
    ];
    assert_eq!(rows.len(), problems.len());
    for (row, problem) in rows.iter().zip(problems) {
        assert_has!(row, {"blocked_by": problem["code"], "retry_at": problem["retry_at"]});
    }
}

#[test]
fn the_prize_and_the_loss_are_what_the_fight_then_pays() {
    let rules =
        "fights = { crowd_pays = false, wealth_floor = 1, purse = 30 }\ndaily.winnings = 30";
    let server = Server::ruled(rules);
    let kinds = ["fighter", "warrior", "knight_errant"];
    let pairs = kinds.into_iter().flat_map(|first| kinds.map(|second| (first, second)));
    for (number, (first, second)) in pairs.enumerate() {
        for (level, wealth) in [(10, 500), (10, 7), (0, 500), (0, 7)] {
            let owner = server.player(&format!("Player {number} {level} {wealth}"));
            let (asker, other) =
                (owner.fighter(first, wealth, level), server.guest().fighter(second, wealth, 5));
            let (row, outcome) =
                (ask(&server, &asker, &format!("id={other}")).remove(0), asker.fight(&other));
            let figure = if level == 10 { "prize" } else { "loss" };
            assert_eq!(row[figure], outcome["fight"][figure], "{row} {outcome}");
        }
    }
}

#[test]
fn for_a_battle_it_minds_who_is_busy_and_who_accepts_at_once() {
    let server = Server::new();
    let [asker, idle, keen, busy, other] =
        [(); 5].map(|()| server.guest().fighter("wizard", 50, 5));
    let keen = on_auto_accept(keen);
    busy.battle(&other);
    assert_eq!(ids(&ask(&server, &asker, "for=battle")), json!([keen, idle]));
    assert_has!(json!(ask(&server, &asker, &format!("for=battle&id={busy},{keen}"))), [
        {"blocked_by": "in_battle"},
        {"blocked_by": null, "at_once": true, "terms": null, "prize": 0, "loss": 0},
    ]);
    assert_has!(ask(&server, &asker, &format!("id={busy}"))[0], {"blocked_by": null});
}

#[test]
fn a_creatures_are_near_in_level_and_their_prize_is_experience() {
    let server = Server::new();
    let [asker, far, near, keen] = [(); 4].map(|()| server.guest().creature(30, 9, 2));
    for it in [&far, &keen] {
        it.train(1_250).expect(200);
    }
    let keen = on_auto_accept(keen);
    let rows = ask(&server, &asker, "");
    assert_eq!(ids(&rows), json!([keen, near, far]));
    assert_has!(rows[1], {"opponent": near.state(), "at_once": false, "prize": 70, "loss": 0});
    asker.proposal(&near);
    assert_has!(ask(&server, &asker, &format!("id={near}"))[0], {"blocked_by": "duplicate_battle"});
}

#[test]
fn a_bad_question_is_refused() {
    let server = Server::new();
    let (guest, asker) = (server.guest(), server.guest().fighter("fighter", 50, 5));
    let many = |count| format!("id={}", vec![asker.id.as_str(); count].join(","));
    assert_eq!(ask(&server, &asker, &many(50)).len(), 50);
    for query in [&many(51), "id=Ada", "for=tea", "limit=0"] {
        guest.get(&format!("{}/opponents?{query}", asker.path)).refused(400, "invalid_query");
    }
    guest.get(&format!("/creatures/{asker}/opponents")).refused(404, "not_found");
}

#[test]
fn for_a_request_it_gives_the_stakes_of_accepting_and_their_reasons() {
    let server =
        Server::ruled("fights = { purse = 70, purse_seconds = 3600 }\ndaily.winnings = 115");
    let warrior = server.player("Ada").fighter("warrior", 500, 10);
    let knight = server.player("Bo").fighter("knight_errant", 500, 0);
    let rounds = [(90, 70, None), (20, 0, None), (5, 0, Some("allowance"))];
    for (round, (prize, purse, shortfall)) in rounds.into_iter().enumerate() {
        let request = knight.request(&warrior);
        let row = ask(&server, &warrior, &format!("for=request&id={knight}")).remove(0);
        assert_has!(row, {
            "prize": prize, "loss": 10, "blocked_by": null,
            "if_won": {"purse": purse, "upset": true, "shortfall": shortfall},
            "if_lost": {"terms": "stake", "upset": false},
        });
        assert_eq!(row["purse_at"].is_string(), round > 0);
        let fight = &request.act("accept").expect(200)["fight"];
        assert_has!(fight, {"prize": prize, "purse": purse, "upset": true});
        assert_eq!(fight["shortfall"], json!(shortfall));
    }
}
