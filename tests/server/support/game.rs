//! Making things in the world and acting as them, in few words.

use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Answer, Client, Server};

/// A well-formed id that nothing has.
pub const NOBODY: &str = "01890000-0000-7000-8000-000000000000";

/// Something with a URL, and the caller who acts as it. It prints and serializes as its id.
#[derive(Clone)]
pub struct Thing {
    pub id: String,
    pub path: String,
    caller: Client,
}

impl Client {
    #[track_caller]
    pub fn create(&self, collection: &str, body: Value) -> Thing {
        self.thing(collection, &self.post(collection, body).expect(201))
    }

    /// The thing that `body` shows.
    #[track_caller]
    pub fn thing(&self, collection: &str, body: &Value) -> Thing {
        let id = body["id"].as_str().unwrap().to_owned();
        Thing { path: format!("{collection}/{id}"), id, caller: self.clone() }
    }

    /// The caller, as a player.
    #[track_caller]
    pub fn me(&self) -> Thing {
        self.thing("/players", &self.get("/players/me").expect(200))
    }

    /// A fighter with a name of its own, whose one skill is the spear.
    #[track_caller]
    pub fn fighter(&self, kind: &str, wealth: u64, spear: u8) -> Thing {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("Fighter {}", MADE.fetch_add(1, Ordering::Relaxed));
        let skills = json!({"spear": spear});
        let body =
            json!({"name": name, "age": 30, "wealth": wealth, "kind": kind, "skills": skills});
        self.create("/fighters", body)
    }

    /// A creature that never evolves, worth 70.
    #[track_caller]
    pub fn creature(&self, hit_points: u32, attack: u32, defense: u32) -> Thing {
        self.create("/creatures", Thing::creature_body(hit_points, attack, defense))
    }

    /// A creature that has become `species` at level 2 of `classic`, and has these figures now.
    #[track_caller]
    pub fn evolved(&self, species: &str, hit_points: u32, attack: u32, defense: u32) -> Thing {
        let mut body = Thing::creature_body(hit_points - 7, attack - 3, defense - 3);
        body["evolution"] = json!({"level": 2, "species": species});
        let creature = self.create("/creatures", body);
        creature.train(200).expect(200);
        creature
    }

    /// Every item of a list, through all its pages.
    #[track_caller]
    pub fn list(&self, path: &str) -> Vec<Value> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (mut items, mut cursor) = (Vec::new(), Value::Null);
        loop {
            let url = match cursor.as_str() {
                Some(cursor) => format!("{path}{joint}cursor={cursor}"),
                None => path.to_owned(),
            };
            let mut page = self.get(&url).expect(200);
            items.append(page["items"].as_array_mut().unwrap());
            // Events always have a next page: at their end, the cursor stands still.
            if page["next"].is_null() || page["next"] == cursor {
                return items;
            }
            cursor = page["next"].take();
        }
    }

    /// The ids of every item of a list, as an array.
    #[track_caller]
    pub fn ids(&self, path: &str) -> Value {
        super::column(&self.list(path), "id")
    }
}

impl Thing {
    pub fn creature_body(hit_points: u32, attack: u32, defense: u32) -> Value {
        json!({
            "species": "Newt", "max_hit_points": hit_points, "attack": attack, "defense": defense,
            "experience_value": 70,
        })
    }

    /// The same thing, acted for by another caller.
    pub fn by(&self, caller: &Client) -> Self {
        Self { caller: caller.clone(), ..self.clone() }
    }

    /// The same thing and caller, after a restart.
    pub fn at(&self, server: &Server) -> Self {
        self.by(&self.caller.at(&server.url))
    }

    /// The thing as it is now.
    #[track_caller]
    pub fn get(&self) -> Value {
        self.caller.get(&self.path).expect(200)
    }

    /// The thing as an event, a contest or an action would show it now.
    #[track_caller]
    pub fn state(&self) -> Value {
        super::without_metadata(self.get())
    }

    pub fn act(&self, action: &str) -> Answer {
        self.caller.act(&format!("{}/{action}", self.path))
    }

    pub fn post(&self, action: &str, body: Value) -> Answer {
        self.caller.post(&format!("{}/{action}", self.path), body)
    }

    pub fn patch(&self, body: Value) -> Answer {
        self.caller.patch(&self.path, body)
    }

    pub fn delete(&self) -> Answer {
        self.caller.delete(&self.path)
    }

    /// Challenges with the spear.
    pub fn challenge(&self, opponent: &Self) -> Answer {
        self.post("challenges", json!({"opponent": opponent, "skill": "spear"}))
    }

    /// Leaves a request with a warrior or knight, and gives it as the opponent's to answer.
    #[track_caller]
    pub fn request(&self, opponent: &Self) -> Self {
        let outcome = self.challenge(opponent).expect(201);
        assert_eq!(outcome["challenge"]["status"], "pending");
        opponent.caller.thing("/challenges", &outcome["challenge"])
    }

    /// The outcome of a fight with the spear, accepted where that is needed.
    #[track_caller]
    pub fn fight(&self, opponent: &Self) -> Value {
        let outcome = self.challenge(opponent).expect(201);
        if outcome["fight"].is_object() {
            return outcome;
        }
        opponent.caller.thing("/challenges", &outcome["challenge"]).act("accept").expect(200)
    }

    /// A `strike`, an `attack` or a `special-attack`.
    pub fn hit(&self, how: &str, target: &Self) -> Answer {
        self.post(how, json!({"target": target}))
    }

    pub fn train(&self, amount: u64) -> Answer {
        self.post("experience", json!({"amount": amount}))
    }

    pub fn propose(&self, opponent: &Self) -> Answer {
        self.caller.post("/battles", json!({"challenger": self, "opponent": opponent}))
    }

    /// Proposes a battle, and gives it as the opponent's to answer.
    #[track_caller]
    pub fn proposal(&self, opponent: &Self) -> Self {
        opponent.caller.thing("/battles", &self.propose(opponent).expect(201))
    }

    /// Starts a battle, and gives it with the side to move and the side that waits.
    #[track_caller]
    pub fn battle<'a>(&'a self, opponent: &'a Self) -> (Self, &'a Self, &'a Self) {
        let battle = self.proposal(opponent);
        if battle.act("accept").expect(200)["battle"]["to_move"]["id"] == self.id {
            (battle, self, opponent)
        } else {
            (battle, opponent, self)
        }
    }

    /// Has the server play a whole battle, and gives it as it ended.
    #[track_caller]
    pub fn auto_battle(&self, opponent: &Self) -> Value {
        let body = json!({"challenger": self, "opponent": opponent, "auto": true});
        let battle = self.caller.create("/battles", body).by(&opponent.caller);
        battle.post("accept", json!({"auto": true})).expect(200)["battle"].take()
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.id)
    }
}

impl Serialize for Thing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}
