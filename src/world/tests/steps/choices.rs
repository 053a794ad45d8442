//! Random choices of who acts, and on what.

use super::one_of;
use crate::world::tests::Yard;
use crate::world::{Caller, Entity, Id, Lookup};

pub type Sort = fn(&Entity) -> bool;
pub const PLAYER: Sort = |it| matches!(it, Entity::Player(_));
pub const PERSON: Sort = |it| matches!(it, Entity::Person(_));
pub const FIGHTER: Sort = |it| matches!(it, Entity::Fighter(_));
pub const CREATURE: Sort = |it| matches!(it, Entity::Creature(_));
pub const TEAM: Sort = |it| matches!(it, Entity::Team(_));
pub const REQUEST: Sort = |it| matches!(it, Entity::Request(_));
pub const BATTLE: Sort = |it| matches!(it, Entity::Battle(_));
pub const HOUSE: Sort = |it| it.role().is_the_houses();
pub const TOURNAMENT: Sort = |it| matches!(it, Entity::Tournament(_));
pub const ENTRY: Sort = |it| matches!(it, Entity::Entry(_));
pub const MATCH: Sort = |it| matches!(it, Entity::Match(_));

impl Yard {
    /// An entity of this kind, or occasionally of any kind. The house's are picked less often.
    pub(super) fn any(&self, sort: Sort, die: u8) -> Id {
        let fitting = self.world.entities_from(0).filter(|it| die > 250 || sort(it));
        let (house, mut ids): (Vec<_>, Vec<_>) =
            fitting.map(Entity::id).partition(|&id| self.world.entity(id).is_some_and(HOUSE));
        if die > 215 || ids.is_empty() {
            ids.extend(house);
        }
        if ids.is_empty() { Id::LAST } else { one_of(&ids, die) }
    }

    pub(super) fn side(&self, battle: Id, die: u8) -> Id {
        self.world.battle(battle).map_or(Id::LAST, |it| it.sides[usize::from(die % 2)].who.id)
    }

    /// Most of the time, whoever `id` is in a battle with.
    pub(super) fn foe(&self, id: Id, die: u8) -> Option<Id> {
        let fighting = self.world.fighter(id).map(|it| it.battle_id);
        let battle = fighting.or(self.world.creature(id).map(|it| it.battle_id)).ok()??;
        let sides = [0, 1].map(|side| self.side(battle, side));
        sides.into_iter().find(|&side| side != id && !die.is_multiple_of(8))
    }

    /// Most of the time the player that `about` is or belongs to, and otherwise anyone.
    pub(super) fn caller(&self, who: u8, about: Id) -> Caller {
        let owner = match (who % 10, self.world.entity(about)) {
            (0, _) => None,
            (1, _) => Some(Id::ADMIN),
            (2, _) => Some(self.any(PLAYER, who / 10)),
            (_, Some(Entity::Player(_))) => Some(about),
            (_, Some(Entity::Creature(creature))) => creature.owner,
            (_, Some(Entity::Team(roster))) => Some(roster.team.owner),
            (_, Some(Entity::Tournament(state))) => state.tournament.host,
            (_, other) => other.and_then(|it| it.as_person()?.owner),
        };
        match owner.and_then(|id| self.world.account(id).ok()) {
            None => Caller::Guest,
            Some(account) if account.player.id == Id::ADMIN => Caller::Admin,
            Some(it) => {
                Caller::Player { id: it.player.id, token: it.tokens.first().map(|it| it.hash) }
            }
        }
    }
}
