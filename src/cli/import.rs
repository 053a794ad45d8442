//! `tiltyard import`

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish};

use super::{Failure, print, progress_bar};
use crate::engine::{Settings, Writer};
use crate::http::Secret;
use crate::rules::NameKey;
use crate::store::{ImportError, Intent, Shelf, Store, WorldName};
use crate::world::commands::ListWorld;
use crate::world::{Id, ListedWorld, WorldStage};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// What `tiltyard export` wrote [default: standard input]
    file: Option<PathBuf>,

    /// Change World-Epoch, for a world that has gone on since this export was made
    #[arg(long)]
    new_epoch: bool,

    /// Bring it in as a listed world of this name, and print its admin's token
    #[arg(long, value_name = "NAME", value_parser = listable)]
    list_as: Option<WorldName>,
}

fn listable(name: &str) -> Result<WorldName, &'static str> {
    let name = name.parse().ok().filter(|_| ListedWorld::is_a_name(name));
    name.ok_or("a listed world's name is 1 to 48 of a-z, 0-9, hyphens and underscores")
}

pub fn run(Options { store, file, new_epoch, list_as }: Options) -> Result<(), Failure> {
    let location = store.lasting_location()?;
    let Some(name) = list_as else {
        store.make_its_folder()?;
        return import(file, || store.open(&location, Intent::Write), &location, new_epoch);
    };
    store.must_be_a_home()?;
    let at_home = |error| Failure::at(&location, error);
    // Reading first, so that a slip in the path makes no new home world.
    drop(store.open(&location, Intent::Read)?);
    let home = store.open(&location, Intent::Write)?;
    let (mut writer, engine) =
        Writer::load(home.into(), Settings::for_a_tool()).map_err(at_home)?;
    let key = NameKey::trusted(&name.to_string());
    let listing = engine.peek(|home| home.listing_of(&key).cloned());
    let (shelf, place) =
        (Shelf::beside(&location, &store.world_name()).map_err(at_home)?, format!("world {name}"));
    let there = |error| Failure::at(&place, error);
    let is_open = listing.as_ref().map(|listed| listed.stage == WorldStage::Open);
    if is_open == Some(false) || shelf.holds(&name).map_err(there)? {
        return Err(Failure::at(&place, "it exists already; delete it, or choose another name"));
    }

    if let Shelf::Folder(folder) = &shelf {
        Shelf::make_folder(folder).map_err(there)?;
    }
    let open = || Store::open(&location.of_listed(&name), &name, Intent::Write).map_err(there);
    import(file, open, &place, new_epoch).inspect_err(|_| _ = shelf.remove(&name, Id::FIRST))?;
    if listing.is_some() {
        return print("It was on the list already, and its admin's token is as it was");
    }
    let secret = Secret::random();
    let (token, max_entities) = (secret.hash(), ListedWorld::MAX_ENTITIES);
    let list = ListWorld { name: key, token, max_entities, rules: None, max_worlds: usize::MAX };
    let listed = writer.perform(list).map_err(at_home)?;
    listed.map_err(|_| Failure::at(&place, "its name was taken meanwhile"))?;
    print(format_args!("Its admin's token is {}", String::from(secret)))
}

fn import(
    file: Option<PathBuf>,
    open: impl FnOnce() -> Result<Store, Failure>,
    location: &impl Display,
    new_epoch: bool,
) -> Result<(), Failure> {
    let (source, input, bar): (_, Box<dyn Read>, _) = match file.filter(|path| path != "-") {
        Some(path) => {
            let opened = File::open(&path).and_then(|file| Ok((file.metadata()?.len(), file)));
            let (length, file) = opened.map_err(|error| Failure::at(path.display(), error))?;
            (path.display().to_string(), Box::new(file), progress_bar(length))
        }
        None => {
            let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            ("standard input".into(), Box::new(io::stdin()), spinner)
        }
    };
    let store = open()?;
    let imported = store.import(BufReader::new(bar.wrap_read(input)));
    drop(bar);
    imported.map_err(|error| match error {
        ImportError::Line(..) => {
            Failure::at(&source, format_args!("{error}; nothing was imported"))
        }
        _ => Failure::at(location, error),
    })?;
    if new_epoch {
        store.renew_epoch().map_err(|error| Failure::at(location, error))?;
    }
    print(format_args!("Imported {source} into {location}"))
}
