//! Finding tournaments, standings and matches.

use serde_json::{Value, json};

use super::tools::{HOUR, all_rounder, crowd, matches, open, pair, standings, started};
use crate::support::{NOBODY, Server, column};

#[test]
fn tournaments_come_newest_first_and_every_filter_narrows_them() {
    let server = Server::new();
    let (ada, field) = (server.player("Ada"), crowd(&server.guest(), 2));
    let won = started(&ada, "knockout", json!({"entrants": field}));
    let running = started(&ada, "ladder", json!({"kind": "creatures"}));
    let weekly =
        json!({"entrants": field[..1], "starts_at": "2090-01-01T00:00:00Z", "repeat": "weekly"});
    let waiting = open(&server.admin(), "ladder", weekly);
    for (query, expected) in [
        ("limit=1".to_owned(), json!([waiting, running, won])),
        ("status=finished".to_owned(), json!([won])),
        ("status=cancelled".to_owned(), json!([])),
        ("kind=creatures".to_owned(), json!([running])),
        ("format=ladder&limit=1".to_owned(), json!([waiting, running])),
        ("house=false&status=open".to_owned(), json!([waiting])),
        ("house=true".to_owned(), json!([])),
        (format!("host={}&limit=1", ada.me()), json!([running, won])),
        (format!("entrant={}&limit=1", field[0]), json!([waiting, won])),
        (format!("entrant={}&host={}", field[0], ada.me()), json!([won])),
        (format!("series={waiting}"), json!([waiting])),
    ] {
        assert_eq!(ada.ids(&format!("/tournaments?{query}")), expected, "{query}");
    }
    for path in ["/tournaments?status=won", "/tournaments?house=yes", "/matches?round=0"] {
        ada.get(path).refused(400, "invalid_query");
    }
}

#[test]
fn matches_come_newest_first_pending_or_not_and_every_filter_narrows_them() {
    let server = Server::new();
    let (guest, field) = (server.guest(), crowd(&server.guest(), 4));
    let cups = [0, HOUR, 0].map(|round_seconds| {
        started(&guest, "round_robin", json!({"entrants": field, "round_seconds": round_seconds}))
    });
    let all: Vec<_> = cups.iter().flat_map(|cup| matches(&server, cup)).rev().collect();
    assert_eq!(all.len(), 6 + 2 + 6);
    let check = |query: &str, wanted: &dyn Fn(&Value) -> bool| {
        let expected: Vec<_> = all.iter().filter(|it| wanted(it)).cloned().collect();
        for limit in [1, 3, 50] {
            assert_eq!(guest.list(&format!("/matches?limit={limit}{query}")), expected, "{query}");
        }
    };
    let has_first = |it: &Value| pair(it).contains(&field[0].id.as_str());
    check("", &|_| true);
    check("&status=pending", &|it| it["status"] == "pending");
    check("&status=played&round=1", &|it| it["status"] == "played" && it["round"] == 1);
    check(&format!("&entrant={}", field[0]), &has_first);
    check(&format!("&entrant={}&tournament={}", field[0], cups[2]), &|it| {
        has_first(it) && it["tournament"]["id"] == cups[2].id
    });
    for id in [NOBODY, &field[0].id, &cups[0].id] {
        guest.get(&format!("/matches/{id}")).refused(404, "not_found");
    }
}

#[test]
fn standings_are_paged_and_may_be_centred_on_one_entrant() {
    let server = Server::new();
    let (guest, field) = (server.guest(), crowd(&server.guest(), 9));
    let cup = started(&guest, "round_robin", json!({"entrants": field}));
    let table = standings(&server, &cup);
    assert_eq!(column(&table, "points"), json!([8, 7, 6, 5, 4, 3, 2, 1, 0]));
    assert_eq!(guest.list(&format!("{}/standings?limit=2", cup.path)), table);

    let around = |id: &str| format!("{}/standings?around={id}&limit=3", cup.path);
    let middle = around(table[4]["entrant"]["id"].as_str().unwrap());
    assert_eq!(guest.get(&middle).expect(200)["items"], json!(table[3..6]));
    assert_eq!(guest.list(&middle), table[3..]);
    guest.get(&around(&all_rounder(&guest, 5).id)).refused(409, "not_entered");
}
