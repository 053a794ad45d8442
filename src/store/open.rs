//! Opening a store: choosing its backend, and migrating it if it is old.

use std::path::Path;

use super::backends::connection::Intent;
use super::backends::postgres;
use super::backends::sqlite::{self, Reserve};
use super::error::Result;
use super::handle::{READERS, Store};
use super::location::Location;
use super::migrations;
use super::world_name::WorldName;

impl Store {
    /// With [`Intent::Write`], this creates the store if it is missing, and migrates it if it is
    /// old.
    pub fn open(location: &Location, world: &WorldName, intent: Intent) -> Result<Self> {
        let store = match location {
            Location::Memory => Self::over(sqlite::in_memory()?, Vec::new(), false),
            Location::File(path) => {
                let mut connections = sqlite::open(path, intent, READERS, Reserve::Kept)?;
                Self::over(connections.remove(0), connections, false)
            }
            Location::Postgres(url) => {
                let database = postgres::Database::new(url, world)?;
                let readers = (0..READERS).map(|_| database.connection());
                Self::over(database.set_up(intent)?, readers.collect::<Result<_>>()?, true)
            }
        };
        if intent == Intent::Write {
            migrations::migrate(&store)?;
        }
        Ok(store)
    }

    /// Opens one connection to a file, without reserving disk space or migrating.
    pub fn open_file(path: &Path, intent: Intent) -> Result<Self> {
        let mut connections = sqlite::open(path, intent, 0, Reserve::None)?;
        Ok(Self::over(connections.remove(0), connections, false))
    }
}
