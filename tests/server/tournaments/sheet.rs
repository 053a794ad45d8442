//! `standings.csv`

use serde_json::json;

use super::tools::{all_rounder, crowd, open, started};
use crate::hosting::tools::member;
use crate::support::Server;

#[test]
fn it_has_the_standings_with_a_byte_order_mark_for_spreadsheets() {
    let server = Server::new();
    let owner = server.player("Зоя");
    let [best, rest] =
        [(&owner, 9), (&server.guest(), 1)].map(|(owner, level)| all_rounder(owner, level));
    best.patch(json!({"name": "李, \"the Bold\""})).expect(200);
    rest.patch(json!({"name": "Bo"})).expect(200);
    let cup =
        started(&server.admin(), "knockout", json!({"entrants": [best, rest], "prizes": [30]}));

    let sheet = server.guest().get(&format!("{}/standings.csv", cup.path));
    assert_eq!(sheet.header("content-type"), Some("text/csv; charset=utf-8"));
    assert_eq!(sheet.seq(), server.seq());
    let rows = [
        "\u{FEFF}rank,entrant_id,entrant,owner_id,owner,points,played,bouts_won,withdrawn,prize",
        &format!("1,{best},\"李, \"\"the Bold\"\"\",{},Зоя,1,1,2,false,30", owner.me()),
        &format!("2,{rest},Bo,,,0,1,0,false,0"),
    ];
    assert_eq!(sheet.text, rows.join("\r\n") + "\r\n");
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let server = Server::new();
    for name in ["=1+1", "+A1", "-A1", "@SUM(A1)", "＝2+2"] {
        let body = json!({"name": name, "external_id": name});
        let token = server.admin().post("/players", body).expect(201)["token"].take();
        let fighter = all_rounder(&server.guest().with_token(token.as_str().unwrap()), 5);
        fighter.patch(json!({"name": format!(" {name}")})).expect(200);
        let cup = open(&server.admin(), "knockout", json!({"entrants": [fighter]}));
        let sheet = server.admin().get(&format!("{}/standings.csv", cup.path)).text;
        assert_eq!(sheet.matches(&format!(",'{name}")).count(), 3, "{sheet}");
    }
}

#[test]
fn no_cell_is_a_formula_whichever_separator_the_reader_splits_on() {
    let server = Server::new();
    let entrants = ["x;=1+1;", "x; @A1;-2", "x;\"=1+1\";", "x,=1+1,", ";;+1"].map(|name| {
        let fighter = all_rounder(&server.player(name), 5);
        fighter.patch(json!({"name": name})).expect(200);
        fighter
    });
    let cup = open(&server.admin(), "knockout", json!({"entrants": entrants}));
    let sheet = server.admin().get(&format!("{}/standings.csv", cup.path)).text;
    assert_eq!(sheet.matches(",x;'=1+1;,").count(), 2, "{sheet}");
    for separator in *b",;\t" {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator).flexible(true);
        for row in reader.from_reader(sheet.as_bytes()).records() {
            for cell in &row.unwrap() {
                assert!(!cell.trim().starts_with(['=', '+', '-', '@']), "{cell}");
            }
        }
    }
}

#[test]
fn it_has_every_row_and_not_a_page() {
    let server = Server::new();
    let ladder = open(&server.guest(), "ladder", json!({"entrants": crowd(&server.guest(), 510)}));
    assert_eq!(
        server.guest().get(&format!("{}/standings.csv", ladder.path)).text.lines().count(),
        511
    );
}

#[test]
fn the_admin_can_have_a_row_for_everyone_and_match_each_to_a_class_list() {
    let server = Server::new();
    let [ada, bo, cy] = [("Ada", "+447700900123"), ("Bo", "@bo"), ("Cy", "+1+1")]
        .map(|(name, id)| member(&server, name, id));
    let fighter = all_rounder(&ada, 5);
    fighter.patch(json!({"name": "Ace"})).expect(200);
    let cup = open(&server.admin(), "ladder", json!({"entrants": [fighter]}));
    let path = format!("{}/standings.csv?everyone=true", cup.path);
    assert_eq!(
        Vec::from_iter(server.admin().get(&path).text.lines().skip(1)),
        [
            format!(
                "1,{fighter},Ace,{},Ada,0,0,0,false,0,+447700900123,id:+447700900123",
                ada.me()
            ),
            format!(",,,{},Bo,,,,,,'@bo,id:@bo", bo.me()),
            format!(",,,{},Cy,,,,,,'+1+1,id:+1+1", cy.me()),
        ]
    );
    assert_eq!(server.admin().get(&path.replace("true", "false")).text.lines().count(), 2);
    ada.get(&path).refused(403, "forbidden");
    server.guest().get(&path).refused(401, "unauthorized");
}
