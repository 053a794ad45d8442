//! Deleting a person, a fighter, a creature or a player.

use super::players;
use crate::world::prelude::*;
use crate::world::tasks;

pub struct DeletePerson(pub Id);

impl Command for DeletePerson {
    type Output = ();

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.own_person(self.0)?;
        draft.check_not_the_houses(self.0)?;
        tasks::begin(draft, TaskKind::Deletion, self.0)
    }
}

pub struct DeleteFighter(pub Id);

impl Command for DeleteFighter {
    type Output = ();

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.dossier(self.0)?;
        DeletePerson(self.0).decide(draft)
    }
}

pub struct DeleteCreature(pub Id);

impl Command for DeleteCreature {
    type Output = ();

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        draft.own_creature(self.0)?;
        tasks::begin(draft, TaskKind::Deletion, self.0)
    }
}

pub struct DeletePlayer(pub Id);

impl Command for DeletePlayer {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let player = players::own_account(draft, self.0)?.player;
        mark_as_leaving(draft, player);
        tasks::begin(draft, TaskKind::Deletion, self.0)
    }
}

/// The player's name, tokens and external id are free at once, and all that they own is out of play.
pub(super) fn mark_as_leaving(draft: &mut Draft, player: Player) {
    draft.put(Account { leaving: true, ..Account::new(Player { suspended: true, ..player }) });
}
