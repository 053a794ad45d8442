//! A store made by the first release of each format, which every later release must open whole.

use std::collections::BTreeMap;
use std::fs;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Folder, Server, run};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
const FORMAT_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2");
const REVISION_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/revision-2");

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

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Each write is sent again with its key, and must be answered as it was.
fn assert_receipts_replay(server: &Server, receipts: &[Value]) {
    for it in receipts {
        let client = server.guest().with_token(&text(&it["token"]));
        let client = client.with_header("Idempotency-Key", &text(&it["key"]));
        let body = if it["body"].is_null() { String::new() } else { it["body"].to_string() };
        let path = text(&it["path"]);
        let again = client.send(&text(&it["method"]), &path, body.as_bytes());
        assert_eq!(again.header("idempotent-replayed"), Some("true"), "{path}");
        assert_holds(&again.expect(it["status"].as_u64().unwrap() as u16), &it["answer"], &path);
    }
}

/// Sealed skills are in no answer, so the tournament is played to see them.
fn assert_skills_are_still_sealed(server: &Server, sealed: &Value) {
    let started = server.admin().act(&format!("{}/start", text(&sealed["tournament"]))).expect(200);
    let matches = format!("/matches?tournament={}", text(&started["tournament"]["id"]));
    let bouts = &server.guest().get(&matches).expect(200)["items"][0]["bouts"];
    let mut skills = [0, 1].map(|bout| text(&bouts[bout]["skill"]));
    skills.sort();
    assert_eq!(json!(skills), sealed["skills"]);
}

fn assert_it_is_whole(fixture: &str, store: &str) {
    let then: Value =
        serde_json::from_slice(&fs::read(format!("{fixture}.json")).unwrap()).unwrap();
    let server = Server::with(&["--store", store]);
    let (reader, answers) = match fixture {
        FORMAT_1 => (server.guest(), &then["answers"]),
        _ => (server.admin(), &then["admin_answers"]),
    };
    for (path, answer) in answers.as_object().unwrap() {
        assert_holds(&reader.get(path).expect(200), answer, path);
    }
    if fixture != FORMAT_1 {
        assert_receipts_replay(&server, then["receipts"].as_array().unwrap());
        assert_skills_are_still_sealed(&server, &then["sealed"]);
    }

    let (ada, keyed) = (server.guest().with_token(&text(&then["token"])), &then["keyed"]);
    assert_eq!(ada.get("/players/me").expect(200)["name"], "Ada");
    let again = ada.with_header("Idempotency-Key", &text(&keyed["key"]));
    let again = again.post(&text(&keyed["path"]), keyed["body"].clone());
    assert_eq!(again.header("idempotent-replayed"), Some("true"));
    let again = again.expect(201);
    assert_holds(&again, &keyed["answer"], "the replay");
    // Format 1 kept the answer itself, so it gains nothing.
    assert!(fixture != FORMAT_1 || again == keyed["answer"]);

    let exported = fs::read_to_string(format!("{fixture}.jsonl")).unwrap();
    let skills = skills_in(&run(&["export", "--home-only", "--store", store]).succeeds());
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
    run(&["check", "--home-only", "--store", store]).succeeds();
}

#[test]
fn a_store_of_each_format_opens_whole() {
    for fixture in [FORMAT_1, FORMAT_2] {
        let folder = Folder::new();
        let store = folder.path("old.db");
        fs::copy(format!("{fixture}.db"), &store).unwrap();
        assert_it_is_whole(fixture, &store);
    }
}

#[test]
fn an_export_of_each_format_imports_whole() {
    for fixture in [FORMAT_1, FORMAT_2] {
        let folder = Folder::new();
        let store = folder.path("imported.db");
        run(&["import", "--store", &store, &format!("{fixture}.jsonl")]).succeeds();
        assert_it_is_whole(fixture, &store);
    }
}

fn assert_revision_2_is_whole(store: &str) {
    let then: Value =
        serde_json::from_slice(&fs::read(format!("{REVISION_2}.json")).unwrap()).unwrap();
    let server = Server::with(&["--store", store]);
    for (path, answer) in then["admin_answers"].as_object().unwrap() {
        assert_holds(&server.admin().get(path).expect(200), answer, path);
    }
    assert_receipts_replay(&server, then["receipts"].as_array().unwrap());
    for token in then["tokens"].as_array().unwrap() {
        let me = server.guest().with_token(&text(token)).get("/players/me").expect(200);
        assert_eq!(me["name"], "Ada");
    }

    // A secret choice is in no answer, so the turn is played to see it.
    let secret = &then["secret"];
    let choice = json!({"team": secret["other_team"], "turn": 1, "choice": "move:grele"});
    let other = server.guest().with_token(&text(&secret["other_token"]));
    let turn = other.post(&format!("/battles/{}/choices", text(&secret["battle"])), choice);
    assert_eq!(turn.expect(200)["battle"]["last_turn"][0]["move_id"], secret["chosen"]);

    let exported = fs::read_to_string(format!("{REVISION_2}.jsonl")).unwrap();
    assert_eq!(skills_in(&run(&["export", "--store", store]).succeeds()), skills_in(&exported));
    run(&["check", "--store", store]).succeeds();
}

#[test]
fn a_store_of_revision_2_opens_whole_with_its_listed_world() {
    let folder = Folder::new();
    let store = folder.path("old.db");
    fs::copy(format!("{REVISION_2}.db"), &store).unwrap();
    fs::create_dir(format!("{store}.worlds")).unwrap();
    fs::copy(format!("{REVISION_2}-annex.db"), format!("{store}.worlds/annex.db")).unwrap();
    assert_revision_2_is_whole(&store);
}

#[test]
fn an_export_of_revision_2_imports_whole_with_its_listed_world() {
    let folder = Folder::new();
    let store = folder.path("imported.db");
    run(&["import", "--store", &store, &format!("{REVISION_2}.jsonl")]).succeeds();
    assert_revision_2_is_whole(&store);
}

#[test]
fn a_migration_may_add_a_table_and_is_whole_or_not_at_all_under_kill_9() {
    let folder = Folder::new();
    // The start's own first commit adds one entity, which restarts the turn clocks, and so a line.
    let export = |store: &str| {
        let export = run(&["export", "--store", store]).succeeds();
        let is_the_starts = |line: &str| {
            line.starts_with(r#"{"entity":{"hosting""#) || line.starts_with(r#"{"end""#)
        };
        Vec::from_iter(export.lines().filter(|line| !is_the_starts(line)).map(String::from))
    };
    let format = |store: &str| {
        let db = rusqlite::Connection::open(store).unwrap();
        db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).unwrap()
    };
    let without_a_table = |name: &str| {
        let store = folder.path(name);
        fs::copy(format!("{FORMAT_1}.db"), &store).unwrap();
        rusqlite::Connection::open(&store).unwrap().execute_batch("DROP TABLE scratch").unwrap();
        store
    };
    // A start that is killed may have set the world's time going, so answers are compared after this one.
    assert_it_is_whole(FORMAT_1, &without_a_table("unhurried.db"));
    // Each start is given a little longer, until one has got as far as the commit.
    for millis in 0.. {
        let store = without_a_table(&format!("{millis}.db"));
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
            run(&["check", "--store", &store]).succeeds();
            return;
        }
    }
}
