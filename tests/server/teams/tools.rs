//! A small game, and a player with a team in it.

use serde_json::{Value, json};

use crate::support::{Answer, Client, Server, Thing, column};

pub const GAME: &str = include_str!("game.toml");

/// The game, with these rules as dotted keys.
pub fn game_with(rules: &str) -> Server {
    Server::ruled(&format!("{rules}\n{GAME}"))
}

pub fn game() -> Server {
    game_with("")
}

#[track_caller]
pub fn starter(owner: &Client, species: &str) -> Thing {
    owner.create("/creatures", json!({"species_id": species}))
}

/// Has the admin give the player some of an item.
#[track_caller]
pub fn give(server: &Server, player: &Client, item: &str, quantity: i64) {
    let body = json!({"item": item, "quantity": quantity});
    player.me().by(&server.admin()).post("items", body).expect(200);
}

#[track_caller]
pub fn held(player: &Client, item: &str) -> u64 {
    let items = player.list("/players/me/items");
    items.iter().find(|it| it["item"] == item).map_or(0, |it| it["quantity"].as_u64().unwrap())
}

/// The choices among a Turn's options, sorted.
pub fn choices(turn: &Value) -> Vec<String> {
    let all = column(turn["options"].as_array().unwrap(), "choice");
    let mut all: Vec<String> = serde_json::from_value(all).unwrap();
    all.sort();
    all
}

#[track_caller]
pub fn option<'a>(turn: &'a Value, choice: &str) -> &'a Value {
    turn["options"].as_array().unwrap().iter().find(|it| it["choice"] == choice).unwrap()
}

/// A player with one team.
#[derive(Clone)]
pub struct Trainer {
    pub client: Client,
    pub team: Thing,
    pub members: Vec<Thing>,
}

impl Trainer {
    /// With no species, the team is dealt.
    #[track_caller]
    pub fn new(server: &Server, name: &str, species: &[&str]) -> Self {
        Self::of(&server.player(name), &format!("{name}'s Team"), species)
    }

    #[track_caller]
    pub fn of(client: &Client, team: &str, species: &[&str]) -> Self {
        let members = Vec::from_iter(species.iter().map(|it| starter(client, it)));
        let listed = Vec::from_iter(members.iter().map(|it| json!({"creature": it})));
        let team = client.create("/teams", json!({"name": team, "members": listed}));
        Self { client: client.clone(), team, members }
    }

    /// Ada with a hare, and Bo with a toad, which is slower.
    #[track_caller]
    pub fn pair(server: &Server) -> [Self; 2] {
        [Self::new(server, "Ada", &["hare"]), Self::new(server, "Bo", &["toad"])]
    }

    /// Gives every member these moves.
    #[track_caller]
    pub fn taking(self, moves: &[&str]) -> Self {
        let members = self.members.iter().map(|it| json!({"creature": it, "moves": moves}));
        self.team.patch(json!({"members": Vec::from_iter(members)})).expect(200);
        self
    }

    /// The same team, acted for by another caller.
    pub fn by(&self, client: &Client) -> Self {
        let members = self.members.iter().map(|it| it.by(client)).collect();
        Self { client: client.clone(), team: self.team.by(client), members }
    }

    /// The same player, on another node or after a restart.
    pub fn at(&self, server: &Server) -> Self {
        self.by(&self.client.at(&server.url))
    }

    pub fn keyed(&self, key: &str) -> Self {
        self.by(&self.client.with_header("Idempotency-Key", key))
    }

    /// Proposes a battle, which the other accepts.
    #[track_caller]
    pub fn battle(&self, other: &Self) -> Thing {
        let battle = self.team.proposal(&other.team);
        battle.act("accept").expect(200);
        battle
    }

    #[track_caller]
    pub fn spar(&self) -> Thing {
        self.client.thing("/battles", &self.team.act("spar").expect(201))
    }

    #[track_caller]
    pub fn explore(&self, region: &str) -> Thing {
        let begun = self.team.post("explore", json!({"region": region})).expect(201);
        self.client.thing("/battles", &begun)
    }

    pub fn turn(&self, battle: &Thing) -> Answer {
        self.client.get(&format!("{}/turn?team={}", battle.path, self.team))
    }

    pub fn turns(&self, query: &str) -> Answer {
        self.client.get(&format!("{}/turns{query}", self.team.path))
    }

    pub fn moves(&self) -> Answer {
        self.client.get(&format!("{}/moves", self.team.path))
    }

    pub fn choose(&self, battle: &Thing, turn: u64, choice: &str) -> Answer {
        let body = json!({"team": self.team, "turn": turn, "choice": choice});
        battle.by(&self.client).post("choices", body)
    }

    pub fn forfeit(&self, battle: &Thing) -> Answer {
        battle.by(&self.client).post("forfeit", json!({"side": self.team}))
    }
}

/// Makes both choices of a turn, and gives the battle afterwards.
#[track_caller]
pub fn play(battle: &Thing, turn: u64, sides: [(&Trainer, &str); 2]) -> Value {
    let [_, mut last] = sides.map(|(side, choice)| side.choose(battle, turn, choice).expect(200));
    last["battle"].take()
}

/// The hit points of each side's first member.
pub fn hit_points(battle: &Value) -> [u64; 2] {
    ["challenger", "opponent"]
        .map(|side| battle["teams"][side]["members"][0]["hit_points"].as_u64().unwrap())
}
