//! Random commands in random batches, through one or two engines over a store that fails. Half of
//! the worlds are listed ones, which sleep and wake. Two in three begin with a generated catalog,
//! and eight in nine have generated species, moves, items and regions.
//!
//! `TILTYARD_SIMULATED_COMMANDS` makes the run longer, and `TILTYARD_SIMULATED_SEED` picks the
//! first world. A seed decides everything but ids.

mod run;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::actions::Focus;
use crate::rules::Word;
use crate::rules::teams::StepKind;
use crate::world::EventType;
use run::Simulation;

const COMMANDS_IN_A_WORLD: u64 = 2_000;

/// What the auditor must have met, and that no type of event tells apart.
const RARE: &[&str] = &[
    "finished: knockout",
    "finished: round robin",
    "finished: ladder",
    "finished: the house's",
    "next in a series",
    "prizes",
    "walkovers",
    "entered with everyone",
    "made up by the house",
    "doubles",
    "wild creatures",
    "terms: purse",
    "terms: respite",
    "terms: friendly",
    "experience cut to fit",
    "gains stopped by the skill total",
    "accepted by a new standing order",
    "duels taken over by a standing order",
    "team battles taken over by a standing order",
    "suspensions",
    "erasures",
    "types added",
    "types retired",
    "skills reordered",
    "changes of metadata",
    "creatures made for a player",
    "evolutions by the catalog",
    "experience from the wilds",
    "rated team battles",
    "team battles decided on points",
    "team battles lost on time",
    "team battles left by force",
    "choices made by the clock",
    "erasures of teams",
    "stale choices",
    "second choices",
    "illegal choices",
];

/// The same, in the worlds that mostly play tournaments of teams.
const RARE_WITH_TEAMS: &[&str] = &[
    "live battles",
    "live matches",
    "dealt battles",
    "battles with the house's teams",
    "battles cancelled with their tournament",
    "matches in a ladder of teams",
    "team matches on auto",
    "team matches won on hit points",
    "team matches won by a coin",
    "teams with nobody to play",
    "teams made for a contest",
    "prizes for teams",
    "snapshots unlike their teams",
];

/// How often each thing came about.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    counts: BTreeMap<&'static str, u64>,
    event_types: BTreeSet<EventType>,
    /// Ids decide their order, so a seed does not fix their number.
    rehearsed_steps: usize,
}

impl Tally {
    fn add(&mut self, what: &'static str, count: impl TryInto<u64>) {
        *self.counts.entry(what).or_default() += count.try_into().unwrap_or(0);
    }
}

fn simulate(seeds: impl Iterator<Item = u64>, focus: Focus) -> Tally {
    let mut tally = Tally::default();
    let failed = Vec::from_iter(seeds.filter(|&seed| {
        let run = catch_unwind(AssertUnwindSafe(|| Simulation::new(seed, focus, &mut tally).run()));
        run.inspect_err(|_| println!("repeat it with TILTYARD_SIMULATED_SEED={seed}")).is_err()
    }));
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    tally
}

/// The first seed, and the number of worlds.
fn length_of_the_run() -> (u64, u64) {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = setting("TILTYARD_SIMULATED_SEED").unwrap_or(0);
    let commands = setting("TILTYARD_SIMULATED_COMMANDS").unwrap_or(0).max(16_000);
    (first, commands.div_ceil(COMMANDS_IN_A_WORLD))
}

#[test]
fn every_answer_is_right_whatever_fails() {
    let (first, worlds) = length_of_the_run();
    let tally = simulate(first..first + worlds, Focus::Everything);
    println!("{:#?}", tally.counts);

    let outcomes = ["done", "refused", "replayed", "key reused", "failed", "failed, and stored"];
    let faults = [
        "restarts",
        "reads that raced a commit",
        "events lost in a failover",
        "leaps of the clock",
        "wakings",
    ];
    for what in RARE.iter().copied().chain(StepKind::ALL.iter().map(|it| it.as_str())) {
        assert!(tally.counts.contains_key(what), "this never came up: {what}");
    }
    assert!(tally.counts["wakings after a failover"] > 0);
    for what in outcomes.into_iter().chain(faults) {
        assert!(tally.counts.get(what) > Some(&10), "hardly any of these came up: {what}");
    }
    assert!(tally.rehearsed_steps > 1_000, "hardly any work was long");
    let unseen = EventType::ALL.iter().filter(|it| !tally.event_types.contains(it));
    assert_eq!(Vec::from_iter(unseen), [&EventType::RulesChanged; 0]);
}

#[test]
fn every_answer_is_right_in_tournaments_of_teams() {
    let (first, worlds) = length_of_the_run();
    // Arenas that have species, and whose house has teams.
    let seeds = (first..).filter(|seed| seed % 8 > 4 && !seed.is_multiple_of(9));
    let tally = simulate(seeds.take(worlds as usize / 2), Focus::TournamentsOfTeams);
    println!("{:#?}", tally.counts);
    for what in RARE_WITH_TEAMS {
        assert!(tally.counts.contains_key(what), "this never came up: {what}");
    }
}

#[test]
fn a_seed_gives_the_same_run_again() {
    let [one, other] =
        [(); 2].map(|()| Tally { rehearsed_steps: 0, ..simulate(7..8, Focus::Everything) });
    assert_eq!(one, other);
}
