//! Tournaments, their entries and their matches, to and from their records.

use std::cmp::Reverse;

use super::{Stored, format};
use crate::rules::tournament::{BoutResult, Tally};
use crate::world::*;

impl Stored for Tournament {
    type Record = format::Tournament;

    fn to_record(&self) -> Self::Record {
        format::Tournament {
            id: self.id,
            name: self.name.clone(),
            format: self.format,
            kind: self.kind,
            status: self.status,
            house: self.house,
            entries: self.entries,
            entries_per_player: self.entries_per_player,
            round_seconds: self.round_seconds,
            matches_per_day: self.matches_per_day,
            prizes: self.prizes.clone(),
            created_at: self.created_at.millis(),
            host: self.host,
            series: self.series.as_ref().map(Stored::to_record),
            round: self.round,
            rounds: self.rounds,
            next_round_at: self.next_round_at.map(Time::millis),
            starts_at: self.starts_at.map(Time::millis),
            ends_at: self.ends_at.map(Time::millis),
            ended_at: self.ended_at.map(Time::millis),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            name: it.name,
            format: it.format,
            kind: it.kind,
            status: it.status,
            house: it.house,
            entries: it.entries,
            entries_per_player: it.entries_per_player,
            round_seconds: it.round_seconds,
            matches_per_day: it.matches_per_day,
            prizes: it.prizes,
            created_at: Time::from_millis(it.created_at),
            host: it.host,
            series: it.series.map(Stored::from_record),
            round: it.round,
            rounds: it.rounds,
            next_round_at: it.next_round_at.map(Time::from_millis),
            starts_at: it.starts_at.map(Time::from_millis),
            ends_at: it.ends_at.map(Time::from_millis),
            ended_at: it.ended_at.map(Time::from_millis),
        }
    }
}

impl Stored for Series {
    type Record = format::Series;

    fn to_record(&self) -> Self::Record {
        format::Series {
            id: self.id,
            repeat: self.repeat,
            counted_from: self.counted_from.millis(),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { id: it.id, repeat: it.repeat, counted_from: Time::from_millis(it.counted_from) }
    }
}

impl Stored for TournamentReport {
    type Record = format::TournamentReport;

    fn to_record(&self) -> Self::Record {
        format::TournamentReport {
            tournament: self.tournament.to_record(),
            winners: self.winners.iter().map(Stored::to_record).collect(),
            host: self.host.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            tournament: Stored::from_record(it.tournament),
            winners: it.winners.into_iter().map(Stored::from_record).collect(),
            host: it.host.map(Stored::from_record),
        }
    }
}

impl Stored for Party {
    type Record = format::Party;

    fn to_record(&self) -> Self::Record {
        format::Party { who: self.who.to_record(), owner: self.owner }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { who: Stored::from_record(it.who), owner: it.owner }
    }
}

impl Stored for Enrolment {
    type Record = format::Enrolment;

    fn to_record(&self) -> Self::Record {
        format::Enrolment { report: self.report.to_record(), entrant: self.entrant.to_record() }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { report: Stored::from_record(it.report), entrant: Stored::from_record(it.entrant) }
    }
}

impl Stored for Schedule {
    type Record = format::Schedule;

    fn to_record(&self) -> Self::Record {
        format::Schedule {
            tournament: self.tournament.to_record(),
            phase: self.phase.to_record(),
            field: self.field.clone(),
            seats: self.seats.clone(),
            numbers: self.numbers,
            house_entries: self.house_entries,
            barred: self.barred.clone(),
            winners: self.winners.clone(),
            deleted: self.deleted,
            next_step_at: self.next_step_at.map(Time::millis),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            tournament: Stored::from_record(it.tournament),
            phase: Stored::from_record(it.phase),
            field: it.field,
            seats: it.seats,
            numbers: it.numbers,
            house_entries: it.house_entries,
            barred: it.barred,
            winners: it.winners,
            deleted: it.deleted,
            next_step_at: it.next_step_at.map(Time::from_millis),
        }
    }
}

impl Stored for Phase {
    type Record = format::Phase;

    fn to_record(&self) -> Self::Record {
        match self {
            Self::Idle => format::Phase::Idle,
            Self::Drawing(pair) => format::Phase::Drawing(*pair),
            Self::Playing => format::Phase::Playing,
            Self::Closing(it) => format::Phase::Closing(it.to_record()),
        }
    }

    fn from_record(record: Self::Record) -> Self {
        match record {
            format::Phase::Idle => Self::Idle,
            format::Phase::Drawing(pair) => Self::Drawing(pair),
            format::Phase::Playing => Self::Playing,
            format::Phase::Closing(it) => Self::Closing(Stored::from_record(it)),
        }
    }
}

impl Stored for Closing {
    type Record = format::Closing;

