//! A new owner, and the things with which a route would succeed for them.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};

use crate::support::{ADMIN_TOKEN, Client, Server, Thing};
use crate::teams::tools::Trainer;

/// What goes into a route's braces, in order, and its query and body.
#[derive(Clone, Default)]
pub struct Request {
    parameters: Vec<String>,
    query: String,
    pub body: String,
}

pub fn plain() -> Request {
    Request::default()
}

pub fn on(parameter: impl ToString) -> Request {
    plain().and(parameter)
}

impl Request {
    pub fn and(mut self, parameter: impl ToString) -> Self {
        self.parameters.push(parameter.to_string());
        self
    }

    pub fn asking(self, query: String) -> Self {
        Self { query, ..self }
    }

    pub fn with(self, body: Value) -> Self {
        Self { body: body.to_string(), ..self }
    }

    pub fn path(&self, route: &str) -> String {
        let mut parameters = self.parameters.iter();
        let parts = route.split_once(' ').unwrap().1.split('/');
        let fill =
            |part| if str::starts_with(part, '{') { parameters.next().unwrap() } else { part };
        parts.map(fill).collect::<Vec<_>>().join("/") + &self.query
    }
}

/// A name that nothing has yet.
pub fn name() -> String {
    static GIVEN: AtomicU32 = AtomicU32::new(0);
    format!("Name {}", GIVEN.fetch_add(1, Ordering::Relaxed))
}

/// Those who are in every scene. All callers share the guest's connection.
pub struct Cast {
    pub guest: Client,
    pub admin: Client,
    pub other: Client,
    pub other_player: Thing,
}

impl Cast {
    pub fn new(server: &Server) -> Self {
        let guest = server.guest();
        let (other, other_player) = sign_up(&guest);
        Self { admin: guest.with_token(ADMIN_TOKEN), guest, other, other_player }
    }
}

fn sign_up(guest: &Client) -> (Client, Thing) {
    let signed_up = guest.post("/players", json!({"name": name()})).expect(201);
    let client = guest.with_token(signed_up["token"].as_str().unwrap());
    let player = client.thing("/players", &signed_up["player"]);
    (client, player)
}

pub struct Scene {
    pub owner: Client,
    pub player: Thing,
    pub admin: Client,
    other: Client,
}

impl Scene {
    pub fn new(cast: &Cast) -> Self {
        let (owner, player) = sign_up(&cast.guest);
        Self { owner, player, admin: cast.admin.clone(), other: cast.other.clone() }
    }

    pub fn person(&self) -> Thing {
        self.owner.create("/people", json!({"name": name(), "age": 30, "wealth": 50}))
    }

    pub fn fighter(&self, kind: &str) -> Thing {
        self.owner.fighter(kind, 500, 5)
    }

    pub fn knight(&self) -> Thing {
        self.fighter("knight_errant")
    }

    /// A warrior of the other player's.
    pub fn rival(&self) -> Thing {
        self.other.fighter("warrior", 500, 5)
    }

    /// A knight with a request to answer.
    pub fn challenged(&self) -> Thing {
        let knight = self.knight();
        self.rival().request(&knight);
        knight
    }

    pub fn creature(&self) -> Thing {
        self.owner.creature(30, 9, 2)
    }

    /// An open ladder of the owner's, with the other player's fighter in it.
    pub fn hosted(&self) -> (Thing, Thing) {
        ladder(&self.owner, &self.other)
    }

    /// An open ladder of the admin's, with the owner's fighter in it.
    pub fn entered(&self) -> (Thing, Thing) {
        ladder(&self.admin, &self.owner)
    }

    /// As [`Self::entered`], running, and with a rival to be drawn.
    pub fn climbing(&self) -> (Thing, Thing) {
        let (ladder, entrant) = self.entered();
        ladder.post("entries", json!({"entrant": self.rival()})).expect(201);
        ladder.act("start").expect(200);
        (ladder, entrant)
    }

    /// A match that the owner has yet to play.
    pub fn drawn(&self) -> Thing {
        let (ladder, entrant) = self.climbing();
        self.owner.create(&format!("{}/matches", ladder.path), json!({"entrant": entrant}))
    }

    /// A creature of the other player's.
    pub fn prey(&self) -> Thing {
        self.other.creature(30, 9, 2)
    }

    pub fn team(&self) -> Thing {
        Trainer::of(&self.owner, &name(), &["hare"]).team
    }

    /// A battle in which the owner's team has to choose, and that team.
    pub fn sparring(&self) -> (Thing, Thing) {
        let trainer = Trainer::of(&self.owner, &name(), &["hare"]);
        (trainer.spar(), trainer.team)
    }
}

fn ladder(host: &Client, player: &Client) -> (Thing, Thing) {
    let body = json!({"name": name(), "format": "ladder", "entries_per_player": 0});
    let (ladder, entrant) = (host.create("/tournaments", body), player.fighter("fighter", 50, 5));
    ladder.by(player).post("entries", json!({"entrant": entrant})).expect(201);
    (ladder, entrant)
}
