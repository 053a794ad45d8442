//! Erasing: deleting the subject, a step at a time. The store then takes its names out of history.

use super::{deletion, suspension};
use crate::rules::Name;
use crate::world::prelude::*;

pub struct BeginErasure {
    pub subject: Id,
    /// Whether history says that it was deleted, or no longer reaches back to say.
    pub may_have_lived: bool,
}

impl Command for BeginErasure {
    type Output = Erasure;

    const EXEMPTION: Exemption = Exemption::FromBoth;

    fn decide(self, draft: &mut Draft) -> Result<Erasure, Refusal> {
        let subject = self.subject;
        if draft.caller.id() != Some(subject) {
            draft.caller.must_be_admin("erase anyone or anything but yourself")?;
        }
        if subject == Id::ADMIN {
            return Err(Refusal::AdminIsBuiltIn);
        }
        if let Some(earlier) = draft.world.index.related(Relation::Erasure, subject, None).next() {
            return draft.erasure(earlier).cloned();
        }
        if !draft.entity(subject).map_or(self.may_have_lived, can_be_erased) {
            let sort = "player, person, creature or tournament";
            return Err(Refusal::UnknownReference { field: "subject", sort });
        }

        draft.check_not_the_houses(subject)?;

        let mut ban = None;
        if let Ok(Account { player, external_id, .. }) = draft.account(subject).cloned() {
            ban = external_id.filter(|_| player.suspended).map(|it| Ban::of(&it));
            let player = Player { name: Name::erased(), suspended: true, ..player };
            draft.put(Account { leaving: true, ..Account::new(player) });
        }
        let (id, stage) = (draft.new_id(), ErasureStage::Rewriting);
        step(draft, Erasure { id, subject, stage, ban, created_at: draft.now })
    }
}

fn can_be_erased(entity: &Entity) -> bool {
    match entity {
        Entity::Player(_) | Entity::Person(_) | Entity::Tournament(_) => true,
        Entity::Fighter(_) | Entity::Creature(_) => !entity.role().is_for_one_battle(),
        Entity::Entry(_)
        | Entity::Match(_)
        | Entity::Rules(_)
        | Entity::Hosting(_)
        | Entity::Erasure(_)
        | Entity::World(_)
        | Entity::Request(_)
        | Entity::Battle(_)
        | Entity::Wait(_) => false,
    }
}

pub(super) fn step(draft: &mut Draft, mut erasure: Erasure) -> Result<Erasure, Refusal> {
    let subject = erasure.subject;
    let is_gone = delete_all(draft, subject)? && erase_standings(draft, subject);
    erasure.stage = if is_gone {
        ErasureStage::Rewriting
    } else {
        ErasureStage::Deleting(draft.next_step_at())
    };
    draft.erase_from_events(subject);
    draft.put(erasure.clone());
    Ok(erasure)
}

/// Says whether all of it is gone. A large tournament takes steps of its own to go.
fn delete_all(draft: &mut Draft, subject: Id) -> Result<bool, Refusal> {
    for id in suspension::belongings(draft.world, subject, None).chain([subject]) {
        if draft.has_done_a_step() {
            return Ok(false);
        }
        deletion::delete(draft, id)?;
        if draft.entity(id).is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Says whether no entry is left that keeps one of the subject's names.
fn erase_standings(draft: &mut Draft, subject: Id) -> bool {
    let owned = draft.world.index.related(Relation::Entries, subject, None);
    for id in draft.entries_of(subject).into_iter().chain(owned) {
        let Some(before) = draft.entry_by_id(id) else { continue };
        let mut entry = before.clone();
        if let Some(kept) = &mut entry.kept {
            kept.name = Name::erased();
            kept.owner_name.take_if(|_| entry.owner == Some(subject));
        }
        if entry != *before {
            if draft.has_done_a_step() {
                return false;
            }
            draft.put(entry);
        }
    }
    true
}

/// The store has nothing left of this subject's names.
pub struct FinishErasure(pub Id);

impl Command for FinishErasure {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        for id in draft.world.index.related(Relation::Erasure, self.0, None) {
            let stage = ErasureStage::Done(draft.now);
            draft.put(Erasure { stage, ..draft.erasure(id)?.clone() });
        }
        Ok(())
    }
}
