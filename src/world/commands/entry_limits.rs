//! Enforces the ruleset's `[entry]` table: limits on what players may create.

use crate::rules::{CreatureSource, Figures, Skills, exceeds};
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
    } else if entry.creatures == CreatureSource::Catalog {
        Err(Refusal::OnlyCatalogCreatures)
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

/// Counts a new person, creature or team against the caller's limits, and returns its owner.
pub fn reserve(draft: &mut Draft, sort: Relation) -> Result<Option<Id>, Refusal> {
    draft.check_room()?;
    let Some(id) = draft.new_owner else { return Ok(None) };
    if draft.caller != Caller::Admin {
        draft.check_may_own(sort, id)?;
        draft.count_creation(id)?;
    }
    Ok(Some(id))
}

/// Counts a creation or a rename against the caller's daily limit.
pub fn count_creation(draft: &mut Draft) -> Result<(), Refusal> {
    draft.caller.id().map_or(Ok(()), |id| draft.count_creation(id))
}
