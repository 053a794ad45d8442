//! Creating, opening and removing the stores of listed worlds. They are next to the home world's
//! store, and use the same backend.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use tokio::sync::Mutex;

use super::file_names;
use crate::store::backends::connection::Intent;
use crate::store::backends::postgres::Catalog;
use crate::store::backends::sqlite::{self, Reserve};
use crate::store::error::{Result, StoreError};
use crate::store::formats::read::read_head;
use crate::store::handle::Store;
use crate::store::location::Location;
use crate::store::log::head_summary::HeadSummary;
use crate::store::migrations;
use crate::store::transfer::partial::Partial;
use crate::store::world_name::WorldName;
use crate::world::Id;

/// The file beside a SQLite store that holds its claim.
pub const CLAIM_SUFFIX: &str = ".listing";

pub enum WorldStores {
    Memory(Mutex<HashMap<WorldName, Arc<Store>>>),
    /// A file for each, in a folder that is made when the first one is.
    Folder(PathBuf),
    /// A schema for each.
    Database(Catalog),
}

/// Like a store's methods, these do blocking I/O.
impl WorldStores {
    pub fn beside(home: &Location, name: &WorldName) -> Result<Self> {
        Ok(match home {
            Location::Memory => Self::Memory(Mutex::default()),
            Location::File(path) => Self::Folder(Self::folder_beside(path)),
            Location::Postgres(url) => Self::Database(Catalog::new(url, name)?),
        })
    }

    pub fn folder_beside(home: &Path) -> PathBuf {
        sqlite::beside(home, ".worlds")
    }

    pub fn file_in(folder: &Path, name: &WorldName) -> PathBuf {
        folder.join(file_names::of_world(folder, name))
    }

