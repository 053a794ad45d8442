//! Erasure deletes the subject in steps. The store then removes its names from history.

use super::deletion;
use crate::rules::Name;
use crate::world::prelude::*;
use crate::world::tasks;

pub struct BeginErasure {
    pub subject: Id,
    /// Whether history records the deletion, or has been pruned too far to tell.
    pub may_have_lived: bool,
}

impl Command for BeginErasure {
    type Output = Erasure;

    const EXEMPTION: Exemption = Exemption::FromBoth;

    fn decide(self, draft: &mut Draft) -> Result<Erasure, Refusal> {
        let subject = self.subject;
        if draft.caller.id() != Some(subject) {
            draft.caller.must_be_admin(Privilege::EraseOthers)?;
        }
        if subject == Id::ADMIN {
            return Err(Refusal::AdminIsBuiltIn);
        }
        if let Some(earlier) = draft.erasure_of(subject) {
            return Ok(earlier.clone());
        }
        if !draft.entity(subject).map_or(self.may_have_lived, can_be_erased) {
            let sort = "player, person, creature, team or tournament";
            return Err(Refusal::UnknownReference { field: "subject", sort });
        }

        draft.check_not_the_houses(subject)?;

        check_backlog(draft)?;
        let mut ban = None;
        if let Ok(Account { player, external_id, .. }) = draft.account(subject).cloned() {
            ban = external_id.filter(|_| player.suspended).map(|it| Ban::of(&it));
            deletion::mark_as_leaving(draft, Player { name: Name::erased(), ..player });
        }
        let (id, stage) = (draft.new_id(), ErasureStage::Deleting(Time::LAST));
        let erasure = tasks::advance_erasure(
            draft,
            Erasure { id, subject, stage, ban, created_at: draft.now },
            TaskCursor::default(),
        )?;
        draft.charge_ahead(limits::ERASURE_COST);
        Ok(erasure)
    }
}

/// Every commit and every read of history carries the list of running erasures, so it has a limit.
fn check_backlog(draft: &Draft) -> Result<(), Refusal> {
    let most =
        if draft.caller == Caller::Admin { limits::ERASURES } else { limits::PLAYERS_ERASURES };
    if draft.count(Group::RunningErasures) < most {
        return Ok(());
    }
    Err(Limit::Erasures(most).into())
}

/// Begins an erasure, unless history holds an `earlier` one of the same subject.
pub struct EraseOnce {
    pub begin: BeginErasure,
    pub earlier: Option<Erasure>,
}

impl Command for EraseOnce {
    type Output = Erasure;
    const EXEMPTION: Exemption = BeginErasure::EXEMPTION;

    fn decide(self, draft: &mut Draft) -> Result<Erasure, Refusal> {
        match self.earlier.filter(|_| draft.caller == Caller::Admin) {
            Some(earlier) => Ok(draft.erasure(earlier.id).cloned().unwrap_or(earlier)),
            None => self.begin.decide(draft),
        }
    }
}

fn can_be_erased(entity: &Entity) -> bool {
    match entity {
        Entity::Player(_) | Entity::Person(_) | Entity::Tournament(_) | Entity::Team(_) => true,
        Entity::Fighter(_) | Entity::Creature(_) => !entity.role().is_for_one_battle(),
        Entity::Entry(_)
        | Entity::Match(_)
        | Entity::Secrets(_)
        | Entity::Inventory(_)
        | Entity::Rules(_)
        | Entity::Catalog(_)
        | Entity::Hosting(_)
        | Entity::Erasure(_)
        | Entity::World(_)
        | Entity::Request(_)
        | Entity::Battle(_)
        | Entity::Task(_)
        | Entity::Metadata(_)
        | Entity::Wait(_) => false,
    }
}

/// Finishes an erasure once the store has removed the subject's names. Only the event remains,
/// unless the erasure holds a ban.
pub struct FinishErasure(pub Id);

impl Command for FinishErasure {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let Some(erasure) = draft.erasure_of(self.0) else { return Ok(()) };
        let done = Erasure { stage: ErasureStage::Done(draft.now), ..erasure.clone() };
        draft.emit(EventData::ErasureFinished(Erasure { ban: None, ..done.clone() }));
        if done.ban.is_some() {
            draft.put(done)
        } else {
            draft.remove(done.id)
        }
        Ok(())
    }
}
