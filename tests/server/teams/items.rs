//! Buying items, and the admin's gifts.

use serde_json::json;

use super::tools::*;
use crate::support::{Client, Folder, Server, Thing, assert_has, at_once};

/// A fighter that started with 100, and has gained 50.
fn earner(server: &Server, owner: &Client) -> Thing {
    let fighter = owner.fighter("fighter", 100, 5);
    fighter.by(&server.admin()).post("grants", json!({"amount": 50})).expect(200);
    fighter
}

#[test]
fn only_wealth_that_was_gained_buys_and_only_what_has_a_price() {
    let server = game();
    let ada = server.player("Ada");
    assert_eq!(ada.list("/players/me/items"), [json!({"item": "salve", "quantity": 1})]);
    let fighter = earner(&server, &ada);
    assert_has!(fighter.get(), {"wealth": 150, "spendable": 50});
    let buy =
        |item, quantity| fighter.post("purchases", json!({"item": item, "quantity": quantity}));

    server.refuses(409, "insufficient_wealth", || buy("lure", 3));
    server.refuses(409, "not_for_sale", || buy("cave_map", 1));
    server.refuses_field("/item", || buy("yeti", 1));
    server.refuses_field("/quantity", || buy("lure", 0));
    assert_eq!(held(&ada, "lure"), 0);
    assert_has!(buy("lure", 2).expect(200), {
        "item": "lure", "quantity": 2, "cost": 40, "fighter": {"wealth": 110, "spendable": 10},
    });
    fighter.delete().expect(204);
    assert_eq!(held(&ada, "lure"), 2);
}

#[test]
fn what_a_guest_owns_buys_nothing() {
    let server = game();
    let (fighter, ada) = (earner(&server, &server.guest()), server.player("Ada"));
    let buy = |it: &Thing| it.post("purchases", json!({"item": "lure"}));
    server.refuses(401, "unauthorized", || buy(&fighter));
    server.refuses(403, "forbidden", || buy(&fighter.by(&ada)));
}

#[test]
fn the_admin_takes_no_more_than_a_player_has() {
    let server = game();
    let ada = server.player("Ada");
    let player = ada.me().by(&server.admin());
    let grant = |quantity| player.post("items", json!({"item": "salve", "quantity": quantity}));
    assert_has!(grant(2).expect(200), {"item": "salve", "quantity": 2, "held": 3});
    server.refuses(409, "missing_item", || grant(-4));
    assert_has!(grant(-3).expect(200), {"held": 0});
    assert_eq!(json!(ada.list("/players/me/items")), json!([]));
}

#[test]
fn purchases_at_once_spend_the_wealth_once() {
    let server = game();
    let ada = server.player("Ada");
    let fighter = earner(&server, &ada);
    let answers = at_once(8, |_| fighter.post("purchases", json!({"item": "lure"})));
    let refused = Vec::from_iter(answers.iter().filter(|it| it.status != 200));
    refused.iter().for_each(|it| _ = it.refused(409, "insufficient_wealth"));
    assert_eq!((refused.len(), held(&ada, "lure")), (6, 2));
    assert_has!(fighter.get(), {"wealth": 110});
}

#[test]
fn a_purchase_with_a_key_happens_once_across_a_crash() {
    let folder = Folder::new();
    let server = folder.serve_ruled(GAME);
    let ada = server.player("Ada");
    let fighter = earner(&server, &ada).by(&ada.with_header("Idempotency-Key", "once"));
    let mut answers = at_once(4, |_| fighter.post("purchases", json!({"item": "lure"})));
    drop(server);

    let server = folder.serve(&[]);
    answers.push(fighter.at(&server).post("purchases", json!({"item": "lure"})));
    assert!(answers.iter().all(|it| it.expect(200) == answers[0].json()));
    assert_eq!(held(&ada.at(&server.url), "lure"), 1);
    assert_has!(fighter.at(&server).get(), {"wealth": 130, "spendable": 30});
}
