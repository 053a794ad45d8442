//! What events and answers tell of an action, with those who took part as they were afterwards.

use std::sync::Arc;

use crate::rules::{Blow, Name, Ruleset, words};
use crate::world::{Battle, Creature, Fighter, Id, Party, TournamentReport};

#[derive(Clone, Debug, PartialEq)]
pub struct RulesChange {
    pub rules: Arc<Ruleset>,
    /// A line for each key that differs.
    pub changes: Vec<String>,
}

/// An entrant who has come into a tournament, or left it.
#[derive(Clone, Debug, PartialEq)]
pub struct Enrolment {
    pub report: TournamentReport,
    pub entrant: Party,
}

/// Wealth given by the admin, or taken where the amount is negative.
#[derive(Clone, Debug, PartialEq)]
pub struct Grant<To> {
    pub to: To,
    pub amount: i64,
    pub reason: Option<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Homecoming {
    pub fighter: Fighter,
    pub treasure: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preparation {
    pub fighter: Fighter,
    pub battle: Option<Battle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Strike {
    pub damage: u64,
    pub defeated: bool,
    pub attacker: Fighter,
    pub target: Fighter,
    pub battle: Option<Battle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub blow: Blow,
    pub defeated: bool,
    pub advance: Advance,
    /// What the target was called when the blow fell.
    pub target_name: Name,
    pub attacker: Creature,
    pub target: Creature,
    pub battle: Option<Battle>,
}

/// What one gain of experience did for a creature.
#[derive(Clone, Debug, PartialEq)]
pub struct Advance {
    /// What it was called beforehand.
    pub name: Name,
    pub experience: u64,
    pub levels_gained: u64,
    pub just_evolved: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    pub creature: Creature,
    pub advance: Advance,
    /// The battle in which the experience was earned.
    pub battle_id: Option<Id>,
}

words! {
    /// One turn's worth of action.
    Move {
        Attack = "attack",
        SpecialAttack = "special_attack",
        Strike = "strike",
        PrepareSpell = "prepare_spell",
    }
}

/// A caller's move, with the entities as they stand after the `auto` side's reply, if it made one.
#[derive(Clone, Debug, PartialEq)]
pub struct Played<T> {
    pub made: T,
    pub reply: Option<Reply>,
}

/// A move that the server made for an `auto` side.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Attack(Box<Attack>),
    Strike(Box<Strike>),
    Preparation(Box<Preparation>),
}
