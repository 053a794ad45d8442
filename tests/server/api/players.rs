//! `/players`: signing up, and tokens.

use serde_json::json;

use crate::support::{NOBODY, Server, assert_has, column, instant};

#[test]
fn signing_up_gives_a_player_and_a_token_that_names_them() {
    let server = Server::new();
    let answer = server.guest().post("/players", json!({"name": "  Ada "}));
    let body = answer.expect(201);
    let (player, token) = (&body["player"], body["token"].as_str().unwrap());

    assert_eq!(player["name"], "Ada");
    instant(&player["created_at"]);
    assert!(token.len() >= 43, "256 bits do not fit in {token}");
    assert_eq!(&server.guest().get(answer.header("location").unwrap()).expect(200), player);
    assert_eq!(&server.guest().with_token(token).get("/players/me").expect(200), player);
}

#[test]
fn a_token_is_shown_once_and_never_logged() {
    let server = Server::with(&["--log-requests", "--log-level", "trace"]);
    let body = server.guest().post("/players", json!({"name": "Ada"})).expect(201);
    let token = body["token"].as_str().unwrap();
    let ada = server.guest().with_token(token);

    for path in ["/players/me", "/players", "/events", "/metrics"] {
        assert!(!ada.get(path).text.contains(token), "{path}");
    }
    assert!(!server.log().contains(token));
}

#[test]
fn a_players_name_is_unique_however_it_is_typed() {
    let server = Server::new();
    let ada = server.player("Ada Löv").me();
    for name in ["Ada Löv", "ADA  LÖV ", "ada lo\u{308}v"] {
        let sign_up = || server.guest().post("/players", json!({"name": name}));
        assert_has!(server.refuses(409, "duplicate_player", sign_up), {"existing": ada});
    }
    let as_admin = || server.guest().post("/players", json!({"name": "Admin"}));
    server.refuses(409, "duplicate_player", as_admin);
}

#[test]
fn players_are_listed_oldest_first_and_found_by_name() {
    let server = Server::new();
    let [_, ada] = ["Zed", "Ada"].map(|name| server.player(name).me());
    let mut players = server.guest().list("/players");
    players.retain(|player| player["name"] != "admin");

    assert_eq!(column(&players, "name"), json!(["Zed", "Ada"]));
    assert_eq!(server.guest().ids("/players?name=+ADA"), json!([ada]));
    assert_eq!(server.guest().ids("/players?name=Ad"), json!([]));
    server.guest().get(&format!("/players/{NOBODY}")).refused(404, "not_found");
    server.guest().get("/players/me").refused(401, "unauthorized");
}

#[test]
fn a_player_holds_up_to_ten_tokens() {
    let server = Server::new();
    let ada = server.player("Ada");
    for _ in 1..10 {
        let issued = ada.act("/players/me/tokens").expect(201);
        let device = server.guest().with_token(issued["token"].as_str().unwrap());
        assert_eq!(device.me().get(), issued["player"]);
        assert_eq!(issued["player"]["name"], "Ada");
    }
    server.refuses(409, "limit_reached", || ada.act("/players/me/tokens"));
}

#[test]
fn revoking_spares_only_the_token_on_the_request() {
    let server = Server::new();
    let laptop = server.player("Ada");
    let issued = laptop.act("/players/me/tokens").expect(201);
    let phone = server.guest().with_token(issued["token"].as_str().unwrap());

    phone.delete("/players/me/tokens").expect(204);
    phone.get("/players/me").expect(200);
    laptop.get("/players/me").refused(401, "unauthorized");
}

#[test]
fn the_admin_can_replace_a_lost_token() {
    let server = Server::new();
    let lost = server.player("Ada");
    let tokens = format!("{}/tokens", lost.me().path);

    server.admin().delete(&tokens).expect(204);
    lost.get("/players/me").refused(401, "unauthorized");
    let issued = server.admin().act(&tokens).expect(201);
    let found = server.guest().with_token(issued["token"].as_str().unwrap());
    assert_eq!(found.me().get()["name"], "Ada");
}

#[test]
fn nobody_else_touches_a_player_or_their_tokens() {
    let server = Server::new();
    let ada = server.player("Ada");
    let (player, tokens) = (ada.me().path, format!("{}/tokens", ada.me().path));
    let strangers =
        [(server.guest(), 401, "unauthorized"), (server.player("Bo"), 403, "forbidden")];
    for (stranger, status, code) in strangers {
        server.refuses(status, code, || stranger.act(&tokens));
        server.refuses(status, code, || stranger.delete(&tokens));
        server.refuses(status, code, || stranger.delete(&player));
    }
    ada.get("/players/me").expect(200);
}

#[test]
fn the_admin_is_a_built_in_player_who_cannot_be_deleted_or_given_tokens() {
    let server = Server::new();
    let admin = server.admin().me();
    let as_ref = json!({"id": "00000000-0000-0000-0000-000000000000", "name": "admin"});

    assert_has!(admin.by(&server.guest()).get(), as_ref);
    assert_eq!(server.admin().creature(10, 1, 1).get()["owner"], as_ref);
    server.refuses(403, "forbidden", || admin.delete());
    server.refuses(403, "forbidden", || admin.act("tokens"));
}
