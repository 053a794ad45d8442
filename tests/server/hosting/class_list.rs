//! `POST /players/import`

use serde_json::{Value, json};

use super::tools::set_access;
use crate::support::{Answer, Client, Folder, Server, assert_has, column, run};
use crate::worlds::tools::World;

const LIST: &str = "Id,First,Last,E-mail\n007,Zoë,Miller,z@school.example\n+44,Tam,\"King, Jr.\",t@school.example\n";
const COLUMNS: &str = "name=First,Last&external_id=Id";

fn send(caller: &Client, query: &str, list: impl AsRef<[u8]>) -> Answer {
    caller.send("POST", &format!("/players/import?{query}"), list.as_ref())
}

#[track_caller]
fn import(caller: &Client, query: &str, list: &str) -> Vec<Value> {
    serde_json::from_value(send(caller, query, list).expect(200)["items"].take()).unwrap()
}

#[track_caller]
fn refused(server: &Server, query: &str, list: impl AsRef<[u8]>, code: &str, mention: &str) {
    let status = if code == "invalid_query" { 400 } else { 422 };
    let problem = server.refuses(status, code, || send(&server.admin(), query, list));
    assert!(problem["detail"].as_str().unwrap().contains(mention), "{problem}");
}

#[test]
fn every_way_of_saving_a_list_gives_the_same_players() {
    let server = Server::new();
    let with = |separator| LIST.replace(',', separator).replace(&format!("{separator} Jr"), ", Jr");
    for (list, lines) in [
        (LIST.into(), [2, 3]),
        (with(";"), [2, 3]),
        (with(";").replace('"', ""), [2, 3]),
        (with("\t").replace('"', ""), [2, 3]),
        (format!("\u{FEFF}{}", LIST.replace('\n', "\r\n").trim_end()), [2, 3]),
        (LIST.replace('\n', "\r"), [2, 3]),
        (LIST.replace('\n', "\n\n,,,\n"), [4, 7]),
        (LIST.replace('\n', "\r\n\r\n"), [3, 5]),
        (format!("Class 7B, spring\n\n{}", with(";")), [4, 5]),
        (format!("\u{FEFF}sep=;\r\n{}", with(";")), [3, 4]),
        (format!("sep=|\n{}", with("|")), [3, 4]),
        (LIST.replace("First", " FIRST ").replace("King, ", "King,\n"), [2, 3]),
    ] {
        let rows = import(&server.admin(), &format!("{COLUMNS}&dry_run=true"), &list);
        let found = ["name", "external_id", "line", "status"].map(|it| column(&rows, it));
        let expected =
            json!([["Zoë Miller", "Tam King, Jr."], ["007", "+44"], lines, ["created", "created"]]);
        assert_eq!(json!(found), expected, "{list:?}");
    }
    assert!(server.guest().list("/players").is_empty());
}

#[test]
fn a_second_run_adds_only_new_rows_and_gives_other_tokens_only_when_asked() {
    let server = Server::new();
    let first = import(&server.admin(), COLUMNS, LIST);
    let holder = |row: &Value| server.guest().with_token(row["token"].as_str().unwrap()).me();
    holder(&first[0]).patch(json!({"name": "Zed"})).expect(200);
    set_access(&server, "closed");

    let longer = format!("{LIST}9,Bo,,");
    assert_has!(json!(import(&server.admin(), COLUMNS, &longer)), [
        {"status": "existing", "name": "Zoë Miller", "player": {"name": "Zed"}, "token": null},
        {"status": "existing", "player": first[1]["player"], "token": null},
        {"status": "created", "player": {"name": "Bo", "external_id": "9"}},
    ]);
    let again = import(&server.admin(), &format!("{COLUMNS}&reissue=true"), LIST);
    assert_ne!(again[1]["token"], first[1]["token"]);
    assert_eq!(holder(&again[1]).id, holder(&first[1]).id);
}

