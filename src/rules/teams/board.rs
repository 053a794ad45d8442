//! The public state of a battle.

use std::cmp::Ordering;

use super::{Matchup, Step, StepKind};
use crate::rules::catalog::{Figure, MoveId, SpeciesId};
use crate::rules::{Element, Side, stored};

stored! {
    /// Everything about a battle that anyone may see.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Board {
        /// Indexed by [`Side`].
        #[n(0)] pub lineups: [Lineup; 2],
        /// The turn to be played next, from 1. Once the battle is over, the last one played.
        #[n(1)] pub turn: u16,
        /// Before the limit. A turn that only replaces a member does not use one up.
        #[n(2)] pub turns_left: u16,
        #[n(3)] pub settings: Settings,
        /// The wild creature's. Only a battle in the wilds has one.
        #[n(4)] pub catch_chance: Option<f64>,
        #[n(5)] pub outcome: Option<Outcome>,
    }
}

stored! {
    /// The figures of the ruleset that the battle began with.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Settings {
        #[n(0)] pub turn_limit: u16,
        #[n(1)] pub vulnerable_factor: f64,
        #[n(2)] pub resisted_factor: f64,
        #[n(3)] pub critical_factor: f64,
        #[n(4)] pub critical_chance: f64,
    }
}

stored! {
    /// One side's members.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Lineup {
        /// An index into `members`.
        #[n(0)] pub active: u8,
        /// The active member's. The others have none.
        #[n(1)] pub stages: Stages,
        #[n(2)] pub members: Vec<Member>,
    }
}

stored! {
    /// How far each figure has been raised or lowered, from -4 to 4.
    #[derive(Clone, Copy, Debug, Default, PartialEq, utoipa::ToSchema)]
    pub struct Stages {
        #[n(0)] pub attack: i8,
        #[n(1)] pub defense: i8,
        #[n(2)] pub speed: i8,
    }
}

stored! {
    /// A creature in a battle. Its figures are those before stages.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Member {
        #[n(0)] pub species: SpeciesId,
        #[n(1)] pub element: Element,
        #[n(2)] pub level: u16,
        #[n(3)] pub hit_points: u32,
        #[n(4)] pub max_hit_points: u32,
        #[n(5)] pub attack: u32,
        #[n(6)] pub defense: u32,
        #[n(7)] pub speed: u32,
        /// The hit points that poison takes in each turn, or 0.
        #[n(8)] pub poison: u32,
        /// The moves that it has made, in the order of their first use.
        #[n(9)] pub moves_seen: Vec<MoveId>,
        /// Whether it has been the active member.
        #[n(10)] pub took_part: bool,
    }
}

stored! {
    /// How a battle ended. A side in a variant is the winner.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Outcome {
        /// All of the other side's members are down.
        #[n(0)] Defeat(Side),
        /// It has the larger share of hit points at the turn limit.
        #[n(1)] Decision(Side),
        /// Both sides are down, or their shares are equal at the turn limit.
        #[n(2)] Draw,
        #[n(3)] Fled,
        #[n(4)] Caught,
    }
}

impl Board {
    pub fn is_wild(&self) -> bool {
        self.catch_chance.is_some()
    }

    pub fn active(&self, side: Side) -> &Member {
        self.lineups[side].active_member()
    }

