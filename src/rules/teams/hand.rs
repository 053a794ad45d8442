//! One side's secret: the moves that its members took into the battle.

use std::fmt;

use super::{MAX_MEMBERS, MAX_MOVES, Matchup, Member, MemberSpec};
use crate::rules::catalog::{MoveEffect, MoveId};
use crate::rules::{Catalog, Element, stored};

stored! {
    /// It has no `Serialize`, so no response can hold one.
    #[derive(Clone, Default, PartialEq)]
    #[serde(remote = "Self")]
    pub struct Hand {
        /// Each member's, in the order of the lineup.
        #[n(0)] pub moves: Vec<Vec<HeldMove>>,
        /// The types of those moves, each listed once to save memory.
        #[n(1)] pub types: Vec<HeldType>,
    }
}

stored! {
    /// A move as it was defined when the battle began.
    #[derive(Clone, Copy, PartialEq)]
    pub struct HeldMove {
        #[n(0)] pub id: MoveId,
        #[n(1)] pub power: u16,
        #[n(2)] pub accuracy: f64,
        #[n(3)] pub priority: i8,
        /// An index into the hand's `types`. [`Hand::type_of`] looks it up.
        #[n(4)] pub type_index: Option<u8>,
        /// `None` for any number.
        #[n(5)] pub uses_left: Option<u8>,
        #[n(6)] pub effect: Option<MoveEffect>,
    }
}

stored! {
    #[derive(Clone, Copy, PartialEq)]
    pub struct HeldType {
        #[n(0)] pub element: Element,
        /// Against each opposing member, by its index.
        #[n(1)] pub matchups: [Matchup; MAX_MEMBERS],
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Hand(secret)")
    }
}

impl Hand {
    /// The hand of `team` in a battle against `opposing`. A move that the catalog lacks is left out.
    pub fn new(catalog: &Catalog, team: &[MemberSpec], opposing: &[Member]) -> Self {
        let mut hand = Self { moves: Vec::with_capacity(team.len()), types: Vec::new() };
        for member in team {
            let ids = member.moves.iter().take(MAX_MOVES);
            let mut moves = Vec::with_capacity(ids.len());
            moves.extend(ids.filter_map(|&id| hand.hold(catalog, id, opposing)));
            hand.moves.push(moves);
        }
        hand.types.shrink_to_fit();
        hand
    }

    pub fn moves_of(&self, member: u8) -> &[HeldMove] {
        self.moves.get(usize::from(member)).map_or(&[], Vec::as_slice)
    }

    pub fn type_of(&self, held: &HeldMove) -> Option<Element> {
        self.held_type(held).map(|it| it.element)
    }

    /// Against the opposing member with the index `target`.
    pub fn matchup(&self, held: &HeldMove, target: u8) -> Matchup {
        let matchup = self.held_type(held).and_then(|it| it.matchups.get(usize::from(target)));
        matchup.copied().unwrap_or(Matchup::Neutral)
    }

    /// A member's moves that have a use left.
    pub(super) fn usable(&self, member: u8) -> impl Iterator<Item = &HeldMove> + Clone {
        self.moves_of(member).iter().filter(|held| held.uses_left != Some(0))
    }

    /// Takes one use of a member's move.
    pub fn spend(&mut self, member: u8, id: MoveId) {
        let moves = self.moves.get_mut(usize::from(member)).into_iter().flatten();
        for held in moves.filter(|held| held.id == id) {
            held.uses_left = held.uses_left.map(|uses| uses.saturating_sub(1));
        }
    }

    fn held_type(&self, held: &HeldMove) -> Option<&HeldType> {
        self.types.get(usize::from(held.type_index?))
    }

    fn hold(&mut self, catalog: &Catalog, id: MoveId, opposing: &[Member]) -> Option<HeldMove> {
        let entry = catalog.moves.get(&id)?;
        Some(HeldMove {
            id,
            power: entry.power,
            accuracy: entry.accuracy,
            priority: entry.priority,
            type_index: entry.r#type.map(|element| self.list_type(catalog, element, opposing)),
            uses_left: entry.uses,
            effect: entry.effect,
        })
    }

    fn list_type(&mut self, catalog: &Catalog, element: Element, opposing: &[Member]) -> u8 {
        let index = self.types.iter().position(|it| it.element == element).unwrap_or_else(|| {
            let mut matchups = [Matchup::Neutral; MAX_MEMBERS];
            for (matchup, target) in matchups.iter_mut().zip(opposing) {
                *matchup = Matchup::between(catalog, element, target.element);
            }
            self.types.push(HeldType { element, matchups });
            self.types.len() - 1
        });
        index as u8
    }
}

impl HeldMove {
    /// Whether it is a move against the opposing member, which a guard blocks.
    pub(super) fn has_a_target(&self) -> bool {
        self.power > 0
            || matches!(self.effect, Some(MoveEffect::Lower { .. } | MoveEffect::Poison { .. }))
    }
}
