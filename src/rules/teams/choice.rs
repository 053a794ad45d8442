//! What a side can do in a turn.

use std::fmt;

use super::formulas::chance_to_catch;
use super::{Board, Hand, HeldMove, Matchup};
use crate::rules::catalog::{ItemEffect, ItemId, MoveId};
use crate::rules::{CatalogId, Side, stored};

stored! {
    /// It is secret until its turn is played, so it has no `Serialize`.
    #[derive(Clone, Copy, PartialEq, Eq)]
    #[serde(remote = "Self")]
    pub enum Choice {
        #[n(0)] Move(MoveId),
        /// To the member with this index.
        #[n(1)] Switch(u8),
        #[n(2)] Item(ItemId),
        #[n(3)] Flee,
        #[n(4)] Pass,
    }
}

impl Choice {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':') {
            Some(("move", id)) => MoveId::new(id).map(Self::Move),
            Some(("switch", index)) => index.parse().ok().map(Self::Switch),
            Some(("item", id)) => ItemId::new(id).map(Self::Item),
            None if text == "flee" => Some(Self::Flee),
            None if text == "pass" => Some(Self::Pass),
            _ => None,
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(id) => write!(f, "move:{id}"),
            Self::Switch(index) => write!(f, "switch:{index}"),
            Self::Item(id) => write!(f, "item:{id}"),
            Self::Flee => f.write_str("flee"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl fmt::Debug for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Choice(secret)")
    }
}

/// A legal choice, with what a player needs to weigh it.
#[derive(Clone, Copy, PartialEq)]
pub struct ChoiceOption {
    pub choice: Choice,
    /// A move's, to the active opponent and without a critical hit. 0 if it has no power.
    pub damage: Option<u32>,
    /// A move's.
    pub accuracy: Option<f64>,
    /// A move's. Neutral if it has no power.
    pub matchup: Option<Matchup>,
    /// That of a catch.
    pub chance: Option<f64>,
}

impl ChoiceOption {
    fn plain(choice: Choice) -> Self {
        Self { choice, damage: None, accuracy: None, matchup: None, chance: None }
    }
}

/// Every legal choice of `side`: moves or a pass, then switches, then items and fleeing.
/// It is empty if the side has nothing to choose.
///
/// `bag` is the items that the side can use now. Only the challenger in the wilds is offered them.
pub fn options(
    board: &Board,
    hand: &Hand,
    side: Side,
    bag: &[(ItemId, ItemEffect)],
) -> Vec<ChoiceOption> {
    if !board.must_choose(side) {
        return Vec::new();
    }
    let lineup = &board.lineups[side];
    let switches = lineup.reserves().map(Choice::Switch).map(ChoiceOption::plain);
    if board.is_replacing() {
        return switches.collect();
    }

    let mut all = Vec::from_iter(hand.usable(lineup.active).map(|held| {
        let (damage, matchup) = preview(board, hand, side, lineup.active, held);
        let (damage, matchup, accuracy) = (Some(damage), Some(matchup), Some(held.accuracy));
        ChoiceOption { choice: Choice::Move(held.id), damage, accuracy, matchup, chance: None }
    }));
    if all.is_empty() {
        all.push(ChoiceOption::plain(Choice::Pass));
    }
    all.extend(switches);
    if let (Some(catch_chance), Side::Challenger) = (board.catch_chance, side) {
        let wild = board.active(Side::Opponent);
        all.extend(bag.iter().map(|&(id, effect)| {
            let chance = match effect {
                ItemEffect::Catch { catch } => Some(chance_to_catch(wild, catch_chance, catch)),
                ItemEffect::Heal { .. } => None,
            };
            ChoiceOption { chance, ..ChoiceOption::plain(Choice::Item(id)) }
        }));
        all.push(ChoiceOption::plain(Choice::Flee));
    }
    all
}

/// What a move of the member with this index would do to the active opponent.
pub(super) fn preview(
    board: &Board,
    hand: &Hand,
    side: Side,
    member: u8,
    held: &HeldMove,
) -> (u32, Matchup) {
    if held.power == 0 {
        return (0, Matchup::Neutral);
    }
    let (user, opposing) = (board.lineups[side].staged(member), &board.lineups[side.other()]);
    let matchup = hand.matchup(held, opposing.active);
    (user.damage_to(opposing.staged_active(), held.power, board.settings.factor(matchup)), matchup)
}
