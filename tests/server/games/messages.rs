//! A game's own messages, and the built-in French.

use serde_json::{Value, json};

use crate::support::{Client, Folder, Server, Thing, assert_has, column, run};

const CORSAIRES: &str = r#"
[theme]
language = "fr"

[skills]
laser = { name = "Laser" }
sabre = { name = "Sabre" }
ruse = { name = "Ruse" }

[kinds]
knight_errant = { name = "Explorateur" }

[entry]
skill_budget = 12

[messages]
text = """
-wealth = crédits
fight-finished = { $winner } a battu { $loser } ({ $skill }) et gagne { $prize } { -wealth }.
"""
"#;

fn body(name: &str, kind: &str, level: u8) -> Value {
    let skills = json!({"laser": level, "sabre": 0, "ruse": level / 2});
    json!({"name": name, "age": 30, "wealth": 100, "kind": kind, "skills": skills})
}

fn corsair(client: &Client, name: &str, level: u8) -> Thing {
    client.create("/fighters", body(name, "fighter", level))
}

fn duel(challenger: &Thing, opponent: &Thing) -> Value {
    challenger.post("challenges", json!({"opponent": opponent, "skill": "laser"})).expect(201)
}

fn amend(server: &Server, text: &str) -> Value {
    server.admin().patch("/rules", json!({"messages": {"text": text}})).expect(200)
}

#[test]
fn summaries_streams_and_history_use_the_games_words_and_fall_back_to_french() {
    let server = Server::ruled(CORSAIRES);
    let guest = server.guest();
    let explorer = guest.create("/fighters", body("Zoé", "knight_errant", 1));
    assert_has!(explorer.get(), {
        "summary": "Zoé, explorateur de 30 ans, possède 100 en crédits.",
        "description": "Combattant de classe Explorateur",
    });
    let (anne, bob) = (corsair(&guest, "Anne { $prize }", 8), corsair(&guest, "Bob }", 0));
    let mut stream = guest.stream("?type=fight.finished");
    let told = "Anne { $prize } a battu Bob } (Laser) et gagne 10 crédits.";
    assert_has!(duel(&anne, &bob), {"summary": told, "fight": {"summary": told}});
    assert_eq!(stream.event()["summary"], told);
    assert_eq!(guest.list("/fights")[0]["summary"], told);
    assert_has!(guest.get("/catalog").expect(200), {"words": {
        "wealth": {"singular": "crédits", "plural": "crédits"},
        "creature": {"singular": "créature", "plural": "créatures"},
    }});
}

#[test]
fn refusals_by_the_rules_are_translated_and_errors_of_form_are_not() {
    let server = Server::ruled(CORSAIRES);
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let anne = corsair(&guest, "Anne", 1);
    let own = json!({"opponent": anne, "skill": "ruse"});
    assert_has!(anne.post("challenges", own).refused(422, "self_challenge"), {
        "detail": "Anne doit défier quelqu'un d'autre.",
        "subject": {"name": "Anne"},
    });
    let over = "La somme des 3 niveaux de compétence ne peut pas dépasser 12.";
    assert_has!(ada.post("/fighters", body("Max", "fighter", 10)).refused(422, "over_budget"), {
        "detail": over,
        "errors": [{"pointer": "/skills", "detail": over}],
    });
    let forbidden = ada.patch("/rules", json!({})).refused(403, "forbidden");
    assert_eq!(forbidden["detail"], "Seul l'administrateur peut changer les règles.");
    let missing = guest.get(&format!("/battles/{anne}")).refused(404, "not_found");
    assert_eq!(missing["detail"], "Aucune bataille n'a cet identifiant.");
    let malformed = guest.post("/people", json!({})).refused(422, "invalid_field");
    assert!(malformed["detail"].as_str().unwrap().starts_with("`name` is "), "{malformed}");
}

#[test]
fn a_patch_merges_by_id_and_retells_history_also_after_a_restart() {
    let folder = Folder::new();
    let server = folder.serve_ruled(CORSAIRES);
    duel(&corsair(&server.guest(), "Anne", 8), &corsair(&server.guest(), "Bob", 0));
    let told = |server: &Server| {
        let query = "?after=0&type=fight.finished";
        let listed = server.guest().get(&format!("/events{query}")).expect(200);
        assert_eq!(server.guest().stream(query).event(), listed["items"][0]);
        listed["items"][0]["summary"].clone()
    };
    assert_eq!(told(&server), "Anne a battu Bob (Laser) et gagne 10 crédits.");
    assert_eq!(amend(&server, "-wealth = écus")["changes"], json!(["messages: changed"]));
    assert_eq!(amend(&server, "-wealth = écus")["changes"], json!([]));
    assert_eq!(told(&server), "Anne a battu Bob (Laser) et gagne 10 écus.");
    drop(server);
    assert_eq!(told(&folder.serve(&[])), "Anne a battu Bob (Laser) et gagne 10 écus.");
}