    /// Whether the next turn is only for replacing a member that is down.
    pub fn is_replacing(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.active(side).is_down())
    }

    /// Whether the next turn needs a choice from this side.
    pub fn must_choose(&self, side: Side) -> bool {
        self.outcome.is_none() && (!self.is_replacing() || self.active(side).is_down())
    }

    /// Repeats a turn from the steps that [`play`](super::play) returned for this board.
    #[cfg(test)]
    pub fn replay(&mut self, steps: &[Step]) {
        self.start_turn();
        steps.iter().for_each(|step| self.apply(step));
        self.end_turn();
    }

    pub(super) fn start_turn(&mut self) {
        if !self.is_replacing() {
            self.turns_left = self.turns_left.saturating_sub(1);
        }
    }

    /// A turn changes the members only through this, so its steps always replay.
    pub(super) fn apply(&mut self, step: &Step) {
        let lineup = &mut self.lineups[step.side];
        let Some(member) = lineup.members.get_mut(usize::from(step.member)) else { return };
        member.hit_points = step.hit_points.unwrap_or(member.hit_points);
        match step.kind {
            StepKind::Switched => {
                member.took_part = true;
                lineup.active = step.member;
                lineup.stages = Stages::default();
            }
            StepKind::Moved => {
                if let Some(id) = step.move_id.filter(|id| !member.moves_seen.contains(id)) {
                    member.moves_seen.reserve_exact(1);
                    member.moves_seen.push(id);
                }
            }
            StepKind::StageChanged => {
                if let (Some(figure), Some(change)) = (step.figure, step.stages) {
                    let stage = lineup.stages.of_mut(figure);
                    *stage = stage.saturating_add(change);
                }
            }
            StepKind::Poisoned => member.poison = step.amount.unwrap_or(0),
            StepKind::Fled => self.outcome = Some(Outcome::Fled),
            StepKind::Caught => self.outcome = Some(Outcome::Caught),
            _ => {}
        }
    }

    pub(super) fn end_turn(&mut self) {
        self.outcome = self.outcome.or_else(|| self.judge());
        if self.outcome.is_none() {
            self.turn += 1;
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let [(left, max), (other_left, other_max)] = self.lineups.each_ref().map(Lineup::totals);
        let leader = match (left * other_max).cmp(&(other_left * max)) {
            Ordering::Greater => Some(Side::Challenger),
            Ordering::Less => Some(Side::Opponent),
            Ordering::Equal => None,
        };
        if left == 0 || other_left == 0 {
            Some(leader.map_or(Outcome::Draw, Outcome::Defeat))
        } else if self.turns_left == 0 {
            Some(leader.map_or(Outcome::Draw, Outcome::Decision))
        } else {
            None
        }
    }
}

impl Settings {
    pub fn factor(&self, matchup: Matchup) -> f64 {
        match matchup {
            Matchup::Neutral => 1.0,
            Matchup::Vulnerable => self.vulnerable_factor,
            Matchup::Resisted => self.resisted_factor,
        }
    }
}

impl Lineup {
    pub fn active_member(&self) -> &Member {
        &self.members[usize::from(self.active)]
    }

    /// The indexes of the members that can be switched in.
    pub fn reserves(&self) -> impl Iterator<Item = u8> {
        let all = (0..).zip(&self.members);
        all.filter(|&(index, it)| index != self.active && !it.is_down()).map(|(index, _)| index)
    }

    /// The whole team's hit points over its maximum, from 0 to 1.
    pub fn share_left(&self) -> f64 {
        let (left, max) = self.totals();
        left as f64 / max as f64
    }

    /// The same share in millionths, rounded down. Sums of these compare exactly.
    pub fn millionths_left(&self) -> u32 {
        let (left, max) = self.totals();
        (left * 1_000_000).checked_div(max).unwrap_or(0) as u32
    }

    fn totals(&self) -> (u64, u64) {
        self.members.iter().fold((0, 0), |(left, max), it| {
            (left + u64::from(it.hit_points), max + u64::from(it.max_hit_points))
        })
    }
}

impl Stages {
    pub const MAX: i8 = 4;

    pub fn of(mut self, figure: Figure) -> i8 {
        *self.of_mut(figure)
    }

    fn of_mut(&mut self, figure: Figure) -> &mut i8 {
        match figure {
            Figure::Attack => &mut self.attack,
            Figure::Defense => &mut self.defense,
            Figure::Speed => &mut self.speed,
        }
    }
}

impl Member {
    pub fn is_down(&self) -> bool {
        self.hit_points == 0
    }

    /// Whether it shares in the experience of a win or a catch in the wilds.
    pub fn earns_experience(&self) -> bool {
        self.took_part && !self.is_down()
    }
}

impl Outcome {
    /// A catch is the challenger's win. Nobody wins when the challenger flees.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Defeat(side) | Self::Decision(side) => Some(side),
            Self::Caught => Some(Side::Challenger),
            Self::Draw | Self::Fled => None,
        }
    }
}
