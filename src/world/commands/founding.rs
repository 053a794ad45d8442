//! Giving a world its rules.

use std::sync::Arc;

use crate::rules::{Name, Ruleset};
use crate::world::prelude::*;

/// Founds a new world under these rules, or changes an old world's. Gives what differs.
pub struct AdoptRules(pub Ruleset);

impl Command for AdoptRules {
    type Output = Vec<String>;

    fn decide(self, draft: &mut Draft) -> Result<Vec<String>, Refusal> {
        draft.caller.must_be_admin("change the rules")?;
        let rules = Arc::new(self.0);
        if !draft.world.is_founded() {
            let player =
                Player { id: Id::ADMIN, name: Name::trusted("admin"), created_at: draft.now };
            draft.put(Entity::Player(Account {
                player,
                tokens: Vec::new(),
                creations: Vec::new(),
            }));
            draft.put(Entity::Rules(rules));
            return Ok(Vec::new());
        }
        let differences = draft.rules.differences(self.0);
        if !differences.is_empty() {
            draft.put(Entity::Rules(rules.clone()));
            draft.emit(Happening::RulesChanged(rules));
        }
        Ok(differences)
    }
}
