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

/// Whether the caller may choose a new creature's figures.
pub fn check_may_design(draft: &Draft) -> Result<(), Refusal> {
    if draft.caller != Caller::Admin && draft.rules.entry.creatures == CreatureSource::Catalog {
        return Err(Refusal::OnlyCatalogCreatures);
    }
    Ok(())
}

pub fn check_creature(
    draft: &Draft,
    figures: &Figures,
    evolution: Option<&Evolution>,
) -> Result<(), Refusal> {
    let entry = &draft.rules.entry;
    check_may_design(draft)?;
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

/// Whether the world and the caller's limits have room for one more person, creature or team.
pub fn check_quota(draft: &Draft, sort: Relation) -> Result<(), Refusal> {
    draft.check_room()?;
    let Caller::Player { id, .. } = draft.caller else { return Ok(()) };
    draft.check_may_own(sort, id)?;
    draft.check_may_create(id, draft.now)
}

/// Counts a new person or creature against the caller's limits, and returns its owner.
pub fn reserve(draft: &mut Draft, sort: Relation) -> Result<Option<Id>, Refusal> {
    check_quota(draft, sort)?;
    count_creation(draft)?;
    Ok(draft.new_owner)
}

/// Counts a creation or a rename against the caller's daily limit.
pub fn count_creation(draft: &mut Draft) -> Result<(), Refusal> {
    draft.caller.id().map_or(Ok(()), |id| draft.count_creation(id))
}
