//! Random questions about which actions are open.

use super::choices::*;
use crate::rules::CatalogId;
use crate::world::commands::Question;
use crate::world::tests::Yard;
use crate::world::{Caller, Entity, Id, Lookup};

impl Yard {
    /// Questions about one thing and all that it could meet, most often from its owner.
    pub fn questions(&self, die: u8) -> (Caller, Vec<Question>) {
        let sorts =
            [PERSON, FIGHTER, FIGHTER, CREATURE, TEAM, REQUEST, BATTLE, TOURNAMENT, ENTRY, MATCH];
        let [sort, pick, who] =
            [1, 31, 77].map(|it: u8| it.wrapping_mul(die) ^ self.moment.seq as u8);
        let id = self.any(super::one_of(&sorts, sort), pick);
        let mut questions = vec![Question::Caller, Question::One(id)];
        let mut pair_with = |actor: Id, other| {
            questions.push(Question::Pair(actor, other));
            actor
        };
        let actor = match self.world.entity(id) {
            Some(Entity::Request(it)) => it.fighters[usize::from(pick % 2)],
            Some(Entity::Battle(_)) => pair_with(self.side(id, pick), id),
            Some(Entity::Entry(it)) => pair_with(it.entrant, it.tournament),
            Some(Entity::Match(it)) => it.entrants[0],
            _ => id,
        };
        let others = [FIGHTER, CREATURE, TEAM, TOURNAMENT].map(|sort| self.any(sort, who));
        let others = others.into_iter().chain(self.foe(actor, 1));
        questions.extend(others.map(|other| Question::Pair(actor, other)));
        let catalog = self.world.catalog();
        let entries = catalog
            .items
            .keys()
            .map(|it| it.as_str())
            .chain(catalog.regions.keys().map(|it| it.as_str()));
        questions.extend(entries.step_by(3).map(|it| Question::WithEntry(actor, it.into())));
        (self.caller(who, actor), questions)
    }
}
