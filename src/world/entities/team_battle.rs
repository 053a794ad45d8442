//! What a battle between teams has beyond a duel: a public part, and each side's secrets.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use super::{Battle, Party};
use crate::rules::catalog::{ItemEffect, ItemId, MoveId, RegionId};
use crate::rules::teams::{Board, Choice, ChoiceOption, Hand, HeldMove, Step, Style, options};
use crate::rules::{Name, Side, stored};
use crate::world::{Id, Ref};

stored! {
    /// The public part, from the battle's start.
    #[derive(Clone, Debug, PartialEq)]
    pub struct TeamBattle {
        #[n(0)] pub occasion: Occasion,
        #[n(1)] pub board: Board,
        /// Whether each side has made its choice for this turn.
        #[n(2)] pub chosen: [bool; 2],
        /// The creatures that the members are copies of. A dealt or a wild side has none.
        #[n(3)] pub originals: [Vec<Original>; 2],
        #[n(4)] pub last_turn: Vec<Step>,
        /// The rest are set when it ends.
        #[n(5)] pub rating_change: Option<i32>,
        #[n(6)] pub experience: Option<u64>,
        #[n(7)] pub caught: Option<Ref>,
        /// Each member's moves, in a match of deals, where they are public.
        #[n(8)] pub open_moves: Option<[Vec<Vec<OpenMove>>; 2]>,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct OpenMove {
        #[n(0)] pub id: MoveId,
        /// `None` for any number.
        #[n(1)] pub uses_left: Option<u8>,
    }
}

impl OpenMove {
    /// Makes a whole hand public.
    pub fn reveal(hand: &Hand) -> Vec<Vec<Self>> {
        let open = |held: &HeldMove| Self { id: held.id, uses_left: held.uses_left };
        hand.moves.iter().map(|moves| moves.iter().map(open).collect()).collect()
    }
}

stored! {
    /// How a team battle came about.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Occasion {
        /// Only such a battle moves ratings and counts as a win or a loss.
        #[n(0)] Proposal,
        /// Against a dealt team of the house, which plays in this style.
        #[n(1)] Spar(Style),
        #[n(2)] Exploration(RegionId),
        /// Against a copy of the team that was drawn.
        #[n(3)] Ladder,
        /// In a live tournament, with this many seconds for each turn.
        #[n(4)] Live(u64),
    }
}

impl Occasion {
    /// The server then plays the opponent, which is no entity or only a copy of one.
    pub fn is_against_the_house(self) -> bool {
        matches!(self, Self::Spar(_) | Self::Exploration(_) | Self::Ladder)
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Original {
        #[n(0)] pub creature: Id,
        /// Filled in on each lookup, so that a live battle never holds an erased name.
        #[n(1)] pub nickname: Option<Name>,
    }
}

stored! {
    /// The secrets of an active battle. They are an entity apart, so no response or event has them.
    #[derive(Clone, Debug, PartialEq)]
    #[serde(remote = "Self")]
    pub struct Secrets {
        #[n(0)] pub battle: Id,
        #[n(1)] #[serde(serialize_with = "SideSecrets::serialize")] pub challenger: SideSecrets,
        #[n(2)] #[serde(serialize_with = "SideSecrets::serialize")] pub opponent: SideSecrets,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    #[serde(remote = "Self")]
    pub struct SideSecrets {
        #[n(0)] #[serde(serialize_with = "Hand::serialize")] pub hand: Hand,
        /// How often its clock has run out, and whether it did so at its last choice.
        #[n(1)] pub timeouts: u8,
        #[n(2)] pub just_timed_out: bool,
        #[n(3)] #[serde(serialize_with = "export_choice")] pub choice: Option<Choice>,
    }
}

fn export_choice<S: Serializer>(choice: &Option<Choice>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Exported(#[serde(serialize_with = "Choice::serialize")] Choice);
    choice.map(Exported).serialize(serializer)
}

impl Secrets {
    pub fn new(battle: Id, hands: [Hand; 2]) -> Self {
        let [challenger, opponent] = hands.map(|hand| SideSecrets {
            hand,
            timeouts: 0,
            just_timed_out: false,
            choice: None,
        });
        Self { battle, challenger, opponent }
    }
}

impl Index<Side> for Secrets {
    type Output = SideSecrets;

    fn index(&self, side: Side) -> &SideSecrets {
        [&self.challenger, &self.opponent][side]
    }
}

impl IndexMut<Side> for Secrets {
    fn index_mut(&mut self, side: Side) -> &mut SideSecrets {
        match side {
            Side::Challenger => &mut self.challenger,
            Side::Opponent => &mut self.opponent,
        }
    }
}

stored! {
    /// A battle as one side may see it. It is an answer to that side alone, and no event's data.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Turn {
        #[n(0)] pub battle: Battle,
        #[n(1)] pub side: Side,
        #[n(2)] #[serde(serialize_with = "Hand::serialize")] pub hand: Hand,
        /// The items that it may use now.
        #[n(3)] pub bag: Vec<(ItemId, ItemEffect)>,
    }
}

stored! {
    /// One turn. With the board in `battle.started`, these replay the battle.
    #[derive(Clone, Debug, PartialEq)]
    pub struct TurnPlayed {
        #[n(0)] pub battle: Id,
        #[n(1)] pub sides: [Party; 2],
        #[n(2)] pub turn: u16,
        #[n(3)] pub steps: Vec<Step>,
        /// Whether the opponent is a wild creature, and not a team.
        #[n(4)] pub is_wild: bool,
    }
}

impl Turn {
    /// Empty when the side has nothing to choose.
    pub fn options(&self) -> Vec<ChoiceOption> {
        let teams = self.battle.teams.as_ref().filter(|_| self.battle.waits_for(self.side));
        let all = |it: &TeamBattle| options(&it.board, &self.hand, self.side, &self.bag);
        teams.map(|it| all(it)).unwrap_or_default()
    }
}
