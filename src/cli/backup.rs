//! `tiltyard backup`

use std::fs;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::{Failure, for_each_world, print};
use crate::store::{self, CopyError, Shelf};

/// It sorts as time does, and has no character that any file system refuses.
const DATE: &str = "%Y-%m-%dT%H%M%S%.3fZ";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    /// The new file; or a folder, for a copy named after the store and the time
    #[arg(value_name = "FILE|FOLDER")]
    copy: PathBuf,

    /// Make a dated copy in the folder, and then delete all but this store's newest N there
    #[arg(long, value_name = "N")]
    keep: Option<NonZeroUsize>,

    /// Also copy every listed world, into a folder beside the copy, as they are beside the store
    #[arg(long)]
    all_worlds: bool,
}

pub fn run(Options { store, copy: place, keep, all_worlds }: Options) -> Result<(), Failure> {
    let path = store.file("backup copies a SQLite file; use pg_dump, or `tiltyard export`")?;
    let listed = if all_worlds { store.listed_worlds()? } else { Vec::new() };
    let in_the_folder = |error| Failure::at(place.display(), error);
    let prefix = format!("{}-", path.file_stem().unwrap_or_default().to_string_lossy());
    if keep.is_some() {
        fs::create_dir_all(&place).map_err(in_the_folder)?;
    }
    let copy = match place.is_dir() {
        true => place.join(format!("{prefix}{}.db", jiff::Timestamp::now().strftime(DATE))),
        false => place.clone(),
    };
    copy_one(&path, &copy)?;
    let folder = Shelf::folder_beside(&copy);
    for_each_world(listed.iter().map(|(name, _)| {
        Shelf::make_folder(&folder).map_err(|error| Failure::at(folder.display(), error))?;
        copy_one(
            &Shelf::file_in(&Shelf::folder_beside(&path), name),
            &Shelf::file_in(&folder, name),
        )
    }))?;

    let Some(keep) = keep else { return Ok(()) };
    let mut others = dated_copies(&place, &prefix).map_err(in_the_folder)?;
    // The new one stays whatever the clock said when the others were made.
    others.retain(|other| *other != copy);
    for old in others.iter().rev().skip(keep.get() - 1) {
        let worlds = Shelf::folder_beside(old);
        if worlds.is_dir() {
            fs::remove_dir_all(&worlds).map_err(|error| Failure::at(worlds.display(), error))?;
        }
        fs::remove_file(old).map_err(|error| Failure::at(old.display(), error))?;
        print(format_args!("Deleted {}", old.display()))?;
    }
    Ok(())
}

fn copy_one(store: &Path, copy: &Path) -> Result<(), Failure> {
    store::backup(store, copy).map_err(|error| match error {
        CopyError::Source(error) => Failure::at(store.display(), error),
        CopyError::Target(error) => Failure::at(copy.display(), error),
    })?;
    print(format_args!("Copied {} to {}", store.display(), copy.display()))
}

/// Oldest first. No other file has such a name.
fn dated_copies(folder: &Path, prefix: &str) -> io::Result<Vec<PathBuf>> {
    let mut copies = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        let date = name.to_str().and_then(|name| name.strip_prefix(prefix)?.strip_suffix(".db"));
        if date.is_some_and(|date| jiff::civil::DateTime::strptime(DATE, date).is_ok()) {
            copies.push(folder.join(name));
        }
    }
    copies.sort();
    Ok(copies)
}
