//! The formulas of the rule book.

use super::{BASE_LEVEL, Lineup, Member, Stages};
use crate::rules::catalog::{Figure, Species};
use crate::rules::{Catalog, Element, words};

const LEVEL_OFFSET: f64 = 25.0;
const MAX_CATCH_CHANCE: f64 = 0.95;
/// The share of the chance of a catch that full health takes away.
const HEALTH_PENALTY: f64 = 0.7;

words! {
    /// How a move's type meets its target's.
    Matchup { Neutral = "neutral", Vulnerable = "vulnerable", Resisted = "resisted" }
}

impl Matchup {
    pub fn between(catalog: &Catalog, attacking: Element, target: Element) -> Self {
        match catalog.types.get(&target) {
            Some(target) if target.vulnerable_to.contains(&attacking) => Self::Vulnerable,
            Some(target) if target.resists.contains(&attacking) => Self::Resisted,
            _ => Self::Neutral,
        }
    }
}

/// A species' figures at one level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MemberFigures {
    pub hit_points: u32,
    pub attack: u32,
    pub defense: u32,
    pub speed: u32,
}

pub fn figures_at(species: &Species, level: u16) -> MemberFigures {
    let figure = |base: u16| whole(f64::from(base) * scale(level));
    MemberFigures {
        hit_points: figure(species.hit_points),
        attack: figure(species.attack),
        defense: figure(species.defense),
        speed: figure(species.speed),
    }
}

/// What defeating or catching a wild creature gives in all, before it is split.
pub fn experience_for(species: &Species, level: u16) -> u64 {
    u64::from(species.experience_value) * u64::from(level) / 10
}

fn scale(level: u16) -> f64 {
    (f64::from(level) + LEVEL_OFFSET) / (f64::from(BASE_LEVEL) + LEVEL_OFFSET)
}

/// Rounds down, to at least 1. The margin keeps the result exact: in floating point,
/// `0.29 * 100.0` is just under 29.
fn whole(amount: f64) -> u32 {
    ((amount + 1e-9) as u32).max(1)
}

pub(super) fn share_of(share: f64, amount: u32) -> u32 {
    whole(share * f64::from(amount))
}

/// A member with the stages that apply to it.
#[derive(Clone, Copy)]
pub(super) struct Staged<'a> {
    pub member: &'a Member,
    stages: Stages,
}

impl Lineup {
    pub(super) fn staged(&self, index: u8) -> Staged<'_> {
        let stages = if index == self.active { self.stages } else { Stages::default() };
        Staged { member: &self.members[usize::from(index)], stages }
    }

    pub(super) fn staged_active(&self) -> Staged<'_> {
        self.staged(self.active)
    }
}

impl Staged<'_> {
    /// It is not rounded.
    pub fn figure(self, figure: Figure) -> f64 {
        let base = f64::from(match figure {
            Figure::Attack => self.member.attack,
            Figure::Defense => self.member.defense,
            Figure::Speed => self.member.speed,
        });
        let stage = f64::from(self.stages.of(figure));
        if stage >= 0.0 { base * (2.0 + stage) / 2.0 } else { base * 2.0 / (2.0 - stage) }
    }

    /// `factor` is that of the matchup, times that of a critical hit.
    pub fn damage_to(self, target: Self, power: u16, factor: f64) -> u32 {
        if power == 0 {
            return 0;
        }
        let ratio = self.figure(Figure::Attack) / target.figure(Figure::Defense);
        whole(f64::from(power) * scale(self.member.level) * ratio * factor)
    }
}

/// `catch_chance` is the species', and `catch` the item's.
pub(super) fn chance_to_catch(wild: &Member, catch_chance: f64, catch: f64) -> f64 {
    let health = f64::from(wild.hit_points) / f64::from(wild.max_hit_points);
    (catch_chance * catch * (1.0 - HEALTH_PENALTY * health)).min(MAX_CATCH_CHANCE)
}
