//! Every figure that a rule takes, in one value. `rules/classic.toml` explains each of them.

mod explanations;
mod keys;
mod read;
#[cfg(test)]
mod tests;

use serde::Serialize;
use utoipa::ToSchema;

use super::words;

/// Declares the tables of a ruleset, which are keyed in `GET /rules` as they are in a file.
macro_rules! tables {
    ($($(#[$meta:meta])* $name:ident { $($key:ident: $type:ty),+ $(,)? })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
        pub struct $name { $(pub $key: $type),+ }
    )+};
}

tables! {
    /// The figures that the game is played by. In a limit or a wait, 0 means none.
    Ruleset {
        fights: FightRules,
        travel: TravelRules,
        strikes: StrikeRules,
        creatures: CreatureRules,
        battles: BattleRules,
        teams: TeamRules,
        entry: EntryRules,
        daily: DailyRules,
        house: HouseRules,
    }
    FightRules {
        stake: u64,
        skill_gain_chance: f64,
        skill_total: u64,
        crowd_pays: bool,
        wealth_floor: u64,
        rematch_seconds: u64,
        challenge_expiry_seconds: u64,
        purse: u64,
        purse_seconds: u64,
        respite_seconds: u64,
        upsets: Upsets,
    }
    Upsets {
        ordinary_over_warrior: Upset,
        ordinary_over_knight: Upset,
        warrior_over_knight: Upset,
    }
    Upset { stake: u64, skill_gain: u64 }
    TravelRules { treasure_chance: f64, treasure_min: u64, treasure_max: u64, min_seconds: u64 }
    StrikeRules { hit_points: u64, spell_is_spent: bool, damage: StrikeDamage }
    StrikeDamage {
        fighter: u64,
        warrior: u64,
        warrior_on_vulnerable: u64,
        wizard: u64,
        wizard_prepared: u64,
    }
    CreatureRules {
        miss_chance: f64,
        critical_chance: f64,
        max_level: u64,
        first_level_experience: u64,
        experience_step: u64,
        experience_value_step: u64,
        late_growth_level: u64,
        early_growth: Growth,
        late_growth: Growth,
        evolution_bonus: Growth,
    }
    Growth { hit_points: u64, attack: u64, defense: u64 }
    BattleRules { required: bool, turn_seconds: u64, proposal_seconds: u64, forfeit_pays: bool }
    TeamRules {
        size: u64,
        level: u64,
        turn_limit: u64,
        vulnerable_factor: f64,
        resisted_factor: f64,
        critical_factor: f64,
        critical_chance: f64,
    }
    EntryRules {
        access: Access,
        private: bool,
        skill_budget: u64,
        max_wealth: u64,
        creatures: CreatureSource,
        creature_budget: u64,
        min_experience_value: u64,
        max_experience_value: u64,
        min_evolution_level: u64,
        fighters_per_player: u64,
        creatures_per_player: u64,
        creations_per_day: u64,
        free_experience: bool,
        same_owner_contests: bool,
        distinct_names: bool,
        signups_per_hour: u64,
    }
    DailyRules { winnings: u64, experience: u64 }
    HouseRules {
        fighters: u64,
        wild_creatures: bool,
        ladder: LadderSchedule,
        cup: CupSchedule,
        matches_per_day: u64,
        ladder_prize: u64,
        creature_ladder_prize: u64,
        cup_prize: u64,
        teams: bool,
        team_ladder_prize: u64,
        team_cup_prize: u64,
    }
}

words! {
    /// Whether players may type in a creature's figures, or only find those of the catalog.
    #[derive(Default)]
    CreatureSource { #[default] Any = "any", Catalog = "catalog" }
}

words! {
    /// How long a season of the house's ladders lasts.
    #[derive(Default)]
    LadderSchedule { #[default] None = "none", Weekly = "weekly", Monthly = "monthly" }
}

words! {
    /// How often the house's cup is played.
    #[derive(Default)]
    CupSchedule { #[default] None = "none", Daily = "daily", Weekly = "weekly" }
}

words! {
    /// Who may write: guests too, anyone who signs up, those whom the admin invites, or the admin alone.
    #[derive(Default)]
    Access {
        #[default]
        Open = "open",
        Players = "players",
        Invite = "invite",
        Closed = "closed",
    }
}

pub(super) const CLASSIC: &str = include_str!("../../../rules/classic.toml");

impl Ruleset {
    /// Every key, as a file that reads back the same.
    pub fn to_toml(self) -> String {
        toml::to_string(&self).expect("a ruleset is only tables of numbers, flags and words")
    }

    /// A line such as `fights.stake: 10 -> 20` for each key that `new` changes.
    pub fn differences(mut self, mut new: Self) -> Vec<String> {
        let pairs = self.slots().into_iter().zip(new.slots());
        pairs
            .map(|((key, old), (_, new))| (key, old.to_string(), new.to_string()))
            .filter(|(_, old, new)| old != new)
            .map(|(key, old, new)| format!("{key}: {old} -> {new}"))
            .collect()
    }
}
