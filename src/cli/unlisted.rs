//! Stores that the home world does not list, as after it is restored: reporting them, and
//! `tiltyard relist` and `tiltyard discard`.

use std::num::NonZeroU32;

use super::list::{ListEditor, listable};
use super::{Failure, print};
use crate::store::{Intent, Stopped, Store, StoreError, WorldName, WorldStores};
use crate::world::ListedWorld;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// The world, as `tiltyard check` names it
    #[arg(value_parser = listable)]
    name: WorldName,
}

#[derive(clap::Args)]
pub struct RelistOptions {
    #[command(flatten)]
    unlisted: Options,

    /// The most that the world may hold [default: 100000]
    #[arg(long, value_name = "N")]
    max_entities: Option<NonZeroU32>,
}

pub fn report(stores: &WorldStores, list: &[ListedWorld]) -> Result<(), Failure> {
    let names = stores.unlisted(list).map_err(|error| Failure::at("the listed worlds", error))?;
    names.iter().try_for_each(report_one)
}

/// Reports the listed worlds that were left out, and what will happen to each.
pub fn report_left_out<'a>(
    stores: &WorldStores,
    worlds: impl IntoIterator<Item = &'a ListedWorld>,
    done: &str,
) -> Result<(), Failure> {
    worlds.into_iter().try_for_each(|listed| {
        let name = listed.name.as_str();
        match stores.identify(listed) {
            Ok(_) => print(format_args!("World {name} was not {done}, and stays as it was")),
            Err(error) => print(format_args!(
                "Warning: world {name} was not {done}, and answers 503: {error}"
            )),
        }
    })
}

pub fn report_one(name: &WorldName) -> Result<(), Failure> {
    print(format_args!("Warning: {}", WorldStores::unlisted_notice(name)))
}

pub fn relist(RelistOptions { unlisted, max_entities }: RelistOptions) -> Result<(), Failure> {
    let Options { store, name } = unlisted;
    store.must_be_a_home()?;
    let mut editor = ListEditor::open(&store.persistent_location()?, &store.world_name())?;
    let (stores, place) = (store.world_stores()?, format!("world {name}"));
    let there = |error| Failure::at(&place, error);
    let read = stores.read(&name).and_then(|it| Ok((it.world_id()?, it.list()?)));
    let (world_id, its_list) = read.map_err(there)?;
    if !its_list.is_empty() {
        return Err(Failure::at(&place, "it lists worlds of its own, and worlds do not nest"));
    }
    if let Some(claim) = stores.claim_on(&name).map_err(there)?
        && stores.is_listed_elsewhere(&claim).map_err(there)?
    {
        return Err(Failure::at(&place, "another home world of this database lists it"));
    }
    if let Some(listed) = editor.listing(&name) {
        match stores.read_listed(&listed) {
            Err(StoreError::AnotherWorld) => editor.forget(&listed)?,
            Err(error) => return Err(there(error)),
            Ok(_) => return Err(Failure::at(&place, "it is on the list already")),
        }
    }
    let listed = editor.add(&name, world_id, max_entities)?;
    stores.claim(&name, listed.id).map_err(there)
}

pub fn discard(Options { store, name }: Options) -> Result<(), Failure> {
    store.must_be_a_home()?;
    let (home, stores, place) =
        (store.persistent_location()?, store.world_stores()?, format!("world {name}"));
    let there = |error| Failure::at(&place, error);
    // With no home world, nothing is listed. That is so after an import that was killed.
    let list = match Store::open(&home, &store.world_name(), Intent::Read).and_then(|it| it.list())
    {
        Err(StoreError::Missing) => Vec::new(),
        list => list.map_err(|error| Failure::at(&home, error))?,
    };
    if list.iter().any(|it| it.name.as_str() == name.as_str()) {
        let why = format_args!("it is on the list; delete it with DELETE /worlds/{name}");
        return Err(Failure::at(&place, why));
    }
    if !stores.unlisted(&list).map_err(there)?.contains(&name) {
        return Err(Failure::at(&place, "this home world has no unlisted store of that name"));
    }
    let _stopped = match &stores {
        WorldStores::Folder(folder) => {
            Some(Stopped::lock(&WorldStores::file_in(folder, &name)).map_err(there)?)
        }
        _ => None,
    };
    stores.discard(&name).map_err(there)?;
    print(format_args!("Removed the store of {name}"))
}
