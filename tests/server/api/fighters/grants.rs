//! The admin's grants of wealth.

use serde_json::json;

use crate::support::{Server, assert_has};

#[test]
fn a_grant_adds_and_a_negative_one_spends_down_to_zero() {
    let server = Server::new();
    let fighter = server.player("Ada").fighter("fighter", 50, 5).by(&server.admin());

    let granted = fighter.post("grants", json!({"amount": 25, "reason": "Won the joust"}));
    assert_has!(granted.expect(200), {"fighter": {"wealth": 75}, "amount": 25, "reason": "Won the joust"});
    server.refuses(409, "insufficient_wealth", || fighter.post("grants", json!({"amount": -76})));
    let spent = fighter.post("grants", json!({"amount": -75}));
    assert_has!(spent.expect(200), {"fighter": {"wealth": 0}, "amount": -75, "reason": null});
}

#[test]
fn only_the_admin_grants() {
    let server = Server::new();
    let ada = server.player("Ada");
    let things = [
        ada.fighter("fighter", 50, 5),
        ada.create("/people", json!({"name": "Ida"})),
        server.guest().fighter("fighter", 50, 5),
    ];
    for thing in things {
        let grant = |caller| thing.by(caller).post("grants", json!({"amount": 5}));
        let guest = server.guest();
        server.refuses(403, "forbidden", || grant(&ada));
        server.refuses(401, "unauthorized", || grant(&guest));
    }
}

#[test]
fn a_grant_and_its_reason_have_limits() {
    let server = Server::new();
    let fighter = server.admin().fighter("fighter", 50, 5);
    let most = 1_000_000_000_000_i64;
    let grant = |amount: i64, reason: &str| {
        fighter.post("grants", json!({"amount": amount, "reason": reason}))
    };

    server.refuses_field("/amount", || grant(most + 1, "Why not"));
    server.refuses_field("/amount", || grant(-most - 1, "Why not"));
    server.refuses_field("/reason", || grant(1, &"é".repeat(201)));
    server.refuses_field("/reason", || grant(1, "Two\nlines"));
    assert_has!(grant(most, &"é".repeat(200)).expect(200), {"fighter": {"wealth": most + 50}});
}
