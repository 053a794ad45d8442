//! `tiltyard check`

use super::{Failure, print};
use crate::store::Intent;
use crate::view::count;
use crate::world::Counts;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,
}

pub fn run(Options { store }: Options) -> Result<(), Failure> {
    let location = store.lasting_location()?;
    let checked = store
        .open(&location, Intent::Read)?
        .check()
        .map_err(|error| Failure::at(&location, error))?;
    let Counts { players, people, fighters, creatures, challenges, battles } = checked.counts;
    let held = [
        count(players as u64, "player"),
        format!(
            "{people} {} ({})",
            if people == 1 { "person" } else { "people" },
            count(fighters as u64, "fighter")
        ),
        count(creatures as u64, "creature"),
        count(challenges as u64, "pending challenge"),
        count(battles as u64, "open battle"),
        count(checked.events.end - checked.events.start, "event"),
    ];
    print(format_args!("{location} is sound: {}", held.join(", ")))
}
