//! The keys of a ruleset, and the values that each allows.
//!
//! The bounds keep every rule's arithmetic far inside 64 bits, and every loop short. Stores hold
//! rulesets, so a bound may widen but never narrow.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Access, Ruleset};
use crate::rules::Word;
use crate::rules::source::Place;

type Bounds = RangeInclusive<u64>;

const WEALTH: Bounds = 0..=1_000_000_000_000;
const FIGURE: Bounds = 0..=1_000_000;
const SECONDS: Bounds = 0..=10 * 365 * 86_400;
const SKILL_GAIN: Bounds = 0..=10;
const SKILL_TOTAL: Bounds = 0..=120;
const EXPERIENCE: Bounds = 0..=1_000_000_000;
const LEVEL: Bounds = 1..=10_000;

/// The place in a ruleset that one key sets.
pub enum SettingSlot<'a> {
    Whole(&'a mut u64, Bounds),
    Chance(&'a mut f64),
    Factor(&'a mut f64),
    Flag(&'a mut bool),
    Choice(&'a mut dyn Choice),
}

/// A key whose value is one of a list of words.
pub trait Choice: fmt::Display {
    fn choose(&mut self, place: &Place);
}

impl<W: Word + fmt::Display> Choice for W {
    fn choose(&mut self, place: &Place) {
        *self = place.word().unwrap_or(*self);
    }
}

impl fmt::Display for SettingSlot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(value, _) => value.fmt(f),
            Self::Chance(value) | Self::Factor(value) => value.fmt(f),
            Self::Flag(value) => value.fmt(f),
            Self::Choice(value) => value.fmt(f),
        }
    }
}

macro_rules! slots {
    ($rules:ident; $($table:ident $(.$key:ident)+: $slot:ident $(($bounds:expr))?,)+) => {
        vec![$((
            concat!(stringify!($table) $(, ".", stringify!($key))+),
            SettingSlot::$slot(&mut $rules.$table$(.$key)+ $(, $bounds)?),
        )),+]
    };
}

impl Ruleset {
    pub(super) fn slots(&mut self) -> Vec<(&'static str, SettingSlot<'_>)> {
        slots! { self;
            fights.stake: Whole(WEALTH),
            fights.skill_gain_chance: Chance,
            fights.skill_total: Whole(SKILL_TOTAL),
            fights.crowd_pays: Flag,
            fights.wealth_floor: Whole(WEALTH),
            fights.rematch_seconds: Whole(SECONDS),
            fights.challenge_expiry_seconds: Whole(SECONDS),
            fights.purse: Whole(WEALTH),
            fights.purse_seconds: Whole(SECONDS),
            fights.respite_seconds: Whole(SECONDS),
            fights.upsets.ordinary_over_warrior.stake: Whole(WEALTH),
            fights.upsets.ordinary_over_warrior.skill_gain: Whole(SKILL_GAIN),
            fights.upsets.ordinary_over_knight.stake: Whole(WEALTH),
            fights.upsets.ordinary_over_knight.skill_gain: Whole(SKILL_GAIN),
            fights.upsets.warrior_over_knight.stake: Whole(WEALTH),
            fights.upsets.warrior_over_knight.skill_gain: Whole(SKILL_GAIN),
            travel.treasure_chance: Chance,
            travel.treasure_min: Whole(WEALTH),
            travel.treasure_max: Whole(WEALTH),
            travel.min_seconds: Whole(SECONDS),
            strikes.hit_points: Whole(1..=1_000_000),
            strikes.spell_is_spent: Flag,
            strikes.damage.fighter: Whole(FIGURE),
            strikes.damage.warrior: Whole(FIGURE),
            strikes.damage.warrior_on_vulnerable: Whole(FIGURE),
            strikes.damage.wizard: Whole(FIGURE),
            strikes.damage.wizard_prepared: Whole(FIGURE),
            creatures.miss_chance: Chance,
            creatures.critical_chance: Chance,
            creatures.max_level: Whole(LEVEL),
            creatures.first_level_experience: Whole(1..=1_000_000_000),
            creatures.experience_step: Whole(EXPERIENCE),
            creatures.experience_value_step: Whole(FIGURE),
            creatures.late_growth_level: Whole(LEVEL),
            creatures.early_growth.hit_points: Whole(FIGURE),
            creatures.early_growth.attack: Whole(FIGURE),
            creatures.early_growth.defense: Whole(FIGURE),
            creatures.late_growth.hit_points: Whole(FIGURE),
            creatures.late_growth.attack: Whole(FIGURE),
            creatures.late_growth.defense: Whole(FIGURE),
            creatures.evolution_bonus.hit_points: Whole(FIGURE),
            creatures.evolution_bonus.attack: Whole(FIGURE),
            creatures.evolution_bonus.defense: Whole(FIGURE),
            battles.required: Flag,
            battles.turn_seconds: Whole(SECONDS),
            battles.proposal_seconds: Whole(SECONDS),
            battles.forfeit_pays: Flag,
            teams.size: Whole(1..=6),
            teams.level: Whole(0..=10_000),
            teams.turn_limit: Whole(1..=200),
            teams.vulnerable_factor: Factor,
            teams.resisted_factor: Factor,
            teams.critical_factor: Factor,
            teams.critical_chance: Chance,
            entry.access: Choice,
            entry.private: Flag,
            entry.skill_budget: Whole(SKILL_TOTAL),
            entry.max_wealth: Whole(WEALTH),
            entry.creatures: Choice,
            entry.creature_budget: Whole(0..=7_000_000),
            entry.min_experience_value: Whole(FIGURE),
            entry.max_experience_value: Whole(FIGURE),
            entry.min_evolution_level: Whole(0..=10_000),
            entry.fighters_per_player: Whole(0..=10_000),
            entry.creatures_per_player: Whole(0..=10_000),
            entry.creations_per_day: Whole(0..=10_000),
            entry.free_experience: Flag,
            entry.same_owner_contests: Flag,
            entry.distinct_names: Flag,
            entry.signups_per_hour: Whole(0..=10_000),
            daily.winnings: Whole(WEALTH),
            daily.experience: Whole(EXPERIENCE),
            house.fighters: Whole(0..=100),
            house.wild_creatures: Flag,
            house.ladder: Choice,
            house.cup: Choice,
            house.matches_per_day: Whole(1..=10_000),
            house.ladder_prize: Whole(WEALTH),
            house.creature_ladder_prize: Whole(EXPERIENCE),
            house.cup_prize: Whole(WEALTH),
            house.teams: Flag,
            house.team_ladder_prize: Whole(EXPERIENCE),
            house.team_cup_prize: Whole(EXPERIENCE),
        }
    }

    /// Two keys whose values are each allowed but cannot hold together, and what they must do.
    pub(super) fn conflict(&self) -> Option<([&'static str; 2], String)> {
        let Self { travel, creatures, entry, .. } = self;
        let ordered = |low: &'static str, least: u64, high: &'static str, most: u64| {
            (least > most)
                .then(|| ([low, high], format!("{low} ({least}) must be at most {high} ({most})")))
        };
        // Decimal fractions that add up to 1 may add up to slightly more in floating point.
        if creatures.miss_chance + creatures.critical_chance > 1.0 + f64::EPSILON {
            let keys = ["creatures.miss_chance", "creatures.critical_chance"];
            return Some((keys, format!("{} must add up to 1 at most", keys.join(" and "))));
        }
        if entry.private && entry.access < Access::Invite {
            let message = "entry.private needs entry.access to be invite or closed".into();
            return Some((["entry.private", "entry.access"], message));
        }
        let most_value = Some(entry.max_experience_value).filter(|&most| most != 0);
        ordered(
            "travel.treasure_min",
            travel.treasure_min,
            "travel.treasure_max",
            travel.treasure_max,
        )
        .or_else(|| {
            ordered(
                "entry.min_experience_value",
                entry.min_experience_value,
                "entry.max_experience_value",
                most_value?,
            )
        })
    }
}
