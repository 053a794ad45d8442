//! Finding tournaments, their standings and their matches, in the world or in a draft of it.

use std::cmp::Reverse;
use std::ops::Bound::{Excluded, Included, Unbounded};

use super::index::Indexed;
use super::index::{Group, Relation};
use super::listing::fits;
use super::*;
use crate::rules::Name;
use crate::rules::tournament::Format;
use crate::world::Sort;

pub trait Standings: Lookup {
    fn tournament_state(&self, id: Id) -> Result<&TournamentState, Refusal> {
        match self.entity(id) {
            Some(Entity::Tournament(state)) if !state.deleted => Ok(state),
            _ => Err(Refusal::NotFound(Sort::Tournament)),
        }
    }

    fn report(&self, state: &TournamentState) -> TournamentReport {
        let tournament = state.tournament.clone();
        let winners = state.winners.iter().map(|&id| self.entrant(tournament.id, id)).collect();
        let (id, host) = (tournament.id, tournament.host);
        self.unless_leaving(
            TournamentReport { host: host.map(|id| self.owner(id)), winners, tournament },
            id,
            host,
        )
    }

    /// The ids of an entrant's entries, in all tournaments. `after` counts only if it is one of them.
    fn entries_of(&self, entrant: Id, after: Option<Id>) -> impl Iterator<Item = Id> {
        let all = entrant.neighbours();
        let start = after.filter(|it| all.contains(it)).map_or(Included(*all.start()), Excluded);
        let near = self.world().entities.range((start, Included(*all.end())));
        near.filter(move |it| matches!(it, Entity::Entry(it) if it.entrant == entrant))
            .map(Entity::id)
    }

    /// Whether the entry may be drawn, play and be paid. A suspension or deletion applies at once,
    /// even if its task has not yet withdrawn the entry.
    fn is_in_play(&self, entry: &Entry) -> bool {
        !(entry.withdrawn
            || self.is_suspended(entry.owner)
            || self.is_leaving(entry.entrant, entry.owner))
    }

    /// A fighter or a creature as it would play now, or else the copy that its entry holds.
    fn copy_of(&self, tournament: Id, entrant: Id) -> Option<EntrantCopy> {
        match self.entity(entrant) {
            Some(Entity::Fighter(it)) => Some(EntrantCopy::of_fighter(it.skills)),
            Some(Entity::Creature(it)) => Some(EntrantCopy::of_creature(it.duelist())),
            _ => self.entry(tournament, entrant)?.copy.as_deref().cloned(),
        }
    }

    fn is_the_houses(&self, entry: &Entry) -> bool {
        entry.is_made_up() || self.entity(entry.entrant).is_some_and(|it| it.role().is_the_houses())
    }

    /// One player's entries in one tournament.
    fn entries_of_player(&self, tournament: Id, player: Id) -> impl Iterator<Item = &Entry> {
        let all = self.related(Relation::Entries, player.entry_in(tournament));
        all.filter_map(|id| self.entry_by_id(id))
    }

    /// Today, in a ladder. Where a player has one entry, a new entrant brings no new matches.
    fn matches_left(&self, tournament: &Tournament, entry: &Entry, now: Time) -> u32 {
        let by_owner = entry.player().filter(|_| tournament.entries_per_player == 1);
        let others =
            by_owner.into_iter().flat_map(|player| self.entries_of_player(tournament.id, player));
        let all = others.filter(|other| other.entrant != entry.entrant).chain([entry]);
        u32::from(tournament.matches_per_day)
            .saturating_sub(all.map(|it| u32::from(it.draws_on(now.day()))).sum())
    }

    fn standing(&self, tournament: &Tournament, entry: &Entry, now: Time) -> Standing {
        // In a draft, the index still has the score that this entry had before.
        let was_better =
            self.world().entry_by_id(entry.id()).is_some_and(|old| old.score() > entry.score());
        let rank = self.world().index.tournament(tournament.id).ranking.rank(entry.score())
            - u64::from(was_better);
        self.standing_at(rank, tournament, entry, now)
    }

    fn standing_at(
        &self,
        rank: u64,
        tournament: &Tournament,
        entry: &Entry,
        now: Time,
    ) -> Standing {
        let owner = |id| match &entry.kept {
            _ if self.is_erased(id) => Ref { id, name: Name::erased() },
            Some(kept) => Ref { id, name: kept.owner_name.clone().unwrap_or_else(Name::erased) },
            None => self.owner(id),
        };
        let has_draws = tournament.format == Format::Ladder && !tournament.has_ended();
        Standing {
            rank,
            entrant: self.entrant(tournament.id, entry.entrant).who,
            owner: entry.owner.map(owner),
            points: entry.tally.points,
            played: entry.tally.played,
            bouts_won: entry.tally.bouts_won,
            matches_left: has_draws.then(|| self.matches_left(tournament, entry, now)),
            withdrawn: entry.withdrawn,
            prize: entry.kept.as_ref().map_or(0, |kept| kept.prize),
        }
    }

