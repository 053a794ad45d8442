//! Game files: their mistakes, their messages, and printing them.

use serde_json::json;

use super::pirates::{PIRATES, catalog};
use crate::support::{Folder, Server, run};

/// Each line of a file, and what must be said of it.
const MISTAKES: [(&str, &[&str]); 26] = [
    ("extends = 'arena'", &[]),
    ("fights.stake = 'ten'", &["fights.stake", "whole number"]),
    ("[theme]", &[]),
    ("language = 'French'", &["theme.language", "\"fr\""]),
    ("color = 'red;x:y'", &["theme.color", "#14345a"]),
    ("picture = 'javascript:alert(1)'", &["theme.picture", "https"]),
    ("titel = 'Corsaires'", &["unknown key theme.titel", "title"]),
    ("house_names = 'Anne'", &["theme.house_names", "[brackets]"]),
    ("[skills]", &[]),
    ("laser_gun = { name = 'Laser' }", &[]),
    ("lasergun = { name = 'Laser' }", &["reads the same as laser_gun", "rename"]),
    ("Sabre = { name = 'Sabre' }", &["skills.Sabre", "a-z"]),
    ("ruse = {}", &["skills.ruse", "needs `name`"]),
    ("canon = { name = '' }", &["skills.canon.name"]),
    ("[kinds]", &[]),
    ("pirate = { name = 'Pirate' }", &["kinds.pirate", "knight_errant"]),
    ("[types]", &[]),
    (
        "plasma = { name = 'P', letters = 'abc', resists = ['glase'] }",
        &["\"glase\"", "nearest id is glace"],
    ),
    ("glace = { name = 'G', letters = 'cde' }", &["\"c\" with plasma", "one type only"]),
    (
        "vide = { name = 'V', resists = ['glace'], vulnerable_to = ['glace'] }",
        &["both resists glace", "take it out"],
    ),
    ("feu = { name = 'F', letters = 'x-z' }", &["types.feu.letters", "spell out"]),
    ("[moves]", &[]),
    ("tir = { name = 'Tir', accuracy = 90 }", &["moves.tir.accuracy", "0 to 1"]),
    ("[species]", &[]),
    ("a = { name = 'A', type = 'feu', FIGURES, evolves = { level = 5, into = 'b' } }", &[]),
    (
        "b = { name = 'B', type = 'feu', FIGURES, evolves = { level = 9, into = 'a' } }",
        &["species.b.evolves", "must end"],
    ),
];

fn faulty_file() -> String {
    let figures = "hit_points = 9, attack = 9, defense = 9, speed = 9, moves = { tir = 1 }";
    MISTAKES.map(|(line, _)| line).join("\n").replace("FIGURES", figures)
}

#[track_caller]
fn assert_every_mistake_is_told(said: &[&str]) {
    let expected = Vec::from_iter((1..).zip(MISTAKES).filter(|(_, it)| !it.1.is_empty()));
    assert_eq!(said.len(), expected.len(), "{said:#?}");
    for (said, (line, (_, words))) in said.iter().zip(expected) {
        assert!(said.contains(&format!("line {line}: ")), "{line}: {said}");
        assert!(words.iter().all(|it| said.contains(it)), "{words:?}: {said}");
    }
}

#[test]
fn every_mistake_is_reported_at_once_with_its_line_and_its_fix() {
    let checked = run(&["rules", &Folder::new().write("mine.toml", faulty_file())]);
    assert_eq!((checked.code, &*checked.stdout), (Some(1), ""));
    assert_every_mistake_is_told(&Vec::from_iter(checked.stderr.lines()));

    let server = Server::new();
    let (admin, file) = (server.admin(), json!({"file": faulty_file()}));
    for problem in [
        server.refuses_field("/file", || admin.patch("/rules", file.clone())),
        server
            .refuses_field("/rules/file", || admin.post("/rules/preview", json!({"rules": file}))),
        server.refuses_field("/rules/file", || {
            admin.post("/worlds", json!({"name": "sea", "rules": file}))
        }),
    ] {
        let errors = problem["errors"].as_array().unwrap().iter();
        assert_every_mistake_is_told(&Vec::from_iter(
            errors.map(|it| it["detail"].as_str().unwrap()),
        ));
    }
    assert!(admin.list("/worlds").is_empty());
}

#[test]
fn a_table_that_is_too_small_or_too_large_is_told_its_limit() {
    let folder = Folder::new();
    for (table, count, limit) in [
        ("skills", 1, "at least 2"),
        ("skills", 13, "12 entries"),
        ("types", 0, "at least 1"),
        ("types", 25, "24 entries"),
        ("items", 501, "500 entries"),
    ] {
        let entries = String::from_iter((0..count).map(|it| format!("e{it}.name = 'E'\n")));
        let file = folder.write("mine.toml", format!("# Mine\n[{table}]\n{entries}"));
        run(&["rules", &file]).fails(&["line 2: ", table, limit]);
    }
}

#[test]
fn messages_come_from_a_path_relative_to_the_file_and_never_from_a_body() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("words")).unwrap();
    let text = "-wealth = crédits\n";
    let inline = folder.write("inline.toml", format!("messages.text = {text:?}"));
    let file = folder.write("mine.toml", "# Mine\nmessages.path = 'words/fr.ftl'");
    run(&["rules", &file]).fails(&["line 2: ", "words/fr.ftl"]);
    for saved in [format!("\u{FEFF}{}", text.replace('\n', "\r\n")), text.into()] {
        folder.write("words/fr.ftl", saved);
        assert_eq!(run(&["rules", &file]).succeeds(), run(&["rules", &inline]).succeeds());
    }

    let server = Server::with(&["--rules", &file]);
    assert_eq!(catalog(&server.guest())["messages"]["text"], text);
    let path = folder.path("words/fr.ftl");
    server.refuses_field("/messages/path", || {
        server.admin().patch("/rules", json!({"messages": {"path": path}}))
    });
    let enclosed = json!({"file": format!("messages.path = {path:?}")});
    server.refuses_field("/file", || server.admin().patch("/rules", enclosed));
}

#[test]
fn what_tiltyard_rules_prints_is_the_whole_game() {
    let folder = Folder::new();
    for game in ["classic", "league", "arena", "wilds", &folder.write("pirates.toml", PIRATES)] {
        let printed = run(&["rules", game]).succeeds();
        assert!(!printed.contains("extends ="), "{game}");
        assert_eq!(run(&["rules", &folder.write("mine.toml", &printed)]).succeeds(), printed);
        let server = Server::with(&["--rules", game]);
        let answer = server.admin().patch("/rules", json!({"file": printed})).expect(200);
        assert_eq!(answer["changes"], json!([]), "{game}");
    }
}
