//! Names that pass for others, or spill over their line.

use serde_json::json;

use super::tools::FORMAT_1;
use crate::support::{Folder, Server, Thing, assert_has, run};

const INVISIBLE: [char; 6] = ['\u{200B}', '\u{AD}', '\u{2060}', '\u{FE0F}', '\u{3164}', '\u{200D}'];

fn piled(marks: usize) -> String {
    format!("Z{}", "\u{316}".repeat(marks))
}

fn query(name: &str) -> String {
    form_urlencoded::byte_serialize(name.as_bytes()).collect()
}

#[test]
fn a_name_that_differs_only_by_invisible_characters_is_a_duplicate() {
    let server = Server::new();
    let guest = server.guest();
    let (ada, bo) = (server.player("Ada").me(), server.player("Bo").me());
    let [ida, jo] = ["Ada", "Jo"].map(|name| guest.create("/people", json!({"name": name})));
    for unseen in INVISIBLE {
        for name in [format!("Ada{unseen}"), format!("{unseen}a{unseen}da")] {
            let body = json!({"name": name});
            for (code, list, first, other) in [
                ("duplicate_player", "/players", &ada, &bo),
                ("duplicate_person", "/people", &ida, &jo),
            ] {
                assert_has!(server.refuses(409, code, || guest.post(list, body.clone())), {"existing": first});
                assert_has!(server.refuses(409, code, || other.patch(body.clone())), {"existing": first});
            }
        }
    }
}

#[test]
fn a_plain_name_is_a_duplicate_of_one_that_hides_a_character() {
    let server = Server::new();
    let first = server.player("A\u{200B}da").me();
    let sign_up = |name| server.guest().post("/players", json!({"name": name}));
    for name in ["Ada", "Ad\u{2060}a"] {
        assert_has!(server.refuses(409, "duplicate_player", || sign_up(name)), {"existing": first});
    }
    first.patch(json!({"name": "Bo"})).expect(200);
    sign_up("Ada").expect(201);
}

#[test]
fn no_player_may_pass_for_the_admin() {
    let server = Server::new();
    let bo = server.player("Bo").me();
    let confusable = ["\u{430}dmin", "adm\u{456}n", "\u{391}D\u{39C}\u{399}N", "𝐚𝐝𝐦𝐢𝐧"];
    let hidden = INVISIBLE.map(|unseen| format!("admin{unseen}"));
    for name in hidden.iter().map(String::as_str).chain(confusable) {
        let body = json!({"name": name});
        server.refuses(409, "duplicate_player", || server.guest().post("/players", body.clone()));
        server.refuses(409, "duplicate_player", || bo.patch(body));
    }
}

#[test]
fn honest_names_of_any_script_get_in() {
    let server = Server::new();
    let names = [
        "Admiral",
        "adrnin",
        "админ",
        "Renée",
        "Renee",
        "Nguyễn",
        "می\u{200C}نا",
        "श्रद्धा",
        "👩\u{200D}🚀",
    ];
    for name in names {
        assert_has!(server.player(name).me().get(), {"name": name});
    }
}

#[test]
fn more_than_eight_combining_marks_in_a_row_are_refused() {
    let server = Server::new();
    let guest = server.guest();
    let player = server.player(&piled(8).repeat(2)).me();
    for name in [piled(9), format!("{}\u{200D}\u{316}", piled(8))] {
        let body = json!({"name": name});
        server.refuses_field("/name", || guest.post("/players", body.clone()));
        server.refuses_field("/name", || guest.post("/people", body.clone()));
        server.refuses_field("/name", || player.patch(body));
        let mut creature = Thing::creature_body(9, 1, 1);
        creature["species"] = name.into();
        server.refuses_field("/species", || guest.post("/creatures", creature));
    }
}

#[test]
fn names_that_are_already_stored_stay_and_are_found_by_their_spelling() {
    let stored = [
        ("players", "Ada", "admin\u{200B}".to_owned()),
        ("fighters", "Spearman", "Maceman\u{200B}".to_owned()),
        ("fighters", "Maceman", "Maceman".to_owned()),
        ("fighters", "Guard", piled(20)),
    ];
    let mut export = std::fs::read_to_string(format!("{FORMAT_1}.jsonl")).unwrap();
    for (_, old, new) in &stored {
        export = export.replace(&format!("\"{old}\""), &format!("\"{new}\""));
    }
    let folder = Folder::new();
    let store = folder.path("world.db");
    run(&["import", "--store", &store, &folder.write("world.jsonl", export)]).succeeds();

    let server = folder.serve(&[]);
    let admin = server.admin();
    for (list, _, name) in stored {
        let found = admin.list(&format!("/{list}?name={}", query(&name)));
        assert_has!(json!(found), [{"name": name}]);
        let thing = admin.thing(&format!("/{list}"), &found[0]);
        match list {
            "players" => thing.patch(json!({"suspended": true})).expect(200),
            _ => thing.post("grants", json!({"amount": 1})).expect(200),
        };
        assert_has!(thing.get(), {"name": name});
    }
    run(&["check", "--store", &store]).succeeds();
}
