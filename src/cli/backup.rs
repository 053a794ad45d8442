//! `tiltyard backup`

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::rotation::DatedCopies;
use super::store::Scope;
use super::{Failure, for_each_world, print, unlisted};
use crate::store::{
    self, Checked, CopyError, Intent, Partial, PartialLock, Store, StoreError, WorldName,
    WorldStores,
};
use crate::world::{Id, ListedWorld};

/// How often the home world is copied again because a world on its list was deleted meanwhile.
const ATTEMPTS: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    store: super::store::Options,

    #[command(flatten)]
    scope: Scope,

    /// The new file, with the listed worlds in FILE.worlds; or a folder, for a dated copy
    #[arg(value_name = "FILE|FOLDER")]
    copy: PathBuf,

    /// Make a dated copy in the folder, and then delete all but this store's newest N there.
    /// The last copy of a listed world always stays
    #[arg(long, value_name = "N")]
    keep: Option<NonZeroUsize>,
}

pub fn run(Options { store, scope, copy: place, keep }: Options) -> Result<(), Failure> {
    let path = store.file("backup copies a SQLite file; use pg_dump, or `tiltyard export`")?;
    let with_listed = scope.covers_the_list(&store)?;
    let in_the_folder = |error| Failure::at(place.display(), error);
    if keep.is_some() {
        fs::create_dir_all(&place)
            .and_then(|()| store::sync_parent(&place))
            .map_err(in_the_folder)?;
    }
    let dated = place.is_dir().then(|| DatedCopies::of(&path, &place));
    if let Some(dated) = &dated {
        dated.remove_unfinished().map_err(in_the_folder)?;
    }
    let copy = dated.as_ref().map_or_else(|| place.clone(), DatedCopies::new_name);

    let backup = Unfinished::begin(&copy).map_err(|error| Failure::at(copy.display(), error))?;
    let (home, worlds) = match with_listed {
        true => backup.copy_all(&path)?,
        false => (backup.copy_home(&path)?, Vec::new()),
    };
    backup.finish().map_err(|error| Failure::at(copy.display(), error))?;

    let (stores, folder) = (WorldStores::folder_beside(&path), WorldStores::folder_beside(&copy));
    let copied = |from: &Path, to: &Path| {
        print(format_args!("Copied {} to {}", from.display(), to.display()))
    };
    copied(&path, &copy)?;
    let saved = for_each_world(worlds.into_iter().map(|(name, outcome)| {
        outcome.map_err(|error| Failure::at(format_args!("world {name}"), error))?;
        copied(&WorldStores::file_in(&stores, &name), &WorldStores::file_in(&folder, &name))
    }));
    if with_listed {
        unlisted::report(&WorldStores::Folder(stores), &home.list)?;
    }
    if let (Some(dated), Some(keep)) = (dated, keep) {
        dated.rotate(&copy, &home, keep)?;
    }
    saved
}

/// The result of copying each listed world.
type Outcomes = Vec<(WorldName, Result<(), StoreError>)>;

/// A backup that is being written, or removed. It counts only once the home world's file has its
/// name. Until then, `COPY.partial` shows that `COPY.worlds` is part of an unfinished backup.
pub struct Unfinished {
    copy: PathBuf,
    home: Option<Partial>,
    _lock: PartialLock,
}

impl Unfinished {
    /// Removes anything that a killed run left under the same name.
    fn begin(copy: &Path) -> io::Result<Self> {
        let _lock = PartialLock::for_new_file(copy)?;
        Self::discard(copy)?;
        let folder = WorldStores::folder_beside(copy);
        if folder.symlink_metadata().is_ok() {
            let why = format!("{} exists already; name a new file", folder.display());
            return Err(io::Error::other(why));
        }
        Ok(Self { copy: copy.into(), home: Some(Partial::create(copy)?), _lock })
    }

    /// Removes the backup of this name if it is unfinished. The caller holds its lock.
    pub fn discard(copy: &Path) -> io::Result<()> {
        if Partial::path_for(copy).exists() && !copy.exists() {
            match fs::remove_dir_all(WorldStores::folder_beside(copy)) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => drop(Partial::left_for(copy)?),
            }
        }
        Ok(())
    }

    fn copy_home(&self, store: &Path) -> Result<Checked, Failure> {
        let partial = self.home.as_ref().expect("it is there until the drop");
        store::copy_store(store, partial)
            .map_err(|error| Failure::copying(error, store, &self.copy))
    }

    /// The copy's own list says which worlds belong in it.
    fn copy_all(&self, store: &Path) -> Result<(Checked, Outcomes), Failure> {
        let mut saved = HashMap::<WorldName, Id>::new();
        let mut attempt = 1;
        loop {
            let home = self.copy_home(store)?;
            let (mut outcomes, mut failed) = (Outcomes::new(), Vec::new());
            for listed in home.list.iter().filter(|it| it.is_open()) {
                let name = WorldName::of(listed).map_err(|it| Failure::at(store.display(), it))?;
                let outcome = match saved.get(&name) == Some(&listed.id) {
                    true => Ok(()),
                    false => self.copy_listed(store, &name, listed)?,
                };
                match outcome {
                    Ok(()) => _ = saved.insert(name.clone(), listed.id),
                    Err(_) => failed.push(listed.id),
                }
                outcomes.push((name, outcome));
            }
            let is_in_the_copy = HashMap::<_, _>::from_iter(
                outcomes.iter().map(|(name, outcome)| (name, outcome.is_ok())),
            );
            for (name, _) in saved.extract_if(|name, _| is_in_the_copy.get(name) != Some(&true)) {
                let file = WorldStores::file_in(&WorldStores::folder_beside(&self.copy), &name);
                fs::remove_file(&file).map_err(|error| Failure::at(file.display(), error))?;
            }
            if attempt == ATTEMPTS || !any_is_deleted(store, failed) {
                return Ok((home, outcomes));
            }
            attempt += 1;
        }
    }

    /// An error in writing the copy ends the backup. An error in reading a world fails only that
    /// world.
    fn copy_listed(
        &self,
        home: &Path,
        name: &WorldName,
        listed: &ListedWorld,
    ) -> Result<Result<(), StoreError>, Failure> {
        let (from, to) = (WorldStores::folder_beside(home), WorldStores::folder_beside(&self.copy));
        let (store, copy) = (WorldStores::file_in(&from, name), WorldStores::file_in(&to, name));
        let in_the_copy = |error| Failure::at(copy.display(), error);
        WorldStores::make_folder(&to).map_err(|error| Failure::at(to.display(), error))?;
        let partial = Partial::create(&copy).map_err(in_the_copy)?;
        // Check the world's id after copying, because a new world may have taken the name
        // meanwhile.
        let copied = store::copy_store(&store, &partial)
            .and_then(|_| Ok(WorldStores::Folder(from).read_listed(listed)?));
        match copied {
            Ok(_) => partial.rename().map(Ok).map_err(in_the_copy),
            Err(CopyError::Source(error)) => Ok(Err(error.for_a_listed_world())),
            Err(CopyError::Target(error)) => Err(in_the_copy(error)),
        }
    }

    fn finish(self) -> io::Result<()> {
        self.home.as_ref().map_or(Ok(()), Partial::rename)
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        if Self::discard(&self.copy).is_err() {
            // Keep the `.partial` file, so that the next run recognizes the folder as a leftover.
            std::mem::forget(self.home.take());
        }
    }
}

fn any_is_deleted(home: &Path, listings: Vec<Id>) -> bool {
    Store::open_file(home, Intent::Read).is_ok_and(|home| !home.deleted_among(listings).is_empty())
}