    fn to_record(&self) -> Self::Record {
        format::Closing {
            shares: self.shares.clone(),
            kept: self.kept,
            after: self.after.map(|(Reverse(score), id)| (score, id)),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            shares: it.shares,
            kept: it.kept,
            after: it.after.map(|(score, id)| (Reverse(score), id)),
        }
    }
}

impl Stored for Entry {
    type Record = format::Entry;

    fn to_record(&self) -> Self::Record {
        format::Entry {
            tournament: self.tournament,
            entrant: self.entrant,
            format: self.format,
            number: self.number,
            tally: self.tally.to_record(),
            has_won_by_play: self.has_won_by_play,
            withdrawn: self.withdrawn,
            day: self.day,
            draws: self.draws,
            last_opponent: self.last_opponent,
            owner: self.owner,
            sealed_skill: self.sealed_skill,
            kept: self.kept.as_ref().map(Stored::to_record),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            tournament: it.tournament,
            entrant: it.entrant,
            format: it.format,
            number: it.number,
            tally: Stored::from_record(it.tally),
            has_won_by_play: it.has_won_by_play,
            withdrawn: it.withdrawn,
            day: it.day,
            draws: it.draws,
            last_opponent: it.last_opponent,
            owner: it.owner,
            sealed_skill: it.sealed_skill,
            kept: it.kept.map(Stored::from_record),
        }
    }
}

impl Stored for Tally {
    type Record = format::Tally;

    fn to_record(&self) -> Self::Record {
        format::Tally {
            points: self.points,
            played: self.played,
            bouts_won: self.bouts_won,
            round_reached: self.round_reached,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            points: it.points,
            played: it.played,
            bouts_won: it.bouts_won,
            round_reached: it.round_reached,
        }
    }
}

impl Stored for Kept {
    type Record = format::Kept;

    fn to_record(&self) -> Self::Record {
        format::Kept {
            name: self.name.clone(),
            prize: self.prize,
            owner_name: self.owner_name.clone(),
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { name: it.name, prize: it.prize, owner_name: it.owner_name }
    }
}

impl Stored for Standing {
    type Record = format::Standing;

    fn to_record(&self) -> Self::Record {
        format::Standing {
            rank: self.rank,
            entrant: self.entrant.to_record(),
            points: self.points,
            played: self.played,
            bouts_won: self.bouts_won,
            withdrawn: self.withdrawn,
            prize: self.prize,
            owner: self.owner.as_ref().map(Stored::to_record),
            matches_left: self.matches_left,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            rank: it.rank,
            entrant: Stored::from_record(it.entrant),
            points: it.points,
            played: it.played,
            bouts_won: it.bouts_won,
            withdrawn: it.withdrawn,
            prize: it.prize,
            owner: it.owner.map(Stored::from_record),
            matches_left: it.matches_left,
        }
    }
}

impl Stored for Pairing {
    type Record = format::Pairing;

    fn to_record(&self) -> Self::Record {
        format::Pairing {
            id: self.id,
            tournament: self.tournament,
            entrants: self.entrants,
            created_at: self.created_at.millis(),
            slot: self.slot,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            tournament: it.tournament,
            entrants: it.entrants,
            created_at: Time::from_millis(it.created_at),
            slot: it.slot,
        }
    }
}

impl Stored for Match {
    type Record = format::Match;

    fn to_record(&self) -> Self::Record {
        format::Match {
            id: self.id,
            tournament: self.tournament.to_record(),
            status: self.status,
            sides: self.sides.each_ref().map(Stored::to_record),
            bouts: self.bouts.iter().map(Stored::to_record).collect(),
            created_at: self.created_at.millis(),
            winner: self.winner,
            played_at: self.played_at.map(Time::millis),
            round: self.round,
            slot: self.slot,
            turns_played: self.turns_played,
        }
    }

    fn from_record(it: Self::Record) -> Self {
        Self {
            id: it.id,
            tournament: Stored::from_record(it.tournament),
            status: it.status,
            sides: it.sides.map(Stored::from_record),
            bouts: it.bouts.into_iter().map(Stored::from_record).collect(),
            created_at: Time::from_millis(it.created_at),
            winner: it.winner,
            played_at: it.played_at.map(Time::from_millis),
            round: it.round,
            slot: it.slot,
            turns_played: it.turns_played,
        }
    }
}

impl Stored for BoutResult {
    type Record = format::BoutResult;

    fn to_record(&self) -> Self::Record {
        format::BoutResult { skill: self.skill, winner: self.winner }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { skill: it.skill, winner: it.winner }
    }
}

impl Stored for MatchPlayed {
    type Record = format::MatchPlayed;

    fn to_record(&self) -> Self::Record {
        format::MatchPlayed { played: self.played.to_record(), standing: self.standing.to_record() }
    }

    fn from_record(it: Self::Record) -> Self {
        Self { played: Stored::from_record(it.played), standing: Stored::from_record(it.standing) }
    }
}
