//! Hosting and entering tournaments in few words, and making days pass.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::hosting::tools::eventually;
use crate::support::{Answer, Client, Folder, Server, Thing, run};

pub const DAY: Duration = Duration::from_secs(86_400);
/// Between rounds, it keeps a tournament in its first round for as long as a test lasts.
pub const HOUR: u64 = 3_600;

/// A fighter with wealth 50, and these levels.
#[track_caller]
pub fn skilled(owner: &Client, skills: Value) -> Thing {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let name = format!("Entrant {}", MADE.fetch_add(1, Ordering::Relaxed));
    owner.create("/fighters", json!({"name": name, "age": 30, "wealth": 50, "skills": skills}))
}

/// A fighter with one level in every skill, so that no lot changes its results.
#[track_caller]
pub fn all_rounder(owner: &Client, level: u8) -> Thing {
    let skills =
        json!({"spear": level, "mace": level, "broadsword": level, "unarmed_combat": level});
    skilled(owner, skills)
}

/// More fighters than one step of the server deals with, if `count` is in the hundreds.
pub fn crowd(owner: &Client, count: usize) -> Vec<Thing> {
    let share = |first| (first..count).step_by(8).map(|n| all_rounder(owner, (n % 11) as u8));
    thread::scope(|scope| {
        let making =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|n| scope.spawn(move || Vec::from_iter(share(n))));
        making.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// Asks for a tournament named "Cup", with these settings besides.
pub fn try_to_host(host: &Client, format: &str, mut settings: Value) -> Answer {
    (settings["name"], settings["format"]) = ("Cup".into(), format.into());
    host.post("/tournaments", settings)
}

#[track_caller]
pub fn open(host: &Client, format: &str, settings: Value) -> Thing {
    host.thing("/tournaments", &try_to_host(host, format, settings).expect(201))
}

#[track_caller]
pub fn started(host: &Client, format: &str, settings: Value) -> Thing {
    let tournament = open(host, format, settings);
    tournament.act("start").expect(200);
    tournament
}

/// The thing at `path`, acted for by whoever acts as `entrant`.
fn for_owner_of(entrant: &Thing, path: String) -> Thing {
    let mut thing = entrant.clone();
    thing.path = path;
    thing
}

pub fn enter(tournament: &Thing, entrant: &Thing) -> Answer {
    for_owner_of(entrant, tournament.path.clone()).post("entries", json!({"entrant": entrant}))
}

pub fn entry(tournament: &Thing, entrant: &Thing) -> Thing {
    for_owner_of(entrant, format!("{}/entries/{entrant}", tournament.path))
}

pub fn draw(ladder: &Thing, entrant: &Thing) -> Answer {
    for_owner_of(entrant, ladder.path.clone()).post("matches", json!({"entrant": entrant}))
}

/// Draws a match, and gives it as the entrant's to play.
#[track_caller]
pub fn drawn(ladder: &Thing, entrant: &Thing) -> Thing {
    let id = draw(ladder, entrant).expect(201)["id"].as_str().unwrap().to_owned();
    let mut it = for_owner_of(entrant, format!("/matches/{id}"));
    it.id = id;
    it
}

/// Draws a match and plays it at once, with the spear.
pub fn climb(ladder: &Thing, entrant: &Thing) -> Answer {
    let body = json!({"entrant": entrant, "skill": "spear"});
    for_owner_of(entrant, ladder.path.clone()).post("matches", body)
}

/// The tournament, once it has this status.
#[track_caller]
pub fn once(tournament: &Thing, status: &str) -> Value {
    eventually(&format!("the tournament is {status}"), || tournament.get()["status"] == status);
    tournament.get()
}

#[track_caller]
pub fn standings(server: &Server, tournament: &Thing) -> Vec<Value> {
    server.admin().list(&format!("{}/standings?limit=500", tournament.path))
}

/// Oldest first.
#[track_caller]
pub fn matches(server: &Server, tournament: &Thing) -> Vec<Value> {
    let newest_first = server.admin().list(&format!("/matches?tournament={tournament}&limit=500"));
    newest_first.into_iter().rev().collect()
}

/// The one answer that succeeded, among those to a double click. The rest must be this refusal.
#[track_caller]
pub fn only_success(answers: Vec<Answer>, code: &str) -> Value {
    let (done, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.status < 300);
    for answer in refused {
        answer.refused(409, code);
    }
    assert_eq!(done.len(), 1);
    done[0].json()
}

/// The ids of a match's two sides, in no order of their own.
pub fn pair(it: &Value) -> [&str; 2] {
    let mut ids = ["challenger", "opponent"].map(|side| it[side]["id"].as_str().unwrap());
    ids.sort();
    ids
}

/// Audits a finished round robin of `count` fighters who began with 50, with one prize of 1,000.
#[track_caller]
pub fn assert_played_and_paid_once(server: &Server, tournament: &Thing, count: usize) {
    let events = |kind: &str| server.admin().list(&format!("/events?type={kind}&limit=500"));
    let (played, table) = (events("match.finished"), standings(server, tournament));
    let pairs: HashSet<_> = played.iter().map(|event| pair(&event["data"]["match"])).collect();
    assert_eq!([played.len(), pairs.len()], [count * (count - 1) / 2; 2]);
    assert_eq!([events("tournament.started").len(), events("tournament.finished").len()], [1, 1]);

    let first = table.iter().filter(|row| row["rank"] == 1).count();
    assert_eq!((table.len(), events("fighter.granted").len()), (count, first));
    for row in &table {
        let id = &row["entrant"]["id"];
        let won = played.iter().filter(|it| it["data"]["match"]["winner"]["id"] == *id).count();
        let prize = if row["rank"] == 1 { 1_000 / first } else { 0 };
        let wealth = server.admin().thing("/fighters", &row["entrant"]).get()["wealth"].take();
        let found = json!([row["points"], row["played"], row["prize"], wealth]);
        assert_eq!(found, json!([won, count - 1, prize, 50 + prize]));
    }
}

/// For a test of what a UTC day allows: waits out the last minute of one.
pub fn clear_of_midnight() {
    while Timestamp::now() + Duration::from_secs(60) > next_midnight() {
        thread::sleep(Duration::from_secs(1));
    }
}

pub fn next_midnight() -> Timestamp {
    Timestamp::from_second((Timestamp::now().as_second() / 86_400 + 1) * 86_400).unwrap()
}

impl Folder {
    /// A copy of the world in which everything happened, and is due, this many days earlier.
    pub fn after_days(&self, days: u64) -> Self {
        let export = run(&["export", "--store", &self.path("world.db")]).succeeds();
        let age = |line: &str| {
            let mut line = serde_json::from_str(line).unwrap();
            set_back(&mut line, days);
            format!("{line}\n")
        };
        let later = Self::new();
        let aged = later.write("export", export.lines().map(age).collect::<String>());
        run(&["import", "--store", &later.path("world.db"), &aged]).succeeds();
        later
    }
}

/// An export counts times in milliseconds since 1970, and a `day` in days.
fn set_back(value: &mut Value, days: u64) {
    const YEAR_2020: u64 = 1_577_836_800_000;
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| set_back(item, days)),
        Value::Object(fields) => {
            for (key, field) in fields {
                match field.as_u64().filter(|_| key == "day") {
                    Some(day) => *field = day.saturating_sub(days).into(),
                    None => set_back(field, days),
                }
            }
        }
        _ => {
            if let Some(time) = value.as_u64().filter(|&number| number > YEAR_2020) {
                *value = (time - days * 86_400_000).into();
            }
        }
    }
}
