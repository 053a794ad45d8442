//! Enforces the ruleset's `[entry]` table: limits on what players may create.

use crate::rules::{Figures, Skills, exceeds};
use crate::world::prelude::*;

pub fn check_person(draft: &Draft, wealth: u64, skills: &Skills) -> Result<(), Refusal> {
    let entry = &draft.rules.entry;
    if draft.caller == Caller::Admin {
        Ok(())
    } else if skills.exceed(entry.skill_budget) {
        Err(Budget::Skills(draft.catalog.skills.len(), entry.skill_budget).into())
    } else if exceeds(wealth, entry.max_wealth) {
        Err(Budget::Wealth(entry.max_wealth).into())
    } else {
        Ok(())
    }
}

pub fn check_creature(
    draft: &Draft,
    figures: &Figures,
    evolution: Option<&Evolution>,
) -> Result<(), Refusal> {
    let entry = &draft.rules.entry;
    if draft.caller == Caller::Admin {
        Ok(())
    } else if exceeds(figures.cost(), entry.creature_budget) {
        Err(Budget::Figures(entry.creature_budget, figures.cost()).into())
    } else if figures.experience_value < entry.min_experience_value {
        Err(Budget::LowExperienceValue(entry.min_experience_value).into())
    } else if exceeds(figures.experience_value, entry.max_experience_value) {
        Err(Budget::HighExperienceValue(entry.max_experience_value).into())
    } else if evolution.is_some_and(|evolution| evolution.level < entry.min_evolution_level) {
        Err(Budget::EvolutionLevel(entry.min_evolution_level).into())
    } else {
        Ok(())
    }
}

/// Counts a new person or creature against the caller's limits, and returns its owner.
pub fn reserve(draft: &mut Draft, sort: Relation) -> Result<Option<Id>, Refusal> {
    draft.check_room()?;
    let Some(id) = draft.new_owner else { return Ok(None) };
    let owner = draft.account(id)?.player.to_ref();
    if draft.caller == Caller::Admin {
        return Ok(Some(id));
    }

    let entry = &draft.rules.entry;
    let (most, limit): (_, fn(_, _) -> _) = match sort {
        Relation::Creatures => (entry.creatures_per_player, Limit::Creatures),
        _ => (entry.fighters_per_player, Limit::People),
    };
    if most != 0 && draft.related(sort, id).nth(most as usize - 1).is_some() {
        return Err(limit(owner, most).into());
    }

    count_creation(draft)?;
    Ok(Some(id))
}

/// Counts a creation or a rename against the caller's daily limit.
pub fn count_creation(draft: &mut Draft) -> Result<(), Refusal> {
    let daily = draft.rules.entry.creations_per_day as usize;
    let (Caller::Player { id, .. }, 1..) = (draft.caller, daily) else { return Ok(()) };
    let mut account = draft.account(id)?.clone();
    let lapses = |at: Time| at.plus_seconds(Time::SECONDS_IN_A_DAY);
    account.creations.retain(|&at| lapses(at) > draft.now);
    if let Some(oldest) = account.creations.len().checked_sub(daily) {
        let next = lapses(account.creations[oldest]);
        return Err(Limit::Creations(account.player.to_ref(), daily, next).into());
    }
    account.creations.push(draft.now);
    draft.put(account);
    Ok(())
}
