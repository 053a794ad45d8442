//! Who is asking, and what they may act as.

use std::fmt;

use sha2::{Digest, Sha256};

use super::{Id, Lookup, Refusal, World};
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

    pub fn must_be_admin(self, to: &'static str) -> Result<(), Refusal> {
        match self {
            Self::Admin => Ok(()),
            Self::Guest => Err(Refusal::TokenNeeded(to)),
            Self::Player { .. } => Err(Refusal::AdminOnly(to)),
        }
    }
}

/// All that is kept of a token. Tokens are random, so a plain hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

impl TokenHash {
    pub fn of(token: &[u8]) -> Self {
        Self(Sha256::digest(token).into())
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
            Caller::Player { id, token: None } if self.account(id).is_err() => {
                Err(Refusal::UnknownActAs)
            }
            _ => Ok(()),
        }
    }

    /// Whether `caller` may write at all.
    pub fn admit(&self, caller: Caller) -> Result<(), Refusal> {
        match caller {
            Caller::Guest if self.rules.entry.access != Access::Open => {
                Err(Refusal::TokenNeeded("play in this world"))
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
            (_, None) => Err(Refusal::AdminOnly("act as what a guest created")),
            (Caller::Player { id, .. }, Some(owner)) if id == owner => Ok(()),
            (Caller::Player { .. }, Some(_)) => Err(Refusal::NotYours),
            (Caller::Guest, Some(_)) => Err(Refusal::TokenNeeded("act as what a player owns")),
        }
    }
}
