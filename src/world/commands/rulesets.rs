//! Sets a world's game, at startup or while it runs.

use std::sync::Arc;

use super::house;
use crate::rules::{Access, Amendment, Catalog, Fault, Game, Name, Ruleset};
use crate::world::prelude::*;

/// A large catalog takes time to check and to store, so each of these counts as an event.
const BYTES_FOR_AN_EVENT: usize = 1_024;

/// Founds a new world with this game, or updates an existing one. Returns the differences.
pub struct AdoptRules(pub Game);

impl Command for AdoptRules {
    type Output = Vec<String>;

    fn decide(self, draft: &mut Draft) -> Result<Vec<String>, Refusal> {
        draft.caller.must_be_admin(Privilege::ChangeRules)?;
        let (game, is_founded) = (self.0, draft.world.is_founded());
        let (rules, mut changes) = (Arc::new(game.rules), Vec::new());
        if !is_founded {
            let name = Name::trusted("admin");
            let admin = Player { id: Id::ADMIN, name, suspended: false, created_at: draft.now };
            draft.put(Account::new(admin));
            draft.put(Entity::Rules(rules.clone()));
        } else if *draft.rules != *rules {
            changes = draft.rules.differences(*rules);
            draft.put(Entity::Rules(rules.clone()));
            draft.emit(EventData::RulesChanged(rules.clone()));
        }
        if *draft.catalog != *game.catalog {
            draft.put(Entity::Catalog(game.catalog.clone()));
            if is_founded {
                let entries = draft.catalog.differences(&game.catalog);
                draft.emit(EventData::CatalogChanged(CatalogChange::of(&entries)));
                changes.extend(entries);
            }
        }
        set_timers(draft, &rules);
        house::keep(draft, &game)?;
        Ok(changes)
    }
}

/// Stops play time while the world is closed.
fn set_timers(draft: &mut Draft, rules: &Ruleset) {
    let mut hosting = draft.hosting();
    if rules.entry.access == Access::Closed {
        hosting.closed_at.get_or_insert(draft.now);
    } else if let Some(closed_at) = hosting.closed_at.take() {
        hosting.paused += closed_at.until(draft.now);
    }
    // The extra turn time granted after an outage must not exceed the new rules' turn length.
    if let Some(whole_turn) = hosting.answer_by(draft.now, rules.battles.turn_seconds) {
        let latest = hosting.to_play_time(whole_turn);
        hosting.turns_last_until = hosting.turns_last_until.map(|at| at.min(latest));
    }
    if hosting != draft.hosting() {
        draft.put(hosting);
    }
}

pub struct AmendRules(pub Amendment);

impl Command for AmendRules {
    type Output = RulesChange;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        world.index.members(Group::CurrentHouseTournaments, None).collect()
    }

    fn decide(self, draft: &mut Draft) -> Result<RulesChange, Refusal> {
        draft.caller.must_be_admin(Privilege::ChangeRules)?;
        let game = self.0.applied_to_a_world(&draft.world.game()).map_err(Refusal::InvalidGame)?;
        let is_new = *game.catalog != *draft.catalog;
        let (rules, bytes) =
            (game.rules.into(), if is_new { game.catalog.json().len() } else { 0 });
        let changes = AdoptRules(game).decide(draft)?;
        draft.charge_ahead((bytes / BYTES_FOR_AN_EVENT) as u64);
        Ok(RulesChange { changes, rules })
    }
}

impl World {
    /// The game after a start with these flags.
    pub fn game_after(&self, launch: &Launch) -> Result<Game, Vec<Fault>> {
        let (now, last) = (self.game(), self.hosting().last_launch);
        // Restarting with the same flags must not undo changes made while the server ran.
        if self.is_founded() && *launch == last {
            return Ok(now);
        }
        let (was, asked) = (now.rules.entry, launch.game().unwrap_or_else(|| now.clone()));
        let wanted = asked.rules.entry;
        // Neither must a restart that changes only the access mode.
        let differs_only_in_access = |mut last: Game| {
            (last.rules.entry.access, last.rules.entry.private) = (wanted.access, wanted.private);
            last == asked
        };
        let mut game = match last.game().is_some_and(differs_only_in_access) {
            true => now,
            false if !self.is_founded() => asked,
            false => Game { catalog: asked.catalog.replacing(&now.catalog)?, ..asked },
        };
        let kept = Some(was.access).filter(|&access| access >= Access::Invite);
        game.rules.entry.access = launch.access.or(kept).unwrap_or(wanted.access);
        game.rules.entry.private = launch.private.unwrap_or(was.private);
        Ok(game)
    }
}

impl Launch {
    /// A start that asks for this game, and names no access mode.
    pub fn of(Game { rules, catalog }: Game) -> Self {
        let catalog = Some(catalog).filter(|it| !it.is_classic());
        Self { rules: Some(rules.into()), catalog, ..Self::default() }
    }

    fn game(&self) -> Option<Game> {
        let catalog = self.catalog.clone().unwrap_or_else(Catalog::classic);
        Some(Game { rules: *self.rules.as_deref()?, catalog })
    }
}

impl Command for Launch {
    type Output = Vec<String>;

    fn decide(self, draft: &mut Draft) -> Result<Vec<String>, Refusal> {
        let game = draft.world.game_after(&self).map_err(Refusal::InvalidGame)?;
        if game.rules.entry.private && game.rules.entry.access < Access::Invite {
            return Err(Refusal::invalid("entry/private", "needs access to be invite or closed"));
        }
        let changes = AdoptRules(game).decide(draft)?;
        let hosting = draft.hosting();
        if hosting.last_launch != self {
            draft.put(Hosting { last_launch: self, ..hosting });
        }
        Ok(changes)
    }
}
