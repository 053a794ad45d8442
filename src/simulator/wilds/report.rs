//! What the runs showed, as it is given in JSON.

use itertools::Itertools;
use serde::Serialize;

use super::contenders::Contest;
use super::explorer::Habit;
use super::month::{Career, Progress};
use super::newcomers::{MILESTONES, Start};
use super::{WildsSetup, conditions};
use crate::rules::Kind;
use crate::rules::catalog::SpeciesId;
use crate::simulator::conditions::Condition;

/// What has been counted so far.
#[derive(Default)]
pub struct Totals {
    pub starts: Vec<Start>,
    pub careers: Vec<Career>,
    pub contest: Contest,
}

#[derive(Serialize)]
pub struct WildsReport {
    pub(super) seed: u64,
    pub(super) seeds: u64,
    pub(super) days: u32,
    /// In the catalog, less the retired.
    pub(super) species: usize,
    pub(super) newcomers: Newcomers,
    /// All of the regulars, and then each other habit.
    pub(super) habits: Vec<Group>,
    pub(super) regulars_by_kind: Vec<Group>,
    pub(super) ladder: Contest,
    pub(super) best_team: Vec<SpeciesId>,
    pub(super) conditions: Vec<Condition>,
}

#[derive(Serialize)]
pub struct Newcomers {
    pub players: usize,
    /// Reached every milestone in time.
    pub started_well: usize,
    pub milestones: Vec<Milestone>,
}

#[derive(Serialize)]
pub struct Milestone {
    pub name: &'static str,
    pub reached_by: usize,
    /// Of those who reached it in time.
    pub minutes: Option<Spread>,
}

/// One figure, over some players.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Spread {
    pub least: f64,
    pub mean: f64,
    pub most: f64,
}

impl Spread {
    fn of(figures: impl Iterator<Item = f64>) -> Option<Self> {
        let figures = figures.collect_vec();
        let (&least, &most) = figures.iter().minmax().into_option()?;
        Some(Self { least, mean: figures.iter().sum::<f64>() / figures.len() as f64, most })
    }
}

/// Some players, over all the seeds.
#[derive(Serialize)]
pub struct Group {
    pub habit: Habit,
    pub kind: Option<Kind>,
    pub players: usize,
    pub days_with_something_new: Spread,
    pub days_with_a_new_species: Spread,
    pub species: Spread,
    /// Means, from their arrival, which is day 0.
    pub species_by_day: Vec<f64>,
    pub regions_by_day: Vec<f64>,
    pub winnings: Spread,
    pub experience: Spread,
    pub matches: Spread,
    pub points: Spread,
    /// The mean of the regulars who played in the same ladders.
    pub points_of_regulars: f64,
}

impl Group {
    fn new(all: &[Career], habit: Habit, kind: Option<Kind>) -> Self {
        let is_member = |it: &&Career| it.habit == habit && kind.is_none_or(|kind| kind == it.kind);
        let members = all.iter().filter(is_member).collect_vec();
        let spread = |figure: &dyn Fn(&Career) -> f64| {
            Spread::of(members.iter().map(|it| figure(it))).unwrap_or_default()
        };
        let days_with = |gain: fn(&Progress, &Progress) -> bool| {
            spread(&|it| it.days.iter().tuple_windows().filter(|(a, b)| gain(a, b)).count() as f64)
        };
        let by_day = |figure: fn(Progress) -> usize| {
            let days = 0..members.first().map_or(0, |it| it.days.len());
            days.map(|day| spread(&|it| figure(it.days[day]) as f64).mean).collect()
        };
        let rivals = all.iter().filter(|it| {
            it.habit == Habit::Regular
                && members.iter().any(|own| own.met_a_swarm == it.met_a_swarm)
        });
        Self {
            habit,
            kind,
            players: members.len(),
            days_with_something_new: days_with(|before, after| {
                after.species > before.species
                    || after.regions > before.regions
                    || after.advances > before.advances
            }),
            days_with_a_new_species: days_with(|before, after| after.species > before.species),
            species: spread(&|it| it.days.last().map_or(0.0, |it| it.species as f64)),
            species_by_day: by_day(|it| it.species),
            regions_by_day: by_day(|it| it.regions),
            winnings: spread(&|it| it.winnings as f64),
            experience: spread(&|it| it.experience as f64),
            matches: spread(&|it| it.score.matches as f64),
            points: spread(&|it| it.score.points as f64),
            points_of_regulars: Spread::of(rivals.map(|it| it.score.points as f64))
                .map_or(0.0, |it| it.mean),
        }
    }
}

impl Newcomers {
    fn new(starts: &[Start]) -> Self {
        let milestones = MILESTONES.into_iter().enumerate().map(|(place, name)| {
            let minutes = starts.iter().filter_map(|start| start[place]);
            Milestone { name, reached_by: minutes.clone().count(), minutes: Spread::of(minutes) }
        });
        Self {
            players: starts.len(),
            started_well: starts.iter().filter(|it| it.iter().all(Option::is_some)).count(),
            milestones: milestones.collect(),
        }
    }
}

impl WildsReport {
    pub(super) fn new(setup: &WildsSetup, Totals { starts, careers, contest }: Totals) -> Self {
        let habits = careers.iter().map(|it| it.habit);
        let kinds = careers.iter().filter(|it| it.habit == Habit::Regular).map(|it| it.kind);
        let mut report = Self {
            seed: setup.seed,
            seeds: setup.seeds,
            days: setup.days,
            species: setup.game.catalog.species.offered().count(),
            newcomers: Newcomers::new(&starts),
            habits: habits.unique().map(|habit| Group::new(&careers, habit, None)).collect(),
            regulars_by_kind: (kinds.unique())
                .map(|kind| Group::new(&careers, Habit::Regular, Some(kind)))
                .collect(),
            best_team: contest.best_team.iter().flatten().map(|it| it.species).collect(),
            ladder: contest,
            conditions: Vec::new(),
        };
        report.conditions = conditions::judge(&report);
        report
    }
}
