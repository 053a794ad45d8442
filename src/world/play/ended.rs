//! The hook that runs after any contest's final event is emitted.

use super::{growth, waits};
use crate::world::prelude::*;

pub enum Contest<'a> {
    Fight(&'a Challenge),
    Battle(&'a Battle),
}

pub fn hear(draft: &mut Draft, contest: Contest) {
    let battle = match contest {
        Contest::Fight(fight) => return waits::start(draft, WaitKind::Rematch(fight.rivals())),
        Contest::Battle(battle) if battle.occasion().is_some_and(|it| it != Occasion::Proposal) => {
            return;
        }
        Contest::Battle(battle) => battle,
    };
    for side in &battle.sides {
        if let Some(prize) = side.prize_due {
            // This fails only if the creature is gone, and a deletion ends its battle first.
            _ = growth::train(draft, side.who.id, prize, None);
        }
    }
    let [challenger, opponent] = battle.sides.each_ref().map(|side| (side.who.id, side.owner));
    let role = draft.entity(opponent.0).map(Entity::role).unwrap_or_default();
    let rival = match role {
        Role::Ordinary | Role::House(_) => Some(opponent),
        Role::Double(number) => {
            let mut house = draft.world.index.members(Group::HouseFighters, None);
            let is_original =
                |&id: &Id| draft.entity(id).is_some_and(|it| it.role() == Role::House(number));
            house.find(is_original).map(|original| (original, None))
        }
        Role::Wild => None,
    };
    if let Some(rival) = rival {
        waits::start(draft, WaitKind::Rematch(Rivals::of([challenger, rival])));
    }
    if role.is_for_one_battle() {
        draft.spent.push(opponent.0);
    }
}
