//! Battles, and the waits that follow a contest.

use crate::rules::{Side, words};
use crate::world::{Id, Ref, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub id: Id,
    pub kind: BattleKind,
    pub status: BattleStatus,
    pub sides: [Contender; 2],
    pub to_move: Option<Side>,
    pub winner: Option<Side>,
    pub turns_played: u32,
    /// Of the proposal, or of the turn.
    pub expires_at: Option<Time>,
    pub ending: Option<Ending>,
    pub created_at: Time,
    pub ended_at: Option<Time>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    pub who: Ref,
    pub owner: Option<Id>,
    /// Whether the server plays this side's turns.
    pub auto: bool,
}

words! {
    /// Who a battle is between.
    BattleKind { Creatures = "creatures", Fighters = "fighters" }
}

words! {
    /// How far a battle has come.
    BattleStatus {
        Pending = "pending",
        Active = "active",
        Finished = "finished",
        Declined = "declined",
        Cancelled = "cancelled",
        Expired = "expired",
    }
}

words! {
    /// How a finished battle ended.
    Ending { Defeat = "defeat", Forfeit = "forfeit", Timeout = "timeout", Draw = "draw" }
}

impl BattleStatus {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Pending | Self::Active)
    }
}

impl Battle {
    pub fn side_of(&self, id: Id) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.sides[side].who.id == id)
    }

    /// Both sides, and their owners.
    pub fn parties(&self) -> impl Iterator<Item = Id> {
        let sides = self.sides.iter().map(|side| side.who.id);
        sides.chain(self.sides.iter().filter_map(|side| side.owner))
    }

    pub fn rivals(&self) -> [Id; 2] {
        Wait::between(self.sides.each_ref().map(|side| (side.who.id, side.owner)))
    }
}

/// The time until which two rivals may neither fight nor battle each other again.
///
/// Two other waits are filed the same way, under pairs that [`Wait::between`] never gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Wait {
    pub id: Id,
    pub rivals: [Id; 2],
    pub until: Time,
}

impl Wait {
    /// The rivals behind two `(contestant, owner)` pairs, in a fixed order.
    /// What a guest or the admin made counts as its own owner.
    pub fn between(pair: [(Id, Option<Id>); 2]) -> [Id; 2] {
        let mut rivals = pair.map(|(id, owner)| owner.filter(|&it| it != Id::ADMIN).unwrap_or(id));
        rivals.sort();
        rivals
    }

    /// Until two different rivals' next purse: the same pair, the other way round.
    pub fn for_purse([first, second]: [Id; 2]) -> Option<[Id; 2]> {
        (first != second).then_some([second, first])
    }

    /// Until a fighter's respite ends: the fighter twice, since nobody meets themselves.
    pub fn for_respite(fighter: Id) -> [Id; 2] {
        [fighter; 2]
    }
}
