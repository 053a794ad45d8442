//! `tiltyard check`

use super::{Failure, print};
use crate::store::Intent;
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
    print(format_args!(
        "{location} is sound: {players} players, {people} people ({fighters} fighters), {creatures} creatures, \
         {challenges} pending challenges, {battles} open battles, {} events",
        checked.events.end - checked.events.start
    ))
}
