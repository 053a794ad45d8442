//! Non-interference: the server reveals nothing of skill levels beyond who won.
//!
//! Two servers with one seed play the same script, with different levels that leave each winner
//! the same. All that they say must then be the same, apart from ids, tokens and times.

use std::collections::HashMap;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Answer, Client, Folder, Server};

/// No gain in the script closes the gap between `strong` and `weak`.
struct Levels {
    strong: u8,
    weak: u8,
    /// Of two who meet once, so that luck decides.
    equal: u8,
    /// Never fought with.
    unused: u8,
    out_of_range: u8,
}

const LOW: Levels = Levels { strong: 7, weak: 0, equal: 2, unused: 1, out_of_range: 11 };
/// At 10 nothing can rise, which must not show either.
const HIGH: Levels = Levels { strong: 10, weak: 3, equal: 10, unused: 4, out_of_range: 97 };

#[test]
fn worlds_that_differ_only_in_levels_give_the_same_answers_refusals_events_and_logs() {
    for seed in ["1", "2"] {
        let (low, high) = (transcript(seed, &LOW), transcript(seed, &HIGH));
        assert_eq!(low.lines().count(), high.lines().count());
        for (low, high) in low.lines().zip(high.lines()) {
            assert_eq!(low, high);
        }
    }
}

#[test]
fn the_transcript_does_show_a_different_winner() {
    assert!(transcript("1", &LOW) != transcript("1", &Levels { strong: 0, weak: 7, ..LOW }));
}

fn transcript(seed: &str, levels: &Levels) -> String {
    let folder = Folder::new();
    let rules = folder.write("rules.toml", "entry.skill_budget = 20");
    let logging = ["--log-requests", "--log-level=trace", "--log-format=json"];
    let mut server = Server::with(&[&["--seed", seed, "--rules", &rules], &logging[..]].concat());

    let mut said = String::new();
    play(&server, levels, |answer| {
        let mut headers = answer.headers.clone();
        for varying in ["date", "x-request-id"] {
            headers.remove(varying);
        }
        said += &format!("{} {headers:?} {}\n", answer.status, answer.text);
        serde_json::from_str(&answer.text).unwrap_or_default()
    });
    // Timings and memory differ from run to run; counts must not.
    let metrics = server.admin().get("/metrics").text;
    let mut counts: Vec<_> = metrics.split_inclusive('\n').filter(|it| is_a_count(it)).collect();
    counts.sort();
    said.extend(counts);

    server.stop(Signal::TERM);
    let log = server.log().replace(server.address(), "ADDRESS");
    assert!(log.contains("/challenges"), "requests were not logged: {log}");
    for line in log.lines() {
        said += &format!("{}\n", without_times(serde_json::from_str(line).unwrap()));
    }
    anonymous(&said)
}

fn play(server: &Server, levels: &Levels, mut hear: impl FnMut(Answer) -> Value) {
    let (ada, admin) = (server.player("Ada"), server.admin());
    let mut ages = 18..;
    let mut body = |kind: &str, spear: u8| {
        let skills = json!({"spear": spear, "mace": levels.unused});
        json!({"name": kind, "age": ages.next(), "wealth": 30, "kind": kind, "skills": skills})
    };

    let kinds = ["fighter", "wizard", "warrior", "knight_errant"];
    for (first, second) in kinds.into_iter().flat_map(|first| kinds.map(|second| (first, second))) {
        for (a, b, rounds) in [(levels.strong, levels.weak, 3), (levels.equal, levels.equal, 1)] {
            let [a, b] = [body(first, a), body(second, b)]
                .map(|body| ada.thing("/fighters", &hear(ada.post("/fighters", body))));
            for _ in 0..rounds {
                hear(a.challenge(&b));
                hear(b.act("challenges/accept-random"));
            }
            // Had a fight drawn more luck in one world, the treasures would now differ.
            hear(a.act("travel"));
            hear(a.act("return"));
            hear(a.hit("strike", &b));
            hear(admin.get(&a.path));
        }
    }

    let level = levels.strong;
    let person = hear(ada.post("/people", json!({"name": "Ida", "age": 30, "wealth": 5})));
    let person = ada.thing("/people", &person);
    for skills in [
        json!({"spear": levels.out_of_range}),
        json!({"spear": f64::from(level) + 0.5}),
        json!({"spear": level.to_string()}),
        json!({"spear": [level]}),
        json!({"sword": level}),
        json!({"spear": level, "Spear": level}),
        json!([level]),
        json!(level),
        json!({"spear": level, "mace": level, "broadsword": level}),
        json!({"spear": level}),
        json!({"spear": level}),
    ] {
        hear(person.post("enlist", json!({"skills": skills})));
    }
    play_tournaments(&admin, levels, &mut hear);
    for list in ["/people", "/fighters", "/fights", "/challenges", "/leaderboards/rating"] {
        hear(admin.get(&format!("{list}?limit=500")));
    }
    for list in ["/tournaments", "/matches", "/events"] {
        hear(admin.get(&format!("{list}?limit=500")));
    }
}

