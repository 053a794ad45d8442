//! A listed world, and its callers.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

pub use crate::operations::tools::{add_person, eventually, metric};
use crate::support::{Answer, Client, Server, Thing};

pub struct World {
    pub url: String,
    pub token: String,
    name: String,
}

pub fn try_to_make(server: &Server, name: &str) -> Answer {
    server.admin().post("/worlds", json!({"name": name, "rules": "classic"}))
}

pub fn listed(server: &Server) -> BTreeSet<String> {
    let worlds = server.admin().list("/worlds");
    worlds.iter().map(|world| world["name"].as_str().unwrap().into()).collect()
}

pub fn names<const N: usize>(names: [&str; N]) -> BTreeSet<String> {
    names.map(Into::into).into()
}

pub fn wait_until_all_sleep(server: &Server) {
    let mut rounds_asleep = 0;
    // The gauge is up to a round old.
    eventually("every world sleeps", || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        let asleep = metric(server, r#"worlds{state="awake"}"#) == 0.0;
        rounds_asleep = if asleep { rounds_asleep + 1 } else { 0 };
        rounds_asleep == 5
    });
}

impl World {
    #[track_caller]
    pub fn make(server: &Server, name: &str) -> Self {
        Self::from(server, &try_to_make(server, name))
    }

    #[track_caller]
    pub fn ruled(server: &Server, name: &str, rules: Value) -> Self {
        Self::from(server, &server.admin().post("/worlds", json!({"name": name, "rules": rules})))
    }

    /// From an answer that issues its token.
    #[track_caller]
    pub fn from(server: &Server, answer: &Answer) -> Self {
        let issued = answer.expect(201);
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        Self::named(server, &text(&issued["world"]["name"]), &text(&issued["token"]))
    }

    pub fn named(server: &Server, name: &str, token: &str) -> Self {
        Self {
            url: format!("{}/worlds/{name}", server.url),
            token: token.into(),
            name: name.into(),
        }
    }

    /// The same world, on another node or after a restart.
    pub fn at(&self, server: &Server) -> Self {
        Self::named(server, &self.name, &self.token)
    }

    pub fn guest(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn admin(&self) -> Client {
        self.guest().with_token(&self.token)
    }

    #[track_caller]
    pub fn player(&self, name: &str) -> Client {
        let signed_up = self.admin().post("/players", json!({"name": name})).expect(201);
        self.guest().with_token(signed_up["token"].as_str().unwrap())
    }

    /// All that its admin can read of it.
    #[track_caller]
    pub fn contents(&self) -> Value {
        contents(&self.admin())
    }

    /// A knockout of four with a prize, which starts by itself.
    #[track_caller]
    pub fn cup_in(&self, seconds: i64) -> Thing {
        let admin = self.admin();
        let entrants = [1, 2, 3, 4].map(|spear| admin.fighter("fighter", 100, spear));
        let starts_at = (Timestamp::now() + SignedDuration::from_secs(seconds)).to_string();
        let cup = json!({
            "name": "Cup", "format": "knockout", "entrants": entrants, "prizes": [1_000],
            "starts_at": starts_at,
        });
        admin.create("/tournaments", cup)
    }

    #[track_caller]
    pub fn assert_the_cup_was_played_once(&self) {
        let count = |kind| self.admin().list(&format!("/events?type={kind}")).len();
        let kinds = ["tournament.started", "match.finished", "tournament.finished"];
        assert_eq!(kinds.map(count), [1, 3, 1]);
        let fighters = self.admin().list("/fighters");
        assert_eq!(fighters.iter().map(|it| it["wealth"].as_u64().unwrap()).sum::<u64>(), 1_400);
    }
}

#[track_caller]
pub fn contents(admin: &Client) -> Value {
    let lists = [
        "players",
        "people",
        "fighters",
        "challenges",
        "fights",
        "creatures",
        "teams",
        "battles",
        "tournaments",
        "matches",
        "events",
    ];
    let lists = lists.map(|list| admin.list(&format!("/{list}?limit=500")));
    json!([admin.get("/").expect(200)["world_id"], admin.get("/rules").expect(200), lists])
}