    /// Creates the folder, accessible only to its owner.
    pub fn make_folder(folder: &Path) -> Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        if !folder.is_dir() {
            builder.recursive(true).create(folder).map_err(StoreError::cannot_open)?;
            sync_folder(&folder.join(".."))?;
        }
        Ok(())
    }

    /// Whether other nodes may write to its worlds.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Database(_))
    }

    /// Whether a file or a schema exists under this name, listed or not.
    pub fn holds(&self, name: &WorldName) -> Result<bool> {
        match self {
            Self::Memory(stores) => Ok(stores.blocking_lock().contains_key(name)),
            Self::Folder(folder) => Ok(Self::file_in(folder, name).symlink_metadata().is_ok()),
            Self::Database(catalog) => Ok(self.is_home(name) || catalog.holds(name)?),
        }
    }

    /// In a database, the home world has a name too.
    pub fn is_home(&self, name: &WorldName) -> bool {
        matches!(self, Self::Database(catalog) if catalog.home() == name)
    }

    pub fn has_schema(&self, name: &WorldName) -> Result<bool> {
        if let Self::Database(catalog) = self { catalog.holds(name) } else { Ok(false) }
    }

    /// The name under which [`Store::open`] finds a listed world's schema.
    pub fn stored_name(&self, name: &WorldName) -> WorldName {
        if let Self::Database(catalog) = self { catalog.stored_name(name) } else { name.clone() }
    }

    /// For a home world that is being imported. If the database holds its original, its listed
    /// worlds get schemas of their own from now on.
    pub fn separate_from_original(&self, world_id: Id) -> Result<()> {
        if let Self::Database(catalog) = self {
            catalog.separate_from_original(world_id)
        } else {
            Ok(())
        }
    }

    /// For a store whose listing is made afterwards.
    pub fn create_unclaimed(&self, name: &WorldName) -> Result<Arc<Store>> {
        self.create_for(name, None)
    }

    pub(super) fn create_for(&self, name: &WorldName, listing: Option<Id>) -> Result<Arc<Store>> {
        match self {
            Self::Memory(stores) => {
                let store = Store::open(&Location::Memory, name, Intent::Write)?;
                Ok(stores.blocking_lock().entry(name.clone()).or_insert(store.into()).clone())
            }
            Self::Folder(folder) => {
                Self::make_folder(folder)?;
                let store = open_file(&Self::file_in(folder, name))?;
                sync_folder(folder).map(|()| store)
            }
            Self::Database(catalog) => catalog.create(name, listing).and_then(|()| self.open(name)),
        }
    }

    /// Opens an existing store. A missing one is not created, because that would hide its loss.
    pub fn open(&self, name: &WorldName) -> Result<Arc<Store>> {
        match self {
            Self::Memory(stores) => {
                stores.blocking_lock().get(name).cloned().ok_or(StoreError::Missing)
            }
            Self::Folder(folder) => match Self::file_in(folder, name) {
                file if sqlite::is_new(&file)? => Err(StoreError::Missing),
                file => open_file(&file),
            },
            Self::Database(catalog) => up_to_date(schema_store(catalog, name)),
        }
    }

    pub fn close(&self, store: &Store) {
        if !matches!(self, Self::Memory(_)) {
            store.close();
        }
    }

    /// Removes the store of `listing`, which must have been closed.
    pub fn remove(&self, name: &WorldName, listing: Id) -> Result<()> {
        match self {
            Self::Memory(stores) => _ = stores.blocking_lock().remove(name),
            Self::Folder(folder) if folder.is_dir() => {
                let suffixes = ["-wal", "-shm", "-journal", ".lock", CLAIM_SUFFIX, ""];
                // The partial file of a killed restore also holds the world's data.
                drop(Partial::left_for(&Self::file_in(folder, name)));
                sqlite::remove(&Self::file_in(folder, name), &suffixes)
                    .map_err(StoreError::cannot_open)?;
                sync_folder(folder)?;
            }
            Self::Folder(_) => {}
            Self::Database(catalog) => catalog.remove(name, listing)?,
        }
        Ok(())
    }

    /// When a world's file was last written, if it has one.
    pub fn modified(&self, name: &WorldName) -> Option<SystemTime> {
        let Self::Folder(folder) = self else { return None };
        Self::file_in(folder, name).metadata().and_then(|it| it.modified()).ok()
    }

    /// Each world's head, or `None` if it cannot be read. A file must not be open in this process.
    pub fn heads(&self, names: &[WorldName]) -> Vec<Option<HeadSummary>> {
        let at = |store: &Store| Some(HeadSummary(store.read().ok()?.head.clone()));
        let one = |name| match self {
            Self::Folder(folder) => {
                let only =
                    sqlite::open(&Self::file_in(folder, name), Intent::Read, 0, Reserve::None);
                at(&Store::over(only.ok()?.pop()?, Vec::new(), false))
            }
            _ => at(&*self.open(name).ok()?),
        };
        let Self::Database(catalog) = self else { return names.iter().map(one).collect() };
        let read = |(format, data)| Some(HeadSummary(read_head(format, data).ok()??));
        catalog.heads(names).into_iter().map(|head| head.and_then(read)).collect()
    }
}

/// The store in a listed world's schema, with one pooled connection to write and one to read.
pub(super) fn schema_store(catalog: &Catalog, name: &WorldName) -> Store {
    Store::over(catalog.connection(name), vec![catalog.connection(name)], true).pinned()
}

fn open_file(file: &Path) -> Result<Arc<Store>> {
    let mut connections = sqlite::open(file, Intent::Write, 1, Reserve::None)?;
    up_to_date(Store::over(connections.remove(0), connections, false))
}

fn up_to_date(store: Store) -> Result<Arc<Store>> {
    migrations::migrate(&store).map(|()| store.into())
}

/// Makes the creation or removal of a file survive a loss of power, as the change to the list does.
fn sync_folder(folder: &Path) -> Result<()> {
    if cfg!(unix) {
        fs::File::open(folder).and_then(|it| it.sync_all()).map_err(StoreError::cannot_open)?;
    }
    Ok(())
}

impl Location {
    /// The location of a world that this store lists. In a database it is the same, and the world's
    /// name selects the schema.
    pub fn of_listed(&self, world: &WorldName) -> Self {
        match self {
            Self::File(home) => {
                Self::File(WorldStores::file_in(&WorldStores::folder_beside(home), world))
            }
            other => other.clone(),
        }
    }
}