/// A lot may pick any skill, so here the levels are the same in all four.
fn play_tournaments(admin: &Client, levels: &Levels, hear: &mut impl FnMut(Answer) -> Value) {
    let mut ages = 100..;
    for field in [&[levels.strong, levels.weak, levels.weak][..], &[levels.equal; 4]] {
        let field = Vec::from_iter(field.iter().map(|&level| {
            let skills = json!({"spear": level, "mace": level, "broadsword": level, "unarmed_combat": level});
            let body = json!({"name": "Entrant", "age": ages.next(), "wealth": 30, "skills": skills});
            admin.thing("/fighters", &hear(admin.post("/fighters", body)))
        }));
        for query in [String::new(), "?for=battle".to_owned(), format!("?id={}", field[1])] {
            hear(admin.get(&format!("{}/opponents{query}", field[0].path)));
        }
        hear(admin.get(&format!("/actions?for={0},{0}:{1}", field[0], field[1])));
        for format in ["knockout", "round_robin", "ladder"] {
            let body = json!({"name": "Cup", "format": format, "entrants": field});
            let cup = admin.thing("/tournaments", &hear(admin.post("/tournaments", body)));
            hear(
                admin
                    .patch(&format!("{}/entries/{}", cup.path, field[0]), json!({"skill": "mace"})),
            );
            hear(cup.act("start"));
            for entrant in field.iter().filter(|_| format == "ladder") {
                let drawn = hear(cup.post("matches", json!({"entrant": entrant})));
                hear(admin.thing("/matches", &drawn).post("play", json!({"skill": "mace"})));
            }
            hear(cup.act("finish"));
            hear(admin.get(&format!("{}/standings", cup.path)));
            hear(admin.get(&format!("{}/standings.csv", cup.path)));
        }
    }
}

fn is_a_count(metric: &str) -> bool {
    metric.starts_with("tiltyard_") && metric.contains("_total") && !metric.contains("seconds")
}

fn without_times(mut line: Value) -> Value {
    let varying = ["timestamp", "micros", "request_id"];
    line.as_object_mut().unwrap().retain(|key, _| !varying.contains(&key.as_str()));
    line
}

/// Numbers each id by its first appearance, and blanks each time.
pub fn anonymous(text: &str) -> String {
    let mut ids = HashMap::new();
    let is_edge = |it: char| !(it.is_ascii_alphanumeric() || "-:.".contains(it));
    let rewrite = |piece: &str| {
        let word = piece.trim_end_matches(is_edge);
        let stand_in = if let Ok(id) = uuid::Uuid::try_parse(word.trim_end_matches('.')) {
            let next = ids.len();
            format!("ID{}", ids.entry(id).or_insert(next))
        } else if word.parse::<jiff::Timestamp>().is_ok() {
            "TIME".to_owned()
        } else {
            return piece.to_owned();
        };
        stand_in + &piece[word.len()..]
    };
    text.split_inclusive(is_edge).map(rewrite).collect()
}
