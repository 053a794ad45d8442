//! The admin's `owner`, at creation.

use serde_json::json;

use super::metadata::{body, create};
use crate::hosting::tools::set_suspended;
use crate::support::{NOBODY, Server, assert_has};

const COLLECTIONS: [&str; 3] = ["/people", "/fighters", "/creatures"];

#[test]
fn the_admin_gives_a_player_more_than_their_limits_allow() {
    let server = Server::ruled(
        "[entry]\nmax_wealth = 10\ncreature_budget = 10\nfighters_per_player = 1\n\
         creatures_per_player = 1\ncreations_per_day = 1",
    );
    let ada = server.player("Ada");
    for collection in COLLECTIONS {
        server
            .refuses(422, "over_budget", || ada.post(collection, body(collection, "A", json!({}))));
        let gifts = ["B", "C"]
            .map(|it| create(&server.admin(), collection, it, json!({"owner": ada.me()})));
        assert_eq!(ada.list(&format!("{collection}?owner={}", ada.me())).len(), 2);
        for (gift, shown) in gifts {
            assert_has!(shown, {"owner": {"id": ada.me(), "name": "Ada"}});
            gift.by(&ada).delete().expect(204);
        }
    }
    ada.post("/people", json!({"name": "Her one creation of the day"})).expect(201);
}

#[test]
fn only_the_admin_names_an_owner_who_must_be_a_player() {
    let server = Server::new();
    let (admin, ada, gone) = (server.admin(), server.player("Ada"), server.player("Gone").me());
    let (acting, fighter) =
        (admin.with_header("Act-As", &ada.me().id), ada.fighter("wizard", 5, 0));
    gone.delete().expect(204);
    for collection in COLLECTIONS {
        let owned_by = |owner: &str| body(collection, "A", json!({"owner": owner}));
        let hers = owned_by(&ada.me().id);
        server.refuses(401, "unauthorized", || server.guest().post(collection, hers.clone()));
        server.refuses(403, "forbidden", || ada.post(collection, hers.clone()));
        server.refuses(403, "forbidden", || acting.post(collection, hers.clone()));
        for owner in [NOBODY, &gone.id, &fighter.id] {
            server.refuses(422, "unknown_reference", || admin.post(collection, owned_by(owner)));
        }
    }
}

#[test]
fn a_suspended_owners_gift_is_off_the_leaderboards_until_that_is_lifted() {
    let server = Server::new();
    let (admin, ada) = (server.admin(), server.player("Ada").me());
    set_suspended(&server, &ada, true);
    let gifts =
        ["/fighters", "/creatures"].map(|it| create(&admin, it, "A", json!({"owner": ada})).0);
    let boards = || ["/leaderboards/rating", "/leaderboards/creatures"].map(|it| admin.ids(it));
    assert_eq!(boards(), [json!([]), json!([])]);
    set_suspended(&server, &ada, false);
    assert_eq!(boards(), gifts.map(|it| json!([it])));
}
