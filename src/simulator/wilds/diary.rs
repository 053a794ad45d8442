//! What each player has gained, from the public events.

use std::collections::HashMap;

use crate::rules::Catalog;
use crate::rules::catalog::ItemEffect;
use crate::world::{Event, EventData, Id, Time};

#[derive(Clone, Copy, Default)]
pub struct Diary {
    pub winnings: u64,
    /// Prizes count too.
    pub experience: u64,
    /// How often a creature has evolved or learned a move.
    pub advances: u64,
    catches: u64,
    pub first_winnings: Option<Time>,
    pub first_lure: Option<Time>,
    pub second_catch: Option<Time>,
    pub first_evolution: Option<Time>,
}

pub fn enter(diaries: &mut HashMap<Id, Diary>, event: &Event, catalog: &Catalog) {
    let mut write = |owner: Option<Id>, entry: &dyn Fn(&mut Diary)| {
        owner.into_iter().for_each(|id| entry(diaries.entry(id).or_default()));
    };
    let note = |first: &mut Option<Time>, has_happened: bool| {
        *first = first.or(has_happened.then_some(event.at));
    };
    match &event.what {
        EventData::Challenge(fight) => {
            let Some(bout) = fight.bout() else { return };
            write(fight.fighters[bout.winner].owner, &|it| {
                it.winnings += bout.prize;
                note(&mut it.first_winnings, bout.prize > 0);
            });
        }
        EventData::ItemPurchased(purchase) => {
            let effect = catalog.items.get(&purchase.item).and_then(|it| it.effect);
            let is_a_lure = matches!(effect, Some(ItemEffect::Catch { .. }));
            write(purchase.fighter.owner, &|it| note(&mut it.first_lure, is_a_lure));
        }
        EventData::Battle(battle)
            if battle.teams.as_ref().is_some_and(|it| it.caught.is_some()) =>
        {
            write(battle.sides[0].owner, &|it| {
                it.catches += 1;
                note(&mut it.second_catch, it.catches == 2);
            });
        }
        EventData::CreatureTrained(training) => write(training.creature.owner, &|it| {
            let advance = &training.advance;
            it.experience += advance.experience;
            it.advances += u64::from(advance.just_evolved || advance.moves_learned.is_some());
            note(&mut it.first_evolution, advance.just_evolved);
        }),
        _ => {}
    }
}
