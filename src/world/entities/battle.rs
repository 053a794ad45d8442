//! Battles.

use super::{Occasion, TeamBattle};
use crate::rules::{Side, stored, words};
use crate::world::{Id, Ref, Time, codec};

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Battle {
        #[n(0)] pub id: Id,
        #[n(1)] pub kind: BattleKind,
        #[n(2)] pub status: BattleStatus,
        #[n(3)] pub sides: [Contender; 2],
        #[n(4)] pub turns_played: u32,
        #[n(5), with = "codec"] pub created_at: Time,
        #[n(6)] pub to_move: Option<Side>,
        /// The deadline of the proposal or the turn. Unless the battle is live, it is stored in play
        /// time, and [`crate::world::Lookup::battle`] converts it to world time.
        #[n(7), with = "codec", default] pub expires_at: Option<Time>,
        #[n(8)] pub winner: Option<Side>,
        #[n(9)] pub ending: Option<Ending>,
        #[n(10), with = "codec", default] pub ended_at: Option<Time>,
        /// Set once a battle between teams has begun.
        #[n(11)] pub teams: Option<Box<TeamBattle>>,
        #[n(12)] pub fixture: Option<Box<Fixture>>,
    }
}

stored! {
    /// Where in a tournament a battle belongs.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Fixture {
        #[n(0)] pub tournament: Id,
        #[n(1)] pub match_id: Id,
        /// From 1, in a match of deals.
        #[n(2)] pub deal: Option<u8>,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Contender {
        #[n(0)] pub who: Ref,
        /// Whether the server plays this side's turns.
        #[n(1)] pub auto: bool,
        #[n(2)] pub owner: Option<Id>,
        /// Experience from a tournament or the wilds that was earned during this battle. It is given afterwards.
        #[n(3)] pub prize_due: Option<u64>,
    }
}

words! {
    /// Who a battle is between.
    BattleKind { Creatures = "creatures", Fighters = "fighters", Teams = "teams" }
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
    Ending {
        Defeat = "defeat",
        Forfeit = "forfeit",
        Timeout = "timeout",
        Draw = "draw",
        Decision = "decision",
        Fled = "fled",
        Caught = "caught",
    }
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

    /// Whether a caller has yet to choose for this side, in this turn of a team battle.
    pub fn waits_for(&self, side: Side) -> bool {
        let waits = |it: &TeamBattle| it.board.must_choose(side) && !it.chosen[side];
        self.status.is_open() && !self.sides[side].auto && self.teams.as_deref().is_some_and(waits)
    }

    pub fn occasion(&self) -> Option<Occasion> {
        self.teams.as_ref().map(|it| it.occasion)
    }

    /// Whether it is one of a live tournament's, whose clock also runs in a closed world.
    pub fn is_live(&self) -> bool {
        matches!(self.occasion(), Some(Occasion::Live(_)))
    }

    /// Whether this side is a team that the house made or copied, or a wild creature.
    pub fn is_the_houses(&self, side: Side) -> bool {
        match self.occasion() {
            Some(Occasion::Live(_)) => self.sides[side].auto,
            other => side == Side::Opponent && other.is_some_and(Occasion::is_against_the_house),
        }
    }

    /// Both sides, and their owners.
    pub fn parties(&self) -> impl Iterator<Item = Id> {
        let sides = self.sides.iter().map(|side| side.who.id);
        sides.chain(self.sides.iter().filter_map(|side| side.owner))
    }
}
