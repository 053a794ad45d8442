//! People, and the fighters that some of them become.

use std::ops::{Deref, DerefMut};

use super::Metadata;
use crate::rules::teams::MemberSpec;
use crate::rules::tournament::Duelist;
use crate::rules::{
    ADULT_AGE, Element, Figures, Kind, Name, STARTING_RATING, Skills, Stance, stored,
};
use crate::world::{Id, Ref, Time, codec};

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub struct Person {
        #[n(0)] pub id: Id,
        #[n(1)] pub name: Name,
        #[n(2)] pub age: u16,
        #[n(3)] pub wealth: u64,
        #[n(4), with = "codec"] pub created_at: Time,
        #[n(5)] pub owner: Option<Id>,
        /// Only in answers and events. A live entity has none, since the name may change.
        #[n(6)] pub owner_name: Option<Name>,
        /// Only in its own answers: never in a live entity, an event or a contest.
        #[n(7)] #[serde(default, skip_serializing_if = "Option::is_none")] pub metadata: Option<Box<Metadata>>,
    }
}

impl Person {
    pub fn is_adult(&self) -> bool {
        self.age >= ADULT_AGE
    }

    pub fn to_ref(&self) -> Ref {
        Ref { id: self.id, name: self.name.clone() }
    }

    /// The owner, as an answer or an event shows them.
    pub fn owner_ref(&self) -> Option<Ref> {
        Some(Ref { id: self.owner?, name: self.owner_name.clone()? })
    }
}

stored! {
    /// A fighter's public data. Responses and events hold this, and never a [`Dossier`].
    #[derive(Clone, Debug, PartialEq)]
    pub struct Fighter {
        #[n(0)] pub person: Person,
        #[n(1)] pub kind: Kind,
        #[n(2)] pub hit_points: u64,
        #[n(3)] pub max_hit_points: u64,
        #[n(4)] pub pending_challenges: u32,
        #[n(5)] pub wins: u64,
        #[n(6)] pub losses: u64,
        #[n(7)] pub rating: i32,
        #[n(8)] pub spell_prepared: bool,
        /// Set for as long as the fighter is traveling.
        #[n(9), with = "codec", default] pub can_return_at: Option<Time>,
        #[n(10)] pub battle_id: Option<Id>,
        /// A standing order: it accepts at once, and its turns are played for it.
        #[n(11), with = "codec", default] pub auto_accept: bool,
        #[n(12), with = "codec", default] pub role: Role,
        /// Recomputed from the waits on each lookup.
        #[n(13), with = "codec", default] pub respite_until: Option<Time>,
        /// Earlier releases did not keep it, so a lookup fills in the most that the ruleset allows.
        #[n(14)] pub starting_wealth: Option<u64>,
    }
}

stored! {
    /// Whether a fighter or a creature is the house's.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Role {
        #[n(0)] #[default] Ordinary,
        /// One of the house's fighters, by its number.
        #[n(1)] House(u8),
        /// Made for one battle, in place of the house's fighter of this number.
        #[n(2)] Double(u8),
        /// A creature made for one battle.
        #[n(3)] Wild,
    }
}

impl Role {
    pub fn is_the_houses(self) -> bool {
        self != Self::Ordinary
    }

    /// A temporary entity appears in no list, and is removed when its battle ends.
    pub fn is_for_one_battle(self) -> bool {
        matches!(self, Self::Double(_) | Self::Wild)
    }
}

impl Fighter {
    pub fn new(person: Person, kind: Kind, hit_points: u64) -> Self {
        Self {
            starting_wealth: Some(person.wealth),
            person,
            kind,
            spell_prepared: false,
            can_return_at: None,
            hit_points,
            max_hit_points: hit_points,
            battle_id: None,
            pending_challenges: 0,
            wins: 0,
            losses: 0,
            rating: STARTING_RATING,
            auto_accept: false,
            role: Role::Ordinary,
            respite_until: None,
        }
    }

    /// Whether it is asked before it fights. One that is not has a respite, and takes no purse.
    pub fn may_decline(&self) -> bool {
        self.kind.keeps_requests() && !self.auto_accept
    }

    /// A standing order also leaves a pending request if `is_blocked`. The house never does.
    pub fn keeps_a_request(&self, is_blocked: bool) -> bool {
        self.may_decline() || is_blocked && self.kind.keeps_requests() && !self.role.is_the_houses()
    }

    /// Only what it has gained can buy anything, so making and deleting fighters gains nothing.
    pub fn spendable(&self) -> u64 {
        self.starting_wealth.map_or(0, |start| self.wealth.saturating_sub(start))
    }

    pub fn is_traveling(&self) -> bool {
        self.can_return_at.is_some()
    }

