//! The examples of the routes that keep the list of worlds.

use serde_json::{Value, json};

use super::game::Game;
use crate::http::api::cursor::Cursor;
use crate::http::api::request::prefix::Prefix;
use crate::http::api::routes::{ChangedWorld, ChangedWorlds, WorldView, WorldWithToken};
use crate::rules::NameKey;
use crate::world::commands::*;
use crate::world::{Caller, ListedWorld, TokenHash};

impl Game {
    pub(super) fn worlds(&mut self) {
        self.caller = Caller::Admin;
        let (name, token) = (NameKey::trusted("north"), TokenHash::of(b"north"));
        let listed =
            self.play(ListWorld { name, token, max_entities: 100_000, game: None, max_worlds: 1 });
        let world = WorldView::of(&listed, &Prefix::default());
        let issued = WorldWithToken { world, token: format!("tilt_{}", "x".repeat(43)) };
        self.show(&["createWorld"], json!({"name": "north", "rules": "arena"}), &issued);
        self.show(&["createWorldToken"], Value::Null, &issued);
        self.show_thing(&[], &["listWorlds"], Value::Null, issued.world);
        let edited =
            WorldView::of(&ListedWorld { max_entities: 500_000, ..listed }, &Prefix::default());
        self.show(&["editWorld"], json!({"max_entities": 500_000}), &edited);
        let items = vec![ChangedWorld { name: "north".into(), seq: 42 }];
        let next = Cursor::WorldChanges(vec![(u64::MAX / 3, 7)]).to_text();
        self.show(&["listWorldChanges"], Value::Null, ChangedWorlds { items, next });
    }
}
