//! A store made by the first release of each format, which every later release must open whole.

use std::collections::BTreeMap;
use std::fs;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Folder, Server, run};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

/// Later releases may add fields, and reword what is meant for people.
fn assert_holds(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let wording = ["summary", "messages"];
            for (key, then) in then.iter().filter(|(key, _)| !wording.contains(&key.as_str())) {
                let at = format!("{at}/{key}");
                assert_holds(now.get(key).unwrap_or_else(|| panic!("{at} is gone")), then, &at);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_holds(now, then, &format!("{at}/{index}"));
            }
        }
        _ => assert_eq!(now, then, "{at}"),
    }
}

/// Each fighter's levels, by id.
fn skills_in(export: &str) -> BTreeMap<String, Value> {
    let levels = |line: &str| {
        let line: Value = serde_json::from_str(line).unwrap();
        let dossier = &line["entity"]["fighter"];
        Some((dossier["fighter"]["person"]["id"].as_str()?.into(), dossier["skills"].clone()))
    };
    export.lines().filter_map(levels).collect()
}

fn assert_it_is_whole(store: &str) {
    let then: Value =
        serde_json::from_slice(&fs::read(format!("{FORMAT_1}.json")).unwrap()).unwrap();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let server = Server::with(&["--store", store]);
    for (path, answer) in then["answers"].as_object().unwrap() {
        assert_holds(&server.guest().get(path).expect(200), answer, path);
    }

    let (ada, keyed) = (server.guest().with_token(&text(&then["token"])), &then["keyed"]);
    assert_eq!(ada.get("/players/me").expect(200)["name"], "Ada");
    let again = ada.with_header("Idempotency-Key", &text(&keyed["key"]));
    let again = again.post(&text(&keyed["path"]), keyed["body"].clone());
    assert_eq!(again.header("idempotent-replayed"), Some("true"));
    assert_eq!(again.expect(201), keyed["answer"]);

    let exported = fs::read_to_string(format!("{FORMAT_1}.jsonl")).unwrap();
    let skills = skills_in(&run(&["export", "--store", store]).succeeds());
    assert_eq!(skills, skills_in(&exported));
    assert_eq!(skills[&text(&then["masters"]["mace"])], json!([2, 0, 9, 0]));

    // Each has 9 in its own skill, and fights once, since any fight may raise that.
    for (skill, level, wins) in [("spear", 8, true), ("mace", 10, false)] {
        let master = &then["masters"][skill];
        let rival = json!({"name": skill, "age": 30, "wealth": 50, "skills": {skill: level}});
        let rival = server.guest().post("/fighters", rival).expect(201);
        let challenge = json!({"opponent": rival["id"], "skill": skill});
        let path = format!("/fighters/{}/challenges", text(master));
        let winner = &ada.post(&path, challenge).expect(201)["fight"]["winner"]["id"];
        assert_eq!(winner == master, wins, "against {skill} {level}");
    }
    run(&["check", "--store", store]).succeeds();
}

#[test]
fn a_store_of_format_1_opens_whole() {
    let folder = Folder::new();
    let store = folder.path("old.db");
    fs::copy(format!("{FORMAT_1}.db"), &store).unwrap();
    assert_it_is_whole(&store);
}

#[test]
fn an_export_of_format_1_imports_whole() {
    let folder = Folder::new();
    let store = folder.path("imported.db");
    run(&["import", "--store", &store, &format!("{FORMAT_1}.jsonl")]).succeeds();
    assert_it_is_whole(&store);
}

#[test]
fn a_migration_may_add_a_table_and_is_whole_or_not_at_all_under_kill_9() {
    let folder = Folder::new();
    let export = |store: &str| run(&["export", "--store", store]).succeeds();
    let format = |store: &str| {
        let db = rusqlite::Connection::open(store).unwrap();
        db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).unwrap()
    };
    // Each start is given a little longer, until one has got as far as the commit.
    for millis in 0.. {
        let store = folder.path(&format!("{millis}.db"));
        fs::copy(format!("{FORMAT_1}.db"), &store).unwrap();
        rusqlite::Connection::open(&store).unwrap().execute_batch("DROP TABLE scratch").unwrap();
        let before = export(&store);
        let mut command = Server::command();
        let mut server = command
            .args(["--store", &store])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(Duration::from_millis(3 * millis));
        server.kill().and_then(|()| server.wait()).unwrap();
        assert!(export(&store) == before, "after {millis} steps");
        if format(&store) == 2 {
            rusqlite::Connection::open(&store)
                .unwrap()
                .execute_batch("DELETE FROM scratch")
                .unwrap();
            return assert_it_is_whole(&store);
        }
    }
}
