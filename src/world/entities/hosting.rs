//! What is kept for whoever runs the world: how it was started, and its erasures.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::rules::{Access, Ruleset};
use crate::world::{Id, Time};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hosting {
    pub last_launch: Launch,
    /// Set for as long as access is `closed`.
    pub closed_at: Option<Time>,
}

/// What the flags of one start say of the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub rules: Option<Arc<Ruleset>>,
    /// Where `--access` or the user's own file names it.
    pub access: Option<Access>,
    /// Where the user's own file names it.
    pub private: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Erasure {
    pub id: Id,
    pub subject: Id,
    pub stage: ErasureStage,
    /// Kept where the subject was a suspended player, so that erasing lifts no ban.
    pub ban: Option<Ban>,
    pub created_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErasureStage {
    /// What the subject left in the live world goes a step at a time, the next at this time.
    Deleting(Time),
    /// The store is rewriting history.
    Rewriting,
    Done(Time),
}

/// The hash of an external id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ban(pub [u8; 32]);

impl Ban {
    pub fn of(external_id: &str) -> Self {
        Self(Sha256::digest(external_id).into())
    }
}
