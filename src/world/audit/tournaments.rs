//! Checks that a tournament can be played to its end.

use std::ops::Bound::Unbounded;

use super::{Finding, audit_name, require};
use crate::rules::MAX_TOTAL;
use crate::rules::teams::{MAX_MEMBERS, MAX_MOVES, MemberSpec};
use crate::rules::tournament::{Format, pairing};
use crate::world::index::{Indexed, Relation};
use crate::world::*;

impl World {
    pub(super) fn audit_tournament(&self, state: &TournamentState) -> Finding {
        let it = &state.tournament;
        audit_name(&it.name)?;
        self.audit_owner(it.host.filter(|_| !state.deleted), None)?;
        let offered = it.prizes.iter().try_fold(0_u64, |sum, &prize| sum.checked_add(prize));
        require(offered.is_some_and(|sum| sum <= MAX_TOTAL), "its prizes are too high")?;
        let is_waiting = match state.phase {
            TournamentPhase::Idle => true,
            TournamentPhase::Battling => self.first_related(Relation::Matches, it.id).is_some(),
            _ => false,
        };
        require(is_waiting == state.next_step_at.is_none(), "its next step has no time")?;
        let may_be_live = it.kind == BattleKind::Teams && it.format != Format::Ladder;
        require(
            it.turn_seconds.is_none_or(|seconds| may_be_live && (1..=86_400).contains(&seconds))
                && it.deals.is_none_or(|deals| it.is_live() && (1..=10).contains(&deals)),
            "it cannot be live, or have these deals",
        )?;
        require(
            it.ends_at.is_none() || it.format == Format::Ladder,
            "it has an end, but is no ladder",
        )?;
        let most_cycles = if it.format == Format::RoundRobin { 20 } else { 1 };
        require((1..=most_cycles).contains(&it.cycles()), "it has the wrong number of cycles")?;
        require(it.house_fill <= Some(1_024), "the house would fill it with too many")?;
        if state.is_over() {
            return Ok(());
        }
        let renews = it.draws_from_snapshots() && it.status == TournamentStatus::Running;
        require(state.renewal.is_some() == renews, "it is wrong about renewing snapshots")?;
        let entries = self
            .index
            .tournament(it.id)
            .ranking
            .from(Unbounded)
            .filter_map(|(_, id)| self.entry_by_id(id));
        let (house, players): (Vec<_>, Vec<_>) =
            entries.partition(|entry| self.is_the_houses(entry));
        require(
            house.len() + players.len() == it.entries as usize,
            "its count of entries is wrong",
        )?;
        require(
            house.len() <= state.house_entries as usize,
            "its count of the house's entries is wrong",
        )?;
        require(it.entries <= it.most_entries(), "it has too many entries")?;
        let has_rounds = it.status == TournamentStatus::Running && it.format != Format::Ladder;
        let is_in_phase = match state.phase {
            TournamentPhase::Idle => !has_rounds,
            TournamentPhase::Filling(_) => it.status == TournamentStatus::Open,
            _ => has_rounds,
        };
        require(is_in_phase, "it is in the wrong phase")?;
        let seats = state.seats.len();
        let rounds_left = || it.rounds?.checked_sub(it.round?.checked_sub(1)?);
        let seats_fit = seats >= 2
            && seats.is_multiple_of(2)
            && match it.format {
                Format::Knockout => seats.is_power_of_two() && rounds_left() == Some(seats.ilog2()),
                _ => {
                    it.rounds == Some(pairing::rounds(it.format, seats) * it.cycles())
                        && rounds_left() > Some(0)
                }
            };
        require(
            !has_rounds || seats_fit && it.rounds < Some(128 * it.cycles()),
            "its seats do not fit its rounds",
        )
    }

