//! `GET /rules/book` and `GET /llms.txt` describe the world that serves them.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::{Client, Server};
use crate::worlds::tools::World;

#[track_caller]
fn page(reader: &Client, path: &str) -> String {
    let answer = reader.get(path);
    assert_eq!(answer.status, 200, "{}", answer.text);
    answer.text
}

#[track_caller]
fn assert_says(page: &str, said: &[&str], unsaid: &[&str]) {
    said.iter().for_each(|it| assert!(page.contains(it), "{it:?} is not in {page}"));
    unsaid.iter().for_each(|it| assert!(!page.contains(it), "{it:?} is in {page}"));
}

#[test]
fn the_book_has_only_the_rules_that_are_on_and_follows_a_change() {
    let server = Server::new();
    let answer = server.guest().get("/rules/book");
    assert_eq!(answer.header("content-type"), Some("text/markdown; charset=utf-8"));
    let off = ["purse", "respite", "rematch", "aily cap", "same_owner", "timeout", "team", "house"];
    assert_says(
        &answer.text,
        &["| ordinary beats knight | 40 |", "`spear`", "## Tournaments"],
        &off,
    );

    let change = json!({"fights": {"stake": 17, "purse": 33, "rematch_seconds": 7_200}});
    server.admin().patch("/rules", change).expect(200);
    let on = ["| anything else | 17 |", "wins gets 33", "must wait 2 hours"];
    assert_says(&page(&server.guest(), "/rules/book"), &on, &["respite"]);
}

#[test]
fn each_listed_world_has_its_own_book() {
    let server = Server::new();
    let wilds = World::ruled(&server, "wilds", json!("wilds"));
    let own = json!({
        "theme": {"title": "<b>Space</b>"},
        "skills": {"laser": {"name": "La|ser"}, "ruse": {"name": "Ruse"}},
        "types": {"plasma": {"name": "Plasma", "letters": "abc"}},
    });
    let space = World::ruled(&server, "space", own);
    let sections = ["## Team battles", "## The wilds", "`cindercub`, a starter", "The Ladder"];
    assert_says(&page(&wilds.guest(), "/rules/book"), &sections, &["### Evolution"]);
    assert_says(
        &page(&space.guest(), "/rules/book"),
        &["# The rules of &lt;b&gt;Space&lt;/b&gt;\n", r"| `laser` | La\|ser |", "`plasma`"],
        &["spear", "`nature`", "## Team battles"],
    );
    let links = &space.guest().get("/").expect(200)["links"];
    let expected = json!(["/worlds/space/rules/book", "/worlds/space/llms.txt"]);
    assert_eq!(json!([links["rule_book"], links["llms"]]), expected);
}

#[test]
fn a_guest_of_a_private_world_learns_only_how_to_get_in() {
    let server = Server::new();
    let entry = json!({"access": "invite", "private": true});
    let rules = json!({"extends": "wilds", "theme": {"title": "Hush"}, "entry": entry});
    let north = World::ruled(&server, "north", rules);
    north.guest().get("/rules/book").refused(401, "unauthorized");
    let llms = north.guest().get("/llms.txt");
    assert_eq!((llms.status, llms.header("world-seq")), (200, None));
    assert_says(&llms.text, &["Ask the world's admin"], &["Hush", "spear", "team"]);

    let ada = north.player("Ada");
    assert_says(&page(&ada, "/rules/book"), &["Hush"], &[]);
    assert_says(&page(&ada, "/llms.txt"), &["# Hush", "ask them for a token"], &["/players {"]);
    north.admin().patch("/rules", json!({"entry": {"access": "closed"}})).expect(200);
    assert_says(&page(&ada, "/llms.txt"), &["This world is closed"], &["POST"]);
}

/// Sends each request of the page, and reads each of its links. Returns how many requests there were.
fn follow_llms_txt(server: &Server, path: &str) -> usize {
    let (mut client, text) = (server.guest(), page(&server.guest(), path));
    let mut known = HashMap::from([("YOUR_NAME", json!("Ada"))]);
    let requests = Vec::from_iter(
        text.lines().filter(|it| it.starts_with("GET /") || it.starts_with("POST /")),
    );
    for request in &requests {
        let fill = |line: String, (name, value): (&&str, &Value)| {
            line.replace(name, value.as_str().unwrap())
        };
        let request = known.iter().fold(request.to_string(), fill) + " ";
        let [method, path, body] = request.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
        let answer = client.send(method, path, body.trim().as_bytes());
        assert!(answer.status < 300, "{request}: {}", answer.text);
        let answer = answer.json();
        let first = &answer["items"][0];
        let (name, value) = match path.split('?').next().unwrap().rsplit('/').next().unwrap() {
            "players" => {
                client = client.with_token(answer["token"].as_str().unwrap());
                continue;
            }
            "fighters" => ("FIGHTER_ID", &answer["id"]),
            "creatures" => ("CREATURE_ID", &answer["id"]),
            "teams" => ("TEAM_ID", &answer["id"]),
            "spar" => ("BATTLE_ID", &answer["id"]),
            "opponents" => ("OPPONENT_ID", &first["opponent"]["id"]),
            "turns" => ("CHOICE", &first["options"][0]["choice"]),
            "tournaments" => ("LADDER_ID", &first["id"]),
            _ => continue,
        };
        known.insert(name, value.clone());
    }
    for link in text.split("](").skip(1) {
        page(&client, link.split(')').next().unwrap());
    }
    requests.len()
}

#[test]
fn every_request_in_llms_txt_works() {
    let server = Server::new();
    server.admin().fighter("fighter", 50, 1);
    assert_eq!(follow_llms_txt(&server, "/llms.txt"), 5);

    World::ruled(&server, "wilds", json!("wilds"));
    assert_eq!(follow_llms_txt(&server, "/worlds/wilds/llms.txt"), 15);

    let skills = json!({"laser": {"name": "Laser"}, "ruse": {"name": "Ruse"}});
    let entry = json!({"skill_budget": 3, "max_wealth": 7});
    World::ruled(&server, "own", json!({"extends": "arena", "skills": skills, "entry": entry}));
    assert_eq!(follow_llms_txt(&server, "/worlds/own/llms.txt"), 8);
}
