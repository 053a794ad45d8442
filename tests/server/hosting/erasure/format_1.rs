//! Erasing from rows that format 1 wrote.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use super::trail::{all_that_is_told, assert_is_not_stored, assert_lacks, export, files_hold};
use crate::hosting::tools::{FORMAT_1, erase, serve_format_1, wait_until_done};
use crate::support::{Folder, Server, Thing, assert_has, run};

/// Ada's things, a wizard with a long past, and a player and a creature that were deleted.
const NAMES: [&str; 7] = ["Spearman", "Maceman", "Keyed", "Zoë 🧙", "Leaver", "Mayfly", "Ghost"];

fn subjects(server: &Server) -> [Thing; 4] {
    let (admin, events) = (server.admin(), server.events_after(0));
    [("player", "Ada"), ("fighter", "Zoë 🧙"), ("player", "Leaver"), ("creature", "Mayfly")].map(
        |(sort, name)| {
            let mut things = events.iter().map(|event| &event["data"][sort]);
            admin.thing("", things.find(|it| it["name"] == name || it["species"] == name).unwrap())
        },
    )
}

fn assert_it_is_erased(folder: &Folder, server: &Server) {
    let assert_untold = || {
        let told = all_that_is_told(server);
        NAMES.iter().chain(&["\"Ada\""]).for_each(|name| assert_lacks(&told, name));
        assert!(told.contains("Kay") && told.contains("a new helmet"));
    };
    let told = all_that_is_told(server);
    assert!(NAMES.iter().all(|name| told.contains(name)));
    assert!(files_hold(folder, "world.db", "Spearman"));

    let erasures = subjects(server).map(|subject| erase(server, &subject));
    assert_untold();
    erasures.iter().for_each(wait_until_done);
    assert_untold();
    assert_is_not_stored(folder, &NAMES);
}

#[test]
fn a_store_of_format_1_loses_the_names() {
    let folder = Folder::new();
    assert_it_is_erased(&folder, &serve_format_1(&folder).0);
}

#[test]
fn an_import_of_format_1_loses_the_names() {
    let folder = Folder::new();
    run(&["import", "--store", &folder.path("world.db"), &format!("{FORMAT_1}.jsonl")]).succeeds();
    assert_it_is_erased(&folder, &folder.serve(&[]));
}

#[test]
fn an_answer_that_format_1_stored_is_replayed_without_its_names() {
    let folder = Folder::new();
    let (server, ada, then) = serve_format_1(&folder);
    let keyed = &then["keyed"];
    let again = || {
        let caller = ada.with_header("Idempotency-Key", keyed["key"].as_str().unwrap());
        caller.post("/people", keyed["body"].clone()).expect(201)
    };
    // An export has such an answer in Base64.
    let stored = || {
        let export = export(&folder.path("world.db"));
        let texts = export.split('"').filter_map(|text| BASE64_STANDARD.decode(text).ok());
        let texts = texts.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        texts.collect::<String>() + &export
    };
    assert!(stored().contains("\"summary\":\"Keyed"));

    let erasure = erase(&server, &ada.thing("/people", &keyed["answer"]));
    let expected: Value = json!({"id": keyed["answer"]["id"], "name": "[erased]", "age": 44});
    assert_has!(again(), expected);
    wait_until_done(&erasure);
    assert_has!(again(), expected);
    assert_lacks(&again().to_string(), "Keyed");
    assert_lacks(&stored(), "Keyed");
}
