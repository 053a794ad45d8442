//! Signing up, and tokens.

use crate::rules::{Access, Name};
use crate::world::TokenHash;
use crate::world::prelude::*;

pub struct SignUp {
    pub name: Name,
    pub token: TokenHash,
}

impl Command for SignUp {
    type Output = Player;

    fn decide(self, draft: &mut Draft) -> Result<Player, Refusal> {
        if draft.rules.entry.access == Access::Invite {
            draft.caller.must_be_admin("create players in this world, which is by invitation")?;
        }
        if let Some(taken) = draft.world.index.named(Names::Players, &self.name.key(), None).next()
        {
            return Err(Refusal::DuplicatePlayer(draft.account(taken)?.player.to_ref()));
        }
        draft.check_room()?;

        let player = Player { id: draft.new_id(), name: self.name, created_at: draft.now };
        let tokens = vec![self.token];
        draft.put(Entity::Player(Account {
            player: player.clone(),
            tokens,
            creations: Vec::new(),
        }));
        draft.emit(Happening::PlayerCreated(player.clone()));
        Ok(player)
    }
}

pub struct AddToken {
    pub player: Id,
    pub token: TokenHash,
}

impl Command for AddToken {
    type Output = Player;

    fn decide(self, draft: &mut Draft) -> Result<Player, Refusal> {
        let mut account = own_account(draft, self.player)?;
        let player = account.player.clone();
        if account.tokens.len() >= limits::TOKENS {
            let detail =
                format!("has {} tokens, the most allowed. Revoke the others", limits::TOKENS);
            return Err(Refusal::limit(player.to_ref(), detail));
        }
        account.tokens.push(self.token);
        draft.put(Entity::Player(account));
        Ok(player)
    }
}

/// Revokes all of a player's tokens but the one that asks.
pub struct RevokeTokens(pub Id);

impl Command for RevokeTokens {
    type Output = ();

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let mut account = own_account(draft, self.0)?;
        account.tokens.retain(|&it| draft.caller == Caller::Player { id: self.0, token: Some(it) });
        draft.put(Entity::Player(account));
        Ok(())
    }
}

/// The account that the caller asks to change, if they may.
pub(super) fn own_account(draft: &Draft, id: Id) -> Result<Account, Refusal> {
    let account = draft.account(id)?;
    draft.permit(Some(id))?;
    if id == Id::ADMIN {
        return Err(Refusal::AdminIsBuiltIn);
    }
    Ok(account.clone())
}
