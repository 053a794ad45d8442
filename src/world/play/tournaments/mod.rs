//! Playing tournaments. Whatever may be long is done a step at a time, each in a batch of its own.
//!
//! A function that is lent a `Schedule` changes it and leaves it to be put back. One that is given a
//! `Schedule` puts it back itself.

pub mod archive;
pub mod closing;
pub mod entries;
pub mod ladder;
mod matches;
pub mod rounds;
pub mod series;

use crate::rules::tournament::Format;
use crate::world::prelude::*;

/// Does what is due in a tournament whose deadline has come.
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
