//! A tournament's end: its prizes, the standings that it keeps, and its deletion.

use std::cmp::Reverse;

use super::{archive, entries, matches, series};
use crate::rules::tournament::shares;
use crate::world::play::growth;
use crate::world::prelude::*;

/// Omits the tournament's name, which may be erased later.
const REASON: &str = "a tournament's prize";

/// It is `finished` once the last prize is paid.
pub fn finish(draft: &mut Draft, mut schedule: Schedule) -> Result<TournamentReport, Refusal> {
    let scores = draft.places(schedule.tournament.id, None).map(|(Reverse(score), _)| score);
    let shares = shares(&schedule.tournament.prizes, scores);
    schedule.tournament.next_round_at = None;
    schedule.phase = Phase::Closing(Closing { shares, ..Closing::default() });
    step(draft, schedule)
}

/// Its series ends with it.
pub fn cancel(draft: &mut Draft, mut schedule: Schedule) -> Result<TournamentReport, Refusal> {
    mark_cancelled(draft, &mut schedule);
    step(draft, schedule)
}

/// Cancels a tournament that has too few entries. Its series continues.
pub fn call_off(draft: &mut Draft, schedule: Schedule) -> Result<TournamentReport, Refusal> {
    let report = cancel(draft, schedule)?;
    series::open_next(draft, &report.tournament)?;
    Ok(report)
}

pub fn delete(draft: &mut Draft, mut schedule: Schedule) -> Result<(), Refusal> {
    if !schedule.tournament.has_ended() {
        mark_cancelled(draft, &mut schedule);
    }
    let report = draft.report(&schedule);
    schedule.deleted = true;
    schedule.phase = Phase::Closing(Closing::default());
    step(draft, schedule)?;
    draft.emit(Happening::TournamentDeleted(report.into()));
    Ok(())
}

fn mark_cancelled(draft: &mut Draft, schedule: &mut Schedule) {
    schedule.tournament.status = TournamentStatus::Cancelled;
    schedule.tournament.next_round_at = None;
    schedule.tournament.ended_at = Some(draft.now);
    schedule.phase = Phase::Closing(Closing::default());
    series::announce(draft, schedule);
}

pub fn step(draft: &mut Draft, mut schedule: Schedule) -> Result<TournamentReport, Refusal> {
    let Phase::Closing(mut closing) = std::mem::replace(&mut schedule.phase, Phase::Idle) else {
        return Ok(draft.report(&schedule));
    };
    let step = cancel_matches(draft, &schedule.tournament)
        .and_then(|()| close_entries(draft, &mut schedule, &mut closing));
    schedule.next_step_at = draft.next_step_after(step)?;
    if schedule.next_step_at.is_none() {
        return conclude(draft, schedule);
    }
    schedule.phase = Phase::Closing(closing);
    let report = draft.report(&schedule);
    draft.put(schedule);
    Ok(report)
}

fn cancel_matches(draft: &mut Draft, tournament: &Tournament) -> Step {
    while let Some(id) = draft.first_related(Relation::Matches, tournament.id) {
        let pairing = draft.pairing(id)?.clone();
        draft.go_on()?;
        matches::cancel(draft, tournament, &pairing);
    }
    Ok(())
}

fn close_entries(draft: &mut Draft, schedule: &mut Schedule, closing: &mut Closing) -> Step {
    let is_finishing = !schedule.tournament.has_ended();
    let tournament = schedule.tournament.id;
    while let Some(place @ (Reverse(score), id)) = draft.next_place(tournament, closing.after) {
        draft.go_on()?;
        closing.after = Some(place);
        let Some(mut entry) = draft.entry_by_id(id).cloned() else { continue };
        entries::keep_names(draft, &mut entry);
        let share =
            closing.shares.iter().find(|&&(of, _)| of == score).map_or(0, |&(_, share)| share);
        if let (Some(prize), Some(kept)) = (pay(draft, &entry, share)?, &mut entry.kept) {
            kept.prize = prize;
        }
        let first = schedule.winners.first().and_then(|&it| draft.entry(entry.tournament, it));
        if is_finishing
            && first.is_none_or(|first| first.score() == score)
            && schedule.winners.len() < limits::WINNERS
        {
            schedule.winners.push(entry.entrant);
        }
        if schedule.deleted || closing.kept == limits::KEPT_STANDINGS {
            draft.remove(id);
        } else {
            closing.kept += 1;
            draft.put(Entry { sealed_skill: None, ..entry });
        }
    }
    Ok(())
}

/// A prize requires a win other than a walkover, and a remaining entrant. The house gets none.
fn pay(draft: &mut Draft, entry: &Entry, share: u64) -> Result<Option<u64>, Refusal> {
    let id = entry.entrant;
    match draft.entity(id) {
        _ if share == 0 || !draft.is_in_play(entry) || !entry.has_won_by_play => return Ok(None),
        Some(Entity::Fighter(it)) if !it.fighter.role.is_the_houses() => {
            let to = draft
                .edit_fighter(id, |fighter| fighter.wealth = rules::add(fighter.wealth, share))?;
            draft.emit(Happening::FighterGranted(Grant {
                to,
                amount: share as i64,
                reason: Some(REASON.into()),
            }));
        }
        Some(Entity::Creature(_)) => _ = growth::train(draft, id, share, None)?,
        _ => return Ok(None),
    }
    Ok(Some(share))
}

fn conclude(draft: &mut Draft, mut schedule: Schedule) -> Result<TournamentReport, Refusal> {
    schedule.seats = Vec::new();
    schedule.barred = Vec::new();
    if !schedule.tournament.has_ended() {
        schedule.tournament.status = TournamentStatus::Finished;
        schedule.tournament.ended_at = Some(draft.now);
        series::announce(draft, &schedule);
        series::open_next(draft, &schedule.tournament)?;
    }
    let (report, it) = (draft.report(&schedule), &schedule.tournament);
    if schedule.deleted {
        draft.remove(it.id);
    } else if it.house && it.entries == schedule.house_entries {
        delete(draft, schedule)?;
    } else {
        archive::trim_if_full(draft, it);
        draft.put(Schedule { field: Vec::new(), ..schedule });
    }
    Ok(report)
}
