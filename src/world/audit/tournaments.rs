//! Checks that a tournament can be played to its end.

use std::ops::Bound::Unbounded;

use super::{Finding, audit_name, require};
use crate::rules::MAX_TOTAL;
use crate::rules::tournament::{Format, pairing};
use crate::world::*;

impl World {
    pub(super) fn audit_tournament(&self, state: &TournamentState) -> Finding {
        let it = &state.tournament;
        audit_name(&it.name)?;
        self.audit_owner(it.host.filter(|_| !state.deleted), None)?;
        let offered = it.prizes.iter().try_fold(0_u64, |sum, &prize| sum.checked_add(prize));
        require(offered.is_some_and(|sum| sum <= MAX_TOTAL), "its prizes are too high")?;
        require(
            (state.phase == TournamentPhase::Idle) == state.next_step_at.is_none(),
            "its next step has no time",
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
        let is_a_creature = state.tournament.kind == BattleKind::Creatures;
        let copy_fits = entry.copy.as_ref().is_none_or(|it| it.figures.is_some() == is_a_creature);
        require(copy_fits, "its copy is of the wrong kind")?;
        let kind = match self.entity(entry.entrant) {
            Some(Entity::Fighter(_)) => BattleKind::Fighters,
            Some(Entity::Creature(_)) => BattleKind::Creatures,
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

    pub(super) fn audit_pairing(&self, pairing: &Pairing) -> Finding {
        let Some(Entity::Tournament(state)) = self.entity(pairing.tournament) else {
            return Err("its tournament is missing");
        };
        require(
            state.phase != TournamentPhase::Idle
                || state.tournament.status == TournamentStatus::Running,
            "its tournament is not being played",
        )?;
        let is_placed = match pairing.slot {
            _ if state.is_over() => true,
            Some(slot) => (slot as usize) < state.seats.len() / 2,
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
