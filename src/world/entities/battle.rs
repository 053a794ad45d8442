//! Battles.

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
    /// Of the proposal, or of the turn. The entity holds it in play time, and
    /// [`crate::world::Lookup::battle`] gives it in the world's.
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
}
