//! An entry's skill: what it decides, and that nobody learns it before it is fought with.

use serde_json::json;

use super::tools::{HOUR, all_rounder, entry, matches, open, skilled};
use crate::support::{Server, assert_has};

#[test]
fn there_is_a_bout_in_each_entrys_skill_and_a_third_only_if_they_are_level() {
    let server = Server::new();
    let guest = server.guest();
    let (lancer, clubber) =
        (skilled(&guest, json!({"spear": 9})), skilled(&guest, json!({"mace": 9})));
    for (change, count) in [("mace", 3), ("spear", 2)] {
        let cup = open(&guest, "knockout", json!({}));
        cup.post("entries", json!({"entrant": lancer, "skill": "spear"})).expect(201);
        cup.post("entries", json!({"entrant": clubber, "skill": "broadsword"})).expect(201);
        entry(&cup, &clubber).patch(json!({"skill": change})).expect(200);
        cup.act("start").expect(200);

        let it = matches(&server, &cup).remove(0);
        let bouts = it["bouts"].as_array().unwrap();
        assert_eq!((bouts.len(), &bouts[count - 1]["winner"]), (count, &it["winner"]));
        for (bout, side) in bouts.iter().zip(["challenger", "opponent"]) {
            let skill = if it[side]["id"] == lancer.id { "spear" } else { change };
            let winner = if skill == "spear" { &lancer } else { &clubber };
            assert_has!(bout, {"skill": skill, "winner": {"id": winner}});
        }
    }
}

#[test]
fn it_is_in_no_answer_event_or_log_line() {
    let server = Server::with(&["--log-requests", "--log-level=trace"]);
    let admin = server.admin();
    let cup = open(&admin, "knockout", json!({"round_seconds": HOUR}));
    let field = [5, 5].map(|level| all_rounder(&admin, level));
    let mut said = Vec::from_iter(
        field.iter().map(|it| cup.post("entries", json!({"entrant": it, "skill": "broadsword"}))),
    );
    said.push(cup.act("start"));
    let (seq, it) = (server.seq(), entry(&cup, &field[0]));
    said.push(it.patch(json!({"skill": "unarmed_combat"})));
    assert_eq!(server.seq(), seq, "a change of skill was announced");
    let [table, sheet] = ["standings", "standings.csv"].map(|part| format!("{}/{part}", cup.path));
    said.extend([&cup.path, &it.path, &table, &sheet, "/matches"].map(|path| admin.get(path)));
    said.extend([it.delete(), cup.act("cancel"), admin.get("/events")]);

    assert!(said.iter().all(|answer| answer.status < 300), "{said:?}");
    let said = format!("{said:?} {}", server.log());
    assert!(!said.contains("broadsword") && !said.contains("unarmed"), "{said}");
}

#[test]
fn it_is_left_out_of_the_idempotency_comparison() {
    let server = Server::new();
    let guest = server.guest();
    let (cup, fighter) = (open(&guest, "knockout", json!({})), all_rounder(&guest, 5));
    let [entering, sealing] =
        ["enter", "seal"].map(|key| guest.with_header("Idempotency-Key", key));
    let enter = |body| cup.by(&entering).post("entries", body);
    let first = enter(json!({"entrant": fighter, "skill": "mace"})).expect(201);
    for guess in [json!({"entrant": fighter, "skill": "spear"}), json!({"entrant": fighter})] {
        assert_eq!(enter(guess).expect(201), first);
    }
    enter(json!({"entrant": all_rounder(&guest, 5)})).refused(422, "idempotency_key_reused");

    let it = entry(&cup, &fighter).by(&sealing);
    it.patch(json!({"skill": "mace"})).expect(200);
    assert_eq!(it.patch(json!({"skill": "spear"})).header("idempotent-replayed"), Some("true"));
}
