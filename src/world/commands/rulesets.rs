//! Sets a world's rules, at startup or while it runs.

use std::sync::Arc;

use super::house;
use crate::rules::{Access, Amendment, Name, Ruleset};

use crate::world::prelude::*;

/// Founds a new world with these rules, or updates an existing one. Returns the differences.
pub struct AdoptRules(pub Ruleset);

impl Command for AdoptRules {
    type Output = Vec<String>;

    fn decide(self, draft: &mut Draft) -> Result<Vec<String>, Refusal> {
        draft.caller.must_be_admin("change the rules")?;
        let (rules, is_founded) = (Arc::new(self.0), draft.world.is_founded());
        let changes = if is_founded { draft.rules.differences(self.0) } else { Vec::new() };
        if !is_founded {
            let name = Name::trusted("admin");
            let admin = Player { id: Id::ADMIN, name, suspended: false, created_at: draft.now };
            draft.put(Account::new(admin));
            draft.put(Entity::Rules(rules.clone()));
        } else if !changes.is_empty() {
            draft.put(Entity::Rules(rules.clone()));
            draft.emit(EventData::RulesChanged(rules.clone()));
        }
        set_timers(draft, &rules);
        house::keep(draft, &rules)?;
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

impl AmendRules {
    pub fn applied_to(&self, rules: &Ruleset) -> Result<Ruleset, Refusal> {
        self.0.applied_to_a_world(*rules, rules).map_err(|(place, message)| {
            let key = place.map_or("extends", |place| &self.0.0[place].key);
            let detail = message.strip_prefix(&format!("{key} ")).map(String::from);
            let pointer = key.replace('~', "~0").replace('/', "~1").replace('.', "/");
            Refusal::invalid(&pointer, detail.unwrap_or_else(|| format!("is refused: {message}")))
        })
    }
}

impl Command for AmendRules {
    type Output = RulesChange;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        world.index.members(Group::CurrentHouseTournaments, None).collect()
    }

    fn decide(self, draft: &mut Draft) -> Result<RulesChange, Refusal> {
        draft.caller.must_be_admin("change the rules")?;
        let rules = self.applied_to(draft.rules)?;
        Ok(RulesChange { changes: AdoptRules(rules).decide(draft)?, rules: rules.into() })
    }
}

impl World {
    /// The rules after a start with these flags.
    pub fn rules_after(&self, launch: &Launch) -> Ruleset {
        let now = *self.rules();
        // Restarting with the same flags must not undo changes made while the server ran.
        if self.is_founded() && *launch == self.hosting().last_launch {
            return now;
        }
        let asked = launch.rules.as_deref().copied().unwrap_or(now);
        // Neither must a restart that changes only the access mode.
        let differs_only_in_access = |mut last: Ruleset| {
            (last.entry.access, last.entry.private) = (asked.entry.access, asked.entry.private);
            last == asked
        };
        let last = self.hosting().last_launch.rules.as_deref().copied();
        let mut rules = if last.is_some_and(differs_only_in_access) { now } else { asked };
        let kept = Some(now.entry.access).filter(|&access| access >= Access::Invite);
        rules.entry.access = launch.access.or(kept).unwrap_or(asked.entry.access);
        rules.entry.private = launch.private.unwrap_or(now.entry.private);
        rules
    }
}

impl Command for Launch {
    type Output = Vec<String>;

    fn decide(self, draft: &mut Draft) -> Result<Vec<String>, Refusal> {
        let rules = draft.world.rules_after(&self);
        if rules.entry.private && rules.entry.access < Access::Invite {
            return Err(Refusal::invalid("entry/private", "needs access to be invite or closed"));
        }
        let changes = AdoptRules(rules).decide(draft)?;
        let hosting = draft.hosting();
        if hosting.last_launch != self {
            draft.put(Hosting { last_launch: self, ..hosting });
        }
        Ok(changes)
    }
}
