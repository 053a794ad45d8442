//! A small game with skills and types of its own, and a little play in it.

use serde_json::{Value, json};

use crate::support::{Answer, Client, Thing, assert_has};

pub const PIRATES: &str = r##"extends = "arena"

[theme]
title = "Corsaires"
language = "fr"
color = "#14345a"
house_names = ["Barbe-Grise", "La Comète"]

[skills]
laser = { name = "Laser" }
sabre = { name = "Sabre" }
ruse = { name = "Ruse" }

[kinds]
knight_errant = { name = "Explorateur" }

[types]
plasma = { name = "Plasma", color = "#e4572e", letters = "abcdefghijklm", resists = ["glace"] }
glace = { name = "Glace", letters = "nopqrstuvwxyz", vulnerable_to = ["plasma"] }

[messages]
text = """
-wealth = crédits
fight-finished = { $winner } a battu { $loser } ({ $skill }) et gagne { $prize } { -wealth }.
"""
"##;

/// The game as a body, under the classic rules, which let a test do anything at once. Its
/// tables are sorted by id.
pub fn sandbox() -> Value {
    toml::from_str(&PIRATES.replace("arena", "classic")).unwrap()
}

pub fn catalog(client: &Client) -> Value {
    client.get("/catalog").expect(200)
}

pub fn pirate(admin: &Client, name: &str, skills: Value) -> Thing {
    admin.create("/fighters", json!({"name": name, "age": 30, "wealth": 1_000, "skills": skills}))
}

pub fn challenge(challenger: &Thing, opponent: &Thing, skill: &str) -> Answer {
    challenger.post("challenges", json!({"opponent": opponent, "skill": skill}))
}

/// Each is the master of one skill, and knows nothing of the others.
pub fn masters(admin: &Client) -> [Thing; 3] {
    ["laser", "sabre", "ruse"].map(|skill| pirate(admin, skill, json!({skill: 10})))
}

#[track_caller]
pub fn assert_each_master_wins(masters: &[Thing; 3]) {
    for (place, skill) in ["laser", "sabre", "ruse"].into_iter().enumerate() {
        let outcome = challenge(&masters[(place + 1) % 3], &masters[place], skill).expect(201);
        assert_has!(outcome["fight"], {"skill": skill, "winner": {"id": masters[place]}});
    }
}

pub fn hatch(client: &Client, evolution: Value) -> Answer {
    let mut body = Thing::creature_body(10_000, 17, 0);
    body["evolution"] = evolution;
    client.post("/creatures", body)
}
