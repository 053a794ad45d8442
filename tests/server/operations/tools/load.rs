//! Careful clients: each write has a key, and is sent again until some server answers it.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, RwLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::{Value, json};

use super::eventually;
use crate::support::{Answer, Client, Server, Thing, holds};

const CLIENTS: usize = 9;

pub struct Load {
    shared: Arc<Shared>,
    clients: Vec<JoinHandle<Vec<Told>>>,
}

struct Shared {
    servers: RwLock<Vec<Client>>,
    purse: Thing,
    rivals: [Thing; 2],
    ending: AtomicBool,
    answered: AtomicUsize,
    retried: AtomicUsize,
    replayed: AtomicUsize,
}

/// What a client was told: the event that its write made, and what that event must hold.
struct Told {
    seq: u64,
    data: Value,
}

/// All that the clients were told, once every write has its answer.
pub struct Ledger {
    shared: Arc<Shared>,
    told: Vec<Told>,
}

impl Load {
    /// Starts granting coins and fighting fights, each client going round the servers.
    pub fn on<'a>(servers: impl IntoIterator<Item = &'a Server>) -> Self {
        let servers: Vec<_> = servers.into_iter().map(Server::admin).collect();
        let shared = Arc::new(Shared {
            purse: servers[0].fighter("fighter", 1, 0),
            rivals: [(); 2].map(|()| servers[0].fighter("fighter", 1_000_000_000, 5)),
            servers: servers.into(),
            ending: false.into(),
            answered: 0.into(),
            retried: 0.into(),
            replayed: 0.into(),
        });
        let start = |client| {
            let shared = shared.clone();
            thread::spawn(move || (0..).map_while(|turn| shared.write(client, turn)).collect())
        };
        Self { clients: (0..CLIENTS).map(start).collect(), shared }
    }

    /// With no servers the clients wait, and call no port that may be someone else's by now.
    pub fn move_to<'a>(&self, servers: impl IntoIterator<Item = &'a Server>) {
        *self.shared.servers.write().unwrap() = servers.into_iter().map(Server::admin).collect();
    }

    /// Waits until this many more writes have been answered.
    #[track_caller]
    pub fn run_for(&self, writes: usize) {
        let goal = self.shared.answered.load(Relaxed) + writes;
        eventually("more writes are answered", || self.shared.answered.load(Relaxed) >= goal);
    }

    #[track_caller]
    pub fn finish(mut self) -> Ledger {
        self.shared.ending.store(true, Relaxed);
        eventually("every write is answered", || self.clients.iter().all(JoinHandle::is_finished));
        let told = self.clients.drain(..).flat_map(|client| client.join().unwrap()).collect();
        Ledger { shared: self.shared.clone(), told }
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        self.shared.ending.store(true, Relaxed);
        self.move_to([]);
    }
}

impl Shared {
    fn write(&self, client: usize, turn: usize) -> Option<Told> {
        if self.ending.load(Relaxed) {
            return None;
        }
        let key = format!("{} {client} {turn}", self.purse);
        let (path, body, parts) = if turn.is_multiple_of(2) {
            let grant = json!({"amount": 1, "reason": key});
            (format!("{}/grants", self.purse.path), grant, ["fighter", "reason"])
        } else {
            let challenge = json!({"opponent": self.rivals[1], "skill": "spear"});
            (format!("{}/challenges", self.rivals[0].path), challenge, ["challenger", "fight"])
        };
        let answer = self.insist(client, &key, &path, &body)?;
        assert!(matches!(answer.status, 200 | 201), "{answer:?}");
        self.answered.fetch_add(1, Relaxed);
        self.replayed.fetch_add(answer.header("idempotent-replayed").is_some().into(), Relaxed);
        let body = answer.json();
        let data = parts.iter().map(|&part| (part, body[part].clone())).collect();
        Some(Told { seq: answer.seq(), data })
    }

    /// Gives up only when the test has.
    fn insist(&self, client: usize, key: &str, path: &str, body: &Value) -> Option<Answer> {
        let mut failures = 0;
        loop {
            let servers = self.servers.read().unwrap().clone();
            if let Some(server) = servers.iter().cycle().nth(client + failures) {
                let keyed = server.with_header("Idempotency-Key", key);
                match keyed.try_send("POST", path, body.to_string().as_bytes()) {
                    Ok(answer) if answer.status != 503 => {
                        self.retried.fetch_add((failures > 0).into(), Relaxed);
                        return Some(answer);
                    }
                    _ => failures += 1,
                }
            } else if self.ending.load(Relaxed) {
                return None;
            }
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Ledger {
    pub fn writes(&self) -> usize {
        self.told.len()
    }

    /// Writes that were sent more than once.
    pub fn retried(&self) -> usize {
        self.shared.retried.load(Relaxed)
    }

    /// Writes that turned out to have happened already.
    pub fn replayed(&self) -> usize {
        self.shared.replayed.load(Relaxed)
    }

    /// Asserts that each write happened once, just as its client was told, in history and in the world.
    #[track_caller]
    pub fn audit(&self, server: &Server) {
        let events = server.events_after(0);
        assert!(
            events.iter().zip(1..).all(|(event, seq)| event["seq"] == seq),
            "history has a gap"
        );
        for Told { seq, data } in &self.told {
            let event = events.get(*seq as usize - 1).unwrap_or_else(|| panic!("{data} is lost"));
            assert!(holds(&event["data"], data), "a client was told {data}, and not {event}");
        }
        let seqs: HashSet<_> = self.told.iter().map(|told| told.seq).collect();
        assert_eq!(seqs.len(), self.writes(), "two writes were told of one event");

        let grants = self.told.iter().filter(|told| told.data["reason"].is_string()).count();
        assert_eq!(self.shared.purse.at(server).get()["wealth"], 1 + grants);
        let wins = |rival: &Thing| rival.at(server).get()["wins"].as_u64().unwrap() as usize;
        assert_eq!(self.shared.rivals.iter().map(wins).sum::<usize>(), self.writes() - grants);
    }
}
