//! The dated backups of one store in one folder, and which of them `--keep` deletes.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::backup::Unfinished;
use super::{Failure, print};
use crate::store::{self, Checked, Intent, Partial, PartialLock, Store, WorldStores};
use crate::world::ListedWorld;

/// Sorts chronologically, and is a valid file name on every file system.
const DATE: &str = "%Y-%m-%dT%H%M%S%.3fZ";

pub struct DatedCopies {
    folder: PathBuf,
    prefix: String,
}

impl DatedCopies {
    pub fn of(store: &Path, folder: &Path) -> Self {
        let prefix = format!("{}-", store.file_stem().unwrap_or_default().to_string_lossy());
        Self { folder: folder.into(), prefix }
    }

    pub fn new_name(&self) -> PathBuf {
        self.folder.join(format!("{}{}.db", self.prefix, jiff::Timestamp::now().strftime(DATE)))
    }

    /// Removes what killed runs left. A running backup holds its lock, and is skipped.
    pub fn remove_unfinished(&self) -> io::Result<()> {
        for copy in &self.named_with(Partial::SUFFIX)? | &self.named_with(PartialLock::SUFFIX)? {
            match PartialLock::take(&copy) {
                Ok(_lock) => Unfinished::discard(&copy)?,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Deletes all but the newest `keep`, of which `new` is one whatever the clock says.
    pub fn rotate(&self, new: &Path, home: &Checked, keep: NonZeroUsize) -> Result<(), Failure> {
        let copies = self.named_with("").map_err(|it| Failure::at(self.folder.display(), it))?;
        let mut unsaved = Vec::from_iter(home.list.iter().filter(|it| it.is_open()));
        take_saved(&mut unsaved, new);
        let mut kept = 1;
        for old in copies.iter().rev().filter(|old| *old != new) {
            // If the store was lost and recreated, its backups must not displace those of the old
            // world.
            let world_id = Store::open_file(old, Intent::Read).and_then(|it| it.world_id());
            if world_id.as_ref().is_ok_and(|&id| id != home.world_id) {
                print(format_args!("Kept {}, which is a copy of another world", old.display()))?;
                continue;
            }
            let last_copies = take_saved(&mut unsaved, old);
            if kept < keep.get() {
                kept += usize::from(world_id.is_ok());
            } else if last_copies.is_empty() {
                delete(old).map_err(|error| Failure::at(old.display(), error))?;
                print(format_args!("Deleted {}", old.display()))?;
            } else {
                let (old, names) = (old.display(), last_copies.join(", "));
                print(format_args!("Kept {old}, which has the last copy of {names}"))?;
            }
        }
        Ok(())
    }

    /// The copies for which there is a file with this suffix, oldest first.
    fn named_with(&self, suffix: &str) -> io::Result<BTreeSet<PathBuf>> {
        let is_dated = |name: &&str| {
            let date = name.strip_prefix(&self.prefix).and_then(|it| it.strip_suffix(".db"));
            date.is_some_and(|date| jiff::civil::DateTime::strptime(DATE, date).is_ok())
        };
        let mut copies = BTreeSet::new();
        for entry in fs::read_dir(&self.folder)? {
            let file = entry?.file_name();
            let name = file.to_str().and_then(|it| it.strip_suffix(suffix)).filter(is_dated);
            copies.extend(name.map(|name| self.folder.join(name)));
        }
        Ok(copies)
    }
}

/// Takes out the worlds that this backup holds, and returns their names.
fn take_saved<'a>(unsaved: &mut Vec<&'a ListedWorld>, copy: &Path) -> Vec<&'a str> {
    let stores = WorldStores::Folder(WorldStores::folder_beside(copy));
    let saved = unsaved.extract_if(.., |listed| stores.read_listed(listed).is_ok());
    saved.map(|listed| listed.name.as_str()).collect()
}

/// The backup is invalidated in one step first, so that a half-deleted one is never counted.
fn delete(copy: &Path) -> io::Result<()> {
    let _lock = PartialLock::take(copy)?;
    fs::rename(copy, Partial::path_for(copy))?;
    store::sync_parent(copy)?;
    Unfinished::discard(copy)
}
