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

        let mut ban = None;
        if let Ok(Account { player, external_id, .. }) = draft.account(subject).cloned() {
            ban = external_id.filter(|_| player.suspended).map(|it| Ban::of(&it));
            let player = Player { name: Name::erased(), suspended: true, ..player };
            draft.put(Entity::Player(Account { leaving: true, ..Account::new(player) }));
        }
        let (id, stage) = (draft.new_id(), ErasureStage::Rewriting);
        step(draft, Erasure { id, subject, stage, ban, created_at: draft.now })
    }
}

fn can_be_erased(entity: &Entity) -> bool {
    match entity {
        Entity::Player(_) | Entity::Person(_) | Entity::Fighter(_) | Entity::Creature(_) => true,
        Entity::Rules(_)
        | Entity::Hosting(_)
        | Entity::Erasure(_)
        | Entity::Request(_)
        | Entity::Battle(_)
        | Entity::Wait(_) => false,
    }
}

pub(super) fn step(draft: &mut Draft, mut erasure: Erasure) -> Result<Erasure, Refusal> {
    let subject = erasure.subject;
    erasure.stage = ErasureStage::Rewriting;
    for id in suspension::belongings(draft.world, subject, None).chain([subject]) {
        if draft.has_done_a_step() {
            erasure.stage = ErasureStage::Deleting(draft.next_step_at());
            break;
        }
        deletion::delete(draft, id)?;
    }
    draft.erase_from_events(subject);
    draft.put(Entity::Erasure(erasure.clone()));
    Ok(erasure)
}

/// The store has nothing left of this subject's names.
pub struct FinishErasure(pub Id);

impl Command for FinishErasure {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        for id in draft.world.index.related(Relation::Erasure, self.0, None) {
            let stage = ErasureStage::Done(draft.now);
            draft.put(Entity::Erasure(Erasure { stage, ..draft.erasure(id)?.clone() }));
        }
        Ok(())
    }
}
