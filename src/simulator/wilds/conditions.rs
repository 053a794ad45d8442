//! What a game's wilds should achieve, and whether these runs did.

use itertools::Itertools;

use super::report::{Group, Newcomers, WildsReport};
use crate::simulator::conditions::Condition;
use crate::simulator::text::percent;

/// The required share is below 100%, because any newcomer can have a run of bad luck.
const SHARE_THAT_MUST_START_WELL: f64 = 0.9;
const SHARE_OF_DAYS: f64 = 25.0 / 30.0;
const SHARE_OF_SPECIES: [f64; 2] = [0.5, 0.9];
const MOST_SPECIES_AND_EXPERIENCE: f64 = 1.5;
const MOST_POINTS: f64 = 1.1;

/// The last two are left out where the house keeps no ladder for teams.
pub fn judge(report: &WildsReport) -> Vec<Condition> {
    let Some((regulars, others)) = report.habits.split_first() else { return Vec::new() };
    let mut all = vec![
        newcomers_start_well(&report.newcomers),
        each_day_brings_something(regulars, report.days),
        the_collection_lasts(regulars, report.species),
        twenty_minutes_are_enough(regulars, others),
    ];
    all.extend((regulars.matches.mean > 0.0).then(|| points_follow_play(others)));
    all.extend(
        (report.ladder.greedy_with_the_best_team.matches > 0).then(|| play_beats_the_team(report)),
    );
    all
}

fn newcomers_start_well(&Newcomers { players, started_well, .. }: &Newcomers) -> Condition {
    Condition {
        claim: "In 15 minutes, nine in ten lone players earn wealth, buy a lure, catch two creatures \
                and see an evolution",
        holds: started_well as f64 >= SHARE_THAT_MUST_START_WELL * players as f64,
        evidence: format!("{started_well} of {players} do"),
    }
}

fn each_day_brings_something(regulars: &Group, days: u32) -> Condition {
    let found = regulars.days_with_something_new;
    Condition {
        claim: "Every regular gets a new species, move, evolution or region on five days in six",
        holds: found.least >= (SHARE_OF_DAYS * f64::from(days)).round(),
        evidence: format!("on {} to {} of {days} days", found.least, found.most),
    }
}

fn the_collection_lasts(regulars: &Group, species: usize) -> Condition {
    let (found, [least, most]) = (regulars.species, SHARE_OF_SPECIES.map(|it| it * species as f64));
    Condition {
        claim: "Every regular ends with between half and nine tenths of the species",
        holds: least <= found.least && found.most <= most,
        evidence: format!("{} to {} of {species}", found.least, found.most),
    }
}

fn twenty_minutes_are_enough(regulars: &Group, others: &[Group]) -> Condition {
    let ratios = others.iter().map(|it| {
        let species = it.species.mean / regulars.species.mean.max(1.0);
        (it.habit, species, it.experience.mean / regulars.experience.mean.max(1.0))
    });
    let describe = |(habit, species, experience)| {
        format!("{habit}: {species:.2} times the species, {experience:.2} the experience")
    };
    Condition {
        claim: "A churner, a grinder or a swarm ends with at most 1.5 times a regular's species and \
                experience",
        holds: ratios.clone().all(|it| it.1.max(it.2) <= MOST_SPECIES_AND_EXPERIENCE),
        evidence: ratios.map(describe).join("; "),
    }
}

fn points_follow_play(others: &[Group]) -> Condition {
    let ratios =
        others.iter().map(|it| (it.habit, it.points.mean / it.points_of_regulars.max(1.0)));
    Condition {
        claim: "They end with at most 1.1 times the points of a regular in the same ladder",
        holds: ratios.clone().all(|(_, ratio)| ratio <= MOST_POINTS),
        evidence: ratios.map(|(habit, ratio)| format!("{habit}: {ratio:.2} times")).join("; "),
    }
}

fn play_beats_the_team(report: &WildsReport) -> Condition {
    let it = &report.ladder;
    let [good, greedy] =
        [it.searcher_with_a_fair_team, it.greedy_with_the_best_team].map(|it| it.share());
    Condition {
        claim: "In the ladder, the searcher with a fair team does better than greedy with the best team",
        holds: good > greedy,
        evidence: format!("they win {} and {}", percent(good), percent(greedy)),
    }
}
