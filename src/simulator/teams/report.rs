//! What the battles showed, as it is given in JSON. Shares run from 0 to 1.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::Serialize;

use super::BalanceSetup;
use super::battle::Player;
use super::searcher::{Verdict, points};
use crate::rules::catalog::{MoveId, SpeciesId};
use crate::rules::teams::{Board, Choice};
use crate::rules::{Element, Side};

const MEDIAN_TURNS: RangeInclusive<u16> = 8..=20;
const SPECIES_WINS: RangeInclusive<f64> = 0.42..=0.58;
const TYPE_WINS: RangeInclusive<f64> = 0.46..=0.54;
const MOST_AT_THE_LIMIT: f64 = 0.02;

/// A search is noisy, so even a useless move seems the best in a few of its turns.
pub const RARELY: f64 = 0.03;
/// A move that was offered in fewer turns is not judged.
const ENOUGH_OFFERS: u64 = 50;

#[derive(Serialize)]
pub struct BalanceReport {
    pub(super) seed: u64,
    pub(super) deals: u64,
    pub(super) searched_deals: u64,
    pub(super) pairings: Vec<Pairing>,
    /// This and the next three are of `careful` against itself. Replacements are not counted.
    pub(super) median_turns: u16,
    pub(super) at_the_turn_limit: f64,
    /// The strongest first.
    pub(super) species: Vec<WinShare<SpeciesId>>,
    pub(super) types: Vec<WinShare<Element>>,
    /// The searcher's favorite first.
    pub(super) moves: Vec<MoveShare>,
    pub(super) never_worth_choosing: Vec<MoveId>,
    /// The searcher had these too seldom, or never.
    pub(super) moves_not_judged: Vec<MoveId>,
    pub(super) targets: Vec<Target>,
}

#[derive(Serialize)]
pub struct Pairing {
    pub player: &'static str,
    pub against: &'static str,
    pub battles: u64,
    /// A draw counts as half.
    pub wins: f64,
    #[serde(skip)]
    wanted: f64,
}

/// How the teams with a species or a type did.
#[derive(Serialize)]
pub struct WinShare<K> {
    pub id: K,
    pub appearances: u64,
    pub win_share: f64,
}

#[derive(Serialize)]
pub struct MoveShare {
    pub id: MoveId,
    /// The turns in which it was among the searcher's options.
    pub offered: u64,
    /// The share of those in which it was clearly the best.
    pub best_share: f64,
}

#[derive(Serialize)]
pub struct Target {
    pub measure: String,
    pub wanted: String,
    pub found: String,
    pub holds: bool,
}

/// A sum over some trials.
#[derive(Clone, Copy, Default)]
struct Count {
    trials: u64,
    sum: f64,
}

impl Count {
    fn add(&mut self, amount: f64) {
        self.trials += 1;
        self.sum += amount;
    }

    fn mean(self) -> f64 {
        self.sum / self.trials.max(1) as f64
    }
}

/// What has been counted so far.
#[derive(Default)]
pub struct Totals {
    pub pairings: Vec<Pairing>,
    turns: Vec<u16>,
    at_the_limit: Count,
    species: BTreeMap<SpeciesId, Count>,
    types: BTreeMap<Element, Count>,
    moves: BTreeMap<MoveId, Count>,
}

impl Totals {
    pub fn count_battle(&mut self, board: &Board) {
        self.turns.push(board.settings.turn_limit - board.turns_left);
        self.at_the_limit.add(f64::from(board.turns_left == 0));
        for side in Side::BOTH {
            for member in &board.lineups[side].members {
                self.species.entry(member.species).or_default().add(points(board, side));
                self.types.entry(member.element).or_default().add(points(board, side));
            }
        }
    }

    pub fn count_search(&mut self, options: &[Choice], verdict: Verdict) {
        for &option in options {
            if let Choice::Move(id) = option {
                let is_best = verdict.is_clear && option == verdict.best;
                self.moves.entry(id).or_default().add(f64::from(is_best));
            }
        }
    }
}

