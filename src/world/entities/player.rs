//! Players, who own people and creatures.

use std::sync::Arc;

use crate::rules::Name;
use crate::world::{Id, Ref, Time, TokenHash};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: Id,
    pub name: Name,
    pub suspended: bool,
    pub created_at: Time,
}

impl Player {
    pub fn to_ref(&self) -> Ref {
        Ref { id: self.id, name: self.name.clone() }
    }
}

/// A player's id in another system, such as a chat. Only the admin may learn it.
pub type ExternalId = Arc<str>;

/// A player as one caller may see them.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub player: Player,
    /// Nothing, for anyone but the admin.
    pub external_id: Option<ExternalId>,
}

/// A player, with what only the referee knows of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub player: Player,
    pub external_id: Option<ExternalId>,
    pub tokens: Vec<Token>,
    /// When they created or renamed things in the last day. Kept only while the ruleset limits that.
    pub creations: Vec<Time>,
    /// Kept only while the ruleset caps them.
    pub takings: Option<Takings>,
    pub sweep: Option<Sweep>,
    /// Set while a task is still deleting what they own. They are gone for every other purpose.
    pub leaving: bool,
}

impl Account {
    pub fn new(player: Player) -> Self {
        let (tokens, creations) = Default::default();
        Self {
            player,
            external_id: None,
            tokens,
            creations,
            takings: None,
            sweep: None,
            leaving: false,
        }
    }
}

/// What a player has gained in one UTC day.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Takings {
    pub day: u32,
    pub winnings: u64,
    pub experience: u64,
}

/// An unfinished suspension, as revision 1 stored it. It becomes a task at its next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// The last thing that it has reached.
    pub after: Id,
    pub next_step_at: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub hash: TokenHash,
    pub label: Option<Name>,
    /// Not known for one that format 1 stored.
    pub created_at: Option<Time>,
}