    pub(super) fn audit_entry(&self, entry: &Entry) -> Finding {
        let Some(Entity::Tournament(state)) = self.entity(entry.tournament) else {
            return Err("its tournament is missing");
        };
        require(entry.format == state.tournament.format, "its format is not its tournament's")?;
        if let Some(kept) = &entry.kept {
            audit_name(&kept.name)?;
            kept.owner_name.iter().try_for_each(audit_name)?;
        }
        let is_known = entry.sealed_skill.is_none_or(|it| self.catalog.skills.contains_key(&it));
        require(is_known, "its skill is not in the catalog")?;
        require(entry.number < state.numbers, "its number has not been given out")?;
        entry.copy.iter().try_for_each(|copy| self.audit_copy(&state.tournament, copy))?;
        require(
            entry.copy.is_some() || !state.tournament.draws_from_snapshots() || state.is_over(),
            "it has no snapshot",
        )?;
        let kind = match self.entity(entry.entrant) {
            Some(Entity::Fighter(_)) => BattleKind::Fighters,
            Some(Entity::Creature(_)) => BattleKind::Creatures,
            Some(Entity::Team(_)) => BattleKind::Teams,
            _ => {
                return require(
                    entry.kept.is_some()
                        && (entry.withdrawn || entry.is_made_up() || state.is_over()),
                    "its entrant is missing",
                );
            }
        };
        require(kind == state.tournament.kind, "its entrant is of the wrong kind")?;
        require(
            self.entity(entry.entrant)
                .and_then(Entity::to_party)
                .is_some_and(|it| it.owner == entry.owner),
            "its owner is not its entrant's",
        )
    }

    fn audit_copy(&self, tournament: &Tournament, copy: &EntrantCopy) -> Finding {
        require(
            copy.figures.is_some() == (tournament.kind == BattleKind::Creatures)
                && copy.members.is_some() == (tournament.kind == BattleKind::Teams)
                && (!copy.is_snapshot || tournament.draws_from_snapshots()),
            "its copy is of the wrong kind",
        )?;
        let is_valid = |it: &MemberSpec| {
            self.catalog.species.contains_key(&it.species)
                && (1..=10_000).contains(&it.level)
                && it.moves.len() <= MAX_MOVES
        };
        let are_valid =
            |all: &Vec<_>| (1..=MAX_MEMBERS).contains(&all.len()) && all.iter().all(is_valid);
        require(copy.members.as_ref().is_none_or(are_valid), "its copy's members are out of range")
    }

    /// That a battle's match is waiting for it.
    pub(super) fn audit_fixture(&self, battle: &Battle) -> Finding {
        let is_a_tournaments = battle.is_live() || battle.occasion() == Some(Occasion::Ladder);
        require(battle.fixture.is_some() == is_a_tournaments, "it is wrong about its tournament")?;
        require(!battle.is_live() || battle.expires_at.is_some(), "it is live, but has no clock")?;
        let is_a_deal = battle.fixture.as_ref().is_some_and(|it| it.deal.is_some());
        let is_open = battle.teams.as_ref().is_some_and(|it| it.open_moves.is_some());
        require(is_open == is_a_deal, "it is wrong about its moves being public")?;
        let Some(fixture) = &battle.fixture else { return Ok(()) };
        let waits = |it: &Pairing| {
            it.tournament == fixture.tournament
                && it.entrants == battle.sides.each_ref().map(|side| side.who.id)
                && it.open_battles().any(|id| id == battle.id)
        };
        require(self.pairing(fixture.match_id).is_ok_and(waits), "its match is not waiting for it")
    }

    pub(super) fn audit_pairing(&self, pairing: &Pairing) -> Finding {
        let Some(Entity::Tournament(state)) = self.entity(pairing.tournament) else {
            return Err("its tournament is missing");
        };
        require(
            state.phase != TournamentPhase::Idle
                || state.tournament.status == TournamentStatus::Running,
            "its tournament is not being played",
        )?;
        let has_battles = match pairing.teams {
            Some(_) => {
                pairing.open_battles().next().is_some()
                    && pairing.open_battles().eq(self.related(Relation::Fixtures, pairing.id))
            }
            None => state.phase != TournamentPhase::Battling,
        };
        require(has_battles, "no battle will end it")?;
        let is_placed = match pairing.slot {
            _ if state.is_over() => true,
            Some(slot) => (slot as usize) < state.seats.len() / 2,
            None if state.tournament.kind == BattleKind::Teams => {
                state.tournament.format == Format::Ladder && pairing.teams.is_some()
            }
            None => {
                state.tournament.format == Format::Ladder
                    && pairing
                        .entrants
                        .iter()
                        .all(|&id| self.copy_of(pairing.tournament, id).is_some())
            }
        };
        require(is_placed, "it has no place in its tournament")
    }
}
