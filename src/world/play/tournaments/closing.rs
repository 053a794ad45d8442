//! A tournament's end: its prizes, the standings that it keeps, and its deletion.

use std::cmp::Reverse;

use super::{archive, entries, provisional, series, team_matches};
use crate::rules::tournament::{Format, shares};
use crate::world::play::growth;
use crate::world::prelude::*;

/// Omits the tournament's name, which may be erased later.
const REASON: &str = "a tournament's prize";

/// It is `finished` once the last prize is paid.
pub fn finish(draft: &mut Draft, mut state: TournamentState) -> Result<TournamentReport, Refusal> {
    if state.tournament.format == Format::RoundRobin {
        provisional::take_back(draft, &state);
    }
    let shares = prize_shares(draft, &state.tournament);
    state.tournament.next_round_at = None;
    state.phase = TournamentPhase::Closing(Closing { shares, ..Closing::default() });
    step(draft, state)
}

fn prize_shares(draft: &Draft, tournament: &Tournament) -> Vec<(i64, u64)> {
    let entries = draft.places(tournament.id, None).filter_map(|(_, id)| draft.entry_by_id(id));
    let placed = entries.take_while(|it| can_win(it)).filter(|it| draft.is_in_play(it));
    shares(&tournament.prizes, placed.map(Entry::score))
}

/// Its series ends with it.
pub fn cancel(draft: &mut Draft, mut state: TournamentState) -> Result<TournamentReport, Refusal> {
    mark_cancelled(draft, &mut state);
    step(draft, state)
}

/// Cancels a tournament that has too few entries. Its series continues.
pub fn call_off(draft: &mut Draft, state: TournamentState) -> Result<TournamentReport, Refusal> {
    let report = cancel(draft, state)?;
    series::open_next(draft, &report.tournament)?;
    Ok(report)
}

pub fn delete(draft: &mut Draft, mut state: TournamentState) -> Result<(), Refusal> {
    if !state.tournament.has_ended() {
        mark_cancelled(draft, &mut state);
    }
    let report = draft.report(&state);
    state.deleted = true;
    state.phase = TournamentPhase::Closing(Closing::default());
    step(draft, state)?;
    draft.emit(EventData::TournamentDeleted(report.into()));
    Ok(())
}

fn mark_cancelled(draft: &mut Draft, state: &mut TournamentState) {
    state.tournament.status = TournamentStatus::Cancelled;
    state.tournament.next_round_at = None;
    state.tournament.ended_at = Some(draft.now);
    state.phase = TournamentPhase::Closing(Closing::default());
    series::announce(draft, state);
}

pub fn step(draft: &mut Draft, mut state: TournamentState) -> Result<TournamentReport, Refusal> {
    let TournamentPhase::Closing(mut closing) =
        std::mem::replace(&mut state.phase, TournamentPhase::Idle)
    else {
        return Ok(draft.report(&state));
    };
    let step = cancel_matches(draft, &state.tournament)
        .and_then(|()| close_entries(draft, &mut state, &mut closing));
    state.next_step_at = draft.next_step_after(step)?;
    if state.next_step_at.is_none() {
        return conclude(draft, state);
    }
    state.phase = TournamentPhase::Closing(closing);
    let report = draft.report(&state);
    draft.put(state);
    Ok(report)
}

fn cancel_matches(draft: &mut Draft, tournament: &Tournament) -> Step {
    while let Some(id) = draft.first_related(Relation::Matches, tournament.id) {
        let pairing = draft.pairing(id)?.clone();
        draft.go_on()?;
        team_matches::cut_short(draft, tournament, &pairing)?;
    }
    Ok(())
}

