//! `tiltyard simulate`: what a ruleset does when bots play it.

use std::fmt::Display;
use std::path::PathBuf;

use clap::value_parser;
use serde::Serialize;

use super::Failure;
use crate::simulator::{
    BalanceSetup, COHORTS, Setup, WildsSetup, measure_balance, measure_wilds, simulate,
};

/// The searcher is slow, so it plays one deal for every this many that the house's styles play.
const DEALS_PER_SEARCH: u64 = 50;

#[derive(clap::Args)]
pub struct Options {
    /// The ruleset to play: classic, league, arena, wilds, or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    rules: String,

    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many bots play. They are dealt in turn to each pairing of a strategy and a kind
    #[arg(long, value_name = "N", default_value_t = 190)]
    #[arg(value_parser = value_parser!(u32).range(COHORTS.len() as i64..=100_000))]
    players: u32,

    /// How many days they play for. With --wilds, the default is 30
    #[arg(long, value_name = "N", default_value_t = 10, default_value_if("wilds", "true", "30"))]
    #[arg(value_parser = value_parser!(u32).range(1..=3650))]
    days: u32,

    /// Print the report as JSON, with the wealth of every day
    #[arg(long)]
    json: bool,

    /// Also draw wealth over time, as an SVG
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,

    /// Measure the balance of team battles instead: styles of play, species, types and moves
    #[arg(long, conflicts_with_all = ["players", "days", "plot"])]
    teams: bool,

    /// With --teams, how many pairs of teams are dealt for each measure. The searcher plays 1 in 50
    #[arg(long, value_name = "N", default_value_t = 10_000, requires = "teams")]
    #[arg(value_parser = value_parser!(u64).range(1..=10_000_000))]
    deals: u64,

    /// Measure progress in the wilds instead: a newcomer's start, a month of play, and the teams' ladder
    #[arg(long, conflicts_with_all = ["players", "plot", "teams"])]
    wilds: bool,

    /// With --wilds, how many seeds are played, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 3, requires = "wilds")]
    #[arg(value_parser = value_parser!(u64).range(1..=1000))]
    seeds: u64,
}

pub fn run(options: Options) -> Result<(), Failure> {
    if options.teams {
        return measure_teams(&options);
    } else if options.wilds {
        return measure_progress(&options);
    }
    let Options { rules: name, seed, players, days, json, plot, .. } = options;
    let setup = Setup { game: super::ruleset::load(&name)?, seed, players: players as usize, days };

    let progress = super::progress_bar(setup.hours());
    let report = simulate(&setup, || progress.inc(1));
    progress.finish_and_clear();
    let report = report.map_err(|refusal| Failure::at(&name, refusal))?;

    // The report comes first, so that a plot which cannot be written does not cost a long run.
    print(&report, json)?;
    let Some(path) = plot else { return Ok(()) };
    let svg = report.plot(&name).map_err(Failure::new)?;
    std::fs::write(&path, svg).map_err(|error| Failure::at(path.display(), error))
}

fn measure_teams(options: &Options) -> Result<(), Failure> {
    let game = super::ruleset::load(&options.rules)?;
    let setup = BalanceSetup {
        catalog: &game.catalog,
        rules: &game.rules.teams,
        seed: options.seed,
        deals: options.deals,
        searched_deals: options.deals.div_ceil(DEALS_PER_SEARCH),
    };

    let progress = super::progress_bar(setup.searched_deals);
    let report = measure_balance(setup, || progress.inc(1));
    progress.finish_and_clear();
    let report = report.ok_or_else(|| {
        let cause =
            "no team can be dealt: it has no fully evolved species with a move that deals damage";
        Failure::at(&options.rules, cause)
    })?;

    print(&report, options.json)
}

fn measure_progress(
    &Options { ref rules, seed, seeds, days, json, .. }: &Options,
) -> Result<(), Failure> {
    let setup = WildsSetup { game: super::ruleset::load(rules)?, seed, seeds, days };
    if let Some(lack) = setup.lack() {
        return Err(Failure::at(rules, format_args!("it has no wilds to play: it has no {lack}")));
    }

    let progress = super::progress_bar(setup.days_in_all());
    let report = measure_wilds(&setup, || progress.inc(1));
    progress.finish_and_clear();
    print(&report.map_err(|refusal| Failure::at(rules, refusal))?, json)
}

fn print(report: &(impl Display + Serialize), as_json: bool) -> Result<(), Failure> {
    match as_json {
        true => super::print(serde_json::to_string_pretty(report).map_err(Failure::new)?),
        false => super::print(report),
    }
}
