//! The limits that a command can reach, and the parts of the entry budget that it can exceed.

use super::{Field, Ref, Refusal, Row, Time, refusals};

refusals! {
    Limit {
        World(most: usize) = "limit-world",
        Worlds(most: usize) = "limit-worlds",
        Erasures(most: usize) = "limit-erasures",
        Tokens(name: Ref, most: usize) = "limit-tokens",
        People(name: Ref, most: u64) = "limit-people",
        Creatures(name: Ref, most: u64) = "limit-creatures",
        Teams(name: Ref, most: u64) = "limit-teams",
        TeamBattles(name: Ref, most: usize) = "limit-team-battles",
        Creations(name: Ref, most: usize, time: Time) = "limit-creations",
        RequestsSent(name: Ref, most: usize) = "limit-requests-sent",
        RequestsReceived(name: Ref, most: u32) = "limit-requests-received",
        Proposals(name: Ref, most: usize) = "limit-proposals",
        UnfinishedTournaments(name: Ref, most: usize) = "limit-unfinished-tournaments",
        Tournaments(name: Ref, most: usize) = "limit-tournaments",
        EntriesOfPlayer(name: Ref, most: usize) = "limit-entries-of-player",
        Entries(tournament: Ref, most: u32) = "limit-entries",
        Everyone(most: u32) = "limit-everyone",
        Barred(tournament: Ref, most: usize) = "limit-barred",
    }
}

refusals! {
    Budget {
        Skills(skills: usize, most: u64) = "budget-skills",
        Wealth(most: u64) = "budget-wealth",
        Figures(most: u64, cost: u64) = "budget-figures",
        LowExperienceValue(least: u64) = "budget-low-experience-value",
        HighExperienceValue(most: u64) = "budget-high-experience-value",
        EvolutionLevel(least: u64) = "budget-evolution-level",
    }
}

impl Budget {
    /// The field of the request that is over the budget, as a JSON Pointer.
    pub fn pointer(&self) -> &'static str {
        match self {
            Self::Skills(..) => "/skills",
            Self::Wealth(_) => "/wealth",
            Self::Figures(..) => "/max_hit_points",
            Self::LowExperienceValue(_) | Self::HighExperienceValue(_) => "/experience_value",
            Self::EvolutionLevel(_) => "/evolution/level",
        }
    }
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Self {
        Self::LimitReached(limit)
    }
}

impl From<Budget> for Refusal {
    fn from(budget: Budget) -> Self {
        Self::OverBudget(budget)
    }
}
