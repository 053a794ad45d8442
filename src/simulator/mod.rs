//! Plays a ruleset before players do: bots send the world's real commands on a simulated clock,
//! and know only what the API would tell them.

mod bot;
mod builds;
mod conditions;
mod game;
mod ledger;
mod newcomers;
mod noticeboard;
mod odds;
mod plot;
mod report;
mod server;
mod strategy;
mod teams;
#[cfg(test)]
mod tests;
mod text;
mod wilds;

pub use report::SimulationReport;
pub use strategy::COHORTS;
pub use teams::{BalanceSetup, measure_balance};
pub use wilds::{WildsSetup, measure_wilds};

use crate::rules::{CreatureSource, Game};
use crate::world::Refusal;
use game::Simulation;

const MINUTES_IN_A_DAY: u64 = 24 * 60;

#[derive(Clone)]
pub struct Setup {
    pub game: Game,
    pub seed: u64,
    /// Dealt in turn to the [`COHORTS`], and to those that climb a ladder where the house keeps one.
    pub players: usize,
    pub days: u32,
}

impl Setup {
    pub fn hours(&self) -> u64 {
        u64::from(self.days) * 24
    }

    /// Bots type in their creatures' figures, so they have none where the game forbids that.
    fn has_creatures(&self) -> bool {
        self.game.rules.entry.creatures == CreatureSource::Any
    }
}

/// Plays the whole game, and calls `each_hour` as each simulated hour ends.
///
/// Bots ignore refused moves. An error means that a refusal made the simulation impossible.
pub fn simulate(setup: &Setup, mut each_hour: impl FnMut()) -> Result<SimulationReport, Refusal> {
    let mut game = Simulation::found(&setup.game, setup.seed)?;
    for cohort in strategy::deal(&setup.game.rules).take(setup.players) {
        game.join(cohort, builds::specialist)?;
    }
    for _ in 0..setup.days {
        game.plan_day();
        for minute in 0..MINUTES_IN_A_DAY {
            game.play(minute)?;
            if (minute + 1).is_multiple_of(60) {
                each_hour();
            }
        }
        game.ledger.close_day();
    }
    let odds = [odds::of_kinds(setup)?, odds::of_types(setup)?];
    let newcomers = strategy::has_a_ladder(&setup.game.rules).then(|| newcomers::play_alone(setup));
    Ok(SimulationReport::new(setup, &game.ledger, odds, newcomers.transpose()?))
}
