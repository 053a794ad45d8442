//! Simulates a new player's first 15 minutes in an otherwise empty world.

use super::game::{Build, Simulation};
use super::strategy::Strategy;
use super::{Setup, builds};
use crate::rules::{Kind, Luck, Word};
use crate::world::Refusal;

const MINUTES: u64 = 15;
const ENOUGH_CONTESTS: u64 = 15;
/// How many play with each build and each kind.
const TRIES: usize = 5;

/// How many lone players there were, and how many of them each thing happened to.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Newcomers {
    pub players: usize,
    /// Fights, and matches in either ladder. Battles are not counted.
    pub fewest_contests: u64,
    pub won_and_lost: usize,
    pub evolved: usize,
    /// Had enough contests, won some, lost some, and saw an evolution if it had a creature.
    pub started_well: usize,
}

/// Each plays as a blind player does, in a world of its own.
pub fn play_alone(setup: &Setup) -> Result<Newcomers, Refusal> {
    let mut seeds = Luck::seeded(setup.seed);
    let mut all = Newcomers {
        players: 0,
        fewest_contests: u64::MAX,
        won_and_lost: 0,
        evolved: 0,
        started_well: 0,
    };
    let ways: [Build; 2] = [builds::specialist, builds::all_rounder];
    for (build, &kind, _) in itertools::iproduct!(ways, Kind::ALL, 0..TRIES) {
        let mut game = Simulation::found(&setup.game, seeds.below(u64::MAX))?;
        game.join((Strategy::Blind, kind), build)?;
        (0..MINUTES).try_for_each(|minute| game.play(minute))?;

        let (_, record) = &game.ledger.records[0];
        let tallies = [record.fights, record.ladder, record.creatures_ladder];
        let contests = tallies.iter().map(|it| it.played).sum();
        let won_and_lost = (1..contests).contains(&tallies.iter().map(|it| it.won).sum());
        let evolved = record.days_to_evolution.is_some();
        all.players += 1;
        all.fewest_contests = all.fewest_contests.min(contests);
        all.won_and_lost += usize::from(won_and_lost);
        all.evolved += usize::from(evolved);
        let has_grown = evolved || !setup.has_creatures();
        all.started_well += usize::from(contests >= ENOUGH_CONTESTS && won_and_lost && has_grown);
    }
    Ok(all)
}
