//! Runs tournaments. Long work is split into steps, each in its own batch.
//!
//! A function that takes `&mut Schedule` leaves the caller to write it to the draft. A function
//! that takes it by value writes it.

pub mod archive;
pub mod closing;
pub mod entries;
pub mod ladder;
mod matches;
pub mod rounds;
pub mod series;

use crate::rules::tournament::Format;
use crate::world::prelude::*;

/// Runs the action for a tournament whose deadline has passed.
pub fn lapse(draft: &mut Draft, schedule: Schedule) -> Result<(), Refusal> {
    let Tournament { status, starts_at, .. } = schedule.tournament;
    match schedule.phase {
        Phase::Closing(_) => closing::step(draft, schedule),
        Phase::Drawing(_) | Phase::Playing => rounds::step(draft, schedule),
        Phase::Idle if status == TournamentStatus::Running => closing::finish(draft, schedule),
        Phase::Idle if starts_at.is_some() => start(draft, schedule),
        // A ladder's end has come, and nobody has started it.
        Phase::Idle => closing::cancel(draft, schedule),
    }
    .map(drop)
}

pub fn start(draft: &mut Draft, schedule: Schedule) -> Result<TournamentReport, Refusal> {
    match schedule.tournament.format {
        Format::Ladder => Ok(series::run(draft, schedule)),
        Format::Knockout | Format::RoundRobin => rounds::start(draft, schedule),
    }
}
