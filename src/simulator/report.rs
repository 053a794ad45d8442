//! What a simulation found, as it is given in JSON.

use serde::Serialize;

use super::Setup;
use super::conditions::{self, Condition};
use super::ledger::{ContestCount, Ledger, Minted, Record};
use super::newcomers::Newcomers;
use super::odds::Odds;
use super::strategy::{CLIMBING_COHORTS, COHORTS, Cohort, Strategy};
use crate::rules::Kind;

#[derive(Serialize)]
pub struct SimulationReport {
    pub(super) seed: u64,
    pub(super) players: usize,
    pub(super) days: u32,
    pub(super) events: u64,
    pub(super) cohorts: Vec<CohortReport>,
    pub(super) minted: Minted,
    pub(super) kind_odds: Vec<Odds>,
    pub(super) type_odds: Vec<Odds>,
    /// Where the house keeps a ladder.
    pub(super) newcomers: Option<Newcomers>,
    pub(super) conditions: Vec<Condition>,
}

/// Amounts are means over the cohort's players, and shares run from 0 to 1.
#[derive(Serialize)]
pub struct CohortReport {
    pub strategy: Strategy,
    pub kind: Kind,
    pub players: usize,
    /// At the start, and at the end of each day.
    pub wealth_by_day: Vec<f64>,
    pub fights: f64,
    pub win_rate: Option<f64>,
    /// The share of its fights that were between equal levels.
    pub by_coin: Option<f64>,
    /// The share that had nothing left to lose at some time, and at the end.
    pub went_broke: f64,
    pub ended_broke: f64,
    pub minted: f64,
    pub creatures: Option<CreatureReport>,
    pub ladder: Option<LadderReport>,
}

/// Every season of the run is counted.
#[derive(Serialize)]
pub struct LadderReport {
    pub matches: f64,
    pub points: f64,
    pub by_coin: Option<f64>,
    pub by_coin_on_last_day: Option<f64>,
    pub creature_points: f64,
}

#[derive(Serialize)]
pub struct CreatureReport {
    /// The median, unless half never evolved.
    pub days_to_first_evolution: Option<f64>,
    /// The share that evolved in its first session.
    pub evolved_on_first_day: f64,
    pub final_level: f64,
    pub final_experience: f64,
}

/// A session ends long before this much of a day has passed, and the next starts long after.
const BETWEEN_SESSIONS: f64 = 0.5;

impl SimulationReport {
    pub(super) fn new(
        setup: &Setup,
        ledger: &Ledger,
        [kinds, types]: [Vec<Odds>; 2],
        newcomers: Option<Newcomers>,
    ) -> Self {
        let cohorts = COHORTS
            .iter()
            .chain(&CLIMBING_COHORTS)
            .filter_map(|&cohort| CohortReport::new(cohort, ledger, setup));
        let mut report = Self {
            seed: setup.seed,
            players: setup.players,
            days: setup.days,
            events: ledger.events,
            cohorts: cohorts.collect(),
            minted: ledger.minted,
            kind_odds: kinds,
            type_odds: types,
            newcomers,
            conditions: Vec::new(),
        };
        report.conditions = conditions::judge(&report);
        report
    }

    pub(super) fn has_creatures(&self) -> bool {
        !self.type_odds.is_empty()
    }

    pub(super) fn of_strategy(&self, strategy: Strategy) -> impl Iterator<Item = &CohortReport> {
        self.cohorts.iter().filter(move |cohort| cohort.strategy == strategy)
    }

    pub(super) fn cohort(&self, (strategy, kind): Cohort) -> Option<&CohortReport> {
        self.of_strategy(strategy).find(|cohort| cohort.kind == kind)
    }
}

fn mean(records: &[&Record], figure: impl Fn(&Record) -> f64) -> f64 {
    records.iter().map(|record| figure(record)).sum::<f64>() / records.len() as f64
}

fn share(records: &[&Record], holds: impl Fn(&Record) -> bool) -> f64 {
    mean(records, |record| u8::from(holds(record)).into())
}

fn by_coin(records: &[&Record], tally: impl Fn(&Record) -> ContestCount) -> Option<f64> {
    let played = mean(records, |it| tally(it).played as f64);
    (played > 0.0).then(|| mean(records, |it| tally(it).by_coin as f64) / played)
}

impl CohortReport {
    fn new(cohort: Cohort, ledger: &Ledger, setup: &Setup) -> Option<Self> {
        let members = ledger.records.iter().filter(|(its, _)| *its == cohort);
        let records: &[&Record] = &members.map(|(_, record)| record).collect::<Vec<_>>();
        let days = 0..records.first()?.wealth_by_day.len();
        let fights = mean(records, |it| it.fights.played as f64);
        let is_broke = |&wealth: &u64| wealth <= setup.game.rules.fights.wealth_floor;
        Some(Self {
            strategy: cohort.0,
            kind: cohort.1,
            players: records.len(),
            wealth_by_day: days
                .map(|day| mean(records, |it| it.wealth_by_day[day] as f64))
                .collect(),
            fights,
            win_rate: (fights > 0.0).then(|| mean(records, |it| it.fights.won as f64) / fights),
            by_coin: by_coin(records, |it| it.fights),
            went_broke: share(records, |it| it.went_broke),
            ended_broke: share(records, |it| it.wealth_by_day.last().is_some_and(is_broke)),
            minted: mean(records, |it| it.minted),
            creatures: (cohort.0.raises_a_creature() && setup.has_creatures())
                .then(|| CreatureReport::new(records)),
            ladder: cohort.0.climbs().then(|| LadderReport::new(records)),
        })
    }

    pub fn final_wealth(&self) -> f64 {
        self.wealth_by_day.last().copied().unwrap_or_default()
    }
}

impl CreatureReport {
    fn new(records: &[&Record]) -> Self {
        let mut days: Vec<f64> = records.iter().filter_map(|it| it.days_to_evolution).collect();
        days.sort_by(f64::total_cmp);
        let at_once =
            |it: &Record| it.days_to_evolution.is_some_and(|days| days < BETWEEN_SESSIONS);
        Self {
            days_to_first_evolution: days.get(records.len() / 2).copied(),
            evolved_on_first_day: share(records, at_once),
            final_level: mean(records, |it| it.creature_level as f64),
            final_experience: mean(records, |it| it.creature_experience as f64),
        }
    }
}

impl LadderReport {
    fn new(records: &[&Record]) -> Self {
        Self {
            matches: mean(records, |it| it.ladder.played as f64),
            points: mean(records, |it| it.ladder.won as f64),
            by_coin: by_coin(records, |it| it.ladder),
            by_coin_on_last_day: by_coin(records, |it| it.ladder_on_last_day),
            creature_points: mean(records, |it| it.creatures_ladder.won as f64),
        }
    }
}
