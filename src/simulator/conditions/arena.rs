//! Extra balance conditions for a ruleset with a ladder.

use super::Condition;
use crate::simulator::newcomers::Newcomers;
use crate::simulator::report::{CohortReport, SimulationReport};
use crate::simulator::strategy::{CLIMBING_COHORTS, COHORTS, Strategy};

const MOST_BY_COIN: f64 = 0.3;
const LEAST_FOR_READING: f64 = 1.12;
const MOST_WEALTH_AND_EXPERIENCE: f64 = 1.5;
const MOST_POINTS: f64 = 1.15;
/// The required share is below 100%, because any newcomer can have a run of bad luck.
const SHARE_THAT_MUST_START_WELL: f64 = 0.9;

type Metric = fn(&CohortReport) -> Option<f64>;

const POINTS: Metric = |it| Some(it.ladder.as_ref()?.points);
const WEALTH: Metric = |it| Some(it.final_wealth());
const EXPERIENCE: Metric = |it| Some(it.creatures.as_ref().map_or(0.0, |it| it.final_experience));

pub fn judge(report: &SimulationReport, newcomers: &Newcomers) -> [Condition; 4] {
    [
        condition(
            "On the last day, a coin decides at most 30% of a reader's ladder matches",
            secrets_last(report),
        ),
        condition(
            "A reader ends with at least 1.12 times a blind player's points",
            reading_pays(report),
        ),
        condition(
            "A swarm or a grinder ends with at most 1.5 times a reader's wealth and experience, \
             and 1.15 times the points",
            an_hour_is_enough(report),
        ),
        condition(
            match report.has_creatures() {
                true => {
                    "A lone player's first quarter of an hour has 15 fights and matches, wins, losses \
                     and an evolution"
                }
                false => {
                    "A lone player's first quarter of an hour has 15 fights and matches, wins and losses"
                }
            },
            Some(newcomers_start_well(newcomers)),
        ),
    ]
}

/// Whether it holds, and the evidence.
type Verdict = (bool, String);

fn condition(claim: &'static str, verdict: Option<Verdict>) -> Condition {
    let (holds, evidence) = verdict.unwrap_or_else(|| {
        let players = COHORTS.len() + CLIMBING_COHORTS.len();
        (false, format!("it takes {players} players to tell, and matches for them to play"))
    });
    Condition { claim, holds, evidence }
}

/// Over all who follow a strategy, whatever their kind.
fn mean(report: &SimulationReport, strategy: Strategy, figure: Metric) -> Option<f64> {
    let (mut sum, mut players) = (0.0, 0.0);
    for cohort in report.of_strategy(strategy) {
        sum += figure(cohort)? * cohort.players as f64;
        players += cohort.players as f64;
    }
    (players > 0.0).then(|| sum / players)
}

fn secrets_last(report: &SimulationReport) -> Option<Verdict> {
    let share = mean(report, Strategy::Reader, |it| it.ladder.as_ref()?.by_coin_on_last_day)?;
    Some((share <= MOST_BY_COIN, format!("it decides {:.0}%", 100.0 * share)))
}

fn reading_pays(report: &SimulationReport) -> Option<Verdict> {
    let reader = mean(report, Strategy::Reader, POINTS)?;
    let blind = mean(report, Strategy::Blind, POINTS).filter(|&points| points > 0.0)?;
    let ratio = reader / blind;
    Some((ratio >= LEAST_FOR_READING, format!("{reader:.0} to {blind:.0}, or {ratio:.2} times")))
}

/// The kind that does best at each, against the mean of all readers.
fn an_hour_is_enough(report: &SimulationReport) -> Option<Verdict> {
    let ratio = |strategy, figure: Metric| {
        let best = report.of_strategy(strategy).filter_map(figure).reduce(f64::max)?;
        Some(best / mean(report, Strategy::Reader, figure)?.max(1.0))
    };
    let (mut holds, mut evidence) = (true, Vec::new());
    for strategy in [Strategy::Swarm, Strategy::Grinder] {
        let (wealth, experience) = (ratio(strategy, WEALTH)?, ratio(strategy, EXPERIENCE)?);
        let points = ratio(strategy, POINTS)?;
        holds &= wealth.max(experience) <= MOST_WEALTH_AND_EXPERIENCE && points <= MOST_POINTS;
        evidence.push(format!(
            "{strategy}: {wealth:.2} times the wealth, {experience:.2} the experience, \
             {points:.2} the points"
        ));
    }
    Some((holds, evidence.join("; ")))
}

fn newcomers_start_well(it: &Newcomers) -> Verdict {
    let Newcomers { players, started_well, fewest_contests, won_and_lost, evolved } = *it;
    let evidence = format!(
        "so it is for {started_well} of {players}: the fewest is {fewest_contests}, \
         {won_and_lost} win and lose, and {evolved} see an evolution"
    );
    (started_well as f64 >= SHARE_THAT_MUST_START_WELL * players as f64, evidence)
}
