//! `tiltyard check`

use std::fmt::Display;

use super::store::Scope;
use super::{Failure, for_each_world, print, unlisted};
use crate::store::{Checked, Intent};
use crate::view::count;
use crate::world::Counts;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    #[command(flatten)]
    scope: Scope,
}

pub fn run(Options { store: options, scope }: Options) -> Result<(), Failure> {
    let location = options.persistent_location()?;
    let with_listed = scope.covers_the_list(&options)?;
    let at_home = |error| Failure::at(&location, error);
    if let Some((stores, listed)) = options.listing() {
        stores.read_listed(&listed).map_err(at_home)?;
    }
    let store = options.open(&location, Intent::Read)?;
    let checked = store.check().map_err(at_home);
    let list = match &checked {
        _ if !with_listed => return report(&checked?, &location),
        Ok(checked) => checked.list.clone(),
        Err(_) => store.list().unwrap_or_default(),
    };
    if list.is_empty() && checked.is_err() {
        return checked.map(drop);
    }
    let stores = options.world_stores()?;
    let home = checked.and_then(|checked| report(&checked, &location));
    let check = |listed| stores.read_listed(listed).and_then(|store| store.check());
    let worlds = Vec::from_iter(list.iter().filter(|it| it.is_open()).map(|it| (it, check(it))));
    let deleted = store.deleted_among(worlds.iter().filter(|it| it.1.is_err()).map(|it| it.0.id));
    let others = worlds.iter().filter(|it| !deleted.contains(&it.0.id)).map(|(listed, checked)| {
        let place = format!("world {}", listed.name.as_str());
        report(checked.as_ref().map_err(|error| Failure::at(&place, error))?, &place)
    });
    let verdict = for_each_world([home].into_iter().chain(others));
    unlisted::report(&stores, &store.list().map_err(at_home)?).and(verdict)
}

fn report(checked: &Checked, location: &impl Display) -> Result<(), Failure> {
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
