//! Runs tournaments. Long work is split into steps, each in its own batch.
//!
//! A function that takes `&mut TournamentState` leaves the caller to write it to the draft. A
//! function that takes it by value writes it.

pub mod archive;
pub mod closing;
pub mod entries;
pub mod filling;
pub mod ladder;
pub mod lineups;
mod matches;
mod provisional;
pub mod rounds;
pub mod series;
mod snapshots;
pub mod team_matches;

use crate::rules::tournament::Format;
use crate::world::prelude::*;

/// Runs the action for a tournament whose deadline has passed.
pub fn lapse(draft: &mut Draft, state: TournamentState) -> Result<(), Refusal> {
    let Tournament { status, starts_at, ends_at, .. } = state.tournament;
    match state.phase {
        TournamentPhase::Closing(_) => closing::step(draft, state),
        TournamentPhase::Filling(_) => start(draft, state),
        TournamentPhase::Drawing(_) | TournamentPhase::Playing | TournamentPhase::Battling => {
            rounds::step(draft, state)
        }
        TournamentPhase::Idle
            if state.renewal.is_some() && ends_at.is_none_or(|at| at > draft.now) =>
        {
            snapshots::renew(draft, state);
            return Ok(());
        }
        TournamentPhase::Idle if status == TournamentStatus::Running => {
            closing::finish(draft, state)
        }
        TournamentPhase::Idle if starts_at.is_some() => start(draft, state),
        // A ladder's end has come, and nobody has started it.
        TournamentPhase::Idle => closing::cancel(draft, state),
    }
    .map(drop)
}

/// Starts a tournament, or takes the next step of filling its field.
pub fn start(draft: &mut Draft, mut state: TournamentState) -> Result<TournamentReport, Refusal> {
    let mut cursor = match std::mem::replace(&mut state.phase, TournamentPhase::Idle) {
        TournamentPhase::Filling(cursor) => cursor,
        _ => Filling::default(),
    };
    let step = filling::step(draft, &mut state, &mut cursor);
    state.next_step_at = draft.next_step_after(step)?;
    if state.next_step_at.is_some() {
        state.phase = TournamentPhase::Filling(cursor);
        let report = draft.report(&state);
        draft.put(state);
        return Ok(report);
    }
    match state.tournament.format {
        Format::Ladder => Ok(series::run(draft, state)),
        Format::Knockout | Format::RoundRobin => rounds::start(draft, state),
    }
}
