//! The ways of playing, and the kinds of fighter that each is tried with.

use std::fmt;

use crate::rules::Kind::{self, *};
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
}

impl Strategy {
    pub const ALL: [Self; 6] = [Honest, Idler, Decliner, Traveler, Raider, Farmer];
    /// Those that shun risk, and that honest play should beat.
    pub const PASSIVE: [Self; 3] = [Idler, Decliner, Traveler];

    pub fn raises_a_creature(self) -> bool {
        matches!(self, Honest | Decliner | Farmer)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// The players who follow one strategy with one kind of fighter.
pub type Cohort = (Strategy, Kind);

/// Every strategy with every kind that can follow it.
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
