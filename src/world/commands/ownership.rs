//! Creating something for another owner.

use crate::world::prelude::*;

/// Runs a command that creates something. If the admin names a player, that player owns it, and
/// their limits neither apply nor are used up.
pub struct ForOwner<C>(pub C, pub Option<Id>);

impl<C: Command> Command for ForOwner<C> {
    type Output = C::Output;

    const EXEMPTION: Exemption = C::EXEMPTION;

    fn subjects(&self, world: &World, caller: Caller) -> Vec<Id> {
        self.0.subjects(world, caller)
    }

    fn decide(self, draft: &mut Draft) -> Result<C::Output, Refusal> {
        if let Some(owner) = self.1 {
            draft.caller.must_be_admin(Privilege::ChooseOwner)?;
            let unknown = Refusal::UnknownReference { field: "owner", sort: "player" };
            draft.player(owner).or(Err(unknown))?;
            draft.new_owner = Some(owner);
        }
        self.0.decide(draft)
    }
}
