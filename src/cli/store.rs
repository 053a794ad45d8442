//! The flags that name a store.

use std::path::PathBuf;

use super::Failure;
use crate::store::{Intent, Location, Shelf, Store, WorldName};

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

    /// One of the store's listed worlds, or any world of a PostgreSQL database [default: the home world]
    #[arg(long, env = "TILTYARD_WORLD", value_name = "NAME")]
    world: Option<WorldName>,
}

impl Options {
    /// The store of the world that `--world` names.
    pub fn location(&self) -> Result<Location, Failure> {
        let home = self.store.parse().map_err(Failure::new)?;
        Ok(self.world.as_ref().map_or(Location::clone(&home), |world| home.of_listed(world)))
    }

    /// For what works on a home world and its list. On PostgreSQL, `--world` says which that is.
    pub fn must_be_a_home(&self) -> Result<(), Failure> {
        let location = self.store.parse().map_err(Failure::new)?;
        if self.world.is_some() && !matches!(location, Location::Postgres(_)) {
            return Err(Failure::at(
                location,
                "it holds one world, and lists any others; here --world (TILTYARD_WORLD) is for a PostgreSQL store",
            ));
        }
        Ok(())
    }

    /// The worlds that this store lists, and where each is.
    pub fn listed_worlds(&self) -> Result<Vec<(WorldName, Location)>, Failure> {
        self.must_be_a_home()?;
        let home = self.lasting_location()?;
        let names = self
            .open(&home, Intent::Read)?
            .listed_worlds()
            .map_err(|error| Failure::at(&home, error))?;
        Ok(names.into_iter().map(|name| (name.clone(), home.of_listed(&name))).collect())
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

    /// Makes the folder that a listed world's file belongs in, for one that is being brought back.
    pub fn make_its_folder(&self) -> Result<(), Failure> {
        match (&self.world, self.location()?) {
            (Some(_), Location::File(file)) => {
                let folder = file.parent().unwrap_or(&file);
                Shelf::make_folder(folder).map_err(|error| Failure::at(folder.display(), error))
            }
            _ => Ok(()),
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
        Store::open(location, &self.world_name(), intent)
            .map_err(|error| Failure::at(location, error))
    }

    pub fn world_name(&self) -> WorldName {
        self.world.clone().unwrap_or_default()
    }
}
