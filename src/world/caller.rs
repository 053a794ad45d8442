//! The caller of a command, and permission checks.

use std::fmt;

use sha2::{Digest, Sha256};

use super::{Id, Lookup, Privilege, Refusal, World};
use crate::rules::Access;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Guest,
    Admin,
    /// `token` is the one on the request. There is none when the admin acts as the player.
    Player {
        id: Id,
        token: Option<TokenHash>,
    },
}

impl Caller {
    pub fn id(self) -> Option<Id> {
        match self {
            Self::Guest => None,
            Self::Admin => Some(Id::ADMIN),
            Self::Player { id, .. } => Some(id),
        }
    }

    /// For a secret, which even the admin may see only by acting as its owner.
    pub fn must_be(self, owner: Id) -> Result<(), Refusal> {
        match self.id() {
            Some(id) if id == owner => Ok(()),
            Some(_) => Err(Refusal::Secret),
            None => Err(Refusal::TokenNeeded(Privilege::SeeSecrets)),
        }
    }

    pub fn must_be_admin(self, to: Privilege) -> Result<(), Refusal> {
        match self {
            Self::Admin => Ok(()),
            Self::Guest => Err(Refusal::TokenNeeded(to)),
            Self::Player { .. } => Err(Refusal::AdminOnly(to)),
        }
    }
}

/// Restrictions that a command is exempt from.
#[derive(Clone, Copy, PartialEq)]
pub enum Exemption {
    None,
    FromClosure,
    /// From a closed world, and from the caller's suspension.
    FromBoth,
}

/// The stored hash of a token. Tokens are random, so a plain hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &[u8]) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// The token's public id. It is a second hash, so it does not reveal the stored one.
    pub fn id(self) -> Id {
        let digest = Sha256::digest(self.0);
        Id::from_uuid(
            uuid::Builder::from_random_bytes(std::array::from_fn(|at| digest[at])).into_uuid(),
        )
    }
}

impl fmt::Debug for TokenHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("TokenHash(secret)")
    }
}

impl World {
    /// Refuses a caller whose token was revoked, or who was deleted, since the request came in.
    pub fn recognize(&self, caller: Caller) -> Result<(), Refusal> {
        match caller {
            Caller::Player { id, token: Some(token) }
                if self.player_with_token(&token) != Some(id) =>
            {
                Err(Refusal::UnknownToken)
            }
            Caller::Player { id, token: None } if self.player(id).is_err() => {
                Err(Refusal::UnknownActAs)
            }
            _ => Ok(()),
        }
    }

    /// Whether `caller` may read the world at all.
    pub fn admit_reader(&self, caller: Caller) -> Result<(), Refusal> {
        if caller == Caller::Guest && self.rules.entry.private {
            return Err(Refusal::TokenNeeded(Privilege::Enter));
        }
        self.recognize(caller)
    }

    /// Refuses a write if the world is closed or the caller is suspended.
    pub(super) fn admit_writer(&self, caller: Caller, exemption: Exemption) -> Result<(), Refusal> {
        self.admit_reader(caller)?;
        if caller == Caller::Admin {
            return Ok(());
        }
        let is_suspended = caller.id().is_some_and(|id| self.is_suspended(Some(id)));
        if is_suspended && exemption != Exemption::FromBoth {
            return Err(Refusal::Suspended);
        }
        if self.is_closed() && exemption == Exemption::None {
            return Err(Refusal::WorldClosed);
        }
        Ok(())
    }

    /// Refuses whoever a write that only the admin may make would refuse, and in the same words.
    pub fn admit_admin(&self, caller: Caller, privilege: Privilege) -> Result<(), Refusal> {
        self.admit_writer(caller, Exemption::None)?;
        caller.must_be_admin(privilege)
    }

    pub fn is_closed(&self) -> bool {
        self.rules.entry.access == Access::Closed
    }

    /// Whether `caller` may create things, or act as them.
    pub fn admit(&self, caller: Caller) -> Result<(), Refusal> {
        match caller {
            Caller::Guest if self.rules.entry.access != Access::Open => {
                Err(Refusal::TokenNeeded(Privilege::Play))
            }
            _ => Ok(()),
        }
    }

    /// Whether `caller` may act as, or delete, something of `owner`'s.
    pub fn permit(&self, caller: Caller, owner: Option<Id>) -> Result<(), Refusal> {
        self.admit(caller)?;
        match (caller, owner) {
            (Caller::Admin, _) => Ok(()),
            (_, None) if self.rules.entry.access == Access::Open => Ok(()),
            (_, None) => Err(Refusal::AdminOnly(Privilege::ActAsGuests)),
            (Caller::Player { id, .. }, Some(owner)) if id == owner => Ok(()),
            (Caller::Player { .. }, Some(_)) => Err(Refusal::NotYours),
            (Caller::Guest, Some(_)) => Err(Refusal::TokenNeeded(Privilege::ActAsPlayers)),
        }
    }
}
