//! Metadata through restarts, exports, backups and erasure.

use serde_json::{Value, json};

use super::metadata::{KINDS, body, create, of_size};
use crate::hosting::erasure::trail::{MARK, assert_is_not_stored, export, files_hold};
use crate::hosting::tools::{acting_as, erase, wait_until_done};
use crate::support::{Folder, Server, run};

#[test]
fn it_survives_a_crash_an_export_and_a_backup_exactly() {
    let (folder, imported, backed_up) = (Folder::new(), Folder::new(), Folder::new());
    let (server, store) = (folder.serve(&[]), folder.path("world.db"));
    let exact = r#""metadata":{"z":18446744073709551617,"a":1.50},"app_metadata":{"é":[null]}"#;
    let paths =
        KINDS.map(|(collection, _)| create(&server.admin(), collection, "A", json!({})).0.path);
    let patch = |server: &Server, path: &str| {
        let keyed = server.admin().with_header("Idempotency-Key", path);
        keyed.send("PATCH", path, format!("{{{exact}}}").as_bytes())
    };
    paths.iter().for_each(|path| _ = patch(&server, path).expect(200));
    let file = imported.write("world.jsonl", export(&store));
    run(&["import", "--store", &imported.path("world.db"), &file]).succeeds();
    run(&["backup", "--store", &store, &backed_up.path("world.db")]).succeeds();
    drop(server);

    for folder in [folder, imported, backed_up] {
        run(&["check", "--store", &folder.path("world.db")]).succeeds();
        let server = folder.serve(&[]);
        for path in &paths {
            let replay = patch(&server, path);
            assert_eq!(replay.header("idempotent-replayed"), Some("true"));
            assert!(replay.text.contains(exact) && server.guest().get(path).text.contains(exact));
        }
    }
}

#[test]
fn an_import_refuses_metadata_that_no_request_could_make() {
    let folder = Folder::new();
    create(&folder.serve(&[]).guest(), "/people", "Ada", json!({"metadata": {"a": 1}}));
    let exported = export(&folder.path("world.db"));
    for (text, cause) in [
        ("{", "must be a JSON object"),
        ("[1]", "limits of metadata"),
        (r#"{"a":1,"a":2}"#, "limits of metadata"),
        (&of_size("a", 2_049).to_string(), "limits of metadata"),
        ("{}", "empty"),
    ] {
        let edited = exported.replace(&json!(r#"{"a":1}"#).to_string(), &json!(text).to_string());
        let new = Folder::new();
        let file = new.write("world.jsonl", edited);
        run(&["import", "--store", &new.path("world.db"), &file]).fails(&[cause]);
    }
}

#[test]
fn it_can_shrink_in_a_world_that_is_over_its_limit() {
    let folder = Folder::new();
    let large = json!({"metadata": of_size("a", 2_000)});
    let (ada, _) = create(&folder.serve(&[]).guest(), "/people", "Ada", large);
    let server = folder.serve(&["--max-entities", "1"]);
    ada.at(&server).patch(json!({"metadata": of_size("a", 1_000)})).expect(200);
    let grow = json!({"metadata": of_size("a", 1_100)});
    server.refuses(409, "limit_reached", || ada.at(&server).patch(grow));
}

#[test]
fn erasure_takes_it_out_of_replays_and_of_the_files() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let (admin, marked) =
        (server.admin(), json!({"metadata": {MARK: 1}, "app_metadata": {"a": MARK}}));
    let (player, _) = create(&admin, "/players", "Ada", json!({}));
    let (kept, _) = create(&admin, "/people", "Kept", json!({"metadata": {"a": 1}}));
    let writes = || -> Vec<Value> {
        let write = |(collection, _)| {
            let keyed = admin.with_header("Idempotency-Key", collection);
            if collection == "/players" {
                return keyed.patch(&player.path, marked.clone()).expect(200)["player"].take();
            }
            let mut new = body(collection, "Bo", marked.clone());
            new["owner"] = json!(player);
            keyed.post(collection, new).expect(201)
        };
        KINDS.map(write).into()
    };
    assert!(writes().iter().all(|it| it["app_metadata"]["a"] == MARK));
    // One that was deleted earlier is in the store's log, and no longer in the world.
    let acting = acting_as(&server, &player);
    create(&acting, "/creatures", "", marked.clone()).0.delete().expect(204);
    assert!(files_hold(&folder, "world.db", MARK));

    let erasure = erase(&server, &player);
    let is_empty = |it: &Value| it["metadata"] == json!({}) && it["app_metadata"] == json!({});
    assert!(writes().iter().all(is_empty));
    wait_until_done(&erasure);
    assert!(writes().iter().all(is_empty));
    assert_is_not_stored(&folder, &[MARK]);
    assert_eq!(kept.get()["metadata"], json!({"a": 1}));
}
