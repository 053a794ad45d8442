//! The four kinds of fighter, and their ranks.

use super::words;

words! {
    /// What sort of fighter someone is.
    #[derive(Default)]
    Kind {
        #[default]
        Fighter = "fighter",
        Wizard = "wizard",
        Warrior = "warrior",
        KnightErrant = "knight_errant",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KindRank {
    Ordinary,
    Warrior,
    Knight,
}

impl Kind {
    pub(super) fn rank(self) -> KindRank {
        match self {
            Self::Fighter | Self::Wizard => KindRank::Ordinary,
            Self::Warrior => KindRank::Warrior,
            Self::KnightErrant => KindRank::Knight,
        }
    }

    /// Whether a challenge to this kind waits for an answer, or is fought at once.
    pub fn keeps_requests(self) -> bool {
        self.rank() != KindRank::Ordinary
    }
}
