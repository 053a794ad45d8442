//! The flags that name a store.

use std::path::PathBuf;

use super::Failure;
use crate::store::{Intent, Location, Store, WorldName};

/// The program's own, and the container's.
const DEFAULT_STORES: [&str; 2] = ["tiltyard.db", "/data/tiltyard.db"];

#[derive(clap::Args)]
#[group(id = "store-flags")]
pub struct Options {
    /// A SQLite file, `memory`, or a postgres:// URL
    // Text, and not a `Location`, so that no error of clap's quotes a password.
    #[arg(
        long,
        env = "TILTYARD_STORE",
        value_name = "WHERE",
        default_value = DEFAULT_STORES[0],
        hide_env_values = true
    )]
    store: String,

    /// Which of a PostgreSQL database's worlds [default: default]
    #[arg(long, env = "TILTYARD_WORLD", value_name = "NAME")]
    world: Option<WorldName>,
}

impl Options {
    pub fn location(&self) -> Result<Location, Failure> {
        let location = self.store.parse().map_err(Failure::new)?;
        if self.world.is_some() && !matches!(location, Location::Postgres(_)) {
            return Err(Failure::at(
                location,
                "it holds one world; --world (TILTYARD_WORLD) is for a PostgreSQL store",
            ));
        }
        Ok(location)
    }

    /// A store that outlives the process, which is all that a tool can work on.
    pub fn lasting_location(&self) -> Result<Location, Failure> {
        match self.location()? {
            Location::Memory => Err(Failure::new(
                "`memory` lasts only as long as its server; name a file or a database",
            )),
            location => Ok(location),
        }
    }

    /// The path of a SQLite store. `otherwise` says what to do with a database.
    pub fn file(&self, otherwise: &str) -> Result<PathBuf, Failure> {
        match self.lasting_location()? {
            Location::File(path) => Ok(path),
            location => Err(Failure::at(location, otherwise)),
        }
    }

    /// Many hosts set `DATABASE_URL`, and their users expect it to be read.
    pub fn warn_of_an_unused_database(&self) {
        let offered = std::env::var_os("DATABASE_URL").is_some_and(|url| !url.is_empty());
        if offered && DEFAULT_STORES.contains(&self.store.as_str()) {
            tracing::warn!(
                "DATABASE_URL is set but not read, and the world is kept in {}; \
                 to use that database, set TILTYARD_STORE to its URL",
                self.store
            );
        }
    }

    pub fn open(&self, location: &Location, intent: Intent) -> Result<Store, Failure> {
        let world = self.world.clone().unwrap_or_default();
        Store::open(location, &world, intent).map_err(|error| Failure::at(location, error))
    }
}
