//! What a world held, and what a client has been told since, to compare with it after a fault.

use serde_json::{Value, json};

use crate::operations::tools::eventually;
use crate::support::{Answer, Client, Server, column};

const LISTS: [&str; 5] = ["players", "people", "fighters", "creatures", "events"];

/// As [`eventually`], but it asks less often, since many runs share the processor.
#[track_caller]
pub fn patiently(what: &str, mut condition: impl FnMut() -> bool) {
    eventually(what, || {
        let holds = condition();
        if !holds {
            std::thread::sleep(std::time::Duration::from_millis(60));
        }
        holds
    });
}

/// Sends a request until it gets an answer other than 503. Gives `None` if the server has died.
pub fn insist(client: &Client, method: &str, path: &str, body: Value) -> Option<Answer> {
    let body = if body.is_null() { String::new() } else { body.to_string() };
    let mut answer = None;
    patiently(&format!("{method} {path} is served again"), || {
        answer = client.try_send(method, path, body.as_bytes()).ok();
        answer.as_ref().is_none_or(|it| it.status != 503)
    });
    answer
}

/// The fields that time does not change, of everything in the world at this path.
pub fn contents(server: &Server, world: &str) -> Value {
    let list = |name| {
        let items = server.admin().list(&format!("{world}/{name}?limit=500"));
        let fields = ["id", "name", "wealth", "species", "seq", "type"];
        Value::from_iter(items.iter().map(|item| json!(fields.map(|field| &item[field]))))
    };
    json!(LISTS.map(list))
}

/// Asserts that the world still has these [`contents`], whatever has been added.
#[track_caller]
pub fn assert_keeps(server: &Server, world: &str, before: &Value) {
    let now = contents(server, world);
    for (index, name) in LISTS.iter().enumerate() {
        let [now, before] = [&now, before].map(|lists| lists[index].as_array().unwrap());
        assert!(now.starts_with(before), "{world}/{name} was {before:?}, and is {now:?}");
    }
}

/// Writes to one world. Each adds a person, with an idempotency key.
pub struct Ledger {
    path: String,
    /// The id that each answered write was given.
    answered: Vec<Value>,
}

impl Ledger {
    /// `world` is a path such as `/worlds/north`, or empty for the home world.
    pub fn of(world: &str) -> Self {
        Self { path: format!("{world}/people"), answered: Vec::new() }
    }

    /// Makes `count` more writes. Gives `None` if the server has died.
    pub fn write(&mut self, server: &Server, count: usize) -> Option<()> {
        for _ in 0..count {
            let mut person = self.send(server, self.answered.len())?.expect(201);
            self.answered.push(person["id"].take());
        }
        Some(())
    }

    /// Every answered write must be there, with its receipt. The next is a retry if it was sent and not answered,
    /// and must act once either way.
    pub fn audit(&mut self, server: &Server) {
        if let Some(last) = self.answered.last() {
            let again = self.send(server, self.answered.len() - 1).expect("the server died");
            assert_eq!(again.header("idempotent-replayed"), Some("true"), "{again:?}");
            assert_eq!(&again.expect(201)["id"], last);
        }
        self.write(server, 1).expect("the server died");
        let mut people = server.admin().list(&format!("{}?limit=500", self.path));
        people.retain(|it| it["name"].as_str().unwrap().starts_with("Write "));
        assert_eq!(column(&people, "id"), json!(self.answered));
    }

    fn send(&self, server: &Server, number: usize) -> Option<Answer> {
        let client = server.admin().with_header("Idempotency-Key", &format!("write-{number}"));
        insist(&client, "POST", &self.path, json!({"name": format!("Write {number}")}))
    }
}
