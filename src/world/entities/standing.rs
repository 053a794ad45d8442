//! A tournament's entries and matches.

use std::fmt;

use crate::rules::tournament::{BoutResult, Format, Tally};
use crate::rules::{Name, Side, Skill, words};
use crate::world::{Id, Ref, Time};

/// Someone or something, with whoever owns it.
#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    pub who: Ref,
    pub owner: Option<Id>,
}

/// One entrant in one tournament. A ladder may have very many, so it is kept small.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub tournament: Id,
    pub entrant: Id,
    pub owner: Option<Id>,
    pub format: Format,
    pub number: u32,
    /// As secret as a level until it is fought with, so no answer or event holds an `Entry`.
    pub sealed_skill: Option<Skill>,
    pub tally: Tally,
    /// A walkover is not enough for a prize.
    pub has_won_by_play: bool,
    pub withdrawn: bool,
    /// The UTC day of its last draw in a ladder, and how many it made that day.
    pub day: u32,
    pub draws: u16,
    /// The fingerprint of the id of its last opponent in a ladder.
    pub last_opponent: u32,
    pub kept: Option<Box<Kept>>,
}

/// What an entry keeps for itself, once its tournament has ended or its entrant is gone.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub name: Name,
    /// Nothing where there is no owner, or the owner has been erased.
    pub owner_name: Option<Name>,
    pub prize: u64,
}

impl Entry {
    pub fn id(&self) -> Id {
        self.entrant.entry_in(self.tournament)
    }

    pub fn score(&self) -> i64 {
        self.tally.score(self.format)
    }

    /// The player whose entry it is. What a guest or the admin owns is bound by no player's limits.
    pub fn player(&self) -> Option<Id> {
        self.owner.filter(|&owner| owner != Id::ADMIN)
    }

    pub fn draws_on(&self, day: u32) -> u16 {
        if self.day == day { self.draws } else { 0 }
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Entry({} in {}, {:?})", self.entrant, self.tournament, self.tally)
    }
}

/// All that anyone may know of an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub rank: u64,
    pub entrant: Ref,
    pub owner: Option<Ref>,
    pub points: u32,
    pub played: u32,
    pub bouts_won: u32,
    /// Today, in a ladder that has not ended.
    pub matches_left: Option<u32>,
    pub withdrawn: bool,
    pub prize: u64,
}

/// A match that has been drawn and not yet played.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub id: Id,
    pub tournament: Id,
    /// Which pair of its round it is, from 0. A ladder has none.
    pub slot: Option<u32>,
    pub entrants: [Id; 2],
    pub created_at: Time,
}

words! {
    /// Whether a match still waits, or how it ended.
    MatchStatus { Pending = "pending", Played = "played", Walkover = "walkover", Cancelled = "cancelled" }
}

/// A match as it stood at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: Id,
    pub tournament: Party,
    pub round: Option<u32>,
    pub slot: Option<u32>,
    pub status: MatchStatus,
    pub sides: [Party; 2],
    pub winner: Option<Side>,
    pub bouts: Vec<BoutResult>,
    pub turns_played: Option<u32>,
    pub created_at: Time,
    pub played_at: Option<Time>,
}

/// A ladder's match, and the standing of the one who asked for it.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlayed {
    pub played: Match,
    pub standing: Standing,
}
