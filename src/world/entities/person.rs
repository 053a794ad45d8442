//! People, and the fighters that some of them become.

use std::ops::{Deref, DerefMut};

use crate::rules::{ADULT_AGE, Kind, Name, STARTING_RATING, Skills, Stance};
use crate::world::{Id, Owner, Ref, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct Person<O = Ref> {
    pub id: Id,
    pub name: Name,
    pub age: u16,
    pub wealth: u64,
    pub owner: Option<O>,
    pub created_at: Time,
}

impl<O: Owner> Person<O> {
    pub fn is_adult(&self) -> bool {
        self.age >= ADULT_AGE
    }

    pub fn to_ref(&self) -> Ref {
        Ref { id: self.id, name: self.name.clone() }
    }

    pub fn owner_id(&self) -> Option<Id> {
        self.owner.as_ref().map(O::id)
    }

    pub fn map_owner<P>(self, change: impl FnOnce(O) -> P) -> Person<P> {
        let Self { id, name, age, wealth, owner, created_at } = self;
        Person { id, name, age, wealth, owner: owner.map(change), created_at }
    }
}

/// All that anyone may know of a fighter. Answers and events hold this, and never a [`Dossier`].
#[derive(Clone, Debug, PartialEq)]
pub struct Fighter<O = Ref> {
    pub person: Person<O>,
    pub kind: Kind,
    pub spell_prepared: bool,
    /// Set for as long as the fighter is traveling.
    pub can_return_at: Option<Time>,
    pub hit_points: u64,
    pub max_hit_points: u64,
    pub battle_id: Option<Id>,
    pub pending_challenges: u32,
    pub wins: u64,
    pub losses: u64,
    pub rating: i32,
    /// A standing order: it accepts at once, and its turns are played for it.
    pub auto_accept: bool,
    pub role: Role,
    /// Each lookup works it out afresh, from the waits.
    pub respite_until: Option<Time>,
}

/// Whether a fighter or a creature is the house's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Ordinary,
    /// One of the house's fighters, by its number.
    House(u8),
    /// Made for one battle, in place of the house's fighter of this number.
    Double(u8),
    /// A creature made for one battle.
    Wild,
}

impl Role {
    pub fn is_the_houses(self) -> bool {
        self != Self::Ordinary
    }

    /// Such a one is in no list, and is gone when its battle ends.
    pub fn is_for_one_battle(self) -> bool {
        matches!(self, Self::Double(_) | Self::Wild)
    }
}

impl<O: Owner> Fighter<O> {
    pub fn new(person: Person<O>, kind: Kind, hit_points: u64) -> Self {
        Self {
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

    pub fn map_owner<P>(self, change: impl FnOnce(O) -> P) -> Fighter<P> {
        Fighter {
            person: self.person.map_owner(change),
            kind: self.kind,
            spell_prepared: self.spell_prepared,
            can_return_at: self.can_return_at,
            hit_points: self.hit_points,
            max_hit_points: self.max_hit_points,
            battle_id: self.battle_id,
            pending_challenges: self.pending_challenges,
            wins: self.wins,
            losses: self.losses,
            rating: self.rating,
            auto_accept: self.auto_accept,
            role: self.role,
            respite_until: self.respite_until,
        }
    }

    /// Whether it is asked before it fights. One that is not has a respite, and takes no purse.
    pub fn may_decline(&self) -> bool {
        self.kind.keeps_requests() && !self.auto_accept
    }

    /// A standing order that `is_blocked` leaves a request too, but the house keeps none.
    pub fn keeps_a_request(&self, is_blocked: bool) -> bool {
        self.may_decline() || is_blocked && self.kind.keeps_requests() && !self.role.is_the_houses()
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
impl<O> Deref for Fighter<O> {
    type Target = Person<O>;

    fn deref(&self) -> &Person<O> {
        &self.person
    }
}

impl<O> DerefMut for Fighter<O> {
    fn deref_mut(&mut self) -> &mut Person<O> {
        &mut self.person
    }
}

/// A fighter, with what only the referee knows of it.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub struct Dossier {
    pub fighter: Fighter<Id>,
    pub skills: Skills,
    pub last_fights: Option<LastFights>,
    /// Off the leaderboards, while its owner is suspended.
    pub benched: bool,
}

/// Just enough of a fighter's past to tell whether it may withdraw a request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastFights {
    pub opponent: Id,
    /// The event of the last fight, which was with `opponent`.
    pub seq: u64,
    /// The event of the last fight with anyone else, or 0.
    pub other_seq: u64,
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
