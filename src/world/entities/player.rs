//! Players, who own people and creatures.

use std::sync::Arc;

use super::Metadata;
use crate::rules::{Name, stored, words};
use crate::world::{Id, Ref, Time, TokenHash, codec};

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Player {
        #[n(0)] pub id: Id,
        #[n(1)] pub name: Name,
        #[n(2), with = "codec"] pub created_at: Time,
        #[n(3), with = "codec", default] pub suspended: bool,
    }
}

impl Player {
    pub fn to_ref(&self) -> Ref {
        Ref { id: self.id, name: self.name.clone() }
    }
}

/// A player's id in another system, such as a chat. Only the admin may learn it.
pub type ExternalId = Arc<str>;

stored! {
    /// A player as one caller may see them.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Profile {
        #[n(0)] pub player: Player,
        /// `None` unless the caller is the admin.
        #[n(1), with = "codec", default] pub external_id: Option<ExternalId>,
        /// `None` only in a receipt from before metadata existed.
        #[n(2)] #[serde(default, skip_serializing_if = "Option::is_none")] pub metadata: Option<Box<Metadata>>,
        /// `None` unless the caller is the admin or this player.
        #[n(3), with = "codec", default] #[serde(skip_serializing_if = "Option::is_none")] pub suspension_reason: Option<Arc<str>>,
    }
}

stored! {
    /// A player together with their private data.
    #[derive(Clone, Debug, PartialEq)]
    #[serde(remote = "Self")]
    pub struct Account {
        #[n(0)] pub player: Player,
        #[n(1)] pub tokens: Vec<Token>,
        /// When they created or renamed things in the last day. Kept only while the ruleset limits that.
        #[n(2), with = "codec"] pub creations: Vec<Time>,
        #[n(3), with = "codec", default] pub external_id: Option<ExternalId>,
        #[n(4)] pub sweep: Option<Sweep>,
        /// Set while a task is deleting what they own. Everything else treats the player as
        /// deleted.
        #[n(5), with = "codec", default] pub leaving: bool,
        /// Kept only while the ruleset caps them.
        #[n(6)] pub takings: Option<Takings>,
        #[n(7), with = "codec", default] #[serde(skip_serializing_if = "Option::is_none")] pub suspension_reason: Option<Arc<str>>,
    }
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
            suspension_reason: None,
        }
    }

    /// Devices have a limit of their own, so that there is always room to sign in.
    pub fn count_devices(&self) -> usize {
        self.tokens.iter().filter(|it| it.kind == TokenKind::Device).count()
    }

    /// Marks a plain token as a recovery link.
    pub fn mark_as_link(&mut self, token: TokenHash) {
        let is_it = |it: &&mut Token| it.hash == token && it.kind == TokenKind::Plain;
        self.tokens.iter_mut().filter(is_it).for_each(|it| it.kind = TokenKind::Link);
    }
}

stored! {
    /// What a player has gained in one UTC day.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Takings {
        #[n(0)] pub day: u32,
        #[n(1)] pub winnings: u64,
        #[n(2)] pub experience: u64,
    }
}

stored! {
    /// An unfinished suspension, as revision 1 stored it. It becomes a task at its next step.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Sweep {
        /// The last thing that it has reached.
        #[n(0)] pub after: Id,
        #[n(1), with = "codec"] pub next_step_at: Time,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Token {
        #[n(0), with = "codec"] pub hash: TokenHash,
        /// Not known for one that format 1 stored.
        #[n(1), with = "codec", default] pub created_at: Option<Time>,
        #[n(2)] pub label: Option<Name>,
        #[n(3), with = "codec", default] pub kind: TokenKind,
    }
}

impl Token {
    pub fn new(hash: TokenHash, kind: TokenKind, label: Option<Name>, now: Time) -> Self {
        Self { hash, created_at: Some(now), label, kind }
    }
}

words! {
    /// What a token is for. Every kind is a bearer token, with the same rights. A `link` is in a
    /// recovery link, a `device` is one browser's own, and a `plain` one may be used for anything.
    #[derive(Default)]
    TokenKind { #[default] Plain = "plain", Link = "link", Device = "device" }
}
