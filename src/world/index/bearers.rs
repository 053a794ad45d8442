//! Maps token hashes to players.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use foldhash::HashMap;

use crate::world::{Id, TokenHash};

/// Every request reads this first, so it has its own lock. Clones share the same map.
/// While an account is being changed, its tokens may be missing for a moment.
#[derive(Clone, Default)]
pub struct Bearers(Arc<RwLock<HashMap<TokenHash, Id>>>);

impl Bearers {
    fn all(&self) -> RwLockReadGuard<'_, HashMap<TokenHash, Id>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn of(&self, token: &TokenHash) -> Option<Id> {
        self.all().get(token).copied()
    }

    pub(super) fn add(&mut self, token: TokenHash, player: Id) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).insert(token, player);
    }

    pub(super) fn remove(&mut self, token: &TokenHash) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).remove(token);
    }
}

impl PartialEq for Bearers {
    fn eq(&self, other: &Self) -> bool {
        *self.all() == *other.all()
    }
}