    pub fn is_incapacitated(&self) -> bool {
        self.hit_points == 0
    }

    pub fn stance(&self) -> Stance {
        Stance { kind: self.kind, spell_prepared: self.spell_prepared }
    }
}

/// A fighter is a person.
impl Deref for Fighter {
    type Target = Person;

    fn deref(&self) -> &Person {
        &self.person
    }
}

impl DerefMut for Fighter {
    fn deref_mut(&mut self) -> &mut Person {
        &mut self.person
    }
}

stored! {
    /// A fighter together with its private data.
    #[derive(Clone, Debug)]
    #[cfg_attr(test, derive(PartialEq))]
    #[serde(remote = "Self")]
    pub struct Dossier {
        #[n(0)] pub fighter: Fighter,
        #[n(1)] #[cbor(with = "levels")] #[serde(serialize_with = "levels::serialize")] pub skills: Skills,
        #[n(2)] pub last_fights: Option<LastFights>,
        /// Off the leaderboards, while its owner is suspended.
        #[n(3), with = "codec", default] pub benched: bool,
    }
}

stored! {
    /// Just enough of a fighter's past to tell whether it may withdraw a request.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct LastFights {
        #[n(0)] pub opponent: Id,
        /// The event of the last fight, which was with `opponent`.
        #[n(1)] pub seq: u64,
        /// The event of the last fight with anyone else, or 0.
        #[n(2)] pub other_seq: u64,
    }
}

stored! {
    /// All that a tournament needs to play a match for an entrant.
    #[derive(Clone, Default)]
    #[cfg_attr(test, derive(PartialEq))]
    #[serde(remote = "Self")]
    pub struct EntrantCopy {
        /// A fighter's.
        #[n(0)] #[cbor(with = "levels")] #[serde(serialize_with = "levels::serialize")] pub skills: Skills,
        /// These two are a creature's.
        #[n(1)] pub figures: Option<Figures>,
        #[n(2)] pub element: Option<Element>,
        /// A team's.
        #[n(3)] pub members: Option<Vec<MemberSpec>>,
        /// Whether it is a real team's, which the house's ladder draws in that team's place.
        #[n(4), with = "codec", default] #[serde(skip_serializing_if = "std::ops::Not::not")] pub is_snapshot: bool,
    }
}

impl EntrantCopy {
    pub fn of_team(members: Vec<MemberSpec>) -> Self {
        Self { members: Some(members), ..Self::default() }
    }

    pub fn of_fighter(skills: Skills) -> Self {
        Self { skills, ..Self::default() }
    }

    pub fn of_creature(Duelist { figures, element }: Duelist) -> Self {
        Self { figures: Some(figures), element, ..Self::default() }
    }

    pub fn duelist(&self) -> Option<Duelist> {
        Some(Duelist { figures: self.figures?, element: self.element })
    }

    pub(super) fn export<S: serde::Serializer>(
        copy: &Option<Box<Self>>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        match copy {
            Some(copy) => Self::serialize(copy, serializer),
            None => serializer.serialize_none(),
        }
    }
}

/// The stored form of skill levels. It is private, so that only the secret types here can write them.
#[expect(clippy::disallowed_methods, reason = "this is the one way out")]
mod levels {
    use minicbor::decode::Error;
    use minicbor::encode::Write;
    use minicbor::{Decoder, Encoder};
    use serde::{Serialize, Serializer};

    use crate::rules::Skills;
    use crate::world::codec::{Encoded, OUT_OF_RANGE};

    pub fn encode<C, W: Write>(skills: &Skills, encoder: &mut Encoder<W>, _: &mut C) -> Encoded<W> {
        encoder.bytes(skills.reveal_for_storage())?.ok()
    }

    pub fn decode<C>(decoder: &mut Decoder, _: &mut C) -> Result<Skills, Error> {
        Skills::new(decoder.bytes()?).ok_or_else(|| Error::message(OUT_OF_RANGE))
    }

    pub fn serialize<S: Serializer>(skills: &Skills, serializer: S) -> Result<S::Ok, S::Error> {
        skills.reveal_for_storage().serialize(serializer)
    }
}

impl Dossier {
    pub fn note_fight(&mut self, opponent: Id, seq: u64) {
        let other_seq = self.last_fight_not_with(opponent);
        self.last_fights = Some(LastFights { opponent, seq, other_seq });
    }

    /// The event of the last fight with anyone but `opponent`, or 0.
    pub fn last_fight_not_with(&self, opponent: Id) -> u64 {
        self.last_fights
            .map_or(0, |last| if last.opponent == opponent { last.other_seq } else { last.seq })
    }
}
