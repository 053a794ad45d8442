//! A tournament's entries and matches.

use std::fmt;

use super::{BattleStatus, EntrantCopy};
use crate::rules::tournament::{BoutResult, DecidedBy, EntrantRecord, Format, without_a_place};
use crate::rules::{Name, Side, Skill, stored, words};
use crate::world::{Id, Ref, Time, codec};

stored! {
    /// Someone or something, with whoever owns it.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Party {
        #[n(0)] pub who: Ref,
        #[n(1)] pub owner: Option<Id>,
    }
}

stored! {
    /// One entrant in one tournament. A ladder may have very many, so it is kept small.
    #[derive(Clone)]
    #[cfg_attr(test, derive(PartialEq))]
    #[serde(remote = "Self")]
    pub struct Entry {
        #[n(0)] pub tournament: Id,
        #[n(1)] pub entrant: Id,
        #[n(2)] pub format: Format,
        #[n(3)] pub number: u32,
        #[n(4)] pub tally: EntrantRecord,
        /// A ladder gives a prize or a title only to one who has won a match.
        #[n(5)] pub has_won_by_play: bool,
        #[n(6)] pub withdrawn: bool,
        /// The UTC day of its last draw in a ladder, and how many it made that day.
        #[n(7)] pub day: u32,
        #[n(8)] pub draws: u16,
        /// The fingerprint of the id of its last opponent in a ladder.
        #[n(9)] pub last_opponent: u32,
        #[n(10)] pub owner: Option<Id>,
        /// Secret until it is used in a match, so no response or event may hold an `Entry`.
        #[n(11)] pub sealed_skill: Option<Skill>,
        #[n(12)] pub kept: Option<Box<FinalStanding>>,
        /// Whether it ranks after all who stayed. A withdrawal sets it, but did not in revision 1,
        /// whose finished tournaments keep their ranks.
        #[n(13), with = "codec", default] #[serde(skip_serializing_if = "std::ops::Not::not")] pub unplaced: bool,
        /// In a round robin, from its first match until it has played half of them.
        #[n(14)] pub provisional: Option<Box<Provisional>>,
        /// What plays if the entrant does not exist: it has left a ladder that still draws it, or
        /// the house made it up to fill the field. In the house's team ladder, every entry has one.
        #[n(15)] #[serde(serialize_with = "EntrantCopy::export")] pub copy: Option<Box<EntrantCopy>>,
    }
}

stored! {
    /// The results against an entrant that will not count if it leaves now.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Provisional {
        /// Its matches so far, without walkovers.
        #[n(0)] pub played: u32,
        /// Each opponent, with what that opponent got from meeting it.
        #[n(1)] pub results: Vec<(Id, EntrantRecord)>,
    }
}

stored! {
    /// The names and prize saved in an entry when its tournament ends or its entrant is deleted.
    #[derive(Clone, Debug, PartialEq)]
    pub struct FinalStanding {
        #[n(0)] pub name: Name,
        #[n(1)] pub prize: u64,
        /// Nothing where there is no owner, or the owner has been erased.
        #[n(2)] pub owner_name: Option<Name>,
    }
}

impl Entry {
    pub fn id(&self) -> Id {
        self.entrant.entry_in(self.tournament)
    }

    pub fn score(&self) -> i64 {
        let score = self.tally.score(self.format);
        if self.unplaced { without_a_place(score) } else { score }
    }

    /// Whether the house made up the entrant. This is known only until the tournament ends.
    pub fn is_made_up(&self) -> bool {
        self.copy.as_ref().is_some_and(|it| !it.is_snapshot) && !self.withdrawn
    }

    /// The player who owns the entry. Player limits do not apply to guests or the admin.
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

stored! {
    /// An entry's public data.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Standing {
        #[n(0)] pub rank: u64,
        #[n(1)] pub entrant: Ref,
        #[n(2)] pub points: u32,
        #[n(3)] pub played: u32,
        #[n(4)] pub bouts_won: u32,
        #[n(5)] pub withdrawn: bool,
        #[n(6)] pub prize: u64,
        #[n(7)] pub owner: Option<Ref>,
        /// Today, in a ladder that has not ended.
        #[n(8)] pub matches_left: Option<u32>,
    }
}

stored! {
    /// A match that has been drawn and not yet played.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Pairing {
        #[n(0)] pub id: Id,
        #[n(1)] pub tournament: Id,
        #[n(2)] pub entrants: [Id; 2],
        #[n(3), with = "codec"] pub created_at: Time,
        /// Which pair of its round it is, from 0. A ladder has none.
        #[n(4)] pub slot: Option<u32>,
        /// Set once its battles have begun.
        #[n(5)] pub teams: Option<Box<TeamMatch>>,
    }
}

stored! {
    /// The score of a match between teams.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct TeamMatch {
        /// Empty if the server played both sides.
        #[n(0)] pub battles: Vec<MatchBattle>,
        #[n(1)] pub won: [u8; 2],
        /// The sum of each side's shares of hit points left, in millionths.
        #[n(2)] pub shares: [u32; 2],
        #[n(3)] pub turns: u32,
        #[n(4)] pub decided_by: Option<DecidedBy>,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct MatchBattle {
        #[n(0)] pub id: Id,
        #[n(1)] pub status: BattleStatus,
        #[n(2)] pub deal: Option<u8>,
        #[n(3)] pub winner: Option<Side>,
    }
}

impl Pairing {
    /// Those of its battles that have not ended, oldest first.
    pub fn open_battles(&self) -> impl Iterator<Item = Id> {
        let all = self.teams.iter().flat_map(|teams| &teams.battles);
        all.filter(|it| it.status.is_open()).map(|it| it.id)
    }
}

words! {
    /// Whether a match still waits, or how it ended.
    MatchStatus { Pending = "pending", Played = "played", Walkover = "walkover", Cancelled = "cancelled" }
}

stored! {
    /// A match as it stood at one moment.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Match {
        #[n(0)] pub id: Id,
        #[n(1)] pub tournament: Party,
        #[n(2)] pub status: MatchStatus,
        #[n(3)] pub sides: [Party; 2],
        #[n(4)] pub bouts: Vec<BoutResult>,
        #[n(5), with = "codec"] pub created_at: Time,
        #[n(6)] pub winner: Option<Side>,
        #[n(7), with = "codec", default] pub played_at: Option<Time>,
        #[n(8)] pub round: Option<u32>,
        #[n(9)] pub slot: Option<u32>,
        #[n(10)] pub turns_played: Option<u32>,
        #[n(11)] pub teams: Option<Box<TeamMatch>>,
    }
}

stored! {
    /// A ladder's match, and the standing of the one who asked for it.
    #[derive(Clone, Debug, PartialEq)]
    pub struct MatchPlayed {
        #[n(0)] pub played: Match,
        #[n(1)] pub standing: Standing,
    }
}
