//! Steps that run a world: tokens, renaming, suspending, erasing and changing the rules.

use super::choices::*;
use super::{Step, menagerie, one_of};
use crate::rules::Luck;
use crate::rules::catalog::sketch::Sketch;
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::*;

/// Each key and its possible values. Closing the world is rare, since it stops most play.
const AMENDMENTS: [(&str, &[&str]); 14] = [
    ("entry.access", &["open", "players", "open", "invite", "closed"]),
    ("entry.access", &["open", "players"]),
    ("entry.private", &["false", "true"]),
    ("entry.same_owner_contests", &["false", "false", "true"]),
    ("fights.stake", &["0", "15", "-1"]),
    ("fights.skill_total", &["0", "12"]),
    ("daily.winnings", &["0", "25"]),
    ("daily.experience", &["0", "150"]),
    ("house.fighters", &["0", "1", "3", "9"]),
    ("house.wild_creatures", &["true", "true", "false"]),
    ("house.ladder", &["none", "weekly", "monthly"]),
    ("house.cup", &["none", "daily", "weekly"]),
    ("house.cup_prize", &["0", "9"]),
    ("house.teams", &["true", "false"]),
];

impl Step {
    pub(super) fn external_id(self) -> ExternalId {
        format!("chat:{}", self.dice[1] % 4).into()
    }
}

impl Yard {
    pub(super) fn change_tokens(
        &mut self,
        step: Step,
        token: TokenHash,
    ) -> Result<Output, Refusal> {
        let [a, b, c, _] = step.dice;
        let player = self.any(PLAYER, a);
        let by = self.caller(step.who, player);
        let newest = self.world.account(player).ok().and_then(|it| it.tokens.last());
        let label = (b > 99).then(|| step.name());
        match (c % 8, newest.map_or(Id::LAST, |it| it.hash.id())) {
            (0, _) => self.ask(by, RevokeTokens(player)),
            (1, token) => self.ask(by, RevokeToken { player, token }),
            (2, _) => self.ask(by, ReplaceLink { player, token, revoke_others: b < 64 }),
            (3 | 4, _) => self.ask(by, AddDevice { player, token, label }),
            _ => self.ask(by, AddToken { player, token, label }),
        }
    }

    pub(super) fn edit(&mut self, step: Step) -> Result<Output, Refusal> {
        let [_, b, c, d] = step.dice;
        let id = self.any(one_of(&[PLAYER, PERSON, FIGHTER, CREATURE], d), b);
        let by = self.caller(step.who, id);
        let name = (c % 3 != 0).then(|| step.name());
        let auto_accept = one_of(&[None, Some(true), Some(false)], c / 3);
        match d % 4 {
            0 => self.ask(by, EditPlayer { name, ..EditPlayer::of(id) }),
            1 => self.ask(by, EditPerson { person: id, name }),
            2 => self.ask(by, EditFighter { fighter: id, name, auto_accept }),
            _ => self.ask(by, EditCreature { creature: id, nickname: Some(name), auto_accept }),
        }
    }

    /// Suspends a player, or lifts their suspension.
    pub(super) fn suspend(&mut self, step: Step) -> Result<Output, Refusal> {
        let player = self.any(PLAYER, step.dice[0]);
        let suspended = self.world.account(player).ok().map(|it| !it.player.suspended);
        let external_id = one_of(&[None, Some(true), Some(false)], step.dice[2])
            .map(|has_one| has_one.then(|| step.external_id()));
        let suspension_reason = step.dice[3].is_multiple_of(2).then(|| step.name().as_str().into());
        let by = self.caller(step.who, Id::ADMIN);
        self.ask(by, EditPlayer { player, name: None, suspended, suspension_reason, external_id })
    }

    pub(super) fn erase(&mut self, step: Step) -> Result<Output, Refusal> {
        let [a, b, c, _] = step.dice;
        let running = self.world.entities_from(0).find_map(|entity| match entity {
            Entity::Erasure(it) if it.stage == ErasureStage::Rewriting => Some(it.subject),
            _ => None,
        });
        if let Some(subject) = running.filter(|_| c % 3 == 0) {
            return self.ask(Caller::Admin, FinishErasure(subject));
        }
        let subject =
            self.any(one_of(&[PLAYER, PLAYER, PERSON, FIGHTER, CREATURE, TOURNAMENT], b), a);
        let by = self.caller(step.who, if c % 2 == 0 { subject } else { Id::ADMIN });
        self.ask(by, BeginErasure { subject, may_have_lived: false })
    }

    fn change_catalog(&mut self, step: Step) -> Result<Output, Refusal> {
        let (now, mut luck) =
            (self.world.catalog(), Luck::seeded(u32::from_le_bytes(step.dice).into()));
        let (skills, types) =
            (now.skills.keys().copied().collect(), now.types.keys().copied().collect());
        let sketch = Sketch::successor(skills, types, &mut luck);
        let mut body = match now.species.is_empty() {
            true => sketch.body(self.world.rules()),
            false => menagerie::body(&sketch, self.world.rules(), &mut luck),
        };
        // Players have these names too.
        let house_names = one_of(&[&[][..], &["Ada"], &["Bo", "BO", "Cy"]], step.dice[0]);
        body["theme"] = serde_json::json!({"house_names": house_names, "cup_name": step.name()});
        self.ask(self.caller(step.who, Id::ADMIN), AmendRules(body.into()))
    }

    pub(super) fn amend(&mut self, step: Step) -> Result<Output, Refusal> {
        if step.dice[3] > 191 && !self.world.is_closed() {
            return self.change_catalog(step);
        }
        let is_to_reopen = self.world.is_closed() && step.dice[2] > 63;
        let (key, values) =
            if is_to_reopen { AMENDMENTS[1] } else { one_of(&AMENDMENTS, step.dice[0]) };
        let text = one_of(values, step.dice[1]);
        let value = serde_json::from_str(text).unwrap_or(serde_json::json!(text));
        let (table, key) = key.split_once('.').unwrap();
        let amendment = serde_json::json!({table: {key: value}}).into();
        self.ask(self.caller(step.who, Id::ADMIN), AmendRules(amendment))
    }
}