#[test]
fn it_never_guesses_which_columns_are_the_name() {
    let server = Server::new();
    let listed = r#"1 "Id", 2 "First", 3 "Last", 4 "E-mail""#;
    for query in ["", "header=true", "name=Surname", "name=5", "name=0", "name=First&header=false"]
    {
        refused(&server, query, LIST, "invalid_query", listed);
    }
    refused(&server, "", "Ada\nBo\nCy,cy@school.example", "invalid_query", "several columns");
    refused(&server, "name=Name", "Name,Name\nAda,Bo", "invalid_query", "by number");

    for (query, list, name) in [
        ("", ",Ada,\n", "Ada"),
        ("name=3,2&header=true", LIST, "Miller Zoë"),
        ("name=Last,%20First", "\"Last, First\";Id\nKing, Bo;1", "King, Bo"),
        ("name=1", "Cy,\"a;b\"\nDi,\"a;c\"", "Cy"),
        ("header=false", "Name", "Name"),
    ] {
        assert_has!(import(&server.admin(), query, list)[0], {"player": {"name": name, "external_id": name}});
    }
}

#[test]
fn a_bad_row_is_refused_alone_and_a_dry_run_says_the_same() {
    let server = Server::with(&["--max-entities", "3"]);
    server.player("Taken");
    let list = "Name,Id\nAda,1\nADA,2\nBo,1\n,3\nCy,\ntaken,4\nDi,5\nEd,6";
    let seq = server.seq();
    let dry = import(&server.admin(), "name=1&external_id=2&dry_run=true", list);
    assert_eq!((server.seq(), column(&dry, "token")), (seq, json!(vec![Value::Null; 9])));
    let real = import(&server.admin(), "name=1&external_id=2", list);
    let reasons = ["header", "", "Ada", "Line 2", "name", "external id", "Taken", "", "3"];
    for ((dry, real), reason) in dry.iter().zip(&real).zip(reasons) {
        assert_eq!([&dry["status"], &dry["detail"]], [&real["status"], &real["detail"]]);
        assert_eq!(real["status"], if reason.is_empty() { "created" } else { "refused" });
        assert!(real["detail"].as_str().unwrap_or_default().contains(reason), "{real}");
    }
    assert_eq!(column(&server.guest().list("/players"), "name"), json!(["Taken", "Ada", "Di"]));
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_what_to_do() {
    let server = Server::new();
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for list in [utf_16("\u{FEFF}Ada"), utf_16("Ada"), b"Ada\nZo\xEB".into(), b"PK\x03\x04".into()]
    {
        refused(&server, "", list, "invalid_field", "Save it as \"CSV UTF-8\"");
    }
    refused(&server, "name=1", "Ada,1\nBo,\"2\nCy,3", "invalid_field", "line 2");
    refused(&server, "", "\n,\n", "invalid_field", "no rows");
    refused(&server, "", "Ada\n".repeat(1_001), "invalid_field", "more than 1000 rows");
}

#[test]
fn a_thousand_long_rows_go_into_a_listed_world_and_no_token_or_address_is_kept() {
    let folder = Folder::new();
    let server = folder.serve(&["--log-requests"]);
    let world = World::make(&server, "class");
    let row = |number| format!("Pupil {number},{}@school.example\n", "x".repeat(100));
    let list = String::from_iter((0..1_000).map(row));
    send(&world.player("Eve"), "name=1", &list).refused(413, "body_too_large");

    let rows = import(&world.admin(), "name=1", &list);
    assert_eq!(column(&rows, "status"), json!(vec!["created"; 1_000]));
    assert_eq!(
        column(&world.admin().list("/players?limit=500")[1..], "name"),
        column(&rows, "name")
    );
    assert!(server.admin().list("/players").is_empty());
    let token = rows[999]["token"].as_str().unwrap();
    assert_has!(world.guest().with_token(token).get("/players/me").expect(200), {"name": "Pupil 999"});

    let kept = run(&["export", "--store", &folder.path("world.db")]).succeeds() + &server.log();
    assert!(kept.contains("Pupil 999") && !kept.contains(token) && !kept.contains("@school"));
}
