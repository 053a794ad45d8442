//! Ids, which carry the number of the event that made them.

use std::fmt;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use crate::rules::{Name, stored};

const SEQ_MASK: u64 = (1 << 48) - 1;

/// A UUID whose first 48 bits, XORed with a hash of its last 64, are the `seq` of the event that
/// created it.
///
/// Ids therefore sort oldest first, and show where to start searching history. The other 74 free
/// bits are random. In memory the XOR is undone, so the derived `Ord` sorts by age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64, u64);

impl Id {
    /// The nil UUID.
    pub const ADMIN: Self = Self(0, 0);
    /// Where the ruleset is kept among the entities. It is never shown.
    pub const RULES: Self = Self(0, 1);
    /// As [`Self::RULES`].
    pub const HOSTING: Self = Self(0, 2);
    pub const CATALOG: Self = Self(0, 4);
    pub const FIRST: Self = Self(0, 0);
    pub const LAST: Self = Self(u64::MAX, u64::MAX);

    pub fn from_uuid(uuid: Uuid) -> Self {
        let (high, low) = uuid.as_u64_pair();
        Self(high ^ veil(low), low)
    }

    pub fn uuid(self) -> Uuid {
        Uuid::from_u64_pair(self.0 ^ veil(self.1), self.1)
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse::<uuid::fmt::Hyphenated>().ok().map(|uuid| Self::from_uuid(uuid.into_uuid()))
    }

    pub fn seq(self) -> u64 {
        self.0 >> 16
    }

    /// The least id that event `seq` could create.
    pub fn first_at(seq: u64) -> Self {
        Self(seq.min(SEQ_MASK) << 16, 0)
    }

    /// The id of this entrant's entry in a tournament. It is computed, so it needs no index. All of
    /// an entrant's entries sort together, within [`Self::neighbours`].
    pub fn entry_in(self, tournament: Self) -> Self {
        Self(self.0, tournament.1)
    }

    /// The id of the task that has this subject. A subject has one at a time.
    pub fn task(self) -> Self {
        Self(self.0, self.1 ^ 1)
    }

    /// The id of this player's inventory.
    pub fn inventory(self) -> Self {
        Self(self.0, self.1 ^ 8)
    }

    /// The id of this team battle's secrets.
    pub fn secrets(self) -> Self {
        Self(self.0, self.1 ^ 32)
    }

    /// The id of this subject's metadata.
    pub fn metadata(self) -> Self {
        Self(self.0, self.1 ^ 16)
    }

    pub fn neighbours(self) -> std::ops::RangeInclusive<Self> {
        Self(self.0, 0)..=Self(self.0, u64::MAX)
    }

    /// 32 of the random bits.
    pub fn fingerprint(self) -> u32 {
        self.1 as u32
    }
}

/// Keeps ids from all starting with zeros. Stored ids depend on it, so it never changes.
fn veil(low: u64) -> u64 {
    low.wrapping_mul(0x9E37_79B9_7F4A_7C15) & SEQ_MASK << 16
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.uuid().fmt(f)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.uuid().fmt(f)
    }
}

/// Generates ids. Ids are public, so this is separate from the game's random generator.
pub struct IdSource(SmallRng);

impl IdSource {
    pub fn from_os() -> Self {
        Self(SmallRng::from_rng(&mut rand::rng()))
    }

    pub fn seeded(seed: u64) -> Self {
        Self(SmallRng::seed_from_u64(seed))
    }

    pub fn mint(&mut self, seq: u64) -> Id {
        let (high, low) =
            uuid::Builder::from_random_bytes(self.0.random()).into_uuid().as_u64_pair();
        Id(seq << 16 | high & 0xFFFF, low)
    }
}

stored! {
    /// Who or what is meant, by id and by the name that it had at the time.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Ref {
        #[n(0)] pub id: Id,
        #[n(1)] pub name: Name,
    }
}

impl fmt::Display for Ref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_a_version_4_uuid_that_keeps_its_seq() {
        let mut source = IdSource::seeded(0);
        let ids = [1, 2, 70_000, SEQ_MASK].map(|seq| {
            let id = source.mint(seq);
            assert_eq!((id.seq(), id.uuid().get_version_num()), (seq, 4));
            assert_eq!(Id::parse(&id.to_string().to_uppercase()), Some(id));
            id
        });
        assert!(ids.is_sorted());
        assert_eq!(Id::ADMIN.uuid(), Uuid::nil());
    }
}
