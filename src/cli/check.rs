//! `tiltyard check`

use std::fmt::Display;

use super::{Failure, for_each_world, print};
use crate::store::{Intent, Store};
use crate::view::count;
use crate::world::Counts;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// The home world, and every world that it lists
    #[arg(long)]
    all_worlds: bool,
}

pub fn run(Options { store, all_worlds }: Options) -> Result<(), Failure> {
    let location = store.lasting_location()?;
    let listed = if all_worlds { store.listed_worlds()? } else { Vec::new() };
    let home = store.open(&location, Intent::Read).and_then(|store| check(&store, &location));
    if !all_worlds {
        return home;
    }
    let others = listed.iter().map(|(name, location)| {
        let place = format!("world {name}");
        let store = Store::open(location, name, Intent::Read);
        check(&store.map_err(|error| Failure::at(&place, error))?, &place)
    });
    for_each_world([home].into_iter().chain(others))
}

fn check(store: &Store, location: &impl Display) -> Result<(), Failure> {
    let checked = store.check().map_err(|error| Failure::at(location, error))?;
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
