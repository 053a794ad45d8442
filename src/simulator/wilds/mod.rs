//! Measures progress in a game's wilds: a newcomer's start, a month of play, and the teams' ladder.

mod best_team;
mod conditions;
mod contenders;
mod diary;
mod explorer;
mod lineups;
mod month;
mod newcomers;
mod own_team;
mod report;
mod scene;
#[cfg(test)]
mod tests;
mod text;

pub use report::WildsReport;

use crate::rules::catalog::SpeciesId;
use crate::rules::{Catalog, Game, Luck};
use crate::world::{BattleKind, Refusal};
use explorer::Habit;
use month::Month;
use report::Totals;

/// Who plays beside the regulars, in each of a seed's two worlds. A swarm changes the ladder for
/// everyone in its world, so it has one of its own.
const COMPANIES: [&[Habit]; 2] = [&[Habit::Churner, Habit::Grinder], &[Habit::Swarm]];

pub struct WildsSetup {
    pub game: Game,
    /// The first of the seeds.
    pub seed: u64,
    pub seeds: u64,
    pub days: u32,
}

impl WildsSetup {
    /// What the game needs before anyone can play in its wilds.
    pub fn lack(&self) -> Option<&'static str> {
        let catalog = &self.game.catalog;
        if starters(catalog).is_empty() {
            Some("species that is a starter")
        } else {
            catalog.regions.offered().next().is_none().then_some("region")
        }
    }

    pub fn days_in_all(&self) -> u64 {
        self.seeds
            * (COMPANIES.len() as u64 * u64::from(self.days) + u64::from(self.contest_days()))
    }

    /// The searcher is slow, so the contenders play only this long.
    fn contest_days(&self) -> u32 {
        self.days.div_ceil(3).min(10)
    }
}

fn starters(catalog: &Catalog) -> Vec<SpeciesId> {
    catalog.species.offered().filter(|(_, it)| it.starter).map(|(id, _)| id).collect()
}

/// Calls `each_day` as each simulated day ends.
///
/// Bots ignore refused moves. An error means that a refusal made the simulation impossible.
pub fn measure_wilds(
    setup: &WildsSetup,
    mut each_day: impl FnMut(),
) -> Result<WildsReport, Refusal> {
    let mut totals = Totals::default();
    for seed in (0..setup.seeds).map(|it| setup.seed.wrapping_add(it)) {
        let luck = &mut Luck::seeded(seed);
        totals.starts.extend(newcomers::play_alone(&setup.game, luck)?);
        for company in COMPANIES {
            let mut month = Month::begin(&setup.game, company, luck)?;
            for _ in 0..setup.days {
                month.play_day()?;
                each_day();
            }
            let (careers, mut scene) = month.end();
            totals.careers.extend(careers);
            let has_a_ladder = scene.server.ladder(BattleKind::Teams).is_some();
            if has_a_ladder && !company.contains(&Habit::Swarm) {
                totals.contest.play(setup, &mut scene, &mut each_day)?;
            }
        }
    }
    Ok(WildsReport::new(setup, totals))
}
