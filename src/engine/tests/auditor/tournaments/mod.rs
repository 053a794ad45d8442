//! What the auditor knows of a tournament, and the ranks and prizes that follow from it.

mod course;
mod filling;
mod matches;
mod moves;
mod team_matches;

use std::collections::BTreeMap;

use super::{Auditor, Recruit};
use crate::rules::Skill;
use crate::rules::catalog::SpeciesId;
use crate::rules::tournament::Format;
use crate::world::commands::CreateTournament;
use crate::world::{
    BattleKind, Caller, Id, Repeat, Role, Series, Time, Tournament, TournamentStatus,
};

#[derive(Clone, Debug)]
pub struct Tourney {
    /// Its settings and its status.
    pub said: Tournament,
    pub entries: BTreeMap<Id, Entrant>,
    pub barred: Vec<Id>,
    /// What a command has asked for, until its event comes.
    asked: Option<Asked>,
    round: u32,
    /// Every pair that has been drawn in a round, and how many of their matches have ended.
    pairs: Vec<[Id; 2]>,
    ended: usize,
    /// The matches of its rounds that had a winner.
    results: Vec<Outcome>,
    /// The time of its start, or of the last event of a round.
    moved_at: Time,
    /// A ladder's draws, by who is charged for them and by day.
    draws: BTreeMap<(Id, u32), u32>,
}

#[derive(Clone, Copy, Debug)]
struct Outcome {
    sides: [Id; 2],
    winner: Id,
    bouts: [u32; 2],
    was_played: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Asked {
    Start,
    Finish,
    Cancel,
    Withdrawal(Id),
}

#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub owner: Option<Id>,
    pub points: u32,
    pub played: u32,
    pub bouts_won: u32,
    pub withdrawn: bool,
    pub is_the_houses: bool,
    pub prize_paid: u64,
    /// The species of a team that the house made, once a battle has shown them.
    pub house_team: Option<Vec<SpeciesId>>,
    /// In the house's ladder of teams: what its snapshot may be, and when that was taken.
    pub snapshots: Vec<Vec<Recruit>>,
    pub snapshot_day: u32,
    sealed: Option<Skill>,
    has_really_won: bool,
    last_round: u32,
    /// In a knockout, in its last round.
    is_out: bool,
    last_opponent: Option<Id>,
}

/// A match that has been drawn.
#[derive(Clone, Copy, Debug)]
pub struct Drawn {
    pub tournament: Id,
    pub sides: [Id; 2],
    pub round: Option<u32>,
    at: Time,
}

impl Entrant {
    pub fn new(known: &Auditor, id: Id) -> Self {
        let is_the_houses = known.role(id) != Role::Ordinary;
        Self { owner: known.owner_of(id).flatten(), is_the_houses, ..Self::default() }
    }

    fn player(&self) -> Option<Id> {
        self.owner.filter(|&it| it != Id::ADMIN)
    }
}

fn seconds_between(repeat: Repeat) -> u64 {
    match repeat {
        Repeat::Daily => 86_400,
        Repeat::Weekly => 7 * 86_400,
        Repeat::Monthly => panic!("no simulated series is monthly"),
    }
}

impl Tourney {
    fn new(said: Tournament) -> Self {
        let (entries, barred, pairs, results, draws) = Default::default();
        let moved_at = said.created_at;
        Self {
            said,
            entries,
            barred,
            asked: None,
            round: 0,
            pairs,
            ended: 0,
            results,
            moved_at,
            draws,
        }
    }

    pub fn asked_for(id: Id, host: Caller, it: &CreateTournament, now: Time) -> Self {
        let series = it.repeat.zip(it.starts_at);
        let season = series.filter(|_| it.format == Format::Ladder);
        Self::new(Tournament {
            host: host.id(),
            series: series.map(|(repeat, counted_from)| Series {
                id,
                repeat,
                counted_from,
                utc_offset: None,
            }),
            cycles: (it.cycles > 1).then_some(it.cycles),
            enter_everyone: it.enter_everyone,
            house_fill: (it.house_fill > 0).then_some(it.house_fill),
            turn_seconds: it.live.then(|| it.turn_seconds.unwrap_or(10)),
            deals: it.deals,
            entries_per_player: it.entries_per_player,
            round_seconds: it.round_seconds,
            matches_per_day: it.matches_per_day,
            prizes: it.prizes.clone(),
            starts_at: it.starts_at,
            ends_at: it
                .ends_at
                .or(season.map(|(repeat, at)| at.plus_seconds(seconds_between(repeat)))),
            ..Tournament::new(id, it.name.clone(), it.format, it.kind, now)
        })
    }

    pub fn is_a_ladder(&self) -> bool {
        self.said.format == Format::Ladder
    }

