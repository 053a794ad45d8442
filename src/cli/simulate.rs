//! `tiltyard simulate`: what a ruleset does when bots play it.

use std::path::PathBuf;

use clap::value_parser;

use super::Failure;
use crate::simulator::{COHORTS, Setup, simulate};

#[derive(clap::Args)]
pub struct Options {
    /// The ruleset to play: classic, league, arena, or a TOML file
    #[arg(long, value_name = "NAME|FILE")]
    rules: String,

    /// The same seed gives the same report
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How many bots play. They are dealt in turn to each pairing of a strategy and a kind
    #[arg(long, value_name = "N", default_value_t = 190)]
    #[arg(value_parser = value_parser!(u32).range(COHORTS.len() as i64..=100_000))]
    players: u32,

    /// How many days they play for
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=3650))]
    days: u32,

    /// Print the report as JSON, with the wealth of every day
    #[arg(long)]
    json: bool,

    /// Also draw wealth over time, as an SVG
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

pub fn run(options: Options) -> Result<(), Failure> {
    let Options { rules: name, seed, players, days, json, plot } = options;
    let setup =
        Setup { rules: super::ruleset::load(&name)?.rules, seed, players: players as usize, days };

    let progress = super::progress_bar(setup.hours());
    let report = simulate(setup, || progress.inc(1));
    progress.finish_and_clear();
    let report = report.map_err(|refusal| Failure::at(&name, refusal))?;

    // The report comes first, so that a plot which cannot be written does not cost a long run.
    if json {
        super::print(serde_json::to_string_pretty(&report).map_err(Failure::new)?)?;
    } else {
        super::print(&report)?;
    }
    let Some(path) = plot else { return Ok(()) };
    let svg = report.plot(&name).map_err(Failure::new)?;
    std::fs::write(&path, svg).map_err(|error| Failure::at(path.display(), error))
}
