//! Knockouts and round robins: the draw, and each round's matches.

use super::{closing, matches, series, team_matches};
use crate::rules::tournament::{Format, pairing};
use crate::world::prelude::*;

pub fn start(draft: &mut Draft, mut state: TournamentState) -> Result<TournamentReport, Refusal> {
    let (id, format) = (state.tournament.id, state.tournament.format);
    let entered = draft.places(id, None);
    state.field =
        entered.filter_map(|(_, entry)| Some(draft.entry_by_id(entry)?.entrant)).collect();
    if state.field.len() < Format::FEWEST_ENTRIES {
        return closing::call_off(draft, state);
    }
    state.seats = pairing::draw(format, &state.field, draft.luck());
    state.tournament.status = TournamentStatus::Running;
    state.tournament.rounds =
        Some(pairing::rounds(format, state.seats.len()) * state.tournament.cycles());
    begin_round(draft, &mut state, 1);
    series::announce(draft, &state);
    step(draft, state)
}

fn begin_round(draft: &mut Draft, state: &mut TournamentState, round: u32) {
    state.phase = TournamentPhase::Drawing(0);
    state.tournament.round = Some(round);
    state.tournament.next_round_at = draft.now.deadline(state.tournament.round_seconds);
}

/// Plays until a round has to wait, the step's budget is spent, or the tournament ends.
pub fn step(draft: &mut Draft, mut state: TournamentState) -> Result<TournamentReport, Refusal> {
    let mut pending = draft.world.index.related(Relation::Matches, state.tournament.id, None);
    state.next_step_at = loop {
        if draft.go_on().is_err() {
            break Some(draft.next_step_at());
        }
        let round_is_over = match state.phase {
            TournamentPhase::Drawing(pair) if (pair as usize) < state.seats.len() / 2 => {
                state.phase = TournamentPhase::Drawing(pair + 1);
                draw(draft, &state, pair)?;
                false
            }
            // A round in which no match is pending has nothing to wait for.
            TournamentPhase::Drawing(_)
                if draft.first_related(Relation::Matches, state.tournament.id).is_some() =>
            {
                state.phase = TournamentPhase::Playing;
                break state.tournament.next_round_at.max(Some(draft.next_step_at()));
            }
            TournamentPhase::Playing => match pending.next() {
                Some(id) => {
                    play(draft, &state.tournament, draft.pairing(id)?.clone())?;
                    false
                }
                None if draft.first_related(Relation::Matches, state.tournament.id).is_some() => {
                    state.phase = TournamentPhase::Battling;
                    state.tournament.next_round_at = None;
                    break None;
                }
                None => true,
            },
            _ => true,
        };
        if round_is_over {
            let Tournament { round, rounds, format, .. } = state.tournament;
            if format == Format::Knockout {
                state.seats = survivors(draft, &state);
            }
            if round >= rounds {
                return closing::finish(draft, state);
            }
            begin_round(draft, &mut state, round.unwrap_or(0) + 1);
        }
    };
    let report = draft.report(&state);
    draft.put(state);
    Ok(report)
}

fn draw(draft: &mut Draft, state: &TournamentState, pair: u32) -> Result<(), Refusal> {
    let tournament = &state.tournament;
    let seats = match tournament.format {
        Format::Knockout => pairing::knockout_pair(pair as usize),
        _ => pairing::round_robin_pair(
            state.seats.len(),
            tournament.round.unwrap_or(1),
            pair as usize,
        ),
    };
    let entrants = match seats.map(|seat| state.seats[seat]) {
        [Some(one), Some(other)] => [one, other],
        // A bye is no match and no point.
        [one, other] => {
            let entry = one.or(other).and_then(|id| draft.entry(tournament.id, id));
            if let (Format::Knockout, Some(mut entry)) = (tournament.format, entry.cloned()) {
                matches::advance(tournament, &mut entry);
                draft.put(entry);
            }
            return Ok(());
        }
    };
    let has_left = |&id| draft.entry(tournament.id, id).is_none_or(|it| !draft.is_in_play(it));
    if tournament.format == Format::RoundRobin && entrants.iter().all(has_left) {
        return Ok(());
    }
    let pairing = Pairing {
        id: draft.new_id(),
        tournament: tournament.id,
        slot: Some(pair),
        entrants,
        created_at: draft.now,
        teams: None,
    };
    if tournament.round_seconds == 0 && !tournament.is_live() {
        return play(draft, tournament, pairing);
    }
    let it = draft.pending_match(tournament, &pairing);
    draft.put(pairing);
    draft.emit(EventData::Match(it.into()));
    Ok(())
}

fn play(draft: &mut Draft, tournament: &Tournament, pairing: Pairing) -> Result<(), Refusal> {
    match tournament.kind {
        // An earlier step began its battles.
        BattleKind::Teams if pairing.teams.is_some() => {}
        BattleKind::Teams => team_matches::play(draft, tournament, pairing)?,
        BattleKind::Fighters | BattleKind::Creatures => {
            let mut it = draft.pending_match(tournament, &pairing);
            matches::decide(draft, tournament, &mut it)?;
            matches::settle(draft, tournament, it);
        }
    }
    Ok(())
}

/// Who sits where in a knockout's next round.
fn survivors(draft: &Draft, state: &TournamentState) -> Vec<Option<Id>> {
    let Tournament { id, round, .. } = state.tournament;
    let has_advanced = |&entrant: &Id| {
        draft.entry(id, entrant).is_some_and(|it| Some(u32::from(it.tally.round_reached)) > round)
    };
    state.seats.chunks(2).map(|pair| pair.iter().flatten().copied().find(has_advanced)).collect()
}
