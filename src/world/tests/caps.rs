//! The arena's caps hold whatever is played.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::Yard;
use super::steps::{Step, Verb, for_random_games};
use crate::rules::{CreatureSource, Game, Side};
use crate::world::*;

fn with_the_rules_left_alone(steps: &[Step]) -> impl Iterator<Item = Step> {
    steps.iter().copied().filter(|step| !matches!(step.verb, Verb::Amend | Verb::Restart))
}

/// The owner who gained by an event, and how much wealth and experience. Prizes and gifts do not count.
/// The wilds count when their battle ends, since a creature that is in a duel gets its share later.
fn gain(event: &Event, explorations: &mut BTreeSet<Id>) -> Option<(Id, [u64; 2])> {
    let (owner, gain) = match &event.what {
        EventData::Challenge(it) => {
            let bout = it.bout()?;
            (it.fighters[bout.winner].owner, [bout.prize, 0])
        }
        EventData::FighterReturned(it) => (it.fighter.owner, [it.treasure, 0]),
        EventData::CreatureAttacked(it) if it.battle.is_some() => {
            (it.attacker.owner, [0, it.advance.experience])
        }
        EventData::Battle(it) => {
            let experience = it.teams.as_ref()?.experience?;
            explorations.insert(it.id);
            (it.sides[Side::Challenger].owner, [0, experience])
        }
        EventData::CreatureTrained(it) if !explorations.contains(&it.battle_id?) => {
            (it.creature.owner, [0, it.advance.experience])
        }
        _ => return None,
    };
    owner.filter(|&id| id != Id::ADMIN).map(|player| (player, gain))
}

#[test]
fn no_player_gains_more_in_a_day_than_the_caps_allow() {
    let (caps, reached) = ([13, 130], [Cell::new(0), Cell::new(0)]);
    for_random_games(32, |game, seed, steps| {
        let mut rules = game.rules;
        [rules.daily.winnings, rules.daily.experience] = caps;
        rules.house.wild_creatures = true;
        rules.entry.creatures = CreatureSource::Any;
        rules.battles.required = true;
        rules.travel.treasure_chance = 0.5;
        let mut yard = Yard::playing(&Game { rules, ..game.clone() }, seed);
        for _ in 0..2 {
            let player = yard.player();
            yard.creature(player);
        }
        with_the_rules_left_alone(steps).for_each(|step| _ = yard.play(step));

        let mut totals = BTreeMap::<(Id, u32), [u64; 2]>::new();
        let mut explorations = BTreeSet::new();
        for event in &yard.events {
            let Some((player, gain)) = gain(event, &mut explorations) else { continue };
            let total = totals.entry((player, event.at.day())).or_default();
            *total = [total[0] + gain[0], total[1] + gain[1]];
            prop_assert!(total[0] <= caps[0] && total[1] <= caps[1], "{event:?}");
        }
        for (&(player, day), total) in &totals {
            for sort in 0..2 {
                reached[sort].set(reached[sort].get() + usize::from(total[sort] == caps[sort]));
            }
            if day == yard.moment.now.day() && yard.world.account(player).is_ok() {
                let left = yard.world.allowance(Some(player), yard.moment.now);
                prop_assert_eq!(
                    [left.winnings, left.experience],
                    [0, 1].map(|it| Some(caps[it] - total[it]))
                );
            }
        }
        Ok(())
    });
    assert!(reached.iter().all(|it| it.get() > 3), "the caps were seldom reached: {reached:?}");
}

#[test]
fn no_gain_takes_the_levels_past_their_total() {
    let reached = Cell::new(0);
    for_random_games(8, |game, seed, steps| {
        let mut rules = game.rules;
        rules.fights.skill_total = 11;
        rules.fights.skill_gain_chance = 1.0;
        let (mut yard, mut known) =
            (Yard::playing(&Game { rules, ..game.clone() }, seed), BTreeMap::new());
        for step in with_the_rules_left_alone(steps) {
            _ = yard.play(step);
            for entity in yard.world.entities_from(0).filter(|it| matches!(it, Entity::Fighter(_)))
            {
                let now: u8 = yard.levels(entity.id()).iter().sum();
                let was = known.insert(entity.id(), now).unwrap_or(now);
                prop_assert!(now <= was.max(11), "from {was} to {now}");
                reached.set(reached.get() + usize::from(was < now && now == 11));
            }
        }
        Ok(())
    });
    assert!(reached.get() > 10, "only {} reached the total", reached.get());
}
