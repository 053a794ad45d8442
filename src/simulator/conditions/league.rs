//! Balance conditions for any ruleset meant for a public server.

use super::Condition;
use crate::rules::{Kind, Word};
use crate::simulator::report::{CohortReport, SimulationReport};
use crate::simulator::strategy::Strategy;

/// The required share is below 100%, because the last player at a level has no equal to beat.
const SHARE_THAT_MUST_EVOLVE: f64 = 0.75;

pub fn judge(report: &SimulationReport) -> Vec<Condition> {
    let mut all = vec![honesty_pays(report), kinds_differ(report)];
    all.extend(report.has_creatures().then(|| creatures_evolve(report)));
    all.push(duels_are_even(report));
    all
}

/// Compares each kind separately, so that a strong kind cannot hide a weak one.
fn honesty_pays(report: &SimulationReport) -> Condition {
    let passive = Strategy::PASSIVE.into_iter().flat_map(|strategy| report.of_strategy(strategy));
    let pairs = passive.filter_map(|it| Some((report.cohort((Strategy::Honest, it.kind))?, it)));
    let lead = |(honest, passive): &(&CohortReport, &CohortReport)| {
        honest.final_wealth() - passive.final_wealth()
    };
    let closest = pairs.min_by(|one, other| lead(one).total_cmp(&lead(other)));
    Condition {
        claim: "Active, honest play beats each passive strategy",
        holds: closest.is_some_and(|pair| lead(&pair) > 0.0),
        evidence: closest.map_or_else(String::new, |(honest, passive)| {
            format!(
                "at worst, an honest {} ends with {:.0} and the {} with {:.0}",
                honest.kind,
                honest.final_wealth(),
                passive.strategy,
                passive.final_wealth()
            )
        }),
    }
}

/// Every kind must be outdone under some strategy that it can follow. Fighters and wizards fight
/// alike, so they count as one: luck between the two must not pass for a difference.
fn kinds_differ(report: &SimulationReport) -> Condition {
    let rank =
        |it: &CohortReport| if it.kind.keeps_requests() { it.kind.as_str() } else { "ordinary" };
    let richest = |strategy| {
        let most = report.of_strategy(strategy).map(CohortReport::final_wealth).fold(0.0, f64::max);
        let best = report.of_strategy(strategy).filter(|it| it.final_wealth() == most);
        let mut ranks: Vec<_> = best.map(rank).collect();
        ranks.dedup();
        ranks
    };
    let basic = || report.cohorts.iter().filter(|it| !it.strategy.climbs());
    let is_outdone = |cohort: &CohortReport| {
        let mut alike = basic().filter(|it| rank(it) == rank(cohort));
        alike.any(|it| !richest(it.strategy).contains(&rank(it)))
    };
    let with_a_choice =
        Strategy::BASIC.into_iter().filter(|&it| report.of_strategy(it).count() > 1);
    let choices: Vec<_> =
        with_a_choice.map(|it| format!("{it}: {}", richest(it).join(" or "))).collect();
    Condition {
        claim: "No kind is the best choice for every strategy",
        holds: basic().all(is_outdone),
        evidence: choices.join(", "),
    }
}

fn creatures_evolve(report: &SimulationReport) -> Condition {
    let (mut evolved, mut players) = (0.0, 0.0);
    for cohort in report.of_strategy(Strategy::Honest) {
        let share = cohort.creatures.as_ref().map_or(0.0, |it| it.evolved_on_first_day);
        evolved += (share * cohort.players as f64).round();
        players += cohort.players as f64;
    }
    Condition {
        claim: "An honest player's creature evolves within a day's play",
        holds: evolved >= SHARE_THAT_MUST_EVOLVE * players,
        evidence: format!("{evolved} of {players} evolve in their first hour"),
    }
}

fn duels_are_even(report: &SimulationReport) -> Condition {
    let wins = |side: Kind, against: Kind| {
        let names = (side.as_str(), against.as_str());
        let odds = report.kind_odds.iter().find(|it| (&*it.side, &*it.against) == names);
        100.0 * odds.map_or(0.0, |odds| odds.wins)
    };
    let [wizard, warrior] = [wins(Kind::Wizard, Kind::Warrior), wins(Kind::Warrior, Kind::Wizard)];
    Condition {
        claim: "A wizard and a warrior each win 40% to 60% of their battles",
        holds: [wizard, warrior].iter().all(|share| (40.0..=60.0).contains(share)),
        evidence: format!("the wizard wins {wizard:.0}% and the warrior {warrior:.0}%"),
    }
}
