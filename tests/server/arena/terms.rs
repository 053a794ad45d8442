//! A fight says why it paid what it did.

use std::time::Duration;

use serde_json::Value;

use crate::support::{Server, assert_has, instant};

#[track_caller]
fn assert_says(outcome: &Value, word: &str) {
    let summary = outcome["fight"]["summary"].as_str().unwrap();
    assert!(summary.contains(word), "{word:?} is not in {summary:?}");
}

#[test]
fn a_fight_has_its_terms_its_purse_and_its_rating_change() {
    let server = Server::ruled("fights = { purse = 30, respite_seconds = 3600 }");
    let guest = server.guest();
    let [strong, weak] = [10, 0].map(|level| guest.fighter("fighter", 500, level));
    assert_has!(weak.get(), {"respite_until": null});
    let plain = strong.fight(&weak);
    assert_has!(plain, {"fight": {"terms": "stake", "purse": 0, "rating_change": 16}});
    assert_eq!(guest.thing("/fights", &plain["fight"]).get(), plain["fight"]);
    let until = instant(&plain["fight"]["fought_at"]) + Duration::from_secs(3600);
    assert_eq!(instant(&weak.get()["respite_until"]), until);

    let spared = strong.fight(&weak);
    assert_has!(spared, {"fight": {"terms": "respite", "prize": 0}});
    assert_says(&spared, "respite");

    let accepted = weak.fight(&guest.fighter("warrior", 500, 10));
    assert_has!(accepted, {"fight": {"terms": "purse", "prize": 40, "purse": 30, "loss": 10}});
    assert_says(&accepted, "purse");
    assert_has!(weak.get(), {"respite_until": null});

    // The purse was on offer, but only to the one who accepted.
    let upset = strong.fight(&guest.fighter("warrior", 500, 0));
    assert_has!(upset, {"fight": {"terms": "stake", "prize": 25, "purse": 0}});
    assert_says(&upset, "upset");
}