#[test]
fn a_language_with_no_translation_has_its_own_plurals_and_falls_back_to_english() {
    let server = Server::ruled(
        "theme.language = 'pl'\nskills.a.name = 'Łuk'\nskills.b.name = 'B'\nskills.c.name = 'C'\nentry.skill_budget = 1",
    );
    let text =
        "granted = { $amount } { $amount ->\n [one] złoty\n [few] złote\n *[many] złotych\n }";
    amend(&server, text);
    let person = server.admin().create("/people", json!({"name": "Ola"}));
    let grants = [1, 22, 25, -1].map(|it| person.post("grants", json!({"amount": it})).expect(200));
    assert_eq!(
        column(&grants, "summary"),
        json!(["1 złoty", "22 złote", "25 złotych", "Ola spent 1."])
    );
    let fighter =
        json!({"name": "Jan", "age": 30, "wealth": 1, "skills": {"a": 1, "b": 1, "c": 1}});
    let over = server.guest().post("/fighters", fighter).refused(422, "over_budget");
    assert_eq!(over["detail"], "The three skill levels may add up to 1 at most.");
}

#[test]
fn each_world_of_a_server_has_its_own_words() {
    let server = Server::new();
    let rules = json!({"theme": {"language": "fr"}});
    server.admin().post("/worlds", json!({"name": "paris", "rules": rules})).expect(201);
    let detail = |world: &str| {
        let path = format!("{world}/fights/00000000-0000-4000-8000-000000000001");
        server.guest().get(&path).refused(404, "not_found")["detail"].clone()
    };
    assert_eq!(detail("/worlds/paris"), "Aucun combat n'a cet identifiant.");
    assert_eq!(detail(""), "No fight has this id.");
}

#[test]
fn an_erased_name_leaves_the_games_own_sentences() {
    let server = Server::ruled(CORSAIRES);
    let guest = server.guest();
    let (anne, bob) = (corsair(&guest, "Anne", 8), corsair(&guest, "Barnabé", 0));
    duel(&anne, &bob);
    let erasure = server.admin().post("/erasures", json!({"subject": bob}));
    assert!(erasure.json()["id"].is_string());
    let summary = guest.list("/fights")[0]["summary"].to_string();
    assert!(summary.contains("Anne a battu") && !summary.contains("Barnabé"), "{summary}");
    assert!(!json!(server.events_after(0)).to_string().contains("Barnabé"));
}

#[test]
fn a_faulty_text_is_refused_with_its_lines_and_changes_nothing() {
    let text = "-wealth = or\ndeleted = { $nom }\nfight-finishd = x\n";
    let server = Server::new();
    let patch = || server.admin().patch("/rules", json!({"messages": {"text": text}}));
    let detail = server.refuses(422, "invalid_field", patch)["detail"].to_string();
    for part in ["line 2", "`$name`", "line 3", "`fight-finished`"] {
        assert!(detail.contains(part), "{detail}");
    }
    let assert_faults = |file: &str, places: [&str; 2]| {
        let refused = run(&["rules", file]);
        let lines: Vec<_> = refused.stderr.lines().collect();
        assert_eq!((refused.code, lines.len()), (Some(1), 2), "{refused:?}");
        assert!(lines.iter().zip(places).all(|(line, place)| line.contains(place)), "{refused:?}");
    };
    let folder = Folder::new();
    let inline = folder.write("inline.toml", format!("[messages]\ntext = \"\"\"\n{text}\"\"\""));
    assert_faults(&inline, ["line 4: ", "line 5: "]);
    folder.write("mine.ftl", text);
    let apart = folder.write("apart.toml", "\n\n\n\n[messages]\npath = 'mine.ftl'");
    assert_faults(&apart, ["mine.ftl, line 2: ", "mine.ftl, line 3: "]);
}

#[test]
fn the_printed_messages_are_a_valid_start_for_a_game() {
    let english = run(&["messages"]).succeeds();
    assert!(english.contains("#   $prize (number)") && english.contains("\nfight-finished = "));
    let french = run(&["messages", "--language", "fr"]).succeeds();
    assert!(french.contains("Model-translated"));
    run(&["messages", "--language", "de"]).fails(&["`de`", "en and fr"]);

    let folder = Folder::new();
    folder.write("mine.ftl", format!("\u{feff}{}", french.replace('\n', "\r\n")));
    let server =
        Server::with(&["--rules", &folder.write("game.toml", "messages.path = 'mine.ftl'")]);
    server.player("Ada");
    assert_eq!(server.events_after(0).pop().unwrap()["summary"], "Ada a rejoint le jeu.");
}