fn close_entries(draft: &mut Draft, state: &mut TournamentState, closing: &mut Closing) -> Step {
    let is_finishing = !state.tournament.has_ended();
    let tournament = state.tournament.id;
    // The battles that a ladder's end forfeited have changed the scores.
    if is_finishing && closing.after.is_none() && state.tournament.kind == BattleKind::Teams {
        closing.shares = prize_shares(draft, &state.tournament);
    }
    while let Some(place @ (Reverse(score), id)) = draft.next_place(tournament, closing.after) {
        draft.go_on()?;
        closing.after = Some(place);
        let Some(mut entry) = draft.entry_by_id(id).cloned() else { continue };
        if is_finishing && !entry.unplaced && !draft.is_in_play(&entry) {
            // Its owner's suspension or deletion has not reached it yet, or it withdrew under an
            // earlier release. This moves it down, so the loop comes to it again.
            draft.put(Entry { withdrawn: true, unplaced: true, ..entry });
            continue;
        }
        entries::keep_names(draft, &mut entry);
        let share =
            closing.shares.iter().find(|&&(of, _)| of == score).map_or(0, |&(_, share)| share);
        if let (Some(prize), Some(kept)) = (pay(draft, &entry, share)?, &mut entry.kept) {
            kept.prize = prize;
        }
        let first = state.winners.first().and_then(|&it| draft.entry(entry.tournament, it));
        if is_finishing
            && is_a_contender(&state.tournament, &entry)
            && first.is_none_or(|first| first.score() == score)
            && state.winners.len() < limits::WINNERS
        {
            state.winners.push(entry.entrant);
        }
        if state.deleted || closing.kept == limits::KEPT_STANDINGS {
            draft.remove(id);
        } else {
            closing.kept += 1;
            draft.put(Entry { sealed_skill: None, provisional: None, copy: None, ..entry });
        }
    }
    Ok(())
}

/// Whether it can get a prize or the title. In a ladder, that takes a win.
fn can_win(entry: &Entry) -> bool {
    !entry.unplaced && (entry.format != Format::Ladder || entry.has_won_by_play)
}

/// Whether it is a winner if it ranks first. A knockout has none if its champion has left.
fn is_a_contender(tournament: &Tournament, entry: &Entry) -> bool {
    let is_unbeaten = Some(u32::from(entry.tally.round_reached)) > tournament.rounds;
    can_win(entry) && (tournament.format != Format::Knockout || is_unbeaten)
}

/// The house gets no prize.
fn pay(draft: &mut Draft, entry: &Entry, share: u64) -> Result<Option<u64>, Refusal> {
    let id = entry.entrant;
    match draft.entity(id) {
        _ if share == 0 || !draft.is_in_play(entry) || !can_win(entry) => return Ok(None),
        Some(Entity::Fighter(it)) if !it.fighter.role.is_the_houses() => {
            let to = draft
                .edit_fighter(id, |fighter| fighter.wealth = rules::add(fighter.wealth, share))?;
            draft.emit(EventData::FighterGranted(Grant {
                to,
                amount: share as i64,
                reason: Some(REASON.into()),
            }));
        }
        Some(Entity::Creature(_)) => growth::award(draft, id, share)?,
        Some(Entity::Team(roster)) => {
            let members = Vec::from_iter(draft.selected(roster).map(|(_, it, _)| it.id));
            return pay_members(draft, &members, share);
        }
        _ => return Ok(None),
    }
    Ok(Some(share))
}

/// Splits a team's prize, rounding down. Gives what was paid in all.
fn pay_members(draft: &mut Draft, members: &[Id], share: u64) -> Result<Option<u64>, Refusal> {
    let count = members.len() as u64;
    let Some(each) = share.checked_div(count).filter(|&each| each > 0) else { return Ok(None) };
    members.iter().try_for_each(|&member| growth::award(draft, member, each))?;
    Ok(Some(each * count))
}

fn conclude(draft: &mut Draft, mut state: TournamentState) -> Result<TournamentReport, Refusal> {
    state.seats = Vec::new();
    state.barred = Vec::new();
    state.renewal = None;
    if !state.tournament.has_ended() {
        state.tournament.status = TournamentStatus::Finished;
        state.tournament.ended_at = Some(draft.now);
        series::announce(draft, &state);
        series::open_next(draft, &state.tournament)?;
    }
    let (report, it) = (draft.report(&state), &state.tournament);
    if state.deleted {
        draft.remove(it.id);
    } else if it.house && it.entries == state.house_entries {
        delete(draft, state)?;
    } else {
        archive::trim_if_full(draft, it);
        draft.put(TournamentState { field: Vec::new(), ..state });
    }
    Ok(report)
}
