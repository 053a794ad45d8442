//! Whole tournaments, played in the world.

mod fields;
mod filling;
mod live_rounds;
mod mishaps;
mod places;
mod recount;
mod seasons;
mod team_ladders;
mod team_tools;
mod teams;

pub use team_tools::{live, of_teams};

use super::Yard;
use crate::rules::tournament::Format;
use crate::rules::{Kind, Name};
use crate::world::commands::*;
use crate::world::*;

const PRIZES: [u64; 3] = [1_000, 501, 200];

/// A tournament of fighters, with prizes.
pub fn contest(format: Format, entrants: &[Id]) -> CreateTournament {
    CreateTournament {
        name: Name::trusted("The Test"),
        format,
        kind: BattleKind::Fighters,
        starts_at: None,
        ends_at: None,
        round_seconds: 0,
        matches_per_day: 10,
        entries_per_player: 1,
        entrants: entrants.to_vec(),
        prizes: PRIZES.to_vec(),
        repeat: None,
        utc_offset: 0,
        cycles: 1,
        enter_everyone: false,
        house_fill: 0,
        live: false,
        turn_seconds: None,
        deals: None,
    }
}

impl Yard {
    /// Fighters of the admin's, with 50 each and every level in the spear.
    pub fn field(&mut self, size: usize) -> Vec<Id> {
        (0..size)
            .map(|it| self.fighter(Caller::Admin, Kind::Fighter, 50, (it % 11) as u8))
            .collect()
    }

    #[track_caller]
    pub fn begin(&mut self, tournament: CreateTournament) -> Id {
        let id = self.must(tournament).tournament.id;
        self.must(StartTournament(id));
        id
    }

    #[track_caller]
    fn tournament(&self, id: Id) -> &Tournament {
        &self.world.tournament_state(id).unwrap().tournament
    }

    /// Lets a knockout or a round robin run its course. Gives the size of each step.
    #[track_caller]
    fn play_out(&mut self, id: Id) -> Vec<usize> {
        let mut sizes = self.finish_steps();
        for _ in 0..self.tournament(id).rounds.unwrap_or(0) {
            let Some(at) = self.tournament(id).next_round_at else { break };
            self.moment.now = self.moment.now.max(at);
            sizes.extend(self.finish_steps());
        }
        assert!(self.tournament(id).has_ended(), "{:?}", self.tournament(id));
        sizes
    }

    fn table(&self, id: Id) -> Vec<Standing> {
        self.world.standings(id, Window::Top, self.moment.now, 5_000).unwrap().items
    }

    /// Those that have ended, in that order.
    fn matches(&self, id: Id) -> Vec<&Match> {
        let all = self.events.iter().filter_map(|event| match &event.what {
            EventData::Match(it) => Some(&**it),
            _ => None,
        });
        all.filter(|it| it.tournament.who.id == id && it.status != MatchStatus::Pending).collect()
    }

    fn count(&self, event_type: EventType) -> usize {
        self.events.iter().filter(|event| event.event_type == event_type).count()
    }
}
