//! Players, who own people and creatures.

use crate::rules::Name;
use crate::world::{Id, Ref, Time, TokenHash};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: Id,
    pub name: Name,
    pub created_at: Time,
}

impl Player {
    pub fn to_ref(&self) -> Ref {
        Ref { id: self.id, name: self.name.clone() }
    }
}

/// A player, with what only the referee knows of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub player: Player,
    pub tokens: Vec<TokenHash>,
    /// When they created things in the last day. Kept only while the ruleset limits that.
    pub creations: Vec<Time>,
}
