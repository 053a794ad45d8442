//! A new player's first quarter of an hour, in an otherwise empty world.

use super::explorer::{Explorer, Habit};
use super::scene::{Scene, pace};
use super::starters;
use crate::rules::{Game, Kind, Luck, Word};
use crate::simulator::builds;
use crate::simulator::game::Build;
use crate::world::{Refusal, Time};

const SECONDS: u64 = 15 * 60;
/// A game may have very many.
const MOST_STARTERS: usize = 3;

pub const BUILDS: [Build; 2] = [builds::specialist, builds::all_rounder];
pub const MILESTONES: [&str; 4] =
    ["earns wealth", "buys a lure", "catches two creatures", "sees an evolution"];

/// The minutes that a newcomer took to reach each milestone, if it did so in time.
pub type Start = [Option<f64>; 4];

/// One player for each starter, kind of fighter and way to spend the skill budget.
pub fn play_alone(game: &Game, luck: &mut Luck) -> Result<Vec<Start>, Refusal> {
    let mut starters = starters(&game.catalog);
    luck.shuffle(&mut starters);
    starters.truncate(MOST_STARTERS);
    let play = |(starter, &kind, build)| {
        let mut scene = Scene::found(game, luck)?;
        let began = scene.server.now();
        let end = began.plus_seconds(SECONDS);
        let mut explorer = Explorer::arrive(Habit::Regular, (kind, build), starter, &mut scene)?;
        scene.spend(pace::ARRIVAL)?;
        explorer.play_until(end, &mut scene)?;

        let it = scene.diary(explorer.id);
        let minutes = |at: Time| (at <= end).then(|| began.until(at).as_secs_f64() / 60.0);
        let times = [it.first_winnings, it.first_lure, it.second_catch, it.first_evolution];
        Ok(times.map(|at| at.and_then(minutes)))
    };
    itertools::iproduct!(starters, Kind::ALL, BUILDS).map(play).collect()
}
