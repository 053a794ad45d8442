//! The waits that follow a contest.

use crate::rules::stored;
use crate::world::{Id, Time, codec};

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Wait {
        #[n(0)] pub id: Id,
        #[n(1)] pub kind: WaitKind,
        #[n(2), with = "codec"] pub until: Time,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum WaitKind {
        /// Until the two may fight or battle each other again.
        #[n(0)] Rematch(#[with = "codec"] Rivals),
        /// Until a fight between the two carries a purse again.
        #[n(1)] Purse(#[with = "codec"] Rivals),
        /// Until a challenge to this fighter has a stake again.
        #[n(2)] Respite(Id),
    }
}

/// The two owners behind a contest, whichever of them began it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rivals([Id; 2]);

impl Rivals {
    pub fn new(mut owners: [Id; 2]) -> Self {
        owners.sort();
        Self(owners)
    }

    /// From two `(contestant, owner)` pairs. What a guest or the admin made counts as its own owner.
    pub fn of(pair: [(Id, Option<Id>); 2]) -> Self {
        Self::new(pair.map(|(id, owner)| owner.filter(|&it| it != Id::ADMIN).unwrap_or(id)))
    }

    pub fn owners(self) -> [Id; 2] {
        self.0
    }

    pub fn are_one_owner(self) -> bool {
        self.0[0] == self.0[1]
    }
}