impl Pairing {
    pub fn new(player: Player, against: Player, wanted: f64) -> Self {
        Self { player: player.name(), against: against.name(), battles: 0, wins: 0.0, wanted }
    }

    /// The player was the challenger.
    pub fn count(&mut self, board: &Board) {
        self.battles += 1;
        self.wins += points(board, Side::Challenger);
    }

    fn target(&self) -> Target {
        let share = self.wins / self.battles as f64;
        Target {
            measure: format!("{} beats {}", self.player, self.against),
            wanted: format!("{:.0}% or more", 100.0 * self.wanted),
            found: percent(share),
            holds: share >= self.wanted,
        }
    }
}

impl BalanceReport {
    pub(super) fn new(setup: &BalanceSetup, mut totals: Totals) -> Self {
        totals.turns.sort_unstable();
        totals.pairings.retain(|it| it.battles > 0);
        totals.moves.retain(|_, count| count.trials >= ENOUGH_OFFERS);
        let offered = setup.catalog.moves.offered().map(|(id, _)| id);
        let moves = ranked(&totals.moves)
            .map(|(id, it)| MoveShare { id, offered: it.trials, best_share: it.mean() })
            .collect_vec();
        let useless = moves.iter().filter(|it| it.best_share < RARELY);
        let mut report = Self {
            seed: setup.seed,
            deals: setup.deals,
            searched_deals: setup.searched_deals,
            pairings: totals.pairings,
            median_turns: totals.turns.get(totals.turns.len() / 2).copied().unwrap_or(0),
            at_the_turn_limit: totals.at_the_limit.mean(),
            species: win_shares(&totals.species),
            types: win_shares(&totals.types),
            never_worth_choosing: useless.map(|it| it.id).collect(),
            moves_not_judged: offered.filter(|id| !totals.moves.contains_key(id)).collect(),
            moves,
            targets: Vec::new(),
        };
        report.targets = report.targets();
        report
    }

    fn targets(&self) -> Vec<Target> {
        let turns = Target {
            measure: "turns in a battle, median".into(),
            wanted: format!("{} to {}", MEDIAN_TURNS.start(), MEDIAN_TURNS.end()),
            found: self.median_turns.to_string(),
            holds: MEDIAN_TURNS.contains(&self.median_turns),
        };
        let species = spread("a fully evolved species' share of wins", &self.species, SPECIES_WINS);
        let types = spread("a type's share of wins", &self.types, TYPE_WINS);
        let limit = Target {
            measure: "battles that reach the turn limit".into(),
            wanted: format!("under {:.0}%", 100.0 * MOST_AT_THE_LIMIT),
            found: percent(self.at_the_turn_limit),
            holds: self.at_the_turn_limit < MOST_AT_THE_LIMIT,
        };
        self.pairings.iter().map(Pairing::target).chain([turns, species, types, limit]).collect()
    }
}

/// The highest mean first.
fn ranked<K: Copy>(counts: &BTreeMap<K, Count>) -> impl Iterator<Item = (K, Count)> {
    let all = counts.iter().map(|(&id, &count)| (id, count));
    all.sorted_by(|a, b| b.1.mean().total_cmp(&a.1.mean()))
}

fn win_shares<K: Copy>(counts: &BTreeMap<K, Count>) -> Vec<WinShare<K>> {
    let share =
        |(id, it): (K, Count)| WinShare { id, appearances: it.trials, win_share: it.mean() };
    ranked(counts).map(share).collect()
}

fn spread<K>(measure: &str, ranked: &[WinShare<K>], wanted: RangeInclusive<f64>) -> Target {
    let ends = [ranked.last(), ranked.first()].into_iter().flatten().map(|it| it.win_share);
    Target {
        measure: measure.into(),
        wanted: format!("{:.0}% to {:.0}%", 100.0 * wanted.start(), 100.0 * wanted.end()),
        found: ends.map(percent).join(" to "),
        holds: ranked.iter().all(|it| wanted.contains(&it.win_share)),
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
