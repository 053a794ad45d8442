//! Examples of changing things, and of running a world.

use serde_json::{Value, json};

use super::game::Game;
use crate::http::api::input::class_list::Pupil;
use crate::http::api::routes::{Import, ImportedRow, Listed, Page, explanations};
use crate::rules::Name;
use crate::view::{self, View};
use crate::world::commands::*;
use crate::world::{Caller, Id, JsonPatch, Lookup, TokenHash};

impl Game {
    pub(super) fn hosting(&mut self, fighter: Id) {
        let player = self.caller.id().unwrap_or(Id::ADMIN);
        let tokens =
            self.world.account(player).map(|account| account.tokens.clone()).unwrap_or_default();
        let listed = tokens.iter().map(|token| Listed::of(token, self.caller));
        self.show(&["listTokens"], Value::Null, Page::new(listed, None::<Id>));

        let name = |name| Some(Name::trusted(name));
        let renamed = self.play(EditPlayer { name: name("Ada L"), ..EditPlayer::of(player) });
        self.show(
            &["editPlayer"],
            json!({"name": "Ada L"}),
            view::PlayerAnswer::updated((&renamed).into(), &self.catalog()),
        );
        let renamed = self.play(EditPerson { person: fighter, name: name("Morgan") });
        self.show(
            &["editPerson"],
            json!({"name": "Morgan"}),
            view::PersonAnswer::updated(&self.world.with_metadata(renamed), &self.catalog()),
        );
        let motto = json!({"motto": "Never twice"});
        let patch = MetadataPatch {
            metadata: JsonPatch::parse(&motto.to_string()).ok(),
            app_metadata: None,
        };
        let edit = EditFighter { fighter, name: name("Morgause"), auto_accept: None };
        let renamed = self.play(WithMetadata(edit, patch));
        self.show(
            &["editFighter"],
            json!({"name": "Morgause", "metadata": motto}),
            view::FighterAnswer::updated(&renamed, &self.catalog()),
        );
        let creature = self.world.creatures(&Default::default(), None, 1).items[0].id;
        let named =
            self.play(EditCreature { creature, nickname: Some(name("Rocky")), auto_accept: None });
        self.show(
            &["editCreature"],
            json!({"nickname": "Rocky"}),
            view::CreatureAnswer::updated(&self.world.with_metadata(named), &self.catalog()),
        );

        self.caller = Caller::Admin;
        let request = json!({"fights": {"stake": 15}});
        let change =
            view::RulesChange::of(&self.play(AmendRules(request.clone().into())), &self.catalog());
        self.show(&["previewRules"], json!({"rules": request}), &change);
        self.show(&["editRules"], request, &change);
        let stake = json!({"fights.stake": explanations()["fights.stake"]});
        self.show(&["getRuleExplanations"], Value::Null, stake);
        let erasure = self.play(BeginErasure { subject: creature, may_have_lived: true });
        self.show(
            &["erase", "getErasure"],
            json!({"subject": creature}),
            view::Erasure::from(&erasure),
        );
        self.class_list();
    }

    fn class_list(&mut self) {
        let (name, token) = (Name::trusted("Tam Miller"), format!("tilt_{}", "A".repeat(43)));
        let invitation = self.play(Invite {
            name: name.clone(),
            external_id: name.as_str().into(),
            token: TokenHash::of(token.as_bytes()),
            reissue: false,
            dry_run_after: None,
        });
        let text = name.to_string();
        let checked = Ok((name, text.as_str().into()));
        let pupil = Pupil { line: 1, name: text.clone(), external_id: text.clone(), checked };
        let items = vec![ImportedRow::of(pupil, Ok(invitation), token)];
        self.show(&["importPlayers"], json!(text), Import { columns: vec![text], items });
    }
}
