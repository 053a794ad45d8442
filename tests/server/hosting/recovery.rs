//! Recovery links, and the devices that sign in with them.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use serde_json::{Value, json};

use super::tools::set_access;
use crate::support::{Answer, Client, Folder, Server, column, run};

const DEVICES: &str = "/players/me/devices";
const LINK: &str = "/players/me/recovery-link";
const TOKENS: &str = "/players/me/tokens";

fn secret() -> String {
    format!("tilt_{}", BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()))
}

#[track_caller]
fn holder(server: &Server, issued: Answer) -> Client {
    server.guest().with_token(issued.expect(201)["token"].as_str().unwrap())
}

fn kinds(player: &Client) -> Value {
    column(&player.list(TOKENS), "kind")
}

fn works(client: &Client) -> bool {
    client.get("/players/me").status == 200
}

#[test]
fn a_link_signs_in_at_every_limit_and_only_the_oldest_device_makes_way() {
    let server = Server::new();
    let link = server.player("Ada");
    let scripts = [(); 9].map(|()| holder(&server, link.act(TOKENS)));
    set_access(&server, "closed");
    let devices = [(); 11].map(|()| holder(&server, link.act(DEVICES)));
    assert!(!works(&devices[0]));
    assert!(devices[1..].iter().chain(&scripts).all(works));
    assert_eq!(kinds(&link), json!([vec!["link"], vec!["plain"; 9], vec!["device"; 10]].concat()));

    devices[1].act(DEVICES).expect(201);
    assert!(works(&devices[1]) && !works(&devices[2]));
    let new_link = holder(&server, devices[1].act(LINK));
    assert!(works(&new_link) && !works(&link) && scripts.iter().all(works));
}

#[test]
fn signing_out_everywhere_else_happens_wholly_or_not_at_all_and_can_be_repeated() {
    let server = Server::new();
    let (link, bo) = (server.player("Ada"), secret());
    server.guest().post("/players", json!({"name": "Bo", "token": bo})).expect(201);
    let (own, script) = (secret(), holder(&server, link.act(TOKENS)));
    let [desk, _] = [(); 2].map(|()| holder(&server, link.post(DEVICES, json!({"token": own}))));
    let phone = holder(&server, link.act(DEVICES));
    set_access(&server, "closed");
    assert_eq!(kinds(&desk), json!(["link", "plain", "device", "device"]));

    let before = desk.list(TOKENS);
    let replace = |token: &str| desk.post(LINK, json!({"token": token, "revoke_others": true}));
    for bad in [&bo, &own, "tilt_short"] {
        server.refuses_field("/token", || replace(bad));
    }
    server.refuses_field("/token", || link.post(DEVICES, json!({"token": bo})));
    assert_eq!(desk.list(TOKENS), before);

    let chosen = secret();
    let [new_link, _] = [(); 2].map(|()| holder(&server, replace(&chosen)));
    assert_eq!(kinds(&desk), json!(["device", "link"]));
    assert!(works(&new_link) && ![link, script, phone].iter().any(works));
}

#[test]
fn a_pupils_token_is_a_link_and_kinds_outlive_an_export_that_holds_no_secret() {
    let (folder, copy) = (Folder::new(), Folder::new());
    let server = folder.serve(&[]);
    let invite = |query| {
        let answer = server.admin().send("POST", &format!("/players/import{query}"), b"Zoe\n");
        answer.expect(200)["items"][0]["token"].as_str().unwrap().to_owned()
    };
    let (first, second, device) = (invite(""), invite("?reissue=true"), secret());
    let pupil = server.guest().with_token(&first);
    assert_eq!(kinds(&pupil), json!(["link", "link"]));
    pupil.post(DEVICES, json!({"label": "Phone", "token": device})).expect(201);
    pupil.act(TOKENS).expect(201);

    let export = run(&["export", "--store", &folder.path("world.db")]).succeeds();
    assert!(![first, second, device].iter().any(|it| export.contains(it)));
    run(&["import", "--store", &copy.path("world.db"), &copy.write("export", export)]).succeeds();
    let moved = copy.serve(&[]);
    assert_eq!(kinds(&pupil.at(&moved.url)), json!(["link", "link", "device", "plain"]));
}

#[test]
fn a_link_with_an_escaped_hash_is_redirected_and_its_token_is_not_logged() {
    let server = Server::with(&["--log-requests"]);
    server.admin().post("/worlds", json!({"name": "north", "rules": "classic"})).expect(201);
    let agent: ureq::Agent =
        ureq::Agent::config_builder().max_redirects(0).proxy(None).build().into();
    for (asked, location) in [
        ("/%23/recover?token=tilt_x", "./../#/recover?token=tilt_x"),
        ("/%23/recover/?token=tilt_x", "./../../#/recover?token=tilt_x"),
        ("/%23%2Frecover%3ftoken%3Dtilt_x", "./#/recover?token=tilt_x"),
        ("/worlds/north/%23/recover%3Ftoken=tilt_x", "./../#/recover?token=tilt_x"),
        ("/%23//elsewhere.example", "./../../#//elsewhere.example"),
    ] {
        let answer = agent.get(format!("{}{asked}", server.url)).call().unwrap();
        assert_eq!(answer.status(), 303, "{asked}");
        assert_eq!(answer.headers()["location"], location);
    }
    assert!(!server.log().contains("tilt_x"));
}
