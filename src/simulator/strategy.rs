//! The ways of playing, and the kinds of fighter that each is tried with.

use std::fmt;

use crate::rules::Kind::{self, *};
use crate::rules::{LadderSchedule, Ruleset};
use Strategy::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Plays an hour each evening: challenges, accepts what looks worth it, and raises a creature.
    Honest,
    /// Creates a fighter, and never comes back.
    Idler,
    /// Plays as the honest do, but declines every request.
    Decliner,
    /// A script that sends a knight out again the moment it is home, around the clock.
    Traveler,
    /// A script that challenges an ordinary fighter every quarter of an hour, around the clock.
    Raider,
    /// Plays as the honest do, and is fed by a second account.
    Farmer,
    /// Plays as the honest do, and in the house's tournaments, reading each rival's record first.
    Reader,
    /// Plays as a reader does, but never looks at a rival's record.
    Blind,
    /// A reader who plays around the clock, and so can wait for the surest fights.
    Grinder,
    /// A reader with a hundred second accounts.
    Swarm,
}

impl Strategy {
    /// Those that play under any ruleset.
    pub const BASIC: [Self; 6] = [Honest, Idler, Decliner, Traveler, Raider, Farmer];
    /// Those that join them where the house keeps a ladder.
    pub const CLIMBERS: [Self; 4] = [Reader, Blind, Grinder, Swarm];
    /// Those that shun risk, and that honest play should beat.
    pub const PASSIVE: [Self; 3] = [Idler, Decliner, Traveler];

    pub fn raises_a_creature(self) -> bool {
        matches!(self, Honest | Decliner | Farmer) || self.climbs()
    }

    pub fn climbs(self) -> bool {
        Self::CLIMBERS.contains(&self)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// The players who follow one strategy with one kind of fighter.
pub type Cohort = (Strategy, Kind);

/// Every basic strategy with every kind that can follow it.
pub const COHORTS: [Cohort; 19] = [
    (Honest, Fighter),
    (Honest, Wizard),
    (Honest, Warrior),
    (Honest, KnightErrant),
    (Idler, Fighter),
    (Idler, Wizard),
    (Idler, Warrior),
    (Idler, KnightErrant),
    (Decliner, Warrior),
    (Decliner, KnightErrant),
    (Traveler, KnightErrant),
    (Raider, Fighter),
    (Raider, Wizard),
    (Raider, Warrior),
    (Raider, KnightErrant),
    (Farmer, Fighter),
    (Farmer, Wizard),
    (Farmer, Warrior),
    (Farmer, KnightErrant),
];

/// A wizard fights as a fighter does, so it has no grinder. The swarm's main account is a warrior,
/// who takes purses, and can refuse every stranger.
pub const CLIMBING_COHORTS: [Cohort; 12] = [
    (Reader, Fighter),
    (Reader, Wizard),
    (Reader, Warrior),
    (Reader, KnightErrant),
    (Blind, Fighter),
    (Blind, Wizard),
    (Blind, Warrior),
    (Blind, KnightErrant),
    (Grinder, Fighter),
    (Grinder, Warrior),
    (Grinder, KnightErrant),
    (Swarm, Warrior),
];

pub fn has_a_ladder(rules: &Ruleset) -> bool {
    rules.house.ladder != LadderSchedule::None
}

/// The cohort of each player in turn, without end. There is one swarm, since it is a crowd in itself.
pub fn deal(rules: &Ruleset) -> impl Iterator<Item = Cohort> {
    let climbing: &[Cohort] = if has_a_ladder(rules) { &CLIMBING_COHORTS } else { &[] };
    let round = COHORTS.iter().chain(climbing).copied();
    round.clone().chain(round.filter(|cohort| cohort.0 != Swarm).cycle())
}
