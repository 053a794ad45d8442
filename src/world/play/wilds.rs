//! What a battle in the wilds takes and gives: items, a catch and experience.

use super::{allowance, breeding, growth};
use crate::rules::catalog::{ItemEffect, ItemId};
use crate::rules::teams::{Outcome, experience_for};
use crate::world::prelude::*;

fn explorer(battle: &Battle) -> Id {
    battle.sides[Side::Challenger].owner.unwrap_or(Id::ADMIN)
}

/// What the item would do now. A lure does nothing in a world that is full, and so is kept.
pub fn effect_of(draft: &Draft, battle: &Battle, item: ItemId) -> Option<ItemEffect> {
    let (_, effect) = draft.bag(battle, draft.now).into_iter().find(|&(id, _)| id == item)?;
    (!matches!(effect, ItemEffect::Catch { .. }) || draft.check_room().is_ok()).then_some(effect)
}

pub fn use_up(draft: &mut Draft, battle: &Battle, item: ItemId) {
    let mut inventory = draft.inventory(explorer(battle)).into_owned();
    inventory.set(item, inventory.quantity(item).saturating_sub(1));
    draft.put(inventory);
}

/// Each creature that has earned experience, with its share.
pub type Shares = Vec<(Id, u64)>;

/// Hands over a catch, and works out the experience. The caller gives that out once the battle's end
/// has been announced.
pub fn reward(draft: &mut Draft, battle: &mut Battle) -> Result<Shares, Refusal> {
    let (player, catalog) = (explorer(battle), draft.catalog);
    let Some(teams) = battle.teams.as_mut().filter(|it| it.board.is_wild()) else {
        return Ok(Shares::new());
    };
    let (wild, outcome) = (teams.board.active(Side::Opponent), teams.board.outcome);
    let has_won = outcome.and_then(Outcome::winner) == Some(Side::Challenger);
    let Some(species) = catalog.species.get(&wild.species).filter(|_| has_won) else {
        return Ok(Shares::new());
    };
    if outcome == Some(Outcome::Caught) {
        draft.count_creation(player)?;
        let level = u64::from(wild.level).min(draft.rules.creatures.max_level);
        let creature = breeding::hatch(draft, (wild.species, species), level, Some(player));
        teams.caught = Some(creature.to_ref());
        draft.put(creature.clone());
        draft.emit(EventData::CreatureCreated(creature));
    }

    let members = teams.board.lineups[Side::Challenger].members.iter();
    let earners: Vec<_> = (members.zip(&teams.originals[Side::Challenger]))
        .filter(|(member, it)| {
            member.earns_experience() && draft.named_creature("", it.creature).is_ok()
        })
        .map(|(_, it)| it.creature)
        .collect();
    let allowed = draft.allowance(Some(player), draft.now).experience.unwrap_or(u64::MAX);
    let count = earners.len() as u64;
    let share = experience_for(species, wild.level).min(allowed).checked_div(count).unwrap_or(0);
    teams.experience = Some(allowance::take_experience(draft, Some(player), share * count)?);
    Ok(earners.into_iter().filter(|_| share > 0).map(|id| (id, share)).collect())
}

pub fn give_experience(draft: &mut Draft, battle: Id, shares: Shares) -> Result<(), Refusal> {
    for (id, share) in shares {
        // A new level heals, so a creature that is in a duel gets its share when that ends.
        match draft.creature(id)?.battle_id {
            Some(_) => growth::award(draft, id, share)?,
            None => _ = growth::train(draft, id, share, Some(battle))?,
        }
    }
    Ok(())
}
