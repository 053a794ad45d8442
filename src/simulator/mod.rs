//! Plays a ruleset before players do: bots send the world's real commands on a simulated clock,
//! and know only what the API would tell them.

mod bot;
mod builds;
mod conditions;
mod ledger;
mod noticeboard;
mod odds;
mod plot;
mod report;
mod server;
mod strategy;
#[cfg(test)]
mod tests;
mod text;

pub use report::Report;
pub use strategy::COHORTS;

use crate::rules::{Luck, Ruleset};
use crate::world::Refusal;
use bot::{Bot, Round};
use ledger::Ledger;
use noticeboard::Noticeboard;
use server::Server;

const MINUTES_IN_A_DAY: u64 = 24 * 60;

#[derive(Clone, Copy)]
pub struct Setup {
    pub rules: Ruleset,
    pub seed: u64,
    /// Dealt in turn to the [`COHORTS`].
    pub players: usize,
    pub days: u32,
}

impl Setup {
    pub fn hours(&self) -> u64 {
        u64::from(self.days) * 24
    }
}

/// Plays the whole game, and calls `each_hour` as each simulated hour ends.
///
/// A bot shrugs off a refused move. The error is for a refusal that leaves nothing to simulate.
pub fn simulate(setup: Setup, mut each_hour: impl FnMut()) -> Result<Report, Refusal> {
    let mut server = Server::found(setup.rules, setup.seed)?;
    // The bots have dice of their own, so that they know nothing of the world's.
    let mut dice = Luck::seeded(!setup.seed);
    let mut board = Noticeboard::default();
    let mut ledger = Ledger::new(&setup.rules);
    let mut bots = Vec::with_capacity(setup.players);
    for cohort in COHORTS.into_iter().cycle().take(setup.players) {
        let bot = Bot::sign_up(cohort, &mut server, &mut dice)?;
        ledger.open(&bot);
        bots.push(bot);
    }

    for _ in 0..setup.days {
        bots.iter_mut().for_each(|bot| bot.plan_day(&mut dice));
        for minute in 0..MINUTES_IN_A_DAY {
            // Nobody is always first to act.
            let first = dice.below(bots.len() as u64) as usize;
            for number in (first..bots.len()).chain(0..first) {
                let round = Round { server: &mut server, board: &board, dice: &mut dice };
                bots[number].play(minute, round);
                for event in server.take_events() {
                    board.read(&event, &setup.rules);
                    ledger.enter(&event);
                }
            }
            server.pass(60)?;
            if (minute + 1).is_multiple_of(60) {
                each_hour();
            }
        }
        ledger.close_day();
    }
    Ok(Report::new(setup, &ledger, odds::of_kinds(setup)?, odds::of_types(setup)?))
}
