//! Knockouts and round robins: the draw, and each round's matches.

use super::{closing, matches, series};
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
                draw(draft, &mut state, pair)?;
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
                    let it = draft.pending_match(&state.tournament, draft.pairing(id)?);
                    play(draft, &mut state, it)?;
                    false
                }
                None => true,
            },
            _ => true,
        };
        if round_is_over {
            let Tournament { round, rounds, format, .. } = state.tournament;
            if format == Format::Knockout {
                state.seats =
                    state.seats.chunks(2).map(|pair| pair.iter().find_map(|&it| it)).collect();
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

fn draw(draft: &mut Draft, state: &mut TournamentState, pair: u32) -> Result<(), Refusal> {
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
            advance(draft, tournament, one.or(other));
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
    };
    let it = draft.pending_match(tournament, &pairing);
    if tournament.round_seconds == 0 {
        return play(draft, state, it);
    }
    draft.put(pairing);
    draft.emit(EventData::Match(it.into()));
    Ok(())
}

fn play(draft: &mut Draft, state: &mut TournamentState, mut it: Match) -> Result<(), Refusal> {
    let tournament = &state.tournament;
    matches::decide(draft, tournament, &mut it)?;
    let it = matches::settle(draft, tournament, it);
    if tournament.format == Format::Knockout {
        let winner = it.winner.map(|side| it.sides[side].who.id);
        advance(draft, tournament, winner);
        for seat in pairing::knockout_pair(it.slot.unwrap_or(0) as usize) {
            state.seats[seat].take_if(|&mut id| Some(id) != winner);
        }
    }
    Ok(())
}

/// Takes an entrant of a knockout into the next round.
fn advance(draft: &mut Draft, tournament: &Tournament, entrant: Option<Id>) {
    let entry = entrant.and_then(|id| draft.entry(tournament.id, id));
    if let (Format::Knockout, Some(mut entry)) = (tournament.format, entry.cloned()) {
        entry.tally.round_reached = tournament.round.unwrap_or(0) as u8 + 1;
        draft.put(entry);
    }
}