    fn pairing(&self, id: Id) -> Result<&Pairing, Refusal> {
        match self.entity(id) {
            Some(Entity::Match(pairing)) => Ok(pairing),
            _ => Err(Refusal::NotLive(Sort::Match)),
        }
    }

    /// The team match whose battles an entry is playing.
    fn match_in_play(&self, entry: Id) -> Option<&Pairing> {
        self.pairing(self.first_related(Relation::MatchInPlay, entry)?).ok()
    }

    fn pending_match(&self, tournament: &Tournament, pairing: &Pairing) -> Match {
        Match {
            id: pairing.id,
            tournament: self.unless_leaving(tournament.to_party(), tournament.id, tournament.host),
            round: tournament.round,
            slot: pairing.slot,
            status: MatchStatus::Pending,
            sides: pairing.entrants.map(|id| self.entrant(tournament.id, id)),
            winner: None,
            bouts: Vec::new(),
            turns_played: None,
            teams: pairing.teams.clone(),
            created_at: pairing.created_at,
            played_at: None,
        }
    }

    fn live_match(&self, id: Id) -> Result<Match, Refusal> {
        let pairing = self.pairing(id)?;
        Ok(self.pending_match(&self.tournament_state(pairing.tournament)?.tournament, pairing))
    }
}

impl<T: Lookup> Standings for T {}

#[derive(Clone, Copy, Default)]
pub struct TournamentFilter {
    pub status: Option<TournamentStatus>,
    pub kind: Option<BattleKind>,
    pub format: Option<Format>,
    pub entrant: Option<Id>,
    pub host: Option<Id>,
    pub house: Option<bool>,
    pub series: Option<Id>,
}

#[derive(Clone, Copy, Default)]
pub struct MatchFilter {
    pub tournament: Option<Id>,
    pub entrant: Option<Id>,
    pub round: Option<u32>,
    pub status: Option<MatchStatus>,
}

impl MatchFilter {
    /// Whatever its status.
    pub fn concerns(&self, it: &Match) -> bool {
        fits(self.tournament, Some(it.tournament.who.id))
            && it.sides.iter().any(|side| fits(self.entrant, Some(side.who.id)))
            && fits(self.round, it.round)
    }
}

impl World {
    /// Newest first.
    pub fn tournaments(
        &self,
        filter: &TournamentFilter,
        before: Id,
        limit: usize,
    ) -> Listing<TournamentReport> {
        let newest_of = |group| self.index.group(group).range(..before).rev().copied();
        let ids: Box<dyn Iterator<Item = Id>> = match *filter {
            TournamentFilter { entrant: Some(entrant), .. } => {
                Box::new(self.index.tournaments_entered(entrant, before))
            }
            TournamentFilter { series: Some(id), .. } => {
                Box::new(self.index.related_before(Relation::Series, id, before))
            }
            TournamentFilter { host: Some(id), .. } => {
                Box::new(self.index.related_before(Relation::Tournaments, id, before))
            }
            TournamentFilter { house: Some(true), .. } => {
                Box::new(newest_of(Group::HouseTournaments))
            }
            TournamentFilter { status: Some(status), .. } => {
                Box::new(newest_of(Group::TournamentsThatAre(status)))
            }
            _ => Box::new(newest_of(Group::Tournaments)),
        };
        Listing::collect(ids, limit, |&id| {
            let state = self.tournament_state(id).ok()?;
            let it = &state.tournament;
            let admitted = fits(filter.status, Some(it.status))
                && fits(filter.kind, Some(it.kind))
                && fits(filter.format, Some(it.format))
                && fits(filter.host, it.host)
                && fits(filter.house, Some(it.house))
                && fits(filter.series, it.series.map(|series| series.id));
            admitted.then(|| self.report(state))
        })
    }

    /// Best first. `Window::Around` names an entrant.
    pub fn standings(
        &self,
        id: Id,
        window: Window,
        now: Time,
        limit: usize,
    ) -> Result<Listing<Standing, RankKey>, Refusal> {
        let (tournament, ranking) =
            (&self.tournament_state(id)?.tournament, &self.index.tournament(id).ranking);
        let start = match window {
            Window::Top => Unbounded,
            Window::After(place) => Excluded(place),
            Window::Around(entrant) => {
                let entry = self.entry(id, entrant).ok_or(Refusal::NotEntered)?;
                Included(ranking.start_around((Reverse(entry.score()), entry.id()), limit))
            }
        };
        Ok(ranking.page(start, limit, |rank, (_, id)| {
            Some(self.standing_at(rank, tournament, self.entry_by_id(id)?, now))
        }))
    }

    /// Newest first.
    pub fn pending_matches(
        &self,
        filter: &MatchFilter,
        before: Id,
        limit: usize,
    ) -> Listing<Match> {
        let ids: Box<dyn Iterator<Item = Id>> = match filter.entrant.or(filter.tournament) {
            Some(party) => Box::new(self.index.related_before(Relation::Matches, party, before)),
            None => Box::new(self.index.group(Group::Matches).range(..before).rev().copied()),
        };
        Listing::collect(ids, limit, |&id| {
            self.live_match(id).ok().filter(|it| filter.concerns(it))
        })
    }
}
