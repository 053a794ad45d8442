//! Setting metadata, as part of a command that creates or edits its subject.

use crate::world::prelude::*;
use crate::world::{HasMetadata, JsonObject, JsonPatch};

#[derive(Clone, Debug, Default)]
pub struct MetadataPatch {
    pub metadata: Option<JsonPatch>,
    pub app_metadata: Option<JsonPatch>,
}

/// Runs a command, and merges a patch into the metadata of the thing that it returns. The command
/// must check that the caller may act as that thing. The answer has the metadata, and no event does.
pub struct WithMetadata<C>(pub C, pub MetadataPatch);

impl<C: Command<Output: HasMetadata>> Command for WithMetadata<C> {
    type Output = C::Output;

    const EXEMPTION: Exemption = C::EXEMPTION;

    fn subjects(&self, world: &World, caller: Caller) -> Vec<Id> {
        self.0.subjects(world, caller)
    }

    fn decide(self, draft: &mut Draft) -> Result<C::Output, Refusal> {
        let Self(command, patch) = self;
        let first_seq = draft.next_seq();
        let outcome = command.decide(draft);
        // An unknown id is reported before permission, and the game's rules after it.
        let exists = !matches!(outcome, Err(Refusal::NotFound(_)));
        let is_acting_as = matches!(draft.caller, Caller::Player { token: None, .. });
        if exists && patch.app_metadata.is_some() && !is_acting_as {
            draft.caller.must_be_admin(Privilege::WriteAppMetadata)?;
        }
        let thing = outcome?;
        if apply(draft, thing.subject(), &patch)? && draft.next_seq() == first_seq {
            draft.emit(thing.updated());
        }
        Ok(draft.with_metadata(thing))
    }
}

/// Returns whether anything changed.
fn apply(draft: &mut Draft, subject: Id, patch: &MetadataPatch) -> Result<bool, Refusal> {
    let before = draft.metadata(subject);
    let objects = Metadata {
        metadata: merge("metadata", &before.metadata, patch.metadata.as_ref())?,
        app_metadata: merge("app_metadata", &before.app_metadata, patch.app_metadata.as_ref())?,
    };
    if objects == before {
        return Ok(false);
    }
    if objects.room() > before.room() {
        // A subject that this command created is not in the world's count yet.
        let is_new = draft.world.entity(subject).is_none();
        draft.check_room_for(objects.room() - before.room() + usize::from(is_new))?;
    }
    if objects.room() == 0 {
        draft.remove(subject.metadata());
    } else {
        draft.put(MetadataRecord { subject, objects });
    }
    Ok(true)
}

fn merge(field: &str, old: &JsonObject, patch: Option<&JsonPatch>) -> Result<JsonObject, Refusal> {
    let Some(patch) = patch else { return Ok(old.clone()) };
    old.merge(patch).map_err(|error| {
        Refusal::invalid(field, format!("{error}, counting the keys that it has already"))
    })
}
