//! A player's id in another system, which only the admin knows.

use serde_json::json;

use super::tools::{acting_as, member};
use crate::support::{Server, assert_has, at_once};

#[test]
fn the_admin_sets_finds_changes_and_clears_an_external_id() {
    let server = Server::new();
    let admin = server.admin();
    let ada = member(&server, "Ada", "chat:1").me().by(&admin);
    let find = |id: &str| admin.ids(&format!("/players?external_id={id}"));
    assert_has!(ada.get(), {"external_id": "chat:1"});
    assert_eq!(find("chat:1"), json!([ada]));
    assert_eq!([find("chat:"), find("CHAT:1")], [json!([]), json!([])]);

    for (sent, shown) in [(None, "chat:1"), (Some("chat:1"), "chat:1"), (Some("chat:2"), "chat:2")]
    {
        let answer = ada.patch(json!({"external_id": sent})).expect(200);
        assert_has!(answer, {"player": {"external_id": shown}});
    }
    assert_eq!([find("chat:1"), find("chat:2")], [json!([]), json!([ada])]);
    let cleared = ada.patch(json!({"external_id": ""})).expect(200);
    assert_eq!(cleared["player"], ada.by(&server.guest()).get());
    assert_eq!(find("chat:2"), json!([]));
}

#[test]
fn a_taken_external_id_is_refused_before_a_taken_name() {
    let server = Server::new();
    let admin = server.admin();
    let ada = member(&server, "Ada", "chat:1").me();
    let bo = server.player("Bo").me().by(&admin);
    for name in ["Ada", "admin", "Free"] {
        let body = json!({"name": name, "external_id": "chat:1"});
        for problem in [
            server.refuses(409, "duplicate_external_id", || admin.post("/players", body.clone())),
            server.refuses(409, "duplicate_external_id", || bo.patch(body.clone())),
        ] {
            assert_has!(problem, {"existing": ada});
        }
    }
    let only_the_name = json!({"name": "Ada", "external_id": "chat:2"});
    server.refuses(409, "duplicate_player", || bo.patch(only_the_name));
    ada.delete().expect(204);
    member(&server, "Cy", "chat:1");
}

#[test]
fn racing_sign_ups_of_one_member_make_one_player() {
    let server = Server::new();
    let sign_up = |n| json!({"name": format!("Ada {n}"), "external_id": "chat:1"});
    let answers = at_once(8, |n| server.admin().post("/players", sign_up(n)));
    let players = server.guest().list("/players");
    assert_eq!(players.len(), 1);
    for answer in answers.iter().filter(|answer| answer.status != 201) {
        assert_eq!(answer.refused(409, "duplicate_external_id")["existing"], players[0]["id"]);
    }
}

#[test]
fn an_external_id_is_a_text_of_1_to_200_characters() {
    let server = Server::new();
    let admin = server.admin();
    let ada = member(&server, "Ada", &"é".repeat(200)).me().by(&admin);
    let sign_up = |id| admin.post("/players", json!({"name": "Bo", "external_id": id}));
    for id in [json!("é".repeat(201)), json!(17), json!(["a"]), json!("a\u{0}b")] {
        server.refuses_field("/external_id", || ada.patch(json!({"external_id": id})));
        server.refuses_field("/external_id", || sign_up(id));
    }
    server.refuses_field("/external_id", || sign_up(json!("")));
}

#[test]
fn nobody_else_can_set_one_or_learn_whether_it_is_taken() {
    let server = Server::new();
    member(&server, "Ada", "taken");
    let bo = server.player("Bo");
    let acting = acting_as(&server, &bo.me());
    for (caller, status, code) in [
        (&server.guest(), 401, "unauthorized"),
        (&bo, 403, "forbidden"),
        (&acting, 403, "forbidden"),
    ] {
        let [taken, free] = ["taken", "free"].map(|id| {
            let sign_up = json!({"name": "Cy", "external_id": id});
            let own = bo.me().by(caller);
            [
                server.refuses(status, code, || caller.post("/players", sign_up)),
                server.refuses(status, code, || own.patch(json!({"external_id": id}))),
                server.refuses(status, code, || caller.get(&format!("/players?external_id={id}"))),
            ]
        });
        assert_eq!(taken, free);
    }
}

#[test]
fn it_is_in_nothing_that_anyone_else_can_read() {
    let server = Server::with(&["--log-requests", "--log-level", "debug"]);
    let mut stream = server.guest().stream("");
    let (ada, bo) = (member(&server, "Ada", "secret-1"), server.player("Bo"));
    let player = ada.me();
    player.by(&server.admin()).patch(json!({"external_id": "secret-2"})).expect(200);
    assert!(server.admin().get("/players?external_id=secret-2").text.contains("secret-2"));
    ada.fighter("fighter", 50, 5).fight(&bo.fighter("fighter", 50, 5));

    let mut told = vec![
        player.patch(json!({"name": "Ida"})).text,
        ada.act("/players/me/tokens").text,
        bo.me().patch(json!({"name": "Ida"})).text,
    ];
    for caller in [server.guest(), bo, ada, acting_as(&server, &player)] {
        let paths = [&player.path, "/players", "/players?name_prefix=i", "/fighters", "/events"];
        told.extend(paths.map(|path| caller.get(path).expect(200).to_string()));
    }
    told.extend((0..server.seq()).map(|_| stream.data().unwrap()));
    told.extend([server.guest().get("/metrics").text, server.log()]);
    for text in told {
        assert!(!text.contains("secret-"), "{text}");
    }
}
