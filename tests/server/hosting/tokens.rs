//! Listing a player's tokens, and revoking them one by one.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use serde_json::{Value, json};

use super::tools::{acting_as, serve_format_1};
use crate::support::{
    ADMIN_TOKEN, Client, Folder, NOBODY, Server, assert_has, column, instant, keys,
};

const MINE: &str = "/players/me/tokens";

fn another(server: &Server, player: &Client, label: &str) -> Client {
    let issued = player.post(MINE, json!({"label": label})).expect(201);
    server.guest().with_token(issued["token"].as_str().unwrap())
}

fn path_of(token: &Value) -> String {
    format!("{MINE}/{}", token["id"].as_str().unwrap())
}

#[test]
fn the_list_has_labels_and_marks_the_token_that_asks() {
    let server = Server::new();
    let first = server.player("Ada");
    let phone = another(&server, &first, "Phone");
    let listed = first.list(MINE);
    assert_has!(json!(listed), [{"label": null, "current": true}, {"label": "Phone", "current": false}]);
    assert_eq!(keys(&listed[0]).len(), 5, "{listed:?}");
    assert!(instant(&listed[0]["created_at"]) <= instant(&listed[1]["created_at"]));
    assert_eq!(column(&phone.list(MINE), "current"), json!([false, true]));

    for admin in [server.admin(), acting_as(&server, &first.me())] {
        let seen = admin.list(&format!("/players/{}/tokens", first.me()));
        assert_eq!(column(&seen, "id"), column(&listed, "id"));
        assert_eq!(column(&seen, "current"), json!([false, false]));
    }
    let id_as_a_token = server.guest().with_token(listed[0]["id"].as_str().unwrap());
    id_as_a_token.get("/players/me").refused(401, "unauthorized");
}

#[test]
fn revoking_one_token_leaves_the_others_and_may_take_the_current_one() {
    let server = Server::new();
    let first = server.player("Ada");
    let [phone, tablet] = ["Phone", "Tablet"].map(|label| another(&server, &first, label));
    let listed = first.list(MINE);
    first.delete(&path_of(&listed[1])).expect(204);
    phone.get("/players/me").refused(401, "unauthorized");
    first.delete(&path_of(&listed[1])).refused(404, "not_found");
    first.delete(&path_of(&listed[0])).expect(204);
    first.get("/players/me").refused(401, "unauthorized");
    assert_has!(json!(tablet.list(MINE)), [{"id": listed[2]["id"], "current": true}]);
}

#[test]
fn a_bad_label_or_a_token_that_is_not_the_players_is_refused() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let before = [&ada, &bo].map(|player| player.list(MINE));
    for label in [json!("x".repeat(1000)), json!("a\nb"), json!(3)] {
        server.refuses_field("/label", || ada.post(MINE, json!({"label": label})));
    }
    for path in [path_of(&before[1][0]), format!("{MINE}/{NOBODY}"), format!("{MINE}/phone")] {
        ada.delete(&path).refused(404, "not_found");
    }
    assert_eq!([&ada, &bo].map(|player| player.list(MINE)), before);
}

#[test]
fn a_sign_up_may_bring_its_own_token_if_it_is_well_formed_and_unused() {
    let server = Server::new();
    let sign_up =
        |name, token: &str| server.guest().post("/players", json!({"name": name, "token": token}));
    let token = format!("tilt_{}", BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()));
    assert_has!(sign_up("Ada", &token).expect(201), {"token": token});
    assert_has!(server.guest().with_token(&token).me().get(), {"name": "Ada"});
    for bad in [&token, &token[..47], &token[5..], &format!("{}!", &token[..47]), ADMIN_TOKEN] {
        let problem = server.refuses_field("/token", || sign_up("Bo", bad));
        assert!(!problem.to_string().contains(bad), "{problem}");
    }
}

#[test]
fn a_token_of_format_1_is_listed_with_nulls_and_can_be_revoked() {
    let folder = Folder::new();
    let (server, old, _) = serve_format_1(&folder);
    let listed = old.list(MINE);
    assert_has!(json!(listed), [{"label": null, "created_at": null, "current": true}]);
    let new = another(&server, &old, "New");

    drop(server);
    let server = folder.serve(&[]);
    let [old, new] = [old, new].map(|client| client.at(&server.url));
    new.delete(&path_of(&listed[0])).expect(204);
    old.get("/players/me").refused(401, "unauthorized");
    assert_eq!(column(&new.list(MINE), "label"), json!(["New"]));
}
