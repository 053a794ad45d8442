//! Enforces the ruleset's `[entry]` table: limits on what players may create.

use crate::rules::{Figures, Skills, exceeds};
use crate::world::prelude::*;

pub fn check_person(draft: &Draft, wealth: u64, skills: &Skills) -> Result<(), Refusal> {
    let entry = &draft.rules.entry;
    if draft.caller == Caller::Admin {
        Ok(())
    } else if skills.exceed(entry.skill_budget) {
        over(
            "/skills",
            format!("The four skill levels may add up to {} at most.", entry.skill_budget),
        )
    } else if exceeds(wealth, entry.max_wealth) {
        over("/wealth", format!("Starting wealth may be {} at most.", entry.max_wealth))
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
        over(
            "/max_hit_points",
            format!(
                "max_hit_points + 3 x attack + 3 x defense may be {} at most, and is {}.",
                entry.creature_budget,
                figures.cost()
            ),
        )
    } else if figures.experience_value < entry.min_experience_value {
        over(
            "/experience_value",
            format!("experience_value must be {} at least.", entry.min_experience_value),
        )
    } else if exceeds(figures.experience_value, entry.max_experience_value) {
        over(
            "/experience_value",
            format!("experience_value may be {} at most.", entry.max_experience_value),
        )
    } else if evolution.is_some_and(|evolution| evolution.level < entry.min_evolution_level) {
        over(
            "/evolution/level",
            format!("The evolution level must be {} at least.", entry.min_evolution_level),
        )
    } else {
        Ok(())
    }
}

fn over(pointer: &'static str, detail: String) -> Result<(), Refusal> {
    Err(Refusal::OverBudget { pointer, detail })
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
    let (most, things) = match sort {
        Relation::Creatures => (entry.creatures_per_player, "creatures"),
        _ => (entry.fighters_per_player, "people and fighters"),
    };
    if most != 0 && draft.related(sort, id).nth(most as usize - 1).is_some() {
        return Err(Refusal::limit(owner, format!("may own {most} {things} at most. Delete one")));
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
        let detail =
            format!("may create or rename {daily} things in 24 hours, and the next at {next}");
        return Err(Refusal::limit(account.player.to_ref(), detail));
    }
    account.creations.push(draft.now);
    draft.put(account);
    Ok(())
}