    pub fn has_snapshots(&self) -> bool {
        self.said.house && self.is_a_ladder() && self.said.kind == BattleKind::Teams
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.said.status, TournamentStatus::Finished | TournamentStatus::Cancelled)
    }

    pub fn takes_entries(&self) -> bool {
        self.said.status == TournamentStatus::Open || self.is_a_ladder() && !self.has_ended()
    }

    /// Those who have not withdrawn.
    pub fn field(&self) -> impl Iterator<Item = Id> {
        self.entries.iter().filter(|(_, it)| !it.withdrawn).map(|(&id, _)| id)
    }

    fn must_start(&self, now: Time) -> bool {
        let is_time =
            self.asked == Some(Asked::Start) || self.said.starts_at.is_some_and(|at| at <= now);
        self.said.status == TournamentStatus::Open && is_time
    }

    fn must_finish(&self, now: Time) -> bool {
        let is_running = self.said.status == TournamentStatus::Running;
        match self.said.format {
            _ if self.has_ended() => false,
            Format::Ladder => {
                self.asked == Some(Asked::Finish) || self.said.ends_at.is_some_and(|at| at <= now)
            }
            Format::Knockout => {
                is_running && self.entries.values().filter(|it| !it.is_out).count() <= 1
            }
            Format::RoundRobin => {
                let has_met_all = |one| {
                    let mut others = self.entries.keys().filter(|&&other| other != one);
                    others.all(|&other| self.meetings([one, other]) == self.cycles())
                };
                is_running && self.ended == self.pairs.len() && self.field().all(has_met_all)
            }
        }
    }

    fn cycles(&self) -> usize {
        self.said.cycles.map_or(1, usize::from)
    }

    fn meetings(&self, [one, other]: [Id; 2]) -> usize {
        self.pairs.iter().filter(|it| it.contains(&one) && it.contains(&other)).count()
    }

    /// Results against one who left with under half of its matches played do not count.
    fn strike_out_early_leavers(&mut self) {
        let all = (self.entries.len() - 1) * self.cycles();
        let played =
            |id| self.results.iter().filter(|it| it.was_played && it.sides.contains(id)).count();
        let left_early =
            self.entries.iter().filter(|(id, it)| it.withdrawn && 2 * played(id) < all);
        let left_early = Vec::from_iter(left_early.map(|(&id, _)| id));
        for it in &self.results {
            for side in (0..2).filter(|side| left_early.contains(&it.sides[1 - side])) {
                let entrant = self.entries.get_mut(&it.sides[side]).unwrap();
                entrant.played -= 1;
                entrant.points -= u32::from(it.winner == it.sides[side]);
                entrant.bouts_won -= it.bouts[side];
            }
        }
    }

    pub fn is_over(&self, now: Time) -> bool {
        // A live tournament is still running in the moment that its last battle ends.
        let has_just_battled = self.said.turn_seconds.is_some() && self.moved_at == now;
        self.has_ended() || self.must_finish(now) && !has_just_battled
    }

    fn rounds(&self) -> u32 {
        let count = self.entries.len() as u32;
        match self.said.format {
            Format::Knockout => count.next_power_of_two().ilog2(),
            _ => (count - 1 + count % 2) * self.cycles() as u32,
        }
    }

    /// The greater ranks first.
    fn merit(&self, it: &Entrant) -> (bool, (u32, i64)) {
        let record = match self.said.format {
            Format::Knockout => (if it.is_out { it.last_round } else { u32::MAX }, 0),
            Format::RoundRobin => (it.points, it.bouts_won.into()),
            Format::Ladder => (it.points, -i64::from(it.played)),
        };
        (!it.withdrawn, record)
    }

    fn winners(&self) -> Vec<Id> {
        let has_won = |id: &Id| match self.said.format {
            Format::Knockout => !self.entries[id].is_out,
            Format::RoundRobin => true,
            Format::Ladder => self.entries[id].has_really_won,
        };
        self.field().filter(|&id| self.rank(id) == 1).filter(has_won).collect()
    }

    pub fn rank(&self, id: Id) -> usize {
        let merit = self.merit(&self.entries[&id]);
        1 + self.entries.values().filter(|it| self.merit(it) > merit).count()
    }

    fn prize(&self, id: Id) -> u64 {
        let entrant = &self.entries[&id];
        if entrant.withdrawn
            || entrant.is_the_houses
            || self.is_a_ladder() && !entrant.has_really_won
        {
            return 0;
        }
        let equals =
            self.entries.values().filter(|it| self.merit(it) == self.merit(entrant)).count();
        self.said.prizes.iter().skip(self.rank(id) - 1).take(equals).sum::<u64>() / equals as u64
    }

    fn charged_for(&self, id: Id) -> Id {
        self.entries[&id].player().filter(|_| self.said.entries_per_player == 1).unwrap_or(id)
    }

    pub fn matches_left(&self, id: Id, now: Time) -> u32 {
        let drawn = self.draws.get(&(self.charged_for(id), now.day()));
        u32::from(self.said.matches_per_day) - drawn.unwrap_or(&0)
    }
}

impl Auditor {
    fn tournament(&mut self, id: Id) -> &mut Tourney {
        self.tournaments.get_mut(&id).unwrap()
    }

    pub(super) fn entrant(&mut self, tournament: Id, id: Id) -> &mut Entrant {
        self.tournament(tournament).entries.get_mut(&id).unwrap()
    }
}
