//! `/leaderboards`.

use serde_json::{Value, json};

use crate::support::{NOBODY, Server, assert_has, column};

#[test]
fn the_best_come_first_then_the_oldest_and_equal_scores_share_a_rank() {
    let server = Server::new();
    let ada = server.player("Ada");
    let [poor, first, rich, second] =
        [10, 20, 30, 20].map(|wealth| ada.fighter("fighter", wealth, 5));
    ada.create("/people", json!({"name": "No fighter", "wealth": 999}));

    for limit in [1, 2, 50] {
        assert_has!(json!(ada.list(&format!("/leaderboards/wealth?limit={limit}"))), [
            {"rank": 1, "score": 30, "id": rich, "name": rich.get()["name"], "owner": {"name": "Ada"}},
            {"rank": 2, "score": 20, "id": first},
            {"rank": 2, "score": 20, "id": second},
            {"rank": 4, "score": 10, "id": poor},
        ]);
    }
}

#[test]
fn every_board_agrees_with_a_recount_and_around_agrees_with_the_board() {
    let server = Server::with(&["--seed", "1"]);
    let guest = server.guest();
    let fighters: Vec<_> = (0..20).map(|n| guest.fighter("fighter", 500, n % 4)).collect();
    let creatures: Vec<_> = (0..20).map(|_| guest.creature(10, 1, 1)).collect();
    for n in 0..30 {
        fighters[n % 7].fight(&fighters[7 + n % 11]);
        creatures[n % 13].train(1 + n as u64 % 3).expect(200);
    }
    fighters[3].delete().expect(204);
    creatures[3].delete().expect(204);

    for (board, list, field) in [
        ("rating", "/fighters", "rating"),
        ("wealth", "/fighters", "wealth"),
        ("wins", "/fighters", "wins"),
        ("creatures", "/creatures", "experience"),
    ] {
        let mut all = guest.list(list);
        all.sort_by_key(|it| std::cmp::Reverse(it[field].as_u64()));
        let place = |it: &Value| {
            let rank = 1 + all.iter().position(|other| other[field] == it[field]).unwrap();
            json!({"rank": rank, "score": it[field], "id": it["id"], "owner": null})
        };
        let expected: Vec<_> = all.iter().map(place).collect();
        assert_has!(json!(guest.list(&format!("/leaderboards/{board}?limit=4"))), expected);

        for neighbors in expected.windows(5) {
            let middle = neighbors[2]["id"].as_str().unwrap();
            let page = guest.get(&format!("/leaderboards/{board}?around={middle}&limit=5"));
            assert_has!(page.expect(200)["items"], neighbors);
        }
    }
}

#[test]
fn a_page_around_either_end_holds_that_end_and_goes_on_from_there() {
    let server = Server::new();
    let guest = server.guest();
    let [a, b, c, d, e] = [50, 40, 30, 20, 10].map(|wealth| guest.fighter("fighter", wealth, 5));

    assert_eq!(
        guest.ids(&format!("/leaderboards/wealth?around={a}&limit=3")),
        json!([a, b, c, d, e])
    );
    let bottom = guest.get(&format!("/leaderboards/wealth?around={e}&limit=3")).expect(200);
    let ids = column(bottom["items"].as_array().unwrap(), "id");
    assert!(ids == json!([d, e]) || ids == json!([c, d, e]), "{bottom}");
    assert_has!(bottom, {"next": null});
}

#[test]
fn around_names_someone_on_that_board() {
    let server = Server::new();
    let creature = server.guest().evolved("Dragon", 20, 5, 5);
    for id in [NOBODY, &creature.id] {
        server
            .guest()
            .get(&format!("/leaderboards/wins?around={id}"))
            .refused(422, "unknown_reference");
    }
    let board = server.guest().list(&format!("/leaderboards/creatures?around={creature}"));
    assert_has!(json!(board), [{"name": "Dragon", "score": 200}]);
}
